"""The players of a battle, with their teams and handicaps."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tetris.engine.text.words import joined, tr
from tetris.game.formats.replay import MOST_PLAYERS, NAMELESS, clean_name
from tetris.game.modes.opponents import ENGINE, OPPONENTS, Opponent, opponent_label
from tetris.game.rules.options import Option, switch
from tetris.game.versus.contests import Teams

_PERCENT = "{}%".format
MOST_TEAMS = 4

STRENGTH = Option("strength", tr("Their strength"), (*OPPONENTS, ENGINE), 3, opponent_label)
HANDICAP = Option(
    "handicap",
    tr("Handicap"),
    range(13),
    0,
    tip=tr("A handicap is so many rows of garbage to start on or, in a race, so many more lines to clear."),
)
ATTACK = Option(
    "attack", tr("Attack"), range(25, 301, 25), 100, _PERCENT, tip=tr("How much garbage this player sends.")
)
SPEED = Option(
    "speed",
    tr("Speed"),
    (25, 50, 75, 100, 150, 200, 400, 800),
    100,
    _PERCENT,
    tip=tr("How fast this player's pieces fall."),
)
TEAM = Option("team", tr("Team"), range(MOST_TEAMS + 1), 0, lambda team: str(team) if team else tr("None"))
COLOR = Option("color", tr("Colour"), range(MOST_PLAYERS), 0)
COLOR_NAMES = (
    tr("Blue"),
    tr("Orange"),
    tr("Green"),
    tr("Pink"),
    tr("Purple"),
    tr("Yellow"),
    tr("Red"),
    tr("White"),
)
"""At one screen, a person without a name is called after their colour."""
_FIELDS = {each.name: each for each in (HANDICAP, ATTACK, SPEED, TEAM, COLOR, switch("here", "", False))}


def display_name(name: str, bot: Opponent | None) -> str:
    """Clean a player's name. A name that the game gave, with or without a number, is made translatable."""
    name = clean_name(name) or NAMELESS
    if name in COLOR_NAMES:
        return COLOR_NAMES[COLOR_NAMES.index(name)]
    given = OPPONENTS.get(bot, NAMELESS) if isinstance(bot, int) else NAMELESS
    first, _, rest = name.partition(" ")
    return joined(" ", [given, rest]) if first == given and (rest.isdigit() or name == given) else name


class Player(NamedTuple):
    """A player is one entry of a roster. A replay stores it as an object with these names."""

    name: str
    handicap: int = 0
    bot: Opponent | None = None
    """This is set only if this computer plays for them."""
    team: int = 0
    """This is 0 for a player who is alone."""
    attack: int = 100
    speed: int = 100
    color: int | None = None
    """If this is None, the colour is that of the seat."""
    here: bool = False
    """This is true for a person at the computer that recorded the game."""

    @classmethod
    def of(cls, entry: Mapping[str, Any]) -> "Player":
        return cls(**{name: entry[name] for name in cls._fields if name in entry})

    def entry(self) -> dict[str, Any]:
        changed = {
            name: value for name, value in self._asdict().items() if value != self._field_defaults.get(name)
        }
        return {"name": self.name, "handicap": self.handicap} | changed


def teams_of(players: Sequence[Player]) -> Teams:
    return tuple(player.team or -1 - seat for seat, player in enumerate(players))


class Roster(Option):
    """A roster is the option that lists the players."""

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list) and 2 <= len(value) <= MOST_PLAYERS and all(map(self._is_player, value))
        )

    @staticmethod
    def _is_player(entry: Any) -> bool:
        return (
            isinstance(entry, dict)
            and isinstance(entry.get("name"), str)
            and "handicap" in entry
            and ("bot" not in entry or STRENGTH.allows(entry["bot"]))
            and all(option.allows(entry[name]) for name, option in _FIELDS.items() if name in entry)
        )

    @property
    def limits(self) -> str:
        return f"a list of 2 to {MOST_PLAYERS}, each with a name and a handicap"
