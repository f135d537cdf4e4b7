"""Comparing a game that we ran with what its file says about it."""

from collections.abc import Iterator
from itertools import zip_longest

from tetris.engine.clears import Spin
from tetris.game.rules.shapes import EMPTY, GREY
from tetris.play.imports.refusals import differs
from tetris.play.imports.tetrio.game import TetrioGame
from tetris.play.imports.tetrio.layout import StatedGame
from tetris.play.imports.tetrio.records import GarbageStats, StatsRecord, WellRecord
from tetris.play.imports.well import WIDTH

Comparison = tuple[str, object, object]
"""A comparison is the name of a total, our value and the file's."""

_CLEAR_NAMES = {
    Spin.NONE: ("", "singles", "doubles", "triples", "quads"),
    Spin.MINI: ("minitspins", "minitspinsingles", "minitspindoubles", "minitspintriples", "minitspinquads"),
    Spin.FULL: ("realtspins", "tspinsingles", "tspindoubles", "tspintriples", "tspinquads"),
}


def check_totals(game: TetrioGame, stated: StatedGame) -> None:
    """Raise GameError, with the first difference, unless the game ended just as its file says."""
    for name, ours, theirs in _comparisons(game, stated):
        if ours != theirs:
            raise differs(name, ours, theirs)


def stats_of(game: TetrioGame) -> StatsRecord:
    """Return the game's totals as a file would state them."""
    tally = game.tally
    clears = {
        name: tally.clears[spin, lines]
        for spin, names in _CLEAR_NAMES.items()
        for lines, name in enumerate(names)
        if name
    }
    clears["allclear"] = tally.perfect_clears
    garbage = GarbageStats(tally.attack, game.garbage.sent, tally.garbage_cleared)
    return StatsRecord(
        tally.pieces, tally.lines, tally.score, tally.top_combo, tally.top_chain, clears, garbage
    )


def _comparisons(game: TetrioGame, stated: StatedGame) -> Iterator[Comparison]:
    ours, theirs = stats_of(game), stated.results.stats
    for name in ("piecesplaced", "lines", "topcombo", "topbtb", "score"):
        yield name, getattr(ours, name), getattr(theirs, name)
    for name in ("attack", "sent", "cleared"):
        yield f"garbage.{name}", getattr(ours.garbage, name), getattr(theirs.garbage, name)
    for name, count in ours.clears.items():
        yield f"clears.{name}", count, theirs.clears.get(name, count)  # Old files have fewer kinds.
    yield "end.frame", game.frame, stated.last_frame
    if stated.topped_out:
        yield "topout", game.lost, True
    if stated.well:
        yield from _well_comparisons(game, stated.well)


def _well_comparisons(game: TetrioGame, well: WellRecord) -> Iterator[Comparison]:
    rows = ["".join(GREY if cell == "gb" else (cell or EMPTY).upper() for cell in row) for row in well.board]
    pairs = zip_longest(reversed(game.well.stack()), reversed(rows), fillvalue=EMPTY * WIDTH)
    for y, (ours, theirs) in enumerate(pairs):
        yield f"board[{len(rows) - 1 - y}]", ours, theirs
    yield "hold", game.held and game.held.lower(), well.hold.piece
