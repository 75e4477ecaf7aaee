"""The Guardian: stocky, in a horned steel helm, behind a big shield."""

from ..kit.canvas import Canvas
from ..kit.model import Model
from ..kit.outlines import oval, star
from ..kit.shape import Shape, join
from ..kit.solids import ball, block, circle, lathe, loft, pillow, tube
from . import hero
from .hero_clips import CLIPS


def _helm() -> Shape:
    dome = lathe(12, (0.39, 0.04), (0.36, 0.18), (0.23, 0.31), (0, 0.36)).paint("white", 0.2, 1.1)
    band = lathe(12, (0.35, -0.04), (0.42, -0.04), (0.42, 0.05), (0.38, 0.07))
    neck = lathe(12, (0.46, -0.32), (0.4, -0.03)).without(lambda c, _: c.z > 0.15).two_sided()
    horn = tube(
        5, (0.33, 0.12, 0, 0.1), (0.52, 0.17, 0, 0.085), (0.61, 0.32, 0, 0.055), (0.57, 0.52, 0, 0)
    )
    steel = dome + band.paint("leather", 0.4) + neck.paint("blue", 0, 0.5)
    steel = steel.patch("blue", lambda c, _: 0.07 < c.y and abs(c.x) < abs(c.z) * 0.4)
    path = [(0, 0.28, 0.2, 0), (0, 0.47, 0.1, 0.13), (0, 0.55, -0.16, 0.17), (0, 0.42, -0.46, 0.14)]
    crest = tube(6, *path, (0, 0.16, -0.66, 0)).stretch(x=0.85).paint("blue", 0.3, 1.2)
    helm = (steel + horn.paint("cream", 0.5).pair()).bind("head")
    return (helm + crest.bend(2, (-0.6, "tip"), (-0.2, "head"))).turn(rx=-10).at(0, 0.16, -0.02)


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
    bare = skull.without(lambda c, _: c.z < -0.05 or c.y > 0.22) + beard + nose + brow.art.pair()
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
    plate = lathe(10, (0.35, 0.48), (0.4, 0.66), (0.33, 0.82), (0.15, 0.92)).paint("white", 0, 0.6)
    skirt = lathe(10, (0, 0.3), (0.41, 0.26), (0.35, 0.48)).paint("navy", 0.4)
    belt = lathe(10, (0.39, 0.43), (0.38, 0.53)).paint("leather", 0.1, 0.5)
    buckle = pillow(oval(0, 0.48, 0.09, 0.08, 4), 0.04).paint("butter").at(z=0.39)
    rows = [(0.5, 0.28, -0.08), (0.45, 0.56, -0.03), (0.33, 0.86, 0)]
    cape = loft([[(x, y, z + back) for x, _, z in circle(r, y, 12, 0.06)] for r, y, back in rows])
    cape = cape.without(lambda _, n: n.z > -0.4).paint("blue", 0.1, 0.7)
    emblem = Canvas(cape, (0, 0.5, 0), yaw=180)
    emblem.draw(star(0.19, 0.07, 4), "snow", glow=True)
    fur = lathe(12, (0.34, 0.7), (0.47, 0.78), (0.3, 0.95), notch=0.16).paint("cream", 0.5)
    fur = fur.without(lambda c, _: c.z > 0.15).at(z=-0.07).bind("body")
    cape = (cape.two_sided() + emblem.art).bend(1, (0.28, "hem"), (0.56, "cloak"), (0.82, "body"))
    return (plate + skirt + belt + buckle).stretch(z=0.85).bind("body") + cape + fur


def _limbs() -> Shape:
    pauldron = lathe(7, (0.22, -0.05), (0.19, 0.08), (0, 0.16)).lit("flat").paint("white", 0, 0.8)
    sleeve = tube(5, (0.36, 0.74, 0, 0.11), (0.5, 0.56, 0.05, 0.1)).paint("slate", 0.5)
    glove = ball(0.13, 6, 4).at(0.53, 0.5, 0.08).paint("leather", 0.4)
    arm = pauldron.turn(rz=-30).at(0.41, 0.79) + sleeve + glove
    boot = lathe(6, (0, 0), (0.15, 0), (0.14, 0.1), (0.11, 0.16), (0.13, 0.38))
    boot = boot.warp(lambda p: (p.x, p.y, p.z * (1.7 if p.z > 0 and p.y < 0.12 else 1)))
    limbs = arm.bind("arm_l") + boot.paint("stone", 0, 0.6).at(0.18).bind("leg_l")
    hammer = lathe(4, (0.035, -0.12), (0.035, 0.4)).paint("bark", 0.6)
    hammer += block((0.11, 0.11, 0.19)).at(y=0.42).paint("stone", 0.3)
    held = hammer.turn(rx=48, rz=25).at(-0.54, 0.5, 0.1).bind("arm_r")
    # The shield leans back, to show its face to the camera above.
    return limbs.pair() + held + shield().turn(rx=-24, ry=28).at(0.52, 0.58, 0.32).bind("arm_l")


def build() -> Model:
    return Model(head() + _torso() + _limbs(), hero.bones(shoulder=0.36), CLIPS)
