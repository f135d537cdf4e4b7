"""Choose the day's plan. Each need offers parts, and the most urgent that fit in ten minutes are taken."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from tetris.game.totals import Totals
from tetris.training.daily.plan import MOST_PARTS, DailyPlan, Need, PlanPart
from tetris.training.exercises.lessons import FIRST_LESSON, Lesson, lessons_in
from tetris.training.exercises.progress import TrainingResult, first_unsolved
from tetris.training.habits.drills import GameDrill, PuzzleDrill, drill_for
from tetris.training.habits.habits import Habit
from tetris.training.puzzles.history import PuzzleHistory
from tetris.training.repertoire.needs import OpenerNeed, Urgency

_PLAN_SECONDS, _FULL_SECONDS, _MOST_SECONDS = 600, 480, 660
_DRILL_SECONDS = 150
_FIRST_LESSON_STEP, _LESSON_STEP, _PUZZLE, _OPENER, _FINESSE, _GAME = 15, 50, 40, 30, 6, 180
"""One exercise of each kind is expected to take this many seconds."""
_MOST_MISSED_PUZZLES, _STEPS_FOR_A_HABIT = 5, 3
_KNOWS_THE_KEYS, _NEWCOMER, _EXPERIENCED = 100, 500, 10_000
"""Players are told apart by how many pieces they have placed in games."""
_REPEAT_PENALTY = 45
_NEEDED_UNTIL_DONE = (Need.NEXT_LESSON, Need.MISSED_PUZZLES)


class PlayerNeeds(NamedTuple):
    """A player's needs hold all that is known of their training and their games."""

    outcomes: Sequence[TrainingResult]
    puzzles: PuzzleHistory
    pieces: int = 0
    """The player has placed this many pieces in games here."""
    lesson: str = ""
    """The figures of their latest games call for this lesson."""
    openers: Sequence[OpenerNeed] = ()
    broken_openers: Sequence[str] = ()
    habits: Sequence[Habit] = ()
    """The costliest comes first."""
    fault_places: tuple[Sequence[str], Sequence[int]] | None = None
    """If there are many finesse faults, these are the pieces and columns with the most."""
    has_imports: bool = False
    """A player who imports their own matches counts as experienced, however few those are."""


class _Offer(NamedTuple):
    """An offer is a part that the plan may take. It takes only one of each topic."""

    priority: float
    topic: str
    part: PlanPart
    stretches: bool = False
    """If this is true, the part's count is changed to fill the plan's time."""


def choose_plan(needs: PlayerNeeds, day: date, previous: DailyPlan | None = None) -> DailyPlan:
    """A part of the `previous` plan gives way to others, unless it is needed until it is done."""
    repeats = {part.subject for part in previous.parts} if previous else set()

    def priority(offer: _Offer) -> float:
        is_repeat = offer.part.subject in repeats and offer.part.need not in _NEEDED_UNTIL_DONE
        return offer.priority - (_REPEAT_PENALTY if is_repeat else 0)

    offers = [*_lessons(needs), *_puzzles(needs, day), *_openers(needs), *_habits(needs), *_finesse(needs)]
    taken: dict[str, _Offer] = {}
    for offer in sorted(offers, key=priority, reverse=True):
        seconds = sum(each.part.total_seconds for each in taken.values())
        if len(taken) == MOST_PARTS or seconds >= _FULL_SECONDS:
            break
        if seconds + offer.part.total_seconds <= _MOST_SECONDS:
            taken.setdefault(offer.topic, offer)
    _fill_the_time(list(taken.values()))
    return DailyPlan(day, [offer.part for offer in taken.values()])


def _fill_the_time(offers: Sequence[_Offer]) -> None:
    drills = [offer.part for offer in offers if offer.stretches]
    left = _PLAN_SECONDS - sum(offer.part.total_seconds for offer in offers if not offer.stretches)
    for part in drills:
        part.count = max(2, round(left / len(drills) / part.seconds))


