from concurrent.futures import Future
from itertools import pairwise

import pytest

from tests.support import bot_plays, rerun, tap
from tetris import new_game
from tetris.bot.advisers import SearchAdviser, run_now
from tetris.bot.bot_player import HANDLING, BotPlayer
from tetris.bot.situation import Situation
from tetris.bot.strengths import STRENGTHS
from tetris.engine.clears import LineClear, Spin
from tetris.engine.input import KeyDown
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import play_pieces


def drive(game, bot_player, ticks):
    for _ in range(ticks):
        if button := bot_player.choose(game):
            tap(game, button)
        game.update()


def test_it_presses_buttons_at_least_two_ticks_apart_and_repeats_exactly():
    games = []
    for _ in range(2):
        session, _ = bot_plays(Setup.checked("ultra", 1, HANDLING), 9)
        list(play_pieces(session, 12))
        games.append(session.transcript.lines)
    presses = [int(line.split()[0]) for line in games[0] if "+" in line]
    assert games[0] == games[1]
    assert (presses[0] >= 12, min(after - before for before, after in pairwise(presses))) == (True, 2)


def test_it_spins_a_t_into_its_slot():
    game = new_game(
        "practice", seed=1, board=["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], queue="TTTTTTT", **HANDLING
    )
    drive(game, BotPlayer(STRENGTHS[7], 1), 60)
    assert game.tally.clears == {LineClear(2, Spin.FULL): 1}


def test_it_copes_with_pieces_that_land_at_once():
    session, level = bot_plays(Setup.checked("marathon", 1, HANDLING | {"level": 15}), 7)
    list(play_pieces(session, 80))
    assert (level.over, level.tally.lines >= 27) == (False, True)


def test_it_sees_only_the_previews():
    assert len(Situation.of(new_game("sprint", queue="T" * 20, max_previews=2)).queue) == 3


def test_it_plans_again_when_garbage_rises():
    situations = []

    def submit(function, situation, *rest):
        situations.append(situation)
        return run_now(function, situation, *rest)

    game, bot_player = (
        new_game("sprint", seed=1, **HANDLING),
        BotPlayer(STRENGTHS[7], 1, SearchAdviser(STRENGTHS[7], submit)),
    )
    drive(game, bot_player, 20)
    game.board.raise_garbage([4])
    drive(game, bot_player, 1)
    assert [bool(situation.board) for situation in situations] == [False, True]


@pytest.mark.parametrize("dead", [False, True])
def test_it_plays_on_when_its_worker_is_starved_or_dead(dead):
    def submit(*job):
        answer = Future()
        if dead:
            answer.set_exception(OSError())
        return answer

    game = new_game("sprint", seed=1, **HANDLING)
    drive(game, BotPlayer(STRENGTHS[10], 1, SearchAdviser(STRENGTHS[10], submit)), 2000)
    assert game.tally.lines >= 8


def test_the_bot_beats_an_idle_player_and_the_replay_needs_no_bot(driver):
    game = driver.play(Setup.checked("versus", 1, {"strength": 7}))
    recording = driver.scene.recording
    driver.wait_for(lambda: driver.at == "ResultsScene", seconds=200)
    driver.wait(1)
    driver.click("Details")
    assert {"Quartz wins", "Quartz", "VS score"} <= set(driver.texts())
    assert rerun(recording.replay).game.state() == game.state()


def test_two_people_share_the_keyboard_or_take_a_pad_each(driver):
    game = driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    driver.keys("space", "space", "enter")
    assert [level.tally.pieces for level in game.levels] == [2, 1]
    for pads, device, pieces in (([1], 1, [2, 2]), ([1, 2], 1, [3, 2]), ([1, 2], 2, [3, 3])):
        driver.app.keys.pads[:] = pads
        driver.app.handle(KeyDown("pad_up", device=device))
        assert [level.tally.pieces for level in game.levels] == pieces


def test_the_title_screen_has_a_silent_demo(driver):
    driver.wait(10)
    assert (driver.scene._demo.game.tally.pieces > 10, driver.host.sounds) == (True, [])


@pytest.mark.parametrize(("strength", "holds"), [(1, False), (2, False), (3, True)])
def test_the_two_weakest_strengths_never_use_the_hold(strength, holds):
    game = new_game("sprint", seed=1, queue="SI", board=["XXXXXXXXX."] * 4, **HANDLING)
    moves = SearchAdviser(STRENGTHS[strength]).ask(game).result().moves
    assert any(move.uses_hold for move in moves) == holds


def test_it_sees_incoming_garbage():
    level = new_game("versus", seed=1).levels[0]
    level.find(Attacks).receive(5)
    assert Situation.of(level).threat == 5


def test_a_mistake_is_a_move_other_than_the_best():
    def first_lock(mistakes):
        game = new_game("sprint", seed=1, **HANDLING)
        drive(game, BotPlayer(STRENGTHS[7]._replace(mistakes=mistakes), 1), 60)
        return game.tally.locks()[0].cells

    assert first_lock(100) != first_lock(0)
