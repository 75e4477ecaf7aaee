"""Renders a landscape of models in perspective, with cast shadows, fog and reflecting water.

Y is up, and the camera looks along -Z with a level horizon. Only the sun is sampled as a light, and
the ambient light is computed from each normal, so a few samples leave no noise.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import bpy
import numpy as np
from bpy.types import NodeSocket
from mathutils import Vector
from models.toolkit import palette
from models.toolkit.mesh import Mesh, Point, rotation

from .canvas import FloatArray, rgb
from .model_renderer import render_scene

EYE_HEIGHT = 6
# The picture is this wide at a distance of one metre.
VIEW_WIDTH = 0.976


@dataclass(frozen=True)
class Light:
    """The colours are hex codes."""

    toward_sun: Point
    sun: str
    strength: float
    # The ambient light on faces that look up, and on those that look down.
    above: str
    below: str
    fog: str
    # The distance in metres at which fog hides everything.
    visibility: float
    # What water reflects, from the horizon upward.
    sky: tuple[str, ...]


@dataclass(frozen=True)
class Instance:
    mesh: Mesh
    at: Point
    yaw: float = 0
    scale: float = 1


def _linear(colour: FloatArray) -> tuple[float, ...]:
    return (*np.where(colour < 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4), 1)


class _Nodes:
    """Builds a shader graph, with one call for each node."""

    def __init__(self, owner: bpy.types.Material | bpy.types.World) -> None:
        owner.use_nodes = True
        self.tree = owner.node_tree
        self.tree.nodes.clear()

    def add(self, kind: str, *inputs: object, **properties: object) -> bpy.types.ShaderNode:
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in properties.items():
            setattr(node, name, value)
        for socket, value in zip(node.inputs, inputs, strict=False):
            if isinstance(value, NodeSocket):
                self.tree.links.new(value, socket)
            elif value is not None:
                socket.default_value = value
        return node

    def value(self, kind: str, *inputs: object, **properties: object) -> NodeSocket:
        return self.add(kind, *inputs, **properties).outputs[0]

    def ramp(
        self, vector: NodeSocket, start: float, end: float, codes: Sequence[str]
    ) -> NodeSocket:
        """Maps a vector's height from `start` to `end` onto evenly spaced colours."""
        height = self.add("SeparateXYZ", vector).outputs["Y"]
        node = self.add("ValToRGB", self.value("MapRange", height, start, end))
        stops = node.color_ramp.elements
        for nth in range(1, len(codes) - 1):
            stops.new(nth / (len(codes) - 1))
        for stop, code in zip(stops, codes, strict=True):
            stop.color = _linear(rgb(code))
        return node.outputs[0]

    def finish_in_fog(self, surface: NodeSocket, light: Light) -> None:
        depth = self.add("CameraData").outputs["View Z Depth"]
        share = self.value("MapRange", depth, 24, light.visibility, 0, 0.92)
        fog = self.value("Emission", _linear(rgb(light.fog)))
        self.add("OutputMaterial", self.value("MixShader", share, surface, fog))


def _material(name: str) -> tuple[bpy.types.Material, _Nodes]:
    material = bpy.data.materials.new(name)
    material.cycles.sample_as_light = False
    return material, _Nodes(material)


def _painted(light: Light, is_emissive: bool) -> bpy.types.Material:
    material, nodes = _material("painted")
    colour = nodes.value("VertexColor")
    normal = nodes.add("NewGeometry").outputs["Normal"]
    ambient = nodes.ramp(normal, -0.8, 1, (light.below, light.above))
    shade = nodes.value(
        "Emission", nodes.value("MixRGB", 1, colour, ambient, blend_type="MULTIPLY")
    )
    lit = nodes.value("AddShader", shade, nodes.value("BsdfDiffuse", colour))
    nodes.finish_in_fog(nodes.value("Emission", colour) if is_emissive else lit, light)
    return material


