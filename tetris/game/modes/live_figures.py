"""The statistics that a player can show beside the well. They are also used to compare two players."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from tetris.engine.text.words import number, tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.modes.readouts import KeysAPiece, PiecesPerSecond
from tetris.game.readout import Readout
from tetris.game.rules.progress import Measure
from tetris.game.totals import Totals

PACE = "pieces_a_second"
_RECENT_SECONDS = 10


def _rate(name: str, decimals: int) -> Callable[[Totals, Level], str]:
    return lambda totals, level: number(getattr(totals, name), decimals)


def _recent_pace(totals: Totals, level: Level) -> str:
    ticks = min(level.tick, round(_RECENT_SECONDS * level.tick_rate))
    pieces, lock = 0, level.tally.last_lock
    while lock and lock.tick >= level.tick - ticks:
        pieces, lock = pieces + 1, lock.before
    return number(Totals(pieces=pieces, ticks=ticks, tick_rate=level.tick_rate).pieces_a_second, 2)


def _keys_a_piece(totals: Totals, level: Level) -> str:
    """An imported game may have pieces, and no record of the keys."""
    return "-" if totals.pieces and not totals.keys else number(totals.keys_a_piece, 2)


def _counts_faults(blueprint: Blueprint) -> bool:
    return Measure.FAULTS in blueprint.measures


def _has_attack(blueprint: Blueprint) -> bool:
    return blueprint.rules.scoring.has_bonuses


class LiveFigure(NamedTuple):
    """A live figure is a statistic that is kept up to date during play."""

    title: str
    label: str
    """The label is the abbreviation that players use."""
    read: Callable[[Totals, Level], str]
    suits: Callable[[Blueprint], bool] = lambda blueprint: True


# Combos and back-to-back chains count their first clear as 0, as the call-outs do.
WHOLE_GAME_FIGURES = {
    PACE: LiveFigure(tr("Pieces a second"), tr("PPS"), _rate("pieces_a_second", 2)),
    "keys_a_piece": LiveFigure(tr("Keys a piece"), tr("KPP"), _keys_a_piece),
    "faults": LiveFigure(
        tr("Finesse faults"), tr("Faults"), lambda totals, level: str(totals.faults), _counts_faults
    ),
    "attack_a_minute": LiveFigure(tr("Attack a minute"), tr("APM"), _rate("attack_a_minute", 1), _has_attack),
    "versus_score": LiveFigure(tr("VS score"), tr("VS"), _rate("versus_score", 1), _has_attack),
    "back_to_back": LiveFigure(
        tr("Back-to-back count"),
        tr("B2B"),
        lambda totals, level: str(max(0, level.tally.back_to_back - 1)),
        _has_attack,
    ),
    "combo": LiveFigure(
        tr("Combo count"), tr("Combo"), lambda totals, level: str(max(0, level.tally.combo - 1)), _has_attack
    ),
}
LIVE_FIGURES = WHOLE_GAME_FIGURES | {PACE: LiveFigure(tr("Recent pace"), tr("PPS now"), _recent_pace)}


def figures_beside(
    level: Level, chosen: Mapping[str, bool], readouts: Sequence[Readout] = ()
) -> list[LiveFigure]:
    """List the chosen figures that the game counts, less those that one of its readouts shows already."""
    shown = {"keys_a_piece" for each in readouts if isinstance(each, KeysAPiece)}
    shown |= {"faults" for each in readouts if each.measure is Measure.FAULTS}
    return [
        figure
        for name, figure in LIVE_FIGURES.items()
        if chosen.get(name) and name not in shown and figure.suits(level.blueprint)
    ]


def readouts_beside(readouts: Iterable[Readout], chosen: Mapping[str, bool]) -> list[Readout]:
    """List the readouts to show. The recent pace, if it is chosen, takes the place of the whole game's."""
    return [each for each in readouts if not (chosen.get(PACE) and isinstance(each, PiecesPerSecond))]
