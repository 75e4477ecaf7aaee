"""Builds the sound of the example mod, `mods/picnic`. `assets/build` runs this."""

import sys
from pathlib import Path

from effects.effect import Effect
from encoding import encode_effect
from synth.dsp import Rng, Signal, fade, glide, lowpass, mix, random_lfo, saw, tremolo
from synth.foley import bubble

OUTPUT = Path(__file__).resolve().parents[2] / "mods" / "picnic" / "sounds"


def buzz(rng: Rng) -> Signal:
    """Synthesises a pop, and then a bee's buzz that rises and falls in pitch."""
    pitch = glide(0.36, 130, 196, 220, 175) * (1 + 0.03 * random_lfo(rng, 0.36, 18))
    wings = lowpass(saw(pitch, 18), 1500) * tremolo(glide(0.36, 22, 30), 0.45)
    return mix((0, 0.7, bubble(0.05, 300, 620)), (0.01, 1, fade(wings, 0.02, 0.26)))


def main() -> None:
    effect = Effect(buzz, -22)
    data, measurements = encode_effect(effect)
    print(effect.name, *(f"{r.label} {r.value:.2f}" for r in measurements), sep="  ")
    if errors := [r.label for r in measurements if not r.is_in_bounds]:
        sys.exit(f"out of bounds: {', '.join(errors)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    (OUTPUT / f"picnic-{effect.name}.ogg").write_bytes(data)


if __name__ == "__main__":
    main()
