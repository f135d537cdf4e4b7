from tests.support import UPRIGHT_I, WELL, only, run, tap
from tetris import Button, new_game
from tetris.engine.events import FinesseFault
from tetris.game.mechanics.piece_counts import PieceCounts


def test_a_split_is_taken_at_every_tenth_line():
    game = new_game("sprint", board=[WELL] * 20, queue="I" * 5)
    for _ in range(5):
        run(game, 10)
        tap(game, Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)
    assert (game.result().lines, game.result().splits) == (20, (30, 50))


def test_classic_counts_each_shape_and_the_pieces_since_an_i():
    game, droughts = new_game("classic", queue="TIOOT", hard_drop=True), []
    for _ in range(4):
        tap(game, Button.HARD_DROP)
        run(game, 20)
        droughts.append(game.find(PieceCounts).drought)
    assert droughts == [0, 1, 2, 3]
    assert game.find(PieceCounts).dealt == dict.fromkeys("JLSZ", 0) | {"T": 2, "I": 1, "O": 2}


def test_turns_pressed_during_the_wait_count_against_the_new_piece():
    game = new_game("marathon", board=[WELL], queue="IT", piece=UPRIGHT_I)
    tap(game, Button.HARD_DROP, Button.ROTATE_CW, Button.ROTATE_CCW)
    run(game, 18)
    (fault,) = only(FinesseFault, tap(game, Button.HARD_DROP))
    assert (fault.used, fault.fewest) == (2, ())
