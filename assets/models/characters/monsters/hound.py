"""The stocky body that both hounds are made of. It is mostly head, to stay round in a pack."""

from ...toolkit.mesh import Mesh
from ...toolkit.primitives import sphere, tube

HEAD = (0, 0.66, 0.12)
NECK = (0, 0.46, 0.04)
HINGE = (0, 0.48, 0.24)
RUMP = (0, 0.42, -0.4)


def skull() -> Mesh:
    return sphere(0.34, 8, 4).stretch(1.14, 0.95, 0.95).translate(*HEAD)


def muzzle(swatch: str, shade: float) -> Mesh:
    """Builds a blunt snout that ends in a dark nose."""
    snout = tube(5, (0, 0.6, 0.3, 0.2), (0, 0.62, 0.58, 0.1)).paint(swatch, shade - 0.3, shade)
    return snout + tube(5, (0, 0.62, 0.58, 0.1), (0, 0.67, 0.65, 0)).paint("ink", 0, 0)


def jaw(swatch: str) -> Mesh:
    return tube(3, (0, 0.46, 0.2, 0.17), (0, 0.44, 0.58, 0)).paint(swatch, 0, 0.4)


def ears(swatch: str) -> Mesh:
    ear = tube(4, (0.2, 0.78, 0.04, 0.2), (0.48, 1.22, 0.04, 0))
    return ear.paint(swatch, 0.45, 1).symmetrize()


def trunk(swatch: str) -> Mesh:
    path = [(0, 0.38, -0.52, 0), (0, 0.38, -0.38, 0.25), (0, 0.38, 0.14, 0.29)]
    return tube(6, *path).paint(swatch, 0.15, 0.65)


def leg(z: float) -> Mesh:
    return tube(3, (0.15, 0.36, z, 0.17), (0.26, -0.04, z + 0.03, 0))


def tail() -> Mesh:
    return tube(3, (0, 0.44, -0.38, 0.07), (0, 0.64, -0.52, 0.14), (0, 0.92, -0.5, 0))
