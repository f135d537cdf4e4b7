"""Place moves of one's own on the analysis board."""

from tetris.bot.api import Move, from_cells
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cue, Event, Locked
from tetris.engine.input import Input, KeyDown
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Press
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, WholeStageScene
from tetris.scenes.records.review.analysis.position_view import PositionView
from tetris.scenes.records.review.analysis.steering import Steering
from tetris.scenes.services.shell import Shell
from tetris.training.analysis.evaluations import Evaluations
from tetris.training.analysis.study import Study
from tetris.ui.effects.sounds import play_sounds


class OwnMoveScene(WholeStageScene):
    """This scene gives the piece to the player's game keys, with no gravity, and has each move judged."""

    def __init__(self, shell: Shell, settings: Settings, study: Study, evaluations: Evaluations) -> None:
        super().__init__(shell)
        self._settings, self.study, self.evaluations = settings, study, evaluations
        self._begin_move()

    def _begin_move(self) -> None:
        self._view = PositionView(self.study, self.evaluations, self.shell.audio.play)
        self.level, self._has_held = self._view.level, False
        buttons = [each for each in self.level.buttons if each is not Button.FOCUS]
        setup = self.study.game.playback.setup
        self._steering = Steering(self.shell.keys, self._settings, setup, self.level, buttons)
        self._steering.session.listeners.append(self._listen)
        self._steering.start()

    def _listen(self, events: list[Event]) -> None:
        level, lock = self.level, self.level.tally.last_lock
        if lock and any(isinstance(each, Locked) for each in events):
            self._steering.session.running = False
            self.study.play(Move(self._has_held, level.board.last_piece, from_cells(lock.cells), lock.spin))
            self._begin_move()
        else:
            self._has_held |= Cue.HELD in events
            play_sounds(events, self.shell.audio.play, level)

    def undo(self) -> None:
        """Take back the use of the hold or, if it has not been used, the move before."""
        if not self._has_held:
            self.study.step_back()
        self._begin_move()

    def hints(self) -> list[Hint]:
        keys = self.shell.keys
        undo, drop = keys.printed_keymap("practice")["undo"], keys.printed_keymap("blocks")["hard_drop"]
        return [
            Hint(keys.leave_key, tr("Back"), self.back),
            Hint(next(iter(undo), ""), tr("Undo"), self.undo),
            Hint(next(iter(drop), ""), tr("Hard drop"), self._drop),
        ]

    def _drop(self) -> None:
        self._steering.session.perform([Press(True, 0, Button.HARD_DROP)])

    def handle(self, event: Input) -> None:
        if self._steering.handle(event):
            return
        if not isinstance(event, KeyDown):
            super().handle(event)
        elif self.shell.keys.system_action(event.key) == "pause":
            self.back()
        elif self.shell.keys.action("practice", event.key) == "undo":
            self.undo()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._steering.session.advance(seconds)
        self._view.well.update(seconds)
        self.evaluations.update()

    def draw_content(self, canvas: Canvas) -> None:
        self._view.draw(canvas, tr("Try a move"), None)
