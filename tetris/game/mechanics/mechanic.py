"""The base of every mechanic."""

from tetris.engine.buttons import Button
from tetris.engine.text.words import tr
from tetris.game.attachment import MechanicHooks
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.rules.progress import Measure


class Mechanic(MechanicHooks):
    """A mechanic adds one behaviour to a level, such as garbage that rises.

    Make it a dataclass whose fields are its settings. Override `start`, `update`, `draw`, or any hook of
    `MechanicHooks`, and act through `self.level`.
    """

    level: Level


def needs_lines(blueprint: Blueprint) -> str | None:
    """Give the incompatibility of a mechanic that works only where rows are cleared."""
    clearing = blueprint.rules.clearing
    if clearing.measure is not Measure.LINES:
        return tr("needs rows to be cleared, and {name} clearing removes none", name=clearing.name)
    return None


def needs_hard_drop(blueprint: Blueprint) -> str | None:
    """Give the incompatibility of a mechanic that stops the piece from falling."""
    if Button.HARD_DROP not in blueprint.controls.buttons:
        return tr("needs a hard drop, since pieces do not lock by themselves")
    return None
