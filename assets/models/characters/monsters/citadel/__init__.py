"""The monsters of the Citadel."""

from collections.abc import Callable

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from . import (
    bone_hound,
    cultist,
    frost_imp,
    gargoyle,
    goblin_archer,
    portraits,
    shield_knight,
    skeleton_soldier,
)

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "skeleton": (skeleton_soldier.build, 240),
    "goblin_archer": (goblin_archer.build, 370),
    "cultist": (cultist.build, 370),
    "shield_knight": (shield_knight.build, 370),
    "gargoyle": (gargoyle.build, 370),
    "bone_hound": (bone_hound.build, 240),
    "frost_imp": (frost_imp.build, 240),
}

ICONS: dict[str, Callable[[], Mesh]] = {
    "skeleton": portraits.skeleton_portrait,
    "goblin_archer": portraits.goblin_archer_portrait,
    "cultist": portraits.cultist_portrait,
    "shield_knight": portraits.shield_knight_portrait,
    "gargoyle": portraits.gargoyle_portrait,
    "bone_hound": portraits.bone_hound_portrait,
    "frost_imp": portraits.frost_imp_portrait,
}
