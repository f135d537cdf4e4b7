"""The co-op mode, played at one screen. The mode menu omits it, since it needs a roster."""

from dataclasses import replace

from tetris.engine.text.words import tr, tr_as
from tetris.game.blueprint import Blueprint
from tetris.game.controls.modern import ModernControls
from tetris.game.coop.coop import Coop
from tetris.game.coop.coop_level import CoopLevel
from tetris.game.modes.battle import SPECTATOR, WITH_FRIENDS, RosterMode
from tetris.game.modes.mode import Layout, Options, Seat
from tetris.game.modes.opening import Opening, handling_in, open_level
from tetris.game.modes.pace import GamePace, at_pace
from tetris.game.modes.readouts import Count, LevelNumber, Score, Time
from tetris.game.modes.roster import SPEED, Player, Roster
from tetris.game.rules.field import TALLEST, BlockOut, Field
from tetris.game.rules.options import Option
from tetris.game.rules.progress import Goal, Measure, WaitingLevels, counted
from tetris.game.rules.ruleset import Ruleset
from tetris.game.versions.catalog import RulesVersion

ENDLESS = 0
GOAL = Option(
    "goal",
    tr("Goal"),
    (50, 100, 150, ENDLESS),
    100,
    lambda lines: counted(Measure.LINES, lines) if lines else tr("Endless"),
)
START_LEVEL = Option("level", tr("Start level"), range(1, 16), 1, ranked=False)
_RULES = Ruleset(field=Field(width=16, height=TALLEST), top_out=BlockOut())
_SEED_STEP = 2**32
"""The second player's queue adds this to the seed, so that the two get different pieces."""


class _Pair(Roster):
    """A pair is a roster of exactly two players."""

    def allows(self, value: object) -> bool:
        return isinstance(value, list) and len(value) == 2 and super().allows(value)

    @property
    def limits(self) -> str:
        return "a list of 2, each with a name and a handicap"


class CoopMode(RosterMode):
    """The co-op mode starts a game for two players in one wide well. Of the handicaps, only speed applies."""

    layouts = (Layout.SHARED_WELL,)

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Coop:
        if opening.piece is not None:
            raise ValueError("piece cannot be given in coop, which has two in play")
        blueprint, handling = self.blueprint_for(options), handling_in(options)
        left, right = (
            open_level(
                CoopLevel,
                at_pace(blueprint, GamePace(gravity=player.speed)),
                opening,
                seed + seat * _SEED_STEP,
                handling,
            )
            for seat, player in enumerate(map(Player.of, options["players"]))
        )
        if left.over:
            raise ValueError("board leaves no room for the first pieces")
        return Coop(left, right, self.own_seat(options))

    def blueprint_for(self, options: Options) -> Blueprint:
        rules = replace(_RULES, levels=WaitingLevels(start=options["level"]))
        goals = (Goal(Measure.LINES, options["goal"]),) if options["goal"] else ()
        return Blueprint(self.name, ModernControls(), rules, goals=goals)

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return tuple(seat._replace(team=1) for seat in super().seats(options))

    def line_up(self, options: Options) -> str | None:
        return self.name + WITH_FRIENDS if len(self.local_seats(options)) > 1 else None

    def why_unranked(self, options: Options) -> str:
        players = map(Player.of, options["players"])
        if any(each.bot is not None or each.speed != SPEED.default for each in players):
            return tr("The top ten is for two people at the usual speed.")
        return ""


_READOUTS = (Score(), Count(Measure.LINES), LevelNumber(), Time())
COOP = CoopMode(
    name="coop",
    title=tr_as("mode", "Co-op"),
    tagline=tr("Two players, one wide well, one score."),
    help=(
        tr(
            "You each have a piece, a queue and a hold, and you fill the rows together. Falling pieces pass"
            " through each other. If your partner locks where your piece is, yours is lifted on top."
        ),
        tr("The game ends when a new piece has no room anywhere along the top."),
    ),
    layout=Layout.SHARED_WELL,
    options=(
        GOAL,
        START_LEVEL,
        _Pair("players", "", (), [{"name": "", "handicap": 0}] * 2, ranked=False),
        Option("seat", "", range(SPECTATOR, 2), 0, ranked=False),
    ),
    readouts=_READOUTS,
    figures=_READOUTS,
    emblem="S",
)
