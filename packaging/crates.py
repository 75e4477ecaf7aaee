"""The crates that are linked into the game, as Cargo resolves them for this machine."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_GAME = "project-gv"

_Key = tuple[str, str]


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
    def source(self) -> str:
        return f"https://crates.io/crates/{self.name}/{self.version}"


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def _linked() -> set[_Key]:
    """The whole workspace is asked, since the game is built with its features."""
    tree = "cargo tree --locked --workspace --edges normal,no-proc-macro --prefix depth"
    needs: dict[_Key, set[_Key]] = {}
    branch: list[_Key] = []
    for depth, name, version in re.findall(r"(?m)^(\d+)(\S+) v(\S+)", output(*tree.split())):
        del branch[int(depth) :]
        if branch:
            needs[branch[-1]].add((name, version))
        branch.append((name, version))
        needs.setdefault((name, version), set())
    found: set[_Key] = set()
    due = {key for key in needs if key[0] == _GAME}
    while due:
        found |= due
        due = {needed for key in due for needed in needs[key]} - found
    return found


def third_party() -> list[Crate]:
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = f"cargo metadata --locked --format-version 1 --filter-platform {host}"
    linked = _linked()
    return sorted(
        Crate(
            it["name"],
            it["version"],
            it["license"] or "none declared",
            tuple(it["authors"]),
            Path(it["manifest_path"]).parent,
        )
        for it in json.loads(output(*metadata.split()))["packages"]
        if it["source"] and (it["name"], it["version"]) in linked
    )


def named_in(binary: bytes) -> set[str]:
    """The crates whose source files a binary names in its panics, as `name-version`."""
    pattern = rb"-[0-9a-f]{16}[/\\]([\w-]+-\d+\.\d+\.\d+[\w.+-]*)[/\\]"
    return {name.decode() for name in re.findall(pattern, binary)}
