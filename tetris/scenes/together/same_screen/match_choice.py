"""What the people at one screen will play, and the rows that change it."""

from enum import Enum
from functools import partial
from typing import Any

from tetris.engine.text.words import tr
from tetris.game.modes.battle import BALANCE, ROUNDS, SPECTATOR
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import BATTLE, MODES, STAGES
from tetris.game.modes.coop import COOP, GOAL, START_LEVEL
from tetris.game.modes.mode import Mode
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.party import PARTY_ROUNDS, party_games
from tetris.game.modes.roster import Player, teams_of
from tetris.game.modes.setup import Setup, fresh_seed
from tetris.game.modes.stage import DIFFICULTY
from tetris.game.modes.worlds import WORLDS
from tetris.game.rules.options import Option
from tetris.scenes.play.journey.bosses import ruler_of
from tetris.scenes.play.team_layouts import team_option
from tetris.scenes.together.same_screen.game_choice import GameChoice
from tetris.scenes.together.same_screen.lobby import LocalLobby
from tetris.ui.widgets.items import Choice, Item, Toggle

_BOSS = Option("boss", tr("Boss"), WORLDS, WORLDS[0], lambda world: OPPONENTS[ruler_of(world)])


class MatchKind(Enum):
    """A kind of game has a title, a pictogram, the letter of its colour and a line about it."""

    VERSUS = (
        MODES["versus"].title,
        "versus",
        "Z",
        tr("Clears send garbage. The last side standing wins the round."),
    )
    PARTY = tr("Party"), "star", "T", tr("Short rounds of different games, with points and a podium.")
    CO_OP = COOP.title, "coop", "S", COOP.tagline
    BOSS = tr("Boss"), "battle", "L", tr("Everyone against one boss. Each line that you clear hurts it.")
    ANY_MODE = tr("Any mode"), "sliders", "I", tr("Any other mode, or one of your own, as a match.")

    def __init__(self, title: str, icon: str, letter: str, about: str) -> None:
        self.title, self.icon, self.color, self.about = title, icon, f"piece.{letter}", about


class MatchChoice:
    """A match choice holds the kind of game and its options, and builds the setup for the lobby's players."""

    def __init__(self, lobby: LocalLobby, versus: GameChoice, any_mode: GameChoice) -> None:
        self.lobby, self.kind = lobby, MatchKind.VERSUS
        self._games = {MatchKind.VERSUS: versus, MatchKind.ANY_MODE: any_mode}
        options = ROUNDS, BALANCE, PARTY_ROUNDS, _BOSS, DIFFICULTY, GOAL, START_LEVEL
        self._values: dict[str, Any] = {option.name: option.default for option in options}

    @property
    def mode(self) -> Mode:
        return COOP if self.kind is MatchKind.CO_OP else BATTLE

    @property
    def boss(self) -> int | None:
        return ruler_of(self._values["boss"]) if self.kind is MatchKind.BOSS else None

    @property
    def is_one_team(self) -> bool:
        return self.kind in (MatchKind.CO_OP, MatchKind.BOSS)

    def players(self) -> list[Player]:
        """Return the roster. Teams mean nothing to two players, or where everyone is on one side."""
        players = self.lobby.roster()
        has_teams = len(players) > 2 and not self.is_one_team
        return players if has_teams else [player._replace(team=0) for player in players]

    @property
    def obstacle(self) -> str:
        """Say why this game cannot start, or return ""."""
        if self.kind is MatchKind.CO_OP and len(self.lobby.seats) != 2:
            return tr("Co-op is for exactly two. Go back to change who plays.")
        if len(set(teams_of(self.players()))) < 2:
            return tr("Everyone is on the same team, so there is nobody to play against.")
        return ""

    # The rows

    def _row(self, option: Option, kind: type[Choice] = Choice) -> Item:
        return kind(
            option, partial(self._values.get, option.name), partial(self._values.__setitem__, option.name)
        )

    def _team_rows(self) -> list[Item]:
        seats = self.lobby.seats

        def arrange(teams: tuple[int, ...]) -> None:
            for participant, team in zip(seats, teams, strict=True):
                participant.team = team

        teams = Choice(team_option(len(seats)), lambda: tuple(each.team for each in seats), arrange)
        return [*([teams] if len(seats) > 2 else []), self._row(BALANCE, Toggle)]

    def rows(self) -> list[Item]:
        if self.kind is MatchKind.PARTY:
            return [self._row(PARTY_ROUNDS), *self._team_rows()]
        if self.kind is MatchKind.CO_OP:
            return [self._row(GOAL), self._row(START_LEVEL)]
        if self.kind is MatchKind.BOSS:
            return [self._row(_BOSS), self._row(DIFFICULTY)]
        game = self._games[self.kind]
        mode = [game.mode_row()] if self.kind is MatchKind.ANY_MODE else []
        return [*mode, self._row(ROUNDS), *self._team_rows(), game.modifiers_row(), game.options_row()]

    # The setup

    def setup(self) -> Setup | None:
        """Return None, after saying why, if the chosen mode's options do not work together."""
        values, seed, current = self._values, fresh_seed(), self.lobby.profiles.current
        own = [seat for seat, person in self.lobby.people.items() if person.profile is current]
        options: dict[str, Any] = {
            "players": [player.entry() for player in self.players()],
            "seat": own[0] if own else SPECTATOR,
        }
        if self.kind is MatchKind.CO_OP:
            options |= {option.name: values[option.name] for option in (GOAL, START_LEVEL)}
            return Setup.checked(COOP, seed, options)
        if self.kind is MatchKind.PARTY:
            games = party_games(seed, values["party_rounds"])
        elif self.kind is MatchKind.BOSS:
            games = [RoundGame(STAGES[values["boss"].stages[-1]], {"difficulty": values["difficulty"]})]
        elif game := self._games[self.kind].round_game():
            games, options["rounds"] = [game], values["rounds"]
        else:
            return None
        options["balance"] = values["balance"] and not self.is_one_team
        return Setup.checked(BATTLE, seed, options | {"games": [game.entry() for game in games]})
