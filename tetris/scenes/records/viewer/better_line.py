"""The moves that a review suggests, played out."""

from tetris.engine.buttons import Button
from tetris.game.modes.game import Game
from tetris.game.rules.falling import ModernGravity
from tetris.game.scripted.scripted_match import ScriptedGame
from tetris.play.playback import Playback
from tetris.play.session import Session
from tetris.training.demonstrator import Demonstrator
from tetris.training.review.marks import Mark
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.catalog import view_for

_END_PAUSE_SECONDS = 1.5


class BetterLine:
    """A better line plays the moves that a review mark suggests, on a copy of the game."""

    def __init__(self, playback: Playback, mark: Mark, sound: PlaySound) -> None:
        """`playback` must already be at the mark."""
        recorded, player = playback.game, mark.placement.player
        game: Game = recorded.rehearsal() if isinstance(recorded, ScriptedGame) else recorded.copy()
        for owner, button in playback.held:
            game.release(button, owner)
        for level in game.levels:
            level.piece.set_falling(False)
            level.piece.set_gravity(ModernGravity().at(1))
        game.levels[player].spawn(game.levels[player].piece.shape)
        self.demonstrator = Demonstrator(game.levels[player], mark.line, player, gap=12)
        self.session = Session(playback.setup, game, [self.demonstrator])
        self.view = view_for(game, playback.setup, sound)
        self.session.listeners.append(self.view.listen)
        self.session.start()
        self._player, self._since_end = player, 0.0

    @property
    def held(self) -> list[tuple[int, Button]]:
        """Return the button that the demonstration pressed last."""
        return [(self._player, key.button) for key in self.demonstrator.keys[-1:]]

    @property
    def done(self) -> bool:
        return self._since_end > _END_PAUSE_SECONDS

    def update(self, seconds: float) -> None:
        self.session.advance(seconds)
        self.view.update(seconds)
        if self.demonstrator.done or self.session.ended:
            self._since_end += seconds
