"""The friendly characters: their arrival, their wordless voices and the signing of a contract."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, band_noise, fade, glide, hz, lowpass, mix, reverb, tone, tremolo
from synth.foley import GLASS, METAL, WOOD, modal_hit, noise_burst, thump, whoosh
from synth.instruments import flute, lute
from synth.voice import cry


def voice_merchant(rng: Rng) -> Signal:
    # He chatters quickly, and ends on a rise like an offer.
    syllables = (
        (0, 0.08, "oa", 330, 370),
        (0.1, 0.07, "ua", 415, 390),
        (0.19, 0.07, "ao", 350, 330),
        (0.3, 0.19, "uaa", 370, 520),
    )
    dry = mix(
        *(
            (at, 1, cry(rng, glide(seconds, a, b), vowels))
            for at, seconds, vowels, a, b in syllables
        )
    )
    return reverb(rng, dry, 0.2, 0.1)


def voice_badger(rng: Rng) -> Signal:
    # A gruff hum is followed by a slow chuckle.
    dry = mix(
        (0, 0.8, cry(rng, glide(0.22, 105, 135, 128), "uuo", roughness=0.35)),
        (0.27, 1, cry(rng, glide(0.13, 150, 130), "oa", roughness=0.3, breath=0.3)),
        (0.43, 0.9, cry(rng, glide(0.22, 128, 98), "aou", roughness=0.4, breath=0.3)),
    )
    return reverb(rng, lowpass(dry, 2500), 0.2, 0.1)


def voice_owl(rng: Rng) -> Signal:
    # The last hoot flutters and rises like a question, unlike the falling call of the owl spirit.
    def hoot(seconds: float, *pitches: float) -> Signal:
        pitch = glide(seconds, *pitches)
        breath = 0.15 * band_noise(rng, pitch * 2, 0.8)
        return fade(tone(pitch, 0.22, 0.06) + breath, 0.015, seconds / 2)

    dry = mix(
        (0, 0.8, hoot(0.11, 300, 335, 310)),
        (0.15, 0.7, hoot(0.09, 290, 310, 285)),
        (0.29, 1, hoot(0.36, 280, 300, 330, 400) * tremolo(glide(0.36, 22, 14), 0.45)),
    )
    return reverb(rng, dry, 0.3, 0.15)


def character_arrive(rng: Rng) -> Signal:
    # A traveller's bell swings twice, and a pipe plays a greeting.
    tune = ((0.2, "F#5", 0.09), (0.33, "A5", 0.09), (0.46, "B5", 0.09), (0.6, "A5", 0.3))
    dry = mix(
        (0, 0.5, modal_hit(METAL, hz("A5"), 0.25)),
        (0.11, 0.4, modal_hit(METAL, hz("D6"), 0.3)),
        *((start, 0.55, flute(rng, hz(note), seconds)) for start, note, seconds in tune),
        *((0.6 + 0.02 * i, 0.3, lute(rng, hz(n), 0.3)) for i, n in enumerate(("D4", "F#4", "A4"))),
    )
    return reverb(rng, dry, 0.5, 0.22)


def contract_sign(rng: Rng) -> Signal:
    # A quill makes three strokes, and the seal comes down.
    def stroke(seconds: float, *centres: float) -> Signal:
        return whoosh(rng, seconds, *centres) * tremolo(glide(seconds, 70, 120), 0.6)

    dry = mix(
        (0, 0.3, noise_burst(rng, 0.015, 4500)),
        (0, 0.6, stroke(0.09, 4200, 6200)),
        (0.11, 0.55, stroke(0.07, 6000, 4400)),
        (0.2, 0.65, stroke(0.17, 4000, 5000, 7500)),
        (0.44, 0.9, thump(0.16, 230, 90)),
        (0.44, 0.7, modal_hit(WOOD, 240, 0.09)),
        (0.5, 0.3, modal_hit(GLASS, hz("A4"), 0.4)),
        (0.5, 0.3, modal_hit(GLASS, hz("D5"), 0.45)),
    )
    return reverb(rng, dry, 0.3, 0.15)


EFFECTS = [
    Effect(voice_merchant, -16),
    Effect(voice_badger, -16),
    Effect(voice_owl, -16),
    Effect(character_arrive, -15),
    Effect(contract_sign, -14),
]
