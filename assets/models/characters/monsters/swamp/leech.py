"""The Leech: a glossy, arched inchworm with a round, toothed mouth."""

from dataclasses import replace

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import lathe, tube
from .parts import death_clip, hit_clip, sheet

_SIDES = 7
# The spine is a list of (y, z, radius) points, from the tail to the back of the mouth.
_SPINE = [
    (0.05, -0.86, 0.0),
    (0.12, -0.68, 0.12),
    (0.25, -0.56, 0.15),
    (0.50, -0.48, 0.19),
    (0.64, -0.32, 0.20),
    (0.59, -0.12, 0.21),
    (0.38, 0.00, 0.19),
    (0.20, 0.12, 0.18),
    (0.21, 0.29, 0.17),
    (0.36, 0.44, 0.17),
]


def _body() -> Mesh:
    worm = tube(_SIDES, *((0, y, z, r) for y, z, r in _SPINE)).stretch(x=1.3)
    worm = worm.paint("garnet")
    # One broad saddle shows the arch from above. Many bands would shimmer in a crowd.
    faces = (
        replace(face, swatch="berry") if i // _SIDES in (3, 4, 5) else face
        for i, face in enumerate(worm.faces)
    )
    worm = Mesh(worm.vertices, tuple(faces)).shade(lambda p: 0.5 + 0.6 * p.y - 0.6 * abs(p.x))
    # The palette material has no highlights, so the wet gloss is painted on.
    gloss = DecalProjector(worm, (0, 0.6, -0.24), pitch=90)
    gloss.draw(oval(-0.07, 0, 0.035, 0.11, 5), "blossom", 1, emissive=True)
    return (worm + gloss.mesh).bind_blended(2, (-0.66, "tail"), (-0.3, "hump"), (0.15, "neck"))


def _mouth() -> Mesh:
    hood = lathe(8, (0.14, -0.12), (0.29, 0.1)).paint("garnet", 0.55, 0.85)
    lip = lathe(8, (0.29, 0.1), (0.21, 0.17)).paint("pink", 0.1, 0.55)
    throat = lathe(8, (0.21, 0.17), (0, 0.09)).paint("garnet", 0, 0.25)
    tooth = sheet((-0.045, 0.175, 0.195), (0.045, 0.175, 0.195), (0, 0.19, 0.095))
    teeth = tooth.paint("ivory", 0.9).emissive().radial_array(6)
    return (hood + lip + throat + teeth).rotate(rx=52).translate(0, 0.38, 0.46).bind("mouth")


def _idle(t: float) -> Pose:
    return {
        "hump": BonePose(y=0.035 * wave(t)),
        "neck": BonePose(ry=14 * wave(t, lag=0.25)),
        "mouth": BonePose(grow=0.08 * wave(t, 2)),
    }


def _inch(t: float) -> Pose:
    reach = wave(t)
    return {
        "tail": BonePose(z=-0.18 * reach),
        "hump": BonePose(y=-0.17 * reach, x=0.05 * wave(t, lag=0.25)),
        "neck": BonePose(z=0.16 * reach, y=0.06 * max(0, wave(t, lag=-0.25))),
        "mouth": BonePose(rx=10 * reach),
    }


_REAR = {
    "tail": BonePose(z=0.05),
    "hump": BonePose(y=-0.15, z=-0.15, rx=-40),
    "neck": BonePose(y=0.9, z=-0.36, rx=-35),
    "mouth": BonePose(grow=0.55, rx=25),
}
_LUNGE = {
    "tail": BonePose(z=0.2),
    "hump": BonePose(y=-0.25, z=0.35, stretch_z=0.3),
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
    "hump": BonePose(y=-0.3, x=0.2),
    "neck": BonePose(ry=50),
    "mouth": BonePose(grow=-0.25),
}


def build() -> Model:
    bones = skeleton(
        tail=("root", (0, 0.1, -0.68)),
        hump=("root", (0, 0.6, -0.26)),
        neck=("root", (0, 0.2, 0.12)),
        mouth=("neck", (0, 0.34, 0.42)),
    )
    clips = {
        "idle": Clip(1.4, _idle),
        "move": Clip(0.6, _inch),
        "attack": Clip(0.9, attack_motion(_REAR, _LUNGE, hold=0.72)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _FLAT, 0.5),
    }
    return Model(_body() + _mouth(), bones, clips)
