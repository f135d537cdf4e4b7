"""A figure that is shown beside the well, or in the results."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple

from tetris.game.rules.progress import Measure

if TYPE_CHECKING:
    from tetris.game.level import Level


class Reading(NamedTuple):
    label: str
    value: str
    progress: float | None = None
    """From 0 to 1, for a meter under the value."""


class Readout(ABC):
    measure: Measure | None = None
    """The count that it shows, if it shows just one."""
    is_in_results = True

    @abstractmethod
    def read(self, level: "Level") -> Reading: ...

    def read_final(self, level: "Level") -> Reading:
        """As the results show it."""
        return self.read(level)
