"""The sounds of the hero's attacks.

They play all run long, so they are quieter than any warning.
"""

from effects.effect import Effect
from synth.dsp import (
    Rng,
    Signal,
    band_noise,
    decay,
    fade,
    glide,
    highpass,
    hz,
    mix,
    random_lfo,
    reverb,
    saturate,
    saw,
    tone,
    tremolo,
)
from synth.foley import (
    GLASS,
    METAL,
    STONE,
    WOOD,
    boom,
    bubble,
    crackle,
    droplets,
    growl,
    modal_hit,
    noise_burst,
    rubble,
    rumble,
    sparkle,
    thump,
    whoosh,
)


def shark(rng: Rng) -> Signal:
    return mix(
        (0, 0.25, noise_burst(rng, 0.03, 4500, 3200)),
        (0, 0.6, bubble(0.08, 220, 560)),
        (0, 0.8, whoosh(rng, 0.14, 500, 1100, 700, peak_at=0.2)),
        (0.05, 0.2, droplets(rng, 0.07, 3, 750)),
    )


def quake(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, noise_burst(rng, 0.03, 3200)),
        (0, 0.9, thump(0.28, 170, 58)),
        (0, 0.7, rumble(rng, 0.5, 260, 90) * decay(0.5)),
        *((0.035 * i, 0.45, modal_hit(STONE, 260 + 70 * i, 0.08)) for i in range(3)),
        (0.06, 0.35, rubble(rng, 0.3, 12, 520)),
    )


def claw(rng: Rng) -> Signal:
    def rake(pitch: float) -> Signal:
        return whoosh(rng, 0.09, pitch, pitch * 0.6, peak_at=0.12) * tremolo(glide(0.09, 170), 0.5)

    return mix(
        *((0.035 * i, 0.7, rake(6200 - 600 * i)) for i in range(3)),
        (0, 0.9, whoosh(rng, 0.22, 1100, 380, peak_at=0.2)),
        (0.02, 0.25, growl(rng, 0.18, 550, 140, 95)),
    )


def acorn(rng: Rng) -> Signal:
    return mix(
        (0, 1, modal_hit(WOOD, 620, 0.07)),
        (0.015, 0.7, boom(rng, 0.26, 95)),
        (0.05, 0.25, crackle(rng, 0.2, 7)),
    )


def rhino(rng: Rng) -> Signal:
    gallop = (0, 0.08, 0.16, 0.34, 0.42, 0.5)
    hoof = mix((0, 1, thump(0.11, 210, 80)), (0, 0.5, noise_burst(rng, 0.05, 800, 400)))
    return mix(
        (0, 0.5, noise_burst(rng, 0.18, 1000, 500) * tremolo(glide(0.18, 42), 0.7)),
        (0, 0.6, growl(rng, 0.36, 520, 105, 150, 115)),
        *((start, 0.7 - start * 0.8, hoof) for start in gallop),
        (0.05, 0.25, whoosh(rng, 0.6, 300, 700, 250)),
    )


def feathers(rng: Rng) -> Signal:
    def flap(pitch: float) -> Signal:
        vanes = whoosh(rng, 0.08, 4200, 6000)
        return mix((0, 1, whoosh(rng, 0.09, pitch, pitch * 0.6)), (0, 0.35, vanes))

    return mix(
        *((0.075 * i, 0.8**i, flap(650 + 110 * i)) for i in range(5)),
        (0, 0.08, modal_hit(METAL, hz("B7"), 0.35)),
    )


def owl(rng: Rng) -> Signal:
    def hoot(seconds: float) -> Signal:
        pitch = glide(seconds, 400, 445, 440, 425, 392)
        return fade(
            tone(pitch, 0.1, 0.04) + 0.2 * band_noise(rng, pitch * 2, 0.8), 0.025, seconds / 2
        )

    dry = mix(
        (0, 0.35, modal_hit(GLASS, hz("E6"), 0.7)),
        (0, 0.7, hoot(0.13)),
        (0.19, 0.8, hoot(0.36)),
        (0.03, 0.14, sparkle(rng, 0.55, 10)),
    )
    return reverb(rng, dry, 0.8, 0.3)


def dragonfly(rng: Rng) -> Signal:
    wings = saw(glide(0.26, 170, 250, 235, 180), 30) * tremolo(glide(0.26, 45, 60), 0.7)
    return mix(
        (0, 0.3, noise_burst(rng, 0.015, 5000)),
        (0, 1, fade(highpass(wings, 350), 0.03, 0.19)),
        (0, 0.25, whoosh(rng, 0.28, 3500, 6000, 4000)),
    )


