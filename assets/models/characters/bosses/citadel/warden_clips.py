"""The Warden's clips. Arms are posed as the left one, and mirrored for the sword hand."""

from ....toolkit.animation import (
    BonePose,
    Clip,
    Motion,
    Pose,
    attack_motion,
    blend,
    keyframes,
    layered,
    shake,
    smoothstep,
    wave,
)

SWORD_TILT = 8
"""A sword's angle above its forearm at rest, in degrees. A steeper one would point at the camera."""

_FLARE = {"cloak": BonePose(rx=32), "hem": BonePose(rx=22)}
_STANCE = {"hand_r": BonePose(ry=-30)}


def _arm(lift: float, turn: float = 0, elbow: float = 0, wrist: float = 0) -> Pose:
    """Poses the left arm. It lifts forward and turns outward, and the elbow and wrist bend down."""
    return {
        "arm_l": BonePose(rx=-lift, ry=turn),
        "forearm_l": BonePose(rx=elbow),
        "hand_l": BonePose(rx=wrist),
    }


def _right(arm: Pose) -> Pose:
    return {bone[:-1] + "r": pose.mirror() for bone, pose in arm.items()}


def _lunge(depth: float) -> Pose:
    return {
        "hips": BonePose(y=-0.3 * abs(depth), z=0.5 * depth),
        "leg_l": BonePose(y=-0.2 * abs(depth), z=0.6 * depth, rx=-26 * depth),
        "leg_r": BonePose(y=-0.2 * abs(depth), z=0.3 * depth, rx=30 * depth),
    }


def _idle(t: float) -> Pose:
    return {
        "chest": BonePose(stretch_y=0.02 * wave(t)),
        "arm": BonePose(rz=3 * wave(t, lag=0.15)),
        "cloak": BonePose(rx=3 * wave(t, lag=0.2)),
        "hem": BonePose(rx=6 * wave(t, lag=0.4), rz=4 * wave(t)),
    }


def _walk(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "hips": BonePose(y=0.1 * abs(lift), rz=-3 * lift),
        "chest": BonePose(ry=8 * step, rx=4),
        "leg_l": BonePose(y=0.25 * max(0, lift), rx=-26 * step),
        "leg_r": BonePose(y=0.25 * max(0, -lift), rx=26 * step),
        "arm_l": BonePose(rx=9 * step),
        "arm_r": BonePose(rx=-12 * step),
        "cloak": BonePose(rx=10, rz=4 * step),
        "hem": BonePose(rx=8 + 7 * wave(t, 2)),
    }


def _flicker(t: float) -> Pose:
    return {"crown": BonePose(stretch_y=0.14 * wave(t, 3), rz=6 * wave(t, 2))}


