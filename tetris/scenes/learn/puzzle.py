"""The scene in which rated puzzles are played."""

from collections.abc import Callable
from functools import partial

from tetris.engine.background_task import BackgroundTask, single_job
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, tr, tr_count
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.learn.attack_note import draw_attack_note
from tetris.scenes.learn.exercise import ExerciseScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.referees import AttemptVerdict
from tetris.training.puzzles.history import RatingChange, RatingTrack
from tetris.training.puzzles.making.misses import MissExplanation, explain_miss
from tetris.training.puzzles.puzzle import Puzzle, PuzzleReferee
from tetris.training.puzzles.rated_course import RatedCourse
from tetris.ui.hud.outlines import draw_crosses
from tetris.ui.text.dates import day_text
from tetris.ui.views.well import StudyWell
from tetris.ui.widgets.basics import LARGE, SMALL, panel, paragraph, paragraphs

_RATINGS = Box(960, 128, 280, 172)
_REMARKS = Box(968, 328, 270, 320)
_SECONDS_BEFORE_A_SKIP = 1.0  # The key that skips is also the one that dealt this puzzle.


class RatedPuzzleScene(ExerciseScene):
    """A rated puzzle scene waits after each result, and shows the rating's change and what went wrong.

    Until the first result, the player gives a puzzle up by skipping it or asking to be shown, and also by
    restarting or leaving once a piece is placed. Otherwise lines could be tried out for free.
    """

    course: RatedCourse
    _well_class = StudyWell

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        course: RatedCourse,
        on_end: Callable[[], None] | None = None,
    ) -> None:
        self._explanation: BackgroundTask[MissExplanation] | None = None
        self._since_deal = 0.0
        super().__init__(shell, settings, host, course, on_end)

    @property
    def _referee(self) -> PuzzleReferee:
        assert self.attempt and isinstance(self.attempt.referee, PuzzleReferee)
        return self.attempt.referee

    @property
    def _miss(self) -> MissExplanation | None:
        return self._explanation.result if self._explanation else None

    def _give_up(self) -> None:
        if self._is_first_try:
            self._record_outcome(success=False)

    def _settle_attempt(self) -> None:
        """Count an attempt that is abandoned after its first piece, or in the frame of its verdict."""
        if self.exercise and self._is_first_try and self._referee.played:
            verdict = self._referee.verdict
            self._record_outcome(bool(verdict and verdict.success))

    def try_again(self) -> None:
        self._settle_attempt()
        super().try_again()

    def skip(self) -> None:
        """A skip stops at the changed rating, like any other miss. The next one deals a new puzzle."""
        if not self.exercise:
            return
        if not self._is_first_try:
            self._drop_explanation()
            self._since_deal = 0.0
            super().skip()
        elif self._since_deal > _SECONDS_BEFORE_A_SKIP:
            self._settle_attempt()
            self._give_up()

    def closed(self) -> None:
        self._settle_attempt()
        self._drop_explanation()
        super().closed()

    def _drop_explanation(self) -> None:
        if self._explanation:
            self._explanation.cancel()
        self._explanation = None

    def _show_verdict(self, verdict: AttemptVerdict) -> None:
        super()._show_verdict(verdict)
        self._drop_explanation()
        if not verdict.success:
            job = partial(explain_miss, self._referee.puzzle, self._referee.played)
            self._explanation = BackgroundTask(single_job(job), self._host.submit_urgent)

    def _pause_after(self, verdict: AttemptVerdict) -> float:
        return float("inf")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._since_deal += seconds
        if self._explanation:
            self._explanation.update()
        if self.exercise:
            self.course.supply.update()

    def _tools(self) -> dict[str, Hint]:
        tools = super()._tools()
        label = tr("Give up") if self._is_first_try else tr("Next puzzle")
        return tools | {"redo": tools["redo"]._replace(label=label)}

    def _draw_marks(self, cells: Canvas, attempt: Attempt) -> None:
        referee, miss = self._referee, self._miss
        if miss and referee.verdict and referee.verdict is self._verdict:
            draw_crosses(cells, miss.cells)

    def _draw_remarks(self, canvas: Canvas, attempt: Attempt) -> None:
        puzzle, verdict = self._referee.puzzle, self._verdict
        self._draw_ratings(canvas, puzzle)
        draw_attack_note(canvas, self.exercise)
        x, y, width, _ = _REMARKS
        if verdict and verdict.success and verdict is attempt.referee.verdict:
            canvas.text(verdict.text, x, y + 6, LARGE, "good", room=width)
            y += 46
        else:
            y = paragraphs(canvas, attempt.referee.remarks(), Box(x, y, width, 84), size=19) + 10
        if verdict and not verdict.success:
            text = self._miss.text if self._miss else verdict.text
            y = paragraph(canvas, text, x, y, width, "gold", 19, _REMARKS.bottom - 86) + 10
        elif not self._demonstrator and attempt.level.piece.resting and not attempt.level.over:
            y = paragraph(canvas, self._with_keys(tr("{hard_drop} sets it down.")), x, y, width, "gold") + 10
        paragraphs(canvas, self._notes(puzzle), Box(x, y, width, _REMARKS.bottom - y), "dim", 17)

    def _notes(self, puzzle: Puzzle) -> list[str]:
        notes = []
        if puzzle.move_number:
            notes.append(tr("From your game: {place}.", place=_place_in_game(puzzle)))
        if self.course.is_a_stand_in(puzzle) and self._is_first_try:
            notes.append(tr("Your games are still being searched, so this is an ordinary puzzle."))
        if self.course.is_repeat and self._is_first_try:
            notes.append(tr("You missed this one before. It is not rated again."))
        if not self._is_first_try and (days := self.course.history.days_until_repeat(puzzle)):
            notes.append(tr_count("It comes back in {count} day.", "It comes back in {count} days.", days))
        return [joined(" ", notes)]

    def _draw_ratings(self, canvas: Canvas, puzzle: Puzzle) -> None:
        history, change, box = self.course.history, self.course.change, _RATINGS.inset(18, 0)
        panel(canvas, _RATINGS)
        canvas.text(tr("Your rating"), box.x, box.y + 26, SMALL, "dim", room=box.width)
        canvas.text(history.overall.label, box.x, box.y + 62, 38)
        if change:
            canvas.text(
                f"{change.overall:+}", box.right, box.y + 62, LARGE, _color(change.overall), align="right"
            )
        _draw_row(canvas, box, 110, puzzle.theme.title, *_figure(history.by_theme[puzzle.theme], change))
        # The puzzle's rating would be a hint, so it is shown only afterwards.
        _draw_row(canvas, box, 142, tr("This puzzle"), "?" if self._is_first_try else str(puzzle.rating))


def _place_in_game(puzzle: Puzzle) -> str:
    parts = []
    if origin := puzzle.origin:
        parts = [origin.title, day_text(origin.day) if origin.day else ""]
        parts.append(tr("Round {number}", number=origin.round) if origin.round else "")
    return joined(" · ", [*parts, tr("Piece {number}", number=puzzle.move_number)])


def _color(change: int) -> str:
    return "danger" if change < 0 else "good"


def _figure(track: RatingTrack, change: RatingChange | None) -> tuple[str, str]:
    return (f"{track.label} {change.theme:+}", _color(change.theme)) if change else (track.label, "text")


def _draw_row(canvas: Canvas, box: Box, down: float, label: str, value: str, color: str = "text") -> None:
    room = box.width - canvas.text_width(value, 17, "body") - 8
    canvas.text(label, box.x, box.y + down, 17, "dim", face="body", room=room)
    canvas.text(value, box.right, box.y + down, 17, color, align="right", face="body")
