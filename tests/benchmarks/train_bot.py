"""Trains the bot's network by self-play, and saves it in resources/bot/. With none there, it starts afresh.

Run: uv run python -m tests.benchmarks.train_bot MINUTES

A position is worth what the best line of five pieces from it earns, and nine tenths of where that line ends.
Many games go on at once on the same pieces, so that the luck of the queue can be taken out. They are dealt by
`random`, not by the game's own generator, so no game that is measured has been seen here.
"""

import os
import random
import sys
import time
from itertools import islice

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from tetris.bot.batches.boards import heights
from tetris.bot.batches.features import PATTERNS
from tetris.bot.batches.layers import SearchLayer, children, joined
from tetris.bot.batches.network import FILE, Network, trained
from tetris.bot.bitboard import from_cells
from tetris.bot.evaluation import evaluate
from tetris.bot.weights import ATTACKING
from tetris.game.rules.ruleset import Ruleset

GAMES, WIDTH, DEPTH, DISCOUNT, WORST = 48, 6, 5, 0.9, -25
HIDDEN = 48, 16
dice, rules = np.random.default_rng(), Ruleset()


def empty_games():
    zeros = np.zeros(GAMES, np.int32)
    return SearchLayer(
        np.zeros((10, GAMES), np.uint32), zeros + ord("O"), zeros, zeros, zeros, *[zeros * 0.0] * 2, zeros
    )


def untrained():
    figures = len(empty_games().features().figures)
    shapes = (HIDDEN[0], figures), (HIDDEN[0], 1), HIDDEN[::-1], (HIDDEN[1], 1), HIDDEN[1], figures, PATTERNS
    spreads = 0.03, 0.1, 0.15, 0.1, 0.05, 0, 0
    return Network(*(dice.normal(0, *each).astype(np.float32) for each in zip(spreads, shapes, strict=True)))


def look_ahead(games, queue, network):
    """A beam for each game. Gives the last layer, by game and best first, and where each game begins."""
    layer, owner = games._replace(earned=np.zeros(GAMES)), np.arange(GAMES)
    for remaining, name in enumerate(queue, 1 - len(queue)):
        batches = np.array_split(np.arange(len(owner)), 1 + len(owner) // 100)
        layer = joined([children(layer, batch, name, rules).judged(network) for batch in batches])
        owner = owner[layer.parent]
        order = np.argsort(owner * 1e5 - layer.value)
        order = order[np.arange(len(order)) - np.searchsorted(owner[order], owner[order]) < 60]
        order = order[np.sort(np.unique(layer.only(order).hashes() + owner[order] * 2**32, True)[1])]
        if remaining:
            order = order[np.arange(len(order)) - np.searchsorted(owner[order], owner[order]) < WIDTH]
        layer, owner = layer.only(order), owner[order]
    return layer, np.searchsorted(owner, np.arange(GAMES + 1))


def next_games(ends, starts):
    """Now and then not the best end, since those that the search turns down must be judged rightly too."""
    reach = np.minimum(np.diff(starts), dice.choice([1, 4, 60], GAMES, p=[0.45, 0.35, 0.2]))
    games = ends.only(np.minimum(starts[:-1] + dice.integers(np.maximum(1, reach)), len(ends.value) - 1))
    for game in np.flatnonzero(dice.random(GAMES // 2) < 0.4):  # Half of them have garbage to dig.
        rows = int(dice.choice([1, 1, 2, 2, 3, 4, 5]))
        games.boards[:, game] = games.boards[:, game] << rows | (1 << rows) - 1
        games.boards[dice.integers(10), game] ^= (1 << rows) - 1
    games.boards[:, (heights(games.boards).max(axis=0) > 17) | (dice.random(GAMES) < 0.01)] = 0
    return games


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
        patterns + 0.0004 * network.patterns,  # A rare pattern stays near 0.
    )


def either_way_round(layers):
    return joined([each._replace(boards=each.boards[:: random.choice((1, -1))]) for each in layers])


class Learner:
    """Adam. `steady` is a running mean of the network, and is what plays and is saved."""

    def __init__(self, network):
        self._network, self.steady = network, Network(*(each.copy() for each in network))
        self._moments = [np.zeros((2, *each.shape), np.float32) for each in network]

    def learn(self, seen, wanted, rate):
        errors = (self._network.judge(seen) - wanted).reshape(-1, GAMES)
        luck = 0.9 * errors.mean(axis=1, keepdims=True)  # The rest keeps all the values from drifting.
        errors = np.clip(errors - luck, -4, 4).ravel().astype(np.float32)
        slopes = gradient(self._network, seen, errors / len(errors))
        for weights, mean, slope, (speed, size) in zip(
            self._network, self.steady, slopes, self._moments, strict=True
        ):
            speed += 0.1 * (slope - speed)
            size += 0.005 * (slope**2 - size)
            weights -= rate * (speed / (np.sqrt(size) + 1e-4) + 0.02 * weights)
            mean += 0.01 * (weights - mean)
        return errors.std()


def self_play(learner):
    """Yields the games, each one's best end, and all the ends."""
    games, queue = empty_games(), []
    while True:
        queue += random.sample("IJLOSTZ", 7) * (len(queue) < DEPTH)
        ends, starts = look_ahead(games, queue[:DEPTH], learner.steady)
        best = ends.only(np.minimum(starts[:-1], len(ends.value) - 1))
        best.earned[np.diff(starts) == 0] = WORST
        yield games, best, ends
        games, queue = next_games(ends, starts), queue[DEPTH:]


def by_the_weights(layer):
    boards = [
        from_cells(
            (x, y) for x, column in enumerate(board) for y in range(column.bit_length()) if column >> y & 1
        )
        for board in layer.boards.T.tolist()
    ]
    values = np.array([evaluate(board, ATTACKING) for board in boards]) / 170
    return np.maximum(WORST, values + (layer.chain > 0) + (layer.spare == ord("T")))


def imitate(learner):
    """From nothing, self-play is slow to find its feet. So it first copies the bot's simpler judgement."""
    examples = []
    for _, _, ends in islice(self_play(learner), 100):
        some = ends.only(dice.integers(len(ends.value), size=GAMES * 10))
        examples.append((some.features(), by_the_weights(some)))
        for example in random.choices(examples, k=50):
            learner.learn(*example, 0.002)


def main(minutes):
    learner = Learner(trained() if FILE.exists() else untrained())
    if not FILE.exists():
        imitate(learner)
    lessons, errors, begun = [], [0], time.monotonic()
    for games, best, _ in self_play(learner):
        if (done := (time.monotonic() - begun) / 60 / minutes) >= 1:
            break
        lessons.append((games, best))
        for _ in range(6 * (len(lessons) >= 200)):
            chosen = random.choices(lessons[len(lessons) // 3 :], k=10)
            starts, ends = map(either_way_round, zip(*chosen, strict=True))
            wanted = ends.earned.clip(WORST) + DISCOUNT * learner.steady.judge(ends.features())
            errors.append(learner.learn(starts.features(), wanted, 0.001 * (1.05 - done)))
        if len(lessons) % 200 == 0:
            np.savez(FILE, **learner.steady._asdict())
            earned = np.mean([best.earned[GAMES // 2 :].clip(WORST) for _, best in lessons[-200:]]) / DEPTH
            print(f"{len(lessons) * GAMES:,}: earning {earned:.3f}, error {np.mean(errors[-999:]):.2f}")


if __name__ == "__main__":
    main(float(sys.argv[1]))
