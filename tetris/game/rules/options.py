"""Options, which check every typed value in settings, modes, lessons and themes.

No validation library is used, since the messages must be translated and typed values must be forgiven.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tetris.engine.text.words import joined, tr, tr_as

_TRUTH = {1: True, "true": True, "yes": True, "on": True, 0: False, "false": False, "no": False, "off": False}


def shorten(value: object) -> str:
    """Quote a value for an error message, in at most 40 characters."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def _span(numbers: Sequence[int]) -> str:
    """Describe a range of numbers without thousands separators, as a person would type them."""
    return tr("{low} to {high}", low=str(numbers[0]), high=str(numbers[-1]))


def plain_label(value: Any) -> str:
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    if isinstance(value, str):
        return tr_as("choice", value.replace("_", " ").capitalize())
    return str(value)


@dataclass(frozen=True)
class Option:
    """An option is a named value with a default and limits.

    `interpret` turns what a person typed into a value, `allows` checks it, and `limits` describes what is
    allowed. A subclass overrides these for values that are not one of `choices`.
    """

    name: str
    title: str
    choices: Sequence[Any]
    default: Any
    label: Callable[[Any], str] = plain_label
    ranked: bool = True
    """If true, each value of this mode option has its own high scores."""
    step: int = 1
    """A menu moves by this many choices at a time."""
    only_if: tuple[str, Any] | None = None
    """This option has no effect unless the named option has the given value."""
    tip: str = ""

    def applies(self, chosen: Mapping[str, Any]) -> bool:
        return not self.only_if or chosen[self.only_if[0]] == self.only_if[1]

    def allows(self, value: object) -> bool:
        # Types are compared too, since True == 1 == 1.0.
        if not isinstance(value, int | str) or (isinstance(self.choices, range) and type(value) is not int):
            return False
        return value in self.choices and type(value) is type(self.choices[self.choices.index(value)])

    def interpret(self, value: Any) -> Any:
        """Return what a person who typed this probably meant. The result still has to be checked."""
        if isinstance(value, str):
            value = self._interpret_word(value.strip().lower())
        if isinstance(value, float) and math.isfinite(value):
            value = self.whole(value)
        if isinstance(self.default, bool) and isinstance(value, int | str):
            return _TRUTH.get(value, value)
        return value

    def _interpret_word(self, word: str) -> str | int | float:
        if self.allows(word):
            return word
        if number := re.fullmatch(r"([0-9]{1,9})([.,][0-9]*)? ?(?:ms|%|x|×)?", word):
            return float(number[1] + number[2].replace(",", ".")) if number[2] else int(number[1])
        return word if word.startswith("-") else word.replace(" ", "_").replace("-", "_")

    def whole(self, number: float) -> float:
        """Turn 5.0 into 5. For a percentage, leave 1.0 as it is, since it might mean 100%."""
        may_be_a_fraction = 0 < number <= 1 and (100 in self.choices or 90 in self.choices)
        return int(number) if number.is_integer() and not may_be_a_fraction else number

    @property
    def limits(self) -> str:
        """Describe the choices in words, such as "1 to 40 or 'instant'"."""
        if isinstance(self.choices, range):
            return _span(self.choices)
        numbers = [choice for choice in self.choices if type(choice) is int]
        words = [repr(choice) for choice in self.choices]
        if len(numbers) > 3 and len(numbers) == numbers[-1] - numbers[0] + 1:
            words[: len(numbers)] = [_span(numbers)]
        *some, last = words
        return tr("{some} or {last}", some=joined(", ", some), last=last) if some else last

    @property
    def toml_limits(self) -> str:
        return self.limits.replace("False or True", "true or false")

    def suggestion(self, written: Any) -> str:
        """Return a "did you mean" remark about a refused value, or "" if there is none."""
        return ""

    def error_message(self, path: str, written: Any) -> str:
        """Say why the value that a file gives for the key at `path` is refused."""
        return tr(
            "{path} must be {limits}, not {given}{hint}",
            path=path,
            limits=self.toml_limits,
            given=shorten(written),
            hint=self.suggestion(written),
        )

    def check(self, value: object) -> Any:
        if self.allows(value):
            return value
        name, limits, given = self.name, self.limits, shorten(value)
        raise ValueError(tr("{name} must be {limits}, not {given}", name=name, limits=limits, given=given))


class Preset(NamedTuple):
    """A preset sets several options at once."""

    title: str
    values: Mapping[str, Any]

    def matches(self, values: Mapping[str, Any]) -> bool:
        """Say whether each of the preset's options has its value among these."""
        return self.values.items() <= values.items()


def switch(name: str, title: str, default: bool, tip: str = "") -> Option:
    return Option(name, title, (False, True), default, tip=tip)
