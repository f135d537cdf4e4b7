"""Search the bots' games for a puzzle of a given theme and rating."""

from collections.abc import Callable, Iterator

from tetris.engine.rng import Rng, Stream
from tetris.training.puzzles.making.games import BoardSnapshot, Sparring, clearing_positions
from tetris.training.puzzles.making.setting import PuzzleSetter, challenges
from tetris.training.puzzles.puzzle import HIGHEST_RATING, LOWEST_RATING, Puzzle, PuzzleTheme

_GAMES: dict[PuzzleTheme, Callable[[Rng], Iterator[BoardSnapshot]]] = {
    PuzzleTheme.SPIN: Sparring((3, 5, 6, 8), 6, 3).positions,
    PuzzleTheme.DIG: Sparring((3, 4, 6, 8), 9, 2).positions,
    PuzzleTheme.SURVIVE: Sparring((3, 5, 6, 8), 14, 4).positions,
    PuzzleTheme.COMBO: Sparring((3, 4, 4, 5, 6), 9, 2).positions,
    PuzzleTheme.FINISH: Sparring((5, 6, 8, 8), 9, 5).positions,
    PuzzleTheme.PERFECT_CLEAR: clearing_positions,
}
_RATINGS_BY_PIECES = {2: (600, 1200), 3: (700, 1900), 4: (1200, 2600), 5: (1700, 2600), 6: (1700, 2600)}
"""A challenge is tried only if the wanted rating is usual for its number of pieces."""
_CLOSE_ENOUGH = 100
_WORK_PER_POINT = 28
"""The distance that is close enough grows by a point for this much work, which is counted in states."""
_WORK_PER_POSITION = 40


def make_puzzle(seed: int, theme: PuzzleTheme | None = None, rating: int | None = None) -> Puzzle:
    """Make a puzzle near a rating. The seed picks what is not given, and the same arguments repeat."""
    rng = Rng(seed, Stream.BOT)
    theme = theme or list(PuzzleTheme)[rng.below(len(PuzzleTheme))]
    wanted = LOWEST_RATING + rng.below(HIGHEST_RATING - LOWEST_RATING) if rating is None else rating
    return _Miner(theme, min(HIGHEST_RATING, max(LOWEST_RATING, wanted))).mine(rng)


def make_puzzles(seed: int) -> Iterator[Puzzle]:
    """Yield different puzzles without end, taking the themes in turn."""
    rng, keys = Rng(seed, Stream.BOT), set()
    while True:
        for theme in rng.shuffled(PuzzleTheme):
            if (puzzle := make_puzzle(rng.below(1 << 62), theme)).key not in keys:
                keys.add(puzzle.key)
                yield puzzle


class _Miner:
    """A miner keeps the puzzle nearest to a rating, and asks for less the longer it has worked."""

    def __init__(self, theme: PuzzleTheme, wanted: int) -> None:
        self._theme, self._wanted = theme, wanted
        self._work = 0

    def mine(self, rng: Rng) -> Puzzle:
        found: list[Puzzle] = []
        while True:
            for snapshot in _GAMES[self._theme](rng):
                found = sorted([*found, *self._puzzles_at(snapshot)], key=self._distance)[:1]
                if found and self._distance(found[0]) <= _CLOSE_ENOUGH + self._work // _WORK_PER_POINT:
                    return found[0]

    def _distance(self, puzzle: Puzzle) -> int:
        return abs(puzzle.rating - self._wanted)

    def _puzzles_at(self, snapshot: BoardSnapshot) -> Iterator[Puzzle]:
        self._work += _WORK_PER_POSITION
        for challenge in challenges(snapshot, self._theme):
            lowest, highest = _RATINGS_BY_PIECES[challenge.pieces]
            slack = self._work // _WORK_PER_POINT
            if lowest - slack <= self._wanted <= highest + slack:
                setter = PuzzleSetter(challenge)
                if puzzle := setter.puzzle():
                    yield puzzle
                self._work += setter.solver.states
