"""The private parts of Arcade and pyglet that the game uses are still there, and are used in one file."""

import ast
import importlib
import inspect
import queue
import re
import threading
from pathlib import Path

import pytest

from tetris.app.desktop import internals

# isort: split
# Only after Arcade has set its options can pyglet be imported without a display.
from pyglet.media import Player, synthesis
from pyglet.window import key

LIBRARIES = ("arcade", "pyglet")
DOCUMENTED_MODULES = {
    "arcade",
    "arcade.gl",
    "arcade.sound",
    "pyglet",
    "pyglet.image.atlas",
    "pyglet.input",
    "pyglet.media",
    "pyglet.media.codecs",
    "pyglet.window",
}
UNDOCUMENTED_NAMES = {"pressed_keys", "player_worker_thread"}
STANDARD_LIBRARY_NAMES = {"_asdict", "_exit", "_fields", "_make", "_replace"}


@pytest.fixture
def player():
    player = Player()
    player.queue(synthesis.Silence(60))
    yield player
    player.delete()


def test_pyglet_asks_a_new_window_whether_it_takes_file_drops(on_x11):
    on_x11("""
        answers = []

        class Watched(GameWindow):
            def __getattribute__(self, name):
                value = super().__getattribute__(name)
                if name == "_file_drops":
                    answers.append(value)
                return value

        Watched(64, 64, antialiasing=False)
        assert True in answers
    """)


def test_arcades_timer_can_be_stopped(on_x11):
    on_x11("""
        import time

        def updates_when_due():
            updates.clear()
            time.sleep(0.1)
            pyglet.clock.tick()
            window.dispatch_events()
            return bool(updates)

        window, updates = arcade.Window(64, 64, antialiasing=False), []
        window.push_handlers(on_update=updates.append)
        assert updates_when_due()
        stop_arcade_frames(window)
        assert not updates_when_due()
    """)


def test_a_forgotten_key_can_be_pressed_again(on_x11):
    on_x11("""
        import subprocess, time

        def wait_for(condition):
            deadline = time.monotonic() + 20  # Only so that a fault ends the test, and lets go of the key.
            while not condition():
                assert time.monotonic() < deadline
                window.dispatch_events()
                time.sleep(0.01)

        window, presses = arcade.Window(64, 64, antialiasing=False), []
        window.push_handlers(on_key_press=lambda symbol, modifiers: presses.append(symbol))
        subprocess.run(["xdotool", "keydown", "a"], check=True)  # It repeats until the window has the focus.
        try:
            wait_for(lambda: arcade.key.A in presses)
            assert held_keys(window) == {arcade.key.A}
            presses.clear()
            held_keys(window).clear()
            wait_for(lambda: arcade.key.A in presses)  # The next repeat counts as a press.
        finally:
            subprocess.run(["xdotool", "keyup", "a"], check=True)
    """)


def test_an_x11_key_comes_with_its_code_and_time(on_x11):
    on_x11("""
        import ctypes, subprocess, time

        window, seen = X11Window(64, 64, antialiasing=False), []
        window.push_handlers(on_key_press=lambda symbol, modifiers: seen.append(scan_code(symbol)))
        deadline = time.monotonic() + 20  # Only so that a fault ends the test.
        while not seen:
            assert time.monotonic() < deadline
            subprocess.run(["xdotool", "key", "38"], check=True)
            window.dispatch_events()
        assert seen[0] == 38 and window.key_time_ms > 0
        assert ctypes.CDLL("libX11.so.6").XConnectionNumber(x_connection(window)) > 2
    """)


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("window/win32/__init__.py", "def _event_key(self, msg: int, wParam: int, lParam: int)"),
        ("window/win32/__init__.py", "self._get_window_proc(self._event_handlers)"),
        ("window/__init__.py", "return self._requested_width, self._requested_height"),
        (
            "input/win32/directinput.py",
            "                from pyglet.input.win32.xinput import get_xinput_guids",
        ),
        ("window/win32/__init__.py", "self._view_hwnd = _user32.CreateWindowExW("),
        ("input/win32/xinput.py", "'dpleft': Button('dpleft')"),
        ("input/win32/xinput.py", "setattr(self, target, bias * value)"),
        ("media/drivers/__init__.py", "return _audio_driver"),
        ("media/drivers/directsound/adaptation.py", "int(1000 * math.log2(min(gain, 1)))"),
        ("media/drivers/directsound/adaptation.py", "self.worker = PlayerWorkerThread()"),
        ("app/cocoa.py", "self._timer = NSTimer."),
        ("app/cocoa.py", "self._event_loop.idle()"),
        ("app/cocoa.py", "self.appdelegate = _AppDelegate.alloc()"),
        ("window/cocoa/pyglet_view.py", "dy = -nsevent.deltaY()"),
    ],
)
def test_what_is_used_on_other_systems_is_still_in_pyglets_source(file, words):
    assert words in (Path(key.__file__).parents[1] / file).read_text(encoding="utf-8")


