"""The score of a battle, over its rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.game.versus.battle_level import LEFT_MATCH, BattleLevel
from tetris.game.versus.contests import Contest, Teams, team_places

_BREAK_TICKS, _PARTY_BREAK_TICKS = 150, 9 * TICKS_PER_SECOND


class Series(NamedTuple):
    """A series says who plays with whom, and for how long."""

    teams: Teams
    wins_needed: int = 1
    party_rounds: int = 0
    """If this is above 0, exactly this many rounds are played, and points decide the places."""

    @property
    def sides(self) -> int:
        return len(set(self.teams))

    @property
    def break_ticks(self) -> int:
        """Return the wait between rounds. A party's leaves time to read the standings and the next game."""
        return _PARTY_BREAK_TICKS if self.party_rounds else _BREAK_TICKS

    @property
    def most_rounds(self) -> int:
        """Return the number of rounds after which a match ends, so that draws cannot go on for ever."""
        return self.party_rounds or 1 + (self.wins_needed - 1) * (len(self.teams) + 1)

    def winners(self, places: Sequence[int]) -> list[int]:
        """Return the seats of the team that is first, or none if several teams are."""
        first = [seat for seat, place in enumerate(places) if place == 1]
        return first if len({self.teams[seat] for seat in first}) == 1 else []

    def points_for(self, place: int) -> int:
        """A place earns one point for each side that it beat, and the first earns one more."""
        return self.sides - place + (1 if place == 1 else 0)

    def round_points(self, places: Sequence[int]) -> list[int]:
        """Tied sides share the points of the places that they span, rounded down. If all tie, none scores."""
        by_side = list(dict(zip(self.teams, places, strict=True)).values())

        def share(place: int) -> int:
            tied = by_side.count(place)
            return sum(map(self.points_for, range(place, place + tied))) // tied if tied < self.sides else 0

        return list(map(share, places))


class Standings(NamedTuple):
    """The standings hold the score of a match after some rounds. Each list is indexed by seat."""

    series: Series
    knock_outs: tuple[int, ...]
    history: tuple[tuple[int, ...], ...] = ()
    """This holds the places in each round so far."""
    is_deserted: bool = False
    """This is true once so many have left that the match cannot go on."""
    gone: frozenset[int] = frozenset()
    """Every member of these teams has left."""

    @classmethod
    def at_start(cls, series: Series) -> "Standings":
        return cls(series, (0,) * len(series.teams))

    def with_round(self, places: Sequence[int]) -> "Standings":
        return self._replace(history=(*self.history, tuple(places)))

    def after(self, levels: Sequence[BattleLevel], contest: Contest, last: int) -> "Standings":
        """Return the standings with one more round added, which ended on the tick `last`."""
        fallen = [level for level in levels if level.over and level.tick <= last]
        credited = [level.knocked_out_by for level in fallen]
        staying = {
            team
            for team, level in zip(self.series.teams, levels, strict=True)
            if level not in fallen or level.retired_for != LEFT_MATCH
        }
        return self.with_round(contest.places(levels, last))._replace(
            knock_outs=tuple(count + credited.count(seat) for seat, count in enumerate(self.knock_outs)),
            is_deserted=len(staying) < min(2, self.series.sides),
            gone=frozenset(self.series.teams) - staying,
        )

    @property
    def rounds(self) -> int:
        return len(self.history)

    @property
    def last_places(self) -> tuple[int, ...]:
        return self.history[-1] if self.history else (1,) * len(self.series.teams)

    @property
    def wins(self) -> list[int]:
        winners = [seat for places in self.history for seat in self.series.winners(places)]
        return list(map(winners.count, range(len(self.series.teams))))

    @property
    def points(self) -> list[int]:
        seats = range(len(self.series.teams))
        rounds = list(map(self.series.round_points, self.history))
        return [sum(points[seat] for points in rounds) for seat in seats]

    @property
    def scores(self) -> list[int]:
        """Return the figures that decide the match: the points of a party, or else the rounds won."""
        return self.points if self.series.party_rounds else self.wins

    @property
    def over(self) -> bool:
        is_won = not self.series.party_rounds and max(self.wins) == self.series.wins_needed
        return is_won or self.is_deserted or self.rounds == self.series.most_rounds

    @property
    def places(self) -> list[int]:
        """Rank by the score. A match goes to its last round's winner, and a party never to one who left."""
        series = self.series
        if series.sides == 1:
            return list(self.last_places)
        columns = zip(series.teams, self.scores, self.wins, self.last_places, strict=True)
        keys = [
            (team not in self.gone if series.party_rounds else place == 1, score, wins, -place)
            for team, score, wins, place in columns
        ]
        return team_places(self.series.teams, keys)

    @property
    def winners(self) -> list[int]:
        return self.series.winners(self.places) if self.over else []
