"""The list of a room's members, and the host's scene for managing them."""

from collections.abc import Sequence
from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number, tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.battle import HANDICAP
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Card, Handicap, Lobby, Promote, Remove
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.services.shell import Shell
from tetris.ui.views.arena import place_text
from tetris.ui.widgets.basics import MARGIN, SMALL, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Action, Choice, Item, Link
from tetris.ui.widgets.menu import Menu

ROSTER = Box(546, 106, 644, 546)
HANDICAP_NOTE = tr(
    "A handicap is so many rows of garbage to start on or, in a race, so many more lines to clear."
)
_ROW = 54
_SEATS = Box(MARGIN, 106, 700, 546)


def draw_roster(canvas: Canvas, guest: Guest[LiveMatch], lobby: Lobby) -> None:
    panel(canvas, ROSTER)
    for title, right, room in ((tr("Last match"), 420, 130), (tr("Won"), 490, 62)):
        canvas.text(title, ROSTER.x + right, ROSTER.y + 22, 12, "dim", align="right", room=room)
    players = [card for card in lobby.members if not card.watches][:MOST_PLAYERS]
    for row in range(MOST_PLAYERS):
        box = Box(ROSTER.x + 12, ROSTER.y + 38 + row * _ROW, ROSTER.width - 24, _ROW - 4)
        is_own = row < len(players) and players[row].member == guest.member
        alpha = 0.14 if is_own else 0.06 if row < len(players) else 0.02
        canvas.rectangle(*box, "accent" if is_own else "white", alpha, radius=8)
        if row < len(players):
            _draw_player(canvas, guest, lobby, players[row], box)
    if names := [card.name for card in lobby.members if card.watches]:
        text = tr("Watching: {names}", names=", ".join(names))
        paragraph(
            canvas, text, ROSTER.x + 26, ROSTER.bottom - 54, ROSTER.width - 52, "dim", 16, ROSTER.bottom - 20
        )


def _draw_player(canvas: Canvas, guest: Guest[LiveMatch], lobby: Lobby, card: Card, box: Box) -> None:
    y = box.center[1]
    notes = [
        tr("host") if card.member == lobby.host else "",
        tr("bot {strength}", strength=card.bot) if card.bot else "",
        tr("handicap {rows}", rows=card.handicap) if card.handicap else "",
        tr("{time} ms", time=guest.pings[card.member]) if card.member in guest.pings else "",
    ]
    note = joined(" · ", notes)
    canvas.text(card.name, box.x + 14, y - 10 if note else y, 19, face="body", room=240)
    canvas.text(note, box.x + 14, y + 13, SMALL, "dim", face="body", room=260)
    _draw_last_match(canvas, guest.match, card, box.x + 408, y)
    canvas.text(
        number(card.matches_won), box.x + 478, y, 20, "gold" if card.matches_won else "dim", align="right"
    )
    if not card.connected:
        status, color = tr("cut off"), "danger"
    else:
        status, color = (tr("Ready"), "good") if card.ready else (tr("Not ready"), "dim")
    canvas.text(status, box.right - 12, y, SMALL, color, align="right", room=118)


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


class SeatsScene(MenuScene):
    """The seats scene lets the host set handicaps, remove guests and pass on the host's role."""

    def __init__(self, shell: Shell, guest: Guest[LiveMatch], own_bots: Sequence[int]) -> None:
        super().__init__(shell)
        self._guest, self._own_bots = guest, own_bots
        self._members: list[int] = []
        self.menu = Menu([], _SEATS.inset(10), shell.audio.play, 43)
        self.update(0)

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

    def update(self, seconds: float) -> None:
        super().update(seconds)
        cards = self._cards()
        if self._members and not self._guest.is_host:
            self.shell.scenes.pop()
        elif list(cards) != self._members:
            self._members = list(cards)
            guests = [
                card for card in cards.values() if card.member not in (self._guest.member, *self._own_bots)
            ]
            removals = [
                Link(tr("Remove {name}", name=card.name), partial(self._ask_to_remove, card))
                for card in guests
            ]
            promotions = [
                Link(
                    tr("Make {name} the host", name=card.name),
                    partial(self._guest.send, Promote(card.member)),
                )
                for card in guests
                if not card.bot
            ]
            handicaps = (self._row(card) for card in cards.values() if not card.watches)
            self.menu.replace_items([*handicaps, *promotions, *removals])

    def is_still(self, focused: bool) -> bool:
        return False

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, tr("Players"))
        panel(canvas, _SEATS)
        self.menu.draw(canvas)
        note = Box(_SEATS.right + 16, _SEATS.y, 384, 200)
        panel(canvas, note)
        paragraph(canvas, HANDICAP_NOTE, note.x + 24, note.y + 36, note.width - 48)
