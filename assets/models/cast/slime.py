"""The Slime: a glossy violet drop with a wicked grin."""

from math import pi, sin

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import STRIKE, Clip, Joint, Pose, keyed, layered, tremble, wave
from ..kit.outlines import oval, scowl
from ..kit.shape import Shape
from ..kit.solids import ball, lathe


def _shape() -> Shape:
    profile = [(0.4, 0), (0.51, 0.14), (0.5, 0.32), (0.4, 0.52), (0.24, 0.68), (0.125, 0.88)]
    drop = lathe(14, (0, 0), *profile, (0, 1.13))
    # The tip is tall and curls sideways, or from behind the drop would be a plain ball.
    drop = drop.warp(lambda p: (p.x + 0.75 * max(0, p.y - 0.55) ** 2, p.y, p.z))
    drop = drop.paint("slime", 0, 1.45)

    eye = Canvas(drop, (0, 0.2, 0), pitch=34)
    eye.draw(scowl(oval(0.185, 0.07, 0.135, 0.16, 10), 0.185, 0.175, 0.45), "snow", glow=True)
    eye.draw(oval(0.16, 0.05, 0.076, 0.095), "ink", 0.3)
    eye.draw(oval(0.14, 0.085, 0.028, 0.03, 4), "snow", glow=True)
    mouth = Canvas(drop, (0, 0.2, 0), pitch=34)
    grin = [(-0.17, -0.12), (0, -0.145), (0.17, -0.12), (0.11, -0.23), (0, -0.27), (-0.11, -0.23)]
    mouth.draw(grin, "ink", 0.6)
    for x in (-0.08, 0.08):
        mouth.draw([(x - 0.04, -0.135), (x + 0.04, -0.135), (x, -0.205)], "snow", glow=True)
    # Painted highlights, fore and aft, keep it glossy whichever way it faces.
    gloss = Shape()
    for yaw in (-80, 150):
        spot = Canvas(drop, (0, 0.25, -0.03), pitch=46, yaw=yaw)
        spot.draw(oval(0, 0, 0.12, 0.055, 8), "moon", 0.9, glow=True)
        spot.draw(oval(-0.18, -0.04, 0.035, 0.035, 5), "moon", 0.9, glow=True)
        gloss += spot.art
    body = (drop + eye.art.pair() + mouth.art + gloss).bend(1, (0.7, "body"), (1.1, "tip"))
    # These wait inside the body until it splats.
    droplets = ball(0.055, 6, 2).paint("slime", 0.5).at(0, 0.03, 0.27).around(5).bind("splash")
    return body + droplets


def _idle(t: float) -> Pose:
    return {
        "body": Joint(tall=0.07 * wave(t), rz=2 * wave(t, lag=0.25)),
        "tip": Joint(rz=16 * wave(t, lag=0.4), rx=10 * wave(t, lag=0.15)),
    }


def _hop(t: float) -> Pose:
    air = sin(pi * (t - 0.25) / 0.65) if 0.25 < t < 0.9 else 0
    squash = keyed(
        (0, {"root": Joint(tall=-0.2), "tip": Joint(rx=30)}),
        (0.12, {"root": Joint(tall=-0.32), "tip": Joint(rx=15)}),
        (0.36, {"root": Joint(tall=0.3, rx=6), "tip": Joint(rx=-30)}),
        (0.62, {"root": Joint(tall=-0.03)}),
        (0.87, {"root": Joint(tall=0.14, rx=-6), "tip": Joint(rx=20)}),
        (1, {"root": Joint(tall=-0.2), "tip": Joint(rx=30)}),
    )(t)
    return squash | {"root": squash["root"]._replace(y=0.38 * air)}


def build() -> Model:
    crouch = {
        "root": Joint(y=0.12, z=-0.3, rx=-20, tall=-0.4, long=-0.2, grow=0.15),
        "tip": Joint(rx=-35),
    }
    lunge = {"root": Joint(y=0.28, z=0.2, rx=10, long=0.55, tall=0.1), "tip": Joint(rx=-50)}
    attack = keyed(
        (0, {}),
        (0.12, {"root": Joint(tall=0.2)}),
        (0.4, crouch),
        (0.53, crouch),
        (STRIKE, lunge),
        (0.74, lunge),
        (0.86, {"root": Joint(tall=-0.32), "tip": Joint(rx=45)}),
        (1, {}),
    )
    hit = keyed(
        (0, {}),
        (0.2, {"root": Joint(z=-0.12, long=-0.3, rx=-12), "tip": Joint(rx=40)}),
        (0.62, {"root": Joint(long=0.15, tall=-0.1), "tip": Joint(rx=-25)}),
        (1, {}),
    )
    death = keyed(
        (0, {}),
        (0.2, {"body": Joint(tall=0.45, grow=0.1)}),
        (0.45, {"body": Joint(tall=-0.8, grow=-0.25), "splash": Joint(y=0.3, grow=2.2)}),
        (0.7, {"body": Joint(tall=-0.9, grow=-0.5), "splash": Joint(grow=1.8, tall=-0.5)}),
        (1, {"body": Joint(tall=-0.95, grow=-1), "splash": Joint(y=-0.2, grow=1.8, tall=-0.5)}),
    )
    return Model(
        _shape(),
        skeleton(body=("root", (0, 0, 0)), tip=("body", (0, 0.72, 0)), splash=("root", (0, 0, 0))),
        {
            "idle": Clip(1.2, _idle),
            "move": Clip(0.6, _hop),
            "attack": Clip(1.0, layered(attack, tremble("root", Joint(x=0.04), 0.2, 0.55, 10))),
            "hit": Clip(0.25, hit),
            "death": Clip(0.5, death),
        },
    )
