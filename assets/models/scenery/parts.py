"""The mushrooms and leaf clumps that trees and rocks share."""

from ..toolkit.mesh import Mesh
from ..toolkit.primitives import circle, cone, loft


def toadstool(swatch: str) -> Mesh:
    """Builds a mushroom of 8 triangles, 0.3 m tall."""
    stem = cone(0.07, 0.28, 3).paint("cream", 0.7)
    return stem + cone(0.17, 0.12, 5).translate(y=0.19).paint(swatch, 0.4, 1.1)


def leaf_clump(r: float, sides: int) -> Mesh:
    """Builds a dome with a hem of pointed leaves, in 3 triangles a side. It has no underside."""
    hem = circle(r * 1.2, -0.46 * r, sides, 0.26, 0.26 * r)
    return loft([hem, circle(r * 0.68, 0.34 * r, sides), circle(0, 0.6 * r, 1)])
