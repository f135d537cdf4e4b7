"""The engine: what it sees of a game, the league's moves, garbage in its search, and its analysis."""

import numpy as np
import pytest

from tests.benchmarks.self_play import OPTIONS, SelfPlay, rules_of
from tests.benchmarks.train_bot import Learner, fitted_chances, lesson
from tests.bot.test_thinking import TRIPLE, self_play
from tetris.bot.api import (
    HANDLING,
    STRONGEST,
    Effort,
    Move,
    Situation,
    analyse,
    best_moves,
    bitboard_of,
    from_cells,
    full_rows,
    resting_places,
    routes,
    winning_chance,
)
from tetris.bot.batches.boards import from_bitboards, to_bitboard
from tetris.bot.batches.layers import SearchLayer, after_moves, moves_from
from tetris.bot.batches.network import trained
from tetris.bot.batches.placements import SPINS, places
from tetris.bot.batches.search import first_moves
from tetris.bot.styles import BEGINNER
from tetris.engine.buttons import Button
from tetris.engine.clears import Spin
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.setup import Setup
from tetris.game.rules.progress import Measure
from tetris.game.rules.ruleset import Ruleset

LEAGUE = rules_of("league")
QUICK = Effort(1200, 4)
READY = bitboard_of(["XXXXXXXXX."] * 4)
CALM = Situation(READY, "TJLOSZ")


def cheese(rows):
    return bitboard_of(["X" * (3 * y % 10) + "." + "X" * (9 - 3 * y % 10) for y in range(rows)])


def overhung_boards():
    dice = np.random.default_rng(1)
    return [from_cells(np.argwhere(dice.random((10, 4)) < 0.55).tolist()) for _ in range(60)]


def test_a_situation_has_the_opponent_the_bag_and_when_garbage_is_due():
    match = Setup.checked("versus", 3, HANDLING).start()
    own, other = match.levels
    for _ in range(2):
        for _ in range(12):
            match.update()
        match.press(Button.HARD_DROP)
        match.release(Button.HARD_DROP)
    own.find(Attacks).receive(3)
    other.find(Attacks).receive(5)
    situation = Situation.of(own, match.opponent_of(0))
    assert (situation.threat, situation.not_due[:4], situation.is_calm) == (3, (3, 3, 0, 0), False)
    assert (situation.opponent.threat, situation.opponent.board) == (5, 0)
    assert sorted(situation.bag + situation.queue[-1]) == sorted("IJLOSTZ")


def test_a_situation_has_the_goal():
    sprint, dig = (Situation.of(Setup.checked(mode, 0, HANDLING).start()) for mode in ("sprint", "dig"))
    assert (sprint.goal, sprint.is_calm) == ((Measure.LINES, 40), True)
    assert (dig.goal[0], dig.garbage, dig.is_calm) == (Measure.GARBAGE, 10, False)


@pytest.mark.parametrize("name", "IJLSTZ")
def test_a_batch_finds_most_league_spins_and_no_false_ones(name):
    boards, spins, found_spins = overhung_boards(), 0, 0
    found = places(from_bitboards(boards), name, LEAGUE)
    for number, board in enumerate(boards):
        exact = resting_places(board, name, LEAGUE)
        spins += sum(spin is not Spin.NONE for spin in exact.values())
        for each in np.flatnonzero((found.parent == number) & (found.spin > 0)):
            assert exact[to_bitboard(found.cells[:, each])] is SPINS[found.spin[each]]
            found_spins += 1
    assert found_spins >= 0.7 * spins
    assert spins or name == "I"


def test_a_route_takes_a_half_turn_only_under_the_leagues_rotation():
    def uses_half_turn(rules):
        level = Setup.checked("versus", 0, HANDLING | OPTIONS[rules]).start().levels[0]
        return any(
            step.button is Button.ROTATE_180 for route in routes(level.piece, 2) for step in route.steps
        )

    assert (uses_half_turn("league"), uses_half_turn("guideline")) == (True, False)


def test_half_turns_reach_more_places():
    pairs = [(resting_places(board, "J"), resting_places(board, "J", LEAGUE)) for board in overhung_boards()]
    assert all(set(plain) <= set(league) for plain, league in pairs)
    assert any(set(plain) < set(league) for plain, league in pairs)


@pytest.mark.parametrize(("threat", "not_due", "risen"), [(3, 0, 3), (3, 3, 0), (7, 2, 5), (11, 0, 8)])
def test_rows_that_are_due_rise_unless_a_line_is_cleared(threat, not_due, risen):
    start = SearchLayer.of(from_bitboards([READY]), spare=ord("I"), threat=threat)
    after = after_moves(start, moves_from(start, "I", Ruleset()), "I", not_due, Ruleset().attack)
    outcomes = set(
        zip(*(each.tolist() for each in (after.lines, after.risen, after.threat, after.sent)), strict=True)
    )
    assert outcomes == {(0, risen, threat - risen, 0), (4, 0, max(0, threat - 10), max(0, 10 - threat))}


