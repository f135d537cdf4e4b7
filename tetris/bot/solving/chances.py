"""The chance of a perfect clear. Each tiling is found once, and tested against all the queues together."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tetris.bot.bitboard import BELOW
from tetris.bot.placements import resting_places
from tetris.bot.solving.building import BuildSite, Hand, PlacedPiece
from tetris.bot.solving.queues import UNITS, BagDraw, PossibleQueues, names_in
from tetris.bot.solving.tiling import likeliest_tilings
from tetris.game.rules.rotation import Rotation, SuperRotation
from tetris.game.rules.ruleset import Ruleset

_TILINGS_PER_TURN = 50
_SLICE_SECONDS = 0.05
_MOST_EFFORT = 150_000
"""The chance may cost as much as testing this many tilings, and the best move as much again."""
_EFFORT_OF_A_TURN, _EFFORT_OF_A_PAUSE = 3, 150


class ChanceProblem(NamedTuple):
    """A chance problem asks how many of the queues that may follow a hand can empty a board."""

    board: int
    hand: Hand
    draws: tuple[BagDraw, ...]
    heights: tuple[int, ...]
    """A clear of any of these numbers of lines counts."""
    rotation: Rotation = SuperRotation()


class ClearChance(NamedTuple):
    """A clear chance is what a search has found so far. Its counts can only rise."""

    queues: int
    solvable: int
    is_exact: bool
    """If this is false, more queues may be solvable."""
    move: PlacedPiece | None
    kept: int
    """This many queues are still solvable after the move."""
    is_best: bool
    """If this is false, the move may keep more queues, and so may another."""
    progress: float

    @property
    def is_final(self) -> bool:
        return self.progress == 1


class _TilingStream(NamedTuple):
    """A stream yields the tilings of one stock, which only some of the queues can place."""

    tilings: Iterator[list[PlacedPiece] | None]
    queues: int


class _ChanceSearch:
    """A chance search settles which queues are solvable, and then which first move keeps most of them."""

    def __init__(self, problem: ChanceProblem) -> None:
        self._problem, self._queues = problem, PossibleQueues(problem.hand, problem.draws)
        self._kept: dict[PlacedPiece, int] = defaultdict(int)
        self._solvable = self._effort = 0
        self._is_exact = self._is_best = False

    def run(self) -> Iterator[ClearChance]:
        """Yield the state after each turn of work, and the result last."""
        for stages_done, stage in enumerate([self._settle_chance(), self._settle_move()]):
            self._effort = 0
            for share in stage:
                if self._effort >= _MOST_EFFORT:
                    break
                yield self._state((stages_done + max(share, self._effort / _MOST_EFFORT)) / 2)
        yield self._state(1)

    def _state(self, progress: float) -> ClearChance:
        every, solvable = self._queues.every.bit_count(), self._solvable.bit_count()
        move = max(self._kept, key=self._count_kept, default=None)
        kept = self._count_kept(move) if move else 0
        is_exact = self._is_exact or solvable == every
        is_best = self._is_best or (is_exact and kept == solvable)
        return ClearChance(every, solvable, is_exact, move if kept else None, kept, is_best, progress)

    def _count_kept(self, move: PlacedPiece) -> int:
        return self._kept[move].bit_count()

    def _settle_chance(self) -> Iterator[float]:
        """Yield the share of the work that is done, after each turn."""
        streams = self._streams(None)
        at_first = len(streams)
        while streams := [each for each in streams if each.queues & ~self._solvable]:
            yield 1 - len(streams) / at_first
            self._take_turn(streams, None, self._queues.every & ~self._solvable)
        self._is_exact = True

    def _settle_move(self) -> Iterator[float]:
        """Try the likeliest moves first, and leave each as soon as it cannot beat the best."""
        moves = sorted(self._first_moves(), key=self._count_kept, reverse=True)
        possible, best = self._solvable if self._is_exact else self._queues.every, 0
        for index, move in enumerate(moves):
            streams = self._streams(move) if best < possible.bit_count() else []
            while streams := [each for each in streams if each.queues & possible & ~self._kept[move]]:
                at_most = self._kept[move]
                for stream in streams:
                    at_most |= stream.queues & possible
                if at_most.bit_count() <= best:
                    break
                yield index / len(moves)
                self._take_turn(streams, move, possible & ~self._kept[move])
            best = max(best, self._count_kept(move))
        self._is_best = True

    def _first_moves(self) -> list[PlacedPiece]:
        rules = Ruleset(rotation=self._problem.rotation)
        return [
            PlacedPiece(name, cells)
            for name in map(names_in, self._queues.allowing[1])
            for cells in resting_places(self._problem.board, name, rules)
        ]

    def _streams(self, move: PlacedPiece | None) -> list[_TilingStream]:
        """Return a stream for each stock that could fill the rows, after the move if one is given."""
        board, allowing = self._problem.board, self._queues.allowing
        name, cells = (move.name, move.cells) if move else ("", 0)
        streams = []
        for lines in self._problem.heights:
            space = BELOW[lines] ^ board
            pieces = space.bit_count() // 4
            if pieces < len(allowing) and not cells & ~space:
                streams += [
                    _TilingStream(likeliest_tilings(space ^ cells, names.replace(name, "", 1)), queues)
                    for stock, queues in allowing[pieces].items()
                    if name in (names := names_in(stock))
                ]
        return streams

    def _take_turn(self, streams: list[_TilingStream], move: PlacedPiece | None, wanted: int) -> None:
        """Test a few tilings of the first stream, and send it to the back unless it has run out."""
        stream = streams.pop(0)
        wanted &= stream.queues
        self._effort += _EFFORT_OF_A_TURN
        for tried, tiling in enumerate(stream.tilings, 1):
            self._effort += _EFFORT_OF_A_PAUSE if tiling is None else 1
            if tiling is not None:
                wanted ^= self._test([move, *tiling] if move else tiling, [move] if move else tiling, wanted)
            if tiling is None or tried == _TILINGS_PER_TURN or not wanted:
                streams.append(stream)
                return

    def _test(self, tiling: Sequence[PlacedPiece], firsts: Sequence[PlacedPiece], queues: int) -> int:
        """Record and return those of the queues that can build the tiling, starting with one of `firsts`."""
        site, solved = BuildSite(self._problem.board, 0, self._problem.rotation), 0
        for first in firsts:
            if built := _TilingTest(tiling, self._queues).built_by(queues, site, first):
                self._kept[first] |= built
                solved |= built
        self._solvable |= solved
        return solved


class _TilingTest:
    """A tiling test finds the queues that can build one tiling, in any order."""

    def __init__(self, tiling: Sequence[PlacedPiece], queues: PossibleQueues) -> None:
        self._tiling, self._allowing = tiling, queues.allowing
        self._tried: dict[int, int] = {}
        """For each partly built board, this holds the queues that have already been followed from it."""

    def built_by(
        self, queues: int, site: BuildSite, piece: PlacedPiece, stock: int = 0, placed: int = 0
    ) -> int:
        """Return those of the queues that can place this piece next, and then the rest of the tiling."""
        stock, placed, filled = stock + UNITS[piece.name], placed + 1, site.filled | piece.cells
        tried = self._tried.get(filled, 0)
        queues &= self._allowing[placed].get(stock, 0) & ~tried
        if not queues or not site.can_place(piece):
            return 0
        if placed == len(self._tiling):
            return queues
        self._tried[filled] = tried | queues
        site, built = site.with_piece(piece), 0
        for following in self._tiling:
            if not following.cells & filled:
                built |= self.built_by(queues ^ built, site, following, stock, placed)
        return built


@lru_cache(maxsize=1)
def _running_search(problem: ChanceProblem, search_id: int) -> Iterator[ClearChance]:
    return _ChanceSearch(problem).run()


def chance_slice(problem: ChanceProblem, search_id: int) -> ClearChance:
    """Continue the search that this process keeps under `search_id`. To cancel it, stop calling."""
    search, deadline = _running_search(problem, search_id), time.perf_counter() + _SLICE_SECONDS
    return next(chance for chance in search if chance.is_final or time.perf_counter() > deadline)
