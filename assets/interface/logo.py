"""The game's name, in letters of our own."""

from math import cos, radians, sin

from models.spirits import beasts, shark

from . import foliage
from .materials import stud, wood
from .shapes import Point, arc, disc, stroke, union
from .sheet import INK, SUNLIGHT, Field, Sheet, ease, ramp, rgb
from .studio import photograph

_BOWL = [(0.0, 1.0), (0.0, 0.0), *arc(0.3, 0.29, 0.31, 0.29, -90, 90), (0.0, 0.58)]
# Each letter's width, and the middle lines of its strokes, at a height of 1.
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
MIDDLE = 300


def _word(s: Sheet, word: str, y: float, height: float, arch: float, drop: float = 0) -> Field:
    """Centred, and bent down at its ends by `arch` degrees."""
    gap = 0.44
    width = sum(LETTERS[letter][0] + gap for letter in word) - gap
    strokes, left = [], -width / 2
    for letter in word:
        wide, lines = LETTERS[letter]
        middle = left + wide / 2
        turn = radians(arch * middle / (width / 2))
        x0, y0 = MIDDLE + middle * height, y + drop + turn * middle * height / 2
        for line in lines:
            local = [((px - wide / 2) * height, (py - 0.5) * height) for px, py in line]
            c, n = cos(turn), sin(turn)
            placed = [(x0 + px * c - py * n, y0 + px * n + py * c) for px, py in local]
            strokes.append(stroke(s, placed, height * 0.175))
        left += wide + gap
    return union(*strokes)


def _raise(s: Sheet, word: str, y: float, height: float, arch: float, tones: list[str]) -> None:
    face = _word(s, word, y, height, arch)
    side = union(face, _word(s, word, y, height, arch, height * 0.085))
    s.glow(side - 5, INK, 7, 0.6)
    s.fill(side - 3.6, INK)
    s.fill(side, rgb(tones[-1]) * rgb("a06a50"))
    s.carve(face, ramp(s.y, y - height * 0.6, y + height * 0.75, *tones), height * 0.11, 0)
    s.fill(face + height * 0.09, SUNLIGHT, ease(s.y, y, y - height * 0.7) * 0.5)


def logo() -> Sheet:
    s = Sheet.blank(600, 270, 2.5)
    for nth, (size, green) in enumerate([(62, foliage.SUMMER), (46, foliage.SPRING)]):
        for side in (-1, 1):
            for i, (dx, y, angle) in enumerate([(212, 92, -18), (150, 138, 28), (72, 196, 34)]):
                at, way = (MIDDLE + side * dx, y), 90 + (angle - 90) * side
                foliage.bough(s, [at], way, size, green, nth * 9 + i)
    board = union(
        stroke(s, arc(MIDDLE, 935, 872, 872, -103, -77), 48),
        disc(s, MIDDLE, 166, 94),
        stroke(s, [(MIDDLE - 50, 176), (MIDDLE + 50, 176)], 72),
    )
    s.glow(board, INK, 8, 0.6)
    s.carve(board, rgb("e8ac3c"), 2.5, 2)
    s.carve(board + 4, wood(s, "47260f", "7c4a24"), 5, 1)
    s.hollow(board + 8, 14, 0.3)
    for side in (-1, 1):
        stud(s, MIDDLE + side * 228, 92, 4)
    _raise(s, "PROJECT", 64, 52, 12, ["fffdf0", "ffeebc", "e8c080"])
    _raise(s, "GV", 176, 88, 5, ["fff6a8", "ffcf3c", "f58a1c"])
    fox = beasts.fox().still("idle", 0.2).turn(ry=-38).turn(rx=12)
    fish = shark.build().still("idle", 0.25).turn(ry=52).turn(rx=12).turn(rz=24)
    s.stamp(photograph(fish, 124, 112, s.density), 72, 128)
    s.stamp(photograph(fox, 124, 116, s.density), 408, 126)
    foliage.flower(s, 196, 232, 11)
    foliage.flower(s, 404, 236, 9, "bfe4ff")
    return s
