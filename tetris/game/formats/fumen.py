"""Fumen, versions 115 and 110: the text form in which players share boards.

None of the game's dependencies reads it.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby, islice
from typing import NamedTuple
from urllib.parse import unquote

from tetris.engine.events import Cell
from tetris.engine.text.files import is_control
from tetris.engine.text.words import tr
from tetris.game.formats.quiz import Quiz, read_quiz

LONGEST = 100_000
WIDTH = 10
_ROWS = {"115": 23, "110": 21}
_LONGEST_COMMENT = 4095

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_LETTERS = ".ILOZTJSX"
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
# These offsets lead from the stored position to the true centre, by piece and clockwise turns.
_CENTRE_SHIFTS = {
    ("O", 0): (0, -1), ("O", 2): (1, 0), ("O", 3): (1, -1), ("I", 2): (1, 0), ("I", 3): (0, -1),
    ("S", 0): (0, -1), ("S", 1): (-1, 0), ("Z", 0): (0, -1), ("Z", 3): (1, 0),
}  # fmt: skip
_FOUND = re.compile(r"[vmd](11[05])@((?:(?![vmd]11[05]@)[A-Z0-9+/?\s])*)", re.IGNORECASE | re.ASCII)
_QUOTE_MARKS = re.compile(r"\n[> ]+")
_MOST_TRIED = 10


def cells_about_centre(letter: str, turns: int) -> list[tuple[int, int]]:
    """Return a piece's cells after some clockwise turns. The Tetris Bot Protocol uses the same centres."""
    cells = [(0, 0), *_AROUND_CENTRE[letter]]
    for _ in range(turns):
        cells = [(y, -x) for x, y in cells]
    return cells


class FumenPage(NamedTuple):
    """A fumen page is one board, with an optional piece and comment."""

    field: str
    """The cells run from the top left, and end with a garbage row below the floor."""
    letter: str
    """This names the page's piece, and is "" if the page has none."""
    cells: list[Cell]
    comment: str
    quiz: Quiz | None
    locks: bool
    """If true, the piece stays on the board. Otherwise the page only shows it."""

    @property
    def board(self) -> list[str]:
        """Return the rows, top first, without the piece, the garbage row or the empty top rows."""
        start = len(self.field) - len(self.field.lstrip("."))
        return [
            self.field[at : at + WIDTH] for at in range(start - start % WIDTH, len(self.field) - WIDTH, WIDTH)
        ]


class Fumen(NamedTuple):
    """A fumen is a sequence of pages, with the text that encodes them."""

    text: str
    """This leaves out any link or message that surrounded the fumen."""
    pages: list[FumenPage]


