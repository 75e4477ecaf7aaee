"""A run's music: four stems over one form, which `data/sounds/music.toml` brings in one by one.

The first stem is complete by itself. Each of the others adds a timbre that those before it lack.
"""

from music.score import INTERLUDE, RUN_A, RUN_B, RUN_C, RUN_D
from music.sequencer import Loop, Stem
from synth.instruments import (
    bass,
    bell,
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
    war_drum,
    woodblock,
)

FORM = {0: RUN_A, 16: RUN_B, 32: RUN_A, 48: INTERLUDE, 56: RUN_C, 72: RUN_D, 88: RUN_B}
"""The section that starts at each bar."""
BARS = 104
# Every stem thins out in the interlude, so that the listener gets a rest once in each loop.
SECTIONS_WITH_DRUMS = {bar: section for bar, section in FORM.items() if section is not INTERLUDE}


def _loop(name: str) -> Loop:
    return Loop(name, seconds=116, bars=BARS, eighths_per_bar=6)


def music_day() -> Loop:
    """Arranges the melody, harp and bass over light percussion."""
    loop = _loop("music_day")
    lead_strip, harp_strip, bass_strip = (0.29, 0.1, 0.3), (0.27, -0.5, 0.3), (0.42, 0.0, 0.03)
    for bar in (0, 16, 56, 88):
        loop.play_melody(bar, FORM[bar].melody, flute, lead_strip)
    loop.play_melody(32, RUN_A.melody, lute, (0.85, 0.25, 0.25), -1)
    loop.play_melody(32, RUN_A.melody, marimba, (0.2, 0.4, 0.3))
    loop.play_melody(48, INTERLUDE.melody, marimba, (0.55, 0.25, 0.45))
    loop.play_melody(72, RUN_D.melody, marimba, (0.5, 0.25, 0.25))
    loop.play_melody(72, RUN_D.melody, lute, (0.4, -0.1, 0.25), -1)
    loop.play_melody(88, RUN_B.melody, marimba, (0.2, 0.4, 0.3), -1)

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
    loop = _loop("music_march")
    for bar, section in SECTIONS_WITH_DRUMS.items():
        strum = "012 _ 23 123 _ 32" if section in (RUN_B, RUN_D) else ". . 12 123 _ 32"
        loop.play_chords(bar, section.chords, strum, lute, (0.24, 0.55, 0.2))
        loop.play_drums(section.bars(bar), "..xX.x", frame_drum, (0.3, 0, 0.08))
        if section in (RUN_B, RUN_D):
            loop.play_drums(section.bars(bar), "...X..", tambourine, (0.24, -0.35, 0.2))
            loop.play_drums(range(bar, bar + 1), "X", cymbal, (0.14, 0.3, 0.3))
        else:
            loop.play_drums(section.bars(bar), "..xX.o", woodblock, (0.14, -0.6, 0.2))
    loop.play_chords(48, INTERLUDE.chords, ". . . 123 _ .", lute, (0.18, 0.55, 0.35))
    loop.play_drums(range(7, BARS, 8), "......o.xox.", tom, (0.34, -0.25, 0.15))
    return loop


def music_dusk() -> Loop:
    """Adds a horn's countermelody over sustained strings."""
    loop = _loop("music_dusk")
    for bar, section in FORM.items():
        loop.play_chords(bar, section.chords, "012", strings, (0.11, 0.3, 0.5))
        instrument, level = (flute, 0.13) if section is INTERLUDE else (horn, 0.27)
        loop.play_melody(bar, section.countermelody, instrument, (level, -0.3, 0.4), -1)
    return loop


def music_night() -> Loop:
    """Adds a string ostinato, war drums, and bells that double the melody."""
    loop = _loop("music_night")
    for bar, section in SECTIONS_WITH_DRUMS.items():
        ostinato = "0 0 2 0 3 2 0 0 2 3 4 2" if section in (RUN_B, RUN_C) else "0 0 2 3 0 2"
        loop.play_chords(bar, section.chords, ostinato, spiccato, (0.42, 0.45, 0.18))
        loop.play_drums(section.bars(bar), "X....o", war_drum, (0.5, 0, 0.1))
        loop.play_drums(section.bars(bar), "....o.X...oo", snare, (0.36, -0.1, 0.2))
    for bar in (0, 48, 56, 88):
        loop.play_melody(bar, FORM[bar].melody, bell, (0.14, -0.4, 0.5))
    return loop


STEMS = [
    Stem(music_day, loudness=-23.5, reverb_seconds=1.7, quality=0),
    Stem(music_march, loudness=-28, reverb_seconds=1.7, quality=0),
    Stem(music_dusk, loudness=-27.5, reverb_seconds=1.7, quality=0),
    Stem(music_night, loudness=-27, reverb_seconds=1.7, quality=0),
]
