"""Each expected value is worked out by hand from the tables in docs/players/rules.md."""

from itertools import pairwise

import pytest

from tests.support import UPRIGHT_I, WELL, bot_plays, cells, only, run, tap
from tetris import Button, new_game
from tetris.bot.bot_player import HANDLING
from tetris.bot.search import Effort, rank_moves
from tetris.bot.situation import Situation
from tetris.bot.weights import ATTACKING
from tetris.engine.clears import Spin
from tetris.engine.events import Cleared
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.league import BATTLE_PRESETS
from tetris.game.modes.setup import Setup
from tetris.game.rules.attack import Chaining, Charging, ClearInfo, GuidelineAttack
from tetris.game.rules.rule import by_name
from tetris.play.bot_game import play_pieces

DROP_IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)
LEAGUE = BATTLE_PRESETS[1].values
S_SLOT = ["XXXX..XXXX", "XXX..XXXXX"]
S_ABOVE_SLOT = {"state": "R", "cells": [[3, 2], [3, 3], [4, 1], [4, 2]]}


@pytest.mark.parametrize(
    ("table", "clear_info", "attacks"),
    [
        ("chaining", ClearInfo(1, combo=1), ()),
        ("chaining", ClearInfo(1, combo=2), (1,)),  # ln 3.5
        ("chaining", ClearInfo(1, combo=5), (1,)),
        ("chaining", ClearInfo(1, combo=6), (2,)),  # ln 8.5
        ("chaining", ClearInfo(1, combo=16), (3,)),
        ("chaining", ClearInfo(3, combo=3), (3,)),  # 2 × 1.75
        ("chaining", ClearInfo(4, chain=1), (5,)),
        ("chaining", ClearInfo(4, chain=2), (5,)),
        ("chaining", ClearInfo(4, chain=3), (6,)),
        ("chaining", ClearInfo(4, chain=8), (7,)),
        ("chaining", ClearInfo(4, chain=24), (8,)),
        ("chaining", ClearInfo(2, Spin.FULL, combo=4, chain=2), (11,)),  # (4 + 1.65) × 2
        ("chaining", ClearInfo(3, chain=9), (2,)),
        ("chaining", ClearInfo(2, perfect=True), (1, 10)),
        ("chaining", ClearInfo(4, Spin.FULL), (10,)),
        ("chaining", ClearInfo(4, digs=True), (4,)),
        ("charging", ClearInfo(4, chain=30), (5,)),
        ("charging", ClearInfo(3, Spin.MINI, piece="L"), (2,)),
        ("charging", ClearInfo(2, chain=4), (1,)),
        ("charging", ClearInfo(2, chain=5), (1, 1, 2, 1)),
        ("charging", ClearInfo(1, chain=9), (3, 3, 2)),
        ("charging", ClearInfo(1, chain=9, perfect=True), (1, 5)),
        ("charging", ClearInfo(4, digs=True), (5,)),
        ("charging", ClearInfo(3, digs=True), (2,)),
        ("guideline", ClearInfo(3, Spin.MINI, piece="L"), (2,)),
        ("guideline", ClearInfo(3, Spin.MINI), (6,)),
    ],
)
def test_attacks(table, clear_info, attacks):
    assert by_name(GuidelineAttack(), Chaining(), Charging())[table].attacks(clear_info) == attacks


@pytest.mark.parametrize(
    ("table", "combos", "attack"),
    [("guideline", "multiplying", 4 + 6 + 7), ("charging", "adding", 4 + 5 + 6)],
)
def test_the_combo_rule_can_be_chosen_alone(table, combos, attack):
    game = new_game(
        "practice", board=["X........."] + [WELL] * 12, queue="III", attack_table=table, combos=combos
    )
    tap(game, *DROP_IN_WELL * 3)
    assert {key: game.state()[key] for key in ("attack", "combo", "back_to_back")} == {
        "attack": attack,
        "combo": 3,
        "back_to_back": 3,
    }


@pytest.mark.parametrize(
    ("spins", "title"),
    [
        ("t", "Double"),
        ("all", "S-spin Double"),
        ("all-mini", "Mini S-spin Double"),
        ("all-mini+", "Mini S-spin Double"),
    ],
)
def test_an_s_that_cannot_move_after_its_turn(spins, title):
    game = new_game("practice", board=S_SLOT, queue="S", piece=S_ABOVE_SLOT, spins=spins)
    (clear,) = only(Cleared, tap(game, Button.ROTATE_CW, Button.HARD_DROP))
    assert clear.kind.title == title


