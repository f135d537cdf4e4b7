"""The help scene: a mode's rules and keys, the moves, and the glossary."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.setup import Setup
from tetris.scenes.common.glossary import GlossaryPage, MovesPage
from tetris.scenes.common.pages import Page, PagedScene
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import KeyRow, draw_key_rows, key_rows, listed_actions
from tetris.ui.widgets.basics import GUTTER, panel, paragraphs
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab


class _ModePage(Page):
    """The mode page shows a mode's rules beside its keys."""

    def __init__(self, shell: Shell, setup: Setup, key_contexts: Sequence[str]) -> None:
        super().__init__(Tab(setup.mode.title, "keyboard"), ListMenu([], shell.audio.play))
        self._keys, self._mode = shell.keys, setup.mode
        self._contexts = key_contexts or setup.mode.key_contexts(setup.options)
        self._buttons = setup.start().buttons

    def _key_rows(self) -> list[KeyRow]:
        keys, (first, *others) = self._keys, self._contexts
        own = keys.printed_keymap(first, without=keys.reserved_ctrl_keys(self._mode))
        actions = listed_actions(self._buttons, own, *map(keys.printed_keymap, others))
        rows = key_rows(own, actions, first)
        for context in others:  # With two players, show one key for each, the left player's first.
            theirs = key_rows(keys.printed_keymap(context), actions, context)
            rows = [
                (title, [left[0], right[0]]) for (title, left), (_, right) in zip(rows, theirs, strict=True)
            ]
        system = keys.printed_keymap("system")
        return rows + key_rows(system, [action for action in system if action != "restart" or not others])

    def draw(self, canvas: Canvas, active: bool) -> None:
        rules, keys = self.card.split(0.58, GUTTER)
        panel(canvas, keys, tr("Keys: left player, right player") if self._contexts[1:] else tr("Keys"))
        panel(canvas, rules)
        paragraphs(
            canvas, list(filter(None, (self._mode.tagline, *self._mode.help))), rules.inset(24, 32), gap=12
        )
        rows = self._key_rows()
        height = min(40, (keys.height - 58) / len(rows))
        draw_key_rows(canvas, rows, Box(keys.x + 24, keys.y + 48, keys.width - 48, height))


class HelpScene(PagedScene):
    """The help scene has tabs for the current mode, the moves and the glossary."""

    ducks_music = True

    def __init__(self, shell: Shell, setup: Setup, moving: bool, key_contexts: Sequence[str] = ()) -> None:
        pages = _ModePage(shell, setup, key_contexts), MovesPage(shell, moving), GlossaryPage(shell, moving)
        super().__init__(shell, tr("How to play"), pages)

    def act(self, action: str) -> None:
        super().act("back" if action == "select" and not self.page.menu.items else action)

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.back()

    def is_still(self, focused: bool) -> bool:
        return super().is_still(focused and self.tabs.index > 0)
