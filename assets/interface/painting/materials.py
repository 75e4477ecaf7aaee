"""Procedural materials: wood, brass, parchment and jewels."""

import numpy as np

from .canvas import (
    HIGHLIGHT,
    OUTLINE_COLOUR,
    Canvas,
    Colour,
    FloatArray,
    gradient,
    mix,
    rgb,
    smoothstep,
)
from .sdf import disc


def wood(canvas: Canvas, dark: str, light: str, is_vertical: FloatArray | float = 0) -> Colour:
    """Returns wood grain made of stretched noise. It is horizontal where `is_vertical` is 0."""
    horizontal = canvas.noise(46, 1.1, 1) * 0.5 + canvas.noise(80, 3.4, 2) * 0.5
    vertical = canvas.noise(1.1, 46, 3) * 0.5 + canvas.noise(3.4, 80, 4) * 0.5
    return mix(
        rgb(dark), rgb(light), 0.5 + 0.62 * (horizontal + (vertical - horizontal) * is_vertical)
    )


def frame_wood(canvas: Canvas, dark: str = "4e2c18", light: str = "8a5630") -> Colour:
    """Returns the grain of four boards that are mitred at the canvas's corners."""
    across, down = (
        np.minimum(canvas.x, canvas.x.max() - canvas.x),
        np.minimum(canvas.y, canvas.y.max() - canvas.y),
    )
    return wood(canvas, dark, light, smoothstep(down - across, -0.5, 0.5))


def brass(canvas: Canvas, top: float, bottom: float) -> Colour:
    return gradient(canvas.y, top, bottom, "ffe9a0", "f0b843", "c07f26")


def parchment(canvas: Canvas, shape: FloatArray) -> None:
    stains = canvas.noise(38, 30, 5) * 0.6 + canvas.noise(11, 9, 6) * 0.3
    canvas.fill(shape, mix(rgb("f1dcab"), rgb("fcf1d2"), 0.6 + stains * 0.5))
    canvas.inner_shadow(shape + stains * 0.01, 20, 0.55, rgb("c08a48"))
    canvas.inner_shadow(shape, 3.5, 0.45, rgb("6a3f1c"))


def stud(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas = canvas.region(x, y, radius + 3)
    canvas.emboss(disc(canvas, x, y, radius), brass(canvas, y - radius, y + radius), radius, 0.7)


def jewel(canvas: Canvas, x: float, y: float, radius: float, light: str, dark: str) -> None:
    canvas = canvas.region(x, y, radius + 4)
    canvas.emboss(disc(canvas, x, y, radius + 1.8), brass(canvas, y - radius, y + radius), 1.5, 0.8)
    stone = disc(canvas, x, y, radius)
    canvas.fill(stone - 0.4, OUTLINE_COLOUR)
    canvas.fill(
        stone,
        gradient(disc(canvas, x + radius * 0.2, y + radius * 0.5, 0), 0, radius * 1.4, light, dark),
    )
    canvas.fill(disc(canvas, x - radius * 0.3, y - radius * 0.38, radius * 0.28), HIGHLIGHT, 0.9)
