"""Leaves, flowers and vines, for corners and for the title's frame."""

from math import cos, radians, sin

import numpy as np

from ..painting.canvas import Canvas, gradient, mix, rgb, smoothstep
from ..painting.materials import wood
from ..painting.sdf import Point, arc, disc, inner_border, polar_offset, stroke, union

# These are a leaf's colours at its stalk and at its tip.
LeafColours = tuple[str, str]
LIGHT_GREEN: LeafColours = ("3c8a2e", "b4e04e")
MID_GREEN: LeafColours = ("1d6636", "62bd44")
DARK_GREEN: LeafColours = ("0e3f32", "2c8449")
DARKEST_GREEN: LeafColours = ("08231f", "16523a")
GOLD: LeafColours = ("c07f26", "ffe680")
PEWTER: LeafColours = ("4e545e", "a4abb4")


def leaf(canvas: Canvas, at: Point, angle: float, length: float, colours: LeafColours) -> None:
    canvas = canvas.region(*polar_offset(*at, angle, length / 2), length * 0.75 + 3)
    c, n = cos(radians(angle)), sin(radians(angle))
    along = (canvas.x - at[0]) * c + (canvas.y - at[1]) * n
    t = along / length
    bend = np.sin(t * np.pi) * length * (0.05 if c > 0 else -0.05)
    side = (canvas.y - at[1]) * c - (canvas.x - at[0]) * n + bend
    # The leaf is the intersection of two discs, narrowed toward the tip.
    wide = np.abs(side) * (0.78 + 0.5 * np.clip(t, 0, 1))
    shape = np.hypot(along - length / 2, wide + length * 0.33) - length * 0.6
    colour = mix(rgb(colours[0]), rgb(colours[1]), t * 0.9 + 0.15)
    colour = mix(colour, colour * 0.74, smoothstep(side * np.sign(c), -0.3, 0.3))
    ribs = np.abs((along - np.abs(side) * 1.1) / length * 5 % 1 - 0.5)
    colour = mix(colour, colour * 0.8, smoothstep(ribs, 0.09, 0.02) * 0.6)
    colour = mix(colour, rgb(colours[1]), smoothstep(np.abs(side), length * 0.024, 0) * 0.8)
    canvas.glow(shape, rgb("04140f"), length * 0.12, 0.4)
    canvas.fill(shape - min(0.5 + length / 60, 1.4), rgb("08201a"))
    canvas.fill(shape, colour)


def flower(canvas: Canvas, x: float, y: float, radius: float, tint: str = "ffb3d4") -> None:
    canvas = canvas.region(x, y, radius * 1.5)
    petals = [
        disc(canvas, *polar_offset(x, y, 72 * i + x * 7, radius * 0.6), radius * 0.43)
        for i in range(5)
    ]
    canvas.emboss(
        union(*petals), gradient(disc(canvas, x, y, 0), 0, radius, tint, "fffaf0"), radius / 5, 0.8
    )
    canvas.emboss(disc(canvas, x, y, radius * 0.3), rgb("ffc83c"), radius * 0.3, 0.4)


def mirrored(canvas: Canvas) -> Canvas:
    """Returns a horizontally flipped view that shares the canvas's pixels."""
    return Canvas(canvas.x, canvas.y, canvas.pixels[:, ::-1], canvas.pixels_per_unit)


def sprig() -> Canvas:
    """Paints a vine around a panel's upper left corner, which is at (22, 22)."""
    canvas = Canvas.blank(128, 128, 3)
    across = [(float(x), 25 + 3.5 * sin(x / 9)) for x in range(108, 32, -3)]
    down = [(25 + 3.5 * sin(y / 9), float(y)) for y in range(36, 100, 3)]
    vine = [*across, *arc(36, 36, 12, 13, -100, -170), *down]
    canvas.emboss(stroke(canvas, vine, 1.7), wood(canvas, "2f6a2c", "6fae3c"), 1.7, 0.8)
    for at, angle, length, colours in [
        ((106, 24), -5, 17, LIGHT_GREEN),
        ((88, 24), -42, 19, MID_GREEN),
        ((72, 28), 22, 17, LIGHT_GREEN),
        ((56, 24), -48, 23, LIGHT_GREEN),
        ((23, 96), 95, 17, MID_GREEN),
        ((27, 76), 132, 20, LIGHT_GREEN),
        ((23, 56), 138, 22, MID_GREEN),
        ((28, 28), 222, 28, MID_GREEN),
        ((28, 28), 275, 24, DARK_GREEN),
        ((28, 28), 170, 24, DARK_GREEN),
        ((28, 27), -8, 28, MID_GREEN),
        ((27, 28), 96, 28, LIGHT_GREEN),
    ]:
        leaf(canvas, at, angle, length, colours)
    flower(canvas, 28, 28, 8.5)
    flower(canvas, 80, 25, 5, "bfe4ff")
    return canvas


def leaf_fans(
    canvas: Canvas, points: list[Point], angle: float, size: float, colours: LeafColours, seed: int
) -> None:
    """Paints a fan of five leaves at each point, spread around `angle`."""
    rng = np.random.default_rng(seed)
    for at in points:
        for turn in (-62, 58, -26, 24, 0):
            length = size * rng.uniform(0.72, 1.1)
            leaf(canvas, at, angle + turn + rng.uniform(-16, 16), length, colours)


