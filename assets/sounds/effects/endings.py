"""Each arena's ending: the first notes of its music, turned to the major, at sunrise."""

from effects.effect import Effect
from synth.citadel_band import church_bell, organ, trumpet
from synth.dsp import Rng, Signal, fade, hz, mix, normalize, reverb
from synth.foley import bubble, choir, droplets, sparkle
from synth.instruments import flute, harp, horn
from synth.swamp_band import banjo, clarinet, frog, harmonium


def dawn(rng: Rng) -> Signal:
    # A harp climbs into a D major chord, a flute greets the sun, and birds wake.
    def bird(pitch: float) -> Signal:
        chirp = bubble(0.07, pitch, pitch * 1.3, pitch * 1.1)
        return mix(*((0.085 * i, 1, chirp) for i in range(3)))

    climb = enumerate(("D3", "A3", "D4", "F#4", "A4", "D5", "E5", "F#5"))
    light = choir(rng, 3.0, *map(hz, ("D3", "A3", "F#4", "A4", "E5")))
    tune = ((0.95, "A4", 0.28), (1.25, "D5", 0.28), (1.55, "F#5", 0.28), (1.85, "A5", 0.9))
    dry = mix(
        *((0.11 * i, 0.45, harp(rng, hz(note), 0.6)) for i, note in climb),
        (0.2, 0.7, fade(light, 1.5, 1.3)),
        *((start, 0.35, flute(rng, hz(note), seconds)) for start, note, seconds in tune),
        *((1.85, 0.2, fade(horn(rng, hz(note), 1.1), 0.3, 0.6)) for note in ("D4", "F#4")),
        *((start, 0.1, bird(pitch)) for start, pitch in ((1.3, 3500), (2.3, 4100), (2.8, 3700))),
        (1.85, 0.07, sparkle(rng, 1.0, 12)),
    )
    return reverb(rng, normalize(dry), 1.1, 0.3)


def dawn_swamp(rng: Rng) -> Signal:
    # The water runs clear, and the clarinet's theme has lost its blue note.
    strum = enumerate(("E3", "B3", "E4", "G#4", "B4", "E5"))
    tune = (
        (0.7, "E4", 0.4),
        (1.1, "G#4", 0.2),
        (1.3, "B4", 0.4),
        (1.7, "C#5", 0.2),
        (1.9, "E5", 1),
    )
    reeds = (harmonium(rng, hz(note), 2.7) for note in ("E3", "B3", "G#4"))
    dry = mix(
        *((0.1 * i, 0.5, banjo(rng, hz(note), 0.6)) for i, note in strum),
        *((0.2, 0.25, fade(x, 1, 1.2)) for x in reeds),
        *((start, 0.45, clarinet(rng, hz(note), seconds)) for start, note, seconds in tune),
        (0.1, 0.15, droplets(rng, 1.6, 14, 700)),
        (2.8, 0.15, frog(rng)),
    )
    return reverb(rng, normalize(dry), 1.1, 0.3)


def dawn_citadel(rng: Rng) -> Signal:
    # The bells ring again, the trumpet ends the watch, and the ice drips.
    peal = enumerate(("F#5", "C#5", "F#4"))
    tune = ((0.9, "F#4", 0.3), (1.25, "C#5", 0.42), (1.7, "B4", 0.15), (1.88, "F#5", 1))
    pipes = (organ(rng, hz(note), 2.6) for note in ("F#2", "C#4", "F#4", "A#4"))
    dry = mix(
        *((0.28 * i, 0.45, church_bell(rng, hz(note), 0)) for i, note in peal),
        *((0.4, 0.2, fade(x, 1.3, 1.1)) for x in pipes),
        *((start, 0.5, trumpet(rng, hz(note), seconds)) for start, note, seconds in tune),
        (2.3, 0.12, droplets(rng, 0.8, 5, 800)),
    )
    return reverb(rng, normalize(dry), 1.2, 0.35)


EFFECTS = [Effect(dawn, -11.5), Effect(dawn_swamp, -11.5), Effect(dawn_citadel, -11.5)]
