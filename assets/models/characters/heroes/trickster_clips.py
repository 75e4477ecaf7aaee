"""The Trickster's clips, which are light and showy. The dodge is the arrival after a blink."""

from ...toolkit.animation import BonePose, Clip, Pose, blend, keyframes, smoothstep, wave
from .hero_clips import FLINCH, breathe, death_clip, hit_clip, run

_STANCE = {
    "hips": BonePose(x=0.03, rz=5),
    "body": BonePose(rz=-8),
    "head": BonePose(rz=9),
    "arm_l": BonePose(rz=14),
    "hand_l": BonePose(rz=25, rx=-15),
    "hand_r": BonePose(rz=80),
    "leg_l": BonePose(rz=-12),
    "leg_r": BonePose(rx=-16, rz=-8),
}


def _idle(t: float) -> Pose:
    fidget = {
        "hand_l": BonePose(ry=22 * wave(t, 2)),
        "tail": BonePose(ry=26 * wave(t, lag=0.2), rz=10 * wave(t)),
        "hem": BonePose(ry=14 * wave(t, 2)),
    }
    return blend((1, breathe(t)), (1, _STANCE), (1, fidget))


def _dart(t: float) -> Pose:
    """Runs low, with both arms trailing."""
    legs = {bone: pose for bone, pose in run(t).items() if not bone.startswith(("arm", "hand"))}
    lean = {
        "hips": BonePose(rx=12),
        "head": BonePose(rx=-14),
        "arm": BonePose(rz=22 + 6 * wave(t, 2), ry=42),
        "cloak": BonePose(rx=-14),
        "tail": BonePose(rx=-28 + 8 * wave(t, 2, 0.4), ry=18 * wave(t, lag=0.3)),
    }
    return blend((1, legs), (1, lean))


_WISP = {"hips": BonePose(y=0.2, grow=-0.4, stretch_y=1.1), "arm": BonePose(rz=-35)}
_FLOURISH = {
    "hips": BonePose(y=-0.08),
    "body": BonePose(rx=8, rz=10),
    "head": BonePose(rz=-16, rx=-8),
    "arm_l": BonePose(rz=75),
    "hand_l": BonePose(grow=0.45, rz=-15),
    "arm_r": BonePose(rz=-32, ry=-15),
    "leg_l": BonePose(rx=-30, rz=24),
    "leg_r": BonePose(rx=15),
    "foot_r": BonePose(rx=45),
    "cloak": BonePose(rx=25, ry=-30),
    "tail": BonePose(ry=45, grow=0.2),
}
_ARRIVAL = keyframes((0, _WISP), (0.5, _FLOURISH), (0.85, _FLOURISH), (1, blend((0.5, _FLOURISH))))


def _feint(t: float) -> Pose:
    return blend((1, _ARRIVAL(t)), (smoothstep(t, -0.2, 0.55) - 1, {"hips": BonePose(ry=360)}))


_STARTLED = FLINCH | {
    "hips": BonePose(y=0.12, z=-0.14, rx=-10, ry=-25, stretch_y=0.1),
    "tail": BonePose(rx=25, grow=0.35),
}

CLIPS = {
    "idle": Clip(2.4, _idle),
    "move": Clip(0.44, _dart),
    "dodge": Clip(0.25, _feint),
    "hit": hit_clip(_STARTLED, _STANCE),
    "death": death_clip({"tail": BonePose(z=-0.1, rx=42)}),
}
