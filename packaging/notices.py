"""Writes the third-party notices of the game, and of the editor if it is given, as built from this checkout.

python3 packaging/notices.py GAME FILE [EDITOR]

For a cross build, set CARGO_BUILD_TARGET.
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
import mingw
from crates import Crate
from licences import PackagingError

_NOTICE_FILE = re.compile(r"(^|/)((un)?licen[cs]e|copying|copyright|notice|patents|ofl)")
_NOT_LINKED = re.compile(r"^(tests|examples|benches|target)/|\.(rs|ttf|otf|html)$")
_COMMON_WORDING = {
    "BSD-3-Clause": "neither the name of the copyright holder",
    "BSL-1.0": "",
    "MPL-2.0": "",
}
_INTRODUCTION = """\
Third-party notices for Project GV

The programs are built from the unchanged works below. Each entry gives the licence under
which it is used, where its source code can be had, and the numbers of its texts,
which follow the list. That source is also the Source Code Form that the Mozilla Public
License promises for the works under MPL-2.0; the game's licence limits no right in them.
"""


@dataclass(frozen=True)
class Work:
    title: str
    source_url: str
    licences: list[str]
    texts: list[str]
    credits: list[str]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip("\n")


def _bundled_texts(crate: Crate, chosen: list[str]) -> Iterator[str]:
    """Yields a crate's licence files and those of the code that it vendors.

    The text of a licence that the crate offers, but that was not chosen, is left out.
    """
    not_chosen = set().union(*licences.alternatives(crate.licence)) - set(chosen)
    for path in sorted(crate.folder.rglob("*")):
        name = path.relative_to(crate.folder).as_posix().lower()
        if _NOTICE_FILE.search(name) and not _NOT_LINKED.search(name) and path.is_file():
            identified = licences.identify(text := _read(path))
            if "/" in name or not identified or not identified <= not_chosen:
                yield text


def _copyright_lines(crate: Crate) -> list[str]:
    """Finds copyright lines for a crate that was published without its licence file."""
    heads = (_read(path)[:1000] for path in crate.folder.rglob("lib.rs"))
    pattern = r"(?m)^// *(Copyright .*?)(?: See the .*)?$"
    lines = {line for head in heads for line in re.findall(pattern, head)}
    authors = ", ".join(re.sub(r" *<.*>", "", author) for author in crate.authors)
    return sorted(lines) or [f"Copyright (c) {authors or f'the authors of {crate.name}'}"]


def _standard_text(licence: str, all_crates: list[Crate]) -> str:
    """Returns a licence's standard text.

    The Rust toolchain comes with most. The others are taken from a crate that has a copy in the
    common wording.
    """
    paths = [_rust_licence_folder() / f"{licence}.txt"]
    if licence in _COMMON_WORDING:
        peers = (crate for crate in all_crates if crate.licence == licence)
        paths += (path for crate in peers for path in sorted(crate.folder.glob("LICENSE*")))
    for text in (_read(path) for path in paths if path.is_file()):
        is_common = _COMMON_WORDING.get(licence, "") in licences.normalize(text)
        if is_common and licence in licences.identify(text):
            return re.sub(r"(?m)^Copyright \([cC]\) .*", "Copyright: see the list.", text)
    raise PackagingError(f"the text of {licence} is needed, and was found nowhere")


@cache
def _rust_licence_folder() -> Path:
    return (
        Path(crates.command_output("rustc", "--print", "sysroot").strip())
        / "share/doc/rust/licenses"
    )


def _works(binary: bytes, all_crates: list[Crate]) -> Iterator[Work]:
    rust = crates.command_output("rustc", "--version").split()[1]
    source, text = "https://github.com/rust-lang/rust", _standard_text("MIT", all_crates)
    credit = "Copyright (c) The Rust Project Contributors"
    yield Work(f"The Rust standard library {rust}", source, ["MIT"], [text], [credit])
    if crates.target().endswith("-windows-gnu"):
        # GCC's own runtime is linked too, but its licence's exception asks for no notice.
        yield Work(
            "The MinGW-w64 runtime", mingw.SOURCE_URL, ["ZPL-2.1", "others"], [mingw.terms()], []
        )
    for crate in all_crates:
        chosen = licences.choose(crate.licence, str(crate))
        texts = list(_bundled_texts(crate, chosen))
        missing = [
            item for item in chosen if not any(item in licences.identify(text) for text in texts)
        ]
        # A licence file in a subfolder belongs to vendored code, and credits only that code's
        # authors.
        has_no_licence_file = not any(
            _NOTICE_FILE.search(item.name.lower()) for item in crate.folder.iterdir()
        )
        texts += (
            _standard_text(item, all_crates)
            for item in (chosen if has_no_licence_file else missing)
        )
        credits = _copyright_lines(crate) if has_no_licence_file or missing else []
        yield Work(str(crate), crate.source_url, chosen, texts, credits)
        for font in fonts.embedded_in(binary, crate):
            title = f"The font {font.name}, in {crate}"
            chosen = licences.choose(font.licence, title)
            texts = [_standard_text(item, all_crates) for item in chosen]
            yield Work(title, crate.source_url, chosen, texts, [font.copyright])


def render_notices(binaries: dict[str, bytes]) -> str:
    """Each binary is given by the name of its crate."""
    all_crates, binary = crates.third_party(set(binaries)), b"".join(binaries.values())
    if unknown := crates.referenced_by(binary) - {crate.folder.name for crate in all_crates}:
        raise PackagingError(f"the binary is of another checkout: it holds {', '.join(unknown)}")
    # Texts that differ only in their layout are given once.
    texts: dict[str, tuple[int, str]] = {}
    parts = [_INTRODUCTION]
    for work in _works(binary, all_crates):
        numbers = {
            texts.setdefault(licences.normalize(body), (len(texts) + 1, body))[0]
            for body in work.texts
        }
        cited = " ".join(f"[{number}]" for number in sorted(numbers))
        lines = [f"{work.title}: {' and '.join(work.licences)} {cited}", work.source_url]
        lines += (line for credit in work.credits for line in textwrap.wrap(credit, 90))
        parts.append("\n    ".join(lines))
    parts += (f"\n{f' [{number}] ':=^80}\n\n{text}" for number, text in texts.values())
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    game, out, *editor = map(Path, sys.argv[1:])
    programs = dict(zip([crates.GAME, crates.EDITOR], [game, *editor], strict=False))
    try:
        notices = render_notices({name: path.read_bytes() for name, path in programs.items()})
        out.write_text(notices, encoding="utf-8")
    except PackagingError as cause:
        sys.exit(f"error: {cause}")
