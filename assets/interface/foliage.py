"""Leaves, flowers and vines, for corners and for the title's frame."""

from math import cos, radians, sin

import numpy as np

from .materials import wood
from .shapes import Point, arc, disc, stroke, toward, union
from .sheet import Sheet, ease, mix, ramp, rgb

# From stalk to tip.
Green = tuple[str, str]
SPRING: Green = ("3c8a2e", "b4e04e")
SUMMER: Green = ("1d6636", "62bd44")
SHADED: Green = ("0e3f32", "2c8449")
DEEP: Green = ("08231f", "16523a")
GILDED: Green = ("c07f26", "ffe680")


def leaf(s: Sheet, at: Point, angle: float, length: float, green: Green) -> None:
    s = s.around(*toward(*at, angle, length / 2), length * 0.75 + 3)
    c, n = cos(radians(angle)), sin(radians(angle))
    along = (s.x - at[0]) * c + (s.y - at[1]) * n
    t = along / length
    bend = np.sin(t * np.pi) * length * (0.05 if c > 0 else -0.05)
    side = (s.y - at[1]) * c - (s.x - at[0]) * n + bend
    # Two overlapping discs, narrowed toward the tip.
    wide = np.abs(side) * (0.78 + 0.5 * np.clip(t, 0, 1))
    shape = np.hypot(along - length / 2, wide + length * 0.33) - length * 0.6
    paint = mix(rgb(green[0]), rgb(green[1]), t * 0.9 + 0.15)
    paint = mix(paint, paint * 0.74, ease(side * np.sign(c), -0.3, 0.3))
    ribs = np.abs((along - np.abs(side) * 1.1) / length * 5 % 1 - 0.5)
    paint = mix(paint, paint * 0.8, ease(ribs, 0.09, 0.02) * 0.6)
    paint = mix(paint, rgb(green[1]), ease(np.abs(side), length * 0.024, 0) * 0.8)
    s.glow(shape, rgb("04140f"), length * 0.12, 0.4)
    s.fill(shape - min(0.5 + length / 60, 1.4), rgb("08201a"))
    s.fill(shape, paint)


def flower(s: Sheet, x: float, y: float, radius: float, tint: str = "ffb3d4") -> None:
    s = s.around(x, y, radius * 1.5)
    petals = [disc(s, *toward(x, y, 72 * i + x * 7, radius * 0.6), radius * 0.43) for i in range(5)]
    s.carve(union(*petals), ramp(disc(s, x, y, 0), 0, radius, tint, "fffaf0"), radius / 5, 0.8)
    s.carve(disc(s, x, y, radius * 0.3), rgb("ffc83c"), radius * 0.3, 0.4)


def mirrored(s: Sheet) -> Sheet:
    return Sheet(s.x, s.y, s.pixels[:, ::-1], s.density)


def sprig() -> Sheet:
    """A vine that has grown round a panel's upper left corner, which is at (22, 22)."""
    s = Sheet.blank(128, 128, 3)
    across = [(float(x), 25 + 3.5 * sin(x / 9)) for x in range(108, 32, -3)]
    down = [(25 + 3.5 * sin(y / 9), float(y)) for y in range(36, 100, 3)]
    vine = [*across, *arc(36, 36, 12, 13, -100, -170), *down]
    s.carve(stroke(s, vine, 1.7), wood(s, "2f6a2c", "6fae3c"), 1.7, 0.8)
    for at, angle, length, green in [
        ((106, 24), -5, 17, SPRING),
        ((88, 24), -42, 19, SUMMER),
        ((72, 28), 22, 17, SPRING),
        ((56, 24), -48, 23, SPRING),
        ((23, 96), 95, 17, SUMMER),
        ((27, 76), 132, 20, SPRING),
        ((23, 56), 138, 22, SUMMER),
        ((28, 28), 222, 28, SUMMER),
        ((28, 28), 275, 24, SHADED),
        ((28, 28), 170, 24, SHADED),
        ((28, 27), -8, 28, SUMMER),
        ((27, 28), 96, 28, SPRING),
    ]:
        leaf(s, at, angle, length, green)
    flower(s, 28, 28, 8.5)
    flower(s, 80, 25, 5, "bfe4ff")
    return s


