"""Learn's tab of puzzles."""

from functools import partial

from tetris.engine.text.words import tr, tr_as
from tetris.game.rules.options import Option
from tetris.scenes.learn.course_page import CourseEntry, CoursePage
from tetris.scenes.learn.puzzle_grid import PuzzleGridScene, course_progress
from tetris.scenes.learn.puzzle_ratings import PuzzleRatingsScene, theme_label
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.lessons import lessons_in
from tetris.training.exercises.progress import Log
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest, PuzzleSource
from tetris.training.puzzles.supply import PuzzleSupply
from tetris.ui.widgets.items import Choice
from tetris.ui.widgets.tabs import Tab

_SECONDS_BEFORE_REFILLING = 0.5  # Passing through on the way to another tab starts no work.


class PuzzlesPage(CoursePage):
    """The puzzles page leads to each kind of puzzle, and refills the stock while it is open."""

    def __init__(self, shell: Shell, supply: PuzzleSupply, log: Log) -> None:
        super().__init__(shell, Tab(tr("Puzzles"), "puzzle"))
        self._supply, self._stock, self._history, self._log = supply, supply.stock, supply.history, log
        self._theme: PuzzleTheme | None = None
        self._seconds_open = 0.0
        self._results_shown = self._history.count
        supply.wake()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._results_shown != self._history.count:  # Puzzles can also be started from another tab.
            self._results_shown = self._history.count
            self.refresh()
        self._seconds_open += seconds
        if self._seconds_open > _SECONDS_BEFORE_REFILLING:
            self._supply.update()

    def make_entries(self) -> list[CourseEntry]:
        return [
            self._rated(),
            self._rush(),
            self._missed(),
            self._own_games(),
            self._course(),
            self._ratings(),
        ]

    def _rated(self) -> CourseEntry:
        themes = Option("theme", tr_as("of a puzzle", "Theme"), (None, *PuzzleTheme), None, theme_label)
        return CourseEntry(
            tr("Rated puzzles"),
            tr("Endless puzzles at your level."),
            "T",
            tr("Your first try moves your rating. Giving up or being shown counts as a miss."),
            lambda: self._shell.go.puzzles(PuzzleRequest(self._theme)),
            icon="puzzle",
            badge=self._history.overall.label,
            rows=lambda: [Choice(themes, lambda: self._theme, self._choose_theme)],
            example=self._next_position,
            solves=False,
        )

    def _choose_theme(self, theme: PuzzleTheme | None) -> None:
        self._theme = theme

    def _next_position(self) -> Exercise:
        puzzle = self._stock.next_puzzle(self._theme)
        return puzzle.exercise() if puzzle else _lesson_example("kicks")

    def _rush(self) -> CourseEntry:
        best = self._history.best_rush
        return CourseEntry(
            tr("Puzzle rush"),
            tr("As many as you can in three minutes."),
            "L",
            tr("The puzzles get harder as you go, and the third miss ends the rush. It is not rated."),
            self._shell.go.puzzle_rush,
            icon="clock",
            badge=str(best) if best else "",
            example=partial(_lesson_example, "combos"),
        )

    def _missed(self) -> CourseEntry:
        due = self._history.due()
        return CourseEntry(
            tr("Missed puzzles"),
            tr("They come back until you know them."),
            "Z",
            tr("A missed puzzle comes back the next day. Each time that you solve it, the wait grows."),
            self._start_missed,
            icon="replay",
            badge=str(len(due)) if due else "",
            example=due[0].exercise if due else partial(_lesson_example, "tucks"),
            solves=not due,
        )

    def _start_missed(self) -> None:
        if self._history.due():
            self._shell.go.puzzles(PuzzleRequest(source=PuzzleSource.MISSED))
        else:
            self._shell.notices.flash(tr("No missed puzzle is due today."))

    def _own_games(self) -> CourseEntry:
        return CourseEntry(
            tr("From your games"),
            tr("Chances that you let slip."),
            "S",
            tr("These rated puzzles come from mistakes in your latest games, played here or imported."),
            self._start_own_games,
            icon="person",
            example=partial(_lesson_example, "digging"),
        )

    def _start_own_games(self) -> None:
        if self._stock.searched_games or self._supply.has_games_to_search:
            self._shell.go.puzzles(PuzzleRequest(source=PuzzleSource.OWN_GAMES))
        else:
            advice = tr("play a game by the modern rules first, such as Marathon or Sprint")
            self._shell.notices.flash(tr("Not started: {error}.", error=advice))

    def _course(self) -> CourseEntry:
        done, total = course_progress(self._log)
        about = tr("Seventy puzzles, from easy to hard.")
        return CourseEntry(
            tr("Puzzle course"),
            about,
            "J",
            tr("{about} Pieces wait for you, and a miss costs nothing.", about=about),
            lambda: self._shell.scenes.push(PuzzleGridScene(self._shell, self._log)),
            icon="learn",
            badge=tr("Done") if done == total else f"{done}/{total}",
            example=partial(_lesson_example, "tetris"),
        )

    def _ratings(self) -> CourseEntry:
        return CourseEntry(
            tr("Your rating"),
            tr("How you do in each theme."),
            "I",
            tr("See your rating in each theme, and how it has moved."),
            lambda: self._shell.scenes.push(PuzzleRatingsScene(self._shell, self._history)),
            icon="chart",
            button=tr("Open"),
        )


def _lesson_example(name: str) -> Exercise:
    lesson = lessons_in("lessons")[name]
    return lesson.exercise(len(lesson.keys) - 1)
