from tests.support import tap
from tetris import Button, new_game


def test_update_makes_up_for_the_piece_that_was_dealt():
    generator = new_game("sprint", seed=1).generator
    before = generator.queue
    generator.update()
    assert (len(before), len(generator.queue), generator.queue[:6]) == (6, 13, before)


def test_the_pieces_are_the_same_however_many_go_within_a_tick():
    hurried, steady = new_game("practice", seed=1), new_game("practice", seed=1)
    for _ in range(30):
        for game in (hurried, steady):
            tap(game, Button.HOLD, Button.HARD_DROP)
            game.board.clear()
        steady.update()
        assert len(hurried.state()["next"]) == 5
        assert hurried.state()["next"] == steady.state()["next"]