def clips(two_swords: bool) -> dict[str, Clip]:
    """Returns the clips. With `two_swords`, the left arm copies the right in most of them."""

    def arms(sword: Pose, shield: Pose) -> Pose:
        return _right(sword) | (sword if two_swords else shield)

    def clip(seconds: float, motion: Motion) -> Clip:
        if two_swords:
            return Clip(seconds, layered(motion, _flicker, lambda _: {"hand": BonePose(ry=30)}))
        return Clip(seconds, layered(motion, lambda _: _STANCE))

    aside = _arm(15, 55)
    cleave = attack_motion(
        _lunge(-0.5) | arms(_arm(150, 15, 45, -40), aside) | {"chest": BonePose(rx=-14, ry=-20)},
        _lunge(1)
        | arms(_arm(50, -26, 42, 10), _arm(-10, 50))
        | _FLARE
        | {"chest": BonePose(rx=20, ry=0 if two_swords else 18), "head": BonePose(rx=-16)},
    )

    behind_shield = _right(_arm(-25, 70, 5, 5)) | _arm(40, -50, 35)
    behind_shield |= {"hand_l": BonePose(ry=0 if two_swords else 55, grow=0.3)}
    shield_rush = attack_motion(
        _lunge(-1.2) | behind_shield | {"chest": BonePose(ry=-30, rx=6), "head": BonePose(ry=25)},
        _lunge(1.5)
        | behind_shield
        | blend((1.5, _FLARE))
        | {"chest": BonePose(ry=-22, rx=20), "head": BonePose(ry=20, rx=-15)},
        0.88,
    )

    spears = attack_motion(
        arms(_arm(150, 40, 55, 150), _arm(60, 60, 30))
        | {"root": BonePose(y=0.9), "chest": BonePose(rx=-10, stretch_y=0.1)},
        _lunge(1.3)
        | arms(_arm(85, -12, 45, 95), aside)
        | _FLARE
        | {"chest": BonePose(rx=16), "head": BonePose(rx=-12)},
        0.85,
    )

    calling = arms(_arm(130, 55, 55, -5), _arm(115, 60, 55)) | _FLARE
    calling |= {"chest": BonePose(rx=-12), "head": BonePose(rx=-14), "crown": BonePose(grow=0.3)}
    bowed = _lunge(0.2) | arms(_arm(25, 65, 50, -15), _arm(10, 70, 30))
    bowed |= {"hips": BonePose(y=-0.6), "chest": BonePose(rx=26), "head": BonePose(rx=16)}
    summon = layered(
        attack_motion(bowed, calling | {"root": BonePose(y=0.5)}, 0.85),
        shake("arm", BonePose(rz=5), 0.15, 0.55, 10),
    )

    spread = arms(_arm(60, 60, 65, SWORD_TILT), _arm(50, 75, 45))
    coiled = spread | {"hips": BonePose(y=-0.35, ry=-80), "head": BonePose(ry=55)}
    spinning = spread | blend((1.5, _FLARE))
    whirl = layered(
        keyframes(
            (0, {}), (0.34, coiled), (0.5, coiled), (0.62, spinning), (0.86, spinning), (1, {})
        ),
        lambda t: {"root": BonePose(ry=720 * smoothstep(t, 0.48, 0.98))},
    )

    defiant = arms(_arm(75, 70, 35, -30), _arm(65, 75, 45)) | blend((1.6, _FLARE))
    defiant |= {"chest": BonePose(rx=-18, grow=0.1), "head": BonePose(rx=-16, grow=0.2)}
    hunched = arms(_arm(25, -35), _arm(25, -40))
    hunched |= {"hips": BonePose(y=-0.45), "chest": BonePose(rx=24), "head": BonePose(rx=20)}
    roar = layered(
        keyframes((0, {}), (0.25, hunched), (0.42, defiant), (0.84, defiant), (1, {})),
        shake("chest", BonePose(rz=3), 0.35, 0.85, 14),
    )

    vigil = arms(_arm(50, -35, 45, 100), _arm(10, -20)) | {"head": BonePose(rx=30)}
    entrance = keyframes(
        (0, vigil | {"root": BonePose(y=-5.2)}),
        (0.48, vigil),
        (0.56, vigil),
        (0.72, calling),
        (0.86, calling),
        (1, {}),
    )

    kneeling = blend((1.6, _lunge(1))) | arms(_arm(20, 25, -10, 0), _arm(0, 40, 20))
    kneeling |= {"chest": BonePose(rx=18), "head": BonePose(rx=28)}
    fallen = arms(_arm(0, 80, 0, 5), _arm(0, 80)) | {
        "root": BonePose(rx=82, y=0.4, z=-1.4),
        "arm": BonePose(rz=25),
        "cloak": BonePose(rx=-20),
        "hem": BonePose(rx=-12),
        "crown": BonePose(grow=-1) if two_swords else BonePose(x=0.6, y=0.7, rz=-50),
    }
    death = keyframes((0, {}), (0.15, defiant), (0.36, kneeling), (0.46, kneeling), (0.7, fallen))

    flinch = {"chest": BonePose(rx=-7), "head": BonePose(rx=-8), "arm": BonePose(rz=8)}
    return {
        "idle": clip(2.0, _idle),
        "move": clip(1.2, _walk),
        "hit": clip(0.3, keyframes((0, {}), (0.25, flinch), (1, {}))),
        "death": clip(2.0, death),
        "entrance": clip(2.5, entrance),
        "roar": clip(2.0, roar),
        "cleave": clip(1.3, cleave),
        "shield_rush": clip(1.3, shield_rush),
        "spears": clip(1.5, spears),
        "raise": clip(1.5, summon),
        "whirl": clip(1.6, whirl),
    }
