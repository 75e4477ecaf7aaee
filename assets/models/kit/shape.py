"""An immutable painted mesh, and the ways to place, paint and bind it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import radians
from typing import Literal

from mathutils import Euler, Matrix, Vector, geometry

Point = Sequence[float]
Weights = tuple[tuple[str, float], ...]
# "sky" points normals up, so that both sides of a thin leaf are lit like the ground.
Shading = Literal["smooth", "flat", "sky"]


def rotation(rx: float = 0, ry: float = 0, rz: float = 0) -> Euler:
    """Degrees of roll (z), then pitch (x: the top tips forward), then yaw (y)."""
    return Euler((radians(rx), radians(ry), radians(rz)), "ZXY")


def other_side(bone: str) -> str:
    return bone[:-1] + {"l": "r", "r": "l"}[bone[-1]] if bone[-2:] in ("_l", "_r") else bone


@dataclass(frozen=True)
class Vertex:
    at: Vector
    shade: float = 0.7
    weights: Weights = (("root", 1.0),)


@dataclass(frozen=True)
class Face:
    corners: tuple[int, ...]
    swatch: str = "white"
    glow: bool = False
    shading: Shading = "smooth"


@dataclass(frozen=True)
class Shape:
    vertices: tuple[Vertex, ...] = ()
    faces: tuple[Face, ...] = ()

    @staticmethod
    def of(points: Iterable[Point], faces: Iterable[Iterable[int]]) -> Shape:
        return Shape(tuple(Vertex(Vector(p)) for p in points), tuple(Face(tuple(f)) for f in faces))

    def __add__(self, other: Shape) -> Shape:
        n = len(self.vertices)
        faces = (replace(f, corners=tuple(i + n for i in f.corners)) for f in other.faces)
        return Shape(self.vertices + other.vertices, self.faces + tuple(faces))

    def normal(self, face: Face) -> Vector:
        return geometry.normal([self.vertices[i].at for i in face.corners])

    def centre(self, face: Face) -> Vector:
        return sum((self.vertices[i].at for i in face.corners), Vector()) / len(face.corners)

    def triangles(self) -> Iterator[tuple[Face, tuple[int, int, int]]]:
        for face in self.faces:
            c = face.corners
            for i in range(1, len(c) - 1):
                yield face, (c[0], c[i], c[i + 1])

    def warp(self, move: Callable[[Vector], Point]) -> Shape:
        return Shape(tuple(replace(v, at=Vector(move(v.at))) for v in self.vertices), self.faces)

    def transform(self, matrix: Matrix) -> Shape:
        return self.warp(lambda p: matrix @ p)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return self.transform(Matrix.Translation((x, y, z)))

    def turn(self, rx: float = 0, ry: float = 0, rz: float = 0) -> Shape:
        return self.transform(rotation(rx, ry, rz).to_matrix())

    def aim(self, direction: Point) -> Shape:
        """Turn the shape's +Y toward a direction."""
        return self.transform(Vector((0, 1, 0)).rotation_difference(Vector(direction)))

    def stretch(self, x: float = 1, y: float = 1, z: float = 1) -> Shape:
        return self.transform(Matrix.Diagonal((x, y, z)))

    def scale(self, k: float) -> Shape:
        return self.stretch(k, k, k)

    def inside_out(self) -> Shape:
        # The first corner stays first, so that quads split along the same diagonal.
        faces = (replace(f, corners=f.corners[:1] + f.corners[:0:-1]) for f in self.faces)
        return Shape(self.vertices, tuple(faces))

    def two_sided(self) -> Shape:
        return self + self.inside_out()

    def mirror(self) -> Shape:
        """The same part on the other side, bound to that side's bones."""
        flipped = self.stretch(x=-1).inside_out()
        vertices = (
            replace(v, weights=tuple((other_side(b), w) for b, w in v.weights))
            for v in flipped.vertices
        )
        return Shape(tuple(vertices), flipped.faces)

    def pair(self) -> Shape:
        return self + self.mirror()

    def around(self, count: int) -> Shape:
        return join(self.turn(ry=360 * i / count) for i in range(count))

    def paint(self, swatch: str, low: float = 0.1, high: float = 1, axis: int = 1) -> Shape:
        """Paint all of it, shading from `low` to `high` along an axis (upward by default)."""
        spots = [v.at[axis] for v in self.vertices]
        start, span = min(spots), max(spots) - min(spots)
        shaded = self.shade(
            lambda p: low + (high - low) * ((p[axis] - start) / span if span > 1e-4 else 1)
        )
        return Shape(shaded.vertices, tuple(replace(f, swatch=swatch) for f in self.faces))

    def shade(self, level: Callable[[Vector], float]) -> Shape:
        return Shape(tuple(replace(v, shade=level(v.at)) for v in self.vertices), self.faces)

    def patch(
        self, swatch: str, where: Callable[[Vector, Vector], bool], glow: bool = False
    ) -> Shape:
        """Repaint the faces whose centre and normal pass a test."""
        faces = (
            replace(f, swatch=swatch, glow=glow) if where(self.centre(f), self.normal(f)) else f
            for f in self.faces
        )
        return Shape(self.vertices, tuple(faces))

    def without(self, where: Callable[[Vector, Vector], bool]) -> Shape:
        faces = (f for f in self.faces if not where(self.centre(f), self.normal(f)))
        return Shape(self.vertices, tuple(faces))

    def glowing(self) -> Shape:
        return Shape(self.vertices, tuple(replace(f, glow=True) for f in self.faces))

    def lit(self, shading: Shading) -> Shape:
        return Shape(self.vertices, tuple(replace(f, shading=shading) for f in self.faces))

    def bind(self, bone: str) -> Shape:
        return Shape(tuple(replace(v, weights=((bone, 1.0),)) for v in self.vertices), self.faces)

    def bend(self, axis: int, *stops: tuple[float, str]) -> Shape:
        """Bind softly: each bone rules at its stop on the axis (ascending) and fades between."""

        def weights(x: float) -> Weights:
            if x <= stops[0][0]:
                return ((stops[0][1], 1.0),)
            for (a, first), (b, second) in itertools.pairwise(stops):
                if x < b:
                    k = (x - a) / (b - a)
                    return ((first, 1 - k), (second, k))
            return ((stops[-1][1], 1.0),)

        vertices = (replace(v, weights=weights(v.at[axis])) for v in self.vertices)
        return Shape(tuple(vertices), self.faces)

    def normals(self) -> list[Vector]:
        """Smooth vertex normals, weighted by corner angle."""
        sums = [Vector() for _ in self.vertices]
        for face in self.faces:
            normal = self.normal(face)
            points = [self.vertices[i].at for i in face.corners]
            for k, i in enumerate(face.corners):
                ahead = points[(k + 1) % len(points)] - points[k]
                sums[i] += normal * ahead.angle(points[k - 1] - points[k], 0.0)
        return [s.normalized() if s.length > 1e-6 else Vector((0, 1, 0)) for s in sums]

    def corner_normal(self, face: Face, smooth: Vector) -> Vector:
        if face.shading == "sky":
            return (smooth * 0.3 + Vector((0, 1, 0))).normalized()
        flat = self.normal(face)
        return flat if face.shading == "flat" and flat.length > 0.5 else smooth


def join(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())
