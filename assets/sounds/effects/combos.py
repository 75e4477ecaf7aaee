"""The attacks of combos that would otherwise sound like the artifacts that they are made from."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, decay, fade, glide, hz, mix, reverb, tone, tremolo
from synth.foley import (
    METAL,
    STONE,
    WOOD,
    arc,
    bubble,
    crackle,
    creak,
    flames,
    growl,
    insect,
    modal_hit,
    noise_burst,
    rake,
    thump,
    volley,
    whirl,
    whoosh,
    wingbeats,
)
from synth.instruments import chimes
from synth.voice import cry


def crow_dive(rng: Rng) -> Signal:
    caw = cry(rng, glide(0.16, 480, 560, 400), "aao", roughness=0.9)
    return mix((0, 0.7, wingbeats(rng, 2, 0.06, 800)), (0.02, 0.8, caw))


def king_claw(rng: Rng) -> Signal:
    # The paw goes all the way round, so it is longer and lower than the tiger's.
    return mix(
        (0, 1, whirl(rng, 0.34, 480, 5, 3)),
        (0.02, 0.45, rake(rng, 4, 0.05, 4600)),
        (0, 0.6, thump(0.16, 150, 62)),
    )


def thunder_claw(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, rake(rng, 3, 0.025, 6500)),
        (0, 0.4, whoosh(rng, 0.1, 1200, 450, peak_at=0.15)),
        (0.07, 0.8, fade(arc(rng, 0.26, 440, 90), 0.003, 0.22)),
        (0.03, 0.3, growl(rng, 0.16, 620, 170, 120)),
    )


def static(rng: Rng) -> Signal:
    # This follows every hit of its leader, so it is little more than a tick.
    return mix((0, 1, arc(rng, 0.09, 330, 240) * decay(0.09)), (0, 0.5, crackle(rng, 0.07, 6)))


def nine_flames(rng: Rng) -> Signal:
    # The tails catch one after another, up the scale.
    puffs = enumerate(("D4", "E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5"))
    dry = mix(
        *((0.03 * i, 0.35, bubble(0.09, hz(note) * 0.8, hz(note))) for i, note in puffs),
        (0, 0.9, flames(rng, 0.36, 260, 700) * decay(0.36, 0.004)),
    )
    return reverb(rng, dry, 0.25, 0.2)


def fire_trail(rng: Rng) -> Signal:
    roar = fade(flames(rng, 0.55, 520, 300, 200), 0.003, 0.45)
    return mix((0, 1, roar), (0.02, 0.5, crackle(rng, 0.45, 14)))


def puffer_swell(rng: Rng) -> Signal:
    # The fish gulps, and stretches like a balloon.
    skin = tone(glide(0.2, 240, 330, 520), 0.5, 0.3) * tremolo(glide(0.2, 40, 70), 0.6)
    return mix((0, 0.8, bubble(0.06, 420, 170)), (0.05, 0.6, fade(skin, 0.04, 0.06)))


def squadron(rng: Rng) -> Signal:
    # Three sets of wings drone in a chord.
    wings = enumerate(map(hz, ("D3", "A3", "F#4")))
    return mix(
        *((0.05 * i, 0.6, insect(0.42, p * 0.85, p, p, p * 0.9)) for i, p in wings),
        (0, 0.15, whoosh(rng, 0.4, 3800, 5500)),
    )


def air_bomb(rng: Rng) -> Signal:
    return mix(
        (0, 1, thump(0.15, 330, 90)),
        (0, 0.9, noise_burst(rng, 0.2, 1100, 300)),
        (0, 0.3, modal_hit(METAL, 940, 0.05)),
    )


def strafe(rng: Rng) -> Signal:
    return mix(*((0.04 * i, 0.8**i, bubble(0.04, rng.uniform(1150, 1250), 520)) for i in range(3)))


def spikes(rng: Rng) -> Signal:
    # A row of them comes up. It lasts long enough that the mixer spaces a herd's many.
    cracks = ((0.075 * i, 0.85**i, rng.uniform(420, 760)) for i in range(7))
    return mix(*((start, level, modal_hit(STONE, pitch, 0.06)) for start, level, pitch in cracks))


def fortress(rng: Rng) -> Signal:
    # A gate of logs drops into place, and thorns grow over it.
    return mix(
        (0, 1, modal_hit(WOOD, 147, 0.2)),
        (0.07, 0.8, modal_hit(WOOD, 220, 0.16)),
        (0.08, 0.4, creak(rng, 0.26, 680, 45, 120)),
        (0.28, 0.25, chimes("A4 D5", 0.05, 0.14)),
    )


def thorns(rng: Rng) -> Signal:
    return mix(
        (0, 1, modal_hit(WOOD, 340, 0.06)),
        (0, 0.5, noise_burst(rng, 0.1, 900, 600)),
        (0.01, 0.55, volley(rng, 0.12, 9, 4400)),
    )


EFFECTS = [
    Effect(crow_dive, -22),
    Effect(king_claw, -18),
    Effect(thunder_claw, -18.5),
    Effect(static, -25),
    Effect(nine_flames, -19.5),
    Effect(fire_trail, -23),
    Effect(puffer_swell, -21.5),
    Effect(squadron, -20.5),
    Effect(air_bomb, -21),
    Effect(strafe, -25),
    Effect(spikes, -25),
    Effect(fortress, -18.5),
    Effect(thorns, -21),
]
