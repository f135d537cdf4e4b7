"""The holes that a move makes, and how long they last. A hole is any empty cell with a block above it."""

from tetris.bot.api import Line, Move, Situation, StackShape, fill_down, resting_places, t_slots

_SMALL_OVERHANG = 2
"""This many covered cells are no fault if a piece in sight can be tucked into them."""
_MANY_HOLES = 4
_LONGEST_REPAIR = 2


def _beyond_a_tuck(situation: Situation) -> int:
    """Count the holes that no piece in sight can be tucked into. A T-slot may wait for its T."""
    board = situation.board
    covered = fill_down(board) ^ board
    names = set(situation.hold + situation.queue) if covered else set()
    for name in names | {"T"} if t_slots(board, fill_down(board)) else names:
        for cells in resting_places(board, name, situation.rules):
            covered &= ~cells
    return covered.bit_count()


def holes_made(situation: Situation, move: Move) -> int:
    """Count the holes that a move adds, leaving out a small overhang that can be filled."""
    after = situation.after(move)
    covered = StackShape.of(after.board).holes - StackShape.of(situation.board).holes
    if not 0 < covered <= _SMALL_OVERHANG:
        return max(0, covered)
    before = situation._replace(hold=after.hold, queue=after.queue)
    return covered if _beyond_a_tuck(after) > _beyond_a_tuck(before) else 0


def needless_holes(situation: Situation, played: Move, better: Move) -> int:
    """Count the holes that a move adds, unless they are few and the better move adds as many."""
    holes = holes_made(situation, played)
    return holes if holes >= _MANY_HOLES or (holes and holes > holes_made(situation, better)) else 0


def pieces_to_repair(situation: Situation, line: Line) -> int:
    """Count the pieces, up to a limit, that a line takes to be rid of the holes of its first move."""
    if not (holes := holes_made(situation, line.moves[0])):
        return 0
    later = situation
    for move in line.moves[:2]:
        later = later.after(move)
    is_mended = StackShape.of(later.board).holes <= StackShape.of(situation.board).holes
    return 1 if is_mended and holes <= _SMALL_OVERHANG else _LONGEST_REPAIR
