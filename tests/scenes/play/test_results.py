"""What follows a game, a match and a battle."""

from tests.support import Recorder, top_out
from tetris.engine.game import Ending
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup


def places(driver, kind):
    """Return where each text or picture of the scene is drawn."""
    driver.scene.draw(canvas := Recorder())
    return {what: (x, y) for each, what, x, y in canvas.calls if each == kind}


def test_the_figure_comes_first_then_the_best_then_play_again(driver):
    game = driver.play(Setup.checked("marathon", 1))
    game.tally.lines = 1
    top_out(driver)
    driver.wait(1)
    texts = places(driver, "text")
    heights = [texts[each][1] for each in (f"{game.tally.score:,}", "New personal best", "Play again")]
    assert heights == sorted(heights)
    driver.keys("enter")
    assert (driver.at, driver.scene.game is game, driver.scene.mode.name) == ("PlayScene", False, "marathon")


def test_the_details_are_a_press_away(driver):
    driver.play(Setup.checked("marathon", 1)).tally.lines = 1
    top_out(driver)
    details = {"Pieces a second", "Tetris"}
    assert not details & set(driver.texts())
    driver.keys("down", "enter")
    driver.app.update(0)
    assert (details <= set(driver.texts()), "New personal best" in driver.texts()) == (True, False)
    driver.keys("enter")
    assert (details & set(driver.texts()), "New personal best" in driver.texts()) == (set(), True)


def test_a_match_ends_with_names_the_tally_and_a_rematch(driver):
    game = driver.play(Setup.checked("versus", 1, {"strength": 2, "rounds": 2}))
    top_out(driver)
    texts, pictures = places(driver, "text"), places(driver, "picture")
    across = [pictures["faces/player-lose"], texts["0"], texts["–"], texts["2"], pictures["faces/2-win"]]
    assert [x for x, _ in across] == sorted(x for x, _ in across)
    assert {"Sprout wins", "Sprout", "You"} <= texts.keys()
    driver.click("Rematch")
    options = driver.scene.session.setup.options
    assert (driver.scene.game is game, options["strength"], options["rounds"]) == (False, 2, 2)


def test_a_battle_ends_with_a_podium_and_a_rematch(driver):
    players = [
        {"name": "Ada"},
        *({"name": name, "bot": bot} for bot, name in enumerate(("Bo", "Cy", "Di"), 1)),
    ]
    game = driver.play(
        Setup.checked(BATTLE, 1, {"players": [each | {"handicap": 0} for each in players], "seat": 0})
    )
    for seat in (1, 0, 3):
        driver.wait(0.2)
        game.levels[seat].finish(won=False)
    driver.wait_for(lambda: driver.at == "ResultsScene" and driver.scene.age > 1.5)
    texts = places(driver, "text")
    second, first, third = (texts[name] for name in ("Di", "Cy", "Ada"))
    assert second[0] < first[0] < third[0]
    assert first[1] < second[1] < third[1] < texts["4th · Bo"][1]
    assert {"faces/2-win", "faces/1-lose"} <= places(driver, "picture").keys()
    driver.click("Rematch")
    assert (driver.at, driver.scene.game is game, driver.scene.game.players) == ("LocalBattleScene", False, 4)


def test_a_result_shows_the_final_stack_a_few_figures_and_a_character_that_reacts(driver):
    game = driver.play(Setup.checked("sprint", 1))
    top_out(driver)
    driver.scene.draw(canvas := Recorder())
    height = game.levels[0].rules.field.well_height
    stack = [f"tile.{letter}" for _, y, letter in game.board.tiles() if y < height]
    assert stack and canvas.drawn("sprite") == stack
    assert {"Pieces", "Finesse faults"} & set(canvas.drawn("text")) == {"Pieces"}
    assert {"bodies/lose", "faces/player-lose"} <= set(canvas.drawn("picture"))
    driver.play(Setup.checked("marathon", 1)).tally.lines = 1
    top_out(driver)
    assert {"bodies/win", "faces/player-win"} <= places(driver, "picture").keys()


def test_the_two_rows_of_buttons_line_up(driver):
    driver.play(Setup.checked("marathon", 1))
    top_out(driver)
    boxes = driver.scene.menu.boxes
    rows = [[box for box in boxes if box.y == y] for y in {box.y for box in boxes}]
    top, bottom = ((row[0].x, round(row[-1].right)) for row in rows)
    assert top == bottom


def test_a_loss_without_a_line_is_not_cheered(driver):
    driver.play(Setup.checked("marathon", 1))
    top_out(driver)
    assert "New personal best" not in driver.texts()
    assert "faces/player-calm" in places(driver, "picture")


def test_ending_a_match_early_is_a_loss_only_against_a_bot(driver):
    for opponent in ("human", "bot"):
        driver.play(Setup.checked("versus", 1, {"opponent": opponent}))
        driver.wait(1)
        driver.scene.end()
        driver.app.update(0)
    endings = [record.ending for record in driver.app.archive.records.by_file.values()]
    assert endings == [Ending.NOT_FINISHED, Ending.LOST]


def test_the_newest_game_is_listed_even_if_it_was_a_short_try(driver):
    driver.play(Setup.checked("sprint", 1))
    top_out(driver)
    driver.app.flow.records()
    driver.app.update(0)
    assert {"Sprint", "Short tries: 1"} <= set(driver.texts())
