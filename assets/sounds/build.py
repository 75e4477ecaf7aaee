"""Rebuilds data/sounds: `python3 -B assets/sounds/build.py`. Needs numpy and sox.

Each file is decoded and measured first. Nothing is written unless all are within bounds.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import vorbis
from effects import artifacts, boss, combat, interface, items, monsters
from measure import Measurement, measure_effect, measure_loop
from music import run, title_and_boss

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "sounds"
MAX_BYTES = 6_000_000
EFFECTS = [
    *combat.EFFECTS,
    *monsters.EFFECTS,
    *boss.EFFECTS,
    *artifacts.EFFECTS,
    *items.EFFECTS,
    *interface.EFFECTS,
]
STEMS = [*title_and_boss.STEMS, *run.STEMS]


def render_all() -> Iterator[tuple[str, bytes, list[Measurement]]]:
    for effect in EFFECTS:
        x = effect.render()
        data = vorbis.encode([x], quality=7)
        (decoded,) = vorbis.decode(data, 1)
        yield effect.name, data, measure_effect(decoded, len(x), effect.loudness, effect.is_warning)
    for stem in STEMS:
        channels = stem.render()
        data = vorbis.encode_loop(channels, stem.quality)
        measurements = measure_loop(vorbis.decode_loop(data, 2), len(channels[0]), stem.loudness)
        yield stem.name, data, measurements


def main() -> None:
    files: dict[str, bytes] = {}
    errors: list[str] = []
    for name, data, measurements in render_all():
        files[name] = data
        print(f"{name:17}", *(f"{r.label} {r.value:7.2f}" for r in measurements), sep="  ")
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


if __name__ == "__main__":
    main()
