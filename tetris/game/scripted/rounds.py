"""The list of an imported game's rounds, which its replay's header holds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tetris.engine.text.files import without_controls
from tetris.engine.text.words import tr
from tetris.game.formats.replay import LAST_TICK
from tetris.game.rules.options import Option

BREAK_TICKS = 120
MOST_ROUNDS, LONGEST_CAUSE = 500, 300


class ListedRound(NamedTuple):
    """A listed round is either played back, or left out with a cause."""

    number: int
    start: int
    """The round starts on this tick of the replay. One that is left out has the next round's start."""
    ticks: int
    """This is 0 for a round that is left out."""
    winner: int | None
    cause: str

    @property
    def note(self) -> str:
        """Say why the round is left out."""
        return tr("Round {number} is left out: {cause}", number=self.number, cause=self.cause)


def listed_rounds(entries: Sequence[dict[str, Any]]) -> tuple[ListedRound, ...]:
    rounds, start = [], 0
    for number, entry in enumerate(entries, 1):
        cause = entry.get("cause", "")
        if (
            plain := without_controls(cause)
        ) != cause:  # A cause that a reader has just given stays translatable.
            cause = plain
        rounds.append(ListedRound(number, start, entry["ticks"], entry.get("winner"), cause))
        start += entry["ticks"] + BREAK_TICKS if entry["ticks"] else 0
    return tuple(rounds)


class RoundList(Option):
    """This option lists the rounds, each with its ticks, and perhaps a winner and a cause."""

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and len(value) <= MOST_ROUNDS
            and all(map(self._is_round, value))
            and any(entry["ticks"] for entry in value)
        )

    def _is_round(self, entry: Any) -> bool:
        if not isinstance(entry, dict):
            return False
        ticks, winner, cause = entry.get("ticks"), entry.get("winner", 0), entry.get("cause", "")
        is_typed = type(ticks) is int and type(winner) is int and isinstance(cause, str)
        return (
            is_typed and ticks in range(LAST_TICK) and winner in self.choices and len(cause) <= LONGEST_CAUSE
        )

    @property
    def limits(self) -> str:
        return f"a list of up to {MOST_ROUNDS}, each with its ticks, and not all left out"
