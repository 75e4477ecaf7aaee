"""The capes of heroes and outfits."""

from math import cos, radians, sin

from ...toolkit.mesh import Mesh


def cape(span: float, panels: int, *rows: tuple[float, float, float]) -> Mesh:
    """Builds the outside of a cape that covers `span` degrees of the back.

    Each row is a half-width, a depth and a height, and they are listed from the hem upward.
    """
    angles = [radians(180 + span * (i / panels - 0.5)) for i in range(panels + 1)]
    points = [(width * sin(a), y, depth * cos(a)) for width, depth, y in rows for a in angles]
    n = panels + 1
    corners = (row * n + i for row in range(len(rows) - 1) for i in range(panels))
    return Mesh.from_polygons(points, ((a, a + 1, a + n + 1, a + n) for a in corners))


def hung(cloth: Mesh) -> Mesh:
    """Skins cloth that hangs from the shoulders, so that it trails in a run."""
    return cloth.bind_blended(1, (0.3, "hem"), (0.9, "cloak"), (1.2, "body"))
