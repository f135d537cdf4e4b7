"""The base class of each operating system's keyboard."""

from pyglet.window import key

from tetris.app.desktop.internals import GameWindow
from tetris.app.desktop.keyboard.symbols import symbol_name
from tetris.profile.settings.key_names import KeyboardLayout


class Keyboard:
    """A keyboard names the keys in pyglet's events. This base class uses only what pyglet reports."""

    shortcut_modifier = key.MOD_CTRL

    def __init__(self, window: GameWindow) -> None:
        self._window = window

    def place(self, symbol: int) -> str:
        """Return the physical place of the key whose press or release is being handled."""
        return symbol_name(symbol)

    def release_will_come(self, modifiers: int) -> bool:
        return True

    def text(self, typed: str) -> str:
        """Return the text that was really typed, given what pyglet reported."""
        return typed

    def layout(self) -> KeyboardLayout:
        return {}

    def age(self) -> float:
        """Return how many seconds ago the key event that is being handled happened."""
        return 0
