"""A boss's music: brass and drums in B minor, in 4/4 accented 3 + 3 + 2, in the form ABCA."""

from music.score import Section
from music.sequencer import Loop, Metre, Stem
from synth.instruments import (
    bass,
    celesta,
    cymbal,
    flute,
    horn,
    lute,
    marimba,
    shaker,
    snare,
    spiccato,
    strings,
    tambourine,
    tom,
    tremolo_strings,
    war_drum,
)

PART_A = Section(
    "Bm Bm G A Bm Bm C F#",
    """B3:3 F#4:3 E4 F#4 | D4:2 C#4 B3:4 - | B3:3 G4:3 F#4 G4 | A4:3 E4:4 - |
    F#4:3 B4:3 A4 B4 | D5:2 C#5 B4:3 F#4:2 | G4:3 C5:3 G4 E4 | F#4:3 A#4:3 C#5 -""",
)
PART_B = Section(
    "Em Bm G D Em G F# F#",
    """E5 F#5 G5 B5:3 A5 G5 | F#5:3 D5:3 B4 - | D5 E5 F#5 G5:3 A5 B5 | A5:3 F#5:4 - |
    G5 A5 B5 E6:3 D6 B5 | D6:3 B5:3 G5:2 | A#5:3 C#6:3 A#5:2 | F#5:2 E5 D5 C#5:2 A#4 -""",
    "G4:8 | F#4:8 | D4:8 | F#4:7 - | G4:8 | B4:8 | A#4:8 | F#4:4 C#4:3 -",
)
PART_C = Section(
    "G A Bm Bm G A F# F#",
    """B4:3 D5:3 G5:2 | E5:3 C#5:3 A4:2 | B4 C#5 D5 F#5:3 E5 D5 | B4:6 -:2 |
    B4:3 D5:3 G5:2 | A5:3 E5:3 C#5:2 | C#5:3 A#4:3 C#5:2 | F#5:6 -:2""",
)

FORM = {0: PART_A, 8: PART_B, 16: PART_C, 24: PART_A}
METRE = Metre(bar_seconds=54 / 32, beats=(3, 3, 2))


def music_boss() -> Loop:
    loop = Loop("music_boss", METRE, 32)
    brass = (0.55, -0.1, 0.25)
    for bar, section in FORM.items():
        loop.play_chords(bar, section.chords, "3 3 3 3 3 3 2 3", bass, (0.34, 0, 0.02), -2)
        ostinato = "3 0 0 2 0 0 3 0 1 0 2 0 3 2 1 2"
        loop.play_chords(bar, section.chords, ostinato, spiccato, (0.4, 0.5, 0.18))
        loop.play_chords(bar, section.chords, "023 _ . 023 _ . 023 .", lute, (0.17, -0.6, 0.15))
        loop.play_chords(bar, section.chords, "012", strings, (0.08, 0.2, 0.4))
        loop.play_drums(range(bar, bar + 8, 4), "X", cymbal, (0.2, -0.3, 0.25))
        loop.play_drums(range(bar, bar + 7), "....X..o....X.o.", snare, (0.55, 0.1, 0.2))
        loop.play_drums(range(bar + 7, bar + 8), "....X.o.xoxxXxX.", snare, (0.48, 0.1, 0.2))

    loop.play_melody(0, PART_A.melody, horn, brass)
    loop.play_melody(8, PART_B.melody, flute, (0.33, 0.1, 0.3))
    loop.play_melody(8, PART_B.countermelody, horn, (0.3, -0.3, 0.35))
    loop.play_melody(16, PART_C.melody, horn, (0.45, -0.1, 0.3), -1)
    loop.play_melody(16, PART_C.melody, marimba, (0.3, 0.3, 0.3))
    loop.play_melody(24, PART_A.melody, horn, brass)
    loop.play_melody(24, PART_A.melody, flute, (0.18, 0.25, 0.35), 1)

    loop.play_drums(range(32), "X.....X...o.X...", war_drum, (0.58, 0, 0.1))
    loop.play_drums(range(1, 32, 2), "..x.....x.xo..x.", tom, (0.32, -0.35, 0.15))
    loop.play_drums(range(32), "XoxoXoxoXoxoXoxo", shaker, (0.14, 0.4, 0.1))
    loop.play_drums(range(8, 32), ".x.X.x.X", tambourine, (0.13, -0.45, 0.15))
    return loop


def music_boss_focus() -> Loop:
    loop = Loop("music_boss_focus", METRE, 32)
    for bar, section in FORM.items():
        loop.play_chords(bar, section.chords, "4 3 2 4 3 2 4 3", celesta, (0.2, 0, 0.3), 1)
    return loop


def music_boss_danger() -> Loop:
    loop = Loop("music_boss_danger", METRE, 16)
    loop.play_drums(range(16), "XoxoxoXoxoxoXoxx", tom, (0.5, 0, 0.1))
    for bar in range(0, 16, 2):
        loop.play_melody(bar, "F#5:8 | F#5:8", tremolo_strings, (0.16, 0, 0.3))
    return loop


STEMS = [
    Stem(music_boss, loudness=-20.5, reverb_seconds=1.3, rate=22_050, quality=0, is_stereo=True),
    Stem(music_boss_focus, loudness=-26.5, reverb_seconds=1.3),
    Stem(music_boss_danger, loudness=-25.5, reverb_seconds=1.2),
]
