"""Every picture, by its path under data/ui."""

from collections.abc import Callable
from functools import partial

from . import cards, cast, foliage, logo, plates, trinkets
from .sheet import Sheet

_SKIN: dict[str, Callable[[], Sheet]] = {
    "panel": plates.panel,
    "plaque": plates.plaque,
    "plaque_golden": partial(plates.plaque, is_golden=True),
    "well": plates.well,
    "well_lit": plates.well_lit,
    "ring": plates.ring,
    "button": plates.button,
    "button_lit": partial(plates.button, is_lit=True),
    "grand_button": plates.grand_button,
    "grand_button_lit": partial(plates.grand_button, is_lit=True),
    "ribbon": plates.ribbon,
    "page": plates.page,
    "trough": plates.trough,
    "filling": plates.filling,
    "keycap": plates.keycap,
    "smudge": plates.smudge,
    **{f"card_{kind}": partial(cards.card, kind) for kind in cards.KINDS},
    "hero_card": partial(cards.hero_card, is_chosen=False),
    "hero_card_lit": partial(cards.hero_card, is_chosen=True),
    "socket": trinkets.socket,
    "socket_lit": partial(trinkets.socket, is_lit=True),
    "pip": trinkets.pip,
    "gem": trinkets.gem,
    "coin": trinkets.coin,
    "arrow": trinkets.arrow,
    "flourish": trinkets.flourish,
    "rays": trinkets.rays,
    "sparkle": trinkets.sparkle,
    "vignette": trinkets.vignette,
    "clearing": trinkets.clearing,
    **{f"emblem_{name}": partial(trinkets.emblem, name) for name in trinkets.EMBLEMS},
    "sprig": foliage.sprig,
    "undergrowth": foliage.undergrowth,
    "laurel": foliage.laurel,
    "canopy": foliage.canopy,
    "logo": logo.logo,
    "friends": cast.friends,
    "foes": cast.foes,
}

PICTURES: dict[str, Callable[[], Sheet]] = {
    **{f"skin/{name}": paint for name, paint in _SKIN.items()},
    **{f"figures/{hero}": partial(cast.figure, hero) for hero in cast.HEROES},
    **{f"figures/fallen/{hero}": partial(cast.fallen_figure, hero) for hero in cast.HEROES},
}
