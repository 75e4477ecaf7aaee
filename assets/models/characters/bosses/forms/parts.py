"""The attachments and the recolouring that the bosses' other forms share."""

from collections.abc import Mapping
from dataclasses import replace

from ....toolkit.mesh import Mesh, Point
from ....toolkit.primitives import cone, lathe


def recoloured(mesh: Mesh, swatches: Mapping[str, str], glowing: str = "") -> Mesh:
    """Exchanges swatches, keeping the shading. Faces of the swatch `glowing` become emissive."""
    faces = (replace(f, swatch=swatches.get(f.swatch, f.swatch)) for f in mesh.faces)
    lit = (replace(f, emissive=f.emissive or f.swatch == glowing) for f in faces)
    return Mesh(mesh.vertices, tuple(lit))


def without(mesh: Mesh, *bones: str) -> Mesh:
    """Removes the faces that are skinned to any of `bones`."""
    kept = (f for f in mesh.faces if mesh.vertices[f.corners[0]].weights[0][0] not in bones)
    return Mesh(mesh.vertices, tuple(kept))


def crystal(swatch: str, toward: Point, length: float, girth: float = 0.2) -> Mesh:
    """Builds a crystal of 12 triangles. Alternate edges are darker, so facets show when it glows."""
    shard = lathe(4, (girth * 0.6, -0.15), (girth, 0.55), (0, 1)).paint(swatch, 0, 1)
    shard = shard.shade(lambda p: p.y * 1.05 - 1.6 * abs(p.x))
    return shard.with_shading("flat").scale(length).aim(toward)


def strand(swatch: str, length: float, r: float = 0.16) -> Mesh:
    """Builds an icicle or a hank of moss that hangs from the origin, in 3 triangles."""
    return cone(r, length, 3).rotate(rx=180).with_shading("flat").paint(swatch, 1, 0.3)
