"""The palette texture that all models share.

Each swatch is a colour gradient in one column, light at the top and dark at the bottom. A face
selects the swatch, and a vertex's shade selects the row.
"""

from . import png

SHADE_COUNT = 16
COLUMNS = 128
CELL_PIXELS = 2

# Each swatch has two or three gradient stops, from dark to light. They are hue-shifted: shadows are
# cooler or more saturated, and highlights are warmer.
SWATCHES: dict[str, tuple[str, ...]] = {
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
    "slime": ("3413ad", "b98aff"),
    "plum": ("51104f", "9c1f86"),
    "magenta": ("ab1378", "ff62bc"),
    "pink": ("ef3f92", "ffbfe0"),
    "cactus": ("3c9410", "b4ec20", "f4ff70"),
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
    "oak": ("0f4a3c", "3f9e38", "a6dc4a"),
    "fir": ("08302f", "1f7a58", "8fd878"),
    "pine": ("0f4a44", "3fa368"),
    "birch": ("6da52e", "e2ee62"),
    "leaf": ("1c6b3a", "58b84a"),
    "grass": ("4a9638", "a9dc5c"),
    "candy": ("b80844", "ff3d7e", "ffb3c0"),
    "grape": ("2a043c", "b033d4", "ffc8fa"),
    "garnet": ("20020f", "860d38", "dc4668"),
    "iron": ("121014", "5c565c"),
    "glass": ("120c1e", "3a2c52", "8a74ac"),
    "ivory": ("b8845c", "f6dfae", "fffbe6"),
    "ghost": ("3ab4e0", "a5ecff", "ffffff"),
    "mint": ("2fc4a8", "a4ffdc", "f4fffa"),
    "steel": ("4b566e", "e6eef7"),
    "tar": ("0c1416", "3b4f45"),
    "acid": ("86d10a", "f0ff7a"),
    "dune": ("a85a1c", "ffc860", "fff4b8"),
    "melon": ("04140e", "14502a", "d8f8a8"),
    "wine": ("2e0a1c", "b04a5c"),
    "jade": ("023f56", "7fe6d8"),
    "honey": ("a85622", "ffe9a0"),
    "bog": ("20141c", "6b4638"),
    "blossom": ("b8407e", "ffe3ee"),
    "rose": ("8f0a5c", "fa3490", "ffa4cc"),
    "lemon": ("b4b400", "fff81c", "ffff90"),
    "lime": ("0c8a38", "62e62c", "e2ff7c"),
    "azure": ("1838d0", "2496ff", "86d0ff"),
    "violet": ("3414b0", "8a48ff", "cfa4ff"),
    "orchid": ("5c10a8", "b83cf0", "f0a4ff"),
    "ice": ("1c3c9c", "4aa4f0", "e4faff"),
    "obsidian": ("06060c", "1e1c2c", "646488"),
    "bone": ("6c4458", "ecd0b4", "fff8e8"),
    "charcoal": ("1a1422", "4c425c", "9c90ac"),
    "claret": ("3c0630", "921658", "e070b0"),
    "mulberry": ("340a44", "84248c", "dc80d4"),
    "dusk": ("200e58", "5434b0", "a88cf0"),
    "lilac": ("7c48b4", "d0a4f0", "fae8ff"),
    "olive": ("16140a", "3e3a16", "7c7434"),
}
_COLUMN = {name: i for i, name in enumerate(SWATCHES)}


def _shade_index(shade: float) -> int:
    return round(min(1.0, max(0.0, shade)) * (SHADE_COUNT - 1))


def rgb(swatch: str, shade: float) -> bytes:
    """Returns the sRGB colour of a swatch, from its dark end (0) to its light end (1)."""
    stops = [bytes.fromhex(stop) for stop in SWATCHES[swatch]]
    along = _shade_index(shade) / (SHADE_COUNT - 1) * (len(stops) - 1)
    below = min(int(along), len(stops) - 2)
    dark, light, k = stops[below], stops[below + 1], along - below
    return bytes(round(a + (b - a) * k) for a, b in zip(dark, light, strict=True))


def uv(swatch: str, shade: float) -> tuple[float, float]:
    """Returns the texture coordinates of the centre of the colour's cell."""
    return (_COLUMN[swatch] + 0.5) / COLUMNS, 1 - (_shade_index(shade) + 0.5) / SHADE_COUNT


def image() -> bytes:
    """Returns the palette texture as a PNG file."""
    names = list(SWATCHES) + ["ink"] * (COLUMNS - len(SWATCHES))
    rows = (
        b"".join((rgb(name, step / (SHADE_COUNT - 1)) + b"\xff") * CELL_PIXELS for name in names)
        * CELL_PIXELS
        for step in reversed(range(SHADE_COUNT))
    )
    return png.encode(COLUMNS * CELL_PIXELS, b"".join(rows))
