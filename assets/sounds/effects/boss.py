"""The sounds of the altar, the bosses and their rewards."""

from effects.effect import Effect
from synth.dsp import (
    Rng,
    Signal,
    band_noise,
    decay,
    envelope,
    fade,
    glide,
    hz,
    mix,
    random_lfo,
    reverb,
    sample_count,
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
    choir,
    crackle,
    creak,
    droplets,
    growl,
    modal_hit,
    noise_burst,
    rubble,
    rumble,
    scatter_grains,
    sparkle,
    splinters,
    thump,
    wail,
    whoosh,
)
from synth.instruments import cymbal, harp, horn, snare, war_drum


def altar_wake(rng: Rng) -> Signal:
    runes = enumerate(("B4", "D5", "F#5", "B5", "C6"))
    dry = mix(
        (0, 0.3, noise_burst(rng, 0.06, 900)),
        (0, 1, modal_hit(METAL, hz("B2"), 2.4)),
        (0, 0.25, rumble(rng, 2.2, 70, 140) * envelope(2.2, 0.4, 1, 0.6, 0)),
        (0.1, 0.5, fade(choir(rng, 2.2, hz("B2"), hz("F#3"), hz("B3"), hz("D4")), 1.1, 1.0)),
        *((0.35 + 0.24 * index, 0.3, modal_hit(GLASS, hz(note), 0.9)) for index, note in runes),
        (0.4, 0.1, whoosh(rng, 1.8, 800, 7000, peak_at=0.6)),
    )
    return reverb(rng, dry, 1.2, 0.35)


def golem_entrance(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.55, boom(rng, 0.6, 60)),
        (0, 0.5, rumble(rng, 1.7, 70, 130, 220) * envelope(1.7, 0.5, 0.8, 1, 0.2)),
        (0.1, 0.4, rubble(rng, 1.2, 40, 380)),
        (0.5, 0.5, boom(rng, 0.4, 70)),
        (0.75, 0.8, growl(rng, 1.1, 420, 52, 82, 76, 55)),
        (1.65, 1, boom(rng, 0.85, 46)),
        (1.72, 0.35, rubble(rng, 0.6, 22, 520)),
    )
    return fade(reverb(rng, dry, 0.8, 0.25)[: sample_count(2.5)], 0, 0.25)


def golem_windup(rng: Rng) -> Signal:
    # This lasts as long as the shortest pattern's wind-up, so that it never sounds past the hit.
    pitch = glide(0.7, 1420, 1550, 1950)
    swell = envelope(0.7, 0.55, 0.7, 0.9, 1)
    rough = tremolo(glide(0.7, 28, 48), 0.7) * swell
    return mix(
        (0, 0.7, modal_hit(STONE, 1500, 0.2)),
        (0, 0.5, tone(pitch) * rough),
        (0, 0.4, tone(pitch * 2**0.5) * rough),
        (0, 0.5, band_noise(rng, pitch * 1.15, 0.6) * swell),
        (0, 0.45, rumble(rng, 0.7, 110, 260) * swell),
        (0, 0.8, growl(rng, 0.7, 450, 58, 100)),
    )


def golem_swipe(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.5, modal_hit(STONE, 210, 0.12)),
        (0, 1, whoosh(rng, 0.42, 350, 750, 260, 120, peak_at=0.18)),
        (0, 0.3, whoosh(rng, 0.25, 4500, 2500, peak_at=0.2)),
        (0.02, 0.5, bubble(0.45, 150, 60)),
        (0.12, 0.2, rubble(rng, 0.3, 7, 600)),
    )
    return reverb(rng, dry, 0.4, 0.15)


def golem_slam(rng: Rng) -> Signal:
    dry = mix(
        (0, 1, boom(rng, 1.1, 44)),
        (0, 0.6, modal_hit(STONE, 140, 0.35)),
        (0.05, 0.45, rumble(rng, 1.4, 140, 55) * decay(1.4, 0.1)),
        (0.12, 0.35, rubble(rng, 0.95, 36, 480)),
    )
    return reverb(rng, dry, 0.8, 0.25)


