"""The body that both hounds are made of. Its back and splayed legs show past the head from above."""

from dataclasses import replace

from ...toolkit.mesh import Mesh
from ...toolkit.primitives import sphere, tube

HEAD = (0, 0.66, 0.28)
NECK = (0, 0.54, 0.16)
HINGE = (0, 0.54, 0.36)
RUMP = (0, 0.52, -0.46)
SHOULDER = (0.14, 0.46, 0.06)
HIP = (0.12, 0.46, -0.42)

_TRUNK_SIDES = 5


def skull() -> Mesh:
    return sphere(0.31, 6, 4).stretch(1.2, 0.95, 1).translate(*HEAD)


def muzzle(swatch: str, shade: float) -> Mesh:
    """Builds a blunt snout that ends in a dark nose."""
    snout = tube(4, (0, 0.58, 0.42, 0.18), (0, 0.6, 0.68, 0.09)).paint(swatch, shade - 0.3, shade)
    return snout + tube(4, (0, 0.6, 0.68, 0.09), (0, 0.64, 0.75, 0)).paint("ink", 0, 0)


def jaw(swatch: str) -> Mesh:
    return tube(3, (0, 0.5, 0.32, 0.13), (0, 0.46, 0.68, 0)).paint(swatch, 0.3, 0.6)


def ears(swatch: str) -> Mesh:
    ear = tube(3, (0.19, 0.78, 0.22, 0.16), (0.38, 1.14, 0.24, 0))
    return ear.paint(swatch, 0.3, 0.7).symmetrize()


def trunk(swatch: str, *shades: float) -> Mesh:
    """Builds the back and the tail, with a shade for each of five rings from the tail's tip."""
    rump = [(0, 0.98, -0.76, 0), (0, 0.6, -0.6, 0.1), (0, 0.52, -0.42, 0.23)]
    back = tube(_TRUNK_SIDES, *rump, (0, 0.52, -0.2, 0.2), (0, 0.52, 0.2, 0.29)).paint(swatch)
    vertices = (
        replace(v, shade=shades[(i + _TRUNK_SIDES - 1) // _TRUNK_SIDES])
        for i, v in enumerate(back.vertices)
    )
    return Mesh(tuple(vertices), back.faces).bind_blended(2, (-0.66, "tail"), (-0.5, "body"))


def leg(top: tuple[float, float, float]) -> Mesh:
    x, y, z = top
    return tube(3, (x, y + 0.08, z, 0.13), (x + 0.22, 0, z + 0.04, 0.09))
