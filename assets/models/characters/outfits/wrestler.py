"""The Wrestler's outfits."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import star
from ...toolkit.primitives import circle, cone, inflate, loft, tube
from ..heroes import hero, wrestler
from ..heroes.cloth import cape, hung
from .parts import glowing_star


def _tiger_head() -> Mesh:
    hood = wrestler.mask()
    stripes = Mesh()
    for pitch, width in ((36, 0.13), (58, 0.2), (84, 0.24), (112, 0.26), (142, 0.26)):
        stripe = DecalProjector(hood, (0, 0, 0), pitch=pitch)
        stripe.draw([(0, -0.04), (width / 2, -0.015), (width / 2, 0.03), (0, 0.03)], "ink")
        stripe.draw([(width / 2, -0.015), (width, 0.03), (width / 2, 0.03)], "ink")
        stripes += stripe.mesh
    ruff = join(
        cone(0.12, 0.3).rotate(rz=-turn).translate(0.28, y, 0.1)
        for turn, y in ((88, -0.04), (118, -0.15))
    )
    ear = inflate([(-0.14, 0), (0.14, 0), (0.1, 0.17), (0, 0.27), (-0.1, 0.17)], 0.07)
    ear = ear.paint("ink", 0.8) + ear.scale(0.6).translate(0, 0.03, 0.045).paint("snow")
    sides = stripes + ruff.paint("snow") + ear.rotate(rz=-32).translate(0.22, 0.22)
    bare = hood + sides.symmetrize() + wrestler.nose().recolour({"ink": "pink"})
    return hero.place_head(bare.bind("head") + wrestler.face(hood))


def _tiger_pelt() -> Mesh:
    cloth = cape(130, 4, (0.56, 0.5, 0.7), (0.5, 0.42, 1.24)).paint("tiger", 0.6)
    stripes = DecalProjector(cloth, (0, 0, 0), yaw=180)
    for y in (0.8, 0.95, 1.1):
        stripes.draw([(0.04, y), (0.42, y - 0.04), (0.42, y + 0.07)], "ink")
    # The tail curls to one side, so that it shows past the pelt.
    path = [(0, 0.64, -0.22), (0.14, 0.52, -0.42), (0.42, 0.46, -0.46), (0.64, 0.52, -0.46)]
    path += [(0.8, 0.68, -0.46), (0.84, 0.86, -0.46)]
    tail = tube(5, *((*p, 0.085) for p in path), (0.82, 1.02, -0.46, 0)).paint("tiger", 0.6)
    tail = tail.paint_faces("ink", lambda c, _: 0.42 < c.x < 0.64 or c.y > 0.86)
    pelt = hung(cloth.two_sided() + stripes.mesh.symmetrize())
    return pelt + tail.mirror().bind("body")


def tiger() -> Model:
    mesh = _tiger_head() + wrestler.torso() + wrestler.limbs() + wrestler.mantle() + _tiger_pelt()
    return wrestler.rigged(mesh.recolour({"teal": "tiger", "bark": "white", "white": "iron"}))


def _crown() -> Mesh:
    points = loft([circle(0.2, 0, 10), circle(0.29, 0.3, 10, 0.16, -0.16)]).two_sided()
    jewel = inflate(star(0.07, 0.07, 2), 0.04).translate(0, 0.11, 0.24).paint("cyan").emissive()
    crown = points.with_shading("flat").paint("gold", 0.5, 1.1) + jewel
    return crown.translate(y=0.26).rotate(rx=8)


def champion() -> Model:
    hood = wrestler.mask()
    bare = (hood + wrestler.ear().translate(0.04, -0.04).symmetrize()).recolour(
        {"snow": "gold", "teal": "snow", "navy": "gold"}
    )
    head = hero.place_head((bare + wrestler.nose() + _crown()).bind("head") + wrestler.face(hood))
    rows = [(0.86, 0.72, 0.3), (0.8, 0.67, 0.42), (0.66, 0.52, 0.9), (0.52, 0.42, 1.24)]
    cloth = cape(150, 5, *rows).paint("blue", 0.4, 0.9)
    cloth = cloth.paint_faces("butter", lambda c, _: c.y < 0.42)
    emblem = DecalProjector(cloth, (0, 0.82, 0), yaw=180)
    emblem.draw(star(0.28, 0.12), "butter", emissive=True)
    plate = inflate(star(0.32, 0.24, 6), 0.07).stretch(y=0.8).paint("gold", 0.4, 1)
    plate = plate.with_shading("flat") + glowing_star("snow", 0.15).translate(z=0.07)
    ermine = wrestler.mantle().recolour({"bark": "snow"}).stretch(1.12, 1, 1.12)
    body = wrestler.torso() + plate.rotate(rx=-22).translate(0, 0.77, 0.48).bind("body")
    limbs = wrestler.limbs().recolour({"white": "gold", "teal": "gold"})
    mesh = head + body + limbs + ermine + hung(cloth.two_sided() + emblem.mesh)
    return wrestler.rigged(mesh.recolour({"teal": "blue"}))
