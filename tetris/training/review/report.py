"""What a review found. A report is stored as it stands, so a change here needs a new version of its file."""

from enum import Enum

from msgspec import Struct

from tetris.engine.events import Cell
from tetris.game.totals import Totals
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.placements import Moment

_MOST_TURNING_POINTS = 3


class Fault(Enum):
    """A fault says what was wrong with a move. Some come with an amount, which is named here."""

    TOPPED_OUT = "topped out"
    MISDROP = "misdrop"
    NOT_CANCELLED = "not cancelled"
    """The amount is the rows that the better move would have cancelled."""
    COVERED_GARBAGE = "covered garbage"
    BURIED_GARBAGE = "buried garbage"
    BLOCKED_WELL = "blocked well"
    HOLE = "hole"
    """The amount is the empty cells that were covered."""
    BROKE_CHAIN = "broke chain"
    CLOSED_SLOT = "closed slot"
    MISSED_CLEAR = "missed clear"
    """The amount is the lines that the better move clears."""
    MISSED_ATTACK = "missed attack"
    """The amount is how many more rows the better line attacks with."""
    UNEVEN = "uneven"
    AWKWARD = "awkward"
    """The board shows nothing wrong yet, but the pieces in sight fit worse."""


class Cause(Enum):
    """A cause says why a round was lost. Some come with two amounts, which are named here."""

    MOVE = "move"
    """One move decided it. The amounts are the chance of winning before and after that move."""
    ERRORS = "errors"
    """The amounts are the errors in a run, and the pieces over which they were made."""
    OUTPACED = "outpaced"
    """The amounts are the pieces a second of the player and of the winner."""
    OUTGUNNED = "outgunned"
    """The amounts are the rows that came in from the moment on, and the player's attack in that time."""
    UNSAVABLE = "unsavable"
    """The amounts are the incoming rows and the height of the stack."""
    GAVE_UP = "gave up"
    LEFT = "left"
    BEATEN = "beaten"
    """Another player did better at a goal other than outlasting the rest."""


class Step(Struct, frozen=True, array_like=True):
    """A step is a piece and its cells, on the board as it is by then."""

    piece: str
    cells: tuple[Cell, ...]


class Judgement(Struct, frozen=True, omit_defaults=True):
    """A judgement compares one move with the best that the player could have found."""

    verdict: MoveVerdict
    loss: float
    """This is in the unit of the game's `Aim`."""
    standing: float
    """This is the position before the move: the percentage chance of winning, the pieces that a race still
    needs, or else the height of the stack.
    """
    fault: Fault | None = None
    amount: int = 0
    better: tuple[Step, ...] = ()
    """Only an error has a fault and a better line."""


class JudgedMove(Struct, frozen=True):
    """A judged move is one placement of the game, with its judgement."""

    moment: Moment
    """The piece appeared at this moment."""
    number: int
    """The first piece of each round is number 1."""
    step: Step
    judgement: Judgement


class Defeat(Struct, frozen=True):
    """A defeat names the moment that decided a lost round, and why."""

    cause: Cause
    moment: Moment
    number: int
    """This is the number of the player's piece at that moment."""
    amounts: tuple[float, float] = (0, 0)


class TimeCost(Struct, frozen=True, array_like=True):
    """A time cost says how often something happened in a race, and how long it took."""

    count: int
    seconds: float


class RaceTime(Struct, frozen=True):
    """A race time splits the seconds of a race into four kinds of waste, and the rest."""

    seconds: float
    stalls: TimeCost
    extra_keys: TimeCost | None
    """This is None if it is not known, as in an imported game. That time is then part of the rest."""
    soft_drops: TimeCost
    extra_pieces: TimeCost

    @property
    def costs(self) -> tuple[TimeCost | None, ...]:
        return self.stalls, self.extra_keys, self.soft_drops, self.extra_pieces

    @property
    def steady_seconds(self) -> float:
        """Return the time that the fewest pieces would have taken at the player's usual pace."""
        return self.seconds - sum(each.seconds for each in self.costs if each)


class Stall(Struct, frozen=True, array_like=True):
    """A stall is a piece that took far longer than the player's usual one, by this many seconds."""

    moment: Moment
    number: int
    seconds: float


class PlayerReview(Struct, frozen=True):
    """A player review holds all that was found about one player in one round."""

    seat: int
    won: bool
    totals: Totals
    opener: str
    """This is the English title of the opener whose first bag was built, or ""."""
    stalls: tuple[Stall, ...]
    race_time: RaceTime | None
    moves: tuple[JudgedMove, ...] = ()
    """These leave out the moves made in Focus, and a tower built to give up."""
    accuracy: float | None = None
    """This runs from 0 to 100. It is None until the round has been judged."""
    defeat: Defeat | None = None

    def move(self, number: int) -> JudgedMove | None:
        return next((each for each in self.moves if each.number == number), None)


class RoundReview(Struct, frozen=True):
    """A round review holds the reviewed players of one round, by seat. A solo game is one round."""

    number: int
    start: int
    end: int
    """The round runs between these two ticks of the replay."""
    players: tuple[PlayerReview, ...]

    @property
    def is_judged(self) -> bool:
        return all(each.accuracy is not None for each in self.players)

    def player(self, seat: int) -> PlayerReview | None:
        return next((each for each in self.players if each.seat == seat), None)

    def turning_points(self) -> list[tuple[int, JudgedMove]]:
        """List the costliest mistakes and each deciding moment, with their seats, in the order of play."""
        if not self.is_judged:
            return []
        moves = [(each.seat, move) for each in self.players for move in each.moves]
        serious = [(seat, move) for seat, move in moves if move.judgement.verdict.is_serious]
        points = sorted(serious, key=lambda point: -point[1].judgement.loss)[:_MOST_TURNING_POINTS]
        deciding = {(each.seat, each.defeat.moment) for each in self.players if each.defeat}
        points += [(seat, move) for seat, move in moves if (seat, move.moment) in deciding]
        return sorted(set(points), key=lambda point: (point[1].moment, point[0]))


class Report(Struct, frozen=True):
    """A report holds all that a review found."""

    aim: Aim
    rounds: tuple[RoundReview, ...]

    def rounds_of(self, seat: int) -> list[PlayerReview]:
        return [player for each in self.rounds if (player := each.player(seat))]

    def accuracy(self, seat: int) -> float | None:
        """Return a player's accuracy over the rounds that are judged, each counted by its moves."""
        rated = [
            (each.accuracy, len(each.moves)) for each in self.rounds_of(seat) if each.accuracy is not None
        ]
        moves = sum(count for _, count in rated)
        return sum(accuracy * count for accuracy, count in rated) / moves if moves else None
