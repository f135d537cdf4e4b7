"""Many quick matches at once, for training the bot's networks and checking their chances of winning.

Each turn, every game plays the best line of five pieces that a narrow beam finds. Then the holes of the rows
that rose are shown, and the rows that it sent reach its opponent, due within two pieces. The pieces are dealt
by numpy, not by the game's own generator, so no game that is measured has been seen here.
"""

from typing import NamedTuple

import numpy as np

from tetris.bot.batches.beam import Beam, QueueStep, scored
from tetris.bot.batches.chances import DEPTH, WIDTH, WORST, standing
from tetris.bot.batches.features import PIECES, features, nearness
from tetris.bot.batches.layers import SPAWN_COLUMNS, SPAWN_ROW, SearchLayer, joined, moves_from
from tetris.game.modes.league import BATTLE_PRESETS
from tetris.game.modes.setup import Setup

OPTIONS = {"guideline": BATTLE_PRESETS[0].values, "league": BATTLE_PRESETS[1].values}
NEW_HOLE = 0.15
"""A row that rises with others has this chance of a hole of its own, as if another attack had begun."""
ENDS = 40


def rules_of(name):
    return Setup.checked("versus", 0, OPTIONS[name]).start().levels[0].rules


class Turn(NamedTuple):
    """A turn holds where each game began, where its best line ended, and what it knew of the pieces."""

    starts: SearchLayer
    ends: SearchLayer
    is_lost: np.ndarray
    coming: tuple
    """Each of these two holds the nearness of the pieces with none to five of them in sight."""
    coming_after: tuple


class SelfPlay:
    """The games are pairs of opponents, then games alone, and then detours from any of those.

    A detour starts from a line that a search turned down, since those must be judged rightly too.
    """

    def __init__(self, name, pairs, alone=0, detours=0, seed=None):
        self.rules, self.dice = rules_of(name), np.random.default_rng(seed)
        self.paired, self.lasting, self.size = 2 * pairs, 2 * pairs + alone, 2 * pairs + alone + detours
        self.games, self._queue = self._fresh(), ""
        self._standings = [[] for _ in range(pairs)]
        self.rounds = []
        """Each finished round holds the first side's lead in standing at each turn, and whether it won."""

    def _fresh(self):
        games, spare = np.arange(self.size), self.dice.choice(list(PIECES.encode()), self.size)
        return SearchLayer.of(np.zeros((10, self.size), np.uint32), spare=spare, is_calm=games >= self.paired)

    def start_from(self, games, queue, bag):
        """Replace the games. The pieces to come are `queue`, and then those of `bag` in any order."""
        self.games, self._queue = games, queue + "".join(self.dice.permutation(list(bag)))

    def _coming(self, start, seen):
        left = (len(self._queue) - start - seen) % 7 or 7
        return nearness(self._queue[start : start + seen], self._queue[start + seen :][:left])

    def turn(self, network, judge=None):
        """Play five pieces in every game. `judge` may take the place of the network's plain value."""
        while len(self._queue) < 2 * DEPTH + 7:
            self._queue += "".join(self.dice.permutation(list(PIECES)))
        judge = judge or (lambda layer, coming: layer.earned + network.judge(features(layer, coming)))
        starts, wait, steps = self.games, self.dice.choice(3, p=[0.4, 0.4, 0.2]), []
        for ply, name in enumerate(self._queue[:DEPTH]):
            # A real player searches again at each piece, so the judge is shown a little more of the queue.
            coming = self._coming(ply + 1, max(2, DEPTH - 1 - ply))
            steps.append(
                QueueStep(name, 99 * (ply < wait), lambda layer, coming=coming: judge(layer, coming))
            )
        shown = self._with_holes(starts)
        layer = Beam(self.rules, WIDTH).follow(shown, steps[:-1])[-1].layer
        last = scored(layer, moves_from(layer, steps[-1].name, self.rules), steps[-1], self.rules)
        ends = Beam(self.rules, ENDS if self.size > self.lasting else 1).best(last).layer
        bounds = np.searchsorted(ends.group, np.arange(self.size + 1))
        best = ends.only(np.minimum(bounds[:-1], len(ends.value) - 1))
        is_blocked = shown.boards[SPAWN_COLUMNS].max(axis=0) >> SPAWN_ROW > 0
        is_lost = (np.diff(bounds) == 0) | (best.earned < 10 * WORST) | is_blocked
        sights = (tuple(self._coming(start, seen) for seen in range(6)) for start in (0, DEPTH))
        turn = Turn(starts, best, is_lost, *sights)
        self._note_rounds(standing(shown, np.where(is_lost, WORST, best.value)), is_lost)
        self.games, self._queue = self._next_games(turn, ends, bounds), self._queue[DEPTH:]
        return turn

    def _with_holes(self, games):
        boards, hole = games.boards.copy(), self.dice.integers(10, size=self.size)
        for row in range(games.risen.max()):
            rises = games.risen > row
            boards[:, rises] = ((boards << 1 | (np.arange(10)[:, None] != hole)) & 0xFFFFFF)[:, rises]
            hole = np.where(
                self.dice.random(self.size) < NEW_HOLE, self.dice.integers(10, size=self.size), hole
            )
        kept = {name: getattr(games, name) for name in ("spare", "chain", "combo", "threat", "is_calm")}
        return SearchLayer.of(boards, **kept, garbage=games.garbage + games.risen, group=np.arange(self.size))

    def _note_rounds(self, standings, is_lost):
        for pair, leads in enumerate(self._standings):
            first, second = 2 * pair, 2 * pair + 1
            leads.append(standings[:, first] - standings[:, second])
            if is_lost[first] != is_lost[second]:
                self.rounds.append((np.array(leads), bool(is_lost[second])))
            if is_lost[first] or is_lost[second]:
                leads.clear()

    def _next_games(self, turn, ends, bounds):
        games, detours = np.arange(self.size), self.size - self.lasting
        origins = np.r_[: self.lasting, self.dice.choice(self.lasting, detours)]
        reach = np.minimum(np.diff(bounds)[origins], self.dice.choice([6, ENDS], self.size))
        ranks = self.dice.integers(np.maximum(1, reach)) * (games >= self.lasting)
        following = ends.only(np.minimum(bounds[origins] + ranks, len(ends.value) - 1))
        others = np.where(origins < self.paired, origins ^ 1, origins)
        following.threat[:] += turn.ends.sent[others] * (origins < self.paired)
        is_over = turn.is_lost[origins] | turn.is_lost[others] | (following.earned < 10 * WORST)
        is_over |= (origins >= self.paired) & (self.dice.random(self.size) < 0.02)
        return joined([following, self._fresh()]).only(games + self.size * is_over)
