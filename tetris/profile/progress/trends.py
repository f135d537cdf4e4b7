"""How a figure has changed from game to game."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.profile.games.record import Record, Table
from tetris.profile.games.records import Records

FEWEST_PIECES = 10
"""A game with fewer, such as a quick restart, says nothing about pace."""


def _result(record: Record) -> float | None:
    return record.ranking.value(record.closing) if record.closing.ranked else None


def _pieces_a_second(record: Record) -> float | None:
    return record.totals.pieces_a_second if record.has_pace else None


def _keys_a_piece(record: Record) -> float | None:
    return record.totals.keys_a_piece if record.statistics and record.is_steered_by_keys else None


def _faults(record: Record) -> float | None:
    if not record.statistics or not record.is_steered_by_keys:
        return None
    return 100 * record.statistics.faults / record.closing.pieces


def _attack(record: Record) -> float | None:
    totals = record.totals
    return totals.attack_a_minute if record.statistics and totals.ticks else None


RESULT = "result"
TRENDS: dict[str, tuple[str, Callable[[Record], float | None]]] = {
    RESULT: (tr("Result"), _result),
    "pieces_a_second": (tr("Pieces a second"), _pieces_a_second),
    "keys_a_piece": (tr("Keys a piece"), _keys_a_piece),
    "faults": (tr("Faults in 100 pieces"), _faults),
    "attack_a_minute": (tr("Attack a minute"), _attack),
}


class Trend(NamedTuple):
    """A trend holds one figure for each of a series of games, with its rolling average."""

    games: list[Record]
    values: list[float]
    averages: list[float]
    span: int
    """Each average covers this many games."""


def trends_of(table: Table) -> list[str]:
    """Return the names of the trends that apply to this table's games."""
    mode = table.mode
    blueprint = mode.blueprint_for(mode.defaults)
    counted = [
        name for name in TRENDS if name != RESULT and blueprint and LIVE_FIGURES[name].suits(blueprint)
    ]
    return [RESULT, *counted] if mode.ranking.has_table else counted


def trend(records: Records, table: Table, name: str) -> Trend:
    games = [
        game for game in records.games_in(table) if name == RESULT or game.closing.pieces >= FEWEST_PIECES
    ]
    measured = [(game, value) for game in games if (value := TRENDS[name][1](game)) is not None]
    values = [value for _, value in measured]
    span = span_for(len(values))
    return Trend([game for game, _ in measured], values, rolling_averages(values, span), span)


def span_for(games: int) -> int:
    """Return how many games each average covers, in a chart of this many."""
    return next((span for span in (100, 25, 10) if games >= 10 * span), 5)


def rolling_averages(values: Sequence[float], span: int) -> list[float]:
    """Average the last `span` values at each position. The first few averages cover fewer."""
    sums = [0.0, *accumulate(values)]
    return [(sums[end] - sums[max(0, end - span)]) / min(end, span) for end in range(1, len(sums))]
