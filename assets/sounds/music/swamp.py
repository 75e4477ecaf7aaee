"""The Swamp's music: a slow shuffle in E Dorian, as three choruses of a song in the form AABA.

The band's stems last one chorus or less, and repeat under the melody's three.
"""

from music.sequencer import Loop, Metre, Stem
from synth.instruments import spiccato, tremolo_strings
from synth.swamp_band import (
    banjo,
    bassoon,
    boot,
    clarinet,
    drip,
    frog,
    harmonium,
    jug,
    kalimba,
    log_drum,
    musical_saw,
    washboard,
)

METRE = Metre(bar_seconds=3, beats=(3, 3, 3, 3))
BARS = 16
VERSES, BRIDGE, LAST_VERSE = "Em A Em Bm Em A C B", "G D Am B", "Em A B Em"
CHORDS = f"{VERSES} {BRIDGE} {LAST_VERSE}"

# The theme slinks down from the fifth through the blue note under it.
THEME = """
    E4:2 G4 B4:3 A#4:2 A4 G4:2 E4 | A4:3 C#5:2 A4 E4:5 - |
    E4:2 G4 B4:2 D5 E5:3 D5:2 B4 | D5:2 B4 F#4:6 -:2 D4 |
    E4:2 G4 B4:3 A#4:2 A4 G4:2 E4 | A4:3 C#5:2 E5 F#5:3 E5:3 |
    G5:3 E5:2 C5 G4:3 A4:2 A#4 | B4:6 -:3 B4:2 C#5 |
    D5:5 B4 G5:3 F#5:2 E5 | F#5:5 D5 A4:5 - |
    C5:5 A4 E5:3 D5:2 C5 | B4:3 D#5:3 F#5:2 D#5 B4:2 F#4"""
THEME_ENDING = """
    E4:2 G4 B4:3 A#4:2 A4 G4:2 E4 | A4:3 C#5:2 A4 E5:5 - |
    F#5:2 D#5 B4:2 A4 F#4:3 D#4:3 | E4:8 - B3:2 D4"""
# In the second chorus the kalimba calls, and the clarinet answers in its rests.
CALLS = """
    E5 G5 B5 E5 G5 B5 A#5 A5 G5 E5:3 | A5:2 E5 C#5:3 -:6 |
    B4 E5 G5 B5:2 G5 D6:2 B5 G5:2 E5 | F#5:2 D5 B4:3 -:6 |
    E5 G5 B5 E5 G5 B5 A#5 A5 G5 E5:3 | C#6:2 A5 E5:3 -:6 |
    C5 E5 G5 C6:2 G5 E5 G5 E5 C5:3 | D#5:2 F#5 B5:3 -:6 |
    B5 G5 D5 B5 G5 D5 B5:2 A5 G5:3 | A5 F#5 D5 A5 F#5 D5 A5:2 G5 F#5:3 |
    E5 C5 A4 E5 C5 A4 E5:2 F#5 A5:3 | F#5:2 D#5 B4:3 -:6 |
    E5 G5 B5 E6:3 D6:2 B5 G5:3 | A5:2 E5 C#5:3 -:6 |
    B4 D#5 F#5 B5:2 A5 F#5:2 D#5 B4:3 | E5:6 -:6"""
ANSWERS = """
    -:12 | -:5 E4 A4:2 G4 E4:3 | -:12 | -:5 B3 D4:2 E4 F#4:3 |
    -:12 | -:5 E4 F#4:2 A4 C#5:3 | -:12 | -:5 B4 A4:2 F#4 D#4:3 |
    -:12 | -:12 | -:12 | -:5 F#4 A4:2 A#4 B4:3 |
    -:12 | -:5 C#5 B4:2 A4 E4:3 | -:12 | -:3 G4:2 E4 D4:2 B3 E4:3"""
# The third chorus is the song of the drowned, in long notes, until the theme comes back.
LAMENT = """
    B5:9 G5:3 | A5:6 E5:5 - | G5:6 B5:3 E6:3 | D6:9 -:3 |
    B5:9 G5:3 | C#6:6 E6:5 - | E6:6 C6:3 G5:3 | F#5:9 -:3 |
    G5:3 B5:3 D6:6 | D6:3 A5:3 F#5:6 | A5:3 C6:3 E6:6 | D#6:6 B5:5 -"""
COUNTERMELODY = """
    G3:6 E3:3 G3:3 | E3:6 -:2 A3 C#4:2 A3 | B3:6 G3:6 | F#3:3 -:2 F#3 B3:2 A3 F#3:3 |
    G3:6 E3:3 G3:3 | A3:6 C#4:6 | C4:6 E4:3 C4:3 | D#4:3 -:2 B3 F#3:2 A3 B3:3 |
    B3:6 D4:6 | A3:6 -:2 D4 A3:2 F#3 | A3:6 C4:6 | F#3:6 D#3:6 |
    G3:6 B3:6 | C#4:6 -:2 A3 E3:2 A3 | B3:6 A3:3 F#3:3 | G3:6 E3:6"""


