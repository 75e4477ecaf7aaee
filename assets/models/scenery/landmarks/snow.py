"""The Citadel's trees, rocks and snow."""

from collections.abc import Sequence

from mathutils import Vector

from ...toolkit.mesh import Mesh, Point
from ...toolkit.model import Model
from ...toolkit.primitives import circle, lathe, loft
from ..parts import leaf_clump
from .parts import FOOT, flat, mottle, mound, polygon


def pine() -> Model:
    tree = flat(loft([circle(0.6, FOOT, 6, 0.2), circle(0.26, 1.2, 6)]), "bog", 0.5, 1)
    for i in range(4):
        r, height = 1.5 - 0.3 * i, 1.6 - 0.1 * i
        # Each tier keeps a dark hem, which outlines the tree against the snowy ground.
        edge = [
            (x * k, height * (1 - k), z * k)
            for j, (x, _, z) in enumerate(circle(r, 0, 14, 0.1))
            for k in [0.66 if j % 2 else 0.8]
        ]
        hem = flat(loft([circle(r, 0, 14, 0.22, 0.16 * r), edge]), "fir", 0.35, 0.15)
        snow = (
            loft([edge, circle(0, height, 1)]).paint("white", 1, 0.2 + 0.2 * i).with_shading("sky")
        )
        tree += (hem + snow).rotate(ry=i * 37, rz=3 * (-1) ** i).translate(y=0.75 + 0.78 * i)
    return Model(tree)


def _snow_cap(rim: Sequence[Point], depth: float) -> Mesh:
    """Builds a cushion of snow on a level rim. It is lit like the ground, to be as bright."""
    centre = sum(map(Vector, rim), Vector()) / len(rim)
    shoulder = [centre.lerp(Vector(p), 0.75) + Vector((0, depth, 0)) for p in rim]
    cushion = loft([rim, shoulder]) + polygon(shoulder)
    return cushion.paint("white", 0.2, 1).with_shading("sky")


def rock() -> Model:
    """Builds an outcrop of three tilted crags, each under its own cap of snow."""

    def crag(r: float, height: float, sides: int) -> Mesh:
        top = circle(r * 0.72, height, sides, 0.12)
        stone = flat(loft([circle(r * 1.15, FOOT, sides), top]), "stone", -0.1, 0.6)
        return mottle(stone, 0.2, sides) + _snow_cap(
            circle(r * 0.78, height - 0.04, sides, 0.12), 0.15
        )

    return Model(
        crag(0.85, 1.45, 7).rotate(rx=-8, rz=7).translate(-0.1, 0, -0.25)
        + crag(0.62, 0.8, 6).rotate(rx=8, rz=-10).translate(0.55, 0, 0.4)
        + crag(0.5, 0.45, 5).rotate(rx=10, rz=10).translate(-0.55, 0, 0.55)
    )


def drift() -> Model:
    """Builds a heap of snow with a stack of firewood in it. Snow alone would not show."""
    end = polygon(circle(0.19, 0.55, 6)).paint("cream", 0.7, 0.7).with_shading("sky")
    bark = lathe(6, (0.2, -0.55), (0.19, 0.55)).rotate(rx=90).paint("leather", -0.5, 1.1)
    log = bark + (end + end.rotate(rx=180)).rotate(rx=90)
    # The top log lies across the others, so that a round end shows from every side.
    stack = log.rotate(ry=8).translate(0.26, 0.24, 0.06) + log.rotate(ry=-6).translate(-0.24, 0.24)
    stack += log.rotate(ry=70, rx=-8).translate(y=0.56)
    return Model(mound(0.8, 0.22, 9).with_shading("sky") + stack.rotate(ry=35))


def shrub() -> Model:
    """Builds a round holly bush under a cap of snow, with berries large enough to see."""
    berry = lathe(5, (0, -0.1), (0.11, 0), (0, 0.1)).paint("red", 0.1, 0.8)
    leaves = leaf_clump(0.62, 14).paint("leaf", 0.2, 1.1).translate(y=0.36)
    cap = loft([circle(0.46, 0.6, 10, 0.25, 0.05), circle(0.26, 0.8, 10), [(0, 0.85, 0)]])
    bush = leaves + cap.paint("white", 0.5, 1).with_shading("sky")
    for yaw, y, z in ((0, 0.5, 0.54), (22, 0.38, 0.62), (95, 0.48, 0.55), (170, 0.5, 0.54)):
        bush += berry.translate(0, y, z).rotate(ry=yaw)
    bush += berry.translate(0, 0.46, 0.56).rotate(ry=255) + berry.translate(0, 0.4, 0.6).rotate(
        ry=280
    )
    return Model(bush + leaf_clump(0.34, 10).paint("leaf", 0.3, 1).translate(0.6, 0.18, -0.45))


def rubble() -> Model:
    """Builds a few worn stones under caps of snow, with dry grass between them."""
    stones = Mesh()
    for x, z, r, sides in ((-0.25, -0.1, 0.5, 7), (0.42, 0.15, 0.32, 5), (-0.1, 0.52, 0.22, 4)):
        stone = loft([circle(r * 1.15, -0.15, sides), circle(r * 0.8, r * 0.75, sides)])
        stone = flat(stone, "stone", -0.2, 0.4) + _snow_cap(circle(r * 0.84, r * 0.7, sides), 0.1)
        stones += stone.rotate(rx=-8, ry=90 * x).translate(x, 0, z)
    blade = polygon([(-0.05, 0, 0), (0.05, 0, 0), (0, 0.55, 0.3)]).two_sided().paint("nut", 0, 0.9)
    tuft = blade.radial_array(5).with_shading("sky")
    return Model(stones + tuft.translate(0.35, 0, -0.35) + tuft.scale(0.8).translate(-0.6, 0, 0.4))
