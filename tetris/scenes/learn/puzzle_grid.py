"""The course of set puzzles, as a grid with a row for each chapter."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.common.diagram import Diagram
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import LessonCourse
from tetris.training.exercises.lessons import Lesson, lessons_in
from tetris.training.exercises.progress import Log, solved
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.blocks import block
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import GridMenu

_TITLE_HEIGHT = 26


def course_progress(log: Log) -> tuple[int, int]:
    """Count the puzzles of the course that are solved, and all of them."""
    keys = {key for chapter in lessons_in("puzzles").values() for key in chapter.keys}
    return len(keys & solved(log.outcomes)), len(keys)


@dataclass
class _PuzzleCell(Item):
    """A puzzle cell shows a puzzle's number, and gains its chapter's colour and a tick once it is solved."""

    chapter: Lesson
    index: int
    is_solved: bool
    start: Callable[[], None]
    padding = 0

    def __post_init__(self) -> None:
        self.label = self.chapter.keys[self.index]

    def select(self) -> bool:
        self.start()
        return True

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        canvas.rectangle(*box.inset(-3), "white", radius=12, outline=3)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        face = block(canvas, box, f"piece.{self.chapter.emblem}" if self.is_solved else "card", 9)
        if self.is_solved:
            canvas.picture("icons/check", face.centered(face.height * 0.8, face.height * 0.8))
        else:
            canvas.text(str(self.index + 1), *face.center, 18, align="center")


class PuzzleGridScene(MenuScene):
    """The puzzle grid scene shows which puzzles of the course are solved, and starts any of them."""

    menu: GridMenu

    def __init__(self, shell: Shell, log: Log) -> None:
        super().__init__(shell)
        self._log, self._chapters = log, list(lessons_in("puzzles").values())
        self._previewed: _PuzzleCell | None = None
        self.shown()
        self.menu.focus(next((at for at, cell in enumerate(self._cells) if not cell.is_solved), 0))

    def shown(self) -> None:
        super().shown()
        done = solved(self._log.outcomes)
        self.menu.items = self._cells = [
            _PuzzleCell(chapter, index, key in done, partial(self._start, chapter, index))
            for chapter in self._chapters
            for index, key in enumerate(chapter.keys)
        ]

    def _start(self, chapter: Lesson, index: int) -> None:
        self.shell.go.train(LessonCourse(self._log, chapter, index))

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self._grid, self._card = self.body.split(0.62, GUTTER)
        self._rows = self._grid.inset(22, 14).grid(len(self._chapters), 1, 6)
        self.menu.boxes = [
            box
            for chapter, row in zip(self._chapters, self._rows, strict=True)
            for box in row.split_top(_TITLE_HEIGHT)[1].grid(len(chapter.keys), len(chapter.keys), 8)
        ]
        if (cell := self._cells[self.menu.index]) is not self._previewed:
            self._previewed, self._diagram = cell, Diagram(cell.chapter.exercise(cell.index), solves=False)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Start"))]

    def draw_content(self, canvas: Canvas) -> None:
        done = sum(cell.is_solved for cell in self._cells)
        note = tr("{solved} of {played} solved", solved=done, played=len(self._cells))
        self.draw_heading(canvas, tr("Puzzle course"), note)
        panel(canvas, self._grid, alpha=0.88)
        panel(canvas, self._card, alpha=0.88)
        for chapter, row in zip(self._chapters, self._rows, strict=True):
            canvas.text(chapter.title, row.x + 2, row.y + 12, 16, "gold", room=row.width)
        self.menu.draw(canvas)
        text, picture = self._card.inset(14).split_top(110)
        about = self._cells[self.menu.index].chapter.about
        advice = tr("{about} Pieces wait for you, and a miss costs nothing.", about=about)
        centered_paragraph(canvas, advice, text.inset(10, 0), size=19)
        self._diagram.draw(canvas, picture)
