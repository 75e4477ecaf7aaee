"""Rebuilds data/sounds: `python3 -B assets/sounds/build.py`. Needs numpy and sox.

Each file is decoded and measured first. Nothing is written unless all are within bounds.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import artifacts
import boss
import combat
import interface
import items
import monsters
import music
import run_music
import vorbis
from measure import Reading, effect_readings, loop_readings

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
STEMS = [*music.STEMS, *run_music.STEMS]


def render_all() -> Iterator[tuple[str, bytes, list[Reading]]]:
    for effect in EFFECTS:
        x = effect.render()
        data = vorbis.encode([x], quality=7)
        (heard,) = vorbis.decode(data, 1)
        yield effect.name, data, effect_readings(heard, len(x), effect.loudness, effect.warning)
    for stem in STEMS:
        channels = stem.render()
        data = vorbis.encode_loop(channels, stem.quality)
        readings = loop_readings(vorbis.decode_loop(data, 2), len(channels[0]), stem.loudness)
        yield stem.name, data, readings


def main() -> None:
    files: dict[str, bytes] = {}
    faults: list[str] = []
    for name, data, readings in render_all():
        files[name] = data
        print(f"{name:17}", *(f"{r.label} {r.value:7.2f}" for r in readings), sep="  ")
        faults += [
            f"{name}: {r.label} is {r.value:g}, outside {r.low:g} to {r.high:g}"
            for r in readings
            if not r.ok
        ]
    total = sum(map(len, files.values()))
    if total > MAX_BYTES:
        faults.append(f"{total} bytes in all, over {MAX_BYTES}")
    if faults:
        sys.exit("\n".join(faults))
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (OUTPUT / f"{name}.ogg").write_bytes(data)
    print(f"{len(files)} files, {total} bytes")


if __name__ == "__main__":
    main()
