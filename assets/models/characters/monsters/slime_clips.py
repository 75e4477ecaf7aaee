"""The animation clips that all slimes share."""

from math import pi, sin

from ...toolkit.animation import (
    STRIKE_TIME,
    BonePose,
    Clip,
    Motion,
    Pose,
    keyframes,
    layered,
    shake,
    wave,
)


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.07 * wave(t), rz=2 * wave(t, lag=0.25)),
        "tip": BonePose(rz=16 * wave(t, lag=0.4), rx=10 * wave(t, lag=0.15)),
    }


def hop(t: float, height: float = 0.38) -> Pose:
    air = sin(pi * (t - 0.25) / 0.65) if 0.25 < t < 0.9 else 0
    squash = keyframes(
        (0, {"root": BonePose(stretch_y=-0.2), "tip": BonePose(rx=30)}),
        (0.12, {"root": BonePose(stretch_y=-0.32), "tip": BonePose(rx=15)}),
        (0.36, {"root": BonePose(stretch_y=0.3, rx=6), "tip": BonePose(rx=-30)}),
        (0.62, {"root": BonePose(stretch_y=-0.03)}),
        (0.87, {"root": BonePose(stretch_y=0.14, rx=-6), "tip": BonePose(rx=20)}),
        (1, {"root": BonePose(stretch_y=-0.2), "tip": BonePose(rx=30)}),
    )(t)
    return squash | {"root": squash["root"]._replace(y=height * air)}


def _attack() -> Motion:
    crouch = {
        "root": BonePose(y=0.12, z=-0.3, rx=-20, stretch_y=-0.4, stretch_z=-0.2, grow=0.15),
        "tip": BonePose(rx=-35),
    }
    lunge = {
        "root": BonePose(y=0.28, z=0.2, rx=10, stretch_z=0.55, stretch_y=0.1),
        "tip": BonePose(rx=-50),
    }
    leap = keyframes(
        (0, {}),
        (0.12, {"root": BonePose(stretch_y=0.2)}),
        (0.4, crouch),
        (0.53, crouch),
        (STRIKE_TIME, lunge),
        (0.74, lunge),
        (0.86, {"root": BonePose(stretch_y=-0.32), "tip": BonePose(rx=45)}),
        (1, {}),
    )
    return layered(leap, shake("root", BonePose(x=0.04), 0.2, 0.55, 10))


_HIT = keyframes(
    (0, {}),
    (0.2, {"root": BonePose(z=-0.12, stretch_z=-0.3, rx=-12), "tip": BonePose(rx=40)}),
    (0.62, {"root": BonePose(stretch_z=0.15, stretch_y=-0.1), "tip": BonePose(rx=-25)}),
    (1, {}),
)
_DEATH = keyframes(
    (0, {}),
    (0.2, {"body": BonePose(stretch_y=0.45, grow=0.1)}),
    (0.45, {"body": BonePose(stretch_y=-0.8, grow=-0.25), "splash": BonePose(y=0.3, grow=2.2)}),
    (
        0.7,
        {"body": BonePose(stretch_y=-0.9, grow=-0.5), "splash": BonePose(grow=1.8, stretch_y=-0.5)},
    ),
    (
        1,
        {
            "body": BonePose(stretch_y=-0.95, grow=-1),
            "splash": BonePose(y=-0.2, grow=1.8, stretch_y=-0.5),
        },
    ),
)

CLIPS = {
    "idle": Clip(1.2, _idle),
    "move": Clip(0.6, hop),
    "attack": Clip(1.0, _attack()),
    "hit": Clip(0.25, _HIT),
    "death": Clip(0.5, _DEATH),
}
