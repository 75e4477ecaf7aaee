"""Sea creatures: the eel, the pufferfish and the whale of Leviathan Tide."""

from math import sin

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, plume, rock, sphere
from .parts import bead_eyes, fierce_eyes, flat_polygon


def _eel_swim(t: float) -> Pose:
    return {
        "head": BonePose(ry=14 * wave(t), x=0.04 * wave(t, lag=0.25)),
        "spine": BonePose(ry=-30 * wave(t, lag=0.12)),
        "tail": BonePose(ry=-40 * wave(t, lag=0.38)),
    }


def eel() -> Model:
    rows = [(0.04, -0.52), (0.075, -0.36), (0.085, -0.29), (0.105, -0.12), (0.11, -0.05)]
    rows += [(0.12, 0.12), (0.12, 0.19), (0.13, 0.32), (0.18, 0.48), (0.14, 0.63), (0, 0.7)]
    body = lathe(8, (0, -0.62), *rows).rotate(rx=90).paint("ghost", 0, 0.55)
    body = body.paint_faces(
        "snow", lambda c, _: any(abs(c.z - z) < 0.03 for z in (-0.32, -0.08, 0.15))
    )
    eyes = bead_eyes(body, (0, 0, 0.5), 42, 48, 0.055)
    grin = DecalProjector(body, (0, 0, 0.5))
    grin.line([(-0.11, 0), (0, -0.04), (0.11, 0)], 0.035, "navy")
    spine = flat_polygon([(0, 0), (0.16, 0), (0.22, 0.17)]).rotate(ry=90)
    fins = join(spine.translate(0, 0.1 - 0.012 * i, 0.42 - 0.17 * i) for i in range(5))
    fins += plume(0.3, 0.22).rotate(ry=180, rz=25).translate(z=-0.42)
    fins += plume(0.24, 0.15).rotate(ry=115).translate(0.1, 0, 0.36).symmetrize()
    mesh = body + eyes + grin.mesh + fins.paint("cyan", 0.3).emissive()
    mesh = mesh.warp(lambda p: (1.2 * p.x + 0.12 * sin(7 * min(0, p.z - 0.35)), p.y, p.z))
    bones = skeleton(
        head=("root", (0, 0, 0.4)), spine=("head", (0, 0, 0.15)), tail=("spine", (0, 0, -0.25))
    )
    mesh = mesh.bind_blended(2, (-0.5, "tail"), (-0.1, "spine"), (0.35, "head"))
    return Model(mesh, bones, {"idle": Clip(0.5, _eel_swim)})


def _pufferfish_idle(t: float) -> Pose:
    return {
        "body": BonePose(grow=0.06 * wave(t), rz=6 * wave(t, lag=0.25)),
        "fin": BonePose(ry=30 * wave(t, 3)),
        "tail": BonePose(ry=28 * wave(t, 2)),
    }


def pufferfish() -> Model:
    """Builds a pufferfish. Its warm back keeps its hue, and its fins take the attack's."""
    body = sphere(0.46, 10, 6).paint("dune", 0.7, 0.42).paint_faces("cream", lambda c, _: c.y < 0)
    tips = [v.position for v in rock((1, 1, 1), 22, 0, 1, 0).vertices]
    spine = cone(0.085, 0.24, 3).paint("dune", 0.3, 0).translate(y=0.41)
    spines = join(spine.aim(p) for p in tips if p.z < 0.3 and p.y > -0.5)
    eye = DecalProjector(body, (0, 0, 0), 42, 40)
    eye.draw(oval(0, 0, 0.17, 0.18), "snow", emissive=True)
    eye.draw(oval(-0.02, -0.01, 0.105, 0.115, 7), "ink", 0)
    lips = lathe(6, (0.12, 0.42), (0.15, 0.53), (0.07, 0.56), (0, 0.5)).paint("blush", 0.2, 0.5)
    lips = lips.paint_faces("navy", lambda c, _: abs(c.x) + abs(c.z) < 0.07).rotate(rx=76)
    fin = plume(0.36, 0.3).paint("cyan", 0.4).rotate(ry=100, rz=-20).translate(0.4, 0, 0.12)
    # The forked tail lies flat, so that the outline from above is a fish's.
    tail = flat_polygon([(0, 0), (0.36, -0.52), (0, -0.36), (-0.36, -0.52)]).paint("cyan", 0.9, 0.3)
    tail = tail.rotate(rx=105).translate(0, 0.05, -0.36)
    mesh = (body + spines + eye.mesh.symmetrize() + lips).bind("body")
    bones = skeleton(
        body=("root", (0, 0, 0)), fin_l=("body", (0.42, 0, 0.12)), tail=("body", (0, 0.05, -0.4))
    )
    mesh += fin.bind("fin_l").symmetrize() + tail.bind("tail")
    return Model(mesh, bones, {"idle": Clip(0.8, _pufferfish_idle)})


