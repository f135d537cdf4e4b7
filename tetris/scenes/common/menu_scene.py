"""The base class of the scenes that are operated like menus."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp, PointerDown
from tetris.engine.scene import Scene
from tetris.engine.text.words import tr
from tetris.profile.settings.keymaps import MENU_KEYS, action_for
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import MARGIN, Box, keycap
from tetris.ui.widgets.menu import Menu

_REPEATING = ("up", "down", "left", "right")
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.06
_REPEATS_BEFORE_SPEEDUP = 12
_HINT_Y, _HINT_WIDTH = 684, 210


class Hint(NamedTuple):
    """A hint names a key at the bottom of the screen, and can also be clicked."""

    key: str
    label: str
    run: Callable[[], object]


class MenuScene(Scene):
    """A menu scene turns input into menu actions, repeats held arrows, and draws the key hints."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.menu = Menu([], Box(0, 0, 0, 0), shell.audio.play)
        self.age = 0.0
        self._held: str | None = None
        self._until_repeat = 0.0
        self._repeats = 0

    @abstractmethod
    def draw_content(self, canvas: Canvas) -> None: ...

    def hints(self) -> list[Hint]:
        return [Hint(self.shell.keys.hint("back"), tr("Back"), self.back)]

    def hint_for(self, action: str, label: str) -> Hint:
        """Make a hint that does what the menu key of this action does."""
        return Hint(self.shell.keys.hint(action), label, partial(self.act, action))

    def back(self) -> None:
        self.shell.audio.play("menu_back")
        self.shell.scenes.pop()

    def shortcut(self, action: str) -> None:
        """Act on a system key, such as "help"."""

    def act(self, action: str) -> None:
        """Act on a menu key."""
        if action == "back":
            self.back()
        else:
            self.menu.act(action, 5 if self._repeats > _REPEATS_BEFORE_SPEEDUP else 1)

    def point(self, event: Input) -> None:
        self.menu.point(event)

    def handle(self, event: Input) -> None:
        match event:
            case KeyDown():
                self._press(event.key)
            case KeyUp():
                if action_for(MENU_KEYS, event.key) == self._held:
                    self._held = None
            case Interrupted():
                self._held = None
            case PointerDown() if hit := [hint for box, hint in self.placed_hints() if box.holds(event)]:
                hit[0].run()
            case _:
                self.point(event)

    def _press(self, key: str) -> None:
        action = action_for(MENU_KEYS, key)
        if action:
            self._held = action if action in _REPEATING else None
            self._until_repeat, self._repeats = _REPEAT_DELAY, 0
            self.act(action)
        elif shortcut := self.shell.keys.action("system", key):
            self.shortcut(shortcut)

    def shown(self) -> None:
        self._held = None

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.menu.update(seconds)
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat, self._repeats = _REPEAT_INTERVAL, self._repeats + 1
            self.act(self._held)

    def is_still(self, focused: bool) -> bool:
        return not focused and not self._held

    def placed_hints(self) -> list[tuple[Box, Hint]]:
        hints = self.hints()
        widths = [_HINT_WIDTH] * len(hints)
        if sum(widths) > STAGE_WIDTH - 2 * MARGIN:  # Share the width out by the length of each hint.
            lengths = [len(hint.label) + len(key_label(hint.key)) + 4 for hint in hints]
            widths = [(STAGE_WIDTH - MARGIN) * length // sum(lengths) for length in lengths]
        lefts = accumulate(widths, initial=min(MARGIN, (STAGE_WIDTH - sum(widths)) // 2))
        return [
            (Box(x, _HINT_Y - 20, width - 8, 40), hint)
            for x, width, hint in zip(lefts, widths, hints, strict=False)
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_content(canvas)
        for box, hint in self.placed_hints():
            width = keycap(canvas, key_label(hint.key), box.x, _HINT_Y) + 7 if hint.key else 0
            canvas.text(
                hint.label, box.x + width, _HINT_Y, 16, alpha=0.85, face="body", room=box.width - width
            )
