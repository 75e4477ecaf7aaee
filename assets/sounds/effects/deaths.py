"""The deaths of the monsters of the forest, the swamp and the ruins.

They are heard by the hundred, so each is dry, quiet and over within 0.35 s.
"""

from effects.effect import Effect
from synth.dsp import Rng, Signal, decay, glide, hz, mix, saw, tone, tremolo
from synth.foley import (
    GLASS,
    METAL,
    STONE,
    WOOD,
    bones,
    bubble,
    chains,
    crackle,
    creak,
    droplets,
    growl,
    modal_hit,
    noise_burst,
    rubble,
    shards,
    slosh,
    splinters,
    thump,
    waver,
    whoosh,
)
from synth.instruments import chord
from synth.voice import cry


def sporeling_death(rng: Rng) -> Signal:
    # It pops like a cork, with a squeak and a puff of dust.
    return mix(
        (0, 1, bubble(0.04, 380, 950)),
        (0.035, 0.5, bubble(0.1, 1150, 1250, 760)),
        (0.02, 0.25, noise_burst(rng, 0.15, 6000, 4000, octaves=1)),
    )


def boar_death(rng: Rng) -> Signal:
    squeal = cry(rng, glide(0.2, 620, 820, 520, 260), "aao", roughness=0.7)
    return mix((0, 0.5, thump(0.08, 260, 120)), (0, 0.9, squeal), (0.18, 0.9, thump(0.15, 170, 62)))


def elder_cap_death(rng: Rng) -> Signal:
    # It sighs, and its staff falls over.
    sigh = cry(rng, waver(glide(0.26, 220, 180, 120), 0.06, 14), "ou", breath=0.5)
    return mix(
        (0, 0.9, bubble(0.07, 190, 430)),
        (0.02, 0.7, sigh),
        (0.02, 0.15, noise_burst(rng, 0.25, 5000, 3500, octaves=1)),
        (0.21, 0.5, modal_hit(WOOD, 520, 0.06)),
        (0.28, 0.3, modal_hit(WOOD, 560, 0.05)),
    )


def grub_death(rng: Rng) -> Signal:
    # Its segments burst one after another.
    return mix(
        (0, 0.6, noise_burst(rng, 0.12, 900, 300) * tremolo(glide(0.12, 70), 0.8)),
        *((0.045 * i, 0.85**i, bubble(0.07, 420 * 0.8**i, 230 * 0.8**i)) for i in range(4)),
    )


def wasp_death(rng: Rng) -> Signal:
    # Its wings sputter to a stop.
    wings = saw(glide(0.26, 270, 190, 80), 6) * tremolo(glide(0.26, 34, 14), 0.9)
    return mix((0, 0.5, noise_burst(rng, 0.02, 4800)), (0, 1, wings * decay(0.26) ** 0.5))


def raccoon_death(rng: Rng) -> Signal:
    # It squeaks, and its loot spills.
    return mix(
        (0, 0.6, thump(0.07, 300, 150)),
        (0, 0.8, cry(rng, glide(0.11, 800, 1150, 700), "ua", roughness=0.3)),
        *((0.12 + 0.05 * i, 0.4, modal_hit(METAL, p, 0.1)) for i, p in enumerate((3500, 4200))),
    )


def thornhound_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, noise_burst(rng, 0.03, 4200, 900)),
        (0, 0.6, cry(rng, glide(0.16, 520, 600, 330), "ou")),
        (0.03, 0.4, creak(rng, 0.13, 480, 80, 30)),
        (0.11, 0.9, splinters(rng, 0.14, 8)),
    )


def leech_death(rng: Rng) -> Signal:
    squirt = noise_burst(rng, 0.1, 500, 1100, octaves=0.6) * tremolo(glide(0.1, 60, 110), 0.9)
    return mix((0, 1, squirt), (0.07, 0.8, bubble(0.06, 220, 760)))


def wisp_death(rng: Rng) -> Signal:
    # It goes out like a candle.
    return mix(
        (0, 0.5, noise_burst(rng, 0.07, 700, 400)),
        (0, 0.8, tone(waver(glide(0.28, hz("D6"), hz("B5"), hz("D5")), 0.02, 22)) * decay(0.28)),
        (0.02, 0.3, modal_hit(GLASS, hz("A7"), 0.22)),
    )


def drowned_death(rng: Rng) -> Signal:
    moan = cry(rng, glide(0.24, 130, 105, 70), "ou", roughness=0.5)
    return mix(
        (0, 0.5, bubble(0.06, 160, 340)),
        (0, 0.9, moan * tremolo(glide(0.24, 24, 15), 0.8)),
        (0.11, 0.8, slosh(rng, 0.22, 360)),
    )


def bog_crab_death(rng: Rng) -> Signal:
    # Its shell cracks in two, and its legs twitch.
    return mix(
        (0, 0.7, noise_burst(rng, 0.025, 5000)),
        (0, 1, modal_hit(STONE, 430, 0.08)),
        (0.05, 0.9, modal_hit(STONE, 310, 0.1)),
        *((0.13 + 0.035 * i, 0.4 * 0.8**i, modal_hit(WOOD, 1100, 0.025)) for i in range(4)),
    )


