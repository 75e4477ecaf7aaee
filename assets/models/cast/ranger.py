"""The Ranger: a small adventurer in a blue cloak and a feathered cap."""

from ..kit.model import Model
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, circle, lathe, loft, pillow, tube
from . import hero
from .hero_clips import CLIPS


def _hair() -> Shape:
    mop = ball(0.385, 10, 6).stretch(1.06, 0.95, 1).at(0, 0.02, -0.03)
    mop = mop.without(lambda c, _: (c.z > 0.02 and c.y < 0.2) or c.y < -0.3 or c.y > 0.31)
    # Kept below the brim, or it would poke through the cap.
    mop = mop.warp(lambda p: (p.x, min(p.y, 0.19 + 0.24 * p.z), p.z))
    locks = [
        [(0.02, 0.28, 0.2, 0.1), (-0.02, 0.21, 0.3, 0.085), (-0.05, 0.09, 0.35, 0)],
        [(0.13, 0.26, 0.17, 0.1), (0.17, 0.2, 0.26, 0.08), (0.22, 0.1, 0.29, 0)],
        [(-0.13, 0.26, 0.16, 0.1), (-0.2, 0.19, 0.24, 0.08), (-0.27, 0.08, 0.25, 0)],
    ]
    burn = tube(4, (0.28, 0.2, 0.06, 0.11), (0.34, 0.05, 0.11, 0.08), (0.33, -0.14, 0.14, 0))
    return (mop + join(tube(4, *lock) for lock in locks) + burn.pair()).paint("hair")


def _cap() -> Shape:
    crown = tube(
        12,
        (0, 0, 0, 0.37),
        (0, 0.15, -0.02, 0.3),
        (0, 0.27, -0.1, 0.18),
        (0, 0.32, -0.26, 0.08),
        (0, 0.24, -0.46, 0),
    )
    brim = lathe(12, (0.33, -0.03), (0.42, -0.03), (0.46, 0.07), (0.35, 0.03))
    brim = brim.warp(lambda p: (p.x * 0.97, p.y, p.z + (0.09 if p.z > 0.41 else 0)))
    band = lathe(12, (0.375, 0.03), (0.35, 0.095)).paint("cream", 0.8)
    vane = [
        (0, 0),
        (0.09, 0.14),
        (0.125, 0.32),
        (0.07, 0.33),
        (0.11, 0.44),
        (0.04, 0.6),
        (-0.06, 0.68),
    ]
    vane += [(-0.1, 0.5), (-0.11, 0.3), (-0.07, 0.12)]
    feather = pillow(vane, 0.04).paint("white", 0.6, 1.3).turn(rx=-22, rz=-36).at(0.3, 0.07, 0.1)
    pin = ball(0.06, 5, 3).paint("cyan").at(0.32, 0.1, 0.14)
    felt = crown.paint("blue", 0.45).bend(2, (-0.45, "tip"), (-0.37, "head"))
    cap = felt + (brim.paint("blue", 0.1, 0.6) + band + pin).bind("head") + feather.bind("feather")
    return cap.turn(rx=-12, rz=5).at(0, 0.21, -0.05)


def _head() -> Shape:
    skull = hero.skull()
    ear = ball(0.07, 4, 3).stretch(z=0.6).at(0.385, -0.05, 0.04).paint("skin").pair()
    bare = skull.without(lambda c, _: c.z < -0.1 and c.y > -0.25) + _hair() + ear
    return hero.seat(bare.bind("head") + hero.face(skull, "blue") + _cap())


def _torso() -> Shape:
    tunic = lathe(8, (0, 0.36), (0.27, 0.34), (0.21, 0.52), (0.22, 0.7), (0.13, 0.88))
    belt = lathe(8, (0.25, 0.46), (0.225, 0.55)).paint("leather", 0.1, 0.5)
    buckle = pillow(oval(0, 0.505, 0.065, 0.06, 4), 0.03).paint("white").at(z=0.245)
    scarf = lathe(10, (0.2, 0.74), (0.31, 0.73), (0.26, 0.85), (0.12, 0.92)).paint("blue", 0.4)
    pouch = ball(0.09, 5, 3).at(-0.23, 0.44, 0.1).paint("leather", 0.4)
    return (tunic.paint("cream", 0.4) + belt + buckle + scarf + pouch).bind("body")


def _cloak() -> Shape:
    rows = [(0.5, 0.24, -0.15), (0.475, 0.31, -0.135), (0.38, 0.56, -0.07), (0.25, 0.82, 0)]
    cloth = loft([[(x, y, z + back) for x, _, z in circle(r, y, 14, 0.1)] for r, y, back in rows])
    cloth = cloth.without(lambda _, n: n.z > 0.05).paint("blue", 0.15, 0.9)
    cloth = cloth.patch("snow", lambda c, _: c.y < 0.3) + cloth.inside_out().paint("navy")
    return cloth.bend(1, (0.24, "hem"), (0.56, "cloak"), (0.82, "body"))


def _quiver() -> Shape:
    case = lathe(6, (0, -0.26), (0.085, -0.24), (0.1, 0.16)).paint("leather", 0.4)
    cuff = lathe(6, (0.1, 0.14), (0.12, 0.16), (0.12, 0.23), (0, 0.21)).paint("cream", 0.6)
    fletch = lathe(4, (0.012, 0.2), (0.055, 0.33), (0, 0.45)).paint("snow")
    arrows = join(fletch.turn(rz=a) for a in (-13, 0, 13))
    return (case + cuff + arrows).turn(rz=48, rx=10).at(-0.1, 0.64, -0.43).bind("cloak")


def _bow() -> Shape:
    limb = [(0.1, -0.5, 0), (-0.03, -0.3, 0.04), (-0.1, 0, 0.05), (-0.03, 0.3, 0.04), (0.1, 0.5, 0)]
    stave = tube(4, *((-x, y, 0, r) for x, y, r in limb)).paint("wood", 0.3)
    string = tube(3, (-0.08, -0.45, 0, 0.014), (-0.08, 0.45, 0, 0.014)).paint("snow")
    return (stave + string).stretch(x=1.6).turn(rx=-40, rz=-20).at(0.3, 0.58, 0.16).bind("arm_l")


def _limbs() -> Shape:
    sleeve = tube(6, (0.18, 0.76, 0, 0.08), (0.33, 0.6, 0.03, 0.085)).paint("cream", 0.5)
    glove = ball(0.105, 8, 5).at(0.37, 0.54, 0.05).paint("leather", 0.5)
    leg = tube(5, (0.12, 0.18, 0, 0.07), (0.11, 0.42, 0, 0.09)).paint("navy")
    boot = lathe(6, (0, 0), (0.11, 0), (0.11, 0.09), (0.085, 0.14), (0.115, 0.24))
    boot = boot.warp(lambda p: (p.x, p.y, p.z * (1.9 if p.z > 0 and p.y < 0.1 else 1)))
    boot = boot.paint("leather", 0.2).at(0.125)
    return ((sleeve + glove).bind("arm_l") + (leg + boot).bind("leg_l")).pair()


def build() -> Model:
    return Model(_head() + _torso() + _cloak() + _quiver() + _bow() + _limbs(), hero.bones(), CLIPS)
