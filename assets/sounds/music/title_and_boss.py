"""The arrangements of the title and boss music: which instrument plays which part, and when."""

from music.score import BOSS_A, BOSS_B, BOSS_C, INTERLUDE, RUN_A
from music.sequencer import Loop, Stem
from synth.instruments import (
    bass,
    bell,
    cymbal,
    flute,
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
    war_drum,
)


def music_title() -> Loop:
    """Arranges the run's first melody at half its tempo, as a lullaby."""
    loop = Loop("music_title", seconds=54, bars=24, eighths_per_bar=6)
    for bar, section in ((0, RUN_A), (16, INTERLUDE)):
        loop.play_chords(bar, section.chords, "0 2 3 4 3 2", harp, (0.22, -0.45, 0.45))
        loop.play_chords(bar, section.chords, "3", bass, (0.26, 0, 0.05), -2)
        loop.play_chords(bar, section.chords, "012", strings, (0.06, 0.3, 0.6))
    loop.play_melody(0, RUN_A.melody, flute, (0.2, 0.1, 0.5), -1)
    loop.play_melody(0, RUN_A.melody, bell, (0.13, 0.35, 0.6))
    loop.play_melody(16, INTERLUDE.melody, bell, (0.3, 0.25, 0.6))
    loop.play_melody(16, INTERLUDE.countermelody, horn, (0.1, -0.2, 0.6), -1)
    return loop


def music_boss() -> Loop:
    loop = Loop("music_boss", seconds=54, bars=32, eighths_per_bar=8)
    brass = (0.55, -0.1, 0.25)
    for bar, section in ((0, BOSS_A), (8, BOSS_B), (16, BOSS_C), (24, BOSS_A)):
        loop.play_chords(bar, section.chords, "3 3 3 3 3 3 2 3", bass, (0.34, 0, 0.02), -2)
        ostinato = "3 0 0 2 0 0 3 0 1 0 2 0 3 2 1 2"
        loop.play_chords(bar, section.chords, ostinato, spiccato, (0.4, 0.5, 0.18))
        loop.play_chords(bar, section.chords, "023 _ . 023 _ . 023 .", lute, (0.17, -0.6, 0.15))
        loop.play_chords(bar, section.chords, "012", strings, (0.08, 0.2, 0.4))
        loop.play_drums(range(bar, bar + 8, 4), "X", cymbal, (0.2, -0.3, 0.25))
        loop.play_drums(range(bar, bar + 7), "....X..o....X.o.", snare, (0.55, 0.1, 0.2))
        loop.play_drums(range(bar + 7, bar + 8), "....X.o.xoxxXxX.", snare, (0.48, 0.1, 0.2))

    loop.play_melody(0, BOSS_A.melody, horn, brass)
    loop.play_melody(8, BOSS_B.melody, flute, (0.33, 0.1, 0.3))
    loop.play_melody(8, BOSS_B.countermelody, horn, (0.3, -0.3, 0.35))
    loop.play_melody(16, BOSS_C.melody, horn, (0.45, -0.1, 0.3), -1)
    loop.play_melody(16, BOSS_C.melody, marimba, (0.3, 0.3, 0.3))
    loop.play_melody(24, BOSS_A.melody, horn, brass)
    loop.play_melody(24, BOSS_A.melody, flute, (0.18, 0.25, 0.35), 1)

    loop.play_drums(range(32), "X.....X...o.X...", war_drum, (0.58, 0, 0.1))
    loop.play_drums(range(1, 32, 2), "..x.....x.xo..x.", tom, (0.32, -0.35, 0.15))
    loop.play_drums(range(32), "XoxoXoxoXoxoXoxo", shaker, (0.14, 0.4, 0.1))
    loop.play_drums(range(8, 32), ".x.X.x.X", tambourine, (0.13, -0.45, 0.15))
    return loop


STEMS = [
    Stem(music_title, loudness=-23, reverb_seconds=2.4, quality=0),
    Stem(music_boss, loudness=-20.5, reverb_seconds=1.3, quality=0),
]
