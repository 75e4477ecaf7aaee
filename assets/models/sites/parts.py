"""Shapes that the sites share."""

from dataclasses import replace
from itertools import product

from ..toolkit.mesh import Mesh, Point
from ..toolkit.outlines import star
from ..toolkit.primitives import convex_hull, inflate, lathe, sphere


def faceted(mesh: Mesh, swatch: str, low: float = 0.2, high: float = 0.9) -> Mesh:
    return mesh.with_shading("flat").paint(swatch, low, high)


def glowing(mesh: Mesh, swatch: str, low: float = 0.3, high: float = 0.9) -> Mesh:
    return faceted(mesh, swatch, low, high).emissive()


def lit(mesh: Mesh, swatch: str, used: bool) -> Mesh:
    """Paints a part that glows until its site is used."""
    return faceted(mesh, "slate", 0.5, 1) if used else glowing(mesh, swatch)


def gilt(mesh: Mesh, used: bool) -> Mesh:
    """Paints a part gold. It turns to pewter once used, because gold promises a reward."""
    return faceted(mesh, "steel", 0.45, 0.85) if used else faceted(mesh, "gold", 0.3, 1)


def dimmed(mesh: Mesh, used: bool) -> Mesh:
    """Darkens a whole site once used, but so little that its shapes still read at night."""
    if not used:
        return mesh
    vertices = (replace(v, shade=v.shade * 0.85) for v in mesh.vertices)
    return Mesh(tuple(vertices), mesh.faces)


def box(centre: Point, half: Point) -> Mesh:
    """Builds a box of 12 triangles from its centre and half-extents."""
    return convex_hull(product(*((c - h, c + h) for c, h in zip(centre, half, strict=True))))


def plinth(r: float, height: float, swatch: str = "stone") -> Mesh:
    """Builds an eight-sided step with a flat side toward the camera."""
    step = lathe(8, (r, 0), (r * 0.92, height), (0, height))
    return faceted(step.rotate(ry=22.5), swatch, 0.1, 0.6)


def gem(r: float, height: float, sides: int = 4) -> Mesh:
    return sphere(1, sides, 2).stretch(r, height / 2, r)


def glint(x: float, y: float, z: float, r: float = 0.2) -> Mesh:
    """Builds a golden sparkle that faces the camera."""
    return (
        glowing(inflate(star(r, r * 0.3, 4), 0.03), "gold", 0.7, 1)
        .rotate(rx=-50)
        .translate(x, y, z)
    )
