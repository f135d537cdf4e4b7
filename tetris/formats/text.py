"""Reading text files as people's editors save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.words import filled, tr

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_END_OF_FILE_MARK = "\x1a"
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_CATEGORIES = ("Zs", "Cf", "Mn", "Me")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"  # The Hangul fillers, and the empty Braille cell.


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"


def decode(data: bytes, keep_bytes: bool = False) -> str:
    """Text with plain newlines and no byte-order mark, from UTF-8, -16, -32 or Windows-1252.

    With `keep_bytes`, the code page is not guessed: "surrogateescape" then encodes it as it was.
    """
    encoding = _encoding(data)
    try:
        text = data.decode(encoding, "surrogateescape" if keep_bytes else "strict")
    except UnicodeDecodeError as error:
        cut_short = error.end == len(data) and error.reason.startswith("unexpected end")
        text = data.decode("cp1252" if encoding == "utf-8" and not cut_short else encoding, "replace")
    text = text.lstrip("\ufeff").rstrip(_END_OF_FILE_MARK)
    return re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes. One over the limit, or unreadable, raises GameError without being read."""
    try:
        if path.exists() and not path.is_file():
            raise GameError(tr("{name}: not a regular file", name=path.name))
        if path.stat().st_size > limit:
            size = (
                tr("{limit} MB", limit=limit // 1024**2)
                if limit >= 1024**2
                else tr("{limit} KB", limit=limit // 1024)
            )
            raise GameError(tr("{name}: larger than the limit of {size}", name=path.name, size=size))
        return path.read_bytes()
    except OSError as error:
        raise GameError(filled("{}: {}", path.name, error.strerror or error)) from error


def is_control(character: str) -> bool:
    """Whether it could act on a terminal, break a line or reverse the text around it, or is no text at all.

    Unusual spaces and the joiners of scripts and emoji are text, though `str.isprintable` says not.
    """
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES


def is_blank(text: str) -> bool:
    """Whether it has only spaces, zero-width characters, and marks with no letter to stand on."""
    return all(each in _BLANK_LETTERS or unicodedata.category(each) in _BLANK_CATEGORIES for each in text)


def without_controls(text: str) -> str:
    return text if text.isprintable() else "".join(each for each in text if not is_control(each))


def escaped(text: str) -> str:
    """Safe to show, with each control character spelled out."""
    if text.isprintable():
        return text
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)
