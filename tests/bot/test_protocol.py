"""Both ends of the Tetris Bot Protocol, over real pipes."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.network.sockets import until
from tests.support import tap
from tetris import Button, new_game
from tetris.app.cli.main import main
from tetris.bot.bitboard import from_cells
from tetris.bot.placements import SHAPES, bitboard_of, resting_places
from tetris.bot.situation import Move, Situation, rest_of_bag
from tetris.bot.tbp import conversation, engine
from tetris.bot.tbp.messages import read_move, start_message, written_move
from tetris.bot.tbp.process import command_in
from tetris.engine.clears import Spin
from tetris.game.modes.setup import Setup
from tetris.play.duel import interval
from tetris.profile.games.replay_files import load_replay

OURS = [sys.executable, "-m", "tetris", "tbp"]
FAULTS = {
    "crashes": "stopped running, after “out of ideas”",
    "hangs": "did not answer",
    "floods": "far more than",
    "never ends a line": "far more than",
    "floats": "mid-air",
    "leaves the well": "outside the well",
    "invents a piece": "is not a move",
    "babbles": "must be a list",
    "refuses": "unsupported_rules",
}


def command(*words):
    return " ".join(f'"{word}"' for word in words)


def runs_on_windows(number):
    import _winapi

    try:
        process = _winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, number)
    except OSError:
        return False
    try:
        return _winapi.GetExitCodeProcess(process) == _winapi.STILL_ACTIVE
    finally:
        _winapi.CloseHandle(process)


class Fake:
    def __init__(self, manner, folder):
        self._notes = folder / "notes"
        self.command = command(
            sys.executable, Path(__file__).with_name("fake_engine.py"), manner, self._notes
        )

    def noted(self, kind=""):
        lines = self._notes.read_text().splitlines() if self._notes.exists() else []
        return [line.split(" ", 1)[bool(kind)] for line in lines if line.startswith(kind)]

    def is_gone(self):
        """With its children, except on Windows, where those of a crashed engine live on."""
        if sys.platform == "win32":
            engines = [int(line.split()[0]) for line in self.noted("processes")]
            return bool(engines) and not any(map(runs_on_windows, engines))
        files = [Path(f"/proc/{number}/stat") for line in self.noted("processes") for number in line.split()]
        try:
            return bool(files) and not any(file.exists() and ") Z" not in file.read_text() for file in files)
        except OSError:
            return False


def with_engine(new_driver, home, text):
    home.mkdir()
    (home / "settings.toml").write_text(f"[engines]\n\"Fake one\" = '{text}'\n[bot]\nhints = 'engine'\n")
    return new_driver()


@pytest.mark.parametrize("name", SHAPES)
def test_every_move_is_read_as_it_was_written(name):
    situation = Situation(bitboard_of(["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]), name)
    moves = [Move(False, name, *place) for place in resting_places(situation.board, name).items()]
    assert [read_move(written_move(move), situation) for move in moves] == moves


def test_a_location_is_that_of_the_centre():
    move = Move(False, "I", from_cells((9, y) for y in range(4)), Spin.NONE)
    assert written_move(move)["location"] == {"type": "I", "orientation": "east", "x": 9, "y": 2}


def test_the_rest_of_the_bag_is_never_empty_and_gives_no_order_away():
    game, bags = new_game("sprint", seed=3), []
    for _ in range(3):
        bags.append(rest_of_bag(game))
        tap(game, Button.HARD_DROP)
    coming = game.state()["next"]
    assert bags == [coming[2], "IJLOSTZ", "IJLOSTZ".replace(coming[3], "")]


def test_our_bot_answers_and_passes_over_what_it_cannot_read():
    slot = Situation(bitboard_of(["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]), "TT")
    spin = {"location": {"type": "T", "orientation": "south", "x": 4, "y": 1}, "spin": "full"}
    ask = {"type": "suggest"}
    said = [
        {"type": "rules"},
        ask,
        start_message(slot, "I"),
        {"type": "weather"},
        ask,
        {"type": "play", "move": spin},
    ]
    said += [{"type": "play", "move": {}}, ask, {"type": "start", "board": 3}, {"type": "quit"}, ask]
    text = "nonsense\n\n" + "\r\n".join(map(json.dumps, said))
    result = subprocess.run(OURS, input=text, capture_output=True, text=True, timeout=60, check=True)
    info, ready, *suggestions = map(json.loads, result.stdout.splitlines())
    assert (info["type"], ready) == ("info", {"type": "ready"})
    assert [each["moves"][:1] for each in suggestions] == [[], [spin], []]
    assert result.stderr.count("left out") == 3


def test_the_two_ends_play_together_without_starting_again(tmp_path, capsys, monkeypatch):
    starts = []
    monkeypatch.setattr(conversation, "start_message", lambda *both: starts.append(1) or start_message(*both))
    monkeypatch.setattr(conversation, "SECONDS_TO_THINK", 0)
    arguments = f"bot ultra --seed 1 --pieces 35 --record {shlex.quote(str(tmp_path / 'a'))}"
    assert main([*shlex.split(arguments), "--engine", command(*OURS)]) == 0
    assert json.loads(capsys.readouterr().out)["attack"] >= 17
    assert (starts, load_replay(tmp_path / "a").closing.name) == ([1], "Zenith")


@pytest.mark.parametrize("manner", FAULTS)
def test_a_faulty_engine_gets_one_message_and_is_ended_with_its_children(
    manner, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(conversation, "SECONDS_TO_ANSWER", 0.2 if manner == "hangs" else 30)
    fake = Fake(manner, tmp_path)
    assert main(["bot", "sprint", "--engine", fake.command]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert FAULTS[manner] in message
    until(fake.is_gone)


@pytest.mark.parametrize("text", ["no-such-engine", "", "'open"])
def test_a_wrong_command_is_explained(text, capsys):
    assert main(["bot", "sprint", "--engine", text]) == 1
    assert capsys.readouterr().err.startswith(f"tetris: the engine {text!r} ")


def test_a_path_with_spaces_needs_no_quotes(tmp_path):
    (program := tmp_path / "my bot").touch()
    assert command_in(str(program)) == [str(program)]


def test_when_it_gives_up_we_move_and_it_starts_afresh(tmp_path, capsys):
    fake = Fake("gives up", tmp_path)
    assert main(["bot", "sprint", "--pieces", "2", "--engine", fake.command]) == 0
    assert fake.noted()[1:7] == ["rules", "start", "suggest", "stop", "start", "suggest"]
    assert "2 times in 2" in capsys.readouterr().err
    start = json.loads(fake.noted("start")[0])
    assert (len(start["board"]), len(start["queue"]), len(start["randomizer"]["bag_state"])) == (40, 6, 1)


def test_in_the_window_our_bot_takes_over_after_one_notice(new_driver, home, tmp_path):
    fake = Fake("crashes", tmp_path)
    driver = with_engine(new_driver, home, fake.command)
    for _ in range(2):
        game = driver.play(Setup.checked("versus", 1, {"opponent": "engine"}))
        driver.wait(0.1)
        until(lambda: driver.app.notices.waiting, lambda: driver.app.update(0))
        assert list(driver.app.notices.waiting) == [
            "Fake one stopped running, after “out of ideas”. Our bot takes its place."
        ]
        driver.wait(1.5)
        assert game.levels[1].tally.pieces >= 2
    until(fake.is_gone)
    assert len(fake.noted("processes")) == 1


def test_an_engine_gives_hints_rests_when_idle_and_ends_with_the_game(
    new_driver, home, tmp_path, monkeypatch
):
    monkeypatch.setattr(engine, "SECONDS_TO_REST", 0.3)
    fake = Fake("drops", tmp_path)
    driver = with_engine(new_driver, home, fake.command)
    driver.play(Setup.checked("practice", 1))
    driver.keys("h")
    until(lambda: "Hint" in driver.texts() and "stop" in fake.noted(), lambda: driver.app.update(0))
    driver.app.bots.close()
    until(fake.is_gone)


def test_an_engine_takes_a_seat_in_a_battle(new_driver, home, tmp_path):
    fake = Fake("gives up", tmp_path)
    driver = with_engine(new_driver, home, fake.command)
    driver.app.settings.set("cpu", "match", "battle")
    driver.app.settings.set("cpu", "line_up", "alike")
    for label in ("Play", "Vs CPU", "Fake one", "Start"):
        driver.click(label)
    driver.wait(4)
    assert "Fake one 3" in driver.texts()
    until(lambda: len(fake.noted("suggest")) >= 3, lambda: driver.wait(0.02))
    driver.play(Setup.checked("versus", 1, {"opponent": "engine"}))
    assert len(driver.app.bots._engines) == 3


def test_an_engine_must_be_a_command(new_driver, home):
    driver = with_engine(new_driver, home, 'a\'\nwrong = "C:\\tools\\bot"\n#')
    assert driver.app.settings["engines"] == {"Fake one": "a"}
    assert "'wrong' must be a command in single quotes" in driver.app.notices.waiting[0]


def test_a_duel_plays_both_sides_and_gives_its_interval(capsys):
    assert main(["duel", "1", "9", "--rounds", "4"]) == 0
    assert (
        "A 0, B 4, drawn 0. A won 0% of those decided (95% interval: 0% to 49%)." in capsys.readouterr().out
    )
    assert interval(30, 40) == pytest.approx((0.598, 0.858), abs=0.001)
    assert main(["duel", "0", "1"]) == 1


@pytest.mark.parametrize("may_hold", [False, True])
def test_an_engines_move_from_the_hold_counts_only_if_the_hold_is_free(may_hold, monkeypatch):
    move = Move(True, "I", from_cells((x, 0) for x in range(4)), Spin.NONE)
    reply = {"type": "suggestion", "moves": [written_move(move)]}
    process = SimpleNamespace(send=lambda message: None, expect=lambda *_: reply)
    monkeypatch.setattr(conversation, "Process", lambda command: process)
    monkeypatch.setattr(conversation, "SECONDS_TO_THINK", 0)
    advice = conversation.Conversation("fake").advise(Situation(0, "TO", "I", may_hold), "")
    assert advice.moves == ([move] if may_hold else [])
