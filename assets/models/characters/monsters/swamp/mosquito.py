"""The Mosquito: a round indigo flier with a needle of a nose and a belly full of blood."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, layered, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import cone, plume, sphere, tube
from ..face import scowl
from .parts import death_clip, hit_clip

_HOVER = 1.1


def _body() -> Mesh:
    head = sphere(0.34, 9, 5).paint("dusk", 0.4, 0.9)
    needle = cone(0.09, 0.4, 4).aim((0, 0.1, 1)).translate(0, 0.03, 0.27).paint("bone", 0.7, 1)
    path = [(0, -0.05, -0.16, 0.16), (0, -0.1, -0.36, 0.22), (0, -0.17, -0.52, 0.14)]
    belly = tube(6, *path, (0, -0.24, -0.63, 0)).paint("rose", 0.25, 0.7)
    return (head + scowl(head, (0, 0, 0), 0.135, 46, 30) + needle).bind("body") + belly.bind(
        "belly"
    )


def _wings() -> Mesh:
    wing = plume(0.62, 0.26, 0.02).paint("lilac", 0.3, 0.9, axis=2).with_shading("sky")
    return (
        wing.rotate(rx=-10, ry=110, rz=35).translate(0.14, 0.17, -0.1).bind("wing_l").symmetrize()
    )


def _flap(t: float, beats: int) -> Pose:
    return {"wing": BonePose(rz=14 * wave(t, beats))}


def _hover(t: float, beats: int, lean: float) -> Pose:
    return _flap(t, beats) | {
        "body": BonePose(y=0.06 * wave(t), x=0.05 * wave(t, lag=0.25), rz=7 * wave(t), rx=lean),
        "belly": BonePose(rx=7 * wave(t, lag=0.2)),
    }


_DRAW_BACK = {
    "body": BonePose(z=-0.55, y=0.4, rx=-22, stretch_z=-0.15, grow=0.2),
    "wing": BonePose(ry=-30, grow=0.25),
    "belly": BonePose(rx=-15, grow=0.25),
}
_DART = {
    "body": BonePose(z=0.55, y=-0.25, rx=16, stretch_z=0.35),
    "wing": BonePose(ry=42),
    "belly": BonePose(rx=15, grow=-0.2),
}
_FLINCH = {"body": BonePose(z=-0.18, rx=-25, rz=20), "belly": BonePose(grow=-0.25)}
_SWATTED = {
    "body": BonePose(y=0.34 - _HOVER, rz=180, ry=70),
    "wing": BonePose(rz=-18),
    "belly": BonePose(stretch_y=0.4, grow=-0.2),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, _HOVER, 0)),
        wing_l=("body", (0.14, _HOVER + 0.17, -0.1)),
        belly=("body", (0, _HOVER, -0.16)),
    )
    clips = {
        "idle": Clip(1.0, lambda t: _hover(t, 10, 0)),
        "move": Clip(0.5, lambda t: _hover(t, 5, 4)),
        "attack": Clip(0.75, layered(attack_motion(_DRAW_BACK, _DART, 0.7), lambda t: _flap(t, 7))),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _SWATTED, 0.5),
    }
    return Model((_body() + _wings()).translate(y=_HOVER), bones, clips)
