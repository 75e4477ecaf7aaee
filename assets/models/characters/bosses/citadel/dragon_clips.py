"""The dragon's clips, which its three forms share. Each wind-up has its own outline from above."""

from ....toolkit.animation import (
    STRIKE_TIME,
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

_GAPE = {"jaw": BonePose(rx=38)}
_WINGS_UP = {"wing": BonePose(rz=38, ry=12), "tip": BonePose(rz=12)}
_WINGS_DOWN = {"wing": BonePose(rz=-32, ry=-12), "tip": BonePose(rz=-18)}
# Tipping the leading edge down turns the whole membrane toward the camera.
_WINGS_WIDE = {"wing": BonePose(rx=32, rz=5, ry=-10, grow=0.15), "tip": BonePose(ry=-12)}
_WINGS_BACK = {"wing": BonePose(ry=42, rz=5), "tip": BonePose(ry=35, rz=-15)}


def _rear(degrees: float) -> Pose:
    """Stands the dragon on its hind legs, with its tail on the ground and its head level."""
    return {
        "body": BonePose(rx=-degrees),
        "tail": BonePose(rx=degrees),
        "neck": BonePose(rx=degrees * 0.5),
        "head": BonePose(rx=degrees * 0.3),
        "arm": BonePose(rx=-degrees * 0.6, rz=degrees * 0.3),
    }


def _crouch(depth: float) -> Pose:
    return {
        "body": BonePose(y=-depth),
        "arm": BonePose(rz=depth * 50, rx=-depth * 40),
        "leg": BonePose(y=-depth * 0.6, rz=depth * 45),
        "tail": BonePose(rx=depth * 14),
    }


def _curl(degrees: float) -> Pose:
    return dict.fromkeys(("tail", "tail_mid", "tail_end"), BonePose(ry=degrees))


def _neck(lean: float, nod: float) -> Pose:
    """Leans the neck forward, and turns the head down by `nod` from where it looked before."""
    return {
        "neck": BonePose(rx=lean * 0.65),
        "throat": BonePose(rx=lean * 0.35),
        "head": BonePose(rx=nod - lean),
    }


def _sum(*poses: Pose) -> Pose:
    return blend(*((1, pose) for pose in poses))


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.04 * wave(t)),
        "neck": BonePose(rx=3 * wave(t, lag=0.15)),
        "head": BonePose(rx=-3 * wave(t, lag=0.25), ry=5 * wave(t)),
        "jaw": BonePose(rx=6 + 5 * wave(t, lag=0.3)),
        "wing": BonePose(rz=6 * wave(t), rx=12),
        "tip": BonePose(rz=7 * wave(t, lag=0.18)),
        "tail": BonePose(ry=7 * wave(t)),
        "tail_mid": BonePose(ry=12 * wave(t, lag=0.15)),
        "tail_end": BonePose(ry=18 * wave(t, lag=0.3)),
    }


