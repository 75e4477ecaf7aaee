"""The sounds of pickups, of the items in the bag, and of the horn that announces an event."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, band_noise, fade, glide, hz, mix, reverb, tone, tremolo
from synth.foley import (
    GLASS,
    METAL,
    STONE,
    WOOD,
    boom,
    bubble,
    creak,
    flames,
    modal_hit,
    noise_burst,
    rubble,
    shards,
    sparkle,
    thump,
    whoosh,
)
from synth.instruments import chimes, harp, horn


def coins(rng: Rng) -> Signal:
    clinks = ((0, "A7"), (0.05, "B7"), (0.085, "F#7"), (0.15, "D8"))
    dry = mix(
        *((start, 0.5, modal_hit(METAL, hz(note), 0.14)) for start, note in clinks),
        (0, 0.5, modal_hit(GLASS, hz("D5"), 0.12)),
        (0.07, 0.7, modal_hit(GLASS, hz("A5"), 0.35)),
    )
    return reverb(rng, dry, 0.3, 0.15)


def eat(rng: Rng) -> Signal:
    def bite(pitch: float) -> Signal:
        crunch = noise_burst(rng, 0.1, 4200, 700) * tremolo(glide(0.1, 110, 60), 0.8)
        return mix((0, 0.9, crunch), (0, 0.6, thump(0.08, pitch, 140)))

    dry = mix(
        (0, 1, bite(380)),
        (0.13, 0.8, bite(320)),
        (0.29, 0.7, bubble(0.13, 300, 190, 460)),
        (0.38, 0.35, modal_hit(GLASS, hz("A5"), 0.25)),
    )
    return reverb(rng, dry, 0.25, 0.12)


def magnet(rng: Rng) -> Signal:
    hum = tone(glide(0.5, 147, 260, hz("A5")), 0.5, 0.2) * tremolo(glide(0.5, 12, 34), 0.7)
    dry = mix(
        (0, 0.5, modal_hit(METAL, hz("D4"), 0.15)),
        (0, 0.8, fade(hum, 0.01, 0.12)),
        (0, 0.3, whoosh(rng, 0.5, 500, 6000, peak_at=0.8)),
        (0.42, 0.2, sparkle(rng, 0.2, 7)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def potion(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.9, bubble(0.05, 420, 900)),
        (0, 0.4, modal_hit(WOOD, 620, 0.05)),
        *((0.12 + 0.1 * i, 0.8, bubble(0.1, p, p * 1.8)) for i, p in enumerate((210, 250, 300))),
        (0.42, 0.5, harp(rng, hz("A5"), 0.05)),
        (0.42, 0.2, sparkle(rng, 0.25, 8)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def bomb(rng: Rng) -> Signal:
    dry = mix(
        (0, 1, boom(rng, 1.1, 48)),
        (0.03, 0.35, whoosh(rng, 0.7, 4000, 600, 200, peak_at=0.1)),
        (0.18, 0.2, rubble(rng, 0.7, 16, 300)),
    )
    return reverb(rng, dry, 0.8, 0.25)


def pot_break(rng: Rng) -> Signal:
    shards = enumerate((3300, 4400, 3700, 5200, 4000))
    dry = mix(
        (0, 0.7, noise_burst(rng, 0.05, 5000, 3500)),
        (0, 0.9, modal_hit(STONE, 390, 0.12)),
        (0, 0.5, bubble(0.08, 330, 190)),
        *((0.04 + 0.045 * i, 0.3 * 0.8**i, modal_hit(STONE, pitch, 0.07)) for i, pitch in shards),
    )
    return reverb(rng, dry, 0.3, 0.15)


def event(rng: Rng) -> Signal:
    call = ((0, 0.11, "A3"), (0.16, 0.11, "D4"), (0.32, 0.48, "A4"))
    dry = mix(
        (0, 0.3, thump(0.15, 200, 110)),
        *((start, 1, horn(rng, hz(note), duration)) for start, duration, note in call),
        (0.32, 0.5, horn(rng, hz("D4"), 0.48)),
    )
    return reverb(rng, dry, 0.35, 0.25)


def attack_potion(rng: Rng) -> Signal:
    # A cork pops, and the draught goes down like fire.
    dry = mix(
        (0, 0.9, bubble(0.05, 380, 820)),
        (0.1, 0.7, bubble(0.1, 180, 320)),
        (0.18, 0.7, fade(flames(rng, 0.4, 200, 800), 0.15, 0.2)),
        *((0.32, 0.4, horn(rng, hz(note), 0.2)) for note in ("D3", "A3")),
    )
    return reverb(rng, dry, 0.3, 0.2)


def bark_salve(rng: Rng) -> Signal:
    # It is smeared on, and hardens.
    return mix(
        (0, 0.6, noise_burst(rng, 0.16, 400, 900)),
        (0.1, 0.6, creak(rng, 0.24, 380, 90, 30)),
        (0.33, 1, modal_hit(WOOD, hz("D4"), 0.16)),
    )


def frost_jar(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, modal_hit(GLASS, hz("F#5"), 0.12)),
        (0.03, 1, whoosh(rng, 0.7, 500, 1100, 600, peak_at=0.2)),
        (0.1, 0.4, shards(rng, 0.5, 16)),
    )
    return reverb(rng, dry, 0.3, 0.2)


def nettle_tea(rng: Rng) -> Signal:
    # A spoon taps the cup, and the tea is sipped.
    sip = whoosh(rng, 0.22, 600, 1200, peak_at=0.6) * tremolo(glide(0.22, 45), 0.7)
    return mix(
        *((start, 0.6, modal_hit(GLASS, hz("E6"), 0.12)) for start in (0, 0.09)),
        (0.18, 0.9, sip),
        (0.4, 0.6, modal_hit(GLASS, hz("B5"), 0.3)),
    )


def charm(rng: Rng) -> Signal:
    beads = ((0.025 * i, 0.35, modal_hit(WOOD, rng.uniform(900, 1250), 0.025)) for i in range(5))
    return reverb(rng, mix(*beads, (0.1, 0.8, chimes("B5 E5 B5", 0.07, 0.3))), 0.3, 0.2)


def wolf_whistle(rng: Rng) -> Signal:
    # Both notes stay under the warning band.
    def blow(seconds: float, *pitches: float) -> Signal:
        pitch = glide(seconds, *pitches)
        return fade(tone(pitch) + 0.2 * band_noise(rng, pitch, 0.3), 0.004, 0.04)

    return reverb(
        rng, mix((0, 1, blow(0.13, 800, 1250)), (0.2, 1, blow(0.26, 800, 1200, 740))), 0.3, 0.2
    )


EFFECTS = [
    Effect(coins, -19),
    Effect(eat, -18),
    Effect(magnet, -17),
    Effect(potion, -17),
    Effect(bomb, -12),
    Effect(pot_break, -16),
    Effect(event, -14),
    Effect(attack_potion, -16.5),
    Effect(bark_salve, -17),
    Effect(frost_jar, -15),
    Effect(nettle_tea, -17.5),
    Effect(charm, -17),
    Effect(wolf_whistle, -18),
]
