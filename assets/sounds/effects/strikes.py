"""The strikes that monsters share, and their blocks, reactions and thefts."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, decay, glide, hz, mix, saw, tone, tremolo
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    STONE,
    WOOD,
    bones,
    boom,
    bubble,
    modal_hit,
    noise_burst,
    rubble,
    shards,
    slosh,
    thump,
    volley,
    waver,
    whoosh,
)
from synth.instruments import chord
from synth.voice import cry


def strike_bite(rng: Rng) -> Signal:
    # The upper and lower teeth meet a moment apart.
    return mix(
        (0, 0.6, noise_burst(rng, 0.06, 500, 1000)),
        (0.035, 0.8, modal_hit(WOOD, 820, 0.04)),
        (0.055, 0.9, modal_hit(WOOD, 480, 0.06)),
        (0.055, 0.5, noise_burst(rng, 0.05, 4500, 3500, octaves=1)),
        (0.055, 0.8, thump(0.12, 260, 100)),
    )


def strike_blade(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, whoosh(rng, 0.16, 7000, 5000, 3600, peak_at=0.25)),
        (0, 0.9, whoosh(rng, 0.2, 600, 950, 300, peak_at=0.25)),
        (0.04, 0.2, modal_hit(METAL, 3400, 0.2)),
    )


def strike_bow(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, modal_hit(WOOD, 540, 0.04)),
        (0, 1, saw(glide(0.17, 260, 185, 175, 170), 7) * decay(0.17)),
        (0.02, 0.35, whoosh(rng, 0.2, 6500, 3800, peak_at=0.15)),
    )


def strike_spell(rng: Rng) -> Signal:
    # Two tones fall a tritone apart, which sets a monster's magic apart from the hero's.
    pitch = waver(glide(0.3, 900, 480, 300), 0.05, 36, 20)
    return mix(
        (0, 0.5, thump(0.1, 300, 130)),
        (0, 0.6, (tone(pitch, 0.2) + 0.7 * tone(pitch * 2**0.5)) * decay(0.3)),
        (0, 0.3, whoosh(rng, 0.26, 4000, 7500, peak_at=0.15)),
    )


def strike_burst(rng: Rng) -> Signal:
    # The ground heaves up, and the clods rain down.
    return mix(
        (0, 0.8, boom(rng, 0.26, 68)),
        (0, 0.6, noise_burst(rng, 0.16, 200, 800)),
        (0.1, 0.5, rubble(rng, 0.26, 12, 300)),
    )


def strike_spores(rng: Rng) -> Signal:
    dust = whoosh(rng, 0.32, 4200, 6500, peak_at=0.15) * tremolo(glide(0.32, 34, 16), 0.6)
    return mix(
        (0, 0.8, bubble(0.08, 150, 300)),
        (0, 1, noise_burst(rng, 0.2, 850, 350, octaves=1.4)),
        (0.02, 0.35, dust),
    )


def blocked(rng: Rng) -> Signal:
    # The clank is damped, so that it tells of a blow that did nothing.
    return mix(
        (0, 0.4, noise_burst(rng, 0.012, 5500)),
        (0, 1, modal_hit(METAL, 740, 0.12)),
        (0, 0.7, modal_hit(WOOD, 250, 0.07)),
    )


def monster_heal(rng: Rng) -> Signal:
    # It rises as a reward does, but by whole tones, which are outside the music's key.
    notes = enumerate(("F4", "G4", "A4", "B4"))
    return mix(
        *((0.055 * i, 0.6, modal_hit(MARIMBA, hz(note), 0.18)) for i, note in notes),
        (0.04, 0.8, chord(rng, "F4 B4", 0.4, 0.12) * tremolo(glide(0.4, 14), 0.6)),
    )


def stolen(rng: Rng) -> Signal:
    # The orb's chime tumbles downward, and small feet run off.
    notes = enumerate(("D6", "A#5", "F5"))
    return mix(
        (0, 0.4, whoosh(rng, 0.08, 3500, 7500)),
        *((0.055 * i, 0.7, modal_hit(GLASS, hz(note), 0.12)) for i, note in notes),
        *((0.18 + 0.045 * i, 0.45 * 0.75**i, bubble(0.03, 420, 300)) for i in range(4)),
    )


def strike_ice(rng: Rng) -> Signal:
    # A boss's ice lands with a weight that the hero's `shatter` lacks.
    return mix(
        (0, 1, boom(rng, 0.36, 66)),
        (0, 0.7, modal_hit(STONE, 310, 0.14)),
        (0.02, 0.5, shards(rng, 0.35, 20)),
    )


def strike_sludge(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, thump(0.2, 190, 58)),
        (0, 1, slosh(rng, 0.42, 150)),
        (0.1, 0.5, bubble(0.16, 260, 90)),
    )


def strike_needles(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, modal_hit(WOOD, 150, 0.16)),
        (0, 1, whoosh(rng, 0.3, 800, 260, peak_at=0.15)),
        (0.02, 0.5, volley(rng, 0.3, 22, 4200)),
    )


def monster_summon(rng: Rng) -> Signal:
    # A mutter brings something up out of the mud.
    mutter = cry(rng, glide(0.3, 260, 310, 220), "uou", roughness=0.7)
    return mix(
        (0, 0.5, bubble(0.08, 120, 260)),
        (0, 0.7, mutter * tremolo(glide(0.3, 11), 0.8)),
        (0.2, 0.8, slosh(rng, 0.26, 200)),
    )


def monster_revive(rng: Rng) -> Signal:
    groan = cry(rng, glide(0.42, 70, 82, 125), "uoa", roughness=0.6)
    return mix((0, 0.6, bones(rng, 0.2, 8, 420)), (0, 0.4, thump(0.1, 180, 90)), (0.05, 0.9, groan))


EFFECTS = [
    Effect(strike_bite, -17.5),
    Effect(strike_blade, -17.5),
    Effect(strike_bow, -18),
    Effect(strike_spell, -17),
    Effect(strike_burst, -15.5),
    Effect(strike_spores, -18),
    Effect(blocked, -20),
    Effect(monster_heal, -19),
    Effect(stolen, -17),
    Effect(strike_ice, -12.5),
    Effect(strike_sludge, -13),
    Effect(strike_needles, -14),
    Effect(monster_summon, -19),
    Effect(monster_revive, -19),
]
