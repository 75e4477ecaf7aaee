"""The secret sites: the fairy ring, the sunken bell and the king's sword."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import oval
from ..toolkit.primitives import circle, cone, convex_hull, lathe, loft, rock, sphere, tube
from .parts import box, dimmed, faceted, gem, gilt, glint, glowing, lit


def _toadstool(swatch: str, used: bool) -> Mesh:
    stalk = lathe(3, (0.08, 0), (0.06, 0.3)).paint("cream", 0.5)
    cap = lathe(6, (0.24, 0.26), (0.17, 0.4), (0, 0.46))
    if used:
        return (stalk + faceted(cap, "bog")).stretch(0.8, 0.6, 0.8).rotate(rx=25)
    spots = gem(0.05, 0.05, 3).translate(0, 0.43, 0.1)
    return stalk + glowing(cap, swatch, 0.1, 0.7) + glowing(spots, "snow")


def fairy_ring(used: bool) -> Mesh:
    lawn = faceted(
        lathe(10, (1.15, 0), (0.95, 0.05), (0, 0.08)), "soil" if used else "pine", 0.3, 0.8
    )
    ring = join(
        _toadstool("pink" if i % 2 else "gold", used)
        .scale(1.15 if i % 2 else 0.9)
        .translate(z=0.92)
        .rotate(ry=32 + 42.3 * i)
        for i in range(8)
    )
    trunk = lathe(8, (0.6, 0), (0.43, 0.3), (0.36, 1.0)).rotate(ry=22.5)
    door = DecalProjector(trunk, (0, 0.1, 0.5), gap=0.015)
    arch = [(-0.17, 0), (0.17, 0), (0.17, 0.34), (0, 0.5), (-0.17, 0.34)]
    door.draw([(x * 1.3, y * 1.15) for x, y in arch], "wood", 0.7)
    door.draw(arch, "ink" if used else "gold", 0.9, not used)
    if not used:
        door.draw(oval(0.09, 0.2, 0.035, 0.035, 4), "bark", 0)
    top = faceted(lathe(8, (0.36, 1.0), (0.2, 1.02), (0, 1.0)).rotate(ry=22.5), "wood", 0.2, 0.9)
    stump = faceted(trunk, "bark", 0.2, 1) + door.mesh + top
    stump += _toadstool("pink", used).scale(1.5).translate(0.08, 0.95, -0.12)
    site = lawn + ring + stump.translate(z=-0.1)
    return dimmed(site, True) if used else site + glint(-0.6, 1.4, 0) + glint(0.7, 1.2, 0.1, 0.14)


def sunken_bell(used: bool) -> Mesh:
    """Builds a leaning bell. Once rung it lies on its side, and shows its empty mouth."""
    mud = faceted(lathe(14, (1.25, 0), (0.95, 0.16), (0, 0.12), notch=0.06), "bog", 0.3, 1)
    profile = [(0.95, 0), (0.9, 0.16), (0.68, 0.48), (0.56, 1.1), (0.4, 1.42), (0, 1.52)]
    bell = lathe(10, *profile).paint("pine", 0.7, 1.3)
    bell += faceted(lathe(10, (0, 0.9), (0.55, 0.4), (0.82, 0)), "ink")
    lip = lathe(10, (0.82, 0), (0.98, -0.01), (0.92, 0.18))
    bell += faceted(lip, "pine", 1, 2) if used else gilt(lip, False)
    bell += gilt(lathe(10, (0.6, 1.0), (0.57, 1.14)), used)
    loop = tube(
        4,
        (-0.2, 1.4, 0, 0.08),
        (-0.2, 1.75, 0, 0.08),
        (0, 1.88, 0, 0.08),
        (0.2, 1.75, 0, 0.08),
        (0.2, 1.4, 0, 0.08),
    )
    runes = gem(0.1, 0.36).stretch(z=0.5).rotate(rx=-11).translate(0, 0.74, 0.64).radial_array(5)
    bell += gilt(loop, used) + lit(runes, "acid", used)
    reed = faceted(cone(0.05, 0.9, 3), "moss") + faceted(
        gem(0.07, 0.3, 3).translate(y=0.8), "leather"
    )
    reeds = join(
        reed.rotate(rz=a).translate(x, 0, z)
        for x, z, a in ((-0.95, -0.2, 12), (-0.85, -0.45, -4), (1.0, 0.3, -14))
    )
    if used:
        return dimmed(
            mud + reeds + bell.scale(0.9).rotate(-100, -25).translate(-0.15, 0.7, 0.45), True
        )
    return mud + reeds + bell.rotate(rx=-14, rz=-18).translate(-0.1, 0.2, 0.1) + glint(-0.7, 1.7, 0)


def _remains() -> Mesh:
    """Builds the skull and ribs in the opened tomb."""
    skull = sphere(0.25, 7, 4).translate(0, 0.68, -0.4).paint("ivory", 0.4, 1)
    face = DecalProjector(skull, (0, 0.68, -0.4), pitch=60)
    face.draw(oval(0.1, 0, 0.07, 0.08, 5), "ink", 0)
    ribs = join(box((0, 0.63, 0.17 * i), (0.27 - 0.05 * i, 0.03, 0.04)) for i in range(3))
    spine = box((0, 0.64, 0.22), (0.04, 0.03, 0.4))
    return skull + face.mesh.symmetrize() + faceted(ribs + spine, "ivory", 0.4, 0.9)


def kings_sword(used: bool) -> Mesh:
    plan = [(0.36, 0.95), (0.62, -0.35), (0.4, -0.9)]

    def slab(low: float, high: float, size: float) -> Mesh:
        layers = ((low, size), (high, size * 0.92))
        return convex_hull(
            (s * x * k, y, z * k) for x, z in plan for s in (-1, 1) for y, k in layers
        )

    tomb = faceted(slab(0, 0.15, 1.25) + slab(0.15, 0.55, 1), "slate", 0.2, 0.8) + gilt(
        slab(0.5, 0.58, 1.08), used
    )
    lid = faceted(slab(0.58, 0.72, 1), "stone", 0.2, 0.6)
    shard = lathe(4, (0.16, 0), (0.2, 0.55), (0, 1))
    spots = (
        (0.68, -0.4, 1.25),
        (-0.7, -0.25, 1.05),
        (0.6, 0.35, 0.75),
        (-0.55, 0.55, 0.65),
        (-0.3, -0.9, 1.2),
    )
    ice = join(
        faceted(shard, "shark", 0.2, 1.2)
        .scale(k * (0.5 if used else 1))
        .aim((x * 0.5, 1, z * 0.3))
        .translate(x, 0.03, z)
        for x, z, k in spots
    )
    if used:
        hollow = faceted(slab(0.56, 0.6, 0.85), "indigo", 0.5, 0.5)
        cross = box((0, 0.73, 0), (0.07, 0.03, 0.62)) + box((0, 0.73, -0.28), (0.3, 0.035, 0.07))
        lid = (lid + faceted(cross, "ruin", 0.6, 1)).translate(y=-0.6).rotate(ry=-10, rz=-32)
        return dimmed(tomb + hollow + _remains() + lid.translate(0.85, 0.36, 0.1) + ice, True)
    frost = faceted(rock((0.36, 0.24, 0.36), 10, 3), "spirit").translate(0, 0.78, 0.1)
    blade = lathe(4, (0.13, 0), (0.21, 1.3)).stretch(z=0.35)
    guard = tube(4, (0, 1.35, 0, 0.13), (0.4, 1.36, 0, 0.1), (0.58, 1.18, 0, 0)).symmetrize()
    crown = loft([circle(0.1, 1.82, 8), circle(0.2, 2.08, 8, 0.25, -0.12)]).two_sided()
    sword = glowing(blade, "butter", 0.2, 1) + gilt(guard + crown, False)
    sword += faceted(lathe(5, (0.07, 1.35), (0.07, 1.85)), "navy")
    sword += glowing(gem(0.12, 0.26).translate(0, 1.36, 0.1), "blue", 0.5, 1)
    return (
        tomb
        + lid
        + ice
        + frost
        + sword.rotate(rx=-14).translate(0, 0.72, 0.12)
        + glint(0.6, 2.3, -0.2)
    )