class _PageReader:
    """A page reader decodes a fumen's pages in order, since each builds on the one before."""

    def __init__(self, data: str, rows: int) -> None:
        self._data, self._rows = data, rows
        self._cells = WIDTH * (rows + 1)
        self._field, self._comment = "." * self._cells, ""
        self.at = 0
        self.repeats = 0
        """This many further pages store no change to the field."""

    def read_page(self) -> FumenPage:
        if self.repeats:
            self.repeats -= 1
        else:
            self._read_field()
        flags, action = divmod(self._take(3), 32 * self._cells)
        letter, cells = _piece(action, self._rows)
        if flags & _HAS_COMMENT:
            self._comment = self._read_comment()
        page = FumenPage(
            self._field, letter, cells, self._comment, read_quiz(self._comment), not flags & _NO_LOCK
        )
        if page.locks:
            self._field = _after_lock(self._field, letter, cells, flags)
            if page.quiz and letter:
                self._comment = page.quiz.after(letter).comment
        return page

    def _take(self, count: int) -> int:
        digits = self._data[self.at : self.at + count]
        if len(digits) < count:
            raise ValueError(tr("fumen is cut short"))
        self.at += count
        return sum(_DIGITS.index(digit) * int(64**place) for place, digit in enumerate(digits))

    def _read_field(self) -> None:
        field = ""
        while len(field) < self._cells:
            change, length = divmod(self._take(2), self._cells)
            change, length = change - 8, length + 1
            if not change and length == self._cells and not field:
                self.repeats = self._take(1)
                return
            cells = self._field[len(field) : len(field) + length]
            values = {letter: _LETTERS.index(letter) + change for letter in set(cells)}
            if len(cells) < length or not all(0 <= value < len(_LETTERS) for value in values.values()):
                raise ValueError(tr("fumen has a damaged field"))
            field += cells.translate({ord(letter): _LETTERS[value] for letter, value in values.items()})
        self._field = field

    def _read_comment(self) -> str:
        length, escaped = self._take(2), ""
        while len(escaped) < length:
            four = self._take(5)
            escaped += "".join(chr(32 + four // 96**place % 96) for place in range(4))
        text = re.sub(
            r"%u([0-9a-fA-F]{4})|%([0-9a-fA-F]{2})",
            lambda code: chr(int(code[1] or code[2], 16)),
            escaped[:length],
        )
        # JavaScript writes a character beyond U+FFFF as a surrogate pair.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return "".join(" " if is_control(character) else character for character in text)


def find(text: str) -> Fumen:
    """Find the first fumen in a string, a link or a message. Raises ValueError, with the cause.

    White space may be a line break within the fumen, or may separate it from words that follow. So the fumen
    ends at the last white space that is also the end of a page.
    """
    if len(text) > LONGEST:
        raise ValueError(tr("fumen is longer than {longest} characters", longest=LONGEST))
    faults = []
    for found in islice(_FOUND.finditer(_QUOTE_MARKS.sub("\n", unquote(text))), _MOST_TRIED):
        try:
            return _read(found[1], found[2])
        except ValueError as error:
            faults.append(error)
    raise faults[0] if faults else ValueError(tr("fumen not found: the text has no v115@ or v110@ in it"))


def _read(version: str, rest: str) -> Fumen:
    words = rest.replace("?", " ").split()
    data, breaks = "".join(words), set(accumulate(map(len, words)))
    reader, pages = _PageReader(data, _ROWS[version]), list[FumenPage]()
    page_count = length = 0
    try:
        while not pages or reader.at < len(data):
            pages.append(reader.read_page())
            if reader.at in breaks or data[reader.at :] == "/":  # A link may end in a slash.
                page_count, length = len(pages), reader.at
    except ValueError:
        if not page_count:
            raise
    return Fumen(f"v{version}@{data[:length]}", pages[:page_count])


def decode(text: str) -> list[FumenPage]:
    return find(text).pages


def _piece(action: int, rows: int) -> tuple[str, list[Cell]]:
    if not action % 8:
        return "", []
    letter, turns = _LETTERS[action % 8], _CLOCKWISE_TURNS[action // 8 % 4]
    row, column = divmod(action // 32, WIDTH)
    shift_x, shift_y = _CENTRE_SHIFTS.get((letter, turns), (0, 0))
    offsets = cells_about_centre(letter, turns)
    cells = [(column + shift_x + x, rows - 1 - row + shift_y + y) for x, y in offsets]
    return letter, [(x, y) for x, y in cells if 0 <= x < WIDTH and 0 <= y < rows]


def _after_lock(field: str, letter: str, cells: list[Cell], flags: int) -> str:
    size, height = len(field), len(field) // WIDTH - 1
    for x, y in cells:
        at = (height - 1 - y) * WIDTH + x
        field = field[:at] + letter + field[at + 1 :]
    *rows, garbage = (field[at : at + WIDTH] for at in range(0, size, WIDTH))
    rows = [row for row in rows if "." in row]
    if flags & _RAISE:
        rows, garbage = [*rows, garbage][-height:], "." * WIDTH
    if flags & _MIRROR:
        rows = [row[::-1] for row in rows]
    return "".join([*rows, garbage]).rjust(size, ".")


def encode(board: Sequence[str], quiz: Quiz | None = None) -> str:
    """Encode these rows, given top first, as one page of version 115."""
    rows = _ROWS["115"]
    if len(board) > rows:
        raise ValueError(
            tr("a fumen holds {rows} rows, and the board has {count}", rows=rows, count=len(board))
        )
    size = WIDTH * (rows + 1)
    field = ("".join(board) + "." * WIDTH).rjust(size, ".")
    numbers = [
        ((_LETTERS.index(letter) + 8) * size + len(list(cells)) - 1, 2) for letter, cells in groupby(field)
    ]
    if not field.strip("."):
        numbers.append((0, 1))  # No further page leaves its field out.
    comment = _comment_numbers(quiz.comment) if quiz else []
    numbers += [((_GUIDELINE_COLORS + (_HAS_COMMENT if comment else 0)) * 32 * size, 3), *comment]
    data = "".join(_DIGITS[number // 64**place % 64] for number, count in numbers for place in range(count))
    return "v115@" + "?".join([data[:42], *(data[at : at + 47] for at in range(42, len(data), 47))])


def _comment_numbers(comment: str) -> list[tuple[int, int]]:
    """Encode an ASCII comment, cut at the format's limit, as pairs of a number and its count of digits."""
    escaped = re.sub(r"[^\w@*+./-]", lambda sign: f"%{ord(sign[0]):02X}", comment)[:_LONGEST_COMMENT]
    fours = [escaped[at : at + 4] for at in range(0, len(escaped), 4)]
    values = [sum((ord(each) - 32) * 96**place for place, each in enumerate(four)) for four in fours]
    return [(len(escaped), 2), *((value, 5) for value in values)] if escaped else []
