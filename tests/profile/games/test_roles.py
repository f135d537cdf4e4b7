"""Each stored game knows whose it is and what it was, and counts accordingly."""

import json
import os
import shutil
from datetime import date

import pytest

from tests.network.simulation import World
from tests.profile.helpers import finish_one, scores, suspend_one, told
from tests.scenes.records.review.quick_judge import reviewed
from tests.support import GOLDEN, Driver, play_a_little, top_out
from tetris.app.cli.main import main
from tetris.game.formats.replay import opening_lines
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.profile.games.record import Role
from tetris.profile.progress import streaks
from tetris.profile.progress.ladder import matches_against
from tetris.profile.progress.trends import trend


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """The replays folder of another computer, with today's game by Bo, and a game that is put aside."""
    with monkeypatch.context() as patch:
        patch.setenv("TETRIS_HOME", str(tmp_path / "elsewhere"))
        patch.setattr(streaks, "today", lambda: date(2026, 12, 25))
        other = Driver()
        other.app.flow.play_todays_game()
        other.settle()
        scene = other.scene
        scene.skip_countdown()
        top_out(other)
        other.app.archive.rename(scene.recording, scene.game, "Bo")
        other.keys("escape")
        suspend_one(other)
        other.app.close()
    monkeypatch.setattr(streaks, "today", lambda: date(2026, 12, 25))
    return other.app.paths.replays


def copy_replays(source, home):
    (home / "replays").mkdir(parents=True, exist_ok=True)
    for path in source.glob("*.replay"):
        shutil.copy(path, home / "replays")


def what_counts(driver):
    archive = driver.app.archive
    records = archive.records
    return records.totals["games"], records.last_name, len(archive.daily_days()), len(archive.suspended)


