"""The rows of a seat's card that each choose a value."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tetris.engine.text.words import tr
from tetris.game.modes.opponents import ENGINE, OPPONENTS, opponent_label
from tetris.game.modes.roster import COLOR, TEAM
from tetris.game.rules.options import Option
from tetris.profile.profiles import Profile
from tetris.scenes.services.local_player import LocalPlayer, Participant
from tetris.scenes.together.same_screen.lobby import LocalBot, LocalLobby
from tetris.scenes.together.same_screen.seat_card import (
    HANDICAP_ROWS,
    CardChoice,
    ColorChoice,
    OpponentChoice,
)
from tetris.ui.widgets.items import Item

_Row = TypeVar("_Row", bound=CardChoice)


def _attribute_row(participant: Participant, option: Option, kind: type[_Row]) -> _Row:
    name = option.name
    return kind(option, partial(getattr, participant, name), partial(setattr, participant, name))


def team_and_handicap_rows(participant: Participant) -> list[Item]:
    return [_attribute_row(participant, option, CardChoice) for option in (TEAM, *HANDICAP_ROWS)]


def opponent_row(bot: LocalBot, has_engine: bool, confirm: Callable[[], object]) -> Item:
    opponents = [*OPPONENTS, *([ENGINE] if has_engine else [])]
    option = Option("opponent", tr("Opponent"), opponents, 1, opponent_label)
    row = _attribute_row(bot, option, OpponentChoice)
    row.confirm = confirm
    return row


def color_row(lobby: LocalLobby, participant: Participant) -> Item:
    option = Option(COLOR.name, COLOR.title, lobby.free_colors(participant), participant.color)
    return ColorChoice(option, lambda: participant.color, partial(lobby.choose_color, participant))


def profile_row(lobby: LocalLobby, person: LocalPlayer) -> Item:
    def choose(profile: Profile | None) -> None:
        lobby.choose_profile(person, profile or lobby.profiles.guest())

    choices = [None, *lobby.free_profiles(person)]
    option = Option("profile", tr("Profile"), choices, None, lambda each: each.name if each else tr("Guest"))
    return CardChoice(option, lambda: None if person.profile.is_guest else person.profile, choose)
