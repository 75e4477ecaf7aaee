"""2D signed distance fields (SDFs) of simple shapes, and Boolean operations on them.

Distances are negative inside, so adding a number shrinks a shape and subtracting one grows it.
Angles are in degrees, clockwise from +X.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from math import cos, radians, sin

import numpy as np

from .canvas import Canvas, FloatArray

Point = tuple[float, float]


def union(*sdfs: FloatArray) -> FloatArray:
    return np.asarray(reduce(np.minimum, sdfs))


def intersection(a: FloatArray, b: FloatArray) -> FloatArray:
    return np.asarray(np.maximum(a, b))


def inner_border(sdf: FloatArray, width: float) -> FloatArray:
    """Returns the strip of a shape that lies within `width` of its edge."""
    return np.asarray(np.abs(sdf + width / 2) - width / 2)


def disc(canvas: Canvas, x: float, y: float, radius: float) -> FloatArray:
    return np.asarray(np.hypot(canvas.x - x, canvas.y - y) - radius)


def box(
    canvas: Canvas, left: float, top: float, right: float, bottom: float, corner_radius: float
) -> FloatArray:
    dx = np.abs(canvas.x - (left + right) / 2) - (right - left) / 2 + corner_radius
    dy = np.abs(canvas.y - (top + bottom) / 2) - (bottom - top) / 2 + corner_radius
    outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner_radius)


def _segment(canvas: Canvas, a: Point, b: Point) -> FloatArray:
    (dx, dy), px, py = (b[0] - a[0], b[1] - a[1]), canvas.x - a[0], canvas.y - a[1]
    t = np.clip((px * dx + py * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
    return np.asarray(np.hypot(px - t * dx, py - t * dy))


def stroke(canvas: Canvas, points: Sequence[Point], radius: float) -> FloatArray:
    segments = (_segment(canvas, a, b) for a, b in pairwise(points))
    return np.asarray(reduce(np.minimum, segments) - radius)


def polygon(canvas: Canvas, points: Sequence[Point]) -> FloatArray:
    closed = [*points, points[0]]
    is_inside = np.zeros(canvas.x.shape, dtype=bool)
    for (ax, ay), (bx, by) in pairwise(closed):
        if ay != by:
            crossing = ax + (canvas.y - ay) * (bx - ax) / (by - ay)
            is_inside ^= ((ay > canvas.y) != (by > canvas.y)) & (canvas.x < crossing)
    return np.asarray(stroke(canvas, closed, 0) * np.where(is_inside, -1, 1))


def polar_offset(x: float, y: float, angle: float, length: float) -> Point:
    """Returns the point at distance `length` from (x, y), in the direction `angle`."""
    return x + cos(radians(angle)) * length, y + sin(radians(angle)) * length


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    angles = np.radians(np.linspace(start, end, max(8, round(abs(end - start) / 9))))
    return [(x + cos(a) * rx, y + sin(a) * ry) for a in angles]


def star(canvas: Canvas, x: float, y: float, outer: float, inner: float, tips: int) -> FloatArray:
    radii = [outer, inner] * tips
    return polygon(
        canvas, [polar_offset(x, y, 180 * i / tips - 90, r) for i, r in enumerate(radii)]
    )
