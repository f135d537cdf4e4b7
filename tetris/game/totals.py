"""One player's counts, and the rates that every screen and command works out from them."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.game.level import Level


class Totals(NamedTuple):
    """These are one player's counts in a game, added up over all its rounds."""

    wins: int = 0
    score: int = 0
    lines: int = 0
    pieces: int = 0
    keys: int = 0
    attack: int = 0
    garbage: int = 0
    faults: int = 0
    ticks: int = 0
    """This is the time in play. It leaves out the breaks between rounds, and the time after a knock-out."""
    tick_rate: float = TICKS_PER_SECOND

    @classmethod
    def sum(cls, games: Sequence["Totals"]) -> "Totals":
        """Add up several games. Their ticks are converted, since a mode may have a rate of its own."""
        if len(games) == 1:
            return games[0]
        counts = map(sum, zip(*(each[: cls._fields.index("ticks")] for each in games), strict=True))
        ticks = round(sum(each.seconds for each in games) * TICKS_PER_SECOND)
        return cls(*counts)._replace(ticks=ticks)

    def plus(self, level: Level) -> "Totals":
        tally = level.tally
        return Totals(
            self.wins + 1 if level.won else self.wins,
            self.score + tally.score,
            self.lines + tally.lines,
            self.pieces + tally.pieces,
            self.keys + tally.keys,
            self.attack + tally.attack,
            self.garbage + tally.garbage,
            self.faults + tally.faults,
            self.ticks + level.tick,
            level.tick_rate,
        )

    @property
    def seconds(self) -> float:
        return self.ticks / self.tick_rate

    @property
    def pieces_a_second(self) -> float:
        return _rate(self.pieces, self.seconds)

    @property
    def attack_a_minute(self) -> float:
        return _rate(60 * self.attack, self.seconds)

    @property
    def attack_a_piece(self) -> float:
        return _rate(self.attack, self.pieces)

    @property
    def garbage_a_minute(self) -> float:
        return _rate(60 * self.garbage, self.seconds)

    @property
    def versus_score(self) -> float:
        return _rate(100 * (self.attack + self.garbage), self.seconds)

    @property
    def keys_a_piece(self) -> float:
        return _rate(self.keys, self.pieces)


def _rate(amount: float, per: float) -> float:
    return amount / per if per else 0.0
