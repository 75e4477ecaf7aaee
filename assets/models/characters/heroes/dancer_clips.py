"""The Dancer's clips. Her dodge is one step, short enough to chain."""

from ...toolkit.animation import BonePose, Clip, Pose, blend, keyframes, smoothstep, wave
from . import hero_clips
from .hero_clips import FLINCH, death_clip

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


_SEATED = {
    "hips": BonePose(y=-0.55, ry=360),
    "leg": BonePose(rx=-82, ry=25),
    "head": BonePose(rx=14, rz=20),
    "arm": BonePose(rz=-12),
    "tip": BonePose(rx=-25),
}
_DEATH = keyframes(
    (0, {}),
    (0.12, FLINCH),
    (0.5, {"hips": BonePose(y=0.15, ry=300, rz=10), "arm": BonePose(rz=45)}),
    (0.8, _SEATED),
)

CLIPS = hero_clips.CLIPS | {"dodge": Clip(0.2, _step), "death": death_clip(_DEATH)}
