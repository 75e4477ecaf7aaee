"""The Wasp: a fat charcoal flier with stubby wings and a yellow belly."""

from ....toolkit.animation import BonePose, Clip, Motion, Pose, attack_motion, layered, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import plume, sphere
from ..face import scowl, snarl
from .parts import barrel, death_clip, hit_clip, spike

_WAIST = (0, 1.06, -0.02)
_HEAD = (0, 1.15, 0.2)
_SHOULDER = (0.12, 1.3, -0.06)


def _abdomen() -> Mesh:
    profile = [(0, -0.64), (0.13, -0.43), (0.27, -0.31), (0.3, -0.12), (0.22, 0.06)]
    bulb = barrel(7, *profile).paint("lemon", 0.3, 0.6)
    # The dark parts are at the two ends, since bands would shimmer in a swarm.
    bulb = bulb.paint_faces("charcoal", lambda c, _: c.z < -0.43 or c.z > -0.12)
    return bulb.rotate(rx=6).translate(*_WAIST).bind("abdomen")


def _head() -> Mesh:
    head = sphere(0.32, 8, 5).stretch(x=1.12).translate(*_HEAD).paint("charcoal", 0.15, 0.6)
    feeler = spike((0.1, 1.4, 0.1), (0.24, 1.68, 0.14), 0.06).paint("lemon", 0.3, 0.6)
    face = scowl(head, _HEAD, 0.13, 44, 30) + snarl(head, _HEAD, 0.12, 4)
    return (head + face + feeler.symmetrize()).bind("body")


def _wings() -> Mesh:
    wing = plume(0.58, 0.3).rotate(rz=35, ry=112).paint("lilac", 0.5, 1, axis=0).with_shading("sky")
    return wing.rotate(rz=26).translate(*_SHOULDER).bind("wing_l").symmetrize()


def _beat(cycles: int) -> Motion:
    return lambda t: {"wing": BonePose(rz=14 * wave(t, cycles), ry=5 * wave(t, cycles, 0.25))}


def _hover(t: float) -> Pose:
    return {"body": BonePose(y=0.05 * wave(t)), "abdomen": BonePose(rx=8 * wave(t, lag=0.2))}


def _fly(t: float) -> Pose:
    return {
        "body": BonePose(y=0.04 * wave(t), rx=4, rz=8 * wave(t, lag=0.25)),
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
    "body": BonePose(y=-0.76, rz=170, ry=80),
    "abdomen": BonePose(rx=-35),
    "wing": BonePose(rz=-20),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 1.1, 0.05)),
        abdomen=("body", _WAIST),
        wing_l=("body", _SHOULDER),
    )
    clips = {
        "idle": Clip(1.0, layered(_hover, _beat(6))),
        "move": Clip(0.8, layered(_fly, _beat(6))),
        "attack": Clip(1.0, layered(attack_motion(_COCKED, _STING, 0.72), _beat(7))),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_STALLED, _CRASHED),
    }
    return Model(_abdomen() + _head() + _wings(), bones, clips)
