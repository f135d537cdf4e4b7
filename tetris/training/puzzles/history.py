"""Work out the ratings, the puzzles that are due and the best rush from the player's results."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from tetris.training.puzzles.glicko import Rating
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme

REPEAT_DAYS = (1, 3, 7, 21, 60)
_PUZZLE_DEVIATION = 100.0
"""A puzzle's rating is only an estimate, so each result counts for a little less."""
_DAYS_IN_A_PERIOD = 5
_FEWEST_RESULTS = 3


class PuzzleResult(Struct, frozen=True, omit_defaults=True, tag="puzzle"):
    """A puzzle result records the first try at a puzzle, each time that it is dealt."""

    day: date
    key: str
    theme: PuzzleTheme
    rating: int
    solved: bool
    missed: Puzzle | None = None
    """A missed puzzle is kept whole, so that it can come back."""


class RushResult(Struct, frozen=True, tag="rush"):
    """A rush result records the score of one rush, and the keys of the puzzles that it showed."""

    day: date
    score: int
    keys: tuple[str, ...]


@dataclass
class RatingTrack:
    """A rating track follows one rating through the results that moved it."""

    rating: Rating = field(default_factory=Rating)
    values: list[int] = field(default_factory=list)
    """The rating was at these values after each result."""
    solved: int = 0
    first_day: date | None = None
    last_day: date | None = None

    @property
    def value(self) -> int:
        return round(self.rating.value)

    @property
    def played(self) -> int:
        return len(self.values)

    @property
    def label(self) -> str:
        return f"{self.value}?" if self.rating.is_provisional else str(self.value)

    def add(self, result: PuzzleResult) -> None:
        days = max(0, (result.day - (self.last_day or result.day)).days)
        puzzle = Rating(result.rating, _PUZZLE_DEVIATION)
        self.rating = self.rating.rested(days / _DAYS_IN_A_PERIOD).after([(puzzle, result.solved)])
        self.values.append(self.value)
        self.solved += 1 if result.solved else 0
        self.first_day, self.last_day = self.first_day or result.day, result.day


class RatingChange(NamedTuple):
    """A rating change says how far one result moved the overall rating and that of its theme."""

    overall: int
    theme: int


class _Repeat(NamedTuple):
    """A repeat is a missed puzzle, with the day of its last try and its successes since the miss."""

    puzzle: Puzzle
    day: date
    successes: int = 0

    def days_left(self, today: date) -> int:
        return REPEAT_DAYS[self.successes] - (today - self.day).days


class PuzzleHistory:
    """A puzzle history adds up results in order. Only the first sight of a puzzle is rated."""

    def __init__(
        self,
        results: Iterable[PuzzleResult | RushResult],
        store: Callable[[PuzzleResult | RushResult], object],
        today: Callable[[], date],
    ) -> None:
        """`store` is called with each new result."""
        self._store, self._today = store, today
        self.overall = RatingTrack()
        self.by_theme = {theme: RatingTrack() for theme in PuzzleTheme}
        self.best_rush = 0
        self.count = 0
        self.seen: set[str] = set()
        self.latest_themes: deque[PuzzleTheme] = deque(maxlen=3)
        self._repeats: dict[str, _Repeat] = {}
        for result in results:
            self._add(result)

    def record(self, puzzle: Puzzle, solved: bool) -> RatingChange | None:
        """Return None if the puzzle has been seen before, and so moves no rating."""
        theme, is_rated = self.by_theme[puzzle.theme], puzzle.key not in self.seen
        overall_before, theme_before = self.overall.value, theme.value
        missed = None if solved else puzzle
        result = PuzzleResult(self._today(), puzzle.key, puzzle.theme, puzzle.rating, solved, missed)
        self._add(result)
        self._store(result)
        change = RatingChange(self.overall.value - overall_before, theme.value - theme_before)
        return change if is_rated else None

    def record_rush(self, score: int, shown: Iterable[Puzzle]) -> None:
        result = RushResult(self._today(), score, tuple(puzzle.key for puzzle in shown))
        self._add(result)
        self._store(result)

    def rating_for(self, theme: PuzzleTheme) -> int:
        """Return the rating at which to deal a theme. At first, the overall one stands in."""
        track = self.by_theme[theme]
        return (self.overall if track.played < _FEWEST_RESULTS else track).value

    def weakest_theme(self) -> PuzzleTheme | None:
        """Return None until two themes have a few results each."""
        known = [theme for theme, track in self.by_theme.items() if track.played >= _FEWEST_RESULTS]
        return min(known, key=self.rating_for) if len(known) > 1 else None

    def due(self) -> list[Puzzle]:
        """Return the missed puzzles whose day has come, the longest overdue first."""
        today = self._today()
        repeats = sorted(self._repeats.values(), key=lambda each: each.days_left(today))
        return [each.puzzle for each in repeats if each.days_left(today) <= 0]

    def days_until_repeat(self, puzzle: Puzzle) -> int | None:
        repeat = self._repeats.get(puzzle.key)
        return repeat.days_left(self._today()) if repeat else None

    def _add(self, result: PuzzleResult | RushResult) -> None:
        self.count += 1
        if isinstance(result, RushResult):
            self.best_rush = max(self.best_rush, result.score)
            self.seen.update(result.keys)
            return
        if result.key not in self.seen:
            self.overall.add(result)
            self.by_theme[result.theme].add(result)
            self.latest_themes.append(result.theme)
        self.seen.add(result.key)
        self._schedule(result)

    def _schedule(self, result: PuzzleResult) -> None:
        repeat = self._repeats.get(result.key)
        if result.missed:
            self._repeats[result.missed.key] = _Repeat(result.missed, result.day)
        elif repeat and result.solved and repeat.days_left(result.day) <= 0:
            if repeat.successes + 1 < len(REPEAT_DAYS):
                self._repeats[result.key] = _Repeat(repeat.puzzle, result.day, repeat.successes + 1)
            else:
                del self._repeats[result.key]
