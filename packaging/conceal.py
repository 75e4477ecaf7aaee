"""Redacts the build machine's folders from the source paths in a binary's panic messages.

python3 packaging/conceal.py BINARY [FOLDER...]

rustc's --remap-path-prefix would do the same, but needs a second build of the engine. Each path
keeps its length, so nothing in the binary moves.
"""

import re
import sys
from pathlib import Path

import crates

# This matches a path up to a crate's folder in the registry, or up to its build script's output.
_BUILD_PREFIX = (
    rb"(?:/[\w.@+-]+)*?/(?:registry/src/[\w.-]+-[0-9a-f]{16}|(?:release|web)/build)(?=/)"
)


def redact_paths(binary: bytes, folders: list[Path]) -> bytes:
    # Rust's strings have no terminators, so only a known folder shows where a path starts.
    alternatives = b"|".join(re.escape(bytes(folder)) for folder in folders)
    return re.sub(
        b"(?:" + alternatives + b")" + _BUILD_PREFIX, lambda match: b"_" * len(match[0]), binary
    )


if __name__ == "__main__":
    game, *given = map(Path, sys.argv[1:])
    known = [Path.home(), crates.ROOT, *given]
    game.write_bytes(
        redact_paths(game.read_bytes(), [folder for folder in known if folder != Path("/")])
    )
