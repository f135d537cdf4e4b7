"""Which games earn achievements, and how they are shown, announced and printed."""

import csv
import io
import json
import shutil
from datetime import date, timedelta

import pytest
from PIL import Image

from tests.profile.progress.history import game, long_past
from tests.profile.progress.test_screens import sprint
from tests.support import GOLDEN, Recorder
from tests.ui.languages.proofreader import USUAL_WINDOW, Proofreader
from tests.ui.languages.test_screens import languages
from tetris.app.cli.main import main
from tetris.engine.game import Statistics
from tetris.engine.resources import resource_path
from tetris.engine.stage import STAGE
from tetris.game.modes.catalog import BATTLE, MODES, STAGES, modified
from tetris.game.modes.files.reading import read_mode
from tetris.game.modes.worlds import WORLDS
from tetris.profile.games.database import Database
from tetris.profile.games.record import Role, Table
from tetris.profile.games.records import Records
from tetris.profile.progress.achievement_catalog import ACHIEVEMENTS
from tetris.profile.progress.achievements import AchievementTracker, achievement_standings
from tetris.profile.progress.journey import Journey
from tetris.scenes.services.achievement_watcher import GAMES_A_FRAME
from tetris.training.exercises.lessons import lessons_in
from tetris.training.exercises.progress import TrainingResult
from tetris.ui.widgets.award import AwardToasts

DAZZLING = Statistics(best_combo=9, clears={"4": 10, "2 full T": 1, "3 full T": 1, "perfect": 1})
SKILLS = {"tetris", "ten-tetrises", "t-spin-double", "t-spin-triple", "perfect-clear", "combo"}


def standings(*games, training=()):
    return {each.achievement.key: each for each in achievement_standings(Records(games), training)}


def earned(*games, training=()):
    return {key for key, each in standings(*games, training=training).items() if each.is_earned}


def game_in(mode, **details):
    return game(**details)._replace(table=Table.of(mode, {}))


def counts(**details):
    return game("ultra", statistics=Statistics(**details))


def versus(strength, **result):
    return game("versus", 0, {"strength": strength}, opponent=f"bot {strength}", **result)


def with_friend(lines):
    return game("versus", 0, {"opponent": "human"}, opponent="human", lines=lines)


def focused(lines):
    return game_in(STAGES["deep-focus"], statistics=Statistics(clears={"focus 3": 4, f"focus {lines}": 1}))


def twisted(*modifiers, mode="marathon", lines=20):
    return game_in(modified(MODES[mode], modifiers), lines=lines)


JUST_ENOUGH = {
    "tetris": lambda enough: counts(clears={"4" if enough else "3": 1}),
    "ten-tetrises": lambda enough: counts(clears={"4": 9 + enough}),
    "t-spin-double": lambda enough: counts(clears={"2 full T" if enough else "2 mini T": 1}),
    "t-spin-triple": lambda enough: counts(clears={"3 full T" if enough else "3 full J": 1}),
    "perfect-clear": lambda enough: counts(clears={"perfect": enough}),
    "combo": lambda enough: counts(best_combo=7 + enough),
    "focus": lambda enough: focused(11 + enough),
    "lines": lambda enough: game("zen", lines=9999 + enough),
    "marathon": lambda enough: game("marathon", lines=149 + enough),
    "sprint-2-minutes": lambda enough: game(ticks=7200 - enough),
    "sprint-1-minute": lambda enough: game(ticks=3600 - enough),
    "dig": lambda enough: game("dig", won=bool(enough)),
    "classic": lambda enough: game("classic", score=99_999 + enough),
    "master": lambda enough: game("master", tally=8 + enough),
    "maze": lambda enough: game("maze", score=9999 + enough),
    "modifiers": lambda enough: twisted("big", "fading", lines=19 + enough),
    "first-win": lambda enough: versus(1, won=bool(enough)),
    "strongest-bot": lambda enough: versus(9 + enough),
    "battle": lambda enough: game_in(BATTLE, won=bool(enough)),
    "friend": with_friend,
} | {
    f"world-{number}": lambda enough, boss=world.stages[-1]: game_in(STAGES[boss], won=bool(enough))
    for number, world in enumerate(WORLDS, 1)
}


@pytest.mark.parametrize("key", JUST_ENOUGH)
def test_one_game_earns_it_at_its_target_and_not_before(key):
    assert key not in earned(JUST_ENOUGH[key](0))
    assert standings(enough := JUST_ENOUGH[key](1))[key].game == enough


@pytest.mark.parametrize("role", [Role.RETRIED, Role.WATCHED, Role.SOMEONE_ELSES])
def test_only_a_game_that_the_player_played_counts(role):
    played = game("ultra", statistics=DAZZLING, lines=10_000)
    assert (earned(played), earned(played._replace(role=role))) == (SKILLS | {"lines"}, set())


