"""The kinds of value in a mode file. Each reads what a person probably meant, and then checks it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from tetris.engine.text.files import without_controls
from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import tr
from tetris.game.formats.notation import LONGEST_QUEUE
from tetris.game.modes.files.parts import SHAPE_SETS
from tetris.game.rules.field import TALLEST, WIDEST
from tetris.game.rules.options import Option
from tetris.game.rules.shapes import LARGEST_SIDE, trimmed

MOST_SHAPES = 200
_OTHER_WORDS = {
    "time": ("seconds", "fastest"),
    "minutes": ("seconds",),
    "invisible": ("fading",),
    "title": ("name",),
    "description": ("about",),
    "next": ("previews",),
    "pieces": ("shapes",),
}
_CELLS = str.maketrans({"#": "X", "■": "X", "█": "X", "_": ".", "-": ".", "0": ".", "·": ".", "…": "..."})


def nearest(word: object, known: Sequence[str]) -> str:
    """A remark that suggests one of them; "" if none is near."""
    word = str(word)[:60].lower()
    found = [each for each in _OTHER_WORDS.get(word, ()) if each in known] or get_close_matches(
        word, known, 1, 0.65
    )
    return tr("; did you mean {found}?", found=found[0]) if found else ""


def _as_list(value: Any, separators: str) -> Any:
    return list(filter(str.strip, re.split(separators, value))) if isinstance(value, str) else value


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


class Number(Option):
    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,3}([, _][0-9]{3}){1,2}\s*", value):
            return int(re.sub(r"[^0-9]", "", value))
        if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,3}\.[0-9]{3}\s*", value):
            return value  # A thousand, or one.
        return super().interpret(value)

    def whole(self, number: float) -> float:
        return int(number) if number.is_integer() else number


class Seconds(Number):
    """Or minutes and seconds."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and (time := re.fullmatch(r"\s*([0-9]{1,4}):([0-5][0-9])\s*", value)):
            return 60 * int(time[1]) + int(time[2])
        return super().interpret(value)


class Rate(Option):
    """A number that need not be whole."""

    def allows(self, value: object) -> bool:
        return type(value) in (int, float) and self.choices[0] <= value <= self.choices[-1]

    def whole(self, number: float) -> float:
        return int(number) if number.is_integer() else number


class Name(Option):
    def interpret(self, value: Any) -> Any:
        word = plain_key(str(value)) if type(value) in (str, int) else None
        return next((choice for choice in self.choices if plain_key(choice) == word), value)

    @property
    def limits(self) -> str:
        return (
            super().limits
            if len(self.choices) <= 8
            else tr("one such as {example}", example=repr(self.choices[0]))
        )


class Names(Option):
    """Up to `step` of the choices."""

    def interpret(self, value: Any) -> Any:
        names = _as_list(value, "[,;]")
        return list(dict.fromkeys(map(plain_key, names))) if _is_list_of_text(names) else value

    def allows(self, value: Any) -> bool:
        return _is_list_of_text(value) and len(value) <= self.step and set(value) <= set(self.choices)

    @property
    def limits(self) -> str:
        return tr(
            "a list of up to {most} names such as {example}", most=self.step, example=repr(self.choices[0])
        )


class Words(Option):
    """The choices are the lengths that it may have."""

    def interpret(self, value: Any) -> Any:
        return without_controls(" ".join(str(value).split())) if type(value) in (str, int) else value

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and len(value) in self.choices and value == without_controls(value)

    @property
    def limits(self) -> str:
        return tr(
            "text of {low} to {high} characters",
            low=self.choices[0],
            high=self.choices[-1],
        )


class Paragraphs(Words):
    """Up to `step` of them."""

    def interpret(self, value: Any) -> Any:
        paragraphs = _as_list(value, r"\n\s*\n")
        return list(map(super().interpret, paragraphs)) if _is_list_of_text(paragraphs) else value

    def allows(self, value: Any) -> bool:
        return _is_list_of_text(value) and len(value) <= self.step and all(map(super().allows, value))

    @property
    def limits(self) -> str:
        return tr(
            "up to {most} paragraphs, each of up to {length} characters",
            most=self.step,
            length=self.choices[-1],
        )


