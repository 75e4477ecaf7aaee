"""The sounds of each hero's hurt and death.

All share one blow, so that they mean the same. The voice and the rattle of gear tell whose it is.
A death ends in a falling phrase in B minor, on the hero's own instrument.
"""

from effects.effect import Effect
from synth.dsp import Rng, Signal, decay, glide, hz, mix, normalize, reverb, saturate, saw, tone
from synth.foley import (
    GLASS,
    METAL,
    WOOD,
    boom,
    bubble,
    droplets,
    modal_hit,
    noise_burst,
    riffle,
    scatter_grains,
    shards,
    thump,
)
from synth.instruments import Instrument, bass, flute, harp, horn, lute, marimba, tambourine
from synth.voice import cry

HIT_LOUDNESS = -10.5
DEATH_LOUDNESS = -10


def _hurt(rng: Rng, weight: float, voice: Signal, gear: Signal) -> Signal:
    """Layers a blow, whose pitch falls to `weight`, with a voice and the gear's rattle."""
    blow = mix(
        (0, 0.9, noise_burst(rng, 0.06, 4000, 1000, octaves=3)),
        (0, 0.9, thump(0.16, weight * 4, weight)),
        (0.02, 0.3, noise_burst(rng, 0.2, 800, 200)),
    )
    dry = mix((0, 1, saturate(blow, 2)), (0.025, 0.95, voice), (0.005, 0.7, normalize(gear)))
    return reverb(rng, saturate(dry, 1.4), 0.22, 0.13)


def _fall(rng: Rng, weight: float, voice: Signal, gear: Signal, lament: Signal) -> Signal:
    """Layers a last blow with a voice, the gear's fall to the ground, and a lament."""
    dry = mix(
        (0, 0.9, boom(rng, 0.45, weight)),
        (0.04, 0.85, voice),
        (0.42, 0.4, thump(0.18, weight * 3, weight)),
        (0.42, 0.4, normalize(gear)),
        (0.62, 0.5, lament),
    )
    return reverb(rng, dry, 0.6, 0.25)


def _lament(rng: Rng, instrument: Instrument, notes: str, step: float) -> Signal:
    """Plays `notes` `step` seconds apart, and holds the last."""
    *lead, last = map(hz, notes.split())
    return normalize(
        mix(
            *((step * i, 0.8, instrument(rng, pitch, step)) for i, pitch in enumerate(lead)),
            (step * len(lead), 1, instrument(rng, last, 0.4)),
        )
    )


def _bowstring(seconds: float) -> Signal:
    return saw(glide(seconds, 620, 470, 440, 415), 8) * decay(seconds)


def _armour(rng: Rng, *starts: float) -> Signal:
    def plate(pitch: float) -> Signal:
        mail = scatter_grains(rng, 0.05, 5, lambda: modal_hit(METAL, rng.uniform(3000, 4200), 0.07))
        return mix((0, 1, modal_hit(METAL, pitch, 0.3)), (0, 0.5, mail))

    return mix(*((start, 0.8**i, plate(1100 * 0.84**i)) for i, start in enumerate(starts)))


def _anklets(rng: Rng, *starts: float) -> Signal:
    return mix(*((start, 0.7**i, tambourine(rng)) for i, start in enumerate(starts)))


def _wobble(pitch: Signal, seconds: float, rate: float) -> Signal:
    return pitch * (1 + 0.09 * tone(glide(seconds, rate)))


def ranger_hit(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.16, 340, 390, 310, 240), "aao", roughness=0.2, breath=0.35)
    return _hurt(rng, 68, voice, mix((0.17, 1, _bowstring(0.24))))


def ranger_death(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.55, 310, 340, 290, 220, 160), "aaou", roughness=0.2, breath=0.35)
    arrows = scatter_grains(rng, 0.25, 8, lambda: modal_hit(WOOD, rng.uniform(750, 1200), 0.04))
    gear = mix((0, 1, _bowstring(0.3)), (0.03, 0.8, arrows))
    return _fall(rng, 56, voice, gear, _lament(rng, flute, "F#5 D5 B4", 0.2))


def guardian_hit(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.18, 165, 150, 115), "ou", roughness=0.3)
    return _hurt(rng, 60, 0.7 * voice, _armour(rng, 0.02, 0.14))