def test_a_key_without_a_name_carries_its_scan_code():
    assert internals.scan_code(key.user_key(38)) == 38
    assert internals.scan_code(key.F12) == 0


def test_a_player_has_the_devices_clock(player):
    assert internals.device_time(player) == 0
    player.play()
    player.pause()
    player.seek(30)
    assert internals.device_time(player) == pytest.approx(30)


def test_the_audio_drivers_thread_is_recognized(player):
    player.play()
    assert any(map(internals.is_audio_driver_thread, threading.enumerate()))
    assert not internals.is_audio_driver_thread(threading.current_thread())


def test_the_audio_drivers_thread_rests_as_long_as_it_is_told(player, monkeypatch):
    player.play()
    (thread,) = [
        each for each in threading.enumerate() if internals.is_audio_driver_thread(each) and each.players
    ]
    monkeypatch.setattr(type(thread), "_nap_time", 0.02)
    rests, wait = queue.SimpleQueue(), thread._rest_event.wait
    monkeypatch.setattr(thread._rest_event, "wait", lambda seconds: (rests.put(seconds), wait(seconds)))
    internals.refill_sound_every(0.031)
    assert 0.031 in [rests.get(timeout=10) for _ in range(3)]


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in STANDARD_LIBRARY_NAMES


def inherited_private_names(cls):
    bases = [base for base in cls.__mro__ if base.__module__.startswith(LIBRARIES)]
    return {
        name
        for base in bases
        for name in [*vars(base), *re.findall(r"self\.(\w+)", inspect.getsource(base))]
        if is_private(name)
    }


def private_uses(source, namespace):
    """What a module's source takes from inside Arcade or pyglet. `namespace` holds its classes."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if name in UNDOCUMENTED_NAMES:
                yield name
            case ast.Attribute(value=owner, attr=name) if is_private(name) and ast.unparse(owner) != "self":
                yield name
            case ast.Call(
                func=ast.Name(id="getattr" | "hasattr" | "setattr"), args=[_, ast.Constant(name), *_]
            ):
                yield name
            case ast.Import(names=names):
                modules = {each.name for each in names if each.name.startswith(LIBRARIES)}
                yield from modules - DOCUMENTED_MODULES
            case ast.ImportFrom(module=str(module), names=names) if module.startswith(LIBRARIES):
                yield from {module} - DOCUMENTED_MODULES
                yield from (n.name for n in names if is_private(n.name) or n.name in UNDOCUMENTED_NAMES)
            case ast.ClassDef(name=name) if name in namespace:
                used = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
                used |= {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
                used |= {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
                yield from used & inherited_private_names(namespace[name])


def test_no_other_file_uses_a_private_part():
    # import-linter keeps the libraries out of every other folder.
    folder, uses = Path(internals.__file__).parent, {}
    for path in folder.rglob("*.py"):
        name = ".".join(path.relative_to(folder.parents[2]).with_suffix("").parts).removesuffix(".__init__")
        if found := set(private_uses(path.read_text(encoding="utf-8"), vars(importlib.import_module(name)))):
            uses[name] = found
    # A name that is added here needs a test in this folder.
    assert uses == {
        internals.__name__: {
            "_audio_player",
            "_button_controls",
            "_callback",
            "_dispatch_frame",
            "_display",
            "_event_drag_drop",
            "_event_handlers",
            "_event_key",
            "_file_drops",
            "_hwnd",
            "_mapping",
            "_nap_time",
            "_requested_height",
            "_requested_width",
            "_timer",
            "_view_hwnd",
            "_x_display",
            "_x_im",
            "controls",
            "pressed_keys",
        }
    }
