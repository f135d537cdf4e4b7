"""The review scene, with a stand-in for the engine."""

from concurrent.futures import Future
from functools import cache
from unittest.mock import patch

import pytest

from tests.scenes.records.review.quick_judge import VERDICTS, quick_judge, reviewed
from tests.support import GOLDEN, play_a_little, tapped, top_out
from tetris import Button
from tetris.engine.background_task import BackgroundTask, single_job
from tetris.engine.input import Scrolled
from tetris.game.modes.setup import Setup
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.profile.games.replay_files import load_replay
from tetris.training.review.aims import MoveVerdict
from tetris.training.review.report import RaceTime, TimeCost
from tetris.training.review.sentences import defeat_sentence
from tetris.ui.widgets.timeline import BAR

pytestmark = pytest.mark.usefixtures("stand_in")


@pytest.fixture
def stand_in():
    with quick_judge():
        yield


@cache
def duel():
    """Two people play three rounds. The first tops out in the first and the last."""
    setup = Setup.checked("versus", 1, {"opponent": "human", "rounds": 2})
    session = Session(setup, setup.start(), [], Transcript(header_for(setup, rankable=False)))
    match = session.game
    session.start()
    while not match.over:
        loser = int(match.totals(1).wins > match.totals(0).wins)
        for seat, gap in ((loser, 10), (1 - loser, 40)):
            if match.takes_input() and match.round_tick % gap == gap - 1:
                for button in (Button.LEFT, Button.RIGHT, Button.HARD_DROP):
                    session.perform(tapped(button, seat))
        session.step()
    return session.transcript.replay


def watch(driver, replay):
    driver.app.flow.watch(lambda: replay)
    driver.wait_for(lambda: driver.at == "ViewerScene")
    return driver.scene


def place(scene):
    cursor = scene.cursor
    return cursor.round.number, cursor.seat, cursor.move and cursor.move.number


def test_keys_and_the_wheel_step_by_piece_round_and_player(driver):
    scene = reviewed(driver, duel())
    assert {"1 · Lost", "2 · Won", "3 · Lost", "Piece 1 · 60% to win"} <= set(driver.texts())
    driver.keys("left", "right", "right")
    driver.app.handle(Scrolled(1))
    assert place(scene) == (1, 0, 4)
    driver.keys("pagedown", "t", "right")
    assert place(scene) == (2, 1, 2)
    assert {"1 · Lost", "2 · Won"} <= set(driver.texts())
    driver.keys(*["right"] * 30)
    assert "This is the final position." in driver.texts()
    driver.keys("e")
    assert driver.scene is scene
    driver.click("3 · Lost")
    assert place(scene) == (3, 1, 1)


def test_down_visits_each_of_the_players_errors_in_every_round(driver):
    scene = reviewed(driver, duel())
    moves = [move for each in scene.review.report.rounds_of(0) for move in each.moves]
    errors = [each for each in moves[1:] if each.judgement.verdict.is_error]
    for error in errors:
        driver.keys("down")
        assert scene.cursor.move == error
    assert scene.cursor.round.number == 3
    assert "This move took 3 rows that could have been cancelled." in " ".join(driver.texts())
    driver.keys("down", "up")
    assert scene.cursor.move == errors[-2]


def test_a_lost_round_is_explained_and_leads_to_its_deciding_moment(driver):
    scene = reviewed(driver, duel())
    driver.keys("pagedown")
    loser = scene.cursor.round.player(1)
    assert "Why Player 2 lost" in driver.texts()
    assert defeat_sentence(loser) in " ".join(driver.texts())
    driver.keys("v")
    assert scene.cursor.stop == (loser.defeat.moment, 1)
    driver.keys("v")
    assert scene.cursor.stop != (loser.defeat.moment, 1)
    driver.click("Why Player 2 lost")
    assert scene.cursor.stop == (loser.defeat.moment, 1)
    driver.keys("pagedown")
    assert place(scene) == (3, 0, 1)


def test_the_graph_its_marks_and_the_counts_can_be_clicked(driver):
    scene = reviewed(driver, duel())
    marks = scene.graph.marks
    for mark in (next(each for each in marks if each.verdict), marks[-1]):
        driver.click_at(mark.x, mark.y)
        assert scene.cursor.stop == mark.stop
    driver.click_at(scene.graph.plot.x + 1, scene.graph.plot.bottom - 1)
    assert place(scene)[::2] == (1, 1)
    driver.click_at(1190, 214)
    assert (scene.cursor.seat, scene.cursor.move.judgement.verdict) == (1, MoveVerdict.BLUNDER)


