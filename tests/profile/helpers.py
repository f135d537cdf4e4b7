"""Things that a player does, for the tests of what is stored."""

import sqlite3
from contextlib import closing

from tests.support import play_a_little, top_out
from tetris.game.modes.catalog import MODES
from tetris.profile.games.record import Table

MARATHON = Table(MODES["marathon"], "{}")


def scores(driver):
    return [record.closing.score for record in driver.app.archive.records.top(MARATHON)]


def finish_one(driver, seed=1):
    game = play_a_little(driver, seed=seed)
    top_out(driver)
    driver.keys("escape")
    return game.tally.score


def suspend_one(driver, **game):
    state = play_a_little(driver, **game).state()
    path = driver.scene.session.transcript.path
    driver.keys("escape")
    driver.click("Save and quit")
    driver.settle()
    return state, path


def resume(driver, label="Continue"):
    driver.click(label)
    driver.wait_for(lambda: driver.at != "LoadingScene")
    assert driver.at == "PauseScene"
    driver.keys("enter")
    return driver.scene.game


def told(driver):
    """The notices that are up, or to come."""
    driver.settle()
    return "\n".join(driver.app.notices.waiting)


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()
