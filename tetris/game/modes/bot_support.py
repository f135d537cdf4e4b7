"""Which games the bot can play and judge."""

from tetris.game.attachment import EVERY_BUTTON
from tetris.game.blueprint import Blueprint
from tetris.game.controls.modern import ModernControls
from tetris.game.rules.field import AboveWell
from tetris.game.rules.locking import LockDelay, Locking, ManualLock
from tetris.game.rules.rotation import MODERN_ROTATIONS
from tetris.game.rules.ruleset import Ruleset

_MODERN = Ruleset()


def _leaves_time(locking: Locking) -> bool:
    if isinstance(locking, LockDelay):
        return locking.ticks >= LockDelay.ticks and locking.resets >= LockDelay.resets
    return isinstance(locking, ManualLock)


def can_play(blueprint: Blueprint | None) -> bool:
    """Tell whether the game has the modern field, pieces and controls, which the bot assumes."""
    if blueprint is None:
        return False
    rules = blueprint.rules
    return (
        rules.field == _MODERN.field
        and isinstance(rules.spawning, AboveWell)
        and _leaves_time(rules.locking)
        and rules.rotation.name in MODERN_ROTATIONS
        and rules.scoring.has_bonuses
        and set(rules.dealing.shapes) <= set(_MODERN.dealing.shapes)
        and rules.falling.name == _MODERN.falling.name
        and rules.clearing.name == _MODERN.clearing.name
        and blueprint.controls.name == ModernControls.name
        and set(EVERY_BUTTON) <= set(blueprint.controls.buttons)
    )
