"""The Obsidian and Mountain Golems: the Golem's body and clips, in other stone."""

from dataclasses import replace

from mathutils import Vector

from ..kit.model import Model
from ..kit.shape import Point, Shape, join
from ..kit.solids import circle, cone, lathe, loft
from . import golem

_PLANTS = ("bark", "birch", "cream", "sky")


def _recast(shape: Shape, swatches: dict[str, str], dropped: tuple[str, ...]) -> Shape:
    kept = (f for f in shape.faces if f.swatch not in dropped)
    faces = (replace(f, swatch=swatches.get(f.swatch, f.swatch)) for f in kept)
    return Shape(shape.vertices, tuple(faces))


def _shard(at: Point, toward: Point, length: float) -> Shape:
    glass = (
        lathe(4, (0.16, -0.15), (0.24, 0.3), (0.1, 0.72), (0, 1))
        .lit("flat")
        .paint("indigo", 0, 0.8)
    )
    return glass.patch("magenta", lambda c, _: c.y > 0.72, True).scale(length).aim(toward).at(*at)


def obsidian() -> Model:
    base = golem.build()
    swatches = {"stone": "indigo", "slate": "ink", "cyan": "magenta", "ruin": "pink"}
    body = _recast(base.shape, swatches, (*_PLANTS, "moss"))
    # Glass is dark but for the few facets that mirror the sky.
    glints = (
        replace(f, swatch="raven") if f.swatch == "indigo" and i % 5 == 0 else f
        for i, f in enumerate(body.faces)
    )
    lights = {i for f in body.faces if f.glow for i in f.corners}
    vertices = (
        replace(v, shade=0.5 + v.shade * 0.6 if i in lights else v.shade * 0.65)
        for i, v in enumerate(body.vertices)
    )
    side = _shard((0.5, 4.7, 0.5), (0.6, 1, 0.1), 1.05).bind("head")
    side += _shard((1.8, 4.3, 0), (0.25, 1, -0.3), 1.45).bind("arm_l")
    side += _shard((2.4, 4.0, 0.1), (1, 0.55, 0), 1.1).bind("arm_l")
    side += _shard((2.8, 1.8, 0), (1, 0.6, -0.5), 1.0).bind("fist_l")
    side += _shard((0.55, 4.1, -0.9), (0.35, 0.8, -0.8), 1.6).bind("chest")
    return replace(base, shape=Shape(tuple(vertices), tuple(glints)) + side.pair())


def _peak(r: float, height: float) -> Shape:
    line = circle(r * 0.6, height * 0.4, 8, 0.25, height * 0.16)
    slope = loft([circle(r, 0, 8, 0.15), line]).paint("stone", 0, 0.4)
    return (slope + loft([line, [(0.08, height, 0)]]).paint("snow")).lit("flat")


def _bulk(shape: Shape) -> Shape:
    """Swell each boulder about its own middle, so that the joints stay where they are."""
    swell = {"chest": 1.12, "core": 1.12, "arm": 1.2, "fist": 1.25, "leg": 1.2, "hips": 1.2}
    middles = {"arm": (1.7, 3.6, 0), "fist": (2.1, 1.9, 0.2), "leg": (0.7, 0, 0)}
    vertices = []
    for v in shape.vertices:
        part, _, side = v.weights[0][0].partition("_")
        x, y, z = middles.get(part, (0, 1.6 if part == "hips" else 3.2, 0))
        middle = Vector((-x if side == "r" else x, y, z))
        vertices.append(replace(v, at=middle + (v.at - middle) * swell.get(part, 1)))
    return Shape(tuple(vertices), shape.faces)


def mountain() -> Model:
    base = golem.build()
    swatches = {"moss": "snow", "cyan": "butter", "stone": "slate", "slate": "mole", "ruin": "snow"}
    body = _bulk(_recast(base.shape, swatches, _PLANTS))
    capped = (
        replace(f, swatch="snow")
        if not f.glow and body.normal(f).y > 0.72 and body.centre(f).y > 2
        else f
        for f in body.faces
    )
    peaks = _peak(1.15, 2.1).at(-0.1, 4.15, -0.75) + _peak(0.7, 1.3).at(0.85, 4.1, -0.85)
    icicles = join(
        cone(0.17, 0.75 - abs(x) * 0.6, 4).turn(rx=150).at(x, 3.85, 1.5)
        for x in (-0.56, -0.28, 0, 0.28, 0.56)
    )
    extras = peaks.bind("chest") + icicles.lit("flat").paint("sky", 1, 0.5).bind("head")
    extras += _peak(0.62, 1.1).turn(rz=-14).at(2.0, 4.4, -0.1).bind("arm_l")
    return replace(base, shape=Shape(body.vertices, tuple(capped)) + extras)
