"""The figures that are charted over the player's own imported games."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.play.imports.games import GameKind
from tetris.profile.imports.entry import Category, Entry, PlayerTotals
from tetris.profile.imports.identity import Identity

MATCHES = (GameKind.LEAGUE, GameKind.ROOM)
RACES = (GameKind.SPRINT, GameKind.CHEESE)
_EVERY_KIND = tuple(GameKind)


class ChartedFigure(NamedTuple):
    """A charted figure is measured in each game of the kinds that it suits."""

    title: str
    kinds: Sequence[GameKind]
    measure: Callable[[Entry, PlayerTotals], float | None]


def _per(amount: float, base: float) -> float | None:
    return amount / base if base else None


TIME = ChartedFigure(tr("Time"), RACES, lambda _, own: own.seconds if own.wins else None)
FIGURES = (
    TIME,
    ChartedFigure(tr("Score"), (GameKind.BLITZ,), lambda _, own: own.score),
    ChartedFigure(tr("Pieces a second"), _EVERY_KIND, lambda _, own: _per(own.pieces, own.seconds)),
    ChartedFigure(tr("Attack a minute"), MATCHES, lambda _, own: _per(60 * own.attack, own.seconds)),
    ChartedFigure(tr("Attack a piece"), MATCHES, lambda _, own: _per(own.attack, own.pieces)),
    ChartedFigure(
        tr("Garbage cleared a minute"),
        (*MATCHES, GameKind.CHEESE),
        lambda _, own: _per(60 * own.garbage, own.seconds),
    ),
    ChartedFigure(
        tr("Rounds won in 100"),
        MATCHES,
        lambda game, own: _per(100 * own.wins, own.wins + game.rival_of(own).wins),
    ),
    ChartedFigure(tr("Keys a piece"), _EVERY_KIND, lambda _, own: _per(own.keys, own.pieces) or None),
    ChartedFigure(tr("Pieces"), (GameKind.CHEESE, GameKind.PERFECT_CLEARS), lambda _, own: own.pieces),
)


def categories_played(entries: Sequence[Entry], identity: Identity) -> list[Category]:
    """List the categories of the player's own games, the commonest first."""
    counts = Counter(entry.category for entry in entries if identity.player_in(entry))
    return [category for category, _ in counts.most_common()]


def series(
    entries: Sequence[Entry], identity: Identity, category: Category, figure: ChartedFigure
) -> list[tuple[Entry, float]]:
    """Measure each of the player's own games in a category, oldest first."""
    found = []
    for entry in sorted(entries, key=lambda each: each.date):
        own = identity.player_in(entry) if entry.category == category else None
        if own and (value := figure.measure(entry, own)) is not None:
            found.append((entry, value))
    return found
