"""Measurements of decoded sound, and the bounds that they must keep."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kit import RATE, Signal, biquad, filtered, gain, samples

WARNING_BAND = (1400.0, 2800.0)
"""Wind-ups live here, and everything else is dipped here."""


@dataclass(frozen=True)
class Reading:
    label: str
    value: float
    low: float
    high: float

    @property
    def ok(self) -> bool:
        return self.low <= self.value <= self.high


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(abs(amplitude), 1e-6)))


def _weighted_power(x: Signal) -> Signal:
    """K-weighting, from the analogue prototypes of the two BS.1770 stages."""
    shelf = filtered(x, biquad(1682, 0.707, 1, gain(2), gain(4)))
    return filtered(shelf, biquad(38.1, 0.5, 0, 0, 1)) ** 2


def _windows(power: Signal, size: int) -> Signal:
    total = np.cumsum(np.pad(power, (1, max(size - len(power), 0))))
    return (total[size:] - total[:-size]) / size


def _lufs(power: float) -> float:
    return decibels(power**0.5) - 0.691


def burst_loudness(x: Signal) -> float:
    """The loudest 100 ms of a mono sound on two speakers, so that it compares with the music."""
    return _lufs(2 * float(_windows(_weighted_power(x), samples(0.1)).max()))


def integrated_loudness(channels: Sequence[Signal]) -> float:
    power = np.sum([_weighted_power(x) for x in channels], axis=0)
    blocks = _windows(power, samples(0.4))[:: samples(0.1)]
    return _lufs(float(blocks[blocks > blocks.mean() / 10].mean()))


def _warning_share(x: Signal) -> float:
    power = np.abs(np.fft.rfft(x)) ** 2
    bins = np.fft.rfftfreq(len(x), 1 / RATE)
    low, high = WARNING_BAND
    return float(100 * power[(bins >= low) & (bins <= high)].sum() / power.sum())


def _seam_click(x: Signal) -> float:
    """The kink at the seam over the sharpest one within 10 ms of it: above 1 it sticks out."""
    reach = samples(0.01)
    kinks = np.abs(np.diff(np.concatenate([x[-reach:], x[:reach]]), 2))
    seam = [reach - 2, reach - 1]
    return float(kinks[seam].max() / max(np.delete(kinks, seam).max(), 1e-9))


def _common(channels: Sequence[Signal], length: int) -> list[Reading]:
    return [
        Reading("seconds", len(channels[0]) / RATE, length / RATE, length / RATE),
        Reading("peak", decibels(max(np.abs(x).max() for x in channels)), -30, -3),
        Reading("dc", decibels(max(abs(x.mean()) for x in channels)), -120, -60),
    ]


def effect_readings(x: Signal, length: int, loudness: float, warning: bool) -> list[Reading]:
    onset = int(np.argmax(np.abs(x) > np.abs(x).max() * gain(-30)))
    return [
        *_common([x], length),
        Reading("lufs", burst_loudness(x), loudness - 1, loudness + 1),
        Reading("first", decibels(x[0]), -120, -40),
        Reading("last", decibels(x[-1]), -120, -54),
        Reading("onset_ms", 1000 * onset / RATE, 0, 5),
        Reading("band%", _warning_share(x), *((50, 100) if warning else (0, 15))),
    ]


def loop_readings(channels: Sequence[Signal], length: int, loudness: float) -> list[Reading]:
    edge = samples(0.02)
    ending = min(decibels(x[-edge:].std() / x.std()) for x in channels)
    return [
        *_common(channels, length),
        Reading("lufs", integrated_loudness(channels), loudness - 1, loudness + 1),
        Reading("seam_click", max(_seam_click(x) for x in channels), 0, 1),
        Reading("seam_level", ending, -15, 6),
        Reading("band%", max(_warning_share(x) for x in channels), 0, 5),
    ]
