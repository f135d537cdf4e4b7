"""What menus, sounds and result lines tell the player."""

import pytest

from tests.support import UPRIGHT_I, WELL
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.game.versus.match import RoundOver
from tetris.ui.effects.sounds import silence
from tetris.ui.text.record_text import gain_text
from tetris.ui.views.catalog import view_for
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.menu import ListMenu


def test_the_focus_stays_on_its_row_when_a_row_appears_above_it():
    rows = [Action(label, list) for label in ("Continue", "Start", "Leave")]
    menu = ListMenu(rows[1:], silence)
    menu.replace_items(rows)
    assert menu.current.label == "Start"


@pytest.mark.parametrize(
    ("options", "heard"),
    [
        ({}, ["victory", "game_over", "game_over"]),
        ({"opponent": "human"}, ["victory", "victory", "game_over"]),
    ],
    ids=["bot", "human"],
)
def test_only_a_round_that_a_person_wins_sounds_like_a_victory(options, heard):
    setup, sounds = Setup.checked("versus", 1, options), []
    view_for(setup.start(), setup, sounds.append).listen([RoundOver(0), RoundOver(1), RoundOver(None)])
    assert sounds == heard


def test_a_shorter_time_is_better_than_the_best(driver):
    for seconds in (1, 2):
        game = driver.play(Setup.checked("sprint", 1, opening=Opening([WELL], "I", UPRIGHT_I)))
        game.tally.lines = 39
        driver.wait(seconds / 10)
        driver.keys("space")
        driver.wait_for(lambda: driver.at != "PlayScene")
        driver.app.scenes.pop_to_root()
        driver.settle()
    quick, slow = sorted(
        driver.app.archive.records.by_file.values(), key=lambda each: each.ranking.value(each.closing)
    )
    assert "better than" in gain_text(quick, slow) and "short of" in gain_text(slow, quick)
