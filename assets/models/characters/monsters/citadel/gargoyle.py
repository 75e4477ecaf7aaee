"""The Gargoyle: a horned flier of pale stone, on wide wine bat wings."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import leaf, sphere, tube
from ..face import scowl, snarl
from .parts import death_clip, fan, hit_clip

_HOVER = 1.3
_SHOULDER = (0.18, 0.16, 0)
_WRIST = (0.62, 0.64, -0.2)


def _head() -> Mesh:
    skull = sphere(0.34, 8, 4).stretch(x=1.15).paint("bone", 0.45, 0.9)
    face = scowl(skull, (0, 0, 0), 0.135, 38) + snarl(skull, (0, 0, 0), 0.17, 2)
    horn = tube(4, (0.2, 0.18, -0.04, 0.11), (0.36, 0.36, -0.06, 0.08), (0.3, 0.62, 0, 0))
    head = skull + face + horn.paint("charcoal", 0.3, 0.8).symmetrize()
    return head.translate(0, 0.28, 0.3).bind("head")


def _body() -> Mesh:
    path = [
        (0, -0.2, -0.46, 0),
        (0, -0.14, -0.32, 0.2),
        (0, 0.04, -0.02, 0.27),
        (0, 0.2, 0.2, 0.16),
    ]
    leg = tube(3, (0.12, -0.1, -0.1, 0.13), (0.27, -0.3, 0.14, 0.1), (0.24, -0.5, 0.3, 0))
    body = (tube(6, *path) + leg.symmetrize()).paint("bone", 0.3, 0.7)
    tail = tube(3, (0, -0.16, -0.36, 0.09), (0, -0.1, -0.74, 0.05)).paint("bone", 0.4, 0.6)
    barb = leaf(0.3, 0.28, widest=0.25).rotate(ry=180).translate(0, -0.08, -0.68)
    return body.bind("body") + (tail + barb.paint("claret", 0.5, 0.5)).bind("tail")


def _wings() -> Mesh:
    """Builds each wing as one upright, swept sheet on a thick arm, which shows from every side."""
    tip = (1.24, 0.5, -0.3)
    edge = [tip, (1.02, 0.26, -0.16), (1.0, -0.14, -0.1), (0.72, 0.06, -0.04), (0.56, -0.28, 0.02)]
    skin = fan(_WRIST, *edge, (0.16, -0.08, 0), _SHOULDER).paint("claret", 0.45, 0.85, axis=0)
    arm = tube(4, (*_SHOULDER, 0.1), (*_WRIST, 0.07), (*tip, 0)).paint("bone", 0.5, 0.8)
    wing = skin.with_shading("sky") + arm
    return wing.bind_blended(0, (0.55, "wing_l"), (0.8, "tip_l")).symmetrize()


def _fly(t: float, beat: float, lean: float) -> Pose:
    return {
        "body": BonePose(y=-0.08 * wave(t, lag=0.1), rx=lean),
        "head": BonePose(rx=-lean + 4 * wave(t, lag=0.2)),
        "wing": BonePose(rz=beat * wave(t)),
        "tip": BonePose(rz=0.4 * beat * wave(t, lag=0.18)),
        "tail": BonePose(rx=14 * wave(t, lag=0.3), ry=12 * wave(t)),
    }


_REAR = {
    "body": BonePose(y=0.55, z=-0.35, rx=-35),
    "head": BonePose(rx=28, grow=0.15),
    "wing": BonePose(rz=22, rx=15, grow=0.25),
    "tip": BonePose(rz=-15),
    "tail": BonePose(rx=30),
}
_SWOOP = {
    "body": BonePose(y=-0.6, z=0.7, rx=30, stretch_z=0.15),
    "head": BonePose(rx=-25, grow=0.2),
    "wing": BonePose(ry=45, rz=8),
    "tip": BonePose(ry=20),
}
_FLINCH = {"body": BonePose(z=-0.15, rx=-22), "wing": BonePose(rz=35), "tip": BonePose(rz=-50)}
_JOLT = {"body": BonePose(y=0.2, rx=-25), "wing": BonePose(rz=55)}
_CRASHED = {
    "body": BonePose(y=-1.1, rx=45, ry=35, stretch_y=-0.25),
    "head": BonePose(rx=-30, rz=35),
    "wing": BonePose(rz=-12, ry=20),
    "tip": BonePose(rz=-30),
}

CLIPS = {
    "idle": Clip(0.9, lambda t: _fly(t, 16, 0)),
    "move": Clip(0.55, lambda t: _fly(t, 22, 10)),
    "attack": Clip(1.1, attack_motion(_REAR, _SWOOP, hold=0.7)),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _CRASHED),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, _HOVER, 0)),
        head=("body", (0, _HOVER + 0.2, 0.2)),
        tail=("body", (0, _HOVER - 0.2, -0.22)),
        wing_l=("body", (_SHOULDER[0], _HOVER + _SHOULDER[1], _SHOULDER[2])),
        tip_l=("wing_l", (_WRIST[0], _HOVER + _WRIST[1], _WRIST[2])),
    )
    return Model((_head() + _body() + _wings()).translate(y=_HOVER), bones, CLIPS)
