"""Reading text files as people's editors save them."""

import codecs
import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.words import filled, tr

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WESTERN = "cp1252"
_LANGUAGES_BY_CODE_PAGE = {
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh_tw zh_hk zh_mo zh_hant zh_cht",
    "gb18030": "zh",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg kk ky mk mn ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}
_END_OF_FILE_MARK = "\x1a"
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_CATEGORIES = ("Zs", "Cf", "Mn", "Me")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"  # The Hangul fillers, and the empty Braille cell.


def environment_languages() -> list[str]:
    """List the languages that the environment asks for, in gettext's order."""
    locales = [name for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(key))]
    return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), *locales[:1]]


_player_languages: Callable[[], Iterable[str]] = environment_languages


def set_language_source(languages: Callable[[], Iterable[str]]) -> None:
    """Say how to find the player's languages. They are asked for only when a file is not UTF-8."""
    global _player_languages
    _player_languages = languages


def code_page_of(language: str) -> str:
    """Name the legacy code page in which Windows saves text in this language."""
    parts = re.split(r"[-_.@]", language.lower())
    names = {parts[0], "_".join(parts[:2])}
    pages = (page for page, codes in _LANGUAGES_BY_CODE_PAGE.items() if names & set(codes.split()))
    return next(pages, _WESTERN)


def encoding_of(data: bytes, page: str = "") -> str:
    """Detect the encoding: a Unicode one, or else the legacy code page, by default the player's."""
    is_wide = b"\0" in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not is_wide:  # Nearly every file is UTF-8, and the first frame must not wait for the import below.
        with suppress(UnicodeDecodeError):
            text, length = codecs.utf_8_decode(data)  # It leaves out a last character that is cut short.
            if length == len(data) or not text.isascii():
                return "utf_8"
    from charset_normalizer import from_bytes

    page = page or code_page_of(next(iter(_player_languages()), ""))
    # Almost any bytes are valid UTF-16, so try it only after a NUL or a BOM, and on an even length.
    data, offered = (data[: len(data) // 2 * 2], _UNICODE) if is_wide else (data, ["utf_8"])
    best = from_bytes(data, cp_isolation=[*offered, page], threshold=1, preemptive_behaviour=False).best()
    return best.encoding if best else page


def decode(data: bytes, page: str = "") -> str:
    """Read the bytes of a file that a person may have saved."""
    return plain_lines(data.decode(encoding_of(data, page), "replace"))


def plain_lines(text: str) -> str:
    """Make every line end in a plain newline, and drop the marks that editors put around a file."""
    text = text.lstrip("\ufeff").rstrip(_END_OF_FILE_MARK + "\ufffd")
    return re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def read_limited(path: Path, limit: int) -> bytes:
    """Return a file's bytes. Raise GameError if it is unreadable, or too large, which is checked first."""
    try:
        if path.is_dir():
            raise GameError(tr("{name} is a folder, not a file", name=path.name))
        if path.exists() and not path.is_file():
            raise GameError(tr("{name}: not a regular file", name=path.name))
        if path.stat().st_size > limit:
            mb, kb = limit // 1024**2, limit // 1024
            size = tr("{limit} MB", limit=mb) if mb else tr("{limit} KB", limit=kb)
            raise GameError(tr("{name}: larger than the limit of {size}", name=path.name, size=size))
        return path.read_bytes()
    except OSError as error:
        raise GameError(filled("{}: {}", path.name, error.strerror or error)) from error


def is_control(character: str) -> bool:
    """Say whether a character could act on a terminal, break a line or reverse text, or is not text at all.

    Unusual spaces and the joiners of scripts and emoji are text, though `str.isprintable` says not.
    """
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES


def is_blank(text: str) -> bool:
    """Say whether the text has only spaces, zero-width characters and combining marks."""
    return all(each in _BLANK_LETTERS or unicodedata.category(each) in _BLANK_CATEGORIES for each in text)


def without_controls(text: str) -> str:
    return text if text.isprintable() else "".join(each for each in text if not is_control(each))


def escaped(text: str) -> str:
    """Make the text safe to show, by spelling out each control character."""
    if text.isprintable():
        return text
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)
