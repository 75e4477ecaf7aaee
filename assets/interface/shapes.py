"""Signed distances to simple shapes. Angles are in degrees, clockwise from the right."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from math import cos, radians, sin

import numpy as np

from .sheet import Field, Sheet

Point = tuple[float, float]


def union(*shapes: Field) -> Field:
    return np.asarray(reduce(np.minimum, shapes))


def both(a: Field, b: Field) -> Field:
    return np.asarray(np.maximum(a, b))


def band(shape: Field, width: float) -> Field:
    """The outermost part of a shape."""
    return np.asarray(np.abs(shape + width / 2) - width / 2)


def disc(s: Sheet, x: float, y: float, radius: float) -> Field:
    return np.asarray(np.hypot(s.x - x, s.y - y) - radius)


def box(s: Sheet, left: float, top: float, right: float, bottom: float, corner: float) -> Field:
    dx = np.abs(s.x - (left + right) / 2) - (right - left) / 2 + corner
    dy = np.abs(s.y - (top + bottom) / 2) - (bottom - top) / 2 + corner
    outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner)


def _segment(s: Sheet, a: Point, b: Point) -> Field:
    (dx, dy), px, py = (b[0] - a[0], b[1] - a[1]), s.x - a[0], s.y - a[1]
    t = np.clip((px * dx + py * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
    return np.asarray(np.hypot(px - t * dx, py - t * dy))


def stroke(s: Sheet, points: Sequence[Point], radius: float) -> Field:
    segments = (_segment(s, a, b) for a, b in pairwise(points))
    return np.asarray(reduce(np.minimum, segments) - radius)


def polygon(s: Sheet, points: Sequence[Point]) -> Field:
    closed = [*points, points[0]]
    is_inside = np.zeros(s.x.shape, dtype=bool)
    for (ax, ay), (bx, by) in pairwise(closed):
        if ay != by:
            crossing = ax + (s.y - ay) * (bx - ax) / (by - ay)
            is_inside ^= ((ay > s.y) != (by > s.y)) & (s.x < crossing)
    return np.asarray(stroke(s, closed, 0) * np.where(is_inside, -1, 1))


def toward(x: float, y: float, angle: float, length: float) -> Point:
    return x + cos(radians(angle)) * length, y + sin(radians(angle)) * length


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    angles = np.radians(np.linspace(start, end, max(8, round(abs(end - start) / 9))))
    return [(x + cos(a) * rx, y + sin(a) * ry) for a in angles]


def star(s: Sheet, x: float, y: float, outer: float, inner: float, tips: int) -> Field:
    radii = [outer, inner] * tips
    return polygon(s, [toward(x, y, 180 * i / tips - 90, r) for i, r in enumerate(radii)])
