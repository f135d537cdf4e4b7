"""The scene in which a puzzle rush is played."""

from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import KeyDown
from tetris.engine.text.words import tr
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.learn.attack_note import draw_attack_note
from tetris.scenes.learn.exercise import ExerciseScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.referees import AttemptVerdict
from tetris.training.puzzles.rush import RUSH_MISSES, RUSH_SECONDS, PuzzleRush
from tetris.ui.hud.outlines import draw_crosses
from tetris.ui.widgets.basics import figure, meter, panel, paragraphs
from tetris.ui.widgets.items import Action

_CLOCK = Box(960, 128, 280, 226)
_REMARKS = Box(968, 384, 270, 250)
_SECONDS_ON_SUCCESS, _SECONDS_ON_FAILURE = 0.5, 1.0
_LAST_SECONDS = 20
_RESULT_GUARD_SECONDS = 0.8


class RushScene(ExerciseScene):
    """A rush scene gives each puzzle one try, against a clock that starts with the first move."""

    course: PuzzleRush

    def __init__(self, shell: Shell, settings: Settings, host: Host, course: PuzzleRush) -> None:
        super().__init__(shell, settings, host, course)
        self._is_running = False

    def try_again(self) -> None:
        """Do nothing, since a puzzle has only one try."""

    def _give_up(self) -> None:
        if self._is_running and self.attempt and not self.attempt.referee.verdict:
            self.attempt.referee.verdict = AttemptVerdict(False, tr("Not this time."))
            self.attempt.level.finish(False)

    def _tools(self) -> dict[str, Hint]:
        return {"redo": super()._tools()["redo"]._replace(label=tr("Give up"), run=self._give_up)}

    def _key_down(self, event: KeyDown) -> None:
        if self._seats and self._seats.button_for(event):
            self._is_running = True
        super()._key_down(event)

    def _pause_after(self, verdict: AttemptVerdict) -> float:
        return _SECONDS_ON_SUCCESS if verdict.success else _SECONDS_ON_FAILURE

    def _skip_or_retry(self, verdict: AttemptVerdict) -> None:
        self.skip()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_running:
            self.course.run_clock(seconds)
        if not self.course.seconds_left:
            self._close()

    def is_still(self, focused: bool) -> bool:
        return not self._is_running and super().is_still(focused)

    def _close(self) -> None:
        self.shell.scenes.replace(RushResultScene(self.shell, self.course))

    def closed(self) -> None:
        super().closed()
        if self._is_running:
            self.course.finish()

    def _draw_remarks(self, canvas: Canvas, attempt: Attempt) -> None:
        rush, box = self.course, _CLOCK.inset(18, 0)
        color = "danger" if rush.seconds_left < _LAST_SECONDS else "text"
        minutes, seconds = divmod(ceil(rush.seconds_left), 60)
        draw_attack_note(canvas, self.exercise)
        panel(canvas, _CLOCK)
        canvas.text(f"{minutes}:{seconds:02}", box.x, box.y + 46, 44, color)
        meter(canvas, Box(box.x, box.y + 82, box.width, 6), rush.seconds_left / RUSH_SECONDS)
        room = box.width / 2 - 6
        figure(canvas, tr("Score"), str(rush.score), box.x, box.y + 114, color="gold", room=room)
        figure(canvas, tr("Best"), str(rush.best_before), box.right, box.y + 114, "right", room=room)
        marks = canvas.child(box.x, box.bottom - 18, 32)
        for index in range(RUSH_MISSES):
            marks.rectangle(1.25 * index, -1, 1, 1, "white", 0.13, radius=0.12)
            if index < len(rush.missed):
                draw_crosses(marks.child(1.25 * index, 0), [(0, 0)])
        if verdict := attempt.referee.verdict:
            paragraphs(canvas, [verdict.text], _REMARKS, "good" if verdict.success else "gold", 22)
        else:
            waiting = [] if self._is_running else [tr("The clock starts with your first move.")]
            paragraphs(canvas, [*attempt.referee.remarks(), *waiting], _REMARKS, size=19, gap=6)


class RushResultScene(QuestionScene):
    """A rush result scene gives the score. It ignores the keys that were meant for the last puzzle."""

    def __init__(self, shell: Shell, rush: PuzzleRush) -> None:
        title = tr("New best: {score}", score=rush.score)
        if rush.score <= rush.best_before:
            title = tr("Score: {score}. Best: {best}", score=rush.score, best=rush.best_before)
        lines = [tr("Time is up.") if not rush.seconds_left else tr("The rush is over.")]
        if rush.missed:
            lines.append(tr("The puzzles that you missed come back tomorrow."))
        answers = [
            answer(shell, tr("Play again"), shell.go.puzzle_rush),
            Action(tr("Back"), shell.scenes.pop),
        ]
        super().__init__(shell, title, lines, answers)

    def act(self, action: str) -> None:
        if action == "back" or self.age > _RESULT_GUARD_SECONDS:
            super().act(action)
