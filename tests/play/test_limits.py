"""The work that a file can ask for is limited, and whatever the game writes it can read."""

import json
import random
import signal
import subprocess
import sys
import tracemalloc

import pytest

from tests.network.sockets import until
from tests.play.random_modes import RUNAWAY, mode_of, random_mode
from tests.profile.helpers import told
from tests.support import GOLDEN, rerun, run, tap
from tetris import Button, new_game
from tetris.bot.strengths import STRENGTHS
from tetris.engine.commands import Incoming, SetQueue
from tetris.engine.errors import GameError
from tetris.engine.game import LARGEST_COUNT
from tetris.engine.text.toml_repair import tomllib
from tetris.game.formats.replay import Press, encoded, opening_lines, parse_replay
from tetris.game.mechanics import attacks
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import bot_session, play_pieces
from tetris.play.header import header_for
from tetris.play.playback import Playback
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.profile.games.database import record_of, row_of
from tetris.profile.games.scanning import scan_replays
from tetris.profile.settings.settings_file import read_values

SIEGE = 'name = "X"\nlocking = "by hand"\nmechanics.siege = { gap = 1, first_rows = 40 }\n'
A_DAY = {"name": "", "date": "2026-01-01T00:00:00+00:00", "ranked": True, "won": False, "ticks": 5_184_000}
A_DAY |= {"score": 1, "level": 1, "lines": 0, "pieces": 0, "splits": []}
only_posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals and limits")


def replay_text(mode, lines):
    return encoded(opening_lines(header_for(Setup.checked(mode, 1), rankable=True)) + lines).decode()


def with_random_keys(setup, dice):
    game = setup.start()
    session = Session(setup, game, [], Transcript(header_for(setup, rankable=True)))
    session.start()
    for _ in range(300):
        player, button = dice.randrange(game.players), dice.choice(game.buttons)
        session.perform_at([Press(dice.random() < 0.6, player, button)], dice.randrange(1000))
        session.advance(dice.choice([0, 0.02, 0.2]))
    return session


def with_the_bot(setup):
    session = bot_session(setup, STRENGTHS[5]._replace(think_ticks=2, press_gap=1))
    for _ in play_pieces(session, 40):
        if session.game.tick > 5000:
            break
    return session


def read_back(session, folder):
    session.transcript.finish(session.game, "Zoë", ranked=False)
    path = folder / "game.replay"
    path.write_bytes(encoded(opening_lines(session.transcript.header) + session.transcript.lines))
    ((record, problem),) = scan_replays([path])
    assert (problem, record.closing) == ("", session.transcript.closing)
    assert record_of(row_of(record)) == record
    assert rerun(parse_replay(path.read_text())).game.state() == session.game.state()
    return record


@pytest.mark.parametrize("seed", range(12))
def test_any_game_of_any_mode_file_is_read_back(seed, tmp_path):
    dice = random.Random(seed)
    setup = Setup.checked(random_mode(dice), seed)
    read_back(with_random_keys(setup, dice), tmp_path)
    if setup.mode.players == 1 and can_play(setup.mode.blueprint_for(setup.options)):
        read_back(with_the_bot(setup), tmp_path)


def test_a_score_and_a_level_that_feed_each_other_stop_at_the_ceiling(tmp_path):
    record = read_back(with_the_bot(Setup.checked(mode_of(f'name = "X"\n{RUNAWAY}'), 1)), tmp_path)
    assert record.closing.score == record.closing.level == LARGEST_COUNT


def test_a_replay_that_passed_the_ceiling_under_older_rules_opens():
    ((record, problem),) = scan_replays([GOLDEN / "rules-2" / "ceiling.replay"])
    assert (problem, record.closing.score) == ("", LARGEST_COUNT)


def test_the_header_of_the_largest_mode_file_is_read_back(tmp_path):
    unused = (f'"options.a{number}.sets" = ["{"я" * 30}"]\n' for number in range(700))
    text = 'name = "X"\n' + "".join(unused)
    session = with_random_keys(Setup.checked(mode_of(text), 1), random.Random(1))
    assert len(opening_lines(session.transcript.header)[1]) > 120_000
    read_back(session, tmp_path)


