"""The shapes and motions that the Citadel's monsters share."""

from ....toolkit.animation import BonePose, Clip, Pose, blend, keyframes, wave
from ....toolkit.mesh import Mesh, Point
from ....toolkit.primitives import tube


def spike(base: Point, tip: Point, r: float, sides: int = 3) -> Mesh:
    """Builds a cone between two points, with no cap at its base."""
    return tube(sides, (base[0], base[1], base[2], r), (tip[0], tip[1], tip[2], 0))


def fan(*points: Point) -> Mesh:
    """Builds a two-sided sheet of triangles that all share the first point."""
    faces = [(0, i, i + 1) for i in range(1, len(points) - 1)]
    return Mesh.from_polygons(points, faces).two_sided().with_shading("flat")


def stride(t: float, swing: float, bounce: float, roll: float) -> Pose:
    """Returns two steps of a walk, for a rig with the bones `body` and `leg_l`."""
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": BonePose(y=bounce * abs(lift), rz=roll * lift),
        "leg_l": BonePose(rx=-swing * step, y=0.08 * max(0, lift)),
        "leg_r": BonePose(rx=swing * step, y=0.08 * max(0, -lift)),
    }


def hit_clip(flinch: Pose) -> Clip:
    return Clip(0.25, keyframes((0, {}), (0.25, flinch), (1, {})))


def death_clip(jolt: Pose, fallen: Pose, seconds: float = 0.65) -> Clip:
    """Returns a jolt and a fall. The remains then shrink away, so that a crowd leaves no litter."""
    gone = blend((1, fallen), (1, {"root": BonePose(grow=-1)}))
    motion = keyframes((0, {}), (0.2, jolt), (0.58, fallen), (0.72, fallen), (1, gone))
    return Clip(seconds, motion, grounded=True)
