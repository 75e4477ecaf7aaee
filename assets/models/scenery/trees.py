"""Trees and a stump."""

from dataclasses import replace

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.primitives import circle, lathe, leaf, loft, tube
from .parts import leaf_clump, toadstool


def _crown(swatch: str, *tiers: tuple[int, float, float, float]) -> Mesh:
    """Builds foliage from tiers of (clump count, ring radius, height, clump radius).

    The first tier is the lowest and darkest. Clumps are smooth, since facets would look like rock.
    """
    crown = Mesh()
    for level, (count, reach, y, r) in enumerate(tiers):
        for i in range(count):
            light = 0.62 + 0.3 * level / (len(tiers) - 1) + 0.12 * (i % 2)
            leaves = leaf_clump(r * (1 - 0.12 * (i % 2)), 12 if r > 0.8 else 10)
            leaves = leaves.paint(swatch, light - 0.6, light).rotate(rx=16 * reach)
            crown += leaves.translate(0, y + 0.14 * (i % 2), reach).rotate(
                ry=360 * i / count + 50 * level
            )
    return crown


def oak() -> Model:
    rings = [circle(1.0, 0, 8, 0.5), circle(0.5, 0.45, 8, 0.12), circle(0.42, 2.9, 8)]
    trunk = loft(rings).with_shading("flat").paint("bark", 0.3, 1.3)
    crown = _crown("oak", (4, 0.86, 2.9, 0.9), (2, 0.4, 3.7, 0.72))
    return Model(trunk + crown)


def _branch_tier(r: float, height: float, light: float) -> Mesh:
    """Builds one cone of pine branches, with lighter tips."""
    tier = loft([circle(r, 0, 18, 0.3, 0.24 * r), circle(0, height, 1)]).paint("fir")
    shades = [light + 0.42, light - 0.05] * 9 + [light - 0.15]
    vertices = (replace(v, shade=k) for v, k in zip(tier.vertices, shades, strict=True))
    return Mesh(tuple(vertices), tier.faces).with_shading("flat")


def pine() -> Model:
    trunk = loft([circle(0.7, 0, 6, 0.4), circle(0.28, 1.3, 6)]).with_shading("flat").paint("bark")
    branches = join(
        _branch_tier(1.62 - 0.22 * i, 1.5 - 0.08 * i, 0.3 + 0.07 * i)
        .rotate(ry=i * 23, rz=4 * (-1) ** i)
        .translate(y=0.85 + 0.61 * i)
        for i in range(6)
    )
    cone = lathe(3, (0, -0.2), (0.14, 0), (0, 0.13)).paint("nut", 0, 0.8)
    cones = join(
        cone.translate(0, 1.5 + 0.5 * i, 1.25 - 0.2 * i).rotate(ry=150 * i) for i in range(5)
    )
    return Model(trunk + branches + cones)


def birch() -> Model:
    path = [(0, 0, 0, 0.37), (0.03, 0.35, 0, 0.24), (0.12, 1.3, 0, 0.2), (0, 2.6, 0, 0.15)]
    trunk = tube(6, *path).paint("chalk", 0.6)
    marks = Mesh()
    for i, y in enumerate((0.45, 0.62, 0.85, 1.05, 1.3)):
        side = DecalProjector(trunk, (0.08, y, 0), yaw=i * 137)
        side.draw([(-0.13, 0), (0, -0.06), (0.13, 0), (0, 0.06)], "slate", 0)
        marks += side.mesh
    branch = tube(3, (0.1, 1.4, 0, 0.1), (0.7, 2.2, 0.15, 0.06)).paint("chalk", 0.6)
    crown = _crown("lime", (3, 0.56, 2.75, 0.7), (2, 0.22, 3.5, 0.56))
    return Model(trunk + marks + branch + crown)


def stump() -> Model:
    side = loft([circle(0.72, 0, 8, 0.38), circle(0.47, 0.2, 8, 0.06), circle(0.45, 0.55, 8)])
    heart = lathe(8, (0.45, 0.55), (0, 0.56)).paint("wood", 0.3)
    ring = lathe(6, (0.29, 0.575), (0.23, 0.575)).paint("nut", 0, 0)
    shoot = leaf(0.34, 0.2, 0.04).paint("birch", 0.3, axis=2).rotate(rx=-35).radial_array(2)
    wood = (
        side.with_shading("flat")
        .paint("bark", 0.2)
        .paint_faces("moss", lambda c, _: c.y < 0.2 and c.x < -0.2)
    )
    wood = (wood + heart + ring).warp(lambda p: (p.x, p.y * (1 + 0.2 * p.x), p.z))
    caps = toadstool("berry").scale(1.25).rotate(rx=22).translate(z=0.48)
    caps = (
        caps.rotate(ry=45) + caps.scale(0.8).translate(z=0.14).rotate(ry=80) + caps.rotate(ry=222)
    )
    return Model(wood + caps + shoot.translate(-0.3, 0.53, -0.15).with_shading("sky"))
