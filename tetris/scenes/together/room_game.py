"""The scenes in which a room's host chooses the game, and its guests read what was chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tetris.engine.text.words import tr
from tetris.game.modes.battle import BALANCE, GAME, RACE, ROUNDS
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import MODES, STAGES
from tetris.game.modes.league import CUSTOM, RULE_SETS
from tetris.game.modes.mode import BlockMode
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.party import PARTY_ROUNDS
from tetris.game.modes.stage import DIFFICULTY
from tetris.game.modes.worlds import WORLDS
from tetris.game.rules.options import Option
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch
from tetris.network.terms import Terms, game_text
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.match_rules import RULES_TIP, versus_game
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.play.journey.bosses import ruler_of
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.same_screen.match_choice import MatchKind
from tetris.scenes.together.terms_text import Fact, describe
from tetris.ui.widgets.items import Choice, Item, Link, MainAction, PresetChoice, Toggle

_KIND = Option(
    "kind",
    tr("Game"),
    (MatchKind.VERSUS, RACE, MatchKind.PARTY, MatchKind.BOSS, MatchKind.ANY_MODE),
    MatchKind.VERSUS,
    lambda kind: kind.title if isinstance(kind, MatchKind) else GAME.label(kind),
)
_BOSS_STAGES = {world.stages[-1]: world for world in WORLDS}
_BOSS = Option(
    "boss",
    tr("Boss"),
    tuple(_BOSS_STAGES),
    WORLDS[0].stages[-1],
    lambda stage: OPPONENTS[ruler_of(_BOSS_STAGES[stage])],
)


def versus_choice(settings: Settings) -> dict[str, Any]:
    """Return the fields of a `Choose` message for Versus by the player's rules."""
    preset = settings["rules"]["preset"]
    game = {"mode": game_text(versus_game(settings))} if preset == CUSTOM else {"game": preset, "mode": ""}
    return game | {"party": 0}


class RoomGameScene(OptionsScene):
    """This scene lets the host choose the game. Each change goes to the room at once."""

    def __init__(self, shell: Shell, settings: Settings, guest: Guest[LiveMatch]) -> None:
        self._settings, self._guest, self._terms = settings, guest, guest.terms
        choice, game, _ = guest.terms
        is_boss = bool(choice.mode) and game.mode.name in _BOSS_STAGES
        self._kind: MatchKind | str = RACE if choice.game == RACE and not choice.mode else MatchKind.VERSUS
        if choice.party or choice.mode not in ("", versus_choice(settings)["mode"]):
            self._kind = (
                MatchKind.PARTY if choice.party else MatchKind.BOSS if is_boss else MatchKind.ANY_MODE
            )
        self._boss = game.mode.name if is_boss else _BOSS.default
        self._difficulty = (
            game.options.get(DIFFICULTY.name, DIFFICULTY.default) if is_boss else DIFFICULTY.default
        )
        self._rules_changed = False
        sprint = MODES["sprint"]
        assert isinstance(sprint, BlockMode)
        self._any_mode = game if self._kind is MatchKind.ANY_MODE else RoundGame(sprint, {})
        super().__init__(shell, tr("Choose a game"), self._all_rows)

    def _send(self, **changes: Any) -> bool:
        try:
            self._terms = Terms.checked(replace(self._terms.choice, **changes))
        except ValueError as error:
            self.shell.notices.flash(str(error))
            return False
        self._guest.send(self._terms.choice)
        return True

    def _choose_kind(self, kind: MatchKind | str) -> None:
        self._kind = kind
        if kind is MatchKind.PARTY:
            self._send(mode="", party=PARTY_ROUNDS.default)
        elif kind is MatchKind.BOSS:
            self._send(
                mode=game_text(RoundGame(STAGES[self._boss], {DIFFICULTY.name: self._difficulty})), party=0
            )
        elif kind is MatchKind.ANY_MODE:
            self._send(mode=game_text(self._any_mode), party=0)
        elif kind is MatchKind.VERSUS:
            self._send(**versus_choice(self._settings))
        else:
            self._send(game=kind, mode="", party=0)

    def _choose_rule(self, name: str, value: Any) -> None:
        self._settings.choose_match_rule(name, value)
        self._rules_changed = True

    def _rules_row(self) -> Item:
        """Show the room's rules, which are not the player's own if they took over from another host."""
        rules = {**MODES["versus"].defaults, **self._terms.game.options}
        return PresetChoice(
            tr("Rules"), tuple(RULE_SETS.values()), lambda: rules, self._choose_rule
        ).described(RULES_TIP)

    def _choose_mode(self, game: RoundGame) -> None:
        if self._send(mode=game_text(game)):
            self._any_mode = game

    def _choose_boss(self, field: str, value: str) -> None:
        setattr(self, field, value)
        self._choose_kind(MatchKind.BOSS)

    def _row(self, option: Option, field: str, kind: type[Choice] = Choice) -> Item:
        return kind(
            option, lambda: getattr(self._terms.choice, field), lambda new: self._send(**{field: new})
        )

    def _rows_of_kind(self) -> list[Item]:
        balance = self._row(BALANCE, "balance", Toggle)
        if self._kind is MatchKind.PARTY:
            return [self._row(PARTY_ROUNDS, "party"), balance]
        if self._kind is MatchKind.BOSS:
            fields = (_BOSS, "_boss"), (DIFFICULTY, "_difficulty")
            return [
                Choice(each, partial(getattr, self, name), partial(self._choose_boss, name))
                for each, name in fields
            ]
        rows = [] if self._terms.is_against_boss else [self._row(ROUNDS, "rounds"), balance]
        if self._kind is MatchKind.VERSUS:
            rows.insert(0, self._rules_row())
        if self._kind is MatchKind.ANY_MODE:
            choose = partial(self.shell.go.choose_game, self._choose_mode)
            rows.insert(0, Link(tr("Mode"), choose, lambda: self._any_mode.mode.title))
        return rows

    def _all_rows(self) -> list[Item]:
        kind = Choice(_KIND, lambda: self._kind, self._choose_kind)
        kind.tip = self._kind.about if isinstance(self._kind, MatchKind) else ""
        return [kind, *self._rows_of_kind(), MainAction(tr("Done"), self.back)]

    def update(self, seconds: float) -> None:
        if self._rules_changed:  # A preset changes several rules, and the room is told only of the result.
            self._rules_changed = False
            self._settings.save()
            self._choose_kind(MatchKind.VERSUS)
        super().update(seconds)
        if not self._guest.is_host:
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        return False


class TermsScene(OptionsScene):
    """This scene lists all that the host has chosen, with each rule of a mode of their own."""

    def __init__(self, shell: Shell, terms: Callable[[], Terms]) -> None:
        self._terms, self._shown = terms, terms()
        text = describe(self._shown)
        rows = [Fact(tr("Game"), text.title), *text.facts, *text.own_rules]
        rows[0].tip = text.about
        super().__init__(shell, tr("Game"), lambda: rows, row_height=48)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._terms() is not self._shown:
            self.shell.scenes.replace(TermsScene(self.shell, self._terms))

    def is_still(self, focused: bool) -> bool:
        return False
