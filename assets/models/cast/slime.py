"""The Slime: a glossy grape drop with a wicked grin."""

from ..kit.canvas import Canvas
from ..kit.model import Bone, Model, skeleton
from ..kit.outlines import oval, scowl
from ..kit.shape import Point, Shape
from ..kit.solids import lathe
from .slime_clips import CLIPS


def bones(tip: Point) -> dict[str, Bone]:
    """`tip` carries whatever lags behind the body."""
    return skeleton(body=("root", (0, 0, 0)), tip=("body", tip), splash=("root", (0, 0, 0)))


def droplets(swatch: str, size: float = 1) -> Shape:
    """These wait inside the body until it splats."""
    drop = lathe(3, (0.07, -0.03), (0, 0.07)).paint(swatch, 0.5).at(0, 0.03, 0.27)
    return drop.around(5).scale(size).bind("splash")


def gloss(body: Shape, centre: Point, size: float = 1) -> Shape:
    """Painted highlights, fore and aft, keep a slime glossy whichever way it faces."""
    art = Shape()
    for yaw in (-80, 150):
        spot = Canvas(body, centre, pitch=46, yaw=yaw)
        spot.draw(oval(0, 0, 0.12 * size, 0.055 * size, 5), "snow", 1, glow=True)
        spot.draw(oval(-0.18 * size, -0.04, 0.035, 0.035, 4), "snow", 1, glow=True)
        art += spot.art
    return art


def _shape() -> Shape:
    profile = [(0.45, 0), (0.52, 0.2), (0.45, 0.45), (0.26, 0.66), (0.125, 0.88)]
    drop = lathe(12, *profile, (0, 1.13))
    # The tip is tall and curls sideways, or from behind the drop would be a plain ball.
    drop = drop.warp(lambda p: (p.x + 0.75 * max(0, p.y - 0.55) ** 2, p.y, p.z))
    # A pale crown over a dark skirt parts each body from the one behind it.
    drop = drop.paint("grape").shade(lambda p: 1.5 * p.y - 0.08)

    eye = Canvas(drop, (0, 0.2, 0), pitch=34)
    eye.draw(scowl(oval(0.185, 0.07, 0.135, 0.16, 10), 0.185, 0.175, 0.45), "snow", glow=True)
    eye.draw(oval(0.16, 0.05, 0.076, 0.095), "ink", 0.3)
    eye.draw(oval(0.14, 0.085, 0.028, 0.03, 4), "snow", glow=True)
    mouth = Canvas(drop, (0, 0.2, 0), pitch=34)
    grin = [(-0.17, -0.12), (0, -0.145), (0.17, -0.12), (0.11, -0.23), (0, -0.27), (-0.11, -0.23)]
    mouth.draw(grin, "ink", 0.6)
    for x in (-0.08, 0.08):
        mouth.draw([(x - 0.04, -0.135), (x + 0.04, -0.135), (x, -0.205)], "snow", glow=True)
    back = Canvas(drop, (0, 0.2, 0), pitch=26, yaw=180)
    for x, y, r in ((0.2, 0.02, 0.085), (0.02, -0.1, 0.06), (-0.2, -0.06, 0.07)):
        back.draw(oval(x, y, r, r, 5), "grape", 0.9)
    body = drop + eye.art.pair() + mouth.art + back.art + gloss(drop, (0, 0.25, -0.03))
    return body.bend(1, (0.7, "body"), (1.1, "tip")) + droplets("grape")


def build() -> Model:
    return Model(_shape(), bones(tip=(0, 0.72, 0)), CLIPS)
