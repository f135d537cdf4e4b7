"""Name what was wrong with a move. Each test looks at the boards, so the position bears the answer out."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.bot.api import (
    COLUMNS,
    STRIDE,
    Line,
    Move,
    Situation,
    StackShape,
    clear_rows,
    from_cells,
    full_rows,
    to_cells,
)
from tetris.training.review.aims import Aim
from tetris.training.review.holes import needless_holes
from tetris.training.review.report import Fault

_ROWS_WORTH_NAMING = 2
_ROWS_IN_A_WELL = 2
_STEPS_WORTH_NAMING = 3


class Comparison(NamedTuple):
    """A comparison holds a position, the line that starts with the move played, and a better line."""

    aim: Aim
    situation: Situation
    played: Line
    better: Line

    @property
    def moves(self) -> tuple[Move, Move]:
        return self.played.moves[0], self.better.moves[0]

    def shapes(self) -> tuple[StackShape, ...]:
        """Describe the stack before the move, after it, and after the better one."""
        board = self.situation.board
        return StackShape.of(board), *(StackShape.of(clear_rows(board | each.cells)) for each in self.moves)

    def lines_cleared(self) -> tuple[int, ...]:
        return tuple(full_rows(self.situation.board | each.cells).bit_count() for each in self.moves)


def _outline(cells: int) -> int:
    """Lower some cells to the floor, so that only their shape and their columns remain."""
    return cells >> ((cells & -cells).bit_length() - 1) // STRIDE * STRIDE


def is_one_column_off(move: Move, other: Move) -> bool:
    """Say whether two moves place the same piece, turned the same way, in neighbouring columns."""
    own, others = _outline(move.cells), _outline(other.cells)
    return move.name == other.name and (own << 1 == others or others << 1 == own)


def _topped_out(case: Comparison) -> int:
    return case.played.tops_out and not case.better.tops_out


def _misdrop(case: Comparison) -> int:
    before, played, better = case.shapes()
    return is_one_column_off(*case.moves) and played.holes > max(before.holes, better.holes)


def _not_cancelled(case: Comparison) -> int:
    situation = case.situation
    played, better = (min(situation.threat, situation.attack_of(each)) for each in case.moves)
    is_due = situation.threat > next(iter(situation.not_due), 0)
    return better if is_due and not case.lines_cleared()[0] and better - played >= _ROWS_WORTH_NAMING else 0


def _over_garbage_hole(situation: Situation, move: Move) -> tuple[int, int]:
    """Count the stack's cells, and the move's, that lie over the top garbage hole once its lines are gone."""
    board = situation.board | move.cells
    cleared = {y for _, y in to_cells(full_rows(board))}
    row = max(set(range(situation.garbage)) - cleared, default=-1)
    gaps = [x for x in range(len(COLUMNS) - 1) if row >= 0 and not board & from_cells([(x, row)])]
    if len(gaps) != 1:
        return 0, 0
    over = from_cells((x, y) for x, y in to_cells(board & COLUMNS[gaps[0]]) if y > row and y not in cleared)
    return (over & situation.board).bit_count(), (over & move.cells).bit_count()


def _buried_garbage(case: Comparison) -> int:
    (_, played), (_, better) = (_over_garbage_hole(case.situation, each) for each in case.moves)
    return played > 0 and not better


def _covered_garbage(case: Comparison) -> int:
    was_covered, _ = _over_garbage_hole(case.situation, case.moves[0])
    return _buried_garbage(case) and not was_covered


def _blocked_well(case: Comparison) -> int:
    before, played, better = case.shapes()
    is_over_well = bool(case.moves[0].cells & before.well) and played.holes > max(before.holes, better.holes)
    return before.ready_rows >= _ROWS_IN_A_WELL and is_over_well


def _hole(case: Comparison) -> int:
    return needless_holes(case.situation, *case.moves)


def _broke_chain(case: Comparison) -> int:
    played, better = (case.situation.after(each).back_to_back for each in case.moves)
    return case.aim is not Aim.PIECES and case.situation.back_to_back > 0 and not played and better > 0


def _closed_slot(case: Comparison) -> int:
    before, played, better = case.shapes()
    is_used = case.moves[0].name == "T" and case.lines_cleared()[0] > 0
    is_kept = better.has_t_slot or (case.moves[1].name == "T" and case.lines_cleared()[1] > 0)
    return (
        case.aim is not Aim.PIECES and before.has_t_slot and is_kept and not played.has_t_slot and not is_used
    )


def _missed_clear(case: Comparison) -> int:
    played, better = case.lines_cleared()
    return better if not played else 0


def _attack_along(situation: Situation, line: Line) -> int:
    rows = 0
    for move in line.moves:
        rows, situation = rows + situation.attack_of(move), situation.after(move)
    return rows


def _missed_attack(case: Comparison) -> int:
    rows = _attack_along(case.situation, case.better) - _attack_along(case.situation, case.played)
    return rows if case.aim is not Aim.PIECES and rows >= _ROWS_WORTH_NAMING else 0


def _uneven(case: Comparison) -> int:
    before, played, better = case.shapes()
    return played.bumpiness > before.bumpiness and played.bumpiness - better.bumpiness >= _STEPS_WORTH_NAMING


_TESTS: dict[Fault, Callable[[Comparison], int]] = {
    Fault.MISDROP: _misdrop,
    Fault.NOT_CANCELLED: _not_cancelled,
    Fault.COVERED_GARBAGE: _covered_garbage,
    Fault.BLOCKED_WELL: _blocked_well,
    Fault.HOLE: _hole,
    Fault.BURIED_GARBAGE: _buried_garbage,
    Fault.BROKE_CHAIN: _broke_chain,
    Fault.CLOSED_SLOT: _closed_slot,
    Fault.MISSED_CLEAR: _missed_clear,
    Fault.TOPPED_OUT: _topped_out,
    Fault.MISSED_ATTACK: _missed_attack,
    Fault.UNEVEN: _uneven,
}
"""The plainest faults come first. A test returns the fault's amount, which is 0 if it does not apply."""


def find_fault(case: Comparison) -> tuple[Fault, int]:
    for fault, test in _TESTS.items():
        if amount := test(case):
            return fault, int(amount)
    return Fault.AWKWARD, 0
