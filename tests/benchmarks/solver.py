"""How long the perfect-clear solver takes, with its caches empty. Run: python -m tests.benchmarks.solver"""

import time
from statistics import median

from tetris import perfect_clear
from tetris.bot.solving import building, tiling
from tetris.engine.rng import Rng, Stream
from tetris.training.exercises.clear_drills import unfinished_clear
from tetris.training.exercises.openers import random_bags

if __name__ == "__main__":
    rng = Rng(1, Stream.PIECES)
    for pieces, trials in ((4, 200), (6, 200), (10, 30)):
        times, solved = [], 0
        for _ in range(trials):
            board = unfinished_clear(pieces, rng)[0] if pieces < 10 else []
            queue = random_bags(rng, pieces + 1)[: pieces + 1]
            building._places.cache_clear()
            tiling._fitting.cache_clear()
            start = time.process_time()
            solved += perfect_clear(board, queue) is not None
            times.append(1000 * (time.process_time() - start))
        assert solved, "none was solved"
        print(f"{pieces} pieces: median {median(times):.1f} ms, slowest {max(times):.0f}; {solved}/{trials}")
