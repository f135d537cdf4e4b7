"""The kinds of `Option` in mode and theme files."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from tetris.engine.text.files import without_controls
from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import Figure, filled, tr
from tetris.game.formats.notation import LONGEST_QUEUE
from tetris.game.modes.files.parts import SHAPE_SETS
from tetris.game.rules.field import TALLEST, WIDEST
from tetris.game.rules.options import Option, shorten
from tetris.game.rules.shapes import LARGEST_SIDE, trimmed

MOST_SHAPES = 200
_MOST_COLORS = 12
_SYNONYMS = {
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
    """Return a remark that suggests the closest known word, or "" if none is close."""
    word = str(word)[:60].lower()
    found = [each for each in _SYNONYMS.get(word, ()) if each in known] or get_close_matches(
        word, known, 1, 0.65
    )
    return tr("; did you mean {found}?", found=found[0]) if found else ""


def _as_list(value: Any, separators: str) -> Any:
    return list(filter(str.strip, re.split(separators, value))) if isinstance(value, str) else value


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


class Number(Option):
    """A number is whole, and may be typed with thousands separators."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,3}([, _][0-9]{3}){1,2}\s*", value):
            return int(re.sub(r"[^0-9]", "", value))
        if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,3}\.[0-9]{3}\s*", value):
            return value  # It is refused, since 1.000 could mean a thousand or one.
        return super().interpret(value)

    def whole(self, number: float) -> float:
        return int(number) if number.is_integer() else number


class Seconds(Number):
    """Seconds are typed as a number, or as minutes and seconds such as "1:30"."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and (time := re.fullmatch(r"\s*([0-9]{1,4}):([0-5][0-9])\s*", value)):
            return 60 * int(time[1]) + int(time[2])
        return super().interpret(value)


class Rate(Option):
    """A rate is a number that need not be whole."""

    def allows(self, value: object) -> bool:
        return type(value) in (int, float) and self.choices[0] <= value <= self.choices[-1]

    def whole(self, number: float) -> float:
        return int(number) if number.is_integer() else number


class BoundedNumber(Rate):
    """A bounded number is a theme's number, which may be negative. It must be whole if its default is."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str) and re.fullmatch(r" *-?[0-9]{0,6}[.,]?[0-9]{1,6} *", value):
            value = float(value.replace(",", "."))
        if not super().allows(value):
            return value
        return self.whole(float(value)) if type(self.default) is int else float(value)

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and super().allows(value)

    def error_message(self, path: str, written: Any) -> str:
        noun = tr("a whole number") if type(self.default) is int else tr("a number")
        low, high = (Figure(format(end, "g")) for end in self.choices)
        problem = tr(
            "must be {noun} from {low} to {high}, not {given}",
            noun=noun,
            low=low,
            high=high,
            given=shorten(written),
        )
        return filled("{} {}", path, problem)


class HexColor(Option):
    """A hex colour is written with three or six digits, and is read as (red, green, blue)."""

    def interpret(self, value: Any) -> Any:
        if not (digits := re.fullmatch(r" *#?([0-9a-f]{6}|[0-9a-f]{3}) *", str(value).lower())):
            return None
        return tuple(bytes.fromhex(digits[1] if len(digits[1]) == 6 else re.sub("(.)", r"\1\1", digits[1])))

    def allows(self, value: object) -> bool:
        return isinstance(value, tuple)

    def error_message(self, path: str, written: Any) -> str:
        problem = tr('must be a colour such as "#60d6ff", not {given}', given=shorten(written))
        return filled("{} {}", path, problem)


class HexColors(HexColor):
    """Hex colours are written as a list, or as text with commas or spaces between them."""

    def interpret(self, value: Any) -> Any:
        return tuple(map(super().interpret, self._listed(value)))

    def allows(self, value: Any) -> bool:
        return 0 < len(value) <= _MOST_COLORS and all(value)

    def error_message(self, path: str, written: Any) -> str:
        if not 0 < len(listed := self._listed(written)) <= _MOST_COLORS:
            return filled("{} {}", path, tr("must be 1 to {most_colors} colours", most_colors=_MOST_COLORS))
        return super().error_message(path, listed[self.interpret(written).index(None)])

    @staticmethod
    def _listed(value: object) -> list[Any]:
        return value if isinstance(value, list) else str(value).replace(",", " ").split()


