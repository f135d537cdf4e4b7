"""The batch search against the plain one, the book, and the styles."""

import pickle
import random
from collections import Counter
from concurrent.futures import Future

import numpy as np
import pytest

from tests.support import bot_plays
from tetris.bot.batches.boards import from_bitboards, to_bitboard
from tetris.bot.batches.layers import SearchLayer, after_moves, moves_from
from tetris.bot.batches.placements import SPINS, places
from tetris.bot.batches.search import search
from tetris.bot.bitboard import fill_down, height, to_cells
from tetris.bot.book import opener_move, perfect_clear_move
from tetris.bot.bot_player import HANDLING, _one_column_off
from tetris.bot.placements import SHAPES, bitboard_of, resting_places
from tetris.bot.search import Effort, expand
from tetris.bot.situation import Situation
from tetris.bot.strengths import STRENGTHS
from tetris.bot.styles import ALL_ROUND, COMBOS, DIGGER, FOUR_LINE_STYLE, SPINNER
from tetris.bot.weights import ATTACKING
from tetris.engine.clears import Spin
from tetris.game.modes.setup import Setup
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import Form
from tetris.play.bot_game import play_pieces

TRIPLE = bitboard_of(["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"])


def self_play(style, effort, pieces):
    dice, situation, kept = random.Random(1), Situation(0, ""), ()
    coming = "".join("".join(dice.sample("IJLOSTZ", 7)) for _ in range(pieces // 7 + 2))
    for _ in range(pieces):
        wanted = 6 - len(situation.queue)
        situation, coming = situation._replace(queue=situation.queue + coming[:wanted]), coming[wanted:]
        (move, *_), kept = style.advise(situation, effort, kept)
        node = next(node for node in expand(situation, ATTACKING) if node.first == move)
        assert node.situation == situation.after(move)
        yield node
        situation = node.situation


@pytest.mark.parametrize("name", SHAPES)
def test_a_batch_has_only_real_places_and_all_clean_drops_and_big_spins(name):
    boards = [TRIPLE, *(node.situation.board for node in self_play(SPINNER, Effort(0, 1), 60))]
    found = places(from_bitboards(boards), name, Ruleset())
    for number, board in enumerate(boards):
        own = np.flatnonzero(found.parent == number)
        batch = {to_bitboard(found.cells[:, each]): SPINS[found.spin[each]] for each in own}
        exact = resting_places(board, name)
        clean = {cells for cells in exact if fill_down(board | cells) == fill_down(board) + cells}
        spins = {cells for cells, spin in exact.items() if spin is Spin.FULL}
        assert clean <= set(batch) <= set(exact)
        assert {cells for cells, spin in batch.items() if spin is Spin.FULL} == spins


def test_a_batch_clears_rows_and_counts_the_attack():
    start = SearchLayer.of(from_bitboards([TRIPLE]), spare=ord("T"), chain=1, combo=2, threat=9)
    after = after_moves(start, moves_from(start, "O", Ruleset()), "O", 0, Ruleset().attack)
    best = after.only(np.argmax(after.earned))
    assert to_cells(to_bitboard(best.boards)) == [(0, 0), (0, 1), (1, 1)]
    assert (best.threat, best.chain, best.combo, chr(best.spare)) == (1, 2, 3, "O")


def test_the_network_sends_more_than_the_weights_can():
    assert sum(node.sent for node in self_play(ALL_ROUND, STRENGTHS[10].effort, 140)) / 140 > 0.7


def test_a_narrow_search_follows_up_the_line_that_a_wide_one_found():
    differences = 0
    for node in self_play(SPINNER, Effort(0, 1), 12):
        (move, *_), kept = search(node.situation, Effort(8000, 6))
        after = node.situation.after(move)
        differences += search(after, Effort(0, 6), kept).moves[0] != search(after, Effort(0, 6)).moves[0]
    assert differences


@pytest.mark.parametrize("style", [FOUR_LINE_STYLE, ALL_ROUND], ids=["weights", "network"])
def test_incoming_garbage_makes_it_keep_the_stack_lower(style):
    def top_after_move(situation):
        return height(situation.after(style.advise(situation, Effort(0, 1)).moves[0]).board)

    situations = [node.situation for node in self_play(FOUR_LINE_STYLE, Effort(0, 1), 40)]
    calm, threatened = (
        sum(top_after_move(each._replace(threat=rows)) for each in situations) for rows in (0, 14)
    )
    assert threatened < calm


def test_the_book_builds_an_opener_and_the_solver_finishes_it():
    situation = Situation(0, "IJOLZTSTLJS")
    for _ in range(10):
        move = perfect_clear_move(situation) or opener_move(situation, ["perfect-clear-opener"])
        situation = situation.after(move)
    assert (situation.board, situation.combo > 0) == (0, True)


def test_each_style_shows_in_its_clears():
    def counts(style):
        found, cells = Counter(), 0
        for node in self_play(style, Effort(300, 2), 100):
            lines, cells = (
                (cells + 4 - node.situation.board.bit_count()) // 10,
                node.situation.board.bit_count(),
            )
            found.update(
                spins=node.first.spin is Spin.FULL, fours=lines == 4, combos=node.situation.combo > 2
            )
            found["low"] -= cells
        return found

    styles = {"spins": SPINNER, "fours": FOUR_LINE_STYLE, "combos": COMBOS, "low": DIGGER}
    played = {mark: counts(style) for mark, style in styles.items()}
    assert [max(played, key=lambda each: played[each][mark]) for mark in styles] == list(styles)


def test_a_beginner_hesitates_and_drops_a_column_off():
    session, level = bot_plays(Setup.checked("zen", 1, HANDLING), 1)
    ticks = np.diff([level.tick for _ in play_pieces(session, 40)])
    assert max(ticks) > 1.8 * np.median(ticks)
    moves = DIGGER.advise(Situation(0, "I"), Effort(0, 1)).moves
    meant, dropped = (to_cells(move.cells)[0][0] for move in (moves[0], _one_column_off(moves)))
    assert abs(meant - dropped) == 1


@pytest.mark.parametrize("starved", [False, True])
def test_the_screen_says_when_the_bots_cannot_keep_up(driver, starved):
    if starved:
        driver.app.bots._submit = lambda *job: Future()
    driver.play(Setup.checked("versus", 1, {"strength": 9}))
    driver.wait(3.5)
    assert any("cannot keep up" in text for text in driver.texts()) == starved


def test_a_question_for_the_bots_process_does_not_grow_as_pieces_are_played():
    form = Form("XX/XX")
    fresh = pickle.dumps(form)
    for x in range(9):
        form.at(x, 0)
    assert pickle.dumps(form) == fresh
    assert pickle.loads(fresh).at(1, 1) == form.at(1, 1)
