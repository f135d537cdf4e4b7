"""The versus mode."""

from functools import partial

from tetris.engine.game import Ending
from tetris.engine.text.words import number, tr, tr_as
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.game import Game
from tetris.game.modes.mode import SECOND_PLAYER, BlockMode, Layout, Options, Seat
from tetris.game.modes.opening import Opening, handling_in, open_level
from tetris.game.modes.opponents import ENGINE, OPPONENTS, Opponent, opponent_label
from tetris.game.rules.options import Option
from tetris.game.versions.catalog import RulesVersion
from tetris.game.versus.duel import Duel


def _pace_label(tenths: int) -> str:
    return tr("{pieces} a second", pieces=number(tenths / 10, 1)) if tenths else tr_as("pace", "Its own")


BOT_PACE = Option(
    "bot_pace",
    tr_as("opponent", "Pace"),
    (0, *range(5, 51)),
    0,
    _pace_label,
    tip=tr("Pieces a second. Only a match at the opponent’s own pace counts on the ladder."),
)
"""The pace is in tenths of a piece a second, and 0 is the opponent's own."""


class MatchMode(BlockMode):
    """A match mode starts a duel between two people, or between a person and a bot."""

    players = 2
    layouts = (Layout.TWO_WELLS,)

    @classmethod
    def own_options(cls, blueprint: Blueprint) -> tuple[Option, ...]:
        opponents = ("bot", "human", ENGINE) if can_play(blueprint) else ("human",)
        return (
            Option("opponent", tr("Opponent"), opponents, opponents[0]),
            Option("strength", tr("Strength"), range(1, 11), 1, opponent_label, only_if=("opponent", "bot")),
            Option("rounds", tr("Rounds to win"), range(1, 10), 1),
            *([BOT_PACE] if can_play(blueprint) else []),
        )

    def incompatibility(self, blueprint: Blueprint) -> tuple[str, str] | None:
        if not any(type(mechanic) is Attacks for mechanic in blueprint.mechanics):
            return Attacks.key(), tr("is versus, which needs the mechanic attacks")
        if blueprint.goals:
            return "goal", tr("is versus, which is won by outlasting the other, so it cannot have a goal")
        if {"bot", ENGINE} & set(self.options[0].choices) and not can_play(blueprint):
            return "options", tr("is versus against the bot, which cannot play by these rules")
        return None

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Duel:
        blueprint = rules_version.adapt(self.blueprint_for(options))
        opener = partial(open_level, Level, blueprint, opening.with_defaults(self.opening))
        return rules_version.match(
            opener, [handling_in(options), handling_in(options, SECOND_PLAYER)], seed, options["rounds"]
        )

    def ending_of(self, game: Game) -> Ending:
        """A loss is narrow if the player won a round, or sent at least half as many rows as the winner."""
        assert isinstance(game, Duel)
        if game.won:
            return Ending.WON
        if not game.over:  # The player gave up.
            return Ending.LOST
        if game.winner is None:
            return Ending.DRAWN
        own, other = game.totals(0), game.totals(1)
        return Ending.NARROWLY_LOST if own.wins or 0 < other.attack <= 2 * own.attack else Ending.LOST

    def seats(self, options: Options) -> tuple[Seat, ...]:
        pace = options.get(BOT_PACE.name, 0) / 10
        if options["opponent"] == "bot":
            return Seat(), Seat(OPPONENTS[options["strength"]], bot=options["strength"], pace=pace)
        if options["opponent"] == ENGINE:
            return Seat(), Seat(opponent_label(ENGINE), bot=ENGINE, pace=pace)
        return Seat(tr("Player 1"), "left_player"), Seat(tr("Player 2"), "right_player")


def opponent_options(opponent: Opponent | None) -> Options:
    """Return the options of a match against this bot or, for None, against another person."""
    if isinstance(opponent, int):
        return {"opponent": "bot", "strength": opponent}
    if opponent:
        return {"opponent": opponent, "strength": 1}
    return {"opponent": "human", "strength": 1, BOT_PACE.name: 0}
