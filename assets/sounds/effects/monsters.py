"""The sounds of ordinary monsters.

All wind-ups share the warning band, so they differ by texture: a slime's wobbles, a beholder's
pulses and a cactus's ratchets.
"""

from effects.effect import Effect
from synth.dsp import (
    Rng,
    Signal,
    band_noise,
    bandpass,
    decay,
    envelope,
    glide,
    mix,
    normalize,
    random_lfo,
    reverb,
    saw,
    tone,
    tremolo,
)
from synth.foley import WOOD, boom, bubble, crackle, droplets, modal_hit, noise_burst, whoosh


def slime_windup(rng: Rng) -> Signal:
    stretch = glide(0.5, 1450, 1600, 2050) * (1 + 0.045 * tone(glide(0.5, 13, 26)))
    swell = envelope(0.5, 0.45, 0.55, 0.75, 1)
    return mix(
        (0, 0.6, bubble(0.06, 1300, 2600)),
        (0, 0.6, tone(stretch) * tremolo(stretch / 18, 0.7) * swell),
        (0, 0.38, tone(stretch / 6, 0.5, 0.3) * swell),
        (0, 0.3, band_noise(rng, stretch, 0.5) * swell),
        (0.03, 0.3, droplets(rng, 0.4, 8, 1500)),
    )


def slime_strike(rng: Rng) -> Signal:
    spring = glide(0.24, 150, 430, 330) * (1 + 0.1 * tone(glide(0.24, 34, 20)))
    return mix(
        (0, 0.6, noise_burst(rng, 0.05, 1200, 600)),
        (0, 1, tone(spring, 0.5, 0.25) * decay(0.24, 0.004)),
        (0.02, 0.4, whoosh(rng, 0.22, 500, 1100, 500)),
        (0.08, 0.2, droplets(rng, 0.14, 3, 600)),
    )


def slime_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, noise_burst(rng, 0.12, 3800, 700, 400) * tremolo(glide(0.12, 90, 45), 0.7)),
        (0, 1, bubble(0.11, 560, 230, 140)),
        (0.04, 0.45, droplets(rng, 0.16, 6, 600)),
    )


def beholder_windup(rng: Rng) -> Signal:
    pitch = glide(0.8, 1420, 1800, 2650)
    swell = envelope(0.8, 0.45, 0.65, 1)
    blink = tremolo(glide(0.8, 6, 12, 28), 0.9) * swell
    return mix(
        (0, 0.4, noise_burst(rng, 0.03, 2000, octaves=1)),
        (0, 0.6, tone(pitch) * blink),
        (0, 0.3, tone(pitch * 1.03) * blink),
        (0, 0.3, saw(pitch / 8, 10) * swell),
        (0, 0.3, band_noise(rng, pitch, 0.6) * swell),
    )


def beholder_strike(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.6, bubble(0.06, 900, 200)),
        (0.005, 1, boom(rng, 0.7, 62)),
        (0.08, 0.2, crackle(rng, 0.45, 16)),
        (0.12, 0.12, droplets(rng, 0.4, 8, 500)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def beholder_death(rng: Rng) -> Signal:
    deflate = glide(0.24, 1050, 700, 280) * (1 + 0.07 * tone(glide(0.24, 38, 22)))
    return mix(
        (0, 0.5, noise_burst(rng, 0.025, 3500)),
        (0, 1, bubble(0.04, 300, 1000)),
        (0.025, 0.7, tone(deflate, 0.3, 0.2) * decay(0.24, 0.01)),
        (0.02, 0.25, noise_burst(rng, 0.25, 5000, 3000)),
    )


def cactus_windup(rng: Rng) -> Signal:
    def notch(progress: float) -> Signal:
        pitch = 1550 + 850 * progress
        return mix(
            (0, 1, modal_hit(WOOD, pitch, 0.06)), (0, 0.7, noise_burst(rng, 0.04, pitch, octaves=1))
        )

    creak = saw(glide(0.6, 45, 110) * (1 + 0.06 * random_lfo(rng, 0.6, 30)), 50)
    return mix(
        *((0.59 * (i / 14) ** 0.7, 0.5 + i / 28, notch(i / 14)) for i in range(14)),
        (0, 0.5, normalize(bandpass(creak, 1900, 3)) * envelope(0.6, 0.3, 1)),
        (0, 0.12, creak * envelope(0.6, 0.3, 1)),
    )


def cactus_strike(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, noise_burst(rng, 0.02, 4200)),
        (0, 0.7, modal_hit(WOOD, 330, 0.1)),
        (0.01, 1, whoosh(rng, 0.34, 1200, 750, 380, peak_at=0.15) * tremolo(glide(0.34, 22), 0.6)),
    )


def cactus_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, noise_burst(rng, 0.05, 3500, 900)),
        (0, 0.8, modal_hit(WOOD, 290, 0.13)),
        (0.05, 0.7, modal_hit(WOOD, 200, 0.16)),
        (0.01, 0.5, noise_burst(rng, 0.16, 900, 400)),
        (0.02, 0.5, crackle(rng, 0.24, 16)),
    )


EFFECTS = [
    Effect(slime_windup, -14, is_warning=True, seconds=0.5),
    Effect(slime_strike, -17),
    Effect(slime_death, -20),
    Effect(beholder_windup, -12, is_warning=True, seconds=0.8),
    Effect(beholder_strike, -12),
    Effect(beholder_death, -19.5),
    Effect(cactus_windup, -14, is_warning=True, seconds=0.6),
    Effect(cactus_strike, -17),
    Effect(cactus_death, -19.5),
]
