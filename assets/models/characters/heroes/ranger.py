"""The Ranger: a small adventurer with a feathered cap, a flying scarf and a quiver."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval
from ...toolkit.primitives import inflate, lathe, sphere, tube
from . import hero
from .hero_clips import CLIPS

SHOULDER, HIP = 0.21, 0.13


def _hair() -> Mesh:
    hair_cap = sphere(0.385, 10, 6).stretch(1.06, 0.95, 1).translate(0, 0.02, -0.03)
    hair_cap = hair_cap.delete_faces(lambda c, _: (c.z > -0.08 and c.y < 0.2) or c.y < -0.3)
    locks = [
        [(0.02, 0.28, 0.2, 0.1), (-0.02, 0.21, 0.3, 0.085), (-0.05, 0.09, 0.35, 0)],
        [(0.13, 0.26, 0.17, 0.1), (0.17, 0.2, 0.26, 0.08), (0.22, 0.1, 0.29, 0)],
        [(-0.13, 0.26, 0.16, 0.1), (-0.2, 0.19, 0.24, 0.08), (-0.27, 0.08, 0.25, 0)],
    ]
    sideburn = tube(4, (0.28, 0.22, -0.02, 0.11), (0.35, 0.08, 0, 0.08), (0.36, -0.1, 0.03, 0))
    tuft = tube(4, (0, 0.16, -0.24, 0.15), (0, 0.1, -0.34, 0.1), (0, 0.08, -0.48, 0))
    nape = join(tuft.rotate(rx=-14, ry=yaw) for yaw in (-68, -34, 0, 34, 68))
    hair = hair_cap + join(tube(4, *lock) for lock in locks) + sideburn.symmetrize() + nape
    return hair.paint("hair", 0.45, 1.5)


def cap() -> Mesh:
    """Builds a small pointed cap, worn to one side so that hair shows all around it."""
    crown = tube(8, (0, 0, 0, 0.23), (0, 0.13, -0.03, 0.17), (0, 0.27, -0.16, 0))
    brim = lathe(8, (0.21, -0.04), (0.29, 0.07), (0.21, 0.03))
    brim = brim.warp(lambda p: (p.x * 0.9, p.y, p.z + (0.13 if p.z > 0.27 else 0)))
    vane = [(0, 0), (0.09, 0.14), (0.125, 0.32), (0.07, 0.33), (0.11, 0.44), (0.04, 0.6)]
    vane += [(-0.06, 0.68), (-0.1, 0.5), (-0.11, 0.3), (-0.07, 0.12)]
    feather = inflate(vane, 0.04).paint("white", 0.6, 1.3).scale(0.85).rotate(rx=-25, rz=-35)
    felt = crown.paint("blue", 0.5) + brim.paint("blue", 0.1, 0.6)
    felt += sphere(0.055, 5, 3).paint("cyan").translate(0.2, 0.08, 0.08)
    whole = felt.stretch(z=1.15).bind("head") + feather.translate(0.18, 0.05, 0.04).bind("feather")
    return whole.scale(1.12).translate(0, 0.32, 0).rotate(rx=8, rz=-16)


def bare_head() -> Mesh:
    skull = hero.skull()
    ear = (
        sphere(0.07, 4, 3).stretch(z=0.6).translate(0.385, -0.07, -0.06).paint("skin").symmetrize()
    )
    bare = skull.delete_faces(lambda c, _: c.z < -0.2 and c.y > -0.25) + _hair() + ear
    return bare.bind("head") + hero.face(skull, "blue")


def torso() -> Mesh:
    skirt = lathe(12, (0, 0.68), (0.33, 0.58), (0.19, 0.8), notch=0.14).paint("blue", 0.4, 0.8)
    tunic = lathe(8, (0.18, 0.8), (0.26, 1.08), (0.12, 1.24)).paint("blue", 0.5)
    belt = lathe(8, (0.225, 0.75), (0.21, 0.85)).paint("leather", 0.1, 0.5)
    buckle = inflate(oval(0, 0.8, 0.07, 0.07, 4), 0.03).paint("butter").translate(z=0.22)
    pouch = sphere(0.085, 5, 3).translate(-0.23, 0.72, 0.1).paint("leather", 0.4)
    return (skirt + tunic + belt + buckle + pouch).stretch(z=0.9).bind("body")


def scarf() -> Mesh:
    """Builds the scarf. Its ends trail to one side, so that they don't hide the back and legs."""
    collar = lathe(8, (0.16, 1.11), (0.24, 1.17), (0.13, 1.29)).paint("teal", 0.5).bind("body")
    path = [(0.06, 1.2, -0.15), (0.3, 1.16, -0.26), (0.44, 1.06, -0.42), (0.68, 1.04, -0.54)]
    end = hero.ribbon(0.23, *path).paint("teal", 1.1, 0.6)
    ends = end + end.translate(y=-1.2).scale(0.72).rotate(ry=16).translate(y=1.17)
    return collar + ends.bind_blended(2, (-0.55, "hem"), (-0.3, "cloak"), (-0.15, "body"))


def quiver() -> Mesh:
    case = lathe(6, (0, -0.26), (0.085, -0.24), (0.1, 0.16)).paint("leather", 0.4)
    cuff = lathe(6, (0.1, 0.14), (0.12, 0.16), (0.12, 0.23), (0, 0.21)).paint("cream", 0.6)
    fletch = lathe(4, (0.012, 0.2), (0.055, 0.33), (0, 0.45)).paint("snow")
    arrows = join(fletch.rotate(rz=a) for a in (-13, 0, 13))
    return (case + cuff + arrows).rotate(rz=50, rx=-8).translate(-0.1, 0.94, -0.27).bind("body")


def bow() -> Mesh:
    limb = [(0.1, -0.5, 0), (-0.03, -0.3, 0.04), (-0.1, 0, 0.05), (-0.03, 0.3, 0.04), (0.1, 0.5, 0)]
    stave = tube(4, *((-x, y, 0, r) for x, y, r in limb)).paint("wood", 0.3)
    string = tube(3, (-0.08, -0.45, 0, 0.014), (-0.08, 0.45, 0, 0.014)).paint("snow")
    whole = (stave + string).translate(x=-0.1).stretch(x=1.5).rotate(ry=-25).rotate(rx=-25, rz=-12)
    return whole.translate(*hero.hand_position(SHOULDER)).bind("hand_l")


def limbs() -> Mesh:
    arm = hero.arm(SHOULDER, 0.088, "blue", "white", "skin")
    return (arm + hero.leg(HIP, 0.105, "white", "blue")).symmetrize()


def rigged(mesh: Mesh) -> Model:
    return Model(mesh, hero.bones(SHOULDER, HIP), CLIPS)


def build() -> Model:
    head = hero.place_head(bare_head() + cap())
    return rigged(head + torso() + scarf() + quiver() + bow() + limbs())
