"""The sites, before and after their use."""

from collections.abc import Callable
from functools import partial

from ..toolkit.mesh import Mesh
from ..toolkit.model import Model
from . import chests, icons, secrets, shrines, wayside

# Each site has a builder, which is told whether the site has been used, and an icon.
_SITES: dict[str, tuple[Callable[[bool], Mesh], Callable[[], Mesh]]] = {
    "guarded_chest": (chests.guarded, icons.guarded_chest),
    "paid_chest": (chests.paid, icons.paid_chest),
    "shrine": (shrines.shrine, icons.shrine),
    "nerve_shrine": (shrines.nerve_shrine, icons.nerve_shrine),
    "cursed_idol": (shrines.cursed_idol, icons.cursed_idol),
    "war_horn": (wayside.war_horn, icons.war_horn),
    "spring": (wayside.spring, icons.spring),
    "cage": (wayside.cage, icons.cage),
    "fairy_ring": (secrets.fairy_ring, icons.fairy_ring),
    "sunken_bell": (secrets.sunken_bell, icons.sunken_bell),
    "kings_sword": (secrets.kings_sword, icons.kings_sword),
}


def _model(build: Callable[[bool], Mesh], used: bool) -> Model:
    return Model(build(used))


MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    name + suffix: (partial(_model, build, used), 600)
    for name, (build, _) in _SITES.items()
    for suffix, used in (("", False), ("_used", True))
}

ICONS: dict[str, Callable[[], Mesh]] = {name: icon for name, (_, icon) in _SITES.items()}
