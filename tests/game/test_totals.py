"""One match has the same figures on every screen."""

import json

from tests.profile.imports.downloads import match
from tests.profile.progress.history import game
from tests.scenes.records.across_games import open_across_games
from tests.support import rerun
from tetris.app.cli.stats import _row
from tetris.engine.text.words import number
from tetris.game.modes.setup import Setup
from tetris.game.totals import Totals
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.imports.entry import Entry
from tetris.profile.progress.trends import TRENDS
from tetris.training.review.tracking import rounds_in


def reviewed(replay, seat):
    return Totals.sum([each.sides[seat].totals for each in rounds_in(replay)])


def test_a_match_with_breaks_has_one_pace_everywhere(driver):
    duel = driver.play(Setup.checked("versus", 1, {"rounds": 2}))
    view = driver.scene.view
    while driver.at == "PlayScene":
        driver.keys("space")
        driver.wait(0.1)
    driver.settle()
    (record,) = driver.app.archive.records.latest(1)
    replay, totals = driver.app.archive.replay_of(record), duel.totals(0)
    pace = number(totals.pieces_a_second, 2)
    assert pace != number(60 * totals.pieces / duel.tick, 2)
    assert rerun(replay).game.totals(0) == reviewed(replay, 0) == record.totals == totals
    assert dict(view.summary().players[0][1])["Pieces a second"] == pace
    assert number(TRENDS["pieces_a_second"][1](record), 2) == pace
    assert number(_row(record, [])["pieces_a_second"], 2) == pace
    open_across_games(driver)
    assert pace in driver.texts()


def test_an_imported_match_has_the_same_totals_in_the_list_the_viewer_and_the_review():
    imported = read_import(json.dumps(match()))
    replay = replay_of(imported, "Ada")
    for seat, player in enumerate(Entry.of(imported).players):
        assert player.totals == rerun(replay).game.totals(seat) == reviewed(replay, seat)


def test_a_match_whose_breaks_are_unknown_has_no_pace():
    duel, race = (game(mode)._replace(statistics=None) for mode in ("versus", "sprint"))
    assert [_row(each, [])["pieces_a_second"] for each in (duel, race)] == [None, 0.83]
    assert TRENDS["pieces_a_second"][1](duel) is None
