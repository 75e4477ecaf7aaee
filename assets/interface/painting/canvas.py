"""A NumPy canvas that rasterises signed distance fields (SDFs).

Coordinates and distances are in layout units, and distances are negative inside a shape.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.float64]
# A colour is either one RGB triple or an array with a triple for each pixel.
Colour = NDArray[np.float64]


def rgb(code: str) -> Colour:
    return np.array([byte / 255 for byte in bytes.fromhex(code)])


OUTLINE_COLOUR = rgb("1a0f0c")
HIGHLIGHT = rgb("fff6d8")


def mix(a: Colour, b: Colour, factor: FloatArray | float) -> Colour:
    t = np.clip(np.asarray(factor), 0, 1)[..., None]
    return np.asarray(a * (1 - t) + b * t)


def smoothstep(value: FloatArray, start: float, end: float) -> FloatArray:
    t = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def gradient(value: FloatArray, start: float, end: float, *codes: str) -> Colour:
    """Maps values from `start` to `end` onto evenly spaced hex colour stops."""
    stops, colours = np.linspace(start, end, len(codes)), np.array([rgb(c) for c in codes])
    return np.stack([np.interp(value, stops, colours[:, i]) for i in range(3)], axis=-1)


@dataclass(frozen=True)
class Canvas:
    """An image, with the layout coordinates of each pixel's centre in `x` and `y`."""

    x: FloatArray
    y: FloatArray
    # The pixels are RGBA with premultiplied alpha.
    pixels: FloatArray
    pixels_per_unit: float

    @classmethod
    def blank(cls, width: float, height: float, pixels_per_unit: float = 4) -> Self:
        xs, ys = (np.arange(round(side * pixels_per_unit)) + 0.5 for side in (width, height))
        x, y = np.meshgrid(xs / pixels_per_unit, ys / pixels_per_unit)
        return cls(x, y, np.zeros((*x.shape, 4)), pixels_per_unit)

    def region(self, x: float, y: float, radius: float) -> Self:
        """Returns a square view that shares these pixels, to paint a small shape quickly."""

        def span(middle: float, origin: float) -> slice:
            ends = (
                max(0, round((middle + d - origin) * self.pixels_per_unit))
                for d in (-radius, radius)
            )
            return slice(*ends)

        part = span(y, self.y[0, 0]), span(x, self.x[0, 0])
        return type(self)(self.x[part], self.y[part], self.pixels[part], self.pixels_per_unit)

    def coverage(self, sdf: FloatArray) -> FloatArray:
        """Returns the antialiased fraction of each pixel that is inside the shape."""
        return np.clip(0.5 - sdf * self.pixels_per_unit, 0, 1)

    def blend(self, colour: Colour, opacity: FloatArray) -> None:
        """Composites a colour over the canvas, with an opacity for each pixel."""
        alpha = np.clip(opacity, 0, 1)[..., None]
        self.pixels[...] *= 1 - alpha
        self.pixels[..., :3] += np.clip(colour, 0, 1) * alpha
        self.pixels[..., 3:] += alpha

    def fill(self, sdf: FloatArray, colour: Colour, opacity: FloatArray | float = 1) -> None:
        self.blend(colour, self.coverage(sdf) * opacity)

    def glow(self, sdf: FloatArray, colour: Colour, radius: float, opacity: float) -> None:
        """Paints a blurred copy of a shape, as an outer glow or a drop shadow."""
        self.blend(colour, smoothstep(sdf, radius, -radius / 3) ** 1.5 * opacity)

    def inner_shadow(
        self, sdf: FloatArray, depth: float, opacity: float, colour: Colour = OUTLINE_COLOUR
    ) -> None:
        """Tints the inside of a shape, most strongly at its edge."""
        self.fill(sdf, colour, smoothstep(sdf, -depth, 0) ** 2 * opacity)

    def emboss(self, sdf: FloatArray, colour: Colour, bevel: float, outline: float = 1) -> None:
        """Paints a bevelled shape, lit from the upper left, with a dark outline."""
        if min(sdf.shape) < 2:
            return
        if outline:
            self.fill(sdf - outline, OUTLINE_COLOUR)
        dy, dx = np.gradient(sdf, 1 / self.pixels_per_unit)
        light = (-0.42 * dx - 0.9 * dy) * np.clip(1 + sdf / bevel, 0, 1) ** 0.8
        lit = mix(colour, colour * 0.55 + HIGHLIGHT * 0.62, light * 0.85)
        self.fill(sdf, mix(lit, colour * rgb("6b4a58"), -light * 0.95))

    def noise(self, cell_width: float, cell_height: float, seed: int) -> FloatArray:
        """Returns value noise from -1 to 1."""
        grid = np.random.default_rng(seed).uniform(-1, 1, (128, 128))
        (u, i), (v, j) = np.modf(self.x / cell_width), np.modf(self.y / cell_height)
        u, v = smoothstep(u, 0, 1), smoothstep(v, 0, 1)

        def at(di: int, dj: int) -> FloatArray:
            return np.asarray(grid[(j.astype(int) + dj) % 128, (i.astype(int) + di) % 128])

        upper, lower = at(0, 0) * (1 - u) + at(1, 0) * u, at(0, 1) * (1 - u) + at(1, 1) * u
        return np.asarray(upper * (1 - v) + lower * v)

    def paste(self, picture: FloatArray, x: float, y: float) -> None:
        """Composites a straight-alpha RGBA image with its upper left corner at (x, y)."""
        top, left = round(y * self.pixels_per_unit), round(x * self.pixels_per_unit)
        part = slice(top, top + picture.shape[0]), slice(left, left + picture.shape[1])
        under = Canvas(self.x[part], self.y[part], self.pixels[part], self.pixels_per_unit)
        picture = picture[: under.x.shape[0], : under.x.shape[1]]
        under.blend(picture[..., :3], picture[..., 3])

    def unpremultiplied(self) -> FloatArray:
        """Returns the pixels with straight alpha.

        Transparent pixels take the median colour of the nearly transparent ones, so that texture
        filtering leaves no fringe.
        """
        alpha = self.pixels[..., 3:]
        colour = self.pixels[..., :3] / np.maximum(alpha, 1e-9)
        faint = colour[(alpha[..., 0] > 1e-6) & (alpha[..., 0] < 0.2)]
        edge = np.median(faint, axis=0) if len(faint) else OUTLINE_COLOUR
        return np.concatenate((np.where(alpha > 0.002, colour, edge), alpha), axis=2)
