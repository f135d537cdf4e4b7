"""Grey rows to clear: rubble at the start, and garbage to dig through."""

from dataclasses import dataclass

from tetris.engine.events import Event
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic, needs_lines
from tetris.game.rules.field import Field
from tetris.game.rules.progress import Measure
from tetris.game.rules.shapes import EMPTY, GREY

_NARROWEST_RUBBLE = 4


@dataclass
class Rubble(Mechanic):
    """This mechanic starts the game with some rows partly filled at random."""

    name = "rubble"
    rows: int = 6

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        field, most = blueprint.rules.field, blueprint.rules.field.well_height - 1
        if not 0 <= self.rows <= most:
            return tr("can fill 0 to {well_height} rows, not {rows}", well_height=most, rows=self.rows)
        if field.width < _NARROWEST_RUBBLE:
            return tr("needs a width of {narrowest_rubble}", narrowest_rubble=_NARROWEST_RUBBLE)
        return None

    def starting_rows(self, field: Field) -> int:
        return self.rows

    def start(self) -> None:
        board, rng = self.level.board, Rng(self.level.seed, Stream.GARBAGE)
        rubble = []
        for _ in range(self.rows):
            gaps = 2 + rng.below(board.width // 2 - 1)
            rubble.append("".join(rng.shuffled(EMPTY * gaps + GREY * (board.width - gaps))))
        under, above = board.rows[: board.garbage_rows], board.rows[board.garbage_rows :]
        board.load([*under, *rubble, *above][: board.height])


@dataclass
class Buried(Mechanic):
    """This mechanic counts the rows that the game starts with as garbage."""

    name = "buried"
    measures = (Measure.GARBAGE,)

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return needs_lines(blueprint)

    def start(self) -> None:
        self.level.board.garbage_rows = len(self.level.board.rows)


@dataclass
class GarbageSource(Mechanic):
    """This is the base of mechanics that raise rows with one hole each, never right above the last hole."""

    measures = (Measure.GARBAGE,)

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return tr("needs a width of 2") if blueprint.rules.field.width < 2 else needs_lines(blueprint)

    def start(self) -> None:
        self._rng = Rng(self.level.seed, Stream.GARBAGE)
        self._last_hole: int | None = None

    def next_hole(self) -> int:
        columns = [x for x in range(self.level.board.width) if x != self._last_hole]
        self._last_hole = columns[self._rng.below(len(columns))]
        return self._last_hole


@dataclass
class GarbageToDig(GarbageSource):
    """This mechanic keeps half of the well full of garbage, until `rows` rows have risen."""

    name = "dig"
    rows: int = 10

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        goal = blueprint.goal_for(Measure.GARBAGE)
        sources = [each for each in blueprint.mechanics if Measure.GARBAGE in each.measures]
        if goal and goal.target > self.rows and sources == [self]:
            return tr("brings {rows} rows, and the goal needs {target}", rows=self.rows, target=goal.target)
        return tr("needs at least one row") if self.rows < 1 else super().incompatibility(blueprint)

    def starting_rows(self, field: Field) -> int:
        return min(self.rows, field.well_height // 2)

    def start(self) -> None:
        super().start()
        self._rows_left = self.rows
        self.level.board.raise_garbage(self._refill())

    def on_turn_end(self) -> list[Event]:
        holes = self._refill()
        return self.level.raise_garbage(holes) if holes else []

    def _refill(self) -> list[int]:
        room = self.level.rules.field.well_height // 2 - self.level.board.garbage_rows
        count = max(0, min(self._rows_left, room))
        self._rows_left -= count
        return [self.next_hole() for _ in range(count)]
