"""What a reader yields: a game that was played elsewhere, as plain data with no rules or timing.

Every well is 10 wide and 40 high. A frame is 1/60 s, like our tick. A piece is a letter of `TETROMINOES`,
and its cells are `shape.forms[state].at(x, y)`, with y counted from the floor.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tetris.engine.clears import Spin
from tetris.engine.events import Cell


class Site(Enum):
    """A site is the game that wrote a file."""

    TETRIO = "TETR.IO"
    JSTRIS = "Jstris"


class GameKind(Enum):
    """A game kind is what was being played."""

    LEAGUE = "league"
    ROOM = "room"
    SPRINT = "sprint"
    BLITZ = "blitz"
    CHEESE = "cheese"
    PERFECT_CLEARS = "perfect-clears"
    CUSTOM = "custom"


class SpawnStep(NamedTuple):
    """A piece enters, from the queue or the hold. If it overlaps the stack, the game is lost."""

    frame: int
    piece: str
    state: int
    x: int
    y: int


class MoveStep(NamedTuple):
    """The falling piece shifts, turns or falls to a new place."""

    frame: int
    state: int
    x: int
    y: int


class HoldStep(NamedTuple):
    """The falling piece goes into the hold. The held piece spawns next, or else the first in the queue."""

    frame: int


class LockStep(NamedTuple):
    """The falling piece locks at this place, and full rows clear at once."""

    frame: int
    piece: str
    state: int
    x: int
    y: int
    cells: tuple[Cell, ...]
    hard_drop: bool
    """If this is true, the piece fell here from its last `MoveStep` or `SpawnStep`."""
    lines: int = 0
    garbage: int = 0
    """This many of those lines were garbage."""
    spin: Spin = Spin.NONE
    combo: int = 0
    """This is 0 for the first clear of a run."""
    difficult: bool = False
    """A difficult clear keeps the back-to-back chain going."""
    chain: int = 0
    """The chain had this many difficult clears before this lock."""
    perfect: bool = False
    attacks: tuple[int, ...] = ()
    """These are the rows of each attack, before cancelling."""
    cancelled: int = 0
    """This many rows left the oldest end of the meter. In the opening, an attack may cancel double."""
    sent: int = 0
    score: int = 0
    """This is the whole score after the lock."""
    level: int = 1
    keys: int = 0
    """This many keys have been pressed so far."""


class MeterStep(NamedTuple):
    """The garbage meter has changed. This gives all of it, after an attack, a lock or a rise."""

    frame: int
    packets: tuple[tuple[int, int | None], ...]
    """Each is its rows and the frame from which they can rise, or None if not yet known. Oldest is first."""


class RiseStep(NamedTuple):
    """Garbage rises. Each hole is a row that enters at the floor, so the first ends up highest."""

    frame: int
    holes: tuple[int, ...]


Step = SpawnStep | MoveStep | HoldStep | LockStep | MeterStep | RiseStep


@dataclass(frozen=True)
class PlayerGame:
    """A player game is everything that happened in one well during one round."""

    name: str
    """This is safe to show, and differs from the rival's."""
    steps: tuple[Step, ...]
    """The steps are in order. In TETR.IO garbage rises between pieces, but in Jstris under a falling one."""
    queue: str
    """These are all the pieces in the order dealt, with at least five more than were taken."""
    frames: int
    """The game ended in this frame."""
    won: bool
    """The player won the round, or reached the goal."""
    topped_out: bool
    board: tuple[str, ...]
    """This is the final stack, top first, in letters, `X` and `.`, without the empty rows above it."""
    score: int = 0

    @property
    def locks(self) -> list[LockStep]:
        return [step for step in self.steps if isinstance(step, LockStep)]

    @property
    def pieces(self) -> int:
        return len(self.locks)

    @property
    def lines(self) -> int:
        return sum(lock.lines for lock in self.locks)

    @property
    def attack(self) -> int:
        return sum(sum(lock.attacks) for lock in self.locks)


@dataclass(frozen=True)
class PlayedRound:
    """A round has a game for each player, in the file's order, which can change between rounds."""

    number: int
    """Rounds count from 1."""
    players: tuple[PlayerGame, ...]


@dataclass(frozen=True)
class RefusedRound:
    """A refused round is one that could not be run exactly as it was played."""

    number: int
    cause: str
    """This is translated, and does not name the round."""
    winner: str | None = None
    """This is the name of the winner, if the file states one."""


@dataclass(frozen=True)
class ImportedGame:
    """An imported game is a solo game, as one round of one player, or a match between two."""

    site: Site
    kind: GameKind
    date: str | None
    """This is in ISO format with an offset from UTC, if the file has a date."""
    names: tuple[str, ...]
    rounds: tuple[PlayedRound | RefusedRound, ...]
    """At least one is a `PlayedRound`."""
    rotation: str = "srs+"
    spins: str = "t"
    attack: str = "chaining"
    """These three name our rules that are nearest to the game's, for a review or for Practice."""
    goal: int = 0
    """This is the number of lines to clear, or 0."""
    ids: tuple[str, ...] = ()
    """These are the site's ids for the players, in the order of `names`, if the file has them."""

    @property
    def played(self) -> list[PlayedRound]:
        return [each for each in self.rounds if isinstance(each, PlayedRound)]

    @property
    def refused(self) -> list[RefusedRound]:
        return [each for each in self.rounds if isinstance(each, RefusedRound)]
