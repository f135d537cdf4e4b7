"""The list of a room's members."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, number, tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.roster import ATTACK, HANDICAP, SPEED
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Card, Lobby
from tetris.ui.text.battle_text import place_text
from tetris.ui.widgets.basics import SMALL, centered_paragraph, panel
from tetris.ui.widgets.portrait import Avatar, player_color

_LAST_MATCH, _WON = 0.66, 0.77
"""These columns end at these shares of the width."""


def team_note(card: Card) -> str:
    return tr("Team {number}", number=card.team) if card.team else ""


def seat_notes(card: Card) -> str:
    """Name a player's team and handicaps, if they have any."""
    notes = [
        team_note(card),
        *(
            filled("{} {}", option.title, option.label(value))
            for option in (ATTACK, SPEED, HANDICAP)
            if (value := getattr(card, option.name)) != option.default
        ),
    ]
    return joined(" · ", notes)


def draw_roster(canvas: Canvas, box: Box, guest: Guest[LiveMatch], lobby: Lobby) -> None:
    panel(canvas, box)
    titles, rest = box.inset(12, 8).split_top(30)
    rows, watchers = rest.split_bottom(30)
    columns = (tr("Won"), _WON, 0.1), (tr("Last match"), _LAST_MATCH, 0.22)
    for title, share, room in columns if guest.match else columns[:1]:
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
            Avatar(players[seat].bot or None, player_color(players[seat].color)).draw(
                canvas, row.split_left(52)[0].centered(min(44, row.height), min(44, row.height))
            )
            _draw_player(canvas, guest, lobby, players[seat], row)
    if names := [card.name for card in lobby.members if card.watches]:
        centered_paragraph(canvas, tr("Spectating: {names}", names=", ".join(names)), watchers, "dim", 18)


def _draw_player(canvas: Canvas, guest: Guest[LiveMatch], lobby: Lobby, card: Card, box: Box) -> None:
    x, y, room = box.x + 56, box.center[1], box.width * 0.44 - 56
    notes = [
        tr("host") if card.member == lobby.host else "",
        tr("bot {strength}", strength=card.bot) if card.bot else "",
        tr("{time} ms", time=guest.pings[card.owner]) if card.owner in guest.pings else "",
    ]
    # The terms matter most, so they take the place of the other notes and figures.
    note = seat_notes(card) or joined(" · ", notes)
    canvas.text(card.name, x, y - 9 if note else y, 20, face="body", room=room)
    if seat_notes(card):
        canvas.text(note, x, y + 12, 15, "gold", face="body", room=box.width * 0.72 - 56)
    else:
        canvas.text(note, x, y + 12, 15, "dim", face="body", room=room)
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
        canvas.text(place_text(place), right, y - 9, 16, "gold" if place == 1 else "text", align="right")
        totals, knock_outs = battle.totals(seat), battle.standings.knock_outs[seat]
        figures = tr("{attack} sent · {count} K.O.", attack=totals.attack, count=knock_outs)
        if battle.levels[0].blueprint.goals:
            figures = tr("Lines: {lines}", lines=totals.lines)
        if not seat_notes(card):
            canvas.text(figures, right, y + 12, SMALL, "dim", align="right", face="body", room=130)
