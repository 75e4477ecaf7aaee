"""The breakable pot, and what it drops."""

from dataclasses import replace
from math import cos, radians, sin

from .kit.model import Model
from .kit.outlines import star
from .kit.shape import Shape, join
from .kit.solids import ball, lathe, loft, pillow


def pot() -> Model:
    rows = [(0.3, 0), (0.49, 0.3), (0.49, 0.56), (0.38, 0.74), (0.17, 0.85), (0.27, 0.99)]
    clay = lathe(10, *rows).paint("hair", 0.65, 1.1)
    # Half of each quad on the shoulder is glazed, which makes a ring of teeth.
    clay = replace(clay, faces=tuple(replace(f, corners=t) for f, t in clay.triangles()))
    clay = clay.patch("cream", lambda c, _: 0.56 < c.y < 0.65)
    clay = clay.patch("blue", lambda c, _: 0.3 < c.y < 0.56)
    rim = lathe(10, (0.27, 0.99), (0.18, 1)).paint("nut", 0.6, 0.6)
    return Model(clay + rim + lathe(10, (0.18, 1), (0, 0.88)).paint("ink", 0, 0.8))


def food() -> Model:
    plate = lathe(12, (0.36, 0), (0.52, 0.1), (0.42, 0.07), (0, 0.06)).paint("white", 0.6)
    rows = [(0, -0.4), (0.21, -0.34), (0.3, -0.16), (0.27, 0.03), (0.14, 0.22), (0, 0.27)]
    meat = lathe(8, *rows).paint("hair", 0.3, 1.2, axis=2)
    knob = ball(0.1, 6, 4).at(0.075, 0.54)
    bone = (lathe(6, (0.065, 0.2), (0.055, 0.52)) + knob.pair()).paint("sand", 0.9)
    joint = (meat + bone).turn(rx=-58, ry=-65).at(-0.06, 0.34)
    apple = ball(0.12, 6, 4).paint("red", 0.4)
    return Model(plate + joint + apple.at(0.25, 0.18, 0.2) + apple.scale(0.8).at(0.06, 0.16, 0.34))


def magnet() -> Model:
    def section(x: float, y: float, degrees: float) -> list[tuple[float, float, float]]:
        c, s = cos(radians(degrees)), sin(radians(degrees))
        corners = ((0.18, 0.1), (0.42, 0.1), (0.42, -0.1), (0.18, -0.1))
        return [(x + r * c, y + r * s, z) for r, z in corners]

    limb = loft([*(section(0, 0, a) for a in (-90, -60, -30, 0)), section(-0.02, 0.26, 0)])
    tip = loft([section(-0.02, 0.26, 0), section(-0.04, 0.48, 0), [(0.26, 0.48, 0)]])
    limbs = limb.paint("red", 0.3, 0.8) + limb.mirror().paint("blue", 0.4, 0.9)
    whole = limbs + tip.paint("snow").pair()
    return Model(whole.lit("flat").turn(rx=-42).at(y=0.38))


def _coin(height: float) -> Shape:
    edge = lathe(8, (0.19, 0), (0.19, height)).paint("gold", -0.2, 0.7).glowing()
    rim = lathe(8, (0.19, height), (0.135, height)).paint("butter", 0.3, 0.3)
    return edge + (rim + lathe(8, (0.135, height), (0, height)).paint("gold", 0.6, 0.6)).glowing()


def coins() -> Model:
    stacks = join(
        _coin(0.11).at(x + 0.02 * (-1) ** i, 0.12 * i, z)
        for x, z, count in ((-0.04, -0.2, 6), (-0.28, 0.12, 2))
        for i in range(count)
    )
    stamp = pillow(star(0.12, 0.05, 4), 0.02).turn(rx=-90).at(y=0.06).paint("butter", 1).glowing()
    leaning = (_coin(0.06) + stamp).scale(1.35).turn(rx=45, ry=15).at(0.2, 0.19, 0.12)
    return Model(stacks + leaning)
