"""Choosing a mode on the left, and its options on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown, PointerMoved
from tetris.modes.catalog import MODES
from tetris.modes.glide import SHAPES
from tetris.modes.mode import Mode
from tetris.modes.setup import Setup
from tetris.scenes.app import App
from tetris.scenes.flow import new_play_scene
from tetris.scenes.help import HelpScreen
from tetris.scenes.screen import Hint, Screen
from tetris.scenes.shape_choice import ShapeChoiceScreen
from tetris.storage.records import Table
from tetris.ui.menu import Choice, Item, Link, MainAction, Menu
from tetris.ui.record_text import result_text
from tetris.ui.widgets import LARGE, MARGIN, SMALL, Box, heading, panel, paragraph

_LIST = Box(MARGIN, 104, 540, 550)
_CARD = Box(670, 106, 520, 546)
_OPTIONS = Box(_CARD.x + 14, _CARD.y + 250, _CARD.width - 28, 288)


@dataclass
class _ModeItem(Item):
    mode: Mode
    run: Callable[[], None]

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        y = box.center[1]
        canvas.sprite(f"tile.{self.mode.emblem}", box.x - 6, y - 14, 28, 28)
        canvas.text(self.mode.title, box.x + 38, y - 10, 18, "text")
        canvas.text(self.mode.tagline, box.x + 38, y + 12, 15, "dim", face="body")


class ModeChoiceScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        items = [_ModeItem(mode, self._enter_options) for mode in MODES.values()]
        self.menu = self._list = Menu(items, _LIST, app.sound, row_height=55)
        self._list.focus(list(MODES).index(app.last_mode))
        self._options = {mode.name: self._options_menu(mode) for mode in MODES.values()}

    @property
    def mode(self) -> Mode:
        return list(MODES.values())[self._list.index]

    def _options_menu(self, mode: Mode) -> Menu:
        chosen = self.app.mode_options.setdefault(mode.name, {})
        items: list[Item] = [MainAction("Start", self._start)]
        choices: list[Choice] = []
        for option in mode.options:
            get, put = (
                partial(chosen.get, option.name, option.default),
                partial(chosen.__setitem__, option.name),
            )
            if option is SHAPES:
                items.append(self._shapes_link(get, put, choices))
            else:
                choices.append(Choice(option, get, put))
                items.append(choices[-1])
        return Menu(items, _OPTIONS, self.app.sound, row_height=48)

    def _shapes_link(
        self, get: Callable[[], Any], put: Callable[[Any], object], others: list[Choice]
    ) -> Link:
        return Link(
            SHAPES.title,
            lambda: SHAPES.label(get()),
            lambda: self.app.scenes.push(ShapeChoiceScreen(self.app, get, put, others)),
        )

    def _enter_options(self) -> None:
        self.menu = self._options[self.mode.name]
        self.menu.focus(0)

    def _start(self) -> None:
        self.app.last_mode, self.menu = self.mode.name, self._list
        setup = Setup.checked(self.mode.name, options=self.app.mode_options[self.mode.name])
        self.app.scenes.push(new_play_scene(self.app, setup))

    def back(self) -> None:
        if self.menu is self._list:
            super().back()
        else:
            self.app.sound("menu_back")
            self.menu = self._list

    def act(self, action: str) -> None:
        if action == "right" and self.menu is self._list:
            self._enter_options()
        elif action == "left" and self.menu is not self._list and self.menu.index == 0:
            self.back()
        else:
            super().act(action)

    def point(self, event: Input) -> None:
        options = self._options[self.mode.name]
        if isinstance(event, PointerMoved | PointerDown) and options.row_at(event) is not None:
            self.menu = options
        elif isinstance(event, PointerDown) and self._list.row_at(event) is not None:
            self.menu = self._list
        super().point(event)

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            Hint(self.app.key_hint("help"), "How to play", partial(self.shortcut, "help")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.app.scenes.push(HelpScreen(self.app, self.mode))

    def draw_content(self, canvas: Canvas) -> None:
        mode, options = self.mode, self._options[self.mode.name]
        panel(canvas, _CARD)
        if self.menu is not self._list:
            canvas.rectangle(*self._list.row_box(self._list.index).inset(2), "white", 0.08, radius=9)
        heading(canvas, "Choose a mode")
        self._list.draw(canvas, self.menu is self._list)
        canvas.text(mode.title, _CARD.x + 36, _CARD.y + 50, LARGE, f"piece.{mode.emblem}")
        if best := self.app.archive.records.best(Table.of(mode, self.app.mode_options[mode.name])):
            canvas.text("Your best", _CARD.right - 36, _CARD.y + 34, SMALL, "dim", align="right")
            canvas.text(result_text(best), _CARD.right - 36, _CARD.y + 58, 20, "gold", align="right")
        paragraph(canvas, mode.help[0], _CARD.x + 36, _CARD.y + 96, _CARD.width - 72)
        canvas.rectangle(_CARD.x + 36, _OPTIONS.y - 12, _CARD.width - 72, 1, "white", 0.12)
        options.draw(canvas, self.menu is options)
