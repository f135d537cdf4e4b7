import os
import shutil
import signal
import subprocess

import pytest

from tests.support import GOLDEN
from tetris.engine.stage import fit_stage


def leftmost(now):
    return min(x for x, _ in now["game"]["piece"]["cells"])


def place_of(label, driver, size):
    """Return the pixel at the centre of a door of the title screen, in a window of this size."""
    driver.app.resize(size)
    menu, viewport = driver.scene.menu, fit_stage(size, driver.app.needed_size)
    x, y = menu.box_of([item.label for item in menu.items].index(label)).center
    return viewport.left + x * viewport.scale, viewport.top + y * viewport.scale


def test_a_whole_game_from_title_to_results_and_out(launch):
    game = launch()
    game.reach("TitleScene")
    game.keys("Return", "Return", "Return")
    assert game.playing()["mode"] == "marathon"
    game.keys("Left", "x", "c")
    game.until(lambda now: now["game"]["hold"])
    game.until(
        lambda now: now["scene"] != "PlayScene" or now["game"]["over"], doing=lambda: game.keys("space")
    )
    game.reach("ResultsScene", age=0.6)
    game.keys("Escape", "Escape", "Escape", "Escape", "Return")
    assert game.process.wait(60) == 0
    assert game.process.stderr.read() == ""


def test_a_key_released_in_another_window_does_not_stick_and_a_bound_ctrl_lets_keys_act(launch, home):
    home.mkdir()
    keys = '[keys.blocks]\ndown = ["left_ctrl"]\nrotate_ccw = ["at_z"]\n'
    (home / "settings.toml").write_text(f'version = 2\nrestart.countdown = "none"\n{keys}')
    game = launch("play", "practice", "--seed", 1)
    game.playing()
    assert list(game.now["printed"].values()) == ["z", "comma", "period", "slash"]
    game.xdotool("keydown", "Left")
    game.until(lambda now: leftmost(now) == 0)
    game.xdotool("windowminimize", "--sync", game.window)
    game.reach("PauseScene")
    game.xdotool("keyup", "Left")
    game.xdotool("windowactivate", "--sync", game.window)
    game.keys("Return")
    game.playing()
    game.keys("Right", "Right")
    tick = game.until(lambda now: leftmost(now) == 2)["game"]["tick"]
    assert leftmost(game.until(lambda now: now["game"]["tick"] > tick + 20)) == 2
    game.keys("Left")
    assert not game.until(lambda now: leftmost(now) == 1)["game"]["score"]
    game.xdotool("keydown", "Control_L", "key", "Left")
    try:
        game.until(lambda now: leftmost(now) == 0 and now["game"]["score"])
    finally:
        game.xdotool("keyup", "Control_L")


def test_leaving_fullscreen_brings_back_the_size_and_clicks_hit_in_it(launch, home, new_driver):
    game = launch()
    game.xdotool("windowsize", "--sync", game.window, 900, 700)

    def size_is(size):
        return lambda now: size in game.xdotool("getactivewindow", "getwindowgeometry")

    game.until(size_is("900x700"))
    game.keys("F11")
    game.until(size_is("1600x900"))
    game.keys("F11")
    game.until(size_is("900x700"))
    game.until(lambda now: "width = 900" in (home / "settings.toml").read_text())
    game.until(lambda now: now["size"] == [900, 700])
    game.click(*place_of("Records", new_driver(), (900, 700)))
    game.reach("RecordsScene")


def test_panels_by_mouse_alone(launch):
    game = launch("play", "panels", "--seed", 1)
    game.playing()
    game.click(1087, 390)
    game.until(lambda now: leftmost(now) == 3)
    game.click(1209, 390)
    game.until(lambda now: leftmost(now) == 4)
    game.click(1148, 655)
    game.reach("PauseScene")
    game.click(640, 288)
    game.playing()
    end = game.until(lambda now: now["game"]["over"], doing=lambda: game.click(1148, 480))
    assert end["game"]["score"] >= 12


def test_continue_after_a_kill(launch, home):
    game = launch("play", "marathon")
    game.playing()
    game.keys("Left", "space", "space")
    before = game.until(lambda now: now["game"]["tick"] > 100)["game"]
    game.process.kill()
    game.process.wait()
    last_tick = game.now["game"]["tick"]

    again = launch()
    again.until(lambda now: "Continue" in now["menu"])
    again.keys("Return")
    again.reach("PauseScene")
    again.keys("Return")
    resumed = again.reach("PlayScene")["game"]
    assert (resumed["board"], resumed["pieces"]) == (before["board"], 2)
    assert last_tick - resumed["tick"] <= 60


@pytest.mark.parametrize("dpi", [120, 192])
def test_with_display_scaling_the_window_fits_and_clicks_hit(launch, display, home, new_driver, dpi):
    def set_dpi(text):
        subprocess.run(["xrdb", "-nocpp", "-display", display], input=text, text=True, check=True)

    home.mkdir()
    (home / "settings.toml").write_text("[display]\nwidth = 2560\nheight = 1440\n")
    set_dpi(f"Xft.dpi: {dpi}\n")
    try:
        game = launch()
    finally:
        set_dpi("Xft.dpi: 96\n")
    width, height = map(int, game.xdotool("getwindowgeometry", game.window).split()[-1].split("x"))
    assert 1200 < width <= 1600 and height <= 900
    place = place_of("Records", new_driver(), (width, height))
    game.until(lambda now: now["scene"] == "RecordsScene", doing=lambda: game.click(*place))


def test_an_unexpected_error_saves_the_game_and_names_its_log(launch, home, new_driver, monkeypatch):
    monkeypatch.setenv("FAIL_AT_PIECE", "2")
    game = launch("play", "sprint")
    game.playing()
    game.keys("space", "space")
    assert game.process.wait(30) == 1
    (line,) = game.process.stderr.read().splitlines()
    assert str(home / "crash.log") in line
    assert "a planted fault" in (home / "crash.log").read_text()
    driver = new_driver()
    driver.keys("enter")
    driver.wait(0.1)
    driver.keys("enter")
    assert driver.scene.game.tally.pieces == 2


@pytest.mark.parametrize(("number", "replays"), [(signal.SIGTERM, 10_000), (signal.SIGINT, 100)])
def test_a_signal_saves_pending_writes_however_much_is_being_indexed(launch, home, number, replays):
    (home / "replays").mkdir(parents=True)
    sample = shutil.copy(GOLDEN / "marathon.replay", home)
    for copy in range(replays):
        os.link(sample, home / "replays" / f"{copy}.replay")
    game = launch("play", "sprint")
    game.playing()
    game.keys("space", "space", "space", "m")
    game.until(lambda now: now["game"]["pieces"] == 3 and now["muted"])
    game.process.send_signal(number)
    assert (game.process.wait(30), game.process.stderr.read()) in ((-signal.SIGTERM, ""), (130, ""))
    (replay,) = home.glob("replays/*sprint*")
    assert replay.read_text().count("+hard_drop") == 3
    assert "muted = true" in (home / "settings.toml").read_text()
