"""Named values with limits: what modes, handling and settings are configured by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


def shorten(value: object) -> str:
    """A value as an error message quotes it."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def plain_label(value: Any) -> str:
    return ("On" if value else "Off") if isinstance(value, bool) else str(value).capitalize()


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    choices: Sequence[Any]
    default: Any
    label: Callable[[Any], str] = plain_label
    ranked: bool = True
    """Whether each value of a mode's option has high scores of its own."""

    def allows(self, value: object) -> bool:
        # Types are compared too, since True == 1 == 1.0.
        return value in self.choices and type(value) is type(self.choices[self.choices.index(value)])

    @property
    def limits(self) -> str:
        """The choices in words, such as "1 to 40 or 'instant'"."""
        numbers = [choice for choice in self.choices if type(choice) is int]
        words = [repr(choice) for choice in self.choices]
        if len(numbers) > 3 and len(numbers) == numbers[-1] - numbers[0] + 1:
            words[: len(numbers)] = [f"{numbers[0]} to {numbers[-1]}"]
        return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))

    def check(self, value: object) -> Any:
        if not self.allows(value):
            raise ValueError(f"{self.name} must be {self.limits}, not {shorten(value)}")
        return value


def switch(name: str, title: str, default: bool) -> Option:
    return Option(name, title, (False, True), default)
