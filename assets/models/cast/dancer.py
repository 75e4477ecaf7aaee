"""The Dancer: twin tails, a whirling skirt and two fans."""

from ..kit.canvas import Canvas
from ..kit.model import Model
from ..kit.shape import Shape
from ..kit.solids import ball, circle, cone, lathe, pillow, plume, tube
from . import hero
from .hero_clips import DANCER_CLIPS

_SHOULDER, _HIP = 0.15, 0.1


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
    hair = (mop + fringe.pair() + curl).paint("butter", -0.2, 0.6)
    root = [(0.28, 0.26, -0.05, 0.07), (0.46, 0.35, -0.1, 0.12), (0.62, 0.26, -0.18, 0.13)]
    tail = tube(7, *root, (0.68, 0.1, -0.32, 0.09), (0.84, 0.08, -0.48, 0)).paint("butter", 0, 0.7)
    bare = skull.without(lambda c, _: (c.z < -0.05 and c.y > -0.25) or c.y > 0.25) + hair
    parting = Canvas(mop, (0, 0, 0), pitch=50, yaw=180)
    parting.line([(0, 0.3), (0, 0.1), (0, -0.1), (0, -0.3)], 0.04, "honey", 0.3)
    bare += parting.art + _blossom().at(0.31, 0.33, 0.09).pair()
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
    bodice = lathe(8, (0.12, 0.86), (0.18, 1.08), (0.07, 1.26)).paint("teal", 0.2, 0.8)
    skirt = lathe(16, (0.42, 0.63), (0.35, 0.72), (0.12, 0.9), notch=0.14).stretch(z=0.85)
    skirt = skirt.paint("teal", 0.3, 0.9).patch("snow", lambda c, _: c.y < 0.71)
    skirt += lathe(8, (0, 0.72), (0.3, 0.65)).stretch(z=0.85).paint("white", 0.3)
    sash = lathe(8, (0.18, 0.85), (0.16, 0.96)).paint("blush", 0, 0.4)
    loop = pillow([(0, 0), (0.2, -0.08), (0.23, 0.13)], 0.06).paint("blush", 0, 0.6)
    path = [(0.04, 0.92, -0.16), (0.24, 0.88, -0.32), (0.3, 0.78, -0.5), (0.5, 0.76, -0.64)]
    tails = hero.ribbon(0.13, *path).paint("blush", 0.9, 0).pair()
    tails = tails.bend(2, (-0.7, "hem"), (-0.4, "cloak"), (-0.16, "body"))
    return (bodice + skirt + sash + loop.at(0, 0.93, -0.19).pair()).bind("body") + tails


def _limbs() -> Shape:
    held = fan().scale(0.75).turn(rx=-55, rz=-95).at(*hero.hand(_SHOULDER)).bind("hand_l")
    arm = hero.arm(_SHOULDER, 0.068, "white", "skin", "skin")
    return (arm + held + hero.leg(_HIP, 0.075, "white", "teal")).pair()


def build() -> Model:
    return Model(head() + _dress() + _limbs(), hero.bones(_SHOULDER, _HIP), DANCER_CLIPS)
