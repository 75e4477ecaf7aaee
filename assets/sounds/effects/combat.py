"""The sounds of hits, dodges and rewards."""

from effects.effect import Effect
from synth.dsp import (
    Rng,
    Signal,
    fade,
    glide,
    hz,
    mix,
    normalize,
    reverb,
    saturate,
    tone,
    tremolo,
)
from synth.foley import (
    GLASS,
    METAL,
    WOOD,
    boom,
    bubble,
    growl,
    modal_hit,
    noise_burst,
    sparkle,
    thump,
    whoosh,
)
from synth.instruments import chimes, chord, cymbal, harp, horn


def hit(rng: Rng) -> Signal:
    # This is dull and has no steady pitch, because it is heard ten times a second.
    return mix(
        (0, 0.3, noise_burst(rng, 0.015, 3600)),
        (0, 0.7, thump(0.07, 420, 170)),
        (0.002, 0.8, noise_burst(rng, 0.09, 900, 350)),
    )


def critical(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, noise_burst(rng, 0.04, 5500, 3500)),
        (0, 0.9, thump(0.14, 520, 120)),
        (0, 0.7, noise_burst(rng, 0.14, 1200, 400)),
        (0.008, 0.35, modal_hit(METAL, hz("A7"), 0.24)),
    )


def hero_hit(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.9, noise_burst(rng, 0.06, 4000, 1000, octaves=3)),
        (0, 1, thump(0.28, 260, 65)),
        (0.01, 0.55, growl(rng, 0.2, 620, 300, 250, 150)),
        (0.02, 0.5, noise_burst(rng, 0.3, 800, 200)),
    )
    return reverb(rng, saturate(dry, 2), 0.3, 0.15)


def shield_hit(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.6, noise_burst(rng, 0.03, 5000)),
        (0, 0.6, thump(0.12, 330, 150)),
        (0, 0.8, modal_hit(METAL, hz("E5"), 0.4) * tremolo(glide(0.4, 32, 14), 0.5)),
        (0.02, 0.15, sparkle(rng, 0.1, 4)),
    )
    return reverb(rng, dry, 0.35, 0.2)


def shield_up(rng: Rng) -> Signal:
    dome = tone(glide(0.3, 220, 400, 440), 0.5, 0.3) * tremolo(glide(0.3, 14, 30), 0.4)
    dry = mix(
        (0, 0.4, whoosh(rng, 0.3, 500, 5000, peak_at=0.7)),
        (0, 0.45, fade(dome, 0.01, 0.12)),
        (0.18, 0.7, chimes("A5 E6", 0.04, 0.5)),
    )
    return reverb(rng, dry, 0.5, 0.25)


def hero_death(rng: Rng) -> Signal:
    lament = enumerate(("B5", "F#5", "D5", "C#5"))
    dry = mix(
        (0, 0.9, boom(rng, 0.9, 52)),
        (0.03, 0.3, whoosh(rng, 1.2, 4000, 600, 150, peak_at=0.1)),
        *((0.3 + 0.24 * index, 0.55, harp(rng, hz(note), 0.6)) for index, note in lament),
        (1.35, 0.55, harp(rng, hz("B4"), 1.2)),
        (1.3, 0.6, chord(rng, "B2 F#3 D4", 1.7, 0.1)),
    )
    return reverb(rng, dry, 1.3, 0.35)


def heartbeat(rng: Rng) -> Signal:
    # The beat is heavily saturated, so that a laptop's speakers have overtones to play.
    def beat(pitch: float) -> Signal:
        body = saturate(thump(0.17, pitch * 2.3, pitch), 2.2)
        return mix((0, 1, body), (0, 0.3, noise_burst(rng, 0.05, 480, 240)))

    return mix((0, 1, beat(62)), (0.2, 0.75, beat(74)))


def dodge(rng: Rng) -> Signal:
    cloth = whoosh(rng, 0.25, 3500, 6000, 3500) * tremolo(glide(0.25, 50, 25), 0.7)
    return mix(
        (0, 0.4, noise_burst(rng, 0.05, 600, 250)),
        (0, 1, whoosh(rng, 0.32, 380, 1100, 650, 300, peak_at=0.25)),
        (0.01, 0.3, cloth),
    )


