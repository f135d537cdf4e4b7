"""TETR.IO's timing, attacks and garbage, on games that are short enough to check by hand."""

import json

import pytest

from tests.play.imports import files
from tests.play.imports.files import SINGLE, VERSUS, attack, events, key
from tetris.engine.clears import Spin
from tetris.play.imports.games import GameKind, MeterStep, MoveStep, RiseStep
from tetris.play.imports.reading import read_import
from tetris.play.imports.tetrio.bags import queue_from
from tetris.play.imports.tetrio.game import TetrioGame
from tetris.play.imports.tetrio.garbage import TetrioGarbage
from tetris.play.imports.tetrio.options import TetrioHandling, TetrioOptions
from tetris.play.imports.tetrio.piece import TetrioPiece
from tetris.play.imports.tetrio.records import GarbageRecord
from tetris.play.imports.tetrio.scoring import TetrioTally
from tetris.play.imports.well import SHAPES, ImportedWell, Removed

QUAD, ONE_LINE = Removed(4, 0, False), Removed(1, 0, False)


def played(script, **settings):
    return read_import(json.dumps(files.solo(files.game(script, **settings)))).played[0].players[0]


def steps(player, kind):
    return [step for step in player.steps if isinstance(step, kind)]


def options(**settings):
    return TetrioOptions(seed=1, handling=TetrioHandling(10, 2, 6), hasgarbage=True, **settings)


@pytest.mark.parametrize("layout", [files.solo, files.old_solo])
def test_a_solo_game_yields_its_placements_in_either_layout(layout):
    game = read_import(json.dumps(layout()))
    assert (game.kind, game.names, game.date) == (GameKind.SPRINT, ("ada",), "2026-05-01T12:00:00+00:00")
    (player,) = game.played[0].players
    first, second, *_, last = player.locks
    assert (first.frame, first.piece, first.cells) == (20, "J", ((0, 0), (0, 1), (1, 0), (2, 0)))
    assert (second.piece, second.cells) == ("I", ((3, 0), (4, 0), (5, 0), (6, 0)))
    assert (last.piece, last.cells, last.lines) == ("L", ((7, 0), (8, 0), (9, 0), (9, 1)), 1)
    assert player.board[-2:] == ("SS........", "J........L")
    assert player.score == 100 + 2 * (21 + 21 + 19 + 17 + 15 + 21) - 12  # Each piece first fell a row itself.


def test_a_match_follows_each_player_through_its_rounds():
    game = read_import(json.dumps(files.match()))
    outcomes = [[(each.name, each.won, each.topped_out) for each in played.players] for played in game.played]
    winner, loser = ("ada", True, False), ("bob", False, True)
    assert (game.kind, outcomes) == (GameKind.LEAGUE, [[winner, loser], [loser, winner]])


def test_the_seed_deals_the_bags():
    queue = queue_from(files.SEED, no_szo=False)
    assert "".join(queue.take() for _ in range(14)) == "JISZTLOLSIJZOT"
    assert {queue_from(seed * 7919, no_szo=True).take() for seed in range(60)} == set("IJLT")


def test_a_hold_works_once_for_each_lock():
    assert [lock.piece for lock in played("hold hold drop hold drop drop").locks] == ["I", "J", "Z"]


def test_a_held_direction_repeats_after_its_delay():
    player = played([key(0, "keydown", "moveLeft", 0.5)], handling={"das": 10, "arr": 2}, g=0, frames=30)
    assert [(move.frame, move.x) for move in steps(player, MoveStep)] == [(0, 2), (10, 1), (12, 0)]


def test_the_das_cut_delays_the_next_piece():
    keys = [key(0, "keydown", "moveLeft"), key(10, "keydown", "hardDrop")]
    frames = [steps(played(keys, handling={"dcd": dcd}, g=0), MoveStep)[-1].frame for dcd in (0, 3)]
    assert frames == [10, 12]


@pytest.mark.parametrize(("safelock", "frames"), [(True, [30]), (False, [30, 32])])
def test_a_resting_piece_locks_by_itself_and_guards_the_next(safelock, frames):
    keys = [key(0, "keydown", "softDrop"), key(1, "keyup", "softDrop"), key(32, "keydown", "hardDrop")]
    player = played(keys, handling={"safelock": safelock})
    assert [lock.frame for lock in player.locks] == frames
    assert not player.locks[0].hard_drop


