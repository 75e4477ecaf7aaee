"""Icons of the blessings: a plain emblem on a six-sided tablet."""

from ..kit.outlines import heart, oval, star
from ..kit.shape import Shape, join
from ..kit.solids import block, cone, lathe, pillow
from .parts import arc, bar, blob, disc, ring, sparkle, stroke


def _tablet(swatch: str, emblem: Shape) -> Shape:
    rim = pillow(oval(0, 0, 1.25, 1.25, 6), 0.02).at(z=-3.2).paint("butter", 0, 1)
    field = pillow(oval(0, 0, 1.12, 1.12, 6), 0.02).at(z=-3).paint(swatch, 0, 0.55)
    return (rim + field).glowing() + emblem


def _arrow(start: float, end: float, head: float) -> Shape:
    tip = cone(head, head * 1.6, 12).at(y=end - head * 1.6)
    return (bar([(0, start), (0, end - head * 1.5)], head * 0.36) + tip).paint("white", 0.8)


def volley() -> Shape:
    arrow = _arrow(0.1, 1.6, 0.24)
    added = arrow.paint("cyan", 0.5).at(0, 0.1, 0.3)
    return _tablet("navy", (arrow.turn(rz=28).pair() + added).at(y=-0.8))


def reach() -> Shape:
    arrows = join(_arrow(0.5, 1.08, 0.25).turn(rz=45 + 90 * i) for i in range(4))
    return _tablet(
        "teal", arrows + ring(0.3, 0.09).paint("white", 0.8) + disc("jade", 0.3, -1, 0, 0)
    )


def tempo() -> Shape:
    bulb = lathe(16, (0.06, 0), (0.3, 0.2), (0.43, 0.42), (0.43, 0.64)).paint("sky", 0.6)
    sand = bulb.turn(rz=180).patch("gold", lambda c, _: c.y < -0.2)
    top = bulb.patch("gold", lambda c, _: c.y < 0.2)
    plate = block((0.56, 0.09, 0.5)).at(y=0.7).paint("wood", 0.4)
    return _tablet("indigo", (top + sand + plate + plate.turn(rz=180)).turn(rz=-14))


def echo() -> Shape:
    def flash(swatch: str, x: float, y: float, z: float) -> Shape:
        return pillow(star(0.68, 0.3, 6), 0.2).lit("flat").at(x, y, z).paint(swatch, 0.6)

    return _tablet("slime", flash("cyan", 0.3, 0.25, -1) + flash("snow", -0.28, -0.22, 0))


def might() -> Shape:
    outline = [(-0.2, -0.3), (0.2, -0.3), (0.22, 0.75), (0, 1.12), (-0.22, 0.75)]
    blade = pillow(outline, 0.12).lit("flat").paint("white", 0.5)
    guard = bar([(-0.42, -0.34), (0.42, -0.34)], 0.11, 0.1) + blob(
        "gold", 0, -0.9, 0, 0.15, 0.15, 0.15
    )
    grip = bar([(0, -0.4), (0, -0.85)], 0.095).paint("bark", 0.6)
    return _tablet("red", (blade + guard.paint("gold", 0.6) + grip).turn(rz=-35))


def keen() -> Shape:
    ticks = join(bar([(0, 0.42), (0, 0.86)], 0.075).turn(rz=90 * i) for i in range(4))
    sight = (ring(0.62, 0.085) + ticks).paint("white", 0.8)
    return _tablet("plum", sight + pillow(star(0.36, 0.15, 4), 0.1).turn(rz=45).paint("gold", 0.8))


def bark() -> Shape:
    half = [(0.66, 0.6), (0.68, 0), (0.44, -0.52)]
    outline = [(0, 0.8), *half, (0, -0.9), *((-x, y) for x, y in reversed(half))]
    shield = pillow(outline, 0.05).paint("bark", 0.7) + bar([*outline, outline[0]], 0.08).paint(
        "wood"
    )
    grain = bar([(0.3, 0.5), (0.4, 0.1), (0.25, -0.4)], 0.04, 0.1).pair() + ring(
        0.14, 0.04, 0.1
    ).stretch(y=1.8)
    return _tablet("pine", shield + grain.paint("bark", 0, 0))


def mist() -> Shape:
    puffs = [(-0.45, 0.15, 0.32), (-0.05, 0.38, 0.44), (0.42, 0.18, 0.36), (0, 0.1, 0.3)]
    cloud = join(blob("white", x, y, 0, r, r, r * 0.6) for x, y, r in puffs)
    bands = bar([(-0.7, -0.36), (0.35, -0.36)], 0.08) + bar([(-0.25, -0.64), (0.5, -0.64)], 0.08)
    return _tablet("slate", cloud + bands.paint("moon", 0.7))


def spring() -> Shape:
    rows = [
        (0, -0.78),
        (0.32, -0.7),
        (0.54, -0.48),
        (0.6, -0.2),
        (0.48, 0.14),
        (0.22, 0.52),
        (0, 0.92),
    ]
    plus = bar([(-0.24, -0.22), (0.24, -0.22)], 0.09, 1) + bar([(0, 0.02), (0, -0.46)], 0.09, 1)
    return _tablet("oak", lathe(20, *rows).paint("sky", 0, 0.9) + plus.paint("snow").glowing())


def wind() -> Shape:
    def gust(start: float, x: float, r: float) -> Shape:
        curl = [(u + x, v + r) for u, v in arc(r, -90, 190, 0.3)]
        return bar([(start, 0), *curl[::2]], 0.08)

    gusts = gust(-0.7, 0, 0.26).at(y=0.28) + gust(-0.82, 0.56, 0.24)
    return _tablet("blue", (gusts + gust(-0.6, 0.15, 0.23).turn(rx=180).at(y=-0.28)).paint("snow"))


def feather() -> Shape:
    barbs = join(
        blob("white", 0, 0.3, 0, 0.15, 0.36, 0.06)
        .scale(k)
        .turn(rz=-36)
        .at(0, -0.55 + 0.25 * i, -0.05 * i)
        for i, k in enumerate((0.8, 1.05, 1.1, 0.95))
    )
    vane = barbs.pair() + blob("white", 0, 0.62, -0.3, 0.22, 0.42, 0.05)
    shaft = stroke([(0, -1.05 + 0.3 * i) for i in range(7)], 0.06, 0.2).paint("sky", 0, 0.4)
    return _tablet("raven", (vane + shaft).turn(rz=-35))


def vigour() -> Shape:
    love = pillow(heart(0.78), 0.3, 5).at(y=0.08).paint("red", 0.4, 1.1)
    return _tablet("navy", love + _arrow(-0.35, 0.36, 0.25).at(z=0.5) + sparkle(0.62, 0.62, 0.24))
