"""The Bone Hound: a pack hunter with a bare skull, and a lilac coat that shows against snow."""

from ....toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, blend, keyframes, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from .. import hound
from ..face import scowl
from .parts import death_clip, hit_clip


def _head() -> Mesh:
    skull = hound.skull().paint("bone", 0.8, 1.1)
    eyes = scowl(skull, hound.HEAD, 0.11, 36, 30, hollow="rose")
    head = skull + eyes + hound.muzzle("bone", 1) + hound.ears("lilac")
    return head.bind("head") + hound.jaw("bone").bind("jaw")


def _body() -> Mesh:
    """Binds the legs in pairs, since a bound moves each pair together."""
    legs = hound.leg(hound.SHOULDER).bind("fore") + hound.leg(hound.HIP).bind("hind")
    back = hound.trunk("lilac", 0.65, 0.45, 0.45, 0.3, 0.4)
    return back + legs.paint("lilac", 0.3, 0.2).symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.012 * wave(t, 2)),
        "head": BonePose(ry=12 * wave(t)),
        "jaw": BonePose(rx=10 + 8 * wave(t, 3)),
        "tail": BonePose(ry=22 * wave(t, 2)),
    }


def _bound(t: float) -> Pose:
    return {
        "body": BonePose(y=0.07 + 0.07 * wave(t), rx=-9 * wave(t, lag=-0.25)),
        "head": BonePose(rx=9 * wave(t, lag=-0.2)),
        "jaw": BonePose(rx=14 + 10 * wave(t)),
        "fore": BonePose(rx=-52 * wave(t)),
        "hind": BonePose(rx=48 * wave(t, lag=-0.08)),
        "tail": BonePose(rx=24 * wave(t, lag=0.2)),
    }


_CROUCH = {
    "body": BonePose(z=-0.3, y=-0.1, rx=12, stretch_z=-0.25),
    "head": BonePose(rx=-42, grow=0.25),
    "jaw": BonePose(rx=48),
    "fore": BonePose(rx=-62),
    "hind": BonePose(rx=-15),
    "tail": BonePose(rx=50, grow=0.3),
}
_LEAP = {
    "body": BonePose(z=0.25, y=0.42, rx=-18, stretch_z=0.15),
    "head": BonePose(rx=-15, grow=0.3),
    "jaw": BonePose(rx=60),
    "fore": BonePose(rx=-70),
    "hind": BonePose(rx=65),
}
_BITE = {
    "body": BonePose(z=0.6, y=0.15, rx=12, stretch_z=0.1),
    "head": BonePose(rx=8, grow=0.35),
    "fore": BonePose(rx=-45),
    "hind": BonePose(rx=55),
}
_ATTACK = keyframes(
    (0, {}),
    (0.3, _CROUCH),
    (0.45, blend((1.08, _CROUCH))),
    (0.54, _LEAP),
    (STRIKE_TIME, _BITE),
    (0.74, {"body": BonePose(z=0.55), "head": BonePose(ry=22, grow=0.2)}),
    (1, {}),
)
_FLINCH = {
    "body": BonePose(z=-0.12, stretch_z=-0.18),
    "head": BonePose(rx=-20, ry=25),
    "jaw": BonePose(rx=30),
}
_JOLT = {"body": BonePose(y=0.25, rx=-25), "head": BonePose(rx=-25), "jaw": BonePose(rx=45)}
_FALLEN = {
    "body": BonePose(y=-0.22, rz=88),
    "head": BonePose(z=0.2, rz=-50),
    "jaw": BonePose(rx=35),
    "fore": BonePose(rx=-30),
    "hind": BonePose(rx=30),
}

CLIPS = {
    "idle": Clip(1.4, _idle),
    "move": Clip(0.42, _bound),
    "attack": Clip(0.9, _ATTACK, grounded=True),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _FALLEN),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.36, -0.1)),
        head=("body", hound.NECK),
        jaw=("head", hound.HINGE),
        fore=("body", (0, *hound.SHOULDER[1:])),
        hind=("body", (0, *hound.HIP[1:])),
        tail=("body", hound.RUMP),
    )
    return Model(_head() + _body(), bones, CLIPS)
