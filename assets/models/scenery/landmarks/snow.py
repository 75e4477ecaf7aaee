"""The Citadel's trees, rocks and snow."""

from collections.abc import Sequence

from mathutils import Vector

from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.primitives import circle, lathe, loft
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
        stone = flat(loft([circle(r * 1.15, FOOT, sides), top]), "slate", 0, 1.1)
        return mottle(stone, 0.2, sides) + _snow_cap(
            circle(r * 0.78, height - 0.04, sides, 0.12), 0.15
        )

    return Model(
        crag(0.85, 1.45, 7).rotate(rx=-8, rz=7).translate(-0.1, 0, -0.25)
        + crag(0.62, 0.8, 6).rotate(rx=8, rz=-10).translate(0.55, 0, 0.4)
        + crag(0.5, 0.45, 5).rotate(rx=10, rz=10).translate(-0.55, 0, 0.55)
    )


def drift() -> Model:
    """Builds a heap of snow with three young firs in it. Snow alone would not show."""
    firs = Mesh()
    for x, z, k in ((-0.35, -0.1, 1), (0.4, 0, 0.72), (0.02, 0.38, 0.5)):
        fir = flat(loft([circle(0.46, 0.1, 8, 0.3, 0.08), [(0, 0.85, 0)]]), "fir", 0.1, 0.5)
        fir += flat(loft([circle(0.32, 0.5, 6, 0.25, 0.06), [(0, 1.05, 0)]]), "fir", 0.3, 0.7)
        fir += lathe(4, (0.16, 0.82), (0, 1.12)).paint("white", 0.6).with_shading("sky")
        firs += fir.scale(k).translate(x, 0, z)
    return Model(mound(0.95, 0.2, 8).stretch(z=0.7) + firs)


def shrub() -> Model:
    """Builds a holly bush: whorls of pointed leaves around its berries, the top one frosted."""

    def leaf(length: float, light: float) -> Mesh:
        left, right = ((side * 0.24 * length, 0.07, 0.6 * length) for side in (-1, 1))
        blade = polygon([(0, 0, 0), left, right]).paint("fir", light - 0.3, light, axis=2)
        tip = polygon([left, (0, -0.04, length), right])
        return blade + tip.paint("white" if light > 0.7 else "fir", light, light + 0.25, axis=2)

    bush = Mesh()
    for x, z, k in ((-0.15, -0.1, 1), (0.55, 0.4, 0.62)):
        whorls = join(
            leaf(length, light)
            .rotate(rx=-pitch)
            .radial_array(count)
            .rotate(ry=pitch)
            .translate(y=y)
            for count, length, pitch, y, light in (
                (9, 0.85, 12, 0.1, 0.25),
                (8, 0.72, 28, 0.24, 0.45),
                (6, 0.5, 36, 0.42, 0.75),
            )
        )
        berry = lathe(4, (0, -0.09), (0.11, 0), (0, 0.09)).paint("garnet", 0.5, 0.9)
        berries = berry.translate(0, 0.66, 0.11).radial_array(3)
        bush += (whorls.with_shading("sky") + berries).scale(k).translate(x, 0, z)
    return Model(bush)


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
