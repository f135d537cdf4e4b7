from functools import cache

import pytest

from tests.support import GOLDEN, run, tap
from tests.training.review.games import bot_game, bot_match
from tetris import Button
from tetris.bot.api import Move, Situation, from_cells, from_masks, resting_places
from tetris.engine.clears import Spin
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.setup import new_game
from tetris.play.playback import Playback
from tetris.play.positions import coming_pieces
from tetris.profile.games.replay_files import load_replay
from tetris.training.analysis.continuation import Continuation, Finish
from tetris.training.analysis.moves import laid_out, make_move
from tetris.training.analysis.positions import Position, RecordedGame
from tetris.training.analysis.study import Study
from tetris.training.review.aims import aim_of
from tetris.training.review.jobs import outline_rounds


def recorded(replay, seat=0):
    playback = Playback(replay)
    list(playback.prepare())
    aim = aim_of(playback.setup)
    return RecordedGame(playback, aim, outline_rounds(replay, aim), seat)


@cache
def lost_match():
    game = recorded(bot_match((1, 6), seed=3))
    assert game.moves[0].side.outcome.name == "TOPPED_OUT"
    assert len(game.moves[0].side.received) > 3
    return game


def imported(seat=0):
    return recorded(load_replay(GOLDEN / "modes" / "imported.replay"), seat)


def as_a_variation(position):
    return Position(position.level, position.opponent, position.judge, position.index, is_real=False)


def another_move(position):
    situation = position.judge.situation
    places = resting_places(situation.board, situation.queue[0], situation.rules)
    return Move(False, situation.queue[0], *max(places.items()))


def test_the_real_moves_in_a_variation_meet_the_same_pieces_and_garbage():
    game = lost_match()
    position = as_a_variation(game.position(0))
    for move, following in zip(game.moves, game.moves[1:], strict=False):
        position, _ = game.after(position, move.placement.move)
        assert not position.is_real
        assert position.level.board.rows == following.placement.rows
        assert position.judge.situation == following.placement.situation


def test_tried_moves_are_taken_back_to_any_depth_and_the_real_move_stays_in_the_game():
    study = Study(lost_match(), 4)
    start, boards = study.position, []
    assert study.play(study.real_move.placement.move)
    assert (study.position.is_real, study.position.index) == (True, 5)
    for _ in range(3):
        boards.append(study.position.level.board.rows)
        assert study.play(another_move(study.position))
    assert not study.position.is_real
    for rows in reversed(boards):
        study.step_back()
        assert study.position.level.board.rows == rows
    study.step_back()
    assert study.position is start
    study.step_back()
    assert study.position.index == 3


def test_a_move_that_does_not_fit_changes_nothing():
    study = Study(lost_match(), 0)
    move = another_move(study.position)
    assert not study.play(move._replace(cells=from_cells((x, 9) for x in range(4))))
    assert (study.tried, study.position.level.board.rows) == ([], ())


def test_a_spin_is_made_as_a_spin_and_a_line_is_laid_out_around_its_clears():
    level = new_game("practice", board=["XX........", "X...XXXXXX", "XX.XXXXXXX"], queue="TO")
    spin = Move(False, "T", from_cells([(1, 1), (2, 1), (3, 1), (2, 0)]), Spin.FULL)
    square = Move(False, "O", from_cells([(2, 0), (3, 0), (2, 1), (3, 1)]), Spin.NONE)
    assert set(laid_out(Situation.of(level), [spin, square])[1].cells) == {(2, 2), (3, 2), (2, 3), (3, 3)}
    make_move(level, spin)
    assert (level.tally.t_spin_doubles, level.tally.attack) == (1, 4)


def test_an_import_deals_its_real_pieces_and_then_whole_bags_that_the_judge_cannot_see():
    game = imported()
    position = game.position(0)
    game.playback.seek(*game.moves[0].placement.moment)
    real = coming_pieces(game.playback.game.levels[0], 500)
    dealt = position.level.piece.shape.name + coming_pieces(position.level, 69)
    assert 5 < len(real) < 50
    assert dealt[1:].startswith(real)
    assert sorted(dealt[-7:]) == sorted("IJLOSTZ")
    assert Situation.of(position.level) == position.judge.situation._replace(opponent=None)
    after, _ = game.after(position, another_move(position))
    assert len(after.judge.situation.queue) == len(position.judge.situation.queue)


def test_an_imports_incoming_rows_rise_when_it_is_played_on():
    game = imported(seat=1)
    level = Continuation(game, game.position(0)).level
    rows = sum(each.rows for each in game.moves[0].side.received)
    level.piece.set_falling(False)
    run(level, game.moves[0].round.end + 30)
    assert level.find(Attacks).incoming == rows > 0
    tap(level, Button.HARD_DROP)
    assert level.board.garbage_rows == min(rows, 8)


@pytest.mark.parametrize("is_swept", [True, False])
def test_playing_on_is_survived_only_past_the_real_end_and_its_garbage(is_swept):
    game = lost_match()
    played = Continuation(game, game.position(len(game.moves) - 8))
    level = played.level
    while not played.finish:
        run(level, 20)
        if is_swept:
            level.board.load([])
        tap(level, Button.HARD_DROP)
    assert played.finish is (Finish.SURVIVED if is_swept else Finish.LOST)
    if is_swept:
        assert level.tick > game.moves[0].side.totals.ticks
        assert not level.find(Attacks).incoming
    assert from_masks(game.position(len(game.moves) - 8).level.board.masks) == (
        game.moves[-8].placement.situation.board
    )


def test_a_race_is_played_on_to_its_goal():
    game = recorded(bot_game("sprint", 5, seed=1))
    played = Continuation(game, game.position(len(game.moves) - 1))
    assert (played.finish, played.real_end) == (None, None)
    make_move(played.level, game.moves[-1].placement.move)
    assert played.finish is Finish.GOAL
