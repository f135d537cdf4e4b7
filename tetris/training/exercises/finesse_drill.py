"""The finesse drill."""

from collections.abc import Sequence
from functools import partial

from tetris.bot.api import SHAPES, Hand, build_order, drawing_of, parse_target
from tetris.engine.background_task import TaskSteps, single_job
from tetris.engine.events import Cell
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.game.modes.setup import fresh_seed
from tetris.training.exercises.courses import Drill
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.progress import Log
from tetris.training.exercises.referees import TargetReferee

PIECES = "IJLOSTZ"
COLUMNS = range(10)
_TITLE = tr("Finesse drill")


def places_of(name: str, columns: Sequence[int]) -> list[tuple[Cell, ...]]:
    """List the piece's places on the floor whose edge nearest a wall is in one of these columns."""
    found = set()
    for form in SHAPES[name].forms:
        for left in range(len(COLUMNS) - form.width + 1):
            right = left + form.width - 1
            if (left if left + right < len(COLUMNS) else right) in columns:
                found.add(tuple(sorted(form.at(left - form.left, -form.bottom))))
    return sorted(found)


def finesse_exercise(name: str, cells: Sequence[Cell]) -> Exercise:
    target = parse_target(drawing_of([], [(name, cells)]))
    return Exercise(
        "drills/finesse",
        _TITLE,
        tr("Place it with the fewest keys. Holding a direction to the wall counts as one."),
        position([], name) | {"hold": False, "limit.faults": 1},
        TargetReferee({"": target}),
        build_order(*target, Hand(name, has_hold=False)) or [],
    )


class FinesseDrill(Drill):
    """A finesse drill asks for one piece at a time to be placed with the fewest keys."""

    title = _TITLE

    def __init__(self, log: Log, names: Sequence[str], columns: Sequence[int]) -> None:
        super().__init__(log)
        self._places = [(name, cells) for name in names for cells in places_of(name, columns)]
        self._due: list[tuple[str, tuple[Cell, ...]]] = []

    def deal(self) -> TaskSteps[Exercise | None]:
        """Deal every place once before any place comes again."""
        self._due = self._due or Rng(fresh_seed(), Stream.PIECES).shuffled(self._places)
        return single_job(partial(finesse_exercise, *self._due.pop()))
