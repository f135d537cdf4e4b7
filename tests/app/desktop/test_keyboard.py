import sys
from types import SimpleNamespace

import pytest

from tetris.app.desktop.focus import FocusWatch
from tetris.app.desktop.keyboard import x11
from tetris.app.desktop.keyboard.windows import WindowsKeyboard
from tetris.profile.settings.key_names import Legend


@pytest.mark.parametrize(
    ("keysym", "character"),
    [(0xE9, "é"), (0x6D1, "я"), (0x1B3, "ł"), (0x10010D0, "ა"), (0xFE52, "^"), (0xFF51, "")],
)
def test_the_character_of_a_keysym(keysym, character):
    assert x11.character_of(keysym) == character


@pytest.mark.skipif(sys.platform != "linux", reason="it loads Xlib")
def test_a_keys_age_is_its_lag_beyond_the_least_seen(opengl, monkeypatch):
    window = SimpleNamespace()
    keyboard, ages = x11.X11Keyboard(window), []
    for sent, handled in ((1000, 51.004), (2000, 52.001), (3000, 53.008), (10, 54.0), (1010, 55.002)):
        window.key_time_ms = sent
        monkeypatch.setattr(x11.time, "perf_counter", lambda handled=handled: handled)
        ages.append(round(keyboard.age() * 1000))
    assert ages == [0, 0, 7, 0, 2]


def test_windows_gives_places_by_scan_code_and_legends_by_virtual_key():
    french = {
        (44, 1): ord("W"),
        (ord("W"), 2): ord("W"),
        (51, 1): 0xBE,
        (0xBE, 2): ord(";"),
        (26, 1): 0xDD,
        (0xDD, 2): 0x8000_005E,
    }
    keyboard = WindowsKeyboard(SimpleNamespace(key_scan_code=44), lambda *question: french.get(question, 0))
    layout = keyboard.layout()
    assert (keyboard.place(ord("w")), layout["z"], layout["comma"].name) == (
        "z",
        Legend("w", "w"),
        "semicolon",
    )
    assert layout["bracketleft"].printed == "^"


@pytest.mark.parametrize("comes_back", [True, False])
def test_focus_may_flicker_while_a_new_window_opens(comes_back):
    told, clock = [], [0.0]
    watch = FocusWatch(lambda: told.append(clock[0]), lambda: clock[0])
    watch.expect_new_window()
    watch.lost()
    if comes_back:
        watch.gained()
    clock[0] = 2
    watch.update()
    assert told == ([] if comes_back else [2])