def _drill(priority: float, topic: str, need: Need, subject: str, seconds: int) -> _Offer:
    return _Offer(
        priority, topic, PlanPart(need, subject, _DRILL_SECONDS // seconds, seconds), stretches=True
    )


def _lessons(needs: PlayerNeeds) -> Iterator[_Offer]:
    """A newcomer gets only lessons, a casual player gets the next one, and an experienced player none."""

    def offer(priority: float, topic: str, need: Need, lesson: Lesson) -> _Offer:
        steps = len(lesson.keys) - (first_unsolved(needs.outcomes, lesson.keys) or 0)
        seconds = _FIRST_LESSON_STEP if lesson.name == FIRST_LESSON else _LESSON_STEP
        return _Offer(priority, topic, PlanPart(need, lesson.name, steps, seconds))

    pieces = _EXPERIENCED if needs.has_imports else needs.pieces
    unfinished = [
        lesson
        for name, lesson in lessons_in("lessons").items()
        if first_unsolved(needs.outcomes, lesson.keys) is not None
        and not (name == FIRST_LESSON and pieces >= _KNOWS_THE_KEYS)
    ]
    if pieces < _NEWCOMER and not needs.puzzles.overall.played:
        yield from (offer(100, each.name, Need.NEXT_LESSON, each) for each in unfinished[:MOST_PARTS])
        return
    yield from (
        offer(75, "lesson", Need.CALLED_FOR_LESSON, each) for each in unfinished if each.name == needs.lesson
    )
    if unfinished and pieces < _EXPERIENCED:
        yield offer(55, "lesson", Need.NEXT_LESSON, unfinished[0])


def _puzzles(needs: PlayerNeeds, day: date) -> Iterator[_Offer]:
    history = needs.puzzles
    if due := min(len(history.due()), _MOST_MISSED_PUZZLES):
        yield _Offer(90, "missed puzzles", PlanPart(Need.MISSED_PUZZLES, "", due, _PUZZLE))
    if weakest := history.weakest_theme():
        yield _drill(65, "theme", Need.WEAK_THEME, weakest.value, _PUZZLE)
    # Seldom played themes are always on offer, so that every plan can be filled.
    themes = [theme for theme in history.by_theme if theme is not weakest]
    turn = day.toordinal() % len(themes)
    themes = sorted(themes[turn:] + themes[:turn], key=lambda theme: history.by_theme[theme].played)
    for theme in themes[:3]:
        yield _drill(40, "theme", Need.NEW_THEME, theme.value, _PUZZLE)
    yield _drill(0, "second theme", Need.NEW_THEME, themes[3].value, _PUZZLE)


def _openers(needs: PlayerNeeds) -> Iterator[_Offer]:
    for name in needs.broken_openers:
        yield _drill(78, "opener", Need.BROKEN_OPENER, name, _OPENER)
    offers = {
        Urgency.WEAK: (68, Need.WEAK_OPENER),
        Urgency.DUE: (60, Need.DUE_OPENER),
        Urgency.NEW: (30, Need.NEW_OPENER),
    }
    for opener, urgency in needs.openers:
        priority, need = offers[urgency]
        yield _drill(priority, "opener", need, opener.name, _OPENER)


def _habits(needs: PlayerNeeds) -> Iterator[_Offer]:
    for habit, priority in zip(needs.habits, (80, 58, 50), strict=False):
        drill = drill_for(habit, Totals())
        if habit is Habit.MISDROPS:
            yield _drill(priority, "finesse", Need.HABIT, habit.value, _FINESSE)
        elif isinstance(drill, PuzzleDrill):
            yield _drill(priority, "theme", Need.HABIT, habit.value, _PUZZLE)
        elif isinstance(drill, GameDrill):
            yield _Offer(priority, "game", PlanPart(Need.HABIT, habit.value, 1, _GAME))
        else:
            yield _Offer(
                priority, "lesson", PlanPart(Need.HABIT, habit.value, _STEPS_FOR_A_HABIT, _LESSON_STEP)
            )


def _finesse(needs: PlayerNeeds) -> Iterator[_Offer]:
    if needs.fault_places:
        names, columns = needs.fault_places
        subject = f"{''.join(names)} {''.join(map(str, columns))}"
        yield _drill(70, "finesse", Need.FINESSE, subject, _FINESSE)
