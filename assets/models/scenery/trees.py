"""Trees and a stump."""

from dataclasses import replace

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.primitives import circle, inflate, lathe, loft, tube
from .parts import leaf_clump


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
    """Builds a stump with spreading roots, and an axe in it that says what it is."""
    top = circle(0.4, 0.62, 10)
    bark = loft([circle(0.85, -0.04, 10, 0.5), circle(0.46, 0.22, 10, 0.1), top]).paint(
        "bark", 0.1, 0.7
    )
    cut = Mesh.from_polygons(circle(0.37, 0.62, 10), [range(10)]).paint("cream", 0.6, 0.6)
    rim = Mesh.from_polygons(top, [range(10)]).translate(y=-0.01).paint("bark", 0.3, 0.3)
    ring = lathe(7, (0.23, 0.635), (0.18, 0.635)).paint("nut", 0.2, 0.2)
    handle = tube(3, (-0.16, 0.26, 0, 0.055), (0.8, 0.3, 0, 0.05)).paint("nut", 0.4, 0.8)
    blade = inflate([(-0.22, -0.1), (0.22, -0.1), (0.09, 0.38), (-0.09, 0.38)], 0.07)
    axe = (handle + blade.paint("steel", 1, 0.4)).rotate(rx=-20, rz=24).translate(0.05, 0.62, 0)
    return Model(bark + cut + rim + ring + axe)
