"""Ogg Vorbis in and out, through sox."""

import subprocess
from collections.abc import Sequence

import numpy as np

from kit import RATE, Signal

RAW = ("-t", "f32", "-L", "-r", str(RATE))
OVERLAP = 2048
"""Samples, as `overlap` in `data/sounds/music.toml`."""


def _sox(data: bytes, *arguments: str) -> bytes:
    # -R fixes the stream's serial number and -D turns dither off: the same bytes every time.
    command = ["sox", "-R", "-D", *arguments]
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def encode(channels: Sequence[Signal], quality: int) -> bytes:
    frames = np.stack(channels, axis=1).astype("<f4").tobytes()
    output = ("-t", "ogg", "-C", str(quality), "--comment", "", "-")
    return _sox(frames, *RAW, "-c", str(len(channels)), "-", *output)


def decode(data: bytes, channels: int) -> list[Signal]:
    frames = np.frombuffer(_sox(data, "-t", "ogg", "-", *RAW, "-"), "<f4").astype(np.float64)
    return [frames[channel::channels] for channel in range(channels)]


def encode_loop(channels: Sequence[Signal], quality: int) -> bytes:
    """The codec errs differently at a file's two ends, so the start is repeated to fade across."""
    return encode([np.concatenate([x, x[:OVERLAP]]) for x in channels], quality)


def decode_loop(data: bytes, channels: int) -> list[Signal]:
    """The loop as the game plays it from its second time round."""
    decoded = decode(data, channels)
    for x in decoded:
        x[:OVERLAP] += (x[-OVERLAP:] - x[:OVERLAP]) * np.linspace(1, 0, OVERLAP, endpoint=False)
    return [x[:-OVERLAP] for x in decoded]
