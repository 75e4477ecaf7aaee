"""The Dancer: twin tails, a whirling skirt and two fans."""

from itertools import pairwise

from ..kit.model import Model
from ..kit.shape import Point, Shape
from ..kit.solids import ball, circle, cone, lathe, pillow, plume, tube
from . import hero
from .hero_clips import DANCER_CLIPS


def _ribbon(width: float, *path: Point) -> Shape:
    edges = [(x + side * width / 2, y, z) for x, y, z in path for side in (-1, 1)]
    quads = [(a, a + 1, b + 1, b) for a, b in pairwise(range(0, len(edges), 2))]
    return Shape.of(edges, quads).two_sided().paint("blush", 0.9, 0).lit("sky")


def _blossom() -> Shape:
    petals = plume(0.17, 0.15, 0.02).around(5).paint("blush", 0.9, 0.1, axis=1)
    return (petals.lit("sky") + cone(0.05, 0.06, 5).paint("snow").at(y=0.02)).aim((0.5, 0.7, 0.7))


def head() -> Shape:
    skull = hero.skull()
    mop = ball(0.385, 12, 6).stretch(1.06, 0.97, 1).at(0, 0.02, -0.02)
    mop = mop.without(lambda c, _: (c.z > 0.08 and c.y < 0.2) or c.y < -0.3)
    sweep = [(0, 0.29, 0.21, 0.08), (0.18, 0.22, 0.24, 0.09), (0.33, 0.06, 0.15, 0.075)]
    fringe = tube(5, *sweep, (0.33, -0.24, 0.13, 0))
    curl = tube(4, (0, 0.3, 0.22, 0.08), (-0.02, 0.2, 0.31, 0.06), (0.02, 0.1, 0.35, 0))
    hair = (mop + fringe.pair() + curl).paint("honey", -0.3, 0.95)
    root = [(0.28, 0.26, -0.05, 0.07), (0.47, 0.33, -0.12, 0.15), (0.58, 0.16, -0.24, 0.16)]
    tail = tube(8, *root, (0.55, -0.04, -0.4, 0.1), (0.66, -0.14, -0.58, 0)).paint("honey", 0.2, 1)
    bare = skull.without(lambda c, _: (c.z < -0.05 and c.y > -0.25) or c.y > 0.25) + hair
    bare += _blossom().at(0.31, 0.33, 0.09).pair()
    whole = bare.bind("head") + hero.face(skull, "teal")
    return hero.seat((whole + tail.pair().bend(2, (-0.6, "tip"), (-0.1, "head"))).scale(0.96))


def fan() -> Shape:
    """Open in XY, with its hinge at the origin."""
    rows = [
        circle(r, 0, 24, 0, 0.03)[-5:] + circle(r, 0, 24, 0, 0.03)[:6] for r in (0.02, 0.33, 0.46)
    ]
    folds = [(a + i, a + 11 + i, a + 12 + i, a + 1 + i) for a in (0, 11) for i in range(10)]
    paper = Shape.of([p for row in rows for p in row], folds).two_sided().paint("snow")
    paper = paper.patch("blush", lambda c, _: c.length > 0.33).shade(lambda _: 0.2)
    return paper.turn(rx=-90).lit("flat")


def _dress() -> Shape:
    bodice = lathe(8, (0.12, 0.56), (0.17, 0.74), (0.07, 0.9)).paint("white", 0.8)
    skirt = lathe(16, (0.5, 0.27), (0.43, 0.36), (0.12, 0.6), notch=0.12)
    skirt = skirt.paint("teal", 0.3, 0.9).patch("snow", lambda c, _: c.y < 0.35)
    skirt += lathe(8, (0, 0.36), (0.42, 0.28)).paint("white", 0.3)
    sash = lathe(8, (0.18, 0.55), (0.16, 0.66)).paint("blush", 0, 0.4)
    loop = pillow([(0, 0), (0.24, -0.08), (0.27, 0.14)], 0.06).paint("blush", 0, 0.6)
    tail = _ribbon(
        0.15, (0.04, 0.6, -0.16), (0.2, 0.52, -0.4), (0.14, 0.36, -0.6), (0.32, 0.3, -0.82)
    )
    tails = tail.pair().bend(2, (-0.8, "hem"), (-0.4, "cloak"), (-0.16, "body"))
    return (bodice + skirt + sash + loop.at(0, 0.62, -0.19).pair()).bind("body") + tails


def _limbs() -> Shape:
    sleeve = tube(6, (0.12, 0.78, 0, 0.045), (0.3, 0.68, 0.03, 0.075), (0.35, 0.65, 0.04, 0.11))
    sleeve = sleeve.paint("white", 0.7).patch("blush", lambda c, _: c.x > 0.3)
    hand = ball(0.065, 5, 3).at(0.39, 0.63, 0.05).paint("skin", 0.6)
    leg = tube(5, (0.08, 0.04, 0, 0.04), (0.08, 0.42, 0, 0.06)).paint("white", 0.6)
    slipper = ball(0.06, 5, 3).stretch(z=1.8).at(0.08, 0.05, 0.04).paint("blush", 0, 0.5)
    limbs = (sleeve + hand).bind("arm_l") + (leg + slipper).bind("leg_l")
    held = fan().scale(0.85).turn(rx=-55, rz=-95).at(0.38, 0.62, 0.12).bind("arm_l")
    return (limbs + held).pair()


def build() -> Model:
    return Model(head() + _dress() + _limbs(), hero.bones(shoulder=0.13), DANCER_CLIPS)
