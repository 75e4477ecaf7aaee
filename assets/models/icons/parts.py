"""Smooth parts that only icons can afford. Icons are seen from +Z."""

from itertools import pairwise
from math import cos, pi, radians, sin

from ..kit.outlines import Outline, oval, star
from ..kit.shape import Shape, join
from ..kit.solids import ball, pillow, tube


def blob(swatch: str, x: float, y: float, z: float, w: float, h: float, d: float) -> Shape:
    return ball(1, 20, 12).stretch(w, h, d).at(x, y, z).paint(swatch, 0.35, 1.05)


def eye(x: float, y: float, z: float, r: float) -> Shape:
    glint = blob("snow", x - r * 0.3, y + r * 0.4, z + r * 0.45, r * 0.36, r * 0.36, r * 0.2)
    return (blob("ink", x, y, z, r, r * 1.2, r * 0.5) + glint).glowing()


def stroke(path: Outline, r: float, z: float = 0) -> Shape:
    """A round stroke that swells in the middle and comes to a point at both ends."""
    last = len(path) - 1
    swell = [r * sin(pi * i / last) ** 0.8 if 0 < i < last else 0 for i in range(last + 1)]
    return tube(8, *((x, y, z, w) for (x, y), w in zip(path, swell, strict=True)))


def arc(r: float, start: float, end: float, shrink: float = 0) -> Outline:
    """Degrees anticlockwise from +X. With `shrink` it winds inward."""
    steps = [
        (r * (1 - shrink * i / 24), radians(start + (end - start) * i / 24)) for i in range(25)
    ]
    return [(k * cos(a), k * sin(a)) for k, a in steps]


def streak(x: float, y: float, length: float, r: float, z: float = -1) -> Shape:
    path = [(x + length * i / 6, y) for i in range(7)]
    return stroke(path, r, z).paint("sky", 0.5, 1, axis=0).glowing()


def sparkle(x: float, y: float, r: float, z: float = 2) -> Shape:
    return pillow(star(r, r * 0.32, 4), r * 0.2).at(x, y, z).paint("snow").glowing()


def view(shape: Shape, yaw: float, pitch: float, roll: float = 0) -> Shape:
    return shape.turn(ry=yaw).turn(rx=pitch).turn(rz=roll)


def fit(shape: Shape, span: float) -> Shape:
    """Centre a shape and scale its longer side to `span`."""
    used = [shape.vertices[i].at for face in shape.faces for i in face.corners]
    low, high = ([pick(p[axis] for p in used) for axis in range(3)] for pick in (min, max))
    centred = shape.at(*(-(a + b) / 2 for a, b in zip(low, high, strict=True)))
    return centred.scale(span / max(high[0] - low[0], high[1] - low[1]))


def disc(swatch: str, r: float, z: float, low: float = 0.1, high: float = 0.9) -> Shape:
    return pillow(oval(0, 0, r, r, 40), 0.02).at(z=z).paint(swatch, low, high).glowing()


def ring(r: float, thickness: float, z: float = 0) -> Shape:
    return tube(8, *((x, y, z, thickness) for x, y in arc(r, 0, 375)))


def bar(path: Outline, r: float, z: float = 0) -> Shape:
    """An even line with round joints."""
    runs = join(tube(8, (*a, z, r), (*b, z, r)) for a, b in pairwise(path))
    return runs + join(ball(r, 8, 6).at(x, y, z) for x, y in path)


def bolt(swatch: str = "cyan") -> Shape:
    """A stroke of lightning, 2 tall."""
    half = Shape.of([(0.3, 1, 0), (-0.48, -0.14, 0), (0.1, -0.14, 0)], [(0, 1, 2)])
    return (half + half.turn(rz=180).at(z=0.01)).paint(swatch, 0.5, 1.2).glowing()
