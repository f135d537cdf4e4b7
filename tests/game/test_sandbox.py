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


def test_the_oldest_steps_are_forgotten_beyond_the_limit(monkeypatch):
    monkeypatch.setattr("tetris.game.sandbox.UNDO_STEPS", 10)
    for steps in range(16, 40):
        game = new_game("practice")
        for step in range(steps):
            game.apply(Paint(((step % 9, step // 9),), "X"))
        assert 10 <= sum(bool(game.apply(Undo())) for _ in range(steps)) <= 15
