"""The notation of the music: sections, melodies and chords.

A note is written `pitch:eighths`, and lasts one eighth if the length is left out. The pitch `-` is
a rest, and `|` separates bars.

Every piece's scale holds the notes D, E, F#, A and B, so the same chimes suit them all.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from synth.dsp import hz


@dataclass(frozen=True)
class Section:
    chords: str
    """The chord names, one for each bar."""
    melody: str
    countermelody: str = ""

    def bars(self, first: int) -> range:
        return range(first, first + len(self.chords.split()))


def parse_melody(melody: str, eighths_per_bar: int) -> Iterator[tuple[int, float, int]]:
    """Yields the start, pitch and length of each note, with times in eighths."""
    now = 0
    for number, bar in enumerate(melody.split("|"), 1):
        for token in bar.split():
            name, _, length_text = token.partition(":")
            length = int(length_text or 1)
            if name != "-":
                yield now, hz(name), length
            now += length
        if now != number * eighths_per_bar:
            raise ValueError(f"bar {number} is not {eighths_per_bar} eighths long: {bar.strip()}")


def voicing(chord: str) -> tuple[float, ...]:
    """Returns a chord's root, third and fifth over two octaves, from a root between E3 and D4."""
    root = hz(chord.removesuffix("m") + "3")
    root *= 2 if root < hz("E3") else 1
    third = 3 if chord.endswith("m") else 4
    return tuple(root * 2 ** (step / 12) for step in (0, third, 7, 12, 12 + third, 19))


def close_voicing(chord: str) -> list[float]:
    """Returns the inversion of a chord that lies from G3 to F#4, so that its voices move little."""
    lowest = 0.99 * hz("G3")
    return [lowest * 2 ** (math.log2(pitch / lowest) % 1) for pitch in voicing(chord)[:3]]