def bough(s: Sheet, spine: list[Point], angle: float, size: float, green: Green, seed: int) -> None:
    """A fan of leaves from each point, around an angle."""
    dice = np.random.default_rng(seed)
    for at in spine:
        for turn in (-62, 58, -26, 24, 0):
            length = size * dice.uniform(0.72, 1.1)
            leaf(s, at, angle + turn + dice.uniform(-16, 16), length, green)


def canopy() -> Sheet:
    """Hangs in the title's upper left corner."""
    s = Sheet.blank(440, 280, 2)
    s.fill(disc(s, -40, -110, 250), rgb(DEEP[0]))
    layers = [(330, 170, 70, SUMMER), (290, 135, 76, SHADED), (215, 85, 84, DEEP)]
    for seed, (rx, ry, size, green) in enumerate(layers):
        for i, at in enumerate(arc(-10, -20, rx, ry, 0, 90)):
            bough(s, [at], 48 + i * 3, size, green, seed * 20 + i)
    for x, y, radius in [(250, 92, 12), (88, 168, 14), (120, 150, 9)]:
        flower(s, x, y, radius)
    return s


def thicket(s: Sheet, width: float, height: float) -> None:
    """A bush that fills a sheet's lower left corner, to stand behind figures."""
    foot = float(s.y.max())
    s.fill((np.hypot(s.x / width, (s.y - foot) / height) - 1) * height, rgb(DEEP[0]))
    for layer, (share, green) in enumerate([(1, SHADED), (0.8, SHADED), (0.6, DEEP), (0.35, DEEP)]):
        for i, at in enumerate(arc(0, foot, width * share, height * share, -90, 0)):
            bough(s, [at], -85 + i * 6, 60, green, layer * 20 + i)


def hedge(s: Sheet, width: float, height: float) -> None:
    """Undergrowth along the foot of a sheet, highest at its left edge."""
    foot = float(s.y.max())
    s.fill(disc(s, 0, foot + 330, 400), rgb(DEEP[0]))
    for seed, (rise, size, green) in enumerate(
        [(1, 52, SUMMER), (0.6, 62, SHADED), (0.1, 72, DEEP)]
    ):
        spine = [
            (x, foot + 22 - height * rise * (1 - (x / width) ** 2)) for x in np.arange(0, width, 41)
        ]
        bough(s, spine, -78, size, green, seed)
    for x, rise, radius, tint in [
        (60, 92, 13, "ffb3d4"),
        (205, 62, 11, "bfe4ff"),
        (300, 44, 13, "ffb3d4"),
    ]:
        flower(s, x, foot - rise, radius, tint)


def undergrowth() -> Sheet:
    """The shadow of plants along the foot of a large panel."""
    s, dice = Sheet.blank(1162, 240, 1), np.random.default_rng(3)
    for x in np.linspace(0, 1162, 30):
        height = dice.uniform(0.6, 1) * (50 + 150 * (abs(x - 581) / 581) ** 2.5)
        lean = dice.uniform(-14, 14) + (581 - x) / 40 - 90
        for rise in np.arange(0, height, 17):
            for turn in (-52, 52):
                length = 18 + (height - rise) * 0.16
                leaf(s, toward(x, 244, lean, rise), lean + turn, length, SHADED)
        leaf(s, toward(x, 244, lean, height - 8), lean, 22, SHADED)
    shadow = Sheet.blank(1162, 240, 1)
    shadow.wash(rgb("041210"), ease(s.pixels[..., 3], 0.45, 1) * 0.36)
    return shadow


def laurel() -> Sheet:
    """The left half of a wreath."""
    s = Sheet.blank(64, 96)
    s.carve(stroke(s, arc(66, 46, 40, 42, 108, 222), 1.3), rgb("d89a34"), 1.3, 0.8)
    leaf(s, toward(66, 46, 220, 41), 312, 20, GILDED)
    for angle in range(204, 110, -21):
        for turn in (48, 128):
            leaf(s, toward(66, 46, angle, 41), angle + turn, 20, GILDED)
    return s
