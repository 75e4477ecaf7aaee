"""The Forest's landmarks."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval
from ...toolkit.primitives import circle, cone, convex_hull, lathe, leaf, loft, tube
from ..parts import leaf_clump, toadstool
from .parts import (
    FOOT,
    beam,
    boulder,
    box,
    disc,
    fire,
    flat,
    mottle,
    mound,
    plinth,
    pole,
    polygon,
    round_wall,
    wheel,
)


def _oak_door(trunk: Mesh) -> Mesh:
    """Draws a door and a lit window, which tell the trunk from a rock at night."""
    door = DecalProjector(trunk, (0, 0, 0), gap=0.03)
    arch = [(-0.55, 0.1), (0.55, 0.1), (0.55, 0.9), (0.36, 1.35), (0, 1.5), (-0.36, 1.35)]
    arch.append((-0.55, 0.9))
    door.draw([(x * 1.28, y * 1.12) for x, y in arch], "wood", 0.8)
    door.draw(arch, "teal", 0.3)
    door.draw(oval(0.3, 0.7, 0.09, 0.09, 5), "butter", 0.6, emissive=True)
    window = DecalProjector(trunk, (0, 1.95, 0), yaw=34, gap=0.03)
    window.draw(oval(0, 0, 0.36, 0.4), "wood", 0.8)
    window.draw(oval(0, 0, 0.25, 0.29), "butter", 0.3, emissive=True)
    for bar in ([(-0.28, 0), (0.28, 0)], [(0, -0.32), (0, 0.32)]):
        window.line(bar, 0.12, "bark", 0.4)
    return door.mesh + window.mesh


def ancient_oak() -> Model:
    rings = [circle(1.95, FOOT, 14, 0.08), circle(1.65, 0.5, 14, 0.1), circle(1.3, 1.7, 14, 0.1)]
    trunk = loft([*rings, circle(1.15, 3.0, 14, 0.1), circle(1.0, 4.0, 14, 0.1), [(0, 4.6, 0)]])
    trunk = mottle(flat(trunk, "leather", 0.6, 1.1), 0.1)
    root = tube(4, (0, 1.0, 1.1, 0.5), (0, 0.3, 1.75, 0.4), (0.15, -0.15, 2.5, 0.12))
    roots = join(flat(root, "leather", 0.4, 0.9).rotate(ry=42 + 55 * i) for i in range(6))
    # The crown sits toward the back, so that the camera sees the trunk under it.
    clumps = [(-2.0, 3.6, -0.5, 1.2), (2.0, 3.7, -0.5, 1.2), (-1.3, 4.0, -2.0, 1.3)]
    clumps += [(1.3, 4.0, -2.0, 1.3), (-0.8, 4.5, 0.2, 1.25), (0.8, 4.6, 0.2, 1.25)]
    crown = join(
        leaf_clump(r, 14).paint("oak", 0.15, 0.8).rotate(ry=40 * x).translate(x, y, z)
        for x, y, z, r in clumps
    )
    crown += leaf_clump(1.45, 14).paint("oak", 0.4, 1).translate(0, 5.2, -0.8)
    caps = toadstool("red").scale(2).rotate(rx=15).translate(z=1.95)
    caps = join(caps.rotate(ry=yaw) for yaw in (-26, 66, 180))
    return Model(trunk + _oak_door(trunk) + roots + crown + caps)


def standing_stone() -> Model:
    slab = convex_hull(
        [
            *circle(0.68, FOOT, 7),
            (-0.62, 1.2, 0.36),
            (0.6, 1.0, 0.38),
            (-0.55, 1.2, -0.36),
            (0.58, 1.3, -0.34),
            (-0.42, 2.2, 0.22),
            (0.38, 1.95, 0.24),
            (-0.22, 2.5, -0.05),
            (0.36, 2.15, -0.18),
            (-0.4, 2.2, -0.22),
        ]
    )
    slab = flat(slab, "stone", 0.05, 0.8)
    spiral = [
        (0.02, 0),
        (0.13, 0.1),
        (0, 0.27),
        (-0.22, 0.1),
        (-0.15, -0.22),
        (0.16, -0.27),
        (0.35, 0.05),
        (0.2, 0.48),
        (-0.16, 0.56),
    ]
    carvings = Mesh()
    for yaw in (0, 180):
        side = DecalProjector(slab, (-0.02, 1.3, 0), yaw=yaw, gap=0.012)
        side.line(spiral, 0.11, "slate", 0.1)
        side.line([(-0.3, -0.55), (0, -0.8), (0.3, -0.55)], 0.12, "slate", 0.1)
        carvings += side.mesh
    chips = flat(boulder((0.26, 0.24, 0.22), 9, 2), "stone").translate(0.42, 0, 0.42)
    return Model(slab + carvings + chips + mound(0.8, 0.2, 8, "moss"))


def stag_statue() -> Model:
    barrel = [(0, 1.2, -0.92, 0), (0, 1.2, -0.76, 0.27), (0, 1.18, -0.45, 0.37)]
    barrel += [(0, 1.16, -0.05, 0.33), (0, 1.18, 0.4, 0.42), (0, 1.2, 0.7, 0.28), (0, 1.2, 0.8, 0)]
    neck = tube(7, (0, 1.15, 0.42, 0.36), (0, 1.6, 0.62, 0.3), (0, 2.1, 0.66, 0.2))
    ruff = loft([circle(0.47, 1.25, 12, 0.2, 0.2), circle(0.25, 1.9, 12)]).translate(z=0.62)
    hind = tube(5, (0.2, 1.2, -0.5, 0.27), (0.25, 0.62, -0.7, 0.13), (0.25, 0, -0.62, 0.11))
    fore = tube(5, (0.2, 1.1, 0.42, 0.21), (0.21, 0.55, 0.46, 0.12), (0.21, 0, 0.44, 0.11))
    hoof = lathe(5, (0.17, 0), (0.12, 0.2)).paint("stone", 0.2, 0.5)
    hooves = hoof.translate(0.25, 0, -0.61) + hoof.translate(0.21, 0, 0.45)
    tail = tube(4, (0, 1.3, -0.74, 0.1), (0, 1.48, -0.92, 0.15), (0, 1.7, -0.98, 0))
    stag = (tube(8, *barrel) + neck + (hind + fore).symmetrize() + tail).paint("ruin", 0.1, 1)
    stag += flat(ruff, "ruin", 1, 0.6) + hooves.symmetrize()
    stag += mound(0.3, 0.12, 7, "moss").stretch(z=1.4).translate(0, 1.48, -0.35)
    skull = [(0, 2.12, 0.4, 0), (0, 2.12, 0.5, 0.22), (0, 2.12, 0.76, 0.27), (0, 2.04, 1.04, 0.15)]
    head = tube(8, *skull, (0, 2.02, 1.22, 0.12), (0, 2.02, 1.27, 0)).paint("ruin", 0.6, 1)
    eye = DecalProjector(head, (0, 2.12, 0.76), pitch=28, yaw=52, gap=0.012)
    eye.draw(oval(0, 0, 0.08, 0.055, 6), "slate", 0)
    nose = tube(5, (0, 2.06, 1.18, 0.1), (0, 2.07, 1.33, 0)).paint("slate", 0.1, 0.4)
    ear = tube(4, (0.15, 2.18, 0.6, 0.06), (0.38, 2.2, 0.55, 0.13), (0.6, 2.26, 0.5, 0))
    bow = [(0.1, 2.25, 0.62, 0.09), (0.45, 2.5, 0.52, 0.1), (0.68, 2.85, 0.4, 0.09)]
    antler = tube(5, *bow, (0.64, 3.15, 0.34, 0.07), (0.48, 3.35, 0.32, 0))
    for start, bend, end in (
        ((0.28, 2.38, 0.58), (0.24, 2.62, 0.72), (0.16, 2.82, 0.74)),
        ((0.5, 2.56, 0.5), (0.86, 2.62, 0.54), (1.04, 2.86, 0.54)),
        ((0.66, 2.85, 0.4), (0.9, 3.02, 0.32), (0.96, 3.26, 0.3)),
    ):
        antler += tube(4, (*start, 0.08), (*bend, 0.07), (*end, 0))
    sides = eye.mesh + ear.paint("ruin", 0.6) + antler.paint("ivory", 0.3, 0.9)
    # The body stands side on and the head turns to the camera, so that both show their outline.
    head = (head + nose + sides.symmetrize()).translate(0, -2.05, -0.66)
    stag += head.scale(1.1).rotate(rx=-16, ry=-62).translate(0, 2.1, 0.66)
    ivy = leaf(0.45, 0.36, 0.08, 0.35).paint("leaf", 0.3, 0.9, axis=2).with_shading("sky")
    ivy = join(
        ivy.rotate(rx=35, ry=25 * (-1) ** i)
        .translate(0, 0.66 - 0.22 * (i % 2), 0.75 + 0.22 * (i % 2))
        .rotate(ry=i * 16 - 80)
        for i in range(7)
    )
    moss = mound(0.5, 0.1, 7, "moss").translate(0.35, 0.6, -0.4)
    return Model(
        plinth(1.2, 0.6, "stone", 12).shade(lambda p: 0.1 + 0.2 * p.y)
        + stag.rotate(ry=84).warp(lambda p: (p.x, p.y + 0.6, p.z - 0.12 * p.y))
        + ivy
        + moss
    )


def camp() -> Model:
    canvas = lathe(12, (1.3, FOOT), (1.25, 0.8)) + lathe(
        12, (1.42, 0.75), (0.7, 1.35), (0.08, 2.15)
    )
    canvas = flat(canvas, "cream", 0, 0.8)
    stripe = canvas.delete_faces(
        lambda c, _: not (0 < c.x < c.z * 0.55 or 0 < c.z * 0.58 < c.x < c.z * 1.7)
    )
    stripe = stripe.paint_faces("pine", lambda c, _: c.x > c.z * 0.58 and c.y > 0.7)
    tent = stripe.radial_array(6).rotate(ry=-15)
    porch: list[Point] = [(-0.6, -0.1, 1.5), (0.6, -0.1, 1.5), (0, 1.25, 1.42)]
    flaps = Mesh.from_polygons(
        [*porch, (0, 1.35, 0.6), (0.8, -0.1, 0.9), (-0.8, -0.1, 0.9)], [(1, 4, 3, 2), (5, 0, 2, 3)]
    )
    tent += flat(flaps, "cream", 0.2, 0.9) + flat(polygon(porch), "bog", 0, 0.2)
    tent += flat(pole((0, 2, 0), (0, 2.75, 0), 0.05), "bark")
    tent += flat(
        polygon([(0, 2.42, 0), (0.6, 2.55, 0.1), (0, 2.75, 0)]).two_sided(), "wine", 0.8, 1
    )
    guy = flat(pole((0, 0.8, 1.38), (0, -0.1, 1.8), 0.025, 3), "wood")
    tent += join(guy.rotate(ry=yaw) for yaw in (-45, -105, -165, 135, 75))
    stones = join(
        flat(boulder((0.15, 0.14, 0.13), 8, i), "stone").translate(z=0.42).rotate(ry=i * 51)
        for i in range(7)
    )
    logs = flat(beam((0, 0, 0.3), (0, 0.2, 0), 0.1), "bog").radial_array(3)
    hearth = stones + logs + flat(disc(0.4, 0.03, 7), "iron") + fire(0.28, 0.7).translate(y=0.08)
    return Model(tent + hearth.translate(1.25, 0, 1.5))


def old_cart() -> Model:
    bed = join(box(0.34, 0, 0.08, 1.7).translate(x=x) for x in (-0.36, 0, 0.36))
    side = join(box(0.07, y, y + 0.17, 1.7) for y in (0.1, 0.32))
    side += join(box(0.12, -0.05, 0.62, 0.12).translate(x=0.04, z=z) for z in (-0.75, 0.75))
    shaft = beam((0.4, -0.04, -0.6), (0.32, -0.04, 1.55), 0.1)
    cart = (
        bed
        + (side.translate(x=0.55) + shaft).symmetrize()
        + box(1.1, 0.1, 0.45, 0.07).translate(z=-0.82)
    )
    cart = mottle(flat(cart, "soil", 0.5, 1), 0.2)
    sack = lathe(6, (0.2, 0), (0.3, 0.2), (0.22, 0.45), (0.07, 0.54), (0.13, 0.66), (0, 0.62))
    sack = sack.paint("cream", 0, 0.5)
    cart += sack.translate(-0.2, 0.05, -0.45) + sack.rotate(rx=70, ry=-20).translate(
        0.25, 0.28, -0.2
    )
    cart += mound(0.4, 0.16, 6, "moss").translate(-0.1, 0.1, 0.5)
    cart += wheel(0.58, "bark").rotate(rz=90).translate(-0.72, -0.08, -0.2)
    # The cart has lost a wheel, and rests on that corner.
    cart = cart.rotate(rx=11, rz=-17).translate(y=0.4)
    fallen = wheel(0.55, "bark").rotate(rz=-14).translate(0.85, 0.16, -0.1)
    return Model((cart + fallen).translate(-0.1, 0, -0.15).rotate(ry=55))


def _sail(length: float, cloth: float) -> Mesh:
    """Builds a lattice sail that points up, with `cloth` metres of canvas left on it."""
    frame = beam((0, 0, 0), (0, length, 0), 0.15)
    rungs = [0.65 + 0.42 * i for i in range(int((length - 0.3) / 0.42))]
    frame += join(pole((0, y, 0.03), (0.72, y, 0.03), 0.05, 3) for y in rungs)
    frame += pole((0.7, 0.6, 0.03), (0.7, rungs[-1], 0.03), 0.05, 3)
    sail = flat(frame, "bark", 0.3, 0.8)
    if cloth:
        torn = [
            (0, 0.65),
            (0.7, 0.65),
            (0.7, 0.3 + cloth),
            (0.45, 0.5 + cloth),
            (0.3, 0.25 + cloth),
            (0, 0.65 + cloth),
        ]
        sail += flat(polygon([(x, y, -0.03) for x, y in torn]).two_sided(), "cream", 0.6, 1)
    return sail


def windmill_ruin() -> Model:
    profile = ((1.75, FOOT), (1.66, 0.55), (1.55, 1.1), (1.45, 1.65), (1.36, 2.2))
    tower = round_wall(12, "ruin", 0.3, *profile) + flat(disc(1.1, 2.22, 12), "bog", 0.3, 0.3)
    for i, height in enumerate((0.95, 0.7, 0.3, 0.45, 0.2, 0.55, 0.8, 0.5, 0.25, 0.6)):
        stone = flat(box(0.8, 2.15, 2.2 + height, 0.34, 0.86), "ruin", 0, 0.2 + 0.12 * (i % 3))
        if i in (2, 4, 7):
            stone = stone.paint_faces("moss", lambda _, n: n.y > 0.5)
        tower += stone.translate(z=1.14).rotate(ry=36 * i)
    tower += flat(
        beam((-0.9, 2.3, -0.5), (0.8, 2.9, -0.7), 0.16)
        + beam((0, 2.4, -0.6), (0, 2.95, 1.4), 0.24),
        "bark",
    )
    door = DecalProjector(tower, (0, 0, 0), yaw=-30, gap=0.03)
    door.draw([(-0.4, 0), (0.4, 0), (0.4, 0.95), (0, 1.3), (-0.4, 0.95)], "bog", 0.1)
    sails = join(
        _sail(length, cloth).rotate(rz=38 + 90 * i)
        for i, (length, cloth) in enumerate(((2.6, 1.9), (1.5, 0), (2.5, 1.7), (2.6, 1.1)))
    )
    sails += flat(cone(0.28, 0.3, 6).rotate(rx=90), "slate")
    fallen = join(
        flat(box(0.55, -0.2, 0.28, 0.36, 0.9), "ruin")
        .rotate(rz=12, ry=yaw)
        .translate(z=1.85)
        .rotate(ry=yaw)
        for yaw in (35, 62, 215)
    )
    moss = join(mound(0.6, 0.35, 6, "moss").translate(z=1.5).rotate(ry=yaw) for yaw in (-70, 110))
    # The sails lean back, so that they face the high camera.
    return Model(tower + door.mesh + sails.rotate(rx=-32).translate(0, 3.0, 1.45) + fallen + moss)


def lily_pads() -> Model:
    pads = Mesh()
    spots = (
        (-0.3, -0.15, 0.48),
        (0.5, 0.2, 0.36),
        (-0.1, 0.6, 0.26),
        (0.4, -0.5, 0.24),
        (-0.72, 0.42, 0.17),
    )
    for i, (x, z, r) in enumerate(spots):
        pad = polygon([(0, 0.04, 0), *circle(r, 0.03, 12)])
        pads += flat(pad, "grass", 0.15 * (i % 3), 0.6).rotate(ry=i * 130).translate(x, 0, z)
    petal = leaf(0.24, 0.14, -0.02).paint("blossom", 0.4, 1, axis=2).with_shading("sky")
    flower = petal.rotate(rx=-18).radial_array(6) + petal.scale(0.8).rotate(
        rx=-52, ry=30
    ).radial_array(4)
    flower += cone(0.06, 0.1).paint("butter")
    return Model(pads + flower.translate(-0.36, 0.06, -0.2))
