"""The Beholder Queen's animation clips. Each attack pattern's wind-up has a distinct silhouette."""

from ...toolkit.animation import (
    STRIKE_TIME,
    BonePose,
    Clip,
    Motion,
    Pose,
    attack_motion,
    keyframes,
    layered,
    shake,
    wave,
)

STALKS = ("crest", "temple", "flank", "feeler")
_EYE_SHUT = {"lid": BonePose(rx=66)}
_EYE_WIDE = {"lid": BonePose(rx=-18)}


def _stalks(bone_pose: BonePose) -> Pose:
    return dict.fromkeys(STALKS, bone_pose)


def _hover(t: float, lean: float) -> Pose:
    sway = {n: BonePose(rz=9 * wave(t, lag=i / 5), ry=lean * 1.5) for i, n in enumerate(STALKS)}
    return sway | {
        "body": BonePose(y=0.15 * wave(t), rx=lean, rz=2 * wave(t, lag=0.3)),
        "skirt": BonePose(ry=14 * wave(t, lag=0.2), rx=lean * 2, grow=0.1 * wave(t, lag=0.35)),
        "crown": BonePose(y=0.05 * wave(t, lag=0.15)),
    }


def _idle(t: float) -> Pose:
    shut = max(0.0, 1 - abs(t - 0.7) / 0.06)
    return _hover(t, 0) | {"lid": BonePose(rx=66 * shut)}


def _rotating_beams() -> Motion:
    gather = _EYE_SHUT | _stalks(BonePose(rz=32, grow=-0.1)) | {"body": BonePose(y=0.4, grow=-0.08)}
    fire = _EYE_WIDE | _stalks(BonePose(rz=-22, grow=0.3))
    fire |= {
        "body": BonePose(y=-0.45, rx=10),
        "crown": BonePose(y=0.5),
        "skirt": BonePose(y=0.3, grow=0.3),
    }
    held = keyframes((0, {}), (0.3, gather), (0.53, gather), (STRIKE_TIME, fire))
    return layered(held, shake("body", BonePose(x=0.07), 0.1, STRIKE_TIME, 20))


def _shot_rings() -> Motion:
    wind_up = _EYE_WIDE | _stalks(BonePose(grow=-0.35)) | {"body": BonePose(grow=0.28, ry=-35)}
    strike = _stalks(BonePose(grow=0.4)) | {
        "body": BonePose(stretch_y=-0.25, ry=25),
        "crown": BonePose(y=0.7),
    }
    return attack_motion(wind_up, strike | {"skirt": BonePose(grow=0.35)}, 0.68)


def _blink() -> Motion:
    folded = _EYE_SHUT | _stalks(BonePose(rz=35, grow=-0.3))
    gone = folded | {"body": BonePose(ry=360, stretch_y=1.5, grow=-1)}
    return keyframes(
        (0, {}),
        (0.25, folded | {"body": BonePose(stretch_y=-0.2, ry=-25)}),
        (0.48, folded | {"body": BonePose(stretch_y=0.4, ry=200, grow=-0.35)}),
        (STRIKE_TIME, gone),
        (0.74, _EYE_WIDE | _stalks(BonePose(grow=0.2)) | {"body": BonePose(ry=360, grow=0.15)}),
        (1, {"body": BonePose(ry=360)}),
    )


def _brood() -> Motion:
    wind_up = _stalks(BonePose(rz=-35)) | {"lid": BonePose(rx=35), "skirt": BonePose(grow=-0.45)}
    wind_up |= {"body": BonePose(y=1.0, stretch_y=0.18, rx=-12)}
    strike = _EYE_WIDE | _stalks(BonePose(rz=28)) | {"body": BonePose(y=-0.7, stretch_y=-0.28)}
    strike |= {"skirt": BonePose(y=0.5, grow=0.6)}
    return layered(attack_motion(wind_up, strike), shake("skirt", BonePose(ry=18), 0.15, 0.58, 12))


def _entrance() -> Motion:
    folded = _EYE_SHUT | _stalks(BonePose(rz=40, grow=-0.7))
    glare = _EYE_WIDE | _stalks(BonePose(grow=0.25)) | {"body": BonePose(y=0.5, grow=0.15)}
    rise = keyframes(
        (0, folded | {"body": BonePose(y=-2.6, ry=-360, grow=-1), "crown": BonePose(grow=-1)}),
        (0.4, folded | {"body": BonePose(y=0.6), "crown": BonePose(y=1.5)}),
        (0.6, folded | {"body": BonePose(stretch_y=-0.15)}),
        (0.7, glare),
        (0.88, glare),
        (1, {}),
    )
    return layered(rise, shake("body", BonePose(rz=3), 0.65, 0.9, 20))


def _death() -> Motion:
    shock = _EYE_WIDE | _stalks(BonePose(rz=20, grow=0.2)) | {"body": BonePose(y=0.6, grow=0.2)}
    limp = _EYE_SHUT | _stalks(BonePose(rz=-20, grow=-0.2)) | {"skirt": BonePose(y=0.7, grow=0.2)}
    toppled = limp | {"crown": BonePose(x=1.5, y=-0.5, z=0.5, rz=-55)}
    fall = keyframes(
        (0, {}),
        (0.12, shock),
        (0.4, shock),
        (
            STRIKE_TIME,
            limp | {"body": BonePose(y=-1.7, stretch_y=-0.4), "crown": BonePose(y=1.4, rz=-15)},
        ),
        (
            0.72,
            limp
            | {"body": BonePose(y=-1.3, stretch_y=-0.15), "crown": BonePose(x=0.8, y=0.9, rz=-35)},
        ),
        (0.95, toppled | {"body": BonePose(y=-2.1, stretch_y=-0.5, grow=-0.25)}),
    )
    return layered(fall, shake("body", BonePose(rz=9), 0.05, 0.45, 16))


_FLINCH = {"body": BonePose(z=-0.2, rx=-7), "lid": BonePose(rx=40), "crown": BonePose(y=0.2, rz=6)}

CLIPS = {
    "idle": Clip(2.6, _idle),
    "move": Clip(1.2, lambda t: _hover(t, 8)),
    "hit": Clip(0.3, keyframes((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(2.0, _death()),
    "entrance": Clip(2.5, _entrance()),
    "rotating_beams": Clip(2.25, _rotating_beams()),
    "shot_rings": Clip(1.5, _shot_rings()),
    "blink": Clip(1.5, _blink()),
    "brood": Clip(2.0, _brood()),
}
