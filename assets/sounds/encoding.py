"""Chooses each file's sample rate and quality, and measures what comes of them."""

from collections.abc import Sequence

import vorbis
from effects.effect import Effect
from measure import Measurement, measure_effect, measure_loop, measure_lost_treble
from music.sequencer import Stem
from synth.dsp import SAMPLE_RATE, Signal, resample, sample_count

EFFECT_RATES = (24_000, 32_000, SAMPLE_RATE)
"""An effect gets the lowest of these sample rates that holds its treble."""
EFFECT_QUALITIES = (3, 4, 5, 6, 7, 8, 9)
"""An effect gets the lowest of these Vorbis qualities that keeps it within bounds.

A lower quality smears a sharp start or end, which the bounds on the first and last samples catch.
"""
LONG_SECONDS = 1.0
LONG_EFFECT_QUALITIES = (2, *EFFECT_QUALITIES)
"""An effect over `LONG_SECONDS` may go lower, since it is mostly rumble and reverb."""


def _at_rate(channels: Sequence[Signal], rate: int) -> list[Signal]:
    return [resample(x, round(len(x) * rate / SAMPLE_RATE)) for x in channels]


def encode_effect(effect: Effect) -> tuple[bytes, list[Measurement]]:
    x = effect.render()
    rate = next(rate for rate in EFFECT_RATES if measure_lost_treble([x], rate).is_in_bounds)
    is_long = len(x) > sample_count(LONG_SECONDS)
    for quality in LONG_EFFECT_QUALITIES if is_long else EFFECT_QUALITIES:
        data = vorbis.encode(_at_rate([x], rate), rate, quality)
        (decoded,) = vorbis.decode(data, 1)
        measurements = measure_effect(x, decoded, rate, effect.loudness, effect.is_warning)
        if all(measurement.is_in_bounds for measurement in measurements):
            break
    return data, measurements


def encode_stem(stem: Stem) -> tuple[bytes, list[Measurement]]:
    channels = stem.render()
    data = vorbis.encode_loop(_at_rate(channels, stem.rate), stem.rate, stem.quality)
    decoded = vorbis.decode_loop(data, len(channels))
    return data, measure_loop(channels, decoded, stem.rate, stem.loudness)
