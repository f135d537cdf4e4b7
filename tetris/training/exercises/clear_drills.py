"""Drills in which the player finds a perfect clear that is known to exist."""

from contextlib import suppress

from tetris.bot.api import (
    BuildStep,
    ClearProblem,
    Hand,
    Opener,
    bitboard_of,
    drawing_of,
    full_rows,
    solve,
    to_cells,
)
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.training.exercises.bags import deal_perfect_clear, random_bags
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.referees import PerfectClearReferee

PIECES_TO_FIND = (2, 3, 4, 5, 6)
_ALL_PIECES = 10
_MOST_PAUSES = 5  # The solver pauses at fixed amounts of work. A queue that needs more is replaced.


def unfinished_clear(pieces: int, rng: Rng) -> tuple[list[str], list[BuildStep]]:
    """Return a perfect clear from real bags, as a board with no full row yet and the remaining steps."""
    while True:
        steps = solve(ClearProblem(0, Hand(random_bags(rng, _ALL_PIECES + 1)), 4), _MOST_PAUSES)
        if steps and not full_rows(sum(step.drawn for step in steps[:-pieces])):
            break
    rows = drawing_of([], [(step.name, to_cells(step.cells)) for step in steps[:-pieces]])
    return [row.upper() for row in rows], steps[-pieces:]


def _drill(key: str, title: str, board: list[str], held: str, rng: Rng) -> Exercise:
    bag, steps = deal_perfect_clear(bitboard_of(board), held, rng)
    known = (held + bag)[: len(steps) + 1]  # With the first in the hold, the player can see them all.
    instruction = tr("Empty the well with {count} of these pieces. It can be done.", count=len(steps))
    return Exercise(
        key, title, instruction, position(board, known[1:]) | {"held": known[0]}, PerfectClearReferee(), steps
    )


def last_pieces_drill(pieces: int, seed: int) -> Exercise:
    rng, title = Rng(seed, Stream.PIECES), tr("The last {pieces}", pieces=pieces)
    while True:
        with suppress(ValueError):  # Some boards need two of one piece, which a single bag cannot give.
            return _drill(f"clears/{pieces}", title, unfinished_clear(pieces, rng)[0], "", rng)


def after_opener_drill(opener: Opener, seed: int) -> Exercise:
    stage = opener.variants[0]
    (left_over,) = set("IJLOSTZ") - {piece.name for piece in stage.target.pieces}
    board = [row.upper() for row in stage.rows]
    return _drill(f"clears/{opener.name}", opener.title, board, left_over, Rng(seed, Stream.PIECES))
