"""The spirit rhino of Rhino Charge."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import clip_top, oval
from ..toolkit.primitives import cone, lathe, tube
from .parts import rune


def _head() -> Mesh:
    path = [(0, 1.0, 0.25, 0.36), (0, 0.9, 0.62, 0.39), (0, 0.7, 1.05, 0.27), (0, 0.63, 1.2, 0)]
    head = tube(8, *path).paint("ghost", 0.1, 0.7)
    horn = tube(
        5, (0, 0.8, 0.95, 0.2), (0, 1.0, 1.35, 0.17), (0, 1.22, 1.65, 0.1), (0, 1.55, 1.85, 0)
    )
    horn += cone(0.11, 0.3, 4).rotate(rx=15).translate(0, 1.16, 0.72)
    ear = (
        lathe(4, (0.05, 0), (0.15, 0.2), (0, 0.4))
        .stretch(z=0.6)
        .rotate(rz=-45, rx=-15)
        .translate(0.22, 1.2, 0.42)
    )
    eye = DecalProjector(head, (0, 0.88, 0.7), pitch=28, yaw=68)
    eye.draw(clip_top(oval(0, 0, 0.135, 0.125, 7), 0, 0.05, 0.5), "navy", 0)
    eye.draw(oval(-0.01, -0.015, 0.04, 0.04, 4), "snow", emissive=True)
    horn = horn.paint("white", 0.6, 1.3).emissive()
    return (head + horn + (ear.paint("ghost", 0.3, 0.8) + eye.mesh).symmetrize()).bind("head")


def _gallop(t: float) -> Pose:
    return {
        "body": BonePose(
            y=0.1 + 0.1 * wave(t, lag=0.1), rx=7 * wave(t, lag=0.35), stretch_z=0.05 * wave(t)
        ),
        "head": BonePose(rx=4 + 9 * wave(t, lag=0.55)),
        "fore_l": BonePose(rx=-48 * wave(t)),
        "fore_r": BonePose(rx=-48 * wave(t, lag=0.1)),
        "hind_l": BonePose(rx=48 * wave(t, lag=0.05)),
        "hind_r": BonePose(rx=48 * wave(t, lag=-0.05)),
    }


def build() -> Model:
    profile = [(0.36, -0.92), (0.52, -0.6), (0.58, -0.18), (0.54, 0.25), (0.3, 0.48)]
    body = lathe(8, (0, -1.02), *profile).rotate(rx=90).translate(y=0.9).paint("ghost", 0, 0.25)
    body += rune(body, (0, 0.9, -0.2), 32, 90, 0.3).symmetrize()
    # A mane of light streams back, so that even a still picture shows a charge.
    for y, z, length in ((1.3, 0.3, 0.8), (1.36, -0.1, 0.75), (1.3, -0.55, 0.7)):
        flame = lathe(4, (0.1, 0), (0.17, length * 0.35), (0, length)).paint("ghost", 0.5, 1.2)
        body += flame.emissive().rotate(rx=-48).translate(0, y, z)
    tail = (
        tube(3, (0, 1.1, -0.92, 0.05), (0, 1.25, -1.1, 0.09), (0, 1.25, -1.3, 0))
        .paint("cyan")
        .emissive()
    )
    leg = lathe(5, (0, 0), (0.19, 0), (0.21, 0.7)).paint("ghost", 0, 0.4)
    legs = leg.translate(0.33, 0, 0.1).bind("fore_l") + leg.translate(0.3, 0, -0.62).bind("hind_l")
    bones = skeleton(
        body=("root", (0, 0.9, -0.2)),
        head=("body", (0, 1.0, 0.3)),
        fore_l=("body", (0.33, 0.65, 0.1)),
        hind_l=("body", (0.3, 0.65, -0.62)),
    )
    mesh = (body + tail).bind("body") + _head() + legs.symmetrize()
    return Model(mesh, bones, {"idle": Clip(0.45, _gallop)})
