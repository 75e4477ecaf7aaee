"""The Forest's music: a jig in D major for flute, harp and lute, in the form ABA, interlude, CDB.

The first stem is complete by itself. Each of the others adds a timbre that those before it lack.
An arena with no piece of its own plays this one.
"""

from music.score import Section
from music.sequencer import Loop, Metre, Stem
from synth.instruments import (
    bass,
    bell,
    celesta,
    cymbal,
    flute,
    frame_drum,
    harp,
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
    woodblock,
)

PART_A = Section(
    "D D C G D Bm Em A D D C G Bm G A D",
    """A4 D5 E5 F#5:2 A5 | A5:3 F#5 E5 D5 | E5:2 G5 C6:2 G5 | B5:3 G5:2 - |
    A5:2 F#5 D5 E5 F#5 | B5:2 A5 F#5:2 D5 | E5 F#5 G5 B5:2 G5 | E5:5 - |
    A4 D5 E5 F#5:2 A5 | A5:3 F#5 E5 D5 | E5:2 G5 C6:2 G5 | D6:3 B5:2 - |
    D6:2 C#6 B5:2 F#5 | G5 A5 B5 D5:2 G5 | E5 F#5 G5 E5:2 C#5 | D5:5 -""",
    """-:6 | -:6 | -:6 | -:3 D5:2 E5 | F#5:6 | D5:3 F#5:3 | G5:6 | A5:3 C#5:2 - |
    D5:6 | F#5:3 A5:3 | G5:3 E5:3 | G5:5 - | F#5:3 D5:3 | B4:3 D5:3 | C#5:3 E5:3 | F#5:5 -""",
)
PART_B = Section(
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
PART_C = Section(
    "Em Em Bm Bm C G D D Em Em Bm Bm C D Em A",
    """E5:3 B4:2 E5 | G5:2 F#5 E5:2 D5 | F#5:3 B4:3 | -:3 B4 C#5 D5 |
    E5:3 G5:2 E5 | D5:2 B4 G4:2 B4 | A4:2 D5 F#5:2 E5 | D5:5 - |
    E5:3 B4:2 E5 | G5:2 A5 B5:2 G5 | F#5:3 D5:3 | -:3 D5 E5 F#5 |
    G5:3 E5:2 G5 | A5:3 F#5:2 A5 | B5:2 G5 E5:2 G5 | A5:5 -""",
    """G4:6 | B4:6 | D5:6 | F#5:2 E5 D5:2 - | C5:6 | B4:3 D5:3 | F#4:6 | A4:2 B4 D5:2 - |
    G4:6 | E5:6 | B4:6 | D5:2 C#5 B4:2 - | C5:6 | D5:6 | E5:3 B4:3 | C#5:5 -""",
)
PART_D = Section(
    "G A D Bm G A D D G A F#m Bm Em A D D",
    """B5 A5 G5 D5:2 G5 | C#6 B5 A5 E5:2 A5 | D6 A5 F#5 A5 F#5 D5 | F#5:3 B4:2 - |
    B4 D5 G5 B5:2 G5 | C#5 E5 A5 C#6:2 A5 | D6:2 A5 F#5 G5 A5 | D5:3 -:2 A5 |
    B5 A5 G5 D5:2 G5 | C#6 B5 A5 E5:2 A5 | C#6 A5 F#5 A5 B5 C#6 | D6:3 B5:2 - |
    G5 A5 B5 E5:2 G5 | A5 G5 E5 C#5:2 E5 | D5 F#5 A5 D6:3 | -:3 A5 G5 E5""",
    """G4:3 B4:3 | A4:3 C#5:3 | D5:6 | D5:3 F#5:2 - | G5:3 D5:3 | E5:3 C#5:3 | F#5:6 |
    F#5 E5 D5 A4:2 - | B4:6 | C#5:6 | C#5:3 F#5:3 | F#5:3 D5:2 - | E5:3 B4:3 | C#5:3 A4:3 |
    F#5:6 | D5:3 -:3""",
)

FORM = {0: PART_A, 16: PART_B, 32: PART_A, 48: INTERLUDE, 56: PART_C, 72: PART_D, 88: PART_B}
"""The section that starts at each bar."""
BARS = 104
METRE = Metre(bar_seconds=116 / BARS, beats=(3, 3))
# Every stem thins out in the interlude, so that the listener gets a rest once in each loop.
SECTIONS_WITH_DRUMS = {bar: section for bar, section in FORM.items() if section is not INTERLUDE}


def music_day() -> Loop:
    """Arranges the melody, harp and bass over light percussion."""
    loop = Loop("music_day", METRE, BARS)
    lead_strip, harp_strip, bass_strip = (0.29, 0.1, 0.3), (0.27, -0.5, 0.3), (0.42, 0.0, 0.03)
    for bar in (0, 16, 56, 88):
        loop.play_melody(bar, FORM[bar].melody, flute, lead_strip)
    loop.play_melody(32, PART_A.melody, lute, (0.85, 0.25, 0.25), -1)
    loop.play_melody(32, PART_A.melody, marimba, (0.2, 0.4, 0.3))
    loop.play_melody(48, INTERLUDE.melody, marimba, (0.55, 0.25, 0.45))
    loop.play_melody(72, PART_D.melody, marimba, (0.5, 0.25, 0.25))
    loop.play_melody(72, PART_D.melody, lute, (0.4, -0.1, 0.25), -1)
    loop.play_melody(88, PART_B.melody, marimba, (0.2, 0.4, 0.3), -1)

    for bar, harp_steps, bass_steps in (
        (0, "0 2 3 4 3 2", "3 _ _ 2 _ ."),
        (16, "0 2 4 3 2 1", "3 _ 3 2 _ 3"),
        (32, "0 . 2 . 1 .", "3 _ . 2 _ 4"),
        (48, "0 _ 2 _ 4 _", "3"),
        (56, "0 2 1 3 2 1", "3 _ _ _ _ 2"),
        (72, "0 _ 2 3 _ 2", "3 _ . 2 _ ."),
        (88, "0 2 4 5 4 2", "3 _ 3 2 _ 3"),
    ):
        loop.play_chords(bar, FORM[bar].chords, harp_steps, harp, harp_strip)
        loop.play_chords(bar, FORM[bar].chords, bass_steps, bass, bass_strip, -2)
    for bar, section in SECTIONS_WITH_DRUMS.items():
        loop.play_drums(section.bars(bar), "X..o..", frame_drum, (0.28, 0, 0.08))
    loop.play_drums(range(BARS), "x.ox.o", shaker, (0.13, 0.45, 0.15))
    return loop


def music_march() -> Loop:
    """Adds strummed lute and hand percussion."""
    loop = Loop("music_march", METRE, BARS)
    for bar, section in SECTIONS_WITH_DRUMS.items():
        strum = "012 _ 23 123 _ 32" if section in (PART_B, PART_D) else ". . 12 123 _ 32"
        loop.play_chords(bar, section.chords, strum, lute, (0.24, 0.55, 0.2))
        loop.play_drums(section.bars(bar), "..xX.x", frame_drum, (0.3, 0, 0.08))
        if section in (PART_B, PART_D):
            loop.play_drums(section.bars(bar), "...X..", tambourine, (0.24, -0.35, 0.2))
            loop.play_drums(range(bar, bar + 1), "X", cymbal, (0.14, 0.3, 0.3))
        else:
            loop.play_drums(section.bars(bar), "..xX.o", woodblock, (0.14, -0.6, 0.2))
    loop.play_chords(48, INTERLUDE.chords, ". . . 123 _ .", lute, (0.18, 0.55, 0.35))
    loop.play_drums(range(7, BARS, 8), "......o.xox.", tom, (0.34, -0.25, 0.15))
    return loop


def music_dusk() -> Loop:
    """Adds a horn's countermelody over sustained strings."""
    loop = Loop("music_dusk", METRE, BARS)
    for bar, section in FORM.items():
        loop.play_chords(bar, section.chords, "012", strings, (0.11, 0.3, 0.5))
        instrument, level = (flute, 0.13) if section is INTERLUDE else (horn, 0.27)
        loop.play_melody(bar, section.countermelody, instrument, (level, -0.3, 0.4), -1)
    return loop


def music_night() -> Loop:
    """Adds a string ostinato, war drums, and bells that double the melody."""
    loop = Loop("music_night", METRE, BARS)
    for bar, section in SECTIONS_WITH_DRUMS.items():
        ostinato = "0 0 2 0 3 2 0 0 2 3 4 2" if section in (PART_B, PART_C) else "0 0 2 3 0 2"
        loop.play_chords(bar, section.chords, ostinato, spiccato, (0.42, 0.45, 0.18))
        loop.play_drums(section.bars(bar), "X....o", war_drum, (0.5, 0, 0.1))
        loop.play_drums(section.bars(bar), "....o.X...oo", snare, (0.36, -0.1, 0.2))
    for bar in (0, 48, 56, 88):
        loop.play_melody(bar, FORM[bar].melody, bell, (0.14, -0.4, 0.5))
    return loop


def music_forest_focus() -> Loop:
    """Adds a celesta that climbs each chord."""
    loop = Loop("music_forest_focus", METRE, BARS)
    for bar, section in FORM.items():
        loop.play_chords(bar, section.chords, "1 2 3 4 _ _", celesta, (0.2, 0, 0.3), 1)
    return loop


def music_forest_danger() -> Loop:
    """Adds toms that pull against the beat in twos, under a trembling pedal note."""
    loop = Loop("music_forest_danger", METRE, BARS // 4)
    loop.play_drums(range(0, 26, 2), "X.ooX.ooX.oo", tom, (0.5, 0, 0.1))
    loop.play_drums(range(1, 26, 2), "X.ooX.ooxxXX", tom, (0.5, 0, 0.1))
    loop.play_drums(range(26), "X.x.x.", war_drum, (0.4, 0, 0.1))
    for bar in range(0, 26, 2):
        loop.play_melody(bar, "A4:6 | A4:6", tremolo_strings, (0.14, 0, 0.3))
    return loop


STEMS = [
    Stem(music_day, loudness=-23.5, reverb_seconds=1.7, rate=22_050, quality=0, is_stereo=True),
    Stem(music_march, loudness=-28, reverb_seconds=1.7, rate=22_050),
    Stem(music_dusk, loudness=-27.5, reverb_seconds=1.7),
    Stem(music_night, loudness=-27, reverb_seconds=1.7, rate=22_050),
    Stem(music_forest_focus, loudness=-28, reverb_seconds=1.7),
    Stem(music_forest_danger, loudness=-27, reverb_seconds=1.2),
]
