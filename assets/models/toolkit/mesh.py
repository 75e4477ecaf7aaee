"""An immutable polygon mesh, with methods that transform, colour and skin it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import radians
from typing import Literal

from mathutils import Euler, Matrix, Vector, geometry

Point = Sequence[float]
Weights = tuple[tuple[str, float], ...]
# The "sky" mode bends normals upward, so that both sides of a leaf are lit like the ground.
Shading = Literal["smooth", "flat", "sky"]


def rotation(rx: float = 0, ry: float = 0, rz: float = 0) -> Euler:
    """Applies roll (z), then pitch (x, which tips the top forward), then yaw (y), in degrees."""
    return Euler((radians(rx), radians(ry), radians(rz)), "ZXY")


def mirror_bone_name(bone: str) -> str:
    """Swaps a bone name's `_l` and `_r` suffixes. Other names are returned unchanged."""
    return bone[:-1] + {"l": "r", "r": "l"}[bone[-1]] if bone[-2:] in ("_l", "_r") else bone


@dataclass(frozen=True)
class Vertex:
    position: Vector
    shade: float = 0.7
    weights: Weights = (("root", 1.0),)


@dataclass(frozen=True)
class Face:
    corners: tuple[int, ...]
    swatch: str = "white"
    emissive: bool = False
    shading: Shading = "smooth"


