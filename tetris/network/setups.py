"""From the message that begins a match to its game."""

from tetris.components.battle.battle import Battle
from tetris.modes.battle import SPECTATOR
from tetris.modes.catalog import BATTLE
from tetris.modes.setup import Setup
from tetris.network.messages import Begin

COUNTDOWN_SECONDS = 3.0
SECONDS_AWAY = 15.0
"""After so long with no connection, a player is out."""


def set_up(begin: Begin, seat: int = SPECTATOR) -> tuple[Setup, Battle]:
    """Raises ValueError."""
    players = [{"name": card.name, "handicap": card.handicap} for card in begin.players]
    options = {"game": begin.game, "rounds": begin.rounds, "players": players, "seat": seat}
    setup = Setup.checked(BATTLE, begin.seed, options)
    battle = setup.start()
    assert isinstance(battle, Battle)
    return setup, battle
