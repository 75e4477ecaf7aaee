"""A final boss's music, in A Dorian and 7/8. Its melody goes three times over the same chords.

The brass state the theme, each arena's melody is recalled, and a choir answers them.
"""

from music.sequencer import Loop, Metre, Stem
from synth.citadel_band import anvil, field_drum, organ, timpani, trumpet, viol, voices
from synth.instruments import (
    bass,
    celesta,
    cymbal,
    flute,
    horn,
    spiccato,
    tom,
    tremolo_strings,
    war_drum,
)
from synth.swamp_band import clarinet

METRE = Metre(bar_seconds=1.25, beats=(2, 2, 3))
BARS = 24
CHORDS = "Am Am G D Am Am C E  C G D Em C G D D  D Em G A Bm D E E"

THEME = """
    A4:2 A4:2 E5:3 | D5 C5 B4 C5 A4:3 | B4:2 B4:2 D5:3 | F#5:4 D5:2 - |
    A4:2 A4:2 E5:3 | A5:2 G5:2 E5:3 | G5:2 E5:2 C5 D5 E5 | B4:6 - |
    C5:2 E5:2 G5:3 | G5 F#5 E5 D5 B4:3 | A4:2 D5:2 F#5:3 | E5:6 - |
    E5:2 G5:2 C6:3 | B5 A5 G5 A5 B5:3 | A5:4 F#5:3 | D5:6 - |
    D5:2 D5:2 A5:3 | G5 F#5 E5 F#5 G5:3 | D5:2 G5:2 B5:3 | A5:4 E5:2 - |
    F#5:2 F#5:2 B5:3 | A5:2 F#5:2 D5 E5 F#5 | G#5:7 | E5:2 B4:2 G#4:2 -"""
OF_THE_SWAMP = """
    A4 C5 E5:2 D#5 D5 C5 | A4:6 - | G4 B4 D5:2 G5:2 D5 | F#5:2 D5:2 A4:2 - |
    A4 C5 E5:2 D#5 D5 C5 | A4:2 C5:2 E5:3 | G5:2 E5:2 C5 A4 A#4 | B4:6 -"""
OF_THE_FOREST = """
    G4 C5 D5:2 E5:2 G5 | G5:4 D5 C5 B4 | A4 D5 E5:2 F#5:2 A5 | B5:4 G5:2 - |
    G5:2 E5:2 C5 D5 E5 | B5:2 A5:2 G5:2 D5 | F#5 G5 A5:2 D6:2 A5 | F#5:6 -"""
OF_THE_CITADEL = """
    D4:2 A4:4 G4 | B4:2 E4:5 | G4:2 D5:4 B4 | C#5:2 A4:5 |
    B4:2 F#5:4 E5 | F#5:2 D5:4 A4 | G#4:2 B4:2 E5:3 | G#5:6 -"""
HYMN = """
    E5:7 | C5:4 E5:3 | D5:7 | A4:4 D5:3 | E5:7 | A5:7 | G5:4 E5:3 | E5:6 - |
    G5:7 | G5:4 D5:3 | F#5:7 | G5:4 B5:3 | C6:7 | B5:4 G5:3 | A5:7 | F#5:6 - |
    F#5:4 A5:3 | B5:7 | B5:4 G5:3 | A5:7 | B5:4 F#5:3 | A5:7 | B5:7 | G#5:4 E5:3"""


def music_finale_band() -> Loop:
    loop = Loop("music_finale_band", METRE, BARS)
    loop.play_chords(0, CHORDS, "3 3 3 3 3 2 3", bass, (0.3, 0, 0.02), -2)
    loop.play_chords(0, CHORDS, "3 0 2 0 3 2 1", spiccato, (0.42, 0.55, 0.2))
    loop.play_chords(0, CHORDS, "3 _ . . 2 _ _", timpani, (0.3, -0.2, 0.15), -2)
    loop.play_pad(0, CHORDS, organ, (0.09, -0.55, 0.4))
    loop.play_drums(range(BARS), "X.x.X..", war_drum, (0.5, 0, 0.1))
    for bar in range(0, BARS, 8):
        loop.play_drums(range(bar, bar + 7), "....X..o..x.xo", field_drum, (0.45, 0.15, 0.2))
        loop.play_drums(range(bar + 7, bar + 8), "x.oox.ooXoxxXX", field_drum, (0.45, 0.15, 0.2))
        loop.play_drums(range(bar, bar + 1), "X", cymbal, (0.18, -0.3, 0.25))
    return loop


def music_finale_melody() -> Loop:
    loop = Loop("music_finale_melody", METRE, 3 * BARS)
    loop.play_melody(0, THEME, trumpet, (0.25, 0, 0.3))
    loop.play_melody(0, THEME, horn, (0.4, 0, 0.3), -1)
    loop.play_melody(24, OF_THE_SWAMP, clarinet, (0.34, 0, 0.3))
    loop.play_melody(32, OF_THE_FOREST, flute, (0.3, 0, 0.3))
    loop.play_melody(40, OF_THE_CITADEL, viol, (0.4, 0, 0.3))
    loop.play_melody(48, HYMN, voices, (0.45, 0, 0.4))
    loop.play_melody(48, THEME, horn, (0.36, 0, 0.3), -1)
    return loop


def music_finale_focus() -> Loop:
    loop = Loop("music_finale_focus", METRE, BARS)
    loop.play_chords(0, CHORDS, "2 3 2 4 2 3 4", celesta, (0.2, 0, 0.3), 1)
    return loop


def music_finale_danger() -> Loop:
    loop = Loop("music_finale_danger", METRE, 4)
    loop.play_drums(range(4), "XoxoXoxoXoxoxx", tom, (0.5, 0, 0.1))
    loop.play_drums(range(4), "....X..", anvil, (0.22, 0, 0.3))
    loop.play_melody(0, "E5:7 | E5:7 | E5:7 | E5:7", tremolo_strings, (0.17, 0, 0.3))
    return loop


STEMS = [
    Stem(
        music_finale_band,
        loudness=-22.5,
        reverb_seconds=1.6,
        rate=22_050,
        quality=0,
        is_stereo=True,
    ),
    Stem(music_finale_melody, loudness=-23, reverb_seconds=1.8),
    Stem(music_finale_focus, loudness=-26.5, reverb_seconds=1.6),
    Stem(music_finale_danger, loudness=-25.5, reverb_seconds=1.2),
]
