"""When a bot uses Focus."""

from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus

_HIGH_STACK_SHARE = 0.6


def wants_focus(level: Level) -> bool:
    """Use a full meter at once, and any meter that is ready when the stack is high."""
    focus = level.find(Focus)
    if not focus or not focus.is_ready:
        return False
    return focus.fill == 1 or len(level.board.rows) >= _HIGH_STACK_SHARE * level.rules.field.well_height
