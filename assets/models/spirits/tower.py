"""The beaver's tower and its arrow. Wood and fur keep their hues, and the rest takes the attack's."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, leaf, sphere, tube
from .parts import bead_eyes

_DECK = 1.05
_SEAT = (-0.1, _DECK, 0)


def _keep() -> Mesh:
    """Builds a round tower of upright logs, with battlements and a glowing door."""
    logs = lathe(16, (0.52, 0), (0.38, _DECK - 0.2), notch=0.1).paint("nut")
    logs = logs.shade(lambda p: 0.6 if p.xz.length > 0.49 - 0.16 * p.y else 0)
    door = DecalProjector(logs, (0, 0, 0), gap=0.015)
    door.draw(
        [(-0.17, 0.02), (0.17, 0.02), (0.17, 0.36), (0, 0.52), (-0.17, 0.36)], "cyan", 0.6, True
    )
    gallery = lathe(8, (0.36, _DECK - 0.3), (0.54, _DECK - 0.18), (0.54, _DECK), (0, _DECK))
    merlon = lathe(4, (0.17, 0), (0.17, 0.18), (0, 0.18)).rotate(ry=45).stretch(z=0.6)
    merlons = merlon.translate(0, _DECK, 0.45).radial_array(6).rotate(ry=30)
    top = gallery.paint("shark", 0.3, 0.7) + merlons.paint("ghost", 0.2, 0.6)
    return logs + door.mesh + top.with_shading("flat")


def _bow() -> Mesh:
    """Builds a drawn bow side on, since a tower always faces the camera."""
    path = [(0.14, -0.48, 0, 0), (0.42, -0.25, 0, 0.05), (0.5, 0, 0, 0.07), (0.42, 0.25, 0, 0.05)]
    limb = tube(3, *path, (0.14, 0.48, 0, 0)).paint("cyan", 0.6)
    shaft = tube(3, (0.1, 0, 0.06, 0.035), (0.62, 0, 0.06, 0.035))
    head = cone(0.11, 0.26, 3).rotate(rz=-90).translate(0.6, 0, 0.06)
    return (limb + (shaft + head).paint("snow")).emissive().translate(0.14, 0.56, 0.16)


def _beaver() -> Mesh:
    centre = (0, 0.56, 0)
    head = sphere(0.28, 7, 4).stretch(x=1.1).translate(*centre).paint("hair", 0.4, 1)
    body = lathe(5, (0.28, 0), (0.19, 0.42)).paint("hair", 0.2, 0.6)
    face = DecalProjector(head, centre, pitch=16)
    face.draw([(-0.07, 0.05), (0.07, 0.05), (0, -0.03)], "ink", 0)
    face.draw([(-0.07, -0.06), (0.07, -0.06), (0.06, -0.21), (-0.06, -0.21)], "cream", 1, True)
    eyes = bead_eyes(head, centre, 32, 36, 0.05)
    tail = inflate(oval(0, 0.36, 0.17, 0.34, 6), 0.04).paint("leather", 0.1, 0.7)
    tail = tail.rotate(rx=-20, rz=48).translate(-0.12, 0.1, -0.1).bind("tail")
    return ((head + body + face.mesh + eyes + _bow()).bind("beaver") + tail).translate(*_SEAT)


def _idle(t: float) -> Pose:
    return {
        "beaver": BonePose(ry=14 * wave(t), stretch_y=0.04 * wave(t, 2)),
        "tail": BonePose(rz=12 * wave(t, 2)),
    }


def build() -> Model:
    bones = skeleton(beaver=("root", _SEAT), tail=("beaver", (-0.22, _DECK + 0.1, -0.1)))
    return Model(_keep() + _beaver(), bones, {"idle": Clip(1.4, _idle)})


def arrow() -> Model:
    shaft = lathe(3, (0.035, -0.42), (0.035, 0.22)).paint("cream", 0.8)
    head = lathe(4, (0, 0.16), (0.11, 0.21), (0, 0.45)).paint("cyan", 0.5).emissive()
    vane = leaf(0.3, 0.22, widest=0.25).paint("snow").translate(z=-0.45).emissive()
    return Model((shaft + head).rotate(rx=90) + vane + vane.rotate(rz=90))
