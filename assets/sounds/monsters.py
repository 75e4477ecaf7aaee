"""The horde. Wind-ups share a band, and differ by texture: wobble, pulse, ratchet."""

from effect import Effect
from foley import WOOD, boom, bubble, burst, crackle, droplets, strike, whoosh
from kit import (
    Rng,
    Signal,
    bandpass,
    decay,
    flutter,
    glide,
    line,
    mix,
    noise,
    reverb,
    saw,
    tone,
    unit,
    wander,
)


def slime_windup(rng: Rng) -> Signal:
    stretch = glide(0.5, 1450, 1600, 2050) * (1 + 0.045 * tone(glide(0.5, 13, 26)))
    swell = line(0.5, 0.45, 0.55, 0.75, 1)
    return mix(
        (0, 0.6, bubble(0.06, 1300, 2600)),
        (0, 0.6, tone(stretch) * flutter(stretch / 18, 0.7) * swell),
        (0, 0.38, tone(stretch / 6, 0.5, 0.3) * swell),
        (0, 0.3, noise(rng, stretch, 0.5) * swell),
        (0.03, 0.3, droplets(rng, 0.4, 8, 1500)),
    )


def slime_strike(rng: Rng) -> Signal:
    spring = glide(0.24, 150, 430, 330) * (1 + 0.1 * tone(glide(0.24, 34, 20)))
    return mix(
        (0, 0.6, burst(rng, 0.05, 1200, 600)),
        (0, 1, tone(spring, 0.5, 0.25) * decay(0.24, 0.004)),
        (0.02, 0.4, whoosh(rng, 0.22, 500, 1100, 500)),
        (0.08, 0.2, droplets(rng, 0.14, 3, 600)),
    )


def slime_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, burst(rng, 0.12, 3800, 700, 400) * flutter(glide(0.12, 90, 45), 0.7)),
        (0, 1, bubble(0.11, 560, 230, 140)),
        (0.04, 0.45, droplets(rng, 0.16, 6, 600)),
    )


def beholder_windup(rng: Rng) -> Signal:
    pitch = glide(0.8, 1420, 1800, 2650)
    swell = line(0.8, 0.45, 0.65, 1)
    blink = flutter(glide(0.8, 6, 12, 28), 0.9) * swell
    return mix(
        (0, 0.4, burst(rng, 0.03, 2000, octaves=1)),
        (0, 0.6, tone(pitch) * blink),
        (0, 0.3, tone(pitch * 1.03) * blink),
        (0, 0.3, saw(pitch / 8, 10) * swell),
        (0, 0.3, noise(rng, pitch, 0.6) * swell),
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
        (0, 0.5, burst(rng, 0.025, 3500)),
        (0, 1, bubble(0.04, 300, 1000)),
        (0.025, 0.7, tone(deflate, 0.3, 0.2) * decay(0.24, 0.01)),
        (0.02, 0.25, burst(rng, 0.25, 5000, 3000)),
    )


def cactus_windup(rng: Rng) -> Signal:
    def notch(share: float) -> Signal:
        pitch = 1550 + 850 * share
        return mix((0, 1, strike(WOOD, pitch, 0.06)), (0, 0.7, burst(rng, 0.04, pitch, octaves=1)))

    creak = saw(glide(0.6, 45, 110) * (1 + 0.06 * wander(rng, 0.6, 30)), 50)
    return mix(
        *((0.59 * (i / 14) ** 0.7, 0.5 + i / 28, notch(i / 14)) for i in range(14)),
        (0, 0.5, unit(bandpass(creak, 1900, 3)) * line(0.6, 0.3, 1)),
        (0, 0.12, creak * line(0.6, 0.3, 1)),
    )


def cactus_strike(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, burst(rng, 0.02, 4200)),
        (0, 0.7, strike(WOOD, 330, 0.1)),
        (0.01, 1, whoosh(rng, 0.34, 1200, 750, 380, crest=0.15) * flutter(glide(0.34, 22), 0.6)),
    )


def cactus_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, burst(rng, 0.05, 3500, 900)),
        (0, 0.8, strike(WOOD, 290, 0.13)),
        (0.05, 0.7, strike(WOOD, 200, 0.16)),
        (0.01, 0.5, burst(rng, 0.16, 900, 400)),
        (0.02, 0.5, crackle(rng, 0.24, 16)),
    )


EFFECTS = [
    Effect(slime_windup, -14, warning=True, seconds=0.5),
    Effect(slime_strike, -17),
    Effect(slime_death, -20),
    Effect(beholder_windup, -12, warning=True, seconds=0.8),
    Effect(beholder_strike, -12),
    Effect(beholder_death, -19.5),
    Effect(cactus_windup, -14, warning=True, seconds=0.6),
    Effect(cactus_strike, -17),
    Effect(cactus_death, -19.5),
]
