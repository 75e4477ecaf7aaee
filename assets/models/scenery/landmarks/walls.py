"""The one-metre blocks that the game tiles into walls and boardwalks."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.primitives import loft
from .parts import box, brick, flat, polygon

_CORNERS = ((-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5))


def _courses(swatch: str, light: float, levels: Sequence[float], seed: int) -> Mesh:
    """Builds four sides of three courses, in 32 triangles.

    The middle course has a joint in each side, so that a row of blocks shows a running bond.
    """
    rng = Random(seed)
    sides = Mesh()
    for turn in range(4):
        for course, (low, high) in enumerate(pairwise(levels)):
            joints = (-0.5, rng.uniform(-0.12, 0.12), 0.5) if course == 1 else (-0.5, 0.5)
            for a, b in pairwise(joints):
                corners = [(a, low, 0.5), (b, low, 0.5), (b, high, 0.5), (a, high, 0.5)]
                shade = light + rng.uniform(-0.1, 0.1) + (-0.14, 0.04, 0)[course]
                sides += brick(corners, swatch, shade).rotate(ry=90 * turn)
    return sides


def _castle_block(top: float) -> Model:
    # A rim of stone stays bare, or a wall that runs north would vanish against the snowy ground.
    lid = flat(polygon([(x, top, z) for x, z in _CORNERS]), "slate", 0.8, 0.8)
    outline = ((-0.45, 0.42), (0.2, 0.47), (0.46, 0.2), (0.42, -0.44), (-0.41, -0.45))
    crest: list[Point] = [(x * 0.7, top + 0.12, z * 0.7) for x, z in outline]
    snow = (loft([[(x, top, z) for x, z in outline], crest]) + polygon(crest)).paint("white", 0.6)
    return Model(_courses("steel", 0.36, (-1, 0.48, 0.94, top), 3) + lid + snow)


def castle() -> Model:
    return _castle_block(1.4)


def castle_merlon() -> Model:
    return _castle_block(1.9)


def _capstone(top: float) -> Mesh:
    """Builds a chamfered top of 10 triangles."""
    return flat(box(1, top, top + 0.1, 1, 0.82), "sand", 0, 0.15)


def ruin() -> Model:
    outline = (
        (-0.41, 0.41),
        (0.12, 0.41),
        (0.16, 0.22),
        (-0.06, 0.2),
        (-0.12, -0.04),
        (-0.3, -0.12),
        (-0.41, 0),
    )
    moss = flat(polygon([(x, 1.51, z) for x, z in outline]), "moss", 0.05, 0.05)
    drip = polygon([(-0.5, 1.4, 0.503), (-0.25, 1.05, 0.503), (0.2, 1.4, 0.503)])
    cap = _capstone(1.4).paint_faces("moss", lambda c, _: c.z > 0.4)
    walls = _courses("sand", 0.1, (-1, 0.48, 0.94, 1.4), 5)
    return Model(_weathered(walls) + cap + moss + flat(drip, "moss", 0, 0.2))


def _weathered(walls: Mesh) -> Mesh:
    """Turns some stones grey, because the sandstone swatch is too pale to show joints alone."""
    return walls.paint_faces("ruin", lambda c, n: c.y < 0 or c.cross(n).y > 0.1)


def ruin_broken() -> Model:
    walls = _courses("sand", 0.1, (-1, 0.2, 0.48, 0.72), 8)
    lid = polygon([(x, 0.72, z) for x, z in _CORNERS])
    lid = flat(lid, "moss", 0.05, 0.05)
    stone = flat(box(0.6, 0.72, 1.02, 0.9, 0.88), "sand", -0.2, 0.2).translate(0.19, 0, 0.04)
    chip = loft(
        [
            [(-0.46, 0.72, 0.1), (-0.16, 0.72, 0.05), (-0.2, 0.72, -0.4), (-0.48, 0.72, -0.3)],
            [(-0.3, 0.88, -0.15)],
        ]
    )
    block = _weathered(walls) + lid + stone + flat(chip, "ruin", 0.3, 0.7)
    return Model(
        block.warp(lambda p: (p.x, p.y + (p.y > 0.7) * (0.16 * p.z + 0.1 * p.x - 0.05), p.z))
    )


def stakes() -> Model:
    def log(height: float, light: float) -> Mesh:
        foot = [(x / 2, -1, z / 2) for x, z in _CORNERS]
        shoulder = [(x * 0.43, height - 0.45, z * 0.43) for x, z in _CORNERS]
        point = flat(loft([shoulder, [(0, height, 0)]]), "wood", light - 0.9, light)
        return loft([foot, shoulder]).paint("bog", 0, light) + point

    logs = ((1.62, 0.95), (1.36, 0.7), (1.54, 0.85), (1.44, 0.75))
    return Model(
        join(
            log(*shape).translate(x / 2, 0, z / 2)
            for shape, (x, z) in zip(logs, _CORNERS, strict=True)
        )
    )


def boardwalk() -> Model:
    planks = join(
        flat(box(1, -0.05, 0.04, 0.3), "soil", 0.2, light).translate(z=z)
        for z, light in ((-1 / 3, 0.8), (0, 1), (1 / 3, 0.65))
    )
    post = box(0.2, -1, -0.2, 0.2).delete_faces(lambda _, n: n.y > 0.5)
    return Model(planks + flat(box(0.22, -0.22, -0.05, 1) + post, "bog", 0.2, 0.8))


def bridge_rail() -> Model:
    """Builds one metre of a low railing along X, with a pile in its middle."""
    pile = flat(box(0.24, -1.2, 0.75, 0.24, 0.85), "bark", 0, 0.9)
    rail = flat(box(1, 0.42, 0.55, 0.1), "wood", 0, 0.5)
    kerb = flat(box(1, -0.25, 0.12, 0.2), "bog", 0.3, 1)
    return Model(pile + rail + kerb)
