import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tetris.app.cli.main import _parser, main
from tetris.game.modes.catalog import STAGES
from tetris.profile.games.replay_files import load_replay

GOLDEN = Path(__file__).parents[1] / "golden"


def tetris(*arguments, **variables):
    environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
    command = [sys.executable, "-m", "tetris", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


@pytest.fixture
def in_process(capsys):
    """Run a command in this process, which is quicker where the process itself does not matter."""

    def run_command(*arguments):
        with pytest.raises(SystemExit) as ended:
            sys.exit(main(list(map(str, arguments))))
        return subprocess.CompletedProcess(arguments, ended.value.code, *capsys.readouterr())

    return run_command


def assert_fails_with(result, words):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert words in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "nope"], "tetris modes"),
        (["play", "maraton"], "did you mean marathon?"),
        (["play", "gone.toml"], "gone.toml: " + ("" if sys.platform == "win32" else "No such file")),
        (["bot", "maze"], "cannot play maze"),
        (["bot", "four-wide", "--engine", "unused"], "an engine cannot play four-wide"),
        (["play", "marathon", "--level", "99"], "1 to 15"),
        (["play", "sprint", "--seed", "x"], "--seed"),
        (["screenshot", "sprint", "x.png", "--ticks", "-1"], "--ticks"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, words, capsys):
    with pytest.raises(SystemExit) as ended:
        sys.exit(main(arguments))
    (line,) = capsys.readouterr().err.splitlines()
    assert ended.value.code and words in line


@pytest.mark.parametrize(("text", "seconds"), [("90", 90), ("1:30.5", 90.5), ("1:01:30", 3690)])
def test_a_time_may_have_minutes_and_hours(text, seconds):
    assert _parser().parse_args(["replay", "a.replay", "--from", text]).start == seconds


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_no_display_gets_one_line(opengl):
    assert_fails_with(tetris(DISPLAY=None, PYGLET_AUDIO=None), "no display")


