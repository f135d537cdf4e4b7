"""Jstris' packing, pieces and actions."""

import json

import pytest

from tests.play.imports import files
from tests.play.imports.files import CHEESE
from tetris.engine.errors import GameError
from tetris.play.imports.games import GameKind, Site
from tetris.play.imports.jstris.bags import queue_from
from tetris.play.imports.jstris.lz_string import unpacked
from tetris.play.imports.reading import read_import


def race(script, **settings):
    return read_import(json.dumps(files.jstris(script, 0x30001, **settings))).played[0].players[0]


def test_text_that_lz_string_packed_is_unpacked():
    assert unpacked("N4IgxiBcIIZ-cAEhdhhAXyA") == '{"c":"aaaaaaaa ポ"}'


def test_a_packed_race_yields_its_placements():
    game = read_import(files.packed(json.dumps(files.cheese())))
    assert (game.site, game.kind, game.goal) == (Site.JSTRIS, GameKind.CHEESE, 10)
    assert game.date == "2026-05-01T12:00:00+00:00"
    locks = game.played[0].players[0].locks
    assert (locks[0].frame, locks[0].piece, locks[0].cells) == (12, "J", ((0, 0), (0, 1), (1, 0), (2, 0)))
    assert (locks[5].piece, locks[5].cells) == ("I", ((9, 0), (9, 1), (9, 2), (9, 3)))
    assert [(lock.garbage, lock.chain) for lock in locks if lock.lines] == [(4, 0), (4, 1), (4, 2)]


def test_the_seed_deals_the_bags_and_a_sprint_starts_well():
    assert queue_from(files.JSTRIS_SEED, is_sprint=False).letters == "JZLSTIO"
    assert {queue_from(str(seed), is_sprint=True).take() for seed in range(60)} == set("IJLOT")


def test_the_clock_wraps_and_counts_pauses():
    actions = len(CHEESE.split())
    assert race(CHEESE, gap=1000).frames == 60 * actions
    assert race(f":11110000{30_000:016b} {CHEESE}", gap=1000).frames == 60 * (31 + actions)


@pytest.mark.parametrize(("speed", "rows"), [(0, 1), (3, 3), (4, 19)])
def test_a_fall_goes_further_under_soft_drop(speed, rows):
    spawn, move, *_ = race(f"soft fall soft {CHEESE}", softDropId=speed).steps
    assert spawn.y - move.y == rows


@pytest.mark.parametrize(
    ("replay", "cause"),
    [
        (files.cheese(seed="other"), "as it was played"),
        (files.jstris(f"{CHEESE} drop", 0x30001), "does not complete 10 lines"),
        (files.jstris(CHEESE), "does not complete 40 lines"),
        (files.jstris(CHEESE, 0x80001), "a perfect clear is missing"),
        (files.jstris("drop " * 30), "end.frame"),
        (files.jstris(CHEESE, 0x50001), "m = 327681"),
        (files.cheese(v=3.1), "v = 3.1"),
        (files.cheese(r=1), "r = 1"),
        (files.jstris(":1100"), "action = 12"),
        (files.jstris(":11110001"), r"action = \[15, 1\]"),
        (files.jstris("1x10"), "hole = 10"),
        (files.jstris(f":11110000{65_000:016b} " * 20), "frames"),
    ],
)
def test_a_replay_that_cannot_be_run_exactly_is_refused(replay, cause):
    with pytest.raises(GameError, match=cause):
        read_import(json.dumps(replay))
