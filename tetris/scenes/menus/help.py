"""How a mode is played, and the keys."""

from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.modes.setup import Setup
from tetris.scenes.common.screen import Screen
from tetris.ui.text.key_labels import button_rows, draw_key_rows, key_rows
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel, paragraph

_RULES = Box(MARGIN, 106, 620, 546)
_KEYS = Box(730, 106, 460, 546)


class HelpScreen(Screen):
    ducks_music = True

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._mode, self._contexts = setup.mode, setup.mode.key_contexts(setup.options)
        self._buttons = setup.start().buttons

    def act(self, action: str) -> None:
        if action in ("select", "back"):
            self.back()

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.back()

    def is_still(self, focused: bool) -> bool:
        return True

    def draw_content(self, canvas: Canvas) -> None:
        first, *others = self._contexts
        rows = button_rows(
            self.shell.keys.in_hand(first, without=self.shell.keys.kept_for_shortcuts(self._mode)),
            self._buttons,
            first,
        )
        for context in others:  # Two players: one key each, left then right.
            theirs = button_rows(self.shell.keys.in_hand(context), self._buttons, context)
            rows = [
                (title, [left[0], right[0]]) for (title, left), (_, right) in zip(rows, theirs, strict=True)
            ]
        system = self.shell.keys.in_hand("system")
        rows += key_rows(system, [action for action in system if action != "restart" or not others])
        panel(canvas, _KEYS)
        panel(canvas, _RULES, self._mode.title)
        heading(canvas, "How to play")
        y = _RULES.y + 66.0
        for text in filter(None, (self._mode.tagline, *self._mode.help)):
            y = paragraph(canvas, text, _RULES.x + 24, y, _RULES.width - 48, bottom=_RULES.bottom - 20) + 14
        canvas.text(
            "Keys: left player, right player" if others else "Keys", _KEYS.x + 24, _KEYS.y + 28, 14, "dim"
        )
        draw_key_rows(
            canvas,
            rows,
            Box(_KEYS.x + 24, _KEYS.y + 48, _KEYS.width - 48, min(37, 486 / len(rows))),
        )
