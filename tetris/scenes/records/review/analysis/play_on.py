"""Play on from the analysis board, in real time."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event
from tetris.engine.input import Input, Interrupted, KeyDown
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, WholeStageScene
from tetris.scenes.records.review.analysis import layout
from tetris.scenes.records.review.analysis.layout import INFO, SIDE, WELL
from tetris.scenes.records.review.analysis.steering import Steering
from tetris.scenes.services.shell import Shell
from tetris.training.analysis.continuation import Continuation, Finish
from tetris.training.analysis.positions import Position, RecordedGame
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.hud.countdown import RESUMING_BEAT, Countdown
from tetris.ui.text.key_labels import button_rows, draw_key_rows
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import LARGE, figure, panel, paragraph

_STATUS, _KEYS = SIDE.split_top(250, 12)
_INPUT_GUARD_SECONDS = 0.6
_FINISHES = {
    Finish.SURVIVED: (tr("Survived"), tr("You got past the point where the round was lost.")),
    Finish.LASTED: (tr("Survived"), tr("You lasted to the end of the round.")),
    Finish.GOAL: (tr("Goal reached"), ""),
    Finish.LOST: (tr("Topped out"), ""),
}


class PlayOnScene(WholeStageScene):
    """This scene plays on from a position against the recorded attacks, and says how that ended."""

    def __init__(self, shell: Shell, settings: Settings, game: RecordedGame, position: Position) -> None:
        super().__init__(shell)
        self._settings, self._game, self._position = settings, game, position
        self.retry()

    def retry(self) -> None:
        self.continuation = Continuation(self._game, self._position)
        level, setup = self.continuation.level, self._game.playback.setup
        self._well, self._opponent = Well(level, self.shell.audio.play), self.continuation.follow_opponent()
        self._steering = Steering(self.shell.keys, self._settings, setup, level, level.buttons)
        self._steering.session.listeners.append(self._listen)
        self.finish: Finish | None = None
        self._since_finish = 0.0
        self._count_down()

    def _count_down(self) -> None:
        self._steering.session.stop()
        self._countdown = Countdown(RESUMING_BEAT, self.shell.audio.play, middles={0: WELL.center[0]})

    def _listen(self, events: list[Event]) -> None:
        self._well.listen(events)
        play_sounds(events, self.shell.audio.play, self.continuation.level)
        if not self.finish and (finish := self.continuation.finish):
            self.finish = finish
            self._steering.session.stop()
            if not self.continuation.level.over:
                self.shell.audio.play("level_up")

    def hints(self) -> list[Hint]:
        keys = self.shell.keys
        retry = keys.hint("restart") or next(iter(keys.printed_keymap("practice")["undo"]), "")
        return [Hint(keys.leave_key, tr("Back"), self.back), Hint(retry, tr("Try again"), self.retry)]

    def handle(self, event: Input) -> None:
        keys = self.shell.keys
        if isinstance(event, Interrupted) and not self.finish:
            self._count_down()
        if self._steering.handle(event) and self._since_finish < _INPUT_GUARD_SECONDS:
            return
        if not isinstance(event, KeyDown):
            super().handle(event)
        elif keys.system_action(event.key) == "pause":
            self.back()
        elif keys.system_action(event.key) == "restart" or keys.action("practice", event.key) == "undo":
            self.retry()
        elif self.finish:
            super().handle(event)

    def act(self, action: str) -> None:
        if action == "select":
            self.retry()
        else:
            super().act(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.finish:
            self._since_finish += seconds
        elif self._countdown.done:
            self._steering.session.advance(seconds)
            self._opponent = self.continuation.follow_opponent()
        else:
            self._countdown.update(seconds)
            if self._countdown.done:
                self._steering.start()
        self._well.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        played, room = self.continuation, INFO.width - 48
        layout.draw_title(canvas, tr("Play on"))
        self._well.draw(self._well.fitted(canvas.child(0, 0, blend=self._steering.session.clock.blend), WELL))
        layout.draw_opponent(canvas, self._game, self._opponent)
        panel(canvas, INFO, layout.shown_name(self._game))
        figure(canvas, tr("Time"), clock(played.seconds, 1), INFO.x + 24, INFO.y + 64, room=room)
        figure(canvas, tr("Pieces"), number(played.pieces), INFO.x + 24, INFO.y + 134, room=room)
        self._draw_status(canvas)
        rows = button_rows(self.shell.keys.printed_keymap("blocks"), played.level.buttons)
        panel(canvas, _KEYS, tr("Keys"))
        draw_key_rows(canvas, rows, Box(_KEYS.x + 24, _KEYS.y + 46, _KEYS.width - 48, 29))
        self._countdown.draw(canvas)

    def _draw_status(self, canvas: Canvas) -> None:
        played, (x, y, width, _) = self.continuation, _STATUS.inset(24)
        panel(canvas, _STATUS)
        if self.finish:
            title, text = _FINISHES[self.finish]
            color = "danger" if self.finish is Finish.LOST else "good"
            if verdict := played.level.verdict:
                title, text = tr("Game over"), verdict
            elif self.finish is Finish.LOST and played.seconds_left:
                text = tr("The real round lasted {seconds} s longer.", seconds=number(played.seconds_left, 1))
            canvas.text(title, x, y + 20, LARGE, color, room=width)
        elif played.real_end is None:
            text = tr("The pieces come as they did in the real game.")
            y -= 64
        else:
            figure(canvas, tr("The real round ends in"), clock(played.seconds_left, 1), x, y + 8, room=width)
            text = tr("Get past that point, with no garbage left waiting.")
        paragraph(canvas, text, x, y + 84, width, bottom=_STATUS.bottom - 24)
