"""Other forms of the golems, the treant and the queen: their later phases and their kin."""

from collections.abc import Callable

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from . import golem_kin, golem_phases, portraits, queen_kin, treant_kin

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "mountain_golem_cracked": (golem_phases.mountain_cracked, 2400),
    "mountain_golem_molten": (golem_phases.mountain_molten, 2400),
    "obsidian_golem_shattered": (golem_phases.obsidian_shattered, 2400),
    "mire_golem": (golem_kin.mire, 2400),
    "frost_golem": (golem_kin.frost, 2400),
    "rotten_treant": (treant_kin.rotten, 2400),
    "rime_treant": (treant_kin.rime, 2400),
    "venom_queen": (queen_kin.venom, 2400),
    "frost_queen": (queen_kin.frost, 2400),
}

ICONS: dict[str, Callable[[], Mesh]] = {
    "mire_golem": lambda: portraits.golem(golem_kin.mire()),
    "frost_golem": lambda: portraits.golem(golem_kin.frost()),
    "rotten_treant": lambda: portraits.treant(treant_kin.rotten()),
    "rime_treant": lambda: portraits.treant(treant_kin.rime(), 0.4),
    "venom_queen": lambda: portraits.queen(queen_kin.venom()),
    "frost_queen": lambda: portraits.queen(queen_kin.frost()),
}
