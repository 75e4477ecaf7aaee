"""A PNG encoder that writes no timestamps, so that builds are reproducible."""

import struct
import zlib


def encode(width: int, rgba: bytes) -> bytes:
    """Encodes 8-bit RGBA pixels, top row first."""
    stride = width * 4
    rows = b"".join(b"\0" + rgba[i : i + stride] for i in range(0, len(rgba), stride))
    header = struct.pack(">IIBBBBB", width, len(rgba) // stride, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks
    )
