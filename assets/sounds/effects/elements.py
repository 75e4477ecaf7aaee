"""The sounds of fire, poison, frost, lightning and water.

They may repeat several times a second, so they are short and quiet.
"""

from effects.effect import Effect
from synth.dsp import Rng, Signal, decay, glide, hz, lowpass, mix, random_lfo, tremolo
from synth.foley import (
    GLASS,
    STONE,
    bubble,
    crackle,
    droplets,
    modal_hit,
    noise_burst,
    rumble,
    scatter_grains,
    shards,
    thump,
    whoosh,
)


def ignite(rng: Rng) -> Signal:
    # A match is struck, and its flame catches.
    return mix(
        (0, 0.7, noise_burst(rng, 0.05, 3400, 5200, octaves=1) * tremolo(glide(0.05, 150), 0.7)),
        (0.02, 1, whoosh(rng, 0.19, 240, 520, 900, peak_at=0.4)),
        (0.08, 0.45, crackle(rng, 0.15, 8)),
    )


def fire_burst(rng: Rng) -> Signal:
    flames = noise_burst(rng, 0.42, 350, 900, 420, 200) * (0.7 + 0.3 * random_lfo(rng, 0.42, 50))
    return mix(
        (0, 0.5, thump(0.16, 150, 70)),
        (0, 1, flames),
        (0, 0.8, whoosh(rng, 0.36, 200, 640, 260, peak_at=0.2)),
        (0.07, 0.3, crackle(rng, 0.32, 16)),
    )


def poison_puff(rng: Rng) -> Signal:
    # Thick bubbles burst, and gas leaks from them.
    return mix(
        (0, 0.8, bubble(0.08, 150, 340)),
        (0, 0.5, noise_burst(rng, 0.2, 750, 380, octaves=1.2) * tremolo(glide(0.2, 48, 24), 0.8)),
        (0.02, 0.13, whoosh(rng, 0.26, 5200, 3800, peak_at=0.2)),
        (0.09, 0.55, bubble(0.07, 200, 430)),
        (0.18, 0.35, bubble(0.07, 170, 380)),
    )


def frost(rng: Rng) -> Signal:
    # The ticks of ice rise as it spreads, where those of `shatter` scatter.
    ticks = enumerate(("F#7", "A7", "B7", "D8", "E8"))
    return mix(
        (0, 0.5, modal_hit(GLASS, hz("B5"), 0.28)),
        (0, 0.5, whoosh(rng, 0.28, 1100, 700, peak_at=0.15)),
        (0, 0.2, whoosh(rng, 0.3, 4500, 7500, peak_at=0.45)),
        *((0.02 + 0.04 * i, 0.22, modal_hit(GLASS, hz(note), 0.1)) for i, note in ticks),
    )


def shatter(rng: Rng) -> Signal:
    chunks = scatter_grains(rng, 0.14, 6, lambda: modal_hit(STONE, rng.uniform(750, 1150), 0.05))
    dry = mix(
        (0, 0.7, noise_burst(rng, 0.04, 5000, 3500)),
        (0, 0.7, modal_hit(STONE, 560, 0.07)),
        (0.01, 0.6, chunks),
        (0.01, 0.7, shards(rng, 0.2, 18)),
    )
    return lowpass(dry, 7000)


def thunder(rng: Rng) -> Signal:
    # The crack tears in three, and a short roll follows.
    roll = rumble(rng, 0.5, 330, 150, 85) * decay(0.5, 0.02) * tremolo(glide(0.5, 15, 8), 0.6)
    return mix(
        *(
            (start, 0.7**i, noise_burst(rng, 0.05, 5200, 800, octaves=3))
            for i, start in enumerate((0, 0.022, 0.055))
        ),
        (0, 0.25, bubble(0.04, 4200, 400)),
        (0.04, 0.9, roll),
    )


def splash(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, bubble(0.05, 620, 280)),
        (0, 0.8, noise_burst(rng, 0.12, 1100, 700)),
        (0.01, 0.45, noise_burst(rng, 0.24, 3800, 5500, octaves=1.3)),
        (0.06, 0.55, droplets(rng, 0.2, 9, 720)),
    )


EFFECTS = [
    Effect(ignite, -22),
    Effect(fire_burst, -18.5),
    Effect(poison_puff, -21),
    Effect(frost, -21),
    Effect(shatter, -20),
    Effect(thunder, -18),
    Effect(splash, -21),
]
