"""The Swamp's trees and plants."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.outlines import oval
from ..toolkit.primitives import circle, lathe, loft, tube
from .parts import toadstool


def _withy(reach: float, drop: float, light: float) -> Mesh:
    """Builds a leafy shoot that arches outward along +Z and hangs, in 4 triangles."""
    rows = [(0.19, 0.2, 0.55 * reach), (0.17, -0.35, reach)]
    points = [(0, 0, 0), *((side * x, y, z) for x, y, z in rows for side in (-1, 1))]
    shoot = Mesh.from_polygons(
        [*points, (0, -drop, 1.1 * reach)], [(0, 1, 2), (1, 3, 4, 2), (3, 5, 4)]
    )
    return shoot.paint("oak", light + 0.25, light - 0.1)


def willow() -> Model:
    """Builds a forked trunk with a fountain of hanging shoots on each limb."""
    trunk = loft([circle(0.85, 0, 6, 0.35), circle(0.34, 0.9, 6), circle(0.36, 2, 6)])
    crown = Mesh()
    for x, y, z, reach in ((0, 4.5, -0.45, 1), (1.0, 3.5, 0.35, 0.8), (-1.0, 3.75, 0.3, 0.85)):
        trunk += tube(3, (0, 1.6, 0, 0.32), (x, y, z, 0.08))
        shoots = join(
            _withy(reach * (1 - 0.3 * (i % 2)), 2.3 - 0.35 * (i % 3), (0.45, 0.95, 0.6, 0.8)[i % 4])
            .translate(y=0.22 * (i % 2))
            .rotate(ry=360 * i / 14)
            for i in range(14)
        )
        crown += shoots.translate(x, y, z)
    return Model(trunk.with_shading("flat").paint("soil", 0.2, 1) + crown)


def dead_tree() -> Model:
    path = [(0, 0, 0, 0.6), (0, 0.45, 0, 0.42), (0.2, 1.6, 0, 0.33), (-0.15, 2.7, 0, 0.22)]
    wood = tube(6, *path, (0.2, 4, -0.1, 0))
    hollow = DecalProjector(wood, (0.1, 1.1, 0), pitch=15, gap=0.02)
    hollow.draw(oval(0, 0, 0.16, 0.28, 5), "ink", 0)
    wood += tube(
        4, (0.2, 1.6, 0, 0.22), (1.0, 2.1, 0.2, 0.16), (1.2, 2.8, 0.3, 0.1), (1.7, 3.2, 0.2, 0)
    )
    wood += tube(4, (0, 2.1, 0, 0.19), (-0.9, 2.4, 0.3, 0.13), (-1.3, 3.3, 0.2, 0))
    wood += tube(3, (-0.1, 2.5, 0, 0.15), (0.1, 2.9, -0.8, 0.1), (-0.3, 3.5, -1.2, 0))
    wood += tube(3, (-0.85, 2.4, 0.3, 0.1), (-1.5, 2.4, 0.6, 0))
    wood = wood.with_shading("flat").paint("bark").shade(lambda p: 0.3 + 0.25 * p.y)
    return Model(
        wood + hollow.mesh + toadstool("cream").scale(1.8).rotate(rx=25).translate(0.3, 0, 0.45)
    )


def reeds() -> Model:
    def blade(height: float, lean: float, width: float) -> Mesh:
        flat = Mesh.from_polygons([(-width, 0, 0), (width, 0, 0), (0, height, lean)], [(0, 1, 2)])
        return flat.two_sided().paint("birch", 0, 0.7).with_shading("sky")

    head = lathe(3, (0, 0.72), (0.085, 0.82), (0, 1.25)).paint("leather", 0.2, 0.7)
    cattail = blade(1.05, 0, 0.035) + head
    stalks = join(
        cattail.scale(k).rotate(rx=13).translate(z=0.1).rotate(ry=120 * i + 50)
        for i, k in enumerate((1.1, 0.85, 1))
    )
    leaves = (
        blade(0.9 - 0.05 * i, 0.35, 0.06).translate(z=0.08).rotate(ry=137 * i) for i in range(8)
    )
    return Model(stalks + join(leaves))


def giant_mushroom() -> Model:
    """Builds three tall bells that lean apart, so that their stems show from above."""

    def bell(sides: int) -> Mesh:
        stem = lathe(4, (0.34, 0), (0.15, 2.1)).paint("cream", 0, 0.9)
        rim = loft([circle(0.84, 1.85, sides), circle(0.72, 2.05, sides)]).paint("cream", 0.2, 0.6)
        cap = lathe(sides, (0.72, 2.05), (0.52, 2.6), (0, 3.1)).paint("honey", 0, 0.55)
        return stem + rim + cap

    great = bell(8)
    for i in range(5):
        spot = DecalProjector(great, (0, 2.1, 0), 28 + 20 * (i % 2), 20 + 72 * i, 0.02)
        spot.draw(oval(0, 0, 0.17, 0.17, 5), "cream", 1)
        great += spot.mesh
    great = great.rotate(rx=-20)
    young = bell(5).scale(0.58).rotate(rz=-30, rx=6).translate(0.2, 0, 0.15)
    return Model(great + young + bell(5).scale(0.42).rotate(rz=38, rx=10).translate(-0.2, 0, 0.2))
