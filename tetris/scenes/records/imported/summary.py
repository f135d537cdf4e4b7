"""The summary of an import."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.files import escaped
from tetris.engine.text.words import number, tr
from tetris.profile.imports.batch import Batch
from tetris.profile.imports.jobs import Status
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.question import answer
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph, figure, panel
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.table_row import Column, TableRow

_COLUMNS = (Column(28), Column(72, "dim"))


class ImportSummaryScene(MenuScene):
    """This scene counts what became of the files, and lists each refusal with its cause."""

    menu: ListMenu

    def __init__(self, shell: Shell, batch: Batch, show_games: Callable[[], object]) -> None:
        super().__init__(shell)
        self.counts = [
            (tr("Added"), batch.count(Status.ADDED)),
            (tr("Already there"), batch.count(Status.ALREADY_THERE)),
            (tr("Refused"), batch.count(Status.REFUSED)),
            *([(tr("Not imported"), batch.left)] if batch.left else []),
        ]
        self._note = batch.failure or (
            tr("Import the same files again to add the rest.") if batch.left else ""
        )
        rows: list[Item] = [answer(shell, tr("See the imported games"), show_games)]
        for path, problem in batch.problems:
            cause = escaped(problem)
            rows.append(TableRow(_COLUMNS, (escaped(path.name), cause), bool).described(cause))
        self.menu = ListMenu(rows, shell.audio.play, 46)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self._figures, rest = self.body.inset(12).split_top(100)
        rows, self._advice = rest.split_bottom(64)
        self.menu.place(rows)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Import"))
        panel(canvas, self.body, alpha=0.88)
        for (label, count), cell in zip(self.counts, self._figures.inset(22, 0).grid(4, 4, 12), strict=False):
            figure(canvas, label, number(count), cell.x, cell.y + 28, room=cell.width)
        self.menu.draw(canvas)
        centered_paragraph(canvas, self.menu.current.tip or self._note, self._advice.inset(16, 4), "dim", 18)
