"""The icons of the Citadel's monsters."""

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.mesh import Mesh
from . import (
    bone_hound,
    cultist,
    frost_imp,
    gargoyle,
    goblin_archer,
    shield_knight,
    skeleton_soldier,
)


def skeleton_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.15, rx=12), "arm_r": BonePose(rx=-15, x=-0.05)}
    return orient(skeleton_soldier.build().posed_mesh(pose), -10, 16)


def goblin_archer_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.15, rx=6), "bow": BonePose(y=-0.05, rx=20)}
    return orient(goblin_archer.build().posed_mesh(pose), -12, 22, 8)


def cultist_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.35), "censer": BonePose(rz=-15, grow=0.15)}
    return orient(cultist.build().posed_mesh(pose), 8, 22)


def shield_knight_portrait() -> Mesh:
    return orient(shield_knight.build().posed_mesh({"head": BonePose(grow=0.25)}), -16, 16)


def gargoyle_portrait() -> Mesh:
    """Raises the wings and shrinks them, so that the face is large in a square."""
    pose = {
        "head": BonePose(grow=0.2),
        "wing": BonePose(rz=15, y=0.1, grow=-0.2),
        "tail": BonePose(grow=-1),
    }
    return orient(gargoyle.build().posed_mesh(pose), -10, 20)


def bone_hound_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.15, rx=4), "jaw": BonePose(rx=30)}
    return orient(bone_hound.build().posed_mesh(pose), -24, 28)


def frost_imp_portrait() -> Mesh:
    pose = {"arm": BonePose(rz=25), "tail": BonePose(ry=-50)}
    return orient(frost_imp.build().posed_mesh(pose), -10, 24)
