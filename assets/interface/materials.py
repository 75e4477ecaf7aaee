"""Wood, brass, parchment and jewels."""

import numpy as np

from .shapes import disc
from .sheet import INK, SUNLIGHT, Field, Paint, Sheet, ease, mix, ramp, rgb


def wood(s: Sheet, dark: str, light: str, is_upright: Field | float = 0) -> Paint:
    """The grain runs across, except where it `is_upright`."""
    lying = s.noise(46, 1.1, 1) * 0.5 + s.noise(80, 3.4, 2) * 0.5
    upright = s.noise(1.1, 46, 3) * 0.5 + s.noise(3.4, 80, 4) * 0.5
    return mix(rgb(dark), rgb(light), 0.5 + 0.62 * (lying + (upright - lying) * is_upright))


def frame_wood(s: Sheet, dark: str = "4e2c18", light: str = "8a5630") -> Paint:
    """Four boards, mitred at the sheet's corners."""
    across, down = np.minimum(s.x, s.x.max() - s.x), np.minimum(s.y, s.y.max() - s.y)
    return wood(s, dark, light, ease(down - across, -0.5, 0.5))


def brass(s: Sheet, top: float, bottom: float) -> Paint:
    return ramp(s.y, top, bottom, "ffe9a0", "f0b843", "c07f26")


def parchment(s: Sheet, shape: Field) -> None:
    stains = s.noise(38, 30, 5) * 0.6 + s.noise(11, 9, 6) * 0.3
    s.fill(shape, mix(rgb("f1dcab"), rgb("fcf1d2"), 0.6 + stains * 0.5))
    s.hollow(shape + stains * 0.01, 20, 0.55, rgb("c08a48"))
    s.hollow(shape, 3.5, 0.45, rgb("6a3f1c"))


def stud(s: Sheet, x: float, y: float, radius: float) -> None:
    s = s.around(x, y, radius + 3)
    s.carve(disc(s, x, y, radius), brass(s, y - radius, y + radius), radius, 0.7)


def jewel(s: Sheet, x: float, y: float, radius: float, light: str, dark: str) -> None:
    s = s.around(x, y, radius + 4)
    s.carve(disc(s, x, y, radius + 1.8), brass(s, y - radius, y + radius), 1.5, 0.8)
    stone = disc(s, x, y, radius)
    s.fill(stone - 0.4, INK)
    s.fill(
        stone, ramp(disc(s, x + radius * 0.2, y + radius * 0.5, 0), 0, radius * 1.4, light, dark)
    )
    s.fill(disc(s, x - radius * 0.3, y - radius * 0.38, radius * 0.28), SUNLIGHT, 0.9)
