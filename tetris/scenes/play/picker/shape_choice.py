"""The scene in which a game's shapes are chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.engine.input import Input, PointerDown, PointerMoved
from tetris.engine.text.words import tr
from tetris.game.layout import draw_shape
from tetris.game.modes.files.value_kinds import MOST_SHAPES
from tetris.game.rules.options import Option
from tetris.game.rules.shapes import EMPTY, LARGEST_SIDE, shape_from_outline, trimmed
from tetris.profile.disk_writer import reason_for
from tetris.profile.shape_library import (
    DRAWN_FILE,
    ShapeSet,
    keep_drawn_shape,
    load_shape_sets,
    shape_presets,
)
from tetris.scenes.common.grid import GridScene
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph, panel, paragraph
from tetris.ui.widgets.items import PADDING, Choice, Item, Link
from tetris.ui.widgets.menu import ListMenu

_LABEL_WIDTH, _PER_ROW = 216, 10
_MOST_PROBLEMS = 3


@dataclass
class _Problem(Item):
    """A problem row shows an error that was found in a shape file."""

    label: str

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        paragraph(canvas, self.label, box.x, box.center[1], box.width, "danger", 17)


class _ShapeRow(Item):
    """A shape row shows shapes to tick. Column 0 is the set's name, which toggles the whole set."""

    adjustable = True

    def __init__(self, scene: "ShapeChoiceScene", shape_set: ShapeSet, start: int) -> None:
        self._scene, self._set = scene, shape_set
        self.label = "" if start else shape_set.title
        self._outlines = shape_set.outlines[start : start + _PER_ROW]
        self._shapes = [shape_from_outline(outline) for outline in self._outlines]

    @property
    def _column(self) -> int:
        return min(max(self._scene.column, 0 if self.label else 1), len(self._outlines))

    def adjust(self, steps: int) -> bool:
        before = self._column
        self._scene.column = before + (1 if steps > 0 else -1)
        self._scene.column = self._column
        return self._column != before

    def select(self) -> bool:
        self._scene.toggle([self._outlines[self._column - 1]] if self._column else self._set.outlines)
        return True

    def click(self, box: Box, x: float) -> bool:
        return self._column == self._scene.column and self.select()

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        chosen, y, width = self._scene.chosen, box.center[1], (box.width - _LABEL_WIDTH) / _PER_ROW
        if self.label:
            count = sum(outline in chosen for outline in self._set.outlines)
            color = "accent" if focused and not self._column else "text"
            canvas.text(self.label, box.x, y - 11, 18, color, room=_LABEL_WIDTH - 16)
            tally = tr("{index} of {count}", index=count, count=len(self._set.outlines))
            canvas.text(tally, box.x, y + 13, 17, "dim", face="body")
        for index, (outline, shape) in enumerate(zip(self._outlines, self._shapes, strict=True)):
            card = Box(box.x + _LABEL_WIDTH + index * width, box.y + 6, width - 6, box.height - 12)
            ticked = outline in chosen
            canvas.rectangle(*card, "white", 0.1 if ticked else 0.03, radius=8)
            if focused and self._column == index + 1:
                canvas.rectangle(*card, "accent", radius=8, outline=3)
            draw_shape(canvas.child(0, 0, alpha=1 if ticked else 0.4), shape, card.center[0] - 3, y + 3, 13)
            if ticked:
                canvas.line(card.right - 17, card.y + 11, card.right - 13, card.y + 15, 2.5, "good")
                canvas.line(card.right - 13, card.y + 15, card.right - 7, card.y + 7, 2.5, "good")


class ShapeChoiceScene(MenuScene):
    """The shape choice scene lets the player pick a preset, tick single shapes or draw a new one."""

    menu: ListMenu

    def __init__(
        self, shell: Shell, folder: Path, chosen: Sequence[str], choose: Callable[[list[str]], None]
    ) -> None:
        super().__init__(shell)
        self._folder, self._choose = folder, choose
        self.chosen = set(chosen)
        self.column = 1
        self._build_menu()

    def _build_menu(self) -> None:
        sets = load_shape_sets(self._folder)
        presets = shape_presets(sets)
        if unlisted := sorted(self.chosen.difference(*(each.outlines for each in sets))):
            sets.append(ShapeSet(tr("In no file"), unlisted, []))
        problems = [_Problem(problem) for each in sets for problem in each.problems[:_MOST_PROBLEMS]]
        rows = [
            _ShapeRow(self, each, start) for each in sets for start in range(0, len(each.outlines), _PER_ROW)
        ]
        preset = Choice(
            Option("preset", tr("Preset"), tuple(presets), "", str),
            lambda: next((title for title, shapes in presets.items() if shapes == self.chosen), tr("Custom")),
            lambda title: self._set_chosen(presets[title]),
        )
        items = [preset, Link(tr("Draw a shape"), self._draw_one), *problems, *rows]
        self.menu = ListMenu(items, self.shell.audio.play, row_height=76)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self.menu.place(self.body.inset(10))

    def toggle(self, outlines: Sequence[str]) -> None:
        self._set_chosen(
            self.chosen - set(outlines) if self.chosen.issuperset(outlines) else self.chosen | set(outlines)
        )

    def _set_chosen(self, chosen: set[str]) -> None:
        if not 0 < len(chosen) <= MOST_SHAPES:
            self.shell.notices.add(
                tr("A game takes from 1 to {most_shapes} shapes.", most_shapes=MOST_SHAPES)
            )
            return
        self.chosen = chosen
        self._choose(sorted(chosen))

    def _draw_one(self) -> None:
        note = tr(
            "Its cells need not touch. It is ticked, and kept in {drawn_file} with your shape files.",
            drawn_file=DRAWN_FILE,
        )
        blank = [EMPTY * LARGEST_SIDE] * LARGEST_SIDE
        self.shell.scenes.push(GridScene(self.shell, tr("Draw a shape"), note, blank, self._add))

    def _add(self, rows: list[str]) -> None:
        if not (outline := trimmed(rows)):
            raise ValueError(tr("Fill at least one cell."))
        try:
            keep_drawn_shape(self._folder, outline)
        except (OSError, GameError) as error:
            self.shell.notices.add(
                tr(
                    "The shape is in play, but {drawn_file} is not saved: {reason}.",
                    drawn_file=DRAWN_FILE,
                    reason=reason_for(error),
                )
            )
        self._set_chosen(self.chosen | {outline})
        self._build_menu()
        self.menu.focus(1)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerMoved | PointerDown):
            cards = self.menu.box.inset(PADDING).split_left(_LABEL_WIDTH)[1]
            self.column = max(0, int((event.x - cards.x) // (cards.width / _PER_ROW)) + 1)
        super().point(event)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Tick or untick"))]

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, self.body)
        self.draw_heading(canvas, tr("Shapes"), tr("{count} in play", count=len(self.chosen)))
        self.menu.draw(canvas)
        note = tr("Your own shape files go in {folder}", folder=self._folder)
        centered_paragraph(canvas, note, self.footer.split_left(440)[1], "dim", 16)
