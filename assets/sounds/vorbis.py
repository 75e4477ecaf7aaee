"""Encodes and decodes Ogg Vorbis by running sox."""

import subprocess
from collections.abc import Sequence

import numpy as np

from synth.dsp import Signal

RAW_FORMAT = ("-t", "f32", "-L")
OVERLAP = 2048
"""The length of a loop's crossfade, in samples.

It matches `overlap` in `data/sounds/music.toml`.
"""


def _sox(data: bytes, *arguments: str) -> bytes:
    # -R fixes the stream's serial number and -D turns dither off, so the output is reproducible.
    command = ["sox", "-R", "-D", *arguments]
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def encode(channels: Sequence[Signal], rate: int, quality: float) -> bytes:
    """Encodes channels that are sampled at `rate`. The quality is from -1 to 10."""
    frames = np.stack(channels, axis=1).astype("<f4").tobytes()
    output = ("-t", "ogg", "-C", str(quality), "--comment", "", "-")
    return _sox(frames, *RAW_FORMAT, "-r", str(rate), "-c", str(len(channels)), "-", *output)


def decode(data: bytes, channels: int) -> list[Signal]:
    frames = np.frombuffer(_sox(data, "-t", "ogg", "-", *RAW_FORMAT, "-"), "<f4").astype(np.float64)
    return [frames[channel::channels] for channel in range(channels)]


def encode_loop(channels: Sequence[Signal], rate: int, quality: float) -> bytes:
    """Encodes a loop with its start repeated at its end, for the game to crossfade.

    The codec's error differs at a file's two ends, so a plain cut would click.
    """
    return encode([np.concatenate([x, x[:OVERLAP]]) for x in channels], rate, quality)


def decode_loop(data: bytes, channels: int) -> list[Signal]:
    """Decodes a loop and applies the crossfade, as the game plays it from its second pass on."""
    decoded = decode(data, channels)
    for x in decoded:
        x[:OVERLAP] += (x[-OVERLAP:] - x[:OVERLAP]) * np.linspace(1, 0, OVERLAP, endpoint=False)
    return [x[:-OVERLAP] for x in decoded]
