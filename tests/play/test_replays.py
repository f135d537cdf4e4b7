import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import GOLDEN, play_a_little, rerun, top_out
from tetris import Button
from tetris.engine.errors import GameError
from tetris.game.formats.replay import LARGEST_FILE, RULES_VERSION
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay

GOLDEN_STATES = {
    name: state
    for path in sorted(GOLDEN.glob("states*.json"))
    for name, state in json.loads(path.read_text()).items()
}
MARATHON = (GOLDEN / "marathon.replay").read_text()


def load(tmp_path, content):
    path = tmp_path / "game.replay"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_replay(path)


def cut_down(state, expected):
    """A later release may add keys."""
    kept = {key: state[key] for key in expected}
    if "players" in kept:
        kept["players"] = list(map(cut_down, state["players"], expected["players"]))
    return kept


def test_every_mode_has_a_golden_replay_that_holds_under_the_present_rules():
    """Version 3 differs from version 2 only at the ceiling, and for rare presses within one tick."""
    replays = [load_replay(GOLDEN / f"{name}.replay") for name in GOLDEN_STATES]
    sound = [each for each in replays if each.header["rules"] >= 2 and each.header["mode"] != "ceiling"]
    for replay in sound:
        rerun(replace(replay, header=replay.header | {"rules": RULES_VERSION}))
    assert {replay.header["mode"] for replay in sound} >= set(MODES)


@pytest.mark.parametrize("name", GOLDEN_STATES)
def test_a_golden_replay_gives_its_recorded_state(name):
    state = rerun(load_replay(GOLDEN / f"{name}.replay")).game.state()
    expected = GOLDEN_STATES[name]
    assert cut_down(state, expected) == expected


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=2, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    seed=st.integers(0, 2**32),
    das=st.integers(0, 200),
    steps=st.lists(st.tuples(st.sampled_from([*Button, None]), st.integers(0, 40)), min_size=30, max_size=40),
)
def test_any_input_replays_to_the_same_state(driver, mode, seed, das, steps):
    game = driver.play(Setup.checked(mode, seed, {"das_ms": das}))
    session, held = driver.scene.session, set()
    person = session.controllers[0]
    for button, ticks in steps:
        if button is None:  # A pause, and a direction held as it ends.
            session.stop()
            person.key_down("other", Button.LEFT)
            session.start()
        elif button in held:
            session.perform(person.key_up(button.value))
        else:
            session.perform(person.key_down(button.value, button))
        held ^= {button}
        session.advance(ticks / 60)
    session.stop()
    driver.app.scenes.pop()
    driver.settle()
    if session.transcript.lines:
        assert rerun(load_replay(session.transcript.path)).game.state() == game.state()


@pytest.mark.parametrize(
    "content",
    [
        MARATHON.replace("\n", "\r\n"),
        MARATHON.encode("utf-8-sig"),
        MARATHON.encode("utf-16"),
        "\n" + MARATHON.replace("\n", " \n\n"),
        MARATHON.rstrip(),
        MARATHON + "\0" * 50,
    ],
    ids=["crlf", "bom", "utf-16", "blank lines", "no last newline", "zeros after a power cut"],
)
def test_a_replay_survives_mail_and_editors(tmp_path, content):
    assert load(tmp_path, content) == load(tmp_path, MARATHON)


def test_a_torn_last_line_costs_only_that_line(tmp_path):
    whole = load(tmp_path, MARATHON).lines
    for cut in range(2, 400, 3):
        text = MARATHON[:-cut]
        lines = load(tmp_path, text).lines
        assert lines == whole[: len(lines)]
        assert len(lines) >= text.count("\n") - 2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (MARATHON, "", "not a replay"),
        (MARATHON, "Dear diary", "not a replay"),
        ("tetris-replay 1", "tetris-replay 4", "newer release"),
        ('"rules":1', '"rules":4', "newer release"),
        ('"mode":"marathon"', '"mode":"../../x"', "no mode called"),
        ('"das_ms":167', '"das_ms":1e999', "das_ms"),
        ('"seed":', '"seed":' + "9" * 30, "seed"),
        ('{"rules"', "[" * 5000, "header is damaged"),
        ("\n30 check", "\n30 +explode\n30 check", "damaged at the line"),
        ("\n30 check", '\n30 do {"do":"__import__"}\n30 check', "unknown command"),
        ("\n30 check", "\n4000000 +left\n30 check", "out of order"),
        ("\n30 check", "\n30 p2 +left\n30 check", "player"),
        ("\n30 check", "\n30 +hard_drop\n30 check", "diverges at tick 30"),
        ('"score":', '"score":9', "does not match"),
        ('"score":', '"score":-', "closing record"),
        (MARATHON, MARATHON + "5184001 +left\n", "24 hours"),
        (MARATHON, MARATHON + "9" * 5000 + " +left\n", "24 hours"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_replay_gets_one_message(tmp_path, old, new, words):
    with pytest.raises(GameError, match=words):
        rerun(load(tmp_path, MARATHON.replace(old, new)))


def test_an_oversized_file_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "big.replay").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    monkeypatch.setattr(Path, "read_bytes", None)
    with pytest.raises(GameError, match="64 MB"):
        load_replay(tmp_path / "big.replay")


def test_seeking_lands_on_the_same_states_as_playing():
    playback = rerun(load_replay(GOLDEN / "marathon.replay"))
    playback.seek(0)
    states = {}
    for tick in range(0, playback.length, 97):
        playback.run_to(tick)
        states[tick] = playback.game.state(), set(playback.held)
    for tick in sorted(states, key=lambda tick: tick * 31 % 17):
        playback.seek(tick)
        assert (playback.game.state(), playback.held) == states[tick]


def test_custom_shapes_travel_in_the_header(driver):
    game = driver.play(Setup.checked("glide", 1, {"shapes": ["X.X", "XX"]}))
    path = driver.scene.session.transcript.path
    top_out(driver)
    assert rerun(load_replay(path)).game.state() == game.state()


def test_an_idle_game_still_writes_its_tick(driver):
    play_a_little(driver, pieces=0)
    driver.wait(3.4)
    driver.settle()
    assert load_replay(driver.scene.session.transcript.path).last_tick == 200
