"""Choosing a mode: families along the top, one family's modes on the left, and a card on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tetris.app.services.shell import Shell
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.input import Input, PointerDown
from tetris.modes.catalog import FAMILIES, MODES, OWN_FAMILY
from tetris.modes.files.draft import starting_from
from tetris.modes.mode import Mode
from tetris.modes.setup import Setup
from tetris.scenes.common.screen import Hint
from tetris.scenes.common.two_panes import TwoPaneScreen
from tetris.scenes.menus.mode_card import CARD, TEXT, ModeCard
from tetris.storage.games.archive import Archive
from tetris.storage.games.records import Table
from tetris.storage.mode_library import ModeLibrary
from tetris.storage.settings.settings import Settings
from tetris.ui.text.record_text import result_text
from tetris.ui.widgets.basics import LARGE, MARGIN, Box, heading, panel, paragraph, shortened
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.tabs import Tabs

_TABS = Box(MARGIN, 100, STAGE_WIDTH - 2 * MARGIN, 40)
_LIST = Box(MARGIN, 150, 484, 504)
_RECENT = "Recent"


@dataclass
class _Entry(Item):
    label: str
    about: str
    emblem: str
    run: Callable[[], object]
    mode: Mode | None = None
    best: Callable[[], str] = str
    details: str = ""
    """For the card, if it is no mode."""

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, best = box.x + 42, box.center[1], self.best()
        canvas.sprite(f"tile.{self.emblem}", box.x - 6, y - 16, 32, 32)
        room = box.right - x - canvas.text_width(best, 16) - 12
        canvas.text(shortened(canvas, self.label, room, 18, "display"), x, y - 12, 18)
        canvas.text(best, box.right, y - 12, 16, "gold", align="right")
        canvas.text(shortened(canvas, self.about, box.right - x, 15), x, y + 13, 15, "dim", face="body")


class ModeChoiceScreen(TwoPaneScreen):
    def __init__(
        self, shell: Shell, archive: Archive, settings: Settings, library: ModeLibrary, shapes_folder: Path
    ) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._library, self._shapes_folder = (
            archive,
            settings,
            library,
            shapes_folder,
        )
        self._card: ModeCard | None = None
        self._no_page = self.menu
        library.scan()
        has_history = settings.recent_modes != ["marathon"]
        self._recent = [name for name in settings.recent_modes if has_history and library.find(name)]
        self.tabs = Tabs([*[_RECENT] * bool(self._recent), *FAMILIES, OWN_FAMILY], _TABS)
        self._open(0)

    def shown(self) -> None:
        """The player's files may have changed meanwhile."""
        super().shown()
        before = self._library.modes, self._library.problems
        self._library.scan()
        if (
            before != (self._library.modes, self._library.problems)
            or self.tabs.titles[self.tabs.index] == OWN_FAMILY
        ):
            self._open(self.tabs.index, self.entries.index)

    def _open(self, tab: int, row: int = 0) -> None:
        self.tabs.index, family = tab, self.tabs.titles[tab]
        if family == OWN_FAMILY:
            items = self._own_entries()
        else:
            modes = map(self._library.find, self._recent if family == _RECENT else FAMILIES[family])
            items = [self._entry(mode) for mode in modes if mode] or [self._entry(MODES["marathon"])]
        self._items = items
        self.menu = self.entries = Menu(items, _LIST, self.shell.audio.play, row_height=72)
        self.entries.focus(min(row, len(items) - 1))

    def _entry(self, mode: Mode) -> _Entry:
        return _Entry(mode.title, mode.tagline, mode.emblem, self.enter_page, mode, partial(self._best, mode))

    def _own_entries(self) -> list[_Entry]:
        library = self._library
        details = (
            "Choose the well, the pieces, the rules and the goal, and watch the result as you go. Save it to "
            f"list it here. Put a friend's mode file in {library.folder}, or drop it on this window."
        )
        custom = _Entry(
            "Custom game", "Make a mode of your own.", "8", self.shell.go.custom_game, details=details
        )
        problems = [
            _Entry("Not loaded", problem, "X", partial(self.shell.notices.flash, problem), details=problem)
            for problem in library.problems
        ]
        return [custom, *map(self._entry, library.modes.values()), *problems]

    def _best(self, mode: Mode) -> str:
        best = self._archive.records.best(Table.of(mode, self._settings.chosen_for(mode)))
        return result_text(best) if best else ""

    @property
    def card(self) -> ModeCard | None:
        mode = self._items[self.entries.index].mode
        if not mode:
            return None
        if not self._card or self._card.mode is not mode:
            self._card = ModeCard(
                self.shell, self._settings, self._shapes_folder, mode, partial(self._start, mode)
            )
        return self._card

    @property
    def page(self) -> Menu:
        return self.card.menu if self.card else self._no_page

    def _start(self, mode: Mode) -> None:
        try:
            setup = Setup.checked(mode, options=self._settings.options_for(mode))
        except ValueError as error:
            self.shell.notices.flash(
                f"These options do not work together: {getattr(error, 'reason', error)}."
            )
            return
        self.menu = self.entries
        if name := self._library.name_of(mode):
            self._settings.note_played(name)
        self._settings.save()
        self.shell.audio.playlist.advance()
        self.shell.go.play(setup)

    def act(self, action: str) -> None:
        if action in ("left", "right") and self.menu is self.entries:
            self.shell.audio.play("menu_move")
            self._open(self.tabs.beside(action))
        elif action == "edit" and self.card and self.card.mode.definition:
            self.shell.go.custom_game(starting_from(self.card.mode))
        else:
            super().act(action)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and (tab := self.tabs.tab_at(event)) is not None:
            self.shell.audio.play("menu_move")
            self._open(tab)
        else:
            super().point(event)

    def hints(self) -> list[Hint]:
        hint, hints = self.shell.keys.hint, super().hints()
        if self.menu is self.entries:
            hints.append(Hint(hint("right"), "More modes", partial(self.act, "right")))
        if self.card:
            hints.append(Hint(hint("help"), "How to play", partial(self.shortcut, "help")))
        if self.card and self.card.mode.definition:
            hints.append(Hint(hint("edit"), "Customise", partial(self.act, "edit")))
        return hints

    def shortcut(self, action: str) -> None:
        if action == "help" and self.card:
            self.shell.go.help(self.card.mode)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.card:
            self.card.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, CARD)
        heading(canvas, "Choose a mode")
        self.tabs.draw(canvas)
        if self.card:
            self.card.draw(canvas)
        else:
            entry = self._items[self.entries.index]
            canvas.text(entry.label, TEXT.x, TEXT.y, LARGE)
            paragraph(canvas, entry.details, TEXT.x, TEXT.y + 50, CARD.width - 60, bottom=CARD.bottom - 30)
        self.draw_panes(canvas)
