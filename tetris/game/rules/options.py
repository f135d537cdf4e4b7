"""Named values with limits: what modes, handling and settings are configured by."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tetris.engine.text.words import joined, tr, tr_as

_TRUTH = {1: True, "true": True, "yes": True, "on": True, 0: False, "false": False, "no": False, "off": False}


def shorten(value: object) -> str:
    """A value as an error message quotes it."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def _span(numbers: Sequence[int]) -> str:
    """As they would be typed."""
    return tr("{low} to {high}", low=str(numbers[0]), high=str(numbers[-1]))


def plain_label(value: Any) -> str:
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    if isinstance(value, str):
        return tr_as("choice", value.replace("_", " ").capitalize())
    return str(value)


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    choices: Sequence[Any]
    default: Any
    label: Callable[[Any], str] = plain_label
    ranked: bool = True
    """Whether each value of a mode's option has high scores of its own."""
    step: int = 1
    """How many choices a menu moves by."""
    only_if: tuple[str, Any] | None = None
    """Another option, and the value without which this one has no effect."""
    tip: str = ""

    def applies(self, chosen: Mapping[str, Any]) -> bool:
        return not self.only_if or chosen[self.only_if[0]] == self.only_if[1]

    def allows(self, value: object) -> bool:
        # Types are compared too, since True == 1 == 1.0.
        if not isinstance(value, int | str) or (isinstance(self.choices, range) and type(value) is not int):
            return False
        return value in self.choices and type(value) is type(self.choices[self.choices.index(value)])

    def interpret(self, value: Any) -> Any:
        """What a person who typed this probably meant. The result still has to be checked."""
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
        """Where a hundred is allowed, 0.5 or 1.0 may mean a share of it, so neither is guessed at."""
        may_be_a_share = 0 < number <= 1 and (100 in self.choices or 90 in self.choices)
        return int(number) if number.is_integer() and not may_be_a_share else number

    @property
    def limits(self) -> str:
        """The choices in words, such as "1 to 40 or 'instant'"."""
        if isinstance(self.choices, range):
            return _span(self.choices)
        numbers = [choice for choice in self.choices if type(choice) is int]
        words = [repr(choice) for choice in self.choices]
        if len(numbers) > 3 and len(numbers) == numbers[-1] - numbers[0] + 1:
            words[: len(numbers)] = [_span(numbers)]
        return (
            tr("{some} or {last}", some=joined(", ", words[:-1]), last=words[-1]) if words[1:] else words[0]
        )

    def check(self, value: object) -> Any:
        if not self.allows(value):
            raise ValueError(
                tr(
                    "{name} must be {limits}, not {given}",
                    name=self.name,
                    limits=self.limits,
                    given=shorten(value),
                )
            )
        return value


class Preset(NamedTuple):
    """Values for several options, under one name."""

    title: str
    values: Mapping[str, Any]


def switch(name: str, title: str, default: bool) -> Option:
    return Option(name, title, (False, True), default)
