"""The player's modes in the window: listed, played, ranked, made and shared."""

import json

import pytest

from tests.support import pick, rerun, top_out
from tetris.app.cli.main import main
from tetris.engine.input import FileDropped, Typed
from tetris.game.modes.catalog import MODES, STAGES, find_mode
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay
from tetris.scenes.play.custom.presets import CUSTOM_PRESETS
from tetris.scenes.play.custom.rows import PAGES

NARROW = 'name = "Narrow"\nwidth = 4\nboard = ["XX.."]\nqueue = "III"\ngoal = { lines = 2 }\n'


@pytest.fixture
def narrow(home):
    (home / "modes").mkdir(parents=True, exist_ok=True)
    (home / "modes" / "narrow.toml").write_text(NARROW)
    return home / "modes" / "narrow.toml"


def finish(driver):
    driver.scene.skip_countdown()
    played = driver.scene
    top_out(driver)
    return played


def open_custom_game(driver):
    for label in ("Play", "More modes", "Custom game"):
        driver.click(label)
    return driver.scene.draft


def open_page(driver, page):
    if driver.at == "CustomGameScene":
        driver.click("Advanced rules")
    driver.click(page)


def draft_beneath(driver):
    """Leave Advanced rules, and return the draft of the custom game."""
    driver.keys("escape")
    return driver.scene.draft


def type_in(driver, label, text):
    driver.click(label)
    driver.app.handle(Typed(text))
    driver.keys("enter")
    driver.wait(0.1)


def test_a_file_is_listed_beside_a_wrong_one_played_and_remembered(narrow, new_driver):
    narrow.with_name("bad.toml").write_text('name = "Bad"\n\nwidht = 4')
    driver = new_driver()
    for label in ("Play", "More modes", "Your modes"):
        driver.click(label)
    driver.keys("down")
    assert "bad.toml, line 3: 'widht' is not a key; did you mean width?" in " ".join(driver.texts())
    driver.keys("up", "enter", "enter")
    finish(driver)
    assert {"Complete", "New personal best"} <= set(driver.texts())
    driver.app.close()
    later = new_driver()
    for label in ("Play", "More modes", "Recent"):
        later.click(label)
    assert (later.scene.title, later.scene.strip) == ("Narrow", None)
    assert any(text.startswith("Best 0:00.") for text in later.texts())


def test_a_changed_file_gets_a_fresh_table_and_replays_outlive_it(narrow, new_driver, home, capsys):
    driver = new_driver()
    for text in (NARROW, "# Only a comment.\n" + NARROW, NARROW.replace("lines = 2", "lines = 3")):
        narrow.write_text(text)
        driver.app.handle(FileDropped(narrow))
        played = finish(driver)
        driver.keys("escape")
    driver.app.close()
    narrow.unlink()
    assert rerun(load_replay(played.recording.path)).game.state() == played.game.state()
    for _ in ("from the index", "from the replays"):
        main(["scores"])
        tables = [block.splitlines() for block in capsys.readouterr().out.split("\n\n")]
        assert [(rows[0], len(rows) - 1) for rows in tables] == [
            ("Narrow (version 1)", 2),
            ("Narrow (version 2)", 1),
        ]
        (home / "scores.sqlite3").unlink()


def test_a_suspended_game_goes_on_without_its_file(narrow, new_driver):
    driver = new_driver()
    game = driver.play(Setup.checked(narrow))
    driver.keys("space")
    driver.app.close()
    narrow.unlink()
    later = new_driver()
    later.click("Continue")
    later.wait_for(lambda: later.at == "PauseScene")
    later.keys("escape")
    assert later.scene.game.state() == game.state()


def test_a_file_that_borrows_our_name_does_not_get_our_table(driver, tmp_path):
    (tmp_path / "a.toml").write_text(NARROW.replace("Narrow", "Sprint"))
    driver.app.handle(FileDropped(tmp_path / "a.toml"))
    finish(driver)
    assert [table.mode == MODES["sprint"] for table in driver.app.archive.records.tables()] == [False]


