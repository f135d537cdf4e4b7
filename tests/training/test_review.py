import random
from itertools import pairwise
from types import SimpleNamespace

import pytest

from tests.support import WELL, bot_plays, tapped
from tests.training.hands import play_steps
from tetris import Button, new_game
from tetris.bot.advisers import run_now
from tetris.bot.bitboard import fill_down, from_cells, from_masks, full_rows
from tetris.bot.bot_player import HANDLING
from tetris.bot.evaluation import t_slots
from tetris.bot.routes import routes
from tetris.bot.solving.openers import openers_and_mirrors
from tetris.engine.background_task import BackgroundTask
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import play_pieces
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.openers import buildable_drill
from tetris.training.review import review as reviews
from tetris.training.review.book import OpenerMatch
from tetris.training.review.marks import MarkKind, finesse_marks, hesitation_marks
from tetris.training.review.reasons import explain
from tetris.training.review.review import Review


def report_on(replay):
    task = BackgroundTask(Review(replay).steps(), run_now)
    while not task.done:
        task.update()
    return task.result


def built(opener, seed=1):
    exercise = buildable_drill(opener, seed, 1)
    return played_out(exercise, exercise.solution)


def played_out(exercise, steps):
    setup = Setup.checked("practice", 1, opening=Opening(queue=exercise.definition["queue"]))
    game = setup.start()
    hands = Demonstrator(game, steps, gap=8)
    session = Session(setup, game, [hands], Transcript(header_for(setup, rankable=False)))
    session.start()
    while not hands.done:
        session.step()
    assert game.tally.pieces == len(exercise.solution)
    return session.transcript.replay


@pytest.mark.parametrize("opener", openers_and_mirrors(), ids=lambda opener: opener.title)
def test_a_correct_opener_is_named_and_gets_no_mark(opener):
    report = report_on(built(opener))
    assert (report.openers, report.marks) == ([opener.title], [])


@pytest.mark.parametrize(
    "opener",
    [each for each in openers_and_mirrors() if each.ends_in_perfect_clear],
    ids=lambda each: each.title,
)
def test_what_leads_to_a_perfect_clear_is_never_marked_known_or_not(opener, monkeypatch):
    monkeypatch.setattr(reviews, "match_opener", lambda placements: OpenerMatch("", 0))
    assert report_on(built(opener)).marks == []


def plant_blunder(session, level, dice):
    """Drop the piece where it covers at least two empty cells, and roofs no slot for a T."""
    board = from_masks(level.board.masks)

    def holes(cells):
        return (fill_down(board | cells) ^ (board | cells)).bit_count()

    bad = [
        route
        for route in routes(level.piece, 0)
        if holes(route.cells) >= holes(0) + 2
        and not full_rows(board | route.cells)
        and not t_slots(board | route.cells, fill_down(board | route.cells))
    ]
    for step in dice.choice(bad).steps:
        session.perform(tapped(step.button))


def game_with_blunders(mode, seed, at=(12, 30)):
    session, level = bot_plays(Setup.checked(mode, seed, HANDLING), 6)
    for pieces in at:
        list(play_pieces(session, pieces))
        plant_blunder(session, level, random.Random(seed))
    list(play_pieces(session, at[-1] + 12))
    return session.transcript.replay


def test_nine_in_ten_planted_blunders_are_found():
    found = 0
    for seed in range(5):
        marks = report_on(game_with_blunders(("sprint", "ultra")[seed % 2], seed)).marks
        found += len({12, 30} & {mark.placement.number for mark in marks if mark.kind is MarkKind.MISTAKE})
    assert found >= 9


