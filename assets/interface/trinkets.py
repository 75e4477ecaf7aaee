"""Small pictures of one size: sockets, pips, lights and the title's emblems."""

from collections.abc import Callable

import numpy as np

from .materials import brass, stud, wood
from .shapes import arc, band, both, box, disc, polygon, star, stroke, toward, union
from .sheet import INK, Field, Sheet, ease, ramp, rgb

WHITE = rgb("ffffff")


def socket(is_lit: bool = False) -> Sheet:
    s = Sheet.blank(88, 88, 3)
    outer = disc(s, 44, 44, 36)
    s.glow(outer, rgb("ffe58a") if is_lit else INK, 8, 1 if is_lit else 0.5)
    tones = ("8ade58", "22753c") if is_lit else ("35705a", "10282a")
    s.fill(outer + 2, ramp(disc(s, 44, 40, 0), 0, 34, *tones))
    s.hollow(outer + 6, 7, 0.6)
    s.carve(band(outer + 4.5, 2.4), brass(s, 0, 90), 1.2, 0.6)
    s.carve(band(outer, 5), brass(s, 0, 100) if is_lit else wood(s, "5a331b", "96602f"), 2.4, 1.1)
    for angle in range(45, 360, 90):
        stud(s, *toward(44, 44, angle, 33), 2.3)
    return s


def pip() -> Sheet:
    s = Sheet.blank(20, 20)
    shape = star(s, 10, 10, 7.2, 5.1, 4) - 1.4
    s.carve(shape, brass(s, 0, 20) * 0.75, 1, 0.9)
    s.fill(shape + 1.4, rgb("14100e"))
    return s


def gem() -> Sheet:
    """Grey, to be tinted. It sits in a pip."""
    s = Sheet.blank(20, 20)
    shape = star(s, 10, 10, 7.2, 5.1, 4) - 0.6
    facets = ease(s.x, 10.2, 9.8) * 0.4 + ease(s.y, 10.2, 9.8) * 0.6
    s.fill(shape, ramp(facets, 0, 1, "9c9c9c", "ffffff"))
    s.fill(shape + 3.2, WHITE)
    return s


def coin() -> Sheet:
    s = Sheet.blank(24, 24)
    s.carve(disc(s, 12, 12, 10.4), brass(s, 4, 30), 2.2, 1.1)
    s.fill(disc(s, 12, 12, 7.2), rgb("d8901e"))
    s.carve(star(s, 12, 12.3, 5.4, 2.6, 5) - 0.4, rgb("ffe680"), 1.5, 0)
    return s


def arrow() -> Sheet:
    s = Sheet.blank(24, 24, 6)
    s.carve(polygon(s, [(7, 5), (19, 12), (7, 19), (9.5, 12)]) - 1.4, brass(s, 6, 28), 2, 1.1)
    return s


def flourish() -> Sheet:
    """Divides a parchment."""
    s = Sheet.blank(190, 10)
    fade = ease(np.abs(s.x - 95), 95, 30)
    line = both(box(s, 0, 4.4, 190, 5.6, 0), 12 - np.abs(s.x - 95))
    dots = disc(s, 87, 5, 1.4), disc(s, 103, 5, 1.4)
    s.fill(union(line, star(s, 95, 5, 4.5, 2.6, 4), *dots), rgb("9a6a34"), fade)
    return s


def rays() -> Sheet:
    s = Sheet.blank(256, 256, 2)
    reach, angle = disc(s, 128, 128, 0), np.arctan2(s.y - 128, s.x - 128)
    beams = ease(np.sin(angle * 12), -0.1, 0.5) * ease(reach, 127, 30)
    s.wash(WHITE, beams * 0.7 + ease(reach, 110, 0) * 0.55)
    return s


def sparkle() -> Sheet:
    s = Sheet.blank(32, 32)
    s.glow(disc(s, 16, 16, 3), rgb("ffe58a"), 12, 0.8)
    s.fill(star(s, 16, 16, 15, 3, 4), rgb("fffdf0"))
    return s


def vignette() -> Sheet:
    """Dims the fight behind a menu, most at the frame's edge."""
    s = Sheet.blank(256, 256, 1)
    s.wash(rgb("06120f"), 0.6 + ease(disc(s, 128, 128, 0), 40, 175) * 0.32)
    return s


def clearing() -> Sheet:
    """Leaves only the middle of the title in the light."""
    s = Sheet.blank(256, 256, 1)
    s.wash(rgb("061a18"), ease(np.hypot(s.x - 128, (s.y - 126) * 1.15), 34, 150) * 0.9)
    return s


def _swords(s: Sheet) -> Field:
    blade = polygon(s, [(40, 7), (39, 15), (20, 33), (15, 28), (32, 8)]) - 0.5
    sword = union(blade, stroke(s, [(11, 26), (22, 37)], 2), stroke(s, [(17, 31), (9, 39)], 2.4))
    return union(sword, sword[:, ::-1])


def _cup(s: Sheet) -> Field:
    bowl = polygon(s, [(13, 9), (35, 9), *arc(24, 15, 11, 14, 0, 180)]) - 0.5
    handle = stroke(s, [(13, 12), *arc(14, 13, 7.5, 11, 185, 80)], 1.6)
    foot = union(box(s, 21.5, 26, 26.5, 38, 1), box(s, 15, 35.5, 33, 41, 2))
    return union(bowl, handle, handle[:, ::-1], foot)


def _replay(s: Sheet) -> Field:
    loop = stroke(s, arc(24, 24, 16, 16, -130, 170), 2.4)
    tip = polygon(s, [(7, 18), (8, 6), (18, 16)]) - 0.6
    return union(loop, tip, polygon(s, [(20, 17), (32, 24), (20, 31)]) - 1)


def _book(s: Sheet) -> Field:
    leaf = polygon(s, [(6, 11), (14, 10), (22, 13), (22, 38), (14, 35), (6, 36)]) - 1
    for y in (17, 23, 29):
        leaf = both(leaf, -stroke(s, [(10, y), (14, y - 0.4), (18, y + 1)], 0.7))
    return union(leaf, leaf[:, ::-1])


def _cog(s: Sheet) -> Field:
    teeth = [stroke(s, [(24, 24), toward(24, 24, a, 15.5)], 3.4) for a in range(0, 360, 45)]
    return both(union(disc(s, 24, 24, 14), *teeth), -disc(s, 24, 24, 6))


def _jigsaw(s: Sheet) -> Field:
    piece = union(box(s, 9, 15, 34, 40, 3), disc(s, 21.5, 11, 5.4), disc(s, 38, 27.5, 5.4))
    return both(piece, -union(disc(s, 12, 27.5, 4.6), disc(s, 21.5, 37.5, 4.4)))


EMBLEMS: dict[str, Callable[[Sheet], Field]] = {
    "trials": _swords,
    "scores": _cup,
    "replays": _replay,
    "codex": _book,
    "settings": _cog,
    "mods": _jigsaw,
}


def emblem(name: str) -> Sheet:
    s = Sheet.blank(48, 48, 3)
    s.carve(EMBLEMS[name](s), ramp(s.y, 6, 44, "fff8dc", "ffd870", "e8a434"), 2, 1.3)
    return s
