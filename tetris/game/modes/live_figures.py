"""The figures that a player can choose to have beside the well, and that compare two players."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.engine.text.words import number, tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.rules.progress import Measure
from tetris.game.totals import Totals


def _pieces_a_second(totals: Totals, level: Level) -> str:
    return number(totals.pieces_a_second, 2)


def _keys_a_piece(totals: Totals, level: Level) -> str:
    return number(totals.keys_a_piece, 2)


def _attack_a_minute(totals: Totals, level: Level) -> str:
    return number(totals.attack_a_minute, 1)


def _versus_score(totals: Totals, level: Level) -> str:
    return number(totals.versus_score, 1)


def _counts_faults(blueprint: Blueprint) -> bool:
    return Measure.FAULTS in blueprint.measures


def _has_attack(blueprint: Blueprint) -> bool:
    return blueprint.rules.scoring.has_bonuses


class LiveFigure(NamedTuple):
    title: str
    label: str
    """As players abbreviate it."""
    read: Callable[[Totals, Level], str]
    suits: Callable[[Blueprint], bool] = lambda blueprint: True


# A chain is shown by its count, as the call-outs show it: the first clear counts 0.
LIVE_FIGURES = {
    "pieces_a_second": LiveFigure(tr("Pieces a second"), tr("PPS"), _pieces_a_second),
    "keys_a_piece": LiveFigure(tr("Keys a piece"), tr("KPP"), _keys_a_piece),
    "faults": LiveFigure(
        tr("Finesse faults"), tr("Faults"), lambda totals, level: str(totals.faults), _counts_faults
    ),
    "attack_a_minute": LiveFigure(tr("Attack a minute"), tr("APM"), _attack_a_minute, _has_attack),
    "versus_score": LiveFigure(tr("VS score"), tr("VS"), _versus_score, _has_attack),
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
