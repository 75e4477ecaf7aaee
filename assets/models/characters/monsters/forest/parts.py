"""Parts and clips that the monsters of the Forest share."""

from mathutils import Vector

from ....toolkit.animation import BonePose, Clip, Pose, blend, keyframes
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, Point
from ....toolkit.model import Bone, Model
from ....toolkit.primitives import cone, lathe


def spike(base: Point, tip: Point, r: float, sides: int = 3) -> Mesh:
    """Builds a cone from `base` to `tip`, in as many triangles as it has sides."""
    along = Vector(tip) - Vector(base)
    return cone(r, along.length, sides).aim(along).translate(*base)


def barrel(sides: int, *profile: tuple[float, float]) -> Mesh:
    """Revolves (radius, z) pairs, listed from the back, around Z."""
    return lathe(sides, *profile).rotate(rx=90)


def glare(head: Mesh, centre: Point, pitch: float, yaw: float, r: float) -> Mesh:
    """Draws a pair of frowning eyes, in 10 triangles."""
    eye = DecalProjector(head, centre, pitch, yaw)
    corners = [(-1, 0.15), (-0.7, -0.7), (0.3, -0.9), (1, -0.2), (1, 1)]
    eye.draw([(x * r, y * r) for x, y in corners], "snow", 0.9, emissive=True)
    corners = [(-0.5, 0.25), (-0.4, -0.45), (0.25, -0.45), (0.3, 0.55)]
    eye.draw([(x * r, y * r) for x, y in corners], "ink", 0.2)
    return eye.mesh.symmetrize()


def resized(model: Model, k: float) -> Model:
    """Scales a mesh and its rig to fit a collision radius. Clips keep their distances."""
    bones = {name: Bone(bone.parent, bone.pivot * k) for name, bone in model.bones.items()}
    return Model(model.mesh.scale(k), bones, model.clips)


def hit_clip(flinch: Pose) -> Clip:
    return Clip(0.25, keyframes((0, {}), (0.25, flinch), (1, {})))


def death_clip(jolt: Pose, fallen: Pose, seconds: float = 0.7) -> Clip:
    """Jolts, falls and shrinks to nothing, so that a horde leaves no bodies to hide the living."""
    gone = blend((1, fallen), (1, {"root": BonePose(grow=-1)}))
    motion = keyframes((0, {}), (0.2, jolt), (0.52, fallen), (0.66, fallen), (1, gone))
    return Clip(seconds, motion, grounded=True)