def stats(capsys, *flags):
    assert main(["stats", "--json", *flags]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_friends_replay_is_listed_as_theirs_and_counts_for_nothing(
    driver, new_driver, home, elsewhere, capsys
):
    copy_replays(elsewhere, home)
    later = new_driver()
    assert (what_counts(later), later.app.archive.records.tables()) == ((0, "", 0, 0), [])
    assert "1 replay is from another computer" in told(later)
    assert (stats(capsys), [row["role"] for row in stats(capsys, "--all")]) == ([], ["someone else's"])
    later.click("Records")
    assert [row.cells[3::2] for row in later.scene.games.menu.items] == [
        ("Someone else", "Not yours"),
        ("Bo", "Not yours"),
    ]
    later.keys("up", "enter")
    later.wait_for(lambda: later.at == "ViewerScene")
    later.keys("escape", "down", "enter")
    later.wait_for(lambda: later.at == "ViewerScene")
    later.keys("v")
    reviewed(later)
    later.keys("escape", "e")
    later.click("Race it, on the same pieces")
    assert later.scene.race
    later.app.flow.play_todays_game()
    later.settle()
    assert later.scene.recording.header["day"] == "2026-12-25"


def test_replays_that_are_there_before_the_first_start_are_the_players(new_driver, home, elsewhere):
    copy_replays(elsewhere, home)
    for _ in range(2):
        driver = new_driver()
        assert (what_counts(driver), told(driver)) == ((1, "Bo", 1, 1), "")
        driver.app.close()
        (home / "scores.sqlite3").unlink()


def test_a_folder_that_is_copied_later_brings_its_proof(driver, new_driver, home, elsewhere):
    finish_one(driver)
    shutil.copytree(elsewhere, home / "replays", dirs_exist_ok=True)
    later = new_driver()
    assert (what_counts(later), told(later)) == ((2, "Bo", 1, 1), "")
    later.click("Records")
    later.click("Bo")
    later.wait_for(lambda: later.at == "ViewerScene")
    later.keys("escape", "t")
    later.click("All from that computer are someone else’s")
    later.settle()
    assert what_counts(later) == what_counts(new_driver()) == (1, "", 0, 0)


def test_the_players_games_outlive_the_database_and_the_mark(driver, new_driver, home):
    score = finish_one(driver)
    driver.app.close()
    for name in ("scores.sqlite3", "mark.txt"):
        (home / name).unlink()
        assert scores(new_driver()) == [score]


def test_one_step_makes_all_from_another_computer_the_players(driver, new_driver, home, elsewhere):
    copy_replays(elsewhere, home)
    driver.click("Records")
    driver.settle()
    driver.keys("t")
    driver.click("All from that computer are mine")
    driver.settle()
    (home / "scores.sqlite3").unlink()
    assert what_counts(driver) == what_counts(new_driver()) == (1, "Bo", 1, 1)


def test_an_unmarked_replay_is_the_players_until_they_say_otherwise(driver, new_driver, home):
    (home / "replays").mkdir(exist_ok=True)
    shutil.copy(GOLDEN / "sprint.replay", home / "replays")
    driver.click("Records")
    for answer, games in (("This game is someone else’s", 0), ("This game is mine", 1)):
        driver.settle()
        assert driver.app.archive.records.totals["games"] == 1 - games
        driver.keys("t")
        driver.click(answer)
        driver.settle()
        (home / "scores.sqlite3").unlink()
        records = new_driver().app.archive.records
        assert (records.totals["games"], len(records.tables()), len(records.watchable)) == (games, games, 1)


def test_a_bots_replay_is_not_the_players_even_at_the_first_start(new_driver, home, capsys):
    (home / "replays").mkdir(parents=True)
    assert main(["bot", "sprint", "--pieces", "5", "--record", str(home / "replays" / "bot.replay")]) == 0
    (record,) = new_driver().app.archive.records.by_file.values()
    assert record.role is Role.SOMEONE_ELSES


@pytest.mark.parametrize("mode", ["versus", "marathon"])
def test_a_retry_is_no_result_and_only_its_new_part_is_time_played(driver, new_driver, home, mode):
    game = play_a_little(driver, mode, pieces=4)
    path = driver.scene.recording.path
    top_out(driver)
    driver.app.flow.watch_file(path)
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.scene.seek(game.tick - 20)
    ticks, pieces = game.levels[0].tick, game.result().pieces
    pieces_before = driver.scene.playback.game.result().pieces
    for _ in range(3):
        driver.keys("t")
        retry = driver.scene.game
        driver.scene.skip_countdown()
        driver.wait(1)
        top_out(driver)
        assert "A retry is practice, and never counts as a result." in driver.texts()
        ticks += retry.levels[0].tick - (game.tick - 20)
        pieces += retry.result().pieces - pieces_before
        driver.keys("escape")
    (home / "scores.sqlite3").unlink()
    for records in (driver.app.archive.records, new_driver().app.archive.records):
        assert (records.totals["games"], records.totals["pieces"], len(records.watchable)) == (1, pieces, 4)
        assert sum(records.seconds.values()) == pytest.approx(ticks / 60)
        assert matches_against(records, 1) == [False] * (mode == "versus")
        assert len(trend(records, *records.played(), "pieces_a_second").values) == 1


def test_a_match_of_several_rounds_has_the_same_figures_everywhere(driver, capsys):
    well = {"board": ["XXXXXXXXX."] * 4, "queue": "I"}
    game = driver.play(Setup.checked("versus", 1, {"rounds": 2}, Opening(**well)))
    driver.keys("x", *["right"] * 5, "space")
    top_out(driver)
    in_play = (game.tick - 240) / 60
    totals = game.totals(0)
    assert (totals.seconds, totals.attack > 0) == (pytest.approx(in_play, abs=0.04), True)
    pace, attack = totals.pieces / totals.seconds, 60 * totals.attack / totals.seconds
    driver.click("Details")
    assert {f"{pace:.2f}", f"{attack:.1f}", f"0:{int(totals.seconds):02}"} <= set(driver.texts())
    records = driver.app.archive.records
    charted = [
        trend(records, *records.played(), name).values for name in ("pieces_a_second", "attack_a_minute")
    ]
    assert charted == [[pytest.approx(pace)], [pytest.approx(attack)]]
    (row,) = stats(capsys)
    assert (row["seconds"], row["pieces_a_second"], row["attack_a_minute"]) == (
        round(totals.seconds, 3),
        round(pace, 2),
        round(attack, 1),
    )
    driver.keys("escape")
    for screen in ("Records", "Statistics"):
        driver.click(screen)
        assert f"0:{int(totals.seconds):02}" in driver.texts()


def test_a_drawn_match_is_no_loss(driver):
    driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    while driver.at == "PlayScene":
        driver.keys("space", "enter")
        driver.wait(0.2)
    driver.app.scenes.pop_to_root()
    driver.settle()
    driver.click("Records")
    assert "Draw" in driver.texts()


def test_a_friends_replay_among_more_from_an_earlier_release_is_not_adopted(new_driver, home, elsewhere):
    copy_replays(elsewhere, home)
    copy_replays(GOLDEN / "folder-4" / "replays", home)
    games = new_driver().app.archive.records.by_file.values()
    assert [game.role for game in games if game.owner] == [Role.SOMEONE_ELSES]


def test_a_mark_that_is_not_valid_text_spoils_nothing(driver, new_driver, home):
    (home / "replays").mkdir(exist_ok=True)
    text = (GOLDEN / "sprint.replay").read_text().replace('"mode"', '"owner":"\\ud800","mode"', 1)
    (home / "replays" / "odd.replay").write_text(text)
    later = new_driver()
    assert len(later.app.archive.records.by_file) == 1 and not later.app.paths.crash_log.exists()


def test_a_room_battle_that_a_crash_cut_short_counts_once_however_often_it_is_copied(new_driver, home):
    world = World()
    guest, _ = world.join(), world.join()
    world.start()
    world.wait(2)
    replay = guest.match.recorder.transcript.replay
    driver = new_driver()
    recording = driver.app.archive._new_recording("cut.replay", replay.header, replay.lines)
    driver.app.close()
    text = "".join(f"{line}\n" for line in [*opening_lines(recording.replay.header), *replay.lines])
    for number, name in enumerate(("one", "copy")):
        (path := home / "replays" / f"{name}.replay").write_text(text)
        os.utime(path, (number, number))
    assert new_driver().app.archive.records.totals["games"] == 1


def test_a_retry_that_an_earlier_release_put_aside_is_a_retry_once_it_is_finished(new_driver, home):
    shutil.copytree(GOLDEN / "folder-4", home)
    driver = new_driver()
    retry = next(game for game in driver.app.archive.records.by_file.values() if game.role is Role.RETRIED)
    driver.app.close()
    path = home / "replays" / retry.file
    taken_over, start, rest = path.read_text().rpartition(' do {"do":"handling"')
    path.write_text(taken_over + start + rest.partition("\n")[0] + "\n")
    later = new_driver()
    later.app.flow.continue_game(path)
    later.wait_for(lambda: later.at == "PauseScene")
    later.keys("enter")
    later.scene.end()
    later.settle()
    later.settle()
    assert later.app.archive.records.by_file[retry.file].role is Role.RETRIED
