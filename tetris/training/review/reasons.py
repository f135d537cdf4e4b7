"""Putting a mistake into words."""

from itertools import pairwise

from tetris.bot.bitboard import COLUMNS, WIDTH, full_rows, height, rows_ready, under_cover, without_rows
from tetris.bot.evaluation import t_slots
from tetris.bot.search import Situation
from tetris.engine.words import tr


def holes_in(board: int) -> int:
    return (under_cover(board) ^ board).bit_count()


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def cost_in_words(pieces: int, own: Situation, bots: Situation, rows_not_sent: int) -> str:
    """What the player had after so many pieces, against what the better line has."""
    holes, rows = holes_in(own.board) - holes_in(bots.board), height(own.board) - height(bots.board)
    slots = [bool(t_slots(each.board, under_cover(each.board))) for each in (own, bots)]
    costs = [
        *[f"{_counted(rows_not_sent, 'row')} of attack"] * (rows_not_sent > 0),
        *[_counted(holes, "hole")] * (holes > 0),
        *[f"{_counted(rows, 'row')} of height"] * (rows > 0),
        *["back-to-back"] * (bots.back_to_back > 0 and not own.back_to_back),
        *["a T-slot"] * (slots == [False, True]),
    ]
    return f"Its cost, {_counted(pieces, 'piece')} on: {', '.join(costs[:3]) or 'a less even stack'}."


def explain(board: int, played: int, better: int) -> str:
    """In a few words, what one move did that the other does not."""
    lines, after = zip(*(_outcome(board | cells) for cells in (played, better)), strict=True)
    heights = _heights(board)
    well = heights.index(min(heights))
    ready_rows = rows_ready(board, well, min(heights))
    holes = [holes_in(each) for each in (board, *after)]
    has_slot = [bool(t_slots(each, under_cover(each))) for each in (board, *after)]
    if ready_rows >= 2 and played & COLUMNS[well] and not lines[0]:
        return tr("Covered the well")
    if holes[1] > max(holes[0], holes[2]) and not has_slot[1]:
        return tr("Made a hole")
    if lines[1] > lines[0]:
        return tr("Missed a clear")
    if has_slot[2] and not has_slot[1]:
        return tr("Closed a T-slot") if has_slot[0] else tr("Missed a T-slot")
    if lines[0] > lines[1]:
        return tr("Cleared too early")
    unevenness = [sum(abs(left - right) for left, right in pairwise(_heights(each))) for each in after]
    return (
        tr("Left the stack uneven")
        if unevenness[0] > unevenness[1]
        else tr("Left no good place for the next pieces")
    )


def _outcome(board: int) -> tuple[int, int]:
    full = full_rows(board)
    return full.bit_count(), without_rows(board, full)


def _heights(board: int) -> list[int]:
    covered = under_cover(board)
    return [(covered & column).bit_count() for column in COLUMNS[:WIDTH]]
