"""The battle mode, played at one screen or in a room. The mode menu omits it, since it needs a roster."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from tetris.engine.game import Ending, FinalPlace
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.formats.replay import MOST_PLAYERS, compact
from tetris.game.modes.battle_rounds import RoundGame, balanced, why_no_battle
from tetris.game.modes.game import Game
from tetris.game.modes.league import RULE_SETS
from tetris.game.modes.mode import BlockMode, Layout, Mode, Options, Seat
from tetris.game.modes.opening import Opening
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.rankings import WonOrNot
from tetris.game.modes.roster import Player, Roster, display_name, teams_of
from tetris.game.rules.options import Option, shorten
from tetris.game.versions.catalog import RulesVersion
from tetris.game.versus.battle import Battle, BattleRound
from tetris.game.versus.standings import Series, Standings

RACE = "race"
_GAMES = {"guideline": tr("Versus, guideline"), "league": tr("Versus, league"), RACE: tr("Race to 40 lines")}
GAME = Option("game", tr("Rules"), tuple(_GAMES), "guideline", _GAMES.__getitem__)
ROUNDS = Option("rounds", tr("Rounds to win"), range(1, 10), 1, ranked=False)
BALANCE = Option(
    "balance",
    tr("Even it out"),
    (False, True),
    False,
    ranked=False,
    tip=tr("After each round, whoever leads attacks less, falls faster and starts higher."),
)
MOST_GAMES = 12
_LONGEST_SECONDS = 900
SPECTATOR = -1
_SEED_STEP = 2**32
PARTY, TEAMS, BOSS = "party", "teams", "boss"
WITH_FRIENDS = " with friends"
"""A line-up ends in this if several people played it at one screen."""
_LINE_UPS = {PARTY: tr("Party"), TEAMS: tr("Team battle")} | {
    f"{BOSS} {strength}": tr("Against {name}", name=name) for strength, name in OPPONENTS.items()
}


def line_up_title(line_up: str | None) -> str:
    """Name a party, a battle of teams or a boss fight, from what `Mode.line_up` gave. Others have no name."""
    return _LINE_UPS.get((line_up or "").removesuffix(WITH_FRIENDS), "")


FindMode = Callable[[str, str | None], Mode]
"""This rebuilds a mode from its name and the text of its definition, or raises ValueError."""


class _Games(Option):
    """This option lists what `RoundGame.entry` gives: one game for every round, or each round of a party."""

    def allows(self, value: object) -> bool:
        return isinstance(value, list) and len(value) <= MOST_GAMES and all(map(self._is_game, value))

    @staticmethod
    def _is_game(entry: Any) -> bool:
        kinds = {"mode": str, "definition": dict, "options": dict, "seconds": int}
        is_typed = isinstance(entry, dict) and {key: type(value) for key, value in entry.items()} == kinds
        return is_typed and 0 <= entry["seconds"] <= _LONGEST_SECONDS

    @property
    def limits(self) -> str:
        return f"a list of up to {MOST_GAMES}, each with a mode, a definition, options and seconds"


class RosterMode(Mode):
    """A roster mode lists its players in the option `players`, and has the replay's owner in `seat`."""

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return tuple(
            Seat(display_name(each.name, each.bot), bot=each.bot, color=each.color, team=each.team)
            for each in map(Player.of, options["players"])
        )

    def own_seat(self, options: Options) -> int:
        return max(0, int(options["seat"]))

    def is_watched(self, options: Options) -> bool:
        return bool(options["seat"] == SPECTATOR)

    def key_contexts(self, options: Options) -> list[str]:
        return [Seat().keys]