@pytest.mark.parametrize("name", ["duel", "imported"])
def test_a_better_line_is_played_in_the_rivals_well_and_leaves_the_replay_alone(driver, name):
    viewer = watch(driver, duel() if name == "duel" else load_replay(GOLDEN / "modes" / "imported.replay"))
    with patch.dict(VERDICTS, O=MoveVerdict.MISTAKE):
        driver.keys("v")
        scene = reviewed(driver)
    driver.keys("t", "down")
    before, (step,) = viewer.playback.game.state(), scene.cursor.move.judgement.better
    driver.click("Play the better line")
    level = scene.boards.better.level
    pieces = level.tally.pieces
    assert "The better line" in driver.texts()
    driver.wait_for(lambda: not scene.boards.better)
    assert (level.tally.pieces, set(level.tally.last_lock.cells)) == (pieces + 1, set(step.cells))
    assert viewer.playback.game.state() == before


def test_it_opens_at_the_viewers_moment_and_the_viewer_goes_on_from_the_reviews(driver):
    viewer = watch(driver, duel())
    viewer.seek(viewer.playback.length - 15)
    driver.keys("v")
    driver.wait_for(lambda: driver.scene.review.progress)
    assert "This move is not judged yet." in driver.texts()
    scene = reviewed(driver)
    assert place(scene) == (3, 0, scene.cursor.player.moves[-2].number)
    driver.keys("pageup", "e")
    driver.wait_for(lambda: driver.at == "AnalysisScene")
    driver.app.scenes.pop_to(viewer)
    driver.app.update(0.1)
    assert viewer.playback.game.tick == scene.cursor.moment.tick
    driver.keys("enter")
    driver.wait(0.3)
    assert viewer._view.match is viewer.playback.game


def test_the_viewer_divides_our_own_match_into_rounds(driver):
    viewer = watch(driver, duel())
    driver.wait(0.5)
    calls = driver.screen().calls
    dividers = sorted(x for _, color, x, y in calls if (color, y) == ("text", BAR.center[1] - 10))
    rounds = reviewed(driver, duel()).review.report.rounds
    ticks = [(x - BAR.x) / BAR.width * viewer.playback.length for x in dividers]
    assert len(ticks) == 2
    assert all(rounds[at].end < tick <= rounds[at + 1].start for at, tick in enumerate(ticks))


def test_a_race_shows_where_the_time_went_and_leads_to_its_stalls(driver):
    driver.play(Setup.checked("sprint", 1))
    for seconds in (0.1, 0.1, 0.1, 1.6, 0.1, 0.1):
        driver.wait(seconds)
        driver.keys("left", "space")
    driver.scene.end()
    driver.wait_for(lambda: driver.at == "ResultsScene")
    driver.wait(0.6)
    driver.app.flow._records.best_races.other_than = lambda replay, submit: BackgroundTask(
        single_job(best), submit
    )
    driver.click("Review")
    scene = reviewed(driver)
    shown = {
        "Where the time went",
        "Stalls ×1",
        "1.5 s",
        "Second best",
        "0.5 s",
        "+1.0",
        "Seconds for each piece",
    }
    assert shown <= set(driver.texts())
    driver.click("Piece 4")
    assert scene.cursor.move.number == 4
    assert "A stall: it took 1.5 s longer than usual." in " ".join(driver.texts())


def best():
    return RaceTime(30, TimeCost(1, 0.5), None, TimeCost(0, 0), TimeCost(0, 0))


def test_leaving_cancels_the_work_and_a_failure_is_told(driver):
    jobs = []
    driver.host.submit_urgent = lambda *job: jobs.append(Future()) or jobs[-1]
    watch(driver, duel())
    driver.keys("v", "right", "down", "t", "v", "pagedown", "enter")
    assert "Reviewing" in driver.texts()
    driver.keys("escape", "v")
    assert [each.cancelled() for each in jobs] == [True, False]
    jobs[1].set_exception(ValueError("it broke"))
    driver.wait(0.1)
    assert "The review is not finished: it broke." in driver.texts()


def test_a_game_that_the_engine_does_not_know_says_so(driver):
    play_a_little(driver, "pentominoes", pieces=1)
    top_out(driver)
    assert "Review" not in driver.texts()
    driver.click("Watch replay")
    driver.wait(0.4)
    driver.keys("v")
    driver.wait(0.4)
    assert driver.at != "ReviewScene"
    assert "cannot be reviewed" in " ".join([*driver.texts(), *driver.app.notices.waiting])
