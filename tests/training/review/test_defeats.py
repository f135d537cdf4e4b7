import pytest

from tests.training.review.games import bot_match, drop, position, report_on
from tetris.game.totals import Totals
from tetris.training.review.aims import Aim
from tetris.training.review.defeats import LostRound, RoundWinner, defeat_of
from tetris.training.review.judging import step_of
from tetris.training.review.placements import Handiwork, Moment, Placement, PlayedSide, Received, RoundOutcome
from tetris.training.review.report import Cause, Fault, JudgedMove, Judgement, PlayerReview
from tetris.training.review.sentences import defeat_sentence

LOW = position([], "OOOOOO")
DOOMED = position(["XXXX..XXXX"[::-1].replace("X", ".", 1)] * 18, "SSSSSS", threat=16, hold="S")


def totals(pieces_a_second):
    return Totals(pieces=round(10 * pieces_a_second), ticks=600)


def lost_round(chances_and_losses, last=LOW, rival_pace=2, unsteered=0, outcome=RoundOutcome.TOPPED_OUT):
    """The player places two pieces a second, and each attacks with one row. Nine rows come in at the end."""
    placements, moves, count = [], [], len(chances_and_losses)
    for number in range(1, count + unsteered + 1):
        moment, situation = Moment(30 * number, number), last if number == count else LOW
        move, handiwork = (
            drop(situation, *(0, 0, 1, 1) if situation is LOW else (1, 2, 2, 3)),
            Handiwork(30, 0, 2, 0, number <= count),
        )
        placements.append(
            Placement(moment, number, situation, (), 0, move, handiwork, 0, 1, situation.threat, 0)
        )
    for each, (chance, loss) in zip(placements, chances_and_losses, strict=False):
        verdict = Aim.WIN.verdict(loss)
        judgement = Judgement(verdict, loss, chance, Fault.COVERED_GARBAGE if verdict.is_error else None)
        moves.append(JudgedMove(each.moment, each.number, step_of(each.move), judgement))
    side = PlayedSide(0, placements, [Received(30 * count, 9)], totals(2), outcome)
    defeat = defeat_of(LostRound(Aim.WIN, side, moves, 80, RoundWinner(totals(rival_pace), 70)))
    player = PlayerReview(0, False, side.totals, "", (), None, tuple(moves), 80, defeat)
    return defeat, defeat_sentence(player)


SLOW_DECLINE = [(55, 0), (50, 0), (30, 0), (10, 0)]


@pytest.mark.parametrize(
    ("moves", "more", "cause", "number", "words"),
    [
        ([(50, 0), (60, 40), (20, 0)], {}, Cause.MOVE, 2, "covered the hole in the garbage"),
        ([(50, 0), (60, 40), (20, 0)], {"rival_pace": 4}, Cause.MOVE, 2, "covered the hole in the garbage"),
        ([(50, 9), (41, 9), (32, 0), (32, 9)], {}, Cause.ERRORS, 1, "3 of the next 4 moves"),
        (
            SLOW_DECLINE,
            {"rival_pace": 3},
            Cause.OUTPACED,
            2,
            "2.00 pieces a second, against the winner’s 3.00",
        ),
        (SLOW_DECLINE, {}, Cause.OUTGUNNED, 2, "attack, 9 to 3"),
        ([(50, 30), (70, 0), (30, 0)], {}, Cause.OUTGUNNED, 2, "attack, 9 to 2"),
        ([(50, 0), (45, 20), (44, 0), (5, 0)], {}, Cause.OUTGUNNED, 1, "attack, 9 to 4"),
        ([(50, 0), (37, 37), (44, 0), (0, 0)], {}, Cause.MOVE, 2, "covered the hole"),
        ([(54, 0), (10, 9)], {}, Cause.OUTGUNNED, 1, "attack, 9 to 2"),
        (SLOW_DECLINE, {"last": DOOMED}, Cause.UNSAVABLE, 4, "No move could have saved it"),
        ([(50, 0), (50, 0)], {"unsteered": 4}, Cause.GAVE_UP, 3, "given up"),
        (SLOW_DECLINE, {"outcome": RoundOutcome.OTHER}, Cause.LEFT, 4, "left here"),
    ],
)
def test_a_lost_round_is_put_down_to_what_decided_it(moves, more, cause, number, words):
    defeat, sentence = lost_round(moves, **more)
    assert (defeat.cause, defeat.number) == (cause, number) and words in sentence


def test_each_round_of_a_match_stands_alone_and_each_lost_one_has_its_reason():
    report = report_on(bot_match((1, 8), 1, rounds=2, paces=(0, 5), pieces=1000))
    first, second = report.rounds
    assert (first.number, second.number) == (1, 2) and first.start < first.end < second.start < second.end
    for each in report.rounds:
        loser, winner = each.players
        assert winner.won and not winner.defeat and not loser.won
        assert [player.moves[0].number for player in each.players] == [1, 1]
        assert loser.defeat.cause is Cause.OUTPACED and each.start <= loser.defeat.moment.tick <= each.end
        assert (0, loser.move(loser.defeat.number)) in each.turning_points()
        assert loser.moves[-1].judgement.standing < 50
