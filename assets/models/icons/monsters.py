"""Portraits of the ordinary monsters."""

from ..characters.monsters import (
    beholder,
    beholder_variants,
    cactus,
    cactus_variants,
    slime,
    slime_variants,
)
from ..toolkit.animation import BonePose
from ..toolkit.mesh import Mesh
from .parts import orient


def slime_portrait() -> Mesh:
    return orient(slime.build().mesh, -12, 24)


def beholder_portrait() -> Mesh:
    return orient(beholder.build().mesh, -12, 30, 8)


def cactus_portrait() -> Mesh:
    return orient(cactus.build().posed_mesh({"flower": BonePose(rx=25, grow=0.1)}), -8, 26)


def darting_slime_portrait() -> Mesh:
    return orient(slime_variants.darting().mesh, -30, 30)


def great_slime_portrait() -> Mesh:
    return orient(slime_variants.great().mesh, -10, 24)


def iron_slime_portrait() -> Mesh:
    return orient(slime_variants.iron().mesh, -18, 22)


def frost_beholder_portrait() -> Mesh:
    return orient(beholder_variants.frost().mesh, -10, 40, 8)


def venom_beholder_portrait() -> Mesh:
    return orient(beholder_variants.venom().mesh, -20, 34, 8)


def spread_cactus_portrait() -> Mesh:
    return orient(cactus_variants.spread().mesh, -8, 20)


def mortar_cactus_portrait() -> Mesh:
    return orient(cactus_variants.mortar().mesh, -10, 30)
