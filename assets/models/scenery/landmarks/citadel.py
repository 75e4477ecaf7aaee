"""The Citadel's landmarks."""

from itertools import pairwise

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import cone, inflate, lathe, rock, tube
from .parts import (
    FOOT,
    beam,
    box,
    disc,
    flat,
    icicles,
    mirrored_hull,
    mottle,
    mound,
    plinth,
    pole,
    polygon,
    round_wall,
    snowed,
    wheel,
)


def knight_statue() -> Model:
    """Builds a marble knight who holds his sword and shield wide, so that both show from above."""
    leg = tube(6, (0.26, 0, 0.08, 0.2), (0.23, 0.4, 0, 0.15), (0.17, 0.9, 0, 0.2))
    torso = lathe(8, (0.44, 0.7), (0.32, 1.05), (0.46, 1.5), (0.18, 1.72)).stretch(z=0.75)
    arm = tube(6, (0.36, 1.48, 0, 0.19), (0.66, 1.24, 0.08, 0.14), (0.86, 1.36, 0.24, 0.15))
    knight = ((leg + arm).symmetrize() + torso).paint("ruin", 0.55, 1)
    helm = lathe(10, (0.32, 0), (0.35, 0.36), (0.24, 0.56), (0, 0.63)).paint("ruin", 0.8, 1.1)
    visor = DecalProjector(helm, (0, 0.28, 0), gap=0.012)
    visor.line([(-0.25, 0), (0, 0), (0.25, 0)], 0.16, "slate", 0)
    visor.line([(0, 0), (0, -0.24)], 0.17, "slate", 0)
    crest = tube(5, (0, 0.55, 0.04, 0.07), (0, 0.78, -0.04, 0.14), (0, 0.7, -0.42, 0))
    head = helm + visor.mesh + crest.paint("ruin", 0.3, 0.7)
    blade = inflate([(-0.13, 0), (0.13, 0), (0.15, 1.25), (0, 1.6), (-0.15, 1.25)], 0.07)
    hilt = beam((-0.36, 0, 0), (0.36, 0, 0), 0.13) + beam((0, -0.4, 0), (0, 0, 0), 0.12)
    sword = flat(blade, "white", 0.7, 1) + flat(hilt, "nut", 0.2, 0.5)
    outline = [(0, -0.6), (0.36, -0.25), (0.42, 0.4), (-0.42, 0.4), (-0.36, -0.25)]
    shield = flat(inflate(outline, 0.08), "ruin", 0.7, 1)
    cross = DecalProjector(shield, (0, 0, 0))
    cross.line([(0, -0.38), (0, 0.3)], 0.22, "nut", 0.2)
    cross.line([(-0.28, 0.08), (0.28, 0.08)], 0.22, "nut", 0.2)
    knight += head.rotate(rx=-20).translate(0, 1.66, 0.04)
    knight += sword.rotate(rx=-14, rz=10).translate(-0.88, 1.58, 0.2)
    knight += (shield + cross.mesh).rotate(rx=-26).translate(0.78, 1.2, 0.44)
    base = flat(box(1.5, FOOT, 0.22, 1.5), "ruin", 0, 0.5)
    base += flat(box(1.16, 0.22, 0.7, 1.16), "stone", 0.1, 0.35)
    return Model(base + knight.translate(y=0.7))


