"""When a bot uses Focus."""

from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus
from tetris.game.rules.progress import Measure

_HIGH_STACK_SHARE = 0.6


def is_saving_focus(level: Level) -> bool:
    """Say whether the meter is full, and the goal needs a taller stack before it is spent."""
    focus, goal = level.find(Focus), level.blueprint.goal_for(Measure.FOCUS)
    if not focus or not goal or not focus.is_ready or focus.fill < 1:
        return False
    return level.count(goal.measure) < goal.target and len(level.board.rows) < goal.target


def wants_focus(level: Level) -> bool:
    """Use a full meter unless it is being saved, and any meter that is ready when the stack is high."""
    focus = level.find(Focus)
    if not focus or not focus.is_ready:
        return False
    is_high = len(level.board.rows) >= _HIGH_STACK_SHARE * level.rules.field.well_height
    return is_high or (focus.fill == 1 and not is_saving_focus(level))