def canopy() -> Canvas:
    """Paints the foliage in the title screen's upper left corner."""
    canvas = Canvas.blank(440, 280, 2)
    canvas.fill(disc(canvas, -40, -110, 250), rgb(DARKEST_GREEN[0]))
    layers = [(330, 170, 70, MID_GREEN), (290, 135, 76, DARK_GREEN), (215, 85, 84, DARKEST_GREEN)]
    for seed, (rx, ry, size, colours) in enumerate(layers):
        for i, at in enumerate(arc(-10, -20, rx, ry, 0, 90)):
            leaf_fans(canvas, [at], 48 + i * 3, size, colours, seed * 20 + i)
    for x, y, radius in [(250, 92, 12), (88, 168, 14), (120, 150, 9)]:
        flower(canvas, x, y, radius)
    return canvas


def thicket(canvas: Canvas, width: float, height: float) -> None:
    """Paints a bush in the canvas's lower left corner, as a backdrop for figures."""
    bottom = float(canvas.y.max())
    canvas.fill(
        (np.hypot(canvas.x / width, (canvas.y - bottom) / height) - 1) * height,
        rgb(DARKEST_GREEN[0]),
    )
    for layer, (fraction, colours) in enumerate(
        [(1, DARK_GREEN), (0.8, DARK_GREEN), (0.6, DARKEST_GREEN), (0.35, DARKEST_GREEN)]
    ):
        for i, at in enumerate(arc(0, bottom, width * fraction, height * fraction, -90, 0)):
            leaf_fans(canvas, [at], -85 + i * 6, 60, colours, layer * 20 + i)


def hedge(canvas: Canvas, width: float, height: float) -> None:
    """Paints plants along the bottom of the canvas, tallest at its left edge."""
    bottom = float(canvas.y.max())
    canvas.fill(disc(canvas, 0, bottom + 330, 400), rgb(DARKEST_GREEN[0]))
    for seed, (rise, size, colours) in enumerate(
        [(1, 52, MID_GREEN), (0.6, 62, DARK_GREEN), (0.1, 72, DARKEST_GREEN)]
    ):
        points = [
            (x, bottom + 22 - height * rise * (1 - (x / width) ** 2))
            for x in np.arange(0, width, 41)
        ]
        leaf_fans(canvas, points, -78, size, colours, seed)
    for x, rise, radius, tint in [
        (60, 92, 13, "ffb3d4"),
        (205, 62, 11, "bfe4ff"),
        (300, 44, 13, "ffb3d4"),
    ]:
        flower(canvas, x, bottom - rise, radius, tint)


def undergrowth() -> Canvas:
    """Paints silhouettes of plants for the bottom of a large panel."""
    canvas, rng = Canvas.blank(1162, 240, 1), np.random.default_rng(3)
    for x in np.linspace(0, 1162, 30):
        height = rng.uniform(0.6, 1) * (50 + 150 * (abs(x - 581) / 581) ** 2.5)
        lean = rng.uniform(-14, 14) + (581 - x) / 40 - 90
        for rise in np.arange(0, height, 17):
            for turn in (-52, 52):
                length = 18 + (height - rise) * 0.16
                leaf(canvas, polar_offset(x, 244, lean, rise), lean + turn, length, DARK_GREEN)
        leaf(canvas, polar_offset(x, 244, lean, height - 8), lean, 22, DARK_GREEN)
    shadow = Canvas.blank(1162, 240, 1)
    shadow.blend(rgb("041210"), smoothstep(canvas.pixels[..., 3], 0.45, 1) * 0.36)
    return shadow


def laurel() -> Canvas:
    """Paints the left half of a wreath."""
    canvas = Canvas.blank(64, 96)
    canvas.emboss(stroke(canvas, arc(66, 46, 40, 42, 108, 222), 1.3), rgb("d89a34"), 1.3, 0.8)
    leaf(canvas, polar_offset(66, 46, 220, 41), 312, 20, GOLD)
    for angle in range(204, 110, -21):
        for turn in (48, 128):
            leaf(canvas, polar_offset(66, 46, angle, 41), angle + turn, 20, GOLD)
    return canvas


def medal(is_earned: bool = True) -> Canvas:
    """Paints a wreath around a dark field, which holds a square icon of half the medal's width."""
    canvas = Canvas.blank(128, 128, 3)
    metal = GOLD if is_earned else PEWTER
    sheen = gradient(canvas.y, 14, 120, *reversed(metal))
    tones = ("3c8468", "10282a") if is_earned else ("3a4148", "181c21")
    rim = disc(canvas, 64, 64, 50)
    canvas.glow(rim, rgb("04140f"), 8, 0.5)
    canvas.fill(rim + 2, gradient(disc(canvas, 64, 58, 0), 0, 48, *tones))
    canvas.inner_shadow(rim + 4, 8, 0.6)
    for half in (canvas, mirrored(canvas)):
        leaf(half, polar_offset(64, 64, 236, 52), 320, 17, metal)
        for angle in range(222, 90, -16):
            for turn, length in ((66, 18), (94, 16)):
                leaf(half, polar_offset(64, 64, angle, 50), angle + turn, length, metal)
    canvas.emboss(inner_border(rim, 4.5), sheen, 2.2, 1)
    stones = ("ff8a9c", "a80f3a") if is_earned else ("8d949c", "3a4048")
    canvas.emboss(disc(canvas, 64, 116, 7.5), sheen * 1.15, 2, 1)
    canvas.emboss(disc(canvas, 64, 116, 4.6), gradient(canvas.y, 111, 121, *stones), 3, 0.6)
    return canvas


def verge() -> Canvas:
    """Paints the plants in the title screen's lower left corner."""
    canvas = Canvas.blank(440, 270, 2)
    thicket(canvas, 190, 170)
    hedge(canvas, 390, 62)
    return canvas


def falling_leaf() -> Canvas:
    canvas = Canvas.blank(40, 40, 3)
    leaf(canvas, (5, 20), 0, 30, LIGHT_GREEN)
    return canvas
