"""The frame rate changes nothing, and a replay holds every moment."""

import random

import pytest

from tests.support import GOLDEN, bot_plays, rerun, run, top_out
from tetris.engine.errors import GameError
from tetris.game.formats.replay import RULES_VERSION, check_value, parse_replay
from tetris.game.modes.setup import Setup
from tetris.play.rival import Rival
from tetris.profile.games.replay_files import load_replay

KEYS = ["left", "right"] * 3 + ["down", "x", "z", "a", "c", "space"]
LENGTH = 12


def play_at(driver, setup, script, fps):
    """As the window does: time runs up to each frame, and up to each input."""
    scene, now = driver.app.flow.play(setup), 0.0
    driver.app.scenes.settle()
    frames = [(frame / fps, None) for frame in range(1, LENGTH * fps + 1)]
    for time, key in sorted(frames + script, key=lambda each: each[0]):
        driver.app.update(time - now)
        now = time
        if key:
            (driver.up if key in [held.key for held in driver.app.keys.down] else driver.down)(key)
    lines = list(scene.recording.lines)
    for held in driver.app.keys.down:
        driver.up(held.key)
    return scene, lines


@pytest.mark.parametrize("seed", range(4))
def test_timed_input_gives_the_same_game_at_any_frame_rate(driver, seed):
    dice = random.Random(seed)
    handling = {
        "das_ms": dice.randrange(40, 170),
        "arr_ms": (0, 7, 0, 33)[seed],
        "das_cut_ms": (25, 0, 0, 25)[seed],
        "das_cancel": seed in (0, 3),
        "soft_drop": ("instant", 20)[seed % 2],
    }
    setup = Setup.checked(("marathon", "sprint", "glide", "classic")[seed], seed, handling)
    script = [(ms / 1000, dice.choice(KEYS)) for ms in dice.sample(range(1, LENGTH * 1000), 170)]
    (first, lines), *others = (play_at(driver, setup, script, fps) for fps in (30, 60, 240))
    assert sum(" @" in line for line in lines) > 50
    assert [other_lines for _, other_lines in others] == [lines, lines]
    assert rerun(first.recording.replay).game.state() == first.game.state()


def test_the_check_value_covers_the_queue_and_the_random_streams():
    def value(change, version):
        game = Setup.checked("dig", 1).start()
        change(game)
        return check_value(game.state(), game.hidden_state(), version)

    changes = [
        lambda game: None,
        lambda game: game.generator.rng.below(2),
        lambda game: game.mechanics[1].next_hole(),
        lambda game: game.generator.replace_queue(game.generator.queue[::-1]),
    ]
    assert [len({value(change, version) for change in changes}) for version in (1, 2)] == [1, 4]


def test_a_wrong_moment_in_a_replay_is_damage():
    with pytest.raises(GameError, match="damaged at the line"):
        parse_replay('tetris-replay 2\n{"rules":2}\n1 +left @1000\n2 -left\n')


def test_a_suspended_game_of_version_1_continues_by_its_own_rules(new_driver, home):
    (home / "replays").mkdir(parents=True)
    path = home / "replays" / "old.replay"
    path.write_text("".join((GOLDEN / "sprint.replay").read_text().splitlines(keepends=True)[:200]))
    driver = new_driver()
    driver.app.settings.set("handling", "soft_drop", "instant")
    driver.click("Continue")
    driver.wait_for(lambda: driver.at == "PauseScene")
    driver.keys("enter")
    driver.down("left")
    driver.wait(1.5)
    game = driver.scene.game
    height = game.piece.y
    driver.keys("down")
    assert game.piece.y == height  # Version 2 would have dropped it at the press.
    top_out(driver)
    replay = load_replay(path)
    assert (replay.header["rules"], rerun(replay).game.state()) == (1, game.state())
    driver.keys("r")
    assert driver.scene.recording.header["rules"] == RULES_VERSION


def test_no_more_ticks_run_in_a_frame_once_a_listener_has_stopped_the_session():
    session = bot_plays(Setup.checked("sprint", 1), 7)[0]
    stopped_at = []
    session.listeners.append(lambda events: (stopped_at.append(session.game.tick), session.stop()))
    session.advance(5)
    assert session.game.tick <= stopped_at[0] + 1


def test_the_lead_over_a_rival_shrinks_while_the_player_stands_still():
    replay = load_replay(GOLDEN / "sprint.replay")
    rival = Rival(replay)
    idle = rival.setup.start()
    while not rival.game.tally.lines:
        idle.update()
        rival.follow(idle)
    run(idle, 60)
    rival.follow(idle)
    assert rival.lead == pytest.approx(-1)
