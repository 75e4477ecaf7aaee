"""Writes the third-party notices of a binary that was built from this checkout.

python3 packaging/notices.py BINARY FILE
"""

import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import crates
import fonts
import licences
from crates import Crate
from licences import Unshippable

_NOTICE_FILE = re.compile(r"(^|/)((un)?licen[cs]e|copying|copyright|notice|patents|ofl)")
_NOT_LINKED = re.compile(r"^(tests|examples|benches|target)/|\.(rs|ttf|otf|html)$")
_COMMON_WORDING = {"MPL-2.0": "", "BSD-3-Clause": "neither the name of the copyright holder"}
_INTRODUCTION = """\
Third-party notices for Project GV

The game is built from the unchanged works below. Each entry gives the licence under
which it is used, where its source code can be had, and the numbers of its texts,
which follow the list. That source is also the Source Code Form that the Mozilla Public
License promises for the works under MPL-2.0; the game's licence limits no right in them.
"""


@dataclass(frozen=True)
class Work:
    title: str
    source: str
    licences: list[str]
    texts: list[str]
    credits: list[str]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip("\n")


def _carried(crate: Crate, chosen: list[str]) -> Iterator[str]:
    """Its licence files and those of what it has copied in, but no licence that was passed over."""
    passed_over = set().union(*licences.ways(crate.licence)) - set(chosen)
    for path in sorted(crate.folder.rglob("*")):
        name = path.relative_to(crate.folder).as_posix().lower()
        if _NOTICE_FILE.search(name) and not _NOT_LINKED.search(name) and path.is_file():
            held = licences.whose(text := _read(path))
            if "/" in name or not held or not held <= passed_over:
                yield text


def _credits(crate: Crate) -> list[str]:
    """For a crate that was published without its licence file."""
    heads = (_read(path)[:1000] for path in crate.folder.rglob("lib.rs"))
    pattern = r"(?m)^// *(Copyright .*?)(?: See the .*)?$"
    lines = {line for head in heads for line in re.findall(pattern, head)}
    authors = ", ".join(re.sub(r" *<.*>", "", author) for author in crate.authors)
    return sorted(lines) or [f"Copyright (c) {authors or f'the authors of {crate.name}'}"]


def _standard_text(licence: str, every: list[Crate]) -> str:
    """Rust comes with most. Of the others, some crate has a copy in the common wording."""
    paths = [_rust_licences() / f"{licence}.txt"]
    if licence in _COMMON_WORDING:
        peers = (crate for crate in every if crate.licence == licence)
        paths += (path for crate in peers for path in sorted(crate.folder.glob("LICENSE*")))
    for text in (_read(path) for path in paths if path.is_file()):
        is_common = _COMMON_WORDING.get(licence, "") in licences.words(text)
        if is_common and licence in licences.whose(text):
            return re.sub(r"(?m)^Copyright \([cC]\) .*", "Copyright: see the list.", text)
    raise Unshippable(f"the text of {licence} is needed, and was found nowhere")


@cache
def _rust_licences() -> Path:
    return Path(crates.output("rustc", "--print", "sysroot").strip()) / "share/doc/rust/licenses"


def _works(binary: bytes, every: list[Crate]) -> Iterator[Work]:
    rust = crates.output("rustc", "--version").split()[1]
    source, text = "https://github.com/rust-lang/rust", _standard_text("MIT", every)
    credit = "Copyright (c) The Rust Project Contributors"
    yield Work(f"The Rust standard library {rust}", source, ["MIT"], [text], [credit])
    for crate in every:
        chosen = licences.choose(crate.licence, str(crate))
        texts = list(_carried(crate, chosen))
        lacking = [it for it in chosen if not any(it in licences.whose(text) for text in texts)]
        # A file deeper down is that of something copied in, and credits its makers only.
        is_bare = not any(_NOTICE_FILE.search(it.name.lower()) for it in crate.folder.iterdir())
        texts += (_standard_text(it, every) for it in (chosen if is_bare else lacking))
        credits = _credits(crate) if is_bare or lacking else []
        yield Work(str(crate), crate.source, chosen, texts, credits)
        for font in fonts.built_into(binary, crate):
            title = f"The font {font.name}, in {crate}"
            chosen = licences.choose(font.licence, title)
            texts = [_standard_text(it, every) for it in chosen]
            yield Work(title, crate.source, chosen, texts, [font.copyright])


def notices(binary: bytes) -> str:
    every = crates.third_party()
    if strangers := crates.named_in(binary) - {crate.folder.name for crate in every}:
        raise Unshippable(f"the binary is of another checkout: it holds {', '.join(strangers)}")
    # Texts that differ only in their layout are given once.
    texts: dict[str, tuple[int, str]] = {}
    parts = [_INTRODUCTION]
    for work in _works(binary, every):
        numbers = {
            texts.setdefault(licences.words(it), (len(texts) + 1, it))[0] for it in work.texts
        }
        cited = " ".join(f"[{number}]" for number in sorted(numbers))
        lines = [f"{work.title}: {' and '.join(work.licences)} {cited}", work.source]
        lines += (line for credit in work.credits for line in textwrap.wrap(credit, 90))
        parts.append("\n    ".join(lines))
    parts += (f"\n{f' [{number}] ':=^80}\n\n{text}" for number, text in texts.values())
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    game, out = map(Path, sys.argv[1:])
    try:
        out.write_text(notices(game.read_bytes()), encoding="utf-8")
    except Unshippable as cause:
        sys.exit(f"error: {cause}")
