"""A sound effect's definition, and its mastering: equalisation, trimming, loudness and limiting."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from measure import WARNING_BAND, max_loudness
from synth.dsp import (
    Rng,
    Signal,
    apply_filter,
    biquad,
    db_to_gain,
    fade,
    highpass,
    lowpass,
    sample_count,
    seeded_rng,
)

# The ceiling leaves headroom under -3 dBFS for the encoder's overshoot.
CEILING = db_to_gain(-3.9)


@dataclass(frozen=True)
class Effect:
    """One sound effect.

    The name of its generator function is its file's name and its random seed.
    """

    generator: Callable[[Rng], Signal]
    loudness: float
    """The target loudness of the loudest 100 ms, in LUFS."""
    is_warning: bool = False
    seconds: float | None = None
    """A fixed length, for a sound that must last exactly as long as what it announces."""

    @property
    def name(self) -> str:
        return self.generator.__name__

    def render(self) -> Signal:
        x = lowpass(highpass(self.generator(seeded_rng(self.name)), 38), 12000)
        if not self.is_warning:
            x = cut_warning_band(x)
        x = _trim_silence(x) if self.seconds is None else x[: sample_count(self.seconds)]
        # Limiting lowers the loudness, so the gain is found by iteration.
        gain_db = self.loudness - max_loudness(x)
        for _ in range(6):
            gain_db += self.loudness - max_loudness(_soft_limit(x * db_to_gain(gain_db)))
        x = fade(_soft_limit(x * db_to_gain(gain_db)), 0.0015, 0.015)
        # Short, low sounds have a DC offset. Subtracting it in the shape of a Hann window leaves
        # both ends at zero.
        window = np.hanning(len(x))
        return x - window * float(x.sum() / window.sum())


def cut_warning_band(x: Signal, loop: bool = False) -> Signal:
    """Cuts the warning band by 9 dB with a peaking filter, so that wind-ups are not masked."""
    low, high = WARNING_BAND
    return apply_filter(x, biquad((low * high) ** 0.5, 1.0, 1, db_to_gain(-9), 1), loop)


def _trim_silence(x: Signal) -> Signal:
    level = np.abs(x) / np.abs(x).max()
    return x[
        np.flatnonzero(level > db_to_gain(-40))[0] : np.flatnonzero(level > db_to_gain(-56))[-1]
    ]


def _soft_limit(x: Signal) -> Signal:
    """Limits peaks with a soft knee over the top 40% of the range, which only transients reach."""
    knee, headroom = 0.6 * CEILING, 0.4 * CEILING
    excess = np.maximum(np.abs(x) - knee, 0)
    return np.asarray(x + np.sign(x) * (headroom * np.tanh(excess / headroom) - excess), np.float64)
