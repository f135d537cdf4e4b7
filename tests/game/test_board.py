import pytest

from tests.support import UPRIGHT_I, WELL, tap
from tetris import Board, Button, new_game


def test_clearing_moves_every_row_down_once_the_top_one_included():
    board = Board(3, 4)
    board.load(["XXX", "I..", "XXX", ".TT"])
    assert board.clear_full_rows() == 2
    assert board.rows == ("I..", ".TT")
    assert board.masks == [0b001, 0b110]


@pytest.mark.parametrize(
    ("position", "collides"),
    [
        ((3, 500), False),
        ((0, 5), False),
        ((7, 5), False),
        ((-1, 5), True),
        ((8, 5), True),
        ((-99, 500), True),
        ((3, -1), False),
        ((3, -2), True),
        ((3, -99), True),
    ],
)
def test_collisions_are_answered_anywhere(position, collides):
    assert Board(10, 40).collides(new_game("sprint", queue="T").piece, position) is collides


def test_an_attached_piece_collides_until_the_board_is_cleared():
    board, piece = Board(10, 40), new_game("sprint", queue="T").piece
    board.attach(piece)
    assert board.collides(piece, piece.position)
    board.clear()
    assert not board.collides(piece, piece.position)


def test_a_board_needs_a_size():
    with pytest.raises(ValueError, match="width"):
        Board(0, 20)


@pytest.mark.parametrize(("size", "position"), [((10, 40), (3, 19)), ((10, 20), (3, 17)), ((6, 8), (1, 5))])
def test_a_shape_spawns_in_the_middle_at_the_top(size, position):
    assert Board(*size).spawn_position(new_game("sprint", queue="T").piece.shape) == position


@pytest.mark.parametrize(("lines", "points"), [(1, 200), (2, 600), (3, 1000), (4, 1600)])
def test_a_lock_goes_through_the_boards_methods_and_scores_by_the_rows_cleared(monkeypatch, lines, points):
    game = new_game("marathon", level=2, board=["X........."] + [WELL] * lines, queue="I", piece=UPRIGHT_I)
    calls = []
    for name in ("collides", "attach", "clear_full_rows"):

        def spy(*arguments, name=name, method=getattr(Board, name)):  # noqa: B008
            calls.append((name, result := method(*arguments)))
            return result

        monkeypatch.setattr(Board, name, spy)
    tap(game, Button.RIGHT)
    assert calls == [("collides", True)]
    tap(game, Button.HARD_DROP)
    assert [call for call in calls if call[0] != "collides"] == [("attach", None), ("clear_full_rows", lines)]
    assert game.tally.score == points
