"""The Alchemist's clips, in which the heavy pack lags behind. The dodge is a leap."""

from ...toolkit.animation import BonePose, Clip, Pose, blend, keyframes, smoothstep, wave
from .hero_clips import FLINCH, breathe, death_clip, hit_clip, run


def _idle(t: float) -> Pose:
    """Raises the flask, swirls it and peers at it."""
    peer = {
        "arm_l": BonePose(rz=42, ry=-30),
        "hand_l": BonePose(rz=-15 + 14 * wave(t, 7), rx=14 * wave(t, 7, 0.25)),
        "head": BonePose(ry=32, rz=-8),
    }
    return blend(
        (1, breathe(t)),
        (smoothstep(t, 0.1, 0.25) - smoothstep(t, 0.7, 0.85), peer),
        (1, {"pack": BonePose(rz=2 * wave(t, 2, 0.2))}),
    )


def _scurry(t: float) -> Pose:
    waddle = {
        "hips": BonePose(rz=5 * wave(t, lag=-0.25), rx=4),
        "arm": BonePose(rz=16),
        "pack": BonePose(y=0.05 * wave(t, 2, 0.45), rx=6 * wave(t, 2, 0.6), rz=7 * wave(t)),
    }
    return blend((0.85, run(t)), (1, waddle))


_CROUCH = {
    "hips": BonePose(y=-0.18, rx=12, stretch_y=-0.15),
    "arm": BonePose(rx=35),
    "leg": BonePose(rx=-55, rz=12),
    "foot": BonePose(rx=70),
    "pack": BonePose(y=-0.06),
}
_SPRING = {
    "hips": BonePose(rx=18, stretch_y=0.16),
    "arm_l": BonePose(rz=70, rx=-50),
    "arm_r": BonePose(rx=60, rz=10),
    "leg_l": BonePose(rx=-85),
    "foot_l": BonePose(rx=95),
    "leg_r": BonePose(rx=30),
    "pack": BonePose(y=-0.12, rx=-12),
}
# The knees come up beside the body, where the head doesn't hide them from above.
_TUCK = {
    "hips": BonePose(y=0.1, rx=-14, rz=12, stretch_y=-0.1),
    "body": BonePose(rx=22),
    "head": BonePose(y=-0.05),
    "arm": BonePose(rz=-8, ry=-48),
    "hand": BonePose(ry=-40),
    "leg": BonePose(rx=-112, ry=26, y=0.06, z=0.08),
    "foot": BonePose(rx=105),
    "pack": BonePose(y=0.16, rx=-10),
    "flask": BonePose(grow=-1),
}
_REACH = _TUCK | {
    "hips": BonePose(rx=-12),
    "arm": BonePose(rx=55, rz=10),
    "leg_l": BonePose(rx=65),
    "foot_l": BonePose(rx=-85),
}
# The held flask vanishes as the game drops its own, and the next is in hand on landing.
_LEAP = keyframes(
    (0, _CROUCH),
    (0.14, _SPRING),
    (0.32, _TUCK),
    (0.7, _TUCK | {"hips": BonePose(y=0.1, rx=16, rz=-8, stretch_y=-0.1)}),
    (0.88, _REACH),
    (1, _CROUCH),
)

_RATTLED = FLINCH | {"pack": BonePose(y=0.14, rx=-16, rz=10), "flask": BonePose(y=0.2, rz=40)}
_SPILLED = {"pack": BonePose(x=-0.75, y=0.15, z=0.4, rz=40), "flask": BonePose(rz=-85, x=0.18)}

CLIPS = {
    "idle": Clip(3.0, _idle),
    "move": Clip(0.42, _scurry),
    "dodge": Clip(0.45, _LEAP, grounded=True),
    "hit": hit_clip(_RATTLED),
    "death": death_clip(_SPILLED),
}
