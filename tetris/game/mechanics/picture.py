"""A picture behind the stack, which clears uncover."""

from dataclasses import dataclass

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.game import State
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic, needs_lines
from tetris.game.rules.progress import Measure

PICTURES = ("kite", "whale", "fox")
_BRIGHTNESS_IN_PLAY = 0.5
_LIFT_TICKS = 40


@dataclass
class Picture(Mechanic):
    """This mechanic hides a picture behind panes. Clears of 1, 2, 3 and 4 lines lift 1, 3, 6 and 10."""

    name = "picture"
    measures = (Measure.PANES,)

    image: str = PICTURES[0]
    columns: int = 4
    """The panes form this many columns, and twice as many rows."""

    @property
    def panes(self) -> int:
        return 2 * self.columns**2

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        goal = blueprint.goal_for(Measure.PANES)
        if goal and goal.target > self.panes:
            return tr("has {panes} panes, and the goal needs {target}", panes=self.panes, target=goal.target)
        return needs_lines(blueprint)

    def start(self) -> None:
        self._order = tuple(Rng(self.level.seed, Stream.PICTURE).shuffled(range(self.panes)))
        self._lifted_before, self._lifted_at = 0, -_LIFT_TICKS
        """These let the panes of the last clear be drawn as they lift."""

    def on_clear(self, clear: Cleared) -> list[Event]:
        tally = self.level.tally
        self._lifted_before, self._lifted_at = tally.panes, self.level.tick
        tally.panes = min(self.panes, tally.panes + clear.lines * (clear.lines + 1) // 2)
        return []

    def describe(self) -> State:
        return {"panes": self.level.tally.panes}

    def stack_opacity(self) -> float:
        return 0 if self.level.won else 1

    def draw_behind(self, canvas: Canvas) -> None:
        field = self.level.rules.field
        well = Box(0, -field.well_height, field.width, field.well_height)
        canvas.picture(f"hidden/{self.image}", well, 1 if self.level.won else _BRIGHTNESS_IN_PLAY)
        panes = well.grid(self.panes, self.columns)
        for index in self._order[self.level.tally.panes :]:
            canvas.rectangle(*panes[index], "panel")
            canvas.rectangle(*panes[index].inset(0.08), "accent", 0.09, radius=0.2)
        lifted = (self.level.tick - self._lifted_at) / _LIFT_TICKS
        if 0 <= lifted < 1 and canvas.decor.effects and not self.level.over:
            for index in self._order[self._lifted_before : self.level.tally.panes]:
                pane = panes[index].inset(panes[index].width * lifted**2 / 2)
                canvas.rectangle(*pane, "accent", 0.6 * (1 - lifted), radius=0.2)
