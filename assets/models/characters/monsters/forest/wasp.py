"""The Wasp: a hovering flier, amber with one broad black band, and a long sting."""

from ....toolkit.animation import BonePose, Clip, Motion, Pose, attack_motion, layered, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import plume, sphere, tube
from .parts import barrel, death_clip, glare, hit_clip, spike

_WAIST = (0, 1.08, -0.08)
_HEAD = (0, 1.17, 0.34)


def _abdomen() -> Mesh:
    profile = [(0.05, -0.72), (0.19, -0.56), (0.25, -0.38), (0.21, -0.16), (0.035, 0.02)]
    bulb = barrel(8, *profile).paint("dune", 0.1, 0.5)
    # More bands than one would shimmer in a swarm.
    stripes = bulb.paint_faces("ink", lambda c, _: -0.56 < c.z < -0.38)
    sting = spike((0, 0, -0.68), (0, -0.03, -1.0), 0.06, 4).paint("garnet", 0.3, 0.8)
    return (stripes + sting).rotate(rx=-18).translate(*_WAIST).bind("abdomen")


def _body() -> Mesh:
    thorax = sphere(0.19, 6, 4).translate(0, 1.12, 0.07).paint("iron", 0, 0.55)
    head = sphere(0.17, 6, 4).stretch(x=1.2).translate(*_HEAD).paint("dune", 0.1, 0.5)
    eyes = glare(head, _HEAD, 26, 40, 0.088, "ink", "snow")
    feeler = tube(3, (0.05, 1.29, 0.36, 0.022), (0.13, 1.47, 0.42, 0.028), (0.27, 1.45, 0.62, 0))
    fang = spike((0.08, 1.09, 0.44), (0.02, 1.0, 0.6), 0.05)
    limbs = (feeler + fang).paint("iron", 0, 0.3).symmetrize()
    return (thorax + head + eyes + limbs).bind("body")


def _wings() -> Mesh:
    wings = plume(0.62, 0.27).rotate(ry=118).paint("mole", 0.4, 1, axis=0).with_shading("sky")
    return wings.rotate(rz=16).translate(0.07, 1.26, 0.09).bind("wing_l").symmetrize()


def _beat(cycles: int) -> Motion:
    return lambda t: {"wing": BonePose(rz=14 * wave(t, cycles), ry=5 * wave(t, cycles, 0.25))}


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
