"""The stacker that plays for a bot in a party's odder games."""

from tetris import new_game
from tetris.bot.api import STRENGTHS, BotPlayer, Stacker
from tetris.bot.rival_stacker import RivalStacker
from tetris.engine.rng import Rng, Stream
from tetris.game.modes.setup import Setup
from tetris.play.controllers import StackerController
from tetris.play.session import Session


def dig_blind(stacker, seed):
    game = new_game("dig", seed=seed, modifiers=["blind"], rows=10)
    session = Session(Setup.checked("dig"), game, [StackerController(0, game, stacker)])
    session.start()
    while not game.over and game.tally.pieces < 150:
        session.step()
    return game


def rival(seed):
    return BotPlayer(STRENGTHS[8], seed).stacker()


def test_the_seed_decides_how_it_plays():
    first, again, other = (
        [lock.cells for lock in dig_blind(rival(seed), 1).tally.locks()] for seed in (1, 1, 2)
    )
    assert first == again != other


def test_it_digs_with_fewer_pieces_than_a_plain_stacker():
    games = [dig_blind(RivalStacker(0, 0, Rng(seed, Stream.BOT)), seed) for seed in range(3)]
    assert all(game.won for game in games)
    plain = sum(dig_blind(Stacker(0, 0), seed).tally.pieces for seed in range(3))
    assert sum(game.tally.pieces for game in games) < plain
