"""The sound of each mastery of an ordinary artifact. Each has the name of its mastery."""

from effects.effect import Effect
from synth.dsp import Rng, Signal, band_noise, decay, fade, glide, hz, mix, reverb, tone, tremolo
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    STONE,
    WOOD,
    arc,
    bubble,
    crackle,
    droplets,
    growl,
    hooves,
    insect,
    modal_hit,
    noise_burst,
    rake,
    rubble,
    rumble,
    shards,
    slosh,
    splinters,
    thump,
    volley,
    waver,
    whirl,
    whoosh,
    wingbeats,
)
from synth.instruments import chimes, chord
from synth.voice import cry


def aftershock(rng: Rng) -> Signal:
    # The ground shudders, and more slowly as it settles.
    shudder = rumble(rng, 0.6, 190, 75) * tremolo(glide(0.6, 17, 8), 0.9) * decay(0.6)
    return mix(
        (0, 0.7, thump(0.3, 105, 46)), (0, 1.3, shudder), (0.2, 0.15, rubble(rng, 0.3, 7, 300))
    )


def sinkhole(rng: Rng) -> Signal:
    # The crust cracks, and the earth drains away.
    drain = fade(tone(glide(0.5, 300, 140, 55), 0.4, 0.2), 0.05, 0.3)
    return mix(
        (0, 0.8, modal_hit(STONE, 330, 0.08)),
        (0.02, 0.5, drain),
        (0.02, 0.8, whoosh(rng, 0.5, 900, 300, 110, peak_at=0.4)),
        (0.05, 0.3, rubble(rng, 0.4, 12, 420)),
    )


def beaver_dam(rng: Rng) -> Signal:
    return mix(
        (0, 1, modal_hit(WOOD, 180, 0.14)),
        (0, 0.7, splinters(rng, 0.18, 9)),
        (0.06, 0.9, slosh(rng, 0.5, 260)),
    )


def log_thrower(rng: Rng) -> Signal:
    # A hollow log lands, and bumps along.
    bumps = ((0, 1, 155), (0.13, 0.6, 185), (0.23, 0.5, 150), (0.31, 0.35, 190), (0.37, 0.2, 160))
    return mix(
        *((start, level, modal_hit(WOOD, pitch, 0.12)) for start, level, pitch in bumps),
        (0.03, 0.25, rumble(rng, 0.4, 240, 170) * decay(0.4, 0.05)),
    )


def buried_hoard(rng: Rng) -> Signal:
    # A muffled blast throws up a rattle of nuts.
    nuts = ((0.09 + 0.04 * i, 1.1 * 0.88**i, rng.uniform(700, 1100)) for i in range(5))
    return mix(
        (0, 0.6, thump(0.12, 210, 90)),
        (0, 0.6, noise_burst(rng, 0.14, 420, 200)),
        *((start, level, modal_hit(WOOD, pitch, 0.05)) for start, level, pitch in nuts),
    )


def skipping_acorns(rng: Rng) -> Signal:
    return mix(
        (0, 1, modal_hit(WOOD, 880, 0.05)),
        (0, 0.5, noise_burst(rng, 0.07, 700)),
        (0.02, 0.6, bubble(0.11, 440, 740, 990)),
    )


def burning_glass(rng: Rng) -> Signal:
    sizzle = noise_burst(rng, 0.26, 5200, 4200, octaves=0.8) * tremolo(glide(0.26, 70), 0.5)
    return mix(
        (0, 0.5, modal_hit(GLASS, hz("E6"), 0.1)),
        (0, 0.5, sizzle),
        (0.04, 0.7, whoosh(rng, 0.2, 300, 620)),
    )


def prism_ray(rng: Rng) -> Signal:
    # One note spreads into three.
    beams = (tone(glide(0.42, hz("A5"), *[hz(note)] * 3), 0.1) for note in ("F#5", "A5", "D6"))
    hum = mix(*((0, 0.35, x) for x in beams)) * tremolo(glide(0.42, 18), 0.4)
    return mix((0, 1, fade(hum, 0.004, 0.3)), (0, 0.2, shards(rng, 0.1, 4)))


def circling_sharks(rng: Rng) -> Signal:
    # The water swirls out and back.
    wake = tone(glide(0.36, 220, 440, 200), 0.2) * tremolo(glide(0.36, 24), 0.8)
    return mix(
        (0, 1, whirl(rng, 0.36, 640, 7, 10)),
        (0, 0.4, fade(wake, 0.004, 0.2)),
        (0.05, 0.25, droplets(rng, 0.25, 5, 800)),
    )


