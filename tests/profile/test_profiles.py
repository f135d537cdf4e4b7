"""Each profile keeps its own settings and records, and none is ever lost by accident."""

import json
import shutil
from pathlib import Path

import pytest

from tests.profile.faulty_disk import FaultyDisk
from tests.profile.helpers import finish_one, suspend_one
from tests.support import GOLDEN, rerun, tapped
from tetris import Button
from tetris.app.app import App
from tetris.app.cli.main import main
from tetris.engine.errors import GameError
from tetris.engine.game import Ending
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.coop import COOP
from tetris.game.modes.roster import Player
from tetris.game.modes.setup import Setup
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.profile.games.record import Role
from tetris.profile.profiles import share_game
from tetris.training.exercises.progress import TrainingResult


def names(driver):
    return [profile.name for profile in driver.app.profiles.all]


def games(driver):
    return driver.app.archive.records.totals["games"]


def switch(driver, name):
    profiles = driver.app.profiles
    profiles.switch_to(profiles.named(name) or profiles.create(name))
    driver.settle()
    return profiles.current


def leave(driver):
    driver.app.close()
    driver.app.close = list


def printed(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("settings", "drop"), [("settings-1.toml", "up"), ("settings-2.toml", "enter")])
def test_what_a_release_stored_is_the_first_profile(new_driver, home, settings, drop):
    shutil.copytree(GOLDEN / "folder-4", home)
    before, second = (GOLDEN / settings).read_text().split("[second_player]")
    second = second.replace("das_ms = 167", "das_ms = 99", 1)
    before, second = (before + "[second_player]" + second).split("[keys.right_player]")
    (home / "settings.toml").write_text(f"{before}[keys.right_player]{second.replace('pad_up', 'pad_rs', 1)}")
    replays = {path: path.read_bytes() for path in (home / "replays").iterdir()}

    driver = new_driver()
    first, records = driver.app.profiles.current, set(driver.app.archive.records.by_file)
    assert {path.name for path in replays} <= records and driver.app.profiles.all == [first]
    assert first.name not in driver.texts() and not (home / "profiles").exists()

    ann = switch(driver, "Ann")
    assert not driver.app.archive.records.by_file
    assert ann.settings.keys["right_player"]["hard_drop"][0] == drop
    guest = driver.app.profiles.guest().settings
    assert (guest["handling"]["das_ms"], guest.keys["blocks"]["hard_drop"]) == (99, ["space", "pad_rs"])
    assert switch(driver, first.name) is first and set(driver.app.archive.records.by_file) == records
    assert all(path.read_bytes() == data for path, data in replays.items())


def test_a_switch_changes_what_is_personal_and_keeps_what_is_shared(new_driver, home):
    driver = new_driver()
    finish_one(driver)
    suspend_one(driver)
    driver.app.profiles.current.training.add(TrainingResult("lessons/hold/1", True))
    personal = [
        ("keys.blocks", "hard_drop", ["at_j"]),
        ("handling", "das_ms", 50),
        ("journey", "difficulty", "easy"),
        ("rooms", "name", "Zed"),
    ]
    for setting in personal:
        driver.app.settings.set(*setting)
    assert "Continue" in driver.texts()

    ann = switch(driver, "Ann")
    assert (driver.at, len(driver.app.scenes), games(driver)) == ("TitleScene", 1, 0)
    assert "Ann" in driver.texts() and "Continue" not in driver.texts() and not ann.training.outcomes
    assert all(ann.settings[section][name] != value for section, name, value in personal)
    finish_one(driver)  # This needs the default keys.
    assert [each.closing.name for each in ann.archive.records.results.values()] == ["Ann"]
    for setting in [("sound", "music", 5), ("rooms", "server", "ws://127.0.0.1"), ("handling", "arr_ms", 7)]:
        ann.settings.set(*setting)
    driver.app.profiles.guest().settings.set("handling", "arr_ms", 8)
    assert driver.app.music.volume == 0.05
    leave(driver)
    assert "[sound]" not in ann.paths.settings.read_text()

    driver = new_driver()
    assert (driver.app.profiles.current.name, driver.app.settings["handling"]["arr_ms"]) == ("Ann", 7)
    settings = switch(driver, "Zed").settings
    assert all(settings[section][name] == value for section, name, value in personal)
    assert (settings["sound"]["music"], settings["rooms"]["server"]) == (5, "ws://127.0.0.1")
    assert (games(driver), settings["handling"]["arr_ms"]) == (1, 33)
    assert driver.app.keys.action("blocks", "j") == "hard_drop" and "Continue" in driver.texts()


