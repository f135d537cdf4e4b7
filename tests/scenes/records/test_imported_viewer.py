from tests.support import GOLDEN
from tetris.bot.api import BuildStep, from_cells
from tetris.game.formats import fumen
from tetris.play.positions import coming_pieces
from tetris.scenes.records.viewer.better_line import BetterLine
from tetris.training.review.marks import Mark, MarkKind
from tetris.training.review.placements import placements_in
from tetris.ui.effects.sounds import silence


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


def test_a_better_line_is_played_in_the_rivals_well_and_leaves_the_replay_alone(driver):
    viewer = watch(driver)
    placement = placements_in(viewer.playback.replay)[1][1]
    viewer.seek(placement.tick, placement.position)
    before, line = (
        viewer.playback.game.state(),
        [BuildStep("O", from_cells([(2, 0), (3, 0), (2, 1), (3, 1)]))],
    )
    viewer.better = better = BetterLine(
        viewer.playback, Mark(placement, MarkKind.MISTAKE, "", "", line), silence
    )
    driver.wait(1.5, fps=10)
    assert "Round 1 · 0–0 · 0:02" in driver.texts()
    assert better.session.game.levels[1].board.rows == ("OOOO......",) * 2
    assert viewer.playback.game.state() == before
