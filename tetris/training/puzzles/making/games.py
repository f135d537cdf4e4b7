"""Play seeded games with the bots, for the positions that come up in them."""

from collections.abc import Iterator
from typing import NamedTuple

from tetris.bot.api import SHAPES, STRENGTHS, ClearProblem, Hand, Situation, bitboard_of, solve
from tetris.engine.rng import Rng
from tetris.game.rules.shapes import EMPTY, GREY
from tetris.training.puzzles.state import WIDTH, rows_after

IN_SIGHT = 6
"""A player sees the piece in play and five previews."""
HIGHEST_STACK = 17
_GAME_PIECES, _FIRST_PIECES = 60, 5
_MISTAKE_RANKS = 4
_CLEAR_LINES, _CLEAR_PIECES, _CLEAR_PAUSES = 4, 10, 2


class BoardSnapshot(NamedTuple):
    """A snapshot is a position of a game: its rows, top first, and the pieces in sight."""

    rows: tuple[str, ...]
    queue: str
    hold: str = ""


class Sparring(NamedTuple):
    """Sparring describes a kind of game: which bots play it, and how much garbage they get."""

    strengths: tuple[int, ...]
    pressure: int
    """Garbage comes while the stack is lower than this."""
    largest_attack: int

    def positions(self, rng: Rng) -> Iterator[BoardSnapshot]:
        """Play one game. A held piece is put at the front of the queue, which gives the same choices."""
        strength = STRENGTHS[self.strengths[rng.below(len(self.strengths))]]
        rows, hand = tuple[str, ...](), _bags(rng, _GAME_PIECES + IN_SIGHT)
        for number in range(_GAME_PIECES):
            if number >= _FIRST_PIECES:
                yield BoardSnapshot(rows, hand[:IN_SIGHT])
            garbage = sum(GREY in row for row in rows)
            situation = Situation(bitboard_of(rows), hand[:IN_SIGHT], garbage=garbage)
            moves = strength.style.advise(situation, strength.effort).moves[:_MISTAKE_RANKS]
            move = moves[rng.below(len(moves)) if rng.below(100) < strength.mistakes else 0]
            rows, hand = rows_after(rows, move.name, move.cells), hand.replace(move.name, "", 1)
            if len(rows) < self.pressure and not rng.below(3):
                hole = rng.below(WIDTH)
                rows += (GREY * hole + EMPTY + GREY * (WIDTH - hole - 1),) * (
                    1 + rng.below(self.largest_attack)
                )
            if len(rows) > HIGHEST_STACK:
                return


def clearing_positions(rng: Rng) -> Iterator[BoardSnapshot]:
    """Let the solver play real bags to a perfect clear. It gives up on a queue that takes long."""
    rows, hand = tuple[str, ...](), _bags(rng, 3 * len(SHAPES))[rng.below(len(SHAPES)) :]
    for step in solve(ClearProblem(0, Hand(hand[: _CLEAR_PIECES + 1]), _CLEAR_LINES), _CLEAR_PAUSES) or ():
        yield BoardSnapshot(rows, hand[:IN_SIGHT])
        rows, hand = rows_after(rows, step.name, step.cells), hand.replace(step.name, "", 1)


def _bags(rng: Rng, pieces: int) -> str:
    return "".join(name for _ in range(0, pieces, len(SHAPES)) for name in rng.shuffled(sorted(SHAPES)))
