"""The timings that a room and its guests share, and the battle that both build from `Begin`."""

import json
from collections.abc import Sequence
from typing import Any

from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.roster import Player
from tetris.game.modes.setup import Setup
from tetris.game.versus.battle import Battle
from tetris.network.messages import Begin, Card

COUNTDOWN_SECONDS = 3.0
_LONGEST_OUTAGE = 15.0
"""A player keeps their seat through an outage of this many seconds."""
PING_SECONDS, SILENCE_TO_RECONNECT, _SECONDS_TO_GREET_AGAIN = 1.0, 3.0, 1.0
SILENCE_TO_GIVE_UP = PING_SECONDS + _LONGEST_OUTAGE + SILENCE_TO_RECONNECT + _SECONDS_TO_GREET_AGAIN
"""The last ping may come a while before an outage, and the reconnection a while after it."""
_MOST_BRACKETS = 200


def player_of(card: Card, here: bool = False) -> Player:
    return Player(card.name, card.handicap, None, card.team, card.attack, card.speed, card.color, here)


def read_entry(text: str) -> Any:
    """Parse a game that came as text, or raise ValueError. The battle mode checks what it holds."""
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise ValueError("the game is nested too deeply")
    return json.loads(text)


def set_up(begin: Begin, seats: Sequence[int] = (), own_seat: int = SPECTATOR) -> tuple[Setup, Battle]:
    """Build the battle as the computer that plays these seats sees it, or raise ValueError."""
    options = {
        "game": begin.game,
        "rounds": begin.rounds,
        "balance": begin.balance,
        "games": list(map(read_entry, begin.games)),
        "players": [player_of(card, seat in seats).entry() for seat, card in enumerate(begin.players)],
        "seat": own_seat,
        "room": True,
    }
    setup = Setup.checked(BATTLE, begin.seed, options)
    battle = setup.start()
    assert isinstance(battle, Battle)
    return setup, battle
