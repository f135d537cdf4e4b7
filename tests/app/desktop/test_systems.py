"""Each operating system's class, given that system's answers."""

import ctypes
import math
import os
import re
import signal
import sys
import time
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.profile.faulty_disk import FaultyDisk
from tests.support import ListeningHost, play_a_little
from tetris.app.cli import playing
from tetris.app.desktop import internals
from tetris.app.desktop.callbacks import errors_from_callbacks
from tetris.app.desktop.keyboard.macos import MacKeyboard
from tetris.app.desktop.keyboard.windows import WindowsKeyboard
from tetris.app.desktop.sound import device as device_module
from tetris.app.desktop.sound.device import SoundDevice
from tetris.app.desktop.systems import macos
from tetris.app.desktop.systems.linux import Linux
from tetris.app.desktop.systems.macos import MacOS
from tetris.app.desktop.systems.system import QuitHandlers
from tetris.app.desktop.systems.windows import Windows, xinput_products
from tetris.bot.tbp.process import Process
from tetris.engine.errors import GameError
from tetris.engine.input import KeyDown, KeyUp, Scrolled
from tetris.engine.resources import resource_path
from tetris.game.modes.setup import Setup
from tetris.profile.settings.key_names import Legend
from tetris.profile.settings.keymaps import conflicting_actions
from tetris.scenes.common.text_entry import NAME_PROMPT, TextEntryScene

# isort: split
from pyglet.window import key


@pytest.fixture
def dll():
    return mock.Mock()


@pytest.fixture
def mac_driver(monkeypatch, new_driver):
    monkeypatch.setattr(ListeningHost, "platform_keys", MacOS.platform_keys)
    return new_driver()


@pytest.mark.parametrize(
    ("system", "screen", "size"),
    [
        (MacOS(), (1440, 900, 2), (1280, 720)),
        (Windows(mock.Mock()), (1920, 1080, 1.5), (1177, 662)),
        (Linux(), (3840, 2160, 2), (1280, 720)),
    ],
)
def test_the_window_fits_the_screen(system, screen, size):
    from tetris.app.desktop.window import fitted

    screen = SimpleNamespace(width=screen[0], height=screen[1], get_scale=lambda scale=screen[2]: scale)
    assert fitted((1280, 720), system.screen_size(screen)) == size


def test_an_error_that_ctypes_would_swallow_stops_the_loop_and_is_raised():
    stopped = []
    with pytest.raises(ValueError), errors_from_callbacks(lambda: stopped.append(True)):
        ctypes.CFUNCTYPE(None)(lambda: Setup.checked("no such mode", 1))()
    assert stopped


def test_an_error_within_a_library_is_logged_once_and_play_goes_on(home):
    stop = mock.Mock()
    with errors_from_callbacks(stop):
        for _ in range(3):
            ctypes.CFUNCTYPE(None)(lambda: {}["battery"])()
    assert (stop.called, (home / "crash.log").read_text().count("KeyError")) == (False, 1)


@pytest.mark.parametrize("seen", [True, False])
@pytest.mark.parametrize(
    ("error", "words"), [(KeyError(), "crash.log"), (GameError("no OpenGL"), "No OpenGL")]
)
def test_with_no_terminal_a_failure_gets_a_dialog(monkeypatch, seen, error, words):
    system = mock.Mock(errors_are_seen=lambda: seen)
    monkeypatch.setattr(playing, "SYSTEM", system)
    monkeypatch.setattr(playing, "_run_window", mock.Mock(side_effect=error))
    with pytest.raises(GameError):
        playing.open_window()
    assert [words in call.args[0] for call in system.alert.call_args_list] == [True] * (not seen)


@pytest.mark.parametrize("system", [Linux(), MacOS()])
def test_a_dialogs_message_stays_text(system):
    message = '--help" & do shell script "x'
    for command in system.alert_commands(message):
        assert command[-1].endswith(message) and (command[-1] != message or "--" in command)


def test_errors_are_seen_in_a_pipe_but_not_in_nothing(monkeypatch, dll):
    reader, writer = os.pipe()
    with os.fdopen(reader), os.fdopen(writer, "w") as pipe:
        monkeypatch.setattr(sys, "stderr", pipe)
        assert Linux().errors_are_seen() and Windows(dll).errors_are_seen()
    monkeypatch.setattr(sys, "stderr", None)
    assert not Linux().errors_are_seen() and not Windows(dll).errors_are_seen()


@pytest.mark.parametrize(
    ("complaint", "package"),
    [('Library "GLU" not found.', "libglu1-mesa"), ("libX11.so.6: cannot open", "libx11-6"), ("?", "libgl1")],
)
def test_a_missing_library_is_named_with_its_package(complaint, package):
    assert f"apt install {package}" in Linux().library_advice(complaint)


