"""The bundle, as a player meets it. $BUNDLE is the command that starts it."""

import json
import os
import shlex
import subprocess

from tests.support import GOLDEN
from tests.trials.conftest import wait_until

COMMAND = shlex.split(os.environ["BUNDLE"])


def test_the_command_line(display, tmp_path):
    def tetris(*arguments):
        environment = os.environ | {"DISPLAY": display}
        return subprocess.run(
            [*COMMAND, *map(str, arguments)],
            env=environment,
            input="",
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    assert "bundled" in tetris("doctor") and "missing" not in tetris("doctor")
    assert json.loads(tetris("bot", "sprint", "--pieces", 5))["pieces"] == 5
    tetris("screenshot", "maze", tmp_path / "a.png")
    tetris("replay", GOLDEN / "dig.replay", "--gif", tmp_path / "a.gif", "--to", 1)
    assert min((tmp_path / name).stat().st_size for name in ("a.png", "a.gif")) > 10_000


def test_a_game_against_the_bot_with_the_players_own_music(display, sound, home):
    import numpy as np
    import soundfile

    (home / "music").mkdir(parents=True)
    soundfile.write(home / "music" / "a.mp3", np.sin(np.arange(441_000) / 10) / 2, 44_100)
    (home / "settings.toml").write_text('version = 2\n[sound]\neffects = 0\ntrack = "a.mp3"\n')
    environment = os.environ | {"DISPLAY": display}

    def replay():
        return "".join(path.read_text() for path in home.glob("replays/*.replay"))

    def press(*keys):
        subprocess.run(["xdotool", "key", "--delay", "300", *keys], env=environment, check=True)

    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "versus"], env=environment, **streams) as game:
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