def test_an_old_opengl_gets_one_line(display):
    assert_fails_with(tetris(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"), "OpenGL 3.3")


def test_a_screenshot_replaces_an_older_picture(opengl, tmp_path, in_process):
    Image.new("RGB", (2, 2)).save(tmp_path / "a.png")
    result = tetris("screenshot", "marathon", tmp_path / "a.png", "--seed", 1, "--ticks", 3000)
    assert (result.returncode, result.stderr) == (0, "")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (1280, 720)
        assert max(high for _, high in picture.crop((500, 620, 780, 678)).getextrema()) > 200
    assert_fails_with(in_process("screenshot", "sprint", tmp_path / "missing" / "a.png"), "no such folder")


def test_the_rules_load_no_arcade():
    code = (
        "import sys, tetris.app.cli.main;"
        + " tetris.new_game('sprint').update(); sys.exit('pyglet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_title_loads_neither_other_doors_nor_the_bots_arithmetic():
    code = (
        "import sys; from tetris.app.cli.main import main"
        "; from tests.support import Driver; Driver().screen();"
        "late = 'numpy', 'websockets', 'zeroconf', 'tetris.play.imports', 'tetris.scenes.together',"
        " 'tetris.scenes.play.journey.journey_map', 'tetris.scenes.records';"
        "print(*(name for name in late if name in sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=GOLDEN.parent.parent
    )
    assert (run.returncode, run.stdout.strip()) == (0, "")


def test_replay_check_prints_the_last_state_or_one_line(tmp_path, in_process):
    result = tetris("replay", GOLDEN / "sprint.replay", "--check", DISPLAY=None)
    assert json.loads(result.stdout)["lines"] == 40
    (tmp_path / "a.replay").write_text((GOLDEN / "sprint.replay").read_text().replace('"seed":', '"seed":1'))
    assert_fails_with(in_process("replay", tmp_path / "a.replay", "--check"), "a.replay: diverges")
    assert_fails_with(in_process("replay", tmp_path / "none.replay"), "none.replay: ")


def test_a_part_of_a_replay_as_a_gif(opengl, tmp_path):
    result = tetris(
        "replay", GOLDEN / "sprint.replay", "--gif", tmp_path / "a.gif", "--from", "0:02.5", "--to", 3
    )
    assert (result.returncode, result.stderr) == (0, "")
    with Image.open(tmp_path / "a.gif") as animation:
        first = animation.convert("RGB").tobytes()
        animation.seek(10)
        assert (animation.n_frames, animation.convert("RGB").tobytes() != first) == (11, True)


def test_scores_and_paths(home, in_process):
    assert in_process("scores").stdout == "No scores yet.\n"
    assert str(home / "replays") in in_process("paths").stdout
    shutil.copytree(GOLDEN, home / "replays", ignore=shutil.ignore_patterns("rules-*", "modes"))
    assert "Zo?" in tetris("scores", "sprint", PYTHONIOENCODING="ascii").stdout
    (row,) = json.loads(in_process("scores", "sprint", "--json").stdout)
    assert (row["name"], row["rank"], Path(row["replay"]).exists()) == ("Zoë", 1, True)


def test_a_stages_name_works_as_a_modes_does(capsys):
    assert main(["modes", "--json"]) == 0
    listed = [row["name"] for row in json.loads(capsys.readouterr().out) if row["family"] == "journey"]
    assert (len(listed), listed[0]) == (36, "first-light")
    assert main(["bot", "Sprouts-Garden", "--seed", "1", "--strength", "3"]) == 0
    assert json.loads(capsys.readouterr().out)["boss"]["health"] == 0
    assert main(["scores", "first-light"]) == 0


def test_the_bot_plays_a_stage_with_an_unusual_well(capsys):
    name = next(
        name for name, each in STAGES.items() if each.blueprint_for(each.defaults).rules.field.width != 10
    )
    assert main(["bot", name, "--seed", "1", "--pieces", "15"]) == 0
    assert json.loads(capsys.readouterr().out)["lines"] > 0


def test_the_bot_records_a_game_that_checks_out(tmp_path, in_process):
    played = tetris(
        "bot", "dig", "--seed", 1, "--pieces", 20, "--strength", 5, "--record", tmp_path / "a.replay"
    )
    state = json.loads(played.stdout)
    assert (state["pieces"], state["attack"] >= 0, state["lines"] > 0) == (20, True, True)
    assert json.loads(in_process("replay", tmp_path / "a.replay", "--check").stdout) == state


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses anyone's home folder")
def test_a_home_of_nobody_gets_one_line():
    assert_fails_with(tetris("paths", TETRIS_HOME="~nobody-here"), "TETRIS_HOME")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("plumbing", ["| true", "2>&-", ">&- <&-"])
def test_closed_streams_are_quiet_and_the_file_is_written(tmp_path, plumbing):
    others = () if plumbing == "2>&-" else ("scores", "--version")  # These write nothing to stderr.
    for command in (*others, "bot sprint --pieces 5 --record f"):
        line = f'("{sys.executable}" -m tetris {command}; echo $? >code) {plumbing}'
        result = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True)
        assert (result.stderr, (tmp_path / "code").read_text()) == ("", "0\n")
    assert load_replay(tmp_path / "f").closing.pieces == 5


@pytest.mark.parametrize("before", [["replay"], ["paths"], ["bot", "sprint", "--record"]])
def test_a_file_name_reaches_the_terminal_escaped(before, in_process):
    result = in_process(*before, "a\x1b[2J\n/a\x1b[2J\n")
    assert_fails_with(result, "[2J")
    assert "\x1b" not in result.stderr


def test_an_output_replaces_only_a_file_of_its_own_kind(opengl, tmp_path, in_process):
    replay, picture = shutil.copy(GOLDEN / "sprint.replay", tmp_path / "mine.replay"), tmp_path / "a.png"
    Image.new("RGB", (2, 2)).save(picture)
    before = replay.read_bytes(), picture.read_bytes()
    assert_fails_with(in_process("screenshot", "sprint", replay), "is not a PNG")
    assert_fails_with(in_process("replay", GOLDEN / "dig.replay", "--gif", replay), "is not a GIF")
    assert_fails_with(in_process("bot", "sprint", "--record", picture), "is not a replay")
    assert (replay.read_bytes(), picture.read_bytes()) == before
    assert in_process("bot", "sprint", "--pieces", 2, "--record", replay).returncode == 0
    assert load_replay(replay).closing.pieces == 2


def test_the_doctor_prints_what_a_bug_report_needs(opengl, home):
    result = tetris("doctor")
    rows = {line[:11].strip(): line[11:] for line in result.stdout.splitlines()}
    assert (result.returncode, rows["sound"], rows["replays"]) == (0, "Silent", str(home / "replays"))
    assert all(rows[name][0].isdecimal() for name in ("tetris", "python", "arcade", "opengl"))


def test_with_an_old_opengl_the_doctor_prints_the_rest_and_what_to_install(display):
    result = tetris("doctor", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert_fails_with(result, "apt install")
    assert "pyglet" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix shell")
@pytest.mark.parametrize("command", ["stats --csv >&-", "stats --json >&-", "tbp <&- >&-"])
def test_a_closed_stream_is_no_error(command):
    result = subprocess.run(f"'{sys.executable}' -m tetris {command}", shell=True, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("module", ["argparse", "tetris.app.app", "pyglet"])
def test_ctrl_c_during_an_import_is_quiet(module):
    code = f"""
import runpy, signal, sys

class Interrupter:
    def find_spec(self, name, *rest):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as a compiled library would say")

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
runpy.run_module("tetris", run_name="__main__")
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (130, b"")
