"""Nine-slice pictures, which stretch and keep their corners: panels, buttons and bars.

Each has four pixels per layout unit. The theme of the editor's `draft` program repeats their corner
sizes and margins.
"""

import numpy as np

from ..painting.canvas import (
    HIGHLIGHT,
    OUTLINE_COLOUR,
    Canvas,
    Colour,
    gradient,
    mix,
    rgb,
    smoothstep,
)
from ..painting.materials import brass, frame_wood, parchment, stud, wood
from ..painting.sdf import box, inner_border, intersection, polygon, union

GLOW = rgb("ffe58a")


def panel() -> Canvas:
    canvas = Canvas.blank(200, 200)
    outer = box(canvas, 12, 12, 188, 188, 15)
    canvas.glow(box(canvas, 12, 15, 188, 191, 15), OUTLINE_COLOUR * 0.4, 9, 0.7)
    canvas.fill(outer + 6, gradient(canvas.y, 20, 180, "21443a", "183630", "122a28"))
    canvas.inner_shadow(outer + 12, 22, 0.7, rgb("061210"))
    canvas.emboss(inner_border(outer + 9.5, 3), brass(canvas, -100, 300), 1.3, 0.7)
    canvas.emboss(inner_border(outer, 10), frame_wood(canvas), 3.2, 1.2)
    for x in (12, 188):
        for y in (12, 188):
            cap = intersection(
                inner_border(outer - 0.8, 13), box(canvas, x - 27, y - 27, x + 27, y + 27, 3)
            )
            canvas.emboss(cap, brass(canvas, y - 30, y + 34), 2.2)
            inward = np.sign(100 - x), np.sign(100 - y)
            stud(canvas, x + 21 * inward[0], y + 5.6 * inward[1], 1.9)
            stud(canvas, x + 5.6 * inward[0], y + 21 * inward[1], 1.9)
    return canvas


def plaque(is_golden: bool = False) -> Canvas:
    """Paints the HUD's small panel."""
    canvas = Canvas.blank(96, 56)
    outer = box(canvas, 1, 1, 95, 55, 11)
    face = ("5a3d12", "2c1c0c") if is_golden else ("1f3d35", "10221f")
    canvas.fill(outer + 2, gradient(canvas.y, 0, 56, *face), 0.95)
    canvas.inner_shadow(outer + 3, 6, 0.7)
    canvas.emboss(
        inner_border(outer, 3.4),
        brass(canvas, 0, 56) if is_golden else frame_wood(canvas, "6b4022", "a56c38"),
        1.7,
    )
    return canvas


def well() -> Canvas:
    """Paints a recessed area inside a panel."""
    canvas = Canvas.blank(64, 48)
    canvas.fill(box(canvas, 0.5, 1.5, 63.5, 48, 10), rgb("5f9a78"), 0.4)
    hole = box(canvas, 0.5, 0, 63.5, 46.7, 10)
    canvas.fill(hole, gradient(canvas.y, 0, 48, "081614", "0e221f"))
    canvas.inner_shadow(hole, 5, 0.6, OUTLINE_COLOUR * 0.2)
    return canvas


def well_lit() -> Canvas:
    """Paints the highlight of the control that has the focus."""
    canvas = Canvas.blank(80, 64)
    edge = box(canvas, 8, 8, 72, 56, 10)
    canvas.glow(edge, GLOW, 7, 0.6)
    canvas.fill(edge, gradient(canvas.y, 8, 56, "2f7048", "1b4a36"))
    canvas.inner_shadow(edge, 8, 0.35, GLOW)
    canvas.emboss(inner_border(edge, 2.4), brass(canvas, 0, 90), 1.2, 0.6)
    return canvas


def ring() -> Canvas:
    """Paints the glowing outline of a focused or selected card."""
    canvas = Canvas.blank(96, 96)
    edge = inner_border(box(canvas, 14, 14, 82, 82, 17), 3.5)
    canvas.glow(edge, GLOW, 13, 0.85)
    canvas.fill(edge, HIGHLIGHT)
    return canvas


def _button(canvas: Canvas, face: Colour, is_lit: bool, is_grand: bool) -> Canvas:
    outer = box(canvas, 8, 8, 168, 58, 13)
    if is_lit:
        canvas.glow(outer, GLOW, 8, 0.95)
    else:
        canvas.glow(box(canvas, 8, 10, 168, 61, 13), OUTLINE_COLOUR * 0.4, 5, 0.6)
    rim = brass(canvas, 0, 70) if is_lit or is_grand else wood(canvas, "3d2213", "5e381e")
    canvas.emboss(outer, rim, 2, 1.1)
    top = outer + 3
    canvas.fill(top - 0.7, OUTLINE_COLOUR, 0.8)
    canvas.emboss(top, mix(face, face * 0.68, smoothstep(canvas.y, 22, 60)), 3.4, 0)
    canvas.fill(
        box(canvas, 14, 13, 162, 30, 8),
        HIGHLIGHT,
        smoothstep(canvas.y, 36, 8) * (0.3 if is_grand else 0.1),
    )
    return canvas


def button(is_lit: bool = False) -> Canvas:
    canvas = Canvas.blank(176, 66)
    tones = ("a8682c", "d8963f") if is_lit else ("63391e", "8d5830")
    return _button(canvas, wood(canvas, *tones), is_lit, False)


