"""Which of the names in the imported games is the player's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from tetris.profile.imports.entry import Entry, PlayerTotals
from tetris.profile.profile_folders import name_key


@dataclass(frozen=True)
class Identity:
    """An identity is the player's name on the other site, with its id there, which outlasts a renaming."""

    name: str | None = None
    """This is None until the player has been asked, and "" if no name was theirs."""
    id: str = ""

    @classmethod
    def read(cls, text: str) -> "Identity":
        """After any damage, the player is asked again."""
        try:
            return msgspec.json.decode(text, type=cls)
        except (msgspec.DecodeError, RecursionError):
            return cls()

    @classmethod
    def named(cls, name: str, entries: Iterable[Entry]) -> "Identity":
        """Take the id from the newest game that has one for this name."""
        for player in reversed(_named_players(entries)):
            if player.id and name and name_key(player.name) == name_key(name):
                return cls(player.name, player.id)
        return cls(name)

    @property
    def text(self) -> str:
        return msgspec.json.encode(self).decode() + "\n"

    def player_in(self, entry: Entry) -> PlayerTotals | None:
        """Return None if the game is someone else's. A game without names is the player's own."""
        return next(filter(self._is, entry.players), None) if entry.has_names else entry.players[0]

    def _is(self, player: PlayerTotals) -> bool:
        if self.id and player.id:
            return self.id == player.id
        return bool(self.name) and name_key(player.name) == name_key(self.name or "")


def _named_players(entries: Iterable[Entry]) -> list[PlayerTotals]:
    """List the players of every game, the oldest game first."""
    in_order = sorted(entries, key=lambda each: each.date)
    return [player for entry in in_order if entry.has_names for player in entry.players]


def names_in(entries: Iterable[Entry]) -> list[tuple[str, int]]:
    """List each person's latest name with their number of games, the commonest first."""
    players = _named_players(entries)
    latest = {player.id: player.name for player in players if player.id}
    return Counter(latest.get(player.id, player.name) for player in players).most_common()
