"""The monsters of the Swamp."""

from collections.abc import Callable

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from . import bog_crab, bog_hag, drowned, leech, lurker, mosquito, portraits, wisp

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "leech": (leech.build, 220),
    "wisp": (wisp.build, 370),
    "drowned": (drowned.build, 220),
    "bog_crab": (bog_crab.build, 370),
    "bog_hag": (bog_hag.build, 370),
    "mosquito": (mosquito.build, 220),
    "lurker": (lurker.build, 370),
}

ICONS: dict[str, Callable[[], Mesh]] = {
    "leech": portraits.leech_portrait,
    "wisp": portraits.wisp_portrait,
    "drowned": portraits.drowned_portrait,
    "bog_crab": portraits.bog_crab_portrait,
    "bog_hag": portraits.bog_hag_portrait,
    "mosquito": portraits.mosquito_portrait,
    "lurker": portraits.lurker_portrait,
}