def test_profiles_cannot_be_changed_over_a_game(driver):
    driver.play(Setup.checked("marathon"))
    driver.keys("escape")
    driver.click("Settings")
    driver.click("Profiles")
    assert driver.at == "SettingsScene" and "title screen" in " ".join(driver.texts())


def test_a_name_is_only_text(new_driver, home):
    driver, long = new_driver(), "W" * 20
    for name in ("../../x", "CON", "con", "\uff23on", "さくら", "a\x1b:b", " ", long, long):
        driver.app.profiles.create(name)
    expected = names(driver)
    assert expected[:6] == ["Player", "../../x", "CON", "con 2", "\uff23on 3", "さくら"]
    assert expected[7:] == ["Player 2", long, long[:18] + " 2"] and "\x1b" not in expected[6]
    leave(driver)
    assert all(path.name.replace("-", "").isalnum() for path in (home / "profiles").iterdir())
    assert names(new_driver()) == expected


@pytest.mark.parametrize("damage", [None, b"\xff\x00{", b'{"name": 3, "color": 99}'])
def test_damage_costs_only_names_and_colours(new_driver, home, damage):
    driver = new_driver()
    ann = switch(driver, "Ann")
    finish_one(driver)
    leave(driver)
    for path in (ann.paths.name_tag, ann.paths.last_profile, home / "profile.json"):
        path.write_bytes(damage) if damage else path.unlink()
    driver = new_driver()
    assert (names(driver), games(driver)) == (["Player", "Player 2"], 0)
    assert switch(driver, "Player 2").color == 1 and games(driver) == 1


def test_deleting_the_current_profile_asks_and_says_what_goes(driver, home):
    ann = switch(driver, "Ann")
    finish_one(driver)
    for label in ("Settings", "Profiles", "Ann", "Delete this profile"):
        driver.click(label)
    assert "1 game · 0 stars · 0 medals" in driver.texts()
    driver.keys("enter")
    assert ann.paths.replays.exists()
    ann.settings.set("handling", "das_ms", 1)
    driver.click("Delete this profile")
    driver.click("Delete")
    driver.settle()
    assert (driver.at, names(driver), games(driver)) == ("TitleScene", ["Player"], 0)
    with pytest.raises(GameError, match="only profile"):
        driver.app.profiles.delete(driver.app.profiles.current)
    leave(driver)
    assert [path.name for path in (home / "profiles").iterdir()] == ["last.txt"]


def test_deleting_the_first_profile_keeps_what_is_shared(new_driver, home, capsys):
    driver = new_driver()
    finish_one(driver)
    driver.app.settings.set("sound", "music", 5)
    (home / "modes").mkdir()
    driver.app.profiles.create("Ann")
    driver.app.profiles.delete(driver.app.profiles.current)
    leave(driver)
    assert not (home / "replays").exists() and not (home / "scores.sqlite3").exists()
    assert [(row["name"], row["first"]) for row in printed(capsys, "profiles")] == [("Ann", True)]
    driver = new_driver()
    assert (names(driver), driver.app.settings["sound"]["music"]) == (["Ann"], 5) and (
        home / "modes"
    ).exists()


