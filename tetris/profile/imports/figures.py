"""The figures that are charted over the player's own imported solo games."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.game.totals import Totals
from tetris.play.imports.games import GameKind
from tetris.profile.imports.entry import Category, Entry
from tetris.profile.imports.identity import Identity

RACES = (GameKind.SPRINT, GameKind.CHEESE)
_EVERY_KIND = tuple(GameKind)


class ChartedFigure(NamedTuple):
    """A charted figure is measured in each game of the kinds that it suits."""

    title: str
    kinds: Sequence[GameKind]
    measure: Callable[[Totals], float | None]


TIME = ChartedFigure(tr("Time"), RACES, lambda own: own.seconds if own.wins else None)
FIGURES = (
    TIME,
    ChartedFigure(tr("Score"), (GameKind.BLITZ,), lambda own: own.score),
    ChartedFigure(tr("Pieces a second"), _EVERY_KIND, lambda own: own.pieces_a_second or None),
    ChartedFigure(tr("Rows dug a minute"), (GameKind.CHEESE,), lambda own: own.garbage_a_minute),
    ChartedFigure(tr("Keys a piece"), _EVERY_KIND, lambda own: own.keys_a_piece or None),
    ChartedFigure(tr("Pieces"), (GameKind.CHEESE, GameKind.PERFECT_CLEARS), lambda own: own.pieces),
)


def categories_played(entries: Sequence[Entry], identity: Identity) -> list[Category]:
    """List the categories of the player's own solo games, the commonest first."""
    counts = Counter(entry.category for entry in entries if not entry.is_match and identity.player_in(entry))
    return [category for category, _ in counts.most_common()]


def series(
    entries: Sequence[Entry], identity: Identity, category: Category, figure: ChartedFigure
) -> list[tuple[Entry, float]]:
    """Measure each of the player's own games in a category, oldest first."""
    found = []
    for entry in sorted(entries, key=lambda each: each.date):
        own = identity.player_in(entry) if entry.category == category and not entry.is_match else None
        if own and (value := figure.measure(own.totals)) is not None:
            found.append((entry, value))
    return found
