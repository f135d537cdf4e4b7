"""Modifiers, which combine with any mode that can take them."""

import json

import pytest

from tests.game.modes.test_shipped import Careless, played
from tests.game.modes.test_twists import tiles_drawn
from tests.support import WELL, bottom, only, play_a_little, run, tap, top_out
from tetris import Button, new_game
from tetris.app.cli.main import main
from tetris.engine.events import Cleared
from tetris.game.modes.catalog import MODES, find_mode, modified
from tetris.game.modes.files.keys import MODIFIER_NAMES
from tetris.game.modes.files.modifiers import MODIFIERS
from tetris.profile.games.record import Table
from tetris.profile.progress.medals import has_medals

DROP = Button.HARD_DROP


def sprint(*modifiers, **start):
    return new_game("sprint", seed=1, modifiers=modifiers, **start)


def dealt(game, count):
    shapes = []
    for _ in range(count):
        shapes.append(game.piece.shape)
        tap(game, DROP)
        game.board.clear()
    return shapes


def test_the_menus_and_mode_files_know_the_same_modifiers():
    assert tuple(MODIFIERS) == MODIFIER_NAMES


@pytest.mark.parametrize(
    ("modifiers", "tiles"), [([], [4, 4]), (["fading"], [4, 0]), (["invisible"], [0, 0])]
)
def test_a_locked_piece_stays_fades_or_vanishes(modifiers, tiles):
    game, seen = sprint(*modifiers, queue="O" * 9), []
    tap(game, DROP)
    game.piece.set_falling(False)
    for ticks in (12, 350):
        run(game, ticks)
        seen.append(tiles_drawn(game))
    assert (seen, game.state()["board"]) == (tiles, ["....OO...."] * 2)


def test_blind_has_no_previews_no_hold_and_no_bag():
    game = sprint("blind")
    tap(game, Button.HOLD)
    assert (game.state()["next"], game.state()["hold"]) == ([], None)
    assert len(set(dealt(game, 7))) < 7


def test_drought_never_deals_an_i():
    assert {shape.name for shape in dealt(sprint("drought"), 40)} == set("JLOSTZ")


def test_with_no_turns_a_piece_keeps_its_way_up():
    game = sprint("no-turns")
    for _ in range(10):
        before = game.state()["piece"]
        tap(game, Button.ROTATE_CW)
        assert game.state()["piece"] == before
        dealt(game, 1)


def test_pentominoes_are_eighteen_shapes_of_five_cells_in_a_wider_well():
    game = sprint("pentominoes")
    assert (len(game.piece.cells), len(set(dealt(game, 18))), game.board.width) == (5, 18, 12)


def test_big_halves_the_well_and_keeps_the_goal():
    game, usual = sprint("big"), sprint()
    assert (game.board.width, game.blueprint.goals) == (5, usual.blueprint.goals)
    assert modified(MODES["sprint"], ["big"]).definition["height"] == 10


@pytest.mark.parametrize(("modifiers", "steps"), [([], [1]), (["cascade"], [1, 2])])
def test_with_cascade_a_loose_patch_falls_and_chains(modifiers, steps):
    piece = {"state": "R", "cells": [[9, y] for y in range(1, 5)]}
    game = sprint(*modifiers, board=[".SS.......", WELL, "X..XXXXXXX"], queue="IO", piece=piece)
    assert [clear.step for clear in only(Cleared, tap(game, DROP) + run(game, 60))] == steps


def test_with_20g_a_piece_appears_on_the_stack_and_falls_at_once():
    start = {"board": ["...XXXX..."] * 3, "queue": "I"}
    game = sprint("20g", **start)
    assert bottom(game) == 3 < bottom(sprint(**start))
    game.board.clear()
    run(game, 1)
    assert bottom(game) == 0


@pytest.mark.parametrize("name", MODES)
def test_a_mode_plays_and_replays_with_each_modifier_or_says_why_not(name):
    for modifier in MODIFIERS:
        try:
            mode = modified(MODES[name], [modifier])
        except ValueError as error:
            reason = str(error)
            assert reason.startswith(MODES[name].title) and not reason.endswith("()"), modifier
            assert name not in ("marathon", "sprint", "ultra", "zen"), reason
            continue
        game, _ = played(mode, Careless, most_pieces=3)
        assert game.result().pieces == 3 or game.over, modifier


