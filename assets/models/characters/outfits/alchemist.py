"""The Alchemist's outfits."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval, star
from ...toolkit.primitives import inflate, lathe, sphere, tube
from ..heroes import alchemist
from ..heroes.cloth import cape, hung
from .parts import glowing_star


def _witch_hat() -> Mesh:
    brim = lathe(10, (0.2, -0.02), (0.56, 0), (0.29, 0.06)).paint("magenta", 0.5, 0.9)
    band = lathe(8, (0.31, 0.04), (0.26, 0.17)).paint("acid", 0.5)
    path = [(0, 0.16, 0, 0.26), (0, 0.42, 0, 0.16), (0.12, 0.6, 0, 0.09), (0.38, 0.56, 0, 0)]
    peak = tube(8, *path).paint("magenta", 0.6, 1.1)
    buckle = inflate(oval(0, 0.12, 0.09, 0.09, 4), 0.03).translate(z=0.3).paint("butter")
    return (brim + band + peak + buckle).translate(y=0.24).rotate(rx=-6, rz=-6)


def _cauldron() -> Mesh:
    rows = [(0, -0.36), (0.34, -0.26), (0.44, 0), (0.33, 0.22), (0.41, 0.3), (0.33, 0.3)]
    pot = lathe(8, *rows).paint("steel", 0, 0.6)
    brew = lathe(8, (0.33, 0.3), (0, 0.32)).paint("acid", 0.3, 0.9)
    brew += join(
        sphere(r, 5, 3).translate(x, y, z).paint("acid", 0.5, 1.1)
        for x, y, z, r in ((0.14, 0.36, -0.1, 0.11), (-0.16, 0.5, -0.14, 0.08))
    )
    ladle = tube(4, (-0.1, 0.2, 0, 0.035), (-0.52, 0.66, 0, 0.05)).paint("wood")
    flask = alchemist.flask("pink", 5).scale(0.16).rotate(rz=-24).translate(0.54, 0.1, 0.1)
    pack = pot + brew.emissive() + ladle + flask
    return pack.scale(0.55).rotate(rx=-10).translate(0, 0.84, -0.44).bind("pack")


def bogwitch() -> Model:
    hair = alchemist.hair([(-8, 92, 1.05), (-8, -92, 1.05), (-40, 112, 0.9), (-40, -112, 0.9)])
    body = (alchemist.coat() + alchemist.limbs(alchemist.flask("pink", 5))).recolour(
        {"gold": "acid", "butter": "acid", "jade": "magenta", "slate": "cream", "acid": "butter"}
    )
    head = alchemist.head_with(hair + _witch_hat()).recolour({"jade": "leaf"})
    return alchemist.rigged(head + body + _cauldron())


def _orrery() -> Mesh:
    """Builds a sun and its planets on a ring."""
    sun = sphere(0.26, 8, 4).paint("butter", 0, 1).emissive()
    ring = lathe(14, (0.68, 0), (0.58, 0)).two_sided().with_shading("sky").paint("gold", 0.8, 0.8)
    planets = join(
        sphere(r, 5, 3).translate(z=0.63).rotate(ry=turn).paint(swatch, 0.2, 0.9)
        for swatch, r, turn in (("pink", 0.15, 95), ("cyan", 0.17, -105))
    )
    comet = glowing_star("butter", 0.2).rotate(rx=-90).translate(0, 0.02, -0.63)
    orbit = (ring + planets.emissive() + comet).rotate(rx=16, rz=12)
    stand = lathe(5, (0.14, -0.85), (0.05, -0.2)).paint("gold", 0.4).rotate(rx=-46)
    return (sun + orbit + stand).scale(0.5).translate(0, 1.1, -0.6).bind("pack")


def starlight() -> Model:
    cloth = cape(160, 4, (0.56, 0.5, 0.42), (0.42, 0.38, 0.85), (0.26, 0.24, 1.2))
    cloth = cloth.paint("blue", 0.9, 0.1)
    stars = DecalProjector(cloth, (0, 0, 0), yaw=180)
    for x, y in ((-0.25, 0.6), (0.25, 0.6), (0, 0.76)):
        stars.draw([(x + u, y + v) for u, v in star(0.12, 0.04, 4)], "butter", emissive=True)
    wand = glowing_star("butter", 1.5).rotate(rx=-25).translate(y=1.8)
    wand += lathe(4, (0.2, -1.2), (0.2, 1.4)).paint("blue", 0.6)
    body = (alchemist.coat() + alchemist.limbs(wand.recolour({"butter": "honey"}))).recolour(
        {"gold": "snow", "butter": "sky", "jade": "blue", "slate": "white", "honey": "butter"}
    )
    head = alchemist.head_with(alchemist.hair()).recolour({"jade": "blue", "bark": "gold"})
    return alchemist.rigged(head + body + hung(cloth.two_sided() + stars.mesh) + _orrery())
