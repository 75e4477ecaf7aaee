"""The bosses of the Swamp."""

from collections.abc import Callable

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from . import hydra, toad_king

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "toad_king": (toad_king.build, 2400),
    "toad_king_bloated": (toad_king.bloated, 2400),
    "hydra": (hydra.three, 2400),
    "hydra_five": (hydra.five, 2400),
    "hydra_seven": (hydra.seven, 3200),
}

ICONS: dict[str, Callable[[], Mesh]] = {
    "toad_king": toad_king.portrait,
    "hydra": hydra.portrait,
}
