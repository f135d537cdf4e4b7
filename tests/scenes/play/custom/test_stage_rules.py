from tests.game.mechanics.positions import mode_of
from tests.support import top_out
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.draft import Draft, starting_from
from tetris.game.modes.setup import Setup
from tetris.scenes.play.custom.rows import PAGES, CustomGameRows


def test_the_editor_offers_the_journeys_mechanics_and_can_start_from_a_stage(driver, tmp_path):
    draft = Draft(starting_from(STAGES["flints-tower"]))
    draft.set("mechanics.flood", True)
    draft.set("stars", ["focus 5", "seconds 60"])
    assert len(draft.mode.stars) == 2
    rows = CustomGameRows(driver.app._make_shell(driver.app.flow), draft, tmp_path, str)
    labels = {row.label.strip() for page in PAGES for row in rows.of_page(page)}
    assert labels >= {"Focus", "Its moves", "Depth at the start", "Changing tempo", "Hidden picture", "Stars"}
    rows.of_page("Rules")[0].adjust(1)
    assert draft.base == "thin-ice"


def test_a_players_own_stage_is_drawn_and_ends_outside_the_journey(driver):
    game = driver.play(Setup.checked(mode_of("based_on = 'flints-tower'"), 1))
    assert "Flint" in driver.texts()
    top_out(driver)
    driver.wait(3)
    assert (game.over, driver.at) == (True, "ResultsScene")
