"""Each arena as a landscape of its own models: by day under its final boss, and at dawn without.

Places are (x, distance) in metres from the camera. The ending's layout stands the hero on the crag at
the left and lets the sun rise at the right, so every landscape keeps those clear.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import exp, hypot, sin
from random import Random

import numpy as np
from mathutils import noise
from models.catalogue import MODELS
from models.toolkit.mesh import Mesh
from models.toolkit.primitives import lathe, rock

from ..painting.canvas import Canvas, gradient
from ..painting.scene_renderer import VIEW_WIDTH, Instance, Light, render_landscape
from . import sky

Height = Callable[[float, float], float]
_CRAG = (-4.1, 14)
_CRAG_TOP = 3.55

_DAWN = Light((0.85, 0.42, -0.3), "ffd09a", 4.6, "b4aed0", "786c9c", "f8c8a8", 250, sky.DAWN)
_DAY = Light(
    (-0.6, 0.7, 0.45), "fff0d0", 2.3, "aab8d4", "707c9c", "c4e4f4", 260, ("d8f0f8", "4c9ce8")
)


@cache
def _model(name: str) -> Mesh:
    return MODELS[name][0]().mesh


def _bump(x: float, far: float, at_x: float, at_far: float, radius: float) -> float:
    return exp(-((hypot(x - at_x, far - at_far) / radius) ** 2))


def _rough(x: float, far: float, size: float) -> float:
    return float(noise.noise((x / size, far / size, 0.5)))


def _mountains(x: float, far: float, height: float) -> float:
    """Returns a range on the horizon, with a pass where the sun rises."""
    valley = 1 - 0.9 * exp(-(((x / far - 0.27) / 0.13) ** 2))
    peaks = 1 - 1.7 * abs(_rough(x, far, 42)) + 0.25 * _rough(x, far, 11)
    return height * exp(-(((far - 205) / 42) ** 2)) * valley * max(peaks, 0.1)


@dataclass(frozen=True)
class _Land:
    height: Height
    # The swatches of level ground, and of steep mountainsides.
    turf: str
    bare: str
    shade: float

    def ground(self) -> Iterator[Instance]:
        """Yields a grid that is even on the screen, and the crag in front of it."""
        rng, columns, rows = Random(1), 72, 74

        def point(column: int, row: int) -> tuple[float, float, float]:
            far = 15 * 1.04 ** (row + rng.uniform(-0.3, 0.3))
            x = ((column + rng.uniform(-0.3, 0.3)) / (columns - 1) - 0.5) * far * 1.3
            return x, self.height(x, far), -far

        points = [point(column, row) for row in range(rows) for column in range(columns)]
        cells = [r * columns + c for r in range(rows - 1) for c in range(columns - 1)]
        faces = [
            f
            for i in cells
            for f in ((i, i + 1, i + columns), (i + 1, i + columns + 1, i + columns))
        ]
        mesh = Mesh.from_polygons(points, faces).with_shading("flat").paint(self.turf)
        mesh = mesh.shade(lambda p: self.shade + 0.45 * _rough(p.x, p.z, 7))
        yield Instance(mesh.paint_faces(self.bare, lambda c, n: n.y < 0.76 and c.y > 3), (0, 0, 0))
        top = _CRAG_TOP
        crag = lathe(9, (2.9, 0), (2, top - 1.2), (2.1, top - 0.45), (1.75, top - 0.08), (0, top))
        crag = crag.warp(lambda p: (p.x + 0.4 * _rough(p.z, p.y, 1), p.y, p.z * 0.8))
        crag = crag.with_shading("flat").paint("slate", 0.2, 0.9)
        crag = crag.paint_faces(self.turf, lambda c, _: c.y > top - 0.4)
        for nth, (x, y, z) in enumerate(
            [(1.9, 1.7, 0.5), (0.7, 2.1, 1.3), (-0.9, 2, 1.4), (2.7, 1, 0)]
        ):
            boulder = rock((0.9, 1, 0.7), 16, nth).with_shading("flat").paint("stone", 0, 0.5)
            boulder = boulder.paint_faces(self.turf, lambda _, n: n.y > 0.75)
            yield Instance(boulder, (_CRAG[0] + x, y, z - _CRAG[1]))
        yield Instance(crag, (_CRAG[0], 0, -_CRAG[1]))
        yield Instance(crag, (_CRAG[0] - 2.7, 0.25, -_CRAG[1] - 0.5), 40)

    def put(
        self, model: str | Mesh, x: float, far: float, scale: float, yaw: float = 0
    ) -> Instance:
        mesh = _model(model) if isinstance(model, str) else model
        return Instance(mesh, (x, max(self.height(x, far), 0), -far), yaw, scale)

    def scatter(
        self,
        names: str,
        count: int,
        distances: tuple[float, float],
        scale: float,
        allows: Callable[[float, float], bool],
    ) -> Iterator[Instance]:
        """Tries `count` places in view. `allows` gets a place's bearing and its ground's height."""
        rng = Random(names)
        for _ in range(count):
            far, bearing = rng.uniform(*distances), rng.uniform(-0.6, 0.6) * VIEW_WIDTH
            name, size, yaw = (
                rng.choice(names.split()),
                rng.uniform(0.75, 1.25),
                rng.uniform(0, 360),
            )
            if allows(bearing, self.height(bearing * far, far)):
                yield self.put(name, bearing * far, far, scale * size, yaw)


def _on_crag(*names: str) -> Iterator[Instance]:
    places = [(-1.5, -0.3), (1.35, 0.2), (-1.1, 0.9), (-2.4, 0.2), (0.9, 0.9), (-3, -0.4)]
    for nth, (x, z) in enumerate(places):
        at = (_CRAG[0] + x, _CRAG_TOP - 0.08 + 0.22 * (x < -2), z - _CRAG[1])
        yield Instance(_model(names[nth % len(names)]), at, nth * 70, 0.62)


def _boss(name: str, clip: str = "idle") -> Mesh:
    return MODELS[name][0]().mesh_at(clip, 1)


def _petrified(boss: Mesh, stone: str, cover: str) -> Mesh:
    """Turns a boss to stone, puts out its eyes, and lays moss or snow on it."""
    faces = (
        replace(f, swatch="slate" if f.emissive or f.swatch == "ink" else stone, emissive=False)
        for f in boss.faces
    )
    return Mesh(boss.vertices, tuple(faces)).paint_faces(cover, lambda _, n: n.y > 0.72)


def _forest(is_won: bool) -> Iterator[Instance]:
    def height(x: float, far: float) -> float:
        stream = x - (0.27 * far - 3 + 4.5 * sin(far / 8.5))
        hills = 0.8 + 0.9 * _rough(x, far, 14) + 4 * _bump(x, far, -34, 76, 18)
        hills += 4 * _bump(x, far, 44, 84, 13) + 5.2 * is_won * _bump(x / 1.6, far, 0, 64, 9)
        return hills - 2.6 * exp(-((stream / 3.4) ** 2)) + _mountains(x, far, 24)

    land = _Land(height, "grass", "stone", 0.35)
    yield from land.ground()
    yield from _on_crag("flowers", "fern", "mushrooms")
    if is_won:
        golem = _petrified(_boss("mountain_golem").rotate(8, 0, -9), "stone", "moss")
        yield Instance(golem, (-2.5, -11.5, -66), 8, 4.4)
        yield from land.scatter("oak birch bush", 70, (52, 62), 0.6, lambda _, y: y > 1.8)
    else:
        yield land.put(_boss("mountain_golem"), 1, 58, 2.7, -12)
    yield land.put("ancient_oak", 18.5, 38, 1.9, -20)
    yield land.put("oak", -11.5, 22, 2.3, 30)
    yield land.put("windmill_ruin", -27, 70, 1.9, 20)
    yield land.put("stag_statue", -3.5, 41, 1.1, 30)
    for x, far in [(-7.5, 42), (-6, 45.5), (-1.5, 45.5), (0.5, 42), (-0.5, 37.5)]:
        yield land.put("standing_stone", x, far, 0.8, x * 50)
    trees = "oak oak birch pine"
    yield from land.scatter(
        trees, 520, (80, 165), 1.35, lambda b, y: y > 0.3 and abs(b - 0.27) > 0.05
    )
    yield from land.scatter("oak birch", 60, (44, 80), 1.2, lambda b, y: y > 0.3 and abs(b) > 0.42)
    yield from land.scatter("bush bush rock_small", 60, (26, 70), 0.9, lambda _, y: y > 0.2)
    yield from land.scatter("grass grass fern flowers", 900, (17, 52), 0.9, lambda _, y: y > 0.2)
    yield from land.scatter("lily_pads", 160, (20, 55), 0.8, lambda _, y: y < -0.4)


def _swamp(is_won: bool) -> Iterator[Instance]:
    def height(x: float, far: float) -> float:
        islands = [(-21, 52, 9), (21, 40, 6), (-13, 24, 6), (-6, 37, 3), (9, 22, 3), (-8, 84, 12)]
        banks = sum(1.7 * _bump(x, far, *island) for island in islands)
        shore = min(far / 110, 1.1) ** 4 * (1.6 - 1.8 * exp(-(((x / far - 0.27) / 0.1) ** 2)))
        return banks + shore - 0.8 + 0.8 * _rough(x, far, 6) + _mountains(x, far, 13)

    land = _Land(height, "leaf", "slate", 0.3)
    yield from land.ground()
    yield from _on_crag("reeds", "mushrooms", "fern")
    if is_won:
        yield Instance(
            _petrified(_boss("hydra", "death"), "stone", "moss"), (2.5, -1, -56), -38, 2.6
        )
    else:
        yield Instance(_boss("hydra"), (2, -0.9, -56), -14, 2.5)
    hut, lantern = _model("stilt_hut"), _model("lantern_post")
    if is_won:
        hut, lantern = (it.recolour({"butter": "slate"}) for it in (hut, lantern))
    yield land.put(hut, -19, 50, 2, 24)
    yield land.put("wreck", 10.5, 35, 1.4, -30)
    yield land.put("willow", 20.5, 39, 2.4, 10)
    yield land.put("willow", -12, 23, 2.3, 60)
    yield land.put("giant_mushroom", -6, 37, 1.1)
    yield land.put("giant_skull", -12, 76, 2, 20)
    for nth in range(15):
        x, far = 3.5 - nth * 0.3 - nth * nth * 0.075, 24 + nth * 1.55
        yield Instance(_model("boardwalk"), (x, 0.45, -far), 12 + nth * 3.2, 1.9)
        if nth % 4 == 2:
            yield Instance(lantern, (x + 1.2, 0.3, -far), -20, 1.1)
    trees = "willow mangrove dead_tree mangrove"
    yield from land.scatter(trees, 480, (70, 160), 1.7, lambda _, y: y > 0.2)
    yield from land.scatter("reeds reeds fern", 1500, (18, 70), 1, lambda _, y: y > -0.2)
    yield from land.scatter("lily_pads", 60, (19, 52), 0.9, lambda _, y: y < -0.3)


def _citadel(is_won: bool) -> Iterator[Instance]:
    def height(x: float, far: float) -> float:
        pond = 2 * _bump(x / 1.7, far, 5, 35, 7)
        return 0.6 + 0.5 * _rough(x, far, 9) - pond + _mountains(x, far, 36)

    land = _Land(height, "white", "slate", 0.4)
    yield from land.ground()
    yield from _on_crag("frozen_shrub", "snow_drift")
    if is_won:
        yield land.put(_petrified(_boss("dragon", "death"), "sky", "snow"), 2, 49, 1.9, -42)
    else:
        yield land.put(_boss("dragon"), 2, 50, 2.2, -22)
    for nth in range(40):
        x, far = -42 + nth * 2.2, 76 - 0.2 * abs(nth - 16) * 2.2
        if not 25 < nth < 31:
            yield land.put("wall_castle_merlon" if nth % 2 else "wall_castle", x, far, 2.4)
    for x, far, scale in [
        (-27, 70, 2.3),
        (-11, 90, 3.7),
        (-21, 86, 2.9),
        (8, 72, 2.2),
        (30, 66, 2.2),
    ]:
        yield land.put("castle_tower", x, far, scale, x * 3)
    for x, far in [(-9, 44), (15.5, 46)]:
        yield land.put("knight_statue", x, far, 1.5, -x * 1.5)
    for x, far in [(-12.5, 52), (-5, 36), (19.5, 50)]:
        yield land.put("banner", x, far, 1.5)
    yield land.put("snow_pine", -11.3, 22, 2.5)
    yield land.put("snow_pine", 15.5, 31, 2)
    yield land.put("broken_column", 1, 28, 1)
    yield from land.scatter(
        "snow_pine", 330, (84, 170), 1.7, lambda b, y: y < 9 and abs(b - 0.27) > 0.07
    )
    litter = "snow_rock snow_drift snow_drift frozen_shrub rubble"
    yield from land.scatter(litter, 110, (19, 66), 0.8, lambda _, y: y > 0.2)


@dataclass(frozen=True)
class _Arena:
    build: Callable[[bool], Iterator[Instance]]
    # The water's colour and the light, before and after the win.
    waters: tuple[str, str]
    lights: tuple[Light, Light]


ARENAS = {
    "forest": _Arena(_forest, ("2c84c8", "3c88c0"), (_DAY, _DAWN)),
    "swamp": _Arena(
        _swamp,
        ("0c2428", "208c94"),
        (
            replace(_DAY, strength=1.7, fog="a0ccac", visibility=170, sky=("c8e4b4", "3c8078")),
            replace(_DAWN, visibility=190),
        ),
    ),
    "citadel": _Arena(
        _citadel,
        ("6cacdc", "5c98d0"),
        (
            replace(_DAY, strength=1.6, fog="c0d0f0", sky=("dce4fc", "5068b8")),
            replace(
                _DAWN, toward_sun=(0.9, 0.33, 0.05), strength=3.6, above="8c94cc", visibility=330
            ),
        ),
    ),
}


def _paste_landscape(canvas: Canvas, name: str, is_won: bool, horizon: float) -> None:
    arena, (height, width) = ARENAS[name], canvas.x.shape
    scene = list(arena.build(is_won)), arena.waters[is_won], arena.lights[is_won]
    pixels = render_landscape(*scene, (width, height), horizon)
    # Fewer levels make the file much smaller, and flat facets hide the steps.
    canvas.paste(np.round(pixels * 85) / 85, 0, 0)


def by_day(name: str) -> Canvas:
    canvas = Canvas.blank(368, 150, 2.5)
    colours = gradient(-canvas.y, -76, 0, *ARENAS[name].lights[0].sky)
    canvas.blend(colours, np.ones_like(canvas.x))
    _paste_landscape(canvas, name, False, 0.52)
    return canvas


def at_dawn(name: str) -> Canvas:
    """The sky is left clear, for the layout's own sunrise."""
    canvas = Canvas.blank(1280, 720, 1.5)
    _paste_landscape(canvas, name, True, 0.4)
    return canvas
