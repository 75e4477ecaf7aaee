"""The band. A pitched instrument takes a pitch and how long it is held, and rings on after."""

from collections.abc import Callable

import numpy as np

from foley import GLASS, MARIMBA, METAL, WOOD, burst, scatter, strike, thump, whoosh
from kit import (
    Rng,
    Signal,
    clock,
    decay,
    drive,
    fade,
    glide,
    line,
    lowpass,
    mix,
    noise,
    phase,
    saw,
    tone,
    unit,
    wander,
)

Instrument = Callable[[Rng, float, float], Signal]


def _string(pitch: float, seconds: float, place: float, ring: float, slope: float) -> Signal:
    """Plucked at the share `place` of its length; high partials die first."""
    t = clock(seconds)
    out = np.zeros(len(t))
    for number in range(1, min(18, int(10000 / pitch)) + 1):
        level = np.sin(np.pi * number * place) / number**slope
        partial = pitch * number * (1 + 0.00004 * number**2)
        damping = (1 + 0.35 * (number - 1) + partial / 1500) / ring
        out += level * np.sin(2 * np.pi * partial * t) * np.exp(-damping * t)
    return fade(unit(out), 0.002, seconds * 0.35)


def _vibrato(rng: Rng, pitch: float, seconds: float, depth: float) -> Signal:
    """Comes in late, as a player's does, so that short notes stay straight."""
    t = clock(seconds)
    wave = np.sin(2 * np.pi * rng.uniform(4.9, 5.6) * t) * np.clip((t - 0.15) / 0.3, 0, 1)
    curve: Signal = pitch * (1 + depth * wave + 0.001 * wander(rng, seconds, 9))
    return curve


def harp(rng: Rng, pitch: float, held: float) -> Signal:
    string = _string(pitch, held + 0.6, rng.uniform(0.27, 0.33), 0.6, 1.5)
    return mix((0, 1, string), (0, 0.05, burst(rng, 0.02, 1000)))


def lute(rng: Rng, pitch: float, held: float) -> Signal:
    """A course of two strings, slightly apart in time and tune."""
    return mix(
        (0, 0.6, _string(pitch * 0.999, held + 0.25, rng.uniform(0.13, 0.17), 0.45, 1.05)),
        (0.004, 0.4, _string(pitch * 1.0015, held + 0.25, 0.21, 0.4, 1.1)),
        (0, 0.08, burst(rng, 0.015, 4000)),
    )


def bass(rng: Rng, pitch: float, held: float) -> Signal:
    string = drive(_string(pitch, held + 0.08, 0.22, 0.7, 1.4), 1.4)
    return mix((0, 1, string), (0, 0.1, burst(rng, 0.03, 600)))


def marimba(rng: Rng, pitch: float, held: float) -> Signal:
    return mix((0, 1, strike(MARIMBA, pitch, held + 0.45)), (0, 0.06, burst(rng, 0.012, 3000)))


def bell(rng: Rng, pitch: float, held: float) -> Signal:
    return mix((0, 1, strike(GLASS, pitch, held + 0.9)), (0, 0.03, burst(rng, 0.01, 6000)))


def flute(rng: Rng, pitch: float, held: float) -> Signal:
    seconds = held + 0.05
    curve = _vibrato(rng, pitch, seconds, 0.006)
    pipe = tone(curve * (1 - 0.015 * np.exp(-clock(seconds) / 0.025)), 0.3, 0.14, 0.04, 0.025)
    breath = 0.09 * noise(rng, curve, 0.4) + 0.035 * noise(rng, glide(seconds, 4500), 1.6)
    body = (pipe + breath) * line(seconds, 0.85, 1, 0.92, 0.75) * (curve / pitch) ** 14
    return mix((0, 1, fade(body, 0.03, 0.08)), (0, 0.09, burst(rng, 0.05, pitch * 3)))


def horn(rng: Rng, pitch: float, held: float) -> Signal:
    """Brass: brighter as it gets louder."""
    seconds = held + 0.07
    lips = fade(line(seconds, 1, 0.85, 0.9, 0.75), 0.035, 0.1)
    out = np.zeros(len(lips))
    for detune in (0.998, 1.002):
        angle = phase(_vibrato(rng, pitch * detune, seconds, 0.004))
        for number in range(1, 13):
            out += np.sin(number * angle) * lips * (0.88 * lips) ** (0.7 * number) / number**0.8
    return unit(out)


def strings(rng: Rng, pitch: float, held: float) -> Signal:
    seconds = held + 0.3
    bows = ((0, 1, saw(_vibrato(rng, pitch * d, seconds, 0.003), 10)) for d in (0.997, 1.003))
    return fade(unit(lowpass(mix(*bows), 1300)), 0.25, 0.4)


def spiccato(rng: Rng, pitch: float, held: float) -> Signal:
    seconds = held + 0.12
    bows = ((0, 0.6, saw(glide(seconds, pitch * d), 20)) for d in (0.996, 1.004))
    return mix((0, 1, mix(*bows) * decay(seconds, 0.008)), (0, 0.06, burst(rng, 0.04, 3500)))


def frame_drum(rng: Rng) -> Signal:
    return mix((0, 1, thump(0.28, 150, 73)), (0, 0.3, burst(rng, 0.07, 700, 300)))


def war_drum(rng: Rng) -> Signal:
    return mix((0, 1, thump(0.36, 160, 55)), (0, 0.5, burst(rng, 0.12, 1000, 200)))


def tom(rng: Rng) -> Signal:
    return mix((0, 1, thump(0.18, 230, 124)), (0, 0.5, burst(rng, 0.06, 1100, 500)))


def snare(rng: Rng) -> Signal:
    return mix((0, 0.5, thump(0.09, 300, 185)), (0, 1, burst(rng, 0.2, 4200, 3000, octaves=3)))


def block(rng: Rng) -> Signal:
    return mix((0, 1, strike(WOOD, rng.uniform(865, 895), 0.07)), (0, 0.2, burst(rng, 0.01, 4000)))


def shaker(rng: Rng) -> Signal:
    return whoosh(rng, 0.07, 6000, 8000, crest=0.2)


def tambourine(rng: Rng) -> Signal:
    jingles = scatter(rng, 0.05, 7, lambda: strike(METAL, rng.uniform(4800, 7200), 0.16))
    return mix((0, 0.7, jingles), (0, 0.6, burst(rng, 0.14, 7500, octaves=1)))


def cymbal(rng: Rng) -> Signal:
    modes = scatter(rng, 0.02, 14, lambda: strike(METAL, rng.uniform(3000, 6500), 1.2))
    return fade(mix((0, 1, burst(rng, 1.6, 7000, 5000)), (0, 0.3, modes)), 0.006, 0)