def test_a_piece_locks_once_its_resets_are_spent():
    assert [lock.frame for lock in played("soft < > < > < >", lockresets=4).locks] == [50]


def test_keys_that_are_down_hold_and_turn_a_new_piece():
    keys = [key(0, "keydown", "hold"), key(0, "keydown", "rotateCW"), key(5, "keydown", "hardDrop")]
    player = played([*keys, key(6, "keydown", "hardDrop")], handling={"ihs": "hold", "irs": "hold"})
    assert [(lock.piece, lock.state) for lock in player.locks] == [("I", 1), ("J", 1)]


def test_a_t_that_turns_into_three_corners_spins():
    well = ImportedWell()
    well.raise_garbage([4])
    well.lock("I", SHAPES["I"].forms[0], 0, 0)  # This overhangs the column beside the hole.
    piece = TetrioPiece("T", well, options())
    piece.turn(1)
    piece.sink(40)
    assert piece.spin is Spin.NONE
    assert piece.turn(1)
    assert (piece.y, piece.spin) == (0, Spin.FULL)


def test_garbage_waits_and_then_rises_at_a_lock():
    player = played("+3 drop wait drop", **VERSUS)
    assert steps(player, MeterStep) == [
        MeterStep(10, ((3, None),)),
        MeterStep(10, ((3, 30),)),
        MeterStep(60, ()),
    ]
    assert steps(player, RiseStep) == [RiseStep(60, (3, 3, 3))]
    assert player.board[-3:] == ("XXX.XXXXXX",) * 3


def test_garbage_rises_eight_rows_at_a_time_and_not_at_a_clear():
    assert [len(rise.holes) for rise in steps(played("+11 wait drop drop", **VERSUS), RiseStep)] == [8, 3]
    assert not steps(
        played(events(SINGLE)[:-2] + attack(106, 2) + [key(140, "keydown", "hardDrop")]), RiseStep
    )


@pytest.mark.parametrize(("pieces", "cancelled"), [(13, 4), (14, 2)])
def test_an_attack_cancels_double_in_the_opening(pieces, cancelled):
    garbage = TetrioGarbage(options(openerphase=14))
    garbage.receive(GarbageRecord(5, 7, 1, 0))
    assert (garbage.attack(2, pieces), garbage.sent) == (cancelled, 0)


@pytest.mark.parametrize(("seen", "left"), [(0, 0), (1, 2), (2, 5)])
def test_attacks_that_cross_cancel_each_other(seen, left):
    garbage = TetrioGarbage(options())
    garbage.attack(4, 20)
    garbage.attack(3, 21)
    assert garbage.receive(GarbageRecord(5, 7, 1, seen)) == left


def test_a_broken_chain_sends_its_surge_in_three_parts():
    tally = TetrioTally(options(b2bcharging=True, b2bcharge_base=3))
    sent = []
    for removed in [QUAD] * 6 + [ONE_LINE]:
        sent.append(tally.count_lock(removed, Spin.NONE).attacks)
        tally.count_lock(Removed(0, 0, False), Spin.NONE)
    assert sent == [(4,), (5,), (5,), (5,), (5,), (5,), (2, 2, 1)]
    assert tally.score == 800 + 5 * 1200 + 100


def test_points_are_multiplied_by_the_level_after_the_clear():
    tally = TetrioTally(options(levels=True, levelspeed=0.42, levelgbase=0.65))
    assert tally.count_lock(Removed(4, 0, True), Spin.NONE).attacks == (4, 10)
    assert (tally.level, tally.score, tally.gravity) == (2, 2 * 4300, pytest.approx(1 / 60 / 0.643))


def test_a_fatal_hold_leaves_the_hold_as_it_was():
    game = TetrioGame(options())
    game.press("hold", hoisted=False)
    held = game.held
    game.press("hardDrop", hoisted=False)
    game.well.raise_garbage([0] * 25)
    game.press("hold", hoisted=False)
    assert (game.lost, game.held) == (True, held)
