"""Icons of the combos. Each has a gold-rimmed medal as its background."""

from ..spirits import dragonfly, earth, rhino, sea
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate
from .animals import tiger_head
from .artifacts import beaver_head, fox_head, palisade
from .parts import arc, disc, fit, lightning_bolt, orient, ring, tapered_stroke


def _on_medal(swatch: str, subject: Mesh, low: float = 0.1, high: float = 0.9) -> Mesh:
    rim = ring(1, 0.075, -2.9).paint("gold", 0.3).emissive()
    return disc(swatch, 1, -3, low, high) + rim + subject


def leviathan_tide() -> Mesh:
    beast = fit(orient(sea.whale().mesh_at("idle", 0.25), 48, 16, 22), 2.1)
    wave = tapered_stroke(arc(0.36, -40, 330, 0.7), 0.12, 1.5).paint("cyan", 0.3, 1.2).emissive()
    waves = join(wave.translate(0.55 * i, -0.68 + 0.1 * i * i) for i in (-1, 0, 1))
    return _on_medal("navy", beast.translate(y=0.15) + waves, 0, 0.7)


def stampede() -> Mesh:
    beast = fit(orient(rhino.build().mesh_at("idle", 0.2), 50, 10, 6), 1)
    herd = beast.scale(1.1).translate(-0.5, 0.42, -1.6) + beast.scale(1.1).translate(
        0.45, 0.5, -1.4
    )
    return _on_medal("indigo", herd + beast.scale(1.65).translate(0, -0.28, 0.5))


def mountain_king() -> Mesh:
    peak = cone(0.5, 0.9, 4).with_shading("flat").paint("stone", 0.2, 0.8)
    peak += cone(0.24, 0.4, 4).translate(y=0.52).with_shading("flat").paint("snow")
    peaks = peak.scale(0.85).translate(0.52, 0.15, -1.5).symmetrize() + peak.translate(0, 0.3, -1.2)
    slash = tapered_stroke(arc(0.86, 165, 375), 0.12, -0.8).paint("cyan", 0.6).emissive()
    return _on_medal("navy", peaks + slash + tiger_head("tiger").scale(0.7).translate(y=-0.22))


def thorn_fortress() -> Mesh:
    thorn = cone(0.13, 0.72, 6).paint("moon", 0.3, 1.3).translate(0, 0.48, -1.5)
    thorns = join(thorn.rotate(rz=27 * i) for i in range(-4, 5))
    fort = beaver_head().scale(0.72).translate(y=0.2) + palisade().scale(0.85).translate(
        0, -0.55, 0.3
    )
    return _on_medal("navy", thorns + fort)


def nine_tails() -> Mesh:
    tail = tapered_stroke([(0.12 * (i / 10) ** 3, 0.1 + 0.11 * i) for i in range(11)], 0.16, -1.5)
    tail = tail.paint("moon", 0.2, 1.1).paint_faces("cyan", lambda c, _: c.y > 0.88, True)
    tails = join(tail.rotate(rz=31 * i) for i in range(-4, 5))
    return _on_medal("slime", tails + fox_head().scale(0.78).translate(y=-0.28), 0, 0.3)


def sky_armada() -> Mesh:
    flyer = fit(orient(dragonfly.build().mesh, 0, 80, 180), 1)
    wing = (
        flyer.scale(1.45).translate(0, 0.38, 0.5)
        + flyer.scale(0.95).translate(0.58, -0.35, -0.5).symmetrize()
    )
    nut = fit(earth.acorn_mesh(), 0.62).translate(0, -0.72, 1)
    return _on_medal("indigo", wing + nut, 0.2, 1)


def pufferfish() -> Mesh:
    return _on_medal("navy", fit(orient(sea.pufferfish().mesh, 16, 14, 6), 2.1))


def oak_meteor() -> Mesh:
    nut = fit(earth.acorn_mesh().rotate(rx=-8), 1.45).translate(y=-0.22)
    flames = join(
        tapered_stroke([(x * (1 - 0.03 * i), -0.7 + i * length / 8) for i in range(9)], 0.26, -1.2)
        for x, length in ((-0.48, 1.7), (0.48, 1.7), (0, 2.15))
    )
    shock = inflate(oval(0, -0.35, 0.68, 0.68, 24), 0.02).translate(z=-1.6)
    comet = (flames + shock).paint("cyan", 1.1, 0.1).emissive() + nut
    return _on_medal("indigo", comet.rotate(rz=-40))


def thunder_tiger() -> Mesh:
    bolts = (
        lightning_bolt("butter").scale(0.85).rotate(rz=-12).translate(0.8, 0.15, -0.6).symmetrize()
    )
    return _on_medal("blue", bolts + tiger_head("white", "cyan").scale(0.74), 0, 0.5)
