"""The Thornhound: a stocky rose wolf whose big head sits in a ruff of leaves, like a bloom."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import star
from ....toolkit.primitives import loft
from .. import hound
from ..face import scowl
from .parts import death_clip, hit_clip


def _ruff() -> Mesh:
    """Builds a shallow cup of leaves behind the head, in two triangles a leaf on each side."""
    rim = [(x, 0.1, z) for x, z in star(0.6, 0.38, 5)]
    cup = loft([rim, [(0, 0, 0)]]).paint("lime", 0.1, 0.45).with_shading("sky").two_sided()
    return cup.rotate(rx=16).translate(0, 0.5, 0.02).bind("body")


def _mesh() -> Mesh:
    skull = hound.skull().paint("rose", 0.2, 0.58)
    head = (
        skull + hound.muzzle("rose", 1) + hound.ears("rose") + scowl(skull, hound.HEAD, 0.125, 48)
    )
    legs = hound.leg(0.08).bind("fore_l") + hound.leg(-0.3).bind("hind_l")
    return (
        head.bind("head")
        + hound.jaw("rose").bind("jaw")
        + hound.trunk("rose").bind("body")
        + _ruff()
        + legs.paint("rose", 0.05, 0.4).symmetrize()
        + hound.tail().paint("rose", 0.4, 1).bind("tail")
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
        fore_l=("body", (0.15, 0.34, 0.08)),
        hind_l=("body", (0.15, 0.34, -0.3)),
    )
    clips = {
        "idle": Clip(1.6, _idle),
        "move": Clip(0.45, _gallop),
        "attack": Clip(0.9, attack_motion(_CROUCH, _LEAP, 0.68)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_HOWL, _KINDLING, 0.6),
    }
    return Model(_mesh(), bones, clips)
