from tests.support import tap
from tetris import Button, new_game
from tetris.engine.commands import Paint, Redo, Undo


def test_redo_brings_back_what_was_undone_until_another_piece_locks():
    game = new_game("practice", queue="OT")
    tap(game, Button.HARD_DROP)
    game.apply(Undo())
    assert game.state()["board"] == []
    game.apply(Redo())
    assert game.state()["board"] == ["....OO...."] * 2

    game.apply(Undo())
    tap(game, Button.LEFT, Button.HARD_DROP)
    game.apply(Redo())
    assert game.state()["board"] == ["...OO....."] * 2


def test_paint_goes_around_the_piece():
    game = new_game("practice", queue="O")
    game.apply(Paint([(x, 19) for x in range(3, 7)], "X"))
    assert game.state()["board"][0] == "...X..X..."
