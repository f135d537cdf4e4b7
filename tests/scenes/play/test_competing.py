"""Restarting, held keys, being ready, and the figures of a match."""

import pytest

from tests.scenes.records.review.quick_judge import reviewed
from tests.support import UPRIGHT_I, WELL, left, only, run, tap
from tetris import Button, new_game
from tetris.engine.clears import LineClear
from tetris.engine.events import Cleared
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.game.rules.handling import HANDLING_PRESETS
from tetris.profile.settings.key_names import Legend
from tetris.ui.widgets.callouts import attack_callout

TETRIS_READY = Opening(["X........."] + [WELL] * 4, "I", UPRIGHT_I)


@pytest.mark.parametrize(("opening", "has_card"), [(None, True), (Opening([WELL] * 9), False)])
def test_the_countdown_does_not_cover_an_opened_position_with_the_keys(driver, opening, has_card):
    driver.app.flow.play(Setup.checked("practice", 1, opening=opening))
    driver.wait(0.5)
    assert "3" in driver.texts() and ("Hard drop" in driver.texts()) == has_card


@pytest.mark.parametrize(("countdown", "frames"), [("full", 144), ("short", 45), ("none", 0)])
def test_a_tap_restarts_after_the_chosen_countdown(driver, countdown, frames):
    driver.app.settings.set("restart", "key", "tap")
    driver.app.settings.set("restart", "countdown", countdown)
    first, waited = driver.play(Setup.checked("sprint", 1)), 0
    driver.keys("space", "r")
    while not driver.scene.session.running:
        driver.wait(1 / 60)
        waited += 1
    driver.keys("space")
    assert (driver.scene.game is not first, driver.scene.game.tally.pieces) == (True, 1)
    assert waited == pytest.approx(frames, abs=1)


def test_a_direction_held_across_a_restart_starts_charged(driver):
    driver.app.settings.set("handling", "arr_ms", 0)
    first = driver.play(Setup.checked("sprint", 1))
    driver.down("left")
    driver.down("r")
    driver.wait_for(lambda: driver.scene.game is not first and driver.scene.session.running)
    assert left(driver.scene.game) == 0


def test_a_direction_held_through_a_pause_is_no_fault(driver):
    game = driver.play(Setup.checked("sprint", 1, opening=Opening(queue="O")))
    driver.down("left")
    driver.wait(0.1)
    driver.keys("escape", "escape")
    driver.wait(2)
    driver.keys("space")
    assert (game.board.rows[0][:2], game.tally.faults) == ("OO", 0)


def test_two_people_each_say_that_they_are_ready_and_up_turns(driver):
    scene = driver.app.flow.play(Setup.checked("versus", 1, {"opponent": "human"}, Opening(queue="T")))
    driver.wait(5)
    assert {"Press space", "Press enter"} <= set(driver.texts())
    driver.keys("space", "left")
    driver.wait(5)
    assert (scene.game.tick, "Ready" in driver.texts()) == (0, True)
    driver.keys("enter")
    driver.wait(2.5)
    driver.keys("up", "w")
    assert [player["piece"]["state"] for player in scene.game.state()["players"]] == ["R", "R"]


@pytest.mark.parametrize(("pads", "device", "owner"), [([1], 1, 1), ([1, 2], 1, 0), ([1, 2], 2, 1)])
def test_a_gamepad_plays_for_one_of_two_people(driver, pads, device, owner):
    driver.app.keys.pads = pads
    game = driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    driver.down("pad_up", device=device)
    assert (game.levels[owner].tally.pieces, game.levels[1 - owner].tally.pieces) == (1, 0)


def test_a_key_that_is_bound_twice_plays_for_the_left_player_only(driver):
    driver.app.settings.set("keys.right_player", "hard_drop", ["space"])
    game = driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    driver.keys("space")
    assert [level.tally.pieces for level in game.levels] == [1, 0]


def test_a_held_restart_key_does_not_also_move_the_piece(driver):
    driver.app.settings.set("keys.system", "restart", ["left"])
    driver.app.settings.set("restart", "key", "tap")
    driver.play(Setup.checked("marathon", 1))
    driver.down("left")
    driver.scene.skip_countdown()
    before = left(driver.scene.game)
    driver.wait(0.4)
    assert left(driver.scene.game) == before > 0


def test_help_names_keys_as_they_are_printed(driver):
    driver.app.keys.layout = {"z": Legend("w", "w"), "w": Legend("z", "z"), "a": Legend("ф", "a")}
    driver.keys("f1")
    assert [label in driver.texts() for label in ("w", "ф", "z", "a")] == [True, True, False, False]