def guardian_death(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.5, 170, 175, 140, 100), "oou", roughness=0.3)
    return _fall(
        rng, 50, voice, _armour(rng, 0, 0.11, 0.19, 0.24), _lament(rng, horn, "F#4 B3", 0.36)
    )


def dancer_hit(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.17, 560, 700, 620, 480), "aa", breath=0.3)
    return _hurt(rng, 82, voice, _anklets(rng, 0, 0.08, 0.17))


def dancer_death(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.55, 620, 740, 640, 500, 370), "aao", breath=0.3)
    lament = _lament(rng, harp, "D6 B5 F#5 D5 C#5 B4", 0.07)
    return _fall(rng, 64, voice, _anklets(rng, 0, 0.09, 0.2, 0.34), lament)


def wrestler_hit(rng: Rng) -> Signal:
    voice = cry(rng, glide(0.32, 105, 122, 96, 68), "oaou", roughness=0.8, breath=0.25)
    return _hurt(rng, 50, saturate(voice, 1.8), noise_burst(rng, 0.06, 1100, 600))


def wrestler_death(rng: Rng) -> Signal:
    # The ring's bell is struck three times, as at the end of a bout.
    voice = cry(rng, glide(0.7, 110, 135, 115, 84, 56), "oaaou", roughness=0.8, breath=0.25)
    bell = modal_hit(METAL, hz("B5"), 0.6)
    lament = mix(
        *((0.1 + 0.17 * i, 0.55, bell) for i in range(3)), (0.44, 0.8, bass(rng, hz("B2"), 0.55))
    )
    return _fall(rng, 44, saturate(voice, 1.8), thump(0.3, 170, 48), lament)


def trickster_hit(rng: Rng) -> Signal:
    # The voice is a fox's two yips.
    voice = mix(
        (0, 1, cry(rng, glide(0.09, 520, 1000, 880), "ua", roughness=0.25)),
        (0.11, 0.8, cry(rng, glide(0.11, 700, 1120, 640), "au", roughness=0.25)),
    )
    return _hurt(rng, 76, voice, riffle(rng, 0.26, 60, 32))


def trickster_death(rng: Rng) -> Signal:
    voice = mix(
        (0, 1, cry(rng, glide(0.1, 560, 1080, 900), "ua", roughness=0.25)),
        (0.13, 0.8, cry(rng, glide(0.1, 640, 960, 760), "ua", roughness=0.25)),
        (0.26, 0.6, cry(rng, glide(0.3, 700, 860, 600, 380), "au", roughness=0.25)),
    )
    lament = _lament(rng, lute, "F#4 F4 E4 D4 B3", 0.11)
    return _fall(rng, 60, voice, riffle(rng, 0.5, 50, 14), lament)


def alchemist_hit(rng: Rng) -> Signal:
    voice = cry(rng, _wobble(glide(0.26, 215, 270, 390), 0.26, 19), "uoa")
    gear = mix(
        *((0.05 * i, 0.8, modal_hit(GLASS, p, 0.13)) for i, p in enumerate((3300, 4200, 3700))),
        (0.22, 0.9, bubble(0.08, 300, 760)),
    )
    return _hurt(rng, 70, voice, gear)


def alchemist_death(rng: Rng) -> Signal:
    voice = cry(rng, _wobble(glide(0.55, 260, 400, 300, 170), 0.55, 13), "uaou")
    gear = mix((0, 1, shards(rng, 0.2, 12)), (0.08, 0.8, droplets(rng, 0.7, 14, 340)))
    return _fall(rng, 58, voice, gear, _lament(rng, marimba, "D5 F#4 C#5 B3", 0.14))


EFFECTS = [
    Effect(ranger_hit, HIT_LOUDNESS),
    Effect(ranger_death, DEATH_LOUDNESS),
    Effect(guardian_hit, HIT_LOUDNESS),
    Effect(guardian_death, DEATH_LOUDNESS),
    Effect(dancer_hit, HIT_LOUDNESS),
    Effect(dancer_death, DEATH_LOUDNESS),
    Effect(wrestler_hit, HIT_LOUDNESS),
    Effect(wrestler_death, DEATH_LOUDNESS),
    Effect(trickster_hit, HIT_LOUDNESS),
    Effect(trickster_death, DEATH_LOUDNESS),
    Effect(alchemist_hit, HIT_LOUDNESS),
    Effect(alchemist_death, DEATH_LOUDNESS),
]
