"""Perfect clears to find, from queues that have one."""

from tetris.bot.api import (
    ASKERS,
    BuildStep,
    Hand,
    Opener,
    Question,
    bitboard_of,
    drawing_of,
    full_rows,
    solve_a_little,
    to_cells,
)
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.openers import deal_perfect_clear, random_bags
from tetris.training.exercises.referees import PerfectClearReferee

PIECES_TO_FIND = (2, 3, 4, 5, 6)
_ALL_PIECES = 10


def unfinished_clear(pieces: int, rng: Rng) -> tuple[list[str], list[BuildStep]]:
    """The start of a perfect clear from real bags, before any row is full, and the steps that end it."""
    while True:
        steps = solve_a_little(Question(0, Hand(random_bags(rng, _ALL_PIECES + 1)), 4), asker=next(ASKERS))
        if isinstance(steps, list) and not full_rows(sum(step.drawn for step in steps[:-pieces])):
            break
    rows = drawing_of([], [(step.name, to_cells(step.cells)) for step in steps[:-pieces]])
    return [row.upper() for row in rows], steps[-pieces:]


def _drill(key: str, title: str, board: list[str], held: str, rng: Rng) -> Exercise:
    bag, steps = deal_perfect_clear(bitboard_of(board), held, rng)
    known = (held + bag)[: len(steps) + 1]  # With one in the hold, all of them are in sight.
    instruction = tr("Empty the well with {count} of these pieces. It can be done.", count=len(steps))
    return Exercise(
        key, title, instruction, position(board, known[1:]) | {"held": known[0]}, PerfectClearReferee(), steps
    )


def last_pieces_drill(pieces: int, seed: int) -> Exercise:
    rng = Rng(seed, Stream.PIECES)
    while True:
        try:
            return _drill(
                f"clears/{pieces}",
                tr("The last {pieces}", pieces=pieces),
                unfinished_clear(pieces, rng)[0],
                "",
                rng,
            )
        except ValueError:  # It needs two of a kind.
            continue


def after_opener_drill(opener: Opener, seed: int) -> Exercise:
    stage = opener.stages[0]
    (left_over,) = set("IJLOSTZ") - {piece.name for piece in stage.target.pieces}
    board = [row.upper() for row in stage.rows]
    return _drill(f"clears/{opener.name}", opener.title, board, left_over, Rng(seed, Stream.PIECES))
