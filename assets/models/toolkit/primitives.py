"""The mesh primitives that models are assembled from."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from math import copysign, cos, pi, sin, sqrt, tau
from random import Random

import bmesh
from mathutils import Vector

from .mesh import Mesh, Point
from .outlines import Outline, anticlockwise, centroid


def loft(rings: Sequence[Sequence[Point]]) -> Mesh:
    """Bridges rings of equal length with quads. A ring of one point caps an end."""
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
    return Mesh.from_polygons(points, faces)


def circle(r: float, y: float, sides: int, notch: float = 0, lift: float = 0) -> list[Point]:
    """Returns a horizontal ring whose odd vertices are inset by `notch` and raised by `lift`."""
    if r == 0:
        return [(0, y, 0)]
    ring: list[Point] = []
    for j in range(sides):
        radius, a = r * (1 - notch * (j % 2)), tau * j / sides
        ring.append((radius * sin(a), y + lift * (j % 2), radius * cos(a)))
    return ring


def lathe(sides: int, *profile: tuple[float, float], notch: float = 0) -> Mesh:
    """Revolves a profile of (radius, height) pairs, listed from the bottom, around Y."""
    return loft([circle(r, y, sides, notch) for r, y in profile])


def sphere(r: float, sides: int = 8, bands: int = 5) -> Mesh:
    inner = ((r * sin(pi * i / bands), -r * cos(pi * i / bands)) for i in range(1, bands))
    return lathe(sides, (0, -r), *inner, (0, r))


def cone(r: float, height: float, sides: int = 4) -> Mesh:
    """Builds a cone with no base cap, because the base is always inside another part."""
    return lathe(sides, (r, 0), (0, height))


def tube(sides: int, *path: tuple[float, float, float, float]) -> Mesh:
    """Sweeps a ring along (x, y, z, radius) points. A radius of 0 caps an end."""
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


def convex_hull(points: Iterable[Point]) -> Mesh:
    bm = bmesh.new()
    bmesh.ops.convex_hull(bm, input=[bm.verts.new(p) for p in points])
    bmesh.ops.recalc_face_normals(bm, faces=bm.faces)
    # Vertices and faces are sorted for reproducible output, because bmesh guarantees no order.
    corners = [[tuple(v.co) for v in face.verts] for face in bm.faces]
    bm.free()
    used = sorted({p for face in corners for p in face})
    faces = [[used.index(p) for p in face] for face in corners]
    rolled = (f[f.index(min(f)) :] + f[: f.index(min(f))] for f in faces)
    return Mesh.from_polygons(used, sorted(rolled)).with_shading("flat")


def rock(
    size: Point, corners: int, seed: int, exponent: float = 0.85, jitter: float = 0.08
) -> Mesh:
    """Builds the convex hull of a jittered Fibonacci sphere, in at most 2 * corners - 4 triangles.

    An `exponent` below 1 makes it boxier.
    """
    rng = Random(seed)
    points = []
    for i in range(corners):
        y = 1 - 2 * (i + 0.5) / corners
        a = seed + i * 2.39996 + rng.uniform(-jitter, jitter)
        unit = (sqrt(1 - y * y) * sin(a), y, sqrt(1 - y * y) * cos(a))
        k = 1 + rng.uniform(-jitter, jitter)
        points.append(
            [copysign(abs(c) ** exponent, c) * s * k for c, s in zip(unit, size, strict=True)]
        )
    return convex_hull(points)


def bevelled_box(size: Point, bevel: float = 0.3, seed: int = 0, jitter: float = 0) -> Mesh:
    """Builds a box of 44 triangles with bevelled edges. `size` holds its half-extents."""
    rng = Random(seed)
    points = []
    for signs in product((-1, 1), repeat=3):
        corner = [
            s * h * (1 + rng.uniform(-jitter, jitter)) for s, h in zip(signs, size, strict=True)
        ]
        cut = bevel * min(size) * (1 + 3 * rng.uniform(-jitter, jitter))
        for kept in range(3):
            points.append([c - (a != kept) * signs[a] * cut for a, c in enumerate(corner)])
    return convex_hull(points)


def tongue(r: float, height: float, sides: int) -> Mesh:
    """Builds a tongue of flame: a bulb around the origin that draws out to a curling tip."""
    rows = [(0, -r), (r * 0.8, -r * 0.55), (r, r * 0.25), (r * 0.5, height * 0.52), (0, height)]
    return lathe(sides, *rows).warp(
        lambda p: (p.x - 0.5 * r * sin(5 * p.y / height) * p.y / height, p.y, p.z)
    )


def inflate(outline: Outline, depth: float, rings: int = 1) -> Mesh:
    """Inflates an XY outline into a rounded solid.

    The outline must be star-shaped: its whole edge must be visible from its centroid.
    """
    cx, cy = centroid(outline)
    layers: list[list[Point]] = [[(cx, cy, -depth)]]
    for i in range(1 - rings, rings):
        k, z = cos(pi / 2 * i / rings), depth * sin(pi / 2 * i / rings)
        layers.append(
            [(cx + (x - cx) * k, cy + (y - cy) * k, z) for x, y in anticlockwise(outline)]
        )
    return loft([*layers, [(cx, cy, depth)]])


def leaf(length: float, width: float, arch: float = 0, widest: float = 0.55) -> Mesh:
    """Builds a two-sided diamond of 4 triangles that runs along +Z."""
    z = length * widest
    points = [(-width / 2, arch, z), (0, 0, length), (width / 2, arch, z), (0, 0, 0)]
    return Mesh.from_polygons(points, [(0, 1, 2), (0, 2, 3)]).two_sided()


def plume(length: float, width: float, arch: float = 0) -> Mesh:
    """Builds a two-sided, blunt feather or petal of 8 triangles that runs along +Z."""
    w = width / 2
    half = [(w, arch, length * 0.5), (w * 0.75, arch * 0.6, length * 0.85)]
    points = [(0, 0, 0), *half, (0, 0, length), *((-x, y, z) for x, y, z in reversed(half))]
    return Mesh.from_polygons(points, [(0, 5, 1), (1, 5, 4, 2), (2, 4, 3)]).two_sided()
