"""The sounds of companions, and of the attacks that mutations borrow from animals."""

from effects.effect import Effect
from synth.dsp import (
    Rng,
    Signal,
    fade,
    glide,
    lowpass,
    mix,
    random_lfo,
    reverb,
    saturate,
    saw,
    tone,
    tremolo,
)
from synth.foley import WOOD, bubble, growl, modal_hit, noise_burst, rubble, thump, whoosh
from synth.voice import cry


def sting(rng: Rng) -> Signal:
    # The tail whips, and its point goes in.
    return mix(
        (0, 0.4, whoosh(rng, 0.06, 3400, 7000, peak_at=0.7)),
        (0.045, 0.4, modal_hit(WOOD, 3600, 0.03)),
        (0.045, 1, bubble(0.09, 1250, 900, 760)),
    )


def snap(rng: Rng) -> Signal:
    # The claw clicks, and the bubble that it made collapses with a ringing wobble.
    return mix(
        (0, 0.6, modal_hit(WOOD, 1150, 0.025)),
        (0.025, 0.9, noise_burst(rng, 0.025, 4200, 3200)),
        (0.025, 0.9, modal_hit(WOOD, 840, 0.06)),
        (0.03, 0.7, bubble(0.22, 520, 300, 240) * tremolo(glide(0.22, 44, 26), 0.7)),
    )


def bite(rng: Rng) -> Signal:
    # A snarl is cut off as the teeth meet.
    return mix(
        (0, 0.25, noise_burst(rng, 0.04, 900)),
        (0, 0.6, growl(rng, 0.1, 600, 150, 200)),
        (0.07, 0.7, modal_hit(WOOD, 980, 0.025)),
        (0.07, 0.8, thump(0.07, 340, 150)),
        (0.075, 0.5, noise_burst(rng, 0.08, 3800, 700) * tremolo(glide(0.08, 120), 0.8)),
    )


def howl(rng: Rng) -> Signal:
    pitch = glide(0.7, 294, 470, 587, 587, 580, 560, 494, 415)
    dry = mix(
        (0, 0.15, noise_burst(rng, 0.05, 700)),
        (0, 1, cry(rng, pitch * (1 + 0.008 * tone(glide(0.7, 6))), "oaoouu", breath=0.08)),
    )
    return reverb(rng, dry, 0.4, 0.3)


def buzz(rng: Rng) -> Signal:
    # Two bees pass at different pitches, and their beating suggests a swarm.
    def bee(*pitches: float) -> Signal:
        pitch = glide(0.26, *pitches) * (1 + 0.03 * random_lfo(rng, 0.26, 25))
        return fade(lowpass(saw(pitch, 16), 1100), 0.008, 0.16)

    return mix((0, 1, bee(210, 250, 262, 225)), (0.04, 0.7, bee(300, 280, 245, 270)))


def stomp(rng: Rng) -> Signal:
    # The foot is broad and soft, so it has none of the crack of `slam` or `quake`.
    return mix(
        (0, 0.7, saturate(thump(0.24, 125, 56), 2.5)),
        (0, 1.2, noise_burst(rng, 0.24, 480, 220)),
        (0, 0.8, modal_hit(WOOD, 220, 0.2)),
        (0.09, 0.08, rubble(rng, 0.16, 5, 330)),
    )


def dive(rng: Rng) -> Signal:
    # The falcon's call stays above the warning band, and the rush of its wings falls below it.
    call = tone(glide(0.17, 3500, 4000, 3700, 3200)) * tremolo(glide(0.17, 70), 0.6)
    return mix(
        (0, 0.22, fade(call, 0.004, 0.12)),
        (0, 0.25, whoosh(rng, 0.2, 6500, 3600)),
        (0.03, 1, whoosh(rng, 0.28, 1250, 800, 330, peak_at=0.7)),
        (0.25, 0.5, thump(0.08, 320, 140)),
    )


EFFECTS = [
    Effect(sting, -21.5),
    Effect(snap, -18),
    Effect(bite, -21.5),
    Effect(howl, -19),
    Effect(buzz, -23),
    Effect(stomp, -17.5),
    Effect(dive, -19),
]
