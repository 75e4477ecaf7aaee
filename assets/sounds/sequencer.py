"""A stereo loop to play notes into. What rings past its end wraps round to its start."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from effect import clear_warning_band
from instruments import Instrument
from kit import Rng, Signal, convolve, gain, glade, highpass, samples, seeded
from measure import integrated_loudness
from score import notes, voicing

Seat = tuple[float, float, float]
"""Gain, pan from -1 to 1, and reverb send."""

ACCENTS = {"X": 1.0, "x": 0.6, "o": 0.32}


@dataclass(frozen=True)
class Stem:
    """One file of music. The arrangement's name is the file's name."""

    arrangement: Callable[[], "Loop"]
    loudness: float
    """Integrated LUFS."""
    reverb_seconds: float
    quality: int
    """The encoder's: lower for a layer that is never heard alone."""

    @property
    def name(self) -> str:
        return self.arrangement.__name__

    def render(self) -> list[Signal]:
        return self.arrangement().master(self.loudness, self.reverb_seconds)


class Loop:
    def __init__(self, name: str, seconds: float, bars: int, eighths_per_bar: int) -> None:
        self.rng = seeded(name)
        self.eighths_per_bar = eighths_per_bar
        self.bar = seconds / bars
        self.eighth = self.bar / eighths_per_bar
        self.dry = np.zeros((2, samples(seconds)))
        self.send = np.zeros(samples(seconds))

    def place(self, start: float, x: Signal, seat: Seat, accent: float = 1) -> None:
        level, pan, wet = seat
        # Small errors of time and force keep it from sounding like a machine.
        first = samples(start + self.rng.uniform(0, 0.006))
        x = x * level * accent * self.rng.uniform(0.9, 1.1)
        where = (first + np.arange(len(x))) % len(self.send)
        angle = (pan + 1) * np.pi / 4
        self.dry[0, where] += x * np.cos(angle)
        self.dry[1, where] += x * np.sin(angle)
        self.send[where] += x * wet

    def tune(self, bar: int, tune: str, voice: Instrument, seat: Seat, octave: int = 0) -> None:
        for start, pitch, length in notes(tune, self.eighths_per_bar):
            x = voice(self.rng, pitch * 2**octave, length * self.eighth)
            accent = 1 if start % self.eighths_per_bar % 3 == 0 else 0.82
            self.place(bar * self.bar + start * self.eighth, x, seat, accent)

    def figure(
        self, bar: int, chords: str, steps: str, voice: Instrument, seat: Seat, octave: int = 0
    ) -> None:
        """Plays `steps` over each chord. Digits index its voicing, `_` holds and `.` rests."""
        tokens = steps.split()
        step = self.bar / len(tokens)
        for number, chord in enumerate(chords.split(), bar):
            for index, token in enumerate(tokens):
                if not token.isdigit():
                    continue
                held = next(n for n, t in enumerate([*tokens[index + 1 :], "."], 1) if t != "_")
                start = number * self.bar + index * step
                for order, digit in enumerate(token):
                    x = voice(self.rng, voicing(chord)[int(digit)] * 2**octave, held * step)
                    self.place(start + 0.011 * order, x, seat, 0.8 if index else 1)

    def beat(self, bars: range, steps: str, drum: Callable[[Rng], Signal], seat: Seat) -> None:
        """Plays `steps`, a bar of `ACCENTS` and `.` rests, in each of `bars`."""
        takes = [drum(self.rng) for _ in range(4)]
        for bar in bars:
            for index, mark in enumerate(steps):
                if mark != ".":
                    take = takes[int(self.rng.integers(len(takes)))]
                    self.place((bar + index / len(steps)) * self.bar, take, seat, ACCENTS[mark])

    def master(self, loudness: float, reverb_seconds: float) -> list[Signal]:
        """Every step is circular, so the seam is a sample like any other."""
        channels = []
        for dry in self.dry:
            x = dry + convolve(self.send, glade(self.rng, reverb_seconds), loop=True)
            channels.append(clear_warning_band(highpass(x, 38, loop=True), loop=True))
        level = gain(loudness - integrated_loudness(channels))
        return [x * level for x in channels]
