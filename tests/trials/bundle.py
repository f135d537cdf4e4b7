"""The bundle, as a player meets it. $BUNDLE is the command that starts it."""

import json
import os
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest

from tests.profile.imports.downloads import match, save
from tests.support import GOLDEN, rerun, run, tidy_move
from tests.trials.conftest import wait_until
from tetris.game.formats.replay import parse_replay

COMMAND = shlex.split(os.environ["BUNDLE"])
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
X_KEYS = {"left": "Left", "right": "Right", "rotate_cw": "x", "rotate_ccw": "z"}


def press_keys(environment, delay, *keys):
    subprocess.run(["xdotool", "key", "--delay", str(delay), *keys], env=environment, check=True)


@pytest.fixture
def tetris(display):
    def output_of(*arguments, **variables):
        environment = os.environ | {"DISPLAY": display} | variables
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(
            command, env=environment, input="", capture_output=True, text=True, check=True
        ).stdout

    return output_of


def test_the_command_line(tetris, tmp_path):
    assert "bundled" in tetris("doctor") and "missing" not in tetris("doctor")
    assert json.loads(tetris("bot", "sprint", "--pieces", 5))["pieces"] == 5
    tetris("screenshot", "maze", tmp_path / "a.png")
    tetris("replay", GOLDEN / "dig.replay", "--gif", tmp_path / "a.gif", "--to", 1)
    assert min((tmp_path / name).stat().st_size for name in ("a.png", "a.gif")) > 10_000


def test_a_mode_file_in_a_theme_and_two_languages(tetris, tmp_path):
    (mode := tmp_path / "mine.toml").write_text('based_on = "sprint"\nname = "Mine"\nwidth = 6\n')
    for language in ("en", "ru"):
        tetris(
            "screenshot",
            mode,
            tmp_path / f"{language}.png",
            "--seed",
            1,
            "--theme",
            "deep",
            LANGUAGE=language,
        )
    assert (tmp_path / "en.png").read_bytes() != (tmp_path / "ru.png").read_bytes()


def test_the_strongest_bot_and_one_as_an_engine(tetris):
    own_engine = shlex.join([COMMAND[-1], "tbp"])
    for choice in (("--strength", 10), ("--engine", own_engine)):
        assert json.loads(tetris("bot", "ultra", "--pieces", 14, *choice))["pieces"] == 14


def test_two_bots_meet_on_a_server(tetris, display):
    environment = os.environ | {"DISPLAY": display}
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], env=environment, text=True, **PIPES) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with ThreadPoolExecutor() as pool:
                results = list(pool.map(lambda strength: tetris("join", url, "--bot", strength), (1, 10)))
        finally:
            server.kill()
    assert [json.loads(each)["won"] for each in results] == [False, True]


def test_a_game_against_the_bot_with_the_players_own_music(display, sound, home):
    import numpy as np
    import soundfile

    (home / "music").mkdir(parents=True)
    soundfile.write(home / "music" / "a.mp3", np.sin(np.arange(441_000) / 10) / 2, 44_100)
    (home / "settings.toml").write_text('version = 2\n[sound]\neffects = 0\ntrack = "a.mp3"\n')
    environment = os.environ | {"DISPLAY": display}

    def replay():
        return "".join(path.read_text() for path in home.glob("replays/*.replay"))

    press = partial(press_keys, environment, 300)
    with subprocess.Popen([*COMMAND, "play", "versus"], env=environment, **PIPES) as game:
        try:
            wait_until(lambda: "p2 +hard_drop" in replay())
            press("space")
            wait_until(lambda: "+hard_drop @" in replay().replace("p2 +hard_drop", ""))
            wait_until(sound.is_loud)
            press("Escape", "Up", "Return", "Escape", "Return")  # Save and quit; Quit.
            assert game.wait(60) == 0
        finally:
            game.kill()
    assert (len(list(home.glob("suspended/*"))), (home / "crash.log").exists()) == (1, False)


