"""Which licences the game can ship under, and how their texts are known."""

import re

# Words that only the licence's full text has. Where a crate offers a choice, the first is taken.
_SHIPPABLE = {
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
_KNOWN = _SHIPPABLE | {"GPL-2.0-only": "the licenses for most software are designed"}


class Unshippable(Exception):
    pass


def words(text: str) -> str:
    return " ".join(re.sub(r"(?m)^\s*(//|#)", "", text).split()).lower()


def whose(text: str) -> set[str]:
    """The licences whose full text this holds."""
    plain = words(text)
    return {licence for licence, phrase in _KNOWN.items() if phrase in plain}


def _ways(tokens: list[str]) -> list[set[str]]:
    """Takes an SPDX expression off the front, and gives each set of licences that meets it."""
    ways: list[set[str]] = []
    together: list[set[str]] = [set()]
    while tokens and (token := tokens.pop(0)) != ")":
        if token in ("OR", "/"):
            ways, together = ways + together, [set()]
        elif token != "AND":
            options = _ways(tokens) if token == "(" else [{token}]
            together = [taken | option for taken in together for option in options]
    return ways + together


def ways(expression: str) -> list[set[str]]:
    return _ways(re.findall(r"[()/]|[^\s()/]+(?: WITH [^\s()/]+)?", expression))


def choose(expression: str, holder: str) -> list[str]:
    order = list(_SHIPPABLE)
    possible = [way for way in ways(expression) if way and way <= _SHIPPABLE.keys()]
    if not possible:
        raise Unshippable(f"{holder} has a licence that the game can't ship: {expression}")
    return [order[place] for place in min(sorted(map(order.index, way)) for way in possible)]
