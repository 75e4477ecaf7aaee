"""The sound of each mastery of a combo. Each has the name of its mastery."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, band_noise, decay, fade, glide, hz, mix, reverb, tone, tremolo
from synth.foley import (
    MARIMBA,
    METAL,
    STONE,
    WOOD,
    arc,
    boom,
    bubble,
    crackle,
    creak,
    droplets,
    flames,
    growl,
    hooves,
    insect,
    modal_hit,
    noise_burst,
    rake,
    rumble,
    shards,
    slosh,
    splinters,
    thump,
    volley,
    waver,
    whirl,
    whoosh,
)
from synth.instruments import chimes, chord, harp, horn
from synth.voice import cry


def avalanche(rng: Rng) -> Signal:
    slide = fade(rumble(rng, 0.8, 140, 420, 110), 0.003, 0.55)
    return mix(
        (0, 0.8, growl(rng, 0.4, 480, 130, 150, 80)),
        (0, 0.8, slide),
        (0.1, 0.25, whoosh(rng, 0.65, 6000, 3800)),
        (0.15, 0.3, shards(rng, 0.5, 14)),
    )


def royal_guard(rng: Rng) -> Signal:
    # A tiger chuffs twice as it mauls, and its collar rings.
    return mix(
        *((start, 0.8, growl(rng, 0.09, 440, 130, 100)) for start in (0, 0.1)),
        (0, 0.4, rake(rng, 2, 0.03, 5200)),
        (0.1, 0.25, modal_hit(METAL, hz("A5"), 0.16)),
    )


def ball_lightning(rng: Rng) -> Signal:
    wobble = tone(waver(glide(0.2, 330, 620), 0.25, 42), 0.4, 0.3) * decay(0.2)
    return mix((0, 1, wobble), (0, 0.4, crackle(rng, 0.12, 8)))


def storm_stride(rng: Rng) -> Signal:
    return mix((0, 1, arc(rng, 0.13, 110, 520) * decay(0.13)), (0, 0.4, bubble(0.1, 3400, 6000)))


def bramble_moat(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, splinters(rng, 0.3, 12)),
        (0, 0.6, creak(rng, 0.34, 820, 30, 75, 50)),
        (0, 0.2, whoosh(rng, 0.36, 4200, 5200) * tremolo(glide(0.36, 26), 0.8)),
    )


def walking_fortress(rng: Rng) -> Signal:
    # The tower takes two steps, and fires with the second.
    return mix(
        (0, 0.8, modal_hit(WOOD, 125, 0.14)),
        (0.02, 0.3, creak(rng, 0.12, 480, 70, 45)),
        (0.14, 1, modal_hit(WOOD, 98, 0.18)),
        (0.14, 0.4, volley(rng, 0.12, 8, 5000)),
    )


def breach(rng: Rng) -> Signal:
    song = fade(tone(glide(0.6, 330, 294, 147), 0.5, 0.2), 0.08, 0.35)
    return mix((0, 1, boom(rng, 0.45, 50)), (0.03, 0.9, slosh(rng, 0.7, 380)), (0.1, 0.3, song))


def whirlpool(rng: Rng) -> Signal:
    gurgles = enumerate((620, 520, 430, 360, 300, 250, 205))
    return mix(
        (0, 1, whirl(rng, 0.6, 420, 4, 14)),
        *((0.07 * i, 0.45 * 0.88**i, bubble(0.06, pitch, pitch * 1.5)) for i, pitch in gurgles),
    )


def carpet_bombing(rng: Rng) -> Signal:
    return mix(
        *((0.07 * i, 0.85**i, thump(0.1, 280 - 45 * i, 85)) for i in range(3)),
        (0, 0.9, flames(rng, 0.36, 800, 320) * decay(0.36)),
        (0.1, 0.25, crackle(rng, 0.2, 7)),
    )


def escort_wing(rng: Rng) -> Signal:
    # Four sets of wings fall in, up a bugle call.
    wings = enumerate(map(hz, ("A3", "D4", "F#4", "A4")))
    return mix(
        *((0.09 * i, 0.7, insect(0.24, pitch * 0.94, pitch, pitch)) for i, pitch in wings),
        (0, 0.1, whirl(rng, 0.5, 4800, 11)),
    )


def crossing_herds(rng: Rng) -> Signal:
    return mix(
        (0, 1, hooves(rng, 68, *(0.045 * i for i in range(14)))),
        *((0.02, 0.35, horn(rng, hz(note), 0.26)) for note in ("D3", "A3")),
    )


def thundering_hooves(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, hooves(rng, 120, 0, 0.07)),
        *((start, 0.7, arc(rng, 0.07, 180, 130) * decay(0.07)) for start in (0, 0.07)),
    )


def deadly_spines(rng: Rng) -> Signal:
    # The fish bursts, and what is left of it goes flat.
    leak = tone(glide(0.26, 620, 170), 0.5, 0.3) * tremolo(glide(0.26, 55, 25), 0.8) * decay(0.26)
    return mix(
        (0, 0.8, noise_burst(rng, 0.04, 900)),
        (0, 0.45, volley(rng, 0.14, 10, 6000)),
        (0.02, 1, leak),
    )


def sea_mines(rng: Rng) -> Signal:
    # The horn pings. A blast under water has no crack, and its bubbles come up after it.
    return mix(
        (0, 0.8, modal_hit(METAL, 1175, 0.2)),
        (0.07, 0.8, thump(0.2, 130, 52)),
        (0.13, 0.8, droplets(rng, 0.24, 12, 440)),
    )


def eye_of_the_storm(rng: Rng) -> Signal:
    howl = band_noise(rng, waver(glide(0.9, 520, 660, 480), 0.15, 3), 0.15)
    return mix(
        (0, 0.7, whirl(rng, 0.9, 300, 3, 4)),
        (0, 0.7, fade(howl, 0.2, 0.5)),
        (0.1, 0.5, chord(rng, "D4 A4", 0.8, 0.25)),
    )


def thunderhead(rng: Rng) -> Signal:
    roll = rumble(rng, 0.5, 220, 90) * decay(0.5, 0.02)
    return mix(
        (0, 0.6, noise_burst(rng, 0.04, 6000, 3600)),
        (0, 0.6, arc(rng, 0.12, 600, 140) * decay(0.12)),
        (0.02, 0.35, cry(rng, glide(0.1, 540, 420), "aa", roughness=1)),
        (0.05, 0.9, roll),
    )


def funeral_pyre(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, modal_hit(METAL, hz("B3"), 0.5)),
        (0, 1, fade(flames(rng, 0.45, 160, 480, 260), 0.1, 0.3)),
        (0.1, 0.3, crackle(rng, 0.3, 10)),
    )


def tenth_tail(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.6, thump(0.2, 190, 65)),
        (0, 1, flames(rng, 0.6, 240, 950, 380, 200) * decay(0.6, 0.03)),
        (0.03, 0.4, cry(rng, glide(0.4, 587, 988, 880, 740), "uaou")),
        (0.14, 0.2, chimes("D5 A5 D6", 0.05, 0.3)),
    )
    return reverb(rng, dry, 0.3, 0.2)


def meteor_shower(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, modal_hit(STONE, 420, 0.06)),
        (0, 0.9, boom(rng, 0.2, 120)),
        (0.01, 0.3, bubble(0.2, 1250, 500)),
        (0.03, 0.35, noise_burst(rng, 0.3, 4200, 6000, octaves=1)),
    )


def sapling(rng: Rng) -> Signal:
    notes = enumerate(("D4", "A4", "D5"))
    return mix(
        (0, 0.5, modal_hit(MARIMBA, hz("D3"), 0.15)),
        (0, 0.5, creak(rng, 0.34, 420, 25, 140)),
        *((0.1 + 0.09 * i, 0.5, fade(harp(rng, hz(note), 0), 0, 0.4)) for i, note in notes),
        (0.24, 0.15, whoosh(rng, 0.3, 4500, 6000)),
    )


EFFECTS = [
    Effect(avalanche, -16.5),
    Effect(royal_guard, -21),
    Effect(ball_lightning, -23),
    Effect(storm_stride, -22),
    Effect(bramble_moat, -22),
    Effect(walking_fortress, -20.5),
    Effect(breach, -16),
    Effect(whirlpool, -20),
    Effect(carpet_bombing, -20.5),
    Effect(escort_wing, -20.5),
    Effect(crossing_herds, -16.5),
    Effect(thundering_hooves, -22),
    Effect(deadly_spines, -18.5),
    Effect(sea_mines, -19),
    Effect(eye_of_the_storm, -20),
    Effect(thunderhead, -20),
    Effect(funeral_pyre, -21),
    Effect(tenth_tail, -16.5),
    Effect(meteor_shower, -19.5),
    Effect(sapling, -19.5),
]
