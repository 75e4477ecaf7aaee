"""The Elder Treant: a hollow cherry tree in flower, with a pale face and a mossy beard."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model, skeleton
from ...toolkit.outlines import clip_top, oval, star
from ...toolkit.primitives import circle, cone, inflate, lathe, loft, rock, tube
from .treant_clips import CLIPS

BONES = skeleton(
    hips=("root", (0, 1.0, 0)),
    chest=("hips", (0, 1.5, 0)),
    crown=("chest", (0, 3.8, -0.55)),
    brow_l=("chest", (0.5, 3.3, 0.75)),
    eyes=("chest", (0, 2.9, 0.3)),
    beard=("chest", (0, 1.85, 1.2)),
    arm_l=("chest", (1.05, 2.9, -0.2)),
    hand_l=("arm_l", (2.15, 2.5, 0)),
    leg_l=("root", (0.65, 1.1, 0)),
)


def _trunk() -> Mesh:
    rows = [(0, 0.6), (1.2, 0.75), (1.35, 1.3), (1.3, 2.0), (1.25, 2.7), (1.15, 3.3), (1.0, 3.8)]
    rings = [circle(r, y, 16, 0.1) for r, y in rows]
    bark = loft([*rings, circle(1.02, 4.3, 16, 0.1, -0.35)]).paint("bark", -0.1, 0.9)
    rim = loft([circle(1.02, 4.3, 16, 0.1, -0.35), circle(0.72, 3.9, 16)]).paint("wood", 0, 0.7)
    # The emissive sap in the broken top marks the tree's centre from every direction.
    sap = lathe(16, (0.72, 3.9), (0, 4.0)).paint("acid", 0, 1).emissive()
    # The trunk leans back so that the overhead camera sees the face.
    return (
        (bark + rim + sap)
        .with_shading("flat")
        .warp(lambda p: (p.x, p.y, p.z - 0.24 * max(0, p.y - 1.5)))
    )


def _mask() -> Mesh:
    """Builds the patch of bare wood that the face is drawn on."""
    half = [(0.3, 0.82), (0.72, 1.12), (1.02, 0.4), (0.98, -0.35), (0.68, -0.95)]
    outline = [(0, 1.15), *half, (0, -1.15), *((-x, y) for x, y in reversed(half))]
    wood = inflate(outline, 0.3, 2).warp(lambda p: (p.x, p.y, p.z - 0.3 * p.x * p.x))
    return wood.rotate(rx=-24).translate(0, 2.7, 1.08).with_shading("flat").paint("wood", 0.1, 1.1)


def _face() -> Mesh:
    mask = _mask()
    eye = DecalProjector(mask, (0, 2.95, 1.25), pitch=26, gap=0.025)
    eye.draw(clip_top(oval(0.47, 0, 0.37, 0.36, 10), 0.47, 0.2, 0.45), "ink", 0)
    sockets, eye.mesh = eye.mesh, Mesh()
    eye.draw(clip_top(oval(0.45, -0.03, 0.22, 0.21, 8), 0.45, 0.1, 0.45), "acid", 0.9, True)
    mouth = DecalProjector(mask, (0, 2.15, 1.55), pitch=26, gap=0.025)
    lips = [(-0.6, -0.22), (-0.42, 0.16), (0, 0.2), (0.42, 0.16), (0.6, -0.22), (0, -0.26)]
    mouth.draw(lips, "ink", 0)
    for x in (-0.3, 0, 0.3):
        mouth.draw([(x - 0.12, 0.19), (x, -0.07), (x + 0.12, 0.19)], "cream")
    nose = tube(4, (0, 3.1, 1.15, 0.1), (0, 2.72, 1.5, 0.19), (0, 2.62, 1.8, 0))
    sweep = [(0.08, 3.12, 1.22, 0.1), (0.5, 3.36, 1.05, 0.18), (0.95, 3.5, 0.72, 0.15)]
    brow = tube(4, *sweep, (1.5, 3.75, 0.6, 0))
    lock = tube(4, (0, 0.1, -0.2, 0.17), (0, -0.25, 0.1, 0.28), (0, -1.15, 0.5, 0))
    beard = join(
        lock.scale(1 - 0.35 * abs(x))
        .rotate(ry=30 * x)
        .translate(x, 1.65 + 0.4 * x * x, 1.55 - 0.5 * x * x)
        for x in (-0.72, -0.38, 0, 0.38, 0.72)
    )
    fixed = (
        mask + sockets.symmetrize() + mouth.mesh + nose.with_shading("flat").paint("nut", 0.2, 0.7)
    )
    return (
        fixed.bind("chest")
        + eye.mesh.symmetrize().bind("eyes")
        + brow.with_shading("flat").paint("pine", 0.3, 1).bind("brow_l").symmetrize()
        + beard.with_shading("flat").paint("pine", 0, 1.2).bind("beard")
    )


def _blossom_cluster(r: float, seed: int) -> Mesh:
    """Builds a cluster of blossom, flat-shaded to match the forest's trees."""
    lumps = ((0, 0.22, 0, 0.72, 20), (0.58, -0.1, 0.25, 0.55, 13), (-0.55, -0.12, 0.32, 0.52, 13))
    cloud = join(
        rock((k, k * 0.72, k), corners, seed + corners, 1, 0.1)
        .translate(x, y, z)
        .paint("blossom", 0.25, 1.1)
        for x, y, z, k, corners in lumps
    )
    flowers = DecalProjector(cloud, (0, 0, 0), pitch=90, gap=0.02)
    for x, y in ((0.12, 0.16), (-0.62, -0.4), (0.68, -0.34)):
        flowers.draw([(x + u, y + v) for u, v in star(0.2, 0.11)], "candy", 0.55, True)
    return (cloud + flowers.mesh).scale(r)


