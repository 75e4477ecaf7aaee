"""Renders a shape, seen from +Z, as an outlined icon."""

from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy

from . import palette, png
from .shape import Shape, rotation

SIZE = 128
_OVERSAMPLE = 3
_OUTLINE = 4
_AMBIENT = 0.42


def _linear(byte: int) -> float:
    c = byte / 255
    return c / 12.92 if c < 0.04045 else float(((c + 0.055) / 1.055) ** 2.4)


def _material(glow: bool) -> bpy.types.Material:
    material = bpy.data.materials.new("icon")
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    paint = nodes.new("ShaderNodeVertexColor").outputs["Color"]
    surface = nodes["Principled BSDF"]
    surface.inputs["Base Color"].default_value = (0, 0, 0, 1)
    surface.inputs["Specular"].default_value = 0 if glow else 0.15
    surface.inputs["Roughness"].default_value = 0.45
    # A little light of its own keeps shadows colourful.
    surface.inputs["Emission Strength"].default_value = 1 if glow else 0.16
    link(paint, surface.inputs["Emission"])
    if not glow:
        link(paint, surface.inputs["Base Color"])
    return material


def add(shape: Shape) -> None:
    normals = shape.normals()
    # A ray tracer cannot order the two coplanar sides of a leaf, so drop what faces away.
    shape = shape.without(lambda _, n: n.z < -0.2)
    corners = [(face, i) for face in shape.faces for i in face.corners]
    mesh = bpy.data.meshes.new("icon")
    mesh.from_pydata([v.at for v in shape.vertices], [], [f.corners for f in shape.faces])
    for glow in (False, True):
        mesh.materials.append(_material(glow))
    for polygon, face in zip(mesh.polygons, shape.faces, strict=True):
        polygon.material_index, polygon.use_smooth = int(face.glow), True
    colours = mesh.color_attributes.new("paint", "FLOAT_COLOR", "CORNER")
    for slot, (face, i) in zip(colours.data, corners, strict=True):
        slot.color = (*map(_linear, palette.rgb(face.swatch, shape.vertices[i].shade)), 1)
    mesh.use_auto_smooth = True
    mesh.normals_split_custom_set([shape.corner_normal(f, normals[i]) for f, i in corners])
    thing = bpy.data.objects.new("icon", mesh)
    thing.cycles.shadow_terminator_geometry_offset = 1
    bpy.context.collection.objects.link(thing)


def _stage(shape: Shape) -> None:
    """Light the shape and frame it tightly, leaving room for the outline."""
    scene = bpy.context.scene
    used = [shape.vertices[i].at for face in shape.faces for i in face.corners]
    xs, ys = [p.x for p in used], [p.y for p in used]
    bpy.ops.object.camera_add(location=((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, 30))
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    scene.camera.data.ortho_scale = span * SIZE / (SIZE - 2 * _OUTLINE - 2)
    bpy.ops.object.light_add(type="SUN", rotation=rotation(-32, -28).to_matrix().to_euler())
    sun = bpy.context.object.data
    sun.energy, sun.color, sun.angle = 2.1, (1, 0.96, 0.88), 0.3
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (_AMBIENT * 0.9, _AMBIENT * 0.95, _AMBIENT * 1.15)
    scene.render.engine, scene.render.film_transparent = "CYCLES", True
    scene.render.resolution_x = scene.render.resolution_y = SIZE * _OVERSAMPLE
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 8, 0, False


def _outlined(path: str) -> bytes:
    side, reach = SIZE * _OVERSAMPLE, _OUTLINE * _OVERSAMPLE
    pixels = numpy.array(bpy.data.images.load(path).pixels[:]).reshape(side, side, 4)[::-1]
    alpha = pixels[..., 3:]
    padded = numpy.pad(alpha, ((reach, reach), (reach, reach), (0, 0)))
    grown = alpha
    for y in range(2 * reach + 1):
        for x in range(2 * reach + 1):
            if (x - reach) ** 2 + (y - reach) ** 2 <= reach**2:
                grown = numpy.maximum(grown, padded[y : y + side, x : x + side])
    # Clear pixels are ink too, so that filtering never bleeds another colour into the edge.
    ink = numpy.array(list(palette.rgb("ink", 0))) / 255
    rgba = numpy.concatenate((pixels[..., :3] * alpha + ink * (1 - alpha), grown), axis=2)
    small = rgba.reshape(SIZE, _OVERSAMPLE, SIZE, _OVERSAMPLE, 4).mean(axis=(1, 3))
    return png.encode(SIZE, (small * 255).round().astype(numpy.uint8).tobytes())


def render(shape: Shape) -> bytes:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    add(shape)
    _stage(shape)
    with TemporaryDirectory() as folder:
        bpy.context.scene.render.filepath = path = str(Path(folder) / "icon.png")
        bpy.ops.render.render(write_still=True)
        return _outlined(path)