def test_a_wrong_file_that_is_dropped_gets_a_notice(driver, tmp_path):
    (tmp_path / "a.toml").write_text("nam = 1")
    driver.app.handle(FileDropped(tmp_path / "a.toml"))
    assert (driver.at, *driver.app.notices.waiting) == (
        "TitleScene",
        "a.toml, line 1: 'nam' is not a key; did you mean name?",
    )


def test_the_command_lists_ours_and_the_players(narrow, capsys):
    narrow.with_name("notes.txt").touch()
    assert main(["modes", "--json"]) == 0
    output = capsys.readouterr()
    rows = json.loads(output.out)
    assert [find_mode(row["name"]).title for row in rows] == [
        *(mode.title for mode in MODES.values()),
        *(stage.title for stage in STAGES.values()),
        "Narrow",
    ]
    assert (rows[0]["family"], rows[-1]["family"], "notes.txt is skipped" in output.err) == (
        "Essentials",
        "Yours",
        True,
    )


def test_only_the_options_that_apply_are_shown(driver):
    pick(driver, "versus")
    assert "Strength" in driver.texts()
    driver.keys("down", "right")
    driver.wait(0.1)
    assert (driver.at, "Strength" in driver.texts()) == ("ModeScene", False)


@pytest.mark.parametrize("name", MODES)
def test_each_mode_has_a_preview_that_plays(driver, name, monkeypatch):
    monkeypatch.setattr("tetris.game.modes.setup.fresh_seed", lambda: 1)  # Some seeds clear Panels' well.
    pick(driver, name)
    driver.wait(0.5)
    if not driver.scene.setup.preview:  # An illustrated mode shows its preview under Modifiers.
        driver.click("Modifiers")
        driver.wait(0.1)
    game = driver.scene.setup.preview.game
    assert (game.tick > 0, len(driver.screen().drawn("sprite")) > 7, driver.host.sounds.count("lock")) == (
        True,
        True,
        0,
    )


def test_a_custom_game_is_made_played_saved_and_kept(new_driver, home):
    driver = new_driver()
    open_custom_game(driver)
    type_in(driver, "Name", 'Thin "ice"')
    driver.keys("down", *["left"] * 6)
    open_page(driver, "Well")
    driver.click("Start board")
    driver.keys("enter", "right", "enter", *["right"] * 3, "enter")
    driver.click("Pieces")
    type_in(driver, "Queue", "ii")
    driver.click("Goal")
    driver.keys("down", "down", "enter")
    driver.app.handle(Typed("2"))
    driver.keys("enter", "escape")
    driver.click("Save")
    saved = (home / "modes" / "thin-ice.toml").read_text()
    board = 'board = [\n    "XX..",\n]'
    assert saved == f'name = "Thin \\"ice\\""\nwidth = 4\n{board}\nqueue = "II"\ngoal = {{ lines = 2 }}\n'
    driver.click("Play")
    assert finish(driver).game.won
    driver.app.close()
    assert open_custom_game(new_driver()).text == saved


def test_each_preset_starts_a_game_of_its_own(driver):
    open_custom_game(driver)
    games = {}
    for preset in CUSTOM_PRESETS:
        driver.click(preset.title)
        driver.app.update(0)
        assert [item.label for item in driver.scene.chips() if item.is_on] == [preset.title]
        editor = driver.scene
        driver.click("Play")
        games[preset.title] = driver.scene.mode.definition, driver.scene.game.board.width
        driver.app.scenes.pop_to(editor)
        driver.app.update(0)
    assert [games[title][1] for title in ("Plain", "Wide", "Tiny")] == [10, 16, 6]
    assert len({str(definition | {"name": ""}) for definition, _ in games.values()}) == len(CUSTOM_PRESETS)


def test_advanced_rules_keep_the_jargon_and_change_the_preset(driver):
    draft = open_custom_game(driver)
    driver.click("Wide")
    assert not {"Rotation", "Spins", "Mechanics"} & set(driver.texts())
    open_page(driver, "Rules")
    driver.click("Rotation")
    rotation = draft.values["rotation"]
    driver.click("File")
    assert {"width = 16", f'rotation = "{rotation}"'} <= set(driver.texts())
    driver.keys("escape")
    assert not any(chip.is_on for chip in driver.scene.chips())
    driver.click("Play")
    assert (driver.scene.game.board.width, driver.scene.game.rules.rotation.name) == (16, rotation)