def storm(rng: Rng) -> Signal:
    gust = whoosh(rng, 1.3, 280, 750, 430, 850, 300) * tremolo(glide(1.3, 5, 8), 0.4)
    howl = band_noise(rng, glide(1.2, 500, 880, 700, 950, 520), 0.15)
    return mix(
        (0, 0.35, noise_burst(rng, 0.08, 4500, 3000)),
        (0, 0.7, rumble(rng, 1.2, 200, 70) * decay(1.2, 0.01)),
        (0, 1, gust),
        (0.05, 0.4, fade(howl, 0.35, 0.7)),
        (0.1, 0.2, crackle(rng, 0.9, 26)),
    )


def spark(rng: Rng) -> Signal:
    arc = saturate(saw(glide(0.2, 130, 95) * (1 + 0.4 * random_lfo(rng, 0.2, 90)), 60), 4)
    return mix(
        (0, 0.6, noise_burst(rng, 0.03, 6500, 4500)),
        (0, 0.4, bubble(0.07, 5200, 500)),
        (0, 0.8, highpass(arc, 300) * decay(0.2) * tremolo(glide(0.2, 38), 0.7)),
        (0.01, 0.7, crackle(rng, 0.2, 22)),
    )


def flask(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, noise_burst(rng, 0.04, 6000, 4000)),
        *(
            (0.018 * i, 0.3, modal_hit(GLASS, p, 0.14))
            for i, p in enumerate((3700, 5100, 4300, 6200))
        ),
        (0.01, 0.7, noise_burst(rng, 0.16, 900, 400)),
        (0.06, 0.8, droplets(rng, 0.35, 10, 380)),
        (0.05, 0.12, whoosh(rng, 0.4, 6000, 7500)),
    )


def tower(rng: Rng) -> Signal:
    logs = enumerate((330, 392, 494))
    return mix(
        (0, 0.7, thump(0.16, 200, 85)),
        *((0.085 * i, 0.8, modal_hit(WOOD, pitch, 0.11)) for i, pitch in logs),
        *((0.085 * i, 0.25, noise_burst(rng, 0.02, 3800)) for i in range(3)),
    )


def arrow(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, modal_hit(WOOD, 760, 0.03)),
        (0, 0.8, saw(glide(0.12, 290, 220, 215), 6) * decay(0.12)),
        (0.01, 0.5, whoosh(rng, 0.13, 6000, 3800, peak_at=0.15)),
    )


def quills(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, bubble(0.07, 520, 240)),
        *(
            (
                0.018 * i,
                0.6 * 0.85**i,
                whoosh(rng, 0.06, rng.uniform(5000, 8000), 4000, peak_at=0.1),
            )
            for i in range(8)
        ),
        *((0.03 * i, 0.25, modal_hit(WOOD, 900 + 70 * i, 0.025)) for i in range(4)),
    )


def _slice(rng: Rng, seconds: float, pitch: float) -> Signal:
    return mix(
        (0, 0.8, whoosh(rng, seconds, 4000, 7500, peak_at=0.15)),
        (0, 0.7, whoosh(rng, seconds, 1000, 500, peak_at=0.2)),
        (0.02, 0.3, modal_hit(METAL, pitch, seconds * 2)),
    )


def blades(rng: Rng) -> Signal:
    return mix((0, 1, _slice(rng, 0.09, hz("A7"))), (0.09, 0.9, _slice(rng, 0.1, hz("B7"))))


