"""The arrangements: who plays which part of the score, and when.

Each loop is a whole number of seconds. A decoder that keeps the padding at the end of a Vorbis
stream, as kira's does, needs that length as its loop region.
"""

from instruments import (
    bass,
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
from kit import Signal
from score import CLEARING, DEFIANCE, GIANT, RIDGE, TRAIL
from sequencer import Loop

LOUDNESS = -22.0


def music_forest() -> list[Signal]:
    loop = Loop("music_forest", seconds=80, bars=72, eighths_per_bar=6)
    lead, low = (0.29, 0.1, 0.3), (0.42, 0.0, 0.03)
    left, right, bed = (0.27, -0.5, 0.3), (0.21, 0.55, 0.2), (0.08, -0.15, 0.5)

    loop.tune(0, TRAIL.tune, flute, lead)
    loop.figure(0, TRAIL.chords, "0 2 3 4 3 2", harp, left)
    loop.figure(0, TRAIL.chords, "3 _ _ 2 _ .", bass, low, -2)
    loop.figure(0, TRAIL.chords, ". . . 123 _ .", lute, right)

    for bar in (16, 56):
        loop.tune(bar, RIDGE.tune, flute, lead)
        loop.figure(bar, RIDGE.chords, "012 _ 23 123 _ 32", lute, right)
        loop.figure(bar, RIDGE.chords, "0 2 4 3 2 1", harp, left)
        loop.figure(bar, RIDGE.chords, "3 _ 3 2 _ 3", bass, low, -2)
        loop.figure(bar, RIDGE.chords, "012", strings, bed)
        loop.beat(range(bar, bar + 16), "...X..", tambourine, (0.22, -0.35, 0.2))
        loop.beat(range(bar, bar + 1), "X", cymbal, (0.12, 0.3, 0.3))
    loop.tune(56, RIDGE.tune, horn, (0.17, -0.25, 0.4), -1)

    loop.tune(32, TRAIL.tune, lute, (0.85, 0.25, 0.25), -1)
    loop.tune(32, TRAIL.tune, marimba, (0.2, 0.4, 0.3))
    loop.tune(32, TRAIL.counter, flute, (0.17, -0.3, 0.45))
    loop.figure(32, TRAIL.chords, "0 . 12 . 12 .", harp, (0.18, -0.5, 0.3))
    loop.figure(32, TRAIL.chords, "3 _ . 2 _ 4", bass, low, -2)
    loop.beat(range(32, 48), "..xX.o", block, (0.12, -0.6, 0.2))

    loop.tune(48, CLEARING.tune, marimba, (0.55, 0.25, 0.45))
    loop.figure(48, CLEARING.chords, "0 _ 2 _ 4 _", harp, left)
    loop.figure(48, CLEARING.chords, "3", bass, low, -2)
    loop.figure(48, CLEARING.chords, "024", strings, (0.11, -0.15, 0.5))

    for bars in (range(48), range(56, 72)):
        loop.beat(bars, "X.ox.o", frame_drum, (0.36, 0, 0.08))
    loop.beat(range(72), "XoxXox", shaker, (0.13, 0.45, 0.15))
    loop.beat(range(7, 72, 8), "......o.xox.", tom, (0.3, -0.25, 0.15))
    return loop.master(LOUDNESS, 1.7)


def music_boss() -> list[Signal]:
    loop = Loop("music_boss", seconds=40, bars=24, eighths_per_bar=8)
    brass = (0.55, -0.1, 0.25)
    for bar, section in ((0, GIANT), (8, DEFIANCE), (16, GIANT)):
        loop.figure(bar, section.chords, "3 3 3 3 3 3 2 3", bass, (0.34, 0, 0.02), -2)
        ostinato = "3 0 0 2 0 0 3 0 1 0 2 0 3 2 1 2"
        loop.figure(bar, section.chords, ostinato, spiccato, (0.4, 0.5, 0.18))
        loop.figure(bar, section.chords, "023 _ . 023 _ . 023 .", lute, (0.17, -0.6, 0.15))
        loop.figure(bar, section.chords, "012", strings, (0.08, 0.2, 0.4))
        loop.beat(range(bar, bar + 8, 4), "X", cymbal, (0.2, -0.3, 0.25))
        loop.beat(range(bar, bar + 7), "....X..o....X.o.", snare, (0.55, 0.1, 0.2))
        loop.beat(range(bar + 7, bar + 8), "....X.o.xoxxXxX.", snare, (0.48, 0.1, 0.2))

    loop.tune(0, GIANT.tune, horn, brass)
    loop.tune(8, DEFIANCE.tune, flute, (0.33, 0.1, 0.3))
    loop.tune(8, DEFIANCE.counter, horn, (0.3, -0.3, 0.35))
    loop.tune(16, GIANT.tune, horn, brass)
    loop.tune(16, GIANT.tune, flute, (0.18, 0.25, 0.35), 1)

    loop.beat(range(24), "X.....X...o.X...", war_drum, (0.58, 0, 0.1))
    loop.beat(range(1, 24, 2), "..x.....x.xo..x.", tom, (0.32, -0.35, 0.15))
    loop.beat(range(24), "XoxoXoxoXoxoXoxo", shaker, (0.14, 0.4, 0.1))
    loop.beat(range(8, 24), ".x.X.x.X", tambourine, (0.13, -0.45, 0.15))
    return loop.master(LOUDNESS, 1.3)


PIECES = (music_forest, music_boss)
