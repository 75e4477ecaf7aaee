"""The sounds of the hero's rare changes: a mutation, a mastery, a passive, and a revival."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, fade, glide, hz, mix, reverb, tremolo
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    STONE,
    WOOD,
    bubble,
    crackle,
    growl,
    modal_hit,
    noise_burst,
    sparkle,
    thump,
    whoosh,
    wingbeats,
)
from synth.instruments import chimes, chord, flute, horn, lute, marimba
from synth.voice import cry


def amber(rng: Rng) -> Signal:
    # A warm stone is knocked, and something stirs inside it.
    glow = chord(rng, "A4 E5", 0.55, 0.08) * tremolo(glide(0.55, 9, 16), 0.6)
    dry = mix(
        (0, 0.5, modal_hit(STONE, 520, 0.05)),
        (0, 0.8, modal_hit(MARIMBA, hz("A3"), 0.35)),
        (0.08, 0.6, modal_hit(GLASS, hz("E5"), 0.45)),
        (0.16, 0.5, modal_hit(GLASS, hz("B5"), 0.45)),
        (0.06, 0.8, glow),
        (0.16, 0.08, sparkle(rng, 0.2, 4)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def mutation(rng: Rng) -> Signal:
    # The amber cracks, flesh bubbles and swells, and an animal wakes. The G sharp is outside the
    # music's key, which makes the reward strange.
    swell = cry(rng, glide(0.42, 98, 120, 190, hz("D4")), "uoa", roughness=0.5)
    notes = enumerate(("D5", "F#5", "G#5", "D6"))
    dry = mix(
        (0, 0.6, modal_hit(STONE, 620, 0.06)),
        (0, 0.3, crackle(rng, 0.1, 8)),
        (0.02, 0.5, swell),
        *((0.04 + 0.055 * i, 0.35, bubble(0.07, 190 * 1.22**i, 380 * 1.22**i)) for i in range(6)),
        (0.38, 0.5, thump(0.25, 200, 73)),
        (0.38, 0.3, growl(rng, 0.35, 560, 147, 165, 110)),
        (0.38, 0.7, chord(rng, "D4 A4 E5", 0.8, 0.02)),
        *((0.38 + 0.075 * i, 0.5, marimba(rng, hz(note), 0.1)) for i, note in notes),
    )
    return reverb(rng, dry, 0.6, 0.25)


def mastery(rng: Rng) -> Signal:
    # A hammer strikes an anvil twice, and the third blow opens into a chord.
    def anvil(note: str, seconds: float) -> Signal:
        return mix(
            (0, 1, modal_hit(METAL, hz(note), seconds)), (0, 0.4, noise_burst(rng, 0.015, 5000))
        )

    strum = enumerate(("D3", "A3", "D4", "F#4", "A4", "D5"))
    dry = mix(
        (0, 0.55, anvil("A5", 0.18)),
        (0.14, 0.65, anvil("A5", 0.18)),
        (0.3, 0.8, anvil("D6", 0.8)),
        (0.3, 0.5, thump(0.2, 240, 98)),
        *((0.3 + 0.014 * i, 0.35, lute(rng, hz(note), 0.55)) for i, note in strum),
        *((0.32, 0.3, horn(rng, hz(note), 0.42)) for note in ("A3", "F#4")),
        (0.36, 0.15, sparkle(rng, 0.45, 10)),
    )
    return reverb(rng, dry, 0.6, 0.25)


def revive(rng: Rng) -> Signal:
    # The heart starts again, flames rise, and the minor chord of `hero_death` returns as major.
    dry = mix(
        (0, 0.8, thump(0.15, 150, 62)),
        (0.16, 0.9, thump(0.17, 175, 74)),
        (0.05, 0.7, whoosh(rng, 0.5, 200, 500, 1200, peak_at=0.7)),
        (0.25, 0.2, crackle(rng, 0.6, 18)),
        (0.3, 1.5, chord(rng, "B2 B3 F#4 B4 D#5 F#5", 1.2, 0.12)),
        (0.36, 0.6, chimes("B4 D#5 F#5 B5 D#6", 0.08, 0.7)),
        (0.4, 0.15, fade(whoosh(rng, 0.7, 4000, 8500), 0.1, 0.3)),
    )
    return reverb(rng, dry, 0.7, 0.3)


def bear_heart(rng: Rng) -> Signal:
    return mix(
        (0, 1, thump(0.2, 120, 52)),
        (0.18, 0.8, thump(0.22, 140, 62)),
        (0.2, 0.5, growl(rng, 0.4, 320, 62, 78, 58)),
    )


def cheetah_paw(rng: Rng) -> Signal:
    pads = ((0.2 * (i / 5) ** 0.8, 0.6, thump(0.04, 380 + 40 * i, 200)) for i in range(6))
    return mix(*pads, (0.08, 0.8, whoosh(rng, 0.3, 400, 1200, peak_at=0.6)))


def crane_breath(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, wingbeats(rng, 2, 0.16, 520)),
        (0.1, 0.5, flute(rng, hz("B4"), 0.14)),
        (0.26, 0.5, fade(flute(rng, hz("E5"), 0.34), 0, 0.25)),
    )


def squirrel_pouch(rng: Rng) -> Signal:
    # Nuts drop into a bag, each higher as it fills.
    nuts = ((0.06 * i, 0.8, modal_hit(WOOD, 520 * 1.16**i, 0.05)) for i in range(5))
    return mix(*nuts, (0.3, 0.6, noise_burst(rng, 0.1, 500, 1000)))


EFFECTS = [
    Effect(amber, -15),
    Effect(mutation, -11.5),
    Effect(mastery, -11.5),
    Effect(revive, -10.5),
    Effect(bear_heart, -16),
    Effect(cheetah_paw, -17),
    Effect(crane_breath, -17),
    Effect(squirrel_pouch, -17),
]
