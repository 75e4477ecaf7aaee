"""A run's music: four stems over one form, which `data/sounds/music.toml` brings in one by one.

The first is whole by itself. Each of the others adds a kind of sound that those before it lack.
"""

from instruments import (
    bass,
    bell,
    block,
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
)
from score import BROOK, CLEARING, HOLLOW, RIDGE, TRAIL
from sequencer import Loop, Stem

FORM = {0: TRAIL, 16: RIDGE, 32: TRAIL, 48: CLEARING, 56: HOLLOW, 72: BROOK, 88: RIDGE}
"""The section that starts at each bar."""
BARS = 104
# Every stem holds back in the clearing, so that the ear rests once a loop.
DRIVEN = {bar: section for bar, section in FORM.items() if section is not CLEARING}


def _loop(name: str) -> Loop:
    return Loop(name, seconds=116, bars=BARS, eighths_per_bar=6)


def music_day() -> Loop:
    """The tune, harp and bass over a light step."""
    loop = _loop("music_day")
    lead, left, low = (0.29, 0.1, 0.3), (0.27, -0.5, 0.3), (0.42, 0.0, 0.03)
    for bar in (0, 16, 56, 88):
        loop.tune(bar, FORM[bar].tune, flute, lead)
    loop.tune(32, TRAIL.tune, lute, (0.85, 0.25, 0.25), -1)
    loop.tune(32, TRAIL.tune, marimba, (0.2, 0.4, 0.3))
    loop.tune(48, CLEARING.tune, marimba, (0.55, 0.25, 0.45))
    loop.tune(72, BROOK.tune, marimba, (0.5, 0.25, 0.25))
    loop.tune(72, BROOK.tune, lute, (0.4, -0.1, 0.25), -1)
    loop.tune(88, RIDGE.tune, marimba, (0.2, 0.4, 0.3), -1)

    for bar, harp_steps, bass_steps in (
        (0, "0 2 3 4 3 2", "3 _ _ 2 _ ."),
        (16, "0 2 4 3 2 1", "3 _ 3 2 _ 3"),
        (32, "0 . 2 . 1 .", "3 _ . 2 _ 4"),
        (48, "0 _ 2 _ 4 _", "3"),
        (56, "0 2 1 3 2 1", "3 _ _ _ _ 2"),
        (72, "0 _ 2 3 _ 2", "3 _ . 2 _ ."),
        (88, "0 2 4 5 4 2", "3 _ 3 2 _ 3"),
    ):
        loop.figure(bar, FORM[bar].chords, harp_steps, harp, left)
        loop.figure(bar, FORM[bar].chords, bass_steps, bass, low, -2)
    for bar, section in DRIVEN.items():
        loop.beat(section.bars(bar), "X..o..", frame_drum, (0.28, 0, 0.08))
    loop.beat(range(BARS), "x.ox.o", shaker, (0.13, 0.45, 0.15))
    return loop


def music_march() -> Loop:
    """Strummed lute and hand percussion."""
    loop = _loop("music_march")
    for bar, section in DRIVEN.items():
        strum = "012 _ 23 123 _ 32" if section in (RIDGE, BROOK) else ". . 12 123 _ 32"
        loop.figure(bar, section.chords, strum, lute, (0.24, 0.55, 0.2))
        loop.beat(section.bars(bar), "..xX.x", frame_drum, (0.3, 0, 0.08))
        if section in (RIDGE, BROOK):
            loop.beat(section.bars(bar), "...X..", tambourine, (0.24, -0.35, 0.2))
            loop.beat(range(bar, bar + 1), "X", cymbal, (0.14, 0.3, 0.3))
        else:
            loop.beat(section.bars(bar), "..xX.o", block, (0.14, -0.6, 0.2))
    loop.figure(48, CLEARING.chords, ". . . 123 _ .", lute, (0.18, 0.55, 0.35))
    loop.beat(range(7, BARS, 8), "......o.xox.", tom, (0.34, -0.25, 0.15))
    return loop


def music_dusk() -> Loop:
    """A horn's counter-melody over held strings."""
    loop = _loop("music_dusk")
    for bar, section in FORM.items():
        loop.figure(bar, section.chords, "012", strings, (0.11, 0.3, 0.5))
        voice, level = (flute, 0.13) if section is CLEARING else (horn, 0.27)
        loop.tune(bar, section.counter, voice, (level, -0.3, 0.4), -1)
    return loop


def music_night() -> Loop:
    """Running strings, war drums, and bells on the tune."""
    loop = _loop("music_night")
    for bar, section in DRIVEN.items():
        ostinato = "0 0 2 0 3 2 0 0 2 3 4 2" if section in (RIDGE, HOLLOW) else "0 0 2 3 0 2"
        loop.figure(bar, section.chords, ostinato, spiccato, (0.42, 0.45, 0.18))
        loop.beat(section.bars(bar), "X....o", war_drum, (0.5, 0, 0.1))
        loop.beat(section.bars(bar), "....o.X...oo", snare, (0.36, -0.1, 0.2))
    for bar in (0, 48, 56, 88):
        loop.tune(bar, FORM[bar].tune, bell, (0.14, -0.4, 0.5))
    return loop


STEMS = [
    Stem(music_day, loudness=-23.5, reverb_seconds=1.7, quality=2),
    Stem(music_march, loudness=-28, reverb_seconds=1.7, quality=0),
    Stem(music_dusk, loudness=-27.5, reverb_seconds=1.7, quality=0),
    Stem(music_night, loudness=-27, reverb_seconds=1.7, quality=0),
]
