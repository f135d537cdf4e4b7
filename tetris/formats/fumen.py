"""Fumen v115, the text form in which players share boards."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from tetris.engine.events import Cell

LONGEST = 100_000
WIDTH, ROWS = 10, 23

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_LETTERS = ".ILOZTJSX"
_CELLS = WIDTH * (ROWS + 1)  # From the top left, with a garbage row below the floor.
_UNCHANGED = 8 * _CELLS + _CELLS - 1
_RAISE, _MIRROR, _GUIDELINE_COLORS, _HAS_COMMENT, _NO_LOCK = 1, 2, 4, 8, 16
_CLOCKWISE_TURNS = (2, 1, 0, 3)
_AROUND_CENTRE = {
    "I": ((-1, 0), (1, 0), (2, 0)),
    "O": ((1, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (1, 0), (0, 1)),
    "L": ((-1, 0), (1, 0), (1, 1)),
    "J": ((-1, 0), (1, 0), (-1, 1)),
    "S": ((-1, 0), (0, 1), (1, 1)),
    "Z": ((1, 0), (0, 1), (-1, 1)),
}
# From the stored position to the true centre, by piece and clockwise turns.
_CENTRE_SHIFTS = {
    ("O", 0): (0, -1), ("O", 2): (1, 0), ("O", 3): (1, -1), ("I", 2): (1, 0), ("I", 3): (0, -1),
    ("S", 0): (0, -1), ("S", 1): (-1, 0), ("Z", 0): (0, -1), ("Z", 3): (1, 0),
}  # fmt: skip
_QUIZ = re.compile(r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)", re.IGNORECASE)


class Quiz(NamedTuple):
    hold: str
    queue: str
    """The piece in play first."""

    def after(self, placed: str) -> "Quiz":
        if self.queue[:1] == placed:
            return Quiz(self.hold, self.queue[1:])
        return Quiz(self.queue[:1], self.queue[1 if self.hold else 2 :])


class Page(NamedTuple):
    field: str
    letter: str
    """Of the page's piece; "" if it has none."""
    cells: list[Cell]
    comment: str
    quiz: Quiz | None

    @property
    def board(self) -> list[str]:
        """Rows top first, before the piece is stamped, without the garbage row or empty top rows."""
        start = len(self.field) - len(self.field.lstrip("."))
        return [self.field[at : at + WIDTH] for at in range(start - start % WIDTH, WIDTH * ROWS, WIDTH)]


class _Digits:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise ValueError(f"fumen is longer than {LONGEST:,} characters")
        found = re.search(r"[vmd]115@([^&#]*)", unquote(text), re.IGNORECASE)
        if not found:
            raise ValueError("fumen not found: the text has no v115@ in it")
        self._data = re.sub(r"[?\s]", "", found[1]).rstrip(".,;)>\"'`")
        if stray := self._data.strip(_DIGITS):
            raise ValueError(f"fumen contains {stray[0]!r}, which is not one of its digits")
        self._at = 0

    @property
    def exhausted(self) -> bool:
        return self._at >= len(self._data)

    def take(self, count: int) -> int:
        digits = self._data[self._at : self._at + count]
        if len(digits) < count:
            raise ValueError("fumen is cut short")
        self._at += count
        return sum(_DIGITS.index(digit) * 64**place for place, digit in enumerate(digits))


def decode(text: str) -> list[Page]:
    """Every page of a string or link. Raises ValueError, with the cause."""
    digits, pages = _Digits(text), list[Page]()
    field, comment, quiz, repeats = "." * _CELLS, "", None, 0
    while not pages or not digits.exhausted:
        if repeats:
            repeats -= 1
        else:
            field, repeats = _read_field(digits, field)
        flags, action = divmod(digits.take(3), 32 * _CELLS)
        letter, cells = _piece(action)
        if flags & _HAS_COMMENT:
            comment = _read_comment(digits)
            asked = _QUIZ.match(comment)
            quiz = Quiz(asked[1].upper(), (asked[2] + asked[3]).upper()) if asked else None
        pages.append(Page(field, letter, cells, comment, quiz))
        if not flags & _NO_LOCK:
            field = _after_lock(field, letter, cells, flags)
            quiz = quiz.after(letter) if quiz and letter else quiz
    return pages


def _read_field(digits: _Digits, previous: str) -> tuple[str, int]:
    """The field, and how many further pages leave theirs out."""
    field = ""
    while len(field) < _CELLS:
        run = digits.take(2)
        if run == _UNCHANGED and not field:
            return previous, digits.take(1)
        change, length = run // _CELLS - 8, run % _CELLS + 1
        cells = previous[len(field) : len(field) + length]
        values = {letter: _LETTERS.index(letter) + change for letter in set(cells)}
        if len(cells) < length or not all(0 <= value < len(_LETTERS) for value in values.values()):
            raise ValueError("fumen has a damaged field")
        field += cells.translate({ord(letter): _LETTERS[value] for letter, value in values.items()})
    return field, 0


def _piece(action: int) -> tuple[str, list[Cell]]:
    if not action % 8:
        return "", []
    letter, turns = _LETTERS[action % 8], _CLOCKWISE_TURNS[action // 8 % 4]
    row, column = divmod(action // 32, WIDTH)
    shift_x, shift_y = _CENTRE_SHIFTS.get((letter, turns), (0, 0))
    offsets = [(0, 0), *_AROUND_CENTRE[letter]]
    for _ in range(turns):
        offsets = [(y, -x) for x, y in offsets]
    cells = [(column + shift_x + x, ROWS - 1 - row + shift_y + y) for x, y in offsets]
    return letter, [(x, y) for x, y in cells if 0 <= x < WIDTH and 0 <= y < ROWS]


def _read_comment(digits: _Digits) -> str:
    length, escaped = digits.take(2), ""
    while len(escaped) < length:
        four = digits.take(5)
        escaped += "".join(chr(32 + four // 96**place % 96) for place in range(4))
    text = re.sub(
        r"%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})",
        lambda code: chr(int(code[1] or code[2], 16)),
        escaped[:length],
    )
    # JavaScript writes a character beyond U+FFFF as two.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return "".join(character if character.isprintable() else " " for character in text)


def _after_lock(field: str, letter: str, cells: list[Cell], flags: int) -> str:
    for x, y in cells:
        at = (ROWS - 1 - y) * WIDTH + x
        field = field[:at] + letter + field[at + 1 :]
    *rows, garbage = (field[at : at + WIDTH] for at in range(0, _CELLS, WIDTH))
    rows = [row for row in rows if "." in row]
    if flags & _RAISE:
        rows, garbage = [*rows, garbage][-ROWS:], "." * WIDTH
    if flags & _MIRROR:
        rows = [row[::-1] for row in rows]
    return "".join([*rows, garbage]).rjust(_CELLS, ".")


def encode(board: Sequence[str]) -> str:
    """One page that holds these rows, top first."""
    if len(board) > ROWS:
        raise ValueError(f"a fumen holds {ROWS} rows, and the board has {len(board)}")
    field = ("".join(board) + "." * WIDTH).rjust(_CELLS, ".")
    runs = [(_LETTERS.index(letter) + 8) * _CELLS + len(list(cells)) - 1 for letter, cells in groupby(field)]
    numbers = (
        [(run, 2) for run in runs]
        + [(0, 1)] * (runs == [_UNCHANGED])
        + [(_GUIDELINE_COLORS * 32 * _CELLS, 3)]
    )
    data = "".join(_DIGITS[number // 64**place % 64] for number, count in numbers for place in range(count))
    return "v115@" + "?".join([data[:42], *(data[at : at + 47] for at in range(42, len(data), 47))])
