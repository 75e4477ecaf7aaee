"""The short physical sounds that effects are layered from. Each peaks near 1."""

from collections.abc import Callable

import numpy as np

from synth.dsp import (
    SAMPLE_RATE,
    Rng,
    Signal,
    band_noise,
    bandpass,
    decay,
    envelope,
    fade,
    glide,
    highpass,
    lowpass,
    mix,
    normalize,
    random_lfo,
    saturate,
    saw,
    time_axis,
    tone,
    tremolo,
)

Modes = tuple[tuple[float, float, float], ...]
"""The resonant modes of a struck body.

Each is a frequency ratio, a level and a fraction of the sound's duration.
"""

WOOD: Modes = ((1, 1, 1), (2.57, 0.5, 0.55), (4.2, 0.25, 0.35), (6.3, 0.1, 0.2))
STONE: Modes = ((1, 1, 1), (1.47, 0.8, 0.8), (2.09, 0.7, 0.6), (3.3, 0.5, 0.5), (5.1, 0.3, 0.3))
GLASS: Modes = ((1, 1, 1), (1.004, 0.3, 0.9), (2, 0.25, 0.7), (4.01, 0.2, 0.4), (6.8, 0.08, 0.15))
METAL: Modes = ((1, 1, 1), (1.51, 0.6, 0.8), (2.76, 0.5, 0.7), (4.07, 0.3, 0.5), (5.4, 0.2, 0.3))
MARIMBA: Modes = ((1, 1, 1), (4, 0.3, 0.35), (9.9, 0.07, 0.12))


def modal_hit(modes: Modes, pitch: float, seconds: float) -> Signal:
    """Synthesises a struck body by modal synthesis: one decaying sine for each mode."""

    def partial(frequency: float, length: float) -> Signal:
        return np.sin(2 * np.pi * frequency * time_axis(length)) * decay(length)

    audible = (mode for mode in modes if mode[0] * pitch < 16000)
    return normalize(mix(*((0, a, partial(pitch * r, seconds * share)) for r, a, share in audible)))


def noise_burst(rng: Rng, seconds: float, *centres: float, octaves: float = 2) -> Signal:
    """Returns decaying noise whose band sweeps through the frequencies `centres`."""
    return normalize(band_noise(rng, glide(seconds, *centres), octaves) * decay(seconds))


def whoosh(rng: Rng, seconds: float, *centres: float, peak_at: float = 0.3) -> Signal:
    """Returns swept noise like moving air, loudest at the fraction `peak_at` of its length."""
    air = band_noise(rng, glide(seconds, *centres), 1.1)
    swell = fade(envelope(seconds, 1, 1), seconds * peak_at, seconds * (1 - peak_at))
    return fade(air * (swell + 0.15 * decay(seconds)), 0.002, 0.002)


def thump(seconds: float, high: float, low: float) -> Signal:
    """Returns a tone like a kick drum's, whose pitch falls quickly from `high` to `low`."""
    pitch = low + (high - low) * np.exp(-9 * time_axis(seconds) / seconds)
    return saturate(tone(pitch, 0.25, 0.1) * decay(seconds), 1.8)


def bubble(seconds: float, *pitches: float) -> Signal:
    """Returns a decaying chirp that sweeps through `pitches`."""
    return normalize(tone(glide(seconds, *pitches), 0.15) * decay(seconds, 0.002))


def scatter_grains(rng: Rng, seconds: float, count: int, grain: Callable[[], Signal]) -> Signal:
    """Mixes `count` grains at random times (granular synthesis). They thin out and fade."""
    onsets = rng.random(count) ** 1.6
    levels = rng.uniform(0.4, 1, count) * np.exp(-2.2 * onsets)
    return normalize(
        mix(*((start * seconds, a, grain()) for start, a in zip(onsets, levels, strict=True)))
    )


