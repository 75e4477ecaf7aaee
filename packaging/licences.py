"""The licences that the game can ship under, and how their texts are recognised."""

import re

# Each licence has a phrase that only its full text contains. Where a crate offers a choice, the
# licence that is listed first here is taken.
_ALLOWED = {
    "MIT": "the above copyright notice and this permission notice",
    "Apache-2.0": "terms and conditions for use, reproduction, and distribution",
    "BSD-2-Clause": "redistributions in binary form must reproduce",
    "BSD-3-Clause": "to endorse or promote products derived",
    "ISC": "provided that the above copyright notice and this permission notice appear",
    "Zlib": "altered source versions must be plainly marked",
    "BSL-1.0": "boost software license - version 1.0",
    "CC0-1.0": "statement of purpose",
    "Unlicense": "this is free and unencumbered software",
    "Unicode-3.0": "unicode license v3",
    "OFL-1.1": "neither the font software nor any of its individual components",
    "MPL-2.0": '"covered software" means source code form',
}
_KNOWN = _ALLOWED | {"GPL-2.0-only": "the licenses for most software are designed"}


class PackagingError(Exception):
    pass


def normalize(text: str) -> str:
    """Removes comment markers, line breaks and case, so that texts can be compared."""
    return " ".join(re.sub(r"(?m)^\s*(//|#)", "", text).split()).lower()


def identify(text: str) -> set[str]:
    """Returns the licences whose full text is in `text`."""
    normalized = normalize(text)
    return {licence for licence, phrase in _KNOWN.items() if phrase in normalized}


def _parse_alternatives(tokens: list[str]) -> list[set[str]]:
    """Consumes an SPDX expression from `tokens`, and returns each licence set that meets it."""
    finished: list[set[str]] = []
    current: list[set[str]] = [set()]
    while tokens and (token := tokens.pop(0)) != ")":
        if token in ("OR", "/"):
            finished, current = finished + current, [set()]
        elif token != "AND":
            options = _parse_alternatives(tokens) if token == "(" else [{token}]
            current = [taken | option for taken in current for option in options]
    return finished + current


def alternatives(expression: str) -> list[set[str]]:
    return _parse_alternatives(re.findall(r"[()/]|[^\s()/]+(?: WITH [^\s()/]+)?", expression))


def choose(expression: str, work_name: str) -> list[str]:
    order = list(_ALLOWED)
    allowed = [
        alternative
        for alternative in alternatives(expression)
        if alternative and alternative <= _ALLOWED.keys()
    ]
    if not allowed:
        raise PackagingError(f"{work_name} has a licence that the game can't ship: {expression}")
    return [
        order[index]
        for index in min(sorted(map(order.index, alternative)) for alternative in allowed)
    ]
