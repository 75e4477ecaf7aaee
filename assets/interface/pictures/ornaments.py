"""Fixed-size pictures: icon frames, pips, light effects, overlays and the title's emblems."""

from collections.abc import Callable

import numpy as np

from ..painting.canvas import OUTLINE_COLOUR, Canvas, FloatArray, gradient, rgb, smoothstep
from ..painting.materials import brass, stud, wood
from ..painting.sdf import (
    arc,
    box,
    disc,
    inner_border,
    intersection,
    polar_offset,
    polygon,
    star,
    stroke,
    union,
)

WHITE = rgb("ffffff")


def socket(is_lit: bool = False) -> Canvas:
    """Paints a round frame for an icon."""
    canvas = Canvas.blank(88, 88, 3)
    outer = disc(canvas, 44, 44, 36)
    canvas.glow(outer, rgb("ffe58a") if is_lit else OUTLINE_COLOUR, 8, 1 if is_lit else 0.5)
    tones = ("8ade58", "22753c") if is_lit else ("35705a", "10282a")
    canvas.fill(outer + 2, gradient(disc(canvas, 44, 40, 0), 0, 34, *tones))
    canvas.inner_shadow(outer + 6, 7, 0.6)
    canvas.emboss(inner_border(outer + 4.5, 2.4), brass(canvas, 0, 90), 1.2, 0.6)
    canvas.emboss(
        inner_border(outer, 5),
        brass(canvas, 0, 100) if is_lit else wood(canvas, "5a331b", "96602f"),
        2.4,
        1.1,
    )
    for angle in range(45, 360, 90):
        stud(canvas, *polar_offset(44, 44, angle, 33), 2.3)
    return canvas


def pip() -> Canvas:
    """Paints the empty frame of a pip. `gem` fills it."""
    canvas = Canvas.blank(20, 20)
    shape = star(canvas, 10, 10, 7.2, 5.1, 4) - 1.4
    canvas.emboss(shape, brass(canvas, 0, 20) * 0.75, 1, 0.9)
    canvas.fill(shape + 1.4, rgb("14100e"))
    return canvas


def gem() -> Canvas:
    """Paints the fill of a pip. It is grey so that the game can tint it."""
    canvas = Canvas.blank(20, 20)
    shape = star(canvas, 10, 10, 7.2, 5.1, 4) - 0.6
    facets = smoothstep(canvas.x, 10.2, 9.8) * 0.4 + smoothstep(canvas.y, 10.2, 9.8) * 0.6
    canvas.fill(shape, gradient(facets, 0, 1, "9c9c9c", "ffffff"))
    canvas.fill(shape + 3.2, WHITE)
    return canvas


def coin() -> Canvas:
    canvas = Canvas.blank(24, 24)
    canvas.emboss(disc(canvas, 12, 12, 10.4), brass(canvas, 4, 30), 2.2, 1.1)
    canvas.fill(disc(canvas, 12, 12, 7.2), rgb("d8901e"))
    canvas.emboss(star(canvas, 12, 12.3, 5.4, 2.6, 5) - 0.4, rgb("ffe680"), 1.5, 0)
    return canvas


def arrow() -> Canvas:
    canvas = Canvas.blank(24, 24, 6)
    canvas.emboss(
        polygon(canvas, [(7, 5), (19, 12), (7, 19), (9.5, 12)]) - 1.4, brass(canvas, 6, 28), 2, 1.1
    )
    return canvas


def flourish() -> Canvas:
    """Paints a horizontal divider for parchment panels."""
    canvas = Canvas.blank(190, 10)
    fade = smoothstep(np.abs(canvas.x - 95), 95, 30)
    line = intersection(box(canvas, 0, 4.4, 190, 5.6, 0), 12 - np.abs(canvas.x - 95))
    dots = disc(canvas, 87, 5, 1.4), disc(canvas, 103, 5, 1.4)
    canvas.fill(union(line, star(canvas, 95, 5, 4.5, 2.6, 4), *dots), rgb("9a6a34"), fade)
    return canvas


def rays() -> Canvas:
    canvas = Canvas.blank(256, 256, 2)
    distance, angle = disc(canvas, 128, 128, 0), np.arctan2(canvas.y - 128, canvas.x - 128)
    beams = smoothstep(np.sin(angle * 12), -0.1, 0.5) * smoothstep(distance, 127, 30)
    canvas.blend(WHITE, beams * 0.7 + smoothstep(distance, 110, 0) * 0.55)
    return canvas


