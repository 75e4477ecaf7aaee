"""Rocks and ruins."""

from math import cos, sin

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, Point, join
from ..toolkit.model import Model
from ..toolkit.outlines import oval
from ..toolkit.primitives import circle, convex_hull, lathe, leaf, loft, rock
from .parts import toadstool


def _half_buried_rock(size: Point, corners: int, seed: int) -> Mesh:
    """Builds a rock that is sunk into the ground, with its underside removed."""
    lump = rock(size, corners, seed, 0.75).translate(y=size[1] * 0.45)
    cut = convex_hull((v.position.x, max(v.position.y, -0.05), v.position.z) for v in lump.vertices)
    return cut.delete_faces(lambda _, n: n.y < -0.95).paint("ruin", -0.1, 1)


def _moss(stone: Mesh, centre: Point, r: float, corners: int) -> Mesh:
    """Drapes a ragged patch of moss over the top of a stone."""
    patch = DecalProjector(stone, centre, pitch=84, gap=0.015)
    reaches = (1, 0.92, 0.66, 0.95, 1.05, 0.8, 1, 0.7, 0.9, 0.84)
    edge = zip(oval(0, 0, r * 1.15, r * 0.9, corners), reaches, strict=False)
    patch.draw([(x * k, y * k) for (x, y), k in edge], "moss")
    return patch.mesh.paint("moss", 0, 0.45)


def rock_large() -> Model:
    """Builds a boulder that has split in two, with moss on the taller half."""
    tall = _half_buried_rock((0.88, 1.15, 1.05), 18, 4).rotate(rz=6).translate(-0.38, 0, -0.12)
    low = _half_buried_rock((0.62, 0.78, 0.82), 12, 7).rotate(rz=-8).translate(0.62, 0, -0.05)
    chip = _half_buried_rock((0.4, 0.34, 0.36), 10, 5).translate(0.4, 0, 0.9)
    crack = DecalProjector(tall, (-0.4, 0.7, 0.3), pitch=25, gap=0.015)
    crack.line([(0.1, 0.4), (-0.1, 0.1), (0.08, -0.1), (-0.08, -0.45)], 0.08, "slate", 0.3)
    cap = toadstool("nut").scale(1.7).rotate(rx=14).translate(z=1.1).rotate(ry=-40)
    return Model(tall + low + chip + crack.mesh + _moss(tall, (-0.42, 1.4, -0.2), 0.6, 10) + cap)


def rock_small() -> Model:
    main = _half_buried_rock((0.52, 0.42, 0.46), 16, 8)
    tuft = leaf(0.4, 0.16, 0.06).paint("grass", 0.2, axis=2).with_shading("sky").rotate(rx=-45)
    tuft = (tuft.rotate(ry=-70) + tuft.rotate(ry=-10)).translate(-0.3, 0, 0.3)
    return Model(
        main
        + _moss(main, (-0.08, 0.5, -0.05), 0.27, 8)
        + tuft
        + _half_buried_rock((0.22, 0.17, 0.2), 7, 1).translate(0.38, 0, 0.32)
    )


def ruin_pillar() -> Model:
    plinth = (
        lathe(4, (0.98, 0), (0.98, 0.28), (0.85, 0.36), (0, 0.36))
        .rotate(ry=45)
        .paint("ruin", 0, 0.7)
    )
    foot = lathe(8, (0.68, 0.36), (0.66, 0.52), (0.45, 0.62)).paint("ruin", 0.3, 0.8)
    heights = (2.05, 2.1, 2.4, 2.45, 2.75, 2.8, 2.85, 2.6, 2.62, 2.3, 2.25, 2.0, 2.1, 1.95)
    broken = [(x, y, z) for (x, _, z), y in zip(circle(0.5, 0, 14, 0.16), heights, strict=True)]
    shaft = loft([circle(0.55, 0.55, 14, 0.16), broken, [(0, 2.25, 0)]]).paint("ruin", 0.3, 1.1)
    ivy = join(
        leaf(0.42, 0.36, 0.08, 0.35)
        .paint("leaf", 0.3 + 0.2 * (i % 3), 1, axis=2)
        .rotate(rx=62, rz=25 * (-1) ** i)
        .translate(0.12 * cos(i * 2), 0.72 + i * 0.115, 0.53 + 0.02 * sin(i * 3))
        .rotate(ry=i * 31 - 100)
        for i in range(13)
    )
    return Model((plinth + foot + shaft).with_shading("flat") + ivy.with_shading("sky"))
