"""Book moves, which the bot plays without scoring them: those of a perfect clear or an opener."""

from collections.abc import Sequence

from tetris.bot.placements import SHAPES, resting_places
from tetris.bot.situation import Move, Situation
from tetris.bot.solving.building import BuildSite, BuildStep, Hand, build_order
from tetris.bot.solving.openers import first_bags
from tetris.bot.solving.perfect_clears import problems_for, solve

_MOST_LINES, _MOST_PIECES = 6, 6
_OPENER_CELLS = 4 * len(SHAPES)


def perfect_clear_move(situation: Situation) -> Move | None:
    for problem in problems_for(situation.board, _hand(situation), situation.rules.rotation, _MOST_LINES):
        if (problem.pieces or 0) <= _MOST_PIECES and (steps := solve(problem, pauses=1)):
            return _move(situation, steps[0])
    return None


def opener_move(situation: Situation, names: Sequence[str]) -> Move | None:
    """Return the next move of the first opener that fits the board and the visible pieces."""
    board, hand = situation.board, _hand(situation)
    if situation.threat or board.bit_count() >= _OPENER_CELLS:
        return None
    if not board and len(unseen := set(SHAPES) - set(hand.queue)) == 1:
        hand = hand._replace(queue=hand.queue + unseen.pop())  # Only one piece is left in the bag.
    site = BuildSite(board, 0, situation.rules.rotation)
    for target in (target for name in names for target in first_bags(name)):
        left = [piece for piece in target.pieces if piece.cells & ~board]
        built = sum(piece.cells for piece in target.pieces if piece not in left)
        if built == board and (steps := build_order(site, left, hand)):
            return _move(situation, steps[0])
    return None


def _hand(situation: Situation) -> Hand:
    return Hand(situation.hold + situation.queue, None if situation.may_hold else len(situation.hold))


def _move(situation: Situation, step: BuildStep) -> Move | None:
    spin = resting_places(situation.board, step.name, situation.rules).get(step.cells)
    return None if spin is None else Move(step.name != situation.queue[0], step.name, step.cells, spin)
