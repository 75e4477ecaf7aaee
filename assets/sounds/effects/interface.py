"""The menus' sounds, of wood, paper and harp.

A rising pitch accepts, and a falling one goes back.
"""

from effects.effect import Effect
from synth.dsp import Rng, Signal, fade, glide, hz, mix, reverb, tone, tremolo
from synth.foley import GLASS, MARIMBA, METAL, WOOD, modal_hit, noise_burst, sparkle, thump, whoosh
from synth.instruments import bell, chimes, chord, harp, horn, marimba


def menu_move(rng: Rng) -> Signal:
    dry = mix((0, 0.2, noise_burst(rng, 0.012, 4000)), (0, 1, modal_hit(WOOD, hz("A5"), 0.06)))
    return reverb(rng, dry, 0.1, 0.12)


def menu_accept(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.15, noise_burst(rng, 0.012, 4000)),
        (0, 0.8, modal_hit(MARIMBA, hz("A4"), 0.2)),
        (0.065, 1, modal_hit(MARIMBA, hz("D5"), 0.3)),
        (0.065, 0.3, modal_hit(GLASS, hz("D6"), 0.35)),
    )
    return reverb(rng, dry, 0.3, 0.15)


def menu_back(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.15, noise_burst(rng, 0.08, 3500, 900)),
        (0, 0.9, modal_hit(MARIMBA, hz("A4"), 0.15)),
        (0.065, 1, modal_hit(MARIMBA, hz("D4"), 0.24)),
    )
    return reverb(rng, dry, 0.25, 0.12)


def card_pick(rng: Rng) -> Signal:
    strum = enumerate(("D4", "A4", "F#5", "D6"))
    dry = mix(
        (0, 0.5, noise_burst(rng, 0.07, 3200, 6500)),
        (0.03, 0.4, thump(0.09, 300, 147)),
        *((0.03 + 0.025 * index, 0.55, harp(rng, hz(note), 0.1)) for index, note in strum),
        (0.1, 0.15, sparkle(rng, 0.22, 6)),
    )
    return reverb(rng, dry, 0.5, 0.22)


def key(rng: Rng) -> Signal:
    return mix((0, 0.6, noise_burst(rng, 0.014, 4500)), (0, 1, modal_hit(WOOD, 520, 0.04)))


def unlock(rng: Rng) -> Signal:
    # Two clicks of a latch come first, and then an arpeggio for the reward.
    arpeggio = enumerate(("G4", "B4", "D5", "A5"))
    dry = mix(
        (0, 0.5, modal_hit(METAL, 3300, 0.05)),
        (0, 0.6, modal_hit(WOOD, 420, 0.06)),
        (0.09, 0.5, modal_hit(METAL, 4100, 0.08)),
        (0.09, 0.7, thump(0.14, 280, 120)),
        *((0.2 + 0.055 * index, 0.55, harp(rng, hz(note), 0.25)) for index, note in arpeggio),
        (0.42, 0.6, modal_hit(GLASS, hz("D6"), 0.8)),
        (0.42, 0.18, sparkle(rng, 0.5, 12)),
    )
    return reverb(rng, dry, 0.8, 0.28)


def record(rng: Rng) -> Signal:
    call = ((0, 0.08, "A3 D4"), (0.13, 0.08, "D4 F#4"), (0.26, 0.08, "F#4 A4"))
    fanfare = (*call, (0.39, 0.2, "A4 D5"), (0.65, 0.08, "F#4 A4"), (0.78, 0.7, "D4 F#4 A4 D5"))
    dry = mix(
        *(
            (start, 0.35, horn(rng, hz(n), duration))
            for start, duration, notes in fanfare
            for n in notes.split()
        ),
        (0, 0.3, thump(0.15, 200, 110)),
        (0.78, 0.5, thump(0.5, 190, 73)),
        (0.78, 0.4, modal_hit(GLASS, hz("D6"), 1.1)),
        (0.8, 0.22, sparkle(rng, 1.0, 26)),
    )
    return reverb(rng, dry, 1.0, 0.3)


