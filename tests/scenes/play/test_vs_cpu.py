"""Choosing an opponent, and the faces of a match."""

import pytest

from tests.support import UPRIGHT_I, WELL
from tetris.engine.input import PointerMoved
from tetris.game.modes.opening import Opening
from tetris.game.modes.opponents import ENGINE, OPPONENTS, STYLES
from tetris.game.modes.setup import Setup


def click(driver, *labels):
    for label in labels:
        driver.click(label)
        driver.app.update(0)


def bots(driver):
    return [seat.bot for seat in driver.scene.session.setup.seats]


def faces(driver):
    return [name.removeprefix("faces/") for name in driver.screen().drawn("picture") if "faces/" in name]


def test_each_opponent_has_a_face_and_a_line_about_its_style(driver):
    click(driver, "Play", "Vs CPU")
    for strength, name in OPPONENTS.items():
        assert (driver.scene.opponent, driver.texts().count(name) > 1) == (strength, True)
        assert STYLES[strength] in " ".join(driver.texts())
        assert faces(driver)[1] == f"{strength}-attack"
        driver.keys("right")
        driver.app.update(0)


def test_a_duel_is_against_the_chosen_face_and_goes_on_its_record(driver):
    click(driver, "Play", "Vs CPU", "Flint", "Start")
    assert (driver.scene.mode.name, bots(driver)) == ("versus", [None, 5])
    driver.scene.skip_countdown()
    while driver.at == "PlayScene":
        driver.keys("space")
        driver.wait(0.1)
    driver.wait(0.6)
    click(driver, "Back")
    assert (driver.scene.opponent, "Won 0, lost 1" in driver.texts()) == (5, True)
    click(driver, "Ripple")
    driver.app.update(0)
    assert "Not played yet" in driver.texts()


def test_a_win_earns_a_star_and_moves_the_suggestion_on(driver):
    game = driver.play(Setup.checked("versus", 1, {"strength": 1}))
    driver.keys("space")
    game.levels[1].finish(won=False)
    driver.wait_for(lambda: driver.at == "ResultsScene" and driver.scene.age > 0.6)
    assert {"You win", "Next: Sprout"} <= set(driver.texts())
    click(driver, "Back", "Play", "Vs CPU")
    assert (driver.scene.opponent, driver.screen().drawn("picture").count("icons/star")) == (2, 1)
    driver.keys("left")
    driver.app.update(0)
    assert "Won 1, lost 0" in driver.texts()


def test_moving_the_focus_or_the_pointer_leaves_the_opponent_alone(driver):
    click(driver, "Play", "Vs CPU", "Ember")
    roster = driver.scene.menu.box_of(0)
    driver.app.handle(PointerMoved(roster.right - 10, roster.center[1]))
    driver.keys(*["down"] * 6)
    assert driver.scene.menu.current.label == "Start"
    driver.keys("enter")
    assert bots(driver) == [None, 3]


def test_the_countdown_of_a_duel_is_in_each_well(driver):
    click(driver, "Play", "Vs CPU", "Start")
    driver.wait(0.5)
    places = [x for kind, what, x, _ in driver.screen().calls if (kind, what) == ("text", "3")]
    assert places == pytest.approx([328, 952], abs=2)


def test_a_duel_takes_modifiers(driver):
    click(driver, "Play", "Vs CPU", "Ember", "Modifiers", "Invisible", "Start")
    assert (list(driver.scene.mode.modifiers), bots(driver)) == (["invisible"], [None, 3])


@pytest.mark.parametrize(("name", "line_up"), [("Flint", [5, 4, 3]), ("Sprout", [2, 1, 3])])
def test_a_battle_adds_the_nearest_weaker_opponents(driver, name, line_up):
    click(driver, "Play", "Vs CPU", "Match", name, "Start")
    assert (driver.at, bots(driver)) == ("LocalBattleScene", [None, *line_up])
    assert not driver.scene.game.levels[0].blueprint.goals


def test_a_race_against_four_alike(driver):
    click(driver, "Play", "Vs CPU", "Match", "Match", "Opponents", "More options", "Line-up", "Back")
    click(driver, "Gale", "Start")
    names = [seat.name for seat in driver.scene.session.setup.seats]
    assert (bots(driver), len(set(names))) == ([None, 6, 6, 6, 6], 5)
    assert driver.scene.game.levels[0].blueprint.goals[0].target == 40


def test_a_spectator_always_has_two_bots_to_watch(driver):
    driver.app.settings.set("rooms", "bots", 1)
    click(driver, "Play", "Vs CPU", "Match", "More options", "Spectate", "Back", "Ember", "Start")
    assert (bots(driver), driver.scene.game.own_seat) == ([3, 2], None)


def test_an_engine_has_a_card_only_if_the_settings_name_one(new_driver, home):
    def cards(driver):
        click(driver, "Play", "Vs CPU")
        return list(driver.scene.roster.names)

    plain = new_driver()
    assert cards(plain) == [*OPPONENTS]
    plain.app.close()
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("[engines]\nMine = 'never-started'\n")
    driver = new_driver()
    assert cards(driver) == [*OPPONENTS, ENGINE]
    assert ("Mine" in driver.texts(), "engine-calm" in faces(driver)) == (True, True)


def test_a_face_shows_an_attack_and_then_calms_down(driver):
    driver.play(Setup.checked("versus", 1, opening=Opening(["X........."] + [WELL] * 4, "I", UPRIGHT_I)))
    assert faces(driver) == ["player-calm", "1-calm"]
    driver.keys("space")
    driver.wait(0.3)
    assert faces(driver)[0] == "player-attack"
    driver.wait(1.5)
    assert faces(driver)[0] == "player-calm"


def test_a_bot_shows_its_own_attack(driver):
    game = driver.play(
        Setup.checked("versus", 1, {"strength": 8}, Opening(["X........."] + [WELL] * 4, "I", UPRIGHT_I))
    )
    driver.wait_for(lambda: game.totals(1).attack)
    driver.wait(0.3)
    assert faces(driver) == ["player-calm", "8-attack"]


def test_faces_show_danger_and_then_who_won(driver):
    game = driver.play(Setup.checked("versus", 1, opening=Opening(["X........."] * 17)))
    driver.wait(0.1)
    assert faces(driver) == ["player-danger", "1-danger"]
    while not game.over:
        driver.keys("space")
        driver.wait(0.05)
    assert (driver.at, faces(driver)) == ("PlayScene", ["player-lose", "1-win"])
