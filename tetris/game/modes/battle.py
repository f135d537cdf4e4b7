"""The battle mode, played in a room or against bots. The mode menu omits it, since it needs a roster."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

from tetris.engine.game import Ending
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import joined, tr
from tetris.game.blueprint import Blueprint
from tetris.game.formats.replay import MOST_PLAYERS, NAMELESS, clean_name
from tetris.game.modes.game import Game
from tetris.game.modes.league import BATTLE_PRESETS
from tetris.game.modes.mode import BlockMode, Layout, Mode, Options, Seat
from tetris.game.modes.opening import Opening
from tetris.game.modes.opponents import ENGINE, OPPONENTS, Opponent, opponent_label
from tetris.game.modes.rankings import WonOrNot
from tetris.game.rules.handling import Handling
from tetris.game.rules.options import Option
from tetris.game.versions.catalog import RulesVersion
from tetris.game.versus.battle import Battle
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.contests import FirstToFinish, LastStanding

RACE = "race"
_GAMES = {"guideline": tr("Versus, guideline"), "league": tr("Versus, league"), RACE: tr("Race to 40 lines")}
GAME = Option("game", tr("Rules"), tuple(_GAMES), "guideline", _GAMES.__getitem__)
ROUNDS = Option("rounds", tr("Rounds to win"), range(1, 10), 1, ranked=False)
HANDICAP = Option(
    "handicap",
    tr("Handicap"),
    range(13),
    0,
    tip=tr("A handicap is so many rows of garbage to start on or, in a race, so many more lines to clear."),
)
STRENGTH = Option("strength", tr("Their strength"), (*OPPONENTS, ENGINE), 3, opponent_label)
SPECTATOR = -1
_SEED_STEP = 2**32


def display_name(name: str, bot: Opponent | None) -> str:
    """Clean a player's name. A name that the game gave, with or without a number, is made translatable."""
    name = clean_name(name) or NAMELESS
    given = OPPONENTS.get(bot, NAMELESS) if isinstance(bot, int) else NAMELESS
    first, _, rest = name.partition(" ")
    return joined(" ", [given, rest]) if first == given and (rest.isdigit() or name == given) else name


class _Roster(Option):
    """A roster lists each player's `name` and `handicap`, and `bot` if this computer plays for them."""

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list) and 2 <= len(value) <= MOST_PLAYERS and all(map(self._is_player, value))
        )

    @staticmethod
    def _is_player(player: Any) -> bool:
        return (
            isinstance(player, dict)
            and isinstance(player.get("name"), str)
            and HANDICAP.allows(player.get("handicap"))
            and ("bot" not in player or STRENGTH.allows(player["bot"]))
        )

    @property
    def limits(self) -> str:
        return f"a list of 2 to {MOST_PLAYERS}, each with a name and a handicap"


@dataclass(frozen=True, kw_only=True, eq=False)
class BattleMode(Mode):
    """The battle mode starts a match of two to eight players, by the rules of Versus or Sprint."""

    layouts: ClassVar[tuple[Layout, ...]] = (Layout.BATTLE,)

    versus: BlockMode
    sprint: BlockMode

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Battle:
        if options["seat"] >= len(options["players"]):
            raise ValueError("seat must be that of one of the players")
        contest = FirstToFinish() if options["game"] == RACE else LastStanding()
        own = None if options["seat"] == SPECTATOR else options["seat"]
        return Battle(partial(self._open_round, seed, options), contest, options["rounds"], own)

    def _open_round(self, seed: int, options: Options, number: int) -> tuple[BattleLevel, ...]:
        """Start each player's level with the default handling, which their first input replaces."""
        open_one = _race_level if options["game"] == RACE else _versus_level
        blueprint = self.blueprint_for(options)
        return tuple(
            open_one(blueprint, seed + number * _SEED_STEP, player["handicap"])
            for player in options["players"]
        )

    def blueprint_for(self, options: Options) -> Blueprint:
        if options["game"] == RACE:
            return self.sprint.blueprint_for(self.sprint.defaults)
        preset = BATTLE_PRESETS[1 if options["game"] == "league" else 0]
        return self.versus.blueprint_for({**self.versus.defaults, **preset.values})

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return tuple(
            Seat(display_name(player["name"], player.get("bot")), bot=player.get("bot"))
            for player in options["players"]
        )

    def own_seat(self, options: Options) -> int:
        return max(0, int(options["seat"]))

    def local_seats(self, options: Options) -> list[int]:
        return [] if self.is_watched(options) else [options["seat"]]

    def is_watched(self, options: Options) -> bool:
        return bool(options["seat"] == SPECTATOR)

    def can_continue(self, options: Options) -> bool:
        """Allow it only for a battle against bots in which the person, if any, has the first seat."""
        people = [seat for seat, player in enumerate(options["players"]) if "bot" not in player]
        return people == ([] if self.is_watched(options) else [0]) and options["seat"] <= 0

    def key_contexts(self, options: Options) -> list[str]:
        return [Seat().keys]

    def ending_of(self, game: Game) -> Ending:
        assert isinstance(game, Battle)
        if game.won or game.is_clinched:
            return Ending.WON
        if not game.over:
            return Ending.LOST if game.given_up else Ending.NOT_FINISHED
        is_first = game.own_seat is not None and game.standings.places[game.own_seat] == 1
        return Ending.DRAWN if is_first else Ending.LOST


def _race_level(blueprint: Blueprint, seed: int, handicap: int) -> BattleLevel:
    goals = tuple(replace(goal, target=goal.target + handicap) for goal in blueprint.goals)
    return BattleLevel(replace(blueprint, goals=goals) if handicap else blueprint, seed, Handling())


def _versus_level(blueprint: Blueprint, seed: int, handicap: int) -> BattleLevel:
    level, holes = BattleLevel(blueprint, seed, Handling()), Rng(seed + 1, Stream.GARBAGE)
    level.board.raise_garbage([holes.below(level.board.width) for _ in range(handicap)])
    return level


def battle_mode(versus: Mode, sprint: Mode) -> BattleMode:
    assert isinstance(versus, BlockMode) and isinstance(sprint, BlockMode)
    return BattleMode(
        name="battle",
        title=tr("Battle"),
        tagline="",
        help=(
            tr(
                "Clears send rows of garbage to your target, and the last player standing wins the round."
                " In a race there is no garbage, and the first to clear the lines wins."
            ),
        ),
        layout=Layout.BATTLE,
        ranking=WonOrNot(),
        place="orbit",
        options=(
            GAME,
            ROUNDS,
            _Roster("players", "", (), [{"name": "", "handicap": 0}] * 2, ranked=False),
            Option("seat", "", range(SPECTATOR, MOST_PLAYERS), 0, ranked=False),
        ),
        versus=versus,
        sprint=sprint,
    )
