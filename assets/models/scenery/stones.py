"""Rocks and ruins."""

from math import cos, sin

from ..kit.model import Model
from ..kit.shape import Point, Shape, join
from ..kit.solids import circle, hull, lathe, leaf, loft, rock


def _bedded(size: Point, corners: int, seed: int) -> Shape:
    """A rock sunk into the ground, without its underside."""
    lump = rock(size, corners, seed, 0.75).at(y=size[1] * 0.45)
    cut = hull((v.at.x, max(v.at.y, -0.05), v.at.z) for v in lump.vertices)
    return cut.without(lambda _, n: n.y < -0.95).paint("stone", 0.05, 1)


def rock_large() -> Model:
    main = _bedded((1.2, 1.15, 1.1), 36, 4).patch(
        "moss", lambda c, n: n.y > 0.7 and c.y > 1.2 and c.x + c.z < 0.35
    )
    chips = _bedded((0.55, 0.5, 0.5), 14, 2).at(0.8, 0, 0.6) + _bedded((0.4, 0.3, 0.4), 10, 5).at(
        -0.85, 0, 0.65
    )
    return Model(main.at(-0.08, 0, -0.1) + chips)


def rock_small() -> Model:
    return Model(
        _bedded((0.52, 0.42, 0.46), 20, 8) + _bedded((0.22, 0.17, 0.2), 10, 1).at(0.38, 0, 0.32)
    )


def ruin_pillar() -> Model:
    plinth = (
        lathe(4, (0.98, 0), (0.98, 0.28), (0.85, 0.36), (0, 0.36)).turn(ry=45).paint("ruin", 0, 0.7)
    )
    foot = lathe(8, (0.68, 0.36), (0.66, 0.52), (0.45, 0.62)).paint("ruin", 0.3, 0.8)
    heights = (2.05, 2.1, 2.4, 2.45, 2.75, 2.8, 2.85, 2.6, 2.62, 2.3, 2.25, 2.0, 2.1, 1.95)
    broken = [(x, y, z) for (x, _, z), y in zip(circle(0.5, 0, 14, 0.16), heights, strict=True)]
    shaft = loft([circle(0.55, 0.55, 14, 0.16), broken, [(0, 2.25, 0)]]).paint("ruin", 0.3, 1.1)
    shaft = shaft.patch("moss", lambda c, n: n.y > 0.5 and c.z > 0)
    ivy = join(
        leaf(0.42, 0.36, 0.08, 0.35)
        .paint("leaf", 0.3 + 0.2 * (i % 3), 1, axis=2)
        .turn(rx=62, rz=25 * (-1) ** i)
        .at(0.12 * cos(i * 2), 0.72 + i * 0.115, 0.53 + 0.02 * sin(i * 3))
        .turn(ry=i * 31 - 100)
        for i in range(13)
    )
    return Model((plinth + foot + shaft).lit("flat") + ivy.lit("sky"))
