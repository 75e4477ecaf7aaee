"""The Wasp: a hovering flier, striped black and pale, with a long sting."""

from ....toolkit.animation import BonePose, Clip, Motion, Pose, attack_motion, layered, wave
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import plume, sphere, tube
from .parts import barrel, death_clip, glare, hit_clip, spike

_WAIST = (0, 1.08, -0.08)
_HEAD = (0, 1.17, 0.34)


def _abdomen() -> Mesh:
    profile = [(0.05, -0.7), (0.14, -0.6), (0.205, -0.48), (0.235, -0.36), (0.215, -0.24)]
    bulb = barrel(8, *profile, (0.14, -0.12), (0.035, 0.02)).paint("ink", 0.2, 0.9)
    stripes = bulb.paint_faces("butter", lambda c, _: int(-c.z / 0.12) % 2 == 1)
    sting = spike((0, 0, -0.68), (0, -0.03, -1.0), 0.06, 4).paint("garnet", 0.3, 0.8)
    return (stripes + sting).rotate(rx=-18).translate(*_WAIST).bind("abdomen")


def _body() -> Mesh:
    thorax = sphere(0.19, 6, 4).translate(0, 1.12, 0.07).paint("iron", 0, 0.55)
    head = sphere(0.17, 6, 4).stretch(x=1.2).translate(*_HEAD).paint("butter", 0.1, 0.9)
    eyes = glare(head, _HEAD, 26, 40, 0.088, "ink", "snow")
    feeler = tube(3, (0.05, 1.29, 0.36, 0.022), (0.13, 1.47, 0.42, 0.028), (0.27, 1.45, 0.62, 0))
    fang = spike((0.08, 1.09, 0.44), (0.02, 1.0, 0.6), 0.05)
    legs = join(
        tube(3, (0.1, 1.04, z, 0.03), (0.27, 0.94, z * 1.7, 0.03), (0.19, 0.7, z * 1.5, 0))
        for z in (0.15, 0)
    )
    limbs = (feeler + fang + legs).paint("iron", 0, 0.3).symmetrize()
    return (thorax + head + eyes + limbs).bind("body")


def _wings() -> Mesh:
    pair = plume(0.66, 0.27).rotate(ry=96) + plume(0.46, 0.2).rotate(ry=130).translate(y=-0.02)
    wings = pair.paint("moon", 0.1, 1, axis=0).with_shading("sky")
    return wings.rotate(rz=16).translate(0.07, 1.26, 0.09).bind("wing_l").symmetrize()


def _beat(cycles: int) -> Motion:
    return lambda t: {"wing": BonePose(rz=28 * wave(t, cycles), ry=8 * wave(t, cycles, 0.25))}


def _hover(t: float) -> Pose:
    return {"body": BonePose(y=0.05 * wave(t)), "abdomen": BonePose(rx=8 * wave(t, lag=0.2))}


def _fly(t: float) -> Pose:
    return {
        "body": BonePose(y=0.04 * wave(t), rx=12, rz=8 * wave(t, lag=0.25)),
        "abdomen": BonePose(ry=10 * wave(t)),
        "wing": BonePose(ry=14),
    }


# The sting is cocked over the back, where the high camera sees it, then whipped under the body.
_COCKED = {
    "body": BonePose(y=0.35, z=-0.35, rx=8),
    "abdomen": BonePose(rx=80, grow=0.3),
    "wing": BonePose(grow=0.2),
}
_STING = {
    "body": BonePose(y=-0.1, z=0.35, rx=-62),
    "abdomen": BonePose(rx=-82, grow=0.15, stretch_z=0.2),
    "wing": BonePose(rx=50, ry=20),
}
_FLINCH = {"body": BonePose(z=-0.15, rx=-25, rz=18), "abdomen": BonePose(rx=-25)}
_STALLED = {"body": BonePose(y=0.15, rx=-30, rz=30), "wing": BonePose(rz=50)}
_CRASHED = {
    "body": BonePose(y=-0.88, rz=170, ry=80),
    "abdomen": BonePose(rx=-35),
    "wing": BonePose(rz=-20),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 1.1, 0.05)),
        abdomen=("body", _WAIST),
        wing_l=("body", (0.07, 1.26, 0.09)),
    )
    clips = {
        "idle": Clip(1.0, layered(_hover, _beat(6))),
        "move": Clip(0.8, layered(_fly, _beat(6))),
        "attack": Clip(1.0, layered(attack_motion(_COCKED, _STING, 0.72), _beat(7))),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_STALLED, _CRASHED),
    }
    return Model(_abdomen() + _body() + _wings(), bones, clips)
