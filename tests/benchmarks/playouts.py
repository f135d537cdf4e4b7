"""Play two moves out many times each, on the same random pieces, to see which really comes out better."""

import numpy as np

from tests.benchmarks.self_play import SelfPlay
from tetris.bot.api import Effort, best_moves, full_rows
from tetris.bot.batches.boards import from_bitboards
from tetris.bot.batches.features import PIECES
from tetris.bot.batches.judges import layer_of
from tetris.bot.batches.layers import TOPPED_OUT, after_moves, joined
from tetris.bot.batches.network import name_for, trained
from tetris.bot.batches.placements import SPINS, Places
from tetris.game.rules.progress import Measure

FEWEST_QUEUES, MOST_QUEUES, STANDARD_ERRORS = 10, 60, 2.5
GAMES_A_QUEUE, TURNS = 6, 12
SOLO_PIECES, SOLO_EFFORT = 30, Effort(500, 3)


def _after(situation, move):
    numbers = (np.array([each], np.int32) for each in (0, SPINS.index(move.spin), ord(move.name)))
    parent, spin, piece = numbers
    place = Places(parent, from_bitboards([move.cells]), spin, piece)
    name, not_due = (situation.hold + situation.queue)[1], next(iter(situation.not_due), 0)
    own = after_moves(layer_of(situation), place, name, not_due, situation.rules.attack)
    other = layer_of(situation.opponent)
    return joined([own, other._replace(threat=other.threat + own.sent)])


def shares_won(situation, moves, seed):
    """Return the share of six matches that each move wins. One that outlasts 60 pieces counts as half."""
    rules, starts = name_for(situation.rules), [_after(situation, move) for move in moves]
    games = joined([start for start in starts for _ in range(GAMES_A_QUEUE)])
    play = SelfPlay(rules, len(moves) * GAMES_A_QUEUE, seed=seed)
    play.start_from(games, (situation.hold + situation.queue)[2:], situation.bag)
    results = np.where(games.earned[::2] < TOPPED_OUT / 2, 0, np.nan)
    for _ in range(TURNS):
        lost, won = play.turn(trained(rules)).is_lost.reshape(-1, 2).T
        results = np.where(np.isnan(results) & (lost | won), 0.5 + won / 2 - lost / 2, results)
        if not np.isnan(results).any():
            break
    return np.nan_to_num(results, nan=0.5).reshape(len(moves), -1).mean(axis=1)


def _solo_game(situation, move, seed):
    """Return minus the pieces that it takes to dig out the garbage in sight, or the attack of 30 pieces.

    A top-out is worse than any of those, and worse the sooner it comes.
    """
    dice, is_dig = np.random.default_rng(seed), situation.goal and situation.goal[0] is Measure.GARBAGE
    unseen = "".join(dice.permutation(list(situation.bag)))
    unseen += "".join(name for _ in range(30) for name in dice.permutation(list(PIECES)))
    attack, shown = 0, len(situation.queue)
    for pieces in range(1, 4 * SOLO_PIECES):
        dug = (full_rows(situation.board | move.cells) % (1 << 13 * situation.garbage)).bit_count()
        attack, garbage, after = (
            attack + situation.attack_of(move),
            situation.garbage - dug,
            situation.after(move),
        )
        if not garbage if is_dig else pieces == SOLO_PIECES:
            return -pieces if is_dig else attack
        dealt, unseen = unseen[: shown - len(after.queue)], unseen[shown - len(after.queue) :]
        goal = (Measure.GARBAGE, garbage) if is_dig else None
        situation = after._replace(queue=after.queue + dealt, garbage=garbage, goal=goal, is_calm=not is_dig)
        if not (moves := best_moves(situation, SOLO_EFFORT).moves):
            break
        move = moves[0]
    return -4 * SOLO_PIECES - (4 * SOLO_PIECES - pieces) / 10


def solo_results(situation, moves, seed):
    return [_solo_game(situation, move, seed) for move in moves]


def average_results(play_out, situation, moves):
    """Play both moves out on more and more queues, until one is clearly ahead or the limit is reached."""
    results = []
    for seed in range(MOST_QUEUES):
        results.append(play_out(situation, moves, seed))
        gaps = np.diff(results)
        if len(gaps) >= FEWEST_QUEUES and abs(gaps.mean()) > STANDARD_ERRORS * gaps.std() / np.sqrt(seed):
            break
    return np.mean(results, axis=0)
