"""Time a perfect clear and its chance, with the caches empty. Run: python -m tests.benchmarks.solver

The boards are the starts of real perfect clears, with random bags.
"""

import time
from statistics import median

from tetris import perfect_clear
from tetris.bot.api import BagDraw, ChanceProblem, Hand, bitboard_of, chance_slice
from tetris.bot.solving import building, tiling
from tetris.engine.rng import Rng, Stream
from tetris.training.exercises.bags import random_bags
from tetris.training.exercises.clear_drills import unfinished_clear


def positions(rng, pieces, trials):
    """Yield a board that takes this many pieces, and a queue of random bags."""
    for _ in range(trials):
        board = unfinished_clear(pieces, rng)[0] if pieces < 10 else []
        building._places.cache_clear()
        tiling._fitting.cache_clear()
        yield board, random_bags(rng, pieces + 1)[: pieces + 1]


def time_solving(rng, pieces, trials):
    times, solved = [], 0
    for board, queue in positions(rng, pieces, trials):
        start = time.process_time()
        solved += perfect_clear(board, queue) is not None
        times.append(1000 * (time.process_time() - start))
    assert solved, "none was solved"
    print(f"{pieces} pieces: median {median(times):.1f} ms, slowest {max(times):.0f}; {solved}/{trials}")


def time_chance(rng, pieces, known, trials):
    """The known pieces are the end of one bag, and the rest come from the next."""
    times, exact = [], 0
    for board, queue in positions(rng, pieces, trials):
        draws = (BagDraw("IJLOSTZ", pieces + 1 - known),)
        problem = ChanceProblem(bitboard_of(board), Hand(queue[:known]), draws, (4,))
        start = time.process_time()
        while not (chance := chance_slice(problem, len(times))).is_final:
            pass
        times.append(time.process_time() - start)
        exact += chance.is_exact and chance.is_best
    print(
        f"The chance for {pieces} pieces, with {known} known and {chance.queues} queues: "
        f"median {median(times):.2f} s, slowest {max(times):.2f}; {exact}/{trials} exact"
    )


if __name__ == "__main__":
    rng = Rng(1, Stream.PIECES)
    for pieces, trials in ((4, 200), (6, 200), (10, 30)):
        time_solving(rng, pieces, trials)
    for pieces, known, trials in ((4, 1, 20), (6, 2, 10), (7, 7, 20), (8, 7, 10), (9, 7, 5), (10, 7, 5)):
        time_chance(rng, pieces, known, trials)
