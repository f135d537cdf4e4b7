"""The suggested placement, play with the mouse alone, and the prompt for Focus."""

from concurrent.futures import Future

import pytest

from tests.support import rerun
from tetris.engine.input import PointerMoved, RightClicked, Scrolled
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay
from tetris.scenes.play.assists.aiming import outline_of
from tetris.scenes.play.assists.assist import hold_box
from tetris.scenes.play.assists.pointer_play import PointerPlay
from tetris.scenes.play.assists.suggestion import Suggestion

HANDLINGS = [(), (("das_ms", 0), ("arr_ms", 0), ("soft_drop", 1))]


def start(driver, stage, handling=(), **options):
    for name, value in handling:
        driver.app.settings.set("handling", name, value)
    return driver.play(Setup.checked(STAGES[stage], 1, options | dict(handling)))


def assist(driver, kind):
    return next(each for each in driver.scene.assists if isinstance(each, kind))


def on_stage(driver, x, y):
    well = driver.scene.view.well_box
    cell = well.width / driver.scene.game.board.width
    return well.x + (x + 0.5) * cell, well.bottom - (y + 0.5) * cell


def point(driver, x, y):
    driver.app.handle(PointerMoved(*on_stage(driver, x, y)))
    return assist(driver, PointerPlay).placement.cells


def follow_suggestions(driver, until):
    """Click on each outline, and on the hold box when that is asked for. Return how often it was."""
    game, suggestion, holds = driver.scene.game, assist(driver, Suggestion), 0
    while not game.over and not until():
        driver.wait(1 / 60)
        driver.wait_for(lambda: suggestion.placement)
        cells = suggestion.placement.cells
        if suggestion.needs_hold:
            holds += 1
            assert driver.texts().count("Hold") == 2
            driver.click_at(*hold_box(driver.scene.view).center)
            driver.wait(1 / 60)
        assert suggestion.cells == cells
        driver.click_at(*on_stage(driver, *min(cells)))
        assert set(game.tally.last_lock.cells) == cells
    return holds


@pytest.mark.parametrize("handling", HANDLINGS)
def test_the_first_stage_is_won_by_pointing_and_clicking_and_replays_exactly(driver, handling):
    game = start(driver, "first-light", handling, pointer=True)
    recording = driver.scene.recording
    while not game.over and game.tally.pieces < 150:
        driver.wait_for(lambda: game.piece.active)
        tops = [max((y + 1 for x, y, _ in game.board.tiles() if x == each), default=0) for each in range(10)]
        shown = [(x, point(driver, x, tops[x])) for x in range(10)]

        def badness(option, tops=tops):
            cells = option[1]
            gaps = sum(y - tops[x] for x, y in cells if (x, y - 1) not in cells and y > tops[x])
            return 8 * gaps + sum(y for _, y in cells)

        x, cells = min(shown, key=badness)
        driver.click_at(*on_stage(driver, x, tops[x]))
        assert set(game.tally.last_lock.cells) == cells
    assert (game.won, game.handling.das_ms) == (True, driver.app.settings["handling"]["das_ms"])
    final = game.state()
    driver.app.scenes.pop_to_root()
    driver.settle()
    replay = load_replay(driver.app.archive.replay_path(recording.path.name))
    assert rerun(replay).game.state() == final


@pytest.mark.parametrize("handling", HANDLINGS)
@pytest.mark.parametrize("cell", [(4, 0), (3, 1)])
def test_a_click_in_the_slot_makes_the_t_spin(driver, handling, cell):
    game = start(driver, "corkscrew", handling, pointer=True)
    before = game.handling
    driver.click_at(*on_stage(driver, *cell))
    assert (game.tally.t_spin_doubles, game.handling) == (1, before)


def test_pointing_at_the_air_shows_a_placement_below_that_leaves_no_hole(driver):
    board = start(driver, "corkscrew", pointer=True).board
    cells = point(driver, 8, 15)
    assert 8 in {x for x, _ in cells}
    assert all((x, y - 1) in cells or board.filled(x, y - 1) for x, y in cells)


