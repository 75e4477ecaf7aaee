"""The sounds of the toad king, the hydra, the warden and the dragon, and of a run's climax."""

from effects.effect import Effect
from effects.warning import quickening, wind_up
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
    reverb,
    sample_count,
    saturate,
    tone,
    tremolo,
)
from synth.foley import (
    METAL,
    STONE,
    boom,
    chains,
    choir,
    crackle,
    droplets,
    flames,
    growl,
    modal_hit,
    noise_burst,
    rubble,
    rumble,
    slosh,
    thump,
    waver,
    whoosh,
)
from synth.instruments import chimes, chord, horn, war_drum
from synth.voice import cry, rasp

ENTRANCE = 2.5
WINDUP = 0.7
"""These lengths are those of the other bosses' entrances and wind-ups."""


def _entrance(rng: Rng, dry: Signal) -> Signal:
    return fade(reverb(rng, dry, 0.9, 0.27)[: sample_count(ENTRANCE)], 0, 0.25)


def _croak(rng: Rng, seconds: float, *pitches: float) -> Signal:
    voice = cry(rng, glide(seconds, *pitches), "uoao", roughness=0.5, breath=0.05)
    return saturate(voice * tremolo(glide(seconds, 19, 27), 0.95), 2.2)


def toad_king_entrance(rng: Rng) -> Signal:
    # He heaves out of the pond, croaks twice, and lands on his belly with his crown ringing.
    dry = mix(
        (0, 0.7, slosh(rng, 0.7, 260)),
        (0, 0.6, thump(0.3, 150, 55)),
        (0.4, 0.8, _croak(rng, 0.3, 70, 98)),
        (0.8, 1, _croak(rng, 0.7, 62, 104, 92, 58)),
        (1.6, 1, boom(rng, 0.7, 50)),
        (1.6, 0.7, slosh(rng, 0.8, 330)),
        (1.7, 0.25, chimes("B5 F#5 B5", 0.09, 0.4)),
    )
    return _entrance(rng, dry)


def toad_king_windup(rng: Rng) -> Signal:
    # His throat swells in ever tighter croaks.
    def croak(progress: float) -> Signal:
        formant = glide(0.13, 1550 + 550 * progress, 1800 + 600 * progress)
        return fade(rasp(rng, glide(0.13, 55 + 40 * progress), formant), 0.002, 0.04)

    throat = tone(waver(glide(WINDUP, 80, 190), 0.08, 12, 26), 0.6, 0.4)
    return wind_up(WINDUP, saturate(quickening(WINDUP, 4, croak), 1.5), throat)


def toad_king_strike(rng: Rng) -> Signal:
    belly = tone(waver(glide(0.4, 130, 62), 0.2, 20, 11), 0.5, 0.3) * decay(0.4)
    dry = mix((0, 0.9, boom(rng, 0.35, 58)), (0, 0.9, belly), (0.02, 0.8, slosh(rng, 0.5, 340)))
    return reverb(rng, dry, 0.4, 0.18)


def toad_king_death(rng: Rng) -> Signal:
    # He deflates like a balloon, and his crown rolls away.
    air = growl(rng, 0.8, 520, 190, 240, 130, 50) * tremolo(glide(0.8, 34, 12), 0.9)
    crown = enumerate((1.65, 1.87, 2.02, 2.12, 2.18))
    dry = mix(
        (0, 0.8, toad_king_strike(rng)),
        (0.05, 0.8, _croak(rng, 0.55, 110, 90, 52)),
        (0.6, 0.7, air),
        (1.35, 1, boom(rng, 0.8, 48)),
        (1.35, 0.7, slosh(rng, 0.9, 280)),
        *((start, 0.3 * 0.78**i, modal_hit(METAL, hz("F#5"), 0.3)) for i, start in crown),
    )
    return reverb(rng, dry, 0.8, 0.25)


def _serpent(rng: Rng, seconds: float, *pitches: float) -> Signal:
    """Synthesises one of the hydra's heads: a shriek inside a hiss."""
    voice = cry(rng, waver(glide(seconds, *pitches), 0.03, 13), "oaau", roughness=0.8)
    hiss = whoosh(rng, seconds, 4500, 6500, 5000, peak_at=0.2)
    return mix((0, 1, saturate(voice, 1.8)), (0, 0.45, hiss))