def test_a_lost_sound_device_is_opened_again_once_its_players_have_gone(monkeypatch):
    monkeypatch.setattr(device_module, "_REST_SECONDS", 0.001)
    monkeypatch.setattr(device_module.pyglet.options, "audio", ("directsound",))
    monkeypatch.setattr(SoundDevice, "_plays", lambda self: reopen.call_count == 2)
    reopen = mock.Mock(side_effect=[OSError("still none"), None])
    device = SoundDevice(watched=True, reopen=reopen)
    with device.in_use() as first:
        device.want()
        while device.generation == first:
            time.sleep(0.001)
        time.sleep(0.05)
        assert (device.lost, reopen.call_count) == (True, 0)
    with device.in_use() as second:
        assert (second, device.lost, reopen.call_count) == (first + 1, False, 2)
    device.close()


# macOS


def mac_view(camera, driver, code):
    from tetris.app.desktop.view import WindowView

    events, keyboard = (
        [],
        MacKeyboard(None, lambda: code, lambda codes: {6: "Я", 43: "\u0431", 0: "q", 39: "ù"}),
    )

    def send(event, age=0):
        events.append(event)
        driver.app.keys.note(event)

    view = WindowView(camera._window, driver.app, send, keyboard, MacOS())
    return view, events


@pytest.mark.parametrize(
    ("code", "symbol", "place"),
    [
        (6, None, "z"),
        (43, None, "comma"),
        (50, None, "grave"),
        (58, key.LOPTION, "left_alt"),
        (93, None, "key_93"),
    ],
)
def test_a_mac_key_is_its_place_whatever_it_types(camera, driver, code, symbol, place):
    view, events = mac_view(camera, driver, code)
    view.on_key_press(symbol, key.MOD_CTRL)
    view.on_key_release(symbol, 0)
    assert events == [KeyDown(place), KeyUp(place)]
    assert [driver.app.keys.layout[each] for each in ("z", "a")] == [Legend("я", "z"), Legend("q", "q")]


def test_on_a_mac_cmd_makes_a_shortcut_and_scrolling_is_turned_round(camera, driver):
    view, events = mac_view(camera, driver, 9)
    driver.down("left")
    view.on_key_press(key.V, key.MOD_COMMAND)
    view.on_mouse_scroll(0, 0, 0, 1)
    assert events == [KeyDown("v", ctrl=True), KeyUp("left"), KeyUp("v"), Scrolled(1)]


def test_a_macs_default_keys_avoid_the_systems_and_each_other(mac_driver, home):
    mac_driver.click("Settings")
    mac_driver.click("Controls")
    mac_driver.scene.page._reset()
    keymaps = mac_driver.app.keys.keymaps()
    bound = [
        (place, action, each) for place in keymaps for action, keys in keymaps[place].items() for each in keys
    ]
    assert not [each for *_, each in bound if "ctrl" in each or each in ("f1", "f2", "f3", "f4", "f11")]
    assert not [binding for binding in bound if conflicting_actions(keymaps, *binding)]
    assert 'help = ["tab", "pad_back"]' in (home / "settings.toml").read_text()


def test_a_macs_shortcuts(mac_driver):
    game = mac_driver.play(Setup.checked("practice", 1))
    mac_driver.keys("space")
    assert "cmd v" in mac_driver.texts()
    mac_driver.down("z", ctrl=True)
    mac_driver.down("f", ctrl=True)
    assert (game.tally.pieces, mac_driver.app.settings["display"]["fullscreen"]) == (0, True)


def test_pyglet_does_not_keep_a_macs_signals(monkeypatch):
    before = signal.getsignal(signal.SIGTERM)
    monkeypatch.setattr(macos, "import_module", lambda name: signal.signal(signal.SIGTERM, print))
    MacOS().load_event_loop()
    assert signal.getsignal(signal.SIGTERM) == before


def test_the_macs_timer_sleeps_until_there_is_work():
    cocoa = mock.Mock()
    system = MacOS(cocoa)
    with mock.patch("pyglet.app.run"):
        system.run_loop()
    for seconds in (0.002, 0.5, None):
        cocoa.after_each_idle.call_args.args[0](seconds)
    system.wake_loop()
    assert [call.args[0] for call in cocoa.delay_timer.call_args_list] == [0.002, 1 / 120, 1 / 120, 0]
    assert cocoa.interrupt_waiting.called


@pytest.mark.parametrize("disk_is_full", [False, True])
def test_cmd_q_saves_first_or_is_refused(driver, new_driver, home, monkeypatch, disk_is_full):
    cocoa, app, disk = mock.Mock(), driver.app, FaultyDisk(monkeypatch, home)
    disk.fails = lambda step: disk_is_full
    MacOS(cocoa).watch_quit_requests(None, QuitHandlers(lambda: app.quit() or app.finished, app.close, None))
    play_a_little(driver)
    terminates = cocoa.before_terminating.call_args.args[0]()
    assert (terminates, len(list(home.glob("replays/*.replay")))) == ((0, 0) if disk_is_full else (1, 1))


# Windows


