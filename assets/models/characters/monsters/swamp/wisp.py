"""The Wisp: a ghost of pale violet marsh fire, with three tongues of flame for a crown."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, layered, shake, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import lathe, tube
from ..face import scowl, snarl
from .parts import death_clip, hit_clip

_HOVER = 1.2


def _ghost() -> Mesh:
    rows = [(0, -0.78), (0.2, -0.4), (0.38, -0.1), (0.37, 0.15), (0.2, 0.38), (0, 0.86)]
    flame = lathe(9, *rows).warp(lambda p: (p.x, p.y, p.z - 0.55 * p.y**2))
    lick = tube(4, (0.2, 0.04, -0.08, 0.17), (0.43, 0.26, -0.14, 0.13), (0.46, 0.6, -0.26, 0))
    ghost = (flame + lick.symmetrize()).paint("lilac").shade(lambda p: 0.42 + 0.7 * p.y)
    face = scowl(flame, (0, 0, 0), 0.15, 36) + snarl(flame, (0, 0, 0), 0.14, 0)
    return (ghost + face).bind_blended(1, (-0.66, "tip"), (-0.2, "body"))


def _hover(t: float, lean: float) -> Pose:
    return {
        "hover": BonePose(y=0.08 * wave(t), rx=lean, rz=7 * wave(t, lag=0.3)),
        "body": BonePose(stretch_y=0.07 * wave(t, 2)),
        "tip": BonePose(x=0.09 * wave(t, 2, 0.2), y=0.05 * wave(t, 3), z=-0.008 * lean),
    }


_SWELL = {
    "hover": BonePose(z=-0.22, y=0.12, rx=-4),
    "body": BonePose(grow=0.35, y=0.12),
    "tip": BonePose(y=0.1),
}
_SPIT = {
    "hover": BonePose(z=0.2, rx=20),
    "body": BonePose(z=0.14, grow=-0.1, stretch_z=0.55),
    "tip": BonePose(z=-0.2, y=-0.1),
}
_FLINCH = {"hover": BonePose(z=-0.15, rx=-25), "body": BonePose(grow=-0.3)}
_FLARE = {"hover": BonePose(y=0.12), "body": BonePose(grow=0.4, y=0.2, stretch_y=0.3)}
_SNUFFED = {"hover": BonePose(y=0.36 - _HOVER, rz=75), "body": BonePose(grow=-1)}


def build() -> Model:
    bones = skeleton(
        hover=("root", (0, _HOVER, 0)),
        body=("hover", (0, _HOVER, 0)),
        tip=("body", (0, _HOVER - 0.4, 0)),
    )
    attack = layered(
        attack_motion(_SWELL, _SPIT, 0.7), shake("hover", BonePose(rz=8), 0.15, 0.55, 10)
    )
    clips = {
        "idle": Clip(1.6, lambda t: _hover(t, 0)),
        "move": Clip(0.9, lambda t: _hover(t, 6)),
        "attack": Clip(1.1, attack),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLARE, _SNUFFED),
    }
    return Model(_ghost().translate(y=_HOVER), bones, clips)
