"""Which games the bot can play and judge."""

from tetris.game.attachment import EVERY_BUTTON
from tetris.game.blueprint import Blueprint
from tetris.game.controls.modern import ModernControls
from tetris.game.rules.field import AboveWell
from tetris.game.rules.locking import ManualLock
from tetris.game.rules.rotation import MODERN_ROTATIONS
from tetris.game.rules.ruleset import Ruleset

_MODERN = Ruleset()


def can_play(blueprint: Blueprint | None) -> bool:
    """Tell whether the game has the modern field, pieces and controls, which the bot assumes."""
    if blueprint is None:
        return False
    rules = blueprint.rules
    return (
        rules.field == _MODERN.field
        and isinstance(rules.spawning, AboveWell)
        and rules.locking in (_MODERN.locking, ManualLock())
        and rules.rotation.name in MODERN_ROTATIONS
        and rules.scoring.has_bonuses
        and set(rules.dealing.shapes) <= set(_MODERN.dealing.shapes)
        and rules.falling.name == _MODERN.falling.name
        and rules.clearing.name == _MODERN.clearing.name
        and (blueprint.controls.name, blueprint.controls.buttons) == (ModernControls.name, EVERY_BUTTON)
    )
