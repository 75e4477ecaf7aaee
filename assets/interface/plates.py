"""Pictures that stretch to any size and keep their corners: panels, buttons and bars.

Each is drawn at four pixels a layout unit. `draft`'s theme knows their corners and margins.
"""

import numpy as np

from .materials import brass, frame_wood, parchment, stud, wood
from .shapes import band, both, box, polygon, union
from .sheet import INK, SUNLIGHT, Paint, Sheet, ease, mix, ramp, rgb

GLOW = rgb("ffe58a")


def panel() -> Sheet:
    s = Sheet.blank(200, 200)
    outer = box(s, 12, 12, 188, 188, 15)
    s.glow(box(s, 12, 15, 188, 191, 15), INK * 0.4, 9, 0.7)
    s.fill(outer + 6, ramp(s.y, 20, 180, "21443a", "183630", "122a28"))
    s.hollow(outer + 12, 22, 0.7, rgb("061210"))
    s.carve(band(outer + 9.5, 3), brass(s, -100, 300), 1.3, 0.7)
    s.carve(band(outer, 10), frame_wood(s), 3.2, 1.2)
    for x in (12, 188):
        for y in (12, 188):
            cap = both(band(outer - 0.8, 13), box(s, x - 27, y - 27, x + 27, y + 27, 3))
            s.carve(cap, brass(s, y - 30, y + 34), 2.2)
            inward = np.sign(100 - x), np.sign(100 - y)
            stud(s, x + 21 * inward[0], y + 5.6 * inward[1], 1.9)
            stud(s, x + 5.6 * inward[0], y + 21 * inward[1], 1.9)
    return s


def plaque(is_golden: bool = False) -> Sheet:
    """The HUD's small panel."""
    s = Sheet.blank(96, 56)
    outer = box(s, 1, 1, 95, 55, 11)
    face = ("5a3d12", "2c1c0c") if is_golden else ("1f3d35", "10221f")
    s.fill(outer + 2, ramp(s.y, 0, 56, *face), 0.95)
    s.hollow(outer + 3, 6, 0.7)
    s.carve(
        band(outer, 3.4), brass(s, 0, 56) if is_golden else frame_wood(s, "6b4022", "a56c38"), 1.7
    )
    return s


def well() -> Sheet:
    s = Sheet.blank(64, 48)
    s.fill(box(s, 0.5, 1.5, 63.5, 48, 10), rgb("5f9a78"), 0.4)
    hole = box(s, 0.5, 0, 63.5, 46.7, 10)
    s.fill(hole, ramp(s.y, 0, 48, "081614", "0e221f"))
    s.hollow(hole, 5, 0.6, INK * 0.2)
    return s


def well_lit() -> Sheet:
    s = Sheet.blank(80, 64)
    edge = box(s, 8, 8, 72, 56, 10)
    s.glow(edge, GLOW, 7, 0.6)
    s.fill(edge, ramp(s.y, 8, 56, "2f7048", "1b4a36"))
    s.hollow(edge, 8, 0.35, GLOW)
    s.carve(band(edge, 2.4), brass(s, 0, 90), 1.2, 0.6)
    return s


def ring() -> Sheet:
    s = Sheet.blank(96, 96)
    edge = band(box(s, 14, 14, 82, 82, 17), 3.5)
    s.glow(edge, GLOW, 13, 0.85)
    s.fill(edge, SUNLIGHT)
    return s


def _button(s: Sheet, face: Paint, is_lit: bool, is_grand: bool) -> Sheet:
    outer = box(s, 8, 8, 168, 58, 13)
    if is_lit:
        s.glow(outer, GLOW, 8, 0.95)
    else:
        s.glow(box(s, 8, 10, 168, 61, 13), INK * 0.4, 5, 0.6)
    rim = brass(s, 0, 70) if is_lit or is_grand else wood(s, "3d2213", "5e381e")
    s.carve(outer, rim, 2, 1.1)
    top = outer + 3
    s.fill(top - 0.7, INK, 0.8)
    s.carve(top, mix(face, face * 0.68, ease(s.y, 22, 60)), 3.4, 0)
    s.fill(box(s, 14, 13, 162, 30, 8), SUNLIGHT, ease(s.y, 36, 8) * (0.3 if is_grand else 0.1))
    return s


