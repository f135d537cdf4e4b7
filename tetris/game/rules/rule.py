"""The base of every rule."""

from abc import ABC
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from tetris.engine.text.words import filled, tr


@dataclass(frozen=True)
class Rule(ABC):
    """Frozen data with a method or two. It holds no function, so it can be compared, stored and sent."""

    name: ClassVar[str]
    """Unique among the rules of its kind."""

    def problem(self) -> str | None:
        """Say what is wrong with this rule's own settings, if anything. See also `compatibility.py`."""
        return None


R = TypeVar("R", bound=Rule)


def by_name(*rules: R) -> dict[str, R]:
    return {rule.name: rule for rule in rules}


class BadModeError(ValueError):
    """The parts of a mode do not work together."""

    def __init__(self, mode: str, part: str, incompatibility: str, key: str = "") -> None:
        """`key` is where a mode file sets that part."""
        super().__init__(
            tr("{mode} cannot be built: {part} {objection}", mode=mode, part=part, objection=incompatibility)
        )
        self.key, self.reason = key, filled("{} {}", part, incompatibility)
