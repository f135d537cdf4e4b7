"""The one Arcade view: it passes input to the scenes, and draws them."""

from collections.abc import Callable
from pathlib import Path

import arcade

from tetris.app.app import App
from tetris.engine.input import (
    FileDropped,
    FocusLost,
    Input,
    KeyDown,
    KeyUp,
    PointerDown,
    PointerMoved,
    PointerUp,
    Scrolled,
    Typed,
)
from tetris.frontend.drawing.canvas import render
from tetris.frontend.drawing.renderer import Renderer, fit_stage
from tetris.frontend.internals import held_keys
from tetris.frontend.keyboard import key_name


def _is_sign(symbol: int) -> bool:
    return 32 < symbol < 127 and not chr(symbol).isalpha()


class WindowView(arcade.View):
    def __init__(self, window: arcade.Window, app: App, send: Callable[[Input], None]) -> None:
        super().__init__(window)
        self._app = app
        self._send = send
        self._renderer = Renderer(window.ctx)
        self._scrolled = 0.0
        self._down: set[int] = set()

    def on_draw(self) -> None:
        render(self._renderer, self.window.get_framebuffer_size(), self._app.theme, self._app.draw)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._down.add(symbol)
        self._send(
            KeyDown(key_name(symbol), ctrl=bool(modifiers & (arcade.key.MOD_CTRL | arcade.key.MOD_COMMAND)))
        )
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On X11, Shift can change the symbol of a digit or sign between its press and its release.
        if symbol not in self._down and _is_sign(symbol):
            symbol = next((held for held in self._down if _is_sign(held)), symbol)
            held_keys(self.window).discard(symbol)
        self._down.discard(symbol)
        self._send(KeyUp(key_name(symbol)))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._send(PointerMoved(*self._on_stage(x, y)))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._send(PointerDown(*self._on_stage(x, y)))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._send(PointerUp(*self._on_stage(x, y)))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad scrolls by fractions of a step.
        self._scrolled -= scroll_y
        if steps := int(self._scrolled):
            self._scrolled -= steps
            self._send(Scrolled(steps))

    def on_text(self, text: str) -> None:
        self._send(Typed(text))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._send(FileDropped(Path(paths[0])))

    def on_deactivate(self) -> None:
        # X11 sends no release for keys held now, and would take their next press for a repeat.
        held_keys(self.window).clear()
        self._down.clear()
        self._send(FocusLost())

    def _on_stage(self, x: float, y: float) -> tuple[float, float]:
        """From window units, y up, which display scaling may make larger than pixels."""
        width, height = self.window.get_framebuffer_size()
        left, top, scale = fit_stage(width, height)
        ratio = width / self.window.width
        return (x * ratio - left) / scale, (height - y * ratio - top) / scale
