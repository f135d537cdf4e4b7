from tests.support import GOLDEN
from tetris.game.formats import fumen
from tetris.play.positions import coming_pieces


def watch(driver):
    driver.app.flow.watch_file(GOLDEN / "modes" / "imported.replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.keys("enter")
    return driver.scene


def test_a_match_shows_its_players_its_score_and_the_round_that_is_left_out(driver):
    viewer = watch(driver)
    viewer.seek(600)
    assert {"Ada", "Bo", "Round 3 · 2–0 · 0:01", "Round 2 is left out: its totals differ"} <= set(
        driver.texts()
    )
    assert "Play from here" not in driver.texts()
    driver.click("More")
    assert not {"Race it, on the same pieces", "Show the keys pressed"} & set(driver.texts())


def test_a_moment_goes_to_a_fumen_and_to_practice_with_the_real_queue(driver):
    watch(driver)
    driver.keys("down", "down")
    for label in ("More", "Copy as a fumen", "More", "Open in Practice"):
        driver.click(label)
    page, level = fumen.decode(driver.host.copied)[0], driver.scene.game
    assert (page.board, page.quiz.queue) == (["IIIIIIII.."], "IIOISZ")
    assert (level.board.rows, level.hold.shape.name, level.rules.spins.name) == (
        ("IIIIIIII..",),
        "T",
        "all-mini+",
    )
    assert level.piece.shape.name + coming_pieces(level, 13) == "IIOISZJLTOSZJL"
