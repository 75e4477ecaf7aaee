"""The Toad King's animation clips. Each wind-up swells or moves a different part of him."""

from ....toolkit.animation import (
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

_CROUCH = {"body": BonePose(stretch_y=-0.28), "eye": BonePose(y=-0.1)}
_AIRBORNE = {"leg": BonePose(rx=65, z=-0.4, stretch_z=0.3), "arm": BonePose(rx=-40, rz=35)}
_SPLAYED = {"leg": BonePose(x=0.3, rz=20), "arm": BonePose(rz=45)}
_BELLOW = {
    "body": BonePose(rx=-16, y=0.25, stretch_y=0.14),
    "head": BonePose(rx=-48),
    "eye": BonePose(grow=0.2),
    "crown": BonePose(y=0.35),
    "arm": BonePose(rz=55, rx=-30),
    "tongue": BonePose(y=0.6, z=0.7),
}


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.025 * wave(t)),
        "throat": BonePose(grow=0.08 + 0.1 * wave(t, 2)),
        "crown": BonePose(rz=3 * wave(t, lag=0.2)),
    }


def _hop() -> Motion:
    up = {"body": BonePose(y=0.7, rx=-8, stretch_y=0.08), "leg": BonePose(rx=40, z=-0.2)}
    down = {"body": BonePose(y=0.3, rx=8), "arm": BonePose(rx=-25), "crown": BonePose(y=0.3)}
    land = {"body": BonePose(stretch_y=-0.14), "throat": BonePose(grow=0.15)}
    return keyframes((0, {}), (0.3, up), (0.55, down), (0.75, land), (1, {}))


def _tongue() -> Motion:
    wind_up = {
        "body": BonePose(z=-0.5, rx=-16, y=0.15, stretch_z=-0.12),
        "head": BonePose(rx=-38),
        "tongue": BonePose(y=0.9, z=0.3, rx=-50, grow=0.3),
    }
    strike = {
        "body": BonePose(z=0.4, stretch_z=0.08),
        "head": BonePose(rx=-30),
        "tongue": BonePose(z=5.5, y=-0.3, grow=0.7),
    }
    return attack_motion(wind_up, strike, 0.72)


def _belly_flop() -> Motion:
    top = _AIRBORNE | {"body": BonePose(y=3.4, rx=-20, stretch_y=0.15)}
    hang = _SPLAYED | {"body": BonePose(y=3.7, rx=10), "crown": BonePose(y=0.4)}
    flat = _SPLAYED | {"body": BonePose(y=-0.15, stretch_y=-0.45), "eye": BonePose(grow=0.35)}
    return keyframes(
        (0, {}),
        (0.16, _CROUCH),
        (0.24, _CROUCH),
        (0.4, top),
        (0.5, hang),
        (STRIKE_TIME, flat | {"crown": BonePose(y=2.2, rz=20)}),
        (0.78, flat),
        (1, {}),
    )


def _spit() -> Motion:
    wind_up = {
        "body": BonePose(rx=-30, y=0.5, stretch_y=0.22),
        "head": BonePose(grow=0.15),
        "eye": BonePose(grow=0.35),
        "arm": BonePose(rx=-45),
        "leg": BonePose(rx=30, y=-0.2),
    }
    strike = {
        "body": BonePose(z=0.45, stretch_z=0.2),
        "head": BonePose(rx=-42),
        "throat": BonePose(grow=-0.3),
        "crown": BonePose(y=0.4),
    }
    return attack_motion(wind_up, strike, 0.7)


def _croak() -> Motion:
    wind_up = {
        "body": BonePose(rx=-12, y=0.15),
        "throat": BonePose(grow=1.15, z=0.3, y=0.1),
        "arm": BonePose(rz=20),
    }
    strike = {
        "body": BonePose(stretch_y=-0.22),
        "head": BonePose(rx=-32),
        "throat": BonePose(grow=-0.3),
        "crown": BonePose(y=1.0),
    }
    return layered(
        attack_motion(wind_up, strike), shake("throat", BonePose(grow=0.08), 0.2, 0.58, 9)
    )


def _entrance() -> Motion:
    return keyframes(
        (0, {"root": BonePose(y=-3.9)}),
        (0.2, {"root": BonePose(y=-2.2)}),
        (0.32, {"root": BonePose(y=-2.3)}),
        (0.48, _AIRBORNE | {"root": BonePose(y=1.6)}),
        (STRIKE_TIME, _CROUCH | {"crown": BonePose(y=1.0)}),
        (0.72, _BELLOW),
        (0.88, _BELLOW),
        (1, {}),
    )


def _roar() -> Motion:
    swollen = _CROUCH | {"throat": BonePose(grow=0.7)}
    bellow = keyframes((0, {}), (0.25, swollen), (0.4, _BELLOW), (0.82, _BELLOW), (1, {}))
    return layered(bellow, shake("body", BonePose(rz=4), 0.3, 0.85, 12))


def _death() -> Motion:
    swollen = {"body": BonePose(grow=0.22), "eye": BonePose(grow=0.4), "throat": BonePose(grow=0.6)}
    flat = _SPLAYED | {
        "body": BonePose(y=-0.2, stretch_y=-0.55, grow=-0.2),
        "head": BonePose(rx=-10),
        "eye": BonePose(rx=70),
        "tongue": BonePose(z=1.5, x=0.5, y=-0.7),
    }
    burst = keyframes(
        (0, {}),
        (0.4, swollen),
        (STRIKE_TIME, flat | {"crown": BonePose(x=0.8, y=4, rz=-40)}),
        (0.9, flat | {"crown": BonePose(x=2.1, y=-1.6, z=1.2, rz=-30)}),
    )
    return layered(burst, shake("body", BonePose(rz=5), 0.05, 0.45, 12))


_FLINCH = {"body": BonePose(stretch_y=-0.08), "eye": BonePose(y=-0.15), "crown": BonePose(y=0.25)}

CLIPS = {
    "idle": Clip(2.0, _idle),
    "move": Clip(0.9, _hop()),
    "hit": Clip(0.3, keyframes((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(2.0, _death()),
    "entrance": Clip(2.5, _entrance()),
    "roar": Clip(2.0, _roar()),
    "tongue": Clip(1.5, _tongue()),
    "belly_flop": Clip(2.0, _belly_flop()),
    "spit": Clip(1.25, _spit()),
    "croak": Clip(1.75, _croak()),
}
