"""The shared palette: a column for each swatch, light at the top and dark at the bottom."""

from . import png

STEPS = 16
COLUMNS = 64
CELL = 2

# Dark ends lean cool or rich and light ends warm, as a painter would shade.
SWATCHES = {
    "ink": ("140f26", "2c2145"),
    "white": ("c3cde6", "ffffff"),
    "snow": ("f2f5ff", "ffffff"),
    "chalk": ("c4c4c8", "ffffff"),
    "cream": ("d9bd90", "fff6dc"),
    "skin": ("f5ac85", "ffdfba"),
    "blush": ("f7808a", "ffa9a4"),
    "hair": ("7c361e", "cf7434"),
    "leather": ("663a22", "b8763e"),
    "blue": ("1447c4", "3ba4ff"),
    "navy": ("14277a", "2558cf"),
    "sky": ("58a8ee", "d2f3ff"),
    "spirit": ("4a8fe0", "c4efff"),
    "cyan": ("12c4ee", "a6ffff"),
    "shark": ("2a6cb8", "6dc0f2"),
    "indigo": ("1b1747", "4f4aa8"),
    "raven": ("201b55", "7d86ea"),
    "moon": ("9c9be0", "f8f5ff"),
    "lilac": ("6d63c2", "b5adf0"),
    "slime": ("3413ad", "b98aff"),
    "plum": ("51104f", "9c1f86"),
    "magenta": ("ab1378", "ff62bc"),
    "pink": ("ef3f92", "ffbfe0"),
    "cactus": ("02263c", "35b3b4"),
    "teal": ("0d7f92", "5cf0d8"),
    "fire": ("e8260c", "ff8f1c"),
    "blaze": ("ff8a14", "fff29a"),
    "flame": ("f02a0c", "ffd83c"),
    "red": ("b3123e", "ff5f6e"),
    "berry": ("a8386a", "f08aa4"),
    "gold": ("dd8410", "ffe863"),
    "butter": ("f3d668", "fff9c2"),
    "tiger": ("e0701a", "ffbb45"),
    "nut": ("b5702f", "f5cd86"),
    "bark": ("583728", "a56e40"),
    "wood": ("c4935a", "f0d096"),
    "soil": ("573826", "a67a4e"),
    "sand": ("bfa583", "fffaea"),
    "mole": ("4a4064", "a394b8"),
    "stone": ("636a88", "d2cec6"),
    "slate": ("343850", "747b94"),
    "ruin": ("8b8a94", "e8e0cb"),
    "moss": ("4d8a2e", "aad048"),
    "oak": ("145a40", "5cbb3c"),
    "pine": ("0f4a44", "3fa368"),
    "birch": ("6da52e", "e2ee62"),
    "leaf": ("1c6b3a", "58b84a"),
    "grass": ("4a9638", "a9dc5c"),
    "candy": ("f2709f", "fff0f4"),
    "abyss": ("070d33", "1f5aa8"),
    "steel": ("4b566e", "e6eef7"),
    "tar": ("0c1416", "3b4f45"),
    "acid": ("86d10a", "f0ff7a"),
    "sage": ("5f9f8c", "f4ffe0"),
    "wine": ("2e0a1c", "b04a5c"),
    "jade": ("023f56", "7fe6d8"),
    "honey": ("a85622", "ffe9a0"),
    "bog": ("20141c", "6b4638"),
    "blossom": ("b8407e", "ffe3ee"),
}
_COLUMN = {name: i for i, name in enumerate(SWATCHES)}


def _step(shade: float) -> int:
    return round(min(1.0, max(0.0, shade)) * (STEPS - 1))


def rgb(swatch: str, shade: float) -> bytes:
    """The sRGB colour of a swatch, from its dark end (0) to its light end (1)."""
    dark, light = (bytes.fromhex(end) for end in SWATCHES[swatch])
    k = _step(shade) / (STEPS - 1)
    return bytes(round(a + (b - a) * k) for a, b in zip(dark, light, strict=True))


def uv(swatch: str, shade: float) -> tuple[float, float]:
    """The centre of the cell that holds that colour."""
    return (_COLUMN[swatch] + 0.5) / COLUMNS, 1 - (_step(shade) + 0.5) / STEPS


def image() -> bytes:
    names = list(SWATCHES) + ["ink"] * (COLUMNS - len(SWATCHES))
    rows = (
        b"".join((rgb(name, step / (STEPS - 1)) + b"\xff") * CELL for name in names) * CELL
        for step in reversed(range(STEPS))
    )
    return png.encode(COLUMNS * CELL, b"".join(rows))
