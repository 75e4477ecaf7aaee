"""What an effect is, and how it is brought to its place in the mix."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kit import Rng, Signal, biquad, fade, filtered, gain, highpass, lowpass, samples, seeded
from measure import WARNING_BAND, burst_loudness

# Leaves room under -3 dBFS for the encoder's overshoot.
CEILING = gain(-3.9)


@dataclass(frozen=True)
class Effect:
    """The recipe's name is the file's name."""

    recipe: Callable[[Rng], Signal]
    loudness: float
    """LUFS of the loudest 100 ms."""
    warning: bool = False
    seconds: float | None = None
    """Set where the sound must last exactly as long as what it announces."""

    @property
    def name(self) -> str:
        return self.recipe.__name__

    def render(self) -> Signal:
        x = lowpass(highpass(self.recipe(seeded(self.name)), 38), 12000)
        if not self.warning:
            x = clear_warning_band(x)
        x = _trim(x) if self.seconds is None else x[: samples(self.seconds)]
        # Limiting lowers the loudness, so the gain is found by iteration.
        trim = self.loudness - burst_loudness(x)
        for _ in range(6):
            trim += self.loudness - burst_loudness(_limit(x * gain(trim)))
        x = fade(_limit(x * gain(trim)), 0.0015, 0.015)
        # Short thumps are lopsided; a window takes their offset out and leaves the ends at zero.
        window = np.hanning(len(x))
        return x - window * float(x.sum() / window.sum())


def clear_warning_band(x: Signal, loop: bool = False) -> Signal:
    low, high = WARNING_BAND
    return filtered(x, biquad((low * high) ** 0.5, 1.0, 1, gain(-9), 1), loop)


def _trim(x: Signal) -> Signal:
    level = np.abs(x) / np.abs(x).max()
    return x[np.flatnonzero(level > gain(-40))[0] : np.flatnonzero(level > gain(-56))[-1]]


def _limit(x: Signal) -> Signal:
    """A soft knee over the top 40% of the range, which only transients reach."""
    knee, room = 0.6 * CEILING, 0.4 * CEILING
    over = np.maximum(np.abs(x) - knee, 0)
    return np.asarray(x + np.sign(x) * (room * np.tanh(over / room) - over), np.float64)