def dodge_refused(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, noise_burst(rng, 0.1, 900, 400)),
        (0, 1, modal_hit(WOOD, 262, 0.1)),
        (0.085, 0.9, modal_hit(WOOD, 185, 0.16)),
        (0.085, 0.25, noise_burst(rng, 0.16, 600, 200)),
    )


def perfect_dodge(rng: Rng) -> Signal:
    # A bright transient marks the frame of the dodge, a falling pitch marks the slow motion, and a
    # rising chord follows.
    bells = chimes("D5 A5 D6 E6 F#6", 0.028, 1.1)
    light = mix(
        (0, 0.5, noise_burst(rng, 0.05, 8000, 5000)),
        (0, 0.45, modal_hit(GLASS, hz("A7"), 0.7)),
        (0, 1, bells),
        (0.2, 0.3, bells),
        (0.02, 0.9, chord(rng, "D4 A4 D5 F#5 A5", 1.3, 0.07)),
        (0.03, 0.2, whoosh(rng, 0.6, 3500, 9000, peak_at=0.4)),
        (0.1, 0.25, sparkle(rng, 0.8, 22)),
    )
    return mix(
        (0, 1, reverb(rng, light, 1.3, 0.4)),
        (0, 0.6, bubble(0.8, 294, 98, 62, 49)),
        (0, 0.35, whoosh(rng, 0.45, 3000, 500, 180, peak_at=0.08)),
    )


def riposte(rng: Rng) -> Signal:
    # This plays on top of `perfect_dodge`, so it adds the bass and the brass which that sound
    # lacks.
    stab = normalize(mix(*((0, 1, horn(rng, hz(note), 0.35)) for note in ("D3", "A3", "D4", "A4"))))
    dry = mix(
        (0, 0.7, boom(rng, 0.55, 73)),
        (0.02, 0.9, stab),
        *((0.06 * i, 0.35, whoosh(rng, 0.14, 3000, 6000 + 700 * i)) for i in range(5)),
    )
    return reverb(rng, dry, 0.8, 0.3)


def orb(rng: Rng) -> Signal:
    # The tone is low and pure enough to stay pleasant when it is played an octave up.
    return mix(
        (0, 0.08, noise_burst(rng, 0.01, 4000)),
        (0, 0.5, bubble(0.035, 400, 760)),
        (0.012, 1, modal_hit(GLASS, hz("D5"), 0.15)),
    )


def level_up(rng: Rng) -> Signal:
    arpeggio = enumerate(("D4", "A4", "D5", "F#5", "A5"))
    dry = mix(
        *((0.06 * index, 0.6, harp(rng, hz(note), 0.3)) for index, note in arpeggio),
        (0.32, 0.9, chimes("A5 D6 F#6", 0.008, 0.9)),
        (0.3, 0.7, chord(rng, "D4 A4 F#5", 1.0, 0.03)),
        (0.32, 0.2, sparkle(rng, 0.5, 12)),
    )
    return reverb(rng, dry, 0.9, 0.3)


def combo(rng: Rng) -> Signal:
    fanfare = ((0, 0.12, "A#3 D4 F4"), (0.18, 0.12, "C4 E4 G4"), (0.38, 0.75, "D3 D4 F#4 A4 D5"))
    brass = [
        (start, 0.3, horn(rng, hz(n), duration))
        for start, duration, notes in fanfare
        for n in notes.split()
    ]
    dry = mix(
        *brass,
        (0, 0.4, thump(0.25, 200, 90)),
        (0.38, 0.6, thump(0.7, 190, 73)),
        (0.38, 0.3, cymbal(rng)),
        (0.38, 0.6, chimes("D5 F#5 A5 D6 F#6", 0.06, 1.0)),
        (0.45, 0.25, sparkle(rng, 1.1, 30)),
    )
    return reverb(rng, dry, 1.2, 0.35)


EFFECTS = [
    Effect(hit, -21),
    Effect(critical, -16),
    Effect(hero_hit, -10.5),
    Effect(shield_hit, -13),
    Effect(shield_up, -17),
    Effect(hero_death, -10),
    Effect(heartbeat, -14),
    Effect(dodge, -16),
    Effect(dodge_refused, -16),
    Effect(perfect_dodge, -8),
    Effect(riposte, -11),
    Effect(orb, -21),
    Effect(level_up, -11),
    Effect(combo, -9.5),
]
