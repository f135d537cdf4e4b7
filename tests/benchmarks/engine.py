"""The engine's strength, speed and calibration. Each prints as it goes, so it can be stopped early.

Run: uv run python -m tests.benchmarks.engine, and then one of these:

    versus guideline|league ROUNDS OPPONENT [FIRST_SEED]
        Strength 10 against an OPPONENT at the same pace. That is `blind`, for itself when it is not told of
        incoming garbage; the folder of the last release, for its strength 10; or the command of another
        program's bot, such as that release's `tetris tbp`.
    progress guideline|league ROUNDS EARLIER.npz
        Quick self-play against an earlier network, which shows whether training still helps.
    hundred GAMES
    races GAMES
    calibration guideline|league ROUNDS
"""

import os
import sys
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from tests.benchmarks.old_bot import OldBot
from tests.benchmarks.self_play import OPTIONS, SelfPlay
from tetris.bot.advisers import run_now
from tetris.bot.api import (
    HANDLING,
    STRONGEST,
    AwaitedEngine,
    BotPlayer,
    SearchAdviser,
    Situation,
    analyse,
    winning_chance,
)
from tetris.bot.batches.chances import chance
from tetris.bot.batches.features import features
from tetris.bot.batches.network import Network, saved, trained
from tetris.bot.tbp import conversation
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import bot_session, play_pieces
from tetris.play.controllers import BotController
from tetris.play.duel import MOST_PIECES, interval
from tetris.play.session import Session

RATED_EVERY = 20


def mean_and_interval(values, digits=1):
    margin = 1.96 * np.std(values, ddof=1) / np.sqrt(len(values))
    return f"{np.mean(values):.{digits}f} ± {margin:.{digits}f}"


def without_threat(advise, situation, *others):
    return run_now(advise, situation._replace(threat=0, not_due=()), *others)


def adviser_for(opponent, rules):
    if opponent == "blind":
        return nullcontext(SearchAdviser(STRONGEST, without_threat))
    if opponent.endswith("tetris tbp"):
        conversation.SECONDS_TO_THINK = 0  # Ours thinks only when it is asked, so waiting changes nothing.
    return OldBot(opponent, rules == "league") if Path(opponent).is_dir() else AwaitedEngine(opponent)


def rated_round(rules, bots, number, first_seed):
    """Play as `tetris duel` does. Return the winner, both levels, and the chances given to the first bot."""
    seed, swapped = divmod(number, 2)
    setup = Setup.checked("versus", first_seed + seed, HANDLING | OPTIONS[rules])
    match = setup.start()
    seats = [BotController(side, match, bots[side ^ swapped](2 * setup.seed + side)) for side in (0, 1)]
    session, (own, other), chances = Session(setup, match, seats), match.levels[:: -1 if swapped else 1], []
    session.start()
    while not match.over and max(own.tally.pieces, other.tally.pieces) < MOST_PIECES:
        if own.tally.pieces > RATED_EVERY * (len(chances) + 1):
            chances.append(winning_chance(Situation.of(own, other)))
        session.step()
    return None if match.winner is None else match.winner ^ swapped, (own, other), chances


def versus(rules, rounds, opponent, first_seed=0):
    seconds, winners, totals, rated = [], [], np.zeros((2, 2)), []

    def timed(*job):
        begun, advice = time.process_time(), run_now(*job)
        seconds.append(time.process_time() - begun)
        return advice

    with adviser_for(opponent, rules) as adviser:
        bots = [
            partial(BotPlayer, STRONGEST, adviser=each) for each in (SearchAdviser(STRONGEST, timed), adviser)
        ]
        for number in range(int(rounds)):
            winner, levels, chances = rated_round(rules, bots, number, int(first_seed))
            winners.append(winner)
            rated += [(np.array(chances), winner == 0)] * (winner is not None)
            totals += [(level.tally.attack, level.tally.pieces) for level in levels]
            won, lost, drawn = map(winners.count, (0, 1, None))
            low, high = interval(won, won + lost)
            own, other = totals[:, 0] / totals[:, 1]
            print(
                f"won {won}, lost {lost}, drawn {drawn} ({low:.0%} to {high:.0%}); {own:.2f} rows a piece"
                f" against {other:.2f}; {totals[0, 1]:.0f} pieces at {1000 * np.mean(seconds):.1f} ms",
                flush=True,
            )
    if opponent == "blind":  # The chances are those against an equal.
        print_calibration(rated)


def progress(rules, rounds, earlier):
    """The first side of each pair has today's network, and the second the earlier one."""
    with np.load(earlier) as arrays:
        networks = trained(rules), Network(*(arrays[field] for field in Network._fields))

    def judge(layer, coming):
        seen = features(layer, coming)
        return layer.earned + np.choose(layer.group % 2, [network.judge(seen) for network in networks])

    play = SelfPlay(rules, pairs=40, seed=2)
    while len(play.rounds) < int(rounds):
        play.turn(None, judge)
    wins, played = sum(won for _, won in play.rounds), len(play.rounds)
    print(
        "won {} of {}: {:.1%} ({:.1%} to {:.1%})".format(wins, played, wins / played, *interval(wins, played))
    )


def hundred(games):
    rows = []
    for seed in range(int(games)):
        session = bot_session(Setup.checked("hundred", seed, HANDLING), STRONGEST)
        list(play_pieces(session, None))
        rows.append(session.game.tally.attack / 100)
    print(f"{mean_and_interval(rows, 3)} rows a piece")


def races(games):
    for mode in ("sprint", "dig"):
        pieces, errors = [], []
        for seed in range(int(games)):
            session = bot_session(Setup.checked(mode, seed, HANDLING), STRONGEST)
            level, guesses = session.game, []
            for _ in play_pieces(session, None):
                if level.tally.pieces % 5 == 1 and level.piece.active and not level.over:
                    guesses.append(level.tally.pieces + analyse(Situation.of(level), 1).best[0].pieces)
            assert level.won, "it did not finish"
            pieces.append(level.tally.pieces)
            errors += [guess - pieces[-1] for guess in guesses]
        print(
            f"{mode}: {mean_and_interval(pieces)} pieces; estimates are {np.mean(errors):+.1f} on average,"
            f" and miss by {np.mean(np.abs(errors)):.1f}"
        )


def print_calibration(rated):
    """Print each tenth. The positions of a round share an outcome, so the intervals count by rounds."""
    print(f"{len(rated)} rounds, from both sides")
    for tenth in range(10):
        sums = np.zeros((len(rated), 3))
        for each, (chances, won) in zip(sums, rated, strict=True):
            for side, outcome in ((chances, won), (1 - chances, not won)):
                inside = side[np.minimum(9, side * 10 // 1) == tenth]
                each += len(inside), inside.sum(), len(inside) * outcome
        count, said, wins = sums.sum(axis=0)
        if count:
            margin = 1.96 * np.linalg.norm(sums[:, 2] - sums[:, 0] * wins / count) / count
            print(
                f"rated {said / count:.1%}, won {wins / count:.1%} ± {margin:.1%}, of {count:.0f} positions"
            )


def calibration(rules, rounds):
    """Rate the positions of fresh games of self-play."""
    play, weights = SelfPlay(rules, pairs=40, seed=1), saved(rules)["chances"]
    while len(play.rounds) < int(rounds):
        play.turn(trained(rules))
    print_calibration([(chance(weights, leads.T, 0), won) for leads, won in play.rounds])


if __name__ == "__main__":
    {each.__name__: each for each in (versus, progress, hundred, races, calibration)}[sys.argv[1]](
        *sys.argv[2:]
    )
