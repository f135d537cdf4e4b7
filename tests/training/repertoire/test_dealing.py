import pytest

from tetris.bot.api import Hand, Opener, Stage, build_order, openers, openers_and_mirrors, tree_of
from tetris.bot.solving.openers import first_bags
from tetris.engine.resources import resource_path
from tetris.engine.rng import Rng, Stream
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.bags import BAG
from tetris.training.repertoire.dealing import Deal, buildable_drill, deal_path, exercise_for


def played(exercise, steps):
    attempt = Attempt(exercise, {}, lambda setup, level: [Demonstrator(level, steps, gap=1)])
    attempt.session.start()
    for _ in range(3000):
        if attempt.referee.verdict:
            break
        attempt.session.step()
    return attempt


def only(path):
    return path[0]._replace(then=(only(path[1:]),) if path[1:] else ())


@pytest.mark.parametrize("opener", openers_and_mirrors(), ids=lambda opener: opener.title)
def test_every_path_is_played_with_real_keys_from_real_bags_and_is_accepted(opener):
    for path in (path for variant in opener.variants for path in variant.paths()):
        deal = deal_path(path, Rng(1, Stream.PIECES))
        assert all(sorted(deal.queue[at : at + 7]) == list(BAG) for at in range(0, len(deal.queue), 7))
        steps = exercise_for("", "", "", [opener._replace(variants=(only(path),))], deal, 1).solution
        attempt = played(exercise_for("", "", "", [opener], deal, 1), steps)
        tally = attempt.level.tally
        assert attempt.referee.verdict.success, path
        assert tally.spins >= sum(stage.spun for stage in path)
        assert tally.perfect_clears == bool(path[-1].clear_lines)


def test_every_drawing_in_the_files_is_in_its_tree():
    for file, opener in zip(sorted(resource_path("openers").glob("*.toml")), openers().values(), strict=True):
        paths = [path for variant in opener.variants for path in variant.paths()]
        drawings = {(stage.rows, stage.held) for path in paths for stage in path}
        assert len(drawings) == file.read_text("utf-8").count("[[bags]]"), opener.name


def test_the_same_outline_from_the_same_pieces_is_accepted():
    opener = openers()["perfect-clear-opener"].first_bag()
    forms = opener.variants[0].forms
    exercise = exercise_for("", "", "", [opener], Deal("LOJZTSI"), 1)
    assert build_order(*forms[0], Hand("LOJZTSI")) is None
    assert played(exercise, build_order(*forms[1], Hand("LOJZTSI"))).referee.verdict.success


def test_a_variant_that_the_next_bag_cannot_continue_is_a_success():
    opener = openers()["mko-stacking"]
    exercise = exercise_for("", "", "", [opener], Deal("IJLOSZT" + "SOILJTZ"), 1)
    attempt = played(exercise, build_order(*opener.variants[1].target, Hand("IJLOSZT")))
    assert (attempt.referee.verdict.success, attempt.level.tally.pieces) == (True, 6)


def test_dpc_begins_with_each_left_over_piece_in_the_hold():
    sides = openers()["dpc"], openers()["dpc"].mirror()
    drills = [buildable_drill(side, 1, 1, index) for side in sides for index in range(len(side.variants))]
    assert {each.definition["held"] for each in drills} == set(BAG)


def test_the_bots_build_only_the_first_drawing():
    drawn, mirrored = first_bags("perfect-clear-opener")
    assert drawn == openers()["perfect-clear-opener"].variants[0].forms[0]
    assert len(drawn.pieces) == len(mirrored.pieces) == 6


@pytest.mark.parametrize("second", [("XXXi......",) * 4, ("XXXoooo...",) * 4])
def test_a_continuation_is_dealt_whatever_the_stage_before_leaves(second):
    stages = [Stage(("lll.......", "loo.......", "joo.......", "jjj.......")), Stage(second)]
    opener = Opener("own", "Own", "", tree_of(stages))
    pieces = sum(len(stage.target.pieces) for stage in stages)
    assert {len(buildable_drill(opener, seed, 1).solution) for seed in range(8)} == {pieces}
