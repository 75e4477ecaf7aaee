"""Renders models with a warm key light, a cool rim light and an outline, and saves PNG files."""

from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np
from models.toolkit import icon_renderer
from models.toolkit.mesh import Mesh, rotation

from .canvas import OUTLINE_COLOUR, FloatArray

_OUTLINE_WIDTH = 2
# Each sun lamp has a rotation about X, a rotation about Y, a strength and a colour.
_SUNS = [(-34, -32, 2.5, (1, 0.93, 0.8)), (-30, 118, 4.0, (0.7, 0.95, 1))]


def _set_up_scene(mesh: Mesh, width: int, height: int, margin: int) -> None:
    """Lights the mesh and frames it tightly, aligned with the picture's lower edge."""
    scene = bpy.context.scene
    used = [mesh.vertices[i].position for face in mesh.faces for i in face.corners]
    xs, ys = [p.x for p in used], [p.y for p in used]
    pixel_size = max(
        (max(xs) - min(xs)) / (width - 2 * margin), (max(ys) - min(ys)) / (height - 2 * margin)
    )
    middle = (min(xs) + max(xs)) / 2, min(ys) + (height / 2 - margin) * pixel_size
    bpy.ops.object.camera_add(location=(*middle, 30))
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", max(width, height) * pixel_size
    for rx, ry, strength, colour in _SUNS:
        bpy.ops.object.light_add(type="SUN", rotation=rotation(rx, ry).to_matrix().to_euler())
        sun = bpy.context.object.data
        sun.energy, sun.color, sun.angle = strength, colour, 0.04
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.32, 0.35, 0.44)


def render_scene(width: int, height: int, samples: int, bounces: int) -> FloatArray:
    """Renders Blender's scene over a clear background, and returns RGBA with straight alpha."""
    scene = bpy.context.scene
    scene.render.engine, scene.render.film_transparent = "CYCLES", True
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples, scene.cycles.max_bounces = samples, bounces
    scene.cycles.use_denoising = False
    with TemporaryDirectory() as folder:
        scene.render.filepath = path = str(Path(folder) / "picture.png")
        bpy.ops.render.render(write_still=True)
        pixels = np.array(bpy.data.images.load(path).pixels[:])
    return pixels.reshape(height, width, 4)[::-1]


def _outlined(pixels: FloatArray, radius: int) -> FloatArray:
    """Adds an outline by dilating the alpha channel."""
    alpha = dilated = pixels[..., 3:]
    for y in range(-radius, radius + 1):
        for x in range(-radius, radius + 1):
            if x * x + y * y <= radius * radius + 1:
                dilated = np.maximum(dilated, np.roll(alpha, (y, x), axis=(0, 1)))
    return np.concatenate((pixels[..., :3] * alpha + OUTLINE_COLOUR * (1 - alpha), dilated), axis=2)


def render_mesh(
    mesh: Mesh, width: float, height: float, pixels_per_unit: float, samples: int = 20
) -> FloatArray:
    """Renders a mesh from +Z, and returns RGBA pixels with straight alpha."""
    pixel_width, pixel_height, radius = (
        round(it * pixels_per_unit) for it in (width, height, _OUTLINE_WIDTH)
    )
    bpy.ops.wm.read_factory_settings(use_empty=True)
    icon_renderer.add_to_scene(mesh)
    _set_up_scene(mesh, pixel_width, pixel_height, radius + 2)
    return _outlined(render_scene(pixel_width, pixel_height, samples, bounces=0), radius)


def save(pixels: FloatArray, path: Path) -> None:
    height, width, _ = pixels.shape
    image = bpy.data.images.new("picture", width, height, alpha=True)
    image.pixels.foreach_set(pixels[::-1].astype(np.float32).ravel())
    scene = bpy.context.scene
    scene.view_settings.view_transform, scene.render.dither_intensity = "Standard", 0
    scene.render.image_settings.color_mode, scene.render.image_settings.compression = "RGBA", 90
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save_render(str(path), scene=scene)
