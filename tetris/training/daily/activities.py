"""What each part of a plan is called, why it was chosen, and what the player does in it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tetris.bot.api import Opener
from tetris.engine.text.words import joined, tr, tr_count
from tetris.game.totals import Totals
from tetris.training.daily.plan import Need, PlanPart
from tetris.training.daily.reasons import LESSON_REASONS
from tetris.training.exercises.courses import Course, LessonCourse
from tetris.training.exercises.finesse_drill import PIECES, FinesseDrill, places_of
from tetris.training.exercises.lessons import FIRST_LESSON, lessons_in
from tetris.training.exercises.progress import Log
from tetris.training.habits.drills import CourseDrill, GameDrill, PuzzleDrill, drill_for
from tetris.training.habits.habits import Habit
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest, PuzzleSource
from tetris.training.repertoire.drills import DrillOptions, OpenerDrill


class Activity(NamedTuple):
    """An activity is one part of a plan, as the player reads it and plays what is left of it."""

    title: str
    reason: str
    icon: str
    content: Course | PuzzleRequest | GameDrill


class Activities:
    """This class turns the parts of a plan into activities for one player."""

    def __init__(
        self, log: Log, openers: Mapping[str, Opener], options: DrillOptions, totals: Totals
    ) -> None:
        """`totals` cover the player's latest matches, and set how hard a habit's drill is."""
        self._log, self._openers, self._options, self._totals = log, openers, options, totals

    def of(self, part: PlanPart) -> Activity | None:
        """Return None if the part's subject does not exist, as after an opener is deleted."""
        makers: dict[Need, Callable[[PlanPart], Activity]] = {
            Need.NEXT_LESSON: self._lesson,
            Need.CALLED_FOR_LESSON: self._lesson,
            Need.MISSED_PUZZLES: self._missed_puzzles,
            Need.WEAK_THEME: self._theme,
            Need.NEW_THEME: self._theme,
            Need.BROKEN_OPENER: self._opener,
            Need.WEAK_OPENER: self._opener,
            Need.DUE_OPENER: self._opener,
            Need.NEW_OPENER: self._opener,
            Need.HABIT: self._habit,
            Need.FINESSE: self._finesse,
        }
        make = makers[part.need]
        try:
            return make(part)
        except (KeyError, ValueError):
            return None

    def _lesson(self, part: PlanPart) -> Activity:
        lesson = lessons_in("lessons")[part.subject]
        if part.need is Need.CALLED_FOR_LESSON:
            reason = LESSON_REASONS[lesson.name]
        elif lesson.name == FIRST_LESSON:
            reason = tr("You are new here, so begin with the keys.")
        else:
            reason = joined(" ", [tr("This is the next lesson that you have not finished."), lesson.about])
        course = LessonCourse(self._log, lesson, max(0, len(lesson.keys) - part.left))
        return Activity(joined(": ", [tr("Lesson"), lesson.title]), reason, "learn", course)

    def _missed_puzzles(self, part: PlanPart) -> Activity:
        reason = tr_count(
            "{count} puzzle that you missed is due for another try.",
            "{count} puzzles that you missed are due for another try.",
            part.count,
        )
        request = PuzzleRequest(length=part.left, source=PuzzleSource.MISSED)
        return Activity(tr("Missed puzzles"), reason, "replay", request)

    def _theme(self, part: PlanPart) -> Activity:
        theme = PuzzleTheme(part.subject)
        if part.need is Need.WEAK_THEME:
            reason = tr("Your puzzle rating is lowest in the theme “{theme}”.", theme=theme.title)
        else:
            reason = tr("“{theme}” is among the puzzle themes that you have played least.", theme=theme.title)
        title = joined(": ", [tr("Puzzles"), theme.title])
        return Activity(title, reason, "puzzle", PuzzleRequest(theme, part.left))

    def _opener(self, part: PlanPart) -> Activity:
        opener = self._openers[part.subject]
        name = opener.title
        reasons = {
            Need.BROKEN_OPENER: tr("You began {opener} in a recent game, and then broke it.", opener=name),
            Need.WEAK_OPENER: tr("Your last try at {opener} failed.", opener=name),
            Need.DUE_OPENER: tr("It is time to build {opener} again, so that you keep it.", opener=name),
            Need.NEW_OPENER: tr(
                "{opener} is in your repertoire, but you have not drilled it yet.", opener=name
            ),
        }
        course = OpenerDrill(self._log, [opener], self._options)
        return Activity(joined(": ", [tr("Openers"), name]), reasons[part.need], "t-spin-doubles", course)

    def _habit(self, part: PlanPart) -> Activity:
        habit = Habit(part.subject)
        drill = drill_for(habit, self._totals)
        reason = tr("“{habit}” is among the habits that cost you most in your matches.", habit=habit.title)
        if isinstance(drill, PuzzleDrill):
            title = joined(": ", [tr("Puzzles"), drill.title])
            return Activity(title, reason, "puzzle", drill.request._replace(length=part.left))
        content = drill.course(self._log) if isinstance(drill, CourseDrill) else drill
        return Activity(drill.title, reason, "versus", content)

    def _finesse(self, part: PlanPart) -> Activity:
        names, digits = part.subject.split()
        columns = list(map(int, digits))
        if not set(names) <= set(PIECES) or not any(places_of(name, columns) for name in names):
            raise ValueError(f"{part.subject} names no place to drill")
        reason = tr(
            "In your games, these pieces often take more keys than they need: {pieces}.",
            pieces=", ".join(names),
        )
        return Activity(FinesseDrill.title, reason, "keyboard", FinesseDrill(self._log, names, columns))
