"""Measurements of decoded sound, and the bounds that they must keep."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from synth.dsp import SAMPLE_RATE, Signal, apply_filter, biquad, db_to_gain, resample, sample_count

WARNING_BAND = (1400.0, 2800.0)
"""The frequencies that are reserved for wind-up warnings. Every other sound is cut here."""
MAX_LOST_TREBLE = -20.0
"""A file's sample rate may cost it a hundredth of its power, and no more."""
MIN_SNR = 13.0
"""The least ratio of a sound to all the error that its sample rate and its codec add, in dB."""


@dataclass(frozen=True)
class Measurement:
    label: str
    value: float
    low: float
    high: float

    @property
    def is_in_bounds(self) -> bool:
        return self.low <= self.value <= self.high


def gain_to_db(amplitude: float) -> float:
    return float(20 * np.log10(max(abs(amplitude), 1e-6)))


def _k_weighted_power(x: Signal) -> Signal:
    """Returns each sample's power after K-weighting.

    The filters are the analogue prototypes of the two stages of BS.1770.
    """
    shelf = apply_filter(x, biquad(1682, 0.707, 1, db_to_gain(2), db_to_gain(4)))
    return apply_filter(shelf, biquad(38.1, 0.5, 0, 0, 1)) ** 2


def _moving_average(power: Signal, size: int) -> Signal:
    total = np.cumsum(np.pad(power, (1, max(size - len(power), 0))))
    return (total[size:] - total[:-size]) / size


def _lufs(power: float) -> float:
    return gain_to_db(power**0.5) - 0.691


def max_loudness(x: Signal) -> float:
    """Returns the loudness of a mono sound's loudest 100 ms, in LUFS.

    The sound is counted as playing on two speakers, so that the figure compares with the music's.
    """
    return _lufs(2 * float(_moving_average(_k_weighted_power(x), sample_count(0.1)).max()))


def integrated_loudness(channels: Sequence[Signal]) -> float:
    """Returns the gated loudness of a whole piece, in LUFS. A mono one plays on two speakers."""
    power = 2 * np.mean([_k_weighted_power(x) for x in channels], axis=0)
    blocks = _moving_average(power, sample_count(0.4))[:: sample_count(0.1)]
    return _lufs(float(blocks[blocks > blocks.mean() / 10].mean()))


def _warning_band_percent(x: Signal) -> float:
    power = np.abs(np.fft.rfft(x)) ** 2
    bins = np.fft.rfftfreq(len(x), 1 / SAMPLE_RATE)
    low, high = WARNING_BAND
    return float(100 * power[(bins >= low) & (bins <= high)].sum() / power.sum())


def _seam_click(x: Signal, rate: int) -> float:
    """Measures the click at the loop point. A result above 1 stands out.

    It is the second difference at the loop point, divided by the largest other one within 10 ms.
    """
    window = rate // 100
    curvature = np.abs(np.diff(np.concatenate([x[-window:], x[:window]]), 2))
    seam = [window - 2, window - 1]
    return float(curvature[seam].max() / max(np.delete(curvature, seam).max(), 1e-9))


def _power_ratio_db(a: Signal, b: Signal) -> float:
    return gain_to_db(float(np.sqrt((a**2).sum() / (b**2).sum())))


def measure_lost_treble(source: Sequence[Signal], rate: int) -> Measurement:
    """Measures the share of a sound's power that a file at `rate` can't hold, in decibels."""
    spectrum = np.abs(np.fft.rfft(np.mean(source, axis=0)))
    lost = spectrum[round(len(spectrum) * 0.95 * rate / SAMPLE_RATE) :]
    return Measurement("lost", _power_ratio_db(lost, spectrum), -120, MAX_LOST_TREBLE)


def _measure_common(
    source: Sequence[Signal], decoded: Sequence[Signal], rate: int
) -> tuple[list[Signal], list[Measurement]]:
    """Returns the decoded channels at the source's rate, and what every file is measured for."""
    played = [resample(x, len(source[0])) for x in decoded]
    seconds = len(source[0]) / SAMPLE_RATE
    error = np.subtract(played, source)
    return played, [
        Measurement("seconds", len(decoded[0]) / rate, seconds - 0.5 / rate, seconds + 0.5 / rate),
        Measurement("peak", gain_to_db(max(np.abs(x).max() for x in played)), -30, -3),
        Measurement("dc", gain_to_db(max(abs(x.mean()) for x in played)), -120, -60),
        measure_lost_treble(source, rate),
        Measurement("snr", _power_ratio_db(np.array(source), error), MIN_SNR, 120),
    ]


def measure_effect(
    source: Signal, decoded: Signal, rate: int, loudness: float, warning: bool
) -> list[Measurement]:
    (x,), common = _measure_common([source], [decoded], rate)
    onset = int(np.argmax(np.abs(x) > np.abs(x).max() * db_to_gain(-30)))
    return [
        *common,
        Measurement("lufs", max_loudness(x), loudness - 1, loudness + 1),
        Measurement("first", gain_to_db(decoded[0]), -120, -40),
        Measurement("last", gain_to_db(decoded[-1]), -120, -54),
        Measurement("onset_ms", 1000 * onset / SAMPLE_RATE, 0, 5),
        Measurement("band%", _warning_band_percent(x), *((50, 100) if warning else (0, 15))),
    ]


def measure_loop(
    source: Sequence[Signal], decoded: Sequence[Signal], rate: int, loudness: float
) -> list[Measurement]:
    channels, common = _measure_common(source, decoded, rate)
    edge = sample_count(0.02)
    ending = min(gain_to_db(x[-edge:].std() / x.std()) for x in channels)
    return [
        *common,
        Measurement("lufs", integrated_loudness(channels), loudness - 1, loudness + 1),
        Measurement("seam_click", max(_seam_click(x, rate) for x in decoded), 0, 1),
        Measurement("seam_level", ending, -15, 6),
        Measurement("band%", max(_warning_band_percent(x) for x in channels), 0, 5),
    ]
