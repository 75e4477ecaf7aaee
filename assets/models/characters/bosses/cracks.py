"""Glowing cracks that wander over a golem's stones."""

from collections.abc import Collection
from random import Random

from mathutils import Vector, geometry

from ...toolkit.mesh import Face, Mesh, Vertex, join

_Edge = tuple[int, int]
_STEPS = 5
_LIFT = 0.025
# No crack starts within these metres of another's start, which spreads them over the body.
_SPACING = 0.75
# A smaller face, in square metres, belongs to a finger or a tooth, which a crack would cover.
_MIN_AREA = 0.08


def _edges(face: Face) -> list[_Edge]:
    return [(face.corners[i - 1], corner) for i, corner in enumerate(face.corners)]


def _area(mesh: Mesh, face: Face) -> float:
    return float(geometry.area_tri(*(mesh.vertices[i].position for i in face.corners[:3])))


def _mouth(mesh: Mesh, edge: _Edge, share: float, width: float) -> list[Vector]:
    """Returns the two ends of the gap where a crack crosses an edge, `share` of the way along."""
    a, b = (mesh.vertices[i].position for i in edge)
    half = min(0.25, width / 2 / (b - a).length)
    return [a.lerp(b, share - half), a.lerp(b, share + half)]


def _crack(mesh: Mesh, faces: dict[_Edge, Face], edge: _Edge, width: float, rng: Random) -> Mesh:
    """Runs from face to face, widest and hottest in its middle."""
    widths = [width * k for k in (0.15, 0.8, 1, 0.9, 0.6, 0.1)]
    behind, crack = _mouth(mesh, edge, 0.5, widths[0]), Mesh()
    start = behind[0]
    for step in range(_STEPS):
        if edge not in faces:
            break
        face, share = faces[edge], rng.uniform(0.3, 0.7)
        exits = {e: _mouth(mesh, e, share, widths[step + 1]) for e in _edges(face) if e != edge}
        out = max(exits, key=lambda e: (exits[e][0] - start).length)
        lift, weights = mesh.normal(face) * _LIFT, mesh.vertices[edge[0]].weights
        heats = [0.7 * widths[step + i // 2] / width for i in range(4)]
        corners = zip(behind + exits[out], heats, strict=True)
        vertices = tuple(Vertex(p + lift, heat, weights) for p, heat in corners)
        crack += Mesh(vertices, (Face((0, 1, 2, 3), "flame", emissive=True),))
        edge, behind = (out[1], out[0]), exits[out][::-1]
    return crack


def cracked(mesh: Mesh, swatches: Collection[str], width: float) -> Mesh:
    """Adds cracks of lava, up to `width` metres wide, to the stones that have any of `swatches`."""
    stones = [f for f in mesh.faces if f.swatch in swatches and not f.emissive]
    faces = {edge: face for face in stones for edge in _edges(face)}
    starts: list[Face] = []
    for face in sorted(stones, key=lambda f: -round(_area(mesh, f), 4)):
        is_seen = mesh.normal(face).y > -0.35 and _area(mesh, face) > _MIN_AREA
        if is_seen and all((mesh.centre(face) - mesh.centre(f)).length > _SPACING for f in starts):
            starts.append(face)
    rng = Random(1)
    return mesh + join(_crack(mesh, faces, rng.choice(_edges(f)), width, rng) for f in starts)
