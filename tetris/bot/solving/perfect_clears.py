"""The perfect-clear solver. It covers the empty cells in every way, and tries to build each cover."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, WIDTH, height, to_cells
from tetris.bot.placements import SHAPES, bitboard_of
from tetris.bot.solving.building import BuildStep, Hand, Site, order_for, rows_skipped_by
from tetris.bot.solving.tiling import tilings
from tetris.engine.events import Cell
from tetris.game.formats.notation import read_queue
from tetris.game.rules.options import Option, shorten
from tetris.game.rules.rotation import Rotation, SuperRotation
from tetris.game.rules.ruleset import Ruleset

MOST_LINES = 20
ASKERS = count()
"""Each search that is asked for in slices takes a number, so that none goes on from another."""
_COVERS_BETWEEN_PAUSES = 100
_PAUSES_A_SLICE = 5


class Question(NamedTuple):
    board: int
    hand: Hand
    lines: int
    rotation: Rotation = SuperRotation()

    @property
    def pieces(self) -> int | None:
        """How many it takes; None if no number of them fills those rows."""
        pieces, odd_cells = divmod(WIDTH * self.lines - self.board.bit_count(), 4)
        return None if odd_cells or height(self.board) > self.lines else pieces


class Answer(Enum):
    IMPOSSIBLE = auto()
    NOT_YET = auto()


def _search(question: Question) -> Iterator[list[BuildStep] | Answer]:
    """NOT_YET at each pause, and then the answer."""
    board, hand, lines, rotation = question
    pieces = question.pieces
    if pieces is not None and pieces <= len(hand.queue):
        hand = hand._replace(queue=hand.queue[: pieces + hand.has_hold])
        for whole_only in (True, False):  # A cover with no piece in parts is far likelier to be built.
            for tried, cover in enumerate(tilings(BELOW[lines] ^ board, hand.queue, whole_only), 1):
                is_new = cover is not None and (
                    whole_only or any(rows_skipped_by(each.cells) for each in cover)
                )
                if is_new and (steps := order_for(Site(board, 0, rotation), cover or (), hand)) is not None:
                    yield steps
                if cover is None or tried % _COVERS_BETWEEN_PAUSES == 0:
                    yield Answer.NOT_YET
    yield Answer.IMPOSSIBLE


def solve(question: Question) -> list[BuildStep] | None:
    """However long it takes."""
    answer = next(each for each in _search(question) if each is not Answer.NOT_YET)
    return None if isinstance(answer, Answer) else answer


def solve_quickly(question: Question) -> list[BuildStep] | None:
    """None if there is no solution, or none was found before the first pause."""
    answer = next(_search(question))
    return None if isinstance(answer, Answer) else answer


@lru_cache(maxsize=4)
def _under_way(question: Question, asker: int) -> Iterator[list[BuildStep] | Answer]:
    return _search(question)


def solve_a_little(question: Question, asker: int) -> list[BuildStep] | Answer:
    """Go on with a search that this process keeps. To cancel it, stop asking."""
    answers = islice(_under_way(question, asker), _PAUSES_A_SLICE)
    return next((each for each in answers if each is not Answer.NOT_YET), Answer.NOT_YET)


def perfect_clear(
    board: Sequence[str], queue: str, *, hold: str | None = None, lines: int = 4
) -> list[tuple[str, list[Cell]]] | None:
    """The placements, in order, that empty the board by clearing so many rows; None if there are none.

    Each is a name and its cells, on the board as it is by then. Moves are those of `placements`, with hold.
    """
    filled = bitboard_of(board)
    read_queue(queue, Ruleset())
    if hold is not None and (not isinstance(hold, str) or hold not in SHAPES):
        raise ValueError(f"hold must be None or one of {', '.join(SHAPES)}, not {shorten(hold)}")
    Option("lines", "", range(1, MOST_LINES + 1), 4).check(lines)
    steps = solve(Question(filled, Hand((hold or "") + queue), lines))
    return None if steps is None else [(step.name, to_cells(step.cells)) for step in steps]
