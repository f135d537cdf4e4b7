import random

import pytest

from tests.endurance.monkey import LIKELY_KEYS, act
from tests.play.imports import made_up
from tests.support import rerun
from tests.training.analysis.test_study import imported, lost_match, recorded
from tetris.engine.input import FocusLost
from tetris.game.mechanics.attacks import Attacks
from tetris.play.header import setup_from
from tetris.play.imports.convert import replay_of
from tetris.play.playback import Playback
from tetris.play.positions import coming_pieces
from tetris.training.review import judging
from tetris.training.review.sentences import VERDICT_TITLES


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    for name in ("QUICK", "DEEP"):
        monkeypatch.setattr(judging, name, judging.Effort(300, 3))


def open_from_viewer(driver, replay, moment, tool="Analysis board"):
    driver.app.flow.watch(lambda: replay)
    driver.app.scenes.settle()
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.scene.seek(*moment)
    driver.click("More")
    driver.click(tool)
    driver.wait(0.1)
    return driver.scene


def open_board(driver, index):
    game = lost_match()
    return open_from_viewer(driver, game.playback.replay, game.moves[index].placement.moment)


def test_the_board_shows_three_lines_and_the_real_move_and_plays_a_line_out(driver):
    board = open_board(driver, 9)
    texts = driver.texts()
    assert {
        "Piece 10",
        "Played in the game",
        VERDICT_TITLES[board.evaluations.real_judgement.verdict],
    } <= set(texts)
    assert sum(text.endswith("% to win") and not text.startswith("-") for text in texts) == 3
    line = board.evaluations.best_lines[1].line.moves
    driver.keys("down", "enter")
    driver.wait_for(lambda: not board.study.line)
    assert [each.move for each in board.study.tried] == list(line)
    assert "The move you just tried" not in driver.texts()
    driver.keys("escape")
    assert (driver.at, board.study.position.is_real) == ("AnalysisScene", True)
    index = board.study.position.index
    driver.keys("right", "right")
    driver.click("←")
    assert board.study.position.index == index + 1
    driver.click("Other player")
    assert board.study.game.seat == 1
    driver.keys("t")  # The review scene changes player with the same key.
    assert board.study.game.seat == 0


def test_an_own_move_waits_for_the_player_and_is_judged_and_undone(driver):
    board = open_board(driver, 9)
    start = board.study.position
    driver.click("Try a move")
    before = driver.scene.level.state()
    driver.wait(5, fps=10)
    assert driver.scene.level.state() == before
    driver.keys("c", "x", "left", "left", "space")
    driver.wait(0.1)
    (tried,) = board.study.tried
    assert (tried.move.uses_hold, board.study.position.level.hold.shape) == (True, start.level.piece.shape)
    assert board.evaluations.tried_judgement == start.judge.judge(tried.move)
    assert VERDICT_TITLES[board.evaluations.tried_judgement.verdict] in driver.texts()
    driver.keys("backspace")
    assert driver.scene.level.state() == before


def test_playing_on_says_how_it_ended_and_can_be_retried(driver):
    board = open_board(driver, -3)
    driver.click("Play on")
    scene = driver.scene
    driver.wait(1.4)
    driver.app.handle(FocusLost())
    tick = scene.continuation.level.tick
    driver.wait(1)
    assert scene.continuation.level.tick == tick > board.study.position.level.tick
    while not scene.finish:
        driver.keys("space")
        driver.wait(0.1)
    assert "Topped out" in driver.texts()
    driver.click("Try again")
    assert (scene.finish, scene.continuation.level.state()) == (None, board.study.position.level.state())


def test_random_input_never_breaks_the_board(driver):
    dice, seen = random.Random(1), set()
    replay = imported().playback.replay
    for _ in range(6):
        driver.app.scenes.pop_to_root()
        open_from_viewer(driver, replay, (0, 0))
        driver.keys(dice.choice("ev"))
        for _ in range(60):
            if type(driver.scene).__module__.split(".")[-2] == "analysis":
                seen.add(driver.at)
                act(driver, dice, LIKELY_KEYS)
                driver.screen()
    assert seen == {"AnalysisScene", "OwnMoveScene", "PlayOnScene"}
    assert not driver.app.paths.crash_log.exists()


def test_practice_keeps_the_incoming_garbage_the_streaks_and_the_real_queue_of_a_match(driver):
    game = lost_match()
    moment = next(each.placement.moment for each in game.moves if each.placement.situation.threat)
    playback = Playback(game.playback.replay)
    playback.seek(*moment)
    real = playback.game.levels[0]
    holes = [x for attack in real.find(Attacks).waiting for x in attack.holes][:8]
    level = open_from_viewer(driver, playback.replay, moment, "Open in Practice").game
    kept = ("board", "hold", "incoming", "combo", "back_to_back")
    assert [level.state()[key] for key in kept] == [real.state()[key] for key in kept]
    assert coming_pieces(level, 100) == coming_pieces(real, 100)
    driver.wait(4, fps=10)
    driver.keys("space")
    assert [row.index(".") for row in level.board.rows[: len(holes)]] == holes[::-1]
    assert rerun(driver.scene.recording.replay).game.state()["board"] == level.state()["board"]


def test_practice_keeps_the_incoming_garbage_of_an_import(driver):
    replay = replay_of(made_up.match(), "Bo")
    attack = recorded(replay, seat=1).moves[0].side.received[0]
    level = open_from_viewer(driver, replay, (attack.tick,), "Open in Practice").game
    assert level.state()["incoming"] == attack.rows


@pytest.mark.parametrize("wrong", [{"incoming": [[10]]}, {"incoming": 3}, {"incoming": [[]]}, {"combo": -1}])
def test_a_damaged_position_is_refused_by_name(wrong):
    header = {"rules": 3, "mode": "practice", "seed": 1, "options": {}} | wrong
    with pytest.raises(ValueError, match=next(iter(wrong))):
        setup_from(header).start()
