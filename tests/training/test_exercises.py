"""Every lesson, puzzle and drill, played through the scenes with keys."""

import shutil

import pytest

from tests.support import GOLDEN
from tests.training.hands import play_steps, solve, start
from tetris.game.modes.files.parts import READOUTS
from tetris.game.modes.live_figures import WHOLE_GAME_FIGURES
from tetris.training.exercises.lessons import glossary, lessons_in
from tetris.training.exercises.progress import FIRST_STEPS, TrainingResult, most_due, outline_strength


def shown(driver):
    return " ".join(driver.texts())


@pytest.mark.parametrize("chapter", lessons_in("puzzles").values(), ids=lambda each: each.name)
def test_every_puzzle_is_played_to_success_and_ticked_in_the_grid(driver, chapter):
    grid = start(driver, "Puzzles", "Puzzle course")
    driver.keys(*["down"] * list(lessons_in("puzzles")).index(chapter.name), "enter")
    assert [solve(driver).key for _ in chapter.keys] == chapter.keys
    driver.wait(0.1)
    driver.click("Back")
    assert [cell.label for cell in grid.menu.items if cell.is_solved] == chapter.keys
    assert driver.screen().drawn("picture").count("icons/check") == 10


@pytest.mark.parametrize("lesson", lessons_in("lessons").values(), ids=lambda each: each.name)
def test_every_lesson_is_played_to_success(driver, lesson):
    start(driver, "Lessons", lesson.title)
    assert [solve(driver).key for _ in lesson.keys] == lesson.keys
    driver.wait(0.1)
    driver.click("Back")
    assert driver.scene.page.list.current.badge == "Done"


def test_there_are_sixty_different_puzzles_that_grow():
    steps = [step for chapter in lessons_in("puzzles").values() for step in chapter.document["steps"]]
    pieces = [len(step["queue"]) for step in steps]
    assert len({tuple(step["board"]) for step in steps}) >= 60
    assert [max(pieces[at : at + 10]) for at in range(0, 70, 10)] == [2, 2, 3, 3, 3, 5, 6]


def test_the_first_lesson_is_offered_until_it_is_done_and_is_not_in_the_way(new_driver):
    driver = new_driver()
    driver.keys("enter", "enter", "enter")
    assert driver.scene.game.state()["mode"] == "marathon"
    driver = new_driver()
    assert "New here? Try a one-minute lesson" in driver.texts()
    driver.keys("down", "down", "enter", "enter")
    driver.wait(0.05)
    assert "with ← and →. Drop it with Space." in shown(driver)
    solve(driver)
    driver.app.close()
    driver = new_driver()
    driver.click("New here? Try a one-minute lesson")
    driver.keys("enter")
    driver.wait(0.05)
    assert driver.scene.exercise.key == FIRST_STEPS[1]
    for _ in FIRST_STEPS[1:]:
        solve(driver)
    driver.app.close()
    assert "New here?" not in shown(new_driver())


def test_a_miss_is_explained_and_retried_at_once(driver):
    scene = start(driver, "Lessons", "First steps")
    driver.keys("space")
    driver.wait(0.3)
    assert "That piece does not go there." in shown(driver)
    driver.keys("left")
    assert (scene.attempt.level.tally.pieces, scene.course.standing) == (0, "1 of 5")
    driver.keys("space")
    driver.wait(1.5)
    assert scene.attempt.level.tally.pieces == 0


def test_show_me_plays_it_with_the_keys_and_then_hands_over(driver):
    scene = start(driver, "Lessons", "T-spin double")
    driver.keys("h")
    watched = scene.attempt
    driver.wait_for(lambda: watched.level.over)
    assert (watched.level.tally.t_spin_doubles, {"Watch", "Soft drop"} <= set(driver.texts())) == (1, True)
    driver.wait(1.5)
    assert (scene.attempt.level.tally.pieces, scene.course.standing, "Keys" in driver.texts()) == (
        0,
        "1 of 3",
        True,
    )


@pytest.mark.parametrize(
    ("lesson", "skips", "keys", "why"),
    [
        ("Finesse", 0, ["left"] * 4 + ["space"], "That took 4 keys before the drop; 1 would do."),
        ("Hold", 2, ["x", *["right"] * 4, "space", *["left"] * 2, "space"], "Tetrises: 0 of 1"),
    ],
)
def test_the_right_place_is_not_always_enough(driver, lesson, skips, keys, why):
    start(driver, "Lessons", lesson)
    driver.keys("enter")  # A second press of the key that opened it skips nothing.
    driver.wait(1.1)
    driver.keys(*["enter"] * skips, *keys)
    driver.wait(0.1)
    assert driver.texts().count("Try again") == 2  # One is the key's hint.
    assert why in shown(driver)


