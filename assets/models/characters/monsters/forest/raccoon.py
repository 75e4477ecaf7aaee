"""The Raccoon: a masked thief on two legs, with a sack over its shoulder and a ringed tail."""

from dataclasses import replace

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import lathe, sphere, tube
from .parts import death_clip, glare, hit_clip, spike

_TAIL_SIDES = 5


def _head() -> Mesh:
    profile = [(0, -0.2), (0.27, -0.08), (0.265, 0.09), (0.21, 0.16), (0, 0.24)]
    skull = lathe(8, *profile).stretch(x=1.2).paint("stone", 0.3, 0.7)
    # The mask and the brow are whole bands of faces, which stay crisp at any distance.
    skull = skull.paint_faces("chalk", lambda c, _: c.z > 0 and c.y < 0.15)
    skull = skull.paint_faces("ink", lambda c, _: c.z > -0.12 and abs(c.y) < 0.05)
    muzzle = spike((0, -0.09, 0.17), (0, -0.08, 0.42), 0.13, 4).paint("chalk", 0.7)
    nose = lathe(3, (0, -0.04), (0.055, 0.01), (0, 0.04)).translate(0, -0.07, 0.39).paint("ink")
    ear = spike((0.18, 0.12, -0.02), (0.33, 0.39, 0), 0.12, 4).paint("slate", 0.7, -0.5)
    cheek = spike((0.24, -0.08, 0.05), (0.46, -0.16, 0.05), 0.1).paint("chalk", 0.6)
    eyes = glare(skull, (0, 0.01, 0), 0, 30, 0.07)
    head = skull + muzzle + nose + eyes + (ear + cheek).symmetrize()
    # The face is tipped up, so that the game's high camera sees the mask.
    return head.rotate(rx=-24).translate(0, 0.92, 0.1).bind("head")


def _body() -> Mesh:
    trunk = lathe(6, (0, 0.2), (0.26, 0.3), (0.26, 0.52), (0.13, 0.84)).paint("stone", 0, 0.5)
    trunk = trunk.paint_faces("chalk", lambda c, n: n.z > 0.6 and c.y < 0.55)
    holding = tube(3, (-0.14, 0.66, 0, 0.08), (-0.38, 0.58, 0.18, 0.08), (-0.3, 0.85, 0.12, 0))
    free = tube(3, (0.14, 0.66, 0, 0.08), (0.37, 0.56, 0.12, 0.08), (0.32, 0.56, 0.38, 0))
    return (trunk + (holding + free).paint("slate", 0, 0.6)).bind("body")


def _sack() -> Mesh:
    bag = sphere(0.33, 7, 4).paint("nut", 0, 0.9)
    neck = lathe(4, (0.05, 0.29), (0.16, 0.46)).paint("nut", 0, 0.7)
    loot = lathe(4, (0.16, 0.46), (0, 0.53)).paint("gold", 0.6).emissive()
    return (bag + neck + loot).rotate(rz=28, rx=12).translate(-0.3, 0.84, -0.33).bind("sack")


def _tail() -> Mesh:
    path = [(0, 0.32, -0.18, 0.06), (0.15, 0.28, -0.33, 0.12), (0.29, 0.3, -0.43, 0.155)]
    path += [(0.42, 0.36, -0.52, 0.165), (0.52, 0.46, -0.6, 0.155), (0.59, 0.58, -0.66, 0.115)]
    tail = tube(_TAIL_SIDES, *path, (0.62, 0.76, -0.72, 0)).paint("chalk", 0.3, 0.8)
    faces = (
        replace(f, swatch="ink") if i // _TAIL_SIDES % 2 else f for i, f in enumerate(tail.faces)
    )
    return Mesh(tail.vertices, tuple(faces)).bind("tail")


def _legs() -> Mesh:
    shin = tube(4, (0.15, 0.03, 0, 0.06), (0.14, 0.38, 0, 0.13)).paint("slate", 0, 0.8)
    foot = lathe(4, (0, 0), (0.1, 0.02), (0, 0.12)).stretch(z=1.8).translate(0.16, 0, 0.09)
    return (shin + foot.paint("ink", 0.4)).bind("leg_l").symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.025 * wave(t, 2)),
        "head": BonePose(ry=30 * max(-1, min(1, 2.5 * wave(t)))),
        "tail": BonePose(ry=14 * wave(t, lag=0.2)),
    }


def _scamper(t: float) -> Pose:
    step = wave(t)
    return {
        "body": BonePose(y=0.08 * abs(step), rx=9, ry=10 * step),
        "head": BonePose(rx=-9, ry=-10 * step),
        "sack": BonePose(y=0.05 * wave(t, 2, 0.3), rz=8 * step),
        "tail": BonePose(ry=15 + 22 * wave(t, lag=0.2)),
        "leg_l": BonePose(rx=-55 * step),
        "leg_r": BonePose(rx=55 * step),
    }


_LEG_BACK = {
    "body": BonePose(z=-0.28, y=0.05, rx=34, rz=20, ry=20),
    "head": BonePose(ry=-15, rx=-34),
    "leg_l": BonePose(rx=70, rz=35, x=0.12, grow=0.9),
    "leg_r": BonePose(rz=-20, rx=-34),
    "sack": BonePose(x=-0.15, rz=20),
    "tail": BonePose(rx=25, ry=45, grow=0.2),
}
_KICK = {
    "body": BonePose(y=0.22, z=0.3, rx=-34, ry=-25),
    "head": BonePose(rx=26, ry=20),
    "leg_l": BonePose(rx=-62, ry=20, z=0.12, grow=0.9),
    "leg_r": BonePose(rx=45),
    "tail": BonePose(rx=35),
}
_FLINCH = {"body": BonePose(rx=-16, stretch_y=-0.15), "sack": BonePose(y=0.15)}
_STARTLED = {"body": BonePose(y=0.25, rx=-20), "sack": BonePose(y=0.4), "leg": BonePose(rz=30)}
_FLOORED = {
    "body": BonePose(rx=-80, y=-0.1),
    "sack": BonePose(x=-0.3, z=0.35, rz=60),
    "tail": BonePose(rx=30, ry=-45),
    "leg": BonePose(rx=-45, rz=20),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.35, 0)),
        head=("body", (0, 0.8, 0.05)),
        sack=("body", (-0.28, 0.85, -0.1)),
        tail=("body", (0, 0.32, -0.18)),
        leg_l=("body", (0.14, 0.35, 0)),
    )
    clips = {
        "idle": Clip(2.0, _idle),
        "move": Clip(0.45, _scamper),
        "attack": Clip(0.9, attack_motion(_LEG_BACK, _KICK, 0.74)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_STARTLED, _FLOORED),
    }
    return Model(_head() + _body() + _sack() + _tail() + _legs(), bones, clips)