def button(is_lit: bool = False) -> Sheet:
    s = Sheet.blank(176, 66)
    tones = ("a8682c", "d8963f") if is_lit else ("63391e", "8d5830")
    return _button(s, wood(s, *tones), is_lit, False)


def grand_button(is_lit: bool = False) -> Sheet:
    s = Sheet.blank(176, 66)
    tones = ("7ed348", "38a33a") if is_lit else ("3f9a48", "22753c")
    return _button(s, ramp(s.y, 10, 56, *tones), is_lit, True)


def ribbon() -> Sheet:
    s = Sheet.blank(240, 68)
    x = np.minimum(s.x, 240 - s.x)
    half = Sheet(x, s.y, s.pixels, s.density)
    tail = polygon(half, [(4, 19), (60, 19), (60, 63), (3, 63), (19, 41)]) - 1
    s.carve(tail, ramp(x, 0, 50, "a82c4a", "6a1836"), 2.5, 1.2)
    s.carve(polygon(half, [(38, 52), (60, 52), (60, 63)]) - 0.5, rgb("3e0e24"), 1)
    cloth = box(s, 37, 3, 203, 54, 4)
    s.glow(cloth, INK, 3, 0.5)
    satin = ramp(s.y, 3, 54, "d2445c", "b5304f", "8c2042")
    s.carve(cloth, mix(satin, satin * 0.72, ease(x, 64, 37)), 2.5, 1.2)
    trims = union(box(s, 37.5, 7, 202.5, 8.6, 0), box(s, 37.5, 48.4, 202.5, 50, 0))
    s.fill(trims, ramp(x, 37, 70, "c98e30", "ffdf80"))
    return s


def page() -> Sheet:
    s = Sheet.blank(240, 240)
    edge = box(s, 2, 2, 238, 238, 10)
    s.fill(edge - 1.3, INK)
    parchment(s, edge)
    s.fill(band(edge + 7, 0.9), rgb("9a6a34"), 0.55)
    return s


def trough() -> Sheet:
    s = Sheet.blank(64, 24)
    outer = box(s, 0.8, 0.8, 63.2, 23.2, 7)
    s.fill(outer + 1, ramp(s.y, 0, 24, "060c0c", "182622"))
    s.carve(band(outer, 1.7), brass(s, -6, 22) * 0.88, 0.9, 0.7)
    return s


def filling() -> Sheet:
    """Grey, to be tinted."""
    s = Sheet.blank(48, 20)
    s.fill(box(s, 0, 0, 48, 20, 4.5), ramp(s.y, 0, 20, "e6e6e6", "dcdcdc", "c4c4c4", "8e8e8e"))
    s.fill(box(s, 2, 1.5, 46, 8, 3), rgb("ffffff"), ease(s.y, 11, 2))
    return s


def keycap() -> Sheet:
    s = Sheet.blank(32, 32)
    s.carve(box(s, 1.2, 1.2, 30.8, 30.8, 7), rgb("b08d5a"), 1.5, 1.1)
    s.carve(box(s, 2.2, 1.8, 29.8, 26.8, 6), ramp(s.y, 0, 28, "fff8e0", "ecd6a4"), 1.5, 0)
    return s


def smudge() -> Sheet:
    """A soft dark ground for words that stand over the fight."""
    s = Sheet.blank(200, 40)
    fade = ease(np.minimum(s.x, 200 - s.x), 0, 70)
    s.fill(box(s, 0, 1, 200, 39, 0), rgb("0c1a18"), fade * 0.85)
    s.fill(union(box(s, 0, 1, 200, 2.4, 0), box(s, 0, 37.6, 200, 39, 0)), rgb("f0c050"), fade**2)
    return s