@dataclass(frozen=True)
class Mesh:
    """Every operation returns a new mesh, and `+` merges two meshes."""

    vertices: tuple[Vertex, ...] = ()
    faces: tuple[Face, ...] = ()

    @staticmethod
    def from_polygons(points: Iterable[Point], faces: Iterable[Iterable[int]]) -> Mesh:
        return Mesh(tuple(Vertex(Vector(p)) for p in points), tuple(Face(tuple(f)) for f in faces))

    def __add__(self, other: Mesh) -> Mesh:
        n = len(self.vertices)
        faces = (replace(f, corners=tuple(i + n for i in f.corners)) for f in other.faces)
        return Mesh(self.vertices + other.vertices, self.faces + tuple(faces))

    def normal(self, face: Face) -> Vector:
        return geometry.normal([self.vertices[i].position for i in face.corners])

    def centre(self, face: Face) -> Vector:
        return sum((self.vertices[i].position for i in face.corners), Vector()) / len(face.corners)

    def triangles(self) -> Iterator[tuple[Face, tuple[int, int, int]]]:
        for face in self.faces:
            c = face.corners
            for i in range(1, len(c) - 1):
                yield face, (c[0], c[i], c[i + 1])

    def warp(self, move: Callable[[Vector], Point]) -> Mesh:
        """Deforms the mesh by mapping each vertex position through `move`."""
        return Mesh(
            tuple(replace(v, position=Vector(move(v.position))) for v in self.vertices), self.faces
        )

    def transform(self, matrix: Matrix) -> Mesh:
        return self.warp(lambda p: matrix @ p)

    def translate(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self.transform(Matrix.Translation((x, y, z)))

    def rotate(self, rx: float = 0, ry: float = 0, rz: float = 0) -> Mesh:
        return self.transform(rotation(rx, ry, rz).to_matrix())

    def aim(self, direction: Point) -> Mesh:
        """Rotates the mesh so that its +Y axis points along `direction`."""
        return self.transform(Vector((0, 1, 0)).rotation_difference(Vector(direction)))

    def stretch(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        """Scales each axis separately."""
        return self.transform(Matrix.Diagonal((x, y, z)))

    def scale(self, k: float) -> Mesh:
        return self.stretch(k, k, k)

    def flip_normals(self) -> Mesh:
        # The first corner stays first, so that a quad is triangulated along the same diagonal.
        faces = (replace(f, corners=f.corners[:1] + f.corners[:0:-1]) for f in self.faces)
        return Mesh(self.vertices, tuple(faces))

    def two_sided(self) -> Mesh:
        return self + self.flip_normals()

    def mirror(self) -> Mesh:
        """Reflects the mesh in X, and moves its skin weights to the opposite side's bones."""
        flipped = self.stretch(x=-1).flip_normals()
        vertices = (
            replace(v, weights=tuple((mirror_bone_name(b), w) for b, w in v.weights))
            for v in flipped.vertices
        )
        return Mesh(tuple(vertices), flipped.faces)

    def symmetrize(self) -> Mesh:
        """Returns the mesh together with its mirror image."""
        return self + self.mirror()

    def radial_array(self, count: int) -> Mesh:
        """Returns `count` copies, evenly spaced around the Y axis."""
        return join(self.rotate(ry=360 * i / count) for i in range(count))

    def paint(self, swatch: str, low: float = 0.1, high: float = 1, axis: int = 1) -> Mesh:
        """Assigns a swatch to every face, shaded from `low` to `high` along an axis (Y is 1)."""
        coordinates = [v.position[axis] for v in self.vertices]
        start, span = min(coordinates), max(coordinates) - min(coordinates)
        shaded = self.shade(
            lambda p: low + (high - low) * ((p[axis] - start) / span if span > 1e-4 else 1)
        )
        return Mesh(shaded.vertices, tuple(replace(f, swatch=swatch) for f in self.faces))

    def shade(self, level: Callable[[Vector], float]) -> Mesh:
        """Sets each vertex's shade, from 0 (dark) to 1 (light), as a function of its position."""
        return Mesh(tuple(replace(v, shade=level(v.position)) for v in self.vertices), self.faces)

    def paint_faces(
        self, swatch: str, predicate: Callable[[Vector, Vector], bool], emissive: bool = False
    ) -> Mesh:
        """Assigns a swatch to the faces for which `predicate(centre, normal)` is true."""
        faces = (
            replace(f, swatch=swatch, emissive=emissive)
            if predicate(self.centre(f), self.normal(f))
            else f
            for f in self.faces
        )
        return Mesh(self.vertices, tuple(faces))

    def recolour(self, swatches: Mapping[str, str]) -> Mesh:
        """Replaces each swatch that is a key of `swatches`, and keeps the shading."""
        faces = (replace(f, swatch=swatches.get(f.swatch, f.swatch)) for f in self.faces)
        return Mesh(self.vertices, tuple(faces))

    def delete_faces(self, predicate: Callable[[Vector, Vector], bool]) -> Mesh:
        """Removes the faces for which `predicate(centre, normal)` is true."""
        faces = (f for f in self.faces if not predicate(self.centre(f), self.normal(f)))
        return Mesh(self.vertices, tuple(faces))

    def emissive(self) -> Mesh:
        return Mesh(self.vertices, tuple(replace(f, emissive=True) for f in self.faces))

    def with_shading(self, shading: Shading) -> Mesh:
        return Mesh(self.vertices, tuple(replace(f, shading=shading) for f in self.faces))

    def bind(self, bone: str) -> Mesh:
        """Skins every vertex rigidly to one bone."""
        return Mesh(tuple(replace(v, weights=((bone, 1.0),)) for v in self.vertices), self.faces)

    def bind_blended(self, axis: int, *stops: tuple[float, str]) -> Mesh:
        """Skins the mesh with weights that blend linearly between bones along an axis.

        Each stop is a coordinate, in ascending order, and the bone that has full weight there.
        """

        def weights(x: float) -> Weights:
            if x <= stops[0][0]:
                return ((stops[0][1], 1.0),)
            for (a, first), (b, second) in itertools.pairwise(stops):
                if x < b:
                    k = (x - a) / (b - a)
                    return ((first, 1 - k), (second, k))
            return ((stops[-1][1], 1.0),)

        vertices = (replace(v, weights=weights(v.position[axis])) for v in self.vertices)
        return Mesh(tuple(vertices), self.faces)

    def normals(self) -> list[Vector]:
        """Returns smooth vertex normals, weighted by corner angle."""
        sums = [Vector() for _ in self.vertices]
        for face in self.faces:
            normal = self.normal(face)
            points = [self.vertices[i].position for i in face.corners]
            for k, i in enumerate(face.corners):
                ahead = points[(k + 1) % len(points)] - points[k]
                sums[i] += normal * ahead.angle(points[k - 1] - points[k], 0.0)
        return [s.normalized() if s.length > 1e-6 else Vector((0, 1, 0)) for s in sums]

    def corner_normal(self, face: Face, smooth: Vector) -> Vector:
        """Returns a face corner's normal under the face's shading mode."""
        if face.shading == "sky":
            return (smooth * 0.3 + Vector((0, 1, 0))).normalized()
        flat = self.normal(face)
        return flat if face.shading == "flat" and flat.length > 0.5 else smooth


def join(meshes: Iterable[Mesh]) -> Mesh:
    return sum(meshes, Mesh())
