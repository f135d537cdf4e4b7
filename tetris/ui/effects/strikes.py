"""Shows in the well what a boss's move has done to the stack."""

from math import pi, sin

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, Cue, Dissolved, Event, Locked
from tetris.game.layout import side_unit
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.boss_moves import BossMove, Current, Mirror, Rockfall, Seeds
from tetris.ui.widgets.basics import ease_out, shadowed, size_to_fit

_SECONDS, _MOVING_SHARE = 1.5, 0.35
_PLANTED: dict[type[BossMove], tuple[str, int]] = {Seeds: ("S", 1), Rockfall: ("L", 2)}
"""Each of these moves adds up to this many tiles of this letter to a column."""


class StrikeMarks:
    """Strike marks name the boss's last move, and outline the cells that it changed.

    The outlines travel from where the tiles came from. Without effects, they only fade.
    """

    def __init__(self, boss: Boss) -> None:
        self._boss = boss
        self._coming = boss.next_move, boss.columns
        """The boss has already chosen its next move by the time that a strike is reported."""
        self._title, self._age = "", _SECONDS
        self.paths: list[tuple[Cell, Cell]] = []
        """Each changed cell is listed after the cell from which its outline starts."""

    def listen(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Locked):
                self.paths = []
            elif event is Cue.BOSS_STRUCK:
                self._title, self._age = self._coming[0].title, 0.0
                self.paths = self._paths_of_strike(events)
        self._coming = self._boss.next_move, self._boss.columns

    def _paths_of_strike(self, events: list[Event]) -> list[tuple[Cell, Cell]]:
        (move, columns), board = self._coming, self._boss.level.board
        tiles, top = board.tiles(), board.rules.field.well_height
        cells = [] if board.reaches_spawn else [(x, y) for x, y, _ in tiles]  # A boss spares such a stack.
        if isinstance(move, Current):
            return [(((x - len(columns)) % board.width, y), (x, y)) for x, y in cells]
        if isinstance(move, Mirror):
            return [((board.width - 1 - x, y), (x, y)) for x, y in cells]
        hit = [(x, y) for event in events if isinstance(event, Dissolved) for x, y, _ in event.tiles]
        if planted := _PLANTED.get(type(move)):
            letter, count = planted
            tops = [cell for x in columns for cell in sorted(each for each in cells if each[0] == x)[-count:]]
            hit = [(x, y) for x, y in tops if (x, y, letter) in tiles]
        return [((x, top - 1), (x, y)) for x, y in hit]

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        if (progress := self._age / _SECONDS) >= 1:
            return
        field, alpha = self._boss.level.rules.field, min(1.0, 2.5 * (1 - progress))
        moved = ease_out(progress / _MOVING_SHARE) if canvas.decor.effects else 1
        for (from_x, from_y), (to_x, to_y) in self.paths:
            x, y = from_x + (to_x - from_x) * moved, -1 - from_y - (to_y - from_y) * moved
            if from_y != to_y and canvas.decor.effects:
                trail = from_y + 1 + y
                canvas.rectangle(x + 0.15, y - trail, 0.7, trail, "danger", 0.6 * (1 - progress) ** 2, fade=1)
                canvas.glow(x - 1, y - 1, 3, 3, "danger", sin(pi * progress))
            canvas.rectangle(x, y, 1, 1, "white", 0.85 * alpha, outline=0.09)
        unit, rows = side_unit(field), len(self._boss.level.board.rows)
        size = size_to_fit(canvas, self._title, field.width - 1, 1.3 * unit)
        y = -min(rows + 2 * unit, field.well_height - unit)
        shadowed(canvas, self._title, field.width / 2, y, size, "danger", alpha)
