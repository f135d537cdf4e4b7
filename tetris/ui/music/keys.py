"""The key of a track, so that the effects can be played in it."""

import re
from functools import lru_cache
from pathlib import Path

from tetris.ui.music.midi_file import is_midi

_KEY_SIGNATURE = re.compile(rb"\xff\x59\x02([\x00-\x07\xf9-\xff])[\x00\x01]")
_HEADER_BYTES = 4096


@lru_cache(maxsize=16)
def semitones_from_c(track: Path) -> int:
    """Return the semitones, -5 to 6, from C to the major key of the file's key signature, or 0 if none."""
    try:
        with track.open("rb") as file:
            start = file.read(_HEADER_BYTES)
    except OSError:
        return 0
    signature = is_midi(start) and _KEY_SIGNATURE.search(start)
    sharps = int.from_bytes(signature[1], "big", signed=True) if signature else 0
    return (7 * sharps + 5) % 12 - 5
