"""Lists every picture by its path under data/ui."""

from collections.abc import Callable
from functools import partial

from .painting.canvas import Canvas
from .pictures import (
    cards,
    characters,
    foliage,
    landscapes,
    logo,
    nine_slice,
    ornaments,
    rewards,
    sky,
)

_SKIN: dict[str, Callable[[], Canvas]] = {
    "panel": nine_slice.panel,
    "plaque": nine_slice.plaque,
    "plaque_golden": partial(nine_slice.plaque, is_golden=True),
    "well": nine_slice.well,
    "well_lit": nine_slice.well_lit,
    "ring": nine_slice.ring,
    "button": nine_slice.button,
    "button_lit": partial(nine_slice.button, is_lit=True),
    "grand_button": nine_slice.grand_button,
    "grand_button_lit": partial(nine_slice.grand_button, is_lit=True),
    **{name: partial(nine_slice.ribbon, name) for name in nine_slice.RIBBONS},
    "page": nine_slice.page,
    "trough": nine_slice.trough,
    "filling": nine_slice.filling,
    "keycap": nine_slice.keycap,
    "smudge": nine_slice.smudge,
    **{f"card_{kind}": partial(cards.card, kind) for kind in cards.KINDS},
    "card_back": partial(cards.back, "combo"),
    "card_back_scaly": partial(cards.back, "rare"),
    "name_board": cards.name_board,
    "hero_card": partial(cards.hero_card, is_chosen=False),
    "hero_card_lit": partial(cards.hero_card, is_chosen=True),
    "hero_tile": partial(cards.hero_tile, is_chosen=False),
    "hero_tile_lit": partial(cards.hero_tile, is_chosen=True),
    "socket": ornaments.socket,
    "socket_lit": partial(ornaments.socket, is_lit=True),
    "pip": ornaments.pip,
    "gem": ornaments.gem,
    "coin": ornaments.coin,
    "arrow": ornaments.arrow,
    "flourish": ornaments.flourish,
    "rays": ornaments.rays,
    "sparkle": ornaments.sparkle,
    "vignette": ornaments.vignette,
    "clearing": ornaments.clearing,
    **{f"emblem_{name}": partial(ornaments.emblem, name) for name in ornaments.EMBLEMS},
    "sprig": foliage.sprig,
    "undergrowth": foliage.undergrowth,
    "laurel": foliage.laurel,
    "medal": foliage.medal,
    "medal_dull": partial(foliage.medal, is_earned=False),
    "canopy": foliage.canopy,
    "verge": foliage.verge,
    "leaf": foliage.falling_leaf,
    "chest": partial(rewards.chest, is_open=False),
    "chest_open": partial(rewards.chest, is_open=True),
    "hoard": rewards.hoard,
    "amber": rewards.amber,
    "amber_open": partial(rewards.crystals, 3),
    "crystals": partial(rewards.crystals, 8),
    "shard": rewards.shard,
    "halo": rewards.halo,
    "awning": rewards.awning,
    "stall": rewards.stall,
    "shelf": rewards.shelf,
    "cushion": rewards.cushion,
    "dawn_sky": sky.dawn,
    "glow": sky.glow,
    "sun": sky.sun,
    "cloud": sky.cloud,
    "shaft": sky.shaft,
    "bird": sky.bird,
    "shade": sky.shade,
    "hills": sky.hills,
    "picture_frame": nine_slice.picture_frame,
    "logo": logo.logo,
    "friends": characters.friends,
    "foes": characters.foes,
}

PICTURES: dict[str, Callable[[], Canvas]] = {
    **{f"skin/{name}": paint for name, paint in _SKIN.items()},
    **{f"figures/{hero}": partial(characters.figure, hero) for hero in characters.HEROES},
    **{
        f"figures/fallen/{hero}": partial(characters.fallen_figure, hero)
        for hero in characters.HEROES
    },
    **{f"figures/outfits/{name}": partial(characters.outfit, name) for name in characters.OUTFITS},
    **{
        f"figures/outfits/fallen/{name}": partial(characters.fallen_outfit, name)
        for name in characters.OUTFITS
    },
    **{
        f"figures/characters/{name}": partial(characters.character, name)
        for name in characters.NPCS
    },
    **{f"arenas/{name}": partial(landscapes.by_day, name) for name in landscapes.ARENAS},
    **{f"arenas/endings/{name}": partial(landscapes.at_dawn, name) for name in landscapes.ARENAS},
}
