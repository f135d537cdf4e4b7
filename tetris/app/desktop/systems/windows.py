"""Windows 10 and later."""

import ctypes
import locale
import math
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from tetris.app.desktop.systems.system import QuitHandlers, System
from tetris.engine.text.words import tr

if TYPE_CHECKING:
    from tetris.app.desktop.internals import GameWindow
    from tetris.app.desktop.keyboard.keyboard import Keyboard

_ERROR_ICON_IN_FRONT = 0x1_0010
_END_SESSION = 0x16
_CTRL_C = 0
_DEFAULT_INPUT_CONTEXT = 0x10
_SECONDS_BEFORE_KILL = 5
# For each of Sticky, Toggle and Filter Keys, this gives the SystemParametersInfo action that reads it, and
# the size of its structure in 32-bit words. The action that writes it is one higher.
_ACCESSIBILITY_FEATURES = ((0x3A, 2), (0x34, 2), (0x32, 6))
_FEATURE_IS_ON, _HAS_SHORTCUT = 1, 4
_DEVICE_NAME = 0x2000_0007


class _RawDevice(ctypes.Structure):
    """This mirrors the RAWINPUTDEVICELIST structure of Windows."""

    _fields_ = (("handle", ctypes.c_void_p), ("kind", ctypes.c_uint32))


def xinput_products(device_names: Iterable[str]) -> list[str]:
    """List the XInput devices in pyglet's format: the product ID followed by the vendor ID."""
    found = (re.search(r"VID_(\w{4}).*PID_(\w{4}).*IG_", name, re.IGNORECASE) for name in device_names)
    return [(each[2] + each[1]).lower() for each in found if each]


class Windows(System):
    """This adapts the game to Windows, mostly by calling its DLLs."""

    file_manager = "explorer"
    font_advice = tr("Add the language in Windows’ Settings, under Time & language.")
    driver_advice = "install the graphics driver from Intel, AMD or NVIDIA; Remote Desktop may offer none"
    sound_needs_watching = True

    def preferred_languages(self) -> list[str]:
        name = locale.windows_locale.get(self._dll.kernel32.GetUserDefaultUILanguage())
        return [name] if name else []

    def __init__(self, libraries: Any = None) -> None:
        # Use a separate loader, because pyglet sets its own argument types on the shared one.
        self._dll = libraries or ctypes.LibraryLoader(vars(ctypes)["WinDLL"])
        self._suspended_features: dict[int, Any] = {}

    def prepare(self, offscreen: bool) -> None:
        # pyglet's XAudio2 driver uses the clock from other threads, and fails when a device returns.
        for name in ("PYGLET_AUDIO", "ARCADE_SOUND_BACKENDS"):
            os.environ.setdefault(name, os.environ.get("PYGLET_AUDIO", "directsound,silent"))

    def flip_waits(self, window: Any) -> bool:
        """Only fullscreen waits. In a window the compositor prevents tearing, and pyglet turns vsync off."""
        return bool(window.vsync and window.fullscreen)

    def watch_quit_requests(self, window: "GameWindow", handlers: QuitHandlers) -> None:
        from tetris.app.desktop.internals import handle_windows_message

        def on_end_session(_message: int, is_ending: int, _reason: int) -> int:
            if is_ending:
                handlers.save_now()
            return 0

        def on_console_event(event: int) -> bool:
            """Leave Ctrl+C to Python. After other events, returning ends the process, so wait to save."""
            if event != _CTRL_C:
                handlers.stop_soon()
                time.sleep(_SECONDS_BEFORE_KILL)
            return False

        handle_windows_message(window, _END_SESSION, on_end_session)
        self._console_handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_uint32)(on_console_event)
        self._dll.kernel32.SetConsoleCtrlHandler(self._console_handler, True)

    def keyboard(self, window: "GameWindow") -> "Keyboard":
        from tetris.app.desktop.keyboard.windows import WindowsKeyboard

        return WindowsKeyboard(window, self._dll.user32.MapVirtualKeyW)

    def set_typing(self, window: "GameWindow", is_typing: bool) -> None:
        from tetris.app.desktop.internals import window_handles

        for handle in window_handles(window):
            flags = _DEFAULT_INPUT_CONTEXT if is_typing else 0
            self._dll.imm32.ImmAssociateContextEx(ctypes.c_void_p(handle), None, flags)

    def capture_keyboard(self) -> None:
        """Suspend the Shift shortcuts that open accessibility dialogs, unless the feature is in use."""
        for get, words in _ACCESSIBILITY_FEATURES:
            feature = (ctypes.c_uint32 * words)(4 * words)
            self._dll.user32.SystemParametersInfoW(get, feature[0], feature, 0)
            if feature[1] & (_FEATURE_IS_ON | _HAS_SHORTCUT) == _HAS_SHORTCUT:
                self._suspended_features[get] = type(feature)(*feature)
                feature[1] &= ~_HAS_SHORTCUT
                self._dll.user32.SystemParametersInfoW(get + 1, feature[0], feature, 0)

    def release_keyboard(self) -> None:
        while self._suspended_features:
            get, feature = self._suspended_features.popitem()
            self._dll.user32.SystemParametersInfoW(get + 1, feature[0], feature, 0)

    def prepare_gamepads(self) -> None:
        from tetris.app.desktop.internals import list_xinput_products_with

        list_xinput_products_with(lambda: xinput_products(self.input_device_names()))

    def input_device_names(self) -> Iterator[str]:
        user32, devices, name = self._dll.user32, (_RawDevice * 256)(), ctypes.create_unicode_buffer(1024)
        room = ctypes.c_uint(len(devices))
        count = user32.GetRawInputDeviceList(devices, ctypes.byref(room), ctypes.sizeof(_RawDevice))
        for device in devices[: max(0, count)]:
            handle, room = ctypes.c_void_p(device.handle), ctypes.c_uint(len(name))
            if user32.GetRawInputDeviceInfoW(handle, _DEVICE_NAME, name, ctypes.byref(room)) > 0:
                yield name.value

    def player_volume(self, gain: float) -> float:
        """Correct for pyglet's DirectSound driver, in which half the volume is -10 dB instead of -6."""
        return float(gain ** (2 * math.log10(2)))

    def errors_are_seen(self) -> bool:
        """Ignore a console that a double click opened, because it closes with the game."""
        alone = self._dll.kernel32.GetConsoleProcessList((ctypes.c_uint32 * 2)(), 2) == 1
        return bool(sys.stderr) and not (alone and sys.stderr.isatty())

    def alert(self, message: str) -> None:
        self._dll.user32.MessageBoxW(None, message, "Tetris", _ERROR_ICON_IN_FRONT)
