"""Ogg Vorbis in and out, through sox."""

import subprocess
from collections.abc import Sequence

import numpy as np

from kit import RATE, Signal

RAW = ("-t", "f32", "-L", "-r", str(RATE))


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
