"""The wind-ups of the monsters of the forest, the swamp and the ruins.

Each rises, quickens and swells to a sudden end. They share the warning band, so they differ by
rhythm and texture, and by the body under the call.
"""

from effects.effect import Effect
from effects.warning import quickening, wind_up
from synth.dsp import Rng, Signal, band_noise, envelope, fade, glide, hz, mix, saw, tone, tremolo
from synth.foley import (
    GLASS,
    MARIMBA,
    METAL,
    STONE,
    WOOD,
    bones,
    bubble,
    chains,
    choir,
    crackle,
    creak,
    droplets,
    growl,
    modal_hit,
    noise_burst,
    rubble,
    rumble,
    shards,
    thump,
    waver,
    whoosh,
)
from synth.voice import cry, rasp

QUICK = 0.4
"""The length of a small, fast monster's wind-up."""
FULL = 0.5


def sporeling_windup(rng: Rng) -> Signal:
    # It puffs itself up in four squeaky breaths.
    def breath(progress: float) -> Signal:
        pitch = glide(0.07, 1450 + 550 * progress, 1800 + 650 * progress)
        return fade(tone(pitch) + 0.7 * band_noise(rng, pitch, 0.5), 0.004, 0.03)

    cap = quickening(QUICK, 4, lambda p: bubble(0.07, 300 + 160 * p, 520 + 260 * p))
    return wind_up(QUICK, quickening(QUICK, 4, breath), cap)


def boar_windup(rng: Rng) -> Signal:
    # It snorts twice as it paws the ground, and squeals.
    snort = noise_burst(rng, 0.11, 1900, 1600, octaves=0.6) * tremolo(glide(0.11, 55), 0.8)
    squeal = rasp(rng, glide(0.26, 520, 760, 880), glide(0.26, 1650, 2350), 0.7)
    hoof = thump(0.1, 190, 80)
    return wind_up(
        FULL,
        mix((0, 1.8, snort), (0.12, 1.8, snort), (0.24, 0.7, fade(squeal, 0.02, 0))),
        mix((0, 1, hoof), (0.12, 1, hoof), (0.22, 0.7, growl(rng, 0.34, 420, 85, 130))),
    )


def elder_cap_windup(rng: Rng) -> Signal:
    # It hums in a quavering voice, and knocks a rising tune on its staff.
    def knock(progress: float) -> Signal:
        return modal_hit(MARIMBA, hz(("F#6", "A6", "B6", "D7")[round(3 * progress)]), 0.17)

    wheeze = band_noise(rng, glide(FULL, 1600, 2200), 0.5) * tremolo(glide(FULL, 9), 0.6)
    hum = cry(rng, waver(glide(0.65, 147, 185), 0.05, 9), "uo")
    return wind_up(FULL, mix((0, 1, quickening(FULL, 4, knock)), (0, 0.3, wheeze)), hum)


def grub_windup(rng: Rng) -> Signal:
    # Its jaws munch through the soil.
    def munch(progress: float) -> Signal:
        centre = 1600 + 650 * progress
        bite = noise_burst(rng, 0.06, centre * 1.15, centre, octaves=0.45)
        return bite * tremolo(glide(0.06, 130), 0.7)

    soil = mix((0, 1, rumble(rng, FULL, 110, 240)), (0, 0.8, rubble(rng, FULL, 10, 260)))
    return wind_up(FULL, quickening(FULL, 7, munch), soil)


def wasp_windup(rng: Rng) -> Signal:
    wings = waver(glide(QUICK, 170, 200, 290), 0.03, 18, 30)
    return wind_up(QUICK, rasp(rng, wings, glide(QUICK, 1650, 2400)), saw(wings, 5))


def raccoon_windup(rng: Rng) -> Signal:
    # It chitters, and its paws patter.
    def chirp(progress: float) -> Signal:
        pitch = 1600 + 600 * progress + rng.uniform(-90, 90)
        return fade(tone(glide(0.03, pitch * 0.9, pitch * 1.15, pitch * 0.9), 0.2), 0.003, 0.01)

    paws = quickening(QUICK, 5, lambda p: noise_burst(rng, 0.05, 700, 400, octaves=1))
    return wind_up(QUICK, quickening(QUICK, 9, chirp), paws)


def thornhound_windup(rng: Rng) -> Signal:
    # Its timbers creak as it crouches, and its snarl climbs toward a howl.
    howl = tone(glide(FULL, 1420, 1480, 1950, 2100)) * envelope(FULL, 0, 0.1, 0.8, 1)
    call = mix(
        (0, 0.8, modal_hit(WOOD, 1550, 0.06)),
        (0, 1, creak(rng, 0.36, 1600, 34, 75)),
        (0, 0.55, howl * tremolo(glide(FULL, 30, 42), 0.5)),
    )
    return wind_up(FULL, call, growl(rng, 0.65, 380, 105, 170))


