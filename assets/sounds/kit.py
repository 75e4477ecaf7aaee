"""Synthesis kit: oscillators, noise, envelopes, filters and reverb. Seconds and hertz."""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Signal = NDArray[np.float64]
Rng = np.random.Generator
Response = Callable[[Signal], NDArray[np.complex128]]
Layer = tuple[float, float, Signal]
"""Start time, gain, samples."""


def seeded(name: str) -> Rng:
    """One stream per name, so that editing one sound leaves the others' bytes alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hz(note: str) -> float:
    """The pitch of a name such as `F#5`."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def unit(x: Signal) -> Signal:
    return x / float(np.abs(x).max())


def line(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches: float) -> Signal:
    """Like `line`, but straight to the ear."""
    return np.exp(line(seconds, *np.log(pitches)))


def fade(x: Signal, attack: float, release: float) -> Signal:
    out = x.copy()
    head, tail = min(samples(attack), len(x)), min(samples(release), len(x))
    out[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    out[len(x) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return out


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """The envelope of something struck, which reaches silence at `seconds`."""
    return fade(np.exp(-5 * clock(seconds) / seconds), attack, seconds / 4)


def phase(pitch: Signal) -> Signal:
    return np.cumsum(pitch) * (2 * np.pi / RATE)


def tone(pitch: Signal, *harmonics: float) -> Signal:
    """A fundamental and the levels of the harmonics above it."""
    angle = phase(pitch)
    out = np.sin(angle)
    for number, level in enumerate(harmonics, 2):
        out += level * np.sin(number * angle) * np.clip((18000 - number * pitch) / 2000, 0, 1)
    return unit(out)


def saw(pitch: Signal, harmonics: int = 24) -> Signal:
    return tone(pitch, *(1 / number for number in range(2, harmonics + 1)))


def flutter(rate: Signal, depth: float) -> Signal:
    """A tremolo envelope that starts open."""
    return 1 - depth * (0.5 - 0.5 * np.cos(phase(rate)))


def wander(rng: Rng, seconds: float, rate: float) -> Signal:
    """A random curve within ±1 that turns `rate` times a second."""
    return line(seconds, *rng.uniform(-1, 1, int(seconds * rate) + 2))


def noise(rng: Rng, centre: Signal, octaves: float) -> Signal:
    """A band of noise that follows `centre`, at a steady level."""
    size, hop = 1024, 256
    count = len(centre) // hop + 6
    centres = centre[np.clip((np.arange(count) - 2) * hop, 0, len(centre) - 1)]
    bins = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1)
    shape = np.exp(-2 * (np.log2(bins / centres[:, None]) / octaves) ** 2) / np.sqrt(bins)
    shape /= np.sqrt((shape**2).sum(axis=1, keepdims=True))
    frames = np.fft.irfft(shape * np.exp(2j * np.pi * rng.random(shape.shape))) * np.hanning(size)
    out = np.zeros(count * hop + size)
    for index, frame in enumerate(frames):
        out[index * hop : index * hop + size] += frame
    band = out[size : size + len(centre)]
    return band / (3 * float(band.std()))


def mix(*layers: Layer) -> Signal:
    out = np.zeros(max(samples(start) + len(x) for start, _, x in layers))
    for start, level, x in layers:
        out[samples(start) : samples(start) + len(x)] += level * x
    return out


def drive(x: Signal, amount: float) -> Signal:
    """Saturation, whose harmonics let small speakers suggest a bass that they cannot play."""
    return unit(np.tanh(amount * unit(x)))


def _fft_size(length: int) -> int:
    return 1 << length.bit_length()


def filtered(x: Signal, response: Response, loop: bool = False) -> Signal:
    """Applies an analogue response; those are causal, so attacks get no pre-echo."""
    size = len(x) if loop else _fft_size(len(x) + 8192)
    bins = np.fft.rfftfreq(size, 1 / RATE).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(x, size) * response(bins), size)[: len(x)]


def biquad(corner: float, q: float, low: float, band: float, high: float) -> Response:
    """A second-order section as a blend of its low-, band- and high-pass outputs."""

    def response(bins: Signal) -> NDArray[np.complex128]:
        s = 1j * bins / corner
        return np.asarray((high * s * s + band * s / q + low) / (s * s + s / q + 1), np.complex128)

    return response


def lowpass(x: Signal, corner: float, loop: bool = False) -> Signal:
    return filtered(x, biquad(corner, 0.707, 1, 0, 0), loop)


def highpass(x: Signal, corner: float, loop: bool = False) -> Signal:
    return filtered(x, biquad(corner, 0.707, 0, 0, 1), loop)


def bandpass(x: Signal, centre: float, q: float) -> Signal:
    return filtered(x, biquad(centre, q, 0, 1, 0))


def glade(rng: Rng, seconds: float) -> Signal:
    """A reverb impulse of unit energy that darkens as it dies, as among leaves."""
    tail = noise(rng, glide(seconds, 2600, 1100, 600), 4) * decay(seconds, 0.012)
    impulse = mix((0.014, 1, highpass(tail, 220)))
    return impulse / float(np.linalg.norm(impulse))


def convolve(x: Signal, impulse: Signal, loop: bool = False) -> Signal:
    length = len(x) if loop else len(x) + len(impulse)
    size = length if loop else _fft_size(length)
    return np.fft.irfft(np.fft.rfft(x, size) * np.fft.rfft(impulse, size), size)[:length]


def reverb(rng: Rng, x: Signal, seconds: float, wet: float) -> Signal:
    return mix((0, 1, x), (0, wet, convolve(x, glade(rng, seconds))))
