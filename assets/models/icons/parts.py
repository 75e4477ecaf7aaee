"""High-polygon parts for icons, which have no triangle budget. Icons are seen from +Z."""

from itertools import pairwise
from math import cos, pi, radians, sin

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import Outline, oval, star
from ..toolkit.primitives import inflate, sphere, tube


def ellipsoid(swatch: str, x: float, y: float, z: float, w: float, h: float, d: float) -> Mesh:
    """Builds a painted ellipsoid from its centre and its three radii."""
    return sphere(1, 20, 12).stretch(w, h, d).translate(x, y, z).paint(swatch, 0.35, 1.05)


def eye(x: float, y: float, z: float, r: float) -> Mesh:
    glint = ellipsoid("snow", x - r * 0.3, y + r * 0.4, z + r * 0.45, r * 0.36, r * 0.36, r * 0.2)
    return (ellipsoid("ink", x, y, z, r, r * 1.2, r * 0.5) + glint).emissive()


def tapered_stroke(path: Outline, r: float, z: float = 0) -> Mesh:
    """Builds a tube that is thickest in the middle and pointed at both ends."""
    last = len(path) - 1
    swell = [r * sin(pi * i / last) ** 0.8 if 0 < i < last else 0 for i in range(last + 1)]
    return tube(8, *((x, y, z, w) for (x, y), w in zip(path, swell, strict=True)))


def arc(r: float, start: float, end: float, shrink: float = 0) -> Outline:
    """Returns an arc, in degrees anticlockwise from +X. `shrink` makes it an inward spiral."""
    steps = [
        (r * (1 - shrink * i / 24), radians(start + (end - start) * i / 24)) for i in range(25)
    ]
    return [(k * cos(a), k * sin(a)) for k, a in steps]


def speed_line(x: float, y: float, length: float, r: float, z: float = -1) -> Mesh:
    path = [(x + length * i / 6, y) for i in range(7)]
    return tapered_stroke(path, r, z).paint("sky", 0.5, 1, axis=0).emissive()


def sparkle(x: float, y: float, r: float, z: float = 2) -> Mesh:
    return inflate(star(r, r * 0.32, 4), r * 0.2).translate(x, y, z).paint("snow").emissive()


def orient(mesh: Mesh, yaw: float, pitch: float, roll: float = 0) -> Mesh:
    return mesh.rotate(ry=yaw).rotate(rx=pitch).rotate(rz=roll)


def fit(mesh: Mesh, span: float) -> Mesh:
    """Centres a mesh and scales the larger of its width and height to `span`."""
    used = [mesh.vertices[i].position for face in mesh.faces for i in face.corners]
    low, high = ([pick(p[axis] for p in used) for axis in range(3)] for pick in (min, max))
    centred = mesh.translate(*(-(a + b) / 2 for a, b in zip(low, high, strict=True)))
    return centred.scale(span / max(high[0] - low[0], high[1] - low[1]))


def disc(swatch: str, r: float, z: float, low: float = 0.1, high: float = 0.9) -> Mesh:
    return inflate(oval(0, 0, r, r, 40), 0.02).translate(z=z).paint(swatch, low, high).emissive()


def ring(r: float, thickness: float, z: float = 0) -> Mesh:
    return tube(8, *((x, y, z, thickness) for x, y in arc(r, 0, 375)))


def polyline(path: Outline, r: float, z: float = 0) -> Mesh:
    """Builds a line of constant width with round joins and caps."""
    runs = join(tube(8, (*a, z, r), (*b, z, r)) for a, b in pairwise(path))
    return runs + join(sphere(r, 8, 6).translate(x, y, z) for x, y in path)


def lightning_bolt(swatch: str = "cyan") -> Mesh:
    """Builds a lightning bolt that is 2 units tall."""
    half = Mesh.from_polygons([(0.3, 1, 0), (-0.48, -0.14, 0), (0.1, -0.14, 0)], [(0, 1, 2)])
    return (half + half.rotate(rz=180).translate(z=0.01)).paint(swatch, 0.5, 1.2).emissive()
