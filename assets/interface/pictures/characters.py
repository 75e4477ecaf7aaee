"""Renders of the game's models: the figures of heroes and NPCs, and two groups that mods' titles may show."""

import numpy as np
from models.catalogue import MODELS
from models.characters import outfits
from models.toolkit.mesh import Mesh

from ..painting.canvas import Canvas
from ..painting.model_renderer import render_mesh
from . import foliage

HEROES = ("ranger", "guardian", "dancer", "wrestler", "trickster", "alchemist")
OUTFITS = tuple(outfits.BUILDERS)
NPCS = ("merchant", "badger_scout", "owl_scholar")
# The models' faces tilt up to the game's camera, so they are rendered from slightly above.
_PITCH = 26


def _standing(name: str, yaw: float) -> Mesh:
    return MODELS[name][0]().mesh_at("idle", 0.2).rotate(ry=yaw).rotate(rx=_PITCH)


def _paste_model(
    canvas: Canvas, name: str, yaw: float, left: float, bottom: float, side: float
) -> None:
    """Renders a model to fit a square, so that editing the model never shifts the composition."""
    mesh = _standing(name, yaw)
    canvas.paste(render_mesh(mesh, side, side, canvas.pixels_per_unit), left, bottom - side)


def figure(name: str, pixels_per_unit: float = 2.5) -> Canvas:
    canvas = Canvas.blank(230, 230, pixels_per_unit)
    _paste_model(canvas, name, 20, 0, 230, 230)
    return canvas


def character(name: str) -> Canvas:
    """Renders an NPC, who is shown larger than a hero, and so needs more pixels and less noise."""
    canvas = Canvas.blank(230, 230, 3.2)
    picture = render_mesh(_standing(name, 20), 230, 230, canvas.pixels_per_unit, samples=128)
    canvas.paste(picture, 0, 0)
    return canvas


def fallen_figure(name: str, pixels_per_unit: float = 2.5) -> Canvas:
    """Renders the last frame of the death clip, from the side."""
    canvas = Canvas.blank(230, 230, pixels_per_unit)
    mesh = MODELS[name][0]().mesh_at("death", 1).rotate(ry=-68).rotate(rx=_PITCH)
    canvas.paste(render_mesh(mesh, 230, 180, canvas.pixels_per_unit), 0, 50)
    return canvas


def _posterised(canvas: Canvas) -> Canvas:
    """Rounds the colours to 64 levels, which removes most render noise and shrinks the file."""
    canvas.pixels[...] = np.round(canvas.pixels * 63) / 63
    return canvas


def outfit(name: str) -> Canvas:
    return _posterised(figure(name, 2))


def fallen_outfit(name: str) -> Canvas:
    return _posterised(fallen_figure(name, 2))


def friends() -> Canvas:
    canvas = Canvas.blank(440, 440, 2)
    foliage.thicket(canvas, 300, 250)
    _paste_model(canvas, "guardian", 22, 10, 258, 240)
    _paste_model(canvas, "dancer", 18, 0, 384, 206)
    _paste_model(canvas, "ranger", 26, 128, 408, 280)
    foliage.hedge(canvas, 390, 62)
    return canvas


def foes() -> Canvas:
    canvas = Canvas.blank(440, 520, 2)
    foliage.thicket(foliage.mirrored(canvas), 300, 230)
    _paste_model(canvas, "golem", -22, 90, 432, 350)
    _paste_model(canvas, "beholder", -26, 44, 196, 116)
    _paste_model(canvas, "cactus", -24, 262, 472, 178)
    _paste_model(canvas, "slime", -22, 84, 484, 150)
    foliage.hedge(foliage.mirrored(canvas), 390, 62)
    return canvas
