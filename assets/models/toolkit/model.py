"""A model: a mesh with its skeleton and animation clips."""

from dataclasses import dataclass, field

from mathutils import Matrix, Quaternion, Vector

from .animation import BonePose, Clip, Pose, blend
from .mesh import Mesh, Point, Vertex, mirror_bone_name, rotation

# A bone's scale is never zero, which would give zero-length normals.
_MIN_SCALE = 0.01

LocalTransform = tuple[Vector, Quaternion, Vector]


@dataclass(frozen=True)
class Bone:
    parent: str | None
    pivot: Vector


def skeleton(**bones: tuple[str, Point]) -> dict[str, Bone]:
    """Builds a rig under the bone "root" from `name=(parent, pivot)` arguments.

    Parents come first, and pivots are in model space. Each `_l` bone gets a mirrored `_r` bone.
    """
    rig = {"root": Bone(None, Vector())}
    for name, (parent, (x, y, z)) in bones.items():
        rig[name] = Bone(parent, Vector((x, y, z)))
        if name.endswith("_l"):
            rig[mirror_bone_name(name)] = Bone(mirror_bone_name(parent), Vector((-x, y, z)))
    return rig


def _bone_pose(pose: Pose, bone: str) -> BonePose:
    """Returns a bone's own entry in `pose`, plus the entry that it shares with its mirror."""
    both = pose.get(bone[:-2], BonePose()) if mirror_bone_name(bone) != bone else BonePose()
    shared = {bone: both.mirror() if bone.endswith("_r") else both}
    return blend((1, shared), (1, {bone: pose.get(bone, BonePose())}))[bone]


@dataclass(frozen=True)
class Model:
    mesh: Mesh
    bones: dict[str, Bone] = field(default_factory=skeleton)
    clips: dict[str, Clip] = field(default_factory=dict)

    def offset(self, name: str) -> Vector:
        """Returns a bone's rest translation relative to its parent."""
        bone = self.bones[name]
        return bone.pivot - (self.bones[bone.parent].pivot if bone.parent else Vector())

    def transforms(self, pose: Pose) -> dict[str, LocalTransform]:
        """Returns each bone's translation, rotation and scale relative to its parent."""
        unknown = [key for key in pose if key not in self.bones and f"{key}_l" not in self.bones]
        if unknown:
            raise ValueError(f"a pose names unknown bones: {unknown}")
        result = {}
        for name in self.bones:
            bone_pose = _bone_pose(pose, name)
            stretch_y, stretch_z = (
                max(_MIN_SCALE, 1 + bone_pose.stretch_y),
                max(_MIN_SCALE, 1 + bone_pose.stretch_z),
            )
            scale = Vector(
                (
                    (stretch_y * stretch_z) ** -0.5,
                    stretch_y / stretch_z**0.5,
                    stretch_z / stretch_y**0.5,
                )
            )
            result[name] = (
                self.offset(name) + Vector((bone_pose.x, bone_pose.y, bone_pose.z)),
                rotation(bone_pose.rx, bone_pose.ry, bone_pose.rz).to_quaternion(),
                scale * max(_MIN_SCALE, 1 + bone_pose.grow),
            )
        return result

    def posed_mesh(self, pose: Pose) -> Mesh:
        """Returns the mesh deformed to `pose` by linear blend skinning."""
        world: dict[str | None, Matrix] = {None: Matrix()}
        for name, local in self.transforms(pose).items():
            world[name] = world[self.bones[name].parent] @ Matrix.LocRotScale(*local)

        def skinned(v: Vertex) -> Vertex:
            influences = (world[b] @ (v.position - self.bones[b].pivot) * w for b, w in v.weights)
            return Vertex(sum(influences, Vector()), v.shade)

        return Mesh(tuple(map(skinned, self.mesh.vertices)), self.mesh.faces)

    def pose(self, clip: str, t: float) -> Pose:
        """Samples a clip at normalised time `t`."""
        pose = self.clips[clip].motion(t)
        if not self.clips[clip].grounded:
            return pose
        lowest = min(v.position.y for v in self.posed_mesh(pose).vertices)
        return blend((1, pose), (1, {"root": BonePose(y=max(0.0, -lowest))}))

    def mesh_at(self, clip: str, t: float) -> Mesh:
        """Returns the skinned mesh at normalised time `t` of a clip."""
        return self.posed_mesh(self.pose(clip, t))
