"""The bot's attack, survival and ladder, on seeds that were not used for tuning.

Run: uv run python -m tests.benchmarks.bot
"""

import time
from itertools import pairwise
from multiprocessing import Pool

from tests.support import bot_plays, tap
from tetris import new_game
from tetris.bot.pilot import HANDLING, Pilot, think_now
from tetris.bot.strengths import STRENGTHS
from tetris.modes.setup import Setup
from tetris.play.bot_game import play_pieces
from tetris.training.errand import Errand
from tetris.training.review.review import Review


def solo(mode, seed, strength, pieces, **options):
    session, level = bot_plays(Setup.checked(mode, seed, HANDLING | options), strength)
    moments = [time.process_time(), *(time.process_time() for _ in play_pieces(session, pieces))]
    slowest = max(after - before for before, after in pairwise(moments))
    return level, (moments[-1] - moments[0]) / level.tally.pieces, slowest


def attack(seed):
    level, mean, slowest = solo("practice", seed, 10, 500, gravity=True)
    return level.tally.attack / 500, level.tally.pieces * 60 / level.tick, mean * 1000, slowest * 1000


def marathon(seed):
    return solo("marathon", seed, 10, None)[0].won


def duel(stronger, seed):
    """Whether a strength beats the one three below it. They change sides with each seed."""
    match, side = new_game("versus", seed=seed, **HANDLING), seed % 2
    pilots = [Pilot(STRENGTHS[stronger - 3 * (player != side)], seed) for player in (0, 1)]
    while not match.over:
        for player, pilot in enumerate(pilots):
            if button := pilot.choose(match.levels[player]):
                tap(match, button, player=player)
        match.update()
    return match.winner == side


def review():
    session, level = bot_plays(Setup.checked("sprint", 0, HANDLING), 3)
    list(play_pieces(session, None))
    start, judge = time.process_time(), Errand(Review(session.transcript.replay).plan(), think_now)
    while not judge.done:
        judge.update()
    print(f"review of a {level.tally.lines}-line Sprint: {time.process_time() - start:.1f} s")


def main():
    review()
    with Pool() as pool:
        for seed, figures in enumerate(pool.map(attack, range(5), chunksize=1)):
            print(
                "seed {}: {:.3f} rows a piece, {:.2f} pieces/s, {:.0f} ms a piece, slowest {:.0f}".format(
                    seed, *figures
                )
            )
        print(f"Marathons finished: {sum(pool.map(marathon, range(5), chunksize=1))} of 5")
        for stronger in (4, 7, 10):
            wins = sum(pool.starmap(duel, [(stronger, seed) for seed in range(10)], chunksize=1))
            print(f"{stronger} beats {stronger - 3}: {wins} of 10")
    level = solo("practice", 0, 1, 100, gravity=True)[0]
    print(f"strength 1: {level.tally.pieces * 60 / level.tick:.2f} pieces/s")


if __name__ == "__main__":
    main()
