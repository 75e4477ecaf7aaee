"""The toad and its flask."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import lathe, sphere, tube
from .parts import flat_polygon


def _toad_idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.06 * wave(t)),
        "throat": BonePose(grow=0.25 * wave(t, lag=0.1)),
    }


def _toad_hop(t: float) -> Pose:
    air, crouch = max(0.0, wave(t, lag=0.05)), max(0.0, -wave(t, lag=0.05))
    return {
        "root": BonePose(y=0.32 * air, rx=-18 * air * wave(t, lag=-0.25), stretch_y=-0.2 * crouch),
        "body": BonePose(stretch_z=0.15 * air),
        "fore": BonePose(rx=-45 * air),
        "hind": BonePose(rx=95 * air, z=-0.16 * air),
    }


def toad() -> Model:
    body = (
        sphere(1, 10, 5)
        .stretch(0.37, 0.28, 0.4)
        .rotate(rx=-22)
        .translate(y=0.3)
        .paint("mint", 0, 0.7)
    )
    mouth = DecalProjector(body, (0, 0.33, 0), pitch=16)
    smile = [(-0.27, 0.05), (-0.15, 0), (0, -0.015), (0.15, 0), (0.27, 0.05)]
    mouth.line(smile, 0.04, "indigo", 0)
    warts = DecalProjector(body, (0, 0.3, -0.08), pitch=100)
    for x, y, r in ((0, 0, 0.07), (0.17, 0.07, 0.055), (-0.17, 0.07, 0.055), (0, 0.19, 0.05)):
        warts.draw(oval(x, y, r, r, 5), "jade", 0.6)
    eye = lathe(6, (0.1, -0.1), (0.125, 0.01), (0.068, 0.09), (0, 0.105)).paint("mint", 0.3)
    eye = eye.paint_faces("butter", lambda c, _: c.y > 0.01).paint_faces(
        "ink", lambda c, _: c.y > 0.08
    )
    eyes = (eye + lathe(6, (0, -0.14), (0.1, -0.1)).paint("mint", 0, 0.5)).aim((0.3, 0.7, 1))
    throat = sphere(0.19, 6, 3).stretch(x=1.3).translate(0, 0.2, 0.22).paint("cream", 0.7)
    thigh = sphere(0.16, 5, 3).stretch(z=1.4).rotate(ry=25).translate(0.33, 0.16, -0.14)
    arm = tube(3, (0.24, 0, 0.28, 0.05), (0.25, 0.25, 0.16, 0.08))
    foot = flat_polygon([(0, 0), (0.1, 0.17), (0, 0.2), (-0.1, 0.17)]).rotate(rx=90)
    foot = foot.paint("mint", 0, 0.5)
    fore = arm.paint("mint", 0, 0.4) + foot.rotate(ry=10).translate(0.24, 0.03, 0.24)
    hind = thigh.paint("mint", 0, 0.4) + foot.rotate(ry=45).translate(0.38, 0.03, -0.06)
    legs = (fore.bind("fore_l") + hind.bind("hind_l")).symmetrize()
    top = body + mouth.mesh + warts.mesh + eyes.translate(0.19, 0.58, 0.17).symmetrize()
    return Model(
        top.bind("body") + throat.bind("throat") + legs,
        skeleton(
            body=("root", (0, 0.05, 0)),
            throat=("body", (0, 0.2, 0.18)),
            fore_l=("root", (0.25, 0.25, 0.16)),
            hind_l=("root", (0.3, 0.22, -0.1)),
        ),
        {"idle": Clip(0.9, _toad_idle), "move": Clip(0.5, _toad_hop)},
    )


def flask_mesh(sides: int) -> Mesh:
    """Builds the flask upright."""
    rows = [(0.15, -0.27), (0.25, -0.15), (0.26, -0.02), (0.23, 0.05)]
    poison = lathe(sides, (0, -0.28), *rows).paint("mint", 0, 0.5).emissive()
    rows = [(0.23, 0.05), (0.16, 0.14), (0.085, 0.19), (0.085, 0.28), (0.13, 0.3), (0.07, 0.33)]
    glass = lathe(sides, *rows).paint("sky", 0.6)
    cork = lathe(6, (0.065, 0.3), (0.085, 0.42), (0, 0.425)).paint("nut", 0.3)
    label = DecalProjector(poison, (0, -0.09, 0))
    label.draw(oval(0, 0.025, 0.095, 0.08), "snow", emissive=True)
    label.draw([(-0.05, 0), (0.05, 0), (0.045, -0.1), (-0.045, -0.1)], "snow", emissive=True)
    for x in (-0.04, 0.04):
        label.draw(oval(x, 0.01, 0.027, 0.03, 5), "ink", 0)
    return poison + glass + cork + label.mesh


def flask() -> Model:
    # The flask is tilted so that the camera sees the neck beside the bulb.
    return Model(flask_mesh(10).rotate(rx=-40, rz=-30))
