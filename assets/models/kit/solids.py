"""The solids that models are assembled from."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from math import copysign, cos, pi, sin, sqrt, tau
from random import Random

import bmesh
from mathutils import Vector

from .outlines import Outline, anticlockwise, middle
from .shape import Point, Shape


def loft(rings: Sequence[Sequence[Point]]) -> Shape:
    """Skin rings of equal length. A ring of one point closes an end."""
    points: list[Point] = []
    rows = []
    for ring in rings:
        rows.append(range(len(points), len(points) + len(ring)))
        points += ring
    faces = []
    for a, b in pairwise(rows):
        for j in range(max(len(a), len(b))):
            quad = (a[j % len(a)], a[(j + 1) % len(a)], b[(j + 1) % len(b)], b[j % len(b)])
            faces.append(tuple(dict.fromkeys(quad)))
    return Shape.of(points, faces)


def circle(r: float, y: float, sides: int, notch: float = 0, lift: float = 0) -> list[Point]:
    """A level ring whose odd corners are drawn in by `notch` and raised by `lift`."""
    if r == 0:
        return [(0, y, 0)]
    ring: list[Point] = []
    for j in range(sides):
        reach, a = r * (1 - notch * (j % 2)), tau * j / sides
        ring.append((reach * sin(a), y + lift * (j % 2), reach * cos(a)))
    return ring


def lathe(sides: int, *profile: tuple[float, float], notch: float = 0) -> Shape:
    """Spin (radius, height) pairs, listed from the bottom, around Y."""
    return loft([circle(r, y, sides, notch) for r, y in profile])


def ball(r: float, sides: int = 8, bands: int = 5) -> Shape:
    inner = ((r * sin(pi * i / bands), -r * cos(pi * i / bands)) for i in range(1, bands))
    return lathe(sides, (0, -r), *inner, (0, r))


def cone(r: float, height: float, sides: int = 4) -> Shape:
    """Open below, since its foot is always buried in something."""
    return lathe(sides, (r, 0), (0, height))


def tube(sides: int, *path: tuple[float, float, float, float]) -> Shape:
    """Sweep a ring along (x, y, z, radius) points. A radius of 0 closes an end."""
    centres = [Vector(p[:3]) for p in path]
    along, u, v = Vector((0, 1, 0)), Vector((1, 0, 0)), Vector((0, 0, 1))
    rings = []
    for i, (centre, (*_, r)) in enumerate(zip(centres, path, strict=True)):
        ahead = (centres[min(i + 1, len(path) - 1)] - centre).normalized()
        tangent = ahead + (centre - centres[max(i - 1, 0)]).normalized()
        swing = along.rotation_difference(tangent)
        along, u, v = tangent, swing @ u, swing @ v
        rings.append([centre + u * p[0] + v * p[2] for p in circle(r, 0, sides)])
    return loft(rings)


def hull(points: Iterable[Point]) -> Shape:
    mesh = bmesh.new()
    bmesh.ops.convex_hull(mesh, input=[mesh.verts.new(p) for p in points])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    # Sorted, because bmesh does not promise an order.
    corners = [[tuple(v.co) for v in face.verts] for face in mesh.faces]
    mesh.free()
    used = sorted({p for face in corners for p in face})
    faces = [[used.index(p) for p in face] for face in corners]
    rolled = (f[f.index(min(f)) :] + f[: f.index(min(f))] for f in faces)
    return Shape.of(used, sorted(rolled)).lit("flat")


def rock(size: Point, corners: int, seed: int, square: float = 0.85, rough: float = 0.08) -> Shape:
    """A faceted lump of at most 2 * corners - 4 triangles. `square` below 1 makes it boxy."""
    rng = Random(seed)
    points = []
    for i in range(corners):
        y = 1 - 2 * (i + 0.5) / corners
        a = seed + i * 2.39996 + rng.uniform(-rough, rough)
        unit = (sqrt(1 - y * y) * sin(a), y, sqrt(1 - y * y) * cos(a))
        k = 1 + rng.uniform(-rough, rough)
        points.append(
            [copysign(abs(c) ** square, c) * s * k for c, s in zip(unit, size, strict=True)]
        )
    return hull(points)


def block(size: Point, bevel: float = 0.3, seed: int = 0, rough: float = 0) -> Shape:
    """A hewn box of 44 triangles, from half-sizes."""
    rng = Random(seed)
    points = []
    for signs in product((-1, 1), repeat=3):
        corner = [
            s * h * (1 + rng.uniform(-rough, rough)) for s, h in zip(signs, size, strict=True)
        ]
        cut = bevel * min(size) * (1 + 3 * rng.uniform(-rough, rough))
        for kept in range(3):
            points.append([c - (a != kept) * signs[a] * cut for a, c in enumerate(corner)])
    return hull(points)


def pillow(outline: Outline, depth: float, rings: int = 1) -> Shape:
    """Puff up an outline in XY. All of its edge must be in sight of its middle."""
    cx, cy = middle(outline)
    layers: list[list[Point]] = [[(cx, cy, -depth)]]
    for i in range(1 - rings, rings):
        k, z = cos(pi / 2 * i / rings), depth * sin(pi / 2 * i / rings)
        layers.append(
            [(cx + (x - cx) * k, cy + (y - cy) * k, z) for x, y in anticlockwise(outline)]
        )
    return loft([*layers, [(cx, cy, depth)]])


def leaf(length: float, width: float, arch: float = 0, widest: float = 0.55) -> Shape:
    """A two-sided diamond of 4 triangles that runs along +Z."""
    z = length * widest
    points = [(-width / 2, arch, z), (0, 0, length), (width / 2, arch, z), (0, 0, 0)]
    return Shape.of(points, [(0, 1, 2), (0, 2, 3)]).two_sided()


def plume(length: float, width: float, arch: float = 0) -> Shape:
    """A two-sided, blunt feather or petal of 8 triangles that runs along +Z."""
    w = width / 2
    half = [(w, arch, length * 0.5), (w * 0.75, arch * 0.6, length * 0.85)]
    points = [(0, 0, 0), *half, (0, 0, length), *((-x, y, z) for x, y, z in reversed(half))]
    return Shape.of(points, [(0, 5, 1), (1, 5, 4, 2), (2, 4, 3)]).two_sided()
