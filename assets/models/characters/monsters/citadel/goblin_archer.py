"""The Goblin Archer: huge pink ears, a plum hood, and a bow wider than he is tall."""

from ....toolkit.animation import (
    STRIKE_TIME,
    BonePose,
    Clip,
    Pose,
    blend,
    keyframes,
    layered,
    shake,
    wave,
)
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, inflate, lathe, leaf, loft, sphere, tube
from .parts import death_clip, hit_clip, spike, stride

_BOW_HEIGHT = 0.45
_STRING_Z = 0.36
_GRIP_Z = 0.62


def _head() -> Mesh:
    skull = sphere(0.26, 8, 4).stretch(1.15, 0.92).paint("pink", 0.35, 0.75)
    eye = DecalProjector(skull, (0, 0, 0))
    eye.draw([(0.03, 0.03), (0.2, 0.12), (0.2, 0.01), (0.11, -0.025)], "snow", 1, True)
    eye.draw(oval(0.115, 0.03, 0.028, 0.05, 4), "ink", 0)
    mouth = DecalProjector(skull, (0, 0, 0))
    mouth.draw([(-0.17, -0.07), (-0.07, -0.16), (0.07, -0.16), (0.17, -0.07), (0, -0.1)], "ink", 0)
    nose = spike((0, -0.01, 0.22), (0, -0.07, 0.42), 0.06, 4).paint("pink", 0.6, 0.9)
    hood = tube(
        8, (0, 0.05, 0.1, 0.28), (0, 0.05, -0.13, 0.29), (0, 0.15, -0.33, 0.12), (0, 0.26, -0.58, 0)
    )
    hood = hood.stretch(x=1.12).paint("mulberry", 0.2, 0.6)
    ear = inflate([(0.2, -0.1), (0.45, -0.09), (0.64, 0.2), (0.4, 0.17), (0.2, 0.08)], 0.05)
    ear = ear.paint("pink", 0.4, 0.8, axis=0)
    hollow = DecalProjector(ear, (0, 0, 0))
    hollow.draw([(0.33, -0.02), (0.44, -0.02), (0.55, 0.13), (0.42, 0.09)], "claret", 0.4)
    # The ears lie back, so that the camera sees their full width from every side.
    ears = (ear + hollow.mesh).rotate(rx=-35).translate(0, 0.04, 0.04).symmetrize()
    head = skull + eye.mesh.symmetrize() + mouth.mesh + nose + hood + ears
    return head.rotate(rx=-28).translate(0, 0.8, -0.02).bind("head")


def _body() -> Mesh:
    tunic = loft([circle(0.3, 0.17, 8, 0.15, 0.08), circle(0.19, 0.56, 8), circle(0, 0.7, 8)])
    boot = lathe(4, (0.11, 0), (0.05, 0.12), (0.05, 0.3)).stretch(z=1.5).translate(0.13, 0, 0.03)
    arm = tube(4, (0.16, 0.52, 0.03, 0.055), (0.22, 0.45, 0.25, 0.05), (0, 0.45, _GRIP_Z, 0.07))
    pulling = tube(
        4, (-0.16, 0.52, 0.03, 0.055), (-0.26, 0.45, 0.16, 0.05), (0, 0.46, _STRING_Z, 0.06)
    )
    # Each arm stretches from the body to what its hand holds, so it needs no bone of its own.
    arms = arm.bind_blended(2, (0.1, "body"), (0.55, "bow"))
    arms += pulling.bind_blended(2, (0.1, "body"), (0.3, "string"))
    return (
        tunic.paint("mulberry", 0.1, 0.5).bind("body")
        + boot.paint("bog", 0.2, 0.6).bind("leg_l").symmetrize()
        + arms.paint("pink", 0.4, 0.6)
    )


def _bow() -> Mesh:
    """Builds the bow held almost flat, because an upright one is only a line from above."""
    path = [(0, 0, _GRIP_Z, 0.065), (0.3, 0, 0.56, 0.06), (0.55, 0, _STRING_Z, 0.04)]
    limb = tube(4, *path, (0.7, 0, 0.42, 0)).paint("bone", 0.9, 0.5, axis=0).bind("bow")
    string = tube(3, (0, 0, _STRING_Z, 0.016), (0.55, 0, _STRING_Z, 0.016)).paint("ink")
    string = string.bind_blended(0, (0.05, "string"), (0.5, "bow"))
    arrow = tube(3, (0, 0.06, _STRING_Z, 0.022), (0, 0.06, 0.74, 0.022)).paint("bog")
    arrow += leaf(0.22, 0.17, widest=0.2).translate(0, 0.07, 0.7).paint("fire", 0.3, 0.3)
    bow = (limb + string).symmetrize() + arrow.bind("arrow")
    return bow.rotate(rz=16).translate(y=_BOW_HEIGHT)


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.03 * wave(t, 2)),
        "head": BonePose(ry=16 * wave(t), rz=4 * wave(t, lag=0.2)),
        "bow": BonePose(rz=5 * wave(t, lag=0.3), z=-0.08),
    }


def _move(t: float) -> Pose:
    scurry = {"head": BonePose(rz=12 * wave(t)), "bow": BonePose(ry=10 * wave(t), z=-0.08)}
    return blend((1, stride(t, 48, 0.07, 7)), (1, scurry))


_DRAWN = {
    "body": BonePose(rx=-16, z=-0.12, stretch_y=0.1),
    "head": BonePose(rx=6, rz=-14, z=-0.08),
    "bow": BonePose(z=0.34, y=0.05, rx=10, grow=0.3),
    "string": BonePose(z=-0.36),
    "arrow": BonePose(grow=0.4, stretch_z=0.3),
    "leg_l": BonePose(rx=-30),
}
_LOOSED = {
    "body": BonePose(rx=14, stretch_y=-0.08),
    "bow": BonePose(z=0.25, y=0.12, rx=-14, grow=0.25),
    "string": BonePose(z=0.1),
    "arrow": BonePose(z=0.5, grow=-1),
}
_EMPTY = {"body": BonePose(rx=-8), "bow": BonePose(z=0.1), "arrow": BonePose(grow=-1)}
_ATTACK = layered(
    keyframes(
        (0, {}),
        (0.38, _DRAWN),
        (0.55, blend((1.08, _DRAWN))),
        (STRIKE_TIME, _LOOSED),
        (0.82, _EMPTY),
        (1, {}),
    ),
    shake("head", BonePose(rz=4), 0.3, 0.56, 8),
)
_FLINCH = {"body": BonePose(rx=-20, stretch_y=-0.15), "head": BonePose(rz=20)}
_JOLT = {"root": BonePose(y=0.25, rx=-20), "bow": BonePose(y=0.2, rz=30)}
_FALLEN = {
    "root": BonePose(rx=-80, z=0.2),
    "head": BonePose(rx=40, ry=25),
    "bow": BonePose(z=-0.3, rx=50, rz=30),
    "leg": BonePose(rx=-40, rz=25),
}

CLIPS = {
    "idle": Clip(1.6, _idle),
    "move": Clip(0.45, _move),
    "attack": Clip(1.1, _ATTACK),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _FALLEN),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.25, 0)),
        head=("body", (0, 0.62, 0)),
        bow=("body", (0, _BOW_HEIGHT, _GRIP_Z)),
        string=("bow", (0, _BOW_HEIGHT, _STRING_Z)),
        arrow=("string", (0, _BOW_HEIGHT + 0.06, _STRING_Z)),
        leg_l=("root", (0.13, 0.28, 0)),
    )
    return Model(_head() + _body() + _bow(), bones, CLIPS)