def grand_button(is_lit: bool = False) -> Canvas:
    """Paints the button for a screen's primary action."""
    canvas = Canvas.blank(176, 66)
    tones = ("7ed348", "38a33a") if is_lit else ("3f9a48", "22753c")
    return _button(canvas, gradient(canvas.y, 10, 56, *tones), is_lit, True)


# A ribbon's cloth from top to bottom, its tails from tip to root, and the fold between them.
RIBBONS = {
    "ribbon": ("d2445c", "b5304f", "8c2042", "a82c4a", "6a1836", "3e0e24"),
    "ribbon_gold": ("e89c28", "c8761a", "9a4e14", "b86818", "783a10", "44200a"),
    "ribbon_teal": ("2cb0b4", "1c8c9c", "12627c", "187c90", "0e4860", "08283a"),
    "ribbon_violet": ("9858dc", "7a3cc0", "542896", "6c34ac", "421e74", "241044"),
    "ribbon_slate": ("66708c", "4c5470", "343a54", "444c68", "282c44", "16182a"),
}


def ribbon(name: str) -> Canvas:
    """Paints the banner behind a heading."""
    *tones, tip, root, fold = RIBBONS[name]
    canvas = Canvas.blank(240, 68)
    x = np.minimum(canvas.x, 240 - canvas.x)
    half = Canvas(x, canvas.y, canvas.pixels, canvas.pixels_per_unit)
    tail = polygon(half, [(4, 19), (60, 19), (60, 63), (3, 63), (19, 41)]) - 1
    canvas.emboss(tail, gradient(x, 0, 50, tip, root), 2.5, 1.2)
    canvas.emboss(polygon(half, [(38, 52), (60, 52), (60, 63)]) - 0.5, rgb(fold), 1)
    cloth = box(canvas, 37, 3, 203, 54, 4)
    canvas.glow(cloth, OUTLINE_COLOUR, 3, 0.5)
    satin = gradient(canvas.y, 3, 54, *tones)
    canvas.emboss(cloth, mix(satin, satin * 0.72, smoothstep(x, 64, 37)), 2.5, 1.2)
    trims = union(box(canvas, 37.5, 7, 202.5, 8.6, 0), box(canvas, 37.5, 48.4, 202.5, 50, 0))
    canvas.fill(trims, gradient(x, 37, 70, "c98e30", "ffdf80"))
    return canvas


def page() -> Canvas:
    """Paints a parchment panel."""
    canvas = Canvas.blank(240, 240)
    edge = box(canvas, 2, 2, 238, 238, 10)
    canvas.fill(edge - 1.3, OUTLINE_COLOUR)
    parchment(canvas, edge)
    canvas.fill(inner_border(edge + 7, 0.9), rgb("9a6a34"), 0.55)
    return canvas


def trough() -> Canvas:
    """Paints the background of a progress bar."""
    canvas = Canvas.blank(64, 24)
    outer = box(canvas, 0.8, 0.8, 63.2, 23.2, 7)
    canvas.fill(outer + 1, gradient(canvas.y, 0, 24, "060c0c", "182622"))
    canvas.emboss(inner_border(outer, 1.7), brass(canvas, -6, 22) * 0.88, 0.9, 0.7)
    return canvas


def filling() -> Canvas:
    """Paints the fill of a progress bar. It is grey so that the game can tint it."""
    canvas = Canvas.blank(48, 20)
    canvas.fill(
        box(canvas, 0, 0, 48, 20, 4.5),
        gradient(canvas.y, 0, 20, "e6e6e6", "dcdcdc", "c4c4c4", "8e8e8e"),
    )
    canvas.fill(box(canvas, 2, 1.5, 46, 8, 3), rgb("ffffff"), smoothstep(canvas.y, 11, 2))
    return canvas


def keycap() -> Canvas:
    canvas = Canvas.blank(32, 32)
    canvas.emboss(box(canvas, 1.2, 1.2, 30.8, 30.8, 7), rgb("b08d5a"), 1.5, 1.1)
    canvas.emboss(
        box(canvas, 2.2, 1.8, 29.8, 26.8, 6), gradient(canvas.y, 0, 28, "fff8e0", "ecd6a4"), 1.5, 0
    )
    return canvas


def smudge() -> Canvas:
    """Paints a soft dark backdrop for text that is drawn over the 3D scene."""
    canvas = Canvas.blank(200, 40)
    fade = smoothstep(np.minimum(canvas.x, 200 - canvas.x), 0, 70)
    canvas.fill(box(canvas, 0, 1, 200, 39, 0), rgb("0c1a18"), fade * 0.85)
    canvas.fill(
        union(box(canvas, 0, 1, 200, 2.4, 0), box(canvas, 0, 37.6, 200, 39, 0)),
        rgb("f0c050"),
        fade**2,
    )
    return canvas


def picture_frame() -> Canvas:
    """Paints a thin frame that lies over a picture's edge."""
    canvas = Canvas.blank(96, 96)
    outer = box(canvas, 1.5, 1.5, 94.5, 94.5, 9)
    canvas.inner_shadow(outer + 5, 5, 0.45)
    canvas.emboss(inner_border(outer + 4.5, 1.8), brass(canvas, -40, 130), 1, 0.6)
    canvas.emboss(inner_border(outer, 5), frame_wood(canvas), 2.2, 1.1)
    return canvas
