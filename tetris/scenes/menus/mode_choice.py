"""Choosing a mode on the left, and its options on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tetris.app.app import App
from tetris.app.flow import new_play_scene
from tetris.engine.canvas import Canvas
from tetris.modes.catalog import MODES
from tetris.modes.glide import SHAPES
from tetris.modes.mode import Mode
from tetris.modes.setup import Setup
from tetris.scenes.common.screen import Hint
from tetris.scenes.common.two_panes import TwoPaneScreen
from tetris.scenes.menus.help import HelpScreen
from tetris.scenes.menus.shape_choice import ShapeChoiceScreen
from tetris.storage.games.records import Table
from tetris.ui.text.record_text import result_text
from tetris.ui.widgets.basics import LARGE, MARGIN, SMALL, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Choice, Item, Link, MainAction
from tetris.ui.widgets.menu import Menu

_LIST = Box(MARGIN, 104, 540, 550)
_CARD = Box(670, 106, 520, 546)
_OPTIONS = Box(_CARD.x + 14, _CARD.y + 250, _CARD.width - 28, 288)


@dataclass
class _ModeItem(Item):
    mode: Mode
    run: Callable[[], None]

    def __post_init__(self) -> None:
        self.label = self.mode.title

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        y = box.center[1]
        canvas.sprite(f"tile.{self.mode.emblem}", box.x - 6, y - 14, 28, 28)
        canvas.text(self.mode.title, box.x + 38, y - 11, 17, "text")
        canvas.text(self.mode.tagline, box.x + 38, y + 10, 15, "dim", face="body")


class ModeChoiceScreen(TwoPaneScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        items = [_ModeItem(mode, self.enter_page) for mode in MODES.values()]
        self.menu = self.entries = Menu(items, _LIST, app.sound, row_height=55)
        self.entries.focus(list(MODES).index(app.settings["menu"]["last_mode"]))
        self._pages = [self._options_menu(mode) for mode in MODES.values()]

    @property
    def mode(self) -> Mode:
        return list(MODES.values())[self.entries.index]

    @property
    def page(self) -> Menu:
        return self._pages[self.entries.index]

    def _options_menu(self, mode: Mode) -> Menu:
        settings, section = self.app.settings, f"modes.{mode.name}"
        choices = [
            Choice(
                option,
                partial(settings[section].get, option.name),
                partial(settings.set, section, option.name),
            )
            for option in mode.options
            if option is not SHAPES
        ]
        items: list[Item] = [MainAction("Start", self._start), *choices]
        if SHAPES in mode.options:
            items.insert(
                1,
                Link(
                    SHAPES.title,
                    partial(self._choose_shapes, section, choices),
                    lambda: SHAPES.label(settings[section][SHAPES.name]),
                ),
            )
        return Menu(items, _OPTIONS, self.app.sound, row_height=48)

    def _choose_shapes(self, section: str, others: list[Choice]) -> None:
        self.app.scenes.push(ShapeChoiceScreen(self.app, section, others))

    def _start(self) -> None:
        app, name = self.app, self.mode.name
        self.menu = self.entries
        app.settings.set("menu", "last_mode", name)
        app.settings.save()
        app.playlist.advance()
        app.scenes.push(new_play_scene(app, Setup.checked(name, options=app.options_for(name))))

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            Hint(self.app.key_hint("help"), "How to play", partial(self.shortcut, "help")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.app.scenes.push(HelpScreen(self.app, self.mode))

    def draw_content(self, canvas: Canvas) -> None:
        mode = self.mode
        panel(canvas, _CARD)
        heading(canvas, "Choose a mode")
        canvas.text(mode.title, _CARD.x + 36, _CARD.y + 50, LARGE, f"piece.{mode.emblem}")
        if best := self.app.archive.records.best(Table.of(mode, self.app.options_for(mode.name))):
            canvas.text("Your best", _CARD.right - 36, _CARD.y + 34, SMALL, "dim", align="right")
            canvas.text(result_text(best), _CARD.right - 36, _CARD.y + 58, 20, "gold", align="right")
        paragraph(canvas, mode.help[0], _CARD.x + 36, _CARD.y + 96, _CARD.width - 72)
        canvas.rectangle(_CARD.x + 36, _OPTIONS.y - 12, _CARD.width - 72, 1, "white", 0.12)
        self.draw_panes(canvas)
