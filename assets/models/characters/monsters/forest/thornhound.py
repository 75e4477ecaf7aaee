"""The Thornhound: a wine-red wolf with pale thorns down its back."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from .. import hound
from ..face import scowl
from .parts import death_clip, hit_clip, spike


def _thorns() -> Mesh:
    ridge = ((0.72, 0, 0.3), (0.66, -0.2, 0.3), (0.68, -0.4, 0.24))
    thorns = join(spike((0, y, z), (0, y + h, z - 0.12), 0.1) for y, z, h in ridge)
    thorns += spike((0.18, 0.62, 0.02), (0.46, 0.76, -0.14), 0.1).symmetrize()
    return thorns.paint("bone", 0.55, 1).bind("body")


def _mesh() -> Mesh:
    skull = hound.skull().paint("claret", 0.45, 0.85)
    eyes = scowl(skull, hound.HEAD, 0.125, 38, 30)
    head = skull + hound.muzzle("bone", 0.9) + hound.ears("claret") + eyes
    legs = hound.leg(hound.SHOULDER).bind("fore_l") + hound.leg(hound.HIP).bind("hind_l")
    return (
        head.bind("head")
        + hound.jaw("claret").bind("jaw")
        + hound.trunk("claret", 1, 0.6, 0.5, 0.5, 0.35)
        + _thorns()
        + legs.paint("claret", 0.7, 0.35).symmetrize()
    )


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.025 * wave(t, 2)),
        "head": BonePose(ry=16 * wave(t)),
        "jaw": BonePose(rx=8 + 6 * wave(t, 4)),
        "tail": BonePose(ry=20 * wave(t, 2)),
    }


def _gallop(t: float) -> Pose:
    return {
        "body": BonePose(
            y=0.05 + 0.07 * wave(t, lag=0.1), rx=9 * wave(t, lag=0.35), stretch_z=0.1 * wave(t)
        ),
        "head": BonePose(rx=-9 * wave(t, lag=0.35)),
        "jaw": BonePose(rx=16),
        "fore_l": BonePose(rx=-10 - 50 * wave(t)),
        "fore_r": BonePose(rx=-10 - 50 * wave(t, lag=0.12)),
        "hind_l": BonePose(rx=8 + 46 * wave(t, lag=0.06)),
        "hind_r": BonePose(rx=8 + 46 * wave(t, lag=-0.06)),
        "tail": BonePose(rx=-15 + 16 * wave(t, lag=0.3)),
    }


_CROUCH = {
    "body": BonePose(y=-0.06, z=-0.3, rx=16, stretch_z=-0.22),
    "head": BonePose(rx=-48, grow=0.25),
    "jaw": BonePose(rx=58),
    "fore": BonePose(rx=-70, rz=30),
    "hind": BonePose(rx=-45, rz=22),
    "tail": BonePose(rx=35, grow=0.3),
}
_LEAP = {
    "body": BonePose(y=0.35, z=0.45, rx=-8, stretch_z=0.25),
    "head": BonePose(rx=20, grow=0.35),
    "fore": BonePose(rx=-70, rz=15),
    "hind": BonePose(rx=65),
    "tail": BonePose(rx=-30),
}
_FLINCH = {"body": BonePose(z=-0.1, stretch_z=-0.18), "head": BonePose(rx=-22, ry=20)}
_HOWL = {"body": BonePose(rx=-30, y=0.15), "head": BonePose(rx=-35), "jaw": BonePose(rx=45)}
_KINDLING = {
    "body": BonePose(y=-0.15, rz=20),
    "head": BonePose(z=0.2, y=-0.2, rz=60),
    "fore": BonePose(x=0.12, rz=85),
    "hind": BonePose(x=0.12, rz=85),
    "tail": BonePose(z=-0.12, rz=80),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.36, -0.1)),
        head=("body", hound.NECK),
        jaw=("head", hound.HINGE),
        tail=("body", hound.RUMP),
        fore_l=("body", hound.SHOULDER),
        hind_l=("body", hound.HIP),
    )
    clips = {
        "idle": Clip(1.6, _idle),
        "move": Clip(0.45, _gallop),
        "attack": Clip(0.9, attack_motion(_CROUCH, _LEAP, 0.68)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_HOWL, _KINDLING, 0.6),
    }
    return Model(_mesh(), bones, clips)