def test_the_outline_fades_with_success_and_returns_with_failure(new_driver):
    driver = new_driver()
    start(driver, "Openers", "TKI-3")
    assert [solve(driver).referee.outline_strength for _ in range(5)] == [1, 0.75, 0.5, 0.25, 0]
    driver.keys("h")
    driver.app.close()
    assert start(new_driver(), "Openers", "TKI-3").exercise.referee.outline_strength == 0.25


def test_a_failed_opener_comes_back_sooner():
    outcomes = []
    for _ in range(60):
        key = most_due(outcomes, list("abcdef"))
        outcomes.append(TrainingResult(key, key != "c"))
    turns = [outcome.key for outcome in outcomes]
    assert turns.count("c") > 2 * max(map(turns.count, "abdef")) and set(turns) == set("abcdef")
    assert (outline_strength(outcomes, "c"), outline_strength(outcomes, "a")) == (1, 0)


@pytest.mark.parametrize(
    "drill", ["Perfect Clear Opener", "Grace System", *(f"The last {n}" for n in range(2, 7))]
)
def test_a_perfect_clear_drill_deals_only_what_can_be_solved(driver, drill):
    scene = start(driver, "Perfect clears", drill)
    for _ in range(2):
        solve(driver)
    assert scene.course.standing == "2 of 2 at the first try"


def test_the_piece_that_lost_a_perfect_clear_is_named(driver):
    scene = start(driver, "Perfect clears", "Grace System")
    level = scene.attempt.level
    play_steps(driver, level, scene.exercise.solution[:1])
    name = level.piece.shape.name
    driver.keys("left", "left", "space")
    driver.wait(0.1)
    assert f"Piece 2, the {name}, lost it" in shown(driver)


def test_only_the_first_try_at_a_drill_counts(driver):
    scene = start(driver, "Openers", "TKI-3")
    driver.keys("h")  # Asking to be shown fails the first try.
    watched = scene.attempt
    driver.wait_for(lambda: scene.attempt is not watched)
    solve(driver)
    assert scene.course.standing == "0 of 1 at the first try"


def test_the_sample_training_log_opens_and_a_torn_line_spoils_no_other(new_driver, home):
    home.mkdir()
    with shutil.copy(GOLDEN / "training-1.jsonl", home / "training.jsonl").open("a") as log:
        log.write('\n{"key": "less')
    driver = new_driver()
    driver.click("Learn")
    driver.click("Lessons")
    assert [entry.badge for entry in driver.scene.page.list.items[:2]] == ["Done", "1/3"]
    driver.click("Start")
    solve(driver), solve(driver)
    driver.app.close()
    later = new_driver()
    later.click("Learn")
    later.click("Lessons")
    assert later.scene.page.list.items[1].badge == "2/3"


def test_help_has_moving_diagrams_and_the_screens_terms(driver):
    driver.keys("f1", "right")
    levels = [diagram.attempt.level for diagram in driver.scene.page.diagrams.values()]
    driver.wait(4)
    assert (len(levels), all(level.won for level in levels)) == (6, True)
    driver.keys("right", "down")
    for term in glossary():
        driver.wait(0.05)
        assert term.means[:20] in shown(driver)
        driver.keys("down")
    words = " ".join(f"{term.term} {term.means}" for term in glossary()).lower()
    labels = [figure.label for figure in WHOLE_GAME_FIGURES.values()]
    labels += [word for name in READOUTS for word in name.replace("t_spin", "t-spin").split("_")]
    assert [each for each in labels if each.lower().removesuffix("es").removesuffix("s") not in words] == []


def test_the_focus_lesson_asks_for_focus_first_and_its_outline_rests_on_the_sunk_rows(driver):
    scene = start(driver, "Lessons", "Focus")
    assert "Press D to start Focus" in shown(driver)
    driver.keys("space")
    driver.wait(1.5)
    assert "Start Focus before you place a piece." in shown(driver).replace("  ", " ")
    driver.keys("d", "space")
    (outline,) = scene.attempt.referee.outlines()
    assert sorted((x, y) for x, y, _ in outline) == [(8, 1), (8, 2), (9, 1), (9, 2)]