def _add_water(colour: str, light: Light) -> None:
    material, nodes = _material("water")
    position = nodes.add("NewGeometry").outputs["Position"]
    stretched = nodes.value("VectorMath", position, (0.25, 1, 1.1), operation="MULTIPLY")
    waves = nodes.value("TexNoise", stretched, None, 1, 0)
    mirror = nodes.value("BsdfGlossy", (1, 1, 1, 1), 0, nodes.value("Bump", 0.1, 0.6, waves))
    depths = nodes.value("Emission", _linear(rgb(colour)))
    nodes.finish_in_fog(nodes.value("MixShader", 0.5, depths, mirror), light)
    bpy.ops.mesh.primitive_plane_add(size=800, rotation=rotation(rx=-90))
    bpy.context.object.data.materials.append(material)


def _blender_mesh(mesh: Mesh, materials: Sequence[bpy.types.Material]) -> bpy.types.Mesh:
    normals = mesh.normals()
    # The two sides of a leaf lie in one plane and would shadow each other, so one of them is kept.
    faces = list(
        {frozenset(mesh.vertices[i].position[:] for i in f.corners): f for f in mesh.faces}.values()
    )
    corners = [(face, i) for face in faces for i in face.corners]
    data = bpy.data.meshes.new("model")
    data.from_pydata([v.position for v in mesh.vertices], [], [f.corners for f in faces])
    for material in materials:
        data.materials.append(material)
    for polygon, face in zip(data.polygons, faces, strict=True):
        polygon.material_index, polygon.use_smooth = int(face.emissive), True
    colours = data.color_attributes.new("paint", "FLOAT_COLOR", "CORNER")
    for slot, (face, i) in zip(colours.data, corners, strict=True):
        slot.color = _linear(rgb(palette.rgb(face.swatch, mesh.vertices[i].shade).hex()))
    data.use_auto_smooth = True
    data.normals_split_custom_set([mesh.corner_normal(f, normals[i]) for f, i in corners])
    return data


def _add_instances(instances: Sequence[Instance], light: Light) -> None:
    materials = [_painted(light, is_emissive) for is_emissive in (False, True)]
    meshes = {id(it.mesh): it.mesh for it in instances}
    shared = {key: _blender_mesh(mesh, materials) for key, mesh in meshes.items()}
    for it in instances:
        obj = bpy.data.objects.new("model", shared[id(it.mesh)])
        obj.location, obj.scale = it.at, (it.scale,) * 3
        obj.rotation_euler = rotation(ry=it.yaw).to_matrix().to_euler()
        obj.cycles.shadow_terminator_geometry_offset = 1
        bpy.context.collection.objects.link(obj)


def _add_lights(light: Light) -> None:
    turn = Vector(light.toward_sun).to_track_quat("Z", "Y").to_euler()
    bpy.ops.object.light_add(type="SUN", rotation=turn)
    sun = bpy.context.object.data
    sun.energy, sun.color, sun.angle = light.strength, _linear(rgb(light.sun))[:3], 0
    bpy.context.scene.world = world = bpy.data.worlds.new("sky")
    world.cycles_visibility.diffuse, world.cycles.sampling_method = False, "NONE"
    nodes = _Nodes(world)
    sky = nodes.ramp(nodes.value("TexCoord"), 0, 0.35, light.sky)
    nodes.add("OutputWorld", nodes.value("Background", sky))


def render_landscape(
    instances: Sequence[Instance], water: str, light: Light, size: tuple[int, int], horizon: float
) -> FloatArray:
    """Returns RGBA pixels with a clear sky. `horizon` is a share of the height, from the top."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    _add_instances(instances, light)
    _add_water(water, light)
    _add_lights(light)
    bpy.ops.object.camera_add(location=(0, EYE_HEIGHT, 0))
    scene = bpy.context.scene
    scene.camera = bpy.context.object
    lens = scene.camera.data
    lens.lens, lens.clip_end = lens.sensor_width / VIEW_WIDTH, 1000
    lens.shift_y = (horizon - 0.5) * size[1] / size[0]
    scene.cycles.diffuse_bounces, scene.cycles.filter_width = 0, 1.2
    return render_scene(*size, samples=6, bounces=1)
