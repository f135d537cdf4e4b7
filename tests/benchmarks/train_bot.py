"""Trains one of the bot's networks on matches against itself, and saves it in resources/bot/ as it goes.

Run: uv run python -m tests.benchmarks.train_bot guideline|league MINUTES

It goes on from the saved network, so it can be stopped at any time and run again. The learning rate falls
over the minutes that are given. A network with too few inputs or units is widened first.

A position is worth what the best line of five pieces from it earns, and nine tenths of where that line ends
once the opponent's next attack has come. All the games of a turn have the same pieces, so that the luck of
the queue can be taken out. The chance of winning is then fitted to the outcomes of the latest rounds.
"""

import os
import random
import sys
import time
from collections import deque

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from tests.benchmarks.self_play import SelfPlay
from tetris.bot.batches.chances import DEPTH, WORST
from tetris.bot.batches.features import PATTERNS, PIECES, features
from tetris.bot.batches.layers import joined
from tetris.bot.batches.network import Network, file_of, saved, trained

PAIRS, ALONE, DETOURS = 32, 14, 42
HIDDEN = 96, 32
DISCOUNT, RATE = 0.9, 0.0006
TURNS_A_LESSON, LESSONS_A_TURN, FIRST_TURNS, MOST_TURNS = 8, 6, 60, 10_000
MIRRORED = [PIECES.index(name) for name in PIECES.translate(str.maketrans("JLSZ", "LJZS"))]
dice = np.random.default_rng()


def widened(network, figures):
    """New inputs and units start with no effect on the output."""
    one, two = HIDDEN
    shapes = (one, figures), (one, 1), (two, one), (two, 1), (two,), (figures,), (PATTERNS,), (1,)
    gaps = (np.subtract(shape, each.shape) for shape, each in zip(shapes, network, strict=True))
    return Network(
        *(np.pad(each, [(0, more) for more in gap]) for each, gap in zip(network, gaps, strict=True))
    )


def gradient(network, seen, errors):
    first, second = network.hidden(seen.figures)
    at_second = np.outer(network.last, errors) * (second > 0)
    at_first = network.second.T @ at_second * (first > 0)
    patterns = np.bincount(seen.patterns.ravel(), np.tile(errors, len(seen.patterns)), PATTERNS)
    return Network(
        at_first @ seen.figures.T,
        at_first.sum(axis=1, keepdims=True),
        at_second @ first.T,
        at_second.sum(axis=1, keepdims=True),
        second @ errors,
        seen.figures @ errors,
        patterns + 0.0003 * network.patterns,  # A rare pattern stays near 0.
        errors.sum(keepdims=True),
    )


def for_inputs(network, matrix, shift):
    """Return the network that gives for x what this one gives for `matrix @ x + shift`."""
    return network._replace(
        first=network.first @ matrix,
        first_bias=network.first_bias + network.first @ shift,
        direct=network.direct @ matrix,
        bias=network.bias + network.direct @ shift,
    )


class Learner:
    """This runs Adam on whitened inputs. `steady` is a running mean of the network, and is what plays."""

    def __init__(self, network, figures):
        self._mean = figures.mean(axis=1, keepdims=True)
        sizes, axes = np.linalg.eigh(np.cov(figures) + 0.1 * np.eye(len(figures)))
        self._whiten, undo = ((axes * sizes**power @ axes.T).astype(np.float32) for power in (-0.5, 0.5))
        self.steady = network
        self._network = Network(*(each.copy() for each in for_inputs(network, undo, self._mean)))
        for weights in (self._network.first, self._network.second):
            is_new = ~weights.any(axis=1)
            weights[is_new] = dice.normal(0, 0.08, weights[is_new].shape)
        self._average = Network(*(each.copy() for each in self._network))
        self._moments = [np.zeros((2, *each.shape), np.float32) for each in network]
        self._steps = 0

    def learn(self, seen, wanted, trust, rate):
        """Each row of `wanted` is one turn. A position counts in proportion to its `trust`."""
        seen = seen._replace(figures=self._whiten @ (seen.figures - self._mean))
        values = self._network.judge(seen).reshape(wanted.shape)
        errors = values - wanted
        errors -= np.average(errors, axis=1, weights=trust, keepdims=True)  # This is the luck of the queue.
        pull = 0.05 * np.average(values, axis=1, weights=trust, keepdims=True)  # It keeps the mean near 0.
        weighted = ((errors + pull) * trust).clip(-8, 8).ravel().astype(np.float32)
        slopes = gradient(self._network, seen, weighted / len(weighted))
        self._steps += 1
        rate *= min(1, self._steps / 400)
        for weights, mean, slope, (speed, size) in zip(
            self._network, self._average, slopes, self._moments, strict=True
        ):
            speed += 0.1 * (slope - speed)
            size += 0.005 * (slope**2 - size)
            weights -= rate * (speed / (np.sqrt(size) + 1e-4) + 0.02 * weights)
            mean += 0.01 * (weights - mean)
        self.steady = for_inputs(self._average, self._whiten, -self._whiten @ self._mean)
        return np.sqrt(np.average(errors**2, weights=trust))


