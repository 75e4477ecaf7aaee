"""Card backgrounds: a coloured window for the icon, a name board and a parchment text area."""

import numpy as np

from ..painting.canvas import (
    HIGHLIGHT,
    OUTLINE_COLOUR,
    Canvas,
    FloatArray,
    gradient,
    mix,
    rgb,
    smoothstep,
)
from ..painting.materials import brass, frame_wood, jewel, parchment, stud, wood
from ..painting.sdf import box, disc, inner_border
from .foliage import GOLD, LIGHT_GREEN, MID_GREEN, leaf

# These are the stops of a radial gradient, from behind the icon to the window's corners.
Hues = tuple[str, str, str]
KINDS: dict[str, Hues] = {
    "attack": ("ffb09a", "c8384e", "4e1030"),
    "rare": ("ecc0ff", "8a44d0", "2a1260"),
    "passive": ("b4e8ff", "2f7ad8", "12265e"),
    "upgrade": ("dcf8a0", "3c9e48", "0e3c2e"),
    "blessing": ("e0fff4", "22aeb0", "0c3a52"),
    "combo": ("fffbe0", "ffb62e", "a8480e"),
    "gift": ("f8dca8", "a8703a", "3e2416"),
}
WIDTH, HEIGHT, MARGIN = 238, 510, 10
LEFT, TOP, RIGHT, BOTTOM = MARGIN, MARGIN, MARGIN + WIDTH, MARGIN + HEIGHT
CENTRE_X = MARGIN + WIDTH / 2


def _icon_window(canvas: Canvas, bottom: float, hues: Hues) -> FloatArray:
    shape, y = box(canvas, LEFT + 6, TOP + 6, RIGHT - 6, bottom, 10), (TOP + bottom) / 2 + 6
    distance = disc(canvas, CENTRE_X, y, 0) / (bottom - TOP) * 180
    rays = smoothstep(np.sin(np.arctan2(canvas.y - y, canvas.x - CENTRE_X) * 14), -0.15, 0.15)
    colour = gradient(distance, 8, 142, *hues)
    canvas.fill(shape, mix(colour, rgb(hues[0]), rays * smoothstep(distance, 150, 20) * 0.24))
    canvas.inner_shadow(shape, 12, 0.5)
    return shape


def _card(hues: Hues, board: float, is_golden: bool = False) -> Canvas:
    """Paints a card. `board` is the distance from its top edge to the name board."""
    canvas = Canvas.blank(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, 2)
    outer, y = box(canvas, LEFT, TOP, RIGHT, BOTTOM, 16), TOP + board
    canvas.glow(box(canvas, LEFT, TOP + 3, RIGHT, BOTTOM + 3, 16), OUTLINE_COLOUR * 0.4, 7, 0.7)
    parchment(canvas, box(canvas, LEFT + 6, y + 36, RIGHT - 6, BOTTOM - 6, 10))
    _icon_window(canvas, y + 12, hues)
    gold = gradient(np.sin((canvas.y + canvas.x * 0.8) / 34), -1, 1, "d8901e", "f8c444", "fff0a8")
    trim = gold if is_golden else mix(rgb(hues[1]), rgb(hues[0]), 0.25)
    canvas.emboss(inner_border(outer + 6, 3.4), trim, 1.5, 0.7)
    canvas.emboss(inner_border(outer, 7), gold if is_golden else frame_wood(canvas), 2.6, 1.2)
    plank = box(canvas, LEFT - 3, y, RIGHT + 3, y + 46, 8)
    canvas.glow(box(canvas, LEFT, y + 3, RIGHT, y + 49, 8), OUTLINE_COLOUR, 5, 0.55)
    canvas.emboss(plank, gold if is_golden else brass(canvas, y - 10, y + 56), 1.5, 1.1)
    canvas.emboss(
        plank + 2.4,
        wood(canvas, *(("7a1c38", "9c2844") if is_golden else ("3a2012", "5c361c"))),
        2.4,
        0.5,
    )
    leaf_colours = (GOLD, GOLD) if is_golden else (MID_GREEN, LIGHT_GREEN)
    for x, side in ((LEFT + 6, 1), (RIGHT - 6, -1)):
        for angle, length, colours in (
            (-88, 33, leaf_colours[0]),
            (-18, 28, leaf_colours[0]),
            (-54, 30, leaf_colours[1]),
        ):
            leaf(canvas, (x, y + 1), 90 + (angle - 90) * side, length, colours)
        jewel(canvas, x + side, y, 4, hues[0], hues[1])
        stud(canvas, x + side * 2, BOTTOM - 8, 3.6)
    jewel(
        canvas,
        CENTRE_X,
        TOP + 2,
        6.5 if is_golden else 5,
        *(("ff9aa8", "b01840") if is_golden else hues[:2]),
    )
    for x, rise, size in ((48, 0.42, 1.6), (206, 0.34, 2.0), (216, 0.62, 1.3), (38, 0.64, 1.2)):
        canvas.glow(disc(canvas, x, TOP + board * rise, size), HIGHLIGHT, 3, 0.9)
    return canvas


def card(kind: str) -> Canvas:
    return _card(KINDS[kind], 168, kind == "combo")


def hero_card(is_chosen: bool) -> Canvas:
    return _card(
        ("f4ffc0", "4cae58", "0e4436") if is_chosen else ("8ab0b4", "365e6a", "12242e"), 240
    )
