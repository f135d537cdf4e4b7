"""Every rule of a custom game, on pages."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.common.pages import Page, PagedScene, Shortcuts
from tetris.scenes.play.custom.draft_view import DraftView
from tetris.scenes.play.custom.rows import PAGES, CustomGameRows
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import GUTTER, panel
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab


class _FileLine(Item):
    """A file line is one line of the draft's text."""

    def __init__(self, label: str) -> None:
        self.label = label


class _RulesPage(Page):
    """A rules page lists some keys of the draft, or its whole text, beside its live picture."""

    def __init__(self, shell: Shell, title: str, view: DraftView, rows: CustomGameRows) -> None:
        super().__init__(Tab(title), ListMenu([], shell.audio.play, 46))
        self._view, self._rows = view, rows
        self._listed: object = None

    def arrange(self, box: Box) -> None:
        self._view.follow_changes()
        draft, title = self._view.draft, self.tab.title
        if self._listed is not draft.own:
            self._listed = draft.own
            self.menu.items = (
                self._rows.of_page(title) if title in PAGES else list(map(_FileLine, draft.text.splitlines()))
            )
            self.menu.focus(self.menu.index)
        rows, self._picture = box.split(0.68, GUTTER)
        super().arrange(rows)

    def shortcuts(self) -> Shortcuts:
        return {"delete": (tr("Undo"), self._view.draft.undo)} if self._view.draft.earlier else {}

    def update(self, seconds: float) -> None:
        self._view.update(seconds)

    def draw_extras(self, canvas: Canvas) -> None:
        panel(canvas, self._picture)
        self._view.draw(canvas, self._picture)


class AdvancedRulesScene(PagedScene):
    """The Advanced rules scene edits every key of a draft mode."""

    def __init__(self, shell: Shell, view: DraftView, rows: CustomGameRows, first: str = "") -> None:
        titles = [*PAGES, tr("File")]
        super().__init__(
            shell, tr("Advanced rules"), [_RulesPage(shell, title, view, rows) for title in titles]
        )
        self.tabs.index = titles.index(first) if first else 0
