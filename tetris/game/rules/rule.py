"""The base of every rule."""

from abc import ABC
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from tetris.engine.text.words import filled, tr


@dataclass(frozen=True)
class Rule(ABC):
    """A rule is frozen data with a few methods. It stores no functions, so it can be compared and sent."""

    name: ClassVar[str]
    """The name is unique among the rules of one kind."""

    def problem(self) -> str | None:
        """Say what is wrong with this rule's own settings, if anything. See also `compatibility.py`."""
        return None


R = TypeVar("R", bound=Rule)


def by_name(*rules: R) -> dict[str, R]:
    return {rule.name: rule for rule in rules}


class BadModeError(ValueError):
    """This error says why the parts of a mode do not work together."""

    def __init__(self, mode: str, part: str, incompatibility: str, key: str = "") -> None:
        """`key` is the key that sets the faulty part in a mode file."""
        super().__init__(
            tr("{mode} cannot be built: {part} {objection}", mode=mode, part=part, objection=incompatibility)
        )
        self.key, self.reason = key, filled("{} {}", part, incompatibility)