def bog_hag_death(rng: Rng) -> Signal:
    # She shrieks as she melts.
    shriek = cry(rng, waver(glide(0.27, 760, 700, 420, 210), 0.08, 24), "aaou", roughness=0.5)
    return mix(
        (0, 0.4, noise_burst(rng, 0.25, 5500, 4000, octaves=1)),
        (0, 1, shriek),
        (0.17, 0.5, droplets(rng, 0.12, 5, 280)),
    )


def mosquito_death(rng: Rng) -> Signal:
    # A slap cuts its whine short.
    whine = tone(glide(0.11, 900, 1000, 480), 0.3, 0, 0.2) * decay(0.11)
    return mix((0, 0.9, noise_burst(rng, 0.025, 5200, 3600, octaves=1)), (0.008, 0.7, whine))


def lurker_death(rng: Rng) -> Signal:
    # It groans, and its tail slaps the water.
    return mix(
        (0, 0.6, thump(0.1, 180, 70)),
        (0, 0.9, growl(rng, 0.24, 260, 78, 60, 38)),
        (0.15, 0.9, slosh(rng, 0.19, 520)),
    )


def skeleton_death(rng: Rng) -> Signal:
    # Its bones fall in a heap, and the skull lands last.
    return mix(
        (0, 0.7, modal_hit(WOOD, 980, 0.04)),
        (0.01, 1, bones(rng, 0.2, 14, 850)),
        (0.22, 0.6, modal_hit(WOOD, 420, 0.08)),
    )


def goblin_archer_death(rng: Rng) -> Signal:
    # It yelps, and its bowstring snaps.
    return mix(
        (0, 0.4, noise_burst(rng, 0.02, 4000)),
        (0, 0.9, cry(rng, glide(0.13, 430, 590, 360), "ao", roughness=0.6)),
        (0.12, 0.8, saw(waver(glide(0.19, 330, 150), 0.07, 32), 5) * decay(0.19)),
    )


def cultist_death(rng: Rng) -> Signal:
    # The chant breaks off, and an empty robe falls.
    return mix(
        (0, 0.7, cry(rng, glide(0.12, 185, 150), "ao", breath=0.5)),
        (0, 0.9, chord(rng, "B3 F4", 0.3, 0.002)),
        (0.1, 0.8, whoosh(rng, 0.22, 900, 250) * tremolo(glide(0.22, 28), 0.6)),
    )


def shield_knight_death(rng: Rng) -> Signal:
    plates = ((0, 410), (0.09, 290), (0.17, 350))
    return mix(
        *((start, 1 - 2 * start, modal_hit(METAL, pitch, 0.17)) for start, pitch in plates),
        (0.02, 0.35, chains(rng, 0.22, 10)),
        (0.09, 0.6, thump(0.12, 190, 80)),
    )


def gargoyle_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, noise_burst(rng, 0.03, 4500)),
        (0, 1, modal_hit(STONE, 190, 0.16)),
        (0.04, 0.9, rubble(rng, 0.24, 16, 300)),
    )


def bone_hound_death(rng: Rng) -> Signal:
    # It whimpers, and its spine comes apart from head to tail.
    spine = (modal_hit(WOOD, 1000 * 0.87**i, 0.035) for i in range(7))
    return mix(
        (0, 0.7, cry(rng, glide(0.1, 640, 780, 480), "uu", breath=0.5)),
        (0, 0.6, modal_hit(WOOD, 330, 0.05)),
        *((0.08 + 0.027 * i, 0.8, bone) for i, bone in enumerate(spine)),
    )


def frost_imp_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, modal_hit(GLASS, 3300, 0.12)),
        (0, 0.5, cry(rng, glide(0.08, 900, 1200, 1000), "au")),
        (0.05, 0.8, shards(rng, 0.18, 10)),
        (0, 0.4, crackle(rng, 0.1, 6)),
    )


EFFECTS = [
    Effect(sporeling_death, -21),
    Effect(boar_death, -19),
    Effect(elder_cap_death, -19),
    Effect(grub_death, -20),
    Effect(wasp_death, -21),
    Effect(raccoon_death, -19.5),
    Effect(thornhound_death, -19.5),
    Effect(leech_death, -21),
    Effect(wisp_death, -20.5),
    Effect(drowned_death, -19.5),
    Effect(bog_crab_death, -19.5),
    Effect(bog_hag_death, -19),
    Effect(mosquito_death, -22),
    Effect(lurker_death, -18.5),
    Effect(skeleton_death, -20),
    Effect(goblin_archer_death, -20),
    Effect(cultist_death, -19.5),
    Effect(shield_knight_death, -19),
    Effect(gargoyle_death, -19),
    Effect(bone_hound_death, -20),
    Effect(frost_imp_death, -21),
]
