"""Furred spirits: the hedgehog with its quill, the fox with its fire, and the tiger."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, rock, sphere, tongue, tube
from .parts import bead_eyes, fierce_eyes, flat_polygon


def _hedgehog_idle(t: float) -> Pose:
    return {
        "coat": BonePose(grow=0.07 * wave(t)),
        "head": BonePose(ry=8 * wave(t), rx=4 * wave(t, 3)),
    }


def hedgehog() -> Model:
    back = sphere(0.29, 7, 4).stretch(z=1.1).paint("ghost", 0, 0.3)
    tips = [v.position for v in rock((1, 1, 1), 52, 0, 1, 0).vertices]
    spine = cone(0.085, 0.27, 3).with_shading("flat").paint("ghost", 0, 1.1)
    spines = join(
        spine.aim((p.x, p.y, p.z - 0.5)).translate(*(p * 0.25))
        for p in tips
        if p.y > -0.3 and p.z < 0.75
    )
    head = lathe(8, (0.2, -0.08), (0.2, 0.07), (0.09, 0.2), (0, 0.32)).rotate(rx=76)
    head = head.paint("cream", 0.5, 1.1)
    face = head + bead_eyes(head, (0, 0.02, 0.08), 42, 40, 0.042)
    face += sphere(0.05, 5, 3).translate(0, 0.08, 0.31).paint("ink")
    face += inflate(oval(0.17, 0.17, 0.06, 0.06, 5), 0.03).paint("blush").symmetrize()
    foot = cone(0.07, 0.14, 4).paint("blush")
    feet = (foot.translate(0.17, 0, 0.17) + foot.translate(0.19, 0, -0.2)).symmetrize()
    return Model(
        (back + spines).translate(0, 0.3, -0.08).bind("coat")
        + face.translate(0, 0.25, 0.18).bind("head")
        + feet,
        skeleton(coat=("root", (0, 0.2, -0.05)), head=("root", (0, 0.25, 0.12))),
        {"idle": Clip(0.7, _hedgehog_idle)},
    )


def quill() -> Model:
    mesh = lathe(4, (0, -0.4), (0.065, -0.18), (0, 0.4)).paint("ghost", 0.2, 1.5)
    return Model(mesh.rotate(rx=90).emissive())


def foxfire_mesh(sides: int) -> Mesh:
    """Builds an upright flame of three layers, from a dark skin to a pale core."""
    # The layers have flipped normals, so only their far sides are drawn and each shows the next.
    skin = tongue(0.27, 1.05, sides).flip_normals().paint("navy", 0.5, 1.3)
    body = tongue(0.205, 0.76, sides).flip_normals().paint("sky", 0, 0.1)
    core = tongue(0.13, 0.42, sides - 2).flip_normals().paint("snow")
    # Normals that point upward keep the spirits' rim light from washing out the layers.
    flame = (skin + body + core).with_shading("sky").emissive().translate(y=0.14)
    # The root reaches far enough below the origin for the game to treat the flame as airborne.
    return flame.warp(lambda p: (p.x, -0.32 if p.y < -0.12 else p.y, p.z))


def _foxfire_idle(t: float) -> Pose:
    return {
        "body": BonePose(grow=0.06 * wave(t, 2)),
        "tip": BonePose(x=0.08 * wave(t), y=0.05 * wave(t, 2, 0.2), rz=12 * wave(t, lag=0.3)),
    }


def foxfire() -> Model:
    mesh = foxfire_mesh(7).bind_blended(1, (0.2, "body"), (0.9, "tip"))
    bones = skeleton(body=("root", (0, 0, 0)), tip=("body", (0, 0.4, 0)))
    return Model(mesh, bones, {"idle": Clip(0.5, _foxfire_idle)})


def _fox_idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.03 * wave(t, 2)),
        "head": BonePose(rz=7 * wave(t)),
        "tails": BonePose(rz=9 * wave(t, lag=0.2), rx=5 * wave(t, 2), grow=0.04 * wave(t, 2, 0.2)),
    }


def _fox_bound(t: float) -> Pose:
    """Tips the sitting fox onto all fours, and draws its hind legs out of its body."""
    return {
        "body": BonePose(y=0.3 + 0.07 * wave(t, lag=0.1), z=-0.3, rx=58 + 9 * wave(t, lag=0.35)),
        "head": BonePose(rx=-62 - 7 * wave(t, lag=0.35), y=0.06, z=-0.06),
        "fore": BonePose(rx=-58 - 42 * wave(t), y=0.06),
        "hind": BonePose(rx=-25 + 45 * wave(t), y=-0.12, z=0.16, grow=0.25),
        "tails": BonePose(rx=-108 + 10 * wave(t, lag=0.5), y=-0.2, grow=-0.15),
    }


def fox() -> Model:
    body = lathe(6, (0.25, 0), (0.28, 0.18), (0.14, 0.62)).warp(
        lambda p: (p.x, p.y, p.z + p.y * 0.3)
    )
    leg = tube(3, (0.1, 0, 0.33, 0.06), (0.1, 0.4, 0.22, 0.075)).paint("white", 0.3)
    head = lathe(6, (0, -0.2), (0.22, -0.09), (0.22, 0.07), (0.08, 0.19), (0, 0.36))
    head = head.rotate(ry=30).rotate(rx=84).stretch(x=1.2).paint("white", 0.6, 1.2)
    ear = cone(0.13, 0.32, 3).rotate(ry=60).paint("white", 0.8)
    ear = (
        ear.paint_faces("blue", lambda _, n: n.z > 0.5).rotate(rz=-20).translate(0.13, 0.13, -0.06)
    )
    face = head + ear.symmetrize() + fierce_eyes(head, (0, 0.02, 0.07), 42, 42, 0.06)
    face += lathe(3, (0.05, 0), (0, 0.06)).rotate(rx=60).translate(0, 0.035, 0.33).paint("ink")
    tail = tube(
        4, (0, 0, 0, 0.04), (0, 0.5, -0.1, 0.15), (0, 0.72, -0.08, 0.11), (0, 0.98, 0.04, 0)
    )
    tail = tail.paint("ghost", 0.5, 1.3).paint_faces("cyan", lambda c, _: c.y > 0.72, True)
    tails = join(tail.translate(z=-0.06 * (i % 2)).rotate(rz=21 * i) for i in range(-4, 5))
    mesh = (body.paint("white", 0.3) + lathe(6, (0, 0), (0.25, 0)).paint("white")).bind("body")
    mesh += leg.bind("fore_l").symmetrize() + face.translate(0, 0.72, 0.24).bind("head")
    hind = tube(3, (0.11, 0.02, 0.04, 0.05), (0.11, 0.28, 0.06, 0.08)).paint("white", 0.3)
    mesh += hind.bind("hind_l").symmetrize()
    mesh += tails.scale(0.92).rotate(rx=-28).translate(0, 0.3, -0.15).bind("tails")
    bones = skeleton(
        body=("root", (0, 0, 0)),
        head=("body", (0, 0.6, 0.2)),
        tails=("body", (0, 0.3, -0.15)),
        fore_l=("body", (0.1, 0.4, 0.22)),
        hind_l=("body", (0.11, 0.26, 0.06)),
    )
    return Model(mesh, bones, {"idle": Clip(1.4, _fox_idle), "move": Clip(0.45, _fox_bound)})


def _tiger_head() -> Mesh:
    skull = sphere(0.36, 8, 4).stretch(1.15, 0.95, 1).paint("white", 0.6, 1.2)
    brow = DecalProjector(skull, (0, 0, 0), pitch=58)
    for y, w in ((0.1, 0.2), (-0.02, 0.14)):
        brow.draw([(-w, y), (0, y - 0.04), (w, y), (0, y + 0.04)], "shark", 0.2)
    muzzle = lathe(5, (0.22, 0), (0.17, 0.17), (0, 0.2)).rotate(rx=90).stretch(y=0.7).paint("snow")
    nose = flat_polygon([(-0.075, 0.04), (0, -0.05), (0.075, 0.04)]).rotate(rx=-40).paint("indigo")
    ear = inflate(oval(0.28, 0.32, 0.12, 0.13, 5), 0.06).paint("shark", 0.5)
    ruff = cone(0.16, 0.26, 3).rotate(rz=-110).translate(0.32, -0.06, 0).paint("snow")
    fang = cone(0.045, 0.17, 3).rotate(rx=170).translate(0.1, -0.16, 0.38).paint("snow")
    head = skull + brow.mesh + muzzle.translate(0, -0.1, 0.26) + nose.translate(0, -0.02, 0.46)
    head += (ear + ruff + fang).symmetrize() + fierce_eyes(skull, (0, 0, 0), 18, 28, 0.09)
    return head.rotate(rx=-18).translate(0, 0.98, 0.68).bind("head")


def _tiger_run(t: float) -> Pose:
    return {
        "body": BonePose(y=0.08 + 0.08 * wave(t, lag=0.1), rx=7 * wave(t, lag=0.35)),
        "head": BonePose(rx=-6 * wave(t, lag=0.35)),
        "fore": BonePose(rx=-15 - 40 * wave(t)),
        "hind": BonePose(rx=15 + 40 * wave(t)),
        "tail": BonePose(rx=14 * wave(t, lag=0.3), ry=15 * wave(t)),
    }


def _tiger_stand(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.015 * wave(t, 2)),
        "head": BonePose(ry=16 * wave(t), rx=3 * wave(t, 2, 0.2)),
        "tail": BonePose(ry=28 * wave(t, 2, 0.1)),
    }


def tiger() -> Model:
    rows = [(0, -0.75), (0.28, -0.58), (0.29, -0.15), (0.37, 0.28), (0.22, 0.6)]
    body = lathe(6, *rows).rotate(rx=90).stretch(x=1.15).translate(y=0.72).paint("white", 0.4, 1.2)
    stripes = DecalProjector(body, (0, 0.72, 0), pitch=90)
    for z, w in ((0.27, 0.35), (0.02, 0.3), (-0.24, 0.28), (-0.48, 0.27)):
        stripes.draw([(0, -z - 0.07), (w, -z + 0.08), (0, -z + 0.06)], "shark", 0.3)
    path = [(0, 0.8, -0.65, 0.07), (0, 0.85, -0.9, 0.07), (0.06, 1.05, -1.03, 0.08)]
    tail = tube(3, *path, (0.16, 1.35, -1.0, 0)).paint("white", 0.6)
    tail = tail.paint_faces("cyan", lambda c, _: c.y > 1.05, True)
    leg = lathe(4, (0, 0), (0.16, 0.02), (0.11, 0.2), (0.17, 0.7)).paint("white", 0.2, 0.9)
    leg = leg.paint_faces("cyan", lambda c, _: c.y < 0.15, True)
    legs = leg.translate(0.25, 0, 0.3).bind("fore_l") + leg.translate(0.22, 0, -0.48).bind("hind_l")
    bones = skeleton(
        body=("root", (0, 0.72, 0)),
        head=("body", (0, 0.85, 0.5)),
        tail=("body", (0, 0.8, -0.65)),
        fore_l=("body", (0.25, 0.62, 0.3)),
        hind_l=("body", (0.22, 0.62, -0.48)),
    )
    mesh = (body + stripes.mesh.symmetrize()).bind("body") + tail.bind("tail") + legs.symmetrize()
    # A summoned spirit plays `idle` as it leaps, so that clip is the run too.
    run = Clip(0.55, _tiger_run)
    clips = {"idle": run, "move": run, "stand": Clip(2.4, _tiger_stand)}
    return Model(mesh + _tiger_head(), bones, clips)
