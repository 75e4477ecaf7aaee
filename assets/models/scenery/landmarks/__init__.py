"""Landmarks, walls and the props of the Citadel."""

from collections.abc import Callable

from ...toolkit.mesh import Mesh
from ...toolkit.model import Model
from . import citadel, citadel_props, forest, hazards, snow, swamp, walls

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "wall_castle": (walls.castle, 48),
    "wall_castle_merlon": (walls.castle_merlon, 54),
    "wall_ruin": (walls.ruin, 48),
    "wall_ruin_broken": (walls.ruin_broken, 48),
    "wall_stakes": (walls.stakes, 48),
    "boardwalk": (walls.boardwalk, 48),
    "bridge_rail": (walls.bridge_rail, 30),
    "ancient_oak": (forest.ancient_oak, 900),
    "stag_statue": (forest.stag_statue, 900),
    "camp": (forest.camp, 900),
    "old_cart": (forest.old_cart, 900),
    "windmill_ruin": (forest.windmill_ruin, 900),
    "standing_stone": (forest.standing_stone, 220),
    "lily_pads": (forest.lily_pads, 220),
    "stilt_hut": (swamp.stilt_hut, 900),
    "wreck": (swamp.wreck, 900),
    "giant_skull": (swamp.giant_skull, 900),
    "stone_head": (swamp.stone_head, 900),
    "lantern_post": (swamp.lantern_post, 220),
    "mangrove": (swamp.mangrove, 220),
    "swamp_bones": (swamp.bones, 220),
    "snow_pine": (snow.pine, 220),
    "snow_rock": (snow.rock, 220),
    "snow_drift": (snow.drift, 220),
    "frozen_shrub": (snow.shrub, 220),
    "rubble": (snow.rubble, 220),
    "barrels": (citadel_props.barrels, 220),
    "gravestone": (citadel_props.gravestone, 220),
    "brazier": (citadel_props.brazier, 220),
    "banner": (citadel_props.banner, 220),
    "broken_column": (citadel_props.broken_column, 220),
    "knight_statue": (citadel.knight_statue, 900),
    "castle_tower": (citadel.castle_tower, 900),
    "frozen_fountain": (citadel.frozen_fountain, 900),
    "throne": (citadel.throne, 900),
    "catapult": (citadel.catapult, 900),
    "spike_plate": (hazards.spike_plate, 220),
    "iron_spikes": (hazards.iron_spikes, 220),
    "goblin_arrow": (hazards.goblin_arrow, 30),
    "venom_glob": (hazards.venom_glob, 60),
    "ice_shard": (hazards.ice_shard, 40),
}

ICONS: dict[str, Callable[[], Mesh]] = {}
