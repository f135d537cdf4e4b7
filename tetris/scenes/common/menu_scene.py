"""The base class of the scenes that are operated like menus."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp, PointerDown
from tetris.engine.scene import Scene
from tetris.engine.stage import STAGE, STAGE_HEIGHT, STAGE_WIDTH, Size
from tetris.engine.text.words import tr
from tetris.profile.settings.keymaps import MENU_KEYS, action_for
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import BODY, TITLE, keycap, size_to_fit, wrapped_within
from tetris.ui.widgets.blocks import banner, lettering
from tetris.ui.widgets.menu import GridMenu, Menu

_REPEATING = ("up", "down", "left", "right", "page_up", "page_down")
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.06
_REPEATS_BEFORE_SPEEDUP = 12
_SMALLEST_AREA = (900, 630)
_WIDEST_AREA = 1400
_HINT_WIDTH = 220
_BANNER_COLORS = "TZLJSAB"


class Hint(NamedTuple):
    """A hint names a key at the bottom of the screen, and can also be clicked."""

    key: str
    label: str
    run: Callable[[], object]


class MenuScene(Scene):
    """A menu scene turns input into menu actions, repeats held arrows, and draws the key hints.

    It fills a window of any shape: `arrange` divides the window into a header, a body and a footer.
    """

    header = body = footer = Box()

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.menu: Menu = GridMenu([], shell.audio.play)
        self.age = 0.0
        self._held: str | None = None
        self._until_repeat = 0.0
        self._repeats = 0

    @abstractmethod
    def draw_content(self, canvas: Canvas) -> None: ...

    @property
    def needed_size(self) -> Size:
        return _SMALLEST_AREA

    def arrange(self, area: Box) -> None:
        is_low = area.height < STAGE_HEIGHT - 1
        area = area.centered(min(area.width, _WIDEST_AREA), area.height).inset(
            64 if area.width > 1200 else 28, 0
        )
        self.header, rest = area.split_top(76 if is_low else 100)
        self.body, self.footer = rest.split_bottom(54 if is_low else 64)

    def draw_heading(self, canvas: Canvas, title: str, note: str = "") -> None:
        """Draw the title on a banner, whose colour follows from the title's first letter."""
        header = self.header
        box = header.centered(header.width, 60 if header.height > 90 else 51).moved(0, -3)
        room = header.width * (0.6 if note else 1) - 90
        size = size_to_fit(canvas, title, room, TITLE if header.height > 90 else 38)
        width = min(room, canvas.text_width(title, size, "headline"))
        color = _BANNER_COLORS[ord(title[:1] or " ") % len(_BANNER_COLORS)]
        x = banner(canvas, box._replace(width=width + 26), f"piece.{color}") + 22
        lettering(canvas, title, box.x, box.center[1] - 2, size, room, align="left")
        lines, size = wrapped_within(canvas, [note], header.right - x, BODY + 2, 2)
        for row, line in enumerate(lines):
            canvas.text(line, x, box.center[1] + (row - (len(lines) - 1) / 2) * size * 1.2, size, face="body")

    def toast_top(self, area: Box) -> float:
        """A menu has its buttons at the bottom."""
        return area.y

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
        hints, footer = self.hints(), self.footer
        widths: list[float] = [_HINT_WIDTH] * len(hints)
        if sum(widths) > footer.width:  # Share the width out by the length of each hint.
            lengths = [len(hint.label) + 2 * len(key_label(hint.key)) + 4 for hint in hints]
            widths = [footer.width * length // sum(lengths) for length in lengths]
        lefts = accumulate(widths, initial=footer.x)
        return [
            (Box(x, footer.center[1] - 22, width - 8, 44), hint)
            for x, width, hint in zip(lefts, widths, hints, strict=False)
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_content(canvas)
        for box, hint in self.placed_hints():
            y = box.center[1]
            width = keycap(canvas, key_label(hint.key), box.x, y) + 8 if hint.key else 0
            canvas.text(hint.label, box.x + width, y, BODY - 1, face="body", room=box.width - width)


class WholeStageScene(MenuScene):
    """This menu scene shows a game, so it keeps the stage's shape instead of filling the window."""

    @property
    def needed_size(self) -> Size:
        return STAGE_WIDTH, STAGE_HEIGHT

    def toast_top(self, area: Box) -> float:
        return area.bottom

    def arrange(self, area: Box) -> None:
        self.body, self.footer = STAGE.inset(40, 0).split_bottom(68)
