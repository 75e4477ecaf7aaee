"""A sequencer that plays notes into a loop. Sound past its end wraps round to its start."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from effects.effect import cut_warning_band
from measure import integrated_loudness
from music.score import close_voicing, parse_melody, voicing
from synth.dsp import (
    Rng,
    Signal,
    convolve,
    db_to_gain,
    highpass,
    reverb_impulse,
    sample_count,
    seeded_rng,
)
from synth.instruments import Instrument

ChannelStrip = tuple[float, float, float]
"""A part's mixer settings: its gain, its pan from -1 to 1, and its reverb send."""

ACCENTS = {"X": 1.0, "x": 0.6, "o": 0.32}
TAKES = 3
"""The number of times that a note is synthesised. After that, one of those takes is reused."""


@dataclass(frozen=True)
class Metre:
    bar_seconds: float
    beats: tuple[int, ...]
    """The length of each beat of a bar, in eighths."""


@dataclass(frozen=True)
class Stem:
    """One file of music. The name of its arrangement function is the file's name."""

    arrangement: Callable[[], "Loop"]
    loudness: float
    """The target integrated loudness, in LUFS."""
    reverb_seconds: float
    rate: int = 16_000
    """The file's sample rate."""
    quality: float = -1
    """The Vorbis quality. Each step up adds about a quarter to the file's size."""
    is_stereo: bool = False
    """A mono stem ignores its parts' pans, and gets its own in `data/sounds/music.toml`."""

    @property
    def name(self) -> str:
        return self.arrangement.__name__

    def render(self) -> list[Signal]:
        return self.arrangement().master(self.loudness, self.reverb_seconds, self.is_stereo)


class Loop:
    def __init__(self, name: str, metre: Metre, bars: int) -> None:
        self.rng = seeded_rng(name)
        self.eighths_per_bar = sum(metre.beats)
        self.beat_starts = {0, *accumulate(metre.beats)}
        self.bar_seconds = metre.bar_seconds
        self.eighth_seconds = self.bar_seconds / self.eighths_per_bar
        self.send = np.zeros(sample_count(bars * self.bar_seconds))
        self.dry = np.zeros((2, len(self.send)))
        self.takes: dict[tuple[Instrument, float, float], list[Signal]] = {}

    def note(self, instrument: Instrument, pitch: float, duration: float) -> Signal:
        takes = self.takes.setdefault((instrument, round(pitch, 1), duration), [])
        if len(takes) < TAKES:
            takes.append(instrument(self.rng, pitch, duration))
            return takes[-1]
        return takes[int(self.rng.integers(TAKES))]

    def add_sound(self, start: float, x: Signal, strip: ChannelStrip, accent: float = 1) -> None:
        """Mixes a sound into the loop at `start` seconds, with constant-power panning."""
        level, pan, wet = strip
        # Small random errors of timing and velocity humanise the playing.
        first = sample_count(start + self.rng.uniform(0, 0.006))
        x = x * level * accent * self.rng.uniform(0.9, 1.1)
        indices = (first + np.arange(len(x))) % len(self.send)
        angle = (pan + 1) * np.pi / 4
        self.dry[0, indices] += x * np.cos(angle)
        self.dry[1, indices] += x * np.sin(angle)
        self.send[indices] += x * wet

    def play_melody(
        self, bar: int, melody: str, instrument: Instrument, strip: ChannelStrip, octave: int = 0
    ) -> None:
        for start, pitch, length in parse_melody(melody, self.eighths_per_bar):
            x = self.note(instrument, pitch * 2**octave, length * self.eighth_seconds)
            accent = 1 if start % self.eighths_per_bar in self.beat_starts else 0.82
            self.add_sound(bar * self.bar_seconds + start * self.eighth_seconds, x, strip, accent)

    def play_chords(
        self,
        bar: int,
        chords: str,
        steps: str,
        instrument: Instrument,
        strip: ChannelStrip,
        octave: int = 0,
    ) -> None:
        """Plays the pattern `steps` over each chord, one chord a bar.

        Each digit is an index into the chord's voicing, `_` holds the last step, and `.` is a rest.
        """
        tokens = steps.split()
        step = self.bar_seconds / len(tokens)
        for number, chord in enumerate(chords.split(), bar):
            for index, token in enumerate(tokens):
                if not token.isdigit():
                    continue
                duration = next(n for n, t in enumerate([*tokens[index + 1 :], "."], 1) if t != "_")
                start = number * self.bar_seconds + index * step
                for order, digit in enumerate(token):
                    x = self.note(
                        instrument, voicing(chord)[int(digit)] * 2**octave, duration * step
                    )
                    self.add_sound(start + 0.011 * order, x, strip, 0.8 if index else 1)

    def play_pad(self, bar: int, chords: str, instrument: Instrument, strip: ChannelStrip) -> None:
        """Holds each chord for a bar, in close voicing."""
        for number, chord in enumerate(chords.split(), bar):
            for pitch in close_voicing(chord):
                x = self.note(instrument, pitch, self.bar_seconds)
                self.add_sound(number * self.bar_seconds, x, strip)

    def play_drums(
        self, bars: range, steps: str, drum: Callable[[Rng], Signal], strip: ChannelStrip
    ) -> None:
        """Plays the pattern `steps` in each of `bars`.

        A step is a key of `ACCENTS`, or `.` for a rest.
        """
        takes = [drum(self.rng) for _ in range(4)]
        for bar in bars:
            for index, symbol in enumerate(steps):
                if symbol != ".":
                    take = takes[int(self.rng.integers(len(takes)))]
                    self.add_sound(
                        (bar + index / len(steps)) * self.bar_seconds, take, strip, ACCENTS[symbol]
                    )

    def master(self, loudness: float, reverb_seconds: float, is_stereo: bool) -> list[Signal]:
        """Adds reverb, equalises and sets the loudness.

        Every step is circular, so the loop is seamless.
        """
        channels = []
        for dry in self.dry if is_stereo else [self.dry.mean(axis=0)]:
            x = dry + convolve(self.send, reverb_impulse(self.rng, reverb_seconds), loop=True)
            channels.append(cut_warning_band(highpass(x, 38, loop=True), loop=True))
        level = db_to_gain(loudness - integrated_loudness(channels))
        return [x * level for x in channels]
