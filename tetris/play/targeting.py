"""Making the target key pass over rivals who are out.

A level cannot see the others, so the steps are added as ordinary presses, which a replay records.
"""

from collections.abc import Sequence

from tetris.engine.buttons import Button
from tetris.game.formats.replay import Press
from tetris.game.level import Level
from tetris.game.mechanics.aim import TargetPicker
from tetris.play.controllers import Action


def past_fallen_rivals(actions: list[Action], level: Level, levels: Sequence[Level]) -> list[Action]:
    """Put a tap before a press of the target button for each choice that it must pass over."""
    result: list[Action] = []
    for action in actions:
        if isinstance(action, Press) and action.down and action.button is Button.TARGET:
            tap = [Press(down, action.player, Button.TARGET) for down in (True, False)]
            result += tap * _choices_to_pass(level.find(TargetPicker), levels)
        result.append(action)
    return result


def _choices_to_pass(aim: TargetPicker | None, levels: Sequence[Level]) -> int:
    if not aim:
        return 0
    choices = (None, *aim.rivals)
    at = choices.index(aim.chosen)
    is_automatic = aim.chosen is None or levels[aim.chosen].over
    for passed, seat in enumerate(choices[at + 1 :] + choices[: at + 1]):
        if not (is_automatic if seat is None else levels[seat].over):
            return passed
    return 0
