"""The toad with its flask, and the beaver with its tower and arrow."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, cone, lathe, leaf, pillow, tube
from .parts import bead_eyes, sheet


def _croak(t: float) -> Pose:
    return {"body": Joint(tall=0.06 * wave(t)), "throat": Joint(grow=0.25 * wave(t, lag=0.1))}


def toad() -> Model:
    body = ball(1, 10, 5).stretch(0.37, 0.28, 0.4).turn(rx=-22).at(y=0.3).paint("mint", 0, 0.7)
    mouth = Canvas(body, (0, 0.33, 0), pitch=16)
    smile = [(-0.27, 0.05), (-0.15, 0), (0, -0.015), (0.15, 0), (0.27, 0.05)]
    mouth.line(smile, 0.04, "indigo", 0)
    warts = Canvas(body, (0, 0.3, -0.08), pitch=100)
    for x, y, r in ((0, 0, 0.07), (0.17, 0.07, 0.055), (-0.17, 0.07, 0.055), (0, 0.19, 0.05)):
        warts.draw(oval(x, y, r, r, 5), "jade", 0.6)
    eye = lathe(6, (0.1, -0.1), (0.125, 0.01), (0.068, 0.09), (0, 0.105)).paint("mint", 0.3)
    eye = eye.patch("butter", lambda c, _: c.y > 0.01).patch("ink", lambda c, _: c.y > 0.08)
    eyes = (eye + lathe(6, (0, -0.14), (0.1, -0.1)).paint("mint", 0, 0.5)).aim((0.3, 0.7, 1))
    throat = ball(0.19, 6, 3).stretch(x=1.3).at(0, 0.2, 0.22).paint("cream", 0.7)
    thigh = ball(0.16, 5, 3).stretch(z=1.4).turn(ry=25).at(0.33, 0.16, -0.14)
    arm = tube(3, (0.24, 0, 0.28, 0.05), (0.25, 0.25, 0.16, 0.08))
    foot = sheet([(0, 0), (0.1, 0.17), (0, 0.2), (-0.1, 0.17)]).turn(rx=90)
    feet = foot.turn(ry=10).at(0.24, 0.03, 0.24) + foot.turn(ry=45).at(0.38, 0.03, -0.06)
    legs = ((thigh + arm).paint("mint", 0, 0.4) + feet.paint("mint", 0, 0.5)).pair()
    top = body + mouth.art + warts.art + eyes.at(0.19, 0.58, 0.17).pair()
    return Model(
        top.bind("body") + throat.bind("throat") + legs,
        skeleton(body=("root", (0, 0.05, 0)), throat=("body", (0, 0.2, 0.18))),
        {"idle": Clip(0.9, _croak)},
    )


def bottle(sides: int) -> Shape:
    """The flask, upright."""
    rows = [(0.15, -0.27), (0.25, -0.15), (0.26, -0.02), (0.23, 0.05)]
    poison = lathe(sides, (0, -0.28), *rows).paint("mint", 0, 0.5).glowing()
    rows = [(0.23, 0.05), (0.16, 0.14), (0.085, 0.19), (0.085, 0.28), (0.13, 0.3), (0.07, 0.33)]
    glass = lathe(sides, *rows).paint("sky", 0.6)
    cork = lathe(6, (0.065, 0.3), (0.085, 0.42), (0, 0.425)).paint("nut", 0.3)
    label = Canvas(poison, (0, -0.09, 0))
    label.draw(oval(0, 0.025, 0.095, 0.08), "snow", glow=True)
    label.draw([(-0.05, 0), (0.05, 0), (0.045, -0.1), (-0.045, -0.1)], "snow", glow=True)
    for x in (-0.04, 0.04):
        label.draw(oval(x, 0.01, 0.027, 0.03, 5), "ink", 0)
    return poison + glass + cork + label.art


def flask() -> Model:
    # Tipped over, so that the camera sees the neck beside the bulb.
    return Model(bottle(10).turn(rx=-40, rz=-30))


def _beaver() -> Shape:
    body = lathe(8, (0.25, 0), (0.3, 0.2), (0.27, 0.45), (0.17, 0.62), (0, 0.67))
    body = body.paint("ghost", 0.1, 0.7)
    face = Canvas(body, (0, 0.35, 0), pitch=26)
    face.draw(oval(0, -0.02, 0.16, 0.09, 6), "snow", 0.9)
    face.draw([(-0.06, 0.07), (0.06, 0.07), (0, -0.01)], "ink", 0)
    face.draw([(-0.06, -0.05), (0.06, -0.05), (0.055, -0.19), (-0.055, -0.19)], "snow", glow=True)
    ear = pillow(oval(0.2, 0.62, 0.075, 0.075, 4), 0.04).paint("shark").pair()
    tail = pillow(oval(0, 0.28, 0.19, 0.32, 6), 0.04).paint("ghost", 0, 0.4)
    tail = tail.turn(rx=-60, ry=-35).at(0, 0.08, -0.18)
    eyes = bead_eyes(body, (0, 0.38, 0), 42, 38, 0.042)
    return (body + face.art + eyes + ear).bind("beaver") + tail.bind("tail")


def _log(length: float, r: float) -> Shape:
    log = lathe(4, (r, -length / 2), (r, length / 2)).lit("flat").paint("bark", 0.8, 0.8)
    end = Shape.of([v.at for v in log.vertices[4:]], [range(4)]).paint("wood")
    return (log + end + end.turn(rx=180)).turn(rz=90)


def _watch(t: float) -> Pose:
    return {
        "beaver": Joint(ry=14 * wave(t), tall=0.04 * wave(t, 2)),
        "tail": Joint(rx=14 * wave(t, 2)),
    }


def tower() -> Model:
    courses = join(
        _log(1.2 - 0.05 * i, 0.17)
        .at(0, 0.15 + 0.21 * i, 0.38 - 0.015 * i)
        .around(2)
        .turn(ry=90 * i)
        for i in range(5)
    )
    deck = lathe(8, (0.3, 0.95), (0.56, 1.14), (0.56, 1.3)).lit("flat").paint("blue", 0.3, 0.8)
    deck += lathe(8, (0.56, 1.3), (0, 1.3)).paint("wood")
    stakes = cone(0.11, 0.26, 3).lit("flat").paint("wood", 0.2).at(0, 1.3, 0.45)
    stakes = join(stakes.turn(ry=a) for a in (90, 180, 225, 270))
    bow = tube(3, (-0.45, 0, -0.16, 0), (-0.2, 0, 0, 0.06), (0.2, 0, 0, 0.06), (0.45, 0, -0.16, 0))
    bolt = cone(0.06, 0.55, 3).turn(rx=90).at(0, 0.03, -0.25).paint("cyan").glowing()
    weapon = (bow.paint("white", 0.6) + bolt).at(0, 1.42, 0.52).bind("beaver")
    return Model(
        courses + deck + stakes + _beaver().scale(1.08).at(y=1.3) + weapon,
        skeleton(beaver=("root", (0, 1.3, 0)), tail=("beaver", (0, 1.38, -0.2))),
        {"idle": Clip(1.4, _watch)},
    )


def arrow() -> Model:
    shaft = lathe(3, (0.035, -0.42), (0.035, 0.22)).paint("cream", 0.8)
    head = lathe(4, (0, 0.16), (0.11, 0.21), (0, 0.45)).paint("cyan", 0.5).glowing()
    vane = leaf(0.3, 0.22, widest=0.25).paint("snow").at(z=-0.45).glowing()
    return Model((shaft + head).turn(rx=90) + vane + vane.turn(rz=90))
