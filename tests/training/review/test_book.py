import pytest

from tetris.bot.api import openers, openers_and_mirrors
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.repertoire.builds import without
from tetris.training.repertoire.dealing import buildable_drill
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.jobs import judge_moves, outline_rounds


def replay_of(queue, steps):
    setup = Setup.checked("practice", 1, opening=Opening(queue=queue))
    game = setup.start()
    hands = Demonstrator(game, steps, gap=8)
    session = Session(setup, game, [hands], Transcript(header_for(setup, rankable=False)))
    session.start()
    while not hands.done:
        session.step()
    assert game.tally.pieces == len(steps)
    return session.transcript.replay


def outline_of(exercise, steps):
    return outline_rounds(replay_of(exercise.definition["queue"], steps), Aim.ROWS)[0]


@pytest.mark.parametrize(
    "opener", [each for each in openers_and_mirrors() if each.starts_a_game], ids=lambda opener: opener.title
)
def test_a_known_opener_is_named_and_its_moves_are_book(opener):
    exercise = buildable_drill(opener, 1, 1, len(opener.variants) - 1)
    _, review, questions = outline_of(exercise, exercise.solution)
    assert review.players[0].opener == opener.title and all(each.is_book for each in questions[:6])
    assert judge_moves(Aim.ROWS, questions[:1])[0].judgement.verdict is MoveVerdict.BOOK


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


def test_dpc_is_book_after_a_perfect_clear_that_leaves_a_piece():
    first = buildable_drill(openers()["sdpc"], 1, 1)
    queue = first.definition["queue"]
    left_over = without(queue, (step.name for step in first.solution))
    sides = openers()["dpc"], openers()["dpc"].mirror()
    dpc, variant = next(
        (side, index) for side in sides for index, each in enumerate(side.variants) if each.held == left_over
    )
    second = buildable_drill(dpc.first_bag(), 1, 1, variant)
    replay = replay_of(queue + second.definition["queue"], [*first.solution, *second.solution])
    _, review, questions = outline_rounds(replay, Aim.ROWS)[0]
    assert review.players[0].opener == "SDPC"
    assert [each.is_book for each in questions] == [True] * 14 + [False] * 6 + [True] * len(second.solution)
