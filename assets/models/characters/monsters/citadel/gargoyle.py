"""The Gargoyle: a horned slate flier on wide bat wings."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import convex_hull, leaf, tube
from .parts import death_clip, fan, glowing_eyes, hit_clip, spike

_HOVER = 1.3
_SHOULDER = (0.18, 0.16, 0)
_WRIST = (0.62, 0.36, 0.22)


def _head() -> Mesh:
    half = [(0.24, 0.14, 0.14), (0.17, 0.2, -0.12), (0.24, -0.12, -0.08)]
    half += [(0.15, -0.2, 0.27), (0.12, -0.04, 0.31)]
    skull = convex_hull((side * x, y, z) for x, y, z in half for side in (-1, 1))
    skull = skull.paint("slate", 0.3, 0.95)
    brow = [(0.025, 0.01), (0.19, 0.115), (0.165, 0.01), (0.08, -0.025)]
    mouth = DecalProjector(skull, (0, 0, 0))
    mouth.draw([(-0.11, -0.09), (-0.13, -0.18), (0.13, -0.18), (0.11, -0.09)], "ink", 0)
    horn = tube(4, (0.15, 0.12, 0, 0.09), (0.33, 0.27, -0.02, 0.07), (0.27, 0.54, 0.06, 0))
    tusk = spike((0.1, -0.17, 0.29), (0.14, -0.03, 0.36), 0.04)
    points = (horn.paint("ivory", 0, 0.5) + tusk.paint("ivory", 0.7)).symmetrize()
    head = skull + glowing_eyes(skull, (0, 0, 0), 0, brow, "blaze", 0.7) + mouth.mesh + points
    return head.scale(1.1).rotate(rx=-16).translate(0, 0.28, 0.3).bind("head")


def _body() -> Mesh:
    path = [(0, -0.3, -0.3, 0), (0, -0.2, -0.2, 0.17), (0, 0.06, 0.04, 0.28), (0, 0.22, 0.22, 0)]
    trunk = tube(6, *path).paint("slate", 0, 0.6)
    leg = tube(4, (0.1, -0.18, -0.2, 0.12), (0.28, -0.26, 0.05, 0.09), (0.22, -0.5, -0.05, 0.05))
    arm = tube(3, (0.2, 0.02, 0.1, 0.09), (0.36, -0.1, 0.24, 0.07), (0.28, -0.14, 0.44, 0.07))
    claws = spike((0.22, -0.48, -0.07), (0.25, -0.58, 0.18), 0.08)
    claws += spike((0.28, -0.14, 0.43), (0.24, -0.24, 0.6), 0.08)
    limbs = (leg + arm).paint("slate", 0, 0.5) + claws.paint("ivory", 0, 0.4)
    tail = tube(3, (0, -0.2, -0.22, 0.09), (0, -0.26, -0.55, 0.05), (0, -0.1, -0.8, 0.03))
    tail += leaf(0.3, 0.26, widest=0.25).rotate(ry=180).translate(0, -0.1, -0.76)
    body = (trunk + limbs.symmetrize()).bind("body") + tail.paint("slate", 0, 0.4).bind("tail")
    return body.with_shading("flat")


def _wings() -> Mesh:
    """Builds the wings spread flat, so that their scalloped edge is the outline from above."""
    tip, second, third = (1.25, 0.2, 0), (0.94, 0.14, -0.42), (0.52, 0.1, -0.52)
    edge = [tip, (0.93, 0.22, -0.09), second, (0.64, 0.18, -0.24), third, (0.36, 0.1, -0.24)]
    skin = fan(_WRIST, *edge, (0.1, -0.04, -0.26), _SHOULDER).paint("mole", 0, 0.35, axis=0)
    ribs = tube(3, (*_SHOULDER, 0.09), (*_WRIST, 0.07)) + spike(_WRIST, (0.64, 0.44, 0.44), 0.06)
    for finger in (tip, second, third):
        ribs += spike(_WRIST, finger, 0.065)
    wing = skin + ribs.paint("slate", 0, 0.1)
    return wing.bind_blended(0, (0.55, "wing_l"), (0.8, "tip_l")).symmetrize()


def _fly(t: float, beat: float, lean: float) -> Pose:
    return {
        "body": BonePose(y=-0.08 * wave(t, lag=0.1), rx=lean),
        "head": BonePose(rx=-lean + 4 * wave(t, lag=0.2)),
        "wing": BonePose(rz=beat * wave(t)),
        "tip": BonePose(rz=beat * wave(t, lag=0.18)),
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
    "idle": Clip(0.9, lambda t: _fly(t, 18, 0)),
    "move": Clip(0.55, lambda t: _fly(t, 28, 14)),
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
