"""The Leech: a spiny rose grub that rears a big head with a round, toothed sucker."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import lathe, sphere, tube
from ..face import scowl
from .parts import death_clip, hit_clip, spike

_HEAD = (0, 0.72, 0.14)


def _spine(y: float, z: float) -> Mesh:
    return spike(0.17, 0.38, (0, y, z), (0, 1, -0.55)).paint("rose", 0.7, 1)


def _body() -> Mesh:
    spine = [(0.46, -0.62, 0), (0.2, -0.46, 0.15), (0.2, -0.2, 0.24), (0.32, 0.02, 0.27)]
    worm = tube(6, *((0, y, z, r) for y, z, r in spine), (0, 0.6, 0.08, 0.22))
    worm = worm.stretch(x=1.25).paint("rose", 0.15, 0.7)
    worm += _spine(0.36, -0.26) + _spine(0.56, -0.1)
    return worm.bind_blended(2, (-0.5, "tail"), (-0.2, "hump"), (0.06, "neck"))


def _head() -> Mesh:
    head = sphere(0.36, 8, 5).stretch(x=1.12).translate(*_HEAD).paint("rose", 0.3, 0.75)
    return (head + scowl(head, _HEAD, 0.135, pitch=52) + _spine(0.94, -0.02)).bind("neck")


def _sucker() -> Mesh:
    lip = lathe(6, (0.22, -0.1), (0.17, 0.08)).paint("rose", 0.3, 0.4)
    throat = lathe(6, (0.17, 0.08), (0, 0.05)).paint("ink", 0, 0)
    corners = [(0.04, 0.085, 0.135), (0, 0.09, 0.075), (-0.04, 0.085, 0.135)]
    tooth = Mesh.from_polygons(corners, [range(3)]).paint("snow", 1).emissive()
    sucker = lip + throat + tooth.radial_array(4)
    return sucker.rotate(rx=68).translate(0, 0.73, 0.46).bind("mouth")


def _idle(t: float) -> Pose:
    return {
        "hump": BonePose(y=0.035 * wave(t)),
        "neck": BonePose(ry=14 * wave(t, lag=0.25)),
        "mouth": BonePose(grow=0.08 * wave(t, 2)),
    }


def _inch(t: float) -> Pose:
    reach = wave(t)
    return {
        "tail": BonePose(z=-0.05 * reach),
        "hump": BonePose(y=0.06 - 0.07 * reach, x=0.05 * wave(t, lag=0.25)),
        "neck": BonePose(z=0.06 * reach, y=0.06 * max(0, wave(t, lag=-0.25))),
        "mouth": BonePose(rx=10 * reach),
    }


_REAR = {
    "tail": BonePose(z=0.05),
    "hump": BonePose(y=0.08, z=-0.1, rx=-30),
    "neck": BonePose(y=0.3, z=-0.16, rx=-35),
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
        mouth=("neck", (0, 0.73, 0.42)),
    )
    clips = {
        "idle": Clip(1.4, _idle),
        "move": Clip(0.6, _inch),
        "attack": Clip(0.9, attack_motion(_REAR, _LUNGE, hold=0.72)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _FLAT, 0.5),
    }
    return Model(_body() + _head() + _sucker(), bones, clips)
