"""Choosing a mode on the left, and its options on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.modes.catalog import MODES
from tetris.modes.glide import SHAPES
from tetris.modes.mode import Mode
from tetris.modes.setup import Setup
from tetris.scenes.common.screen import Hint
from tetris.scenes.common.two_panes import TwoPaneScreen
from tetris.scenes.menus.rule_choice import RuleChoiceScreen, preset_row
from tetris.scenes.menus.shape_choice import ShapeChoiceScreen
from tetris.storage.games.archive import Archive
from tetris.storage.games.records import Table
from tetris.storage.settings.settings import Settings
from tetris.ui.text.record_text import result_text
from tetris.ui.widgets.basics import LARGE, MARGIN, SMALL, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Choice, Item, Link, MainAction
from tetris.ui.widgets.menu import Menu

_LIST = Box(MARGIN, 104, 540, 550)
_LOWEST_ROW = 48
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
        canvas.text(self.mode.title, box.x + 38, y - 10, 16, "text")
        canvas.text(self.mode.tagline, box.x + 38, y + 9, 14, "dim", face="body")


class ModeChoiceScreen(TwoPaneScreen):
    def __init__(self, shell: Shell, archive: Archive, settings: Settings, shapes_folder: Path) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._shapes_folder = archive, settings, shapes_folder
        items = [_ModeItem(mode, self.enter_page) for mode in MODES.values()]
        row_height = max(_LOWEST_ROW, _LIST.height // len(items))  # Beyond that, the list scrolls.
        self.menu = self.entries = Menu(items, _LIST, shell.audio.play, row_height=row_height)
        self.entries.focus(list(MODES).index(settings["menu"]["last_mode"]))
        self._pages = [self._options_menu(mode) for mode in MODES.values()]

    @property
    def mode(self) -> Mode:
        return list(MODES.values())[self.entries.index]

    @property
    def page(self) -> Menu:
        return self._pages[self.entries.index]

    def _options_menu(self, mode: Mode) -> Menu:
        settings, section = self._settings, f"modes.{mode.name}"
        choices = [
            Choice(
                option,
                partial(settings[section].get, option.name),
                partial(settings.set, section, option.name),
            )
            for option in mode.options
            if option is not SHAPES and not any(option.name in preset.values for preset in mode.presets)
        ]
        items: list[Item] = [MainAction("Start", self._start), *choices]
        if mode.presets:
            items += [
                preset_row(settings, mode),
                Link("Change single rules", partial(self._choose_rules, mode)),
            ]
        if SHAPES in mode.options:
            items.insert(
                1,
                Link(
                    SHAPES.title,
                    partial(self._choose_shapes, section, choices),
                    lambda: SHAPES.label(settings[section][SHAPES.name]),
                ),
            )
        return Menu(items, _OPTIONS, self.shell.audio.play, row_height=48)

    def _choose_rules(self, mode: Mode) -> None:
        self.shell.scenes.push(RuleChoiceScreen(self.shell, self._settings, mode))

    def _choose_shapes(self, section: str, others: list[Choice]) -> None:
        self.shell.scenes.push(
            ShapeChoiceScreen(self.shell, self._settings, self._shapes_folder, section, others)
        )

    def _start(self) -> None:
        mode, settings = self.mode, self._settings
        self.menu = self.entries
        settings.set("menu", "last_mode", mode.name)
        settings.save()
        self.shell.audio.playlist.advance()
        self.shell.go.play(Setup.checked(mode.name, options=settings.options_for(mode)))

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            Hint(self.shell.keys.hint("help"), "How to play", partial(self.shortcut, "help")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(self.mode)

    def draw_content(self, canvas: Canvas) -> None:
        mode = self.mode
        panel(canvas, _CARD)
        heading(canvas, "Choose a mode")
        canvas.text(mode.title, _CARD.x + 36, _CARD.y + 50, LARGE, f"piece.{mode.emblem}")
        if best := self._archive.records.best(Table.of(mode, self._settings.options_for(mode))):
            canvas.text("Your best", _CARD.right - 36, _CARD.y + 34, SMALL, "dim", align="right")
            canvas.text(result_text(best), _CARD.right - 36, _CARD.y + 58, 20, "gold", align="right")
        paragraph(canvas, mode.help[0], _CARD.x + 36, _CARD.y + 96, _CARD.width - 72)
        canvas.rectangle(_CARD.x + 36, _OPTIONS.y - 12, _CARD.width - 72, 1, "white", 0.12)
        self.draw_panes(canvas)
