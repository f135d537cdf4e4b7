"""The cards under Play and More modes, and the modifiers of a mode."""

from tests.support import Recorder, pick, top_out
from tetris.engine.box import Box
from tetris.game.modes.catalog import MODES, modified
from tetris.game.modes.files.modifiers import MODIFIERS
from tetris.game.modes.setup import Setup
from tetris.scenes.common.preview import Preview


def click(driver, *labels):
    for label in labels:
        driver.click(label)
        driver.app.update(0)


def labels(driver):
    return [item.label for item in driver.scene.menu.items]


def modes_behind(driver, card):
    """Open a card, and list the modes that Right leads through."""
    click(driver, card)
    names = []
    while (name := driver.scene.setup.mode.name) not in names:
        names.append(name)
        if driver.scene.strip:
            driver.keys("right")
    driver.keys("escape")
    return names


def test_play_opens_on_seven_cards_with_a_picture_each_and_the_focus_on_marathon(driver):
    click(driver, "Play")
    assert driver.scene.menu.current.label == "Marathon"
    assert labels(driver) == [
        "Journey",
        "Marathon",
        "Sprint",
        "Ultra",
        "Vs CPU",
        "Today’s game",
        "More modes",
    ]
    assert len({name for name in driver.screen().drawn("picture") if name.startswith("cards/")}) == 7


def test_every_mode_but_the_nine_twists_is_behind_exactly_one_card(driver):
    found = ["versus"]  # Vs CPU starts it.
    click(driver, "Play")
    for card in labels(driver)[1:4]:
        found += modes_behind(driver, card)
    click(driver, "More modes")
    *groups, custom, own = labels(driver)
    for card in groups:
        found += modes_behind(driver, card)
    assert (custom, own, len(MODIFIERS)) == ("Custom game", "Your modes", 9)
    assert sorted(found) == sorted(MODES.keys() - MODIFIERS.keys())


def test_a_mode_on_a_shared_card_starts_and_is_then_first_under_recent(driver):
    for card, name in (("Digging", "survival"), ("Retro", "master")):
        click(driver, "Play", "More modes", card, MODES[name].title, "Start")
        assert driver.scene.mode is MODES[name]
        driver.app.scenes.pop_to_root()
        driver.settle()
    click(driver, "Play", "More modes")
    assert modes_behind(driver, "Recent") == ["master", "survival"]


def test_a_card_shows_the_best_as_soon_as_the_player_is_back(driver):
    click(driver, "Play")
    assert not [text for text in driver.texts() if text.startswith("Best")]
    click(driver, "Marathon", "Start")
    game = driver.scene.game
    top_out(driver)
    click(driver, "Back", "Back")
    assert (driver.at, f"Best {game.tally.score:,}" in driver.texts()) == ("PlayMenuScene", True)


def test_sprint_with_invisible_hides_the_stack_and_has_its_own_table(driver):
    click(driver, "Play", "Sprint", "Modifiers", "Invisible", "Back")
    assert "icons/check" in driver.screen().drawn("picture")
    assert "This game has its own score table." in " ".join(driver.texts())
    click(driver, "Start")
    mode = driver.scene.mode
    assert (list(mode.modifiers), mode.definition["mechanics.fading"]) == (["invisible"], True)
    assert driver.scene.game.blueprint.goals[0].target == 40
    top_out(driver)
    click(driver, "Play again")
    assert driver.scene.mode == mode
    top_out(driver)
    driver.play(Setup.checked("sprint", 1))
    top_out(driver)
    tables = [record.table for record in driver.app.archive.records.by_file.values()]
    assert sorted(map(tables.count, set(tables))) == [1, 2]
    assert {table.mode for table in tables} == {mode, MODES["sprint"]}


def test_a_modifier_that_is_switched_off_again_leaves_the_plain_mode(driver):
    click(driver, "Play", "Sprint", "Modifiers", "Big", "Invisible")
    assert set(driver.scene.setup.mode.modifiers) == {"big", "invisible"}
    click(driver, "Big", "Invisible", "Start")
    assert driver.scene.mode is MODES["sprint"]


def test_a_modifier_that_cannot_be_used_says_why_and_changes_nothing(driver):
    click(driver, "Play", "Sprint", "Modifiers", "Invisible", "Fading")
    assert "the stack already fades" in driver.app.notices.waiting[0]
    assert (driver.scene.menu.current.is_possible, driver.scene.menu.current.is_on) == (False, False)
    click(driver, "Start")
    assert list(driver.scene.mode.modifiers) == ["invisible"]


def test_modifiers_are_named_only_once_they_are_on_and_stay_on_for_that_mode(driver):
    click(driver, "Play", "Sprint")
    assert not {each.title for each in MODIFIERS.values()} & set(driver.texts())
    click(driver, "Modifiers", "Invisible", "Big", "Back", "Back", "Ultra")
    assert driver.scene.setup.mode is MODES["ultra"]
    click(driver, "Back", "Sprint")
    assert "Invisible · Big" in driver.texts()
    click(driver, "Start")
    assert set(driver.scene.mode.modifiers) == {"invisible", "big"}


def test_a_suspended_game_with_modifiers_is_offered_by_its_own_mode_only(driver):
    driver.play(Setup.checked(modified(MODES["sprint"], ["invisible"]), 1))
    driver.keys("space")
    driver.wait(2)
    driver.keys("escape")
    click(driver, "Save and quit")
    driver.settle()
    pick(driver, "ultra")
    assert not [label for label in labels(driver) if label.startswith("Continue")]
    pick(driver, "sprint")
    click(driver, next(label for label in labels(driver) if label.startswith("Continue")))
    driver.wait_for(lambda: driver.at == "PauseScene")
    click(driver, "Resume")
    assert list(driver.scene.mode.modifiers) == ["invisible"]


def test_a_preview_announces_nothing_and_has_labels_only_if_it_is_large():
    preview, small, large = Preview(MODES["marathon"], MODES["marathon"].defaults), Recorder(), Recorder()
    while not preview.game.levels[0].tally.lines:
        preview.update(0.1)
    preview.draw(small, Box(0, 0, 300, 300))
    preview.draw(large, Box(0, 0, 600, 600))
    assert (small.drawn("text"), large.drawn("text")) == ([], ["Hold", "Next"])


def test_a_mode_without_falling_pieces_offers_no_modifiers(driver):
    pick(driver, "maze")
    assert ("Start" in driver.texts(), "Modifiers" in driver.texts()) == (True, False)
