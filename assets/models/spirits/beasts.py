"""Furred spirits: the hedgehog with its quill, the fox with its fire, and the tiger."""

from math import sin

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, circle, cone, lathe, loft, pillow, rock, tube
from .parts import bead_eyes, fierce_eyes, sheet


def _bristle(t: float) -> Pose:
    return {"coat": Joint(grow=0.07 * wave(t)), "head": Joint(ry=8 * wave(t), rx=4 * wave(t, 3))}


def hedgehog() -> Model:
    back = ball(0.29, 7, 4).stretch(z=1.1).paint("ghost", 0, 0.3)
    tips = [v.at for v in rock((1, 1, 1), 52, 0, 1, 0).vertices]
    spine = cone(0.085, 0.27, 3).lit("flat").paint("ghost", 0, 1.1)
    spines = join(
        spine.aim((p.x, p.y, p.z - 0.5)).at(*(p * 0.25)) for p in tips if p.y > -0.3 and p.z < 0.75
    )
    head = lathe(8, (0.2, -0.08), (0.2, 0.07), (0.09, 0.2), (0, 0.32)).turn(rx=76)
    head = head.paint("cream", 0.5, 1.1)
    face = head + bead_eyes(head, (0, 0.02, 0.08), 42, 40, 0.042)
    face += ball(0.05, 5, 3).at(0, 0.08, 0.31).paint("ink")
    face += pillow(oval(0.17, 0.17, 0.06, 0.06, 5), 0.03).paint("blush").pair()
    foot = cone(0.07, 0.14, 4).paint("blush")
    feet = (foot.at(0.17, 0, 0.17) + foot.at(0.19, 0, -0.2)).pair()
    return Model(
        (back + spines).at(0, 0.3, -0.08).bind("coat") + face.at(0, 0.25, 0.18).bind("head") + feet,
        skeleton(coat=("root", (0, 0.2, -0.05)), head=("root", (0, 0.25, 0.12))),
        {"idle": Clip(0.7, _bristle)},
    )


def quill() -> Model:
    shape = lathe(4, (0, -0.4), (0.065, -0.18), (0, 0.4)).paint("ghost", 0.2, 1.5)
    return Model(shape.turn(rx=90).glowing())


def wisp(sides: int) -> Shape:
    """A flame that rises from a ball at the origin. Its white heart shows through its near side."""
    rows = [(0, -0.3), (0.22, -0.22), (0.32, 0), (0.25, 0.22), (0.12, 0.45), (0, 0.75)]
    body = loft([circle(r, y, sides) for r, y in rows])
    body = body.warp(lambda p: (p.x + 0.07 * sin(9 * max(0, p.y)), p.y, p.z))
    lick = tube(3, (0.18, 0, 0, 0.12), (0.31, 0.22, 0, 0.08), (0.28, 0.48, 0, 0))
    # The outer flame is inside out, so that only its far wall is drawn.
    outer = body.inside_out().paint("ghost", 0.2, 0) + lick.paint("cyan", 0.1, 0.6).around(3)
    return (outer + body.scale(0.7).paint("cyan", 1.4, 0.3)).glowing()


def _gutter(t: float) -> Pose:
    return {
        "body": Joint(grow=0.06 * wave(t, 2)),
        "tip": Joint(x=0.08 * wave(t), y=0.05 * wave(t, 2, 0.2), rz=12 * wave(t, lag=0.3)),
    }


def foxfire() -> Model:
    shape = wisp(8).bend(1, (0, "body"), (0.6, "tip")).turn(rx=-50)
    bones = skeleton(body=("root", (0, 0, 0)), tip=("body", (0, 0.15, -0.2)))
    return Model(shape, bones, {"idle": Clip(0.5, _gutter)})


def _fan_tails(t: float) -> Pose:
    return {
        "body": Joint(tall=0.03 * wave(t, 2)),
        "head": Joint(rz=7 * wave(t)),
        "tails": Joint(rz=9 * wave(t, lag=0.2), rx=5 * wave(t, 2), grow=0.04 * wave(t, 2, 0.2)),
    }


