"""Wordless voices, by formant synthesis."""

import numpy as np

from synth.dsp import (
    SAMPLE_RATE,
    Rng,
    Signal,
    band_noise,
    fade,
    glide,
    normalize,
    phase,
    random_lfo,
    tremolo,
)

# These are the first two formants of each vowel. The second stays under the warning band.
VOWELS = {"u": (330.0, 720.0), "o": (500.0, 880.0), "a": (780.0, 1180.0)}


def cry(
    rng: Rng, pitch: Signal, vowels: str, roughness: float = 0.0, breath: float = 0.15
) -> Signal:
    """Synthesises a voice that follows `pitch` and glides through `vowels`, such as `uao`.

    `roughness`, from 0 to 1, adds the subharmonic of a strained throat.
    """
    seconds = len(pitch) / SAMPLE_RATE
    first, second = (glide(seconds, *(VOWELS[v][i] for v in vowels)) for i in range(2))
    pitch = pitch * (1 + (0.006 + 0.04 * roughness) * random_lfo(rng, seconds, 60))
    angle = phase(pitch)
    out = np.zeros(len(pitch))
    for number in range(1, int(5000 / pitch.max()) + 1):
        partial = number * pitch
        level = _resonance(partial, first) + 0.5 * _resonance(partial, second) + 0.2 / number
        out += level * np.sin(number * angle)
    out = normalize(out) * tremolo(pitch / 2, roughness) + breath * band_noise(rng, second, 1.2)
    return fade(normalize(out), 0.012, seconds * 0.45)


def rasp(rng: Rng, pitch: Signal, formant: Signal, roughness: float = 0.0) -> Signal:
    """Synthesises a thin voice with one moving formant, which can keep it in the warning band.

    The caller supplies the envelope.
    """
    seconds = len(pitch) / SAMPLE_RATE
    pitch = pitch * (1 + (0.004 + 0.04 * roughness) * random_lfo(rng, seconds, 60))
    angle = phase(pitch)
    out = np.zeros(len(pitch))
    for number in range(1, int(4000 / pitch.min()) + 1):
        # The formant is as wide as the gap between partials, so the level is steady as they cross.
        distance = (number * pitch - formant) / np.maximum(pitch * 0.7, 260)
        out += np.exp(-(distance**2)) * np.sin(number * angle + rng.uniform(0, 2))
    return normalize(out) * tremolo(pitch / 2, roughness)


def _resonance(partial: Signal, formant: Signal) -> Signal:
    """Returns the gain that a formant gives to a partial."""
    return 1 / (1 + ((partial - formant) / 110) ** 2)