def leech_windup(rng: Rng) -> Signal:
    # It sucks air through wet lips, in two slurps.
    def slurp(seconds: float, low: float, high: float) -> Signal:
        air = band_noise(rng, glide(seconds, low, high), 0.25)
        return fade(air * tremolo(glide(seconds, 38, 70), 0.9), 0.002, 0.015)

    call = mix((0, 1, slurp(0.14, 1450, 2000)), (0.18, 1, slurp(0.23, 1550, 2650)))
    lips = mix((0, 1, bubble(0.1, 180, 420)), (0.18, 1, bubble(0.22, 200, 640)))
    return wind_up(QUICK, call, lips)


def wisp_windup(rng: Rng) -> Signal:
    # Two pure tones draw apart, so that their beating quickens.
    pitch = glide(FULL, 1480, 1760, 2350)
    call = tone(pitch) + 0.8 * tone(pitch + glide(FULL, 5, 24))
    air = band_noise(rng, glide(FULL, 4500, 7500), 0.7)
    return wind_up(FULL, call, tone(pitch / 2) + 0.6 * air)


def drowned_windup(rng: Rng) -> Signal:
    # It moans through a throat full of water.
    def gulp(progress: float) -> Signal:
        pitch = (1450 + 500 * progress) * rng.uniform(0.97, 1.1)
        return bubble(0.06, pitch, pitch * 1.4)

    gargle = tremolo(glide(FULL, 14, 24), 0.8)
    throat = rasp(rng, glide(FULL, 88, 125), glide(FULL, 1600, 2000), 0.4) * gargle
    call = mix((0, 1, throat), (0, 0.7, quickening(FULL, 6, gulp)))
    return wind_up(FULL, call, cry(rng, glide(0.7, 88, 140), "uoa", roughness=0.5))


def bog_crab_windup(rng: Rng) -> Signal:
    # Its two claws clack in pairs, like castanets.
    def clacks(progress: float) -> Signal:
        pitch = 1500 + 450 * progress
        return mix(
            (0, 1, modal_hit(WOOD, pitch, 0.05)), (0.03, 1, modal_hit(WOOD, pitch * 1.25, 0.06))
        )

    shell = quickening(FULL, 4, lambda p: modal_hit(STONE, 300 + 70 * p, 0.09))
    froth = band_noise(rng, glide(FULL, 1700, 2300), 0.5)
    return wind_up(FULL, mix((0, 1, quickening(FULL, 4, clacks)), (0, 0.15, froth)), shell)


def bog_hag_windup(rng: Rng) -> Signal:
    # She cackles over her cauldron.
    def syllable(progress: float) -> Signal:
        pitch = 400 + 230 * progress
        formant = glide(0.075, 1750 + 550 * progress)
        return fade(rasp(rng, glide(0.075, pitch * 1.2, pitch), formant, 0.5), 0.004, 0.035)

    voice = quickening(FULL, 5, lambda p: cry(rng, glide(0.075, 480 + 276 * p, 400 + 230 * p), "a"))
    body = mix((0, 1, voice), (0, 0.6, droplets(rng, FULL, 8, 260)))
    return wind_up(FULL, quickening(FULL, 5, syllable), body)


def mosquito_windup(rng: Rng) -> Signal:
    # Its thin whine swerves twice and then closes in.
    wings = waver(glide(QUICK, 560, 660, 590, 720, 680, 860), 0.012, 40)
    return wind_up(QUICK, tone(wings * 3), tone(wings, 0.5, 0, 0, 0.3, 0.25, 0.2))


def lurker_windup(rng: Rng) -> Signal:
    # It hisses as its jaws open, over a bellow so low that the pulses are heard apart.
    pulses = glide(FULL, 22, 40)
    hiss = band_noise(rng, glide(FULL, 1600, 1750, 2400), 0.55) * tremolo(pulses, 0.55)
    bellow = growl(rng, 0.7, 240, 44, 70)
    return wind_up(FULL, hiss, mix((0, 1, bellow), (0, 0.5, droplets(rng, 0.2, 4, 420))))


def skeleton_windup(rng: Rng) -> Signal:
    # A run up its ribs, as on a xylophone.
    ribs = quickening(FULL, 10, lambda p: modal_hit(MARIMBA, 1480 * 1.7**p, 0.05))
    return wind_up(FULL, ribs, quickening(FULL, 5, lambda p: bones(rng, 0.06, 3, 600 + 200 * p)))


def goblin_archer_windup(rng: Rng) -> Signal:
    # It nocks an arrow with a snigger, and the bowstring tightens.
    string = rasp(rng, glide(0.42, 28, 60, 150), glide(0.42, 1600, 2500))
    call = mix((0, 0.8, modal_hit(WOOD, 2000, 0.05)), (0.08, 1, fade(string, 0.01, 0)))
    snigger = cry(rng, glide(0.07, 520, 430), "a", roughness=0.5)
    limbs = tone(glide(0.3, 260, 440), 0.4)
    body = mix((0, 1, snigger), (0.09, 1, snigger), (0.2, 0.3, fade(limbs, 0.1, 0)))
    return wind_up(FULL, call, body)


