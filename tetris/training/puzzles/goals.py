"""What each theme of puzzle asks for. A goal is a count that must reach a target within the pieces."""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple

from tetris.bot.api import STRIDE, height
from tetris.engine.clears import TETRIS_LINES, Spin
from tetris.engine.text.words import tr
from tetris.game.rules.attack import ClearInfo
from tetris.training.puzzles.state import FIELD, RULES, WELL_HEIGHT, PuzzleState

_MOST_SPIN_LINES = 3
_PERFECT_ATTACK = sum(RULES.attack.attacks(ClearInfo(1, perfect=True)))


class RowSet(NamedTuple):
    """A row set describes some rows that the pieces left might clear."""

    lines: int
    garbage: int
    """This many of them are garbage."""
    is_whole_board: bool


class PuzzleGoal(ABC):
    """A puzzle goal measures a state, bounds what it could still reach, and puts both into words."""

    least_target = 1
    """A smaller target is not worth a puzzle."""

    @abstractmethod
    def count(self, state: PuzzleState) -> int:
        """Measure what has been achieved."""

    @abstractmethod
    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        """Return a count that no line of play can pass if it clears exactly these rows."""

    def is_met(self, state: PuzzleState, target: int) -> bool:
        return self.count(state) >= target

    def is_hopeless(self, state: PuzzleState, target: int) -> bool:
        """Say whether it is plain, without a search, that the target is out of reach."""
        return False

    def next_step(self, state: PuzzleState, target: int) -> tuple[int, int]:
        """Return a count that must be reached on the way, and the pieces that are allowed for it."""
        return target, state.left

    @abstractmethod
    def instruction(self, target: int, pieces: int) -> str: ...

    @abstractmethod
    def result(self, count: int, target: int) -> str:
        """Describe a count beside its target."""

    @abstractmethod
    def shortfall(self, count: int, target: int) -> str:
        """Say that no more than `count` was in reach after a wrong piece."""


class SpinGoal(PuzzleGoal):
    """A spin goal counts the lines of the best full T-spin."""

    def count(self, state: PuzzleState) -> int:
        return state.best_spin

    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        return max(state.best_spin, min(rows.lines, _MOST_SPIN_LINES))

    def is_hopeless(self, state: PuzzleState, target: int) -> bool:
        return (
            target > _MOST_SPIN_LINES
            or "T" not in state.hand
            or not (state.left > 1 or _has_slot(state.board))
        )

    def instruction(self, target: int, pieces: int) -> str:
        return (
            tr("Make a T-spin single within {pieces} pieces. A mini does not count.", pieces=pieces),
            tr("Make a T-spin double within {pieces} pieces.", pieces=pieces),
            tr("Make a T-spin triple within {pieces} pieces.", pieces=pieces),
        )[target - 1]

    def result(self, count: int, target: int) -> str:
        return tr("Lines in a T-spin: {count} of {target}", count=count, target=target)

    def shortfall(self, count: int, target: int) -> str:
        if not count:
            return tr("After it, no T-spin was left.")
        return tr(
            "After it, a T-spin could clear only {count} of the {target} lines.", count=count, target=target
        )


class DigGoal(PuzzleGoal):
    """A dig goal counts the rows of garbage that are cleared."""

    least_target = 2

    def count(self, state: PuzzleState) -> int:
        return state.dug

    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        return state.dug + rows.garbage

    def instruction(self, target: int, pieces: int) -> str:
        return tr("Clear {target} rows of garbage within {pieces} pieces.", target=target, pieces=pieces)

    def result(self, count: int, target: int) -> str:
        return tr("Garbage cleared: {count} of {target}", count=count, target=target)

    def shortfall(self, count: int, target: int) -> str:
        return tr("After it, you could dig only {count} of the {target} rows.", count=count, target=target)


class FinishGoal(PuzzleGoal):
    """A finish goal counts the rows of attack."""

    least_target = 4

    def count(self, state: PuzzleState) -> int:
        return state.attack

    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        return _attack_with(state, rows)

    def instruction(self, target: int, pieces: int) -> str:
        return tr(
            "Finish your opponent: send {target} rows within {pieces} pieces.", target=target, pieces=pieces
        )

    def result(self, count: int, target: int) -> str:
        return tr("Rows sent: {count} of {target}", count=count, target=target)

    def shortfall(self, count: int, target: int) -> str:
        return tr("After it, you could send only {count} of the {target} rows.", count=count, target=target)


