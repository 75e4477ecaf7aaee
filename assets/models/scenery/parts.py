"""Mushrooms, leaf clumps and blossoms that trees and rocks share."""

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from ..toolkit.mesh import Mesh, Point, rotation
from ..toolkit.primitives import circle, cone, loft


def toadstool(swatch: str) -> Mesh:
    """Builds a mushroom of 8 triangles, 0.3 m tall."""
    stem = cone(0.07, 0.28, 3).paint("cream", 0.7)
    return stem + cone(0.17, 0.12, 5).translate(y=0.19).paint(swatch, 0.4, 1.1)


def leaf_clump(r: float, sides: int) -> Mesh:
    """Builds a dome of leaves with a jagged rim, in 3 triangles a side. It has no underside."""
    hem = circle(r * 1.06, -0.5 * r, sides, 0.08, 0.24 * r)
    return loft([hem, circle(r * 0.72, 0.36 * r, sides), circle(0, 0.62 * r, 1)])


def scatter_blossoms(surface: Mesh, centre: Point, count: int, r: float, swatch: str) -> Mesh:
    """Scatters blossoms of 3 triangles each, in a golden-angle spiral down from the top.

    They are rigid discs, because a decal would stretch across the gaps between leaf clumps.
    """
    tree = BVHTree.FromPolygons(
        [v.position for v in surface.vertices], [t for _, t in surface.triangles()]
    )
    decals = Mesh()
    for i in range(count):
        out = rotation(12 + 62 * i / count, 137.5 * i).to_matrix() @ Vector((0, 1, 0))
        spot, normal, *_ = tree.ray_cast(Vector(centre) + out * 10, -out)
        disc = Mesh.from_polygons(circle(r * (1 - i % 3 / 6), 0.05, 5), [range(5)]).paint(
            swatch, 0.9, 0.9
        )
        decals += disc.aim(normal).translate(*spot)
    return decals.with_shading("sky")
