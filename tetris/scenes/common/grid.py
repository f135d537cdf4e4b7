"""Drawing on a grid of cells, with the mouse or the arrows."""

from collections.abc import Callable, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell
from tetris.engine.input import Input, Pointer, PointerDown, PointerMoved, PointerUp
from tetris.engine.text.words import tr
from tetris.game.rules.shapes import EMPTY, GREY
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import GUTTER, panel, paragraph
from tetris.ui.widgets.items import MainAction, PushButton
from tetris.ui.widgets.menu import ListMenu

_LARGEST_CELL = 96


class GridScene(MenuScene):
    """A grid scene lets the player paint cells. The arrows cross from its right edge to the menu and back."""

    menu: ListMenu

    def __init__(
        self, shell: Shell, title: str, note: str, rows: Sequence[str], done: Callable[[list[str]], None]
    ) -> None:
        """`rows` starts with the top row. If `done` raises ValueError, the scene shows it and stays open."""
        super().__init__(shell)
        self._title, self._note, self._done = title, note, done
        self.rows = [list(row) for row in rows]
        self._width, self._height = len(rows[0]), len(rows)
        self._cursor: Cell = 0, self._height - 1
        self._in_menu = False
        self._stroke: str | None = None
        items = [MainAction(tr("Done"), self._finish), PushButton(tr("Clear"), self._clear)]
        self.menu = ListMenu(items, shell.audio.play, 60)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self._card, side = self.body.split(0.7, GUTTER)
        rows, self._note_box = side.split_top(120, 30)
        self.menu.place(rows)
        room = self._card.inset(12)
        self._cell = min(_LARGEST_CELL, room.height // self._height, room.width // self._width)
        self._grid = room.centered(self._width * self._cell, self._height * self._cell)

    def _finish(self) -> None:
        try:
            self._done(["".join(row) for row in self.rows])
        except ValueError as error:
            self.shell.notices.flash(str(error))
        else:
            self.shell.scenes.pop()

    def _clear(self) -> None:
        self.rows = [[EMPTY] * self._width for _ in self.rows]

    def _toggle(self) -> str:
        x, y = self._cursor
        self.rows[y][x] = GREY if self.rows[y][x] == EMPTY else EMPTY
        self.shell.audio.play("menu_move")
        return self.rows[y][x]

    def act(self, action: str) -> None:
        x, y = self._cursor
        if action == "back" or (self._in_menu and action != "left"):
            super().act(action)
        elif action == "select":
            self._toggle()
        elif self._in_menu or (action == "right" and x == self._width - 1):
            self._in_menu = not self._in_menu
        else:
            dx, dy = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}.get(action, (0, 0))
            self._cursor = max(0, x + dx), (y + dy) % self._height

    def point(self, event: Input) -> None:
        if isinstance(event, PointerUp):
            self._stroke = None
        elif isinstance(event, PointerDown | PointerMoved) and self._grid.holds(event):
            self._in_menu, self._cursor = False, self._cell_at(event)
            if isinstance(event, PointerDown):
                self._stroke = self._toggle()
            elif self._stroke:
                self.rows[self._cursor[1]][self._cursor[0]] = self._stroke
        elif isinstance(event, Pointer) and self.menu.item_at(event) is not None:
            self._in_menu = True
            super().point(event)

    def _cell_at(self, point: Pointer) -> Cell:
        return int((point.x - self._grid.x) // self._cell), int((point.y - self._grid.y) // self._cell)

    def hints(self) -> list[Hint]:
        select = self.shell.keys.hint("select")
        return [self.hint_for("back", tr("Cancel")), Hint(select, tr("Fill or erase"), self._toggle)]

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, self._card)
        self.draw_heading(canvas, self._title)
        paragraph(canvas, self._note, self._note_box.x + 8, self._note_box.y, self._note_box.width - 16)
        self.menu.draw(canvas, self._in_menu)
        cells = canvas.child(self._grid.x, self._grid.y, self._cell)
        for y, row in enumerate(self.rows):
            for x, mark in enumerate(row):
                if mark == EMPTY:
                    cells.rectangle(x + 0.04, y + 0.04, 0.92, 0.92, "white", 0.07, radius=0.1)
                else:
                    cells.sprite(f"tile.{mark}", x, y)
        if not self._in_menu:
            cells.rectangle(*self._cursor, 1, 1, "accent", radius=0.12, outline=3 / self._cell)
