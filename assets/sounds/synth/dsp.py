"""Signal processing: oscillators, noise, envelopes, filters and reverb.

Times are in seconds and frequencies in hertz.
"""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44100
Signal = NDArray[np.float64]
Rng = np.random.Generator
FrequencyResponse = Callable[[Signal], NDArray[np.complex128]]
Layer = tuple[float, float, Signal]
"""One input of `mix`: its start time, its gain and its samples."""


def seeded_rng(name: str) -> Rng:
    """Seeds a generator from a name, so that editing one sound leaves the others' bytes alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def time_axis(seconds: float) -> Signal:
    return np.arange(sample_count(seconds), dtype=np.float64) / SAMPLE_RATE


def db_to_gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hz(note: str) -> float:
    """Returns the frequency of a note name such as `F#5`."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def normalize(x: Signal) -> Signal:
    """Scales a signal to a peak of 1."""
    return x / float(np.abs(x).max())


def envelope(seconds: float, *values: float) -> Signal:
    """Returns a piecewise linear curve through evenly spaced values."""
    return np.interp(time_axis(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches: float) -> Signal:
    """Returns a frequency sweep through evenly spaced pitches.

    It is interpolated exponentially, which the ear hears as an even change of pitch.
    """
    return np.exp(envelope(seconds, *np.log(pitches)))


def fade(x: Signal, attack: float, release: float) -> Signal:
    """Fades a signal in over `attack` seconds and out over `release`, with raised cosines."""
    out = x.copy()
    head, tail = min(sample_count(attack), len(x)), min(sample_count(release), len(x))
    out[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    out[len(x) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return out


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """Returns a percussive envelope: an exponential decay that reaches silence at `seconds`."""
    return fade(np.exp(-5 * time_axis(seconds) / seconds), attack, seconds / 4)


def phase(pitch: Signal) -> Signal:
    """Integrates a frequency curve into an oscillator's phase, in radians."""
    return np.cumsum(pitch) * (2 * np.pi / SAMPLE_RATE)


def tone(pitch: Signal, *harmonics: float) -> Signal:
    """Builds a tone by additive synthesis, from the levels of the harmonics above the fundamental.

    Harmonics fade out between 16 and 18 kHz, so that they do not alias.
    """
    angle = phase(pitch)
    out = np.sin(angle)
    for number, level in enumerate(harmonics, 2):
        out += level * np.sin(number * angle) * np.clip((18000 - number * pitch) / 2000, 0, 1)
    return normalize(out)


def saw(pitch: Signal, harmonics: int = 24) -> Signal:
    """Returns a band-limited sawtooth wave."""
    return tone(pitch, *(1 / number for number in range(2, harmonics + 1)))


def tremolo(rate: Signal, depth: float) -> Signal:
    """Returns an envelope for amplitude modulation, which starts at full level."""
    return 1 - depth * (0.5 - 0.5 * np.cos(phase(rate)))


def random_lfo(rng: Rng, seconds: float, rate: float) -> Signal:
    """Returns a random modulation curve within ±1 that changes direction `rate` times a second."""
    return envelope(seconds, *rng.uniform(-1, 1, int(seconds * rate) + 2))


def band_noise(rng: Rng, centre: Signal, octaves: float) -> Signal:
    """Returns band-limited noise at a steady level, whose centre frequency follows `centre`.

    It is made by overlap-add of inverse FFT frames with random phases.
    """
    frame_size, hop = 1024, 256
    frame_count = len(centre) // hop + 6
    centres = centre[np.clip((np.arange(frame_count) - 2) * hop, 0, len(centre) - 1)]
    bins = np.maximum(np.fft.rfftfreq(frame_size, 1 / SAMPLE_RATE), 1)
    spectrum = np.exp(-2 * (np.log2(bins / centres[:, None]) / octaves) ** 2) / np.sqrt(bins)
    spectrum /= np.sqrt((spectrum**2).sum(axis=1, keepdims=True))
    frames = np.fft.irfft(spectrum * np.exp(2j * np.pi * rng.random(spectrum.shape))) * np.hanning(
        frame_size
    )
    out = np.zeros(frame_count * hop + frame_size)
    for index, frame in enumerate(frames):
        out[index * hop : index * hop + frame_size] += frame
    band = out[frame_size : frame_size + len(centre)]
    return band / (3 * float(band.std()))


def mix(*layers: Layer) -> Signal:
    out = np.zeros(max(sample_count(start) + len(x) for start, _, x in layers))
    for start, level, x in layers:
        out[sample_count(start) : sample_count(start) + len(x)] += level * x
    return out


def saturate(x: Signal, amount: float) -> Signal:
    """Applies tanh saturation.

    The added harmonics let small speakers suggest a bass that they cannot play.
    """
    return normalize(np.tanh(amount * normalize(x)))


def _fft_size(length: int) -> int:
    """Returns the first power of two above `length`."""
    return 1 << length.bit_length()


def apply_filter(x: Signal, response: FrequencyResponse, loop: bool = False) -> Signal:
    """Filters a signal by FFT, with an analogue filter's frequency response.

    Such a response is causal, so attacks get no pre-echo. With `loop` the filtering is circular.
    """
    size = len(x) if loop else _fft_size(len(x) + 8192)
    bins = np.fft.rfftfreq(size, 1 / SAMPLE_RATE).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(x, size) * response(bins), size)[: len(x)]


def resample(x: Signal, length: int) -> Signal:
    """Resamples by FFT. The signal must be a loop, or begin and end in silence."""
    spectrum = np.fft.rfft(x)[: length // 2 + 1]
    if length < len(x):
        # A sheer cut at the new Nyquist frequency would ring.
        spectrum *= np.sin(np.pi / 2 * np.clip(np.linspace(10, 0, len(spectrum)), 0, 1)) ** 2
    return np.fft.irfft(spectrum, length) * (length / len(x))


def biquad(cutoff: float, q: float, low: float, band: float, high: float) -> FrequencyResponse:
    """Returns the response of a second-order filter.

    `low`, `band` and `high` are the gains of its low-pass, band-pass and high-pass outputs.
    """

    def response(bins: Signal) -> NDArray[np.complex128]:
        s = 1j * bins / cutoff
        return np.asarray((high * s * s + band * s / q + low) / (s * s + s / q + 1), np.complex128)

    return response


def lowpass(x: Signal, cutoff: float, loop: bool = False) -> Signal:
    return apply_filter(x, biquad(cutoff, 0.707, 1, 0, 0), loop)


def highpass(x: Signal, cutoff: float, loop: bool = False) -> Signal:
    return apply_filter(x, biquad(cutoff, 0.707, 0, 0, 1), loop)


def bandpass(x: Signal, centre: float, q: float) -> Signal:
    return apply_filter(x, biquad(centre, q, 0, 1, 0))


def reverb_impulse(rng: Rng, seconds: float) -> Signal:
    """Returns a reverb's impulse response, of unit energy.

    It loses its high frequencies as it decays, as sound does in a forest.
    """
    tail = band_noise(rng, glide(seconds, 2600, 1100, 600), 4) * decay(seconds, 0.012)
    impulse = mix((0.014, 1, highpass(tail, 220)))
    return impulse / float(np.linalg.norm(impulse))


def convolve(x: Signal, impulse: Signal, loop: bool = False) -> Signal:
    """Convolves by FFT. With `loop` the tail wraps round to the start."""
    length = len(x) if loop else len(x) + len(impulse)
    size = length if loop else _fft_size(length)
    return np.fft.irfft(np.fft.rfft(x, size) * np.fft.rfft(impulse, size), size)[:length]


def reverb(rng: Rng, x: Signal, seconds: float, wet: float) -> Signal:
    """Adds convolution reverb at the gain `wet`."""
    return mix((0, 1, x), (0, wet, convolve(x, reverb_impulse(rng, seconds))))
