"""Bots that are held to human paces and error rates, and a way to let them play a stage."""

from typing import NamedTuple

from tetris.bot.api import HANDLING, BotPlayer, Effort, Stacker, Strength
from tetris.bot.styles import BEGINNER, COMBOS, FOUR_LINE_STYLE, SPINNER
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
        "easy", Strength(62, 10, Effort(0, 1), BEGINNER, mistakes=16, misdrops=5, hesitations=14, holds=False)
    ),
    "casual": Persona(
        "normal", Strength(36, 7, Effort(0, 1), BEGINNER, mistakes=8, misdrops=3, hesitations=10)
    ),
    "practised": Persona(
        "hard", Strength(22, 4, Effort(150, 2), FOUR_LINE_STYLE, mistakes=3, misdrops=1, hesitations=5)
    ),
}
EXPERTS = {
    name: Strength(14, 2, Effort(nodes, depth), style)
    for name, style, nodes, depth in (
        ("clears", BEGINNER, 0, 1),
        ("fours", FOUR_LINE_STYLE, 0, 1),
        ("planner", FOUR_LINE_STYLE, 150, 2),
        ("spins", SPINNER, 200, 3),
        ("combos", COMBOS, 200, 3),
    )
}


class FallibleStacker(Stacker):
    """This stacker misjudges its placements as often as a strength errs."""

    def __init__(self, strength, seed):
        super().__init__(strength.think_ticks * (100 + 2 * strength.hesitations) // 100, strength.press_gap)
        self._errors, self._rng = strength.mistakes + strength.misdrops, Rng(seed, Stream.BOT)
        self._piece, self._blur = -1, 0

    def worth(self, level, placed):
        if self._piece != level.tally.pieces:
            self._piece, self._blur = level.tally.pieces, 30 if self._rng.below(100) < self._errors else 0
        return super().worth(level, placed) + self._rng.between(0, self._blur)


def session_for(stage, strength, seed, transcript=None, **options):
    setup = Setup.checked(stage, seed, HANDLING | options)
    level = setup.start()
    if can_play(level.blueprint):
        controller = BotController(0, level, BotPlayer(strength, seed))
    else:
        controller = StackerController(0, level, FallibleStacker(strength, seed))
    return Session(setup, level, [controller], transcript)


def play(stage, strength, seed, **options):
    """Return the level after a bot has played it to its end, or for six minutes."""
    session = session_for(stage, strength, seed, **options)
    session.start()
    while not session.game.over and session.game.tick < LONGEST_TRY:
        session.step()
    return session.game