@dataclass(frozen=True, kw_only=True, eq=False)
class BattleMode(RosterMode):
    """The battle mode starts a match of two to eight players, alone or in teams, in one mode or several."""

    layouts: ClassVar[tuple[Layout, ...]] = (Layout.BATTLE,)
    find_mode: FindMode
    _last_read: dict[str, tuple[list[RoundGame], Blueprint]] = field(default_factory=dict, repr=False)

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Battle:
        players, games = list(map(Player.of, options["players"])), self.games(options)
        if options["seat"] >= len(players):
            raise ValueError("seat must be that of one of the players")
        series = _series(players, games, options["rounds"])

        def open_round(standings: Standings) -> BattleRound:
            playing = balanced(players, standings) if options["balance"] else players
            game = games[standings.rounds % len(games)]
            return game.open(seed + standings.rounds * _SEED_STEP, playing, standings)

        return Battle(open_round, series, None if options["seat"] == SPECTATOR else options["seat"])

    def games(self, options: Options) -> list[RoundGame]:
        """Return the one game of every round, or the game of each round of a party. Raises ValueError."""
        return list(self._checked_games(options)[0])

    def _checked_games(self, options: Options) -> tuple[list[RoundGame], Blueprint]:
        """Return the games and the first one's blueprint. The last answer is kept, since menus ask often."""
        key = repr(options["games"] or options["game"])
        if not (answer := self._last_read.get(key)):
            games = self._read_games(options)
            for game in games:
                game.check()
            self._last_read.clear()
            answer = self._last_read[key] = games, games[0].blueprint
        return answer

    def _read_games(self, options: Options) -> list[RoundGame]:
        if options["games"]:
            return list(map(self._read_game, options["games"]))
        if options["game"] == RACE:
            return [RoundGame(self._block_mode("sprint"), {}, is_plain_race=True)]
        return [RoundGame(self._block_mode("versus"), RULE_SETS[options["game"]].values)]

    def _block_mode(self, name: str, definition: str | None = None) -> BlockMode:
        mode = self.find_mode(name, definition)
        if reason := why_no_battle(mode):
            raise ValueError(reason)
        assert isinstance(mode, BlockMode)
        return mode

    def _read_game(self, entry: dict[str, Any]) -> RoundGame:
        mode = self._block_mode(entry["mode"], compact(entry["definition"]))
        known = {option.name: option for option in mode.options}
        if unknown := entry["options"].keys() - known.keys():
            raise ValueError(f"{mode.name} has no option {shorten(min(unknown))}")
        return RoundGame(
            mode,
            {name: known[name].check(value) for name, value in entry["options"].items()},
            entry["seconds"],
        )

    def blueprint_for(self, options: Options) -> Blueprint:
        """Return the first round's blueprint, after checking those of all the rounds."""
        return self._checked_games(options)[1]

    def line_up(self, options: Options) -> str | None:
        first, *others = self.games(options)
        company = WITH_FRIENDS if len(self.local_seats(options)) > 1 else ""
        if others:
            return PARTY + company
        if first.has_boss:
            return f"{BOSS} {first.boss}{company}"
        teams = teams_of(list(map(Player.of, options["players"])))
        if len(set(teams)) < len(teams):
            return TEAMS + company
        return "human" if company else None

    def title_for(self, options: Options) -> str:
        return line_up_title(self.line_up(options)) or self.title

    def local_seats(self, options: Options) -> list[int]:
        here = [seat for seat, player in enumerate(options["players"]) if player.get("here")]
        return here or ([] if self.is_watched(options) else [options["seat"]])

    def can_continue(self, options: Options) -> bool:
        """Refuse a room's battle. Older replays lack the option, but list people who played elsewhere."""
        people = [seat for seat, player in enumerate(options["players"]) if "bot" not in player]
        return not options["room"] and people == self.local_seats(options)

    def ending_of(self, game: Game) -> Ending:
        assert isinstance(game, Battle)
        if game.won or game.is_clinched:
            return Ending.WON
        if not game.over:
            return Ending.LOST if game.given_up else Ending.NOT_FINISHED
        is_first = game.own_seat is not None and game.standings.places[game.own_seat] == 1
        return Ending.DRAWN if is_first else Ending.LOST

    def final_place(self, game: Game) -> FinalPlace | None:
        assert isinstance(game, Battle)
        if not game.over or game.own_seat is None or game.series.sides < 3:
            return None
        return FinalPlace(game.standings.places[game.own_seat], game.series.sides)


def _series(players: list[Player], games: list[RoundGame], wins_needed: int) -> Series:
    """Everyone is on one team against a boss. Any other match needs two sides. Raises ValueError."""
    if any(game.has_boss for game in games):
        if len(games) > 1:
            raise ValueError(tr("A boss cannot be a round of a party."))
        return Series((1,) * len(players))
    series = Series(teams_of(players), wins_needed, len(games) if len(games) > 1 else 0)
    if series.sides < 2:
        raise ValueError(tr("Everyone is on the same team, so there is nobody to play against."))
    return series


def battle_mode(find_mode: FindMode) -> BattleMode:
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
            BALANCE,
            _Games("games", "", (), [], ranked=False),
            Roster("players", "", (), [{"name": "", "handicap": 0}] * 2, ranked=False),
            Option("seat", "", range(SPECTATOR, MOST_PLAYERS), 0, ranked=False),
            Option("room", "", (False, True), False, ranked=False),
        ),
        find_mode=find_mode,
    )
