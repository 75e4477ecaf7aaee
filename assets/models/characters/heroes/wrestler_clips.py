"""The Wrestler's clips, which are heavy and wide. His dodge is a grab that ends in a slam."""

from ...toolkit.animation import BonePose, Clip, Pose, blend, keyframes, smoothstep, wave
from .hero_clips import breathe, death_clip, hit_clip, run

_STANCE = {
    "hips": BonePose(y=-0.04),
    "arm": BonePose(rz=10, ry=-14),
    "hand": BonePose(rx=-28),
    "leg": BonePose(rx=-14, rz=9),
    "foot": BonePose(rx=14, rz=-9),
}
_FLEX = {
    "body": BonePose(rx=-5, grow=0.05),
    "arm": BonePose(rz=32, ry=14),
    "hand": BonePose(rz=118, rx=40),
}


def _idle(t: float) -> Pose:
    flex = smoothstep(t, 0.54, 0.6) - smoothstep(t, 0.86, 0.92)
    return blend((1, breathe(t)), (1, _STANCE), (flex, _FLEX))


def _lumber(t: float) -> Pose:
    sway = {
        "hips": BonePose(rz=5 * wave(t, lag=-0.25), x=0.05 * wave(t, lag=0.25)),
        "body": BonePose(ry=9 * wave(t), stretch_y=0.04 * wave(t, 2, 0.2)),
        # The arms swing less than other heroes' do, so that his fists stay below his head.
        "arm_l": BonePose(rx=-22 * wave(t)),
        "arm_r": BonePose(rx=22 * wave(t)),
        "hand": BonePose(rx=-25),
        "leg": BonePose(rz=5),
    }
    return blend((0.85, run(t)), (1, sway))


_LUNGE = {
    "hips": BonePose(y=-0.05, z=0.1, rx=24),
    "head": BonePose(rx=-24),
    "arm": BonePose(rz=48, ry=-32),
    "hand": BonePose(grow=0.3, ry=-15),
    "leg_l": BonePose(rx=-70),
    "foot_l": BonePose(rx=50),
    "leg_r": BonePose(rx=35),
    "cloak": BonePose(rx=25),
}
_SEIZE = _LUNGE | {"arm": BonePose(rz=52, ry=-85, z=0.12), "hand": BonePose(grow=0.3, ry=-40)}
_HOIST = {
    "hips": BonePose(y=0.22, rx=-12, stretch_y=0.1),
    "arm": BonePose(rz=118, rx=15, y=0.18),
    "hand": BonePose(grow=0.3, rz=25),
    "leg": BonePose(rx=18),
    "foot": BonePose(rx=35),
}
_SLAM = {
    "hips": BonePose(y=-0.22, z=0.1, rx=34, stretch_y=-0.12),
    "head": BonePose(rx=-26),
    "arm": BonePose(rz=28, ry=-88, z=0.2),
    "hand": BonePose(grow=0.45, ry=-15),
    "leg": BonePose(rx=-70, rz=32),
    "foot": BonePose(rx=50),
    "cloak": BonePose(rx=40),
}
_GRAB = keyframes(
    (0, _STANCE),
    (0.12, _LUNGE),
    (0.3, _LUNGE),
    (0.42, _SEIZE),
    (0.62, _HOIST),
    (0.78, _SLAM),
    (0.9, _SLAM),
    (1, blend((0.5, _SLAM))),
)

_WINDED = {
    "hips": BonePose(z=-0.1, y=-0.06, stretch_y=-0.08),
    "body": BonePose(rx=-12, ry=22),
    "head": BonePose(rz=-14, ry=14),
    "arm": BonePose(rz=35, ry=-35),
    "hand": BonePose(rx=-70),
    "leg": BonePose(rz=14),
}

CLIPS = {
    "idle": Clip(3.6, _idle),
    "move": Clip(0.6, _lumber),
    "dodge": Clip(0.4, _GRAB, grounded=True),
    "hit": hit_clip(_WINDED, _STANCE),
    "death": death_clip(),
}
