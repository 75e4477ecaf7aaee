"""Parts that several small animals share."""

from ..kit.canvas import Canvas
from ..kit.outlines import Outline, oval, scowl
from ..kit.shape import Point, Shape


def bead_eyes(head: Shape, centre: Point, pitch: float, yaw: float, r: float) -> Shape:
    """A pair of dark eyes with a glint: 16 triangles."""
    side = Canvas(head, centre, pitch, yaw)
    side.draw(oval(0, 0, r, r * 1.15, 6), "ink", 0)
    side.draw(oval(-r * 0.25, r * 0.35, r * 0.4, r * 0.4, 4), "snow", glow=True)
    return side.art.pair()


def fierce_eyes(head: Shape, centre: Point, pitch: float, yaw: float, r: float) -> Shape:
    """A pair of frowning, shining eyes: 16 triangles."""
    side = Canvas(head, centre, pitch, yaw)
    side.draw(scowl(oval(0, 0, r * 1.15, r, 6), 0, r * 0.45, 0.55), "indigo", 0)
    side.draw(oval(0, -r * 0.15, r * 0.5, r * 0.48, 4), "cyan", 0.8, True)
    return side.art.pair()


def sheet(outline: Outline) -> Shape:
    """A two-sided polygon in XY, all of it in sight of its first corner."""
    return Shape.of([(x, y, 0) for x, y in outline], [range(len(outline))]).two_sided()
