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
    """Builds three courses of light stone over dark mortar."""
    mortar = flat(_shaft(_square(0.99, _TOP), 12), "slate", 0.7, 0.7)
    return mortar + _sides(_COURSES, "ruin", 0.85)


def castle() -> Model:
    """Builds a stretch of the walkway, in four flagstones with dark joints."""
    flags = [(x, z, x + 0.45, z + 0.45) for x in (-0.475, 0.025) for z in (-0.475, 0.025)]
    joints = flat(polygon(_square(1, _TOP - 0.01)), "slate", 0.6, 0.6)
    return Model(_castle_courses() + joints + _paving(flags, "ruin", 0.55, _TOP + 0.015))


def castle_merlon() -> Model:
    """Adds a square battlement under a slab of snow."""
    top = _TOP + 0.62
    merlon = flat(loft([_square(0.78, _TOP), _square(0.78, top)]), "ruin", 0, 0.7)
    crown = _square(0.64, top + 0.13)
    snow = (loft([_square(0.86, top - 0.03), crown]) + polygon(crown)).paint("white", 0.5, 1)
    ledge = flat(polygon(_square(1, _TOP)), "ruin", 0.2, 0.2)
    return Model(_castle_courses() + ledge + merlon + snow.with_shading("sky"))


def _core(top: float, swatch: str, light: float) -> Mesh:
    """Builds what shows in the joints of a ruin's stones, under a top of the given colour."""
    sides = flat(loft([_square(0.98, -1), _square(0.98, top)]), "slate", 0, 0.4)
    return sides + flat(polygon(_square(1, top)), swatch, light, light)


def ruin() -> Model:
    """Builds a block under two plain coping stones, which look alike whichever way it turns."""
    caps = [(-0.49, -0.49, 0.49, -0.02), (-0.49, 0.02, 0.49, 0.49)]
    stones = _sides(_COURSES, "ruin", 0.55) + _paving(caps, "ruin", 0.3, _TOP + 0.01)
    return Model(_core(_TOP - 0.02, "slate", 0.7) + stones)


def ruin_broken() -> Model:
    """Builds a block that has lost its coping, but for one loose stone."""
    faces = [(-0.5, 0.15, 0.5, 0.8), (-0.47, 0.86, 0.47, 1.34)]
    loose = flat(box(0.62, 1.3, 1.66, 0.42, 0.9), "ruin", 0.1, 0.7).rotate(ry=16).translate(z=-0.17)
    return Model(_core(1.34, "ruin", 0.1) + _sides(faces, "ruin", 0.5) + loose)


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
    """Builds three bevelled planks, whose dark flanks and wide gaps keep a deck from looking flat."""

    def plank(swatch: str, light: float, height: float) -> Mesh:
        section = ((0.15, -0.06), (0.09, height), (-0.09, height), (-0.15, -0.06))
        left, right = ([(x, y, z) for z, y in section] for x in (-0.5, 0.5))
        faces = [*((i, i + 4, i + 5, i + 1) for i in range(3)), (0, 1, 2, 3), (7, 6, 5, 4)]
        return flat(Mesh.from_polygons(left + right, faces), swatch, light - 0.8, light)

    planks = (
        plank("bark", 0.85, 0.03).translate(z=-1 / 3)
        + plank("wood", 0.2, 0.05)
        + plank("soil", 0.6, 0.02).translate(z=1 / 3)
    )
    post = box(0.2, -1, -0.2, 0.2).delete_faces(lambda _, n: n.y > 0.5)
    return Model(planks + flat(box(0.22, -0.22, -0.05, 1) + post, "bog", 0.2, 0.8))


def bridge_rail() -> Model:
    """Builds one metre of a railing along X. Its straight handrail runs on into the neighbours'."""

    def run(bottom: float, top: float, depth: float) -> Mesh:
        return box(1.02, bottom, top, depth).delete_faces(lambda _, n: abs(n.x) > 0.5)

    post = box(0.16, 0, 0.7, 0.16).delete_faces(lambda _, n: n.y > 0.5)
    kerb = flat(run(-0.25, 0.1, 0.36), "bark", 0.2, 0.6)
    return Model(flat(run(0.66, 0.82, 0.24), "nut", 0.1, 0.7) + flat(post, "nut", 0, 0.2) + kerb)
