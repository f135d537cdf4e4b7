"""How far the review can be trusted, and how fast it is.

Run: uv run python -m tests.benchmarks.review, and then one of these:

    planted COUNT       Plant this many blunders in each kind of game, and count those that are found.
    strongest GAMES     Count the errors that the review finds in strength 10's own games of each kind.
    strengths MOVES     Give the accuracy of each strength, over this many moves.
    playouts COUNT [REPLAY ...]
                        Play out this many blunders of our matches and digs, or of those files.
    speed
"""

import os
import random
import sys
import time
from collections import Counter
from itertools import count, islice
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from tests.benchmarks.playouts import average_results, shares_won, solo_results
from tests.training.review.games import blunders_for, bot_game, bot_match, sealing_moves
from tetris.app.desktop.worker import Priority, Worker
from tetris.bot.api import STRENGTHS, Move, from_cells, resting_places
from tetris.play.duel import interval
from tetris.play.header import setup_from
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.training.review.aims import Aim, MoveVerdict, aim_of
from tetris.training.review.jobs import accuracy_of, judge_moves, outline_rounds
from tetris.training.review.judging import Judge
from tetris.training.review.review import RunningReview

KINDS = {"guideline": Aim.WIN, "league": Aim.WIN, "sprint": Aim.PIECES, "dig": Aim.PIECES, "ultra": Aim.ROWS}


def share(part, whole):
    return "{} of {}: {:.1%} ({:.1%} to {:.1%})".format(part, whole, part / whole, *interval(part, whole))


def questions(kind, strength, seed, pieces=100):
    aim = KINDS[kind]
    if aim is Aim.WIN:
        replay = bot_match((strength, strength), seed, kind, pieces)
    else:
        replay = bot_game(kind, strength, seed, pieces)
    return [each for outline in outline_rounds(replay, aim) for each in outline.questions]


def planted(wanted):
    """Each goes into a game of strength 7. The figure for a small hole is for comparison, and has no aim."""
    dice = random.Random(0)
    for title, moves_for in (("blunders", blunders_for), ("any two sealed cells", sealing_moves)):
        for kind, aim in KINDS.items():
            games = ([each.placement for each in questions(kind, 7, seed, 60)] for seed in count())
            places = (each.situation for game in games for each in dice.sample(game, len(game) // 6))
            cases = islice(((each, moves) for each in places if (moves := moves_for(each))), int(wanted))
            verdicts = [Judge(aim, each).judge(dice.choice(moves)).verdict for each, moves in cases]
            found = sum(each.is_serious for each in verdicts)
            print(f"{title}, {kind}: {share(found, len(verdicts))}", flush=True)


def strongest(games):
    for kind, aim in KINDS.items():
        asked = [each for seed in range(int(games)) for each in questions(kind, 10, seed)]
        verdicts = Counter(each.judgement.verdict for each in judge_moves(aim, asked))
        serious = verdicts[MoveVerdict.MISTAKE] + verdicts[MoveVerdict.BLUNDER]
        print(
            f"{kind}: {share(serious, len(asked))}; {verdicts[MoveVerdict.INACCURACY]} inaccuracies",
            flush=True,
        )


def strengths(wanted):
    """Each meets strength 6 on the same seeds and at the same pace, so that all face the same pressure."""
    for strength in STRENGTHS:
        games = (bot_match((strength, 6), seed, pieces=80, paces=(1.5, 1.5)) for seed in count())
        rounds = (each for game in games for each in outline_rounds(game, Aim.WIN))
        asked = (each for outline in rounds for each in outline.questions if each.seat == 0)
        moves = judge_moves(Aim.WIN, list(islice(asked, int(wanted))))
        parts = [accuracy_of(Aim.WIN, moves[start : start + 50]) for start in range(0, len(moves), 50)]
        margin = 1.96 * np.std(parts, ddof=1) / np.sqrt(len(parts))
        print(f"{strength}: {accuracy_of(Aim.WIN, moves):.1f} ± {margin:.1f}", flush=True)


def blunders_in(aim, asked):
    """Yield the position, the move and the suggested move of each blunder."""
    for each in asked:
        judgement, situation = judge_moves(aim, [each])[0].judgement, each.placement.situation
        if judgement.verdict is MoveVerdict.BLUNDER:
            name, cells = judgement.better[0].piece, from_cells(judgement.better[0].cells)
            spin = resting_places(situation.board, name, situation.rules)[cells]
            yield situation, [each.placement.move, Move(name != situation.queue[0], name, cells, spin)]


def playouts(wanted, *files):
    """Ours are the blunders of strengths 1 to 4. A Sprint or an Ultra has too few to count."""

    def own_games(kind):
        return (each for seed in count() for each in questions(kind, 1 + seed % 4, seed))

    replays = (replay_of(read_import(Path(file).read_text("utf-8")), None) for file in files)
    imported = (
        each for replay in replays for part in outline_rounds(replay, Aim.WIN) for each in part.questions
    )
    sources = [(kind, KINDS[kind], own_games(kind)) for kind in ("guideline", "dig")]
    for title, aim, asked in [("imported", Aim.WIN, imported)] if files else sources:
        play_out = shares_won if aim is Aim.WIN else solo_results
        blunders = islice(blunders_in(aim, asked), int(wanted))
        results = np.array([average_results(play_out, *each) for each in blunders])
        worse = int((results[:, 0] < results[:, 1]).sum())
        print(
            f"{title}: {share(worse, len(results))}; on average {results.mean(axis=0).round(2)}", flush=True
        )


def timed_review(replay):
    """The processes start inside the time, as they do for a player."""
    begun, first, workers = time.perf_counter(), None, [Worker(Priority.NORMAL), Worker(Priority.NORMAL)]
    review = RunningReview(replay, aim_of(setup_from(replay.header)), [each.submit for each in workers], id)
    while not review.done:
        time.sleep(1 / 60)
        review.update()
        first = first or (review.progress and time.perf_counter() - begun)
    seconds = time.perf_counter() - begun
    for worker in workers:
        worker.close()
    moves = sum(len(player.moves) for each in review.report.rounds for player in each.players)
    return (
        f"{moves} moves in {seconds:.1f} s, or {1000 * seconds / moves:.1f} for 1,000; first at {first:.2f} s"
    )


def speed():
    """A weak player's game takes longest, since every error is searched twice."""
    print("Sprint:", timed_review(bot_game("sprint", 3, 0)))
    print("League match:", timed_review(bot_match((5, 5), 0, "league", 1000, rounds=4)))


if __name__ == "__main__":
    {each.__name__: each for each in (planted, strongest, strengths, playouts, speed)}[sys.argv[1]](
        *sys.argv[2:]
    )
