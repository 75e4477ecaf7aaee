"""Things of the earth: the mole, its spikes and the acorn."""

from math import cos, sin

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval
from ..kit.shape import join
from ..kit.solids import ball, circle, cone, lathe, loft, rock, tube


def spikes() -> Model:
    spike = lathe(5, (0.2, -0.08), (0.16, 0.42), (0, 1)).lit("flat").paint("sand", 0, 1.2)
    ring = join(
        spike.scale(k).turn(ry=i * 40).turn(rx=24).at(z=0.19).turn(ry=i * 72 + 20)
        for i, k in enumerate((0.72, 0.5, 0.66, 0.56, 0.76))
    )
    clods = join(
        rock((0.13, 0.1, 0.13), 7, i).at(0.38 * sin(i * 1.26 + 1), 0.04, 0.38 * cos(i * 1.26 + 1))
        for i in range(5)
    )
    return Model(spike + ring + clods.paint("soil", 0.4))


def _cheer(t: float) -> Pose:
    return {
        "body": Joint(y=0.03 * wave(t, 2) - 0.02, ry=12 * wave(t), tall=0.05 * wave(t, 2)),
        "paw": Joint(rz=18 * wave(t, 2, 0.15)),
    }


def mole() -> Model:
    mound = (
        lathe(8, (0.58, 0), (0.42, 0.19), (0.27, 0.15), notch=0.12).lit("flat").paint("soil", 0.3)
    )
    clod = rock((0.1, 0.08, 0.1), 6, 2).paint("soil", 0.5).at(0.2, 0.12, 0.46).around(3)
    body = lathe(10, (0.3, 0.05), (0.33, 0.4), (0.29, 0.67), (0.17, 0.85), (0, 0.9)).paint(
        "ghost", 0.1, 0.75
    )
    face = Canvas(body, (0, 0.52, 0), pitch=32)
    face.draw(oval(0, -0.07, 0.17, 0.125), "snow")
    face.draw([(-0.045, -0.11), (0.045, -0.11), (0.04, -0.22), (-0.04, -0.22)], "snow", glow=True)
    eye = Canvas(body, (0, 0.52, 0), pitch=32)
    eye.draw(oval(0.125, 0.1, 0.05, 0.06, 6), "ink", 0)
    eye.draw(oval(0.115, 0.12, 0.02, 0.02, 4), "snow", glow=True)
    nose = ball(0.08, 6, 3).stretch(x=1.2).at(0, 0.69, 0.33).paint("pink", 0.3, 0.8)
    paw = ball(0.125, 6, 3).stretch(z=0.6).paint("blush", 0.5)
    paw += join(cone(0.04, 0.15, 3).paint("snow").at(y=0.08).turn(rz=a) for a in (-35, 0, 35))
    paws = paw.turn(rx=-20, rz=-35).at(0.36, 0.47, 0.16).bind("paw_l").pair()
    return Model(
        mound + clod + (body + face.art + eye.art.pair() + nose).bind("body") + paws,
        skeleton(body=("root", (0, 0.1, 0)), paw_l=("body", (0.25, 0.35, 0.1))),
        {"idle": Clip(0.8, _cheer)},
    )


def acorn() -> Model:
    nut = lathe(12, (0, -0.55), (0.06, -0.46), (0.22, -0.35), (0.32, -0.14), (0.32, 0.12))
    rows = [(0.3, 0.06), (0.4, 0.06), (0.39, 0.19), (0.29, 0.3), (0.15, 0.36), (0, 0.38)]
    # Each row is turned by half a scale, so the facets interlock like an acorn's cup.
    rings = [
        circle(r, y, 24)[i % 2 :: 2] if r else circle(0, y, 1) for i, (r, y) in enumerate(rows)
    ]
    cap = loft(rings).lit("flat").paint("bark", 0.15, 0.9)
    stem = tube(
        5, (0, 0.35, 0, 0.05), (0.02, 0.47, 0, 0.04), (0.09, 0.55, 0, 0.055), (0.1, 0.56, 0, 0)
    )
    shine = Canvas(nut, (0, -0.1, 0), yaw=-55)
    shine.draw(oval(0, 0, 0.04, 0.1, 6, 10), "cream", 1)
    whole = nut.paint("nut", 0.4, 1.1) + cap + stem.paint("bark", 0.5) + shine.art
    # It lies on its side: upright, the camera would see nothing but the cap.
    return Model(whole.turn(rz=-68))
