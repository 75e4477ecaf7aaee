"""Portraits of the monsters of the Forest."""

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.mesh import Mesh
from . import boar, elder_cap, grub, raccoon, sporeling, thornhound, wasp


def sporeling_portrait() -> Mesh:
    return orient(sporeling.build().posed_mesh({"cap": BonePose(rx=8, rz=-8)}), -12, 20)


def boar_portrait() -> Mesh:
    return orient(boar.build().posed_mesh({"head": BonePose(grow=0.15, rx=-22)}), -24, 14)


def elder_cap_portrait() -> Mesh:
    # The robe and the staff are shortened, so that the face is large enough to read.
    elder = elder_cap.build().posed_mesh({"cap": BonePose(rx=20), "spores": BonePose(grow=-1)})
    return orient(elder.warp(lambda p: (p.x, max(p.y, 0.5 + 0.4 * p.y), p.z)), -10, 18)


def grub_portrait() -> Mesh:
    return orient(grub.build().posed_mesh({"head": BonePose(grow=0.1, rx=-8)}), -24, 46)


def wasp_portrait() -> Mesh:
    pose = {"abdomen": BonePose(rx=-42), "wing": BonePose(rz=28)}
    return orient(wasp.build().posed_mesh(pose), -26, 26)


def raccoon_portrait() -> Mesh:
    return orient(raccoon.build().posed_mesh({"head": BonePose(grow=0.25, rx=16)}), -8, 16)


def thornhound_portrait() -> Mesh:
    pose = {"head": BonePose(grow=0.2, rx=-4), "jaw": BonePose(rx=30)}
    return orient(thornhound.build().posed_mesh(pose), -24, 28)