def either_way_round(layers, comings):
    """Return the features of these turns' positions, with each turn mirrored or not by chance."""
    flips = dice.random(len(layers)) < 0.5
    pairs = list(zip(layers, comings, flips, strict=True))
    layer = joined([each._replace(boards=each.boards[::-1]) if flip else each for each, _, flip in pairs])
    coming = np.hstack([each[MIRRORED] if flip else each for _, each, flip in pairs])
    return features(layer, coming.repeat(len(layers[0].value), axis=1))


def lesson(turns, network, refund):
    """Return the starts of these turns, what they proved to be worth, and how far to trust each.

    The attack that comes next is drawn afresh each time, so that its luck evens out. An attack earns the same
    whether it cancels or is sent, so each row that rises earns a `refund`, which stands for the row sent.
    """
    attacks = np.concatenate([turn.ends.sent[: 2 * PAIRS] for turn in turns])
    hit = [
        ends._replace(threat=ends.threat + dice.choice(attacks, len(ends.value)) * (1 - ends.is_calm))
        for ends in (turn.ends for turn in turns)
    ]
    later = network.judge(either_way_round(hit, [turn.coming_after[-1] for turn in turns]))
    starts, ends = joined([turn.starts for turn in turns]), joined(hit)
    wanted = ends.earned + DISCOUNT * later.clip(WORST) + refund * starts.risen
    wanted = np.where(np.concatenate([turn.is_lost for turn in turns]), WORST, wanted.clip(WORST))
    top = np.log2(starts.boards.max(axis=0) + 1) + starts.risen + starts.threat
    trust = 1 / (1 + (np.clip(top - 7, 0, 12) / 4) ** 2)  # The outcome varies most on a high stack.
    sights = [turn.coming[random.choice((0, 0, 1, 2, 3, 4, 5))] for turn in turns]
    seen = either_way_round([turn.starts for turn in turns], sights)
    return seen, wanted.reshape(len(turns), -1), trust.reshape(len(turns), -1)


def cost_of_a_row(turn, network):
    """Return what a row that rises costs on average. The refund is steered to bring this to 0."""
    games = turn.ends.only(np.arange(2 * PAIRS))
    before, after = (
        network.judge(features(games._replace(risen=games.risen + rows), turn.coming_after[0]))
        for rows in (0, 4)
    )
    return float(np.clip((before - after) / 4, -1.5, 1.5).mean())


def fitted_chances(rounds):
    """Fit the weights of `chances.chance` to these rounds, by logistic regression."""
    leads = np.concatenate([leads for leads, _ in rounds]).astype(float)
    won = np.concatenate([np.full(len(leads), won) for leads, won in rounds])
    weights, ridge = np.zeros(leads.shape[1]), 300 * np.eye(leads.shape[1])
    for _ in range(8):
        chances = 1 / (1 + np.exp(-leads @ weights))
        curvature = leads.T * (chances * (1 - chances)) @ leads + ridge
        weights += np.linalg.solve(curvature, leads.T @ (won - chances) - ridge @ weights)
    return weights.astype(np.float32)


def save(name, network, **others):
    draft = file_of(name).with_suffix(".draft.npz")
    np.savez(draft, **(saved(name) | network._asdict() | others))
    draft.replace(file_of(name))


def report(turns, errors):
    sent, lost = np.array([turn.ends.sent for turn in turns]), np.array([turn.is_lost for turn in turns])
    in_matches, alone = slice(2 * PAIRS), slice(2 * PAIRS, 2 * PAIRS + ALONE)
    through, solo = (sent[:, games].mean() / DEPTH for games in (in_matches, alone))
    life = DEPTH / max(1e-9, lost[:, in_matches].mean())
    return (
        f"{through:.3f} rows a piece get through, {solo:.3f} alone;"
        f" a loss in {life:.0f} pieces; error {np.mean(errors):.2f}"
    )


def main(name, minutes):
    begun, play = time.monotonic(), SelfPlay(name, PAIRS, ALONE, DETOURS)
    network = widened(trained(name), len(features(play.games, np.zeros((len(PIECES), 1))).figures))
    refund, pieces = float(saved(name)["refund"]), int(saved(name)["pieces"])
    turns, errors = [play.turn(network) for _ in range(FIRST_TURNS)], deque(maxlen=600)
    learner, count = Learner(network, lesson(turns, network, refund)[0].figures), FIRST_TURNS
    done = 0
    while done < 1:
        turns = [*turns[-MOST_TURNS:], play.turn(learner.steady)]
        count, done = count + 1, min(1, (time.monotonic() - begun) / 60 / minutes)
        for _ in range(LESSONS_A_TURN):
            chosen = random.choices(turns[len(turns) // 5 :], k=TURNS_A_LESSON)
            errors.append(learner.learn(*lesson(chosen, learner.steady, refund), RATE * (1.05 - done)))
        refund += 0.01 * cost_of_a_row(turns[-1], learner.steady)
        if count % 250 == 0 or done == 1:
            played, latest = pieces + count * play.size * DEPTH, play.rounds[len(play.rounds) // 3 :]
            chances = {"chances": fitted_chances(latest)} if len(latest) >= 300 else {}
            save(name, learner.steady, refund=refund, pieces=played, **chances)
            print(f"{played:,} pieces: {report(turns[-250:], errors)}; refund {refund:.2f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
