"""The figures that are shown beside the well and in the results."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple

from tetris.game.rules.progress import Measure

if TYPE_CHECKING:
    from tetris.game.level import Level


class Reading(NamedTuple):
    """A reading is the label and the value that a readout shows at one time."""

    label: str
    value: str
    progress: float | None = None
    """If this is given, a meter under the value is filled this far, from 0 to 1."""


class Readout(ABC):
    """A readout takes one figure from a level, to show beside the well or in the results."""

    measure: Measure | None = None
    """This is the count that the readout shows, if it shows exactly one."""
    is_in_results = True

    @abstractmethod
    def read(self, level: "Level") -> Reading: ...

    def read_final(self, level: "Level") -> Reading:
        """Return the reading that the results show."""
        return self.read(level)
