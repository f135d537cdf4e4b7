"""Bots that are held to human paces and error rates, and a way to let them play a stage."""

from typing import NamedTuple

from tetris.bot.api import HANDLING, BotPlayer, Effort, Stacker, Strength
from tetris.bot.styles import BEGINNER, FOUR_LINE_STYLE
from tetris.engine.rng import Rng, Stream
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.setup import Setup
from tetris.play.controllers import BotController, StackerController
from tetris.play.session import Session

LONGEST_TRY = 6 * 60 * 60


class Persona(NamedTuple):
    """A persona is a bot that stands for one kind of player, on the difficulty that suits them."""

    difficulty: str
    strength: Strength


PERSONAS = {
    "beginner": Persona(
        "easy", Strength(62, 10, Effort(0, 1), BEGINNER, mistakes=10, misdrops=3, hesitations=14, holds=False)
    ),
    "casual": Persona(
        "normal", Strength(36, 7, Effort(0, 1), BEGINNER, mistakes=8, misdrops=3, hesitations=10)
    ),
    "practised": Persona(
        "hard", Strength(22, 4, Effort(150, 2), FOUR_LINE_STYLE, mistakes=3, misdrops=1, hesitations=5)
    ),
}


class FallibleStacker(Stacker):
    """This stacker hesitates, misjudges and misdrops as a `BotPlayer` of the same strength does."""

    def __init__(self, strength, seed):
        super().__init__(strength.think_ticks * (100 + 2 * strength.hesitations) // 100, strength.press_gap)
        self._strength, self._rng = strength, Rng(seed, Stream.BOT)
        self._piece, self._misdrops, self._skipped = -1, False, 0

    def may_hold(self, level):
        return self._strength.holds and super().may_hold(level)

    def pick(self, level, options):
        if self._piece != level.tally.pieces:
            self._piece, self._misdrops = level.tally.pieces, self._rng.below(100) < self._strength.misdrops
            self._skipped = 1 + self._rng.below(4) if self._rng.below(100) < self._strength.mistakes else 0
        ranked = sorted(options, key=lambda option: -option[0])
        state, x, _ = ranked[0][1][-1].expected
        beside = (each for each in ranked if each[1][-1].expected[:2] in ((state, x - 1), (state, x + 1)))
        return next(beside, ranked[0]) if self._misdrops else ranked[self._skipped % len(ranked)]


def session_for(stage, strength, seed, transcript=None, **options):
    setup = Setup.checked(stage, seed, HANDLING | options)
    level = setup.start()
    if can_play(level.blueprint):
        controller = BotController(0, level, BotPlayer(strength, seed))
    else:
        controller = StackerController(0, level, FallibleStacker(strength, seed))
    return Session(setup, level, [controller], transcript)


def play_out(session):
    """Return the level after the session has run to its end, or for six minutes."""
    session.start()
    while not session.game.over and session.game.tick < LONGEST_TRY:
        session.step()
    return session.game


def play(stage, strength, seed, **options):
    return play_out(session_for(stage, strength, seed, **options))


def stars_of(stage, level):
    """Say which of the stage's three stars a finished game earned."""
    return level.won, *(level.won and star.is_met(level.result(), level.statistics()) for star in stage.stars)