@pytest.mark.parametrize(("spins", "spin"), [("all-mini", "none"), ("all-mini+", "mini")])
def test_a_stuck_t_without_its_corners(spins, spin):
    board = ["....X.....", "..........", "..X...X...", "...X.X...."]
    start = {"state": "R", "cells": [[4, 0], [4, 1], [4, 2], [5, 1]]}
    game = new_game("practice", board=board, queue="T", piece=start, spins=spins)
    tap(game, Button.ROTATE_CCW, Button.HARD_DROP)
    assert game.state()["last_lock"]["spin"] == spin


@pytest.mark.parametrize("mode", ["marathon", "sprint", "ultra", "dig", "survival", "versus", "practice"])
def test_under_srs_plus_a_flat_i_kicks_alike_to_either_side(mode):
    def turned(button, rotation):
        game = new_game(
            mode, queue="I", piece={"state": "0", "cells": [[x, 15] for x in range(3, 7)]}, rotation=rotation
        )
        level = game.levels[0]
        level.board.paint([(4, 14), (5, 14)], "X")
        tap(game, button)
        return cells(level)[0][0]

    assert (turned(Button.ROTATE_CW, "srs+"), turned(Button.ROTATE_CCW, "srs+")) == (6, 3)
    assert (turned(Button.ROTATE_CW, "srs"), turned(Button.ROTATE_CCW, "srs")) == (3, 3)


def holes(attacks, rows, **options):
    mechanic = new_game("versus", seed=1, **options).levels[0].find(Attacks)
    for _ in range(attacks):
        mechanic.receive(rows)
    return [attack.holes for attack in mechanic.waiting]


def changes(columns):
    return sum(before != after for before, after in pairwise(columns)) / (len(columns) - 1)


def test_messiness_is_the_chance_of_a_fresh_draw():
    assert len({hole for attack in holes(50, 3, messiness=0) for hole in attack}) == 1
    assert changes([attack[0] for attack in holes(2000, 1)]) == pytest.approx(0.9, abs=0.03)
    assert changes([attack[0] for attack in holes(200, 1, holes_repeat=False)]) == 1
    assert changes(holes(1, 2000, messiness_within=30)[0]) == pytest.approx(0.27, abs=0.03)


@pytest.mark.parametrize(
    ("table", "pieces", "incoming"), [("charging", 13, 2), ("charging", 14, 6), ("chaining", 0, 6)]
)
def test_an_opening_attack_cancels_double(table, pieces, incoming):
    level = new_game(
        "versus", board=["X........."] + [WELL] * 4, queue="I", piece=UPRIGHT_I, attack_table=table
    ).levels[0]
    level.tally.pieces = pieces
    level.find(Attacks).receive(10)
    tap(level, Button.HARD_DROP)
    assert level.state()["incoming"] == incoming


def test_in_practice_attacks_can_come_back():
    game = new_game("practice", board=["X........."] + [WELL] * 4, queue="IO", piece=UPRIGHT_I, backfire=True)
    tap(game, Button.HARD_DROP)
    run(game, 30)
    tap(game, Button.HARD_DROP)
    assert (game.board.garbage_rows, game.state()["incoming"]) == (4, 0)


def test_a_given_opening_starts_every_round():
    game = new_game("versus", seed=1, rounds=2, board=[WELL], queue="I", piece=UPRIGHT_I)
    opening = game.state()["players"][1]
    tap(game, *[Button.HARD_DROP] * 25)
    run(game, 241)
    assert [game.state()["players"][1][key] for key in ("board", "piece")] == [
        opening["board"],
        opening["piece"],
    ]


def test_the_bot_values_a_move_by_the_rules_in_force():
    def best(**options):
        game = new_game("practice", board=["XX........", *S_SLOT], queue="S", max_previews=0, **options)
        return rank_moves(Situation.of(game), ATTACKING, Effort(0, 1))[0]

    (plain, plain_value), (spun, spun_value) = best(), best(spins="all")
    assert (plain.spin, spun.spin, spun_value > plain_value) == (Spin.NONE, Spin.FULL, True)


def test_the_bot_makes_other_spins_under_league_rules():
    session, level = bot_plays(Setup.checked("practice", 1, {**HANDLING, **LEAGUE, "spins": "all"}), 6)
    list(play_pieces(session, 100))
    assert level.tally.pieces == 100
    assert {getattr(kind, "piece", "T") for kind in level.tally.clears} - {"T"}
