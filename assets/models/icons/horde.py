"""Portraits of the horde."""

from ..cast import beholder, beholder_kin, cactus, cactus_kin, slime, slime_kin
from ..kit.motion import Joint
from ..kit.shape import Shape
from .parts import view


def slime_portrait() -> Shape:
    return view(slime.build().shape, -12, 24)


def beholder_portrait() -> Shape:
    return view(beholder.build().shape, -12, 30, 8)


def cactus_portrait() -> Shape:
    return view(cactus.build().posed({"flower": Joint(rx=25, grow=0.1)}), -8, 26)


def darting_slime_portrait() -> Shape:
    return view(slime_kin.darting().shape, -30, 30)


def great_slime_portrait() -> Shape:
    return view(slime_kin.great().shape, -10, 24)


def iron_slime_portrait() -> Shape:
    return view(slime_kin.iron().shape, -18, 22)


def frost_beholder_portrait() -> Shape:
    return view(beholder_kin.frost().shape, -10, 40, 8)


def venom_beholder_portrait() -> Shape:
    return view(beholder_kin.venom().shape, -20, 34, 8)


def spread_cactus_portrait() -> Shape:
    return view(cactus_kin.spread().shape, -8, 20)


def mortar_cactus_portrait() -> Shape:
    return view(cactus_kin.mortar().shape, -10, 30)
