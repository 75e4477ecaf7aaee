"""The Swamp's trees and plants."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.outlines import oval
from ..toolkit.primitives import circle, lathe, loft, tube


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
    """Builds a stout, twisted tree on spreading roots, with moss hanging from its curled limbs."""
    path = [(0, 0.45, 0, 0.5), (0.22, 1.5, 0, 0.4), (-0.12, 2.4, 0, 0.3), (0.1, 3.2, -0.1, 0.17)]
    trunk = tube(5, *path, (0.6, 3.7, -0.1, 0))
    hollow = DecalProjector(trunk, (0.12, 1.1, 0), pitch=15, gap=0.02)
    hollow.draw(oval(0, 0, 0.17, 0.3, 6), "ink", 0)
    roots = loft([circle(1.05, -0.1, 10, 0.55), circle(0.4, 0.75, 10, 0.1)])
    limbs = (
        ((0.2, 1.5, 0, 0.3), (1.05, 1.95, 0.2, 0.21), (1.5, 2.6, 0.3, 0.14), (1.2, 3.2, 0.3, 0)),
        ((0, 2, 0, 0.27), (-0.95, 2.3, 0.3, 0.19), (-1.4, 2.9, 0.3, 0.12), (-1.1, 3.45, 0.2, 0)),
        ((-0.1, 2.3, 0, 0.22), (-0.2, 2.7, -0.85, 0.15), (-0.55, 3.4, -1.1, 0)),
    )
    wood = trunk + roots + join(tube(3, *limb) for limb in limbs)
    wood += tube(3, (1, 1.95, 0.2, 0.14), (1.65, 1.95, 0.6, 0))
    wood = wood.paint("soil").shade(lambda p: 0.1 + 0.3 * p.y)
    wood = wood.paint_faces("moss", lambda c, _: c.y < 0.4 and c.x < 0.1)
    beard = tube(3, (0, 0.2, 0, 0), (0, 0, 0, 0.24), (0, -1, 0, 0)).paint("moss", 0.9, 0.2)
    moss = beard.translate(-0.9, 2.3, 0.32) + beard.scale(0.85).translate(1.25, 2.2, 0.28)
    return Model(wood + hollow.mesh + moss)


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
    """Builds a round, spotted cap and a young one, which lean apart so that their stems show."""
    stem = tube(5, (0, 0, 0, 0.42), (0, 0.8, 0.08, 0.24), (0, 2.1, 0, 0.22)).paint("cream", 0, 1)
    cap = lathe(12, (0.98, 1.92), (1, 2.2), (0.64, 2.62), (0, 2.8)).paint("honey", 0, 0.5)
    great = stem + cap
    for i, (pitch, r) in enumerate(((30, 0.2), (44, 0.15), (32, 0.17), (40, 0.2), (84, 0.18))):
        spot = DecalProjector(cap, (0, 1.9, 0), pitch, 20 + 90 * i, 0.02)
        spot.draw(oval(0, 0, r, r, 5), "cream", 1)
        great += spot.mesh
    young = lathe(3, (0.2, 0), (0.12, 0.9)).paint("cream", 0.2)
    young += lathe(7, (0.46, 0.78), (0.34, 1.08), (0, 1.2)).paint("honey", 0, 0.5)
    return Model(great.rotate(rx=-14) + young.rotate(rz=-24, rx=10).translate(0.35, 0, 0.3))