class FreeText(Option):
    """Free text is any single value, read as text of any length."""

    def interpret(self, value: Any) -> Any:
        return value if isinstance(value, list | dict) else str(value).strip()

    def allows(self, value: object) -> bool:
        return isinstance(value, str)

    def error_message(self, path: str, written: Any) -> str:
        return filled("{} {}", path, tr("must be text in quotes"))


class Name(Option):
    """A name is one of the choices, typed in any letter case and with any word separator."""

    def suggestion(self, written: Any) -> str:
        return nearest(written, self.choices) if isinstance(written, str) else ""

    def interpret(self, value: Any) -> Any:
        word = plain_key(str(value)) if type(value) in (str, int) else None
        return next((choice for choice in self.choices if plain_key(choice) == word), value)

    @property
    def limits(self) -> str:
        if len(self.choices) > 8:
            return tr("one such as {example}", example=repr(self.choices[0]))
        return super().limits


class Names(Option):
    """Names are a list of up to `step` of the choices."""

    def interpret(self, value: Any) -> Any:
        names = _as_list(value, "[,;]")
        if not _is_list_of_text(names):
            return value
        spellings = {plain_key(choice): choice for choice in self.choices}
        return list(dict.fromkeys(spellings.get(name, name) for name in map(plain_key, names)))

    def allows(self, value: Any) -> bool:
        return _is_list_of_text(value) and len(value) <= self.step and set(value) <= set(self.choices)

    def suggestion(self, written: Any) -> str:
        names = self.interpret(written)
        unknown = [each for each in names if each not in self.choices] if isinstance(names, list) else []
        return nearest(unknown[0], self.choices) if unknown else ""

    @property
    def limits(self) -> str:
        return tr(
            "a list of up to {most} names such as {example}", most=self.step, example=repr(self.choices[0])
        )


class Words(Option):
    """Words are one line of text, whose allowed lengths are the `choices`."""

    def interpret(self, value: Any) -> Any:
        return without_controls(" ".join(str(value).split())) if type(value) in (str, int) else value

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and len(value) in self.choices and value == without_controls(value)

    @property
    def limits(self) -> str:
        return tr("text of {low} to {high} characters", low=self.choices[0], high=self.choices[-1])


class Paragraphs(Words):
    """Paragraphs are a list of up to `step` texts."""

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
    """Board rows draw a board, whose width and letters are checked later against the rules."""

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
    """Letters name up to `step` pieces, in order."""

    def interpret(self, value: Any) -> Any:
        letters = "".join(value) if _is_list_of_text(value) else str(value) if type(value) is int else value
        return re.sub(r"[\s,;]", "", letters).upper() if isinstance(letters, str) else value

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= min(self.step, LONGEST_QUEUE)

    @property
    def limits(self) -> str:
        if self.step == 1:
            return tr('one piece, such as "T"')
        return tr('up to {most} pieces, such as "TIO"', most=self.step)


def _is_outline(value: object) -> bool:
    if not isinstance(value, str) or not 0 < len(value) < 20 or value.strip("X./"):
        return False
    rows = value.split("/")
    return value == trimmed(rows) and max(len(rows), len(rows[0])) <= LARGEST_SIDE


class Outlines(Option):
    """Outlines are shape matrices, stored in full so that a replay needs no other file."""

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
    """Shapes are outlines, a set's name or tetromino letters; a repeated one is dealt twice as often."""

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

    def check(self, value: object) -> Any:
        return value if isinstance(value, str) and self.allows(value) else super().check(value)

    def suggestion(self, written: Any) -> str:
        return nearest(written, self.choices) if isinstance(written, str) else ""

    @property
    def limits(self) -> str:
        return tr("a set such as 'pentominoes', letters such as 'SZT', or {limits}", limits=super().limits)


class TargetCounts(Option):
    """Target counts are the `goal` or `limit` table, read as False to drop the base mode's targets."""

    @property
    def limits(self) -> str:
        return tr("a table such as { lines = 40 }, or false")


class Values(Option):
    """Values are a list whose meaning depends on another key. The `choices` are its allowed lengths."""

    def interpret(self, value: Any) -> Any:
        if isinstance(value, str):
            return [each.strip() for each in _as_list(value, r",(?![0-9]{3}\b)|;")]
        return value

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
        if low in (0, high):
            return tr("a list of {high} values", high=high)
        return tr("a list of {low} to {high} values", low=low, high=high)
