from tests.training.review.games import bot_match
from tetris.bot.advisers import run_now
from tetris.training.review.aims import Aim
from tetris.training.review.review import RunningReview


def test_the_round_that_is_looked_at_is_judged_first():
    review = RunningReview(bot_match((1, 8), 1, rounds=2, paces=(0, 5)), Aim.WIN, [run_now], id)
    review.hurry(1)
    while not review.progress:
        review.update()
    assert [any(player.moves for player in each.players) for each in review.report.rounds] == [False, True]
