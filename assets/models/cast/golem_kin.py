"""The Obsidian and Mountain Golems: the Golem's body and clips, in other stone."""

from dataclasses import replace

from mathutils import Vector

from ..kit.model import Model
from ..kit.shape import Point, Shape, join
from ..kit.solids import circle, cone, lathe, loft
from .golem_body import Quarry, awaken, carve, on_head


def _shard(toward: Point, length: float) -> Shape:
    """Black glass, still molten at the tip."""
    glass = lathe(4, (0.16, -0.15), (0.24, 0.25), (0.18, 0.5), (0, 1)).lit("flat")
    glass = glass.paint("glass", 0, 1).patch("flame", lambda c, _: c.y > 0.5, True)
    return glass.scale(length).aim(toward)


def obsidian() -> Model:
    """Its mantle is lava, and its head and fists are white ash, to stand out at night."""
    body = carve(Quarry(torso="glass", limbs="glass", pale="chalk", light="flame", mantle="fire"))
    molten = (replace(f, glow=f.glow or f.swatch == "fire") for f in body.faces)
    side = on_head(_shard((0.9, 1, 0.4), 1.2).at(0.62, 0.65, 0))
    side += on_head(_shard((0.1, 0.6, -1), 0.8).at(0.22, 0.55, -0.45))
    side += _shard((0.35, 1, -0.3), 1.35).at(2.0, 4.0, -0.1).bind("arm_l")
    side += _shard((1, 0.45, 0), 1.0).at(2.45, 3.7, 0.1).bind("arm_l")
    side += _shard((1, 0.6, -0.5), 0.9).at(2.7, 1.9, 0.1).bind("fist_l")
    side += _shard((0.5, 0.7, -0.9), 1.3).at(0.95, 3.6, -0.7).bind("chest")
    return awaken(Shape(body.vertices, tuple(molten)) + side.pair())


def _peak(r: float, height: float) -> Shape:
    line = circle(r * 0.6, height * 0.4, 8, 0.25, height * 0.16)
    slope = loft([circle(r, 0, 8, 0.15), line]).paint("stone", 0, 0.4)
    return (slope + loft([line, [(0.08, height, 0)]]).paint("snow")).lit("flat")


def _bulk(shape: Shape) -> Shape:
    """Swell each boulder about its own middle, so that the joints stay where they are."""
    swell = {"chest": 1.12, "core": 1.12, "arm": 1.2, "fist": 1.15, "leg": 1.2, "hips": 1.2}
    middles = {"arm": (1.7, 3.5, 0), "fist": (2.2, 2.0, 0.2), "leg": (0.7, 0, 0)}
    vertices = []
    for v in shape.vertices:
        part, _, side = v.weights[0][0].partition("_")
        x, y, z = middles.get(part, (0, 1.6 if part == "hips" else 3.2, 0))
        middle = Vector((-x if side == "r" else x, y, z))
        vertices.append(replace(v, at=middle + (v.at - middle) * swell.get(part, 1)))
    return Shape(tuple(vertices), shape.faces)


def mountain() -> Model:
    quarry = Quarry(torso="bog", limbs="soil", pale="stone", light="blaze", mantle="snow")
    icicles = join(
        cone(0.2, 0.85 - abs(x) * 0.6, 4).turn(rx=168).at(x, -0.85, 0.92)
        for x in (-0.64, -0.32, 0, 0.32, 0.64)
    )
    head = icicles.lit("flat").paint("white", 1, 0.5) + _peak(0.72, 1.15).turn(rx=22).at(
        0, 0.62, -0.1
    )
    peaks = _peak(0.72, 1.6).turn(rz=-14).at(2.0, 4.05, -0.1).bind("arm_l")
    peaks += _peak(0.55, 1.2).turn(rx=-25, rz=-15).at(1.1, 3.75, -0.75).bind("chest")
    return awaken(_bulk(carve(quarry)) + on_head(head) + peaks.pair())
