"""The face and the skeleton that all heroes share."""

from ..kit.canvas import Canvas
from ..kit.model import Bone, skeleton
from ..kit.outlines import oval
from ..kit.shape import Point, Shape
from ..kit.solids import ball
from .hero_clips import HIDDEN

SKULL = (0, 1.14, 0.03)


def skull() -> Shape:
    return ball(0.35, 16, 9).stretch(1.06, 0.92, 1).paint("skin", 0.45, 1.2)


def face(head: Shape) -> Shape:
    cheek = Canvas(head, (0, 0, 0), gap=0.006)
    cheek.draw(oval(0.245, -0.125, 0.052, 0.034, 6), "blush")
    awake = Canvas(head, (0, 0, 0), gap=0.006)
    for x in (-0.135, 0.135):
        awake.draw(oval(x, -0.01, 0.062, 0.092, 10), "ink", 0.5)
        awake.draw(oval(x - 0.018, 0.028, 0.024, 0.028, 5), "snow", glow=True)
    smile = [(-0.055, -0.145), (0.055, -0.145), (0.033, -0.188), (0, -0.2), (-0.033, -0.188)]
    awake.draw(smile, "red", 0)
    hurt = Canvas(head, (0, 0, 0), gap=0.006)
    hurt.line([(0.21, 0.05), (0.08, -0.02)], 0.06, "ink", 0.5)
    hurt.line([(0.08, -0.02), (0.21, -0.07)], 0.06, "ink", 0.5)
    hurt.draw([(0, -0.13), (0.04, -0.145), (0.05, -0.19), (0, -0.19)], "red", 0)
    # The hurt face waits inside the skull, and the clips swap the two by scaling them.
    hidden = hurt.art.pair().scale(HIDDEN).bind("hurt")
    return cheek.art.pair().bind("head") + awake.art.bind("awake") + hidden


def bones(shoulder: float = 0.19, feather: Point = (0.3, 1.47, -0.04)) -> dict[str, Bone]:
    """`feather` and `tip` carry whatever bobs on the head, `cloak` and `hem` whatever trails."""
    return skeleton(
        hips=("root", (0, 0.62, 0)),
        body=("hips", (0, 0.42, 0)),
        head=("body", (0, 0.88, 0)),
        awake=("head", SKULL),
        hurt=("head", SKULL),
        tip=("head", (0, 1.45, -0.45)),
        feather=("head", feather),
        cloak=("body", (0, 0.82, -0.12)),
        hem=("cloak", (0, 0.56, -0.3)),
        arm_l=("body", (shoulder, 0.76, 0)),
        leg_l=("hips", (0.12, 0.42, 0)),
    )