def music_swamp_band() -> Loop:
    """Arranges the jug and the banjo, among frogs and drips. The banjo rolls in the bridge."""
    loop = Loop("music_swamp_band", METRE, BARS)
    for bar, chords, bass_steps, banjo_steps in (
        (0, VERSES, "3 _ . . . 3 2 _ . . . 2", ". . . 123 _ 2 . . 0 123 _ 1"),
        (8, BRIDGE, "3 _ . 4 _ . 5 _ . 4 _ 2", "0 2 3 4 3 2 1 2 3 4 3 2"),
        (12, LAST_VERSE, "3 _ . . . 3 2 _ . 3 _ 2", ". . 0 123 _ 2 . . 0 123 _ 1"),
    ):
        loop.play_chords(bar, chords, bass_steps, jug, (0.3, 0, 0.04), -2)
        loop.play_chords(bar, chords, banjo_steps, banjo, (0.3, -0.5, 0.3))
    loop.play_drums(range(1, BARS, 2), "......x..X..", frog, (0.14, 0.7, 0.3))
    loop.play_drums(range(BARS), "..o.....x..o", drip, (0.1, 0.5, 0.9))
    return loop


def music_swamp_melody() -> Loop:
    loop = Loop("music_swamp_melody", METRE, 3 * BARS)
    reed = (0.3, 0, 0.25)
    loop.play_melody(0, f"{THEME} | {THEME_ENDING}", clarinet, reed)
    loop.play_melody(16, CALLS, kalimba, (0.42, 0, 0.3))
    loop.play_melody(16, ANSWERS, clarinet, reed)
    loop.play_melody(32, LAMENT, musical_saw, (0.17, 0, 0.5))
    loop.play_melody(44, THEME_ENDING, clarinet, reed)
    return loop


def music_swamp_march() -> Loop:
    """Adds a washboard, boots and a log drum."""
    loop = Loop("music_swamp_march", METRE, 4)
    loop.play_drums(range(4), "x.oX.ox.oX.x", washboard, (0.3, 0, 0.15))
    loop.play_drums(range(4), "X.....X....o", boot, (0.4, 0, 0.08))
    loop.play_drums(range(3), "...x.o...x..", log_drum, (0.4, 0, 0.2))
    loop.play_drums(range(3, 4), "...x.ox.xXxx", log_drum, (0.4, 0, 0.2))
    return loop


def music_swamp_dusk() -> Loop:
    """Adds a bassoon's countermelody under a harmonium."""
    loop = Loop("music_swamp_dusk", METRE, BARS)
    loop.play_pad(0, CHORDS, harmonium, (0.1, 0, 0.3))
    loop.play_melody(0, COUNTERMELODY, bassoon, (0.26, 0, 0.25))
    return loop


def music_swamp_night() -> Loop:
    """Adds a fiddle's boogie on every eighth. It rests in the bridge, which the banjo fills."""
    loop = Loop("music_swamp_night", METRE, BARS)
    for bar, chords in ((0, VERSES), (12, LAST_VERSE)):
        loop.play_chords(bar, chords, "0 0 0 2 0 1 3 0 2 2 1 0", spiccato, (0.4, 0, 0.15))
    return loop


def music_swamp_focus() -> Loop:
    """Adds a kalimba that tumbles down each chord."""
    loop = Loop("music_swamp_focus", METRE, BARS)
    loop.play_chords(0, CHORDS, "4 _ 3 _ 2 _ 4 3 2 3 2 1", kalimba, (0.2, 0, 0.35), 1)
    return loop


def music_swamp_danger() -> Loop:
    """Adds hurrying log drums, under a pedal note that leans on the blue note."""
    loop = Loop("music_swamp_danger", METRE, 2)
    loop.play_drums(range(2), "X.xoxoX.xoxoX.xoxoXoxoXx", log_drum, (0.5, 0, 0.15))
    loop.play_drums(range(2), "X.xX.xX.xX.x", boot, (0.35, 0, 0.1))
    loop.play_melody(0, "B4:12 | B4:9 A#4:3", tremolo_strings, (0.15, 0, 0.3))
    return loop


STEMS = [
    Stem(music_swamp_band, loudness=-26.5, reverb_seconds=1.9, quality=1, is_stereo=True),
    Stem(music_swamp_melody, loudness=-26, reverb_seconds=1.9),
    Stem(music_swamp_march, loudness=-28, reverb_seconds=1.5, rate=22_050),
    Stem(music_swamp_dusk, loudness=-27.5, reverb_seconds=1.9),
    Stem(music_swamp_night, loudness=-27.5, reverb_seconds=1.5),
    Stem(music_swamp_focus, loudness=-28, reverb_seconds=1.9),
    Stem(music_swamp_danger, loudness=-27, reverb_seconds=1.2),
]
