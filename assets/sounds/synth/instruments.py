"""Synthesised instruments and drums.

A pitched instrument takes a pitch and the note's duration, and its release sounds past that.
"""

from collections.abc import Callable

import numpy as np

from synth.dsp import (
    Rng,
    Signal,
    band_noise,
    decay,
    envelope,
    fade,
    glide,
    hz,
    lowpass,
    mix,
    normalize,
    phase,
    random_lfo,
    saturate,
    saw,
    time_axis,
    tone,
    tremolo,
)
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    WOOD,
    choir,
    modal_hit,
    noise_burst,
    scatter_grains,
    thump,
    whoosh,
)

Instrument = Callable[[Rng, float, float], Signal]


def plucked_string(
    pitch: float, seconds: float, pluck_position: float, decay_time: float, rolloff: float
) -> Signal:
    """Builds a plucked string by additive synthesis. High partials decay first.

    `pluck_position` is a fraction of the string's length.
    """
    t = time_axis(seconds)
    out = np.zeros(len(t))
    for number in range(1, min(18, int(10000 / pitch)) + 1):
        level = np.sin(np.pi * number * pluck_position) / number**rolloff
        partial = pitch * number * (1 + 0.00004 * number**2)
        damping = (1 + 0.35 * (number - 1) + partial / 1500) / decay_time
        out += level * np.sin(2 * np.pi * partial * t) * np.exp(-damping * t)
    return fade(normalize(out), 0.002, seconds * 0.35)


def vibrato(rng: Rng, pitch: float, seconds: float, depth: float) -> Signal:
    """Returns a pitch curve with delayed vibrato, as a player's is, so short notes have none."""
    t = time_axis(seconds)
    wave = np.sin(2 * np.pi * rng.uniform(4.9, 5.6) * t) * np.clip((t - 0.15) / 0.3, 0, 1)
    curve: Signal = pitch * (1 + depth * wave + 0.001 * random_lfo(rng, seconds, 9))
    return curve


def harp(rng: Rng, pitch: float, duration: float) -> Signal:
    string = plucked_string(pitch, duration + 0.6, rng.uniform(0.27, 0.33), 0.6, 1.5)
    return mix((0, 1, string), (0, 0.05, noise_burst(rng, 0.02, 1000)))


def lute(rng: Rng, pitch: float, duration: float) -> Signal:
    """Plays a course of two strings, slightly apart in time and tuning."""
    return mix(
        (
            0,
            0.6,
            plucked_string(pitch * 0.999, duration + 0.25, rng.uniform(0.13, 0.17), 0.45, 1.05),
        ),
        (0.004, 0.4, plucked_string(pitch * 1.0015, duration + 0.25, 0.21, 0.4, 1.1)),
        (0, 0.08, noise_burst(rng, 0.015, 4000)),
    )


def bass(rng: Rng, pitch: float, duration: float) -> Signal:
    string = saturate(plucked_string(pitch, duration + 0.08, 0.22, 0.7, 1.4), 1.4)
    return mix((0, 1, string), (0, 0.1, noise_burst(rng, 0.03, 600)))


def marimba(rng: Rng, pitch: float, duration: float) -> Signal:
    return mix(
        (0, 1, modal_hit(MARIMBA, pitch, duration + 0.45)), (0, 0.06, noise_burst(rng, 0.012, 3000))
    )


def bell(rng: Rng, pitch: float, duration: float) -> Signal:
    return mix(
        (0, 1, modal_hit(GLASS, pitch, duration + 0.9)), (0, 0.03, noise_burst(rng, 0.01, 6000))
    )


def flute(rng: Rng, pitch: float, duration: float) -> Signal:
    seconds = duration + 0.05
    curve = vibrato(rng, pitch, seconds, 0.006)
    pipe = tone(curve * (1 - 0.015 * np.exp(-time_axis(seconds) / 0.025)), 0.3, 0.14, 0.04, 0.025)
    breath = 0.09 * band_noise(rng, curve, 0.4) + 0.035 * band_noise(rng, glide(seconds, 4500), 1.6)
    body = (pipe + breath) * envelope(seconds, 0.85, 1, 0.92, 0.75) * (curve / pitch) ** 14
    return mix((0, 1, fade(body, 0.03, 0.08)), (0, 0.09, noise_burst(rng, 0.05, pitch * 3)))


