"""The monsters of the Forest."""

from collections.abc import Callable

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from . import boar, elder_cap, grub, portraits, raccoon, sporeling, thornhound, wasp

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "sporeling": (sporeling.build, 220),
    "boar": (boar.build, 370),
    "elder_cap": (elder_cap.build, 370),
    "grub": (grub.build, 370),
    "mound": (grub.mound, 60),
    "wasp": (wasp.build, 370),
    "raccoon": (raccoon.build, 370),
    "thornhound": (thornhound.build, 220),
}

ICONS: dict[str, Callable[[], Mesh]] = {
    "sporeling": portraits.sporeling_portrait,
    "boar": portraits.boar_portrait,
    "elder_cap": portraits.elder_cap_portrait,
    "grub": portraits.grub_portrait,
    "wasp": portraits.wasp_portrait,
    "raccoon": portraits.raccoon_portrait,
    "thornhound": portraits.thornhound_portrait,
}