def test_easy_rules_earn_no_skill():
    own = [
        read_mode(f'name = "{name}"\nbased_on = "{base}"\nqueue = "IIII"', "own.toml", {**MODES, **STAGES})[0]
        for name, base in (("Mine", "ultra"), ("Sprint", "sprint"), ("Sprouts garden", "marathon"))
    ]
    assert [mode.name for mode in own] == ["mine", "sprint", WORLDS[0].stages[-1]]
    for mode in (
        *own,
        MODES["practice"],
        MODES["glide"],
        MODES["four-wide"],
        modified(MODES["ultra"], ["big"]),
    ):
        assert not earned(game_in(mode, statistics=DAZZLING, ticks=100)), mode.name
    assert not earned(game(ticks=100, options={"lines": 20}), game(number=1, ticks=100, ranked=False))
    assert not earned(twisted("big")) | earned(twisted("big", "fading", mode="practice"))


def test_a_replay_that_does_not_bear_out_its_result_earns_nothing():
    assert not earned(game("marathon", lines=150, ranked=False)._replace(statistics=None))


def test_the_first_game_keeps_it_and_progress_is_the_best_or_the_sum():
    games = [game("ultra", at, statistics=Statistics(clears={"4": n})) for at, n in enumerate((0, 6, 3))]
    found = standings(*games)
    assert (found["tetris"].game, found["ten-tetrises"].progress, found["lines"].progress) == (
        games[1],
        6,
        120,
    )


def test_stars_are_counted_as_on_the_map():
    wins = [game_in(stage, number=at) for at, stage in enumerate([*STAGES.values()] * 2)]
    assert standings(*wins)["every-star"].progress == Journey(Records(wins)).stars() >= len(STAGES)


def test_a_streak_needs_seven_days_in_a_row():
    days = [game(number=at, day=date(2020, 1, 1) + timedelta(at)) for at in (0, 1, 2, *range(4, 11))]
    assert (standings(*days[:-1])["streak"].progress, standings(*days)["streak"].game) == (6, days[-1])


def test_gold_medals_are_counted_by_mode():
    modes = ("sprint", "sprint", "dig", "marathon", "ultra", "classic")
    golds = [game(mode, at, ticks=3000, score=300_000) for at, mode in enumerate(modes)]
    assert standings(*golds[:-1], game("classic", 9))["gold-medals"].progress == 4
    assert standings(*golds)["gold-medals"].game == golds[-1]


def steps(folder, count):
    lessons = list(lessons_in(folder).values())[:count]
    return [TrainingResult(key, True) for lesson in lessons for key in lesson.keys]


def test_a_lesson_counts_once_all_its_steps_are_solved():
    log = steps("lessons", 10)
    assert standings(training=[*log[:-1], log[-1]._replace(success=False)])["lessons"].progress == 9
    assert earned(training=log + steps("puzzles", 1) * 3) == {"lessons"}
    assert earned(training=steps("puzzles", 3)) == {"puzzles"}


@pytest.mark.parametrize(
    ("folder", "keys", "lines"),
    [
        ("", {"sprint-2-minutes", "sprint-1-minute"}, 172),
        ("scores-3", set(), 18),
        ("folder-4", {"sprint-2-minutes", "t-spin-double", "perfect-clear"}, 40),
    ],
)
def test_the_games_of_earlier_releases_count_without_their_replays(folder, keys, lines, tmp_path):
    stored = Database(shutil.copy(GOLDEN / folder / "scores.sqlite3", tmp_path / "old.sqlite3")).read()
    games = [each._replace(kept=False) for each in stored]
    assert (earned(*games), standings(*games)["lines"].progress) == (keys, lines)


def test_an_earlier_releases_folder_opens_with_its_achievements_and_no_announcement(new_driver, home):
    shutil.copytree(GOLDEN / "folder-4", home)
    driver = new_driver()
    driver.wait(2)
    found = {each.achievement.key for each in driver.app.flow.achievements.standings if each.is_earned}
    assert found == {"sprint-2-minutes", "t-spin-double", "perfect-clear"}
    assert (announced(driver), "achievement" in driver.host.sounds) == ([], False)


def test_reading_in_parts_gives_the_same_standings():
    past = list(long_past(300))
    tracker = AchievementTracker(records := Records(past[:100]))
    for added in past[100:]:
        records.add(added)
        tracker.catch_up(2)
    tracker.catch_up()
    assert tracker.standings([]) == achievement_standings(Records(past))


def test_every_achievement_has_a_pictogram_of_its_own():
    outlines = set()
    for each in ACHIEVEMENTS:
        with Image.open(resource_path("pictures", f"awards/{each.key}.webp")) as picture:
            outlines.add(picture.getchannel("A").resize((16, 16)).tobytes())
    assert len(outlines) == len({each.title for each in ACHIEVEMENTS}) == len(ACHIEVEMENTS)


