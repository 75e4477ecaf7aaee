"""The melodies and chords of each section of the music.

A note is written `pitch:eighths`, and lasts one eighth if the length is left out. The pitch `-` is
a rest, and `|` separates bars.

The run's music is in D major and the boss's in B minor, so the same chimes suit both.
"""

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


# The run's sections are in 6/8.
RUN_A = Section(
    "D D C G D Bm Em A D D C G Bm G A D",
    """A4 D5 E5 F#5:2 A5 | A5:3 F#5 E5 D5 | E5:2 G5 C6:2 G5 | B5:3 G5:2 - |
    A5:2 F#5 D5 E5 F#5 | B5:2 A5 F#5:2 D5 | E5 F#5 G5 B5:2 G5 | E5:5 - |
    A4 D5 E5 F#5:2 A5 | A5:3 F#5 E5 D5 | E5:2 G5 C6:2 G5 | D6:3 B5:2 - |
    D6:2 C#6 B5:2 F#5 | G5 A5 B5 D5:2 G5 | E5 F#5 G5 E5:2 C#5 | D5:5 -""",
    """-:6 | -:6 | -:6 | -:3 D5:2 E5 | F#5:6 | D5:3 F#5:3 | G5:6 | A5:3 C#5:2 - |
    D5:6 | F#5:3 A5:3 | G5:3 E5:3 | G5:5 - | F#5:3 D5:3 | B4:3 D5:3 | C#5:3 E5:3 | F#5:5 -""",
)
RUN_B = Section(
    "Bm G D A Bm G Em F#m G A F#m Bm G Em A A",
    """F#5:3 B5:3 | B5:2 A5 G5 A5 B5 | A5:3 F#5:2 D5 | E5:4 - E5 |
    F#5:3 B5:2 C#6 | D6:2 C#6 B5 A5 G5 | G5:2 B5 E5:2 G5 | F#5:5 - |
    G5 A5 B5 D6:2 B5 | C#6:2 A5 E5:3 | F#5 A5 B5 C#6:2 A5 | B5:2 F#5 D5:2 - |
    D5 G5 A5 B5:2 D6 | E6:3 B5:2 G5 | A5:4 G5 F#5 | E5:2 C#5 A4:2 -""",
    """D5:6 | D5:3 B4:3 | A4:3 D5:3 | C#5:5 - | B4:3 D5:3 | G5:3 D5:3 | E5:3 B4:3 | C#5:3 A4:2 - |
    B4:6 | C#5:3 E5:3 | F#5:3 C#5:3 | D5:3 F#5:2 - | G5:3 D5:3 | G5:3 E5:3 | C#5:3 E5:3 | A4:5 -""",
)
INTERLUDE = Section(
    "G D Em Bm C G Em A",
    """B4 D5 G5 B5:3 | A5:2 F#5 D5:3 | B4 E5 G5 B5:2 A5 | F#5:6 |
    C5 E5 G5 C6:3 | B5:2 G5 D5:3 | E5 G5 B5 G5 F#5 E5 | C#5 D5 E5 A5:3""",
    "D5:6 | F#5:6 | G5:6 | D5:5 - | E5:6 | D5:6 | B4:6 | C#5:5 -",
)
RUN_C = Section(
    "Em Em Bm Bm C G D D Em Em Bm Bm C D Em A",
    """E5:3 B4:2 E5 | G5:2 F#5 E5:2 D5 | F#5:3 B4:3 | -:3 B4 C#5 D5 |
    E5:3 G5:2 E5 | D5:2 B4 G4:2 B4 | A4:2 D5 F#5:2 E5 | D5:5 - |
    E5:3 B4:2 E5 | G5:2 A5 B5:2 G5 | F#5:3 D5:3 | -:3 D5 E5 F#5 |
    G5:3 E5:2 G5 | A5:3 F#5:2 A5 | B5:2 G5 E5:2 G5 | A5:5 -""",
    """G4:6 | B4:6 | D5:6 | F#5:2 E5 D5:2 - | C5:6 | B4:3 D5:3 | F#4:6 | A4:2 B4 D5:2 - |
    G4:6 | E5:6 | B4:6 | D5:2 C#5 B4:2 - | C5:6 | D5:6 | E5:3 B4:3 | C#5:5 -""",
)
RUN_D = Section(
    "G A D Bm G A D D G A F#m Bm Em A D D",
    """B5 A5 G5 D5:2 G5 | C#6 B5 A5 E5:2 A5 | D6 A5 F#5 A5 F#5 D5 | F#5:3 B4:2 - |
    B4 D5 G5 B5:2 G5 | C#5 E5 A5 C#6:2 A5 | D6:2 A5 F#5 G5 A5 | D5:3 -:2 A5 |
    B5 A5 G5 D5:2 G5 | C#6 B5 A5 E5:2 A5 | C#6 A5 F#5 A5 B5 C#6 | D6:3 B5:2 - |
    G5 A5 B5 E5:2 G5 | A5 G5 E5 C#5:2 E5 | D5 F#5 A5 D6:3 | -:3 A5 G5 E5""",
    """G4:3 B4:3 | A4:3 C#5:3 | D5:6 | D5:3 F#5:2 - | G5:3 D5:3 | E5:3 C#5:3 | F#5:6 |
    F#5 E5 D5 A4:2 - | B4:6 | C#5:6 | C#5:3 F#5:3 | F#5:3 D5:2 - | E5:3 B4:3 | C#5:3 A4:3 |
    F#5:6 | D5:3 -:3""",
)

# The boss's sections are in 4/4, accented 3 + 3 + 2.
BOSS_A = Section(
    "Bm Bm G A Bm Bm C F#",
    """B3:3 F#4:3 E4 F#4 | D4:2 C#4 B3:4 - | B3:3 G4:3 F#4 G4 | A4:3 E4:4 - |
    F#4:3 B4:3 A4 B4 | D5:2 C#5 B4:3 F#4:2 | G4:3 C5:3 G4 E4 | F#4:3 A#4:3 C#5 -""",
)
BOSS_B = Section(
    "Em Bm G D Em G F# F#",
    """E5 F#5 G5 B5:3 A5 G5 | F#5:3 D5:3 B4 - | D5 E5 F#5 G5:3 A5 B5 | A5:3 F#5:4 - |
    G5 A5 B5 E6:3 D6 B5 | D6:3 B5:3 G5:2 | A#5:3 C#6:3 A#5:2 | F#5:2 E5 D5 C#5:2 A#4 -""",
    "G4:8 | F#4:8 | D4:8 | F#4:7 - | G4:8 | B4:8 | A#4:8 | F#4:4 C#4:3 -",
)
BOSS_C = Section(
    "G A Bm Bm G A F# F#",
    """B4:3 D5:3 G5:2 | E5:3 C#5:3 A4:2 | B4 C#5 D5 F#5:3 E5 D5 | B4:6 -:2 |
    B4:3 D5:3 G5:2 | A5:3 E5:3 C#5:2 | C#5:3 A#4:3 C#5:2 | F#5:6 -:2""",
)
