"""The pause menu."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, Size
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.question import answer
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import TITLE, panel
from tetris.ui.widgets.blocks import lettering
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.menu import ListMenu

_MENU = Box(STAGE_WIDTH / 2 - 210, 258, 420, 312)
_NEEDED_WIDTH = 674


class PauseScene(MenuScene):
    """The pause scene hides the board and offers to resume, restart or leave the game."""

    ducks_music = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        show_help: Callable[[], None],
        restart: Callable[[], None],
        end: Callable[[], None],
        note: str,
        restart_key: str,
    ) -> None:
        """`restart_key` is empty if the player has chosen to hold that key rather than tap it."""
        super().__init__(shell)
        self._title, self._show_help, self._note, self._restart_key = title, show_help, note, restart_key
        self._restart = answer(shell, tr("Restart"), restart, key_label(restart_key))
        items = [
            Action(tr("Resume"), shell.scenes.pop, key_label(shell.keys.hint("back"))),
            self._restart,
            Action(tr("Settings"), shell.go.settings),
            Action(tr("Help"), lambda: self.shortcut("help"), key_label(shell.keys.hint("help"))),
            answer(shell, tr("End game"), end),
            Action(tr("Save and quit"), shell.scenes.pop_to_root),
        ]
        self.menu = menu = ListMenu(items, shell.audio.play)
        menu.place(_MENU)

    def shortcut(self, action: str) -> None:
        if action == "pause":
            self.back()
        elif action == "restart" and self._restart_key:
            self._restart.run()
        elif action == "help":
            self._show_help()

    @property
    def needed_size(self) -> Size:
        return _NEEDED_WIDTH, STAGE_HEIGHT

    def hints(self) -> list[Hint]:
        return []

    def is_still(self, focused: bool) -> bool:
        return super().is_still(focused=False)

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, Box(_MENU.x - 20, _MENU.y - 124, _MENU.width + 40, _MENU.height + 144))
        x = STAGE_WIDTH / 2
        canvas.text(self._title, x, _MENU.y - 96, 16, "dim", align="center", room=_MENU.width)
        canvas.text(self._note, x, _MENU.y - 16, 16, "gold", align="center", face="body", room=_MENU.width)
        lettering(canvas, tr("Paused"), x, _MENU.y - 56, TITLE, _MENU.width)
        self.menu.draw(canvas)