def objective(rng: Rng) -> Signal:
    arpeggio = enumerate(("D5", "A5", "D6"))
    dry = mix(
        (0, 0.4, thump(0.1, 300, 147)),
        *((0.1 * index, 0.7, bell(rng, hz(note), 0)) for index, note in arpeggio),
        (0.2, 0.4, marimba(rng, hz("F#4"), 0.2)),
        (0.22, 0.14, sparkle(rng, 0.35, 8)),
    )
    return reverb(rng, dry, 0.7, 0.25)


def objective_failed(rng: Rng) -> Signal:
    sigh = ((0, 0.14, "F#4"), (0.2, 0.14, "F4"), (0.4, 0.45, "B3"))
    dry = mix(
        (0, 0.4, modal_hit(WOOD, 262, 0.1)),
        *((start, 0.8, horn(rng, hz(note), duration)) for start, duration, note in sigh),
        (0.4, 0.6, thump(0.35, 160, 62)),
    )
    return reverb(rng, dry, 0.6, 0.22)


def feat(rng: Rng) -> Signal:
    # It plays during fights, so the bells stay under the warning band and the glitter above it.
    dry = mix(
        (0, 0.4, marimba(rng, hz("D5"), 0)),
        (0, 0.6, chimes("A5 F#5 A5", 0.07, 0.25)),
        (0.21, 0.7, modal_hit(GLASS, hz("D6"), 0.75)),
        (0.21, 0.4, modal_hit(GLASS, hz("F#5"), 0.7)),
        (0.22, 0.14, sparkle(rng, 0.4, 10)),
    )
    return reverb(rng, dry, 0.4, 0.2)


def reveal(rng: Rng) -> Signal:
    # A harp sweeps up for half a second, and the prize appears on a bright chord.
    sweep = enumerate(("D4", "E4", "F#4", "A4", "B4", "D5", "E5", "F#5", "A5", "B5"))
    dry = mix(
        *((0.05 * i, 0.25 + 0.02 * i, harp(rng, hz(note), 0.05)) for i, note in sweep),
        (0, 0.2, whoosh(rng, 0.55, 3500, 8000, peak_at=0.85)),
        (0.52, 0.5, thump(0.4, 190, 73)),
        (0.52, 1.3, chord(rng, "D4 A4 D5 F#5", 1.45, 0.04)),
        *((0.52, 0.2, horn(rng, hz(note), 0.55)) for note in ("D4", "F#4", "A4")),
        (0.52, 0.6, chimes("D6 A5 D6", 0.16, 1.1)),
        (0.55, 0.2, sparkle(rng, 1.0, 24)),
    )
    return reverb(rng, dry, 0.6, 0.28)


def retry(rng: Rng) -> Signal:
    # Bells ring backward while a clock ticks ever faster, and time starts again on a chime.
    backward = reverb(rng, chimes("D6 A5 F#5 D5", 0.11, 0.5), 0.2, 0.3)[::-1]
    reel = tone(glide(0.95, 150, 260, 880), 0.3) * tremolo(glide(0.95, 8, 34), 0.8)
    ticks = (0.95 * (1 - 0.8**i) for i in range(12))
    dry = mix(
        *((at, 0.5, modal_hit(WOOD, 700 + 220 * (i % 2), 0.04)) for i, at in enumerate(ticks)),
        (0, 0.7, backward),
        (0, 0.25, fade(reel, 0.5, 0.04)),
        (0.1, 0.3, whoosh(rng, 0.9, 400, 900, 6000, peak_at=0.9)),
        (1.02, 0.6, thump(0.16, 220, 98)),
        (1.02, 0.55, chimes("D5 A5", 0, 0.5)),
    )
    return reverb(rng, dry, 0.3, 0.18)


EFFECTS = [
    Effect(menu_move, -21),
    Effect(menu_accept, -16),
    Effect(menu_back, -17),
    Effect(card_pick, -14),
    Effect(key, -24),
    Effect(unlock, -13),
    Effect(record, -11),
    Effect(objective, -12.5),
    Effect(objective_failed, -14),
    Effect(feat, -16),
    Effect(reveal, -12),
    Effect(retry, -13),
]
