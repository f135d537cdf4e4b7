"""Which games the bot can play and judge."""

from tetris.components.blueprint import Blueprint
from tetris.components.controls.controls import EVERY_BUTTON
from tetris.components.controls.modern import ModernControls
from tetris.rules.progress import Measure
from tetris.rules.rotation import MODERN_ROTATIONS
from tetris.rules.ruleset import Ruleset

_MODERN = Ruleset()


def can_play(blueprint: Blueprint | None) -> bool:
    """Its boards, moves and routes assume the modern field, pieces and controls."""
    if blueprint is None:
        return False
    rules = blueprint.rules
    return (
        (rules.field, rules.spawning, rules.locking) == (_MODERN.field, _MODERN.spawning, _MODERN.locking)
        and rules.rotation.name in MODERN_ROTATIONS
        and rules.scoring.has_bonuses
        and rules.dealing.shapes == _MODERN.dealing.shapes
        and rules.falling.name == _MODERN.falling.name
        and rules.clearing.measure is Measure.LINES
        and (blueprint.controls.name, blueprint.controls.buttons) == (ModernControls.name, EVERY_BUTTON)
    )
