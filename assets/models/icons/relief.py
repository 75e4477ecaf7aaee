"""Draws an icon as a relief: rounded shapes are given in XY alone, and listed back to front.

Angles are in degrees, anticlockwise from +X.
"""

from collections import Counter
from collections.abc import Sequence
from math import cos, radians, sin

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from ..toolkit.mesh import Mesh, Point, join
from ..toolkit.outlines import Outline, anticlockwise, oval
from ..toolkit.primitives import inflate, sphere, tube
from .parts import eye

# A shape is this much thinner than it is wide, which keeps the shadows between shapes short.
_THINNESS = 0.5
_INK_WIDTH = 0.05
# Layers are so far apart that the shadow of one misses those behind it.
_LAYER_GAP = 3.5


def polar(r: float, angle: float) -> tuple[float, float]:
    return r * cos(radians(angle)), r * sin(radians(angle))


def place(mesh: Mesh, x: float, y: float, size: float = 1, turn: float = 0) -> Mesh:
    return mesh.scale(size).rotate(rz=turn).translate(x, y)


def around(mesh: Mesh, count: int, start: float = 0) -> Mesh:
    """Returns `count` copies, evenly spaced around the Z axis."""
    return join(mesh.rotate(rz=start + 360 * i / count) for i in range(count))


def spline(points: Sequence[Point], steps: int = 5) -> list[Vector]:
    """Samples the Catmull-Rom spline through the points."""
    knots = [Vector(p) for p in (points[0], *points, points[-1])]
    samples = []
    for i in range(len(points) - 1):
        a, b, c, d = knots[i : i + 4]
        for t in (step / steps for step in range(steps)):
            cubic = (2 * a - 5 * b + 4 * c - d) * t * t + (3 * b - a - 3 * c + d) * t**3
            samples.append(b + ((c - a) * t + cubic) / 2)
    return [*samples, knots[-1]]


def blob(swatch: str, x: float, y: float, w: float, h: float, tilt: float = 0) -> Mesh:
    """Builds an ellipsoid from its centre and its two visible radii."""
    ball = sphere(1, 20 if max(w, h) > 0.2 else 12, 6).rotate(rx=90)
    shape = ball.stretch(w, h, min(w, h) * _THINNESS)
    return place(shape, x, y, turn=tilt).paint(swatch, 0.35, 1.05)


def limb(swatch: str, *path: tuple[float, float, float]) -> Mesh:
    """Builds a smooth tube with round ends through (x, y, radius) points."""
    body = tube(8, *((x, y, 0, max(r, 0.004)) for x, y, r in spline(path)))
    ends = join(sphere(r, 10, 6).translate(x, y) for x, y, r in (path[0], path[-1]) if r)
    return (body + ends).stretch(z=_THINNESS).paint(swatch, 0.35, 1.05)


def line(swatch: str, r: float, *path: tuple[float, float]) -> Mesh:
    """Builds a smooth stroke of constant width."""
    return limb(swatch, *((x, y, r) for x, y in path))


def spike(swatch: str, x: float, y: float, angle: float, length: float, r: float) -> Mesh:
    dx, dy = polar(length, angle)
    shape = tube(8, (x, y, 0, r), (x + dx, y + dy, 0, 0)) + sphere(r, 8, 4).translate(x, y)
    return shape.stretch(z=_THINNESS).paint(swatch, 0.45, 1.05)


def petal(swatch: str, x: float, y: float, angle: float, length: float, r: float) -> Mesh:
    """Builds a feather or an ear that grows from a point, and is widest in the middle."""
    half = [(0.15, 0.6), (0.4, 1), (0.65, 0.92), (0.86, 0.5)]
    outline = [(0, 0), *half, (1, 0), *((u, -v) for u, v in reversed(half))]
    shape = inflate([(u * length, v * r) for u, v in outline], r * 0.3, 2)
    return place(shape.paint(swatch, 0.3, 1.1, axis=0), x, y, turn=angle)


def patch(swatch: str, *outline: tuple[float, float]) -> Mesh:
    """Builds a flat polygon, which may be concave."""
    points = [Vector((x, y, 0)) for x, y in outline]
    faces = (
        t if geometry.normal([points[i] for i in t]).z > 0 else t[::-1]
        for t in geometry.tessellate_polygon([points])
    )
    return Mesh.from_polygons(points, faces).paint(swatch, 0.35, 1.05)


def pad(swatch: str, *outline: tuple[float, float]) -> Mesh:
    """Builds a cushion with rounded corners. Its outline must be star-shaped."""
    loop = spline([outline[-1], *outline, *outline[:2]], 4)[4:-5]
    return inflate([(p.x, p.y) for p in loop], 0.16, 3).paint(swatch, 0.35, 1.05)


def mirrored(*half: tuple[float, float]) -> Outline:
    """Completes the right half of an outline with its mirror image."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def bead(x: float, y: float, r: float) -> Mesh:
    """Builds a dark eye with a glint."""
    return eye(x, y, 0, r)


def ringed_eye(x: float, y: float, r: float, iris: str = "snow") -> Mesh:
    """Builds an eye with a bright iris, which shows on a dark face."""
    return relief(blob(iris, x, y, r, r * 1.08).emissive(), bead(x, y, r * 0.56))


def _heights(surface: Mesh, above: Mesh) -> list[float]:
    """Returns how far `surface` rises over each front vertex of `above` that it overlaps."""
    tree = BVHTree.FromPolygons(
        [v.position for v in surface.vertices], [f.corners for f in surface.faces]
    )
    points = [v.position for v in above.vertices]
    hits = ((tree.ray_cast((p.x, p.y, 100), (0, 0, -1))[0], p) for p in points)
    return [hit.z - p.z for hit, p in hits if hit]


def relief(*shapes: Mesh) -> Mesh:
    """Merges shapes, each lifted just enough to lie on top of those before it."""
    whole, *rest = (s.warp(lambda p: (p.x, p.y, max(p.z, 0))) for s in shapes)
    for shape in rest:
        lifts = _heights(whole, shape) + [-h for h in _heights(shape, whole)]
        whole += shape.translate(z=max([0, *lifts]) + 0.004)
    return whole


def _ink(mesh: Mesh) -> Mesh:
    """Builds a dark stroke along the mesh's silhouette edges, in the plane z = 0."""
    front = (f.corners for f in mesh.faces if mesh.normal(f).z > 1e-3)
    edges = Counter(
        (min(c[i - 1], c[i]), max(c[i - 1], c[i])) for c in front for i in range(len(c))
    )
    pen = [Vector(p) for p in anticlockwise(oval(0, 0, _INK_WIDTH, _INK_WIDTH, 10))]
    points: list[Point] = []
    faces = []
    for edge in (edge for edge, count in edges.items() if count == 1):
        a, b = (mesh.vertices[i].position.xy for i in edge)
        faces.append(range(len(points), len(points) + len(pen)))
        points += [((b if p.dot(b - a) > 0 else a) + p).to_3d() for p in pen]
    return Mesh.from_polygons(points, faces).paint("ink", 0, 0).emissive().with_shading("flat")


def layers(background: Mesh, *subjects: Mesh) -> Mesh:
    """Stacks subjects on a background, each with a dark outline that parts it from the rest."""
    whole = background
    for subject in subjects:
        floor = max(v.position.z for v in whole.vertices) + _LAYER_GAP
        back = min(v.position.z for v in subject.vertices)
        whole += _ink(subject).translate(z=floor) + subject.translate(z=floor + 0.02 - back)
    return whole.translate(z=-max(v.position.z for v in whole.vertices))