def golem_rock(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, boom(rng, 0.45, 72)),
        (0, 0.9, modal_hit(STONE, 260, 0.2)),
        (0.03, 0.55, rubble(rng, 0.5, 24, 650)),
        (0.2, 0.3, thump(0.15, 190, 95)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def golem_charge(rng: Rng) -> Signal:
    dry = mix(
        *(
            (0.18 * step, 0.9 - 0.08 * step, boom(rng, 0.26, 56 + step % 2 * 9))
            for step in range(6)
        ),
        (0, 0.55, growl(rng, 0.9, 480, 70, 96, 72)),
        (0, 0.3, fade(rumble(rng, 1.25, 130, 220, 90), 0.05, 0.6)),
        (0.1, 0.3, rubble(rng, 1.1, 28, 500)),
    )
    return reverb(rng, dry, 0.5, 0.18)


def golem_fire(rng: Rng) -> Signal:
    flame = band_noise(rng, glide(0.85, 250, 900, 600, 350), 2.6) * (
        0.7 + 0.3 * random_lfo(rng, 0.85, 40)
    )
    return mix(
        (0, 0.7, thump(0.3, 170, 60)),
        (0, 0.4, noise_burst(rng, 0.05, 3500)),
        (0, 1, fade(flame, 0.04, 0.7)),
        (0.02, 0.2, whoosh(rng, 0.6, 3500, 6500, peak_at=0.2)),
        (0.06, 0.45, crackle(rng, 0.8, 34)),
    )


def golem_beam(rng: Rng) -> Signal:
    pitch = glide(2, 116, 123, 123, 125, 123, 123, 120, 92)
    core = saturate(saw(pitch, 40) + saw(pitch * 1.012, 40) + 0.7 * saw(pitch / 2), 2.5)
    sizzle = band_noise(rng, glide(2, 4000, 6000, 3500), 1.2) * tremolo(pitch / 2, 0.8)
    whine = tone(pitch * 6 * (1 + 0.015 * tone(glide(2, 9))), 0.1, 0, 0.2)
    beam = (0.6 * core + 0.3 * sizzle + 0.16 * whine) * tremolo(glide(2, 11, 15), 0.3)
    return mix(
        (0, 0.6, boom(rng, 0.4, 70)),
        (0, 0.5, bubble(0.2, 4000, 700, 250)),
        (0, 1, fade(beam, 0.04, 0.35)),
        (0.1, 0.25, crackle(rng, 1.7, 50)),
    )


def golem_death(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.85, boom(rng, 0.7, 58)),
        (0.08, 0.7, growl(rng, 1.5, 380, 95, 80, 58, 34)),
        *(
            (start, 0.5, boom(rng, 0.35, pitch))
            for start, pitch in ((0.55, 85), (0.9, 72), (1.15, 64))
        ),
        (0.3, 0.4, rubble(rng, 1.3, 36, 420)),
        (1.45, 1, boom(rng, 1.3, 42)),
        (1.5, 0.5, rubble(rng, 1.4, 60, 450)),
        (1.8, 0.08, sparkle(rng, 1.0, 16)),
    )
    return reverb(rng, dry, 1.0, 0.28)


def treant_entrance(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.55, boom(rng, 0.5, 62)),
        (0, 0.4, rumble(rng, 1.4, 70, 150) * envelope(1.4, 0.6, 1, 0.2)),
        (0.1, 0.5, creak(rng, 1.2, 420, 18, 45, 30, 70)),
        (0.2, 0.4, splinters(rng, 1.1, 24)),
        (1.55, 0.7, boom(rng, 0.6, 52)),
        (1.5, 1, growl(rng, 0.9, 320, 60, 88, 80, 55)),
        (1.4, 0.25, whoosh(rng, 1.0, 4000, 6500, 4500) * tremolo(glide(1.0, 17), 0.5)),
    )
    return fade(reverb(rng, dry, 0.8, 0.25)[: sample_count(2.5)], 0, 0.25)


