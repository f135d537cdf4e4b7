"""Brings every track to one loudness and one file format."""

import math
import wave
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import IO

import numpy as np
from numpy.typing import NDArray

from tetris.engine.text.words import tr
from tetris.ui.music.limits import UnplayableError

Samples = NDArray[np.float32]

MAX_PEAK = 0.62  # This leaves headroom for the sound effects.
KNEE = 0.4  # Above this, peaks are rounded off.
MAX_OVERSHOOT = 2.0  # Peaks may be raised to this many times MAX_PEAK before they are rounded off.
TARGET_RMS = 0.126  # This is 18 dB below full scale.
SILENCE = 1e-4  # Raising anything quieter would only play its noise.
FULL_SCALE = 32_767
BLOCK_FRAMES = 2**16


@dataclass(frozen=True)
class AudioTrack:
    """An audio track is a stream of samples that can be read, a block at a time, more than once."""

    rate: int
    blocks: Callable[[], Iterable[Samples]]
    """Each call starts again. A row is left and right, followed by those of any other mixes."""


def normalize(sound: AudioTrack) -> AudioTrack:
    peak, energy, count = 0.0, 0.0, 0
    for block in sound.blocks():
        peak = max(peak, float(np.abs(block).max()))
        energy += float(np.square(block[:, :2], dtype=np.float64).sum())
        count += 2 * len(block)
    if peak < SILENCE:
        raise UnplayableError(tr("it is silent"))
    gain = np.float32(min(MAX_OVERSHOOT * MAX_PEAK / peak, TARGET_RMS / math.sqrt(energy / count or 1)))
    return AudioTrack(sound.rate, lambda: (_rounded_off(block * gain) for block in sound.blocks()))


def _rounded_off(block: Samples) -> Samples:
    kept = block.clip(-KNEE, KNEE)
    return np.asarray(kept + (MAX_PEAK - KNEE) * np.tanh((block - kept) / (MAX_PEAK - KNEE)), np.float32)


def write_wav(sound: AudioTrack, file: IO[bytes]) -> None:
    with wave.open(file, "wb") as output:
        output.setnchannels(next(iter(sound.blocks())).shape[1])
        output.setsampwidth(2)
        output.setframerate(sound.rate)
        for block in sound.blocks():
            output.writeframesraw(np.round(block * FULL_SCALE).astype(np.int16).tobytes())
