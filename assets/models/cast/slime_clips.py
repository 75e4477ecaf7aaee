"""How the slimes move."""

from math import pi, sin

from ..kit.motion import STRIKE, Clip, Joint, Motion, Pose, keyed, layered, tremble, wave


def _idle(t: float) -> Pose:
    return {
        "body": Joint(tall=0.07 * wave(t), rz=2 * wave(t, lag=0.25)),
        "tip": Joint(rz=16 * wave(t, lag=0.4), rx=10 * wave(t, lag=0.15)),
    }


def hop(t: float, height: float = 0.38) -> Pose:
    air = sin(pi * (t - 0.25) / 0.65) if 0.25 < t < 0.9 else 0
    squash = keyed(
        (0, {"root": Joint(tall=-0.2), "tip": Joint(rx=30)}),
        (0.12, {"root": Joint(tall=-0.32), "tip": Joint(rx=15)}),
        (0.36, {"root": Joint(tall=0.3, rx=6), "tip": Joint(rx=-30)}),
        (0.62, {"root": Joint(tall=-0.03)}),
        (0.87, {"root": Joint(tall=0.14, rx=-6), "tip": Joint(rx=20)}),
        (1, {"root": Joint(tall=-0.2), "tip": Joint(rx=30)}),
    )(t)
    return squash | {"root": squash["root"]._replace(y=height * air)}


def _attack() -> Motion:
    crouch = {
        "root": Joint(y=0.12, z=-0.3, rx=-20, tall=-0.4, long=-0.2, grow=0.15),
        "tip": Joint(rx=-35),
    }
    lunge = {"root": Joint(y=0.28, z=0.2, rx=10, long=0.55, tall=0.1), "tip": Joint(rx=-50)}
    leap = keyed(
        (0, {}),
        (0.12, {"root": Joint(tall=0.2)}),
        (0.4, crouch),
        (0.53, crouch),
        (STRIKE, lunge),
        (0.74, lunge),
        (0.86, {"root": Joint(tall=-0.32), "tip": Joint(rx=45)}),
        (1, {}),
    )
    return layered(leap, tremble("root", Joint(x=0.04), 0.2, 0.55, 10))


_HIT = keyed(
    (0, {}),
    (0.2, {"root": Joint(z=-0.12, long=-0.3, rx=-12), "tip": Joint(rx=40)}),
    (0.62, {"root": Joint(long=0.15, tall=-0.1), "tip": Joint(rx=-25)}),
    (1, {}),
)
_DEATH = keyed(
    (0, {}),
    (0.2, {"body": Joint(tall=0.45, grow=0.1)}),
    (0.45, {"body": Joint(tall=-0.8, grow=-0.25), "splash": Joint(y=0.3, grow=2.2)}),
    (0.7, {"body": Joint(tall=-0.9, grow=-0.5), "splash": Joint(grow=1.8, tall=-0.5)}),
    (1, {"body": Joint(tall=-0.95, grow=-1), "splash": Joint(y=-0.2, grow=1.8, tall=-0.5)}),
)

CLIPS = {
    "idle": Clip(1.2, _idle),
    "move": Clip(0.6, hop),
    "attack": Clip(1.0, _attack()),
    "hit": Clip(0.25, _HIT),
    "death": Clip(0.5, _DEATH),
}
