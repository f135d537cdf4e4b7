"""The scenes for the players' teams, colours and handicaps, and for managing a room's guests."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.roster import ATTACK, COLOR, HANDICAP, SPEED, TEAM
from tetris.game.rules.options import Option
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Card, Color, Handicap, Promote, Remove, Team
from tetris.network.room.seating import free_colors
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.play.team_layouts import team_option
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.roster import seat_notes, team_note
from tetris.ui.widgets.blocks import block
from tetris.ui.widgets.items import Action, Choice, Item, Link
from tetris.ui.widgets.portrait import player_color


class _ColorRow(Choice):
    """This row shows its value as a patch of that colour."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        super().draw(canvas, box, focused)
        block(
            canvas,
            Box(box.right - min(300, box.width * 0.46) / 2 - 48, box.center[1] - 16, 96, 32),
            player_color(self.value),
            6,
        )


class PlayerScene(OptionsScene):
    """This scene changes one player's team and colour. The host also sets their handicaps here."""

    def __init__(self, shell: Shell, guest: Guest[LiveMatch], card: Card, is_own_bot: bool = False) -> None:
        self._guest, self._card, self._is_own_bot = guest, card, is_own_bot
        super().__init__(shell, card.name, self._all_rows)

    def _handicap_row(self, option: Option) -> Item:
        def put(value: int) -> None:
            card = self._card
            values = {
                "handicap": card.handicap,
                "attack": card.attack,
                "speed": card.speed,
                option.name: value,
            }
            self._guest.send(Handicap(card.member, *values.values()))

        return Choice(option, lambda: getattr(self._card, option.name), put)

    def _seat_rows(self) -> list[Item]:
        guest, card = self._guest, self._card
        free = free_colors([each for each in guest.players if each.member != card.member])
        colors = replace(COLOR, choices=sorted({*free, card.color}), label=lambda _: "")
        return [
            Choice(TEAM, lambda: self._card.team, lambda team: guest.send(Team(card.member, team))),
            _ColorRow(colors, lambda: self._card.color, lambda color: guest.send(Color(card.member, color))),
            *(map(self._handicap_row, (ATTACK, SPEED, HANDICAP)) if guest.is_host else ()),
        ]

    def _all_rows(self) -> list[Item]:
        guest, card = self._guest, self._card
        rows = [] if card.watches else self._seat_rows()
        if guest.is_host and card.owner != guest.member and not card.beside and not self._is_own_bot:
            if not card.bot:
                promote = partial(guest.send, Promote(card.member))
                rows.append(Link(tr("Make {name} the host", name=card.name), promote))
            rows.append(Link(tr("Remove {name}", name=card.name), self._ask_to_remove))
        return rows

    def _ask_to_remove(self) -> None:
        card = self._card
        remove = answer(self.shell, tr("Remove"), partial(self._guest.send, Remove(card.member)))
        answers = [Action(tr("Let them stay"), self.shell.scenes.pop), remove]
        lines = [card.name, tr("From then on, everyone who comes waits for you to let them in.")]
        self.shell.scenes.push(QuestionScene(self.shell, tr("Remove this guest?"), lines, answers))

    def update(self, seconds: float) -> None:
        card = next((each for each in editable_cards(self._guest) if each.member == self._card.member), None)
        if card:
            self._card = card
            super().update(seconds)
        else:
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        return False


def editable_cards(guest: Guest[LiveMatch]) -> list[Card]:
    """The host may change anyone else, and a guest only the players at their own computer."""
    own = [card for card in guest.own_cards if not card.watches]
    if not guest.is_host or not guest.lobby:
        return own
    return [card for card in guest.lobby.members if card in own or card.owner != guest.member]


class PlayersScene(OptionsScene):
    """This scene lists the players that this guest may change, and lets the host divide them into teams."""

    def __init__(self, shell: Shell, guest: Guest[LiveMatch], own_bots: Sequence[int]) -> None:
        self._guest, self._own_bots, self._was_host = guest, own_bots, guest.is_host
        super().__init__(shell, tr("Players"), self._all_rows, row_height=52)

    def _arrange_teams(self, teams: tuple[int, ...]) -> None:
        for card, team in zip(self._guest.players, teams, strict=False):
            self._guest.send(Team(card.member, team))

    def _open(self, card: Card) -> None:
        self.shell.scenes.push(PlayerScene(self.shell, self._guest, card, card.member in self._own_bots))

    def _all_rows(self) -> list[Item]:
        guest = self._guest
        rows: list[Item] = [
            Link(card.name, partial(self._open, card), partial(team_note, card)).described(seat_notes(card))
            for card in editable_cards(guest)
        ]
        if guest.is_host and 2 < len(teams := tuple(card.team for card in guest.players)) <= MOST_PLAYERS:
            rows.insert(0, Choice(team_option(len(teams)), lambda: teams, self._arrange_teams))
        return rows

    def update(self, seconds: float) -> None:
        if self._guest.is_host == self._was_host and editable_cards(self._guest):
            super().update(seconds)
        else:
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        return False
