"""The altar: a mosaic of a skull in a ring of stones, with runes that the game dims and brightens."""

import itertools
from math import cos, radians, sin
from random import Random

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model
from ..toolkit.outlines import Outline, anticlockwise, oval
from ..toolkit.primitives import lathe, loft, tube

# The ring stands this high, and its base reaches as far down as a slope can fall away.
_FLOOR = 0.2
_BASE = -0.8
# Each rune is a list of polylines. They depict a moon, a peak, water and an eye.
_RUNES: list[list[Outline]] = [
    [[(0.6, 0.8), (-0.3, 0.8), (-0.75, 0), (-0.3, -0.8), (0.6, -0.8)], [(0.1, 0), (0.6, 0)]],
    [[(-0.9, -0.7), (0, 0.9), (0.9, -0.7), (-0.9, -0.7)]],
    [[(-0.9, y), (-0.3, y + 0.4), (0.3, y), (0.9, y + 0.4)] for y in (-0.7, 0.3)],
    [[(-1, 0), (0, 0.85), (1, 0), (0, -0.85), (-1, 0)], [(0, -0.2), (0, 0.2)]],
]


def _flagstone(inner: float, outer: float, sweep: float, shade: float) -> Mesh:
    def edge(inset: float, y: float) -> list[tuple[float, float, float]]:
        near, far, half = inner + inset, outer - inset, radians(sweep / 2)
        polar = [(far, inset / far - half), (far, 0), (far, half - inset / far)]
        polar += [(near, half - inset / near), (near, inset / near - half)]
        return [(r * sin(a), y, r * cos(a)) for r, a in polar]

    top = edge(0.08, _FLOOR)
    stone = loft([edge(0.025, 0.03), top]) + Mesh.from_polygons(top, [range(5)])
    return stone.with_shading("flat").paint("sand", shade - 0.4, shade)


def _rune(
    surface: Mesh, index: int, size: float, centre: tuple[float, float, float], pitch: float
) -> Mesh:
    decals = Mesh()
    for stroke in _RUNES[index % len(_RUNES)]:
        # One projector stacks its decals, so each segment gets its own to stay at one height.
        # Separate segments also keep the corners sharp.
        for a, b in itertools.pairwise(stroke):
            projector = DecalProjector(surface, centre, pitch, gap=0.012)
            projector.line(
                [(x * size, y * size) for x, y in (a, b)], size * 0.55, "cyan", 0.5, True
            )
            decals += projector.mesh
    return decals


def _inlay(swatch: str, shade: float, y: float, outline: Outline) -> Mesh:
    """Lays a convex outline on the floor, with its top to the north."""
    corners = [(x, y, -up) for x, up in anticlockwise(outline)]
    return Mesh.from_polygons(corners, [range(len(corners))]).paint(swatch, shade, shade)


def _mosaic() -> Mesh:
    """Builds a horned skull, which says that a boss rises here."""
    floor = (
        lathe(24, (2.72, 0.06), (0, 0.06)).paint("charcoal").shade(lambda p: 0.75 - 0.1 * p.length)
    )
    skull = _inlay("bone", 0.7, 0.08, oval(0, 0.1, 1.25, 1.15, 14))
    half = _inlay(
        "ink", 0.6, 0.095, [(0.2, -0.02), (0.3, -0.4), (0.72, -0.42), (0.95, -0.1), (0.9, 0.38)]
    )
    half += _inlay("ink", 0.6, 0.095, [(0, -0.42), (0, -0.8), (0.18, -0.8)])
    for x in (0.03, 0.39):
        half += _inlay(
            "bone", 0.7, 0.08, [(x, -0.8), (x, -1.6), (x + 0.29, -1.55), (x + 0.3, -0.8)]
        )
    half += _inlay("bone", 0.5, 0.07, [(0.6, 0.9), (1.0, 0.25), (1.85, 0.85), (1.3, 1.2)])
    half += _inlay("bone", 0.5, 0.07, [(1.3, 1.2), (1.85, 0.85), (1.35, 2.1)])
    return floor + skull + half.symmetrize()


def _standing_stone(height: float) -> Mesh:
    """Builds a stone that curves inward like a claw, and holds a crystal."""
    foot = lathe(4, (0.52, 0), (0.46, 0.2), (0.2, 0.24)).paint("stone", 0, 0.5)
    claw = tube(4, (0, 0.1, 0, 0.33), (0, 0.55 * height, 0.1, 0.29), (0, height, -0.08, 0.15))
    crystal = lathe(4, (0.1, -0.08), (0.22, 0.16), (0, 0.55)).paint("teal", 0.2, 1.2)
    crystal = crystal.paint_faces("cyan", lambda _, n: n.x * n.z > 0, emissive=True)
    stone = foot + claw.paint("ruin", 0.1, 1) + crystal.rotate(rx=-16).translate(0, height, -0.08)
    return stone.with_shading("flat")


def build() -> Model:
    rng = Random(7)
    bed = lathe(16, (4.3, _BASE), (4.05, 0.05), (0, 0.05)).rotate(ry=11.25)
    bed = bed.with_shading("flat").paint("stone", 0, 0.2)
    paving = Mesh()
    for i in range(16):
        stone = _flagstone(2.9, 4.0, 22.5, rng.uniform(0.1, 0.5))
        if i % 2 == 0:
            stone += _rune(stone, i // 2, 0.27, (0, 0, 3.42), 90)
        paving += stone.rotate(ry=22.5 * i)
    light = lathe(24, (2.88, 0.08), (2.7, 0.08)).paint("cyan", 0.6, 0.6).emissive()
    stones = _standing_stone(1).translate(0, 0.1, 3.55).rotate(ry=22.5).radial_array(8)
    return Model(bed + paving + _mosaic() + light + stones)
