import pytest

from tetris.bot.api import openers_and_mirrors
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.openers import buildable_drill
from tetris.training.review.aims import Aim, Verdict
from tetris.training.review.jobs import judge_moves, outline_rounds


def outline_of(exercise, steps):
    setup = Setup.checked("practice", 1, opening=Opening(queue=exercise.definition["queue"]))
    game = setup.start()
    hands = Demonstrator(game, steps, gap=8)
    session = Session(setup, game, [hands], Transcript(header_for(setup, rankable=False)))
    session.start()
    while not hands.done:
        session.step()
    assert game.tally.pieces == len(steps)
    return outline_rounds(session.transcript.replay, Aim.ROWS)[0]


@pytest.mark.parametrize("opener", openers_and_mirrors(), ids=lambda opener: opener.title)
def test_a_known_opener_is_named_and_its_moves_are_book(opener):
    exercise = buildable_drill(opener, 1, 1)
    _, review, questions = outline_of(exercise, exercise.solution)
    assert review.players[0].opener == opener.title and all(each.is_book for each in questions[:6])
    assert judge_moves(Aim.ROWS, questions[:1])[0].judgement.verdict is Verdict.BOOK


def test_an_opener_is_known_when_the_hold_carries_a_piece_into_the_next_bag():
    opener = next(each for each in openers_and_mirrors() if each.title == "BT Cannon")
    for seed in range(25):
        exercise = buildable_drill(opener, seed, 1)
        steps = list(exercise.solution)
        steps[6], steps[7] = steps[7], steps[6]
        attempt = Attempt(exercise, {}, lambda setup, level, steps=steps: [Demonstrator(level, steps, gap=1)])
        attempt.session.start()
        attempt.session.advance(20)
        if attempt.referee.verdict and attempt.referee.verdict.success:
            break
    else:
        pytest.fail("the drill took no such build")
    _, review, questions = outline_of(exercise, steps)
    assert review.players[0].opener == "BT Cannon" and all(each.is_book for each in questions)
