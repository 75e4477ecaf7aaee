"""The crow, its feather and the owl."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, cone, lathe, leaf, plume, tube


def feather() -> Model:
    # (z, half-width) of the vane. The sudden narrowings are the nicks between barbs.
    edge = [(-0.34, 0.02), (-0.22, 0.14), (-0.03, 0.19), (-0.02, 0.125), (0.07, 0.19)]
    edge += [(0.22, 0.165), (0.225, 0.105), (0.3, 0.145), (0.44, 0.085), (0.58, 0.004)]
    points = [
        p for z, w in edge for p in ((0, 0.03, z), (max(w - 0.035, w / 2), 0.01, z), (w, 0, z))
    ]
    quads = [
        (i + j, i + j + 3, i + j + 4, i + j + 1)
        for i in range(0, len(points) - 3, 3)
        for j in (0, 1)
    ]
    half = Shape.of(points, quads).paint("ghost", 0.1, 0.7, axis=2)
    rim = Shape(half.vertices, half.faces[1::2]).paint("snow", 0.5, 1, axis=2).glowing()
    vane = (Shape(half.vertices, half.faces[::2]) + rim).pair()
    path = [(0, 0, -0.53, 0), (0, 0.01, -0.5, 0.022), (0, 0.03, -0.3, 0.022), (0, 0.035, 0.42, 0)]
    whole = vane + vane.turn(rz=180) + tube(4, *path).paint("snow").glowing()
    return Model(whole.warp(lambda p: (p.x + 0.3 * p.z * p.z - 0.03, p.y, p.z)))


def _wing(span: float, swatch: str, tips: str) -> Shape:
    """A fan of overlapping flight feathers under one broad covert, reaching `span` along +X."""
    fan = [
        (0.42, 0.05, 0.6, 88),
        (0.38, 0.02, 0.58, 112),
        (0.3, 0, 0.54, 134),
        (0.18, 0, 0.48, 154),
    ]
    fan.append((0.05, 0, 0.42, 170))
    flights = join(
        plume(length, 0.22).paint(tips, 0.9, 0.1, axis=2).turn(ry=yaw).at(x, -0.012 * i, z)
        for i, (x, z, length, yaw) in enumerate(fan)
    )
    covert = plume(0.8, 0.34, 0.02).paint(swatch, 0.6, axis=2).turn(ry=86).at(-0.1, 0.02, -0.01)
    return (
        (flights + covert).bend(0, (0.25, "wing_l"), (0.6, "tip_l")).stretch(span, span, span * 1.3)
    )


def _flap(t: float) -> Pose:
    return {
        "body": Joint(y=-0.04 * wave(t), rx=3 * wave(t, lag=0.2)),
        "wing": Joint(rz=6 + 30 * wave(t)),
        "tip": Joint(rz=24 * wave(t, lag=0.18)),
    }


def _bird(body: Shape, wing: Shape, shoulder: float, span: float, seconds: float) -> Model:
    bones = skeleton(
        body=("root", (0, 0, 0)),
        wing_l=("body", (shoulder, 0.04, 0.06)),
        tip_l=("wing_l", (shoulder + span * 0.4, 0.04, 0.06)),
    )
    shape = body.bind("body") + wing.at(shoulder, 0.04, 0.06).pair()
    return Model(shape, bones, {"idle": Clip(seconds, _flap)})


def crow() -> Model:
    body = lathe(6, (0, -0.3), (0.1, -0.14), (0.14, 0.04), (0.08, 0.2)).turn(rx=90)
    body = body.paint("ghost", 0.3)
    head = ball(0.135, 8, 4).at(0, 0.07, 0.22).paint("ghost", 0.4)
    beak = cone(0.062, 0.22, 4).turn(rx=96).at(0, 0.06, 0.32).paint("shark", 0, 0.5).lit("flat")
    eye = Canvas(head, (0, 0.07, 0.22), pitch=28, yaw=52, gap=0.005)
    eye.draw(oval(0, 0, 0.052, 0.052, 7), "snow", 1, True)
    eye.draw(oval(-0.008, 0, 0.026, 0.03, 5), "ink")
    tail = join(
        plume(0.3, 0.12)
        .paint("ghost", 0.8, 0, axis=2)
        .turn(ry=180 + a)
        .at(0, 0.02 - abs(a) / 2000, -0.17)
        for a in (-24, 0, 24)
    )
    bird = body + head + beak + eye.art.pair() + tail
    return _bird(bird, _wing(0.52, "snow", "ghost"), 0.08, 0.52, 0.45)


def owl() -> Model:
    body = ball(0.27, 7, 4).stretch(z=1.35).turn(rx=-25).at(0, -0.06, -0.12).paint("ghost", 0.4, 1)
    head = ball(0.28, 8, 5).stretch(1.2, 0.95, 1).paint("ghost", 0.6)
    eye = Canvas(head, (0, 0, 0))
    eye.draw(oval(0.135, 0.01, 0.135, 0.14, 8), "shark", 0.3)
    eye.draw(oval(0.132, 0.01, 0.102, 0.106, 8), "butter", 0.7, True)
    eye.draw(oval(0.122, 0.01, 0.06, 0.066, 7), "ink")
    eye.draw(oval(0.105, 0.035, 0.022, 0.022, 4), "snow", glow=True)
    tuft = (
        cone(0.1, 0.27, 4)
        .stretch(z=0.6)
        .turn(rz=-38, rx=15)
        .at(0.17, 0.16, 0.04)
        .paint("ghost", 0.5, 0)
    )
    beak = cone(0.055, 0.16, 4).turn(rx=135).at(0, -0.06, 0.26).paint("shark", 0.1)
    head = (head + (eye.art + tuft).pair() + beak).scale(1.1).turn(rx=-42).at(0, 0.2, 0.22)
    tail = join(
        leaf(0.42, 0.2, 0, 0.75)
        .paint("ghost", 0.1, 1, axis=2)
        .turn(ry=180 + a)
        .at(0, -0.1 - abs(a) / 2000, -0.32)
        for a in (-25, 0, 25)
    )
    return _bird(body + head + tail, _wing(0.84, "snow", "mint"), 0.16, 0.84, 0.8)
