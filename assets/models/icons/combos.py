"""Icons of the combos. Each stands on a gold-rimmed medal."""

from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import cone, pillow
from ..spirits import burrow, dragonfly, rhino, swimmers
from .animals import tiger_head
from .artifacts import beaver_head, fox_head, palisade
from .parts import arc, bolt, disc, fit, ring, stroke, view


def _medal(swatch: str, subject: Shape, low: float = 0.1, high: float = 0.9) -> Shape:
    rim = ring(1, 0.075, -2.9).paint("gold", 0.3).glowing()
    return disc(swatch, 1, -3, low, high) + rim + subject


def leviathan_tide() -> Shape:
    beast = fit(view(swimmers.whale().still("idle", 0.25), 48, 16, 22), 2.1)
    wave = stroke(arc(0.36, -40, 330, 0.7), 0.12, 1.5).paint("cyan", 0.3, 1.2).glowing()
    waves = join(wave.at(0.55 * i, -0.68 + 0.1 * i * i) for i in (-1, 0, 1))
    return _medal("navy", beast.at(y=0.15) + waves, 0, 0.7)


def stampede() -> Shape:
    beast = fit(view(rhino.build().still("idle", 0.2), 50, 10, 6), 1)
    herd = beast.scale(1.1).at(-0.5, 0.42, -1.6) + beast.scale(1.1).at(0.45, 0.5, -1.4)
    return _medal("indigo", herd + beast.scale(1.65).at(0, -0.28, 0.5))


def mountain_king() -> Shape:
    peak = cone(0.5, 0.9, 4).lit("flat").paint("stone", 0.2, 0.8)
    peak += cone(0.24, 0.4, 4).at(y=0.52).lit("flat").paint("snow")
    peaks = peak.scale(0.85).at(0.52, 0.15, -1.5).pair() + peak.at(0, 0.3, -1.2)
    slash = stroke(arc(0.86, 165, 375), 0.12, -0.8).paint("cyan", 0.6).glowing()
    return _medal("navy", peaks + slash + tiger_head("tiger").scale(0.7).at(y=-0.22))


def thorn_fortress() -> Shape:
    thorn = cone(0.13, 0.72, 6).paint("moon", 0.3, 1.3).at(0, 0.48, -1.5)
    thorns = join(thorn.turn(rz=27 * i) for i in range(-4, 5))
    fort = beaver_head().scale(0.72).at(y=0.2) + palisade().scale(0.85).at(0, -0.55, 0.3)
    return _medal("navy", thorns + fort)


def nine_tails() -> Shape:
    tail = stroke([(0.12 * (i / 10) ** 3, 0.1 + 0.11 * i) for i in range(11)], 0.16, -1.5)
    tail = tail.paint("moon", 0.2, 1.1).patch("cyan", lambda c, _: c.y > 0.88, True)
    tails = join(tail.turn(rz=31 * i) for i in range(-4, 5))
    return _medal("slime", tails + fox_head().scale(0.78).at(y=-0.28), 0, 0.3)


def sky_armada() -> Shape:
    flyer = fit(view(dragonfly.build().shape, 0, 80, 180), 1)
    wing = flyer.scale(1.45).at(0, 0.38, 0.5) + flyer.scale(0.95).at(0.58, -0.35, -0.5).pair()
    nut = fit(burrow.acorn().shape.turn(rz=68), 0.62).at(0, -0.72, 1)
    return _medal("indigo", wing + nut, 0.2, 1)


def pufferfish() -> Shape:
    return _medal("navy", fit(view(swimmers.pufferfish().shape, 16, 14, 6), 2.1))


def oak_meteor() -> Shape:
    nut = fit(burrow.acorn().shape.turn(rz=68).turn(rx=-8), 1.45).at(y=-0.22)
    flames = join(
        stroke([(x * (1 - 0.03 * i), -0.7 + i * length / 8) for i in range(9)], 0.26, -1.2)
        for x, length in ((-0.48, 1.7), (0.48, 1.7), (0, 2.15))
    )
    shock = pillow(oval(0, -0.35, 0.68, 0.68, 24), 0.02).at(z=-1.6)
    comet = (flames + shock).paint("cyan", 1.1, 0.1).glowing() + nut
    return _medal("indigo", comet.turn(rz=-40))


def thunder_tiger() -> Shape:
    bolts = bolt("butter").scale(0.85).turn(rz=-12).at(0.8, 0.15, -0.6).pair()
    return _medal("blue", bolts + tiger_head("white", "cyan").scale(0.74), 0, 0.5)
