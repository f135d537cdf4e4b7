"""The scene in which exercises are played."""

from collections.abc import Callable, Sequence
from functools import partial

from tetris.engine.background_task import BackgroundTask
from tetris.engine.box import Box
from tetris.engine.buttons import MOVES
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event, GameOver
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.engine.text.words import capitalised, filled, tr, tr_as, with_values
from tetris.game.level import Level
from tetris.game.modes.setup import Setup
from tetris.play.controllers import Controller
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, WholeStageScene
from tetris.scenes.learn.course_end import what_next
from tetris.scenes.play.seats import SeatControllers
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.referees import AttemptVerdict
from tetris.ui.effects.sounds import play_sounds, silence
from tetris.ui.hud.move_hint import key_steps
from tetris.ui.hud.outlines import draw_crosses, draw_outline
from tetris.ui.text.key_labels import KeyRow, button_rows, draw_key_rows, key_label
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, panel, paragraph, wrapped_within
from tetris.ui.widgets.blocks import small_title

_STAGE = Box(300, 128, 680, 530)
_BELOW_THE_INSTRUCTION = Box(0, 108, STAGE_WIDTH, STAGE_HEIGHT - 108)
_TITLE = Box(40, 10, 620, 36)
_KEYS = Box(40, 176, 250, 0)
_VERDICT = Box(990, 176, 250, 0)
_ROW_HEIGHT = 33
_SECONDS_ON_SUCCESS, _SECONDS_ON_FAILURE = 1.1, 1.3
_INPUT_GUARD_SECONDS = 0.25
_SECONDS_BEFORE_A_SKIP = 1.0  # The key that skips is also the one that opened the lesson.


