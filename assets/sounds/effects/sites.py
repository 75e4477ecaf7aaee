"""The sounds of the sites that the hero finds and uses. Rewards are in D major, as chimes are."""

from effects.effect import Effect
from synth.citadel_band import CHURCH_BELL, trumpet
from synth.dsp import Rng, Signal, fade, glide, hz, mix, reverb, saturate, tremolo
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    STONE,
    WOOD,
    bubble,
    chains,
    creak,
    droplets,
    growl,
    modal_hit,
    noise_burst,
    rubble,
    rumble,
    scatter_grains,
    shards,
    slosh,
    sparkle,
    thump,
    whoosh,
)
from synth.instruments import chimes, chord, flute, harp, horn, war_drum


def site_found(rng: Rng) -> Signal:
    # Two notes rise like a question.
    dry = mix(
        (0, 0.7, modal_hit(MARIMBA, hz("A4"), 0.2)),
        (0, 0.4, flute(rng, hz("A4"), 0.08)),
        (0.12, 0.5, flute(rng, hz("E5"), 0.16)),
        (0.12, 0.5, modal_hit(GLASS, hz("E5"), 0.4)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def site_chest(rng: Rng) -> Signal:
    # The latch springs, and the lid creaks open on gold.
    coins = scatter_grains(rng, 0.35, 14, lambda: modal_hit(METAL, rng.uniform(3100, 4800), 0.12))
    dry = mix(
        (0, 0.7, modal_hit(METAL, 880, 0.06)),
        (0.04, 0.45, creak(rng, 0.26, 520, 35, 90)),
        (0.3, 0.8, modal_hit(WOOD, 170, 0.16)),
        (0.31, 0.4, coins),
        (0.32, 0.7, chimes("D5 A5 D6", 0.07, 0.5)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def site_shrine(rng: Rng) -> Signal:
    # A singing bowl is struck, and voices answer.
    bowl = mix((0, 1, modal_hit(METAL, hz("D4"), 1.3)), (0, 0.6, modal_hit(GLASS, 297.5, 1.3)))
    dry = mix(
        (0, 0.5, bowl),
        (0.12, 1.3, chord(rng, "A4 D5 F#5", 1.1, 0.3)),
        (0.3, 0.08, sparkle(rng, 0.4, 6)),
    )
    return reverb(rng, dry, 0.7, 0.3)


def site_idol(rng: Rng) -> Signal:
    # A stone head turns and speaks. Its tritone tells that the gift has a price.
    dry = mix(
        (0, 0.7, modal_hit(STONE, 150, 0.25)),
        (0, 0.4, fade(rumble(rng, 0.4, 160, 300), 0, 0.15)),
        (0.25, 0.5, growl(rng, 0.6, 300, hz("B1"), hz("B1"), hz("A1"))),
        (0.3, 1, chord(rng, "B2 F3 B3", 0.9, 0.08) * tremolo(glide(0.9, 6), 0.5)),
        (0.3, 0.4, chimes("B5 F5", 0.2, 0.6)),
    )
    return reverb(rng, dry, 0.6, 0.28)


def site_horn(rng: Rng) -> Signal:
    # A hunter's call is short and bright, unlike the great horn of `finale`.
    call = ((0, "A3", 0.1), (0.15, "D4", 0.1), (0.3, "A4", 0.55))
    notes = mix(*((start, 1, horn(rng, hz(note), seconds)) for start, note, seconds in call))
    dry = mix((0, 0.25, noise_burst(rng, 0.05, 700)), (0, 1, fade(saturate(notes, 1.5), 0, 0.25)))
    return reverb(rng, dry, 0.7, 0.35)


def site_spring(rng: Rng) -> Signal:
    notes = enumerate(("F#4", "A4", "B4", "D5", "F#5"))
    dry = mix(
        (0, 0.6, slosh(rng, 0.3, 620)),
        (0.08, 0.5, droplets(rng, 0.6, 14, 600)),
        *((0.1 + 0.075 * i, 0.35, harp(rng, hz(note), 0.1)) for i, note in notes),
    )
    return reverb(rng, dry, 0.5, 0.25)


def site_cage(rng: Rng) -> Signal:
    # The lock breaks, the chain runs out, the door swings, and the captive cheers.
    dry = mix(
        (0, 0.9, modal_hit(METAL, 470, 0.22)),
        (0, 0.5, thump(0.1, 260, 120)),
        (0.04, 0.45, chains(rng, 0.3, 16)),
        (0.16, 0.3, creak(rng, 0.28, 820, 150, 260, 200)),
        (0.44, 0.5, modal_hit(METAL, 330, 0.2)),
        (0.48, 0.4, flute(rng, hz("A5"), 0.07)),
        (0.59, 0.45, flute(rng, hz("D6"), 0.16)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def site_secret(rng: Rng) -> Signal:
    # A slab slides aside, and a tiptoeing tune finds its way home.
    dry = mix(
        (0, 0.6, modal_hit(STONE, 280, 0.1)),
        (0, 0.3, fade(rumble(rng, 0.35, 300, 180), 0, 0.15)),
        (0.2, 0.8, chimes("E5 A#4 F5 B4 F#5 A5", 0.09, 0.3)),
        (0.78, 0.6, modal_hit(GLASS, hz("D6"), 0.6)),
        (0.78, 0.6, chord(rng, "D4 A4 F#5", 0.6, 0.03)),
        (0.8, 0.1, sparkle(rng, 0.3, 7)),
    )
    return reverb(rng, dry, 0.6, 0.3)


def site_guards(rng: Rng) -> Signal:
    # Drums sound the alarm, weapons rattle, and something growls awake.
    dry = mix(
        *((start, 0.8, war_drum(rng)) for start in (0, 0.14, 0.36)),
        (0.05, 0.3, rubble(rng, 0.3, 8, 400)),
        (0.3, 0.3, chains(rng, 0.3, 10)),
        *((0.36, 0.4, horn(rng, hz(note), 0.3)) for note in ("B2", "C4")),
        (0.36, 0.5, growl(rng, 0.5, 450, 70, 105, 90)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def site_refused(rng: Rng) -> Signal:
    # A locked lid is tried twice.
    return mix(
        (0, 1, modal_hit(WOOD, 220, 0.09)),
        (0, 0.25, modal_hit(METAL, 700, 0.05)),
        (0.11, 1, modal_hit(WOOD, 165, 0.13)),
        (0.11, 0.5, bubble(0.13, 156, 120)),
    )


def site_gilded_chest(rng: Rng) -> Signal:
    # Three coins drop into the lock, its clockwork runs, and a music box plays.
    dry = mix(
        *((0.08 * i, 0.5, modal_hit(METAL, 3500 - 200 * i, 0.08)) for i in range(3)),
        *((0.24 + 0.03 * i, 0.4, modal_hit(WOOD, 950, 0.02)) for i in range(6)),
        (0.42, 0.7, modal_hit(WOOD, 230, 0.12)),
        (0.44, 0.8, chimes("A5 F#5 B5 D6", 0.08, 0.45)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def site_nerve(rng: Rng) -> Signal:
    # A heart beats once more, and a held breath is let go.
    dry = mix(
        (0, 0.9, thump(0.14, 130, 60)),
        (0.16, 0.7, thump(0.14, 150, 70)),
        (0.34, 0.5, modal_hit(METAL, hz("B4"), 0.8)),
        (0.34, 1.1, chord(rng, "E4 B4 F#5", 0.8, 0.06)),
    )
    return reverb(rng, dry, 0.5, 0.3)


def site_sword(rng: Rng) -> Signal:
    # The ice cracks, the blade slides out ringing, and a trumpet salutes it.
    dry = mix(
        (0, 0.7, modal_hit(STONE, 620, 0.08)),
        (0, 0.3, shards(rng, 0.15, 9)),
        (0.05, 0.35, whoosh(rng, 0.35, 3400, 6500, peak_at=0.8)),
        (0.36, 0.25, modal_hit(METAL, hz("A7"), 0.6)),
        (0.38, 0.6, trumpet(rng, hz("F#4"), 0.13)),
        (0.54, 0.7, fade(trumpet(rng, hz("C#5"), 0.5), 0, 0.3)),
    )
    return reverb(rng, dry, 0.5, 0.3)


def site_bell(rng: Rng) -> Signal:
    # The bell tolls under water, which makes it waver.
    dry = mix(
        (0, 1, modal_hit(CHURCH_BELL, hz("E4"), 1.4) * tremolo(glide(1.4, 5), 0.6)),
        (0.1, 0.3, droplets(rng, 0.8, 14, 300)),
    )
    return reverb(rng, dry, 0.4, 0.25)


EFFECTS = [
    Effect(site_found, -17),
    Effect(site_chest, -13.5),
    Effect(site_shrine, -13.5),
    Effect(site_idol, -13),
    Effect(site_horn, -12),
    Effect(site_spring, -15),
    Effect(site_cage, -13.5),
    Effect(site_secret, -13),
    Effect(site_guards, -12),
    Effect(site_refused, -18),
    Effect(site_gilded_chest, -13.5),
    Effect(site_nerve, -13.5),
    Effect(site_sword, -13),
    Effect(site_bell, -13),
]
