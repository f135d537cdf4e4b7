"""The root of all scenes, and what they share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tetris.engine.canvas import Canvas
from tetris.engine.clock import LONGEST_FRAME
from tetris.engine.input import FileDropped, FocusLost, Input, KeyDown, KeyUp
from tetris.engine.scene import SceneStack
from tetris.scenes.host import Host
from tetris.storage.archive import Archive
from tetris.storage.clerk import Clerk
from tetris.storage.keymaps import DEFAULT_KEYS, MENU_KEYS, action_for
from tetris.storage.paths import Paths
from tetris.ui.notices import Notices
from tetris.ui.theme import Theme, level_hue

# After input, a still scene keeps drawing this long, for its transitions.
_SETTLING_SECONDS = 1.0


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.paths = Paths.find()
        self.clerk = Clerk()
        self.archive = Archive(self.paths, self.clerk)
        self.open_file: Callable[[Path], None] = lambda path: None
        self.scenes = SceneStack()
        self.theme = Theme()
        self.notices = Notices()
        self.keys = DEFAULT_KEYS
        self.mode_options: dict[str, dict[str, Any]] = {}
        self.last_mode = "marathon"
        self.focused = True
        self.hue = self._shown_hue = level_hue(1)
        """Where the backdrop's colour is heading."""
        self._muted = self._fullscreen = False
        self._seconds = self._since_input = 0.0

    @property
    def finished(self) -> bool:
        return self.scenes.top is None

    @property
    def resting(self) -> bool:
        """Whether nothing on screen needs to move."""
        scene = self.scenes.top
        still = scene is None or scene.is_still(self.focused)
        return still and self._since_input > _SETTLING_SECONDS and not self.notices.waiting

    def sound(self, name: str) -> None:
        if not self._muted:
            self.host.play_sound(name, 1.0)

    def key_hint(self, action: str) -> str:
        """The key to name for a menu or system action."""
        return next(iter(MENU_KEYS.get(action) or self.keys["system"][action]), "")

    def handle(self, event: Input) -> None:
        self._since_input = 0.0
        if isinstance(event, FocusLost | KeyDown):
            self.focused = isinstance(event, KeyDown)
        shortcut = None
        if isinstance(event, KeyDown | KeyUp) and self.scenes.top and not self.scenes.top.takes_text:
            shortcut = action_for(self.keys["system"], event.key)
        if isinstance(event, FileDropped) and self.scenes.top:
            self.scenes.top.handle(FocusLost())
            self.open_file(event.path)
        elif shortcut == "fullscreen" and isinstance(event, KeyUp):  # A new window would miss the release.
            self._fullscreen = not self._fullscreen
            self.host.set_fullscreen(self._fullscreen)
        elif shortcut == "mute" and isinstance(event, KeyDown):
            self._muted = not self._muted
            self.notices.add("Sound off" if self._muted else "Sound on")
        elif self.scenes.top:
            self.scenes.top.handle(event)
        self.scenes.settle()

    def update(self, seconds: float) -> None:
        if seconds > LONGEST_FRAME:
            seconds = 0.0
        self.scenes.settle()
        if self.scenes.top:
            self.scenes.top.update(seconds)
        self.scenes.settle()
        while self.clerk.notices:
            self.notices.add(self.clerk.notices.popleft())
        self.notices.update(seconds)
        self._seconds += seconds
        self._since_input += seconds
        # Hue is a circle: take the shorter way round.
        self._shown_hue += ((self.hue - self._shown_hue + 0.5) % 1 - 0.5) * min(1.0, seconds * 2.5)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self._shown_hue, self._seconds)
        if self.scenes.top:
            self.scenes.top.draw(canvas)
        self.notices.draw(canvas)

    def close(self) -> None:
        self.scenes.clear()
        self.scenes.settle()
        self.clerk.close()