@pytest.mark.parametrize("way", ["wheel", "right click", "button"])
def test_turning_goes_through_every_way_round_and_outlasts_a_move(driver, way):
    game = start(driver, "corkscrew", pointer=True)
    pointer, outlines = assist(driver, PointerPlay), []
    point(driver, 7, 15)
    for _ in range(5):
        if way == "button":
            driver.click("Rotate")
        else:
            driver.app.handle(Scrolled(1) if way == "wheel" else RightClicked())
        outlines.append(outline_of(pointer.placement.cells))
    assert (len(set(outlines)), outlines[4], game.tally.pieces) == (4, outlines[0], 0)
    assert outline_of(point(driver, 1, 15)) == outlines[4]
    driver.app.handle(Scrolled(-1))
    assert outline_of(pointer.placement.cells) == outlines[3]


def test_the_countdown_shows_the_mouse_and_takes_no_click(driver):
    game = driver.app.flow.play(Setup.checked(STAGES["still-air"], 1, {"pointer": True})).game
    driver.app.scenes.settle()
    assert {"Wheel", "Click its box"} <= set(driver.texts())
    assert "Hard drop" not in driver.texts()
    driver.click_at(*on_stage(driver, 4, 0))
    assert game.tally.pieces == 0


def test_focus_and_pause_can_be_clicked(driver):
    game = start(driver, "still-air", pointer=True)
    driver.click_at(*driver.scene.view.focus_meter_box().center)
    assert (game.state()["focus"]["ticks_left"] > 0, game.tally.pieces) == (True, 0)
    driver.click("Pause")
    assert driver.at == "PauseScene"


def test_the_suggestions_work_towards_the_goal(driver):
    game = start(driver, "four-at-once", pointer=True, suggest=True)
    holds = follow_suggestions(driver, lambda: game.tally.pieces > 80)
    assert (game.won, game.tally.tetrises > 0, holds > 0) == (True, True, True)


def unusual_stages():
    blueprints = {name: Setup.checked(stage, 1).start().blueprint for name, stage in STAGES.items()}
    return [name for name, each in blueprints.items() if each.rules.field.width != 10]


def test_the_suggestions_clear_lines_in_wells_that_the_search_cannot_play(driver):
    assert unusual_stages()
    for name in unusual_stages():
        game = start(driver, name, pointer=True, suggest=True)
        follow_suggestions(driver, lambda game=game: game.tally.pieces >= 20)
        assert game.tally.lines >= 4, name
        driver.app.scenes.pop_to_root()
        driver.settle()


def test_a_suggestion_that_was_missed_gives_way_to_one_in_reach(driver):
    driver.app.settings.set("keys.blocks", "sonic_drop", ["s"])
    game = start(driver, "first-light", suggest=True)
    game.board.load(["....XX...."] * 9)
    suggestion = assist(driver, Suggestion)
    driver.keys("c")
    driver.wait(0.1)
    was_left = min(suggestion.cells)[0] < 4
    driver.keys(*["right" if was_left else "left"] * 5, "s")
    driver.wait(1 / 60)
    assert {x < 4 for x, _ in suggestion.cells} == {not was_left}


def test_a_search_that_never_answers_holds_nothing_up(driver, monkeypatch):
    monkeypatch.setattr(driver.app.flow._shell.bots, "_submit", lambda *job: Future())
    game = start(driver, "first-light", suggest=True)
    driver.wait(0.2)
    assert (game.tick > 0, assist(driver, Suggestion).placement) == (True, None)
    driver.wait(0.5, fps=60)
    assert assist(driver, Suggestion).placement


def test_the_key_for_focus_is_shown_until_it_has_been_used_three_times(new_driver):
    for is_shown in (True, True, True, False):
        driver = new_driver()
        start(driver, "still-air")
        assert ({"Focus is ready", "d"} <= set(driver.texts())) == is_shown
        driver.keys("d")
        assert "Focus is ready" not in driver.texts()
        driver.app.close()


def test_the_suggestions_seldom_ask_for_a_hold(driver):
    game = start(driver, "first-light", pointer=True, suggest=True)
    assert follow_suggestions(driver, lambda: game.tally.pieces >= 30) <= 5


@pytest.mark.parametrize(("pointer", "faults"), [(False, 1), (True, 0)])
def test_a_game_with_the_mouse_has_no_finesse_faults(driver, pointer, faults):
    game = start(driver, "first-light", pointer=pointer)
    driver.keys("left", "right", "space")
    assert (game.tally.pieces, game.tally.faults) == (1, faults)