def test_a_profile_is_kept_while_it_is_in_use(new_driver, monkeypatch):
    other = new_driver()
    ann = switch(other, "Ann")
    finish_one(other)
    driver = new_driver()
    profiles = driver.app.profiles
    with pytest.raises(GameError, match="Ann is open in another window"):
        profiles.delete(profiles.named("ann"))
    leave(other)

    def refuse(*_):
        raise PermissionError(13, "In use")

    with monkeypatch.context() as patch, pytest.raises(GameError, match="cannot be deleted: In use"):
        patch.setattr(Path, "rename", refuse)
        profiles.delete(profiles.named("ann"))
    switch(driver, "Ann")
    assert games(driver) == 1
    profiles.delete(profiles.current)
    assert not ann.paths.own.exists()


def test_the_commands_show_the_first_profile_unless_another_is_named(driver, capsys):
    assert [row["name"] for row in printed(capsys, "profiles")] == ["Player"]
    ann = switch(driver, "Änn")
    finish_one(driver)
    assert printed(capsys, "stats") == printed(capsys, "scores") == []
    assert [row["name"] for row in printed(capsys, "--profile", "änn", "stats")] == ["Änn"]
    (row,) = printed(capsys, "scores", "--profile", "ÄNN")
    assert Path(row["replay"]).parent == ann.paths.replays
    assert [(row["name"], row["games"]) for row in printed(capsys, "profiles")] == [("Player", 0), ("Änn", 1)]
    assert main(["paths", "--profile", "Bo"]) == 1
    assert 'the profiles are "Player", "Änn"' in capsys.readouterr().err
    window = App(driver.host, "")
    assert window.profiles.current.name == "Player"
    window.close()


@pytest.mark.parametrize(("mode", "endings"), [(BATTLE, [Ending.LOST, Ending.WON]), (COOP, None)])
def test_each_player_of_a_match_gets_a_record_from_their_own_seat(new_driver, mode, endings):
    driver = new_driver()
    profiles = driver.app.profiles
    first, ann = profiles.current, profiles.create("Ann")
    setup = Setup.checked(mode, 1, {"players": [Player(name, here=True).entry() for name in ("A", "B")]})
    game, recording = setup.start(), first.archive.begin(header_for(setup, rankable=True))
    session = Session(setup, game, [], recording)
    session.start()
    while not game.over:
        session.perform(tapped(Button.HARD_DROP) + (tapped(Button.LEFT, 1) if game.tick < 30 else []))
        for _ in range(12):
            session.step()
    own = first.archive.finish(recording, game)
    for seat, profile in [(0, first), (1, ann), (1, ann), (1, profiles.guest())]:
        share_game(recording.replay, seat, profile)
    leave(driver)  # Quitting at once loses nothing.

    driver = new_driver()
    assert games(driver) == 1
    archive = switch(driver, "Ann").archive
    (theirs,) = archive.records.by_file.values()
    assert (theirs.role, theirs.closing.name, archive.problems) == (Role.PLAYED, "Ann", {})
    assert own.statistics.keys > theirs.statistics.keys > 0
    assert rerun(archive.replay_of(theirs)).setup.own_seat == 1
    if endings:
        assert [own.ending, theirs.ending] == endings
    else:
        assert (theirs.ending, theirs.closing.score) == (own.ending, own.closing.score)


@pytest.mark.parametrize("name", ["Ann", "Player"])
def test_a_profile_deleted_while_saving_fails_stays_deleted(driver, home, monkeypatch, name):
    profiles = driver.app.profiles
    profiles.create("Ann")
    doomed, disk = switch(driver, name), FaultyDisk(monkeypatch, home)
    disk.fill()
    profiles.recolor(doomed, 3)
    finish_one(driver)
    profiles.delete(doomed)
    profiles.refresh()
    assert len(names(driver)) == 1
    disk.free()
    assert driver.app.writer.unsaved_writes() == []
    profiles.refresh()
    assert len(names(driver)) == 1 and not doomed.paths.replays.exists()
