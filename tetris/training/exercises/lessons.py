"""Read lessons and puzzles from their files. docs/programmers/development.md gives the format."""

from functools import cache
from typing import Any, NamedTuple

from tetris.bot.api import Hand, build_order, parse_target, starting_board
from tetris.engine.resources import resource_path
from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import tr, tr_as
from tetris.game.modes.files.definition import checked
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.referees import ExerciseReferee, FocusReferee, TargetReferee

FIRST_LESSON = "first"
_NOT_MODE_KEYS = ("name", "about", "emblem", "steps", "say", "board", "queue", "order", "falls")


class Lesson(NamedTuple):
    """A lesson is one file of exercises, which either teach a skill or make a chapter of puzzles."""

    folder: str
    name: str
    """This is the file's name, without the number that orders it."""
    document: dict[str, Any]

    @property
    def title(self) -> str:
        return tr(self.document["name"])

    @property
    def about(self) -> str:
        return tr(self.document["about"])

    @property
    def emblem(self) -> str:
        return str(self.document["emblem"])

    @property
    def keys(self) -> list[str]:
        return [f"{self.folder}/{self.name}/{number}" for number in range(1, len(self.document["steps"]) + 1)]

    def exercise(self, index: int) -> Exercise:
        """Build one step. A lesson must match its drawing, but a puzzle need only reach its goal."""
        step = self.document | self.document["steps"][index]
        rules = checked({key: value for key, value in step.items() if key not in _NOT_MODE_KEYS})
        target = parse_target(step["board"], spun=any(key.startswith("goal.t_spin") for key in rules))
        solution = build_order(*target, Hand(step.get("order", step["queue"]), has_hold=False))
        if not solution:
            raise ValueError(f"{self.keys[index]} cannot be built in its order")
        definition = position(starting_board(step["board"]), step["queue"]) | rules
        target_referee = FocusReferee if "goal.focus" in rules else TargetReferee
        referee = target_referee({"": target}) if self.folder == "lessons" else ExerciseReferee()
        falls = step.get("falls", False)
        return Exercise(
            self.keys[index], self.title, tr(step["say"]), definition, referee, solution, falls=falls
        )


@cache
def lessons_in(folder: str) -> dict[str, Lesson]:
    """Read the folder "lessons" or "puzzles", and return its lessons by name, in order."""
    found = (
        Lesson(folder, path.stem.partition("-")[2], read_toml(path.read_text("utf-8")))
        for path in sorted(resource_path(folder).glob("[0-9]*.toml"))
    )
    return {lesson.name: lesson for lesson in found}


class Term(NamedTuple):
    """A term is an entry in the glossary, which may name a lesson step that demonstrates it."""

    term: str
    means: str
    shown_by: str = ""

    def example(self) -> Exercise | None:
        name, _, number = self.shown_by.partition("/")
        return lessons_in("lessons")[name].exercise(int(number) - 1) if name else None


@cache
def glossary() -> list[Term]:
    return [
        Term(tr_as("glossary", each["term"]), tr(each["means"]), each.get("shown_by", ""))
        for each in read_toml(resource_path("lessons", "glossary.toml").read_text("utf-8"))["terms"]
    ]
