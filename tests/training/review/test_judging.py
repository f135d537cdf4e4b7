import random

import pytest

from tests.support import WELL
from tests.training.review.games import blunders_for, bot_game, bot_match, drop, position
from tetris.bot.api import STRONGEST, Line, StackShape
from tetris.game.modes.setup import Setup
from tetris.training.review.aims import Aim, MoveVerdict, aim_of
from tetris.training.review.faults import Comparison, find_fault
from tetris.training.review.jobs import accuracy_of, judge_moves, outline_rounds
from tetris.training.review.judging import Judge
from tetris.training.review.report import Fault, JudgedMove, Judgement
from tetris.training.review.sentences import fault_sentence


def questions(replay, aim):
    return [each for outline in outline_rounds(replay, aim) for each in outline.questions]


@pytest.fixture(scope="module")
def match_positions():
    return [each.placement.situation for each in questions(bot_match((7, 7), 1, pieces=24), Aim.WIN)]


def test_a_sprint_without_holes_has_no_mistakes():
    asked = questions(bot_game("sprint", 5, 3, pieces=30), Aim.PIECES)
    assert len(asked) == 30 and not any(StackShape.of(each.placement.situation.board).holes for each in asked)
    assert not [each for each in judge_moves(Aim.PIECES, asked) if each.judgement.verdict.is_serious]


@pytest.mark.parametrize("aim", [Aim.WIN, Aim.ROWS])
def test_the_strongest_bots_own_move_is_never_an_error(match_positions, aim):
    for situation in match_positions[12::6]:
        move = STRONGEST.style.advise(situation, STRONGEST.effort).moves[0]
        assert not Judge(aim, situation).judge(move).verdict.is_error


def test_planted_blunders_are_found_with_a_fault_and_a_better_line(match_positions):
    dice = random.Random(0)
    cases = [(each, dice.choice(moves)) for each in match_positions[16::5] if (moves := blunders_for(each))]
    assert len(cases) >= 3
    for situation, move in cases[:3]:
        judgement = Judge(Aim.WIN, situation).judge(move)
        assert judgement.verdict.is_serious and judgement.better and fault_sentence(judgement)


def test_a_move_is_judged_by_the_previews_and_not_by_later_pieces():
    first = questions(bot_game("sprint", 5, 2, pieces=1), Aim.PIECES)[0].placement.situation
    assert len(first.queue) == 6 and set(first.queue + first.bag) == set("IJLOSTZ")


def test_a_piece_dropped_beside_its_slot_is_a_misdrop():
    situation = position(["XXX..XXXX.", "XXX..XXXX."], "OSZSZJ", hold="Z")
    judgement = Judge(Aim.ROWS, situation).judge(drop(situation, 4, 4, 5, 5))
    assert (judgement.fault, judgement.verdict.is_serious) == (Fault.MISDROP, True)
    assert sorted(judgement.better[0].cells) == [(3, 0), (3, 1), (4, 0), (4, 1)]


def test_the_best_lines_are_three_different_moves_in_order():
    lines = Judge(Aim.ROWS, position([WELL] * 4, "ITOSZJ")).best_lines()
    assert len({each.move for each in lines}) == 3
    assert [each.loss for each in lines] == sorted(each.loss for each in lines) and lines[0].loss == 0


@pytest.mark.parametrize(
    ("board", "changes", "played", "better", "fault"),
    [
        ([WELL] * 4, {}, (6, 7, 8, 9), (0, 1, 2, 3), (Fault.BLOCKED_WELL, 1)),
        ([WELL] * 4, {"garbage": 4}, (6, 7, 8, 9), (0, 1, 2, 3), (Fault.COVERED_GARBAGE, 1)),
        (["XXXX.XXXXX"] * 6, {"garbage": 6}, (3, 4, 5, 6), (0, 1, 2, 3), (Fault.COVERED_GARBAGE, 1)),
        (["....X.....", "XXXX.XXXXX"], {"garbage": 1}, (4, 4, 4, 4), (0, 1, 2, 3), (Fault.BURIED_GARBAGE, 1)),
        (["X........."], {}, (0, 1, 2, 3), (4, 5, 6, 7), (Fault.HOLE, 3)),
        (["XXXXXX...."], {}, (0, 1, 2, 3), (6, 7, 8, 9), (Fault.MISSED_CLEAR, 1)),
        ([WELL] * 5, {"threat": 6}, (0, 1, 2, 3), (9, 9, 9, 9), (Fault.NOT_CANCELLED, 4)),
        (["XXXXXX....", WELL], {"back_to_back": 2}, (6, 7, 8, 9), (0, 1, 2, 3), (Fault.BROKE_CHAIN, 1)),
        ([], {}, (4, 4, 4, 4), (0, 1, 2, 3), (Fault.UNEVEN, 1)),
        ([], {}, (3, 4, 5, 6), (0, 1, 2, 3), (Fault.AWKWARD, 0)),
    ],
)
def test_a_fault_is_named_from_the_boards(board, changes, played, better, fault):
    situation = position(board, "IOOOOO", **changes)
    lines = [Line((drop(situation, *columns),), 0, False, None, None) for columns in (played, better)]
    assert find_fault(Comparison(Aim.WIN, situation, *lines)) == fault


def test_a_slip_in_a_decided_round_costs_less_accuracy_than_one_in_an_even_round():
    def accuracy(standing):
        judgements = [Judgement(MoveVerdict.BEST, 0, 50)] * 9 + [Judgement(MoveVerdict.MISTAKE, 8, standing)]
        return accuracy_of(Aim.WIN, [JudgedMove((0, 0), 1, None, each) for each in judgements])

    assert 90 < accuracy(50) < accuracy(99) < 100


@pytest.mark.parametrize(
    ("mode", "aim"),
    [
        ("versus", Aim.WIN),
        ("sprint", Aim.PIECES),
        ("dig", Aim.PIECES),
        ("marathon", Aim.ROWS),
        ("ultra", Aim.ROWS),
        ("pentominoes", None),
        ("maze", None),
    ],
)
def test_each_mode_is_measured_by_its_own_aim(mode, aim):
    assert aim_of(Setup.checked(mode, 1)) is aim


def test_a_dig_that_leaves_a_cell_over_the_next_hole_has_covered_it():
    situation = position(["XXXXX..XXX", "XXXXX.XXXX", "XXXXX.XXXX"], "TOOOOO", garbage=2)
    moves = drop(situation, 5, 5, 5, 6), drop(situation, 0, 1, 1, 2)
    lines = [Line((each,), 0, False, None, None) for each in moves]
    assert find_fault(Comparison(Aim.WIN, situation, *lines)) == (Fault.COVERED_GARBAGE, 1)


def test_a_poor_move_in_a_round_that_is_all_but_won_is_not_the_best():
    doomed = position([WELL[::-1]] * 19, "SSSSSS", hold="S", threat=20, is_calm=False)
    situation = position(["X........."], "IOOOOO", opponent=doomed, is_calm=False)
    judgement = Judge(Aim.WIN, situation).judge(drop(situation, 0, 1, 2, 3))
    assert judgement.standing > 99 and judgement.verdict is MoveVerdict.GOOD
