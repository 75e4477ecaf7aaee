"""The Swamp's instruments: reeds, a banjo, and things found on a porch."""

import numpy as np

from synth.dsp import (
    Rng,
    Signal,
    band_noise,
    bandpass,
    decay,
    envelope,
    fade,
    glide,
    lowpass,
    mix,
    normalize,
    saw,
    time_axis,
    tone,
    tremolo,
)
from synth.foley import WOOD, bubble, modal_hit, noise_burst, thump
from synth.instruments import plucked_string, vibrato


def _scoop(rng: Rng, pitch: float, seconds: float, depth: float, rise_seconds: float) -> Signal:
    """Returns a pitch curve that slides up into the note from a semitone below."""
    slide = 1 - 0.056 * np.exp(-time_axis(seconds) / rise_seconds)
    return vibrato(rng, pitch, seconds, depth) * slide


def clarinet(rng: Rng, pitch: float, duration: float) -> Signal:
    """Plays a pipe that is closed at one end, and so has mostly odd harmonics."""
    seconds = duration + 0.05
    curve = _scoop(rng, pitch, seconds, 0.003, 0.04 if duration > 0.6 else 0.008)
    reed = lowpass(tone(curve, 0.04, 0.6, 0.08, 0.3, 0.05, 0.12, 0.02, 0.05), 1700)
    breath = 0.04 * band_noise(rng, curve * 2, 1)
    return fade((reed + breath) * envelope(seconds, 0.8, 1, 0.9, 0.65), 0.025, 0.08)


def bassoon(rng: Rng, pitch: float, duration: float) -> Signal:
    reed = saw(vibrato(rng, pitch, duration + 0.04, 0.003), 12)
    return fade(normalize(0.25 * lowpass(reed, 900) + bandpass(reed, 480, 2)), 0.025, 0.07)


def musical_saw(rng: Rng, pitch: float, duration: float) -> Signal:
    seconds = duration + 0.2
    blade = tone(_scoop(rng, pitch, seconds, 0.014, 0.07), 0.06)
    return fade(blade * envelope(seconds, 0.7, 1, 0.9, 0.7), 0.09, 0.25)


def harmonium(rng: Rng, pitch: float, duration: float) -> Signal:
    """Plays two reeds that are tuned apart, so that they beat."""
    seconds = duration + 0.15
    reeds = (
        (0, 1, tone(glide(seconds, pitch * detune), 0.5, 0.45, 0.15, 0.12))
        for detune in (1, rng.uniform(1.003, 1.005))
    )
    return fade(normalize(mix(*reeds)) * envelope(seconds, 0.6, 1, 0.7), 0.15, 0.25)


def banjo(rng: Rng, pitch: float, duration: float) -> Signal:
    """Plucks a string near its bridge, over a drumhead that gives up its energy quickly."""
    string = plucked_string(pitch, duration + 0.25, rng.uniform(0.09, 0.12), 0.4, 0.85)
    head = normalize(0.5 * string + bandpass(string, 750, 1.5))
    return mix((0, 1, head), (0, 0.12, modal_hit(WOOD, 390, 0.04)))


def kalimba(rng: Rng, pitch: float, duration: float) -> Signal:
    tine = modal_hit(((1, 1, 1), (2, 0.08, 0.6), (5.9, 0.2, 0.15)), pitch, duration + 0.7)
    return mix((0, 1, tine), (0, 0.15, modal_hit(WOOD, rng.uniform(200, 230), 0.04)))


def jug(rng: Rng, pitch: float, duration: float) -> Signal:
    seconds = duration + 0.05
    curve = _scoop(rng, pitch, seconds, 0, 0.025)
    blown = tone(curve, 0.5, 0.2, 0.06) + 0.15 * band_noise(rng, curve * 3, 1)
    return fade(blown * envelope(seconds, 1, 0.7, 0.45), 0.02, 0.12)


def frog(rng: Rng) -> Signal:
    """Scrapes the ridged back of a wooden frog."""
    ridges = ((0.022 * i, 0.5 + 0.08 * i, rng.uniform(500, 520) + 18 * i) for i in range(7))
    return mix(*((start, level, modal_hit(WOOD, pitch, 0.03)) for start, level, pitch in ridges))


def drip(rng: Rng) -> Signal:
    pitch = rng.uniform(520, 760)
    return bubble(0.07, pitch, pitch * 1.7)


def washboard(rng: Rng) -> Signal:
    scrape = band_noise(rng, glide(0.1, 4200, 5200), 1) * tremolo(glide(0.1, 95), 0.9)
    return normalize(scrape * decay(0.1, 0.008))


def log_drum(rng: Rng) -> Signal:
    return mix((0, 1, modal_hit(WOOD, rng.uniform(163, 167), 0.25)), (0, 0.4, thump(0.1, 190, 110)))


def boot(rng: Rng) -> Signal:
    """Stamps on a boardwalk."""
    boards = modal_hit(WOOD, rng.uniform(115, 130), 0.12)
    return mix(
        (0, 1, thump(0.22, 130, 58)), (0, 0.6, boards), (0, 0.2, noise_burst(rng, 0.05, 600))
    )
