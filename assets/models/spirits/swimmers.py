"""Spirits that swim through the air: the eel, the pufferfish and the leviathan."""

from math import sin

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, cone, lathe, pillow, plume, rock
from .parts import bead_eyes, fierce_eyes, sheet


def _slither(t: float) -> Pose:
    return {
        "head": Joint(ry=14 * wave(t), x=0.04 * wave(t, lag=0.25)),
        "spine": Joint(ry=-30 * wave(t, lag=0.12)),
        "tail": Joint(ry=-40 * wave(t, lag=0.38)),
    }


def eel() -> Model:
    rows = [(0.04, -0.52), (0.075, -0.36), (0.085, -0.29), (0.105, -0.12), (0.11, -0.05)]
    rows += [(0.12, 0.12), (0.12, 0.19), (0.13, 0.32), (0.18, 0.48), (0.14, 0.63), (0, 0.7)]
    body = lathe(8, (0, -0.62), *rows).turn(rx=90).paint("ghost", 0, 0.55)
    body = body.patch("snow", lambda c, _: any(abs(c.z - z) < 0.03 for z in (-0.32, -0.08, 0.15)))
    eyes = bead_eyes(body, (0, 0, 0.5), 42, 48, 0.055)
    grin = Canvas(body, (0, 0, 0.5))
    grin.line([(-0.11, 0), (0, -0.04), (0.11, 0)], 0.035, "navy")
    spine = sheet([(0, 0), (0.16, 0), (0.22, 0.17)]).turn(ry=90)
    fins = join(spine.at(0, 0.1 - 0.012 * i, 0.42 - 0.17 * i) for i in range(5))
    fins += plume(0.3, 0.22).turn(ry=180, rz=25).at(z=-0.42)
    fins += plume(0.24, 0.15).turn(ry=115).at(0.1, 0, 0.36).pair()
    shape = body + eyes + grin.art + fins.paint("cyan", 0.3).glowing()
    shape = shape.warp(lambda p: (1.2 * p.x + 0.12 * sin(7 * min(0, p.z - 0.35)), p.y, p.z))
    bones = skeleton(
        head=("root", (0, 0, 0.4)), spine=("head", (0, 0, 0.15)), tail=("spine", (0, 0, -0.25))
    )
    shape = shape.bend(2, (-0.5, "tail"), (-0.1, "spine"), (0.35, "head"))
    return Model(shape, bones, {"idle": Clip(0.5, _slither)})


def _puff(t: float) -> Pose:
    return {
        "body": Joint(grow=0.06 * wave(t), rz=6 * wave(t, lag=0.25)),
        "fin": Joint(ry=30 * wave(t, 3)),
        "tail": Joint(ry=28 * wave(t, 2)),
    }


def pufferfish() -> Model:
    body = ball(0.46, 10, 6).paint("ghost", 0.9, 0.3).patch("white", lambda c, _: c.y < 0)
    tips = [v.at for v in rock((1, 1, 1), 34, 0, 1, 0).vertices]
    spine = cone(0.065, 0.23, 3).paint("snow").at(y=0.41)
    spines = join(spine.aim(p) for p in tips if p.z < 0.55 or p.y < -0.4)
    eye = Canvas(body, (0, 0, 0), 33, 31)
    eye.draw(oval(0, 0, 0.15, 0.16), "snow", glow=True)
    eye.draw(oval(-0.02, -0.01, 0.085, 0.095, 7), "ink", 0)
    lips = lathe(6, (0.1, 0.42), (0.12, 0.51), (0.06, 0.53), (0, 0.48)).paint("blush", 0.5)
    lips = lips.patch("navy", lambda c, _: abs(c.x) + abs(c.z) < 0.06).turn(rx=82)
    fin = plume(0.3, 0.26).paint("mint", 0.2).turn(ry=100, rz=-20).at(0.4, 0, 0.12)
    tail = plume(0.36, 0.36).paint("mint", 0.2).turn(ry=180, rx=-20).at(0, 0.05, -0.38)
    shape = (body + spines + eye.art.pair() + lips).bind("body")
    bones = skeleton(
        body=("root", (0, 0, 0)), fin_l=("body", (0.42, 0, 0.12)), tail=("body", (0, 0.05, -0.4))
    )
    shape += fin.bind("fin_l").pair() + tail.bind("tail")
    return Model(shape, bones, {"idle": Clip(0.8, _puff)})


def _surge(t: float) -> Pose:
    return {
        "body": Joint(rx=4 * wave(t)),
        "spine": Joint(rx=-12 * wave(t, lag=0.12), ry=6 * wave(t)),
        "tail": Joint(rx=-26 * wave(t, lag=0.3)),
        "fin": Joint(rz=14 * wave(t, lag=0.2)),
        "jaw": Joint(rx=8 * wave(t)),
    }


def _whale_jaw() -> Shape:
    jaw = lathe(7, (0, -0.17), (0.38, -0.04), (0.41, 0.05), (0, 0.03)).paint("ghost", 0.7)
    jaw = jaw.patch("shark", lambda _, n: n.y > 0.8)
    tooth = cone(0.07, 0.18, 3).paint("snow").at(0, 0.04, 0.33)
    jaw += join(tooth.turn(ry=a) for a in (-80, -52, -25, 0, 25, 52, 80))
    return jaw.stretch(z=1.2).turn(rx=12).at(0, -0.26, 0.72).bind("jaw")


def whale() -> Model:
    rows = [(0.1, -0.85), (0.27, -0.42), (0.45, 0.1), (0.48, 0.55), (0.33, 0.92), (0, 1.08)]
    body = lathe(8, (0, -0.95), *rows).turn(rx=90)
    body = body.warp(lambda p: (p.x * 1.1, p.y * 0.85 + 0.3 * max(0, p.z - 0.55), p.z))
    body = body.paint("ghost", 0, 0.45).patch("snow", lambda _, n: n.y < -0.3)
    marks = Canvas(body, (0, 0, 0), pitch=90)
    for z, w in ((0.48, 0.3), (0.26, 0.36), (0.04, 0.36), (-0.22, 0.28)):
        marks.draw([(0.09, -z - 0.04), (w, -z + 0.14), (0.09, -z + 0.07)], "snow", 0.6, True)
    blade = pillow([(-0.26, 0), (0.24, 0), (0.2, 0.22), (0.42, 0.6), (0, 0.38)], 0.07)
    blade = blade.turn(ry=90).paint("ghost", 0, 0.6).patch("snow", lambda c, _: c.y > 0.34, True)
    flukes = blade.scale(0.85).turn(rz=-84).at(0.02, 0, -0.9).pair()
    swimmer = body + marks.art.pair() + blade.at(0, 0.3, 0.1) + flukes
    swimmer += fierce_eyes(body, (0, 0.08, 0.66), 36, 55, 0.13)
    shape = swimmer.bend(2, (-0.9, "tail"), (-0.45, "spine"), (0.1, "body")) + _whale_jaw()
    shape += blade.turn(rz=-100).at(0.42, -0.1, 0.35).bind("fin_l").pair()
    bones = skeleton(
        body=("root", (0, 0, 0.3)),
        jaw=("body", (0, -0.2, 0.35)),
        fin_l=("body", (0.45, -0.1, 0.35)),
        spine=("body", (0, 0, 0)),
        tail=("spine", (0, 0, -0.6)),
    )
    return Model(shape, bones, {"idle": Clip(0.8, _surge)})
