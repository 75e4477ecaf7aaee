"""The Guardian: stocky, in a horned steel helm, behind a big shield."""

from ..kit.canvas import Canvas
from ..kit.model import Model
from ..kit.outlines import oval, star
from ..kit.shape import Shape, join
from ..kit.solids import ball, block, circle, lathe, loft, pillow, tube
from . import hero
from .hero_clips import CLIPS

_SHOULDER, _HIP = 0.33, 0.18


def _helm() -> Shape:
    dome = lathe(12, (0.39, 0.04), (0.36, 0.18), (0.23, 0.31), (0, 0.36)).paint("white", 0.2, 1.1)
    band = lathe(12, (0.35, -0.04), (0.42, -0.04), (0.42, 0.05), (0.38, 0.07))
    horn = tube(
        5, (0.33, 0.12, 0, 0.1), (0.52, 0.17, 0, 0.085), (0.61, 0.32, 0, 0.055), (0.57, 0.52, 0, 0)
    )
    steel = dome + band.paint("leather", 0.4)
    path = [(0, 0.28, 0.2, 0), (0, 0.43, 0.12, 0.1), (0, 0.5, -0.06, 0.13), (0, 0.45, -0.26, 0.1)]
    crest = tube(6, *path, (0, 0.3, -0.42, 0)).stretch(x=0.85).paint("blue", 0.3, 1.2)
    helm = (steel + horn.paint("cream", 0.5).pair()).bind("head")
    return (helm + crest.bend(2, (-0.6, "tip"), (-0.2, "head"))).scale(0.9).at(0, 0.2, 0)


def head() -> Shape:
    skull = hero.skull()
    locks = [(0, 0.24, 0.14, -0.56), (0.15, 0.2, 0.12, -0.48), (0.27, 0.1, 0.1, -0.38)]
    tufts = [
        tube(
            4,
            (x, -0.2 + x * 0.3, z - 0.05, r * 0.6),
            (x, -0.33 + x * 0.3, z, r),
            (x * 0.7, tip, z + 0.1, 0),
        )
        for x, z, r, tip in locks
    ]
    beard = (tufts[0] + join(tufts[1:]).pair()).paint("hair", 0.7, 1.3)
    nose = ball(0.065, 6, 4).at(0, -0.1, 0.34).paint("blush", 0.7)
    brow = Canvas(skull, (0, 0, 0), gap=0.014)
    brow.line([(0.06, 0.125), (0.14, 0.145), (0.23, 0.125)], 0.055, "hair", 0.8)
    mane = lathe(12, (0.44, -0.2), (0.42, 0), (0.33, 0.2), notch=0.14).paint("hair", 0.4, 1.2)
    bare = skull.without(lambda c, _: c.y > 0.22) + beard + nose + brow.art.pair()
    bare += mane.without(lambda c, _: c.z > 0.08).two_sided()
    return hero.seat(bare.bind("head") + hero.face(skull, "shark") + _helm())


def shield() -> Shape:
    """Upright, facing +Z."""
    half = [(0.34, 0.38), (0.37, 0), (0.24, -0.3)]
    outline = [(0, 0.46), *half, (0, -0.5), *((-x, y) for x, y in reversed(half))]
    rim = pillow(outline, 0.07, 2).lit("flat").paint("white", 0.3)
    field = Canvas(rim, (0, 0, 0))
    field.draw([(x * 0.8, y * 0.82) for x, y in outline], "blue", 0.35)
    field.draw(star(0.27, 0.09, 4), "snow", glow=True)
    return rim + field.art


def _torso() -> Shape:
    plate = lathe(10, (0.28, 0.8), (0.37, 1.0), (0.31, 1.17), (0.14, 1.27)).paint("steel", 0.4)
    skirt = lathe(10, (0, 0.64), (0.35, 0.58), (0.28, 0.8)).paint("navy", 0.4)
    belt = lathe(10, (0.33, 0.73), (0.32, 0.85)).paint("leather", 0.1, 0.5)
    buckle = pillow(oval(0, 0.79, 0.09, 0.08, 4), 0.04).paint("butter").at(z=0.33)
    rows = [(0.36, 0.72, -0.05), (0.35, 0.95, -0.02), (0.27, 1.22, -0.02)]
    cape = loft([[(x, y, z + back) for x, _, z in circle(r, y, 12, 0.06)] for r, y, back in rows])
    cape = cape.without(lambda _, n: n.z > -0.5).paint("blue", 0.2, 0.9)
    emblem = Canvas(cape, (0, 0.93, 0), yaw=180)
    emblem.draw(star(0.18, 0.065, 4), "snow", glow=True)
    cape = (cape.two_sided() + emblem.art).bend(1, (0.6, "hem"), (0.95, "cloak"), (1.2, "body"))
    return (plate + skirt + belt + buckle).stretch(z=0.8).bind("body") + cape


def _limbs() -> Shape:
    x, y, z = hero.hand(_SHOULDER)
    pauldron = lathe(7, (0.19, -0.05), (0.16, 0.07), (0, 0.14)).lit("flat").paint("white", 0, 0.9)
    limbs = hero.arm(_SHOULDER, 0.095, "blue", "skin", "leather")
    limbs += pauldron.turn(rz=-30).at(0.37, 1.16).bind("arm_l")
    limbs += hero.leg(_HIP, 0.115, "navy", "steel")
    hammer = lathe(4, (0.035, -0.15), (0.035, 0.42)).paint("bark", 0.6)
    hammer += block((0.12, 0.12, 0.2)).at(y=0.45).paint("steel", 0.4)
    held = hammer.turn(rx=55, rz=22).at(-x, y, z).bind("hand_r")
    # The shield leans back, to show its face to the camera above.
    borne = shield().scale(0.8).turn(rx=-18, ry=48).at(x + 0.07, y + 0.06, z + 0.12)
    return limbs.pair() + held + borne.bind("hand_l")


def build() -> Model:
    return Model(head() + _torso() + _limbs(), hero.bones(_SHOULDER, _HIP), CLIPS)
