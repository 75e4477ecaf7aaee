"""Finds the fonts that crates embed.

A font's licence is seldom its crate's, so it is read from the font's own metadata.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

from crates import Crate

_COPYRIGHT, _FULL_NAME, _LICENCE_DESCRIPTION = 0, 4, 13
_MACINTOSH = 1
_LICENCES = {"Open Font License": "OFL-1.1", "Apache License": "Apache-2.0"}


@dataclass(frozen=True)
class Font:
    name: str
    copyright: str
    licence: str


def _read_name_table(font: bytes) -> dict[int, str]:
    """Parses the OpenType `name` table into strings by name ID."""
    (count,) = struct.unpack_from(">H", font, 4)
    tables = struct.iter_unpack(">4s4xI4x", font[12 : 12 + 16 * count])
    start = dict(tables)[b"name"]
    count, strings = struct.unpack_from(">2xHH", font, start)
    records = struct.iter_unpack(">H4xHHH", font[start + 6 : start + 6 + 12 * count])
    names: dict[int, str] = {}
    for platform, key, length, offset in records:
        text = font[start + strings + offset :][:length]
        names.setdefault(key, text.decode("mac-roman" if platform == _MACINTOSH else "utf-16-be"))
    return names


def embedded_in(binary: bytes, crate: Crate) -> Iterator[Font]:
    for path in sorted(crate.folder.rglob("*.[ot]tf")):
        if (font := path.read_bytes()) in binary:
            names = _read_name_table(font)
            holders, terms = names.get(_COPYRIGHT, ""), names.get(_LICENCE_DESCRIPTION, "")
            stated = (licence for phrase, licence in _LICENCES.items() if phrase in terms + holders)
            # A crate that holds only a font may declare the font's licence as its own.
            declared = "OFL-1.1" if "OFL-1.1" in crate.licence else "none stated"
            name = names.get(_FULL_NAME, path.stem)
            yield Font(name, " ".join(holders.split()), next(stated, declared))
