"""Loads the sound effects, at any pitch and stereo position.

Not every driver can pan or transpose, so that is done here. A loop in Python would hold up the frames,
and NumPy stays out of the game's process, so Pillow scales the samples as a picture of one row.
"""

import functools
import wave
from array import array
from dataclasses import dataclass

from PIL import Image

from tetris.engine.resources import resource_path

RATE = 44_100
PADDED_SECONDS = 0.6  # PulseAudio never starts a sound too short to fill its buffer.
PAN_STEPS = 3  # There are this many positions on each side of the centre.
_FAR_SIDE_LOSS = 0.65


@dataclass(frozen=True)
class SoundEffect:
    """A sound effect holds stereo samples that are ready to play."""

    name: str
    samples: bytes
    seconds: float  # This leaves out the silence that pads the samples.


def _read_samples(name: str) -> Image.Image | None:
    try:
        with wave.open(str(resource_path("sounds", f"{name}.wav"))) as file:
            if (file.getnchannels(), file.getsampwidth(), file.getframerate()) != (1, 2, RATE):
                return None
            data = file.readframes(2**20)
    except (OSError, EOFError, wave.Error):
        return None
    return Image.frombytes("I", (len(data) // 2, 1), data, "raw", "I;16S") if len(data) > 1 else None


def _as_16_bits(samples: Image.Image) -> "array[int]":
    return array("h", samples.tobytes("raw", "I;32S"))[::2]


@functools.lru_cache(maxsize=64)
def load_effect(name: str, pan_step: int = 0, semitones: int = 0) -> SoundEffect | None:
    """Return None if the effect's file is missing, damaged or not 16-bit mono at RATE."""
    samples = _read_samples(name)
    if samples is None:
        return None
    length = max(1, int(samples.width / 2 ** (semitones / 12)))
    samples = samples.resize((length, 1), Image.Resampling.BILINEAR)
    gain = 1 - _FAR_SIDE_LOSS * abs(pan_step) / PAN_STEPS
    near, far = _as_16_bits(samples), _as_16_bits(samples.point(lambda sample: sample * gain))
    both = near * 2
    both[0::2], both[1::2] = (far, near) if pan_step > 0 else (near, far)
    return SoundEffect(name, both.tobytes().ljust(4 * round(PADDED_SECONDS * RATE), b"\0"), length / RATE)
