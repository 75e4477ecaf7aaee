"""The parts and clips that several of the Swamp's monsters share."""

from ....toolkit.animation import BonePose, Clip, Pose, blend, keyframes
from ....toolkit.mesh import Mesh, Point
from ....toolkit.primitives import cone


def spike(r: float, length: float, base: Point, direction: Point) -> Mesh:
    """Builds a tooth, claw or horn of 3 triangles."""
    return cone(r, length, 3).aim(direction).translate(*base)


def sheet(*corners: Point) -> Mesh:
    """Builds a two-sided polygon, which is the cheapest thing that shows from every side."""
    return Mesh.from_polygons(corners, [range(len(corners))]).two_sided()


def hit_clip(flinch: Pose) -> Clip:
    return Clip(0.25, keyframes((0, {}), (0.25, flinch), (1, {})))


def death_clip(jolt: Pose, fallen: Pose, seconds: float = 0.6) -> Clip:
    """Jolts, falls and then shrinks away, so that the corpse does not pop when it is removed."""
    gone = blend((1, fallen), (1, {"root": BonePose(grow=-1)}))
    return Clip(
        seconds, keyframes((0, {}), (0.18, jolt), (0.52, fallen), (0.68, fallen), (1, gone))
    )
