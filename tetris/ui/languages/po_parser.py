"""Parsing a .po file by the grammar of GNU gettext. polib reads by line, and misreads valid files."""

import re
from collections.abc import Iterator
from contextlib import suppress

import polib

_TOKEN = re.compile(
    r"""\s*(?:(?P<comment>\#.*)
    |(?P<keyword>msgctxt|msgid_plural|msgid|msgstr|domain)\b(?:\s*\[\s*(?P<form>[0-9])\s*\])?
    |"(?P<string>(?:[^"\\\n]|\\[\s\S])*)"
    |(?P<other>\S))""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]+)|([\s\S]))")
_NAMED_ESCAPES = dict(zip('ntbrfva\\"\n', [*'\n\t\b\r\f\v\a\\"', ""], strict=True))
_MAY_FOLLOW = {
    "": ("msgctxt", "msgid", "domain"),
    "domain": ("msgctxt", "msgid", "domain"),
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr",),
    "msgstr": ("msgstr", "msgctxt", "msgid", "domain"),
}


class PoSyntaxError(ValueError):
    """A .po syntax error gives the line at which a file breaks the grammar."""

    def __init__(self, text: str, position: int) -> None:
        self.line = text.count("\n", 0, position) + 1


def parse_entries(text: str, encoding: str) -> Iterator[polib.POEntry]:
    """Yield each entry, and the header as the one whose msgid is empty. Raises PoSyntaxError."""
    entry, previous, is_fuzzy = polib.POEntry(), "", False
    for token, value in _statements(text, encoding):
        if comment := token["comment"]:
            # A flag is for the next entry, which may be an obsolete one.
            is_fuzzy = not comment.startswith("#~") and (is_fuzzy or bool(re.match("#,.*fuzzy", comment)))
            continue
        keyword, form = token["keyword"], token["form"]
        repeats_msgstr = keyword == previous == "msgstr" and form is None
        if keyword not in _MAY_FOLLOW[previous] or repeats_msgstr or value is None:
            raise PoSyntaxError(text, token.start("keyword"))
        if keyword in ("msgctxt", "msgid") and previous != "msgctxt":
            entry, is_fuzzy = polib.POEntry(flags=["fuzzy"] if is_fuzzy else []), False
            yield entry
        if form is not None:
            entry.msgstr_plural[int(form)] = value
        elif keyword != "domain":
            setattr(entry, keyword, value)
        previous = keyword


def _statements(text: str, encoding: str) -> Iterator[tuple[re.Match[str], str | None]]:
    """Yield each keyword with the strings after it joined, and each comment with None."""
    opening: re.Match[str] | None = None
    parts: list[str] = []
    for token in _TOKEN.finditer(text.rstrip()):
        if token["string"] is not None and opening and opening["keyword"]:
            parts.append(token["string"])
        elif token["comment"] or token["keyword"]:
            if opening:
                yield opening, _unescaped(parts, encoding)
            opening, parts = token, []
        else:
            raise PoSyntaxError(text, token.end() - 1)
    if opening:
        yield opening, _unescaped(parts, encoding)


def _unescaped(parts: list[str], encoding: str) -> str | None:
    """Join the strings and decode their escapes. An octal or hex escape is one byte of `encoding`."""

    def replacement(escape: re.Match[str]) -> str:
        if escape[3] is not None:
            return _NAMED_ESCAPES.get(escape[3], escape[0])
        byte = (int(escape[1], 8) if escape[1] else int(escape[2][-2:], 16)) % 256
        return bytes([byte]).decode("ascii", "surrogateescape")

    if not parts:
        return None
    text = "".join(_ESCAPE.sub(replacement, part) for part in parts)
    if re.search("[\udc80-\udcff]", text):
        with suppress(UnicodeError):
            return text.encode(encoding, "surrogateescape").decode(encoding)
    return text
