"""The help pages that show the moves and the glossary."""

from functools import cached_property

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.common.diagram import Diagram
from tetris.scenes.common.pages import Page
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.lessons import Term, glossary
from tetris.ui.widgets.basics import GUTTER, panel, paragraph
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab

_MOVES = (tr("Hard drop"), tr("Line clear"), tr("Hold"), tr("Tetris"), tr("Tuck"), tr("T-spin"))


def _diagram_of(term: Term, moving: bool) -> Diagram | None:
    example = term.example()
    return Diagram(example, moving) if example else None


class MovesPage(Page):
    """The moves page shows an animated diagram of each basic move."""

    def __init__(self, shell: Shell, moving: bool) -> None:
        super().__init__(Tab(tr("Moves"), "all-spin"), ListMenu([], shell.audio.play))
        self._moving = moving

    @cached_property
    def diagrams(self) -> dict[str, Diagram]:
        terms = {term.term: term for term in glossary()}
        return {title: diagram for title in _MOVES if (diagram := _diagram_of(terms[title], self._moving))}

    def update(self, seconds: float) -> None:
        for diagram in self.diagrams.values():
            diagram.update(seconds)

    def draw(self, canvas: Canvas, active: bool) -> None:
        boxes = self.card.grid(len(self.diagrams), 2 if self.card.is_tall else 3, 12)
        for (title, diagram), box in zip(self.diagrams.items(), boxes, strict=True):
            panel(canvas, box, title)
            diagram.draw(canvas, box.inset(8).split_top(32)[1])


class _TermRow(Item):
    """A term row is one entry in the glossary's list."""

    def __init__(self, term: Term) -> None:
        self.label = term.term


class GlossaryPage(Page):
    """The glossary page lists the game's terms and explains the selected one."""

    menu: ListMenu

    def __init__(self, shell: Shell, moving: bool) -> None:
        super().__init__(
            Tab(tr("Glossary"), "learn"), ListMenu(list(map(_TermRow, glossary())), shell.audio.play, 44)
        )
        self._moving = moving
        self._term: Term | None = None
        self._diagram: Diagram | None = None

    def arrange(self, box: Box) -> None:
        self._list, self.card = box.split(0.36, GUTTER)
        self.menu.place(self._list.inset(10))

    def update(self, seconds: float) -> None:
        if (term := glossary()[self.menu.index]) is not self._term:
            self._term, self._diagram = term, _diagram_of(term, self._moving)
        if self._diagram:
            self._diagram.update(seconds)

    def draw(self, canvas: Canvas, active: bool) -> None:
        panel(canvas, self.card)
        panel(canvas, self._list)
        self.menu.draw(canvas, active)
        term, (text, picture) = glossary()[self.menu.index], self.card.inset(30, 14).split_top(180)
        canvas.text(term.term, text.x, text.y + 28, 28, "accent", room=text.width)
        paragraph(canvas, term.means, text.x, text.y + 72, text.width, bottom=text.bottom - 10)
        if self._diagram:
            self._diagram.draw(canvas, picture)
