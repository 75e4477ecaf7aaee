"""The Citadel's music: a chaconne in F# minor, in 3/4. It has three variations over one ground.

The ground has three strains: a lament, a memory in the major, and a climb to the dominant. The
other stems last one ground or less, and repeat under the melody's three.
"""

from music.sequencer import Loop, Metre, Stem
from synth.citadel_band import (
    anvil,
    church_bell,
    dulcimer,
    field_drum,
    organ,
    sleigh_bells,
    timpani,
    trumpet,
    viol,
    voices,
)
from synth.instruments import celesta, harp, spiccato, tremolo_strings, war_drum

METRE = Metre(bar_seconds=2, beats=(2, 2, 2))
BARS = 24
LAMENT, MEMORY, CLIMB = "F#m C#m D A Bm F#m G C#", "A E F#m C#m D A Bm E", "D E C#m F#m Bm D C# C#"
CHORDS = f"{LAMENT} {MEMORY} {CLIMB}"

# The theme leaps up to a long second beat, as a sarabande does.
THEME = """
    F#4:2 C#5:3 B4 | C#5:2 G#4:4 | A4:2 F#5:3 E5 | E5:2 C#5:4 |
    D5:2 B4:3 C#5 | A4:2 F#4:3 A4 | B4:2 D5:3 B4 | G#4:5 - |
    A4:2 E5:3 D5 | E5:2 B4:4 | C#5:2 A5:3 G#5 | G#5:2 E5:4 |
    F#5:2 A5:3 F#5 | E5:2 C#5:3 E5 | D5:2 F#5 E5 D5 C#5 | B4:5 - |
    A4:2 D5:2 F#5:2 | G#5:4 E5:2 | G#4:2 C#5:2 E5:2 | A5:4 F#5:2 |
    B5:3 A5 F#5 D5 | A5:3 F#5 D5 A4 | G#4:2 C#5:2 E#5:2 | G#5:5 -"""
SNOWFALL = """
    C#6 A5 F#5 C#6 B5 A5 | G#5 E5 C#5:4 | D6 A5 F#5 D6 C#6 B5 | C#6 A5 E5:4 |
    B5 F#5 D5 B5 C#6 D6 | C#6 A5 F#5:2 A5:2 | D6 B5 G5 D5 G5 B5 | G#5:2 E#5:4 |
    E5 A5 C#6 E6:2 C#6 | B5 G#5 E5:4 | F#5 A5 C#6 E6 C#6 A5 | G#5 C#6 E6:4 |
    D6 C#6 D6 A5 F#5 A5 | C#6 B5 C#6 A5 E5 A5 | B5 A5 B5 F#5 D5 F#5 | G#5:2 E5:4 |
    F#5 A5 D6:4 | G#5 B5 E6:4 | E5 G#5 C#6:4 | F#5 A5 C#6:2 A5:2 |
    D6 B5 F#5 D6 B5 F#5 | D6 A5 F#5 D6 A5 F#5 | C#6 G#5 E#5 C#6 G#5 E#5 | C#5:6"""
LAST_WATCH = """
    F#4:3 F#4 A4 C#5 | E5:4 C#5:2 | D5:3 D5 F#5 D5 | C#5:4 A4:2 |
    B4:3 B4 D5 F#5 | F#5:3 E5 C#5 A4 | G4:2 B4:2 D5:2 | C#5:5 - |
    C#5:3 C#5 E5 A5 | G#5:4 E5:2 | F#5:3 F#5 A5 F#5 | E5:4 C#5:2 |
    D5:3 E5 F#5 A5 | A5:3 E5 C#5 E5 | F#5:2 D5:2 B4:2 | E5:5 - |
    F#5:2 A5:3 F#5 | G#5:2 B5:3 G#5 | G#5:2 E5:3 C#5 | F#5:2 A5:4 |
    F#5:2 D5:3 B4 | D5:2 A4:3 F#4 | E#4:2 G#4:2 C#5:2 | G#4:4 E#4:2"""
COUNTERMELODY = """
    A4:6 | E4:4 G#4:2 | F#4:6 | A4:2 G#4:2 E4:2 | F#4:6 | C#4:6 | D4:4 G4:2 | E#4:2 G#4:2 B4:2 |
    C#5:6 | G#4:6 | A4:6 | C#5:2 B4:2 G#4:2 | A4:6 | A4:4 E4:2 | F#4:6 | G#4:2 F#4:2 E4:2 |
    F#4:6 | B4:6 | E4:4 G#4:2 | C#5:6 | D5:6 | F#4:4 A4:2 | E#4:6 | C#4:2 E#4:2 G#4:2"""


