"""A sheet to paint on. Shapes are signed distances in layout units, negative inside."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
# One colour, or one for each pixel.
Paint = NDArray[np.float64]


def rgb(code: str) -> Paint:
    return np.array([byte / 255 for byte in bytes.fromhex(code)])


INK = rgb("1a0f0c")
SUNLIGHT = rgb("fff6d8")


def mix(a: Paint, b: Paint, share: Field | float) -> Paint:
    t = np.clip(np.asarray(share), 0, 1)[..., None]
    return np.asarray(a * (1 - t) + b * t)


def ease(value: Field, start: float, end: float) -> Field:
    t = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def ramp(value: Field, start: float, end: float, *codes: str) -> Paint:
    stops, colours = np.linspace(start, end, len(codes)), np.array([rgb(c) for c in codes])
    return np.stack([np.interp(value, stops, colours[:, i]) for i in range(3)], axis=-1)


@dataclass(frozen=True)
class Sheet:
    x: Field
    y: Field
    # Premultiplied RGBA.
    pixels: Field
    density: float

    @classmethod
    def blank(cls, width: float, height: float, density: float = 4) -> Self:
        across, down = (np.arange(round(side * density)) + 0.5 for side in (width, height))
        x, y = np.meshgrid(across / density, down / density)
        return cls(x, y, np.zeros((*x.shape, 4)), density)

    def around(self, x: float, y: float, reach: float) -> Self:
        """A part of this sheet, so that a small thing is quick to paint on a large one."""

        def span(middle: float, origin: float) -> slice:
            ends = (max(0, round((middle + d - origin) * self.density)) for d in (-reach, reach))
            return slice(*ends)

        part = span(y, self.y[0, 0]), span(x, self.x[0, 0])
        return type(self)(self.x[part], self.y[part], self.pixels[part], self.density)

    def cover(self, shape: Field) -> Field:
        return np.clip(0.5 - shape * self.density, 0, 1)

    def wash(self, paint: Paint, opacity: Field) -> None:
        alpha = np.clip(opacity, 0, 1)[..., None]
        self.pixels[...] *= 1 - alpha
        self.pixels[..., :3] += np.clip(paint, 0, 1) * alpha
        self.pixels[..., 3:] += alpha

    def fill(self, shape: Field, paint: Paint, opacity: Field | float = 1) -> None:
        self.wash(paint, self.cover(shape) * opacity)

    def glow(self, shape: Field, paint: Paint, reach: float, opacity: float) -> None:
        self.wash(paint, ease(shape, reach, -reach / 3) ** 1.5 * opacity)

    def hollow(self, shape: Field, depth: float, opacity: float, paint: Paint = INK) -> None:
        """Darkens a shape toward its edge."""
        self.fill(shape, paint, ease(shape, -depth, 0) ** 2 * opacity)

    def carve(self, shape: Field, paint: Paint, bevel: float, outline: float = 1) -> None:
        """Paints a raised shape, lit from the upper left, with a line of ink around it."""
        if min(shape.shape) < 2:
            return
        if outline:
            self.fill(shape - outline, INK)
        down, across = np.gradient(shape, 1 / self.density)
        light = (-0.42 * across - 0.9 * down) * np.clip(1 + shape / bevel, 0, 1) ** 0.8
        lit = mix(paint, paint * 0.55 + SUNLIGHT * 0.62, light * 0.85)
        self.fill(shape, mix(lit, paint * rgb("6b4a58"), -light * 0.95))

    def noise(self, across: float, down: float, seed: int) -> Field:
        """Smooth blotches of this size, from -1 to 1."""
        grid = np.random.default_rng(seed).uniform(-1, 1, (128, 128))
        (u, i), (v, j) = np.modf(self.x / across), np.modf(self.y / down)
        u, v = ease(u, 0, 1), ease(v, 0, 1)

        def at(di: int, dj: int) -> Field:
            return np.asarray(grid[(j.astype(int) + dj) % 128, (i.astype(int) + di) % 128])

        upper, lower = at(0, 0) * (1 - u) + at(1, 0) * u, at(0, 1) * (1 - u) + at(1, 1) * u
        return np.asarray(upper * (1 - v) + lower * v)

    def stamp(self, picture: Field, x: float, y: float) -> None:
        """Lays straight RGBA pixels down with their upper left corner here."""
        top, left = round(y * self.density), round(x * self.density)
        part = slice(top, top + picture.shape[0]), slice(left, left + picture.shape[1])
        under = Sheet(self.x[part], self.y[part], self.pixels[part], self.density)
        picture = picture[: under.x.shape[0], : under.x.shape[1]]
        under.wash(picture[..., :3], picture[..., 3])

    def straight(self) -> Field:
        """Clear pixels take the faint ones' colour, so that filtering draws no fringe."""
        alpha = self.pixels[..., 3:]
        colour = self.pixels[..., :3] / np.maximum(alpha, 1e-9)
        faint = colour[(alpha[..., 0] > 1e-6) & (alpha[..., 0] < 0.2)]
        edge = np.median(faint, axis=0) if len(faint) else INK
        return np.concatenate((np.where(alpha > 0.002, colour, edge), alpha), axis=2)
