"""Linux, under X11 or XWayland."""

import ctypes
import os
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from tetris.app.desktop.systems.system import System

if TYPE_CHECKING:
    from tetris.app.desktop.internals import GameWindow
    from tetris.app.desktop.keyboard.keyboard import Keyboard

# Each library maps to its package in Debian and Ubuntu, and its package in Fedora.
_PACKAGES = {
    "EGL": ("libegl1", "libglvnd-egl"),
    "GLU": ("libglu1-mesa", "mesa-libGLU"),
    "GL": ("libgl1", "libglvnd-glx"),
    "X11": ("libx11-6", "libX11"),
    "Xrender": ("libxrender1", "libXrender"),
    "Xext": ("libxext6", "libXext"),
    "fontconfig": ("libfontconfig1", "fontconfig"),
    "freetype": ("libfreetype6", "freetype"),
}
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _MEGABYTE = -1, -3, 2**20


def _return_freed_pictures_to_the_system() -> None:
    """Once a large block has been freed, glibc would put later ones in its heap and keep their memory."""
    with suppress(AttributeError):  # Other C libraries have no such setting.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
        mallopt(_M_TRIM_THRESHOLD, 4 * _MEGABYTE)  # The memory that each frame uses and frees stays ready.


def _how_to_install(debian: str, fedora: str) -> str:
    return f"(Debian and Ubuntu: apt install {debian}; Fedora: dnf install {fedora})"


class Linux(System):
    """This adapts the game to Linux, where it runs under X11 or XWayland."""

    driver_advice = "install or update the graphics driver " + _how_to_install(
        "libgl1 libegl1 libgl1-mesa-dri", "mesa-libGL mesa-libEGL mesa-dri-drivers"
    )

    def window_class(self) -> "type[GameWindow]":
        from tetris.app.desktop.internals import X11Window

        return X11Window

    def patch_pyglet(self) -> None:
        from tetris.app.desktop.internals import read_fractional_dpi

        read_fractional_dpi()

    def prepare(self, offscreen: bool) -> None:
        _return_freed_pictures_to_the_system()
        if offscreen and not os.environ.get("DISPLAY"):
            os.environ["ARCADE_HEADLESS"] = "1"

    def library_advice(self, message: str) -> str:
        for library, packages in _PACKAGES.items():
            if re.search(rf"(\b|lib){library}\b", message):
                return f"install it {_how_to_install(*packages)}"
        return f"install it, or {self.driver_advice}"

    def keyboard(self, window: "GameWindow") -> "Keyboard":
        from tetris.app.desktop.keyboard.x11 import X11Keyboard

        return X11Keyboard(window)