def great_cut(rng: Rng) -> Signal:
    dry = mix(
        (0, 1, _slice(rng, 0.26, hz("F#7"))),
        (0, 0.8, whoosh(rng, 0.35, 700, 160, peak_at=0.12)),
        (0.04, 0.7, thump(0.25, 220, 62)),
        (0.04, 0.25, modal_hit(METAL, hz("B4"), 0.6)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def foxfire(rng: Rng) -> Signal:
    wail = tone(glide(0.35, 587, 880, 740) * (1 + 0.02 * tone(glide(0.35, 14))), 0.1)
    dry = mix(
        (0, 0.4, noise_burst(rng, 0.04, 700)),
        (0, 1, whoosh(rng, 0.32, 260, 800, 450, peak_at=0.2)),
        (0.02, 0.2, fade(wail, 0.08, 0.24)),
        (0.04, 0.2, crackle(rng, 0.25, 8)),
    )
    return reverb(rng, dry, 0.35, 0.2)


def ray(rng: Rng) -> Signal:
    pitch = glide(0.42, 494, 587, 587, 587, 587)
    hum = (tone(pitch, 0.3) + 0.6 * tone(pitch * 1.503)) * tremolo(glide(0.42, 26), 0.45)
    return mix(
        (0, 0.4, modal_hit(GLASS, hz("D8"), 0.15)),
        (0, 0.6, fade(hum, 0.015, 0.3)),
        (0, 0.15, whoosh(rng, 0.4, 6000, 8000, peak_at=0.15)),
    )


def tide(rng: Rng) -> Signal:
    song = tone(glide(0.7, 147, 220, 196, 165), 0.5, 0.25, 0.1)
    dry = mix(
        (0, 0.6, thump(0.25, 170, 60)),
        (0, 1, whoosh(rng, 0.9, 250, 850, 500, 250, peak_at=0.25)),
        (0.1, 0.3, whoosh(rng, 0.85, 4200, 6500, peak_at=0.3)),
        (0.05, 0.25, fade(song, 0.15, 0.4)),
        (0.2, 0.35, droplets(rng, 0.6, 14, 520)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def stampede(rng: Rng) -> Signal:
    def hoof() -> Signal:
        body = thump(0.11, rng.uniform(170, 260), rng.uniform(65, 95))
        return mix((0, 1, body), (0, 0.6, noise_burst(rng, 0.05, 850, 400)))

    return mix(
        (0, 0.6, hoof()),
        *((0.055 * i + rng.uniform(0, 0.03), 0.7 - abs(i - 6) / 23, hoof()) for i in range(1, 20)),
        (0, 0.45, fade(rumble(rng, 1.25, 110, 190, 80), 0.15, 0.7)),
        (0.08, 0.5, growl(rng, 0.5, 560, 110, 165, 120)),
    )


def roar(rng: Rng) -> Signal:
    breath = band_noise(rng, glide(0.7, 500, 900, 650, 350), 1.8) * tremolo(glide(0.7, 34, 22), 0.6)
    dry = mix(
        (0, 0.4, noise_burst(rng, 0.07, 5000, 3500)),
        (0, 1, growl(rng, 0.7, 560, 105, 165, 140, 80)),
        (0, 0.5, growl(rng, 0.7, 340, 55, 82, 70, 42)),
        (0, 0.7, fade(breath, 0.05, 0.45)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def puffer(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, noise_burst(rng, 0.035, 4500, 900, octaves=3)),
        (0, 1, bubble(0.1, 180, 720)),
        (0, 0.6, thump(0.14, 280, 110)),
        (0.03, 0.55, quills(rng)),
        (0.06, 0.25, droplets(rng, 0.2, 5, 650)),
    )


def meteor(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, modal_hit(WOOD, 210, 0.22)),
        (0.01, 1, boom(rng, 0.8, 54)),
        (0.06, 0.4, whoosh(rng, 0.7, 900, 200, peak_at=0.15)),
        (0.1, 0.3, rubble(rng, 0.6, 20, 480)),
        (0.1, 0.07, sparkle(rng, 0.5, 8)),
    )
    return reverb(rng, dry, 0.6, 0.2)


def rabbit(rng: Rng) -> Signal:
    # This plays on top of the dodge sound, so it adds only the springy tone that the dodge lacks.
    spring = bubble(0.2, 260, 620, 880) * tremolo(glide(0.2, 36, 22), 0.5)
    return mix(
        (0, 0.6, thump(0.06, 240, 130)), (0.01, 1, spring), (0, 0.15, noise_burst(rng, 0.03, 4000))
    )


def turtle(rng: Rng) -> Signal:
    # This is the sound of shell plates locking. It plays under the shield's own chime.
    plates = enumerate((196, 247, 294))
    dry = mix(
        (0, 0.25, noise_burst(rng, 0.02, 3800)),
        *((0.055 * i, 0.7 + 0.15 * i, modal_hit(WOOD, pitch, 0.12)) for i, pitch in plates),
    )
    return reverb(rng, dry, 0.25, 0.15)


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
    Effect(spark, -20),
    Effect(flask, -19),
    Effect(tower, -18.5),
    Effect(arrow, -23),
    Effect(quills, -20),
    Effect(blades, -19),
    Effect(great_cut, -16.5),
    Effect(foxfire, -20),
    Effect(ray, -21.5),
    Effect(tide, -17),
    Effect(stampede, -16.5),
    Effect(roar, -16.5),
    Effect(puffer, -18),
    Effect(meteor, -16),
    Effect(rabbit, -20),
    Effect(turtle, -19),
]
