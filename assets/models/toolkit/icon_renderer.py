"""Renders a mesh with Cycles as an outlined icon, seen orthographically from +Z."""

from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy

from . import palette, png
from .mesh import Mesh, rotation

SIZE = 128
_SUPERSAMPLING = 3
_OUTLINE_WIDTH = 4
_AMBIENT = 0.42


def _srgb_to_linear(byte: int) -> float:
    c = byte / 255
    return c / 12.92 if c < 0.04045 else float(((c + 0.055) / 1.055) ** 2.4)


def _material(emissive: bool) -> bpy.types.Material:
    material = bpy.data.materials.new("icon")
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    vertex_colour = nodes.new("ShaderNodeVertexColor").outputs["Color"]
    surface = nodes["Principled BSDF"]
    surface.inputs["Base Color"].default_value = (0, 0, 0, 1)
    surface.inputs["Specular"].default_value = 0 if emissive else 0.15
    surface.inputs["Roughness"].default_value = 0.45
    # A little emission keeps the shadows saturated.
    surface.inputs["Emission Strength"].default_value = 1 if emissive else 0.16
    link(vertex_colour, surface.inputs["Emission"])
    if not emissive:
        link(vertex_colour, surface.inputs["Base Color"])
    return material


def add_to_scene(mesh: Mesh) -> None:
    """Adds the mesh to the Blender scene, with its palette colours as vertex colours."""
    normals = mesh.normals()
    # Back faces are removed, because the coplanar sides of a leaf would z-fight in Cycles.
    mesh = mesh.delete_faces(lambda _, n: n.z < -0.2)
    corners = [(face, i) for face in mesh.faces for i in face.corners]
    blender_mesh = bpy.data.meshes.new("icon")
    blender_mesh.from_pydata(
        [v.position for v in mesh.vertices], [], [f.corners for f in mesh.faces]
    )
    for emissive in (False, True):
        blender_mesh.materials.append(_material(emissive))
    for polygon, face in zip(blender_mesh.polygons, mesh.faces, strict=True):
        polygon.material_index, polygon.use_smooth = int(face.emissive), True
    colours = blender_mesh.color_attributes.new("paint", "FLOAT_COLOR", "CORNER")
    for slot, (face, i) in zip(colours.data, corners, strict=True):
        slot.color = (*map(_srgb_to_linear, palette.rgb(face.swatch, mesh.vertices[i].shade)), 1)
    blender_mesh.use_auto_smooth = True
    blender_mesh.normals_split_custom_set([mesh.corner_normal(f, normals[i]) for f, i in corners])
    obj = bpy.data.objects.new("icon", blender_mesh)
    obj.cycles.shadow_terminator_geometry_offset = 1
    bpy.context.collection.objects.link(obj)


def _set_up_scene(mesh: Mesh) -> None:
    """Lights the mesh and frames it tightly, leaving room for the outline."""
    scene = bpy.context.scene
    used = [mesh.vertices[i].position for face in mesh.faces for i in face.corners]
    xs, ys = [p.x for p in used], [p.y for p in used]
    bpy.ops.object.camera_add(location=((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, 30))
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    scene.camera.data.ortho_scale = span * SIZE / (SIZE - 2 * _OUTLINE_WIDTH - 2)
    bpy.ops.object.light_add(type="SUN", rotation=rotation(-32, -28).to_matrix().to_euler())
    sun = bpy.context.object.data
    sun.energy, sun.color, sun.angle = 2.1, (1, 0.96, 0.88), 0.3
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (_AMBIENT * 0.9, _AMBIENT * 0.95, _AMBIENT * 1.15)
    scene.render.engine, scene.render.film_transparent = "CYCLES", True
    scene.render.resolution_x = scene.render.resolution_y = SIZE * _SUPERSAMPLING
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 8, 0, False


def _outlined_png(path: str) -> bytes:
    """Outlines a render by dilating its alpha, then downsamples it and encodes it as PNG."""
    side, radius = SIZE * _SUPERSAMPLING, _OUTLINE_WIDTH * _SUPERSAMPLING
    pixels = numpy.array(bpy.data.images.load(path).pixels[:]).reshape(side, side, 4)[::-1]
    alpha = pixels[..., 3:]
    padded = numpy.pad(alpha, ((radius, radius), (radius, radius), (0, 0)))
    dilated = alpha
    for y in range(2 * radius + 1):
        for x in range(2 * radius + 1):
            if (x - radius) ** 2 + (y - radius) ** 2 <= radius**2:
                dilated = numpy.maximum(dilated, padded[y : y + side, x : x + side])
    # Transparent pixels take the outline's colour, so that texture filtering leaves no fringe.
    ink = numpy.array(list(palette.rgb("ink", 0))) / 255
    rgba = numpy.concatenate((pixels[..., :3] * alpha + ink * (1 - alpha), dilated), axis=2)
    downsampled = rgba.reshape(SIZE, _SUPERSAMPLING, SIZE, _SUPERSAMPLING, 4).mean(axis=(1, 3))
    return png.encode(SIZE, (downsampled * 255).round().astype(numpy.uint8).tobytes())


def render(mesh: Mesh) -> bytes:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    add_to_scene(mesh)
    _set_up_scene(mesh)
    with TemporaryDirectory() as folder:
        bpy.context.scene.render.filepath = path = str(Path(folder) / "icon.png")
        bpy.ops.render.render(write_still=True)
        return _outlined_png(path)