def hydra_entrance(rng: Rng) -> Signal:
    # Three heads break the water in turn, and then cry out together.
    heads = ((0, 147), (0.42, 208), (0.84, 277))
    dry = mix(
        (0, 0.4, rumble(rng, 1.5, 70, 150) * envelope(1.5, 1, 0.8, 0.3)),
        *((start, 0.6, slosh(rng, 0.45, pitch * 2)) for start, pitch in heads),
        *((start + 0.08, 0.5, _serpent(rng, 0.4, p, p * 1.4, p * 1.2)) for start, p in heads),
        (1.45, 0.8, boom(rng, 0.7, 52)),
        *((1.45, 0.45, _serpent(rng, 0.95, p, p * 1.5, p * 1.4, p)) for _, p in heads),
    )
    return _entrance(rng, dry)


def hydra_windup(rng: Rng) -> Signal:
    # Three hisses join one by one, each higher and with a faster rattle.
    def head(start: float, centre: float, rate: float) -> Signal:
        seconds = WINDUP - start
        pitch = glide(seconds, centre, centre * 1.12)
        hiss = band_noise(rng, pitch, 0.3) + 0.3 * tone(pitch)
        return fade(hiss * tremolo(glide(seconds, rate, rate * 1.4), 0.85), 0.002, 0)

    heads = ((0, 1550, 14), (0.26, 1900, 21), (0.48, 2300, 30))
    call = mix(*((start, 1, head(start, centre, rate)) for start, centre, rate in heads))
    return wind_up(WINDUP, call, cry(rng, glide(0.95, 140, 230), "uoa", roughness=0.8))


def hydra_strike(rng: Rng) -> Signal:
    # A neck whips forward, the jaws snap, and venom sizzles.
    dry = mix(
        (0, 0.8, whoosh(rng, 0.12, 400, 1100)),
        (0.05, 0.9, modal_hit(STONE, 330, 0.1)),
        (0.07, 1, boom(rng, 0.26, 80)),
        (0.08, 0.4, noise_burst(rng, 0.42, 6500, 4500, octaves=1)),
        (0.12, 0.3, droplets(rng, 0.25, 7, 520)),
    )
    return reverb(rng, dry, 0.35, 0.18)


def hydra_death(rng: Rng) -> Signal:
    # The heads fall one by one, and the body sinks.
    heads = ((0.02, 400), (0.5, 290), (0.98, 200))
    dry = mix(
        (0, 0.8, boom(rng, 0.5, 66)),
        *((start, 0.7, _serpent(rng, 0.55, p, p * 1.1, p * 0.45)) for start, p in heads),
        *((start + 0.45, 0.6, slosh(rng, 0.4, p * 1.3)) for start, p in heads),
        (1.5, 1, boom(rng, 1.0, 44)),
        (1.7, 0.4, droplets(rng, 0.8, 18, 220)),
    )
    return reverb(rng, dry, 0.8, 0.25)


def _toll(note: str, seconds: float) -> Signal:
    """Strikes a great bell, whose minor third makes it a funeral's."""
    modes = ((0.5, 0.5, 1), (1, 1, 0.9), (1.19, 0.7, 0.7), (1.5, 0.3, 0.5), (2, 0.7, 0.5))
    return modal_hit((*modes, (3.01, 0.4, 0.3), (4.1, 0.3, 0.2)), hz(note), seconds)


def _iron_step(rng: Rng, pitch: float) -> Signal:
    return mix(
        (0, 0.8, thump(0.22, 170, 58)),
        (0, 0.6, modal_hit(METAL, pitch, 0.25)),
        (0.02, 0.3, chains(rng, 0.22, 9)),
    )


def warden_entrance(rng: Rng) -> Signal:
    # A bell tolls, he walks in his chains, and he plants his sword.
    dry = mix(
        (0, 0.9, _toll("B3", 1.8)),
        *((0.45 + 0.38 * i, 0.5 + 0.1 * i, _iron_step(rng, 230 - i % 2 * 30)) for i in range(3)),
        (0.5, 0.35, fade(choir(rng, 1.9, hz("B2"), hz("F#3"), hz("C4")), 1.1, 0.6)),
        (1.6, 0.9, boom(rng, 0.7, 52)),
        (1.6, 0.7, _toll("F#3", 1.2)),
        (1.65, 0.5, cry(rng, glide(0.75, 74, 82, 62), "oou", roughness=0.6, breath=0.5)),
    )
    return _entrance(rng, dry)


