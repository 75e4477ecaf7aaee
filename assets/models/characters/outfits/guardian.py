"""The Guardian's outfits."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval, star
from ...toolkit.primitives import cone, inflate, lathe, tube
from ..heroes import guardian, hero


def _antlered_helmet() -> Mesh:
    stone = lathe(10, (0.32, 0.16), (0.43, 0.16), (0.29, 0.42)).paint("sand", 0.8, 1.1)
    moss = lathe(12, (0.37, 0.36), (0.22, 0.51), (0, 0.56), notch=0.22).paint("acid", 0.5, 1)
    beam = tube(4, (0.24, 0.34, 0, 0.08), (0.52, 0.46, 0, 0.065), (0.74, 0.86, 0, 0))
    tine = cone(0.055, 0.34, 3)
    antler = beam + tine.rotate(rz=8).translate(0.44, 0.42)
    antler += tine.rotate(rz=-72).translate(0.54, 0.5)
    toadstool = lathe(6, (0, 0.05), (0.14, 0.06), (0.09, 0.15), (0, 0.18)).paint("pink", 0, 0.5)
    toadstool += cone(0.055, 0.2).translate(y=-0.06).paint("snow")
    growth = toadstool.rotate(rx=25, rz=15).translate(-0.08, 0.53, 0.12)
    daisy = inflate(star(0.1, 0.055), 0.02).paint("pink").rotate(rx=-40).translate(0, 0.33, 0.38)
    growth += join(daisy.rotate(ry=yaw) for yaw in (35, 150, 215))
    return (stone + moss + antler.paint("ivory", 0.6).symmetrize() + growth).bind("head")


def _log_shield() -> Mesh:
    bark = lathe(9, (0, -0.06), (0.48, -0.05), (0.47, 0.06), (0.39, 0.07)).paint("nut", 0.7, 0)
    wood = lathe(9, (0.39, 0.07), (0, 0.08)).paint("wood", 0.7)
    slab = (bark + wood).rotate(rx=90).with_shading("flat")
    clover = DecalProjector(slab, (0, 0, 0))
    for tilt, x, y in ((0, 0, 0.16), (60, -0.14, -0.08), (-60, 0.14, -0.08)):
        clover.draw(oval(x, y, 0.12, 0.16, 5, -tilt * 2), "leaf", 0.7)
    return slab + clover.mesh


def moss() -> Model:
    mallet = lathe(6, (0, -0.22), (0.16, -0.22), (0.16, 0.22), (0, 0.22)).paint("bark", 0.5)
    mallet = mallet.paint_faces("wood", lambda _, n: abs(n.y) > 0.9).with_shading("flat")
    mallet = mallet.rotate(rx=90).translate(y=0.45)
    mallet += lathe(4, (0.035, -0.15), (0.035, 0.42)).paint("wood")
    body = (guardian.torso() + guardian.limbs(mallet, _log_shield())).recolour(
        {"steel": "sand", "blue": "butter", "white": "acid", "navy": "pine", "snow": "leaf"}
    )
    return guardian.rigged(hero.place_head(guardian.bare_head() + _antlered_helmet()) + body)


def _winged_helmet() -> Mesh:
    dome = lathe(10, (0.35, 0.24), (0.29, 0.42), (0, 0.53)).paint("gold", 0.6, 1.1)
    band = lathe(10, (0.32, 0.16), (0.39, 0.16), (0.36, 0.28)).paint("gold", 0.2, 0.6)
    tips = [(0.3, -0.02), (0.46, 0.16), (0.33, 0.18), (0.5, 0.42), (0.32, 0.37), (0.36, 0.68)]
    wing = inflate([(0, -0.06), *tips, (0.04, 0.3)], 0.06).paint("snow").translate(0.3, 0.24)
    jewel = inflate(oval(0, 0.27, 0.08, 0.11, 4), 0.05).translate(z=0.38).paint("cyan", 0.3)
    path = [(0, 0.42, 0.18, 0), (0, 0.64, 0.08, 0.13), (0, 0.68, -0.2, 0.15), (0, 0.36, -0.58, 0)]
    plume = tube(5, *path).paint("candy", 0.1, 0.55).bind_blended(2, (-0.6, "tip"), (-0.2, "head"))
    return (dome + band + wing.symmetrize() + jewel.emissive()).bind("head") + plume


def _sun_shield() -> Mesh:
    rays = inflate(star(0.6, 0.4, 8), 0.07).with_shading("flat").paint("gold", 0.5, 1.1)
    field = lathe(8, (0.35, 0), (0.3, 0.09), (0, 0.1)).rotate(rx=90).paint("candy", 0.15, 0.4)
    boss = inflate(star(0.25, 0.09, 4), 0.05).translate(z=0.11).paint("butter").emissive()
    return rays + field + boss


def gilded() -> Model:
    spikes = join(cone(0.1, 0.17).translate(y=0.2).rotate(rx=a) for a in (-90, 90))
    hammer = guardian.hammer() + spikes.translate(y=0.45).paint("snow").emissive()
    body = (guardian.torso() + guardian.limbs(hammer, _sun_shield())).recolour(
        {"steel": "gold", "white": "gold", "navy": "snow", "leather": "garnet", "blue": "red"}
    )
    return guardian.rigged(hero.place_head(guardian.bare_head() + _winged_helmet()) + body)