def horn(rng: Rng, pitch: float, duration: float) -> Signal:
    """Plays a brass tone, whose upper harmonics grow as it gets louder."""
    seconds = duration + 0.07
    amplitude = fade(envelope(seconds, 1, 0.85, 0.9, 0.75), 0.035, 0.1)
    out = np.zeros(len(amplitude))
    for detune in (0.998, 1.002):
        angle = phase(vibrato(rng, pitch * detune, seconds, 0.004))
        for number in range(1, 13):
            out += (
                np.sin(number * angle)
                * amplitude
                * (0.88 * amplitude) ** (0.7 * number)
                / number**0.8
            )
    return normalize(out)


def strings(rng: Rng, pitch: float, duration: float) -> Signal:
    seconds = duration + 0.3
    bows = ((0, 1, saw(vibrato(rng, pitch * d, seconds, 0.003), 10)) for d in (0.997, 1.003))
    return fade(normalize(lowpass(mix(*bows), 1300)), 0.25, 0.4)


def spiccato(rng: Rng, pitch: float, duration: float) -> Signal:
    seconds = duration + 0.12
    bows = ((0, 0.6, saw(glide(seconds, pitch * d), 20)) for d in (0.996, 1.004))
    return mix((0, 1, mix(*bows) * decay(seconds, 0.008)), (0, 0.06, noise_burst(rng, 0.04, 3500)))


def tremolo_strings(rng: Rng, pitch: float, duration: float) -> Signal:
    bows = strings(rng, pitch, duration)
    return bows * tremolo(np.full(len(bows), rng.uniform(11, 13)), 0.7)


def celesta(rng: Rng, pitch: float, duration: float) -> Signal:
    """Strikes a steel plate with a felt hammer, which leaves little but the fundamental."""
    plate = modal_hit(((1, 1, 1), (2, 0.1, 0.5), (4, 0.12, 0.25)), pitch, duration + 0.7)
    return fade(plate * rng.uniform(0.9, 1), 0.004, 0)


def chimes(notes: str, step: float, seconds: float) -> Signal:
    """Strikes a glass bell for each of `notes`, such as `D5 A5`, `step` seconds apart."""
    bells = (modal_hit(GLASS, hz(note), seconds) for note in notes.split())
    return normalize(mix(*((index * step, 1, x) for index, x in enumerate(bells))))


def chord(rng: Rng, notes: str, seconds: float, attack: float) -> Signal:
    """Sings `notes` together, and lets them die away."""
    return choir(rng, seconds, *map(hz, notes.split())) * decay(seconds, attack)


def frame_drum(rng: Rng) -> Signal:
    return mix((0, 1, thump(0.28, 150, 73)), (0, 0.3, noise_burst(rng, 0.07, 700, 300)))


def war_drum(rng: Rng) -> Signal:
    return mix((0, 1, thump(0.36, 160, 55)), (0, 0.5, noise_burst(rng, 0.12, 1000, 200)))


def tom(rng: Rng) -> Signal:
    return mix((0, 1, thump(0.18, 230, 124)), (0, 0.5, noise_burst(rng, 0.06, 1100, 500)))


def snare(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, thump(0.09, 300, 185)), (0, 1, noise_burst(rng, 0.2, 4200, 3000, octaves=3))
    )


def woodblock(rng: Rng) -> Signal:
    return mix(
        (0, 1, modal_hit(WOOD, rng.uniform(865, 895), 0.07)), (0, 0.2, noise_burst(rng, 0.01, 4000))
    )


def shaker(rng: Rng) -> Signal:
    return whoosh(rng, 0.07, 6000, 8000, peak_at=0.2)


def tambourine(rng: Rng) -> Signal:
    jingles = scatter_grains(rng, 0.05, 7, lambda: modal_hit(METAL, rng.uniform(4800, 7200), 0.16))
    return mix((0, 0.7, jingles), (0, 0.6, noise_burst(rng, 0.14, 7500, octaves=1)))


def cymbal(rng: Rng) -> Signal:
    modes = scatter_grains(rng, 0.02, 14, lambda: modal_hit(METAL, rng.uniform(3000, 6500), 1.2))
    return fade(mix((0, 1, noise_burst(rng, 1.6, 7000, 5000)), (0, 0.3, modes)), 0.006, 0)
