"""Reads recorded music: WAV, FLAC, Ogg, MP3 and AIFF."""

import io
import math
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tetris.engine.text.words import tr
from tetris.ui.music import mp3, ogg
from tetris.ui.music.limits import UnplayableError, check_length
from tetris.ui.music.mastering import BLOCK_FRAMES, AudioTrack, Samples

LOWEST_RATE, HIGHEST_RATE = 8_000, 96_000  # Every sound driver accepts rates in this range.
FLOAT_LIMIT = 2.0**31  # Some programs save floats on the scale of integers.
_UNKNOWN_LENGTH = 2**62
_OTHER_SIGNATURES = (b"RIFF", b"fLaC", b"OggS", b"FORM")
_OGG_CENTRE_IS_SECOND = (3, 5, 6, 7, 8)
"""With these numbers of channels, Vorbis and Opus start left, centre, right. The others start left, right."""
_EMPTY_DATA_CHUNK = b"data\0\0\0\0"
_HEADER_BYTES, _MAX_REPAIRED_BYTES = 4096, 2**29


def _sources(file: IO[bytes], ending: str) -> list[IO[bytes]]:
    """Return the parts of the file in order, repaired so that libsndfile can read them."""
    header = file.read(_HEADER_BYTES)
    file.seek(0)
    if header.startswith(ogg.SIGNATURE):
        return list(map(io.BytesIO, ogg.chained_files(file.read(_MAX_REPAIRED_BYTES))))
    if header.startswith(b"RIFF") and _EMPTY_DATA_CHUNK in header:  # A recorder wrote it to a pipe.
        return [
            io.BytesIO(file.read(_MAX_REPAIRED_BYTES).replace(_EMPTY_DATA_CHUNK, b"data\xff\xff\xff\x7f", 1))
        ]
    if ending.lower() == ".mp3" and not header.startswith(_OTHER_SIGNATURES) and header[4:8] != b"ftyp":
        return [io.BytesIO(mp3.repaired(file.read(_MAX_REPAIRED_BYTES)))]
    return [file]


@contextmanager
def _opened(path: Path) -> Iterator[Iterator[soundfile.SoundFile]]:
    """Open each part of the file in turn."""

    def parts(file: IO[bytes]) -> Generator[soundfile.SoundFile, None, None]:
        first, *later = _sources(file, path.suffix)
        with soundfile.SoundFile(first) as part:
            yield part
        for source in later:  # A recording may have stopped just as one of these began.
            with suppress(soundfile.SoundFileError), soundfile.SoundFile(source) as part:
                yield part

    # Pass an open file, since libsndfile cannot open some file names.
    with path.open("rb") as file, closing(parts(file)) as opened:
        try:
            yield opened
        except soundfile.SoundFileError:
            raise UnplayableError(tr("it is damaged, or is not MIDI, WAV, FLAC, Ogg, MP3 or AIFF")) from None


def _stereo(block: Samples, container: str) -> Samples:
    block = np.where(np.abs(block) <= FLOAT_LIMIT, block, np.float32(0))  # This zeroes NaN too.
    channels = block.shape[1]
    if container == "OGG" and channels in _OGG_CENTRE_IS_SECOND:
        block = block[:, [0, 2, 1, *range(3, channels)]]
    if channels > 2:  # The centre and the rear go to both sides.
        block = block[:, :2] + block[:, 2:].mean(axis=1, keepdims=True)
    return block.repeat(2 // block.shape[1], axis=1)


def _blocks(path: Path, merge: int, repeat: int) -> Iterator[Samples]:
    """Resample by averaging every `merge` frames into one, and then playing each `repeat` times."""
    seconds = 0.0
    with _opened(path) as parts:
        for part in parts:
            while len(block := part.read(BLOCK_FRAMES // merge * merge, "float32", always_2d=True)) >= merge:
                seconds += len(block) / part.samplerate
                check_length(max(1, seconds))  # A header may understate it.
                block = _stereo(block[: len(block) // merge * merge], part.format)
                yield block.reshape(-1, merge, 2).mean(axis=1).repeat(repeat, axis=0)
    check_length(seconds)


def read_recording(path: Path) -> AudioTrack:
    with _opened(path) as parts:
        facts = [(part.samplerate, part.frames, part.format) for part in parts]
    rate, frames = facts[0][0], sum(frames for _, frames, _ in facts)
    if any(other != rate for other, _, _ in facts):
        raise UnplayableError(tr("it is several Ogg files of different sample rates, joined together"))
    if facts[0][2] != "MP3" and frames < _UNKNOWN_LENGTH:
        check_length(frames / rate)
    merge, repeat = math.ceil(rate / HIGHEST_RATE), math.ceil(LOWEST_RATE / rate)
    return AudioTrack(round(rate * repeat / merge), partial(_blocks, path, merge, repeat))