def test_a_broken_chain_sends_its_surge_and_a_dig_its_bonus():
    def most_sent(board, name, **given):
        start = SearchLayer.of(from_bitboards([board]), spare=ord(name), **given)
        return after_moves(start, moves_from(start, name, LEAGUE), name, 0, LEAGUE.attack).sent.max()

    assert most_sent(bitboard_of(["XXXXXXXX.."]), "O", chain=9) == 8
    assert most_sent(TRIPLE, "T", garbage=1) == most_sent(TRIPLE, "T") + 1 == 7


def test_it_cancels_garbage_that_would_end_the_game():
    board = bitboard_of(["XXXXXXXXX."] * 15)
    situation = Situation(board, "OSZJLT", "I", threat=8, opponent=CALM)
    drop = Move(False, "O", from_cells([(0, 15), (1, 15), (0, 16), (1, 16)]), Spin.NONE)
    (best,), (asked,) = analyse(situation, 1, [drop], QUICK)
    assert best.moves[0] == best_moves(situation, QUICK).moves[0]
    assert (best.moves[0].name, best.tops_out, asked.tops_out) == ("I", False, True)
    assert asked.chance < 0.1 < best.chance


@pytest.mark.parametrize("rules", [Ruleset(), LEAGUE], ids=["guideline", "league"])
def test_each_line_can_be_played_and_the_chances_fall_with_the_scores(rules):
    *_, node = self_play(BEGINNER, Effort(0, 1), 9)
    start = node.situation._replace(rules=rules, opponent=CALM._replace(rules=rules))
    worst = best_moves(start, QUICK).moves[-1]
    best, asked = analyse(start, 3, [worst], QUICK)
    lines = [*best, *asked]
    assert len({line.moves[0] for line in lines}) == 4
    assert asked[0].moves[0] == worst
    assert [line.chance for line in lines] == sorted((line.chance for line in lines), reverse=True)
    assert best[0].chance == pytest.approx(winning_chance(start))
    assert best[0].chance > asked[0].chance
    for line in lines:
        situation = start
        assert len(line.moves) == 4
        for move in line.moves:
            assert move in first_moves(situation)
            situation = situation.after(move)


@pytest.mark.parametrize("rules", [Ruleset(), LEAGUE], ids=["guideline", "league"])
def test_the_two_sides_chances_add_up_and_favour_the_safer(rules):
    safe, buried = (Situation(board, "TJLOSZ", rules=rules) for board in (READY, cheese(15)))
    ahead, behind = (winning_chance(a._replace(opponent=b)) for a, b in ((safe, buried), (buried, safe)))
    assert ahead + behind == pytest.approx(1)
    assert 0.7 < ahead < winning_chance(safe._replace(opponent=buried._replace(threat=4)))
    assert winning_chance(safe) is None


@pytest.mark.parametrize("measure", [Measure.LINES, Measure.GARBAGE])
def test_a_race_counts_the_pieces_to_its_goal(measure):
    situation = Situation(READY, "OISZJL", may_hold=False, garbage=4, goal=(measure, 4))
    (near,), _ = analyse(situation, 1, effort=QUICK)
    (far,), _ = analyse(situation._replace(goal=(measure, 24)), 1, effort=QUICK)
    assert (near.pieces, len(near.moves), near.chance) == (2, 2, None)
    assert 35 < far.pieces < 70


def test_the_last_piece_of_a_count_sends_what_it_can():
    situation = Situation(bitboard_of(["XXXXXXXXX."] * 3), "IJLOSZ", back_to_back=3, is_calm=True)
    playing_on, ending = (
        situation.after(best_moves(situation._replace(goal=goal), QUICK).moves[0]).combo
        for goal in (None, (Measure.PIECES, 1))
    )
    assert (playing_on, ending) == (0, 1)


def test_training_lowers_the_error_of_a_lesson():
    play, network = SelfPlay("guideline", pairs=2, alone=1, detours=3, seed=1), trained("guideline")
    example = lesson([play.turn(network) for _ in range(6)], network, refund=1)
    learner = Learner(network, example[0].figures)
    errors = [learner.learn(*example, rate=0.003) for _ in range(150)]
    assert errors[-1] < errors[0] / 2


def test_the_fit_finds_the_chances_that_made_the_outcomes():
    dice = np.random.default_rng(1)
    leads = dice.normal(0, 10, (4000, 1, 1))
    rounds = [(lead, dice.random() < 1 / (1 + np.exp(-0.1 * lead.item()))) for lead in leads]
    assert fitted_chances(rounds)[0] == pytest.approx(0.1, abs=0.015)


def test_the_strongest_style_races_for_the_last_lines_of_a_goal():
    situation = Situation(bitboard_of(["XXXXXX....", "XXXXXXXXX.", "XXXXXXXXX."]), "IOOOO", may_hold=False)

    def lines_cleared(left):
        move = STRONGEST.style.advise(situation._replace(goal=(Measure.LINES, left)), Effort(0, 1)).moves[0]
        return full_rows(situation.board | move.cells).bit_count()

    assert (lines_cleared(2), lines_cleared(30) == 2) == (2, False)
