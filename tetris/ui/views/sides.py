"""The sides of a match: its teams, and the players who are alone."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tetris.engine.text.words import tr, tr_as
from tetris.game.modes.opponents import OPPONENTS
from tetris.ui.text.battle_text import team_name
from tetris.ui.views.game_view import Placing
from tetris.ui.widgets.portrait import Avatar

_TEAM_COLORS = ("piece.J", "piece.Z", "piece.S", "piece.T")


def team_color(team: int) -> str:
    return _TEAM_COLORS[(team - 1) % len(_TEAM_COLORS)]


class Side(NamedTuple):
    """A side is a team or a lone player, as the standings and the podium show it."""

    name: str
    color: str
    avatars: tuple[Avatar, ...]
    seats: tuple[int, ...]
    place: int
    score: int
    """This is the side's points in a party, and otherwise the rounds that it has won."""


def sides_of(placings: Sequence[Placing]) -> list[Side]:
    """Group the players, in the order of their first seats. A team of one goes by that player's name."""
    members: dict[int, list[int]] = {}
    for seat, placing in enumerate(placings):
        members.setdefault(placing.team or -1 - seat, []).append(seat)
    sides = []
    for seats in members.values():
        first, is_team = placings[seats[0]], len(seats) > 1
        sides.append(
            Side(
                team_name(first.team) if is_team else first.name,
                team_color(first.team) if is_team else first.avatar.color,
                tuple(placings[seat].avatar for seat in seats),
                tuple(seats),
                min(placings[seat].place for seat in seats),
                first.wins if first.points is None else first.points,
            )
        )
    return sides


def ending_headline(placings: Sequence[Placing], people: Collection[int], boss: int | None = None) -> str:
    """Say who has won a match that is over. `people` are the seats that were played at this computer."""
    winners = [side for side in sides_of(placings) if side.place == 1]
    if boss is not None:
        name = OPPONENTS[boss]
        return tr("You beat {name} together", name=name) if winners else tr("{name} wins", name=name)
    if len(winners) != 1:
        return tr_as("nobody won", "Draw")
    is_ours_alone = len(people) == 1 and tuple(people) == winners[0].seats
    return tr("You win") if is_ours_alone else tr("{name} wins", name=winners[0].name)
