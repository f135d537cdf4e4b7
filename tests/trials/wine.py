"""Real games with Windows' Python, under Wine. $WINDOWS_PYTHON is its python.exe."""

import os
import subprocess

import pytest

from tests.end_to_end.running_game import RunningGame
from tests.trials.conftest import wait_until

PYTHON = ("wine", os.environ["WINDOWS_PYTHON"])


@pytest.fixture
def launch(display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    games = []

    def start(*arguments):
        games.append(RunningGame(display, tmp_path / f"watch{len(games)}.json", arguments, PYTHON))
        games[-1].focus()
        return games[-1]

    yield start
    for game in games:
        game.process.kill()


def quit_from_play(game):
    game.keys("Escape")
    game.reach("PauseScene")
    game.keys("Up", "Return")
    game.reach("TitleScene", age=0.5)
    game.keys("Escape", "Return")
    assert game.process.wait(60) == 0


def test_keys_the_bot_saving_and_continuing(launch, sound):
    game = launch("play", "versus")
    game.playing()
    game.keys("Shift_L", "x", *["Left"] * 5, "space")
    mine, _ = game.until(lambda now: all(each["pieces"] for each in now["game"]["players"]))["game"][
        "players"
    ]
    assert mine["hold"] and any(row[0] != "." for row in mine["board"])
    wait_until(sound.is_loud)
    quit_from_play(game)
    later = launch()
    later.until(lambda now: "Continue" in now["menu"])
    later.keys("Return")
    later.reach("PauseScene")
    later.keys("Return")
    assert later.playing()["players"][0]["board"] == mine["board"]


@pytest.mark.parametrize("muted", ["music", "effects"])
def test_sound_comes_back_with_its_device(launch, sound, home, muted):
    home.mkdir()
    (home / "settings.toml").write_text(f"version = 2\n[sound]\n{muted} = 0\n")
    game = launch("play", "practice")
    game.playing()

    def is_heard():
        game.keys("space", "BackSpace")
        return sound.is_loud()

    wait_until(is_heard)
    sound.unplug()
    tick = game.now["game"]["tick"]
    game.until(lambda now: now["game"]["tick"] > tick + 300, doing=lambda: game.keys("x"))
    sound.plug_in()
    wait_until(is_heard)
    quit_from_play(game)
    assert not (home / "crash.log").exists()


@pytest.fixture
def scaled_by_half(display):
    def set_dots_per_inch(dots):
        setting = (r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dots), "/f")
        environment = os.environ | {"DISPLAY": display}
        subprocess.run(
            ["wine", "reg", "add", *setting], env=environment, stdout=subprocess.DEVNULL, check=True
        )
        subprocess.run(["wineserver", "-k"])
        subprocess.run(["wineserver", "-w"])

    set_dots_per_inch(144)
    yield
    set_dots_per_inch(96)


def test_fullscreen_and_back_keeps_the_size_on_a_scaled_display(scaled_by_half, launch):
    game = launch()
    before = game.reach("TitleScene", age=1)["size"]
    assert before[0] < 1600 / 1.5
    for _ in range(2):
        age = game.now["age"]
        game.keys("F11")
        game.reach("TitleScene", age=age + 2)
    assert game.now["size"] == pytest.approx(before, abs=2)


def test_an_error_in_a_key_handler_reaches_the_crash_log(launch, home, monkeypatch):
    monkeypatch.setenv("FAIL_AT_KEY", "q")
    game = launch("play", "marathon")
    game.playing()
    game.keys("space", "q")
    assert game.process.wait(60) == 1
    assert "a planted fault" in (home / "crash.log").read_text()
    assert len(list(home.glob("suspended/*"))) == 1