def treant_windup(rng: Rng) -> Signal:
    swell = envelope(0.7, 0.55, 0.7, 0.9, 1)
    return mix(
        (0, 0.7, modal_hit(WOOD, 1600, 0.12)),
        (0, 1, creak(rng, 0.7, 1650, 32, 55, 120) * swell),
        (0, 0.3, tone(glide(0.7, 1480, 1620, 2100)) * tremolo(glide(0.7, 16, 34), 0.9) * swell),
        (0, 0.45, growl(rng, 0.7, 330, 55, 90)),
    )


def treant_strike(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, noise_burst(rng, 0.07, 4200, 800, octaves=3)),
        (0, 0.9, modal_hit(WOOD, 150, 0.3)),
        (0, 0.8, boom(rng, 0.5, 60)),
        (0.03, 0.6, splinters(rng, 0.4, 18)),
        (0.05, 0.2, whoosh(rng, 0.55, 6000, 4200, peak_at=0.15)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def treant_death(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, treant_strike(rng)),
        (0.05, 0.65, growl(rng, 1.1, 320, 92, 74, 40)),
        (0.35, 0.55, creak(rng, 0.85, 380, 75, 40, 14)),
        (1.2, 1, boom(rng, 1.2, 44)),
        (1.2, 0.6, splinters(rng, 0.9, 36)),
        (1.25, 0.22, whoosh(rng, 1.3, 6000, 4000, peak_at=0.1) * tremolo(glide(1.3, 18, 9), 0.5)),
        (1.7, 0.08, sparkle(rng, 0.9, 14)),
    )
    return reverb(rng, dry, 1.0, 0.28)


def queen_entrance(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.7, modal_hit(METAL, hz("F3"), 1.6)),
        (0, 0.5, thump(0.5, 150, 50)),
        (0.1, 0.55, fade(choir(rng, 1.6, hz("B2"), hz("F3"), hz("D4"), hz("G#4")), 1.1, 0.25)),
        (0.3, 0.25, whoosh(rng, 1.35, 300, 900, 6000, peak_at=0.85)),
        (1.6, 0.9, boom(rng, 0.7, 56)),
        (1.6, 0.7, wail(0.85, 420, 700, 660, 520)),
    )
    return fade(reverb(rng, dry, 1.0, 0.3)[: sample_count(2.5)], 0, 0.25)


def queen_windup(rng: Rng) -> Signal:
    pitch = glide(0.7, 1450, 1600, 2150) * (1 + 0.04 * tone(glide(0.7, 9, 24)))
    swell = fade(envelope(0.7, 0.55, 0.7, 0.9, 1), 0, 0.04)
    return mix(
        (0, 0.6, modal_hit(GLASS, 1760, 0.25)),
        (0, 0.55, tone(pitch) * swell),
        (0, 0.35, tone(pitch * 1.19) * swell),
        (0, 0.35, tone(pitch / 8, 0.5, 0.3) * swell),
    )


def queen_shot(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.4, noise_burst(rng, 0.04, 5000, 3500)),
        (0, 0.7, thump(0.18, 260, 80)),
        *(
            (0.025 * i, 0.7, bubble(0.22, pitch, pitch / 3, pitch / 5))
            for i, pitch in enumerate((1250, 890, 1050))
        ),
    )
    return reverb(rng, dry, 0.35, 0.2)


def queen_blink(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, bubble(0.16, 1100, 140)),
        (0, 0.4, whoosh(rng, 0.2, 7000, 3500, peak_at=0.1)),
        (0.1, 0.6, wail(0.25, 200, 420, 900)),
        (0.28, 0.6, thump(0.16, 300, 100)),
        (0.28, 0.25, sparkle(rng, 0.2, 7)),
    )
    return reverb(rng, dry, 0.5, 0.3)