def _whale_swim(t: float) -> Pose:
    return {
        "body": BonePose(rx=4 * wave(t)),
        "spine": BonePose(rx=-12 * wave(t, lag=0.12), ry=6 * wave(t)),
        "tail": BonePose(rx=-26 * wave(t, lag=0.3)),
        "fin": BonePose(rz=14 * wave(t, lag=0.2)),
        "jaw": BonePose(rx=8 * wave(t)),
    }


def _whale_jaw() -> Mesh:
    jaw = lathe(7, (0, -0.17), (0.38, -0.04), (0.41, 0.05), (0, 0.03)).paint("ghost", 0.7)
    jaw = jaw.paint_faces("shark", lambda _, n: n.y > 0.8)
    tooth = cone(0.07, 0.18, 3).paint("snow").translate(0, 0.04, 0.33)
    jaw += join(tooth.rotate(ry=a) for a in (-80, -52, -25, 0, 25, 52, 80))
    return jaw.stretch(z=1.2).rotate(rx=12).translate(0, -0.26, 0.72).bind("jaw")


def whale() -> Model:
    rows = [(0.1, -0.85), (0.27, -0.42), (0.45, 0.1), (0.48, 0.55), (0.33, 0.92), (0, 1.08)]
    body = lathe(8, (0, -0.95), *rows).rotate(rx=90)
    body = body.warp(lambda p: (p.x * 1.1, p.y * 0.85 + 0.3 * max(0, p.z - 0.55), p.z))
    body = body.paint("ghost", 0, 0.45).paint_faces("snow", lambda _, n: n.y < -0.3)
    marks = DecalProjector(body, (0, 0, 0), pitch=90)
    for z, w in ((0.48, 0.3), (0.26, 0.36), (0.04, 0.36), (-0.22, 0.28)):
        marks.draw([(0.09, -z - 0.04), (w, -z + 0.14), (0.09, -z + 0.07)], "snow", 0.6, True)
    blade = inflate([(-0.26, 0), (0.24, 0), (0.2, 0.22), (0.42, 0.6), (0, 0.38)], 0.07)
    blade = (
        blade.rotate(ry=90)
        .paint("ghost", 0, 0.6)
        .paint_faces("snow", lambda c, _: c.y > 0.34, True)
    )
    flukes = blade.scale(0.85).rotate(rz=-84).translate(0.02, 0, -0.9).symmetrize()
    swimmer = body + marks.mesh.symmetrize() + blade.translate(0, 0.3, 0.1) + flukes
    swimmer += fierce_eyes(body, (0, 0.08, 0.66), 36, 55, 0.13)
    mesh = swimmer.bind_blended(2, (-0.9, "tail"), (-0.45, "spine"), (0.1, "body")) + _whale_jaw()
    mesh += blade.rotate(rz=-100).translate(0.42, -0.1, 0.35).bind("fin_l").symmetrize()
    bones = skeleton(
        body=("root", (0, 0, 0.3)),
        jaw=("body", (0, -0.2, 0.35)),
        fin_l=("body", (0.45, -0.1, 0.35)),
        spine=("body", (0, 0, 0)),
        tail=("spine", (0, 0, -0.6)),
    )
    return Model(mesh, bones, {"idle": Clip(0.8, _whale_swim)})
