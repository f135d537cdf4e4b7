"""Handles the Ogg files that libsndfile would cut short, or refuse without saying why."""

import re
from itertools import pairwise

from tetris.engine.text.words import tr
from tetris.ui.music.limits import UnplayableError

SIGNATURE = b"OggS"
_PAGE = re.compile(rb"OggS\0([\0-\7])")
_BEGINS_A_STREAM = 2
_FIRST_PACKET = slice(27, 300)


def chained_files(data: bytes) -> list[bytes]:
    """Split files that were joined end to end, as in a recorded radio stream. Raises UnplayableError."""
    pages = [(page.start(), page[1][0] & _BEGINS_A_STREAM) for page in _PAGE.finditer(data)]
    starts = [start for (_, began), (start, begins) in pairwise(pages) if begins and not began]
    files = [data[start:end] for start, end in pairwise([0, *starts, len(data)])]
    for file in files:
        _check_first_stream(file[_FIRST_PACKET].partition(SIGNATURE)[0])
    return files


def _check_first_stream(packet: bytes) -> None:
    if b"\x7fFLAC" in packet:
        raise UnplayableError(tr("it is FLAC inside Ogg; save it as a .flac file"))
    if b"Speex" in packet or b"fishead" in packet:
        raise UnplayableError(
            tr("it starts with a Speex or Skeleton stream; save it as plain Vorbis or Opus")
        )
    if b"\x80theora" in packet:
        raise UnplayableError(tr("it starts with cover art or video; save it with the sound alone"))