def fox() -> Model:
    body = lathe(6, (0.25, 0), (0.28, 0.18), (0.14, 0.62)).warp(
        lambda p: (p.x, p.y, p.z + p.y * 0.3)
    )
    leg = tube(3, (0.1, 0, 0.33, 0.06), (0.1, 0.4, 0.22, 0.075)).paint("white", 0.3).pair()
    head = lathe(6, (0, -0.2), (0.22, -0.09), (0.22, 0.07), (0.08, 0.19), (0, 0.36))
    head = head.turn(ry=30).turn(rx=84).stretch(x=1.2).paint("white", 0.6, 1.2)
    ear = cone(0.13, 0.32, 3).turn(ry=60).paint("white", 0.8)
    ear = ear.patch("blue", lambda _, n: n.z > 0.5).turn(rz=-20).at(0.13, 0.13, -0.06)
    face = head + ear.pair() + fierce_eyes(head, (0, 0.02, 0.07), 42, 42, 0.06)
    face += lathe(3, (0.05, 0), (0, 0.06)).turn(rx=60).at(0, 0.035, 0.33).paint("ink")
    tail = tube(
        4, (0, 0, 0, 0.04), (0, 0.5, -0.1, 0.15), (0, 0.72, -0.08, 0.11), (0, 0.98, 0.04, 0)
    )
    tail = tail.paint("ghost", 0.5, 1.3).patch("cyan", lambda c, _: c.y > 0.72, True)
    tails = join(tail.at(z=-0.06 * (i % 2)).turn(rz=21 * i) for i in range(-4, 5))
    shape = (body.paint("white", 0.3) + leg).bind("body") + face.at(0, 0.72, 0.24).bind("head")
    shape += tails.scale(0.92).turn(rx=-28).at(0, 0.3, -0.15).bind("tails")
    bones = skeleton(
        body=("root", (0, 0, 0)), head=("body", (0, 0.6, 0.2)), tails=("body", (0, 0.3, -0.15))
    )
    return Model(shape, bones, {"idle": Clip(1.4, _fan_tails)})


def _tiger_head() -> Shape:
    skull = ball(0.36, 8, 4).stretch(1.15, 0.95, 1).paint("white", 0.6, 1.2)
    brow = Canvas(skull, (0, 0, 0), pitch=58)
    for y, w in ((0.1, 0.2), (-0.02, 0.14)):
        brow.draw([(-w, y), (0, y - 0.04), (w, y), (0, y + 0.04)], "shark", 0.2)
    muzzle = lathe(5, (0.22, 0), (0.17, 0.17), (0, 0.2)).turn(rx=90).stretch(y=0.7).paint("snow")
    nose = sheet([(-0.075, 0.04), (0, -0.05), (0.075, 0.04)]).turn(rx=-40).paint("indigo")
    ear = pillow(oval(0.28, 0.32, 0.12, 0.13, 5), 0.06).paint("shark", 0.5)
    ruff = cone(0.16, 0.26, 3).turn(rz=-110).at(0.32, -0.06, 0).paint("snow")
    fang = cone(0.045, 0.17, 3).turn(rx=170).at(0.1, -0.16, 0.38).paint("snow")
    head = skull + brow.art + muzzle.at(0, -0.1, 0.26) + nose.at(0, -0.02, 0.46)
    head += (ear + ruff + fang).pair() + fierce_eyes(skull, (0, 0, 0), 18, 28, 0.09)
    return head.turn(rx=-18).at(0, 0.98, 0.68).bind("head")


def _bound(t: float) -> Pose:
    return {
        "body": Joint(y=0.08 + 0.08 * wave(t, lag=0.1), rx=7 * wave(t, lag=0.35)),
        "head": Joint(rx=-6 * wave(t, lag=0.35)),
        "fore": Joint(rx=-15 - 40 * wave(t)),
        "hind": Joint(rx=15 + 40 * wave(t)),
        "tail": Joint(rx=14 * wave(t, lag=0.3), ry=15 * wave(t)),
    }


def tiger() -> Model:
    rows = [(0, -0.75), (0.28, -0.58), (0.29, -0.15), (0.37, 0.28), (0.22, 0.6)]
    body = lathe(6, *rows).turn(rx=90).stretch(x=1.15).at(y=0.72).paint("white", 0.4, 1.2)
    stripes = Canvas(body, (0, 0.72, 0), pitch=90)
    for z, w in ((0.27, 0.35), (0.02, 0.3), (-0.24, 0.28), (-0.48, 0.27)):
        stripes.draw([(0, -z - 0.07), (w, -z + 0.08), (0, -z + 0.06)], "shark", 0.3)
    path = [(0, 0.8, -0.65, 0.07), (0, 0.85, -0.9, 0.07), (0.06, 1.05, -1.03, 0.08)]
    tail = tube(3, *path, (0.16, 1.35, -1.0, 0)).paint("white", 0.6)
    tail = tail.patch("cyan", lambda c, _: c.y > 1.05, True)
    leg = lathe(4, (0, 0), (0.16, 0.02), (0.11, 0.2), (0.17, 0.7)).paint("white", 0.2, 0.9)
    leg = leg.patch("cyan", lambda c, _: c.y < 0.15, True)
    legs = leg.at(0.25, 0, 0.3).bind("fore_l") + leg.at(0.22, 0, -0.48).bind("hind_l")
    bones = skeleton(
        body=("root", (0, 0.72, 0)),
        head=("body", (0, 0.85, 0.5)),
        tail=("body", (0, 0.8, -0.65)),
        fore_l=("body", (0.25, 0.62, 0.3)),
        hind_l=("body", (0.22, 0.62, -0.48)),
    )
    shape = (body + stripes.art.pair()).bind("body") + tail.bind("tail") + legs.pair()
    return Model(shape + _tiger_head(), bones, {"idle": Clip(0.55, _bound)})