class SurviveGoal(PuzzleGoal):
    """A survive goal counts the incoming rows that would be cancelled, or would fit under the top."""

    least_target = 4

    def count(self, state: PuzzleState) -> int:
        return state.attack + WELL_HEIGHT - height(state.board)

    def is_met(self, state: PuzzleState, target: int) -> bool:
        """Only the last board counts, since a later piece can use up the room again."""
        return not state.left and super().is_met(state, target)

    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        return _attack_with(state, rows) + WELL_HEIGHT - max(0, height(state.board) - rows.lines)

    def instruction(self, target: int, pieces: int) -> str:
        return tr(
            "{target} rows rise after {pieces} pieces. "
            "Cancel them or make room: the stack must stay in the well.",
            target=target,
            pieces=pieces,
        )

    def result(self, count: int, target: int) -> str:
        return tr("Rows you can take: {count} of {target}", count=max(0, count), target=target)

    def shortfall(self, count: int, target: int) -> str:
        return tr(
            "After it, you could survive only {count} of the {target} rows.", count=count, target=target
        )


class ComboGoal(PuzzleGoal):
    """A combo goal counts the clears in a row, and starts with the first piece."""

    least_target = 3

    def count(self, state: PuzzleState) -> int:
        return state.combo

    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        return state.combo + min(state.left, rows.lines)

    def is_hopeless(self, state: PuzzleState, target: int) -> bool:
        return state.combo + state.left < target

    def next_step(self, state: PuzzleState, target: int) -> tuple[int, int]:
        return state.combo + 1, 1

    def instruction(self, target: int, pieces: int) -> str:
        return tr("Keep the combo: clear a line with each of {pieces} pieces.", pieces=pieces)

    def result(self, count: int, target: int) -> str:
        return tr("Clears in a row: {count} of {target}", count=count, target=target)

    def shortfall(self, count: int, target: int) -> str:
        if not count:
            return tr("It cleared no line.")
        return tr(
            "After it, the combo could last only {count} of the {target} pieces.", count=count, target=target
        )


class PerfectClearGoal(PuzzleGoal):
    """A perfect clear goal counts 1 once the board is empty."""

    def count(self, state: PuzzleState) -> int:
        return 0 if state.board else 1

    def most_with(self, state: PuzzleState, rows: RowSet) -> int:
        return 1 if rows.is_whole_board else 0

    def is_hopeless(self, state: PuzzleState, target: int) -> bool:
        return target > 1

    def instruction(self, target: int, pieces: int) -> str:
        return tr("Empty the well within {pieces} pieces.", pieces=pieces)

    def result(self, count: int, target: int) -> str:
        return tr("Perfect clears: {count} of {target}", count=count, target=target)

    def shortfall(self, count: int, target: int) -> str:
        return tr("After it, no perfect clear was left.")


def _has_slot(board: int) -> bool:
    """Say whether a T fits anywhere with three of its corners filled, counting the walls and the floor."""
    empty = FIELD & ~board
    a, b = ~(empty << STRIDE + 1), ~(empty << STRIDE - 1)
    c, d = ~(empty >> STRIDE + 1), ~(empty >> STRIDE - 1)
    cornered = empty & (a & b & (c | d) | c & d & (a | b))
    left, right, below, above = empty << 1, empty >> 1, empty << STRIDE, empty >> STRIDE
    return bool(cornered & (left & right & (below | above) | below & above & (left | right)))


def _attack_with(state: PuzzleState, rows: RowSet) -> int:
    t_pieces, i_pieces = state.hand.count("T"), state.hand.count("I")
    if state.left == 1 and t_pieces and not _has_slot(state.board):
        t_pieces = 0
    most = _most_attack(rows.lines, state.left, t_pieces, i_pieces, state.combo, state.chain > 0)
    return state.attack + most + (_PERFECT_ATTACK if rows.is_whole_board else 0)


@cache
def _most_attack(lines: int, pieces: int, t_pieces: int, i_pieces: int, combo: int, is_chained: bool) -> int:
    """Return the most that so many lines can send, if each piece could clear them in any way."""
    most = 0
    for cleared in range(1, min(lines, TETRIS_LINES if i_pieces else 3) + 1) if pieces else ():
        for spin in (Spin.NONE, Spin.FULL) if t_pieces and cleared < TETRIS_LINES else (Spin.NONE,):
            clear = ClearInfo(cleared, spin, combo, int(is_chained))
            t_left = t_pieces - 1 if spin is Spin.FULL else t_pieces
            i_left = i_pieces - 1 if cleared == TETRIS_LINES else i_pieces
            is_difficult = RULES.attack.is_difficult(clear)
            later = _most_attack(lines - cleared, pieces - 1, t_left, i_left, combo + 1, is_difficult)
            most = max(most, sum(RULES.attack.attacks(clear)) + later)
    return most
