"""The Frost Imp: a hopping violet ball with two icicle horns and a stub of a tail."""

from math import pi, sin

from ....toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, blend, keyframes, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import sphere, tube
from ..face import scowl, snarl
from .parts import death_clip, hit_clip, spike

_CENTRE = (0, 0.44, 0)
_SHOULDER = (0.34, 0.38, 0.06)
_RUMP = (0, 0.28, -0.3)


def _body() -> Mesh:
    ball = sphere(0.42, 10, 5).stretch(y=0.92).translate(*_CENTRE).paint("violet", 0.1, 0.62)
    face = scowl(ball, _CENTRE, 0.15, 44) + snarl(ball, _CENTRE, 0.19, 10)
    horn = tube(4, (0.18, 0.64, -0.06, 0.12), (0.36, 0.8, -0.1, 0.12), (0.36, 1.14, -0.12, 0))
    foot = spike((0.16, 0.12, 0), (0.24, 0.01, 0.36), 0.13).paint("violet", 0, 0.2)
    return (ball + face + (horn.paint("lilac", 0.6, 1) + foot).symmetrize()).bind("body")


def _limbs() -> Mesh:
    arm = spike(_SHOULDER, (0.56, 0.34, 0.18), 0.12, 4).paint("violet", 0.3, 0.5)
    tail = spike(_RUMP, (0, 0.46, -0.6), 0.13, 4).paint("violet", 0.3, 0.7)
    return arm.bind("arm_l").symmetrize() + tail.bind("tail")


def _idle(t: float) -> Pose:
    return {
        "root": BonePose(stretch_y=0.06 * wave(t, 2)),
        "body": BonePose(rz=6 * wave(t)),
        "arm": BonePose(rz=18 * wave(t, 2, 0.2)),
        "tail": BonePose(ry=28 * wave(t, lag=0.2)),
    }


def _hop(t: float) -> Pose:
    height = sin(pi * t)
    return {
        "root": BonePose(y=0.34 * height, stretch_y=-0.22 + 0.38 * height),
        "body": BonePose(rx=-12 * wave(t)),
        "arm": BonePose(rz=65 * height - 15),
        "tail": BonePose(rx=-30 * wave(t)),
    }


_COILED = {
    "root": BonePose(z=-0.25, stretch_y=-0.38, grow=0.12),
    "body": BonePose(rx=-20),
    "arm": BonePose(rz=55, grow=0.5),
    "tail": BonePose(rx=55, grow=0.3),
}
_LANDED = {
    "root": BonePose(z=0.65, stretch_y=-0.3, grow=0.15),
    "arm": BonePose(ry=-45, grow=0.6),
}
_POUNCE = keyframes(
    (0, {}),
    (0.26, _COILED),
    (0.45, blend((1.1, _COILED))),
    (0.53, {"root": BonePose(y=0.6, z=0.25)}),
    (STRIKE_TIME, _LANDED),
    (0.72, _LANDED),
    (1, {}),
)


def _attack(t: float) -> Pose:
    # The somersault turns at a steady rate, so that no two keyframes are half a turn apart.
    turn = min(1.0, max(0.0, (t - 0.45) / (STRIKE_TIME - 0.45)))
    return blend((1, _POUNCE(t)), (turn % 1, {"body": BonePose(rx=360)}))


_FLINCH = {"root": BonePose(stretch_y=-0.3), "body": BonePose(rx=-22), "arm": BonePose(rz=50)}
_JOLT = {"root": BonePose(y=0.2, grow=0.25), "arm": BonePose(rz=60)}
_PUDDLE = {"root": BonePose(stretch_y=-0.7, grow=-0.25), "body": BonePose(rx=-40, ry=40)}

CLIPS = {
    "idle": Clip(1.2, _idle),
    "move": Clip(0.45, _hop),
    "attack": Clip(1.0, _attack),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _PUDDLE, 0.5),
}


def build() -> Model:
    bones = skeleton(
        body=("root", _CENTRE),
        arm_l=("body", _SHOULDER),
        tail=("body", _RUMP),
    )
    return Model(_body() + _limbs(), bones, CLIPS)
