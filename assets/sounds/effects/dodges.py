"""The sounds of the heroes' own dodges, and of what follows them. The roll is in `combat`."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, fade, glide, hz, mix, reverb, saturate, tone, tremolo
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    WOOD,
    bubble,
    growl,
    modal_hit,
    noise_burst,
    riffle,
    rubble,
    thump,
    whoosh,
)
from synth.instruments import tambourine


def dodge_parry(rng: Rng) -> Signal:
    # The shield is raised and planted. It is damped, so that only a perfect parry rings.
    return mix(
        (0, 0.45, whoosh(rng, 0.09, 3400, 5600, peak_at=0.5) * tremolo(glide(0.09, 130), 0.6)),
        (0, 0.4, modal_hit(WOOD, 330, 0.05)),
        (0.055, 0.9, thump(0.13, 260, 105)),
        (0.055, 0.9, modal_hit(METAL, hz("A3"), 0.24)),
        (0.055, 0.4, noise_burst(rng, 0.04, 1000, 500)),
    )


def dodge_step(rng: Rng) -> Signal:
    # Three steps come 0.2 s apart, so each ends before the next.
    return mix(
        (0, 0.6, modal_hit(WOOD, 540, 0.04)),
        (0, 1, whoosh(rng, 0.14, 650, 1150, peak_at=0.35)),
        (0.015, 0.3, tambourine(rng)),
    )


def dodge_grab(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, thump(0.1, 190, 80)),
        (0, 1, whoosh(rng, 0.32, 170, 330, 700, peak_at=0.65)),
        (0.02, 0.6, growl(rng, 0.27, 430, 82, 104, 138)),
    )


def dodge_blink(rng: Rng) -> Signal:
    # The pitch falls as the hero vanishes, and rises after a gap as the hero arrives.
    return mix(
        (0, 0.9, bubble(0.09, 1250, 330)),
        (0, 0.3, noise_burst(rng, 0.07, 7500, 4000, octaves=1)),
        (0.11, 0.7, bubble(0.08, 520, hz("D6"))),
        (0.12, 0.3, riffle(rng, 0.12, 60, 90)),
        (0.15, 0.4, modal_hit(GLASS, hz("D6"), 0.16)),
    )


def dodge_leap(rng: Rng) -> Signal:
    # A slide whistle follows the arc of the leap, over the clinking of the pack.
    whistle = tone(glide(0.36, 300, 560, 740, 700, 520), 0.12)
    return mix(
        (0, 0.8, thump(0.08, 280, 130)),
        (0, 0.5, fade(whistle, 0.03, 0.26)),
        (0, 0.5, whoosh(rng, 0.36, 400, 950, 500)),
        (0.04, 0.18, modal_hit(GLASS, 3700, 0.09)),
        (0.1, 0.14, modal_hit(GLASS, 4500, 0.09)),
    )


def parry(rng: Rng) -> Signal:
    # This plays on top of `perfect_dodge`, so it is in the same key. The plates are tuned slightly
    # apart, and their beating is the shimmer of struck steel.
    dry = mix(
        (0, 0.8, noise_burst(rng, 0.03, 6500, 4000)),
        (0, 0.6, thump(0.09, 480, 190)),
        (0, 0.7, modal_hit(METAL, hz("D6"), 0.6)),
        (0, 0.4, modal_hit(METAL, hz("D6") * 1.008, 0.55)),
        (0, 0.4, modal_hit(METAL, hz("A5"), 0.35)),
        (0.003, 0.5, modal_hit(METAL, hz("A7"), 0.45)),
    )
    return reverb(rng, dry, 0.45, 0.2)


def slam(rng: Rng) -> Signal:
    # A body slaps the ground and bounces once.
    dry = mix(
        (0, 1.6, noise_burst(rng, 0.12, 1300, 600, octaves=2)),
        (0.005, 0.8, thump(0.2, 230, 52)),
        (0.005, 0.5, modal_hit(WOOD, 240, 0.2)),
        (0.19, 0.4, thump(0.15, 190, 66)),
        (0.19, 0.5, noise_burst(rng, 0.07, 1000, 500)),
        (0.05, 0.15, rubble(rng, 0.28, 8, 420)),
    )
    return reverb(rng, saturate(dry, 1.8), 0.25, 0.15)


def decoy_pop(rng: Rng) -> Signal:
    # A cork pops, cards flutter down, and two notes mock the monster that was fooled.
    return mix(
        (0, 1, bubble(0.045, 330, 1050)),
        (0, 0.5, noise_burst(rng, 0.12, 900, 450)),
        (0.03, 0.4, riffle(rng, 0.28, 48, 20)),
        (0.08, 0.45, modal_hit(MARIMBA, hz("A5"), 0.12)),
        (0.17, 0.45, modal_hit(MARIMBA, hz("F#5"), 0.18)),
    )


def evade(rng: Rng) -> Signal:
    # A blow passes through mist. It has no footfall, since the hero did not move.
    return mix((0, 1, whoosh(rng, 0.2, 1100, 420, peak_at=0.1)), (0, 0.25, bubble(0.16, 1175, 880)))


def dodge_now(rng: Rng) -> Signal:
    # A blade glints. Wind-ups swell, so this is the one warning that starts at its loudest.
    return mix(
        (0, 1, modal_hit(GLASS, hz("D7"), 0.2)),
        (0, 0.7, modal_hit(GLASS, hz("A6"), 0.16)),
        (0, 0.3, noise_burst(rng, 0.02, 2400, octaves=1)),
    )


EFFECTS = [
    Effect(dodge_parry, -16),
    Effect(dodge_step, -18),
    Effect(dodge_grab, -16),
    Effect(dodge_blink, -16.5),
    Effect(dodge_leap, -16.5),
    Effect(parry, -11),
    Effect(slam, -13),
    Effect(decoy_pop, -17),
    Effect(evade, -18),
    Effect(dodge_now, -14, is_warning=True),
]
