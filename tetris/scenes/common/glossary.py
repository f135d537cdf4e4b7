"""The help pages that show the moves and the glossary."""

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.common.diagram import Diagram
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.lessons import Term, glossary
from tetris.ui.widgets.basics import MARGIN, Box, panel, paragraph
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import Menu

_MOVES = (tr("Hard drop"), tr("Line clear"), tr("Hold"), tr("Tetris"), tr("Tuck"), tr("T-spin"))
_TILE = Box(MARGIN, 152, 358, 244)
_LIST = Box(MARGIN, 150, 380, 504)
_CARD = Box(490, 152, 700, 500)


def _diagram_of(term: Term, moving: bool) -> Diagram | None:
    example = term.example()
    return Diagram(example, moving) if example else None


class MovesPage:
    """The moves page shows an animated diagram of each basic move."""

    def __init__(self, shell: Shell, moving: bool) -> None:
        self.menu = Menu([], _LIST, shell.audio.play)
        terms = {term.term: term for term in glossary()}
        self.diagrams = {title: diagram for title in _MOVES if (diagram := _diagram_of(terms[title], moving))}

    def update(self, seconds: float) -> None:
        for diagram in self.diagrams.values():
            diagram.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        for index, (title, diagram) in enumerate(self.diagrams.items()):
            box = _TILE._replace(
                x=_TILE.x + index % 3 * (_TILE.width + 13), y=_TILE.y + index // 3 * (_TILE.height + 12)
            )
            panel(canvas, box, title)
            diagram.draw(canvas, Box(box.x + 8, box.y + 40, box.width - 16, box.height - 46))


class _TermRow(Item):
    """A term row is one entry in the glossary's list."""

    def __init__(self, term: Term) -> None:
        self.label = term.term


class GlossaryPage:
    """The glossary page lists the game's terms and explains the selected one."""

    def __init__(self, shell: Shell, moving: bool) -> None:
        self.menu = Menu(list(map(_TermRow, glossary())), _LIST, shell.audio.play, row_height=36)
        self._moving = moving
        self._term = glossary()[0]
        self._diagram = _diagram_of(self._term, moving)

    def update(self, seconds: float) -> None:
        if (term := glossary()[self.menu.index]) is not self._term:
            self._term, self._diagram = term, _diagram_of(term, self._moving)
        if self._diagram:
            self._diagram.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        panel(canvas, _CARD)
        panel(canvas, _LIST)
        self.menu.draw(canvas)
        x, width = _CARD.x + 30, _CARD.width - 60
        canvas.text(self._term.term, x, _CARD.y + 42, 26, "accent", room=width)
        paragraph(canvas, self._term.means, x, _CARD.y + 84, width)
        if self._diagram:
            self._diagram.draw(canvas, Box(x, _CARD.y + 170, width, 316))
