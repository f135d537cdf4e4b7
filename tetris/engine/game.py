"""The results, statistics and input validation that every kind of game shares."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.clock import MOMENTS_PER_TICK

State = dict[str, Any]

LARGEST_COUNT = 10**15 - 1
"""No score, level or other count goes above this, so JSON readers and spreadsheets hold them exactly."""


class Result(NamedTuple):
    """A result is the outcome of a game so far, in the form that the high scores store."""

    won: bool
    ticks: int
    score: int
    level: int
    lines: int = 0
    pieces: int = 0
    splits: tuple[int, ...] = ()
    """These are the ticks at which a race reached every tenth line, or a game every hundredth level."""
    tally: int = 0
    """This is the count by which the mode is ranked, if that is not one of the fields above."""

    def with_counts_capped(self) -> "Result":
        """Cap each count. The sum of a match's rounds can pass the cap, as can rules versions 1 and 2."""
        counts = ("score", "level", "lines", "pieces", "tally")
        capped: dict[str, Any] = {name: min(getattr(self, name), LARGEST_COUNT) for name in counts}
        return self._replace(**capped)


class Statistics(NamedTuple):
    """These statistics describe how one player played. In a match, it is the player in `own_seat`."""

    keys: int = 0
    faults: int = 0
    attack: int = 0
    garbage: int = 0
    best_combo: int = 0
    clears: Mapping[str, int] = {}  # This shared default is never changed.
    """The clears are counted by the `key` of their kind."""
    fault_places: Mapping[str, int] = {}
    """Finesse faults are counted by the piece and the column of its outer edge, such as "J 0"."""
    ticks_in_play: int = 0
    """This leaves out the breaks between rounds, and the time after a knock-out."""

    def plus(self, other: "Statistics") -> "Statistics":
        return Statistics(
            self.keys + other.keys,
            self.faults + other.faults,
            self.attack + other.attack,
            self.garbage + other.garbage,
            max(self.best_combo, other.best_combo),
            dict(Counter(self.clears) + Counter(other.clears)),
            dict(Counter(self.fault_places) + Counter(other.fault_places)),
            self.ticks_in_play + other.ticks_in_play,
        )


class Amount(NamedTuple):
    """This is how much of a game one player has played."""

    ticks: int = 0
    lines: int = 0
    pieces: int = 0


class Ending(Enum):
    """This is how a game ended for the player whose replay it is."""

    WON = "won"
    LOST = "lost"
    NARROWLY_LOST = "narrowly lost"
    DRAWN = "drawn"
    NOT_FINISHED = "not finished"
    """A battle was broken off, and not by this player."""


class FinalPlace(NamedTuple):
    """A final place says where a player or their team finished, and among how many sides."""

    place: int
    sides: int


def check_input(button: Button, player: int, at: int, players: int = 1) -> None:
    if type(at) is not int or not 0 <= at < MOMENTS_PER_TICK:
        raise ValueError(f"at must be a whole number from 0 to {MOMENTS_PER_TICK - 1}, not {at!r}")
    if not isinstance(button, Button):
        raise ValueError(f"button must be a Button, not {button!r}")
    if not 0 <= player < players:
        raise ValueError(f"player must be {' or '.join(map(str, range(players)))}, not {player!r}")
