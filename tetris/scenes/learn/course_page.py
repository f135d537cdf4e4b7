"""A page of Learn: a list of courses beside a card that shows the focused one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown, PointerMoved
from tetris.engine.text.words import tr
from tetris.scenes.common.diagram import Diagram
from tetris.scenes.common.pages import Page, Shortcuts
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.items import Choice, Item, MainAction
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.pictogram import draw_badge, draw_pattern_badge
from tetris.ui.widgets.tabs import Tab

EMBLEMS = "TLOSJZI"


@dataclass
class CourseEntry(Item):
    """A course entry is one row of the list, with all that its card shows."""

    label: str
    about: str
    emblem: str
    text: str
    start: Callable[[], None]
    icon: str = ""
    badge: str = ""
    rows: Callable[[], Sequence[Item]] = tuple
    """This makes the rows of the course's options."""
    example: Callable[[], Exercise] | None = None
    solves: bool = True
    """If this is false, the diagram does not give the solution away."""
    button: str = tr("Start")

    def select(self) -> bool:
        self.start()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, color = box.x + 54, box.center[1], f"piece.{self.emblem}"
        draw = draw_badge if self.icon else draw_pattern_badge
        draw(canvas, self.icon or self.label, Box(box.x - 10, y - 26, 52, 52), color)
        canvas.text(self.label, x, y - 13, 21, room=box.right - x - canvas.text_width(self.badge, 17) - 12)
        canvas.text(self.badge, box.right, y - 13, 17, "gold", align="right")
        canvas.text(self.about, x, y + 15, 18, "dim", face="body", room=box.right - x)


class CoursePage(Page, ABC):
    """A course page lists courses, and shows the focused one's options on a card."""

    def __init__(self, shell: Shell, tab: Tab) -> None:
        self.list, self._options = ListMenu([], shell.audio.play, 74), ListMenu([], shell.audio.play, 46)
        super().__init__(tab, self.list)
        self._shell = shell
        self._entries: list[CourseEntry] = []
        self._entry: CourseEntry | None = None
        self._shown_for: object = None
        self.diagram: Diagram | None = None

    @abstractmethod
    def make_entries(self) -> list[CourseEntry]:
        """Return the rows of the list, as they stand now."""

    def entry(
        self, title: str, about: str, emblem: str, text: str, course: Callable[[], Course], **more: Any
    ) -> CourseEntry:
        """Return an entry that starts a course. `course` may raise ValueError with a reason to show."""
        return CourseEntry(title, about, emblem, text, partial(self._start, course), **more)

    def _start(self, course: Callable[[], Course]) -> None:
        try:
            self._shell.go.train(course())
        except ValueError as error:
            self._shell.notices.flash(tr("Not started: {error}.", error=error))

    def refresh(self) -> None:
        self.list.items = self._entries = self.make_entries()

    def arrange(self, box: Box) -> None:
        if not self._entries:
            self.refresh()
        self._follow_focus()
        self._list_box, self.card = box.split(0.54, GUTTER)
        self.list.place(self._list_box.inset(10))
        rows = len(self._options.items)
        self.content, options = self.card.inset(14).split_bottom(64 if rows == 1 else 42 * rows)
        self._options.place(options)

    def _follow_focus(self) -> None:
        entry = self._entries[self.list.index]
        if entry is not self._entry:
            self._entry = entry
            self._options.replace_items([MainAction(entry.button, entry.start), *entry.rows()])
        values = [row.value for row in self._options.items if isinstance(row, Choice)]
        if self._shown_for != (entry, values):
            self._shown_for = entry, values
            moves = entry.solves and not self._shell.scenery.choices.reduced_motion
            self.diagram = Diagram(entry.example(), moves) if entry.example else None

    def shortcuts(self) -> Shortcuts:
        if self.menu is self._options and self._options.items[1:]:
            return {"edit": (tr("Back to the list"), self._switch_menus)}
        return {"edit": (tr("Options"), self._switch_menus)} if self._options.items[1:] else {}

    def _switch_menus(self) -> None:
        self.menu = self._options if self.menu is self.list else self.list

    def point(self, event: Input) -> bool:
        if isinstance(event, PointerMoved | PointerDown):
            is_on_card = self._options.item_at(event) is not None
            self.menu = self._options if is_on_card else self.list
        return super().point(event)

    def update(self, seconds: float) -> None:
        if self.diagram:
            self.diagram.update(seconds)

    def draw(self, canvas: Canvas, active: bool) -> None:
        panel(canvas, self._list_box, alpha=0.88)
        panel(canvas, self.card, alpha=0.88)
        if self.menu is self._options:  # The card has no title, so its row stays marked.
            with canvas.clipped(*self.list.box):
                canvas.rectangle(*self.list.box_of(self.list.index).inset(2), "white", 0.1, radius=12)
        self.list.draw(canvas, active and self.menu is self.list)
        self._options.draw(canvas, active and self.menu is self._options)
        self.draw_card(canvas, self.content)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        text, picture = box.split_top(84 if self.diagram else box.height)
        centered_paragraph(canvas, self._entries[self.list.index].text, text.inset(10, 0), size=19)
        if self.diagram:
            self.diagram.draw(canvas, picture)