def music_citadel_ground() -> Loop:
    """Arranges the ground for the organ's pedals, a dulcimer, a far choir and a tolling bell."""
    loop = Loop("music_citadel_ground", METRE, BARS)
    for bar, chords, steps in (
        (0, LAMENT, "0 _ 23 _ _ 2"),
        (8, MEMORY, "0 2 3 4 3 2"),
        (16, CLIMB, "0 2 13 2 24 3"),
    ):
        loop.play_chords(bar, chords, steps, dulcimer, (0.27, -0.55, 0.4))
    loop.play_chords(0, CHORDS, "3", organ, (0.15, 0, 0.1), -2)
    loop.play_pad(0, CHORDS, voices, (0.075, 0.5, 0.7))
    for bar, note in ((0, "F#4"), (4, "B3"), (10, "F#4"), (20, "B3")):
        loop.play_melody(bar, f"{note}:6", church_bell, (0.22, 0.3, 0.6))
    return loop


def music_citadel_melody() -> Loop:
    loop = Loop("music_citadel_melody", METRE, 3 * BARS)
    loop.play_melody(0, THEME, viol, (0.34, 0, 0.35))
    loop.play_melody(24, SNOWFALL, celesta, (0.34, 0, 0.45))
    loop.play_melody(48, LAST_WATCH, trumpet, (0.38, 0, 0.4))
    return loop


def music_citadel_march() -> Loop:
    """Adds the garrison's drums, and sleigh bells."""
    loop = Loop("music_citadel_march", METRE, 4)
    loop.play_drums(range(3), "X...x.oox.o.", field_drum, (0.45, 0, 0.25))
    loop.play_drums(range(3, 4), "X.ooxoxoXoxx", field_drum, (0.45, 0, 0.25))
    loop.play_drums(range(4), "X.....", war_drum, (0.4, 0, 0.15))
    loop.play_drums(range(4), "..Xoxo", sleigh_bells, (0.13, 0, 0.3))
    return loop


def music_citadel_dusk() -> Loop:
    """Adds the organ's countermelody, in octaves."""
    loop = Loop("music_citadel_dusk", METRE, BARS)
    loop.play_melody(0, COUNTERMELODY, organ, (0.2, 0, 0.4))
    loop.play_melody(0, COUNTERMELODY, organ, (0.16, 0, 0.4), -1)
    return loop


def music_citadel_night() -> Loop:
    """Adds galloping strings and timpani, which fall silent for the memory."""
    loop = Loop("music_citadel_night", METRE, BARS)
    for bar, chords in ((0, LAMENT), (16, CLIMB)):
        loop.play_chords(bar, chords, "0 _ 0 0 2 _ 2 2 3 _ 2 1", spiccato, (0.36, 0, 0.2))
        loop.play_chords(bar, chords, "3 _ . . 2 2", timpani, (0.36, 0, 0.15), -2)
    return loop


def music_citadel_focus() -> Loop:
    """Adds a harp's flourish up each chord."""
    loop = Loop("music_citadel_focus", METRE, BARS)
    loop.play_chords(0, CHORDS, "0 1 2 3 4 _ _ _ 3 _ 2 _", harp, (0.2, 0, 0.35), 1)
    return loop


def music_citadel_danger() -> Loop:
    """Adds war drums and an anvil, under a pedal note that leans on the semitone above."""
    loop = Loop("music_citadel_danger", METRE, 4)
    loop.play_drums(range(4), "X.xxX.xxX.xx", war_drum, (0.5, 0, 0.12))
    loop.play_drums(range(4), "...X..", anvil, (0.2, 0, 0.3))
    loop.play_melody(0, "C#5:6 | C#5:6 | D5:6 | C#5:6", tremolo_strings, (0.17, 0, 0.3))
    return loop


STEMS = [
    Stem(music_citadel_ground, loudness=-26.5, reverb_seconds=2.8, quality=1, is_stereo=True),
    Stem(music_citadel_melody, loudness=-26, reverb_seconds=2.8),
    Stem(music_citadel_march, loudness=-28, reverb_seconds=2, rate=22_050),
    Stem(music_citadel_dusk, loudness=-28, reverb_seconds=2.8),
    Stem(music_citadel_night, loudness=-27, reverb_seconds=2),
    Stem(music_citadel_focus, loudness=-28, reverb_seconds=2.8),
    Stem(music_citadel_danger, loudness=-27, reverb_seconds=1.5),
]
