"""The Ranger: a small adventurer with a feathered cap, a flying scarf and a quiver."""

from ..kit.model import Model
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, lathe, pillow, tube
from . import hero
from .hero_clips import CLIPS

_SHOULDER, _HIP = 0.21, 0.13


def _hair() -> Shape:
    mop = ball(0.385, 10, 6).stretch(1.06, 0.95, 1).at(0, 0.02, -0.03)
    mop = mop.without(lambda c, _: (c.z > -0.08 and c.y < 0.2) or c.y < -0.3)
    locks = [
        [(0.02, 0.28, 0.2, 0.1), (-0.02, 0.21, 0.3, 0.085), (-0.05, 0.09, 0.35, 0)],
        [(0.13, 0.26, 0.17, 0.1), (0.17, 0.2, 0.26, 0.08), (0.22, 0.1, 0.29, 0)],
        [(-0.13, 0.26, 0.16, 0.1), (-0.2, 0.19, 0.24, 0.08), (-0.27, 0.08, 0.25, 0)],
    ]
    burn = tube(4, (0.28, 0.22, -0.02, 0.11), (0.35, 0.08, 0, 0.08), (0.36, -0.1, 0.03, 0))
    tuft = tube(4, (0, 0.16, -0.24, 0.15), (0, 0.1, -0.34, 0.1), (0, 0.08, -0.48, 0))
    nape = join(tuft.turn(rx=-14, ry=yaw) for yaw in (-68, -34, 0, 34, 68))
    hair = mop + join(tube(4, *lock) for lock in locks) + burn.pair() + nape
    return hair.paint("hair", 0.45, 1.5)


def _cap() -> Shape:
    """Small and pointed, and worn on one side, so that hair shows all round it."""
    crown = tube(8, (0, 0, 0, 0.23), (0, 0.13, -0.03, 0.17), (0, 0.27, -0.16, 0))
    brim = lathe(8, (0.21, -0.04), (0.29, 0.07), (0.21, 0.03))
    brim = brim.warp(lambda p: (p.x * 0.9, p.y, p.z + (0.13 if p.z > 0.27 else 0)))
    vane = [(0, 0), (0.09, 0.14), (0.125, 0.32), (0.07, 0.33), (0.11, 0.44), (0.04, 0.6)]
    vane += [(-0.06, 0.68), (-0.1, 0.5), (-0.11, 0.3), (-0.07, 0.12)]
    feather = pillow(vane, 0.04).paint("white", 0.6, 1.3).scale(0.85).turn(rx=-25, rz=-35)
    felt = crown.paint("blue", 0.5) + brim.paint("blue", 0.1, 0.6)
    felt += ball(0.055, 5, 3).paint("cyan").at(0.2, 0.08, 0.08)
    cap = felt.stretch(z=1.15).bind("head") + feather.at(0.18, 0.05, 0.04).bind("feather")
    return cap.scale(1.12).at(0, 0.32, 0).turn(rx=8, rz=-16)


def head() -> Shape:
    skull = hero.skull()
    ear = ball(0.07, 4, 3).stretch(z=0.6).at(0.385, -0.07, -0.06).paint("skin").pair()
    bare = skull.without(lambda c, _: c.z < -0.2 and c.y > -0.25) + _hair() + ear
    return hero.seat(bare.bind("head") + hero.face(skull, "blue") + _cap())


def _torso() -> Shape:
    skirt = lathe(12, (0, 0.68), (0.33, 0.58), (0.19, 0.8), notch=0.14).paint("blue", 0.4, 0.8)
    tunic = lathe(8, (0.18, 0.8), (0.26, 1.08), (0.12, 1.24)).paint("blue", 0.5)
    belt = lathe(8, (0.225, 0.75), (0.21, 0.85)).paint("leather", 0.1, 0.5)
    buckle = pillow(oval(0, 0.8, 0.07, 0.07, 4), 0.03).paint("butter").at(z=0.22)
    pouch = ball(0.085, 5, 3).at(-0.23, 0.72, 0.1).paint("leather", 0.4)
    return (skirt + tunic + belt + buckle + pouch).stretch(z=0.9).bind("body")


def _scarf() -> Shape:
    """Its ends fly to one side, and leave the back and legs in sight."""
    collar = lathe(8, (0.16, 1.11), (0.24, 1.17), (0.13, 1.29)).paint("teal", 0.5).bind("body")
    path = [(0.06, 1.2, -0.15), (0.3, 1.16, -0.26), (0.44, 1.06, -0.42), (0.68, 1.04, -0.54)]
    end = hero.ribbon(0.23, *path).paint("teal", 1.1, 0.6)
    ends = end + end.at(y=-1.2).scale(0.72).turn(ry=16).at(y=1.17)
    return collar + ends.bend(2, (-0.55, "hem"), (-0.3, "cloak"), (-0.15, "body"))


def _quiver() -> Shape:
    case = lathe(6, (0, -0.26), (0.085, -0.24), (0.1, 0.16)).paint("leather", 0.4)
    cuff = lathe(6, (0.1, 0.14), (0.12, 0.16), (0.12, 0.23), (0, 0.21)).paint("cream", 0.6)
    fletch = lathe(4, (0.012, 0.2), (0.055, 0.33), (0, 0.45)).paint("snow")
    arrows = join(fletch.turn(rz=a) for a in (-13, 0, 13))
    return (case + cuff + arrows).turn(rz=50, rx=-8).at(-0.1, 0.94, -0.27).bind("body")


def _bow() -> Shape:
    limb = [(0.1, -0.5, 0), (-0.03, -0.3, 0.04), (-0.1, 0, 0.05), (-0.03, 0.3, 0.04), (0.1, 0.5, 0)]
    stave = tube(4, *((-x, y, 0, r) for x, y, r in limb)).paint("wood", 0.3)
    string = tube(3, (-0.08, -0.45, 0, 0.014), (-0.08, 0.45, 0, 0.014)).paint("snow")
    bow = (stave + string).at(x=-0.1).stretch(x=1.5).turn(ry=-25).turn(rx=-25, rz=-12)
    return bow.at(*hero.hand(_SHOULDER)).bind("hand_l")


def _limbs() -> Shape:
    arm = hero.arm(_SHOULDER, 0.088, "blue", "white", "skin")
    return (arm + hero.leg(_HIP, 0.105, "white", "blue")).pair()


def build() -> Model:
    shape = head() + _torso() + _scarf() + _quiver() + _bow() + _limbs()
    return Model(shape, hero.bones(_SHOULDER, _HIP), CLIPS)
