"""2D polygon outlines, for decals and for `primitives.inflate`."""

from collections.abc import Sequence
from math import cos, radians, sin, tau

Outline = Sequence[tuple[float, float]]


def centroid(outline: Outline) -> tuple[float, float]:
    """Returns the mean of the vertices."""
    return sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline)


def anticlockwise(outline: Outline) -> Outline:
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return outline if sum(a[0] * b[1] - a[1] * b[0] for a, b in edges) > 0 else outline[::-1]


def oval(x: float, y: float, w: float, h: float, corners: int = 8, tilt: float = 0) -> Outline:
    c, s = cos(radians(tilt)), sin(radians(tilt))
    flat = ((w * sin(tau * i / corners), h * cos(tau * i / corners)) for i in range(corners))
    return [(x + u * c - v * s, y + u * s + v * c) for u, v in flat]


def clip_top(outline: Outline, x: float, y: float, slope: float) -> Outline:
    """Clamps an outline below the line through (x, y). It makes an eye frown."""
    return [(u, min(v, y + (u - x) * slope)) for u, v in outline]


def star(r: float, inner: float, points: int = 5) -> Outline:
    ring = oval(0, 0, 1, 1, points * 2)
    return [
        (x * (inner if i % 2 else r), y * (inner if i % 2 else r)) for i, (x, y) in enumerate(ring)
    ]


def heart(r: float, corners: int = 40) -> Outline:
    angles = (tau * i / corners for i in range(corners))
    return [
        (r * sin(a) ** 3, r * (13 * cos(a) - 5 * cos(2 * a) - 2 * cos(3 * a) - cos(4 * a)) / 16)
        for a in angles
    ]
