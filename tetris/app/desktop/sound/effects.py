"""Loads the sound effects, at any pitch and stereo position.

Not every driver can pan or transpose, so that is done here, without loading NumPy into the game's process.
"""

import functools
import wave
from array import array
from dataclasses import dataclass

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


@functools.lru_cache(maxsize=48)
def _transposed(name: str, semitones: int) -> "array[int] | None":
    try:
        with wave.open(str(resource_path("sounds", f"{name}.wav"))) as file:
            if (file.getnchannels(), file.getsampwidth(), file.getframerate()) != (1, 2, RATE):
                return None
            data = file.readframes(2**20)
    except (OSError, EOFError, wave.Error):
        return None
    samples, step = array("h", data[: len(data) // 2 * 2]), 2 ** (semitones / 12)
    if not semitones:
        return samples
    places = (divmod(index * step, 1) for index in range(int((len(samples) - 1) / step)))
    return array("h", (int(samples[int(at)] * (1 - mix) + samples[int(at) + 1] * mix) for at, mix in places))


@functools.lru_cache(maxsize=64)
def load_effect(name: str, pan_step: int = 0, semitones: int = 0) -> SoundEffect | None:
    """Return None if the effect's file is missing, damaged or not 16-bit mono at RATE."""
    near = _transposed(name, semitones)
    if near is None:
        return None
    gain = 1 - _FAR_SIDE_LOSS * abs(pan_step) / PAN_STEPS
    far = array("h", (int(sample * gain) for sample in near)) if pan_step else near
    both = near * 2
    both[0::2], both[1::2] = (far, near) if pan_step > 0 else (near, far)
    return SoundEffect(name, both.tobytes().ljust(4 * round(PADDED_SECONDS * RATE), b"\0"), len(near) / RATE)
