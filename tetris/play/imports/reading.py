"""The way in: tell whose replay a text is, and read it."""

import re

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.play.imports.games import ImportedGame
from tetris.play.imports.jstris import lz_string
from tetris.play.imports.limits import check_size

_PADDING = "\ufeff\0 \t\r\n"
_PACKED_START = "N4Ig"
_JSTRIS_JSON = re.compile(rb'\{\s*"[cd]"')


def is_import(text: str) -> bool:
    """Say whether the text starts like another game's replay. It may still be refused."""
    return text.lstrip(_PADDING).startswith(("{", _PACKED_START))


def read_import(text: str) -> ImportedGame:
    """Re-run another game's replay. Raises GameError, with the cause, if no round can be run exactly."""
    # The first frame must not wait for the readers, or for msgspec.
    from tetris.play.imports.jstris.reader import read_jstris
    from tetris.play.imports.parsing import json_bytes
    from tetris.play.imports.tetrio.reader import read_tetrio

    check_size(len(text))
    if not is_import(text):
        raise GameError(tr("not a replay of TETR.IO or Jstris"))
    text = text.strip(_PADDING)
    if text.startswith(_PACKED_START):
        return read_jstris(json_bytes(lz_string.unpacked(text)))
    data = json_bytes(text)
    return read_jstris(data) if _JSTRIS_JSON.match(data) else read_tetrio(data)
