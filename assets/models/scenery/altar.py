"""The altar: a ring of flagstones with emissive runes that the game dims and brightens."""

import itertools
from math import cos, radians, sin
from random import Random

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.outlines import Outline
from ..toolkit.primitives import lathe, loft

_FLOOR = 0.06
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
    stone = loft([edge(0.025, 0.015), top]) + Mesh.from_polygons(top, [range(5)])
    return stone.with_shading("flat").paint("ruin", shade - 0.25, shade)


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


def _rune_stone(index: int) -> Mesh:
    """Builds a stone whose top slopes gently inward, so its rune is visible from any side."""
    plan = [(0.26, 0.36), (0.4, 0.1), (0.33, -0.34), (-0.33, -0.34), (-0.4, 0.1), (-0.26, 0.36)]
    height = 0.68 if index % 2 else 0.5
    top = [(x * 0.88, height - z * 0.45, z * 0.88) for x, z in plan]
    waist = [(x * 1.1, height - z * 0.45 - 0.12, z * 1.1) for x, z in plan]
    stone = loft([[(x * 1.15, 0, z * 1.15) for x, z in plan], waist, top]).paint("stone", 0, 0.9)
    face = Mesh.from_polygons(top, [range(6)]).paint("slate", 0.3, 0.6)
    return (stone + face).with_shading("flat") + _rune(face, index, 0.23, (0, height, 0), 63)


def build() -> Model:
    rng = Random(7)
    bed = lathe(16, (4.02, 0.015), (0, 0.015)).paint("slate", 0.3, 0.3)
    paving = Mesh()
    for inner, outer, count in ((2.9, 4.0, 16), (1.5, 2.7, 8)):
        for i in range(count):
            stone = _flagstone(inner, outer, 360 / count, rng.uniform(0.35, 0.85))
            if count == 8:
                stone += _rune(stone, i + 1, 0.3, (0, 0, 2.05), 90)
            paving += stone.rotate(ry=360 * (i + 0.5) / count)
    dais = (
        lathe(16, (1.36, 0.015), (1.3, _FLOOR), (0, _FLOOR))
        .with_shading("flat")
        .paint("stone", 0.2, 0.45)
    )
    light = lathe(16, (2.9, 0.035), (2.76, 0.035)) + lathe(16, (1.1, 0.072), (0.98, 0.072))
    ray = Mesh.from_polygons(
        [(0, 0.072, 0.18), (-0.17, 0.072, 0.38), (0, 0.072, 0.9), (0.17, 0.072, 0.38)], [range(4)]
    )
    light = (light + ray.radial_array(4)).paint("cyan", 0.4, 0.4).emissive()
    stones = join(
        _rune_stone(i).rotate(ry=180).translate(z=3.55).rotate(ry=45 * i + 22.5) for i in range(8)
    )
    return Model(bed + paving + dais + light + stones)
