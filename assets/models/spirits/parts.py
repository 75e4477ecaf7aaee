"""Parts that several small animals share."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, Point
from ..toolkit.outlines import Outline, clip_top, oval, star


def bead_eyes(head: Mesh, centre: Point, pitch: float, yaw: float, r: float) -> Mesh:
    """Draws a pair of dark eyes with highlights, in 16 triangles."""
    side = DecalProjector(head, centre, pitch, yaw)
    side.draw(oval(0, 0, r, r * 1.15, 6), "ink", 0)
    side.draw(oval(-r * 0.25, r * 0.35, r * 0.4, r * 0.4, 4), "snow", emissive=True)
    return side.mesh.symmetrize()


def fierce_eyes(head: Mesh, centre: Point, pitch: float, yaw: float, r: float) -> Mesh:
    """Draws a pair of frowning, emissive eyes, in 16 triangles."""
    side = DecalProjector(head, centre, pitch, yaw)
    side.draw(clip_top(oval(0, 0, r * 1.15, r, 6), 0, r * 0.45, 0.55), "indigo", 0)
    side.draw(oval(0, -r * 0.15, r * 0.5, r * 0.48, 4), "cyan", 0.8, True)
    return side.mesh.symmetrize()


def rune(surface: Mesh, centre: Point, pitch: float, yaw: float, r: float) -> Mesh:
    """Draws the glowing star that marks the hero's allies, in 10 triangles."""
    mark = DecalProjector(surface, centre, pitch, yaw, gap=0.012)
    mark.draw(oval(0, 0, r * 1.15, r * 1.15, 4), "blue", 0)
    mark.draw(star(r, r * 0.36, 4), "snow", emissive=True)
    return mark.mesh


def flat_polygon(outline: Outline) -> Mesh:
    """Builds a two-sided polygon in XY. It must be valid as a fan from its first vertex."""
    return Mesh.from_polygons([(x, y, 0) for x, y in outline], [range(len(outline))]).two_sided()