def _branch(reach: float, rise: float, r: float, seed: int) -> Mesh:
    path = [(0, -0.3, 0.7, 0.36), (0.1, rise * 0.3, reach * 0.7, 0.25), (0, rise, reach, 0.15)]
    return tube(5, *path).with_shading("flat").paint("bark", 0.1) + _blossom_cluster(
        r, seed
    ).translate(0, rise, reach)


def _crown() -> Mesh:
    """Builds a ring of branches, open in the middle and at the front so that it hides little."""
    branches = (
        (98, 1.7, 0.9, 1.1),
        (132, 1.5, 1.45, 1.05),
        (182, 0.6, 1.75, 1.0),
        (230, 1.5, 1.35, 1.1),
        (264, 1.75, 0.95, 1.1),
    )
    ring = join(_branch(reach, rise, r, yaw).rotate(ry=yaw) for yaw, reach, rise, r in branches)
    return ring.translate(0, 3.8, -0.55).bind("crown")


def _arm() -> Mesh:
    upper = tube(
        7, (0.8, 2.9, -0.25, 0.52), (1.6, 3.0, -0.15, 0.4), (2.15, 2.5, 0, 0.36), (2.3, 2.3, 0, 0)
    )
    upper += tube(4, (1.6, 3.1, -0.15, 0.17), (2.0, 3.5, 0, 0.1), (2.5, 3.6, 0.2, 0))
    fore = tube(
        7,
        (2.1, 2.8, -0.1, 0),
        (2.15, 2.5, 0, 0.38),
        (2.3, 1.9, 0.35, 0.36),
        (2.3, 1.5, 0.6, 0.48),
        (2.3, 1.3, 0.7, 0),
    )
    finger = tube(4, (0, 0, 0.2, 0.2), (0, -0.35, 0.6, 0.16), (0, -1.0, 0.5, 0))
    fore += finger.radial_array(4).rotate(rx=-32).translate(2.3, 1.55, 0.6)
    top = upper.with_shading("flat").paint("bark", 0.2)
    cuff = (
        lathe(10, (0.66, -0.25), (0.42, 0.12), (0, 0.3), notch=0.3)
        .rotate(rx=-25)
        .translate(2.2, 2.45)
    )
    bottom = (
        fore.with_shading("flat").paint("bark", 0.4).paint_faces("wood", lambda c, _: c.y < 1.35)
    )
    bottom += cuff.with_shading("flat").paint("pine", 0.3, 1.1)
    return top.bind("arm_l") + bottom.bind("hand_l")


def _leg() -> Mesh:
    shin = lathe(7, (0.62, 0), (0.48, 0.5), (0.58, 1.25))
    toe = tube(4, (0, 0.5, 0.15, 0.32), (0, 0.28, 0.7, 0.24), (0.1, 0, 1.25, 0))
    roots = shin + join(toe.rotate(ry=a) for a in (5, 55, 110, 170))
    return roots.translate(0.75).with_shading("flat").paint("bark", 0, 0.7).bind("leg_l")


def build() -> Model:
    trunk = _trunk()
    shelf = lathe(6, (0, -0.08), (0.36, 0), (0.25, 0.12), (0, 0.16)).paint("cream", 0.2)
    fungi = shelf.translate(1.15, 1.75, 0.55) + shelf.scale(0.7).translate(1.3, 1.45, 0.35)
    fungi += shelf.translate(-0.9, 1.9, -1.05) + shelf.scale(0.7).translate(-1.05, 1.6, -0.85)
    snag = (
        cone(0.25, 0.7, 4)
        .with_shading("flat")
        .paint("bark", 0.4)
        .aim((-1, 0.6, 0.5))
        .translate(-1.1, 1.6, 0.5)
    )
    scar = DecalProjector(trunk, (0, 1.9, 0), yaw=180, gap=0.03)
    scar.draw(oval(0, 0, 0.55, 0.8, 6), "ink", 0)
    scar.draw(oval(0, 0, 0.34, 0.56, 6), "acid", 0.7, True)
    body = (trunk + scar.mesh).bind_blended(1, (0.8, "hips"), (1.6, "chest")) + (fungi + snag).bind(
        "chest"
    )
    limbs = (_arm() + _leg()).symmetrize()
    return Model(body + _face() + _crown() + limbs, BONES, CLIPS)
