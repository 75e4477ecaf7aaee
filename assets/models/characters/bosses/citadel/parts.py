"""Shapes that the Citadel's bosses share."""

from ....toolkit.mesh import Mesh, Point
from ....toolkit.primitives import cone


def faceted(mesh: Mesh, swatch: str, low: float = 0.2, high: float = 1) -> Mesh:
    return mesh.with_shading("flat").paint(swatch, low, high)


def spike(swatch: str, base: Point, direction: Point, r: float, length: float) -> Mesh:
    """Builds a spike of 4 triangles that is lightest at its tip, whichever way it points."""
    return faceted(cone(r, length), swatch, 0.1, 1).aim(direction).translate(*base)