def cultist_windup(rng: Rng) -> Signal:
    # It chants on one low note, and the overtones climb as in throat singing.
    drone = glide(FULL, hz("B2"))
    overtones = mix(
        *(
            (0.12 * step, 1, fade(tone(glide(0.16, hz("B2") * number)), 0.004, 0.04))
            for step, number in enumerate((12, 14, 17, 20))
        )
    )
    call = mix((0, 0.6, overtones), (0, 0.8, rasp(rng, drone, glide(FULL, 1600, 2400))))
    return wind_up(FULL, call, choir(rng, FULL, hz("B2"), hz("F3"), hz("B3")))


def shield_knight_windup(rng: Rng) -> Signal:
    # It beats its shield twice, and draws its sword along the rim.
    edge = glide(0.24, 1700, 2150)
    scrape = 0.4 * tone(edge) + 0.3 * tone(edge * 1.23) + band_noise(rng, edge, 0.3)
    rim, boss = modal_hit(METAL, 1500, 0.2), modal_hit(METAL, 310, 0.2)
    call = mix((0, 1.5, rim), (0.14, 1.5, rim), (0.26, 0.6, fade(scrape, 0.04, 0)))
    body = mix((0, 1, boss), (0.14, 1, boss), (0.28, 0.4, chains(rng, 0.2, 8)))
    return wind_up(FULL, call, body)


def gargoyle_windup(rng: Rng) -> Signal:
    # Stone wings grind open in three beats, under a screech.
    def grind(progress: float) -> Signal:
        return modal_hit(STONE, 1420 + 300 * progress, 0.1)

    screech = rasp(rng, glide(FULL, 700, 1000, 1150), glide(FULL, 1700, 2300), 1)
    call = mix((0, 1, quickening(FULL, 3, grind)), (0, 0.8, screech * envelope(FULL, 0, 0.8, 1)))
    wings = quickening(FULL, 3, lambda p: whoosh(rng, 0.15, 220, 420, 180))
    return wind_up(FULL, call, mix((0, 1, wings), (0, 0.4, rubble(rng, 0.4, 6, 400))))


def bone_hound_windup(rng: Rng) -> Signal:
    # It gives two hollow barks, and its teeth chatter.
    bark = fade(rasp(rng, glide(0.09, 260, 340, 220), glide(0.09, 1900, 1600), 0.7), 0.003, 0.05)
    teeth = quickening(0.19, 7, lambda p: modal_hit(WOOD, 1900 + 600 * p, 0.03))
    chest = cry(rng, glide(0.09, 260, 340, 220), "ou", roughness=0.7)
    return wind_up(
        QUICK,
        mix((0, 1.2, bark), (0.11, 1.2, bark), (0.21, 1, teeth)),
        mix((0, 1, chest), (0.11, 1, chest), (0.2, 0.5, growl(rng, 0.25, 500, 130, 190))),
    )


def frost_imp_windup(rng: Rng) -> Signal:
    # Icicles ring in a zigzag as the frost spreads.
    pitches = (1568, 2093, 1760, 2349, 1976, 2637)
    icicles = quickening(QUICK, 6, lambda p: modal_hit(GLASS, pitches[round(5 * p)], 0.11))
    frost = quickening(QUICK, 4, lambda p: shards(rng, 0.06, 3))
    return wind_up(QUICK, icicles, mix((0, 1, frost), (0, 0.6, crackle(rng, QUICK, 14))))


# Monsters that come in swarms are the quietest, and those that hit hardest are the loudest.
EFFECTS = [
    Effect(generator, loudness, is_warning=True, seconds=seconds)
    for generator, loudness, seconds in (
        (sporeling_windup, -15.5, QUICK),
        (boar_windup, -13, FULL),
        (elder_cap_windup, -14, FULL),
        (grub_windup, -14, FULL),
        (wasp_windup, -15, QUICK),
        (raccoon_windup, -15, QUICK),
        (thornhound_windup, -14, FULL),
        (leech_windup, -15, QUICK),
        (wisp_windup, -14.5, FULL),
        (drowned_windup, -14, FULL),
        (bog_crab_windup, -14, FULL),
        (bog_hag_windup, -13.5, FULL),
        (mosquito_windup, -15.5, QUICK),
        (lurker_windup, -13, FULL),
        (skeleton_windup, -14.5, FULL),
        (goblin_archer_windup, -14, FULL),
        (cultist_windup, -13.5, FULL),
        (shield_knight_windup, -13.5, FULL),
        (gargoyle_windup, -13, FULL),
        (bone_hound_windup, -14.5, QUICK),
        (frost_imp_windup, -14.5, QUICK),
    )
]
