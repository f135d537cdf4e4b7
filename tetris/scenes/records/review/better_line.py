"""The moves that a review suggests, played out."""

from collections.abc import Sequence

from tetris.bot.api import BuildStep, from_cells
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.falling import ModernGravity
from tetris.game.scripted.scripted_level import ScriptedLevel
from tetris.play.playback import Playback
from tetris.play.session import Session
from tetris.training.demonstrator import Demonstrator
from tetris.training.review.report import Step

_END_PAUSE_SECONDS = 1.5
_TICKS_BETWEEN_KEYS = 9


class BetterLine:
    """A better line plays the engine's moves on a copy of one player's level."""

    def __init__(self, playback: Playback, seat: int, steps: Sequence[Step]) -> None:
        """`playback` must be at the moment when the piece appeared."""
        recorded = playback.game.levels[seat]
        self.level = level = recorded.rehearsal() if isinstance(recorded, ScriptedLevel) else recorded.copy()
        for owner, button in playback.held:
            if owner == seat:
                level.release(button)
        if attacks := level.find(Attacks):  # The line was found without knowing where their holes would be.
            attacks.waiting = ()
        level.piece.set_falling(False)
        level.piece.set_gravity(ModernGravity().at(1))
        level.spawn(level.piece.shape)
        line = [BuildStep(each.piece, from_cells(each.cells)) for each in steps]
        self._demonstrator = Demonstrator(level, line, gap=_TICKS_BETWEEN_KEYS)
        self.session = Session(playback.setup, level, [self._demonstrator])
        self.session.start()
        self._since_end = 0.0

    @property
    def done(self) -> bool:
        return self._since_end > _END_PAUSE_SECONDS

    def update(self, seconds: float) -> None:
        self.session.advance(seconds)
        if self._demonstrator.done or self.session.ended:
            self._since_end += seconds
