"""The bosses of the Citadel."""

from collections.abc import Callable

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from . import dragon, warden

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "warden": (warden.build, 2600),
    "warden_unbound": (warden.unbound, 2600),
    "dragon": (dragon.build, 2600),
    "dragon_rimed": (dragon.rimed, 2600),
    "dragon_bare": (dragon.bare, 2600),
}

ICONS: dict[str, Callable[[], Mesh]] = {"warden": warden.portrait, "dragon": dragon.portrait}
