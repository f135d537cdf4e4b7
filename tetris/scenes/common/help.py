"""The help scene: a mode's rules and keys, the moves, and the glossary."""

from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown
from tetris.engine.text.words import tr
from tetris.game.modes.setup import Setup
from tetris.scenes.common.browser import TABS
from tetris.scenes.common.glossary import GlossaryPage, MovesPage
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import KeyRow, button_rows, draw_key_rows, key_rows
from tetris.ui.widgets.basics import BODY, MARGIN, Box, heading, panel, paragraphs
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.tabs import Tabs

_RULES = Box(MARGIN, 152, 640, 500)
_KEYS = Box(746, 152, 444, 500)


class _ModePage:
    """The mode page shows a mode's rules beside its keys."""

    def __init__(self, shell: Shell, setup: Setup) -> None:
        self.menu = Menu([], _RULES, shell.audio.play)
        self._keys, self._mode = shell.keys, setup.mode
        self._contexts = setup.mode.key_contexts(setup.options)
        self._buttons = setup.start().buttons

    def update(self, seconds: float) -> None:
        pass

    def _key_rows(self) -> list[KeyRow]:
        keys, (first, *others) = self._keys, self._contexts
        rows = button_rows(
            keys.printed_keymap(first, without=keys.reserved_ctrl_keys(self._mode)), self._buttons, first
        )
        for context in others:  # With two players, show one key for each, the left player's first.
            theirs = button_rows(keys.printed_keymap(context), self._buttons, context)
            rows = [
                (title, [left[0], right[0]]) for (title, left), (_, right) in zip(rows, theirs, strict=True)
            ]
        system = keys.printed_keymap("system")
        return rows + key_rows(system, [action for action in system if action != "restart" or not others])

    def draw(self, canvas: Canvas) -> None:
        panel(canvas, _KEYS, tr("Keys: left player, right player") if self._contexts[1:] else tr("Keys"))
        panel(canvas, _RULES)
        texts = list(filter(None, (self._mode.tagline, *self._mode.help)))
        box = Box(_RULES.x + 24, _RULES.y + 36, _RULES.width - 48, _RULES.height - 60)
        paragraphs(canvas, texts, box, size=BODY - 1, gap=12)
        rows = self._key_rows()
        draw_key_rows(
            canvas, rows, Box(_KEYS.x + 24, _KEYS.y + 48, _KEYS.width - 48, min(37, 442 / len(rows)))
        )


class HelpScene(MenuScene):
    """The help scene has tabs for the current mode, the moves and the glossary."""

    ducks_music = True

    def __init__(self, shell: Shell, setup: Setup, moving: bool) -> None:
        super().__init__(shell)
        self._makers = (
            partial(_ModePage, shell, setup),
            partial(MovesPage, shell, moving),
            partial(GlossaryPage, shell, moving),
        )
        self.tabs = Tabs([setup.mode.title, tr("Moves"), tr("Glossary")], TABS._replace(width=720))
        self._open(0)

    def _open(self, tab: int) -> None:
        self.tabs.index, self.page = tab, self._makers[tab]()
        self.menu = self.page.menu

    def act(self, action: str) -> None:
        if action in ("left", "right"):
            self.shell.audio.play("menu_move")
            self._open(self.tabs.beside(action))
        else:
            super().act("back" if action == "select" and not self.menu.items else action)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and (tab := self.tabs.tab_at(event)) is not None:
            self._open(tab)
        else:
            super().point(event)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("right", tr("More"))]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.page.update(seconds)

    def is_still(self, focused: bool) -> bool:
        return super().is_still(focused and self.tabs.index > 0)

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, tr("How to play"))
        self.tabs.draw(canvas)
        self.page.draw(canvas)