def castle_tower() -> Model:
    profile = ((2.28, FOOT), (2.16, 0.65), (2.06, 1.3), (2.0, 1.95), (1.96, 2.6), (1.94, 3.2))
    tower = round_wall(12, "ruin", 0.65, *profile)
    marks = Mesh()
    for yaw in (60, 180, -60):
        slit = DecalProjector(tower, (0, 1.8, 0), yaw=yaw, gap=0.02)
        slit.draw([(-0.15, -0.4), (0.15, -0.4), (0.15, 0.3), (0, 0.5), (-0.15, 0.3)], "ink", 0.2)
        marks += slit.mesh
    door = DecalProjector(tower, (0, 0, 0), gap=0.03)
    arch = [(-0.52, 0), (0.52, 0), (0.52, 1.1), (0.3, 1.5), (0, 1.62), (-0.3, 1.5), (-0.52, 1.1)]
    door.draw([(x * 1.35, y * 1.14) for x, y in arch], "stone", 0.55)
    door.draw(arch, "bog", 0.25)
    parapet = lathe(12, (1.9, 3.05), (2.2, 3.35), (2.2, 3.8), (1.72, 3.8), (1.72, 3.5))
    tower += mottle(flat(parapet, "ruin", 0.3, 0.7), 0.1) + flat(
        disc(1.75, 3.52, 12), "slate", 0.5, 0.5
    )
    for i, height in enumerate((0.6, 0.2, 0, 0.62, 0.62, 0.62, 0.35, 0.62, 0.62)):
        if height:
            merlon = flat(box(0.82, 3.75, 3.8 + height, 0.44, 0.94), "ruin", 0.3, 0.8)
            merlon += box(0.7, 3.8 + height, 3.9 + height, 0.36, 0.7).paint("white", 0.6)
            tower += merlon.translate(z=1.92).rotate(ry=40 * i - 5)
    tower += mound(1.45, 0.3, 10).translate(-0.25, 3.56, -0.15)
    tower += flat(beam((0.2, 3.6, 0.9), (1.5, 4.1, -0.2), 0.2), "bog", 0.6)
    for yaw in (42, 66):
        fallen = snowed(flat(box(0.7, -0.3, 0.36, 0.45, 0.9), "stone", 0, 0.3))
        tower += fallen.rotate(rz=14, ry=yaw).translate(z=2.3).rotate(ry=yaw)
    drifts = join(
        mound(0.8, 0.55).stretch(z=0.7).translate(z=2.05).rotate(ry=yaw) for yaw in (-42, 150)
    )
    return Model(tower + marks + door.mesh + drifts + icicles(2.1, 3.35, 13, 0.65))


def frozen_fountain() -> Model:
    """Builds three round tiers of warm stone, each brimming with ice and fringed with icicles."""

    def ice(r: float, y: float) -> Mesh:
        return lathe(16, (r, y), (0, y + 0.02)).paint("ice", 0.75, 1)

    def bowl(r: float, y: float) -> Mesh:
        stone = lathe(14, (r * 0.3, y - r * 0.45), (r, y - 0.12), (r, y), (r - 0.16, y))
        return (
            flat(stone, "sand", 0.2, 0.8) + ice(r - 0.14, y - 0.02) + icicles(r, y - 0.08, 11, 0.6)
        )

    basin = lathe(
        16, (2, FOOT), (1.92, 0.42), (2.02, 0.46), (2.02, 0.62), (1.66, 0.62), (1.66, 0.35)
    )
    stem = lathe(8, (0.55, 0.4), (0.28, 0.75), (0.26, 1.3), (0.17, 1.6), (0.15, 2.3))
    jet = lathe(8, (0.08, 2.4), (0.12, 2.8), (0.3, 2.95), (0.26, 3.15), (0, 3.3))
    snow = mound(0.62, 0.14).stretch(z=0.38).translate(0, 0.64, 1.82)
    return Model(
        mottle(flat(basin, "sand", 0, 0.6), 0.14)
        + ice(1.68, 0.44)
        + stem.paint("sand", 0.1, 0.7)
        + bowl(1.0, 1.5)
        + bowl(0.56, 2.4)
        + jet.paint("sky", 0.4, 1)
        + join(snow.rotate(ry=yaw) for yaw in (-40, 75, 200))
    )


