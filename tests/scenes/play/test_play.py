import pytest

from tests.support import FLOOR_T, UPRIGHT_I, WELL, left
from tetris.engine.input import FocusLost
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup


def start(driver, mode="marathon", board=None, queue="T", piece=None):
    return driver.play(Setup.checked(mode, 1, opening=Opening(board, queue, piece)))


def test_enter_at_each_screen_starts_a_marathon_after_a_countdown_with_the_keys(driver):
    driver.keys("enter", "enter", "enter")
    assert {"3", "Hard drop", "space"} <= set(driver.texts())
    driver.keys("space")
    driver.wait(3)
    state = driver.scene.game.state()
    assert (state["mode"], state["pieces"], state["tick"] > 0) == ("marathon", 0, True)


@pytest.mark.parametrize(
    ("key", "state"), [("up", "R"), ("x", "R"), ("z", "L"), ("left_ctrl", "L"), ("a", "2")]
)
def test_turn_keys(driver, key, state):
    game = start(driver)
    driver.keys(key)
    assert game.state()["piece"]["state"] == state


def test_a_pause_hides_the_board_and_freezes_the_lock_delay(driver):
    game = start(driver, piece=FLOOR_T)
    driver.wait(0.3)
    before = game.state()
    driver.keys("p")
    assert not [role for role in driver.screen().drawn("sprite") if role.startswith("tile")]
    driver.keys("left", "right", "up", "down", "x", "z", "a", "c", "r", "f1", "f1")
    driver.wait(2)
    driver.keys("p", "space", "x")
    driver.wait_for(lambda: driver.scene.session.running)
    assert game.state() == before
    driver.wait(11 / 60)
    assert game.tally.pieces == 0
    driver.wait(1 / 60)
    assert game.tally.pieces == 1


def test_losing_focus_pauses_and_lets_go(driver):
    game = start(driver)
    driver.down("left")
    driver.app.handle(FocusLost())
    assert driver.at == "PauseScene"
    driver.keys("enter")
    driver.wait(3)
    assert left(game) == 2


def test_a_direction_held_through_the_countdown_starts_charged(driver):
    game = start(driver)
    driver.keys("escape", "escape")
    driver.down("left")
    driver.wait_for(lambda: game.tick == 4)
    assert left(game) == 0


def test_two_keys_on_one_button_release_it_when_both_are_up(driver):
    game = start(driver)
    driver.app.settings.set("keys.blocks", "right", ["right", "d"])
    driver.down("right")
    driver.keys("d")
    driver.wait(0.5)
    assert left(game) == 7


def test_a_stall_is_not_played_through(driver):
    game = start(driver)
    driver.app.update(5.0)
    driver.wait(0.1)
    assert game.tick == 6


def test_the_frame_rate_does_not_change_the_game(driver):
    states = []
    for fps in (30, 60, 144, 240):
        game = start(driver, queue="")
        for key in ("left", "x", "space", "right", "down", "space", "c", "z"):
            driver.down(key)
            driver.wait(0.5, fps)
            driver.up(key)
        states.append(game.state())
    assert states[0]["tick"] == 240
    assert states == states[:1] * 4


def test_restart_needs_a_short_hold(driver):
    game = start(driver)
    driver.keys("r")
    driver.wait(1)
    assert driver.scene.game is game
    driver.down("r")
    driver.wait(0.6)
    assert driver.scene.game is not game


def test_hammering_space_leaves_the_results_up_and_r_retries(driver):
    start(driver, "sprint")
    for _ in range(60):
        driver.keys("space")
        driver.wait(0.1)
    driver.click("Details")
    assert {"Game over", "Pieces a second", "Keys a piece", "Best combo", "Tetris"} <= set(driver.texts())
    assert len(driver.screen().drawn("line")) > 10
    driver.keys("r")
    assert driver.scene.game.state()["mode"] == "sprint"


def test_a_tetris_is_heard_and_called_out(driver):
    start(driver, board=["X........."] + [WELL] * 4, queue="I", piece=UPRIGHT_I)
    driver.keys("space")
    driver.wait(0.2)
    assert driver.host.sounds == ["impact", "clear4"]
    assert {"Tetris", "+800"} <= set(driver.texts())


def test_a_high_stack_warns_once(driver):
    start(driver, board=["X........."] * 17)
    driver.wait(1)
    assert driver.host.sounds.count("danger") == 1
    assert "danger" in driver.screen().drawn("rectangle")


def test_mute_and_fullscreen(driver):
    start(driver)
    driver.keys("m", "left", "f11")
    assert (driver.host.sounds, driver.app.settings["display"]["fullscreen"]) == ([], True)


def test_menus_work_by_mouse(driver):
    for label in ("Play", "Marathon", "Start level", "Start", "Pause", "Help", "Back", "Restart"):
        driver.click(label)
    assert driver.scene.game.tally.level == 2


def test_the_window_rests_only_once_a_new_scene_has_been_shown(driver):
    game = start(driver)
    game.finish(won=False)
    driver.app.handle(FocusLost())
    driver.wait_for(lambda: driver.at == "ResultsScene")
    assert not driver.app.resting
    driver.wait(1.1)
    assert driver.app.resting