@pytest.mark.parametrize(
    "lines",
    [
        [f"5184000 end {json.dumps(A_DAY)}"],
        [f"{tick} +left" for tick in range(0, 5_184_000, 1000)],
        [*["0 check 00000000"] * 5000, "5184000 +left"],
    ],
    ids=["nothing", "only presses", "checks in a heap"],
)
def test_a_long_game_without_check_values_is_refused_before_it_is_run(new_driver, home, lines):
    (home / "replays").mkdir(parents=True)
    (home / "replays" / "long.replay").write_text(replay_text(mode_of(SIEGE), lines))
    driver = new_driver()
    assert "long.replay: runs for more than the limit of 3,600 ticks without a check value" in told(driver)
    assert (driver.app.archive.records.by_file, driver.app.archive.unfinished) == ({}, [])


def test_made_up_check_values_stop_the_run_at_the_first():
    lines = [f"{tick} check 00000000" for tick in range(3600, 5_184_000, 3600)]
    with pytest.raises(GameError, match="diverges at tick 3,600"):
        list(Playback(parse_replay(replay_text("zen", lines)), thorough=False).prepare())


@pytest.mark.parametrize(("limit", "rows"), [("MOST_ATTACKS_WAITING", 4000), ("MOST_ROWS_WAITING", 80)])
def test_only_so_much_garbage_waits(monkeypatch, limit, rows):
    monkeypatch.setattr(attacks, limit, 100)
    game = Setup.checked(mode_of(SIEGE), 1).start()
    run(game, 300)
    assert game.state()["incoming"] == rows


def test_a_battles_replay_cannot_pile_up_garbage():
    battle = Setup.checked(BATTLE, 1).start()
    battle.apply(Incoming(10_000, 1, player=0))
    with pytest.raises(ValueError, match="limit of 10,000 rows"):
        battle.apply(Incoming(1, 1, player=0))


def test_an_undoable_step_takes_no_more_memory_with_a_long_queue():
    def bytes_taken(queue):
        game = new_game("practice", seed=1)
        game.apply(SetQueue("O" * queue))
        tracemalloc.start()
        for _ in range(40):
            for shift in (-4, -2, 0, 2, 4):
                tap(game, *[Button.LEFT if shift < 0 else Button.RIGHT] * abs(shift), Button.HARD_DROP)
        taken, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert game.tally.lines == 80
        return taken

    assert bytes_taken(10_000) < 1.5 * bytes_taken(210)


def test_a_replay_is_run_in_short_steps_even_if_all_of_it_is_in_one_tick():
    playback = Playback(parse_replay(replay_text("practice", ["0 +left", "0 -left"] * 2000)))
    assert len(list(playback.prepare())) >= 20


def test_steps_end_at_a_tick_that_is_out_of_order():
    lines = ["0 +left"] * 100 + ["9 +left"] + ["1 +left"] * 400 + ["10 +left"]
    with pytest.raises(GameError, match="out of order"):
        list(Playback(parse_replay(replay_text("practice", lines))).prepare())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x=[\n" * 1500, "over 10 lines cannot be read"),
        ("x=[ ]]\n" * 1500, "over 10 lines cannot be read"),
        ("".join(f"a.b.k{number}=1\n" for number in range(9000)), "limit of 2,000 lines"),
        ("x=[" + "1," * 9000 + "]", "limit of 5,000 values"),
        ("a." * 9000 + "b=1", "nested too deeply"),
        (" " * 9000 + "?", "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_settings_beyond_a_limit_are_refused_after_little_work(monkeypatch, text, words):
    tried, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: (tried.append(text), loads(text))[1])
    with pytest.raises(GameError, match=words):
        read_values(text)
    assert len(tried) < 100


@only_posix
@pytest.mark.parametrize("command", ["scores", "stats", "replay"])
def test_ctrl_c_stops_a_command_in_the_middle_of_a_replay(home, tmp_path, command):
    """Each line of the replay is slowed, so that left alone it would outlast the wait for its exit."""
    (home / "replays").mkdir(parents=True)
    path, sign = home / "replays" / "slow.replay", tmp_path / "running"
    path.write_text(replay_text("zen", [*["0 +left"] * 100_000, f"0 end {json.dumps(A_DAY | {'ticks': 0})}"]))
    code = (
        "import pathlib, sys, time\nfrom tetris.app.cli.main import main"
        "\nfrom tetris.play.playback import Playback\n"
        f"Playback._apply = lambda *_: (pathlib.Path({str(sign)!r}).touch(), time.sleep(0.001), [])[2]\n"
        "sys.exit(main())"
    )
    arguments = [command, *([path, "--check"] if command == "replay" else [])]
    with subprocess.Popen([sys.executable, "-c", code, *arguments], stderr=subprocess.PIPE) as process:
        try:
            until(sign.exists)
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (130, b"")
        finally:
            process.kill()
