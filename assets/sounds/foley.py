"""The small physical gestures that effects are layered from. Each peaks near 1."""

from collections.abc import Callable

import numpy as np

from kit import (
    Rng,
    Signal,
    bandpass,
    clock,
    decay,
    drive,
    fade,
    flutter,
    glide,
    line,
    mix,
    noise,
    saw,
    tone,
    unit,
    wander,
)

Modes = tuple[tuple[float, float, float], ...]
"""For each mode of a struck body: its pitch ratio, level and share of the duration."""

WOOD: Modes = ((1, 1, 1), (2.57, 0.5, 0.55), (4.2, 0.25, 0.35), (6.3, 0.1, 0.2))
STONE: Modes = ((1, 1, 1), (1.47, 0.8, 0.8), (2.09, 0.7, 0.6), (3.3, 0.5, 0.5), (5.1, 0.3, 0.3))
GLASS: Modes = ((1, 1, 1), (1.004, 0.3, 0.9), (2, 0.25, 0.7), (4.01, 0.2, 0.4), (6.8, 0.08, 0.15))
METAL: Modes = ((1, 1, 1), (1.51, 0.6, 0.8), (2.76, 0.5, 0.7), (4.07, 0.3, 0.5), (5.4, 0.2, 0.3))
MARIMBA: Modes = ((1, 1, 1), (4, 0.3, 0.35), (9.9, 0.07, 0.12))


def strike(modes: Modes, pitch: float, seconds: float) -> Signal:
    def ring(frequency: float, length: float) -> Signal:
        return np.sin(2 * np.pi * frequency * clock(length)) * decay(length)

    audible = (mode for mode in modes if mode[0] * pitch < 16000)
    return unit(mix(*((0, a, ring(pitch * r, seconds * share)) for r, a, share in audible)))


def burst(rng: Rng, seconds: float, *centres: float, octaves: float = 2) -> Signal:
    return unit(noise(rng, glide(seconds, *centres), octaves) * decay(seconds))


def whoosh(rng: Rng, seconds: float, *centres: float, crest: float = 0.3) -> Signal:
    """Moving air, loudest at the share `crest` of its length."""
    air = noise(rng, glide(seconds, *centres), 1.1)
    swell = fade(line(seconds, 1, 1), seconds * crest, seconds * (1 - crest))
    return fade(air * (swell + 0.15 * decay(seconds)), 0.002, 0.002)


def thump(seconds: float, high: float, low: float) -> Signal:
    pitch = low + (high - low) * np.exp(-9 * clock(seconds) / seconds)
    return drive(tone(pitch, 0.25, 0.1) * decay(seconds), 1.8)


def bubble(seconds: float, *pitches: float) -> Signal:
    return unit(tone(glide(seconds, *pitches), 0.15) * decay(seconds, 0.002))


def scatter(rng: Rng, seconds: float, count: int, grain: Callable[[], Signal]) -> Signal:
    """Grains that thin out and fade."""
    places = rng.random(count) ** 1.6
    levels = rng.uniform(0.4, 1, count) * np.exp(-2.2 * places)
    return unit(mix(*((at * seconds, a, grain()) for at, a in zip(places, levels, strict=True))))


def rubble(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    def stone() -> Signal:
        size = pitch * 2 ** rng.uniform(-1, 1)
        return mix((0, 0.6, strike(STONE, size, 0.06)), (0, 1, burst(rng, 0.05, size * 3, size)))

    return scatter(rng, seconds, count, stone)


def crackle(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter(rng, seconds, count, lambda: burst(rng, 0.012, rng.uniform(3000, 7000)))


def droplets(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    def drop() -> Signal:
        size = pitch * 2 ** rng.uniform(-0.6, 0.6)
        return bubble(0.05, size, size * 1.9)

    return scatter(rng, seconds, count, drop)


def sparkle(rng: Rng, seconds: float, count: int) -> Signal:
    # D major pentatonic, which agrees with both pieces of music.
    pitches = (2960.0, 3520.0, 3951.1, 4698.6, 5274.0, 5919.9, 7040.0)
    return scatter(rng, seconds, count, lambda: strike(GLASS, float(rng.choice(pitches)), 0.3))


def rumble(rng: Rng, seconds: float, *centres: float) -> Signal:
    """Grinding earth, with no envelope of its own."""
    earth = noise(rng, glide(seconds, *centres), 2) * (0.7 + 0.3 * wander(rng, seconds, 28))
    return fade(drive(earth, 2), 0.005, 0.03)


def growl(rng: Rng, seconds: float, vowel: float, *pitches: float) -> Signal:
    """A rough throat; `vowel` is its first formant."""
    pitch = glide(seconds, *pitches) * (1 + 0.05 * wander(rng, seconds, 45))
    folds = saw(pitch, 40) * flutter(pitch * 0.37, 0.6)
    voice = 0.25 * folds + bandpass(folds, vowel, 3) + 0.7 * bandpass(folds, vowel * 2.1, 4)
    return fade(drive(voice, 2), seconds * 0.12, seconds * 0.5)


def boom(rng: Rng, seconds: float, pitch: float) -> Signal:
    layers = mix(
        (0, 0.7, burst(rng, 0.05, 4500, 2500, octaves=3)),
        (0, 0.8, thump(seconds * 0.6, pitch * 3.2, pitch)),
        (0, 1.2, burst(rng, seconds, pitch * 24, pitch * 6, pitch * 3, pitch * 2, octaves=2.8)),
    )
    return drive(layers, 2.2)


def choir(rng: Rng, seconds: float, *pitches: float) -> Signal:
    """Detuned soft voices on a chord, with no envelope of their own."""
    drifts = [p * (1 + 0.005 * wander(rng, seconds, 5)) for p in pitches for _ in range(3)]
    return unit(mix(*((0, 1, tone(drift, 0.4, 0.2, 0.08)) for drift in drifts)))
