"""The list of a room's members, and the host's scene for managing them."""

from collections.abc import Sequence
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number, tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.roster import HANDICAP
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Card, Handicap, Lobby, Promote, Remove
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.services.shell import Shell
from tetris.ui.views.arena import place_text
from tetris.ui.widgets.basics import SMALL, centered_paragraph, panel
from tetris.ui.widgets.items import Action, Choice, Item, Link
from tetris.ui.widgets.portrait import Avatar, player_color

_LAST_MATCH, _WON = 0.66, 0.77
"""These columns end at these shares of the width."""


def draw_roster(canvas: Canvas, box: Box, guest: Guest[LiveMatch], lobby: Lobby) -> None:
    panel(canvas, box)
    titles, rest = box.inset(12, 8).split_top(30)
    rows, watchers = rest.split_bottom(48)
    for title, share, room in ((tr("Last match"), _LAST_MATCH, 0.22), (tr("Won"), _WON, 0.1)):
        canvas.text(
            title,
            titles.x + share * titles.width,
            titles.center[1],
            13,
            "dim",
            align="right",
            room=room * titles.width,
        )
    players = [card for card in lobby.members if not card.watches][:MOST_PLAYERS]
    for seat, row in enumerate(rows.grid(MOST_PLAYERS, 1, 4)):
        is_own = seat < len(players) and players[seat].member == guest.member
        alpha = 0.18 if is_own else 0.07 if seat < len(players) else 0.025
        canvas.rectangle(*row, "accent" if is_own else "white", alpha, radius=10)
        if seat < len(players):
            Avatar(players[seat].bot or None, player_color(seat)).draw(
                canvas, row.split_left(52)[0].centered(44, 44)
            )
            _draw_player(canvas, guest, lobby, players[seat], row)
    if names := [card.name for card in lobby.members if card.watches]:
        centered_paragraph(canvas, tr("Spectating: {names}", names=", ".join(names)), watchers, "dim", 18)


def _draw_player(canvas: Canvas, guest: Guest[LiveMatch], lobby: Lobby, card: Card, box: Box) -> None:
    x, y, room = box.x + 56, box.center[1], box.width * 0.44 - 56
    notes = [
        tr("host") if card.member == lobby.host else "",
        tr("bot {strength}", strength=card.bot) if card.bot else "",
        tr("handicap {rows}", rows=card.handicap) if card.handicap else "",
        tr("{time} ms", time=guest.pings[card.member]) if card.member in guest.pings else "",
    ]
    note = joined(" · ", notes)
    canvas.text(card.name, x, y - 10 if note else y, 21, face="body", room=room)
    canvas.text(note, x, y + 13, 15, "dim", face="body", room=room)
    _draw_last_match(canvas, guest.match, card, box.x + box.width * _LAST_MATCH, y)
    color = "gold" if card.matches_won else "dim"
    canvas.text(number(card.matches_won), box.x + box.width * _WON, y, 20, color, align="right")
    if not card.connected:
        status, color = tr("cut off"), "danger"
    else:
        status, color = (tr("Ready"), "good") if card.ready else (tr("Not ready"), "dim")
    canvas.text(status, box.right - 12, y, 15, color, align="right", room=box.width * (1 - _WON) - 22)


def _draw_last_match(canvas: Canvas, match: LiveMatch | None, card: Card, right: float, y: float) -> None:
    seats = [each.member for each in match.players] if match else []
    if match and match.places and card.member in seats:
        seat, battle = seats.index(card.member), match.recorder.battle
        place = match.places[seat]
        canvas.text(place_text(place), right, y - 10, 16, "gold" if place == 1 else "text", align="right")
        totals, knock_outs = battle.totals(seat), battle.standings.knock_outs[seat]
        figures = tr("{attack} sent · {count} K.O.", attack=totals.attack, count=knock_outs)
        if battle.levels[0].blueprint.goals:
            figures = tr("Lines: {lines}", lines=totals.lines)
        canvas.text(figures, right, y + 13, SMALL, "dim", align="right", face="body", room=130)


class SeatsScene(OptionsScene):
    """The seats scene lets the host set handicaps, remove guests and pass on the host's role."""

    def __init__(self, shell: Shell, guest: Guest[LiveMatch], own_bots: Sequence[int]) -> None:
        self._guest, self._own_bots = guest, own_bots
        super().__init__(shell, tr("Players"), self._all_rows)

    def _cards(self) -> dict[int, Card]:
        return {card.member: card for card in self._guest.lobby.members} if self._guest.lobby else {}

    def _handicap(self, member: int) -> int:
        card = self._cards().get(member)
        return card.handicap if card else 0

    def _row(self, card: Card) -> Item:
        send = self._guest.send
        row = Choice(
            HANDICAP, partial(self._handicap, card.member), lambda rows: send(Handicap(card.member, rows))
        )
        row.label = tr("Handicap for {name}", name=card.name)
        return row

    def _ask_to_remove(self, card: Card) -> None:
        remove = answer(self.shell, tr("Remove"), partial(self._guest.send, Remove(card.member)))
        answers = [Action(tr("Let them stay"), self.shell.scenes.pop), remove]
        lines = [card.name, tr("From then on, everyone who comes waits for you to let them in.")]
        self.shell.scenes.push(QuestionScene(self.shell, tr("Remove this guest?"), lines, answers))

    def _all_rows(self) -> list[Item]:
        cards, guest = self._cards().values(), self._guest
        others = [card for card in cards if card.member not in (guest.member, *self._own_bots)]
        removals = [
            Link(tr("Remove {name}", name=card.name), partial(self._ask_to_remove, card)) for card in others
        ]
        promotions = [
            Link(tr("Make {name} the host", name=card.name), partial(guest.send, Promote(card.member)))
            for card in others
            if not card.bot
        ]
        return [*(self._row(card) for card in cards if not card.watches), *promotions, *removals]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._guest.is_host:
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        return False
