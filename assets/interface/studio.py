"""Renders the game's models large, with a warm key light, a cool rim and a line of ink."""

from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np
from models.kit import studio
from models.kit.shape import Shape, rotation

from .sheet import INK, Field

_OUTLINE = 2
# Turns about X and Y, strength and colour.
_SUNS = [(-34, -32, 2.5, (1, 0.93, 0.8)), (-30, 118, 4.0, (0.7, 0.95, 1))]


def _stage(shape: Shape, width: int, height: int, margin: int) -> None:
    """Frames the shape tightly, standing on the picture's lower edge."""
    scene = bpy.context.scene
    used = [shape.vertices[i].at for face in shape.faces for i in face.corners]
    xs, ys = [p.x for p in used], [p.y for p in used]
    pixel = max(
        (max(xs) - min(xs)) / (width - 2 * margin), (max(ys) - min(ys)) / (height - 2 * margin)
    )
    middle = (min(xs) + max(xs)) / 2, min(ys) + (height / 2 - margin) * pixel
    bpy.ops.object.camera_add(location=(*middle, 30))
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", max(width, height) * pixel
    for rx, ry, strength, colour in _SUNS:
        bpy.ops.object.light_add(type="SUN", rotation=rotation(rx, ry).to_matrix().to_euler())
        sun = bpy.context.object.data
        sun.energy, sun.color, sun.angle = strength, colour, 0.04
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.32, 0.35, 0.44)
    scene.render.engine, scene.render.film_transparent = "CYCLES", True
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 20, 0, False


def _outlined(pixels: Field, reach: int) -> Field:
    alpha = grown = pixels[..., 3:]
    for y in range(-reach, reach + 1):
        for x in range(-reach, reach + 1):
            if x * x + y * y <= reach * reach + 1:
                grown = np.maximum(grown, np.roll(alpha, (y, x), axis=(0, 1)))
    return np.concatenate((pixels[..., :3] * alpha + INK * (1 - alpha), grown), axis=2)


def photograph(shape: Shape, width: float, height: float, density: float) -> Field:
    """Straight RGBA pixels of a shape, seen from +Z."""
    across, down, reach = (round(it * density) for it in (width, height, _OUTLINE))
    bpy.ops.wm.read_factory_settings(use_empty=True)
    studio.add(shape)
    _stage(shape, across, down, reach + 2)
    with TemporaryDirectory() as folder:
        bpy.context.scene.render.filepath = path = str(Path(folder) / "picture.png")
        bpy.ops.render.render(write_still=True)
        pixels = np.array(bpy.data.images.load(path).pixels[:])
    return _outlined(pixels.reshape(down, across, 4)[::-1], reach)


def save(pixels: Field, path: Path) -> None:
    height, width, _ = pixels.shape
    image = bpy.data.images.new("picture", width, height, alpha=True)
    image.pixels.foreach_set(pixels[::-1].astype(np.float32).ravel())
    scene = bpy.context.scene
    scene.view_settings.view_transform, scene.render.dither_intensity = "Standard", 0
    scene.render.image_settings.color_mode, scene.render.image_settings.compression = "RGBA", 90
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save_render(str(path), scene=scene)