class ExerciseScene(WholeStageScene):
    """An exercise scene plays a course's exercises in turn, and can retry, demonstrate or skip each."""

    _well_class = Well

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        course: Course,
        on_end: Callable[[], None] | None = None,
    ) -> None:
        """If `on_end` is given, the scene closes and calls it when the course ends, and asks nothing."""
        super().__init__(shell)
        self._settings, self._host, self.course = settings, host, course
        self._on_end = on_end
        self.exercise: Exercise | None = None
        self.attempt: Attempt | None = None
        self._seats: SeatControllers | None = None
        self._demonstrator: Demonstrator | None = None
        self._verdict: AttemptVerdict | None = None
        """The latest verdict stays on screen during the retry."""
        self._since_verdict = 0.0
        self._is_first_try = True
        self._next_exercise = BackgroundTask(course.deal(), host.submit)
        self._start_if_ready()

    # From one attempt to the next

    def skip(self) -> None:
        if self._next_exercise.done:
            self._next_exercise = BackgroundTask(self.course.deal(), self._host.submit)
            self.exercise = None
            self._start_if_ready()

    def _start_if_ready(self) -> None:
        self._next_exercise.update()
        if self._next_exercise.done and self._next_exercise.result:
            self.exercise, self._verdict, self._is_first_try = self._next_exercise.result, None, True
            self.retry()

    def _close(self) -> None:
        if self._on_end and not self._next_exercise.failure:
            self.shell.scenes.pop()
            self._on_end()
        else:
            self.shell.scenes.replace(what_next(self.shell, self.course, self._next_exercise.failure))

    def retry(self) -> None:
        def make_controllers(setup: Setup, level: Level) -> Sequence[Controller]:
            self._seats = SeatControllers(self.shell, self._settings, setup, level)
            self._seats.press_held_keys(MOVES)
            return self._seats.controllers

        self._demonstrator = None
        self._begin(make_controllers)

    def try_again(self) -> None:
        """Start again because the player asked to."""
        self.retry()

    def show_me(self) -> None:
        def make_controllers(setup: Setup, level: Level) -> Sequence[Controller]:
            self._demonstrator = Demonstrator(level, self.exercise.solution if self.exercise else ())
            return [self._demonstrator]

        self._record_outcome(success=False)
        self._verdict = None
        self._begin(make_controllers)

    def _begin(self, make_controllers: Callable[[Setup, Level], Sequence[Controller]]) -> None:
        if self.exercise:
            self.attempt = attempt = Attempt(self.exercise, self._settings["handling"], make_controllers)
            self._well = self._well_class(attempt.level, silence)
            self._since_verdict = 0.0
            attempt.session.listeners += [self._well.listen, partial(self._play_sounds, attempt.level)]
            attempt.session.start()

    def _play_sounds(self, level: Level, events: list[Event]) -> None:
        play_sounds(
            [event for event in events if not isinstance(event, GameOver)], self.shell.audio.play, level
        )

    def _record_outcome(self, success: bool) -> None:
        if self.exercise:
            self.course.note(self.exercise, success, self._is_first_try)
            self._is_first_try = False

    def _follow_verdict(self, verdict: AttemptVerdict, seconds: float) -> None:
        if not self._demonstrator and verdict is not self._verdict:
            self._show_verdict(verdict)
        self._since_verdict += seconds
        if self._since_verdict >= self._pause_after(verdict):
            self._skip_or_retry(verdict)

    def _show_verdict(self, verdict: AttemptVerdict) -> None:
        self._verdict = verdict
        self._record_outcome(verdict.success)
        self.shell.audio.play("level_up" if verdict.success else "danger")

    def _pause_after(self, verdict: AttemptVerdict) -> float:
        """Return the seconds after which the scene goes on by itself."""
        return _SECONDS_ON_SUCCESS if verdict.success else _SECONDS_ON_FAILURE

    def _skip_or_retry(self, verdict: AttemptVerdict) -> None:
        if verdict.success and not self._demonstrator:
            self.skip()
        else:
            self.retry()

    # Scene

    def _tools(self) -> dict[str, Hint]:
        """Return Retry, Show me and Skip, keyed by the Practice actions whose keys they share."""
        keys = self.shell.keys.printed_keymap("practice")
        tools = {
            "undo": (tr("Try again"), self.try_again),
            "hint": (tr("Show me"), self.show_me),
            "redo": (tr("Skip"), self.skip),
        }
        return {action: Hint(next(iter(keys[action]), ""), *tool) for action, tool in tools.items()}

    def hints(self) -> list[Hint]:
        return [Hint(self.shell.keys.leave_key, tr("Back"), self.back), *self._tools().values()]

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown):
            self._key_down(event)
        elif isinstance(event, KeyUp) and self._seats and self.attempt and not self._demonstrator:
            self.attempt.session.perform(self._seats.handle(event))
        elif isinstance(event, Interrupted) and self.attempt and not self._demonstrator:
            self.attempt.session.stop()
            self.attempt.session.start()
        else:
            super().handle(event)

    def _key_down(self, event: KeyDown) -> None:
        keys, attempt = self.shell.keys, self.attempt
        system = keys.system_action(event.key)
        if system == "pause":
            self.back()
        elif system == "restart":
            self.try_again()
        elif not (self._seats and attempt and self.exercise):
            return
        elif not self._seats.button_for(event):
            tool = self._tools().get(keys.action("practice", event.key) or "")
            if tool and (tool.run != self.skip or self.age > _SECONDS_BEFORE_A_SKIP):
                tool.run()
        elif self._demonstrator:
            self.retry()
        elif not attempt.referee.verdict:
            attempt.session.perform(self._seats.handle(event))
        elif self._since_verdict >= _INPUT_GUARD_SECONDS:
            self._skip_or_retry(attempt.referee.verdict)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.exercise:
            self._start_if_ready()
        if not self.exercise and self._next_exercise.done:
            self._close()
        elif self.attempt:
            self.attempt.session.advance(seconds)
            self._well.update(seconds)
            if self.exercise and (verdict := self.attempt.referee.verdict):
                self._follow_verdict(verdict, seconds)

    def closed(self) -> None:
        self._next_exercise.cancel()

    def is_still(self, focused: bool) -> bool:
        return not focused and self.exercise is not None

    def draw_content(self, canvas: Canvas) -> None:
        exercise, attempt = self.exercise, self.attempt
        canvas.text(self.course.standing, STAGE_WIDTH - 40, 34, SMALL + 2, "dim", align="right")
        if attempt:
            cells = self._well.fitted(canvas.child(0, 0, alpha=1 if exercise else 0.3), _STAGE)
            with canvas.clipped(*_BELOW_THE_INSTRUCTION):  # Garbage can push a stack far above the well.
                self._well.draw(cells, under=self._draw_outlines)
                self._draw_marks(cells, attempt)
        if not exercise or not attempt:
            canvas.text(
                filled("{}...", self.course.waiting_text), STAGE_WIDTH / 2, 90, MEDIUM, align="center"
            )
            return
        self._draw_title(canvas, exercise.title)
        lines, size = wrapped_within(canvas, [self._with_keys(exercise.instruction)], 1000, 24, 2)
        for row, line in enumerate(lines):
            y = 88 + 32 * (row - (len(lines) - 1) / 2)
            canvas.text(line, STAGE_WIDTH / 2, y, size, align="center", face="body")
        self._draw_keys(canvas, attempt.level)
        self._draw_remarks(canvas, attempt)

    def _draw_title(self, canvas: Canvas, title: str) -> float:
        """Draw the title on a small banner, and return where that ends."""
        return small_title(canvas, title, _TITLE, "piece.S")

    def _with_keys(self, instruction: str) -> str:
        keys = {**self.shell.keys.printed_keymap("practice"), **self.shell.keys.printed_keymap("blocks")}
        return with_values(
            instruction,
            {action: capitalised(key_label(next(iter(each), "?"))) for action, each in keys.items()},
        )

    def _draw_outlines(self, cells: Canvas) -> None:
        if self.attempt:
            referee = self.attempt.referee
            helped = self._demonstrator or (referee.verdict and not referee.verdict.success)
            for outline in referee.outlines() if helped or referee.outline_strength else ():
                draw_outline(cells, outline, 1 if helped else referee.outline_strength)

    def _draw_marks(self, cells: Canvas, attempt: Attempt) -> None:
        if verdict := attempt.referee.verdict:
            draw_crosses(cells, verdict.wrong_cells)

    def _draw_keys(self, canvas: Canvas, level: Level) -> None:
        keymap = self.shell.keys.printed_keymap("blocks")
        rows: list[KeyRow] = button_rows(keymap, level.buttons)
        if self._demonstrator:
            rows = key_steps(self._demonstrator.keys, keymap)[-9:]
        panel(canvas, _KEYS._replace(height=62 + len(rows) * _ROW_HEIGHT))
        title, color = (tr_as("look at this", "Watch"), "gold") if self._demonstrator else (tr("Keys"), "dim")
        canvas.text(title, _KEYS.x + 18, _KEYS.y + 26, SMALL, color)
        draw_key_rows(canvas, rows, Box(_KEYS.x + 18, _KEYS.y + 48, _KEYS.width - 36, _ROW_HEIGHT))

    def _draw_remarks(self, canvas: Canvas, attempt: Attempt) -> None:
        x, y, verdict = _VERDICT.x, _VERDICT.y + 20.0, self._verdict
        if verdict and verdict.success:
            size = LARGE if canvas.text_width(verdict.text, LARGE) < _VERDICT.width else MEDIUM
            canvas.text(verdict.text, x, y, size, "good", room=_VERDICT.width + 30)
            return
        piece = attempt.level.piece
        if piece.active and piece.resting and not (piece.falls or self._demonstrator or attempt.level.over):
            text = self._with_keys(tr("{hard_drop} sets it down."))
            y = paragraph(canvas, text, x, y, _VERDICT.width, "gold") + 16
        elif verdict:
            canvas.text(tr("Try again"), x, y, MEDIUM, "gold")
            y = paragraph(canvas, verdict.text, x, y + 34, _VERDICT.width) + 16
        for remark in attempt.referee.remarks()[:12]:
            y = paragraph(canvas, remark, x, y, _VERDICT.width, "dim", 16)
