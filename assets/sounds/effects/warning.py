"""The shape that wind-ups share, so that the timing learnt on one monster holds for the rest."""

from collections.abc import Callable

from synth.dsp import SAMPLE_RATE, Layer, Signal, envelope, fade, mix, sample_count

BODY_LEVEL = 0.5
"""The level of a wind-up's body against its call. The call has four fifths of the power."""


def wind_up(seconds: float, call: Signal, body: Signal) -> Signal:
    """Layers a call in the warning band with a body outside it, and swells them to a sudden end."""
    swell = envelope(seconds, 0.45, 0.55, 0.75, 1)

    def shaped(x: Signal) -> Signal:
        x = mix((0, 1, x), (0, 0, swell))[: sample_count(seconds)] * swell
        return x / float(x.std())

    # The encoder smears a harder stop than this past the last sample.
    return fade(mix((0, 1, shaped(call)), (0, BODY_LEVEL, shaped(body))), 0, 0.025)


def quickening(seconds: float, count: int, beat: Callable[[float], Signal]) -> Signal:
    """Plays `count` beats ever closer together, so that the last ends near `seconds`.

    `beat` takes its progress, from 0 to 1.
    """
    beats = [beat(index / (count - 1)) for index in range(count)]
    last = seconds - 0.7 * len(beats[-1]) / SAMPLE_RATE
    layers: list[Layer] = []
    for index, x in enumerate(beats):
        progress = index / (count - 1)
        layers.append((last * progress * (1.4 - 0.4 * progress), 1, x))
    return mix(*layers)
