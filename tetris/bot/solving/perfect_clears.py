"""The perfect-clear solver. It tiles the empty cells in every way, and tries to build each tiling."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, WIDTH, height, to_cells
from tetris.bot.placements import SHAPES, bitboard_of
from tetris.bot.solving.building import BuildSite, BuildStep, Hand, build_order
from tetris.bot.solving.tiling import likeliest_tilings
from tetris.engine.events import Cell
from tetris.game.formats.notation import read_queue
from tetris.game.rules.options import Option, shorten
from tetris.game.rules.rotation import Rotation, SuperRotation
from tetris.game.rules.ruleset import Ruleset

MOST_LINES = 20
_TILINGS_BETWEEN_PAUSES = 100
_PAUSES_PER_SLICE = 5


class ClearProblem(NamedTuple):
    """A clear problem asks whether a hand can empty a board by clearing a given number of lines."""

    board: int
    hand: Hand
    lines: int
    rotation: Rotation = SuperRotation()

    @property
    def pieces(self) -> int | None:
        """Return how many pieces it takes, or None if no number of pieces fills those rows."""
        pieces, odd_cells = divmod(WIDTH * self.lines - self.board.bit_count(), 4)
        return None if odd_cells or height(self.board) > self.lines else pieces


class SolverStatus(Enum):
    """A solver status says why there is no solution to return."""

    IMPOSSIBLE = auto()
    NOT_YET = auto()


_Result = list[BuildStep] | SolverStatus


def _search(problem: ClearProblem) -> Iterator[_Result]:
    """Yield NOT_YET at each pause, and then the result."""
    board, hand, lines, rotation = problem
    pieces = problem.pieces
    if pieces is not None and pieces <= len(hand.queue):
        hand = hand._replace(queue=hand.queue[: pieces + 1 if hand.has_hold else pieces])
        for tried, tiling in enumerate(likeliest_tilings(BELOW[lines] ^ board, hand.queue), 1):
            if tiling is not None:
                steps = build_order(BuildSite(board, 0, rotation), tiling, hand)
                if steps is not None:
                    yield steps
            if tiling is None or tried % _TILINGS_BETWEEN_PAUSES == 0:
                yield SolverStatus.NOT_YET
    yield SolverStatus.IMPOSSIBLE


def problems_for(
    board: int, hand: Hand, rotation: Rotation, most_lines: int = MOST_LINES
) -> list[ClearProblem]:
    """Return a problem for each number of rows that whole pieces could fill, lowest first."""
    heights = range(max(1, height(board)), most_lines + 1)
    return [problem for lines in heights if (problem := ClearProblem(board, hand, lines, rotation)).pieces]


def _first_result(search: Iterator[_Result], pauses: int | None) -> _Result:
    results = (each for each in islice(search, pauses) if each is not SolverStatus.NOT_YET)
    return next(results, SolverStatus.NOT_YET)


def solve(problem: ClearProblem, pauses: int | None = None) -> list[BuildStep] | None:
    """Return a solution, or None. If `pauses` is given, give up once the search has paused that often."""
    result = _first_result(_search(problem), pauses)
    return None if isinstance(result, SolverStatus) else result


@lru_cache(maxsize=4)
def _running_search(problem: ClearProblem, search_id: int) -> Iterator[_Result]:
    return _search(problem)


def solve_slice(problem: ClearProblem, search_id: int) -> _Result:
    """Continue the search that this process keeps under `search_id`. To cancel it, stop calling."""
    return _first_result(_running_search(problem, search_id), _PAUSES_PER_SLICE)


def perfect_clear(
    board: Sequence[str], queue: str, *, hold: str | None = None, lines: int = 4
) -> list[tuple[str, list[Cell]]] | None:
    """Return the placements, in order, that empty the board by clearing `lines` rows, or None.

    Each is a name and its cells, on the board as it is by then. Moves are those of `placements`, with hold.
    """
    filled = bitboard_of(board)
    read_queue(queue, Ruleset())
    if hold is not None and (not isinstance(hold, str) or hold not in SHAPES):
        raise ValueError(f"hold must be None or one of {', '.join(SHAPES)}, not {shorten(hold)}")
    Option("lines", "", range(1, MOST_LINES + 1), 4).check(lines)
    steps = solve(ClearProblem(filled, Hand((hold or "") + queue), lines))
    return None if steps is None else [(step.name, to_cells(step.cells)) for step in steps]