def _walk(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return _idle(t) | {
        "body": BonePose(y=0.08 * abs(lift), ry=-4 * step, rz=2 * lift),
        "neck": BonePose(rx=10, ry=5 * step),
        "head": BonePose(rx=-8),
        "arm_l": BonePose(rx=-24 * step, y=0.3 * max(0, lift)),
        "arm_r": BonePose(rx=24 * step, y=0.3 * max(0, -lift)),
        "leg_l": BonePose(rx=22 * step, y=0.25 * max(0, -lift)),
        "leg_r": BonePose(rx=-22 * step, y=0.25 * max(0, lift)),
    }


def _claw() -> Motion:
    raised = {"body": BonePose(ry=-28, rz=-10), "arm_r": BonePose(rx=-65, ry=-45, grow=0.5)}
    swiped = {
        "body": BonePose(ry=28, z=0.7, rx=-6),
        "arm_r": BonePose(rx=-55, ry=15, z=0.5, grow=0.6),
        "leg": BonePose(z=0.4, rx=14),
    }
    return attack_motion(
        _sum(_rear(26), raised, {"wing_r": BonePose(rz=-35, ry=-25), "head": BonePose(ry=25)}),
        _sum(swiped, _GAPE, _curl(-16), blend((0.5, _WINGS_BACK))),
    )


def _tail_sweep() -> Motion:
    low = _sum(_crouch(0.3), _WINGS_UP)
    coiled = _sum(low, _curl(-42), {"root": BonePose(ry=-45), "neck": BonePose(ry=40)})
    whipping = _sum(_crouch(0.3), _curl(-10), {"tail": BonePose(grow=0.25)})
    return layered(
        keyframes(
            (0, {}), (0.32, coiled), (0.46, coiled), (0.62, whipping), (0.8, whipping), (1, {})
        ),
        # The turn is half done at the strike, when the tail points where the dragon faced.
        lambda t: {
            "root": BonePose(ry=360 * smoothstep(t, STRIKE_TIME - 0.16, STRIKE_TIME + 0.16))
        },
    )


def _breath() -> Motion:
    swollen = {"throat": BonePose(grow=0.3), "jaw": BonePose(rx=14)}
    inhale = _sum(_rear(14), _neck(-42, -18), _WINGS_WIDE, swollen)
    exhale = _sum(_crouch(0.25), _neck(62, -8), _WINGS_BACK, _GAPE, {"head": BonePose(grow=0.15)})
    return layered(attack_motion(inhale, exhale, 0.9), shake("neck", BonePose(ry=5), 0.6, 0.92, 8))


def _dive() -> Motion:
    ready = _sum(_crouch(0.6), _WINGS_UP, _neck(25, -10))
    rising = _sum(_rear(25), _WINGS_DOWN, {"root": BonePose(y=3.2)})
    peak = _sum(_WINGS_UP, _GAPE, {"root": BonePose(y=4.2, rx=22), "arm": BonePose(rx=-55)})
    crash = _sum(_crouch(0.75), _WINGS_DOWN, _neck(40, 5), _GAPE)
    return keyframes(
        (0, {}),
        (0.2, ready),
        (0.36, rising),
        (0.49, peak),
        (STRIKE_TIME, crash),
        (0.78, crash),
        (1, {}),
    )


def _gust() -> Motion:
    drawn = {"wing": BonePose(rz=30, ry=25, rx=20, grow=0.25), "tip": BonePose(ry=10)}
    clapped = {"wing": BonePose(ry=-55, rz=-10, rx=-15, grow=0.2), "tip": BonePose(ry=-35)}
    return attack_motion(
        _sum(_rear(38), drawn), _sum(_rear(18), clapped, {"root": BonePose(y=0.5, z=-0.4)})
    )


def _hail() -> Motion:
    mantled = {"wing": BonePose(ry=-38, rz=-20), "tip": BonePose(ry=-30, rz=-25)}
    gulp = _sum(_rear(22), _neck(25, 55), mantled, {"throat": BonePose(grow=0.35)})
    spit = _sum(_rear(42), _neck(-15, -62), _WINGS_WIDE, _GAPE)
    return layered(attack_motion(gulp, spit, 0.82), shake("throat", BonePose(rz=5), 0.2, 0.55, 10))


_ROAR = _sum(_rear(34), _neck(-5, -20), _GAPE, blend((1.5, _WINGS_WIDE)), {"wing": BonePose(rz=12)})
_WRAPPED = _sum(
    _neck(45, 50),
    _curl(40),
    {"wing": BonePose(ry=-55, rz=15, grow=-0.2), "tip": BonePose(ry=-65, rz=-35)},
)


def _roar() -> Motion:
    gathered = _sum(_WRAPPED, _crouch(0.4))
    return layered(
        keyframes((0, {}), (0.25, gathered), (0.42, _ROAR), (0.85, _ROAR), (1, {})),
        shake("head", BonePose(ry=9), 0.35, 0.86, 10),
    )


def _entrance() -> Motion:
    return keyframes(
        (0, _WRAPPED | {"root": BonePose(y=-4.6, ry=-120, grow=-0.3)}),
        (0.38, _WRAPPED),
        (0.5, _sum(_WINGS_UP, _crouch(0.4))),
        (0.66, _sum(_ROAR, {"root": BonePose(y=1.0)})),
        (0.86, _ROAR),
        (1, {}),
    )


def _death() -> Motion:
    limp = {
        "wing": BonePose(rz=-36, rx=12),
        "tip": BonePose(rz=-4),
        "neck": BonePose(ry=28),
        "head": BonePose(rz=30),
        "jaw": BonePose(rx=18),
    }
    fallen = _sum(_crouch(0.95), _neck(95, 5), _curl(24), limp)
    bounce = _sum(blend((0.88, fallen)), {"tip": BonePose(rz=18)})
    return layered(
        keyframes(
            (0, {}),
            (0.18, _ROAR),
            (0.38, _ROAR),
            (STRIKE_TIME, fallen),
            (0.7, bounce),
            (0.85, fallen),
        ),
        shake("neck", BonePose(rz=7), 0.05, 0.42, 12),
    )


def _clip(seconds: float, motion: Motion) -> Clip:
    """Plays a motion over the first frame of `idle`, so that the two join without a jump."""
    return Clip(seconds, layered(motion, lambda _: _idle(0)))


_FLINCH = _sum(_neck(-10, -8), {"wing": BonePose(rz=9), "jaw": BonePose(rx=14)})

CLIPS = {
    "idle": Clip(2.0, _idle),
    "move": Clip(1.3, _walk),
    "hit": _clip(0.3, keyframes((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": _clip(2.0, _death()),
    "entrance": _clip(2.5, _entrance()),
    "roar": _clip(2.0, _roar()),
    "claw": _clip(1.2, _claw()),
    "tail_sweep": _clip(1.5, _tail_sweep()),
    "breath": _clip(1.8, _breath()),
    "dive": _clip(1.8, _dive()),
    "gust": _clip(1.3, _gust()),
    "hail": _clip(1.5, _hail()),
}
