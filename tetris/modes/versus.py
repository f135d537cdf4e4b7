"""Two players, or one against the bot."""

from tetris.components.match import Match
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.modes.mode import SECOND_PLAYER, Mode, Options
from tetris.modes.opening import Opening, open_level
from tetris.rules.handling import HANDLING_OPTIONS
from tetris.rules.options import Option
from tetris.rules.ruleset import Levels, Measure, Ruleset

_LEVEL_TICKS = 30 * TICKS_PER_SECOND
_RULES = Ruleset("versus", levels=Levels(Measure.TICKS, _LEVEL_TICKS, _LEVEL_TICKS), attacks=True)


def _build(seed: int, options: Options, opening: Opening) -> Match:
    second = {option.name: options[SECOND_PLAYER + option.name] for option in HANDLING_OPTIONS}
    return Match(
        [open_level(_RULES, seed, each, opening) for each in (options, second)], seed, options["rounds"]
    )


VERSUS = Mode(
    "versus",
    "Bury the bot, or a friend, in garbage.",
    (
        "Clear two or more lines at once to send garbage across. The first to top out loses the round.",
        "A double sends 1 row, a triple 2 and a Tetris 4; a T-spin sends twice its lines. "
        "Back-to-back clears and combos add more.",
        "The bar beside your well shows the rows on their way. Your own attacks cancel them; "
        "they rise when you lock a piece and clear nothing.",
        "A finesse fault is a piece that took more keys than it needed.",
        "Two players share the keyboard. One gamepad goes to the right-hand player; with two, each has one.",
    ),
    _build,
    options=(
        Option("opponent", "Opponent", ("bot", "human"), "bot"),
        Option("strength", "Strength, if the bot", range(1, 11), 3),
        Option("rounds", "Rounds to win", range(1, 10), 1),
    ),
    ranked_by=None,
    emblem="Z",
    keys=("left_player", "right_player"),
)
