import pytest

from tests.support import rerun, run
from tetris import Button
from tetris.engine.buttons import Key
from tetris.engine.commands import SetQueue, Undo
from tetris.engine.input import PointerDown, PointerMoved, PointerUp, Typed
from tetris.game.formats import fumen
from tetris.game.formats.commands import read_command
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup


@pytest.fixture
def game(driver):
    return driver.play(Setup.checked("practice", 1))


def position(game):
    return {key: value for key, value in game.state().items() if key != "tick"}


def test_undo_and_redo_go_all_the_way_and_topping_out_offers_undo(driver, game):
    history = [position(game)]
    while not game.topped_out:
        driver.keys("c", "space")
        driver.wait(0.05)
        history.append(position(game))
    driver.wait(3)
    assert (driver.at, game.over, "Topped out" in driver.texts()) == ("PracticeScene", False, True)
    twin = game.copy()
    for earlier in [*history[-2::-1], history[0]]:
        driver.keys("backspace")
        assert position(game) == earlier
    for later in history[1:]:
        driver.down("y", ctrl=True)
        assert position(game) == later
    twin.apply(Undo())
    assert position(twin) == history[-2]


def test_every_tool_is_recorded_and_resumes(driver, game, new_driver):
    for event in (PointerDown(495, 670), PointerMoved(640, 670), PointerMoved(700, 670), PointerUp(700, 670)):
        driver.app.handle(event)
    assert game.state()["board"] == ["XXXXXXXX.."]
    driver.click_at(495, 670)
    assert game.state()["board"] == [".XXXXXXX.."]
    driver.keys("backspace", "backspace")
    assert game.state()["board"] == []
    driver.keys("enter", "q")
    driver.app.handle(Typed("o, t!"))
    driver.keys("enter", *["right"] * 4, "space", "g")
    driver.wait(1.1)
    assert (game.tally.lines, game.piece.shape.name, game.piece.y + game.piece.form.bottom) == (1, "T", 18)
    driver.app.close()

    later = new_driver()
    later.keys("enter")
    later.wait(0.1)
    later.keys("enter")
    assert later.scene.game.state() == game.state()
    later.keys("backspace")
    assert later.scene.game.tally.lines == 0


def test_fumen_through_the_clipboard(driver, game):
    driver.host.copied = fumen.encode(["ZZ........"]) + "vhAAgH"
    driver.keys("left_ctrl")
    driver.down("v", ctrl=True)
    driver.keys("pagedown", "pagedown")
    assert (game.state()["board"], game.piece.state, "Page 2 of 2" in driver.texts()) == (
        ["ZZ........"],
        0,
        True,
    )
    before, driver.host.copied = game.state(), "v115@nonsense"
    driver.down("v", ctrl=True)
    assert "Not loaded" in driver.app.notices.waiting[0]
    assert game.state() == before


def test_a_copied_fumen_carries_the_hold_and_the_queue(driver, game):
    driver.keys("space", "c", "b")
    before = game.state()
    later = driver.play(Setup.checked("practice", 2))
    driver.keys("v")
    assert [later.state()[key] for key in ("board", "hold", "next", "piece")] == [
        before[key] for key in ("board", "hold", "next", "piece")
    ]


def test_pages_survive_continue_and_restart(driver, game, new_driver):
    driver.host.copied = fumen.encode(["ZZ........"]) + "vhAAgH" * 2
    driver.keys("v", "pagedown", "space", "escape")
    driver.click("Save and quit")
    driver.app.close()
    later = new_driver()
    later.click("Continue")
    later.wait_for(lambda: later.at == "PauseScene")
    later.click("Resume")
    later.wait(3)
    assert "Page 2 of 3" in later.texts()
    later.keys("escape")
    later.click("Restart")
    later.wait(4)
    assert ("Page 2 of 3" in later.texts(), later.scene.game.state()["board"]) == (True, ["ZZ........"])
    later.keys("pagedown")
    assert "Page 3 of 3" in later.texts()


def test_the_keys_of_a_hint_lead_to_its_place(driver, game):
    for _ in range(8):
        driver.keys("h")
        driver.wait(0.05)
        coach = driver.scene.coach
        assert "Hint" in driver.texts()
        for key in coach.keys:
            button = key.button
            game.press(button)
            run(game, 70 if key.to_wall or button is Button.DOWN else 1)
            game.release(button)
        assert sorted(game.tally.last_lock.cells) == coach._cells
    assert game.tally.faults == 0


