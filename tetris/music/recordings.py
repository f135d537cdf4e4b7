"""Reads recorded music: WAV, FLAC, Ogg, MP3 and AIFF."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tetris.engine.words import tr
from tetris.music import mp3
from tetris.music.limits import UnplayableError, check_length
from tetris.music.mastering import BLOCK_FRAMES, Samples, Sound

LOWEST_RATE, HIGHEST_RATE = 8_000, 96_000  # Between these, every driver resamples for itself.
FLOAT_LIMIT = 2.0**31  # Some programs save floats on the scale of integers.
_UNKNOWN_LENGTH = 2**62
_OTHER_SIGNATURES = (b"RIFF", b"fLaC", b"OggS", b"FORM")
_EMPTY_DATA_CHUNK = b"data\0\0\0\0"
_HEADER_BYTES, _LARGEST_MENDED = 4096, 2**29


def _source(file: IO[bytes], ending: str) -> IO[bytes]:
    """The file, with what libsndfile would trip over mended."""
    header = file.read(_HEADER_BYTES)
    file.seek(0)
    if header.startswith(b"RIFF") and _EMPTY_DATA_CHUNK in header:  # As a recorder leaves it, in a pipe.
        return io.BytesIO(file.read(_LARGEST_MENDED).replace(_EMPTY_DATA_CHUNK, b"data\xff\xff\xff\x7f", 1))
    if ending.lower() == ".mp3" and not header.startswith(_OTHER_SIGNATURES) and header[4:8] != b"ftyp":
        return io.BytesIO(mp3.mended(file.read(_LARGEST_MENDED)))
    return file


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    with path.open("rb") as file:  # The library cannot open every name that the system can.
        try:
            with soundfile.SoundFile(_source(file, path.suffix)) as recording:
                yield recording
        except soundfile.SoundFileError:
            raise UnplayableError(tr("it is damaged, or is not MIDI, WAV, FLAC, Ogg, MP3 or AIFF")) from None


def _stereo(block: Samples) -> Samples:
    block = np.where(np.abs(block) <= FLOAT_LIMIT, block, np.float32(0))  # Drops NaN too.
    if block.shape[1] > 2:  # The centre and the rear go to both sides.
        block = block[:, :2] + block[:, 2:].mean(axis=1, keepdims=True)
    return block.repeat(2 // block.shape[1], axis=1)


def _blocks(path: Path, merge: int, repeat: int) -> Iterator[Samples]:
    frames = 0
    with _opened(path) as recording:
        while len(block := recording.read(BLOCK_FRAMES // merge * merge, "float32", always_2d=True)) >= merge:
            frames += len(block)
            check_length(max(1, frames / recording.samplerate))  # A header may understate it.
            block = _stereo(block[: len(block) // merge * merge])
            yield block.reshape(-1, merge, 2).mean(axis=1).repeat(repeat, axis=0)
        check_length(frames / recording.samplerate)


def read_recording(path: Path) -> Sound:
    with _opened(path) as recording:
        rate = recording.samplerate
        if recording.format != "MP3" and recording.frames < _UNKNOWN_LENGTH:
            check_length(recording.frames / rate)
    merge, repeat = math.ceil(rate / HIGHEST_RATE), math.ceil(LOWEST_RATE / rate)
    return Sound(round(rate * repeat / merge), partial(_blocks, path, merge, repeat))
