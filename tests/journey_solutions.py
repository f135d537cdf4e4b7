"""Recorded presses that earn every star of every stage.

After a change to a stage, `python -m tests.journey_solutions` records new games for the stars that are no
longer earned. A line of the file is a stage, a seed, and the presses with the ticks that pass between them.
"""

import re
from itertools import product
from pathlib import Path

from tests.journey_bots import LONGEST_TRY, stars_of
from tests.support import run, tap
from tetris import Button, new_game
from tetris.bot.advisers import run_now
from tetris.bot.api import HANDLING, BotPlayer, Effort, Situation, Stacker, Strength
from tetris.bot.styles import BEGINNER, COMBOS, FOUR_LINE_STYLE, SPINNER
from tetris.game.modes.catalog import STAGES
from tetris.game.rules.progress import Measure

FILE = Path(__file__).with_suffix(".txt")
_BUTTONS = {
    "<": Button.LEFT,
    ">": Button.RIGHT,
    "v": Button.DOWN,
    "x": Button.ROTATE_CW,
    "z": Button.ROTATE_CCW,
    "c": Button.HOLD,
    "f": Button.FOCUS,
    "_": Button.HARD_DROP,
}
_LETTERS = {button: letter for letter, button in _BUTTONS.items()}
_STYLES = {Measure.T_SPIN_DOUBLES: SPINNER, Measure.COMBO: COMBOS, Measure.TETRISES: FOUR_LINE_STYLE}
_MOST_SEEDS = 25
_THINK_TICKS, _PRESS_GAP = 12, 3
"""The recorded games keep to a strong player's pace, of about two pieces a second."""


def recorded(stage):
    """List the seed and the presses of each game that is recorded for a stage."""
    lines = (line.split() for line in FILE.read_text().splitlines())
    return [(int(seed), presses) for name, seed, presses in lines if name == stage]


def replayed(stage, seed, presses):
    level = new_game(stage, seed=seed, **HANDLING)
    for step in re.findall(r"\d+|\D", presses):
        if step.isdigit():
            run(level, int(step))
        else:
            tap(level, _BUTTONS[step])
    return level


class _OneStyle:
    """This adviser keeps to one style, whatever the stage's goal."""

    def __init__(self, style):
        self._style = style

    def ask(self, level, opponent=None):
        situation = Situation.of(level)
        situation = situation._replace(may_hold=situation.may_hold and Button.HOLD in level.buttons)
        return run_now(self._style.advise, situation, Effort(200, 3))


def _wins_by_ending_focus(level):
    twin = level.copy()
    tap(twin, Button.FOCUS)
    return twin.won


def _record(stage, seed, style, hurries):
    level, presses, waited = new_game(stage, seed=seed, **HANDLING), "", 0
    if level.board.width == 10:
        bot = BotPlayer(
            Strength(_THINK_TICKS, _PRESS_GAP, Effort(200, 3), BEGINNER), seed, style and _OneStyle(style)
        )
    else:
        bot = Stacker(_THINK_TICKS, _PRESS_GAP)
    while not level.over and level.tick < LONGEST_TRY:
        is_done = hurries and presses.endswith("_") and waited == 1 and _wins_by_ending_focus(level)
        if button := Button.FOCUS if is_done else bot.choose(level):
            presses, waited = f"{presses}{waited or ''}{_LETTERS[button]}", 0
            tap(level, button)
        level.update()
        waited += 1
    return f"{presses}{waited}", stars_of(STAGES[stage], level)


def _solved(stage):
    """Return games that earn as many of the stage's stars as the bots can, keeping those that still do."""
    mode = STAGES[stage]
    games = {game: stars_of(mode, replayed(stage, *game)) for game in recorded(stage)}
    for at in (2, 1):
        measure = mode.stars[at - 1].measure
        styles = [_STYLES[measure]] if measure in _STYLES else [None, FOUR_LINE_STYLE]
        for seed, style in product(range(_MOST_SEEDS), styles):
            if any(stars[at] for stars in games.values()):
                break
            presses, stars = _record(stage, seed, style, hurries=measure is not Measure.FOCUS)
            games[seed, presses] = stars
        if not any(stars[at] for stars in games.values()):
            print(f"{stage}: no bot earned star {at + 1}")
    ranked = sorted(games, key=lambda game: -sum(games[game]))
    return dict.fromkeys(next((game for game in ranked if games[game][at]), ranked[0]) for at in (1, 2))


if __name__ == "__main__":
    FILE.write_text(
        "".join(f"{name} {seed} {presses}\n" for name in STAGES for seed, presses in _solved(name))
    )
