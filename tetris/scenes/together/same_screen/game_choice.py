"""Choosing any mode, with its options and modifiers, as the game of a match."""

from collections.abc import Callable
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.battle_rounds import RoundGame, why_no_battle
from tetris.game.modes.catalog import MODES
from tetris.game.modes.files.modifiers import MODIFIERS
from tetris.game.modes.mode import BlockMode, Mode, Options
from tetris.game.modes.versus import opponent_options
from tetris.game.rules.options import Option
from tetris.profile.mode_library import ModeLibrary
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.play.picker.modifiers import ModifiersScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph, panel
from tetris.ui.widgets.chips import Chip
from tetris.ui.widgets.items import Choice, Item, Link, MainAction
from tetris.ui.widgets.menu import GridMenu

_DECIDED_BY_THE_MATCH = {**opponent_options(None), "rounds": 1}
_TIME_LIMIT = Option(
    "seconds",
    tr("Time limit"),
    (0, 60, 120, 180, 300, 600),
    0,
    lambda seconds: tr("{minutes} min", minutes=seconds // 60) if seconds else tr("None"),
)


class GameChoice:
    """A game choice holds the mode of a match, and makes the menu rows that change it."""

    def __init__(
        self, shell: Shell, library: ModeLibrary, make_setup: Callable[[Mode, Options], ModeSetup], mode: Mode
    ) -> None:
        self._shell, self._library, self._make_setup = shell, library, make_setup
        self._choose(mode)
        self._seconds = 0

    def round_game(self) -> RoundGame | None:
        """Return the chosen game. If its options do not work together, say so and return None."""
        mode, options = self.setup.mode, self.setup.options
        if not self.setup.checked():
            return None
        assert isinstance(mode, BlockMode)
        changed = {
            name: value
            for name, value in options.items()
            if name not in _DECIDED_BY_THE_MATCH and value != mode.defaults[name]
        }
        return RoundGame(mode, changed, self._seconds)

    def mode_row(self) -> Item:
        row = Link(tr("Mode"), self._show_modes, lambda: self.setup.base.title)
        return row.described(self.setup.base.tagline)

    def modifiers_row(self) -> Item:
        return Link(tr("Modifiers"), self._show_modifiers, lambda: self.setup.modifiers_text)

    def option_rows(self) -> list[Item]:
        time_limit = Choice(_TIME_LIMIT, lambda: self._seconds, partial(setattr, self, "_seconds"))
        return [*self.setup.plain_rows(), time_limit, *self.setup.expert_rows()]

    def options_row(self) -> Item:
        return Link(tr("More options"), self._show_options, lambda: self.setup.rules_text)

    def scene(self, done: Callable[[RoundGame], object]) -> OptionsScene:
        """Return a scene with all the rows. Its last row closes it, and hands the game to `done`."""

        def finish() -> None:
            if game := self.round_game():
                self._shell.scenes.pop()
                done(game)

        def rows() -> list[Item]:
            return [self.mode_row(), self.modifiers_row(), self.options_row(), MainAction(tr("Done"), finish)]

        return OptionsScene(self._shell, tr("Choose a game"), rows)

    def _show_modes(self) -> None:
        self._library.scan()
        own = [mode for mode in self._library.modes.values() if not why_no_battle(mode)]
        self._shell.scenes.push(ModeGridScene(self._shell, self.setup.base, own, self._choose))

    def _choose(self, mode: Mode) -> None:
        self.setup: ModeSetup = self._make_setup(mode, _DECIDED_BY_THE_MATCH)

    def _show_modifiers(self) -> None:
        self._shell.scenes.push(ModifiersScene(self._shell, self.setup, None, self.setup.base.title))

    def _show_options(self) -> None:
        title = self.setup.base.title
        self._shell.scenes.push(OptionsScene(self._shell, tr("More options"), self.option_rows, title))


class ModeGridScene(MenuScene):
    """The mode grid shows each mode that can be played as a match, and leads to the player's own."""

    menu: GridMenu

    def __init__(self, shell: Shell, chosen: Mode, own: list[Mode], choose: Callable[[Mode], object]) -> None:
        super().__init__(shell)
        self._own, self._choose = own, choose
        modes = [mode for name, mode in MODES.items() if name not in MODIFIERS and not why_no_battle(mode)]
        chips = [
            Chip(mode.title, partial(self._pick, mode), is_on=mode is chosen).described(
                mode.tagline, mode.name
            )
            for mode in modes
        ]
        folder = Chip(tr("Your modes"), self._show_own, is_on=chosen not in modes, is_possible=bool(own))
        self.menu.items = [*chips, folder.described(tr("The modes that you have saved."), "folder")]
        self.menu.focus(modes.index(chosen) if chosen in modes else len(modes))

    def _pick(self, mode: Mode) -> None:
        self.shell.scenes.pop_to(self)
        self.shell.scenes.pop()
        self._choose(mode)

    def _show_own(self) -> None:
        rows = [Link(mode.title, partial(self._pick, mode)).described(mode.tagline) for mode in self._own]
        if rows:
            self.shell.scenes.push(OptionsScene(self.shell, tr("Your modes"), lambda: rows))

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        grid, self._tip = self.body.inset(12).split_bottom(52)
        self.menu.boxes = grid.grid(len(self.menu.items), 4 if grid.is_tall else 6)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Choose a game"))
        panel(canvas, self.body, alpha=0.88)
        self.menu.draw(canvas)
        centered_paragraph(canvas, self.menu.current.tip, self._tip.inset(12, 2), size=22)
