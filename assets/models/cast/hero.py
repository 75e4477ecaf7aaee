"""The face and the skeleton that all heroes share."""

from ..kit.canvas import Canvas
from ..kit.model import Bone, skeleton
from ..kit.outlines import oval
from ..kit.shape import Point, Shape
from ..kit.solids import ball
from .hero_clips import HIDDEN

SKULL = (0, 1.16, 0.02)
_TILT = 29


def skull() -> Shape:
    return ball(0.35, 16, 9).stretch(1.06, 0.92, 1).paint("skin", 0.45, 1.2)


def seat(head: Shape) -> Shape:
    """Set a head on the shoulders, tipped back so that the camera above sees the face."""
    return head.scale(1.12).turn(rx=-_TILT).at(*SKULL)


def face(head: Shape, iris: str) -> Shape:
    cheek = Canvas(head, (0, 0, 0), gap=0.006)
    cheek.draw(oval(0.255, -0.125, 0.055, 0.036, 6), "blush")
    eyes = Canvas(head, (0, 0, 0), gap=0.004)
    for x in (-0.145, 0.145):
        eyes.draw(oval(x, -0.005, 0.075, 0.102, 12), "ink", 0.5)
        eyes.draw(oval(x, -0.056, 0.046, 0.034, 8), iris, 0.55, glow=True)
        eyes.draw(oval(x - 0.02, 0.035, 0.028, 0.032, 8), "snow", glow=True)
    mouth = Canvas(head, (0, 0, 0), gap=0.006)
    smile = [(-0.065, -0.125), (0.065, -0.125), (0.04, -0.18), (0, -0.195), (-0.04, -0.18)]
    mouth.draw(smile, "red", 0)
    hurt = Canvas(head, (0, 0, 0), gap=0.006)
    hurt.line([(0.21, 0.05), (0.08, -0.02)], 0.06, "ink", 0.5)
    hurt.line([(0.08, -0.02), (0.21, -0.07)], 0.06, "ink", 0.5)
    hurt.draw([(0, -0.13), (0.04, -0.145), (0.05, -0.19), (0, -0.19)], "red", 0)
    # The hurt face waits inside the skull, and the clips swap the two by scaling them.
    hidden = hurt.art.pair().scale(HIDDEN).bind("hurt")
    return cheek.art.pair().bind("head") + mouth.art.bind("awake") + eyes.art.bind("eyes") + hidden


def bones(shoulder: float = 0.19, feather: Point = (0.33, 1.5, -0.1)) -> dict[str, Bone]:
    """`feather` and `tip` carry whatever bobs on the head, `cloak` and `hem` whatever trails."""
    return skeleton(
        hips=("root", (0, 0.62, 0)),
        body=("hips", (0, 0.42, 0)),
        head=("body", (0, 0.88, 0)),
        awake=("head", SKULL),
        eyes=("awake", (0, 1.33, 0.33)),
        hurt=("head", SKULL),
        tip=("head", (0, 1.45, -0.45)),
        feather=("head", feather),
        cloak=("body", (0, 0.82, -0.12)),
        hem=("cloak", (0, 0.56, -0.3)),
        arm_l=("body", (shoulder, 0.76, 0)),
        leg_l=("hips", (0.12, 0.42, 0)),
    )
