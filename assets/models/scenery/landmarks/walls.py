"""The one-metre blocks that the game tiles into walls and boardwalks.

The game turns each block of a wall by a random number of quarters. So that a row reads as one wall,
neighbours meet flush, and every stone is much smaller than a block.
"""

from collections.abc import Sequence
from random import Random

from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.primitives import circle, loft
from .parts import box, brick, flat, polygon

_CORNERS = ((-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5))
_TOP = 1.5

# A stone's left, bottom, right and top edges.
Rectangle = tuple[float, float, float, float]
# The middle course has no joint between blocks, so that the bond looks staggered.
_COURSES = ((-0.47, -1, 0.47, 0.55), (-0.5, 0.61, 0.5, 1.02), (-0.46, 1.08, 0.46, _TOP))


def _square(width: float, y: float) -> list[Point]:
    return [(x * width, y, z * width) for x, z in _CORNERS]


def _shaft(top: Sequence[Point], depth: float = 6) -> Mesh:
    """Tapers a ring to a point far under the ground, in half of a prism's triangles."""
    return loft([[(0, -depth, 0)], top])


def _stones(places: Sequence[Rectangle], swatch: str, light: float, rng: Random) -> Mesh:
    """Builds stones of varied lightness in the XY plane."""
    return join(
        brick([(a, b, 0), (c, b, 0), (c, d, 0), (a, d, 0)], swatch, light + rng.uniform(-0.1, 0.1))
        for a, b, c, d in places
    )


def _sides(places: Sequence[Rectangle], swatch: str, light: float) -> Mesh:
    rng = Random(len(places))
    return join(
        _stones(places, swatch, light, rng).translate(z=0.505).rotate(ry=90 * i) for i in range(4)
    )


def _paving(places: Sequence[Rectangle], swatch: str, light: float, y: float) -> Mesh:
    return _stones(places, swatch, light, Random(2)).rotate(rx=-90).translate(y=y)


def _castle_courses() -> Mesh:
    """Builds three courses over dark mortar."""
    mortar = flat(_shaft(_square(0.99, _TOP), 12), "slate", 0.3, 0.3)
    return mortar + _sides(_COURSES, "stone", 0.6)


def castle() -> Model:
    """Builds a stretch of the wall walk."""
    flags = [(x, y, x + 0.46, y + 0.46) for x in (-0.48, 0.02) for y in (-0.48, 0.02)]
    bed = flat(polygon(_square(1, _TOP - 0.02)), "slate", 0.5, 0.5)
    return Model(_castle_courses() + bed + _paving(flags, "stone", 0.36, _TOP))


def castle_merlon() -> Model:
    """Adds a merlon at each corner, which makes a parapet along both faces of a wall."""
    cap = _square(0.44, _TOP + 0.42)
    merlon = flat(_shaft(cap, 0.6), "stone", -1.2, 0.7) + flat(polygon(cap), "snow")
    walk = _paving([(-0.5, -0.5, 0.5, 0.5)], "stone", 0.3, _TOP)
    return Model(_castle_courses() + walk + merlon.translate(0.42, 0, 0.42).radial_array(4))


def _mossy_core(top: float) -> Mesh:
    """Builds what shows in the joints of a ruin's stones."""
    sides = flat(loft([_square(0.98, -1), _square(0.98, top)]), "slate", 0, 0.4)
    return sides + flat(polygon(_square(1, top)), "cactus", 0, 0)


def ruin() -> Model:
    caps = [
        (-0.48, -0.48, 0.1, -0.06),
        (0.16, -0.48, 0.48, 0.14),
        (-0.48, 0, -0.14, 0.48),
        (-0.08, 0.2, 0.48, 0.48),
    ]
    tuft = loft([circle(0.27, _TOP + 0.02, 6, 0.3), [(0, _TOP + 0.1, 0)]]).paint("moss", 0, 0.5)
    stones = _sides(_COURSES, "ruin", 0.55) + _paving(caps, "ruin", 0.68, _TOP + 0.01)
    return Model(_mossy_core(_TOP - 0.02) + stones + tuft.translate(0.02, 0, -0.04))


def ruin_broken() -> Model:
    """Builds a block whose top course has shifted, and lost a stone to the moss."""
    faces = [(-0.5, 0.15, 0.5, 0.8), (-0.47, 0.86, -0.03, 1.34), (0.03, 0.86, 0.47, 1.34)]
    loose = Mesh()
    stones = ((-0.24, 0.02, 0.44, 0.9, 1.56, 4), (0.26, -0.22, 0.42, 0.48, 1.5, -9))
    for x, z, width, depth, top, turn in stones:
        cap = [(u * width, top, w * depth) for u, w in _CORNERS]
        stone = flat(_shaft(cap, 1), "ruin", -1, 0.4) + brick(cap, "sand", 0.3)
        loose += stone.rotate(ry=turn).translate(x, 0, z)
    return Model(_mossy_core(1.36) + _sides(faces, "ruin", 0.5) + loose)


def stakes() -> Model:
    """Builds three round, sharpened logs, and a lashing that runs on into the neighbours'."""
    logs = Mesh()
    places = ((-0.2, 0.2, 0.3, 1.5), (0.26, 0.12, 0.24, 1.15), (-0.02, -0.26, 0.26, 1.32))
    for x, z, r, shoulder in places:
        ring = circle(r, shoulder, 6)
        bark = _shaft(ring, 9).paint("bark").shade(lambda p: 0.75 + 1.6 * p.x - 0.6 * p.z)
        point = loft([ring, [(0, shoulder + 0.8, 0)]]).paint("nut", 0.3, 1.6)
        logs += (bark + point).translate(x, 0, z)
    return Model(logs + flat(loft([_square(1, 0.7), _square(0.84, 0.88)]), "nut", 0, 0.7))


def boardwalk() -> Model:
    planks = join(
        flat(box(1, -0.05, 0.04, 0.3), "soil", 0.2, light).translate(z=z)
        for z, light in ((-1 / 3, 0.8), (0, 1), (1 / 3, 0.65))
    )
    post = box(0.2, -1, -0.2, 0.2).delete_faces(lambda _, n: n.y > 0.5)
    return Model(planks + flat(box(0.22, -0.22, -0.05, 1) + post, "bog", 0.2, 0.8))


def bridge_rail() -> Model:
    """Builds one metre of a railing along X. The handrail covers the pile, so it runs unbroken."""
    head = [(x * 0.24, 0.38, z * 0.42) for x, z in _CORNERS]
    pile = flat(_shaft(head) + polygon(head), "bark", 0, 0.7)
    rail = flat(box(1, 0.36, 0.48, 0.24), "wood", -0.4, 0.4)
    return Model(pile + rail + flat(box(1, -0.25, 0.06, 0.44), "bog", 0.3, 0.9))
