import pytest

from tests.support import WELL, bot_plays, tapped
from tetris import Button, new_game
from tetris.bot.bitboard import from_cells, from_masks
from tetris.bot.pilot import HANDLING
from tetris.modes.setup import Setup
from tetris.play.bot_game import play_pieces
from tetris.training.mistakes import explain


def test_planted_blunders_are_found_and_can_be_retried(driver):
    session, level = bot_plays(Setup.checked("sprint", 2, HANDLING), 7)
    planted = {}
    for pieces in (9, 22, 36):
        list(play_pieces(session, pieces))
        planted[level.tick] = level.state()
        well = min(range(10), key=lambda x: sum(row[x] != "." for row in level.board.rows))
        for button in (
            [Button.LEFT] * 4 + [Button.RIGHT] * max(0, well - 1) + [Button.HARD_DROP]
        ):  # Lay it over the well.
            session.perform(tapped(button))
    list(play_pieces(session, 42))

    driver.app.flow.watch(lambda: session.transcript.replay, review=True)
    driver.wait(0.05)
    assert "Reviewing" in driver.texts()
    viewer = driver.scene
    driver.wait_for(lambda: viewer.review.done)
    found = {mistake.placement.tick: mistake.reason for mistake in viewer.review.mistakes}
    assert len(found) == 5
    assert {found.get(tick + 1) or found.get(tick) or found.get(tick - 1) for tick in planted} <= {
        "Made a hole",
        "Covered the well",
    }

    for _ in range(sorted(found).index(min(planted) - 1 if min(planted) - 1 in found else min(planted))):
        driver.keys("v")
    assert viewer.mistake.reason in driver.texts()
    driver.click("Retry")
    state = driver.scene.game.state()
    assert (state["board"], state["piece"]) in [(each["board"], each["piece"]) for each in planted.values()]
    driver.keys("escape")
    driver.click("Restart")
    assert driver.scene.game.state() == state


@pytest.mark.parametrize(
    ("board", "played", "better", "reason"),
    [
        ([WELL] * 4, [(x, 4) for x in range(6, 10)], [(x, 4) for x in range(4)], "Covered the well"),
        (["X........."], [(x, 1) for x in range(4)], [(x, 0) for x in range(1, 5)], "Made a hole"),
        (["XXXXXX...."], [(x, 1) for x in range(4)], [(x, 0) for x in range(6, 10)], "Missed a clear"),
    ],
)
def test_reasons(board, played, better, reason):
    stack = from_masks(new_game("practice", board=board).board.masks)
    assert explain(stack, from_cells(played), from_cells(better)) == reason
