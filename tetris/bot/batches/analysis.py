"""The values and lines of chosen moves, and what they mean for the match or the race."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tetris.bot.batches.boards import Array
from tetris.bot.batches.chances import DEPTH, WIDTH, WORST, chance, standing
from tetris.bot.batches.judges import is_race, layer_of
from tetris.bot.batches.layers import TOPPED_OUT
from tetris.bot.batches.network import name_for, saved
from tetris.bot.batches.search import Search, first_moves, positions_along
from tetris.bot.lines import Analysis, Line
from tetris.bot.search import Effort
from tetris.bot.situation import Move, Situation

_RUNNERS_UP = 2  # This many more moves than were asked for get a beam, since their order may change.
_SHARE_APART = 4  # Each such beam is this many times narrower than the first search.


def analysis(situation: Situation, count: int, asked: Sequence[Move], effort: Effort) -> Analysis:
    legal = first_moves(situation)
    if not (firsts := list(dict.fromkeys([*legal, *asked]))):
        return Analysis([], [])
    tree = Search(situation, firsts, effort.depth)
    width = tree.width_for(effort.nodes)
    plies = tree.together(width)
    leaders = tree.ranking(plies)[: count + _RUNNERS_UP]
    chosen = list(dict.fromkeys([*leaders, *map(firsts.index, asked)]))
    plies = tree.apart(chosen, max(1, width // _SHARE_APART), positions_along(plies, chosen))
    found = [tree.line(plies, group) for group in range(len(chosen))]
    values = np.array([value for _, value in found])
    chances = _chances(situation, values) if situation.opponent else [None] * len(found)
    lines = {}
    for (moves, value), odds in zip(found, chances, strict=True):
        is_lost = value < TOPPED_OUT / 2
        pieces = -value if is_race(situation) and not is_lost else None
        lines[moves[0]] = Line(moves, TOPPED_OUT if is_lost else value, is_lost, odds, pieces)
    best = sorted(lines.values(), key=lambda line: -line.score)
    return Analysis(best[:count], [lines[move] for move in asked])


def quick_chance(situation: Situation) -> float | None:
    if not situation.opponent:
        return None
    return float(_chance_at(situation, situation.opponent, np.array([_quick_score(situation)]))[0])


def _chances(situation: Situation, values: Array) -> Sequence[float | None]:
    """The best move keeps the position's chance, and each other gives up what it scores less."""
    assert situation.opponent
    score = _quick_score(situation)
    if min(score, values.max()) <= WORST:  # The wider search knows better whether there is a way out.
        score = max(WORST, values.max())
    scores = np.linspace(score, WORST)
    falling = np.minimum.accumulate(_chance_at(situation, situation.opponent, scores))
    return list(map(float, np.interp(values.max() - values, score - scores, falling)))


def _chance_at(situation: Situation, opponent: Situation, scores: Array) -> Array:
    own = standing(layer_of(situation).only(np.zeros(len(scores), int)), scores)
    other = standing(layer_of(opponent), np.array([_quick_score(opponent)]))
    return chance(saved(name_for(situation.rules))["chances"], own, other)


def _quick_score(situation: Situation) -> float:
    """Score one side by the narrow search of self-play, to whose scores the chances were fitted."""
    return _score_alone(situation._replace(opponent=None, goal=None))


@lru_cache(maxsize=32)  # A review asks about each side of a position several times.
def _score_alone(situation: Situation) -> float:
    if not (firsts := first_moves(situation)):
        return WORST if situation.queue else 0
    tree = Search(situation, firsts, DEPTH)
    return float(tree.together(WIDTH)[-1].layer.value[0])
