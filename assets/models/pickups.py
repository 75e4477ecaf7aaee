"""The breakable pot, what it drops, and the amber that elites drop."""

from dataclasses import replace
from math import cos, radians, sin

from .toolkit.decals import DecalProjector
from .toolkit.mesh import Mesh, join
from .toolkit.model import Model
from .toolkit.outlines import oval, star
from .toolkit.primitives import circle, inflate, lathe, leaf, loft, sphere, tube


def pot() -> Model:
    rows = [(0.3, 0), (0.49, 0.3), (0.49, 0.56), (0.38, 0.74), (0.17, 0.85), (0.27, 0.99)]
    clay = lathe(10, *rows).paint("hair", 0.65, 1.1)
    # The mesh is triangulated so that painting half of each quad makes a zigzag band.
    clay = replace(clay, faces=tuple(replace(f, corners=t) for f, t in clay.triangles()))
    clay = clay.paint_faces("cream", lambda c, _: 0.56 < c.y < 0.65)
    clay = clay.paint_faces("blue", lambda c, _: 0.3 < c.y < 0.56)
    rim = lathe(10, (0.27, 0.99), (0.18, 1)).paint("nut", 0.6, 0.6)
    return Model(clay + rim + lathe(10, (0.18, 1), (0, 0.88)).paint("ink", 0, 0.8))


def food() -> Model:
    rows = [(0.3, 0), (0.42, 0.12), (0.48, 0.24), (0.54, 0.33), (0.42, 0.33)]
    basket = lathe(10, *rows).with_shading("flat").paint("wood", 0, 0.9)
    basket = basket.paint_faces("leather", lambda c, _: 0.12 < c.y < 0.24)
    arch = [(0.48 * cos(radians(a)), 0.3 + 0.6 * sin(radians(a))) for a in range(0, 181, 36)]
    handle = tube(3, *((x, y, -0.4 * (y - 0.3), 0.05) for x, y in arch)).paint("wood", 0.2)
    sprig = (
        leaf(0.24, 0.14, 0.02)
        .rotate(rx=-20, ry=110)
        .translate(y=0.22)
        .paint("grass", 0.6)
        .with_shading("sky")
    )
    apple = sphere(0.23, 7, 4).paint("red", 0.2) + sprig
    pear = lathe(6, (0.16, -0.1), (0.21, 0.03), (0.12, 0.2), (0.08, 0.33), (0, 0.38))
    fruit = apple.translate(-0.2, 0.42, 0.14) + apple.scale(0.9).translate(0.2, 0.39, 0.2)
    fruit += pear.paint("birch", 0.5).rotate(rz=-18).translate(0.05, 0.42, -0.15)
    cloth = lathe(10, (0.43, 0.31), (0, 0.28)).paint("white", 0.7)
    return Model(basket + handle + cloth + fruit)


def magnet() -> Model:
    def section(x: float, y: float, degrees: float) -> list[tuple[float, float, float]]:
        c, s = cos(radians(degrees)), sin(radians(degrees))
        corners = ((0.18, 0.1), (0.42, 0.1), (0.42, -0.1), (0.18, -0.1))
        return [(x + r * c, y + r * s, z) for r, z in corners]

    limb = loft([*(section(0, 0, a) for a in (-90, -60, -30, 0)), section(-0.02, 0.26, 0)])
    tip = loft([section(-0.02, 0.26, 0), section(-0.04, 0.48, 0), [(0.26, 0.48, 0)]])
    limbs = limb.paint("red", 0.3, 0.8) + limb.mirror().paint("blue", 0.4, 0.9)
    whole = limbs + tip.paint("snow").symmetrize()
    return Model(whole.with_shading("flat").rotate(rx=-42).translate(y=0.38))


def _coin(height: float) -> Mesh:
    edge = lathe(8, (0.19, 0), (0.19, height)).paint("gold", -0.2, 0.7).emissive()
    rim = lathe(8, (0.19, height), (0.135, height)).paint("butter", 0.3, 0.3)
    return edge + (rim + lathe(8, (0.135, height), (0, height)).paint("gold", 0.6, 0.6)).emissive()


def coins() -> Model:
    stacks = join(
        _coin(0.11).translate(x + 0.02 * (-1) ** i, 0.12 * i, z)
        for x, z, count in ((-0.04, -0.2, 6), (-0.28, 0.12, 2))
        for i in range(count)
    )
    stamp = (
        inflate(star(0.12, 0.05, 4), 0.02)
        .rotate(rx=-90)
        .translate(y=0.06)
        .paint("butter", 1)
        .emissive()
    )
    leaning = (_coin(0.06) + stamp).scale(1.35).rotate(rx=45, ry=15).translate(0.2, 0.19, 0.12)
    return Model(stacks + leaning)


def _trapped_beetle(stone: Mesh) -> Mesh:
    half = DecalProjector(stone, (0, 0, 0), gap=0.004)
    half.line([(0.05, 0.04), (0.14, 0.08), (0.16, 0.15)], 0.032, "hair", 0.2)
    half.line([(0.06, -0.03), (0.15, -0.02), (0.2, -0.07)], 0.032, "hair", 0.2)
    half.line([(0.05, -0.09), (0.13, -0.14), (0.13, -0.23)], 0.032, "hair", 0.2)
    half.line([(0.025, 0.12), (0.07, 0.2), (0.025, 0.27)], 0.036, "bark", 0)
    half.draw([(0, 0.15), (0.05, 0.13), (0.07, 0.05), (0, 0.04)], "bark", 0)
    half.draw(
        [(0.006, 0.03), (0.085, 0.04), (0.1, -0.07), (0.065, -0.16), (0.006, -0.2)], "bark", 0
    )
    half.draw(oval(0.048, -0.04, 0.016, 0.05, 4), "hair", 0.9)
    return half.mesh.symmetrize()


def amber() -> Model:
    """Builds a rough drop of amber. Its facets are shaded in the palette, because they are emissive."""
    rows = [(0, -0.22), (0.3, -0.16), (0.44, 0), (0.37, 0.13), (0.27, 0.2), (0, 0.2)]
    stone = loft(
        [circle(r, y, 14)[i % 2 :: 2] if r else circle(0, y, 1) for i, (r, y) in enumerate(rows)]
    )
    stone = stone.rotate(rx=90).warp(
        lambda p: (p.x * (1 - 0.35 * p.y) + 0.025 * sin(9 * p.y), p.y * 1.22, p.z)
    )

    def facet(corners: tuple[int, int, int]) -> Mesh:
        triangle = Mesh.from_polygons([stone.vertices[i].position for i in corners], [range(3)])
        normal = triangle.normal(triangle.faces[0])
        light = 0.4 * (normal.y - normal.x)
        if normal.z > 0.99:
            return triangle.paint("blaze").shade(lambda p: 1.1 - 1.4 * p.xy.length)
        return triangle.paint("gold").shade(lambda p: 0.25 + light + 1.5 * p.z)

    whole = join(facet(corners) for _, corners in stone.triangles()) + _trapped_beetle(stone)
    # The stone leans back so that the overhead camera sees the beetle.
    return Model(whole.emissive().rotate(rx=-50).translate(y=0.42))
