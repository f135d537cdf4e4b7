"""What happened in a game, piece by piece. A review works from this, and never looks at the replay again."""

from enum import Enum, auto
from typing import NamedTuple

from tetris.bot.api import Move, Situation
from tetris.game.totals import Totals

_SHORTEST_SURRENDER = 3


class Moment(NamedTuple):
    """A moment is a place in a replay, as `Playback.seek` takes it."""

    tick: int
    position: int


class Handiwork(NamedTuple):
    """Handiwork says how a player moved one piece."""

    ticks: int
    """This is the time from the piece's appearance to its lock."""
    drop_ticks: int
    """Soft drop was held for this much of that time."""
    keys: int
    extra_keys: int
    """This many of the keys were more than the fewest that reach the same place."""
    is_steered: bool
    """This says whether the piece was shifted or turned."""


class Placement(NamedTuple):
    """A placement records what a player could see when a piece appeared, and what they did with it."""

    moment: Moment
    number: int
    """The first piece of each round is number 1."""
    situation: Situation
    rows: tuple[str, ...]
    """These rows hold the board's colours, floor first."""
    gravity: int
    move: Move
    handiwork: Handiwork
    lines: int
    attack: int
    last_threat: int
    """This many rows were incoming when the piece locked."""
    risen: int
    """This many of them rose after it."""


class Received(NamedTuple):
    """This attack joined a player's incoming garbage."""

    tick: int
    rows: int


class RoundOutcome(Enum):
    """An outcome says how one player's round ended."""

    WON = auto()
    TOPPED_OUT = auto()
    OTHER = auto()
    """The player left or ran out of time, or the game was not finished."""


class PlayedSide(NamedTuple):
    """A side is one player's part in a round."""

    seat: int
    placements: list[Placement]
    received: list[Received]
    totals: Totals
    outcome: RoundOutcome
    counts_finesse: bool = True
    """If this is false, as in an imported game, no placement's extra keys are known."""

    def without_surrender(self) -> list[Placement]:
        """Leave out the tower with which a player gave up, since its pieces were no attempt to play.

        It is the last pieces before a top-out, if they clear nothing and at most one in five is steered.
        """
        start, steered = len(self.placements), 0
        for length, each in enumerate(reversed(self.placements), 1):
            if each.lines or self.outcome is RoundOutcome.WON:
                break
            if each.handiwork.is_steered:
                steered += 1
            elif length >= _SHORTEST_SURRENDER and 5 * steered <= length:
                start = len(self.placements) - length
        return self.placements[:start]


class TrackedRound(NamedTuple):
    """A played round holds the sides that are reviewed, by seat. A solo game is one round with one side."""

    number: int
    start: int
    end: int
    sides: list[PlayedSide]
    totals: list[Totals]
    """These are for every seat, whether or not it is reviewed."""
