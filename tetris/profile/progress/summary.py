"""A profile's progress, in three numbers."""

from typing import NamedTuple

from tetris.profile.games.records import Records
from tetris.profile.progress.journey import Journey
from tetris.profile.progress.medals import standings


class ProgressSummary(NamedTuple):
    """A summary counts the games played, the Journey's stars, and the modes that have earned a medal."""

    games: int
    stars: int
    medals: int

    @classmethod
    def of(cls, records: Records) -> "ProgressSummary":
        medals = sum(each.medal > 0 for each in standings(records))
        return cls(records.totals["games"], Journey(records).stars(), medals)
