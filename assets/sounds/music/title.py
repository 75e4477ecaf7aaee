"""The music of the title and the results."""

from music.forest import INTERLUDE, PART_A
from music.sequencer import Loop, Metre, Stem
from synth.instruments import bass, bell, flute, harp, horn, strings


def music_title() -> Loop:
    """Arranges the Forest's first melody at half its tempo, as a lullaby."""
    loop = Loop("music_title", Metre(bar_seconds=2.25, beats=(3, 3)), 24)
    for bar, section in ((0, PART_A), (16, INTERLUDE)):
        loop.play_chords(bar, section.chords, "0 2 3 4 3 2", harp, (0.22, -0.45, 0.45))
        loop.play_chords(bar, section.chords, "3", bass, (0.26, 0, 0.05), -2)
        loop.play_chords(bar, section.chords, "012", strings, (0.06, 0.3, 0.6))
    loop.play_melody(0, PART_A.melody, flute, (0.2, 0.1, 0.5), -1)
    loop.play_melody(0, PART_A.melody, bell, (0.13, 0.35, 0.6))
    loop.play_melody(16, INTERLUDE.melody, bell, (0.3, 0.25, 0.6))
    loop.play_melody(16, INTERLUDE.countermelody, horn, (0.1, -0.2, 0.6), -1)
    return loop


STEMS = [
    Stem(music_title, loudness=-23, reverb_seconds=2.4, rate=22_050, quality=0, is_stereo=True),
]
