"""The hero's attacks. They fire all run long, so they stay under every warning."""

from effect import Effect
from foley import (
    GLASS,
    METAL,
    STONE,
    WOOD,
    boom,
    bubble,
    burst,
    crackle,
    droplets,
    growl,
    rubble,
    rumble,
    sparkle,
    strike,
    thump,
    whoosh,
)
from kit import (
    Rng,
    Signal,
    decay,
    fade,
    flutter,
    glide,
    highpass,
    hz,
    mix,
    noise,
    reverb,
    saw,
    tone,
)


def shark(rng: Rng) -> Signal:
    return mix(
        (0, 0.25, burst(rng, 0.03, 4500, 3200)),
        (0, 0.6, bubble(0.08, 220, 560)),
        (0, 0.8, whoosh(rng, 0.14, 500, 1100, 700, crest=0.2)),
        (0.05, 0.2, droplets(rng, 0.07, 3, 750)),
    )


def quake(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, burst(rng, 0.03, 3200)),
        (0, 0.9, thump(0.28, 170, 58)),
        (0, 0.7, rumble(rng, 0.5, 260, 90) * decay(0.5)),
        *((0.035 * i, 0.45, strike(STONE, 260 + 70 * i, 0.08)) for i in range(3)),
        (0.06, 0.35, rubble(rng, 0.3, 12, 520)),
    )


def claw(rng: Rng) -> Signal:
    def rake(pitch: float) -> Signal:
        return whoosh(rng, 0.09, pitch, pitch * 0.6, crest=0.12) * flutter(glide(0.09, 170), 0.5)

    return mix(
        *((0.035 * i, 0.7, rake(6200 - 600 * i)) for i in range(3)),
        (0, 0.9, whoosh(rng, 0.22, 1100, 380, crest=0.2)),
        (0.02, 0.25, growl(rng, 0.18, 550, 140, 95)),
    )


def acorn(rng: Rng) -> Signal:
    return mix(
        (0, 1, strike(WOOD, 620, 0.07)),
        (0.015, 0.7, boom(rng, 0.26, 95)),
        (0.05, 0.25, crackle(rng, 0.2, 7)),
    )


def rhino(rng: Rng) -> Signal:
    gallop = (0, 0.08, 0.16, 0.34, 0.42, 0.5)
    hoof = mix((0, 1, thump(0.11, 210, 80)), (0, 0.5, burst(rng, 0.05, 800, 400)))
    return mix(
        (0, 0.5, burst(rng, 0.18, 1000, 500) * flutter(glide(0.18, 42), 0.7)),
        (0, 0.6, growl(rng, 0.36, 520, 105, 150, 115)),
        *((at, 0.7 - at * 0.8, hoof) for at in gallop),
        (0.05, 0.25, whoosh(rng, 0.6, 300, 700, 250)),
    )


def feathers(rng: Rng) -> Signal:
    def flap(pitch: float) -> Signal:
        vanes = whoosh(rng, 0.08, 4200, 6000)
        return mix((0, 1, whoosh(rng, 0.09, pitch, pitch * 0.6)), (0, 0.35, vanes))

    return mix(
        *((0.075 * i, 0.8**i, flap(650 + 110 * i)) for i in range(5)),
        (0, 0.08, strike(METAL, hz("B7"), 0.35)),
    )


def owl(rng: Rng) -> Signal:
    def hoot(seconds: float) -> Signal:
        pitch = glide(seconds, 400, 445, 440, 425, 392)
        return fade(tone(pitch, 0.1, 0.04) + 0.2 * noise(rng, pitch * 2, 0.8), 0.025, seconds / 2)

    dry = mix(
        (0, 0.35, strike(GLASS, hz("E6"), 0.7)),
        (0, 0.7, hoot(0.13)),
        (0.19, 0.8, hoot(0.36)),
        (0.03, 0.14, sparkle(rng, 0.55, 10)),
    )
    return reverb(rng, dry, 0.8, 0.3)


def dragonfly(rng: Rng) -> Signal:
    wings = saw(glide(0.26, 170, 250, 235, 180), 30) * flutter(glide(0.26, 45, 60), 0.7)
    return mix(
        (0, 0.3, burst(rng, 0.015, 5000)),
        (0, 1, fade(highpass(wings, 350), 0.03, 0.19)),
        (0, 0.25, whoosh(rng, 0.28, 3500, 6000, 4000)),
    )


def storm(rng: Rng) -> Signal:
    gust = whoosh(rng, 1.3, 280, 750, 430, 850, 300) * flutter(glide(1.3, 5, 8), 0.4)
    howl = noise(rng, glide(1.2, 500, 880, 700, 950, 520), 0.15)
    return mix(
        (0, 0.35, burst(rng, 0.08, 4500, 3000)),
        (0, 0.7, rumble(rng, 1.2, 200, 70) * decay(1.2, 0.01)),
        (0, 1, gust),
        (0.05, 0.4, fade(howl, 0.35, 0.7)),
        (0.1, 0.2, crackle(rng, 0.9, 26)),
    )


EFFECTS = [
    Effect(shark, -21.5),
    Effect(quake, -16.5),
    Effect(claw, -18.5),
    Effect(acorn, -18.5),
    Effect(rhino, -16.5),
    Effect(feathers, -19.5),
    Effect(owl, -17),
    Effect(dragonfly, -21),
    Effect(storm, -17.5),
]
