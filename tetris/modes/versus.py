"""Two players, or one against the bot."""

from functools import partial

from tetris.components.blueprint import Blueprint
from tetris.components.level import Level
from tetris.components.match import Match
from tetris.components.mechanics.attacks import Attacks
from tetris.components.mechanics.finesse import Finesse
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.modes.editions import Edition
from tetris.modes.league import BATTLE_OPTIONS, BATTLE_PRESETS, messiness, with_battle_rules
from tetris.modes.mode import SECOND_PLAYER, BlockMode, Layout, Options, Seat
from tetris.modes.opening import Opening, handling_in, open_level
from tetris.modes.rankings import WonOrNot
from tetris.rules.options import Option
from tetris.rules.progress import Measure, RisingLevels
from tetris.rules.ruleset import Ruleset

_LEVEL_TICKS = 30 * TICKS_PER_SECOND
_RULES = Ruleset(levels=RisingLevels(measure=Measure.TICKS, first=_LEVEL_TICKS, step=_LEVEL_TICKS))


class MatchMode(BlockMode):
    players = 2
    layouts = (Layout.TWO_WELLS,)

    def start(self, seed: int, options: Options, opening: Opening, edition: Edition) -> Match:
        opener = partial(open_level, Level, edition.adapt(self.blueprint_for(options)), opening)
        return edition.match(
            opener, [handling_in(options), handling_in(options, SECOND_PLAYER)], seed, options["rounds"]
        )

    def seats(self, options: Options) -> tuple[Seat, ...]:
        if options["opponent"] == "bot":
            return Seat(), Seat(f"Bot {options['strength']}", bot_strength=options["strength"])
        return Seat("Player 1", "left_player"), Seat("Player 2", "right_player")


def _blueprint(options: Options) -> Blueprint:
    return Blueprint("versus", with_battle_rules(_RULES, options), (Finesse(), Attacks(*messiness(options))))


VERSUS = MatchMode(
    name="versus",
    tagline="Bury the bot, or a friend, in garbage.",
    help=(
        "Clear two or more lines at once to send garbage across. The first to top out loses the round.",
        "A double sends 1 row, a triple 2 and a Tetris 4; a T-spin sends twice its lines. "
        "Back-to-back clears and combos add more, and more again under the league's rules.",
        "The bar beside your well shows the rows on their way. Your own attacks cancel them; "
        "they rise when you lock a piece and clear nothing.",
        "A finesse fault is a piece that took more keys than it needed.",
        "Two players share the keyboard. One gamepad goes to the right-hand player; with two, each has one.",
    ),
    blueprint=_blueprint,
    layout=Layout.TWO_WELLS,
    options=(
        Option("opponent", "Opponent", ("bot", "human"), "bot"),
        Option("strength", "Strength, if the bot", range(1, 11), 3),
        Option("rounds", "Rounds to win", range(1, 10), 1),
        *BATTLE_OPTIONS,
    ),
    presets=BATTLE_PRESETS,
    ranking=WonOrNot(),
    emblem="Z",
)
