"""One setting for the rules, a pace apart from skill, and the steady feed of garbage."""

import pytest

from tetris.bot.api import HANDLING, STRENGTHS, BotPlayer
from tetris.engine.game import Ending
from tetris.game.mechanics.attacks import Feed
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.play.controllers import BotController
from tetris.play.session import Session
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.profile.progress.achievements import achievement_standings
from tetris.profile.settings.settings_file import read_values


def click(driver, *labels):
    for label in labels:
        driver.click(label)
        driver.app.update(0)


def settings_of(driver):
    return driver.app.flow.profiles.current.settings


def rules_in(level):
    return level.rules.rotation.name, level.rules.spins.name, level.rules.attack.name


@pytest.mark.parametrize("spins", ["all-mini+", "all"])
@pytest.mark.parametrize("match", ["duel", "battle"])
def test_the_setting_decides_the_rules_against_bots(driver, match, spins):
    click(driver, "Settings", "Game", "Rules")
    driver.keys("escape")
    settings = settings_of(driver)
    settings.choose_for(MODES["practice"], "spins", spins)
    settings.set("cpu", "match", match)
    click(driver, "Play", "Vs CPU")
    assert ("League" if spins == "all-mini+" else "Custom") in driver.texts()
    click(driver, "Start")
    assert set(map(rules_in, driver.scene.game.levels)) == {("srs+", spins, "charging")}


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        ("", (None, None)),
        ("rooms.game = 'guideline'\nmodes.versus.spins = 7", (None, None)),
        ("rooms.game = 'league'", ("league", "all-mini+")),
        (
            "[modes.practice]\nrotation = 'srs+'\nspins = 'all-mini+'\nattack_table = 'charging'",
            ("league", "all-mini+"),
        ),
        ("rooms.game = 'league'\nmodes.versus.spins = 'all'", ("custom", "all")),
        ("rooms.game = 'league'\nrules.preset = 'guideline'", ("guideline", "all-mini+")),
    ],
)
def test_the_separate_choices_of_an_older_file_carry_over(old, expected):
    values, problems = read_values(f"version = 2\n{old}\n")
    assert (values.get(("rules", "preset")), values.get(("rules", "spins")), problems) == (*expected, [])


@pytest.mark.parametrize(("strength", "pace"), [(1, 5), (3, 2.3), (3, 0.5)])
def test_a_bot_keeps_the_pace_that_it_is_given(strength, pace):
    setup = Setup.checked("marathon", 1, HANDLING)
    level = setup.start()
    session = Session(setup, level, [BotController(0, level, BotPlayer(STRENGTHS[strength], 1, pace=pace))])
    session.start()
    while level.tally.pieces < 40 and not level.over:
        session.step()
    assert 40 * 60 / level.tick == pytest.approx(pace, rel=0.05)


def test_a_match_at_a_chosen_pace_has_its_own_table_and_is_off_the_ladder(driver):
    settings_of(driver).choose_for(MODES["versus"], "bot_pace", 50)
    click(driver, "Play", "Vs CPU")
    assert {"5.0 a second", "Not on the ladder"} <= set(driver.texts())
    click(driver, "Start")
    driver.scene.skip_countdown()
    driver.wait(2)
    assert driver.scene.game.levels[1].tally.pieces >= 8
    while driver.at == "PlayScene":
        driver.keys("space")
        driver.wait(0.1)
    records = driver.app.flow.profiles.current.archive.records
    assert (records.matches, records.latest_match) == ({}, None)
    assert Table.of(MODES["versus"], {"bot_pace": 0}).options == "{}"
    [paced] = records.results.values()
    for table, earns in ((paced.table, False), (Table.of(MODES["versus"], {}), True)):
        won = Records()
        won.add(paced._replace(table=table, opponent="bot 10", ending=Ending.WON))
        assert any(each.game for each in achievement_standings(won)) == earns


@pytest.mark.parametrize(("rate", "rows"), [(35, 1), (60, 4)])
def test_the_feed_sends_its_rate_in_a_minute(rate, rows):
    level = Setup.checked("sparring", 1, {"rate": rate, "rows": rows}).start()
    feed = level.find(Feed)
    for level.tick in range(1, 3601):
        feed.update()
    assert (feed.incoming, len(feed.waiting)) == (rate, rate // rows)


def test_vs_cpu_leads_to_sparring(driver):
    click(driver, "Play", "Vs CPU", "Sparring", "Start")
    assert driver.scene.game.find(Feed).rate == 20
