"""The sounds of thrown and laid weapons, and of a shield that bursts."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, decay, glide, hz, mix, reverb, saturate, tone, tremolo
from synth.foley import METAL, WOOD, boom, bubble, modal_hit, noise_burst, scatter_grains, whoosh


def boomerang(rng: Rng) -> Signal:
    # Each turn cuts the air once, and is lower and fainter as the weapon flies away.
    def turn(pitch: float) -> Signal:
        hum = tone(glide(0.07, pitch * 0.55, pitch * 0.45), 0.3) * decay(0.07, 0.015)
        return mix((0, 1, whoosh(rng, 0.07, pitch, pitch * 0.7)), (0, 0.6, hum))

    return mix(*((0.085 * i, 0.72**i, turn(1000 * 0.87**i)) for i in range(4)))


def bounce(rng: Rng) -> Signal:
    return mix(
        (0, 0.15, noise_burst(rng, 0.012, 3800)),
        (0, 0.7, modal_hit(WOOD, 440, 0.04)),
        (0.005, 1, bubble(0.13, 290, 500, 590, 620)),
    )


def mine(rng: Rng) -> Signal:
    # The trigger clicks twice, and the blast is muffled by the earth over it.
    return mix(
        (0, 0.4, modal_hit(METAL, 3400, 0.02)),
        (0.025, 0.4, modal_hit(WOOD, 1100, 0.025)),
        (0.06, 1, boom(rng, 0.26, 78)),
        (0.07, 0.4, bubble(0.1, 480, 150)),
    )


def shield_break(rng: Rng) -> Signal:
    # The note of `shield_hit` cracks and sinks, and the plates fall.
    dome = tone(glide(0.34, hz("E5"), 440, 200), 0.5, 0.2) * tremolo(glide(0.34, 34, 14), 0.6)
    plates = scatter_grains(rng, 0.26, 10, lambda: modal_hit(METAL, rng.uniform(3000, 4800), 0.08))
    dry = mix(
        (0, 0.7, noise_burst(rng, 0.05, 5000, 3200)),
        (0, 0.8, saturate(modal_hit(METAL, hz("E5"), 0.1), 2)),
        (0.01, 0.9, dome * decay(0.34)),
        (0.04, 0.4, plates),
    )
    return reverb(rng, dry, 0.25, 0.15)


EFFECTS = [
    Effect(boomerang, -21),
    Effect(bounce, -23),
    Effect(mine, -18.5),
    Effect(shield_break, -15),
]
