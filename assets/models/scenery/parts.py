"""Small growths that trees and rocks share."""

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from ..kit.shape import Point, Shape, rotation
from ..kit.solids import circle, cone, loft


def toadstool(swatch: str) -> Shape:
    """8 triangles, 0.3 m tall."""
    stem = cone(0.07, 0.28, 3).paint("cream", 0.7)
    return stem + cone(0.17, 0.12, 5).at(y=0.19).paint(swatch, 0.4, 1.1)


def clump(r: float, sides: int) -> Shape:
    """A dome of leaves with a ragged hem, of 3 triangles a side. Nobody sees it from below."""
    hem = circle(r * 1.06, -0.5 * r, sides, 0.08, 0.24 * r)
    return loft([hem, circle(r * 0.72, 0.36 * r, sides), circle(0, 0.62 * r, 1)])


def dots(surface: Shape, centre: Point, count: int, r: float, swatch: str) -> Shape:
    """Blossoms of 3 triangles each, in a spiral down from the top.

    They are stiff discs: a decal would be stretched across the gaps between clumps.
    """
    tree = BVHTree.FromPolygons(
        [v.at for v in surface.vertices], [t for _, t in surface.triangles()]
    )
    art = Shape()
    for i in range(count):
        out = rotation(12 + 62 * i / count, 137.5 * i).to_matrix() @ Vector((0, 1, 0))
        spot, normal, *_ = tree.ray_cast(Vector(centre) + out * 10, -out)
        disc = Shape.of(circle(r * (1 - i % 3 / 6), 0.05, 5), [range(5)]).paint(swatch, 0.9, 0.9)
        art += disc.aim(normal).at(*spot)
    return art.lit("sky")
