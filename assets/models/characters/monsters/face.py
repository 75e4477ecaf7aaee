"""The angry face of the monsters that come in crowds, which must read at 40 pixels."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point
from ...toolkit.outlines import Outline

# The outlines of a left eye of radius 1. The socket is thickest above, where it makes a brow.
_SOCKET = [(-1.15, 0.35), (-0.8, -0.75), (0.3, -1.05), (1.1, -0.4), (1.15, 1.25)]
_WHITE = [(-0.85, 0.05), (-0.62, -0.6), (0.27, -0.85), (0.9, -0.32), (0.92, 0.75)]
_PUPIL = [(-0.45, 0.25), (-0.38, -0.42), (0.18, -0.42), (0.25, 0.52)]


def _scaled(outline: Outline, k: float) -> Outline:
    return [(x * k, y * k) for x, y in outline]


def scowl(
    head: Mesh, centre: Point, r: float, pitch: float = 42, apart: float = 28, hollow: str = ""
) -> Mesh:
    """Draws two frowning eyes, `pitch` degrees up the head and `apart` degrees to each side.

    With `hollow` they are a skull's: dark sockets, each with a spark of that swatch.
    """
    x, y, z = centre
    # The head is levelled first, so that the eyes keep their slant however high they sit.
    eye = DecalProjector(head.translate(-x, -y, -z).rotate(rx=pitch), (0, 0, 0), yaw=apart)
    eye.draw(_scaled(_SOCKET, r), "ink", 0)
    if hollow:
        eye.draw([(u * r, (v - 0.15) * r) for u, v in _PUPIL], hollow, 0.8, emissive=True)
    else:
        eye.draw(_scaled(_WHITE, r), "snow", 1, emissive=True)
        eye.draw(_scaled(_PUPIL, r), "ink", 0)
    return eye.mesh.symmetrize().rotate(rx=-pitch).translate(x, y, z)


def snarl(head: Mesh, centre: Point, r: float, pitch: float = 8) -> Mesh:
    """Draws a downturned mouth with two fangs, whose half-width is `r`."""
    mouth = DecalProjector(head, centre, pitch)
    mouth.draw(_scaled([(-1, -0.42), (-0.62, 0.32), (0.62, 0.32), (1, -0.42)], r), "ink", 0)
    for x in (-0.36, 0.36):
        fang = [(x - 0.24, 0.3), (x + 0.24, 0.3), (x, -0.28)]
        mouth.draw(_scaled(fang, r), "snow", 1, emissive=True)
    return mouth.mesh