def test_with_the_coach_on_a_faulty_piece_comes_back(driver, game):
    driver.keys("k", "left", "space")
    before = position(game)
    driver.keys("x", "x", "x", "x", "right", "space")
    assert (position(game), driver.scene.coach.keys) == (before, [Key(Button.RIGHT), Key(Button.HARD_DROP)])
    assert "6 keys; 2 would do" in driver.texts()
    assert rerun(driver.scene.recording.replay).game.state() == game.state()


@pytest.mark.parametrize(
    "command",
    [
        {"do": "paint", "cells": [[0]], "letter": "X"},
        {"do": "paint", "cells": [], "letter": "?"},
        {"do": "board", "rows": 3},
        {"do": "queue"},
    ],
)
def test_a_wrong_command_changes_nothing(game, command):
    before = game.state()
    with pytest.raises(ValueError):
        game.apply(read_command(command))
    assert game.state() == before


def test_undo_forgets_what_was_pressed_after_a_top_out(driver, game):
    while not game.topped_out:
        driver.keys("space")
    driver.keys("c", "x", "backspace", "backspace", "space")
    assert (game.hold.shape, game.piece.state) == (None, 0)


@pytest.mark.parametrize(("height", "dealt"), [(20, "T"), (21, "O")], ids=["locked", "found no room"])
def test_clearing_the_board_never_deals_a_locked_piece_again(driver, height, dealt):
    game = driver.play(Setup.checked("practice", 1, opening=Opening(["XXXXXXXXX."] * height, "OT")))
    driver.keys("space")
    assert game.topped_out
    driver.keys("delete")
    assert game.state()["piece"]["name"] == dealt


def test_a_bound_ctrl_beats_the_shortcuts_and_a_spare_one_blocks_no_other_key(driver, game):
    start = game.piece.x
    driver.down("left_ctrl", ctrl=True)
    driver.down("left", ctrl=True)
    assert (game.piece.x, game.piece.state) == (start - 1, 0)
    driver.up("left_ctrl")

    driver.app.settings.set("keys.blocks", "down", ["left_ctrl"])
    driver.down("left_ctrl", ctrl=True)
    driver.down("c", ctrl=True)
    driver.wait(0.2)
    assert (bool(game.hold.shape), game.tally.score > 0, driver.host.copied) == (True, True, "")
    driver.keys("b")
    assert driver.host.copied.startswith("v115@")


def test_the_garbage_tool_is_recorded_and_undone(driver):
    game = driver.play(Setup.checked("practice", 1))
    driver.keys("j", "j")
    driver.wait(1)
    driver.keys("j")
    holes = [row.index(".") for row in game.state()["board"]]
    assert (len(holes), holes[0] == holes[1] != holes[2]) == (3, True)
    assert rerun(driver.scene.recording.replay).game.state()["board"] == game.state()["board"]
    assert [driver.keys("backspace") or len(game.board.rows) for _ in range(2)] == [2, 0]


def test_the_finder_follows_the_position(driver):
    driver.play(Setup.checked("practice", 1, opening=Opening(["XXXXXX...."] * 2, "OOSZSZS")))
    driver.keys("f")
    driver.wait(0.1)
    assert {"Perfect clear", "In 2: O O", "1", "2"} <= set(driver.texts())
    driver.scene.session.perform([SetQueue("SSSSSSSS")])
    driver.wait(0.2)
    assert "No perfect clear" in driver.texts()


def test_the_finder_gives_the_chance_of_a_clear_that_is_out_of_sight(driver):
    board = ["X........X", "XX.......X", "XXX......X", "XXXXXX...X"]
    driver.play(Setup.checked("practice", 1, opening=Opening(board, "SZOJLT")))
    driver.keys("f")
    for _ in range(200):
        driver.wait(0.02)
        if driver.scene.finder.finding.progress is None:
            break
    finding = driver.scene.finder.finding
    assert finding.headline.startswith("Chance: ") and finding.headline in driver.texts()
    assert finding.move.name in "SZ"
    driver.keys("f")
    assert finding.headline not in driver.texts()
