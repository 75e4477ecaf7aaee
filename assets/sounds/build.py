"""Rebuilds data/sounds: `python3 -B assets/sounds/build.py [NAME...]`. Needs numpy and sox.

With names it rebuilds only those sounds. Each file is decoded and measured first, and nothing is
written unless all are within bounds.
"""

import sys
from collections.abc import Collection, Iterator
from pathlib import Path

import vorbis
from effects import (
    animals,
    artifacts,
    boss,
    characters,
    combat,
    deaths,
    dodges,
    elements,
    great_bosses,
    growth,
    hazards,
    heroes,
    interface,
    items,
    monsters,
    sites,
    strikes,
    weapons,
    windups,
)
from effects.effect import Effect
from measure import Measurement, measure_effect, measure_loop
from music import run, title_and_boss
from synth.dsp import sample_count

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "sounds"
MAX_BYTES = 6_000_000
EFFECT_QUALITIES = (4, 5, 6, 7)
"""An effect gets the lowest of these Vorbis qualities that keeps it within bounds.

A lower quality smears a sharp start or end, which the bounds on the first and last samples catch.
"""
LONG_SECONDS = 1.0
LONG_EFFECT_QUALITIES = (2, 3, *EFFECT_QUALITIES)
"""An effect over `LONG_SECONDS` may go lower, since it is mostly rumble and reverb."""
EFFECTS = [
    *combat.EFFECTS,
    *dodges.EFFECTS,
    *heroes.EFFECTS,
    *monsters.EFFECTS,
    *windups.EFFECTS,
    *strikes.EFFECTS,
    *deaths.EFFECTS,
    *boss.EFFECTS,
    *great_bosses.EFFECTS,
    *sites.EFFECTS,
    *hazards.EFFECTS,
    *artifacts.EFFECTS,
    *elements.EFFECTS,
    *animals.EFFECTS,
    *weapons.EFFECTS,
    *growth.EFFECTS,
    *items.EFFECTS,
    *characters.EFFECTS,
    *interface.EFFECTS,
]
STEMS = [*title_and_boss.STEMS, *run.STEMS]
NAMES = {effect.name for effect in EFFECTS} | {stem.name for stem in STEMS}


def encode_effect(effect: Effect) -> tuple[bytes, list[Measurement]]:
    x = effect.render()
    is_long = len(x) > sample_count(LONG_SECONDS)
    for quality in LONG_EFFECT_QUALITIES if is_long else EFFECT_QUALITIES:
        data = vorbis.encode([x], quality)
        (decoded,) = vorbis.decode(data, 1)
        measurements = measure_effect(decoded, len(x), effect.loudness, effect.is_warning)
        if all(measurement.is_in_bounds for measurement in measurements):
            break
    return data, measurements


def render(names: Collection[str]) -> Iterator[tuple[str, bytes, list[Measurement]]]:
    for effect in EFFECTS:
        if effect.name in names:
            yield effect.name, *encode_effect(effect)
    for stem in STEMS:
        if stem.name not in names:
            continue
        channels = stem.render()
        data = vorbis.encode_loop(channels, stem.quality)
        measurements = measure_loop(vorbis.decode_loop(data, 2), len(channels[0]), stem.loudness)
        yield stem.name, data, measurements


def main() -> None:
    names = set(sys.argv[1:]) or NAMES
    if unknown := names - NAMES:
        sys.exit(f"no such sound: {', '.join(sorted(unknown))}")
    files: dict[str, bytes] = {}
    errors: list[str] = []
    for name, data, measurements in render(names):
        files[name] = data
        print(f"{name:20}", *(f"{r.label} {r.value:7.2f}" for r in measurements), sep="  ")
        errors += [
            f"{name}: {r.label} is {r.value:g}, outside {r.low:g} to {r.high:g}"
            for r in measurements
            if not r.is_in_bounds
        ]
    total = sum(map(len, files.values()))
    if total > MAX_BYTES:
        errors.append(f"{total} bytes in all, over {MAX_BYTES}")
    if errors:
        sys.exit("\n".join(errors))
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (OUTPUT / f"{name}.ogg").write_bytes(data)
    print(f"{len(files)} files, {total} bytes")
    # A build of a few sounds can still take the folder past what a full build allows.
    on_disk = sum(path.stat().st_size for path in OUTPUT.glob("*.ogg"))
    if on_disk > MAX_BYTES:
        sys.exit(f"written, but the folder now holds {on_disk} bytes, over {MAX_BYTES}")


if __name__ == "__main__":
    main()