@pytest.fixture
def window(display, home):
    """Open the title screen, and give a way to press keys. They must end by quitting the game."""
    environment = os.environ | {"DISPLAY": display, "PYGLET_AUDIO": "silent"}

    @contextmanager
    def opened():
        with subprocess.Popen(COMMAND, env=environment, **PIPES) as game:
            try:
                search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Tetris$"]
                subprocess.run(search, env=environment, check=True, capture_output=True, timeout=60)
                press_keys(environment, 500, *["shift"] * 4)
                yield lambda *keys, delay=500: press_keys(environment, delay, *keys)
                assert game.wait(60) == 0
            finally:
                game.kill()
        assert not (home / "crash.log").exists()

    return opened


def test_a_lesson_and_the_list_of_rooms_open_in_the_window(window, home):
    def has_solved_a_step():
        press("r", *["Left"] * 4, "space")
        return (home / "training.jsonl").exists()

    with window() as press:
        press("Down", "Down", "Return", "Return")  # The first lesson.
        wait_until(has_solved_a_step)
        press("Escape", "Escape", "Up", "Return")  # Together.
        press("Right", "Return", "shift", "shift")  # Nearby.
        press("Escape", "Escape", "Escape", "Return")


def test_the_first_stage_of_the_journey_is_won_with_the_keys(window, tetris, home):
    """The replay that the game is writing tells the trial where each piece is."""

    def replay():
        return "".join(path.read_text() for path in home.glob("replays/*.replay"))

    def has_begun():
        press("Left")
        return "+left" in replay()

    def place_a_piece():
        """Return the level as it was before. Nothing is pressed once it is over."""
        level = rerun(parse_replay(text := replay())).game
        while not (level.piece.active or level.over):
            run(level, 1)
            time.sleep(1 / 30)  # Rows are clearing, and a key would be lost.
        if not level.over:
            press(*(X_KEYS[button.value] for button in tidy_move(level)), "space", delay=60)
            wait_until(lambda: replay().count("+hard_drop") > text.count("+hard_drop"))
        return level

    with window() as press:
        press("Return", "Left", "Return", "Return", "Return")  # Play; Journey; Relaxed; 1-1.
        press("shift", "Escape", "shift", "Return")  # Skip the lesson; Start.
        wait_until(has_begun)
        while not (level := place_a_piece()).over:
            pass
        assert level.won
        wait_until(lambda: list(home.glob("cache/**/*.wav")))  # Our own music has been rendered.
        press(*["shift"] * 8, *["Escape"] * 3, "shift", "Escape", "Return")  # The map; Play; the title; Quit.
    assert json.loads(tetris("profiles", "--json"))[0]["stars"] >= 1


def test_a_match_is_imported_and_then_reviewed_in_the_window(window, tetris, home, tmp_path):
    file = save(tmp_path / "a.ttrm", match())
    assert tetris("import", file, "--me", "Ada").startswith("1 added")
    with window() as press:
        press("Up", "Up", "Return", "shift", "Left", "Return", "Return")  # Records; Imported; the match.
        press(*["shift"] * 20, "v")
        wait_until(lambda: list(home.glob("reviews/*.json")), seconds=120)
        press("Right", "Escape", "Escape", "Escape", "Escape", "Return")
    rounds = json.loads(tetris("review", file, "--json"))["rounds"]
    assert [len(player["moves"]) for each in rounds for player in each if player["name"] == "Ada"] == [7, 7]


def test_a_review_and_new_puzzles_on_the_command_line(tetris):
    [[player]] = json.loads(tetris("review", GOLDEN / "dig.replay", "--json"))["rounds"]
    assert player["moves"] and 0 < player["accuracy"] <= 100
    assert [bool(each["solution"]) for each in json.loads(tetris("puzzles", 2, "--json"))] == [True, True]
