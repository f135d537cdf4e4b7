"""Where a player's time went. None of this needs the engine."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from tetris.bot.api import fill_down
from tetris.engine.clears import Spin
from tetris.game.rules.progress import Measure
from tetris.training.review.placements import Placement, PlayedSide, RoundOutcome
from tetris.training.review.report import RaceTime, Stall, TimeCost

_STALL_FACTOR, _SHORTEST_STALL_SECONDS = 3, 0.5
_PIECES_A_LINE = 2.5


def _thinking_ticks(placement: Placement) -> int:
    return placement.handiwork.ticks - placement.handiwork.drop_ticks


def _usual_ticks(placements: Sequence[Placement]) -> float:
    return median(map(_thinking_ticks, placements)) if placements else 0


def stalls_of(side: PlayedSide) -> tuple[Stall, ...]:
    """List the pieces that took three times the player's usual time, and at least half a second more."""
    usual, rate = _usual_ticks(side.placements), side.totals.tick_rate
    slow = max(_STALL_FACTOR * usual, usual + _SHORTEST_STALL_SECONDS * rate)
    return tuple(
        Stall(each.moment, each.number, round((_thinking_ticks(each) - usual) / rate, 2))
        for each in side.placements
        if _thinking_ticks(each) >= slow
    )


def _is_soft_dropped(placement: Placement) -> bool:
    """An imported game does not say when the key was held, but a tuck or a spin needs it."""
    board, move = placement.situation.board, placement.move
    return bool(placement.handiwork.drop_ticks or move.cells & fill_down(board) or move.spin is not Spin.NONE)


def race_time_of(side: PlayedSide) -> RaceTime | None:
    """Split a race's time. No second is counted twice, and whatever is left is the player's steady pace."""
    placements, rate = side.placements, side.totals.tick_rate
    if not placements or not (goal := placements[0].situation.goal):
        return None
    usual, stalls = _usual_ticks(placements), stalls_of(side)
    stalled = {each.number for each in stalls}
    dropped = list(filter(_is_soft_dropped, placements))
    drop_ticks = sum(
        each.handiwork.drop_ticks if each.number in stalled else max(0, each.handiwork.ticks - usual)
        for each in dropped
    )
    plain = [
        each.handiwork for each in placements if each.number not in stalled and not _is_soft_dropped(each)
    ]
    ticks_a_key = sum(each.ticks for each in plain) / max(1, sum(each.keys for each in plain))
    keys = sum(each.extra_keys for each in plain)
    # Before the goal, the pieces on the stack may yet be of use.
    pieces = max(0, len(placements) - _fewest_pieces(side, *goal)) if side.outcome is RoundOutcome.WON else 0

    def cost(count: int, ticks: float) -> TimeCost:
        return TimeCost(count, round(ticks / rate, 2))

    return RaceTime(
        round(side.totals.seconds, 2),
        cost(len(stalls), rate * sum(each.seconds for each in stalls)),
        cost(keys, keys * ticks_a_key) if side.counts_finesse else None,
        cost(len(dropped), drop_ticks),
        cost(pieces, pieces * usual),
    )


def _fewest_pieces(side: PlayedSide, measure: Measure, target: int) -> int:
    """A line takes two and a half pieces, and a row of garbage is counted as one."""
    if measure is Measure.GARBAGE:
        return min(target, side.totals.garbage)
    return ceil(_PIECES_A_LINE * min(target, side.totals.lines))
