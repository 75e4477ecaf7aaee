"""The Swamp's trees and plants."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.outlines import oval
from ..toolkit.primitives import circle, lathe, loft, tube
from .parts import scatter_blossoms, toadstool


def willow() -> Model:
    rings = [circle(0.85, 0, 8, 0.35), circle(0.4, 3.3, 8)]
    trunk = loft(rings).with_shading("flat").paint("soil", 0, 0.7)
    crown = Mesh()
    # Each branch is a dome whose rim hangs down in long strands.
    branches = [(0, 4.5, -0.1, 1.15, 1.9), (1.05, 3.55, 0.3, 0.9, 2.6), (-1.0, 3.7, 0.35, 0.9, 2.5)]
    for x, top, z, r, drop in [*branches, (0, 3.6, -1.1, 0.9, 2.5)]:
        rim = circle(r, -0.85, 10)
        dome = loft([rim, circle(r * 0.72, -0.24, 10), circle(0, 0, 1)]).paint("fir", 0.4, 0.95)
        tips = circle(r * 1.05, -drop, 20)[1::2]
        strands = join(
            Mesh.from_polygons(
                [rim[i], (u, y + 0.3 * (i * 2 % 3), w), rim[(i + 1) % 10]], [(0, 1, 2)]
            )
            for i, (u, y, w) in enumerate(tips)
        )
        strands = strands.paint("fir", 1.2, 0.45) + strands.flip_normals().paint("pine", 0, 0.3)
        crown += (dome + strands).with_shading("flat").translate(x, top, z)
    return Model(trunk + crown + scatter_blossoms(crown, (0, 2.6, 0), 5, 0.14, "blossom"))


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
    wood = (
        wood.with_shading("flat").paint("soil", 0, 1.1).paint_faces("moss", lambda _, n: n.y > 0.45)
    )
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
    stem = lathe(7, (0.58, 0), (0.45, 0.5), (0.36, 1.9)).paint("cream", 0.1)
    cap = lathe(10, (1.2, 1.65), (1.15, 1.92), (0.72, 2.32), (0, 2.5)).paint("honey", 0, 0.6)
    gills = lathe(10, (0, 1.85), (1.2, 1.65)).paint("cream", 0, 0.2)
    spots = Mesh()
    for i in range(7):
        side = DecalProjector(cap, (0, 1.5, 0), (38 + 12 * (i % 2)) if i else 85, 60 * i, 0.015)
        side.draw(oval(0, 0, 0.22 - 0.04 * (i % 2), 0.19, 6), "cream", 1)
        spots += side.mesh
    whole = stem + cap + gills + spots
    return Model(
        whole.warp(lambda p: (p.x + 0.03 * p.y**2, p.y + 0.04 * p.z * p.y, p.z - 0.1 * p.y))
    )
