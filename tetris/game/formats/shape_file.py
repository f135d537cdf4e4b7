"""Shape files: small text pictures with blank lines between them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.game.rules.shapes import LARGEST_SIDE, trimmed

LARGEST_FILE = 64 * 1024

_LONGEST_LINE = 200
_CELLS = str.maketrans("x#10", "XXX.")
_SEPARATORS = re.compile(r"[\s,;\u200b\ufeff]")
_ROW = re.compile(r"[Xx#1.0]+")
# `#` is a filled cell too, so it starts a comment only if words follow.
_COMMENT = re.compile(r"//.*|(?:^|(?<=\s))#+(?!#)(?=[^#]*[^\W_Xx01]).*")
# A line such as "-X-" or "oXo" is too like a row to be taken for a title.
_MISTYPED_ROW = re.compile(r"(?=.*[Xx#1])[Xx01oO_\W]{1,4}|(?=.*X)(?=.*[.]).{3,4}")
# A note is text that is set apart from its row, as in "XX  square", "XX (square)", "XX <- square".
_NOTE = re.compile(r"(?<=[Xx#.01])(?:\s[(<]|\s\s|\t)(?=.*[^\W_Xx01]{2}).*")
_BLANKS = ".0-_=~\ufe0f\u2b1b\u2b1c"
_BANNER = re.compile(r"#{8,}|\.{8,}")
_LOOK_ALIKES = str.maketrans({"…": "...", "■": "X", "█": "X", "□": ".", "·": "."})


class ShapeFile(NamedTuple):
    """A shape file holds the shapes that could be read, and a problem for each that could not."""

    outlines: list[str]
    """These matrices are trimmed, and none is repeated."""
    problems: list[str]
    """Each problem starts with its line number."""


class _ShapeLine(NamedTuple):
    """A line holds its text without comments, and its cells without separators."""

    number: int
    text: str
    cells: str


def parse_shapes(text: str) -> ShapeFile:
    """Read a shape file. A faulty shape is reported, and the others still load."""
    lines = []
    for number, raw in enumerate(text.translate(_LOOK_ALIKES).split("\n"), 1):
        line = _NOTE.sub("", _COMMENT.sub("", raw[:_LONGEST_LINE])).rstrip()
        lines.append(_ShapeLine(number, line, _SEPARATORS.sub("", line)))

    outlines = []
    problems: list[str] = []
    for is_shape, group in groupby(lines, _is_row):
        if not is_shape:
            problems += _drawn_with_other_marks(list(group))
        else:
            rows = list(group)
            try:
                outlines.append(_outline(rows[1:] if _is_title(rows[0], rows[1:]) else rows))
            except ValueError as error:
                problems.append(str(error))
    if not outlines and not problems:
        problems.append(tr("line 1: no shape found; draw one with X for filled cells and . for empty ones"))
    return ShapeFile(list(dict.fromkeys(outlines)), problems)


def _is_row(line: _ShapeLine) -> bool:
    looks_like_one = _ROW.fullmatch(line.cells) or _MISTYPED_ROW.fullmatch(line.cells)
    return bool(looks_like_one) and not _BANNER.fullmatch(line.cells)


def _drawn_with_other_marks(lines: list[_ShapeLine]) -> Iterator[str]:
    """Report shapes drawn with marks such as "OO" or "**", but not one-letter titles or divider lines."""
    for mark, group in groupby(lines, _only_mark):
        rows = list(group)
        is_title = mark.isalnum() and len(rows) == 1 and len(rows[0].cells.strip(_BLANKS)) == 1
        is_banner = not mark.isalnum() and all(len(row.cells) > LARGEST_SIDE for row in rows)
        if mark and not is_title and not is_banner:
            yield _not_a_cell(rows[0], mark)


def _not_a_cell(line: _ShapeLine, mark: str) -> str:
    return tr(
        "line {number}: {mark} is not a cell; use X for filled and . for empty",
        number=line.number,
        mark=repr(mark),
    )


def _only_mark(line: _ShapeLine) -> str:
    """Return the only character in a line that cannot be an empty cell, or "" if there is not exactly one."""
    marks = set(line.cells.replace("[]", "[").replace("()", "(")) - set(_BLANKS)
    if not marks and set(line.cells) == {"="} and len(line.cells) < LARGEST_SIDE - 1:
        return "="
    return marks.pop() if len(marks) == 1 else ""


def _is_title(first: _ShapeLine, rest: list[_ShapeLine]) -> bool:
    """Recognise a title such as "1.", "# 2" or "X:", which looks like a row but does not match the shape."""
    below = "".join(line.cells for line in rest)
    foreign = first.cells[0] in "#1" and first.cells[0] not in below and any(mark in below for mark in "Xx#1")
    return bool(rest) and (first.cells[-1] in ":)" or foreign)


def _outline(lines: list[_ShapeLine]) -> str:
    for line in lines:
        if stray := _ROW.sub("", line.cells):
            raise ValueError(_not_a_cell(line, stray[0]))
    where = tr("line {number}", number=lines[0].number)
    if _has_blank_cells(lines):
        raise ValueError(
            tr("{where}: gaps leave the shape unclear; write . for each empty cell", where=where)
        )
    outline = trimmed([line.cells.translate(_CELLS) for line in lines]) if len(lines) < 100 else None
    if outline == "":
        raise ValueError(tr("{where}: the shape is empty", where=where))
    if outline is None or max(outline.count("/") + 1, len(outline.partition("/")[0])) > LARGEST_SIDE:
        raise ValueError(tr("{where}: the shape is larger than 4×4", where=where))
    return outline


def _has_blank_cells(lines: list[_ShapeLine]) -> bool:
    """Tell whether cells fail to line up in columns, so that short rows cannot be padded on the right."""
    if len({len(line.cells) for line in lines}) == 1 and any(
        "." in line.cells or "0" in line.cells for line in lines
    ):
        return False
    columns = [[at for at, mark in enumerate(line.text) if _ROW.match(mark)] for line in lines]
    longest = max(columns, key=len)
    return any(each != longest[: len(each)] for each in columns)
