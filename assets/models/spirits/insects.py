"""The mantis, the firefly and the bee."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model, skeleton
from ..toolkit.primitives import cone, lathe, plume, sphere, tube
from .parts import bead_eyes


def _scythe() -> Mesh:
    arm = tube(4, (0.06, 0.92, 0.1, 0.07), (0.3, 0.78, 0.2, 0.09), (0.46, 1.0, 0.3, 0.1))
    edge = [(0, 0, 0), (0.05, 0.08, 0.13), (0.13, 0.38, 0.17), (0.06, 0.66, 0.11), (-0.2, 0.92, 0)]
    blade = tube(4, *((x, 0, z, r) for x, z, r in edge)).stretch(y=0.6).scale(0.72)
    blade = blade.paint("butter", 0, 0.7, axis=2)
    return (arm.paint("mint", 0.2) + blade.rotate(rx=24, rz=-15).translate(0.45, 1.02, 0.26)).bind(
        "arm_l"
    )


def _mantis_idle(t: float) -> Pose:
    return {
        "chest": BonePose(rz=4 * wave(t), rx=3 * wave(t, 2)),
        "head": BonePose(rz=-12 * wave(t)),
        "arm_l": BonePose(ry=8 + 18 * wave(t), rx=-12 * wave(t)),
        "arm_r": BonePose(ry=-8 + 18 * wave(t), rx=12 * wave(t)),
    }


def mantis() -> Model:
    path = [
        (0, 0.5, 0.05, 0.07),
        (0, 0.45, -0.32, 0.27),
        (0, 0.52, -0.72, 0.22),
        (0, 0.75, -1.05, 0),
    ]
    belly = tube(5, *path).paint("mint", 0.1)
    wing = (
        plume(0.85, 0.24, -0.04)
        .rotate(ry=170, rx=-6)
        .translate(0.03, 0.74, -0.1)
        .paint("mint", 0.4, 0.5)
    )
    leg = tube(3, (0.05, 0.48, 0, 0.06), (0.46, 0.55, 0, 0.06), (0.6, 0, 0, 0))
    legs = (leg.rotate(ry=-15) + leg.rotate(ry=35).translate(z=-0.12)).paint("mint", 0.1)
    chest = tube(5, (0, 0.45, 0, 0.13), (0, 0.92, 0.1, 0.16), (0, 1.15, 0.12, 0.05))
    skull = (
        sphere(0.2, 6, 3)
        .warp(lambda p: (p.x * (1.1 + 2 * p.y), p.y, p.z * 0.7))
        .paint("mint", 0, 0.3)
    )
    eye = lathe(6, (0, -0.1), (0.11, 0), (0.055, 0.085), (0, 0.1)).paint("lemon", 0.4, 0.8)
    eye = (
        eye.paint_faces("ink", lambda c, _: c.y > 0.08)
        .aim((0.3, 0.2, 1))
        .translate(0.19, 0.09, 0.03)
    )
    feeler = cone(0.028, 0.34, 3).rotate(rz=-24).translate(0.04, 0.1).paint("snow")
    head = (skull + (eye + feeler).symmetrize()).scale(1.45).rotate(rx=-32).translate(0, 1.24, 0.2)
    mesh = belly + (wing + legs + _scythe()).symmetrize() + head.bind("head")
    bones = skeleton(
        chest=("root", (0, 0.5, 0)),
        head=("chest", (0, 1.12, 0.12)),
        arm_l=("chest", (0.08, 0.92, 0.1)),
    )
    mesh += chest.paint("mint", 0.2).bind("chest")
    return Model(mesh, bones, {"idle": Clip(0.9, _mantis_idle)})


def _firefly_idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.03 * wave(t)),
        "lamp": BonePose(grow=0.1 * wave(t)),
        "wing": BonePose(rz=22 * wave(t, 4)),
    }


def firefly() -> Model:
    lamp = sphere(0.19, 8, 5).rotate(rx=90).stretch(z=1.2).paint("birch", 0.9, 1, axis=2)
    lamp = lamp.paint_faces("butter", lambda c, _: c.z < 0.05).emissive().translate(z=-0.16)
    chest = sphere(0.13, 6, 4).translate(0, 0.03, 0.07).paint("mint", 0, 0.4)
    head = sphere(0.125, 8, 4).translate(0, 0.05, 0.23).paint("mint", 0.4)
    feeler = tube(3, (0.04, 0.14, 0.25, 0.018), (0.1, 0.27, 0.3, 0.018), (0.19, 0.27, 0.38, 0))
    case = (
        plume(0.28, 0.15, -0.03)
        .rotate(rx=-25, ry=88)
        .translate(0.05, 0.12, 0.1)
        .paint("mint", 0, 0.4)
    )
    wing = (
        plume(0.42, 0.2)
        .rotate(rx=-14, ry=116)
        .translate(0.05, 0.1, 0.06)
        .paint("sky")
        .with_shading("sky")
    )
    body = chest + head + bead_eyes(head, (0, 0.05, 0.23), 30, 34, 0.04)
    body += (feeler.paint("snow") + case).symmetrize()
    bones = skeleton(
        body=("root", (0, 0, 0)), lamp=("body", (0, 0, -0.05)), wing_l=("body", (0.05, 0.1, 0.06))
    )
    mesh = body.bind("body") + lamp.bind("lamp") + wing.bind("wing_l").symmetrize()
    return Model(mesh, bones, {"idle": Clip(0.6, _firefly_idle)})


def _bee_idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.025 * wave(t), rz=7 * wave(t, lag=0.25)),
        "wing": BonePose(rz=26 * wave(t, 4)),
    }


def bee() -> Model:
    rows = [(0, -0.28), (0.11, -0.22), (0.165, -0.13), (0.18, -0.04), (0.165, 0.04), (0.1, 0.12)]
    belly = lathe(7, *rows).rotate(rx=90).paint("butter", -0.4, 0.3)
    belly = belly.paint_faces("indigo", lambda c, _: -0.22 < c.z < -0.13 or -0.04 < c.z < 0.04)
    sting = cone(0.045, 0.19, 3).rotate(rx=-90).translate(z=-0.25).paint("cyan").emissive()
    head = sphere(0.135, 7, 4).translate(0, 0.04, 0.19).paint("butter", 0, 0.8)
    feeler = tube(3, (0.04, 0.14, 0.2, 0.016), (0.09, 0.25, 0.27, 0.028), (0.13, 0.25, 0.34, 0))
    body = belly + sting + head + bead_eyes(head, (0, 0.04, 0.19), 26, 34, 0.044)
    body += feeler.paint("indigo").symmetrize()
    wings = plume(0.36, 0.2).rotate(rx=-22, ry=92).paint("ghost", 0.5)
    wings += plume(0.26, 0.14).rotate(rx=-14, ry=126).paint("ghost", 0.2, 0.6)
    wings = wings.emissive().translate(0.05, 0.15, 0.05).bind("wing_l").symmetrize()
    bones = skeleton(body=("root", (0, 0, 0)), wing_l=("body", (0.05, 0.15, 0.05)))
    return Model(body.bind("body") + wings, bones, {"idle": Clip(0.5, _bee_idle)})