def test_marks_appear_together_show_the_better_line_and_can_be_retried(driver):
    replay = game_with_blunders("sprint", 2, at=(12,))
    driver.app.flow.watch(lambda: replay)
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.click("Review")
    driver.wait(0.05)
    viewer, seen = driver.scene, set()
    assert "Reviewing" in driver.texts()
    while not viewer.report:
        seen.add(len(viewer.marks))
        driver.wait(1 / 60)
    assert seen == {0}
    while viewer.mark.placement.number != 12:
        driver.keys("v")
    mark, before = viewer.mark, viewer.playback.game.state()
    assert {mark.reason, mark.detail} <= set(driver.texts()) and "Its cost, 4 pieces on" in mark.detail

    driver.click("Show better")
    shown = viewer.better.session.game
    driver.wait_for(lambda: not viewer.better)
    assert [from_cells(lock.cells) for lock in shown.tally.locks()[12:]] == [step.cells for step in mark.line]
    assert (len(mark.line), viewer.playback.game.state()) == (4, before)

    driver.click("Retry")
    driver.keys("escape")
    driver.click("Restart")
    assert driver.scene.game.state() == before


def test_the_first_piece_is_never_a_hesitation():
    pieces = [SimpleNamespace(ticks=ticks) for ticks in (300, 20, 20, 200, 20)]
    assert [mark.placement.ticks for mark in hesitation_marks(pieces)] == [200]


def test_the_finesse_faults_that_wasted_most_keys_are_marked():
    faults = [SimpleNamespace(used=used, fewest=[None]) for used in (2, 6, 3, 5)]
    pieces = [SimpleNamespace(name="T", cells=0, fault=fault) for fault in faults]
    assert [mark.cost for mark in finesse_marks(pieces)] == [5, 4, 2]


def test_a_finesse_fault_and_a_hesitation_are_marked(driver):
    opener = openers_and_mirrors()[0]
    exercise = buildable_drill(opener, 1, 1)
    game = driver.play(Setup.checked("practice", 1, opening=Opening(queue=exercise.definition["queue"])))
    for number, step in enumerate(exercise.solution):
        if game.piece.shape.name != step.name:
            driver.keys("c")
        driver.keys(*["left", "right"] * 2 * (number == 0))
        driver.wait(4 * (number == 3))
        play_steps(driver, game, [step], gap=6)
    marks = report_on(driver.scene.recording.replay).marks
    assert [(mark.placement.number, mark.kind) for mark in marks] == [
        (0, MarkKind.FINESSE),
        (3, MarkKind.HESITATION),
    ]


@pytest.mark.parametrize(
    ("board", "played", "better", "reason"),
    [
        ([WELL] * 4, [(x, 4) for x in range(6, 10)], [(x, 4) for x in range(4)], "Covered the well"),
        (["X........."], [(x, 1) for x in range(4)], [(x, 0) for x in range(1, 5)], "Made a hole"),
        (["XXXXXX...."], [(x, 1) for x in range(4)], [(x, 0) for x in range(6, 10)], "Missed a clear"),
    ],
)
def test_reasons(board, played, better, reason):
    stack = from_masks(new_game("practice", board=board).board.masks)
    assert explain(stack, from_cells(played), from_cells(better)) == reason


def test_an_opener_is_known_when_the_hold_carries_a_piece_into_the_next_bag():
    opener = next(each for each in openers_and_mirrors() if each.title == "BT Cannon")
    for seed in range(25):
        exercise = buildable_drill(opener, seed, 1)
        steps = list(exercise.solution)
        steps[6], steps[7] = steps[7], steps[6]
        attempt = Attempt(exercise, {}, lambda setup, level, steps=steps: [Demonstrator(level, steps, gap=1)])
        attempt.session.start()
        attempt.session.advance(20)
        if attempt.referee.verdict and attempt.referee.verdict.success:
            break
    else:
        pytest.fail("the drill took no such build")
    report = report_on(played_out(exercise, steps))
    assert (report.openers, report.marks) == (["BT Cannon"], [])


def test_a_lost_game_is_marked_where_it_began_to_go_wrong():
    session, level = bot_plays(Setup.checked("marathon", 3, HANDLING), 6)
    list(play_pieces(session, 8))
    plant_blunder(session, level, random.Random(1))
    while not level.over:
        session.perform(tapped(Button.HARD_DROP))
        session.step()
    marks = report_on(session.transcript.replay).marks
    numbers = [mark.placement.number for mark in marks if mark.kind is MarkKind.MISTAKE]
    assert numbers[0] <= 10 and all(later - earlier >= 3 for earlier, later in pairwise(numbers))
