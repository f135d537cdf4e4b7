"""The timings that a room and its guests share, and the battle that both build from `Begin`."""

from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.game.versus.battle import Battle
from tetris.network.messages import Begin

COUNTDOWN_SECONDS = 3.0
_LONGEST_OUTAGE = 15.0
"""A player keeps their seat through an outage of this many seconds."""
PING_SECONDS, SILENCE_TO_RECONNECT, _SECONDS_TO_GREET_AGAIN = 1.0, 3.0, 1.0
SILENCE_TO_GIVE_UP = PING_SECONDS + _LONGEST_OUTAGE + SILENCE_TO_RECONNECT + _SECONDS_TO_GREET_AGAIN
"""The last ping may come a while before an outage, and the reconnection a while after it."""


def set_up(begin: Begin, seat: int = SPECTATOR) -> tuple[Setup, Battle]:
    """Build the battle as the player in `seat` sees it, or raise ValueError."""
    players = [{"name": card.name, "handicap": card.handicap} for card in begin.players]
    options = {"game": begin.game, "rounds": begin.rounds, "players": players, "seat": seat}
    setup = Setup.checked(BATTLE, begin.seed, options)
    battle = setup.start()
    assert isinstance(battle, Battle)
    return setup, battle
