"""What the window asks about keys. This base knows only what pyglet says of them."""

from pyglet.window import key

from tetris.app.desktop.internals import GameWindow
from tetris.app.desktop.keyboard.symbols import symbol_name
from tetris.profile.settings.key_names import KeyboardLayout


class Keyboard:
    shortcut_modifier = key.MOD_CTRL

    def __init__(self, window: GameWindow) -> None:
        self._window = window

    def place(self, symbol: int) -> str:
        """Of the key whose press or release is being handled."""
        return symbol_name(symbol)

    def release_will_come(self, modifiers: int) -> bool:
        return True

    def text(self, typed: str) -> str:
        """From what pyglet says was typed."""
        return typed

    def layout(self) -> KeyboardLayout:
        return {}

    def age(self) -> float:
        """Seconds since the press or release that is being handled really came."""
        return 0