def warden_windup(rng: Rng) -> Signal:
    # His greatsword is dragged over the flagstones, ringing at each joint.
    edge = glide(WINDUP, 1480, 1620, 2050)
    scrape = band_noise(rng, edge, 0.3) + 0.3 * tone(edge) + 0.25 * tone(edge * 1.31)
    joints = quickening(WINDUP, 6, lambda p: modal_hit(METAL, 1450 + 380 * p, 0.14))
    body = mix((0, 1, choir(rng, WINDUP, hz("B2"), hz("C4"))), (0, 0.6, chains(rng, 0.6, 14)))
    return fade(wind_up(WINDUP, mix((0, 0.5, scrape), (0, 1, joints)), body), 0, 0.05)


def warden_strike(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.6, whoosh(rng, 0.14, 6000, 3500, peak_at=0.2)),
        (0.03, 0.9, boom(rng, 0.4, 62)),
        (0.03, 0.9, modal_hit(METAL, hz("F#4"), 0.6)),
        (0.08, 0.3, chains(rng, 0.3, 10)),
    )
    return reverb(rng, dry, 0.5, 0.22)


def warden_death(rng: Rng) -> Signal:
    # His armour falls piece by piece, and his ghost is set free on a major chord.
    pieces = ((0.5, 420), (0.75, 330), (0.93, 270), (1.05, 360))
    dry = mix(
        (0, 0.8, warden_strike(rng)),
        (0.05, 0.7, cry(rng, glide(0.9, 110, 98, 55), "aou", roughness=0.6, breath=0.5)),
        *((start, 0.5, _iron_step(rng, pitch)) for start, pitch in pieces),
        (1.25, 0.9, boom(rng, 0.8, 48)),
        (1.25, 0.7, _toll("B3", 1.6)),
        (1.55, 0.9, chord(rng, "B3 F#4 B4 F#5 D#5", 1.3, 0.4)),
    )
    return reverb(rng, dry, 0.9, 0.28)


def _dragon_roar(rng: Rng, seconds: float, *pitches: float) -> Signal:
    """Synthesises a chest's growl with a scream over it, and fire in the throat."""
    scream = cry(rng, glide(seconds, *pitches) * 3.02, "oaaou", roughness=1, breath=0.4)
    fire = fade(flames(rng, seconds, 400, 800, 300), seconds * 0.2, seconds * 0.6)
    return saturate(
        mix((0, 1, growl(rng, seconds, 480, *pitches)), (0, 1, scream), (0, 0.4, fire)), 2
    )


def _wingbeat(rng: Rng) -> Signal:
    return mix(
        (0, 1, whoosh(rng, 0.32, 420, 200, 90, peak_at=0.2)), (0.04, 0.6, thump(0.2, 110, 48))
    )


def dragon_entrance(rng: Rng) -> Signal:
    # Three wingbeats come nearer, and it lands and roars.
    dry = mix(
        *((0.32 * i, 0.55 + 0.15 * i, _wingbeat(rng)) for i in range(3)),
        (0.95, 1, boom(rng, 0.8, 42)),
        (1.0, 0.35, rubble(rng, 0.6, 20, 420)),
        (1.15, 0.9, _dragon_roar(rng, 1.3, 62, 104, 110, 96, 58)),
        (1.5, 0.2, crackle(rng, 0.8, 22)),
    )
    return _entrance(rng, dry)


def dragon_windup(rng: Rng) -> Signal:
    # It draws one great breath, and sparks strike in its throat.
    formant = glide(WINDUP, 1550, 1750, 2450)
    throat = rasp(rng, glide(WINDUP, 150, 200, 380), formant, 0.9)
    sparks = quickening(WINDUP, 9, lambda p: noise_burst(rng, 0.025, 2200, octaves=0.6))
    call = mix((0, 1, throat), (0, 0.8, band_noise(rng, formant, 0.5)), (0, 0.7, sparks))
    return wind_up(WINDUP, call, flames(rng, WINDUP, 110, 420))


def dragon_strike(rng: Rng) -> Signal:
    # Three claws rake the ground as the foot comes down.
    dry = mix(
        *((0.03 * i, 0.55, noise_burst(rng, 0.09, 6000, 3200, octaves=1)) for i in range(3)),
        (0, 0.5, _dragon_roar(rng, 0.35, 105, 70)),
        (0.05, 1, boom(rng, 0.7, 46)),
        (0.12, 0.35, rubble(rng, 0.45, 16, 380)),
    )
    return reverb(rng, dry, 0.5, 0.2)


