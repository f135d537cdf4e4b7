"""Putting a mistake into words."""

from itertools import pairwise

from tetris.bot.api import (
    COLUMNS,
    WIDTH,
    Situation,
    full_rows,
    height,
    rows_ready,
    t_slots,
    under_cover,
    without_rows,
)
from tetris.engine.text.words import joined, tr, tr_count
from tetris.game.rules.progress import Measure, counted


def holes_in(board: int) -> int:
    return (under_cover(board) ^ board).bit_count()


def cost_in_words(pieces: int, own: Situation, bots: Situation, rows_not_sent: int) -> str:
    """What the player had after so many pieces, against what the better line has."""
    holes, rows = holes_in(own.board) - holes_in(bots.board), height(own.board) - height(bots.board)
    slots = [bool(t_slots(each.board, under_cover(each.board))) for each in (own, bots)]
    costs = [
        *[counted(Measure.ATTACK, rows_not_sent)] * (rows_not_sent > 0),
        *[tr_count("{count} hole", "{count} holes", holes)] * (holes > 0),
        *[tr_count("{count} row of height", "{count} rows of height", rows)] * (rows > 0),
        *[tr("back-to-back")] * (bots.back_to_back > 0 and not own.back_to_back),
        *[tr("a T-slot")] * (slots == [False, True]),
    ]
    listed = joined(", ", costs[:3]) or tr("a less even stack")
    return tr_count(
        "Its cost, {count} piece on: {costs}.", "Its cost, {count} pieces on: {costs}.", pieces, costs=listed
    )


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