class BoardRows(Option):
    """Their width and letters are checked against the rules, once those are known."""

    def interpret(self, value: Any) -> Any:
        rows = _as_list(value, r"[\n/,]")
        if not _is_list_of_text(rows):
            return value
        return ["".join(row.split()).translate(_CELLS).upper() for row in rows]

    def allows(self, value: Any) -> bool:
        return _is_list_of_text(value) and len(value) <= TALLEST and all(len(row) <= WIDEST for row in value)

    @property
    def limits(self) -> str:
        return tr(
            'a list of up to {rows} rows of up to {cells} cells, such as "XXXX..XXXX"',
            rows=TALLEST,
            cells=WIDEST,
        )


class Letters(Option):
    def interpret(self, value: Any) -> Any:
        letters = "".join(value) if _is_list_of_text(value) else str(value) if type(value) is int else value
        return re.sub(r"[\s,;]", "", letters).upper() if isinstance(letters, str) else value

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= min(self.step, LONGEST_QUEUE)

    @property
    def limits(self) -> str:
        return (
            tr('one piece, such as "T"')
            if self.step == 1
            else tr('up to {most} pieces, such as "TIO"', most=self.step)
        )


def _is_outline(value: object) -> bool:
    if not isinstance(value, str) or not 0 < len(value) < 20 or value.strip("X./"):
        return False
    rows = value.split("/")
    return value == trimmed(rows) and max(len(rows), len(rows[0])) <= LARGEST_SIDE


class Outlines(Option):
    """The shapes themselves, not a file's name, so that a replay holds all that it needs."""

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list | tuple) and 0 < len(value) <= MOST_SHAPES and all(map(_is_outline, value))
        )

    @property
    def limits(self) -> str:
        return tr(
            "a list of 1 to {most} matrices like '.X./XXX', at most 4×4 and with no empty border",
            most=MOST_SHAPES,
        )

    def interpret(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return [each.upper() if isinstance(each, str) else each for each in value]

    def check(self, value: object) -> list[str]:
        return sorted(set(super().check(value)))


class Shapes(Outlines):
    """Outlines, the name of a set, or the letters of tetrominoes. One that comes twice is dealt twice."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and plain_key(value) in SHAPE_SETS:
            return plain_key(value)
        shapes = _as_list(value, r"[\s,]")
        if not _is_list_of_text(shapes):
            return value
        if self.allows(letters := "".join(shapes).upper()):
            return letters
        matrices = [each.translate(_CELLS).upper() for each in shapes]
        return value if "".join(matrices).strip("X./") else matrices

    def allows(self, value: object) -> bool:
        if isinstance(value, str):
            return value in SHAPE_SETS or (0 < len(value) <= MOST_SHAPES and not value.strip("IJLOSTZ"))
        return super().allows(value)

    @property
    def limits(self) -> str:
        return tr("a set such as 'pentominoes', letters such as 'SZT', or {limits}", limits=super().limits)


class TargetCounts(Option):
    """False stands for the table itself: whatever it holds, the base's targets go."""

    @property
    def limits(self) -> str:
        return tr("a table such as { lines = 40 }, or false")


class Values(Option):
    """Plain values, whose meaning another key gives. The choices are how many there may be."""

    def interpret(self, value: Any) -> Any:
        return (
            [each.strip() for each in _as_list(value, r",(?![0-9]{3}\b)|;")]
            if isinstance(value, str)
            else value
        )

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and len(value) in self.choices
            and all(
                type(each) in (int, float, bool) or (type(each) is str and len(each) <= 60) for each in value
            )
        )

    @property
    def limits(self) -> str:
        low, high = self.choices[0], self.choices[-1]
        return (
            tr("a list of {high} values", high=high)
            if low in (0, high)
            else tr("a list of {low} to {high} values", low=low, high=high)
        )
