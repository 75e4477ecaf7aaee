"""Parts that several outfits share."""

from math import cos, radians, sin

from ...toolkit.mesh import Mesh
from ...toolkit.outlines import star
from ...toolkit.primitives import inflate, loft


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


def glowing_star(swatch: str, r: float, points: int = 5) -> Mesh:
    """Builds a star in the XY plane."""
    return inflate(star(r, r * 0.45, points), r * 0.3).paint(swatch, 0.4, 1).emissive()


def crescent(r: float, steps: int = 6) -> Mesh:
    """Builds a crescent in the XY plane, with its horns pointing up."""
    rings = []
    for i in range(steps + 1):
        a, width = radians(-140 + 280 * i / steps), 0.5 * sin(radians(180 * i / steps))
        x, y, inner = r * sin(a), -r * cos(a), 1 - width
        ring = [
            (x, y, 0),
            (x * inner, y * inner, -r * width / 3),
            (x * inner, y * inner, r * width / 3),
        ]
        rings.append(ring if 0 < i < steps else ring[:1])
    return loft(rings)