def great_white(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, slosh(rng, 0.26, 170)),
        (0, 0.8, bubble(0.2, 80, 190)),
        (0.17, 1, thump(0.15, 240, 70)),
        (0.17, 0.6, modal_hit(STONE, 480, 0.05)),
    )


def curl_up(rng: Rng) -> Signal:
    # The quills bristle like a ratchet, and fly.
    return mix(
        *((0.02 * i, 0.6, modal_hit(WOOD, 520 * 1.15**i, 0.025)) for i in range(6)),
        (0.11, 0.7, thump(0.08, 300, 150)),
        (0.11, 0.5, volley(rng, 0.14, 10, 5600)),
    )


def venom_quills(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, bubble(0.09, 380, 150)),
        (0, 0.45, volley(rng, 0.1, 8, 4800)),
        (0.07, 0.6, droplets(rng, 0.2, 7, 260)),
    )


def endless_wheel(rng: Rng) -> Signal:
    return mix(
        (0, 1, whirl(rng, 0.7, 760, 5, 16)),
        (0, 0.5, wingbeats(rng, 3, 0.1, 500)),
        (0, 0.12, modal_hit(METAL, hz("A7"), 0.5)),
    )


def returning_feathers(rng: Rng) -> Signal:
    whistle = band_noise(rng, glide(0.34, 760, 1200, 700), 0.12)
    return mix((0, 0.8, wingbeats(rng, 4, 0.045, 1000)), (0, 0.8, fade(whistle, 0.05, 0.16)))


def flying_cuts(rng: Rng) -> Signal:
    ring = modal_hit(METAL, hz("B5"), 0.36) * tremolo(glide(0.36, 28, 16), 0.9)
    return mix((0, 0.8, ring), (0, 0.5, whirl(rng, 0.36, 5000, 28, 16)))


def praying_stance(rng: Rng) -> Signal:
    # A temple block is struck, and after a breath both blades cut.
    dry = mix(
        (0, 0.9, modal_hit(MARIMBA, hz("A4"), 0.1)),
        *((start, 0.5, whoosh(rng, 0.16, 3800, 7000, peak_at=0.15)) for start in (0.1, 0.15)),
        (0.1, 0.9, whoosh(rng, 0.26, 900, 220, peak_at=0.15)),
        (0.15, 0.4, modal_hit(METAL, hz("D5"), 0.4)),
    )
    return reverb(rng, dry, 0.3, 0.2)


def fox_kits(rng: Rng) -> Signal:
    yip = cry(rng, glide(0.08, 700, 1050, 820), "ao")
    return mix(
        (0, 0.4, noise_burst(rng, 0.1, 500, 900)), (0, 0.8, yip), (0.06, 0.3, crackle(rng, 0.1, 4))
    )


def wisp_ring(rng: Rng) -> Signal:
    song = tone(waver(glide(0.7, hz("E5"), hz("A5"), hz("B5")), 0.05, 5, 9), 0.1)
    dry = mix((0, 0.8, whirl(rng, 0.6, 380, 5, 9)), (0, 0.35, fade(song, 0.1, 0.45)))
    return reverb(rng, dry, 0.3, 0.25)


def frost_wings(rng: Rng) -> Signal:
    flutter = modal_hit(GLASS, hz("D6"), 0.2) * tremolo(glide(0.2, 55), 0.9)
    return mix((0, 0.8, flutter), (0, 0.4, shards(rng, 0.1, 6)), (0, 0.3, insect(0.1, 330, 290)))


def wingmen(rng: Rng) -> Signal:
    return mix(
        (0, 1, insect(0.12, 260, 420)),
        (0.08, 0.6, modal_hit(WOOD, 1050, 0.03)),
        (0, 0.1, noise_burst(rng, 0.03, 5000)),
    )


def full_moon(rng: Rng) -> Signal:
    # The moon rises once and stays, on a chord that doesn't resolve.
    light = chord(rng, "B3 F#4 E5", 1.1, 0.3)
    return mix((0, 0.4, chimes("B4 F#5 B5", 0.14, 0.6)), (0, 1.5, light))


