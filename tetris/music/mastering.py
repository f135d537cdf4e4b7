"""Brings every track to one loudness and one file format."""

import math
import wave
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import IO

import numpy as np
from numpy.typing import NDArray

from tetris.music.limits import UnplayableError

Samples = NDArray[np.float32]

MAX_PEAK = 0.35  # Leaves room for effects on top.
TARGET_RMS = 0.05
SILENCE = 1e-4  # Raising anything quieter would only play its noise.
FULL_SCALE = 32_767
BLOCK_FRAMES = 2**16


@dataclass(frozen=True)
class Sound:
    rate: int
    blocks: Callable[[], Iterable[Samples]]  # Rows of (left, right); each call starts afresh.


def level(sound: Sound) -> Sound:
    peak, energy, count = 0.0, 0.0, 0
    for block in sound.blocks():
        peak = max(peak, float(np.abs(block).max()))
        energy += float(np.square(block, dtype=np.float64).sum())
        count += block.size
    if peak < SILENCE:
        raise UnplayableError("it is silent")
    gain = np.float32(min(MAX_PEAK / peak, TARGET_RMS / math.sqrt(energy / count)))
    return Sound(sound.rate, lambda: (block * gain for block in sound.blocks()))


def write_wav(sound: Sound, file: IO[bytes]) -> None:
    with wave.open(file, "wb") as output:
        output.setnchannels(2)
        output.setsampwidth(2)
        output.setframerate(sound.rate)
        for block in sound.blocks():
            output.writeframesraw(np.round(block * FULL_SCALE).astype(np.int16).tobytes())
