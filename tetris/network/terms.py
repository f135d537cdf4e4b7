"""What the host has chosen to play. The room and every guest check it in the same way."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.game.formats.replay import compact
from tetris.game.modes.battle import GAME, ROUNDS
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.party import PARTY_ROUNDS, party_games
from tetris.game.modes.roster import teams_of
from tetris.network.messages import Begin, Card, Choose
from tetris.network.setups import player_of, read_entry
from tetris.network.wire import encode

LARGEST_CHOICE = 24 * 1024
"""This leaves room in a `Begin` message for eight players with the longest names."""


def game_text(game: RoundGame) -> str:
    return compact(game.entry())


class Terms(NamedTuple):
    """The terms hold a choice that has been checked, and the game that it names."""

    choice: Choose
    game: RoundGame
    """A party does not play this, but draws its own games."""
    is_against_boss: bool

    @classmethod
    def checked(cls, choice: Choose) -> "Terms":
        """Check a choice as a replay's mode is checked, or raise ValueError with the reason."""
        if len(encode(choice)) > LARGEST_CHOICE:
            raise ValueError(tr("This mode is too large to send to a room."))
        ROUNDS.check(choice.rounds)
        if choice.party:
            PARTY_ROUNDS.check(choice.party)
        entries = next(option for option in BATTLE.options if option.name == "games")
        games = entries.check([read_entry(choice.mode)] if choice.mode else [])
        (game,) = BATTLE.games({"game": GAME.check(choice.game), "games": games})
        return cls(choice, game, game.has_boss and not choice.party)  # `has_boss` builds the blueprint.

    def has_two_sides(self, players: Sequence[Card]) -> bool:
        """Say whether these players would have someone to play against. A boss is a side too."""
        sides = set(teams_of(list(map(player_of, players))))
        return len(players) >= 2 and (self.is_against_boss or len(sides) >= 2)

    def begin(self, seed: int, players: list[Card]) -> Begin:
        choice = self.choice
        games = [choice.mode] if choice.mode else []
        if choice.party:
            games = list(map(game_text, party_games(seed, choice.party)))
        return Begin(seed, choice.game, 1 if choice.party else choice.rounds, players, choice.balance, games)
