"""What the lists and charts know of an imported game."""

from dataclasses import dataclass
from datetime import datetime, timezone
from hashlib import sha256
from typing import Annotated, NamedTuple

from msgspec import Meta

from tetris.engine.local_time import in_local_time
from tetris.game.formats.replay import LONGEST_NAME, compact
from tetris.game.totals import Totals
from tetris.play.imports.games import GameKind, ImportedGame, Site

_LONGEST_ID = 64
_Count = Annotated[int, Meta(ge=0, le=10**15)]


@dataclass(frozen=True)
class PlayerTotals:
    """These are one player's totals over the rounds that could be read."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    id: Annotated[str, Meta(max_length=_LONGEST_ID)]
    """This is the site's id for the player, or "" if the file has none."""
    wins: _Count
    """A refused round counts too, if the file names its winner."""
    frames: _Count
    pieces: _Count
    attack: _Count
    garbage: _Count
    keys: _Count
    lines: _Count
    score: _Count

    @property
    def totals(self) -> Totals:
        counts = self.wins, self.score, self.lines, self.pieces, self.keys, self.attack, self.garbage
        return Totals(*counts, ticks=self.frames)


class Category(NamedTuple):
    """A category identifies the games that share a chart."""

    site: Site
    kind: GameKind
    goal: int


@dataclass(frozen=True)
class Entry:
    """An entry summarises one imported game, without saying which player is ours."""

    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{24}\Z")]
    site: Site
    kind: GameKind
    goal: _Count
    date: Annotated[datetime, Meta(tz=True)]
    """This is when the game was played or, if its file does not say, when it was imported."""
    players: Annotated[tuple[PlayerTotals, ...], Meta(min_length=1, max_length=2)]
    refused_rounds: _Count

    @classmethod
    def of(cls, game: ImportedGame) -> "Entry":
        date = datetime.fromisoformat(game.date) if game.date else datetime.now(timezone.utc)
        ids = dict(zip(game.names, game.ids, strict=False))
        players = tuple(_totals(game, name, ids.get(name, "")[:_LONGEST_ID]) for name in game.names)
        return cls(_key(game), game.site, game.kind, game.goal, date, players, len(game.refused))

    @property
    def category(self) -> Category:
        return Category(self.site, self.kind, self.goal)

    @property
    def is_match(self) -> bool:
        return len(self.players) > 1

    @property
    def has_names(self) -> bool:
        """Jstris does not say who played."""
        return self.site is not Site.JSTRIS

    @property
    def local_time(self) -> datetime:
        return in_local_time(self.date)

    def rival_of(self, player: PlayerTotals) -> PlayerTotals:
        return self.players[-1 if player is self.players[0] else 0]


def _key(game: ImportedGame) -> str:
    """Hash what was played, so that the key survives renaming, reformatting and re-encoding the file."""
    placements = [
        [(lock.piece, sorted(lock.cells)) for lock in player.locks]
        for each in game.played
        for player in each.players
    ]
    return sha256(compact([game.site.value, game.date, placements]).encode()).hexdigest()[:24]


def _totals(game: ImportedGame, name: str, site_id: str) -> PlayerTotals:
    rounds = [player for each in game.played for player in each.players if player.name == name]
    locks = [player.locks for player in rounds]
    return PlayerTotals(
        str.__str__(name),  # A stand-in for a missing name is a `Phrase`, which msgspec cannot store.
        site_id,
        wins=sum(player.won for player in rounds) + sum(each.winner == name for each in game.refused),
        frames=sum(player.frames for player in rounds),
        pieces=sum(map(len, locks)),
        attack=sum(sum(lock.attacks) for each in locks for lock in each),
        garbage=sum(lock.garbage for each in locks for lock in each),
        keys=sum(each[-1].keys for each in locks if each),
        lines=sum(lock.lines for each in locks for lock in each),
        score=sum(player.score for player in rounds),
    )