@pytest.mark.parametrize(
    ("mode", "modifiers", "words"),
    [
        ("maze", ["big"], "no falling pieces"),
        ("sprint", ["invisible", "fading"], "already fades"),
        ("sprint", ["drought", "pentominoes"], "already other ones"),
        ("20g", ["20g"], "already land at once"),
        ("cascade", ["cascade"], "already fall"),
        ("classic", ["20g"], "would lock"),
    ],
)
def test_a_combination_that_cannot_work_gives_its_reason(mode, modifiers, words):
    for order in (modifiers, modifiers[::-1]):
        with pytest.raises(ValueError, match=words):
            new_game(mode, modifiers=order)


@pytest.mark.parametrize("modifiers", [["invisibel"], ["big", 3], [None], [["big"]], 7, True, {"big": True}])
def test_a_bad_argument_is_named(modifiers):
    with pytest.raises(ValueError, match="modifiers"):
        new_game("sprint", modifiers=modifiers)


def test_order_and_repeats_do_not_matter():
    names = ["big", "pentominoes", "20g", "invisible"]
    one, other = (modified(MODES["sprint"], each) for each in (names, [*names[::-1], "big"]))
    assert (one, one.title, one.definition) == (other, other.title, other.definition)
    assert one.title == "Sprint · Invisible · Pentominoes · Big · 20G"
    assert modified(MODES["sprint"], []) is MODES["sprint"] != one


def test_a_modified_game_has_its_own_table_even_when_the_index_is_made_again(new_driver, home, capsys):
    modes = [modified(MODES["marathon"], names) for names in ([], ["invisible"], ["fading"])]
    tables, driver, scores = [Table.of(mode, mode.defaults) for mode in modes], new_driver(), []
    for seed, mode in enumerate(modes):
        game = play_a_little(driver, mode, seed)
        top_out(driver)
        driver.keys("escape")
        scores.append([game.tally.score])
    assert [has_medals(table) for table in tables] == [True, False, False]

    for has_index in (True, False):
        driver.app.close()
        if not has_index:
            driver.app.paths.scores.unlink()
        driver = new_driver()
        records = driver.app.archive.records
        assert [[each.closing.score for each in records.top(table)] for table in tables] == scores
        assert records.title(tables[1]) == "Marathon · Invisible"

    assert main(["scores", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert sorted((row["mode"], row["modifiers"], row["rank"], [row["score"]]) for row in rows) == [
        ("marathon", [], 1, scores[0]),
        ("marathon", ["fading"], 1, scores[2]),
        ("marathon", ["invisible"], 1, scores[1]),
    ]


def mode_file(folder, text):
    (path := folder / "mine.toml").write_text(f'name = "Mine"\nbased_on = "sprint"\n{text}\n')
    return path


def test_a_mode_file_applies_its_modifiers_to_its_own_values(tmp_path):
    path = mode_file(tmp_path, 'width = 16\nmodifiers = ["big", "No turns"]')
    assert (find_mode(path).modifiers, new_game(path).board.width) == (("no-turns", "big"), 8)
    assert new_game(path, modifiers=["invisible"]).board.width == 8


@pytest.mark.parametrize("name", MODIFIERS)
def test_a_modifier_cannot_be_applied_a_second_time(tmp_path, name):
    path = mode_file(tmp_path, f'width = 20\nmodifiers = ["{name}"]')
    assert find_mode(path).modifiers == (name,)
    with pytest.raises(ValueError, match="cannot take"):
        new_game(path, modifiers=[name])


@pytest.mark.parametrize(
    ("names", "words"), [('["huge"]', "huge"), ('["invisible", "fading"]', "already fades")]
)
def test_a_mode_file_with_wrong_modifiers_names_the_line(tmp_path, names, words):
    with pytest.raises(ValueError, match=rf"mine\.toml.*3.*{words}"):
        find_mode(mode_file(tmp_path, f"modifiers = {names}"))