def sparkle() -> Canvas:
    canvas = Canvas.blank(32, 32)
    canvas.glow(disc(canvas, 16, 16, 3), rgb("ffe58a"), 12, 0.8)
    canvas.fill(star(canvas, 16, 16, 15, 3, 4), rgb("fffdf0"))
    return canvas


def vignette() -> Canvas:
    """Paints the overlay that dims the 3D scene behind a menu, most strongly at the edges."""
    canvas = Canvas.blank(256, 256, 1)
    canvas.blend(rgb("06120f"), 0.6 + smoothstep(disc(canvas, 128, 128, 0), 40, 175) * 0.32)
    return canvas


def clearing() -> Canvas:
    """Paints the title screen's vignette, which leaves only the centre undimmed."""
    canvas = Canvas.blank(256, 256, 1)
    canvas.blend(
        rgb("061a18"), smoothstep(np.hypot(canvas.x - 128, (canvas.y - 126) * 1.15), 60, 176) * 0.8
    )
    return canvas


def _swords(canvas: Canvas) -> FloatArray:
    blade = polygon(canvas, [(40, 7), (39, 15), (20, 33), (15, 28), (32, 8)]) - 0.5
    sword = union(
        blade, stroke(canvas, [(11, 26), (22, 37)], 2), stroke(canvas, [(17, 31), (9, 39)], 2.4)
    )
    return union(sword, sword[:, ::-1])


def _cup(canvas: Canvas) -> FloatArray:
    bowl = polygon(canvas, [(13, 9), (35, 9), *arc(24, 15, 11, 14, 0, 180)]) - 0.5
    handle = stroke(canvas, [(13, 12), *arc(14, 13, 7.5, 11, 185, 80)], 1.6)
    base = union(box(canvas, 21.5, 26, 26.5, 38, 1), box(canvas, 15, 35.5, 33, 41, 2))
    return union(bowl, handle, handle[:, ::-1], base)


def _replay(canvas: Canvas) -> FloatArray:
    loop = stroke(canvas, arc(24, 24, 16, 16, -130, 170), 2.4)
    tip = polygon(canvas, [(7, 18), (8, 6), (18, 16)]) - 0.6
    return union(loop, tip, polygon(canvas, [(20, 17), (32, 24), (20, 31)]) - 1)


def _book(canvas: Canvas) -> FloatArray:
    leaf = polygon(canvas, [(6, 11), (14, 10), (22, 13), (22, 38), (14, 35), (6, 36)]) - 1
    for y in (17, 23, 29):
        leaf = intersection(leaf, -stroke(canvas, [(10, y), (14, y - 0.4), (18, y + 1)], 0.7))
    return union(leaf, leaf[:, ::-1])


def _cog(canvas: Canvas) -> FloatArray:
    teeth = [
        stroke(canvas, [(24, 24), polar_offset(24, 24, a, 15.5)], 3.4) for a in range(0, 360, 45)
    ]
    return intersection(union(disc(canvas, 24, 24, 14), *teeth), -disc(canvas, 24, 24, 6))


def _jigsaw(canvas: Canvas) -> FloatArray:
    piece = union(
        box(canvas, 9, 15, 34, 40, 3), disc(canvas, 21.5, 11, 5.4), disc(canvas, 38, 27.5, 5.4)
    )
    return intersection(piece, -union(disc(canvas, 12, 27.5, 4.6), disc(canvas, 21.5, 37.5, 4.4)))


def _bookmark(canvas: Canvas) -> FloatArray:
    strip = polygon(canvas, [(13, 7), (35, 7), (35, 42), (24, 33), (13, 42)]) - 1
    return intersection(strip, -star(canvas, 24, 19, 7.5, 3.4, 5))


def _medal(canvas: Canvas) -> FloatArray:
    strap = polygon(canvas, [(11, 6), (19, 6), (26, 20), (19, 22)]) - 0.5
    ribbon = intersection(union(strap, strap[:, ::-1]), -disc(canvas, 24, 30, 13.4))
    face = intersection(disc(canvas, 24, 30, 12), -star(canvas, 24, 30.3, 8, 3.6, 5))
    return union(ribbon, face)


EMBLEMS: dict[str, Callable[[Canvas], FloatArray]] = {
    "trials": _swords,
    "feats": _medal,
    "scores": _cup,
    "replays": _replay,
    "saves": _bookmark,
    "codex": _book,
    "settings": _cog,
    "mods": _jigsaw,
}


def emblem(name: str) -> Canvas:
    canvas = Canvas.blank(48, 48, 3)
    canvas.emboss(
        EMBLEMS[name](canvas), gradient(canvas.y, 6, 44, "fff8dc", "ffd870", "e8a434"), 2, 1.3
    )
    return canvas
