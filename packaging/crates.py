"""The crates that are linked into the game and the editor, as Cargo resolves them for the target."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAME = "project-gv"
EDITOR = "editor"

_NameAndVersion = tuple[str, str]


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: tuple[str, ...]
    folder: Path

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def source_url(self) -> str:
        return f"https://crates.io/crates/{self.name}/{self.version}"


def command_output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def target() -> str:
    """Returns what `CARGO_BUILD_TARGET` names, which `cargo tree` also obeys, or else this machine."""
    given = os.environ.get("CARGO_BUILD_TARGET")
    return given or command_output("rustc", "--print", "host-tuple").strip()


def _linked_crates(programs: set[str]) -> set[_NameAndVersion]:
    """Returns these crates' transitive dependencies.

    The whole workspace is queried, because the game is built with the workspace's unified features.
    """
    tree = "cargo tree --locked --workspace --edges normal,no-proc-macro --prefix depth"
    dependencies: dict[_NameAndVersion, set[_NameAndVersion]] = {}
    ancestors: list[_NameAndVersion] = []
    for depth, name, version in re.findall(
        r"(?m)^(\d+)(\S+) v(\S+)", command_output(*tree.split())
    ):
        del ancestors[int(depth) :]
        if ancestors:
            dependencies[ancestors[-1]].add((name, version))
        ancestors.append((name, version))
        dependencies.setdefault((name, version), set())
    found: set[_NameAndVersion] = set()
    frontier = {key for key in dependencies if key[0] in programs}
    while frontier:
        found |= frontier
        frontier = {dependency for key in frontier for dependency in dependencies[key]} - found
    return found


def third_party(programs: set[str]) -> list[Crate]:
    metadata = f"cargo metadata --locked --format-version 1 --filter-platform {target()}"
    linked = _linked_crates(programs)
    return sorted(
        Crate(
            package["name"],
            package["version"],
            package["license"] or "none declared",
            tuple(package["authors"]),
            Path(package["manifest_path"]).parent,
        )
        for package in json.loads(command_output(*metadata.split()))["packages"]
        if package["source"] and (package["name"], package["version"]) in linked
    )


def referenced_by(binary: bytes) -> set[str]:
    """Returns the crates whose source paths are in a binary's panic messages, as `name-version`."""
    pattern = rb"-[0-9a-f]{16}[/\\]([\w-]+-\d+\.\d+\.\d+[\w.+-]*)[/\\]"
    return {name.decode() for name in re.findall(pattern, binary)}
