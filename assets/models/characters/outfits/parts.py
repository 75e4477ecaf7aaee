"""Parts that several outfits share."""

from math import cos, radians, sin

from ...toolkit.mesh import Mesh
from ...toolkit.outlines import star
from ...toolkit.primitives import inflate, loft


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
