"""Tunes the plain search's weights by self-play (cross-entropy). Paste the last that it prints.

Run: uv run python -m tests.benchmarks.tune_bot MINUTES
Seeds from 1,000,000 up are used here, so judge the result on smaller ones.
"""

import random
import statistics
import sys
import time
from multiprocessing import Pool

from tetris.bot.bitboard import ROW, STRIDE
from tetris.bot.search import LOST, Effort, expand, rank_moves
from tetris.bot.situation import Situation
from tetris.bot.weights import ATTACKING, Weights

EFFORT = Effort(nodes=550, depth=4)
PIECES, POPULATION, ELITE = 200, 28, 8


def attack_per_piece(weights, seed, effort=EFFORT):
    """One game. In the second half garbage comes too, so that the bot learns to dig."""
    dice = random.Random(seed)
    pieces = "".join("".join(dice.sample("IJLOSTZ", 7)) for _ in range(PIECES // 7 + 3))
    situation, sent = Situation(0, ""), 0
    for number in range(PIECES):
        wanted = 6 - len(situation.queue)
        situation, pieces = situation._replace(queue=situation.queue + pieces[:wanted]), pieces[wanted:]
        if number > PIECES / 2 and number % 20 == 0:
            row = ROW ^ 1 << dice.randrange(10)
            situation = situation._replace(board=situation.board << 2 * STRIDE | row << STRIDE | row)
        ranking = rank_moves(situation, weights, effort)
        if not ranking or ranking[0][1] < LOST / 2:
            return sent / PIECES - 0.1
        node = next(node for node in expand(situation, weights) if node.first == ranking[0][0])
        situation, sent = node.situation, sent + node.sent
    return sent / PIECES


def main(minutes):
    dice, deadline = random.Random(0), time.monotonic() + 60 * minutes
    means, spreads = list(ATTACKING), [0.3 * abs(weight) + 6 * bool(weight) for weight in ATTACKING]
    seed = 1_000_000
    with Pool() as pool:
        while time.monotonic() < deadline:
            seed += 1
            tried = [Weights(*map(round, map(dice.gauss, means, spreads))) for _ in range(POPULATION)]
            results = pool.starmap(attack_per_piece, [(weights, seed) for weights in tried], chunksize=1)
            elite = [weights for _, weights in sorted(zip(results, tried, strict=True), reverse=True)[:ELITE]]
            for index, values in enumerate(zip(*elite, strict=True)):
                means[index] += 0.6 * (statistics.mean(values) - means[index])
                spreads[index] += 0.15 * (statistics.stdev(values) - spreads[index])
            print(f"{statistics.mean(results):.3f} {Weights(*map(round, means))}", flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]))
