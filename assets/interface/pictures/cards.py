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
from ..painting.sdf import box, disc, inner_border, star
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
    "mastery": ("ffffff", "8496b8", "1c2438"),
    "mutation_common": ("f6f8b8", "8c9c2c", "26340e"),
    "mutation_rare": ("c4dcff", "4254d4", "141850"),
    "mutation_epic": ("ffd0f0", "d4309c", "48083c"),
}
HERO: Hues = ("8ab0b4", "365e6a", "12242e")
CHOSEN_HERO: Hues = ("f4ffc0", "4cae58", "0e4436")
WIDTH, HEIGHT, MARGIN = 238, 510, 10
LEFT, TOP, RIGHT, BOTTOM = MARGIN, MARGIN, MARGIN + WIDTH, MARGIN + HEIGHT
CENTRE_X = MARGIN + WIDTH / 2


def _scales(canvas: Canvas) -> FloatArray:
    """Returns a pattern of overlapping scales, each brightest at its rim."""
    radius, row = 15, np.floor(canvas.y / 15)

    def from_centre(of_row: FloatArray) -> FloatArray:
        across = (canvas.x - CENTRE_X + of_row * radius) % (2 * radius) - radius
        distance: FloatArray = np.hypot(across, canvas.y - of_row * radius) / radius
        return distance

    upper, lower = from_centre(row), from_centre(row + 1)
    is_below = smoothstep(upper, 0.97, 1.03)
    pattern: FloatArray = smoothstep(upper + (lower - upper) * is_below, 0.55, 1)
    return pattern


def _icon_window(canvas: Canvas, bottom: float, hues: Hues, is_scaly: bool) -> FloatArray:
    shape, y = box(canvas, LEFT + 6, TOP + 6, RIGHT - 6, bottom, 10), (TOP + bottom) / 2 + 6
    distance = disc(canvas, CENTRE_X, y, 0) / (bottom - TOP) * 180
    rays = smoothstep(np.sin(np.arctan2(canvas.y - y, canvas.x - CENTRE_X) * 14), -0.15, 0.15)
    colour = gradient(distance, 8, 142, *hues)
    shine = _scales(canvas) * 0.26 if is_scaly else rays * smoothstep(distance, 150, 20) * 0.24
    canvas.fill(shape, mix(colour, rgb(hues[0]), shine))
    canvas.inner_shadow(shape, 12, 0.5)
    return shape


def _card(hues: Hues, board: float, is_golden: bool = False, is_scaly: bool = False) -> Canvas:
    """Paints a card. `board` is the distance from its top edge to the name board."""
    canvas = Canvas.blank(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, 2)
    outer, y = box(canvas, LEFT, TOP, RIGHT, BOTTOM, 16), TOP + board
    canvas.glow(box(canvas, LEFT, TOP + 3, RIGHT, BOTTOM + 3, 16), OUTLINE_COLOUR * 0.4, 7, 0.7)
    parchment(canvas, box(canvas, LEFT + 6, y + 36, RIGHT - 6, BOTTOM - 6, 10))
    _icon_window(canvas, y + 12, hues, is_scaly)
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
    return _card(KINDS[kind], 168, kind == "combo", kind.startswith("mutation"))


def hero_card(is_chosen: bool) -> Canvas:
    """Paints the upright card of a hero, which the layouts of mods may use."""
    return _card(CHOSEN_HERO if is_chosen else HERO, 240)


def hero_tile(is_chosen: bool) -> Canvas:
    """Paints the wide card of a hero, with a window for the figure beside the parchment."""
    width, height, window = 354, 136, 112
    hues = CHOSEN_HERO if is_chosen else HERO
    right, bottom, seam = LEFT + width, TOP + height, LEFT + window
    canvas = Canvas.blank(width + 2 * MARGIN, height + 2 * MARGIN, 2)
    outer = box(canvas, LEFT, TOP, right, bottom, 14)
    canvas.glow(box(canvas, LEFT, TOP + 3, right, bottom + 3, 14), OUTLINE_COLOUR * 0.4, 6, 0.7)
    parchment(canvas, box(canvas, seam - 4, TOP + 3, right - 3, bottom - 3, 10))
    shape = box(canvas, LEFT + 3, TOP + 3, seam, bottom - 3, 8)
    distance = disc(canvas, LEFT + window / 2, TOP + height * 0.45, 0)
    canvas.fill(shape, gradient(distance, 6, 92, *hues))
    canvas.inner_shadow(shape, 10, 0.5)
    post = box(canvas, seam - 2, TOP + 2, seam + 2, bottom - 2, 1)
    canvas.emboss(post, brass(canvas, TOP - 10, bottom + 10), 1.5, 1.1)
    canvas.emboss(inner_border(outer, 5), frame_wood(canvas), 2.4, 1.2)
    for y in (TOP + 3, bottom - 3):
        jewel(canvas, seam, y, 3.6, hues[0], hues[1])
    return canvas


def back(kind: str) -> Canvas:
    """Paints a card that lies face down. It is seen only in flight, so it has few pixels."""
    canvas, hues = Canvas.blank(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, 1), KINDS[kind]
    outer, y = box(canvas, LEFT, TOP, RIGHT, BOTTOM, 16), TOP + HEIGHT / 2
    cloth = gradient(disc(canvas, CENTRE_X, y, 0), -60, 260, *hues)
    canvas.fill(outer + 3, mix(cloth, rgb(hues[0]), _scales(canvas) * 0.16))
    canvas.inner_shadow(outer + 6, 22, 0.5)
    canvas.emboss(inner_border(outer + 17, 3), brass(canvas, TOP, BOTTOM), 1.5, 0.8)
    canvas.emboss(inner_border(outer, 7), frame_wood(canvas), 2.6, 1.2)
    canvas.emboss(star(canvas, CENTRE_X, y, 82, 34, 8) - 2, brass(canvas, y - 80, y + 80), 9, 1.6)
    jewel(canvas, CENTRE_X, y, 24, *hues[:2])
    return canvas


def name_board() -> Canvas:
    """Paints a card's name board alone, for offers that have no cards. It is a nine-slice."""
    canvas = Canvas.blank(240, 50)
    plank = box(canvas, 2, 2, 238, 48, 8)
    canvas.emboss(plank, brass(canvas, -10, 58), 1.5, 1.1)
    canvas.emboss(plank + 2.4, wood(canvas, "3a2012", "5c361c"), 2.4, 0.5)
    return canvas
