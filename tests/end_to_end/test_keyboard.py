"""Real key events, sent by key code, on real layouts. The other window tests use the US layout."""

import os
import subprocess

import pytest

Z, X, COMMA, PERIOD, SLASH, SHIFT, CAPS_LOCK, NUM_LOCK, NUM_4 = 52, 53, 59, 60, 61, 50, 66, 77, 83
PRINTED = {
    "fr": ["w", "semicolon", ":", "!"],
    "ru": ["я", "б", "ю", "period"],  # noqa: RUF001
}


@pytest.fixture(params=PRINTED)
def layout(request, display):
    def set_layout(name):
        subprocess.run(["setxkbmap", "-display", display, name], check=True)

    # The first key from xdotool resets the layout.
    subprocess.run(["xdotool", "key", "F5"], env=os.environ | {"DISPLAY": display}, check=True)
    set_layout(request.param)
    yield request.param
    set_layout("us")


def write_settings(home, text):
    home.mkdir()
    (home / "settings.toml").write_text(text)


def test_keys_act_by_place_whatever_shift_and_the_locks_are_doing(layout, launch, home):
    write_settings(home, 'version = 2\nrestart.countdown = "none"\nmodes.versus.opponent = "human"\n')
    game = launch("play", "versus", "--seed", 3)
    game.keys("space", "Return")
    game.playing()
    assert list(game.now["printed"].values()) == PRINTED[layout]

    def right_player(now):
        return now["game"]["players"][1]

    for modifier in (["keydown", SHIFT], ["key", CAPS_LOCK]):
        game.xdotool(*modifier)
        try:
            for code, state in ((COMMA, "L"), (PERIOD, "0")):
                game.keys(code)
                game.until(lambda now, state=state: right_player(now)["piece"]["state"] == state)
            game.keys(SLASH)
            game.until(lambda now: right_player(now)["hold"])
        finally:
            game.xdotool("keyup" if modifier[0] == "keydown" else "key", modifier[1])
    assert game.now["game"]["players"][0]["hold"]  # By the left player's Shift.

    # A modifier that changes between a press and its release leaves nothing down.
    for code, modifier in ((COMMA, SHIFT), (NUM_4, NUM_LOCK), (NUM_4, NUM_LOCK)):
        game.xdotool("keydown", code)
        game.until(lambda now: now["down"] in (["comma"], ["num_4"]))
        game.xdotool("keydown", modifier, "keyup", code, "keyup", modifier)
        game.until(lambda now: now["down"] == [])


def test_old_settings_go_by_what_is_printed(layout, launch, home):
    write_settings(home, 'version = 1\nrestart.countdown = "none"\n[keys.blocks]\nrotate_ccw = ["z"]\n')
    game = launch("play", "practice", "--seed", 1)
    game.playing()
    for code, state in ((25 if layout == "fr" else Z, "L"), (X, "0")):
        game.keys(code)
        game.until(lambda now, state=state: now["game"]["piece"]["state"] == state)


def test_play_goes_on_in_and_out_of_fullscreen(launch, home):
    write_settings(home, "display.fullscreen = true\n")
    game = launch("play", "ultra")
    for size in ("1600x900", "1280x720", "1600x900"):
        game.until(lambda now, size=size: size in game.xdotool("getactivewindow", "getwindowgeometry"))
        tick = game.playing()["tick"]
        assert game.until(lambda now, tick=tick: not now["running"] or now["game"]["tick"] > tick + 90)[
            "running"
        ]
        game.keys("F11")
