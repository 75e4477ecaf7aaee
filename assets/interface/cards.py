"""The faces of cards: a jewel-coloured window, a name board and a parchment."""

import numpy as np

from .foliage import GILDED, SPRING, SUMMER, leaf
from .materials import brass, frame_wood, jewel, parchment, stud, wood
from .shapes import band, box, disc
from .sheet import INK, SUNLIGHT, Field, Sheet, ease, mix, ramp, rgb

# From the light behind the icon to the window's corners.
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
MIDDLE = MARGIN + WIDTH / 2


def _window(s: Sheet, foot: float, hues: Hues) -> Field:
    shape, y = box(s, LEFT + 6, TOP + 6, RIGHT - 6, foot, 10), (TOP + foot) / 2 + 6
    reach = disc(s, MIDDLE, y, 0) / (foot - TOP) * 180
    rays = ease(np.sin(np.arctan2(s.y - y, s.x - MIDDLE) * 14), -0.15, 0.15)
    paint = ramp(reach, 8, 142, *hues)
    s.fill(shape, mix(paint, rgb(hues[0]), rays * ease(reach, 150, 20) * 0.24))
    s.hollow(shape, 12, 0.5)
    return shape


def _card(hues: Hues, board: float, is_golden: bool = False) -> Sheet:
    """`board` is how far down the name board starts."""
    s = Sheet.blank(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, 2)
    outer, y = box(s, LEFT, TOP, RIGHT, BOTTOM, 16), TOP + board
    s.glow(box(s, LEFT, TOP + 3, RIGHT, BOTTOM + 3, 16), INK * 0.4, 7, 0.7)
    parchment(s, box(s, LEFT + 6, y + 36, RIGHT - 6, BOTTOM - 6, 10))
    _window(s, y + 12, hues)
    gleam = ramp(np.sin((s.y + s.x * 0.8) / 34), -1, 1, "d8901e", "f8c444", "fff0a8")
    trim = gleam if is_golden else mix(rgb(hues[1]), rgb(hues[0]), 0.25)
    s.carve(band(outer + 6, 3.4), trim, 1.5, 0.7)
    s.carve(band(outer, 7), gleam if is_golden else frame_wood(s), 2.6, 1.2)
    plank = box(s, LEFT - 3, y, RIGHT + 3, y + 46, 8)
    s.glow(box(s, LEFT, y + 3, RIGHT, y + 49, 8), INK, 5, 0.55)
    s.carve(plank, gleam if is_golden else brass(s, y - 10, y + 56), 1.5, 1.1)
    s.carve(
        plank + 2.4,
        wood(s, *(("7a1c38", "9c2844") if is_golden else ("3a2012", "5c361c"))),
        2.4,
        0.5,
    )
    greens = (GILDED, GILDED) if is_golden else (SUMMER, SPRING)
    for x, side in ((LEFT + 6, 1), (RIGHT - 6, -1)):
        for angle, length, green in (
            (-88, 33, greens[0]),
            (-18, 28, greens[0]),
            (-54, 30, greens[1]),
        ):
            leaf(s, (x, y + 1), 90 + (angle - 90) * side, length, green)
        jewel(s, x + side, y, 4, hues[0], hues[1])
        stud(s, x + side * 2, BOTTOM - 8, 3.6)
    jewel(
        s,
        MIDDLE,
        TOP + 2,
        6.5 if is_golden else 5,
        *(("ff9aa8", "b01840") if is_golden else hues[:2]),
    )
    for x, rise, size in ((48, 0.42, 1.6), (206, 0.34, 2.0), (216, 0.62, 1.3), (38, 0.64, 1.2)):
        s.glow(disc(s, x, TOP + board * rise, size), SUNLIGHT, 3, 0.9)
    return s


def card(kind: str) -> Sheet:
    return _card(KINDS[kind], 168, kind == "combo")


def hero_card(is_chosen: bool) -> Sheet:
    return _card(
        ("f4ffc0", "4cae58", "0e4436") if is_chosen else ("8ab0b4", "365e6a", "12242e"), 240
    )
