"""Blanks the builder's folders in the names of source files that a Linux binary holds for panics.

python3 packaging/conceal.py BINARY [FOLDER...]

rustc's --remap-path-prefix would do as much, but needs a second build of the engine. Each name
keeps its length, so nothing in the binary moves.
"""

import re
import sys
from pathlib import Path

import crates

# What leads up to a crate's folder in the registry, or to what its build script wrote.
_LEAD = rb"(?:/[\w.@+-]+)*?/(?:registry/src/[\w.-]+-[0-9a-f]{16}|release/build)(?=/)"


def concealed(binary: bytes, folders: list[Path]) -> bytes:
    # Names lie end to end with other strings, so only a known folder shows where one starts.
    starts = b"|".join(re.escape(bytes(folder)) for folder in folders)
    return re.sub(b"(?:" + starts + b")" + _LEAD, lambda it: b"_" * len(it[0]), binary)


if __name__ == "__main__":
    game, *given = map(Path, sys.argv[1:])
    known = [Path.home(), crates.ROOT, *given]
    game.write_bytes(concealed(game.read_bytes(), [it for it in known if it != Path("/")]))