def test_the_end_of_a_windows_session_saves(dll):
    window, handlers = SimpleNamespace(_event_handlers={}), QuitHandlers(*[mock.Mock() for _ in range(3)])
    Windows(dll).watch_quit_requests(window, handlers)
    for really in (0, 1):
        window._event_handlers[0x16](0x16, really, 0)
        assert handlers.save_now.call_count == really
    with mock.patch("time.sleep"):
        for event in (0, 2):  # Ctrl+C, and closing the console.
            dll.kernel32.SetConsoleCtrlHandler.call_args.args[0](event)
    assert handlers.stop_soon.call_count == 1


@pytest.mark.parametrize(("flags", "while_playing"), [(0x1FE, 0x1FA), (0x1FF, 0x1FF), (0x1FA, 0x1FA)])
def test_the_sticky_keys_shortcut_is_off_only_while_the_game_has_the_keys(dll, flags, while_playing):
    system, state = Windows(dll), {0x3A: flags, 0x34: 0, 0x32: 0}

    def parameters(number, size, record, _):
        if number in state:
            record[1] = state[number]
        else:
            state[number - 1] = record[1]

    dll.user32.SystemParametersInfoW = parameters
    system.capture_keyboard()
    system.capture_keyboard()
    assert state[0x3A] == while_playing
    system.release_keyboard()
    assert state[0x3A] == flags


@pytest.mark.parametrize("fullscreen", [False, True])
def test_on_windows_a_flip_waits_only_in_fullscreen(dll, fullscreen):
    assert Windows(dll).flip_waits(SimpleNamespace(vsync=True, fullscreen=fullscreen)) == fullscreen


@pytest.mark.parametrize(("location", "chosen"), [((100, 100), 0), ((1500, 100), 1), ((9000, -900), 1)])
def test_fullscreen_is_on_the_windows_monitor_and_keeps_the_size_in_window_units(location, chosen):
    screens = [
        SimpleNamespace(x=0, y=0, width=1920, height=1080),
        SimpleNamespace(x=1920, y=-200, width=1280, height=1024),
    ]
    window = mock.Mock(scale=1.5, get_location=lambda: location)
    window.get_framebuffer_size = window.get_size = lambda: (1501, 900)
    window.rounded_size = lambda: internals.GameWindow.rounded_size(window)
    window.display.get_screens.return_value = screens
    internals.GameWindow.fill_monitor(window, True)
    window.set_fullscreen.assert_called_once_with(True, screens[chosen])
    assert (window._requested_width, window._requested_height) == (1001, 600)


def test_on_windows_an_input_method_has_the_keys_only_while_text_is_typed(dll):
    """ImmAssociateContextEx with no context and no flags turns it off, and with IACE_DEFAULT back on."""
    for is_typing in (False, True):
        Windows(dll).set_typing(SimpleNamespace(_hwnd=5, _view_hwnd=6), is_typing)
    calls = [each.args for each in dll.imm32.ImmAssociateContextEx.call_args_list]
    assert [(handle.value, context, flags) for handle, context, flags in calls] == [
        (5, None, 0),
        (6, None, 0),
        (5, None, 0x10),
        (6, None, 0x10),
    ]


def test_text_entry_is_typing_and_choosing_a_key_is_not(driver):
    driver.click("Settings")
    assert not driver.app.is_typing
    driver.app.scenes.push(TextEntryScene(driver.scene.shell, NAME_PROMPT, "", print))
    driver.settle()
    assert driver.app.is_typing


def test_xinput_pads_are_told_by_their_names():
    names = [r"\\?\HID#VID_045E&PID_028E&IG_00#3&1", r"\\?\HID#VID_054C&PID_09CC&MI_03#7", "keyboard"]
    assert xinput_products(names) == ["028e045e"]


def test_directsound_is_as_loud_as_the_others(dll):
    decibels = 10 * math.log2(Windows(dll).player_volume(0.25))  # As pyglet's driver has it.
    assert decibels == pytest.approx(20 * math.log10(0.25))


def test_an_emoji_typed_on_windows_comes_whole():
    keyboard = WindowsKeyboard(None, None)
    assert [keyboard.text(each) for each in ("a", "\ud83d", "\ude42")] == ["a", "", "🙂"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such variable")
@pytest.mark.parametrize(
    ("frozen", "original", "seen"), [(True, "/theirs", "/theirs"), (True, None, None), (False, None, "/ours")]
)
def test_an_engine_does_not_get_a_bundles_libraries(monkeypatch, frozen, original, seen):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/ours")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    code = "import json, os; print(json.dumps({'type': 'info', 'path': os.environ.get('LD_LIBRARY_PATH')}))"
    engine = Process([sys.executable, "-c", code])
    assert engine.expect(["info"], 30)["path"] == seen
    engine.end()


@pytest.mark.parametrize("path", sorted(resource_path("shaders").glob("*.vert")), ids=lambda path: path.name)
def test_every_attribute_of_a_shader_has_a_fixed_location(path):
    inputs = re.findall(r"(?m)^(?:layout\(location = (\d+)\) )?in ", path.read_text(encoding="utf-8"))
    assert inputs == list(map(str, range(len(inputs))))
