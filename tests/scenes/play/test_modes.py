import pytest

from tests.support import Recorder, pick
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup


@pytest.mark.parametrize(
    "mode",
    ["marathon", "sprint", "ultra", "dig", "survival", "classic", "glide", "panels", "master", "chains"],
)
def test_each_mode_plays_from_the_menu_to_its_results(driver, mode):
    pick(driver, mode)
    driver.keys("f1")
    assert MODES[mode].title in driver.texts()
    driver.keys("escape", "enter")
    game = driver.scene.game
    while not game.over:
        driver.keys("space")
        driver.down("down")
        driver.wait(0.5)
        driver.up("down")
        driver.screen()
    driver.wait_for(lambda: driver.at != "PlayScene")
    assert (game.state()["mode"], "Game over" in driver.texts()) == (mode, True)


def test_a_gliding_shape_is_exactly_where_it_was_after_pause_and_help(driver):
    def piece():
        driver.scene.draw(canvas := Recorder())
        return [call for call in canvas.calls if str(call[1]).startswith("tile")]

    driver.play(Setup.checked("glide", 1))
    driver.wait(1.3)
    driver.app.update(0.007)
    before = piece()
    driver.keys("f1")
    driver.wait(3)
    driver.keys("escape", "escape")
    driver.app.update(5)
    assert piece() == before


def test_the_players_shapes_can_be_ticked_and_played(driver, home):
    (home / "shapes").mkdir(parents=True)
    (home / "shapes" / "mine.txt").write_text("X.X\n\nXXXXX")
    pick(driver, "glide")
    driver.click("Shapes")
    driver.keys(*["down"] * 7)
    assert "mine.txt, line 3: the shape is larger than 4×4" in driver.texts()
    driver.click("mine")
    driver.click("Tetrominoes")
    driver.click("mine")  # The last shape cannot be unticked.
    driver.keys("escape")
    driver.click("Start")
    assert driver.scene.game.state()["piece"]["name"] == "X.X"


def test_the_buttons_of_panels_do_nothing_while_paused(driver):
    game = driver.play(Setup.checked("panels", 1))
    places = [(x, y) for _, what, x, y in driver.screen().calls if what in ("Left", "Right", "Drop")]
    driver.click("Pause")
    before = game.state()
    for place in places:
        driver.click_at(*place)
    assert (len(places), driver.at, game.state()) == (3, "PauseScene", before)
