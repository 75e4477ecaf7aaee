"""The spirit rhino of Rhino Charge."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval, scowl
from ..kit.shape import Shape
from ..kit.solids import cone, lathe, tube


def _head() -> Shape:
    path = [(0, 1.0, 0.25, 0.36), (0, 0.9, 0.62, 0.39), (0, 0.7, 1.05, 0.27), (0, 0.63, 1.2, 0)]
    head = tube(8, *path).paint("ghost", 0.1, 0.7)
    horn = tube(
        5, (0, 0.8, 0.95, 0.2), (0, 1.0, 1.35, 0.17), (0, 1.22, 1.65, 0.1), (0, 1.55, 1.85, 0)
    )
    horn += cone(0.11, 0.3, 4).turn(rx=15).at(0, 1.16, 0.72)
    ear = (
        lathe(4, (0.05, 0), (0.15, 0.2), (0, 0.4))
        .stretch(z=0.6)
        .turn(rz=-45, rx=-15)
        .at(0.22, 1.2, 0.42)
    )
    eye = Canvas(head, (0, 0.88, 0.7), pitch=28, yaw=68)
    eye.draw(scowl(oval(0, 0, 0.135, 0.125, 7), 0, 0.05, 0.5), "navy", 0)
    eye.draw(oval(-0.01, -0.015, 0.04, 0.04, 4), "snow", glow=True)
    horn = horn.paint("white", 0.6, 1.3).glowing()
    return (head + horn + (ear.paint("ghost", 0.3, 0.8) + eye.art).pair()).bind("head")


def _gallop(t: float) -> Pose:
    return {
        "body": Joint(
            y=0.1 + 0.1 * wave(t, lag=0.1), rx=7 * wave(t, lag=0.35), long=0.05 * wave(t)
        ),
        "head": Joint(rx=4 + 9 * wave(t, lag=0.55)),
        "fore_l": Joint(rx=-48 * wave(t)),
        "fore_r": Joint(rx=-48 * wave(t, lag=0.1)),
        "hind_l": Joint(rx=48 * wave(t, lag=0.05)),
        "hind_r": Joint(rx=48 * wave(t, lag=-0.05)),
    }


def build() -> Model:
    profile = [(0.36, -0.92), (0.52, -0.6), (0.48, -0.25), (0.59, -0.18), (0.54, 0.25), (0.3, 0.48)]
    body = lathe(8, (0, -1.02), *profile).turn(rx=90).at(y=0.9).paint("ghost", 0, 0.5)
    body = body.patch("cyan", lambda c, _: -0.25 < c.z < -0.18, True)
    plates = lathe(8, (0.52, -0.16), (0.65, -0.13), (0.6, 0.2), (0.44, 0.3))
    plates += lathe(8, (0.4, -0.82), (0.57, -0.64), (0.56, -0.36), (0.45, -0.33))
    plates = plates.turn(rx=90).without(lambda c, _: c.y < 0).at(y=0.9).paint("ghost", 0.5, 1)
    body += plates.lit("flat")
    tail = (
        tube(3, (0, 1.1, -0.92, 0.05), (0, 1.25, -1.1, 0.09), (0, 1.25, -1.3, 0))
        .paint("cyan")
        .glowing()
    )
    leg = lathe(5, (0, 0), (0.19, 0), (0.21, 0.7)).paint("ghost", 0, 0.4)
    legs = leg.at(0.33, 0, 0.1).bind("fore_l") + leg.at(0.3, 0, -0.62).bind("hind_l")
    bones = skeleton(
        body=("root", (0, 0.9, -0.2)),
        head=("body", (0, 1.0, 0.3)),
        fore_l=("body", (0.33, 0.65, 0.1)),
        hind_l=("body", (0.3, 0.65, -0.62)),
    )
    shape = (body + tail).bind("body") + _head() + legs.pair()
    return Model(shape, bones, {"idle": Clip(0.45, _gallop)})
