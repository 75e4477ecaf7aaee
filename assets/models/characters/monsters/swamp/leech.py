"""The Leech: a plump, banded slug with eyes on stalks and a round, toothed mouth."""

from dataclasses import replace

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import cone, lathe, tube
from .parts import death_clip, hit_clip, sheet, spike

_SIDES = 6
# The spine is a list of (y, z, radius) points, from the tail to the back of the mouth. It is short,
# so that neighbours in a crowd do not pass through each other.
_SPINE = [
    (0.16, -0.62, 0.0),
    (0.13, -0.44, 0.11),
    (0.2, -0.32, 0.19),
    (0.24, -0.21, 0.23),
    (0.26, -0.08, 0.25),
    (0.27, 0.03, 0.24),
    (0.34, 0.19, 0.2),
    (0.5, 0.3, 0.18),
]


def _body() -> Mesh:
    worm = tube(_SIDES, *((0, y, z, r) for y, z, r in _SPINE)).stretch(x=1.3).paint("dune")
    faces = (
        replace(face, swatch="nut") if i // _SIDES in (2, 4) else face
        for i, face in enumerate(worm.faces)
    )
    worm = Mesh(worm.vertices, tuple(faces)).shade(lambda p: 0.42 + 0.9 * p.y - 0.3 * abs(p.x))
    return worm.bind_blended(2, (-0.5, "tail"), (-0.15, "hump"), (0.2, "neck"))


def _eyes() -> Mesh:
    """Builds two eyes on stalks, which tell the head from the tail on every side."""
    stalk = spike(0.07, 0.36, (0.09, 0.56, 0.2), (0.45, 1, -0.1)).paint("dune", 0.5)
    ball = lathe(5, (0, -0.11), (0.115, 0), (0, 0.11)).paint("dune", 0.8, 1)
    pupil = cone(0.08, 0.08, 4).translate(y=0.045).paint("ink")
    eye = (ball + pupil).aim((0, 1, 0.8)).translate(0.21, 0.83, 0.17)
    return (stalk + eye).symmetrize().bind("neck")


def _mouth() -> Mesh:
    hood = lathe(7, (0.14, -0.12), (0.29, 0.1)).paint("dune", 0.6, 0.8)
    lip = lathe(7, (0.29, 0.1), (0.2, 0.17)).paint("dune", 0.7, 0.9)
    throat = lathe(7, (0.2, 0.17), (0, 0.09)).paint("garnet", 0, 0.25)
    tooth = sheet((-0.045, 0.175, 0.195), (0.045, 0.175, 0.195), (0, 0.19, 0.095))
    teeth = tooth.paint("ivory", 0.9).radial_array(3)
    return (
        (hood + lip + throat + teeth)
        .scale(0.8)
        .rotate(rx=66)
        .translate(0, 0.52, 0.34)
        .bind("mouth")
    )


def _idle(t: float) -> Pose:
    return {
        "hump": BonePose(y=0.035 * wave(t)),
        "neck": BonePose(ry=14 * wave(t, lag=0.25)),
        "mouth": BonePose(grow=0.08 * wave(t, 2)),
    }


def _inch(t: float) -> Pose:
    reach = wave(t)
    return {
        "tail": BonePose(z=-0.1 * reach),
        "hump": BonePose(y=0.06 - 0.07 * reach, x=0.05 * wave(t, lag=0.25)),
        "neck": BonePose(z=0.1 * reach, y=0.06 * max(0, wave(t, lag=-0.25))),
        "mouth": BonePose(rx=10 * reach),
    }


_REAR = {
    "tail": BonePose(z=0.05),
    "hump": BonePose(y=0.08, z=-0.1, rx=-30),
    "neck": BonePose(y=0.45, z=-0.22, rx=-35),
    "mouth": BonePose(grow=0.55, rx=25),
}
_LUNGE = {
    "tail": BonePose(z=0.2),
    "hump": BonePose(z=0.35, stretch_z=0.3),
    "neck": BonePose(y=0.18, z=0.6, rx=18),
    "mouth": BonePose(grow=0.35, rx=12),
}
_FLINCH = {
    "hump": BonePose(y=0.14),
    "neck": BonePose(z=-0.16, rx=-20),
    "mouth": BonePose(grow=-0.25),
}
_FLAT = {
    "root": BonePose(stretch_y=-0.5),
    "hump": BonePose(x=0.2),
    "neck": BonePose(ry=50),
    "mouth": BonePose(grow=-0.25),
}


def build() -> Model:
    bones = skeleton(
        tail=("root", (0, 0.1, -0.48)),
        hump=("root", (0, 0.26, -0.15)),
        neck=("root", (0, 0.2, 0.12)),
        mouth=("neck", (0, 0.48, 0.3)),
    )
    clips = {
        "idle": Clip(1.4, _idle),
        "move": Clip(0.6, _inch),
        "attack": Clip(0.9, attack_motion(_REAR, _LUNGE, hold=0.72)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _FLAT, 0.5),
    }
    return Model(_body() + _eyes() + _mouth(), bones, clips)
