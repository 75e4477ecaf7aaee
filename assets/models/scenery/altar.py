"""The altar: a mosaic of the sun in a ring of stones, with runes that the game dims and brightens."""

import itertools
from math import cos, radians, sin
from random import Random

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, Point, join
from ..toolkit.model import Model
from ..toolkit.outlines import Outline
from ..toolkit.primitives import circle, lathe, loft, tube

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


def _inlay(swatch: str, shade: float, *corners: Point) -> Mesh:
    return Mesh.from_polygons(corners, [range(len(corners))]).paint(swatch, shade, shade)


def _ray(swatch: str, reach: float, width: float, y: float) -> Mesh:
    """Builds one ray of the sun, with a light and a dark half so that it looks raised."""
    half = [(0, y, 0.8), (0, y, reach), (width, y, 1.2), (width * 0.7, y, 0.8)]
    return _inlay(swatch, 0.75, *half) + _inlay(swatch, 0.2, *half).mirror()


def _mosaic() -> Mesh:
    """Builds a sun among stars, with a crescent moon in its disc."""
    sky = lathe(24, (2.72, 0.03), (0, 0.03)).paint("jade").shade(lambda p: 0.6 - 0.19 * p.length)
    rays = _ray("nut", 2.66, 0.36, 0.06) + _ray("ruin", 2.1, 0.26, 0.045).rotate(ry=22.5)
    star = _inlay("sand", 0.8, *circle(0.13, 0.045, 4)).translate(z=2.38).rotate(ry=22.5)
    bezel = lathe(16, (1.08, 0.075), (0.88, 0.075)).paint("sand", 0.7, 0.7)
    disc = _inlay("jade", 0.1, *circle(0.88, 0.075, 16))
    arc = [radians(-150 + 37.5 * i) for i in range(9)]
    outer = [(-0.66 * cos(a), 0.09, 0.66 * sin(a)) for a in arc]
    inner = [(0.28 - 0.42 * cos(a * 0.9), 0.09, 0.46 * sin(a * 0.9)) for a in arc]
    moon = join(
        _inlay("moon", 0.9, outer[i], outer[i + 1], inner[i + 1], inner[i]) for i in range(8)
    )
    return sky + (rays + star).radial_array(8) + bezel + disc + moon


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
    bed = lathe(16, (4.05, 0.015), (0, 0.015)).paint("slate", 0.4, 0.4)
    paving = Mesh()
    for i in range(16):
        stone = _flagstone(2.9, 4.0, 22.5, rng.uniform(0.1, 0.5))
        if i % 2 == 0:
            stone += _rune(stone, i // 2, 0.27, (0, 0, 3.42), 90)
        paving += stone.rotate(ry=22.5 * i)
    light = lathe(24, (2.88, 0.04), (2.7, 0.04)).paint("cyan", 0.6, 0.6).emissive()
    stones = _standing_stone(1).translate(z=3.55).rotate(ry=22.5).radial_array(8)
    return Model(bed + paving + _mosaic() + light + stones)
