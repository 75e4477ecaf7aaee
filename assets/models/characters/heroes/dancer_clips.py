"""The Dancer's clips. Her dodge is one step, short enough to chain."""

from ...toolkit.animation import BonePose, Clip, Pose, blend, smoothstep, wave
from . import hero_clips

_SPLIT_LEAP = {
    "hips": BonePose(y=0.24, stretch_y=0.06),
    "body": BonePose(rx=-6),
    "arm": BonePose(rz=52),
    "hand": BonePose(grow=0.35, rz=-42),
    "leg_l": BonePose(rx=-85),
    "leg_r": BonePose(rx=78),
    "foot_r": BonePose(rx=18),
    "cloak": BonePose(rx=35),
    "tip": BonePose(rx=35),
}


def _step(t: float) -> Pose:
    """Leaps with both fans spread, and sweeps them round with a twist of the shoulders."""
    twist = -wave(t)
    return blend(
        (0.25 + 0.75 * (smoothstep(t, 0, 0.25) - smoothstep(t, 0.7, 1)), _SPLIT_LEAP),
        (twist, {"body": BonePose(ry=42, rz=8), "head": BonePose(ry=-30)}),
    )


CLIPS = hero_clips.CLIPS | {"dodge": Clip(0.2, _step)}