def throne() -> Model:
    dais = plinth(1.2, 0.4, "stone", 12)
    back = mirrored_hull(
        *((x, y, z) for x, y in ((0.52, 0.4), (0.58, 2.1), (0, 2.85)) for z in (-0.42, -0.64))
    )
    post = box(0.24, 0.4, 2.2, 0.3).translate(0.66, 0, -0.52)
    arm = box(0.26, 0.4, 1.25, 0.85).translate(0.62, 0, 0.02)
    chair = flat(back + box(1.1, 0.4, 0.88, 0.9) + (post + arm).symmetrize(), "slate", 0.2, 1)
    spike = flat(cone(0.2, 0.55).translate(0.66, 2.2, -0.52), "steel", 0.2, 0.7)
    knob = flat(rock((0.17, 0.17, 0.17), 10, 1).translate(0.62, 1.33, 0.36), "steel", 0.2, 0.7)
    cushion = flat(box(0.94, 0.88, 1.0, 0.82, 0.88).translate(z=0.02), "wine", 0.4, 0.8)
    panel = DecalProjector(back, (0, 0, 0), gap=0.015)
    panel.draw([(-0.36, 1), (0.36, 1), (0.4, 2.02), (0, 2.52), (-0.4, 2.02)], "wine", 0.65)
    panel.draw([(-0.22, 1.65), (0.22, 1.65), (0.22, 1.8), (-0.22, 1.8)], "sand", 0.3)
    for x in (-0.15, 0, 0.15):
        panel.draw([(x - 0.07, 1.8), (x + 0.07, 1.8), (x * 1.6, 2.08)], "sand", 0.3)
    steps = ((0.42, 0.45), (0.42, 0.98), (0.2, 1.01), (0.2, 1.22), (0, 1.24))
    carpet = join(
        polygon([(-0.32, *near), (0.32, *near), (0.32, *far), (-0.32, *far)])
        for far, near in pairwise(steps)
    )
    snow = mound(0.36, 0.16).translate(-0.72, 0.36, 0.5) + mound(0.5, 0.4).translate(
        0.8, 0.05, -0.55
    )
    snow += mound(0.16, 0.08, 6).stretch(z=1.8).translate(0.62, 1.26, -0.1).symmetrize()
    return Model(
        dais
        + chair
        + (spike + knob).symmetrize()
        + cushion
        + panel.mesh
        + flat(carpet, "wine", 0.5, 0.7)
        + snow
    )


def catapult() -> Model:
    side = beam((0.6, 0.42, -1.2), (0.6, 0.42, 1.2), 0.22) + beam(
        (0.6, 0.45, 0.35), (0.6, 1.6, 0.35), 0.2
    )
    side += beam((0.6, 0.5, 1.1), (0.6, 1.4, 0.4), 0.15)
    frame = side.symmetrize() + join(
        beam((-0.7, y, z), (0.7, y, z), 0.2) for y, z in ((0.4, -1.0), (0.4, 1.0), (1.55, 0.35))
    )
    frame = mottle(flat(frame, "bark", 0.1, 0.7), 0.12)
    skein = flat(pole((-0.5, 0.45, 0), (0.5, 0.45, 0), 0.2, 6), "wood", 0, 0.3)
    cup = flat(lathe(8, (0, -0.2), (0.3, -0.14), (0.42, 0.12), (0.33, 0.12)), "slate", 0.3, 0.9)
    cup += flat(lathe(8, (0.33, 0.12), (0, 0)), "white", 0.7, 1)
    arm = flat(beam((0, 0, 0), (0, 0, -1.9), 0.22), "wood", 0, 0.4) + cup.scale(1.15).translate(
        0, 0.05, -2.2
    )
    engine = frame + skein + arm.rotate(rx=48).translate(y=0.45)
    engine += box(1.2, 1.65, 1.74, 0.2, 0.7).paint("white", 0.6).translate(z=0.35)
    engine += join(
        wheel(0.45, "bark").rotate(rz=90).translate(x, 0.4, z)
        for x, z in ((-0.82, -0.75), (-0.82, 0.75), (0.82, -0.75))
    )
    engine = engine.rotate(rx=7, rz=-9) + wheel(0.45, "bark").rotate(rz=-15).translate(
        1.1, 0.17, 0.65
    )
    shot = snowed(flat(rock((0.27, 0.27, 0.27), 13, 2), "stone", 0, 0.4), 0.8)
    debris = shot.translate(1.2, 0.18, -0.1) + flat(
        beam((-0.3, 0.05, 1.45), (0.5, 0.25, 1.25), 0.16), "bark"
    )
    drifts = mound(0.75, 0.35).translate(0.3, 0, 0.8) + mound(0.7, 0.3).translate(-0.6, 0, -0.6)
    # It stands side on, which shows the throwing arm.
    return Model((engine + debris + drifts).rotate(ry=-72))
