"""The game's logo, lettered in a stroke font that is defined here."""

from math import cos, radians, sin

from models.spirits import mammals, shark

from ..painting.canvas import (
    HIGHLIGHT,
    OUTLINE_COLOUR,
    Canvas,
    FloatArray,
    gradient,
    rgb,
    smoothstep,
)
from ..painting.materials import stud, wood
from ..painting.model_renderer import render_mesh
from ..painting.sdf import Point, arc, disc, stroke, union
from . import foliage

_BOWL = [(0.0, 1.0), (0.0, 0.0), *arc(0.3, 0.29, 0.31, 0.29, -90, 90), (0.0, 0.58)]
# Each letter has a width and the centre lines of its strokes, at a height of 1.
LETTERS: dict[str, tuple[float, list[list[Point]]]] = {
    "P": (0.6, [_BOWL]),
    "R": (0.64, [_BOWL, [(0.28, 0.6), (0.64, 1)]]),
    "O": (0.8, [arc(0.4, 0.5, 0.42, 0.51, 0, 360)]),
    "J": (0.48, [[(0.48, 0), *arc(0.2, 0.73, 0.28, 0.28, 0, 150)]]),
    "E": (0.52, [[(0.52, 0), (0, 0), (0, 1), (0.52, 1)], [(0, 0.5), (0.4, 0.5)]]),
    "C": (0.68, [arc(0.42, 0.5, 0.44, 0.51, -52, -308)]),
    "T": (0.68, [[(0, 0), (0.68, 0)], [(0.34, 0), (0.34, 1)]]),
    "G": (0.94, [[*arc(0.48, 0.5, 0.48, 0.51, -54, -350), (0.58, 0.58)]]),
    "V": (0.86, [[(0, 0), (0.43, 1), (0.86, 0)]]),
}
CENTRE_X = 300


def _word_sdf(
    canvas: Canvas, word: str, y: float, height: float, arch: float, drop: float = 0
) -> FloatArray:
    """Returns the SDF of a centred word, whose ends curve down by `arch` degrees."""
    gap = 0.44
    width = sum(LETTERS[letter][0] + gap for letter in word) - gap
    strokes, left = [], -width / 2
    for letter in word:
        wide, lines = LETTERS[letter]
        middle = left + wide / 2
        turn = radians(arch * middle / (width / 2))
        x0, y0 = CENTRE_X + middle * height, y + drop + turn * middle * height / 2
        for line in lines:
            local = [((px - wide / 2) * height, (py - 0.5) * height) for px, py in line]
            c, n = cos(turn), sin(turn)
            placed = [(x0 + px * c - py * n, y0 + px * n + py * c) for px, py in local]
            strokes.append(stroke(canvas, placed, height * 0.175))
        left += wide + gap
    return union(*strokes)


def _embossed_word(
    canvas: Canvas, word: str, y: float, height: float, arch: float, tones: list[str]
) -> None:
    face = _word_sdf(canvas, word, y, height, arch)
    side = union(face, _word_sdf(canvas, word, y, height, arch, height * 0.085))
    canvas.glow(side - 5, OUTLINE_COLOUR, 7, 0.6)
    canvas.fill(side - 3.6, OUTLINE_COLOUR)
    canvas.fill(side, rgb(tones[-1]) * rgb("a06a50"))
    canvas.emboss(
        face, gradient(canvas.y, y - height * 0.6, y + height * 0.75, *tones), height * 0.11, 0
    )
    canvas.fill(face + height * 0.09, HIGHLIGHT, smoothstep(canvas.y, y, y - height * 0.7) * 0.5)


def logo() -> Canvas:
    canvas = Canvas.blank(600, 270, 2.5)
    for layer, (size, colours) in enumerate([(62, foliage.MID_GREEN), (46, foliage.LIGHT_GREEN)]):
        for side in (-1, 1):
            for i, (dx, y, angle) in enumerate([(212, 92, -18), (150, 138, 28), (72, 196, 34)]):
                at, direction = (CENTRE_X + side * dx, y), 90 + (angle - 90) * side
                foliage.leaf_fans(canvas, [at], direction, size, colours, layer * 9 + i)
    board = union(
        stroke(canvas, arc(CENTRE_X, 935, 872, 872, -103, -77), 48),
        disc(canvas, CENTRE_X, 166, 94),
        stroke(canvas, [(CENTRE_X - 50, 176), (CENTRE_X + 50, 176)], 72),
    )
    canvas.glow(board, OUTLINE_COLOUR, 8, 0.6)
    canvas.emboss(board, rgb("e8ac3c"), 2.5, 2)
    canvas.emboss(board + 4, wood(canvas, "47260f", "7c4a24"), 5, 1)
    canvas.inner_shadow(board + 8, 14, 0.3)
    for side in (-1, 1):
        stud(canvas, CENTRE_X + side * 228, 92, 4)
    _embossed_word(canvas, "PROJECT", 64, 52, 12, ["fffdf0", "ffeebc", "e8c080"])
    _embossed_word(canvas, "GV", 176, 88, 5, ["fff6a8", "ffcf3c", "f58a1c"])
    fox = mammals.fox().mesh_at("idle", 0.2).rotate(ry=-38).rotate(rx=12)
    fish = shark.build().mesh_at("idle", 0.25).rotate(ry=52).rotate(rx=12).rotate(rz=24)
    canvas.paste(render_mesh(fish, 124, 112, canvas.pixels_per_unit), 72, 128)
    canvas.paste(render_mesh(fox, 124, 116, canvas.pixels_per_unit), 408, 126)
    foliage.flower(canvas, 196, 232, 11)
    foliage.flower(canvas, 404, 236, 9, "bfe4ff")
    return canvas
