"""The sky and its light. The white pictures are for layouts to tint."""

import numpy as np

from ..painting.canvas import Canvas, gradient, mix, rgb, smoothstep
from ..painting.sdf import arc, disc, polygon, union
from .ornaments import WHITE

# The colours of the dawn, from the horizon upward.
DAWN = ("ffe6b0", "ffbe94", "e498a8", "8c88cc", "4c6cbc")


def dawn() -> Canvas:
    """Paints the sky from the top of the screen to the horizon."""
    canvas = Canvas.blank(4, 256, 1)
    canvas.blend(gradient(-canvas.y, -256, 0, *DAWN), np.ones_like(canvas.x))
    return canvas


def glow() -> Canvas:
    canvas = Canvas.blank(256, 256, 1)
    canvas.blend(WHITE, smoothstep(disc(canvas, 128, 128, 0), 127, 0) ** 1.6)
    return canvas


def sun() -> Canvas:
    canvas = Canvas.blank(128, 128, 2)
    canvas.glow(disc(canvas, 64, 64, 36), rgb("fff0b0"), 27, 1)
    canvas.fill(disc(canvas, 64, 64, 34), rgb("fffdf0"))
    return canvas


def cloud() -> Canvas:
    """Paints a cloud with a flat base, from rows of puffs that are each lit from above."""
    canvas = Canvas.blank(300, 110, 3)
    rows = [
        [(132, 50, 42), (186, 58, 34), (88, 66, 32)],
        [(226, 80, 28), (56, 86, 26), (158, 76, 30), (112, 80, 27)],
        [
            (26, 100, 18),
            (272, 100, 19),
            (196, 96, 25),
            (82, 100, 22),
            (138, 104, 24),
            (242, 104, 18),
        ],
    ]
    for x, y, radius in (puff for row in rows for puff in row):
        from_light = disc(canvas, x + radius * 0.25, y - radius * 0.55, 0) / radius
        tones = mix(WHITE, rgb("b4bce2"), smoothstep(from_light, 0.45, 1.9))
        canvas.blend(tones, smoothstep(disc(canvas, x, y, radius), 0.5, -0.9))
    canvas.pixels[...] *= smoothstep(canvas.y, 108, 86)[..., None]
    return canvas


def shaft() -> Canvas:
    """Paints a beam of light that falls from above."""
    canvas = Canvas.blank(128, 256, 1)
    across = np.abs(canvas.x - 64) / (26 + canvas.y * 0.148)
    # It begins below the top, where the status bar has its text.
    length = smoothstep(canvas.y, 30, 84) * smoothstep(canvas.y, 256, 60)
    streaks = 0.82 + 0.18 * np.cos(across * 11)
    canvas.blend(WHITE, smoothstep(across, 1, 0.35) * streaks * length)
    return canvas


def bird() -> Canvas:
    """Paints a distant bird with raised wings. Flattening it makes them beat."""
    canvas = Canvas.blank(40, 24)
    wing = polygon(canvas, [*arc(3, 17, 17, 13, -90, 0), (20, 21), *arc(3, 21, 14, 16, -10, -90)])
    canvas.fill(union(wing, wing[:, ::-1], disc(canvas, 20, 18, 2.4)), rgb("3c3050"))
    return canvas


def shade() -> Canvas:
    """Paints a backdrop for text at the foot of a picture, which fades out upward."""
    canvas = Canvas.blank(4, 256, 1)
    canvas.blend(rgb("0a1220"), smoothstep(canvas.y, 0, 170) * 0.86)
    return canvas


def hills() -> Canvas:
    """Paints wooded hills, for an arena that has no picture of its own."""
    canvas = Canvas.blank(368, 150, 2.5)
    rng = np.random.default_rng(4)
    for nth, (level, tone, opacity) in enumerate([(58, 1, 0.6), (82, 0.84, 1), (108, 0.6, 1)]):
        ridge = level + 11 * np.sin(canvas.x / 47 + nth * 2.2) + 4 * np.sin(canvas.x / 19 + nth)
        shape = ridge - canvas.y
        for x in rng.uniform(0, 368, 14 * nth):
            y, size = ridge[0, int(x * 2.5)] + 3, rng.uniform(7, 12) * nth
            tree = polygon(canvas, [(x, y - size), (x + size / 3, y), (x - size / 3, y)])
            shape = union(shape, tree)
        canvas.fill(shape, WHITE * tone, opacity)
    return canvas