def winter_moon(rng: Rng) -> Signal:
    hoot = fade(tone(glide(0.4, 300, 335, 330, 290), 0.1), 0.03, 0.25)
    dry = mix(
        (0, 0.5, chimes("E6 B5 F#5", 0.06, 0.4)),
        (0.05, 0.6, hoot),
        (0, 0.25, whoosh(rng, 0.55, 6500, 4000)),
    )
    return reverb(rng, dry, 0.4, 0.3)


def iron_hide(rng: Rng) -> Signal:
    plates = enumerate((294, 330, 277))
    return mix(
        (0, 0.8, hooves(rng, 75, 0, 0.09, 0.18)),
        *((0.09 * i, 0.7, modal_hit(METAL, pitch, 0.2)) for i, pitch in plates),
    )


def rhino_return(rng: Rng) -> Signal:
    # The rhino runs, skids, and runs back.
    skid = noise_burst(rng, 0.2, 500, 1100) * tremolo(glide(0.2, 60), 0.6)
    return mix(
        (0, 1, hooves(rng, 90, 0, 0.07, 0.14, 0.42, 0.49, 0.56)),
        (0.2, 0.8, skid),
        (0.22, 0.4, growl(rng, 0.2, 520, 110, 180)),
    )


def living_current(rng: Rng) -> Signal:
    hum = tone(glide(0.7, 60, 115, hz("B2"), hz("B2")), 0.7, 0.6, 0.3) * tremolo(
        glide(0.7, 12, 40), 0.6
    )
    return mix((0, 1, fade(hum, 0.004, 0.4)), (0, 0.6, crackle(rng, 0.6, 20)))


def overload(rng: Rng) -> Signal:
    # A whine climbs until it blows.
    whine = fade(tone(glide(0.09, 400, 1250), 0.2), 0.003, 0.005)
    return mix(
        (0, 0.4, whine),
        (0.085, 0.9, thump(0.12, 420, 90)),
        (0.085, 0.8, arc(rng, 0.18, 90, 55) * decay(0.18)),
    )


def man_eater(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, rake(rng, 2, 0.06, 4400)),
        (0, 0.8, growl(rng, 0.24, 400, 95, 120, 70)),
        (0.12, 0.6, splinters(rng, 0.05, 5)),
        (0.12, 0.6, thump(0.09, 240, 90)),
    )


def pounce(rng: Rng) -> Signal:
    return mix(
        (0, 1, thump(0.13, 200, 80)),
        (0, 0.7, cry(rng, glide(0.24, 260, 390, 230), "oau", roughness=0.8)),
        (0.03, 0.45, rake(rng, 5, 0.03, 6800)),
    )


def toad_familiar(rng: Rng) -> Signal:
    croak = cry(rng, glide(0.17, 95, 135, 105), "oa") * tremolo(glide(0.17, 38), 0.95)
    return mix((0, 0.6, bubble(0.05, 500, 220)), (0.02, 1, croak))


def toxic_pool(rng: Rng) -> Signal:
    blups = ((0, 130), (0.11, 175), (0.19, 120), (0.3, 205))
    return mix(
        *((start, 1 - 2 * start, bubble(0.11, pitch, pitch * 2.4)) for start, pitch in blups),
        (0.02, 0.12, whoosh(rng, 0.4, 4200, 5000)),
    )


EFFECTS = [
    Effect(aftershock, -17),
    Effect(sinkhole, -18),
    Effect(beaver_dam, -17),
    Effect(log_thrower, -19.5),
    Effect(buried_hoard, -20),
    Effect(skipping_acorns, -22),
    Effect(burning_glass, -23),
    Effect(prism_ray, -21),
    Effect(circling_sharks, -20.5),
    Effect(great_white, -17.5),
    Effect(curl_up, -19.5),
    Effect(venom_quills, -20),
    Effect(endless_wheel, -19.5),
    Effect(returning_feathers, -21.5),
    Effect(flying_cuts, -21),
    Effect(praying_stance, -16.5),
    Effect(fox_kits, -23),
    Effect(wisp_ring, -20),
    Effect(frost_wings, -22),
    Effect(wingmen, -23),
    Effect(full_moon, -18),
    Effect(winter_moon, -17),
    Effect(iron_hide, -17.5),
    Effect(rhino_return, -17.5),
    Effect(living_current, -19),
    Effect(overload, -19),
    Effect(man_eater, -18.5),
    Effect(pounce, -18),
    Effect(toad_familiar, -21),
    Effect(toxic_pool, -22),
]
