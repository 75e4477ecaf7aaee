"""The motions that heroes share, and the clips that a hero has unless it overrides them."""

from ...toolkit.animation import (
    BonePose,
    Clip,
    Motion,
    Pose,
    blend,
    keyframes,
    layered,
    smoothstep,
    wave,
)

HIDDEN_FACE_SCALE = 0.8
"""The scale that shrinks a face far enough to hide it inside the skull."""


def _blink(t: float) -> BonePose:
    height = min(1.0, max(0.12, abs(t - 0.7) * 18))
    # `stretch_y` preserves volume, so `grow` cancels the width that it adds.
    return BonePose(stretch_y=height ** (2 / 3) - 1, grow=height ** (1 / 3) - 1)


def breathe(t: float) -> Pose:
    return {
        "eyes": _blink(t),
        "body": BonePose(stretch_y=0.025 * wave(t, 2)),
        "head": BonePose(ry=9 * wave(t), rz=4 * wave(t, lag=0.1), rx=2 * wave(t, 2, 0.15)),
        "arm": BonePose(rz=5 * wave(t, 2, 0.1)),
        "hand": BonePose(rx=-12 + 5 * wave(t, 2, 0.2)),
        "leg": BonePose(rz=7),
        "foot": BonePose(rz=-7),
        "cloak": BonePose(rx=3 + 3 * wave(t, 2, 0.2)),
        "hem": BonePose(rz=4 * wave(t, 1, 0.3)),
        "feather": BonePose(rz=6 * wave(t, 2, 0.3)),
    }


def _stride(side: str, t: float) -> Pose:
    """Poses one side's leg and arm in the run cycle. Both swing wide to show past the body."""
    step, out = wave(t), 1 if side == "l" else -1
    return {
        f"leg_{side}": BonePose(rx=-4 - 52 * step, rz=8 * out),
        f"foot_{side}": BonePose(rx=34 + 34 * wave(t, lag=-0.35)),
        f"arm_{side}": BonePose(rx=58 * step, rz=14 * out),
        f"hand_{side}": BonePose(rx=-38 + 22 * step),
    }


def run(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    bounce = BonePose(
        y=0.13 * step * step - 0.03, rx=6, rz=3 * lift, stretch_y=0.04 * wave(t, 2, 0.2)
    )
    return {
        **_stride("l", t),
        **_stride("r", t + 0.5),
        "hips": bounce,
        "body": BonePose(ry=12 * step),
        "head": BonePose(ry=-9 * step, rx=-5 + 3 * wave(t, 2, 0.3)),
        "cloak": BonePose(rx=20 + 7 * wave(t, 2, 0.4), ry=-8 * step),
        "hem": BonePose(rx=14 + 16 * wave(t, 2, 0.65), rz=12 * step),
        "feather": BonePose(rx=-10 + 12 * wave(t, 2, 0.5)),
        "tip": BonePose(rx=14 * wave(t, 2, 0.5), ry=16 * wave(t, lag=0.2)),
    }


def _roll(t: float) -> Pose:
    tuck = {
        "hips": BonePose(y=-0.25, stretch_y=-0.15),
        "body": BonePose(rx=25, y=-0.1, z=-0.12),
        "head": BonePose(rx=35, y=-0.1),
        "leg": BonePose(rx=-105, y=0.05),
        "foot": BonePose(rx=110),
        "arm": BonePose(rx=-70, rz=-20),
        "feather": BonePose(rx=-35),
        "cloak": BonePose(rx=-22),
        "hem": BonePose(rx=-60),
    }
    spin = 0.5 * t + 0.5 * smoothstep(t, 0, 0.9)
    return blend(
        (smoothstep(t, 0, 0.18) - smoothstep(t, 0.75, 1), tuck), (spin, {"hips": BonePose(rx=360)})
    )


def _hurt_face(until: float) -> Motion:
    swapped = {
        "awake": BonePose(grow=HIDDEN_FACE_SCALE - 1),
        "hurt": BonePose(grow=1 / HIDDEN_FACE_SCALE - 1),
    }
    return lambda t: swapped if t <= until else {}


FLINCH = {
    "hips": BonePose(z=-0.12, rx=-16, stretch_y=-0.1),
    "head": BonePose(rx=-12),
    "arm": BonePose(rz=60, rx=-30),
    "leg_l": BonePose(rx=-30),
    "feather": BonePose(rx=30),
}
_RECOIL = FLINCH | {
    "hips": BonePose(y=0.05, z=-0.1, rx=-34),
    "arm": BonePose(rz=75, rx=-45),
    "leg_l": BonePose(rx=-45),
}
# The head is modelled looking up, so it nods forward to face the sky.
_SPRAWL = {
    "head": BonePose(rx=30, rz=12),
    "arm_l": BonePose(rz=62),
    "arm_r": BonePose(rz=-30),
    "leg_l": BonePose(rz=28, rx=-8),
    "leg_r": BonePose(rz=-16, rx=-28),
    "foot_r": BonePose(rx=45),
    "cloak": BonePose(rx=-20, stretch_z=-0.5),
    "tip": BonePose(rx=50),
}


def hit_clip(flinch: Pose, stance: Pose | None = None) -> Clip:
    """Returns a clip that snaps from the hero's stance to `flinch`, and recovers."""
    motion = keyframes((0, stance or {}), (0.25, flinch), (1, stance or {}))
    return Clip(0.3, layered(motion, _hurt_face(0.85)))


def death_clip(gear: Pose | None = None) -> Clip:
    """Starts in a recoil, lands on the back within 0.2 s, bounces once and lies still.

    `gear` poses the bones that would otherwise end under the body.
    """

    def down(y: float, pitch: float, kick: float) -> Pose:
        fall = {"hips": BonePose(y=y, z=0.1, rx=pitch), "leg": BonePose(rx=-kick)}
        return blend((1, _SPRAWL), (1, gear or {}), (1, fall))

    motion = keyframes(
        (0, _RECOIL),
        (0.14, down(-0.62, -92, 50)),
        (0.3, down(-0.38, -82, 62)),
        (0.46, down(-0.6, -88, 10)),
        (0.56, down(-0.54, -85, 14)),
        (0.7, down(-0.58, -86, 0)),
    )
    return Clip(1.2, layered(motion, _hurt_face(1)))


CLIPS = {
    "idle": Clip(2.4, breathe),
    "move": Clip(0.5, run),
    "dodge": Clip(0.35, _roll, grounded=True),
    "hit": hit_clip(FLINCH),
    "death": death_clip(),
}
