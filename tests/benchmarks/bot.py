"""The bot's attack, its strengths and its medals.

Run: uv run python -m tests.benchmarks.bot attack [STRENGTH ...] | strengths [ROUNDS] | medals
"""

import os
import sys
import time
from functools import partial
from itertools import pairwise
from multiprocessing import Pool

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from tests.support import bot_plays
from tetris.bot.advisers import warm_up
from tetris.bot.bot_player import HANDLING, BotPlayer
from tetris.bot.strengths import STRENGTHS
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import bot_session, play_pieces
from tetris.play.duel import play_round


def solo(strength, seed, pieces=500):
    """Rows a piece, pieces a second, and the mean and the longest processor time for a piece, in ms."""
    warm_up(strength.style)
    session = bot_session(Setup.checked("practice", seed, HANDLING | {"gravity": True}), strength)
    moments = [time.process_time(), *(time.process_time() for _ in play_pieces(session, pieces))]
    level, times = session.game, [1000 * (after - before) for before, after in pairwise(moments)]
    assert level.tally.lines, "it cleared nothing"
    return level.tally.attack / len(times), len(times) * 60 / level.tick, sum(times) / len(times), max(times)


def attack(pool, *chosen):
    for strength in [STRENGTHS[int(each)] for each in chosen or (9, 10)]:
        rows, _, mean, slowest = zip(*pool.map(partial(solo, strength), range(5), chunksize=1), strict=True)
        print(f"{strength.effort}: {sum(rows) / 5:.3f} rows a piece ({min(rows):.3f} to {max(rows):.3f})")
        print(f"    {sum(mean) / 5:.1f} ms a piece, the slowest {max(slowest):.0f}")


def strengths(pool, rounds=20):
    for number, strength in STRENGTHS.items():
        rows, pace, mean, _ = solo(strength, 0, 200)
        pair = [partial(BotPlayer, STRENGTHS[max(1, each)]) for each in (number, number - 1)]
        wins = pool.map(partial(play_round, pair), range(int(rounds) * (number > 1)), chunksize=1).count(0)
        print(
            f"{number}: {pace:.2f} pieces/s, {60 * pace * rows:.0f} rows a minute, {mean:.1f} ms; won {wins}"
        )


def medal(mode, strength):
    session, level = bot_plays(Setup.checked(mode, 0, HANDLING), strength)
    list(play_pieces(session, None))
    ranking, result = session.setup.mode.ranking, level.result()
    sign = -1 if ranking.less_is_better else 1
    return ranking.qualifies(result) * sum(
        sign * ranking.value(result) >= sign * each for each in session.setup.mode.medals
    )


def medals(pool):
    for mode in ("sprint", "ultra", "dig", "marathon"):
        print(mode, pool.map(partial(medal, mode), (1, 3, 5, 7, 10), chunksize=1))


if __name__ == "__main__":
    with Pool() as processes:
        {each.__name__: each for each in (attack, strengths, medals)}[sys.argv[1]](processes, *sys.argv[2:])
