"""The faces of the friendly characters.

Each is on a bright disc, which tells it from a monster's face on the minimap.
"""

from ..characters import badger_scout, merchant, owl_scholar
from ..toolkit.mesh import Mesh
from .parts import disc, fit, orient
from .relief import layers


def _on_disc(swatch: str, head: Mesh) -> Mesh:
    return layers(disc("snow", 1, 0) + disc(swatch, 0.92, 0.1, 0.4, 0.9), head)


def merchant_face() -> Mesh:
    return _on_disc("gold", fit(orient(merchant.head(), 0, 4), 1.85))


def badger_scout_face() -> Mesh:
    return _on_disc("teal", fit(orient(badger_scout.head(), 0, 14), 1.75))


def owl_scholar_face() -> Mesh:
    return _on_disc("berry", fit(orient(owl_scholar.head(), 0, 6), 1.8))
