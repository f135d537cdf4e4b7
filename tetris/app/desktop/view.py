"""The only Arcade view in the program."""

from pathlib import Path
from typing import Protocol

import arcade

from tetris.app.app import App
from tetris.app.desktop.drawing.canvas import render
from tetris.app.desktop.drawing.pictures import IllustrationQueue
from tetris.app.desktop.drawing.renderer import Renderer
from tetris.app.desktop.internals import GameWindow, held_keys
from tetris.app.desktop.keyboard.keyboard import Keyboard
from tetris.app.desktop.systems import SYSTEM
from tetris.app.desktop.systems.system import System
from tetris.engine.input import (
    FileDropped,
    Input,
    KeyDown,
    KeyUp,
    PointerDown,
    PointerMoved,
    PointerUp,
    RightClicked,
    Scrolled,
    Typed,
)
from tetris.engine.stage import fit_stage


class Send(Protocol):
    """This callback delivers one input event to the app."""

    def __call__(self, event: Input, age: float = 0) -> None:
        """Deliver an event that happened `age` seconds ago."""


class WindowView(arcade.View):
    """The window view turns Arcade's callbacks into the game's input events, and draws the app."""

    def __init__(
        self, window: GameWindow, app: App, send: Send, keyboard: Keyboard, system: System = SYSTEM
    ) -> None:
        super().__init__(window)
        self._window, self._app = window, app
        self._send = send
        self._keyboard, self._scroll_sign = keyboard, system.scroll_sign
        self.illustrations = IllustrationQueue()
        self._renderer = Renderer(window.ctx, self.illustrations)
        self._scrolled = 0.0

    def on_draw(self) -> None:
        app = self._app
        self.illustrations.load_next()
        self._window.fit_viewport()
        app.resize(size := self.window.get_framebuffer_size())
        render(self._renderer, size, app.style, app.draw, app.needed_size)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        age = self._keyboard.age()
        self._app.keys.layout = self._keyboard.layout()
        place = self._keyboard.place(symbol)
        self._send(KeyDown(place, ctrl=bool(modifiers & self._keyboard.shortcut_modifier)), age)
        if not self._keyboard.release_will_come(modifiers):
            self.release_held_keys()
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._send(KeyUp(self._keyboard.place(symbol)), self._keyboard.age())

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._send(PointerMoved(*self._on_stage(x, y)))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._send(PointerDown(*self._on_stage(x, y)))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._send(RightClicked())

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._send(PointerUp(*self._on_stage(x, y)))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad scrolls by fractions of a step.
        self._scrolled -= scroll_y * self._scroll_sign
        if steps := int(self._scrolled):
            self._scrolled -= steps
            self._send(Scrolled(steps))

    def on_text(self, text: str) -> None:
        self._send(Typed(self._keyboard.text(text)))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._send(FileDropped(Path(paths[0]), tuple(map(Path, paths[1:]))))

    def on_activate(self) -> None:
        self._app.keys.layout = self._keyboard.layout()

    def release_held_keys(self) -> None:
        """Release the held keys, whose releases will not arrive. X11 would take a press for a repeat."""
        held_keys(self.window).clear()
        for held in [each for each in self._app.keys.down if not each.device]:
            self._send(KeyUp(held.key))

    def _on_stage(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point from window units, in which y points up, to stage units."""
        width, height = self.window.get_framebuffer_size()
        left, top, scale, _ = fit_stage((width, height), self._app.needed_size)
        ratio = width / self.window.width
        return (x * ratio - left) / scale, (height - y * ratio - top) / scale
