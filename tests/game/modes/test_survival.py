from itertools import pairwise

from tests.support import FLOOR_T, Recorder, bottom, play_tidily, run, tap
from tetris import Button, new_game
from tetris.engine.events import Cue


def test_rows_rise_sooner_and_sooner_with_holes_that_never_line_up():
    game, rose_at, holes = new_game("survival", seed=1), [0], []
    while len(holes) < 41:
        if Cue.GARBAGE_ROSE in game.update():
            rose_at.append(game.tick)
            holes.append(game.board.rows[0].index("."))
            game.board.clear()
    waits = [after - before for before, after in pairwise(rose_at)]
    assert (waits[0], waits[20], waits[40]) == (480, 240, 160)
    assert all(later < earlier for earlier, later in pairwise(waits))
    assert all(below != above for below, above in pairwise(holes))


def test_a_row_lifts_a_resting_piece_and_leaves_a_high_one_alone():
    resting, high = new_game("survival", queue="T", piece=FLOOR_T), new_game("survival", queue="T")
    run(resting, 5)
    for game in (resting, high):
        before = bottom(game)
        game.raise_garbage([0])
        assert bottom(game) - before == (game is resting)
    tap(resting, Button.HARD_DROP)
    assert resting.state()["board"] == ["....T.....", "...TTT....", ".XXXXXXXXX"]


def test_cleared_rows_count_and_the_game_is_never_won():
    game = new_game("survival", seed=2)
    play_tidily(game, 5000, ticks_between=40)
    assert (game.over, game.won, game.tally.garbage > 3) == (True, False, True)


def test_the_meter_fills_and_turns_red_for_the_last_second():
    class Bars(Recorder):
        def rectangle(self, x, y, width, height, color, *args, **style):
            self.bar = color, round(width, 2)

        def stretched(self, scale):
            return self

    game, seen = new_game("survival", seed=1), []
    for ticks in (120, 299, 1):
        run(game, ticks)
        game.draw(canvas := Bars())
        seen.append(canvas.bar)
    assert seen == [("gold", 2.5), ("gold", 8.73), ("danger", 8.75)]