def test_saving_never_replaces_another_file_unasked(narrow, driver):
    open_custom_game(driver)
    driver.host.copied = "```toml\r\n" + NARROW.replace("= 2", "= 3") + "```"
    for label in ("Paste", "Save", "Keep both", "Copy as text"):
        driver.click(label)
    assert (narrow.read_text(), narrow.with_name("narrow-2.toml").read_text()) == (NARROW, driver.host.copied)


def test_a_wrong_paste_or_combination_changes_nothing_and_says_why(driver):
    draft = open_custom_game(driver)
    before, driver.host.copied = draft.text, 'name = "A"\nwidht = 3'
    driver.click("Paste")
    assert (draft.text, "line 2" in driver.app.notices.waiting[0]) == (before, True)
    for label in ("Advanced rules", "Mechanics", "Throttle", "Back", "Play"):
        driver.click(label)
    assert (driver.at, "Not playable yet" in driver.texts()) == ("CustomGameScene", True)


@pytest.mark.parametrize("page", PAGES)
def test_every_row_of_the_custom_game_can_be_turned_either_way(driver, page):
    draft, texts = open_custom_game(driver), set()
    open_page(driver, page)
    driver.app.update(0)
    for row in range(len(driver.scene.page.menu.items)):
        for key in ("right", "right", "left"):
            if driver.scene.page.menu.items[row:] and driver.scene.page.menu.items[row].adjustable:
                driver.scene.page.menu.focus(row)
                driver.scene.enter_page()
                driver.keys(key)
                driver.wait(0.05, fps=20)
                driver.screen()
                texts.add(draft.text)
    assert len(texts) > 3


def test_a_position_in_practice_becomes_a_puzzle(driver):
    game = driver.play(Setup.checked("practice", 1, {"rotation": "srs+"}))
    driver.keys("c", "space", "u")
    assert "Won by" in driver.texts()
    puzzle = Setup.checked(draft_beneath(driver).mode).start()
    shown = ("board", "piece", "hold", "next")
    assert [puzzle.state()[key] for key in shown] == [game.state()[key] for key in shown]
    assert (puzzle.rules.rotation.name, len(puzzle.generator.queue)) == ("srs+", 5)


def test_a_shape_drawn_for_glide_is_dealt_and_kept(driver, home):
    pick(driver, "glide")
    driver.click("Shapes")
    driver.keys("right", "right")
    assert len(driver.scene.chosen) == 4
    driver.click("Draw a shape")
    driver.click("Done")
    assert (driver.at, *driver.app.notices.waiting) == ("GridScene", "Fill at least one cell.")
    driver.keys("left", "enter", "right", "up", "enter")
    driver.click("Done")
    driver.keys("escape")
    driver.click("Start")
    assert ".X/X." in [shape.name for shape in driver.scene.game.rules.dealing.shapes]
    assert (home / "shapes" / "drawn.txt").read_text().endswith("\n\n.X\nX.\n")


def test_nothing_that_was_drafted_is_lost(driver):
    draft = open_custom_game(driver)
    draft.set("board", ["XXXXXXXX.X"])
    drafted = draft.text
    for width in (9, 8, 9, 10):
        draft.set("width", width)
    assert draft.text == drafted
    driver.keys("escape", "escape")
    driver.click("Marathon")
    driver.keys("e")
    assert "marathon" in draft.text
    driver.click("Undo")
    assert draft.text == drafted


def test_a_puzzle_starts_with_a_goal_that_can_be_reached(driver):
    driver.play(Setup.checked("practice", 1))
    driver.keys(*["space"] * 4, "u")
    assert draft_beneath(driver).values.written_targets("goal") in ({"lines": 1}, {"lines": 2}, {"pieces": 6})
