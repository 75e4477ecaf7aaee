"""The Citadel's instruments: those of a chapel, a court and a garrison."""

import numpy as np

from synth.dsp import (
    Rng,
    Signal,
    bandpass,
    envelope,
    fade,
    glide,
    lowpass,
    mix,
    normalize,
    phase,
    saw,
    time_axis,
    tone,
)
from synth.foley import METAL, Modes, modal_hit, noise_burst, scatter_grains, thump
from synth.instruments import plucked_string, vibrato

# A church bell's partials are its hum, prime, minor third, fifth and nominal.
CHURCH_BELL: Modes = ((0.5, 0.5, 1), (1, 1, 0.8), (1.19, 0.5, 0.6), (1.5, 0.25, 0.5), (2, 0.7, 0.5))
KETTLE: Modes = ((1, 1, 1), (1.5, 0.5, 0.7), (1.98, 0.35, 0.5), (2.44, 0.2, 0.35))


def viol(rng: Rng, pitch: float, duration: float) -> Signal:
    """Bows one string, through two resonances of a wooden body."""
    seconds = duration + 0.12
    string = saw(vibrato(rng, pitch, seconds, 0.006), 12)
    body = 0.6 * lowpass(string, 1200) + bandpass(string, 420, 2) + 0.6 * bandpass(string, 950, 3)
    return fade(normalize(body) * envelope(seconds, 0.7, 1, 0.9, 0.6), 0.06, 0.16)


def trumpet(rng: Rng, pitch: float, duration: float) -> Signal:
    """Plays a brass tone with a quicker and brighter start than the horn's."""
    seconds = duration + 0.04
    lip = 1 - 0.03 * np.exp(-time_axis(seconds) / 0.015)
    angle = phase(vibrato(rng, pitch, seconds, 0.004) * lip)
    breath = fade(envelope(seconds, 1, 0.85, 0.9, 0.8), 0.018, 0.07)
    partials = (
        (0, 0.72**number, np.sin(number * angle) * breath ** (1 + 0.5 * number))
        for number in range(1, 9)
    )
    return normalize(mix(*partials))


def organ(rng: Rng, pitch: float, duration: float) -> Signal:
    """Sounds ranks of flue pipes at the unison, the octave, the twelfth and the fifteenth."""
    seconds = duration + 0.06
    ranks = (
        (0, level, tone(glide(seconds, pitch * ratio * rng.uniform(0.9992, 1.0008)), 0.1))
        for ratio, level in ((1, 1), (2, 0.6), (3, 0.25), (4, 0.2))
    )
    return fade(normalize(mix(*ranks)), 0.04, 0.1)


def voices(rng: Rng, pitch: float, duration: float) -> Signal:
    """Sings "ah" with three singers."""
    seconds = duration + 0.3
    throats = mix(
        *((0, 1, saw(vibrato(rng, pitch * d, seconds, 0.005), 6)) for d in (0.996, 1, 1.004))
    )
    mouth = (
        0.4 * lowpass(throats, 500) + bandpass(throats, 700, 4) + 0.5 * bandpass(throats, 1100, 5)
    )
    return fade(normalize(mouth), 0.2, 0.4)


def dulcimer(rng: Rng, pitch: float, duration: float) -> Signal:
    """Hammers a pair of undamped strings."""
    strings = (
        (0, 0.5, plucked_string(pitch * detune, duration + 0.9, rng.uniform(0.11, 0.14), 1.1, 1.2))
        for detune in (0.9992, 1.0008)
    )
    return mix(*strings)


def church_bell(rng: Rng, pitch: float, duration: float) -> Signal:
    bell = modal_hit(CHURCH_BELL, pitch, duration + 2.5)
    return mix((0, 1, bell), (0, 0.1, noise_burst(rng, 0.03, 900)))


def timpani(rng: Rng, pitch: float, duration: float) -> Signal:
    return mix(
        (0, 1, modal_hit(KETTLE, pitch, duration + 0.5)),
        (0, 0.5, thump(0.08, pitch * 1.6, pitch * 0.8)),
        (0, 0.2, noise_burst(rng, 0.04, 600)),
    )


def field_drum(rng: Rng) -> Signal:
    """Beats a deep snare drum with gut snares."""
    return mix(
        (0, 1, thump(0.12, 260, 165)), (0, 0.6, noise_burst(rng, 0.18, 4200, 3400, octaves=1.6))
    )


def sleigh_bells(rng: Rng) -> Signal:
    return scatter_grains(rng, 0.07, 9, lambda: modal_hit(METAL[:2], rng.uniform(3500, 5200), 0.18))


def anvil(rng: Rng) -> Signal:
    return mix((0, 1, modal_hit(METAL, 740, 0.22)), (0, 0.2, noise_burst(rng, 0.01, 4000)))
