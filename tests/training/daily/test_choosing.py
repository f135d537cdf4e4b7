from datetime import date, timedelta

import pytest

from tetris.bot.api import openers
from tetris.game.totals import Totals
from tetris.training.daily.activities import Activities
from tetris.training.daily.choosing import PlayerNeeds, choose_plan
from tetris.training.daily.plan import Need, PlanPart
from tetris.training.exercises.lessons import lessons_in
from tetris.training.exercises.progress import TrainingResult
from tetris.training.habits.habits import Habit
from tetris.training.puzzles.history import PuzzleHistory
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme
from tetris.training.repertoire.drills import DrillOptions
from tetris.training.repertoire.needs import OpenerNeed, Urgency

DAY = date(2030, 5, 6)
TKI = openers()["tki-3"]
ACTIVITIES = Activities(None, openers(), DrillOptions(), Totals())


def finished(*names):
    return [TrainingResult(key, True) for name in names for key in lessons_in("lessons")[name].keys]


def history(**results):
    """Record results by theme, two days ago."""
    days = [DAY - timedelta(days=2)]
    made = PuzzleHistory([], id, lambda: days[-1])
    for theme, outcomes in results.items():
        for index, solved in enumerate(outcomes):
            made.record(Puzzle((), "T" * (index + 1), "", PuzzleTheme(theme), 1, 1400, ()), solved)
    days.append(DAY)
    return made


def newcomer():
    return PlayerNeeds([], history(), lesson="first", openers=[OpenerNeed(TKI, Urgency.NEW)])


def casual():
    openers = [OpenerNeed(TKI, Urgency.NEW)]
    return PlayerNeeds(finished("first"), history(), 3000, "tetris", openers, fault_places=("JL", (1, 2)))


def strong():
    puzzles = history(spin=[True] * 4, dig=[False, True, False])
    habits = [Habit.OUTPACED, Habit.SPOILED_SLOTS]
    return PlayerNeeds([], puzzles, 200_000, "", [OpenerNeed(TKI, Urgency.DUE)], ["dt-cannon"], habits)


def chosen(plan):
    return [(part.need, part.subject) for part in plan.parts]


def test_one_imported_match_spares_a_player_the_lessons_for_beginners():
    plan = choose_plan(newcomer()._replace(has_imports=True), DAY)
    assert {part.need for part in plan.parts} == {Need.NEW_THEME, Need.NEW_OPENER}


def test_a_newcomer_gets_the_lessons_in_order_from_where_they_stopped():
    assert [part.subject for part in choose_plan(newcomer(), DAY).parts] == [
        "first",
        "flat",
        "tetris",
        "hold",
    ]
    outcomes = [*finished("first"), TrainingResult("lessons/flat/1", True)]
    first = choose_plan(newcomer()._replace(outcomes=outcomes), DAY).parts[0]
    assert (first.subject, first.count) == ("flat", 2)


def test_a_casual_player_gets_what_their_games_call_for():
    parts = chosen(choose_plan(casual(), DAY))
    assert parts[:2] == [(Need.CALLED_FOR_LESSON, "tetris"), (Need.FINESSE, "JL 12")]


def test_a_strong_player_gets_their_misses_habit_and_opener_and_no_lesson():
    plan = choose_plan(strong(), DAY)
    assert chosen(plan) == [
        (Need.MISSED_PUZZLES, ""),
        (Need.HABIT, "outpaced"),
        (Need.BROKEN_OPENER, "dt-cannon"),
        (Need.WEAK_THEME, "dig"),
    ]
    assert plan.parts[0].count == 2


def players():
    yield from (casual(), strong(), PlayerNeeds([], history(), 50_000))
    yield PlayerNeeds(finished(*lessons_in("lessons")), history())
    yield from (PlayerNeeds([], history(), 50_000, habits=[habit]) for habit in Habit)


def test_every_plan_takes_about_ten_minutes_can_be_played_and_differs_from_the_day_before():
    for needs in players():
        previous = None
        for days in range(7):
            plan = choose_plan(needs, DAY + timedelta(days=days), previous)
            assert 2 <= len(plan.parts) <= 4 and 540 <= plan.seconds_left <= 660
            assert all(ACTIVITIES.of(part).reason for part in plan.parts)
            assert not previous or set(chosen(plan)) != set(chosen(previous))
            previous = plan


@pytest.mark.parametrize("need", [each for each in Need if each is not Need.MISSED_PUZZLES])
def test_a_part_with_an_unknown_subject_has_no_activity(need):
    assert ACTIVITIES.of(PlanPart(need, "Q 1", 1, 1)) is None