def queen_death(rng: Rng) -> Signal:
    clatter = enumerate((1.55, 1.8, 1.97, 2.08, 2.15))
    dry = mix(
        (0, 0.8, boom(rng, 0.5, 70)),
        (0.03, 0.7, wail(1.3, 620, 760, 520, 300, 120)),
        *((start, 0.45, bubble(0.12, 200, 650)) for start in (0.35, 0.6, 0.8, 0.95, 1.08)),
        (1.2, 1, boom(rng, 1.1, 48)),
        (1.22, 0.5, droplets(rng, 0.8, 26, 380)),
        *((start, 0.25 * 0.75**i, modal_hit(METAL, hz("B5"), 0.4)) for i, start in clatter),
    )
    return reverb(rng, dry, 1.0, 0.28)


def victory(rng: Rng) -> Signal:
    # Each chord has a start, a duration and notes. The key is D major, as in the run's music.
    fanfare = [(0, 0.1, "A3 D4"), (0.14, 0.1, "D4 F#4"), (0.28, 0.1, "F#4 A4")]
    fanfare += [(0.42, 0.36, "D4 F#4 D5"), (0.84, 0.22, "D4 G4 B4"), (1.12, 0.22, "E4 A4 C#5")]
    fanfare += [(1.4, 1.1, "D3 A3 F#4 A4 D5")]
    arpeggio = enumerate(("D5", "F#5", "A5", "D6"))
    dry = mix(
        *(
            (start, 0.35, horn(rng, hz(n), duration))
            for start, duration, notes in fanfare
            for n in notes.split()
        ),
        *((start, 0.5, war_drum(rng)) for start in (0, 0.42, 1.4)),
        *((1.12 + 0.07 * i, 0.15, snare(rng)) for i in range(4)),
        *((1.4 + 0.07 * i, 0.25, harp(rng, hz(note), 0.5)) for i, note in arpeggio),
        (1.4, 0.22, cymbal(rng)),
        (1.6, 0.1, sparkle(rng, 1.0, 16)),
    )
    return reverb(rng, dry, 1.0, 0.25)


def prop_smash(rng: Rng) -> Signal:
    chips = scatter_grains(rng, 0.3, 12, lambda: modal_hit(WOOD, rng.uniform(350, 1000), 0.06))
    return mix(
        (0, 1, noise_burst(rng, 0.09, 3500, 700, octaves=3)),
        (0, 0.7, thump(0.16, 260, 100)),
        (0.015, 0.7, chips),
        (0.01, 0.4, crackle(rng, 0.2, 14)),
        (0.04, 0.2, noise_burst(rng, 0.4, 5000, 3500)),
    )


def bounty(rng: Rng) -> Signal:
    coins = scatter_grains(rng, 0.9, 38, lambda: modal_hit(METAL, rng.uniform(3100, 4800), 0.14))
    bells = enumerate(("A4", "D5", "F#5", "A5", "D6"))
    dry = mix(
        (0, 0.5, thump(0.18, 260, 110)),
        (0, 0.7, coins),
        *((0.085 * index, 0.45, modal_hit(GLASS, hz(note), 0.9)) for index, note in bells),
        (0.3, 0.5, choir(rng, 1.1, hz("D4"), hz("A4"), hz("F#5")) * decay(1.1, 0.05)),
    )
    return reverb(rng, dry, 0.8, 0.28)


EFFECTS = [
    Effect(altar_wake, -12),
    Effect(golem_entrance, -9.5, seconds=2.5),
    Effect(golem_windup, -11, is_warning=True, seconds=0.7),
    Effect(golem_swipe, -12.5),
    Effect(golem_slam, -9.5),
    Effect(golem_rock, -12),
    Effect(golem_charge, -12),
    Effect(golem_fire, -13),
    Effect(golem_beam, -12, seconds=2),
    Effect(golem_death, -9.5),
    Effect(treant_entrance, -9.5, seconds=2.5),
    Effect(treant_windup, -11, is_warning=True, seconds=0.7),
    Effect(treant_strike, -11.5),
    Effect(treant_death, -9.5),
    Effect(queen_entrance, -9.5, seconds=2.5),
    Effect(queen_windup, -11, is_warning=True, seconds=0.7),
    Effect(queen_shot, -14),
    Effect(queen_blink, -13),
    Effect(queen_death, -9.5),
    Effect(victory, -10.5),
    Effect(prop_smash, -16),
    Effect(bounty, -11.5),
]
