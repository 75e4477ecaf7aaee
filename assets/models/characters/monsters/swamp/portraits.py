"""The icons of the Swamp's monsters."""

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.mesh import Mesh
from . import bog_crab, bog_hag, drowned, leech, lurker, mosquito, wisp


def leech_portrait() -> Mesh:
    return orient(leech.build().mesh, -24, 30)


def wisp_portrait() -> Mesh:
    return orient(wisp.build().mesh, -6, 26)


def drowned_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.2), "arm": BonePose(rx=-20), "leg": BonePose(grow=-1)}
    return orient(drowned.build().posed_mesh(pose), -14, 22)


def bog_crab_portrait() -> Mesh:
    pose = {"thumb": BonePose(rz=14), "legs": BonePose(grow=-0.15)}
    return orient(bog_crab.build().posed_mesh(pose), -8, 42)


def bog_hag_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.4), "hat": BonePose(grow=-0.2), "arms": BonePose(ry=50, z=0.15)}
    # The hem is gathered up, so that her face is framed as large as the others'.
    bust = bog_hag.build().posed_mesh(pose).warp(lambda p: (p.x, max(p.y, 0.25 + p.y * 0.2), p.z))
    return orient(bust, -20, 16)


def mosquito_portrait() -> Mesh:
    return orient(mosquito.build().posed_mesh({"wing": BonePose(rz=20)}), -28, 34)


def lurker_portrait() -> Mesh:
    pose = {
        "snout": BonePose(rx=-30, grow=0.25),
        "jaw": BonePose(rx=14, grow=0.25),
        "tail": BonePose(ry=40, rx=30),
        "tip": BonePose(rx=35),
    }
    return orient(lurker.build().posed_mesh(pose), -42, 22)
