"""The mantis and the firefly."""

from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.shape import Shape
from ..kit.solids import ball, cone, lathe, pillow, plume, tube
from .parts import bead_eyes


def _scythe() -> Shape:
    arm = tube(4, (0.06, 0.92, 0.1, 0.05), (0.3, 0.78, 0.2, 0.06), (0.46, 1.15, 0.26, 0.075))
    edge = [(0, 0, 0), (0.05, 0.08, 0.13), (0.13, 0.38, 0.17), (0.06, 0.66, 0.11), (-0.2, 0.92, 0)]
    blade = tube(4, *((x, 0, z, r) for x, z, r in edge)).stretch(y=0.35).lit("flat")
    blade = blade.paint("mint", 0.4, 0.6).patch("snow", lambda _, n: n.x < 0, True)
    return (arm.paint("mint", 0.2) + blade.turn(rx=24, rz=-15).at(0.45, 1.17, 0.2)).bind("arm_l")


def _sway(t: float) -> Pose:
    return {
        "chest": Joint(rz=4 * wave(t), rx=3 * wave(t, 2)),
        "head": Joint(rz=-12 * wave(t)),
        "arm_l": Joint(ry=8 + 18 * wave(t), rx=-12 * wave(t)),
        "arm_r": Joint(ry=-8 + 18 * wave(t), rx=12 * wave(t)),
    }


def mantis() -> Model:
    path = [(0, 0.5, 0.05, 0.07), (0, 0.45, -0.25, 0.19), (0, 0.5, -0.55, 0.14), (0, 0.68, -0.8, 0)]
    belly = tube(5, *path).paint("mint", 0.1)
    wing = plume(0.75, 0.24, -0.04).turn(ry=164, rx=-6).at(0.03, 0.66, 0).paint("sky", 0.9)
    leg = tube(3, (0.05, 0.48, 0, 0.045), (0.36, 0.55, 0, 0.045), (0.48, 0, 0, 0))
    legs = (leg.turn(ry=-15) + leg.turn(ry=35).at(z=-0.12)).paint("mint", 0.1)
    chest = tube(5, (0, 0.45, 0, 0.08), (0, 0.92, 0.1, 0.12), (0, 1.15, 0.12, 0.05))
    skull = pillow([(-0.22, 0.1), (0, -0.22), (0.22, 0.1), (0, 0.15)], 0.12).paint("mint", 0.3)
    eye = lathe(6, (0, -0.1), (0.11, 0), (0.055, 0.085), (0, 0.1)).paint("snow")
    eye = eye.patch("ink", lambda c, _: c.y > 0.08).aim((0.3, 0.2, 1)).at(0.19, 0.09, 0.03)
    feeler = cone(0.028, 0.34, 3).turn(rz=-24).at(0.04, 0.1).paint("snow")
    head = (skull + (eye + feeler).pair()).turn(rx=-32).at(0, 1.2, 0.17)
    shape = belly + (wing + legs + _scythe()).pair() + head.bind("head")
    bones = skeleton(
        chest=("root", (0, 0.5, 0)),
        head=("chest", (0, 1.12, 0.12)),
        arm_l=("chest", (0.08, 0.92, 0.1)),
    )
    shape += chest.paint("mint", 0.2).bind("chest")
    return Model(shape, bones, {"idle": Clip(0.9, _sway)})


def _buzz(t: float) -> Pose:
    return {
        "body": Joint(y=0.03 * wave(t)),
        "lamp": Joint(grow=0.1 * wave(t)),
        "wing": Joint(rz=22 * wave(t, 4)),
    }


def firefly() -> Model:
    lamp = ball(0.19, 8, 5).turn(rx=90).stretch(z=1.2).paint("birch", 0.9, 1, axis=2)
    lamp = lamp.patch("butter", lambda c, _: c.z < 0.05).glowing().at(z=-0.16)
    chest = ball(0.13, 6, 4).at(0, 0.03, 0.07).paint("mint", 0, 0.4)
    head = ball(0.125, 8, 4).at(0, 0.05, 0.23).paint("mint", 0.4)
    feeler = tube(3, (0.04, 0.14, 0.25, 0.018), (0.1, 0.27, 0.3, 0.018), (0.19, 0.27, 0.38, 0))
    case = plume(0.28, 0.15, -0.03).turn(rx=-25, ry=88).at(0.05, 0.12, 0.1).paint("mint", 0, 0.4)
    wing = plume(0.42, 0.2).turn(rx=-14, ry=116).at(0.05, 0.1, 0.06).paint("sky").lit("sky")
    body = chest + head + bead_eyes(head, (0, 0.05, 0.23), 30, 34, 0.04)
    body += (feeler.paint("snow") + case).pair()
    bones = skeleton(
        body=("root", (0, 0, 0)), lamp=("body", (0, 0, -0.05)), wing_l=("body", (0.05, 0.1, 0.06))
    )
    shape = body.bind("body") + lamp.bind("lamp") + wing.bind("wing_l").pair()
    return Model(shape, bones, {"idle": Clip(0.6, _buzz)})
