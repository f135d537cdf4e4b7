"""A battle against bots is a game like any other."""

import pytest

from tests.profile.helpers import resume
from tests.scenes.records.review.quick_judge import reviewed
from tests.support import rerun, tidy_move
from tetris import Button
from tetris.engine.game import Ending
from tetris.profile.games.record import Role
from tetris.profile.games.replay_files import load_replay


def set_up_battle(driver, bots=3, strength=3, game="battle", rounds=1):
    """Open Vs CPU from the title, with a line-up of one strength."""
    settings = driver.app.settings
    settings.set("cpu", "match", game)
    settings.set("cpu", "line_up", "alike")
    settings.set("rooms", "bots", bots)
    settings.set("rooms", "rounds", rounds)
    driver.click("Play")
    driver.click("Vs CPU")
    driver.scene.roster.chosen = strength
    driver.app.update(0)


def battle(driver, bots=3, **chosen):
    set_up_battle(driver, bots, **chosen)
    driver.click("Start")
    driver.wait_for(lambda: driver.scene.game.tick > 5)
    return driver.scene.game


def lose(driver):
    game = driver.scene.game
    while not game.levels[0].over:
        driver.keys("space")
        driver.wait(0.05)


def stored(driver):
    driver.settle()
    (record,) = driver.app.archive.records.by_file.values()
    return record, rerun(load_replay(driver.app.archive.replay_path(record.file))).game


def attacks_in(recording):
    return [line for line in recording.lines if '"incoming"' in line]


def test_a_battle_of_eight_with_its_results_replay_and_review(driver):
    driver.app.settings.set("handling", "das_ms", 50)
    game = battle(driver, 7)
    assert [level.handling.das_ms for level in game.levels[:2]] == [50, 167]
    assert {"Target", "Attacks you", "8/8", "Ember 7"} <= set(driver.texts())
    driver.wait(6)
    assert len({level.board.rows for level in game.levels[1:]}) > 1
    lose(driver)
    driver.keys("right")
    assert ("8th" in driver.texts(), driver.scene.view.arena.focus) == (True, 1)
    driver.keys("escape")
    driver.click("End game")
    driver.wait(2)
    assert "8th · Player" in driver.texts()
    driver.click("Details")
    assert {"Players", "8th"} <= set(driver.texts())
    record, again = stored(driver)
    assert (again.state(), record.ending) == (game.state(), Ending.LOST)
    driver.click("Watch replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.click("Review")
    assert reviewed(driver).cursor.seats == [0]
    assert "Why I lost" in driver.texts()
    driver.keys("escape", "t")
    assert driver.at == "LocalBattleScene"


def test_it_is_on_disk_as_it_is_played_and_goes_on_after_a_crash(driver, new_driver):
    game = battle(driver, 2, strength=6)
    recording = driver.scene.recording
    driver.wait_for(lambda: attacks_in(recording))
    driver.down("left")
    driver.wait(0.3)
    driver.app.writer.wait()
    assert game.tick - load_replay(recording.path).last_tick < 60
    driver.app.scenes.abandon()
    driver.app.close()
    recording._file._claim.release()  # As the system does when a process dies.

    later = new_driver()
    continued = resume(later)
    assert not continued.levels[0].controls.is_down(Button.LEFT)
    before = attacks_in(later.scene.recording)
    later.wait_for(lambda: later.scene.session.running)
    later.wait(2 / 60)
    assert attacks_in(later.scene.recording) == before == attacks_in(recording)  # None is delivered twice.
    later.wait_for(lambda: len(attacks_in(later.scene.recording)) > len(before))
    later.scene.end()
    assert stored(later)[1].state() == continued.state()


def test_one_that_is_left_is_offered_by_its_own_screen(driver):
    game = battle(driver)
    driver.wait(2)
    driver.keys("escape")
    state = game.state()
    driver.wait(10)
    driver.click("Save and quit")
    driver.settle()
    for label in ("Play", "Vs CPU"):
        driver.click(label)
    assert resume(driver).state() == state


def test_each_round_has_a_countdown_and_the_players_handling(driver):
    driver.app.settings.set("handling", "das_ms", 50)
    game = battle(driver, 1, rounds=2)
    lose(driver)
    driver.wait_for(lambda: game.standings.rounds == 1 and game.takes_input())
    driver.wait(0.5)
    assert (game.round_tick, driver.scene.session.running) == (0, False)
    driver.wait_for(lambda: game.round_tick)
    assert [(each.handling.das_ms, each.handling.soft_drop) for each in game.levels] == [
        (50, 20),
        (167, "instant"),
    ]
    lose(driver)
    driver.wait_for(lambda: driver.at == "ResultsScene")
    record, again = stored(driver)
    assert ("Ember wins" in driver.texts(), again.state()) == (True, game.state())
    assert record.seconds == pytest.approx((game.tick - 150) / 60, abs=0.05)


def test_a_handicap_is_rows_of_garbage(driver):
    set_up_battle(driver)
    for label in ("More options", "Handicap for Ember 2", "Handicap for Ember 2", "Back", "Start"):
        driver.click(label)
    assert [len(level.board.rows) for level in driver.scene.game.levels] == [0, 0, 2, 0]


def test_watching_the_bots_is_not_playing(driver):
    set_up_battle(driver)
    for label in ("More options", "Spectate", "Back", "Start"):
        driver.click(label)
    driver.wait(6)
    driver.keys("space", "right")
    driver.click_at(600, 300)
    driver.scene.end()
    record, again = stored(driver)
    records = driver.app.archive.records
    assert (record.role, again.players, again.levels[0].tally.pieces > 0) == (Role.WATCHED, 3, True)
    assert (records.totals["games"], records.seconds, records.watchable) == (0, {}, [record.file])


def test_a_race_that_is_won_stays_won_if_the_player_does_not_wait_for_the_others(driver):
    level = battle(driver, 2, game="race", strength=1).levels[0]
    keys = {Button.LEFT: "left", Button.RIGHT: "right", Button.ROTATE_CW: "x", Button.ROTATE_CCW: "z"}
    while not level.over:
        if level.piece.active:
            driver.keys(*map(keys.get, tidy_move(level)), "space")
        driver.wait(0.05)
    driver.keys("escape")
    driver.click("End game")
    record, game = stored(driver)
    assert (record.ending, game.over) == (Ending.WON, False)
