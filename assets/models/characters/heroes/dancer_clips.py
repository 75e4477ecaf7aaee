"""The Dancer's clips. Her dodge is one step, short enough to chain."""

from ...toolkit.animation import BonePose, Clip, Pose, blend, smoothstep, wave
from . import hero_clips

# She stands on one leg with one fan high and one low, so that no two limbs mirror each other.
_STANCE = {
    "hips": BonePose(x=-0.04, rz=-9, ry=-12),
    "body": BonePose(rz=17),
    "head": BonePose(rz=-16, ry=10),
    "arm_l": BonePose(rz=52, ry=-8),
    "hand_l": BonePose(rz=-34, rx=12, grow=0.25),
    "arm_r": BonePose(rz=-12, ry=25),
    "hand_r": BonePose(ry=45, grow=0.25),
    "leg_l": BonePose(rx=-62, rz=42),
    "foot_l": BonePose(rx=95, rz=-30),
    "leg_r": BonePose(rz=18),
}


def _idle(t: float) -> Pose:
    """Bobs to a beat, sways and flutters her fans."""
    dance = {
        "hips": BonePose(y=0.03 + 0.03 * wave(t, 4), ry=14 * wave(t, lag=0.2)),
        "body": BonePose(rz=5 * wave(t, 2)),
        "arm_l": BonePose(rz=9 * wave(t, 2, 0.15)),
        "arm_r": BonePose(rz=12 * wave(t, 2, 0.15)),
        "hand": BonePose(rx=14 * wave(t, 4, 0.2)),
        "foot_l": BonePose(rx=14 * wave(t, 4, 0.1)),
        "tip": BonePose(rx=10 * wave(t, 4, 0.3), rz=10 * wave(t, 2, 0.3)),
        "hem": BonePose(ry=20 * wave(t, 2, 0.4)),
    }
    return blend((1, hero_clips.breathe(t)), (1, _STANCE), (1, dance))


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


CLIPS = hero_clips.CLIPS | {
    "idle": Clip(2.4, _idle),
    "dodge": Clip(0.2, _step),
    "hit": hero_clips.hit_clip(hero_clips.FLINCH, _STANCE),
}