def test_live_figures_are_shown_by_choice_where_they_are_counted(driver):
    def figures():
        texts, labels = driver.texts(), {figure.label for figure in LIVE_FIGURES.values()}
        return {text: texts[index + 1] for index, text in enumerate(texts) if text in labels}

    driver.play(Setup.checked("ultra", 1, opening=TETRIS_READY))
    driver.keys("space", "left", "right", "space")
    driver.wait(4)
    assert figures() == {}
    for name in LIVE_FIGURES:
        driver.app.settings.set("figures", name, True)
    assert figures() == {
        "PPS now": "0.50",
        "KPP": "2.00",
        "Faults": "1",
        "APM": "60.0",
        "VS": "100.0",
        "B2B": "0",
        "Combo": "0",
    }
    driver.play(Setup.checked("classic", 1))
    assert list(figures()) == ["PPS now", "KPP"]


@pytest.mark.parametrize(("mode", "shown"), [("versus", True), ("practice", True), ("marathon", False)])
def test_call_outs_show_the_rows_sent_where_there_is_attack(driver, mode, shown):
    driver.play(Setup.checked(mode, 1, opening=TETRIS_READY))
    driver.keys("space")
    driver.wait(0.3)
    assert ("4 rows sent" in driver.texts()) is shown


def test_results_and_review_cover_both_players(driver):
    game = driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    while not game.over:
        driver.keys("d", "a", "space", "left", "enter")
        driver.wait(0.2)
    driver.wait(2.5)
    driver.click("Details")
    assert {"Player 1", "Player 2", "Keys a piece", "3.00", "2.00"} <= set(driver.texts())
    assert {"player.0", "player.1"} <= set(driver.screen().drawn("line"))
    driver.click("Review")
    assert reviewed(driver).cursor.seats == [0, 1]
    assert {"Player 1", "Player 2", "Accuracy"} <= set(driver.texts())


def test_the_league_is_a_preset_and_each_rule_can_be_changed(driver):
    for label in ("Play", "Vs CPU", "More options"):
        driver.click(label)
    driver.keys(*["down"] * [item.label for item in driver.scene.menu.items].index("Attack table"))
    driver.click("Rules")
    driver.wait(0.1)
    assert {"League", "SRS+", "All-mini+", "Charging"} <= set(driver.texts())
    driver.click("Spins")
    driver.wait(0.1)
    assert "Custom" in driver.texts()
    driver.keys("escape")
    driver.click("Start")
    rules = driver.scene.game.levels[1].rules
    assert (rules.rotation.name, rules.spins.name, rules.attack.name) == ("srs+", "t", "charging")


def test_a_call_out_counts_the_chain_and_names_a_surge():
    tetris = Cleared(LineClear(4), rows=range(4), difficult=True, back_to_back=True, chain=3, attacks=(5,))
    breaker = Cleared(LineClear(1), rows=[0], chain=8, attacks=(2, 2, 3, 0))
    assert {"Back-to-back ×3", "5 rows sent"} <= {line.text for line in attack_callout(tetris)}
    assert [line.text for line in attack_callout(breaker)][-2:] == ["Surge", "7 rows sent"]


@pytest.mark.parametrize("preset", [each for each in HANDLING_PRESETS if not each.values["arr_ms"]], ids=str)
def test_no_preset_drops_a_turned_piece_short_of_the_wall(preset):
    game = new_game("sprint", queue="II", **preset.values)
    game.press(Button.LEFT)
    run(game, 12)
    tap(game, Button.ROTATE_CW, Button.HARD_DROP)
    assert game.state()["board"] == ["I........."] * 4


def test_a_hard_drop_on_enter_does_not_dismiss_the_results(driver):
    driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    driver.scene.end()
    for _ in range(10):
        driver.wait(0.2)
        driver.keys("enter")
    assert driver.at == "ResultsScene"
    driver.wait(0.6)
    driver.keys("enter")
    assert driver.at == "PlayScene"


def test_the_restart_key_works_as_soon_as_the_results_are_up(driver):
    driver.play(Setup.checked("sprint", 1))
    driver.scene.end()
    driver.wait(0.05)
    driver.keys("r")
    assert driver.at == "PlayScene"


def test_rows_that_cancel_are_not_called_sent():
    level = new_game("versus", queue="II", board=["X........."] + [WELL] * 4, piece=UPRIGHT_I).levels[0]
    level.find(Attacks).receive(3)
    (clear,) = only(Cleared, tap(level, Button.HARD_DROP))
    assert [line.text for line in attack_callout(clear)][-2:] == ["3 cancelled", "1 row sent"]
