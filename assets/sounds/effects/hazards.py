"""The sounds of an arena's hazards. Their warnings are in the warning band, as wind-ups are."""

from effects.effect import Effect
from effects.warning import quickening, wind_up
from synth.dsp import Rng, Signal, band_noise, fade, glide, mix, tone, tremolo
from synth.foley import METAL, WOOD, chains, droplets, modal_hit, noise_burst, rumble, thump

TRAP_SECONDS = 0.5
TIDE_SECONDS = 1.2


def trap_windup(rng: Rng) -> Signal:
    # A plate clicks, and clockwork ticks and tocks as a spring tightens.
    def tick(progress: float) -> Signal:
        return modal_hit(METAL, 1500 if round(7 * progress) % 2 else 2350, 0.04)

    spring = tone(glide(TRAP_SECONDS, 1500, 2500)) * tremolo(glide(TRAP_SECONDS, 60, 90), 1)
    call = mix((0, 1, quickening(TRAP_SECONDS, 8, tick)), (0, 0.15, spring))
    gears = fade(rumble(rng, TRAP_SECONDS, 200, 380), 0.1, 0)
    body = mix((0, 1, modal_hit(WOOD, 260, 0.08)), (0, 0.15, gears))
    return fade(wind_up(TRAP_SECONDS, call, body), 0, 0.03)


def trap_strike(rng: Rng) -> Signal:
    # Spikes shoot up and hit their stop.
    return mix(
        (0, 0.7, noise_burst(rng, 0.06, 3500, 7500, octaves=1)),
        (0.03, 0.9, thump(0.12, 280, 105)),
        (0.03, 0.7, modal_hit(METAL, 390, 0.2) * tremolo(glide(0.2, 38), 0.7)),
        (0.03, 0.3, chains(rng, 0.08, 5)),
    )


def tide_warning(rng: Rng) -> Signal:
    # A buoy's bell rings ever faster as the water draws back over the shingle.
    bell = quickening(TIDE_SECONDS, 5, lambda p: modal_hit(METAL, 1480 + 280 * p, 0.3))
    shingle = band_noise(rng, glide(TIDE_SECONDS, 1550, 2300), 0.6)
    water = mix((0, 1, rumble(rng, TIDE_SECONDS, 110, 480)), (0, 0.8, droplets(rng, 1.1, 16, 420)))
    return wind_up(TIDE_SECONDS, mix((0, 1, bell), (0, 0.35, shingle)), water)


EFFECTS = [
    Effect(trap_windup, -14, is_warning=True, seconds=TRAP_SECONDS),
    Effect(trap_strike, -17),
    Effect(tide_warning, -11, is_warning=True, seconds=TIDE_SECONDS),
]
