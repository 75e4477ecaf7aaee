"""Rebuilds data/sounds: `python3 -B assets/sounds/build.py [NAME...]`. Needs numpy and sox.

With names it rebuilds only those sounds. Each file is decoded and measured first, and nothing is
written unless all are within bounds.
"""

import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from effects import (
    animals,
    artifacts,
    boss,
    characters,
    combat,
    combos,
    deaths,
    dodges,
    elements,
    endings,
    great_bosses,
    growth,
    hazards,
    heroes,
    interface,
    items,
    masteries,
    masteries_of_combos,
    monsters,
    sites,
    strikes,
    weapons,
    windups,
)
from encoding import encode_effect, encode_stem
from measure import Measurement
from music import boss_fight, citadel, finale, forest, swamp, title

OUTPUT = Path(__file__).resolve().parents[2] / "data" / "sounds"
MAX_BYTES = 6_000_000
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
    *endings.EFFECTS,
    *sites.EFFECTS,
    *hazards.EFFECTS,
    *artifacts.EFFECTS,
    *combos.EFFECTS,
    *masteries.EFFECTS,
    *masteries_of_combos.EFFECTS,
    *elements.EFFECTS,
    *animals.EFFECTS,
    *weapons.EFFECTS,
    *growth.EFFECTS,
    *items.EFFECTS,
    *characters.EFFECTS,
    *interface.EFFECTS,
]
STEMS = [stem for it in (title, forest, swamp, citadel, boss_fight, finale) for stem in it.STEMS]
NAMES = {effect.name for effect in EFFECTS} | {stem.name for stem in STEMS}


def render(names: Collection[str]) -> Iterator[tuple[str, bytes, list[Measurement]]]:
    for effect in EFFECTS:
        if effect.name in names:
            yield effect.name, *encode_effect(effect)
    for stem in STEMS:
        if stem.name in names:
            yield stem.name, *encode_stem(stem)


def main() -> None:
    names = set(sys.argv[1:]) or NAMES
    if unknown := names - NAMES:
        sys.exit(f"no such sound: {', '.join(sorted(unknown))}")
    files: dict[str, bytes] = {}
    errors: list[str] = []
    for name, data, measurements in render(names):
        files[name] = data
        figures = (f"{r.label} {r.value:7.2f}" for r in measurements)
        print(f"{name:24} {len(data):6} bytes", *figures, sep="  ")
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
