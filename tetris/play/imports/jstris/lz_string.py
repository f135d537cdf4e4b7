"""Unpacking lz-string's URI encoding. No library for it can stop when its output grows too long."""

import string

from tetris.play.imports.limits import LARGEST_EXPANSION, LONGEST_PACKED, check_size
from tetris.play.imports.refusals import damaged

_ALPHABET = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+-"
_BITS = {letter: f"{value:06b}" for value, letter in enumerate(_ALPHABET)}
_BITS[" "] = _BITS["+"]  # A web address turns a plus into a space.
_BITS["$"] = ""  # This is padding.
_LETTER_WIDTHS = {0: 8, 1: 16}
_END = 2


class BitReader:
    """A bit reader takes bits from the front of a string of 0s and 1s."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    @property
    def left(self) -> int:
        return len(self._bits) - self._position

    def highest_first(self, count: int) -> int:
        return int(self._take(count), 2)

    def lowest_first(self, count: int) -> int:
        return int(self._take(count)[::-1], 2)

    def _take(self, count: int) -> str:
        start = self._position
        self._position += count
        if self._position > len(self._bits):
            raise damaged("truncated")
        return self._bits[start : self._position]


def unpacked(text: str) -> str:
    """Unpack a text, which an editor may have wrapped or indented."""
    check_size(len(text), LONGEST_PACKED)
    try:
        bits = BitReader("".join(_BITS[letter] for line in text.splitlines() for letter in line.strip()))
    except KeyError as error:
        raise damaged(f"lz-string: {error}") from None
    limit = min(LONGEST_PACKED, LARGEST_EXPANSION * len(text))
    words = ["", "", ""]  # The first three codes are commands.
    parts: list[str] = []
    length = 0
    while (code := bits.lowest_first(len(words).bit_length())) != _END:
        if code in _LETTER_WIDTHS:
            word = chr(bits.lowest_first(_LETTER_WIDTHS[code]))
            words.append(word)
        elif code < len(words):
            word = words[code]
        elif code == len(words) and parts:
            word = parts[-1] + parts[-1][0]
        else:
            raise damaged(f"lz-string: {code}")
        if parts:
            words.append(parts[-1] + word[0])
        parts.append(word)
        length += len(word)
        check_size(length, limit)
    return "".join(parts)
