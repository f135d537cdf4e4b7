"""From the message that begins a match to its game."""

from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.game.versus.battle import Battle
from tetris.network.messages import Begin

COUNTDOWN_SECONDS = 3.0
LONGEST_CUT = 15.0
"""A connection can be cut for so many seconds, and the player keeps their seat."""
PING_SECONDS, SILENCE_TO_REDIAL, _SECONDS_TO_GREET_AGAIN = 1.0, 3.0, 1.0
SILENCE_TO_GIVE_UP = PING_SECONDS + LONGEST_CUT + SILENCE_TO_REDIAL + _SECONDS_TO_GREET_AGAIN
"""The last ping may have come a while before the cut, and the next dial a while after it."""


def set_up(begin: Begin, seat: int = SPECTATOR) -> tuple[Setup, Battle]:
    """Raises ValueError."""
    players = [{"name": card.name, "handicap": card.handicap} for card in begin.players]
    options = {"game": begin.game, "rounds": begin.rounds, "players": players, "seat": seat}
    setup = Setup.checked(BATTLE, begin.seed, options)
    battle = setup.start()
    assert isinstance(battle, Battle)
    return setup, battle
