"""Setting up a battle or a race against several bots."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tetris.engine.text.words import tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.battle import RACE, SPECTATOR
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import BATTLE, modified
from tetris.game.modes.league import CUSTOM
from tetris.game.modes.mode import BlockMode
from tetris.game.modes.opponents import OPPONENTS, Opponent
from tetris.game.modes.roster import HANDICAP, display_name
from tetris.game.modes.setup import Setup
from tetris.game.rules.options import Option, switch
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.match_rules import rules_row, versus_game
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.play.team_layouts import team_option
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Choice, Item, Toggle


class LineUp:
    """A line-up decides who plays in a battle against bots, and makes the menu rows that change it."""

    def __init__(self, shell: Shell, settings: Settings, name: str) -> None:
        self._shell, self._settings, self._name = shell, settings, name
        self._spectates = False
        self._teams: tuple[int, ...] = ()
        self._handicaps = [0] * MOST_PLAYERS
        """The person's handicap comes first, and then those of the bots."""

    @property
    def _counts(self) -> range:
        return range(2 if self._spectates else 1, MOST_PLAYERS)

    @property
    def count(self) -> int:
        return max(self._counts[0], int(self._settings["rooms"]["bots"]))

    def bots(self, chosen: Opponent) -> list[Opponent]:
        """A mixed line-up adds those just below the chosen bot, and those above it once they run out."""
        if self._settings["cpu"]["line_up"] == "alike" or not isinstance(chosen, int):
            return [chosen] * self.count
        nearest = sorted(OPPONENTS, key=lambda each: (each > chosen, abs(each - chosen)))
        return [*nearest[: self.count]]

    def _players(self, chosen: Opponent) -> dict[int, dict[str, Any]]:
        """Return the entries for a battle's "players" option, keyed by their index in `_handicaps`."""
        players: dict[int, dict[str, Any]] = {} if self._spectates else {0: {"name": self._name}}
        bots = self.bots(chosen)
        for number, bot in enumerate(bots, 1):
            name, alike = self._shell.bots.name_of(bot), bots[:number].count(bot)
            players[number] = {"name": f"{name} {alike}" if alike > 1 else name, "bot": bot}
        return {
            index: player | {"handicap": self._handicaps[index]} | ({"team": team} if team else {})
            for (index, player), team in zip(players.items(), self._chosen_teams, strict=True)
        }

    @property
    def _chosen_teams(self) -> tuple[int, ...]:
        """Return each seat's team. A layout that was chosen for another number of players is dropped."""
        seats = self.count if self._spectates else self.count + 1
        return self._teams if len(self._teams) == seats else (0,) * seats

    def setup(self, chosen: Opponent, modifiers: Sequence[str] = ()) -> Setup:
        game_name = RACE if self._settings["cpu"]["match"] == RACE else self._settings["rules"]["preset"]
        options = {
            **(
                {"games": [versus_game(self._settings).entry()]}
                if game_name == CUSTOM
                else {"game": game_name}
            ),
            "rounds": self._settings["rooms"]["rounds"],
            "players": list(self._players(chosen).values()),
            "seat": SPECTATOR if self._spectates else 0,
        }
        if modifiers:
            [game] = BATTLE.games({**BATTLE.defaults, **options})
            mode = modified(game.mode, modifiers)
            assert isinstance(mode, BlockMode)
            still_open = {option.name for option in mode.options}
            rules = {name: value for name, value in game.options.items() if name in still_open}
            options["games"] = [RoundGame(mode, rules).entry()]
        return Setup.checked(BATTLE, options=options)

    def plain_rows(self) -> list[Item]:
        bots = Option("bots", tr("Opponents"), self._counts, 1)
        count = Choice(bots, lambda: self.count, partial(self._settings.set, "rooms", "bots"))
        return [count, *setting_rows(self._shell, self._settings, "rooms", "rounds")]

    def more_rows(self, chosen: Opponent) -> list[Item]:
        spectate = switch("spectate", tr("Spectate"), False, tr("Watch the bots play each other."))
        rows = [
            *setting_rows(self._shell, self._settings, "cpu", "line_up"),
            Toggle(spectate, lambda: self._spectates, partial(setattr, self, "_spectates")),
        ]
        if self._settings["cpu"]["match"] != RACE:
            rows.append(rules_row(self._settings))
        if (seats := len(self._chosen_teams)) > 2:
            rows.append(
                Choice(team_option(seats), lambda: self._chosen_teams, partial(setattr, self, "_teams"))
            )
        return [
            *rows,
            *(self._handicap_row(index, player) for index, player in self._players(chosen).items()),
        ]

    def _handicap_row(self, index: int, player: dict[str, Any]) -> Item:
        row = Choice(HANDICAP, lambda: self._handicaps[index], partial(self._handicaps.__setitem__, index))
        row.label = tr("Handicap for {name}", name=display_name(player["name"], player.get("bot")))
        return row