def rubble(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    def stone() -> Signal:
        frequency = pitch * 2 ** rng.uniform(-1, 1)
        return mix(
            (0, 0.6, modal_hit(STONE, frequency, 0.06)),
            (0, 1, noise_burst(rng, 0.05, frequency * 3, frequency)),
        )

    return scatter_grains(rng, seconds, count, stone)


def crackle(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter_grains(
        rng, seconds, count, lambda: noise_burst(rng, 0.012, rng.uniform(3000, 7000))
    )


def shards(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter_grains(
        rng, seconds, count, lambda: modal_hit(GLASS, rng.uniform(3100, 6500), 0.08)
    )


def riffle(rng: Rng, seconds: float, *rates: float) -> Signal:
    """Returns the flutter of a pack of cards, whose flicks a second glide through `rates`."""
    paper = noise_burst(rng, seconds, 5500, 4000, octaves=1.2)
    return normalize(paper * tremolo(glide(seconds, *rates), 1) ** 3)


def droplets(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    def drop() -> Signal:
        frequency = pitch * 2 ** rng.uniform(-0.6, 0.6)
        return bubble(0.05, frequency, frequency * 1.9)

    return scatter_grains(rng, seconds, count, drop)


def sparkle(rng: Rng, seconds: float, count: int) -> Signal:
    # The pitches are of the D major pentatonic scale, which suits every piece of music.
    pitches = (2960.0, 3520.0, 3951.1, 4698.6, 5274.0, 5919.9, 7040.0)
    return scatter_grains(
        rng, seconds, count, lambda: modal_hit(GLASS, float(rng.choice(pitches)), 0.3)
    )


def rumble(rng: Rng, seconds: float, *centres: float) -> Signal:
    """Returns low, saturated noise like grinding earth. The caller supplies the envelope."""
    earth = band_noise(rng, glide(seconds, *centres), 2) * (
        0.7 + 0.3 * random_lfo(rng, seconds, 28)
    )
    return fade(saturate(earth, 2), 0.005, 0.03)


def growl(rng: Rng, seconds: float, formant: float, *pitches: float) -> Signal:
    """Synthesises a rough voice from a sawtooth and two formant filters.

    `formant` is the frequency of the first.
    """
    pitch = glide(seconds, *pitches) * (1 + 0.05 * random_lfo(rng, seconds, 45))
    source = saw(pitch, 40) * tremolo(pitch * 0.37, 0.6)
    voice = 0.25 * source + bandpass(source, formant, 3) + 0.7 * bandpass(source, formant * 2.1, 4)
    return fade(saturate(voice, 2), seconds * 0.12, seconds * 0.5)


def boom(rng: Rng, seconds: float, pitch: float) -> Signal:
    layers = mix(
        (0, 0.7, noise_burst(rng, 0.05, 4500, 2500, octaves=3)),
        (0, 0.8, thump(seconds * 0.6, pitch * 3.2, pitch)),
        (
            0,
            1.2,
            noise_burst(rng, seconds, pitch * 24, pitch * 6, pitch * 3, pitch * 2, octaves=2.8),
        ),
    )
    return saturate(layers, 2.2)


def choir(rng: Rng, seconds: float, *pitches: float) -> Signal:
    """Returns a chord of soft, detuned voices. The caller supplies the envelope."""
    drifts = [p * (1 + 0.005 * random_lfo(rng, seconds, 5)) for p in pitches for _ in range(3)]
    return normalize(mix(*((0, 1, tone(drift, 0.4, 0.2, 0.08)) for drift in drifts)))


def creak(rng: Rng, seconds: float, resonance: float, *rates: float) -> Signal:
    """Synthesises creaking wood: stick-slip pulses at `rates`, filtered at `resonance`."""
    slips = saw(glide(seconds, *rates) * (1 + 0.2 * random_lfo(rng, seconds, 25)), 90)
    timber = bandpass(slips, resonance, 9) + 0.8 * bandpass(slips, resonance * 1.45, 11)
    return fade(saturate(timber, 2), 0.004, seconds * 0.2)


def splinters(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter_grains(rng, seconds, count, lambda: modal_hit(WOOD, rng.uniform(220, 800), 0.08))


def wail(seconds: float, *pitches: float) -> Signal:
    """Synthesises two voices with vibrato, a tritone apart."""
    pitch = glide(seconds, *pitches) * (1 + 0.03 * tone(glide(seconds, 7, 11)))
    voices = tone(pitch, 0.4, 0.15) + 0.7 * tone(pitch * 2**0.5, 0.2)
    return fade(saturate(voices, 1.3), seconds * 0.1, seconds * 0.5)


def bones(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    """Returns the clatter of dry, hollow bones, tuned within half an octave of `pitch`."""
    return scatter_grains(
        rng, seconds, count, lambda: modal_hit(MARIMBA, pitch * 2 ** rng.uniform(-0.5, 0.5), 0.035)
    )


def chains(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter_grains(
        rng, seconds, count, lambda: modal_hit(METAL, rng.uniform(3000, 4400), 0.06)
    )


def slosh(rng: Rng, seconds: float, pitch: float) -> Signal:
    """Returns a splash and its falling drops. A lower `pitch` is a greater weight of water."""
    spray = noise_burst(rng, seconds, pitch * 9, pitch * 2, pitch, octaves=2.5)
    churn = 0.65 + 0.35 * random_lfo(rng, seconds, 50)
    drops = droplets(rng, seconds * 0.7, round(seconds * 30), pitch)
    return normalize(mix((0, 1, spray * churn), (seconds * 0.1, 0.5, drops)))


def flames(rng: Rng, seconds: float, *centres: float) -> Signal:
    """Returns the flickering roar of a fire. The caller supplies the envelope."""
    fire = band_noise(rng, glide(seconds, *centres), 2.4)
    return saturate(fire * (0.7 + 0.3 * random_lfo(rng, seconds, 40)), 1.6)


def waver(pitch: Signal, depth: float, *rates: float) -> Signal:
    """Adds vibrato to a pitch curve, whose cycles a second glide through `rates`."""
    return pitch * (1 + depth * tone(glide(len(pitch) / SAMPLE_RATE, *rates)))


def arc(rng: Rng, seconds: float, *pitches: float) -> Signal:
    """Returns the unsteady buzz of an electric arc. The caller supplies the envelope."""
    buzz = saw(glide(seconds, *pitches) * (1 + 0.3 * random_lfo(rng, seconds, 90)), 40)
    return normalize(highpass(saturate(buzz, 4), 300))


def wingbeats(rng: Rng, count: int, step: float, pitch: float) -> Signal:
    """Returns `count` beats of feathered wings, `step` seconds apart and ever fainter."""
    beats = (whoosh(rng, step * 1.2, pitch, pitch * 0.6) for _ in range(count))
    return normalize(mix(*((step * i, 0.8**i, x) for i, x in enumerate(beats))))


def insect(seconds: float, *pitches: float) -> Signal:
    """Returns the drone of an insect's wings as it passes."""
    wings = saw(glide(seconds, *pitches), 16) * tremolo(glide(seconds, 45, 60), 0.6)
    return fade(normalize(lowpass(wings, 1200)), 0.004, seconds * 0.7)


def hooves(rng: Rng, pitch: float, *starts: float) -> Signal:
    def hoof() -> Signal:
        body = thump(0.1, pitch * rng.uniform(2.2, 2.8), pitch)
        return mix((0, 1, body), (0, 0.5, noise_burst(rng, 0.05, pitch * 10, pitch * 5)))

    return normalize(mix(*((start, 1 - 0.6 * start, hoof()) for start in starts)))


def rake(rng: Rng, count: int, step: float, pitch: float) -> Signal:
    """Returns `count` claws tearing through hide, one after another and each lower."""
    tears = (
        whoosh(rng, 0.08, pitch * 0.9**i, pitch * 0.6, peak_at=0.12)
        * tremolo(glide(0.08, 170), 0.5)
        for i in range(count)
    )
    return normalize(mix(*((step * i, 1, x) for i, x in enumerate(tears))))


def volley(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    """Returns the hiss of many small darts."""
    return scatter_grains(
        rng,
        seconds,
        count,
        lambda: whoosh(rng, 0.05, pitch * rng.uniform(0.9, 1.3), pitch * 0.7, peak_at=0.1),
    )


def whirl(rng: Rng, seconds: float, pitch: float, *rates: float) -> Signal:
    """Returns air cut by something that turns, whose turns a second glide through `rates`."""
    turn = tone(glide(seconds, *rates))
    air = band_noise(rng, pitch * 2 ** (0.5 * turn), 0.7) * (0.6 + 0.4 * turn)
    return fade(normalize(air), 0.003, seconds * 0.6)
