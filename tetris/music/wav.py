"""Reads WAV files as editors save them. The standard library knows neither float nor extensible."""

import math
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tetris.music.limits import UnplayableError, check_length
from tetris.music.mastering import BLOCK_FRAMES, Samples, Sound

PCM, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE
SAMPLE_WIDTHS = {PCM: (1, 2, 3, 4), FLOAT: (4, 8)}
FORMAT_CHUNK = struct.Struct("<HHIIH")
SUBFORMAT = slice(24, 26)  # Where an extensible file keeps its real encoding.
MAX_CHUNKS = 1_000
LOWEST_RATE, HIGHEST_RATE = 8_000, 96_000  # Between these, every driver resamples for itself.
FLOAT_LIMIT = 2.0**31  # Some programs save floats on the scale of integers.


@dataclass(frozen=True)
class WavFile:
    path: Path
    encoding: int
    channels: int
    rate: int
    width: int  # Bytes in a sample.
    start: int
    frames: int

    def sound(self) -> Sound:
        merge, repeat = math.ceil(self.rate / HIGHEST_RATE), math.ceil(LOWEST_RATE / self.rate)

        def blocks() -> Iterator[Samples]:
            for block in self._blocks(multiple=merge):
                if merge > 1:
                    block = block.reshape(-1, merge, 2).mean(axis=1)
                yield block.repeat(repeat, axis=0)

        return Sound(round(self.rate * repeat / merge), blocks)

    def _blocks(self, multiple: int) -> Iterator[Samples]:
        step, frames = BLOCK_FRAMES // multiple * multiple, self.frames // multiple * multiple
        with self.path.open("rb") as file:
            file.seek(self.start)
            for first in range(0, frames, step):
                data = file.read(min(step, frames - first) * self.channels * self.width)
                block = self._decode(data).reshape(-1, self.channels)
                yield block.repeat(2 // self.channels, axis=1)

    def _decode(self, data: bytes) -> Samples:
        if self.encoding == FLOAT:
            floats = np.frombuffer(data, f"<f{self.width}")
            return np.where(np.abs(floats) <= FLOAT_LIMIT, floats, 0).astype(np.float32)  # Drops NaN too.
        # Setting each sample in the high bytes of 32 bits gives all widths one scale.
        widened = np.zeros((len(data) // self.width, 4), np.uint8)
        widened[:, -self.width :] = np.frombuffer(data, np.uint8).reshape(-1, self.width)
        if self.width == 1:
            widened[:, -1] ^= 0x80  # Only 8-bit samples are unsigned.
        return widened.view("<i4").ravel().astype(np.float32) / np.float32(2**31)


def read_header(path: Path) -> WavFile:
    layout, start, size = _find_chunks(path)
    encoding, channels, rate, _, frame_size = FORMAT_CHUNK.unpack_from(layout)
    if encoding == EXTENSIBLE:
        encoding = int.from_bytes(layout[SUBFORMAT], "little")
    if encoding not in SAMPLE_WIDTHS:
        raise UnplayableError("it is compressed; save it as PCM or float")
    if channels > 2:
        raise UnplayableError(f"it has {channels} channels; save it as mono or stereo")
    if not channels or not rate or frame_size / channels not in SAMPLE_WIDTHS[encoding]:
        raise UnplayableError("its WAV header is damaged")
    frames = size // frame_size
    check_length(frames / rate)
    return WavFile(path, encoding, channels, rate, frame_size // channels, start, frames)


def _find_chunks(path: Path) -> tuple[bytes, int, int]:
    """The format chunk, and the offset and size of the samples."""
    layout = b""
    with path.open("rb") as file:
        if file.read(12)[8:] != b"WAVE":
            raise UnplayableError("it is not a WAV or standard MIDI file")
        for _ in range(MAX_CHUNKS):
            header = file.read(8)
            name, size, start = header[:4], int.from_bytes(header[4:], "little"), file.tell()
            if name == b"fmt ":
                layout = file.read(min(size, SUBFORMAT.stop))
            elif name == b"data" and len(layout) >= FORMAT_CHUNK.size:
                # A recorder that wrote to a pipe, or was cut off, leaves the size 0 or too large.
                rest = path.stat().st_size - start
                return layout, start, min(size or rest, rest)
            file.seek(start + size + size % 2)
    raise UnplayableError("its WAV header is damaged")
