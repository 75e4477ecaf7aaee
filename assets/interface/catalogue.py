"""Lists every picture by its path under data/ui."""

from collections.abc import Callable
from functools import partial

from .painting.canvas import Canvas
from .pictures import cards, characters, foliage, logo, nine_slice, ornaments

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
    "ribbon": nine_slice.ribbon,
    "page": nine_slice.page,
    "trough": nine_slice.trough,
    "filling": nine_slice.filling,
    "keycap": nine_slice.keycap,
    "smudge": nine_slice.smudge,
    **{f"card_{kind}": partial(cards.card, kind) for kind in cards.KINDS},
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
    **{f"figures/characters/{name}": partial(characters.figure, name) for name in characters.NPCS},
}
