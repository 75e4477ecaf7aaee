"""The sound of the example mod, `mods/picnic`. `assets/build` runs this."""

import sys
from pathlib import Path

import vorbis
from effect import Effect
from foley import bubble
from kit import Rng, Signal, fade, flutter, glide, lowpass, mix, saw, wander
from measure import effect_readings

OUTPUT = Path(__file__).resolve().parents[2] / "mods" / "picnic" / "sounds"


def buzz(rng: Rng) -> Signal:
    """A pop, then a fat bee that climbs and sinks away."""
    pitch = glide(0.36, 130, 196, 220, 175) * (1 + 0.03 * wander(rng, 0.36, 18))
    wings = lowpass(saw(pitch, 18), 1500) * flutter(glide(0.36, 22, 30), 0.45)
    return mix((0, 0.7, bubble(0.05, 300, 620)), (0.01, 1, fade(wings, 0.02, 0.26)))


def main() -> None:
    effect = Effect(buzz, -22)
    x = effect.render()
    data = vorbis.encode([x], quality=7)
    readings = effect_readings(vorbis.decode(data, 1)[0], len(x), effect.loudness, effect.warning)
    print(effect.name, *(f"{r.label} {r.value:.2f}" for r in readings), sep="  ")
    if faults := [r.label for r in readings if not r.ok]:
        sys.exit(f"out of bounds: {', '.join(faults)}")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    (OUTPUT / f"picnic-{effect.name}.ogg").write_bytes(data)


if __name__ == "__main__":
    main()
