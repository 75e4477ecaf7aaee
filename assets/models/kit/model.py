"""A shape with its skeleton and clips."""

from dataclasses import dataclass, field

from mathutils import Matrix, Quaternion, Vector

from .motion import Clip, Joint, Pose, weigh
from .shape import Point, Shape, Vertex, other_side, rotation

# Never zero: a flattened bone would give normals of no length.
_SMALLEST = 0.01

Local = tuple[Vector, Quaternion, Vector]


@dataclass(frozen=True)
class Bone:
    parent: str | None
    pivot: Vector


def skeleton(**bones: tuple[str, Point]) -> dict[str, Bone]:
    """Bones under "root", as (parent, pivot), parents first. Each `_l` bone gets an `_r` twin."""
    rig = {"root": Bone(None, Vector())}
    for name, (parent, (x, y, z)) in bones.items():
        rig[name] = Bone(parent, Vector((x, y, z)))
        if name.endswith("_l"):
            rig[other_side(name)] = Bone(other_side(parent), Vector((-x, y, z)))
    return rig


def _joint(pose: Pose, bone: str) -> Joint:
    both = pose.get(bone[:-2], Joint()) if other_side(bone) != bone else Joint()
    shared = {bone: both.mirror() if bone.endswith("_r") else both}
    return weigh((1, shared), (1, {bone: pose.get(bone, Joint())}))[bone]


@dataclass(frozen=True)
class Model:
    shape: Shape
    bones: dict[str, Bone] = field(default_factory=skeleton)
    clips: dict[str, Clip] = field(default_factory=dict)

    def offset(self, name: str) -> Vector:
        bone = self.bones[name]
        return bone.pivot - (self.bones[bone.parent].pivot if bone.parent else Vector())

    def transforms(self, pose: Pose) -> dict[str, Local]:
        """Each bone's translation, rotation and scale within its parent."""
        unknown = [key for key in pose if key not in self.bones and f"{key}_l" not in self.bones]
        if unknown:
            raise ValueError(f"a pose names unknown bones: {unknown}")
        result = {}
        for name in self.bones:
            j = _joint(pose, name)
            tall, long = max(_SMALLEST, 1 + j.tall), max(_SMALLEST, 1 + j.long)
            scale = Vector(((tall * long) ** -0.5, tall / long**0.5, long / tall**0.5))
            result[name] = (
                self.offset(name) + Vector((j.x, j.y, j.z)),
                rotation(j.rx, j.ry, j.rz).to_quaternion(),
                scale * max(_SMALLEST, 1 + j.grow),
            )
        return result

    def posed(self, pose: Pose) -> Shape:
        world: dict[str | None, Matrix] = {None: Matrix()}
        for name, local in self.transforms(pose).items():
            world[name] = world[self.bones[name].parent] @ Matrix.LocRotScale(*local)

        def skinned(v: Vertex) -> Vertex:
            pulls = (world[b] @ (v.at - self.bones[b].pivot) * w for b, w in v.weights)
            return Vertex(sum(pulls, Vector()), v.shade)

        return Shape(tuple(map(skinned, self.shape.vertices)), self.shape.faces)

    def pose(self, clip: str, t: float) -> Pose:
        pose = self.clips[clip].motion(t)
        if not self.clips[clip].grounded:
            return pose
        lowest = min(v.at.y for v in self.posed(pose).vertices)
        return weigh((1, pose), (1, {"root": Joint(y=max(0.0, -lowest))}))

    def still(self, clip: str, t: float) -> Shape:
        return self.posed(self.pose(clip, t))