def dragon_breath(rng: Rng) -> Signal:
    jet = flames(rng, 1.4, 300, 750, 620, 520, 220) * tremolo(glide(1.4, 15, 9), 0.3)
    return mix(
        (0, 0.7, thump(0.3, 190, 52)),
        (0, 1, fade(jet, 0.05, 0.6)),
        (0, 0.4, growl(rng, 1.1, 380, 70, 78, 58)),
        (0.03, 0.25, whoosh(rng, 1.2, 4000, 6500, 4500, peak_at=0.2)),
        (0.15, 0.35, crackle(rng, 1.25, 44)),
    )


def dragon_death(rng: Rng) -> Signal:
    # Its roar breaks, its wings falter, and it falls among its embers.
    dry = mix(
        (0, 0.8, boom(rng, 0.6, 56)),
        (0.03, 0.8, _dragon_roar(rng, 1.5, 100, 132, 108, 70, 36)),
        *((start, 0.6, _wingbeat(rng)) for start in (0.75, 1.2)),
        (1.7, 1, boom(rng, 1.4, 40)),
        (1.75, 0.45, rubble(rng, 1.0, 36, 380)),
        (1.8, 0.35, flames(rng, 1.3, 600, 150) * decay(1.3, 0.05)),
        (2.0, 0.15, crackle(rng, 1.1, 22)),
    )
    return reverb(rng, dry, 1.0, 0.28)


def boss_phase(rng: Rng) -> Signal:
    # A shell cracks, power is drawn in, and it bursts out on a harsh chord.
    surge = growl(rng, 0.75, 450, 55, 80, 165) * tremolo(glide(0.75, 8, 28), 0.7)
    dry = mix(
        (0, 0.7, modal_hit(STONE, 240, 0.2)),
        (0, 0.4, crackle(rng, 0.3, 12)),
        (0, 0.6, surge),
        (0, 0.5, whoosh(rng, 0.62, 200, 500, 1100, peak_at=0.9)),
        (0.6, 0.9, boom(rng, 0.7, 50)),
        *((0.6, 0.4, horn(rng, hz(note), 0.5)) for note in ("B2", "F3", "B3", "C4")),
    )
    return reverb(rng, dry, 0.7, 0.25)


def finale(rng: Rng) -> Signal:
    # A great horn calls in the boss music's key, and the hills answer.
    def blast(note: str, seconds: float) -> Signal:
        pipes = ((0, level, horn(rng, hz(note) * ratio, seconds)) for ratio, level in ranks)
        return saturate(mix(*pipes), 1.8)

    ranks = ((0.5, 0.7), (1, 1), (1.006, 0.6), (2, 0.35))
    call = mix((0, 0.85, blast("B2", 0.55)), (0.6, 0.9, blast("F#3", 0.35)))
    held = fade(blast("B3", 1.4), 0, 0.7)
    dry = mix(
        (0, 1, call),
        (1.0, 1, held),
        (1.45, 0.25, held),
        *((start, 0.7, war_drum(rng)) for start in (0, 1.0)),
        (1.0, 0.3, rumble(rng, 1.6, 110, 55) * decay(1.6, 0.1)),
    )
    return reverb(rng, dry, 1.3, 0.4)


EFFECTS = [
    Effect(toad_king_entrance, -9.5, seconds=ENTRANCE),
    Effect(toad_king_windup, -11, is_warning=True, seconds=WINDUP),
    Effect(toad_king_strike, -11.5),
    Effect(toad_king_death, -9.5),
    Effect(hydra_entrance, -9.5, seconds=ENTRANCE),
    Effect(hydra_windup, -11, is_warning=True, seconds=WINDUP),
    Effect(hydra_strike, -12.5),
    Effect(hydra_death, -9.5),
    Effect(warden_entrance, -9.5, seconds=ENTRANCE),
    Effect(warden_windup, -11, is_warning=True, seconds=WINDUP),
    Effect(warden_strike, -11.5),
    Effect(warden_death, -9.5),
    Effect(dragon_entrance, -9, seconds=ENTRANCE),
    Effect(dragon_windup, -11, is_warning=True, seconds=WINDUP),
    Effect(dragon_strike, -11),
    Effect(dragon_breath, -12),
    Effect(dragon_death, -9),
    Effect(boss_phase, -10),
    Effect(finale, -9.5),
]
