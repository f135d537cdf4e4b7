"""The puzzles that are ready to play, and the choice of the next one."""

from collections.abc import Callable
from functools import cache

import msgspec

from tetris.engine.resources import resource_path
from tetris.training.puzzles.fairness import is_fair
from tetris.training.puzzles.history import PuzzleHistory
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme

_MOST_MADE_PER_THEME = 30
_SAME_THEME_PENALTY = 150
"""In a mix, a puzzle counts as this much further from the player for each recent one of its theme."""


@cache
def built_in_puzzles() -> dict[str, Puzzle]:
    """Return the puzzles that come with the game, by key."""
    puzzles = msgspec.json.decode(resource_path("puzzles", "rated.json").read_bytes(), type=list[Puzzle])
    return {puzzle.key: puzzle for puzzle in puzzles if is_fair(puzzle)}


class MadePuzzles(msgspec.Struct, frozen=True):
    """These are the puzzles that were made for one player, and the keys of the games that were searched."""

    puzzles: tuple[Puzzle, ...] = ()
    searched_games: tuple[str, ...] = ()


class PuzzleStock:
    """A puzzle stock holds the built-in puzzles and those made since, and picks the one to play next."""

    def __init__(
        self, history: PuzzleHistory, made: MadePuzzles, store: Callable[[MadePuzzles], object]
    ) -> None:
        """`store` is called whenever the made puzzles change."""
        self.history, self._store = history, store
        self.searched_games = set(made.searched_games)
        self._made = {puzzle.key: puzzle for puzzle in made.puzzles}
        self._offered: dict[PuzzleTheme | None, Puzzle] = {}

    @property
    def general(self) -> dict[str, Puzzle]:
        """Return the puzzles that are not from the player's games, seen or not, by key."""
        return built_in_puzzles() | {key: each for key, each in self._made.items() if not each.move_number}

    def unseen(self, theme: PuzzleTheme | None = None) -> list[Puzzle]:
        seen = self.history.seen
        return [each for key, each in self.general.items() if key not in seen and theme in (None, each.theme)]

    def from_own_games(self) -> list[Puzzle]:
        """Return the unseen puzzles from the player's games, the nearest to their rating first."""
        own = (each for key, each in self._made.items() if each.move_number and key not in self.history.seen)
        return sorted(own, key=self.distance)

    def distance(self, puzzle: Puzzle) -> int:
        return abs(puzzle.rating - self.history.rating_for(puzzle.theme))

    def next_puzzle(self, theme: PuzzleTheme | None) -> Puzzle | None:
        """The choice stands until it has a result, so leaving and coming back does not dodge a puzzle."""
        offered = self._offered.get(theme)
        if offered and offered.key not in self.history.seen:
            return offered
        if chosen := min(self.unseen(theme), key=self._mismatch, default=None):
            self._offered[theme] = chosen
        return chosen

    def _mismatch(self, puzzle: Puzzle) -> int:
        return self.distance(puzzle) + _SAME_THEME_PENALTY * self.history.latest_themes.count(puzzle.theme)

    def add(self, puzzle: Puzzle) -> None:
        """Keep a puzzle, unless it is unfair."""
        if is_fair(puzzle):
            self._made[puzzle.key] = puzzle
            self._save()

    def mark_searched(self, key: str) -> None:
        self.searched_games.add(key)
        self._save()

    def _save(self) -> None:
        """Drop the puzzles that have been seen, and those of a full theme that suit the player least."""
        kept = self.from_own_games()
        for theme in PuzzleTheme:
            made = (each for each in self.unseen(theme) if each.key in self._made)
            kept += sorted(made, key=self.distance)[:_MOST_MADE_PER_THEME]
        self._made = {puzzle.key: puzzle for puzzle in kept}
        self._store(MadePuzzles(tuple(kept), tuple(sorted(self.searched_games))))
