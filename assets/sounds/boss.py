"""The altar, the Golem and its spoils."""

from effect import Effect
from foley import (
    GLASS,
    METAL,
    STONE,
    WOOD,
    boom,
    bubble,
    burst,
    choir,
    crackle,
    growl,
    rubble,
    rumble,
    scatter,
    sparkle,
    strike,
    thump,
    whoosh,
)
from kit import (
    Rng,
    Signal,
    decay,
    drive,
    fade,
    flutter,
    glide,
    hz,
    line,
    mix,
    noise,
    reverb,
    samples,
    saw,
    tone,
    wander,
)


def altar_wake(rng: Rng) -> Signal:
    runes = enumerate(("B4", "D5", "F#5", "B5", "C6"))
    dry = mix(
        (0, 0.3, burst(rng, 0.06, 900)),
        (0, 1, strike(METAL, hz("B2"), 2.4)),
        (0, 0.25, rumble(rng, 2.2, 70, 140) * line(2.2, 0.4, 1, 0.6, 0)),
        (0.1, 0.5, fade(choir(rng, 2.2, hz("B2"), hz("F#3"), hz("B3"), hz("D4")), 1.1, 1.0)),
        *((0.35 + 0.24 * index, 0.3, strike(GLASS, hz(note), 0.9)) for index, note in runes),
        (0.4, 0.1, whoosh(rng, 1.8, 800, 7000, crest=0.6)),
    )
    return reverb(rng, dry, 1.2, 0.35)


def golem_entrance(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.55, boom(rng, 0.6, 60)),
        (0, 0.5, rumble(rng, 1.7, 70, 130, 220) * line(1.7, 0.5, 0.8, 1, 0.2)),
        (0.1, 0.4, rubble(rng, 1.2, 40, 380)),
        (0.5, 0.5, boom(rng, 0.4, 70)),
        (0.75, 0.8, growl(rng, 1.1, 420, 52, 82, 76, 55)),
        (1.65, 1, boom(rng, 0.85, 46)),
        (1.72, 0.35, rubble(rng, 0.6, 22, 520)),
    )
    return fade(reverb(rng, dry, 0.8, 0.25)[: samples(2.5)], 0, 0.25)


def golem_windup(rng: Rng) -> Signal:
    # As long as the shortest pattern's wind-up, so that it never outlasts a blow.
    seams = glide(0.7, 1420, 1550, 1950)
    swell = line(0.7, 0.55, 0.7, 0.9, 1)
    rough = flutter(glide(0.7, 28, 48), 0.7) * swell
    return mix(
        (0, 0.7, strike(STONE, 1500, 0.2)),
        (0, 0.5, tone(seams) * rough),
        (0, 0.4, tone(seams * 2**0.5) * rough),
        (0, 0.5, noise(rng, seams * 1.15, 0.6) * swell),
        (0, 0.45, rumble(rng, 0.7, 110, 260) * swell),
        (0, 0.8, growl(rng, 0.7, 450, 58, 100)),
    )


def golem_swipe(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.5, strike(STONE, 210, 0.12)),
        (0, 1, whoosh(rng, 0.42, 350, 750, 260, 120, crest=0.18)),
        (0, 0.3, whoosh(rng, 0.25, 4500, 2500, crest=0.2)),
        (0.02, 0.5, bubble(0.45, 150, 60)),
        (0.12, 0.2, rubble(rng, 0.3, 7, 600)),
    )
    return reverb(rng, dry, 0.4, 0.15)


def golem_slam(rng: Rng) -> Signal:
    dry = mix(
        (0, 1, boom(rng, 1.1, 44)),
        (0, 0.6, strike(STONE, 140, 0.35)),
        (0.05, 0.45, rumble(rng, 1.4, 140, 55) * decay(1.4, 0.1)),
        (0.12, 0.35, rubble(rng, 0.95, 36, 480)),
    )
    return reverb(rng, dry, 0.8, 0.25)


def golem_rock(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.8, boom(rng, 0.45, 72)),
        (0, 0.9, strike(STONE, 260, 0.2)),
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
    flame = noise(rng, glide(0.85, 250, 900, 600, 350), 2.6) * (0.7 + 0.3 * wander(rng, 0.85, 40))
    return mix(
        (0, 0.7, thump(0.3, 170, 60)),
        (0, 0.4, burst(rng, 0.05, 3500)),
        (0, 1, fade(flame, 0.04, 0.7)),
        (0.02, 0.2, whoosh(rng, 0.6, 3500, 6500, crest=0.2)),
        (0.06, 0.45, crackle(rng, 0.8, 34)),
    )


def golem_beam(rng: Rng) -> Signal:
    pitch = glide(2, 116, 123, 123, 125, 123, 123, 120, 92)
    core = drive(saw(pitch, 40) + saw(pitch * 1.012, 40) + 0.7 * saw(pitch / 2), 2.5)
    sizzle = noise(rng, glide(2, 4000, 6000, 3500), 1.2) * flutter(pitch / 2, 0.8)
    whine = tone(pitch * 6 * (1 + 0.015 * tone(glide(2, 9))), 0.1, 0, 0.2)
    beam = (0.6 * core + 0.3 * sizzle + 0.16 * whine) * flutter(glide(2, 11, 15), 0.3)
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
        *((at, 0.5, boom(rng, 0.35, pitch)) for at, pitch in ((0.55, 85), (0.9, 72), (1.15, 64))),
        (0.3, 0.4, rubble(rng, 1.3, 36, 420)),
        (1.45, 1, boom(rng, 1.3, 42)),
        (1.5, 0.5, rubble(rng, 1.4, 60, 450)),
        (1.8, 0.08, sparkle(rng, 1.0, 16)),
    )
    return reverb(rng, dry, 1.0, 0.28)


def prop_smash(rng: Rng) -> Signal:
    splinters = scatter(rng, 0.3, 12, lambda: strike(WOOD, rng.uniform(350, 1000), 0.06))
    return mix(
        (0, 1, burst(rng, 0.09, 3500, 700, octaves=3)),
        (0, 0.7, thump(0.16, 260, 100)),
        (0.015, 0.7, splinters),
        (0.01, 0.4, crackle(rng, 0.2, 14)),
        (0.04, 0.2, burst(rng, 0.4, 5000, 3500)),
    )


def bounty(rng: Rng) -> Signal:
    coins = scatter(rng, 0.9, 38, lambda: strike(METAL, rng.uniform(3100, 4800), 0.14))
    bells = enumerate(("A4", "D5", "F#5", "A5", "D6"))
    dry = mix(
        (0, 0.5, thump(0.18, 260, 110)),
        (0, 0.7, coins),
        *((0.085 * index, 0.45, strike(GLASS, hz(note), 0.9)) for index, note in bells),
        (0.3, 0.5, choir(rng, 1.1, hz("D4"), hz("A4"), hz("F#5")) * decay(1.1, 0.05)),
    )
    return reverb(rng, dry, 0.8, 0.28)


EFFECTS = [
    Effect(altar_wake, -12),
    Effect(golem_entrance, -9.5, seconds=2.5),
    Effect(golem_windup, -11, warning=True, seconds=0.7),
    Effect(golem_swipe, -12.5),
    Effect(golem_slam, -9.5),
    Effect(golem_rock, -12),
    Effect(golem_charge, -12),
    Effect(golem_fire, -13),
    Effect(golem_beam, -12, seconds=2),
    Effect(golem_death, -9.5),
    Effect(prop_smash, -16),
    Effect(bounty, -11.5),
]