def announced(driver):
    return [each.key for each in driver.app.toasts.waiting]


def test_a_new_one_is_announced_once_over_any_scene(driver, new_driver):
    sprint(driver)
    assert announced(driver) == ["sprint-2-minutes", "sprint-1-minute"]
    assert {"Achievement earned", "Soft-boiled"} < set(driver.texts())
    driver.app.scenes.pop_to_root()
    driver.wait_for(lambda: driver.host.sounds.count("achievement") == 2)
    assert (driver.at, "Just a minute" in driver.texts()) == ("TitleScene", True)
    driver.wait_for(lambda: not announced(driver))
    driver.app.archive.refresh()
    driver.settle()
    later = new_driver()
    assert sum(each.is_earned for each in later.app.flow.achievements.standings) == 2
    assert announced(driver) == announced(later) == []


def test_a_long_past_is_read_over_several_frames_and_not_announced(driver):
    watcher = driver.app.flow.achievements
    driver.app.archive.records = Records(long_past(2 * GAMES_A_FRAME + 1))
    driver.wait(2 / 60)
    assert watcher.is_reading
    driver.wait(1 / 60)
    assert (watcher.is_reading, watcher.standings[0].is_earned, announced(driver)) == (False, True, [])


def test_the_tenth_lesson_is_announced_but_not_again_at_the_next_start(driver, new_driver):
    for step in steps("lessons", 10):
        assert not announced(driver)
        driver.app.flow._training.add(step)
        driver.app.update(0)
    driver.settle()
    later = new_driver()
    assert sum(each.is_earned for each in later.app.flow.achievements.standings) == 1
    assert (announced(driver), announced(later)) == (["lessons"], [])


def test_every_toast_fits_in_every_language():
    for achievement in ACHIEVEMENTS:
        toasts = AwardToasts(lambda sound: None)
        toasts.add([achievement])
        toasts.update(3)
        toasts.draw(shown := Recorder(), STAGE, 0)
        assert achievement.title in shown.drawn("text")
        for language in languages():
            toasts.draw(canvas := Proofreader(language, USUAL_WINDOW, STAGE[2:]), STAGE, 0)
            assert not list(canvas.faults()), language.code


def open_page(driver):
    driver.app.scenes.pop_to_root()
    driver.app.flow.records()
    driver.settle()
    driver.click("Achievements")


@pytest.mark.parametrize("way", ["enter", "pad_a", "mouse"])
def test_the_page_plays_the_game_that_earned_one(driver, way):
    record = sprint(driver)
    open_page(driver)
    driver.keys("down", "enter")
    assert {"2 of 32 earned", "Not earned yet"} < set(driver.texts())
    assert (driver.at, "Watch that game" in driver.texts()) == ("RecordsScene", False)
    driver.keys("down", "right")
    assert f"Earned · {record.local_time.date()}" in driver.texts()
    driver.click("Watch that game") if way == "mouse" else driver.keys(way)
    driver.wait_for(lambda: driver.at == "ViewerScene")


def test_the_page_follows_the_games_and_offers_no_replay_that_is_gone(driver):
    open_page(driver)
    driver.app.archive.records.add(counts(clears={"4": 3})._replace(kept=False))
    driver.wait(0.1)
    driver.keys("down", "enter")
    assert {"1 of 32 earned", "Ultra"} < set(driver.texts())
    assert (driver.at, "Watch that game" in driver.texts()) == ("RecordsScene", False)
    driver.keys("right")
    assert "3 of 10" in driver.texts()


def test_stats_lists_them(driver, capsys):
    record = sprint(driver)
    driver.app.close()

    def stats(*flags):
        assert main(["stats", *flags]) == 0
        return capsys.readouterr().out

    assert json.loads(stats("--json"))[0]["achievements"] == ["sprint-2-minutes", "sprint-1-minute"]
    assert ("Achievements: 2 of 32" in stats(), "Soft-boiled" in stats(), "Eureka" in stats()) == (
        True,
        True,
        False,
    )
    assert "40/10,000" in stats("--achievements")
    rows = {row["key"]: row for row in json.loads(stats("--achievements", "--json"))}
    quick, lines = rows["sprint-1-minute"], rows["lines"]
    assert (quick["earned"], quick["date"], quick["mode"]) == (True, record.closing.date, "sprint")
    assert quick["replay"] == str(driver.app.archive.replay_path(record.file))
    assert (lines["earned"], lines["progress"], lines["target"], lines["date"]) == (False, 40, 10_000, None)
    assert [row["key"] for row in csv.DictReader(io.StringIO(stats("--achievements", "--csv")))] == list(rows)
    assert main(["stats", "--achievements", "--json", "--all"]) != 0
