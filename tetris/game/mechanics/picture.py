"""A picture behind the stack, which clears uncover."""

from dataclasses import dataclass

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.game import State
from tetris.engine.rng import Rng, Stream
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic, needs_lines
from tetris.game.rules.progress import Measure

PICTURES = ("kite", "whale", "fox")
_COLUMNS, _ROWS = 4, 8
PANES = _COLUMNS * _ROWS
_BRIGHTNESS_IN_PLAY = 0.55


@dataclass
class Picture(Mechanic):
    """This mechanic hides a picture behind 32 panes. Clears of 1, 2, 3 and 4 lines lift 1, 3, 6 and 10."""

    name = "picture"
    measures = (Measure.PANES,)

    image: str = PICTURES[0]

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return needs_lines(blueprint)

    def start(self) -> None:
        self._order = tuple(Rng(self.level.seed, Stream.PICTURE).shuffled(range(PANES)))

    def on_clear(self, clear: Cleared) -> list[Event]:
        self.level.tally.panes += clear.lines * (clear.lines + 1) // 2
        return []

    def describe(self) -> State:
        return {"panes": self.level.tally.panes}

    def stack_opacity(self) -> float:
        return 0 if self.level.won else 1

    def draw_behind(self, canvas: Canvas) -> None:
        field = self.level.rules.field
        well = Box(0, -field.well_height, field.width, field.well_height)
        canvas.picture(f"hidden/{self.image}", well, 1 if self.level.won else _BRIGHTNESS_IN_PLAY)
        panes = well.grid(PANES, _COLUMNS)
        for index in self._order[self.level.tally.panes :]:
            canvas.rectangle(*panes[index], "panel")
            canvas.rectangle(*panes[index].inset(0.08), "white", 0.06, radius=0.2)
