"""A level on screen: its frame, the boxes beside it, and its effects."""

from collections.abc import Callable
from math import cos, pi, sin

from tetris.components.layout import HEADING_HEIGHT, SIDE_GAP, SIDE_WIDTH, SLOT_HEIGHT, left_side, right_side
from tetris.components.level import Level
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.clears import LineClear
from tetris.engine.events import Cleared, Cue, Dissolved, Event, HardDropped, LevelUp, Locked, Promoted
from tetris.engine.rng import Rng, Stream
from tetris.rules.shapes import GREY
from tetris.ui.effects import painters
from tetris.ui.hud.callouts import Callout, Line, grade_banner, level_banner, praise
from tetris.ui.widgets.basics import Box

SWEEP_SECONDS = 0.9
_THUD_SECONDS = 0.2
_DANGER_SHARE = 0.8
_RIM = 0.1
# More than three flashes a second can bring on seizures.
_FLASH_GAP = 0.34


class Well:
    def __init__(
        self, level: Level, sound: Callable[[str], None], words: Callable[[Cleared], list[Line]] = praise
    ) -> None:
        self.level = level
        self.praise = Callout()
        self.banner = Callout()
        self._sound, self._words = sound, words
        self._behind = painters.Effects()
        self._in_front = painters.Effects()
        self._rng = Rng(0, Stream.EFFECTS)
        self._flash_age = _FLASH_GAP
        self._thud_depth = 0.0
        self._thud_age = _THUD_SECONDS
        self._danger_age = self._ended_age = 0.0

    @property
    def in_danger(self) -> bool:
        return (
            len(self.level.board.rows) >= self.level.rules.field.well_height * _DANGER_SHARE
            and not self.level.over
        )

    def listen(self, events: list[Event]) -> None:
        field = self.level.rules.field
        cleared = any(isinstance(event, Cleared) and event.tiles for event in events)
        stack_moved = cleared or Cue.GARBAGE_ROSE in events or any(type(each) is Dissolved for each in events)
        for event in events:
            match event:
                case Cue.REWOUND:
                    self._behind, self._in_front = painters.Effects(), painters.Effects()
                case HardDropped():
                    self._behind.start(painters.drop_trail(event), 0.25)
                    self._thud(0.14)
                case Locked() if not stack_moved:  # Else other tiles are in those cells.
                    self._flash(self._in_front, painters.lock_flash(event.cells), 0.18)
                case Cleared():
                    self._celebrate(event)
                case Dissolved():
                    self._in_front.start(painters.burst(event.tiles, self._rng, per_tile=2), 0.9)
                case Promoted():
                    self.banner.show(grade_banner(event.grade))
                case LevelUp() if self.level.rules.levels.are_milestones:
                    self.banner.show(level_banner(event.level))
                    self._behind.start(painters.rising_light(field.width, field.well_height, "gold"), 0.8)

    def _celebrate(self, clear: Cleared) -> None:
        self.praise.show(self._words(clear))
        if clear.tiles:
            self._in_front.start(painters.burst(clear.tiles, self._rng), 0.75)
        if clear.rows:
            self._flash(self._behind, painters.row_glow(clear.rows, self.level.board.width), 0.3)
        if isinstance(clear.kind, LineClear):
            self._thud(0.1 + 0.06 * clear.kind.lines)

    def update(self, seconds: float) -> None:
        for part in (self._behind, self._in_front, self.praise, self.banner):
            part.update(seconds)
        self._thud_age += seconds
        self._flash_age += seconds
        if self.in_danger and not self._danger_age and seconds:
            self._sound("danger")
        self._danger_age = self._danger_age + seconds if self.in_danger else 0.0
        self._ended_age = self._ended_age + seconds if self.level.over else 0.0

    def fitted(self, canvas: Canvas, box: Box, skin: str = "") -> Canvas:
        """A canvas on which it fills a box, with its side boxes and the piece above it."""
        field = self.level.rules.field
        sides = (SIDE_WIDTH + SIDE_GAP) * field.well_height / 10
        cell = max(1, int(min(box.width / (field.width + sides), box.height / (field.well_height + 1.5))))
        x, y = box.center
        return canvas.child(
            x - field.width * cell / 2, y + (field.well_height + 1) * cell / 2, cell, skin=skin
        )

    def draw(self, canvas: Canvas, under: Callable[[Canvas], None] | None = None) -> None:
        """The canvas is in cells, from the left end of the floor. `under` draws behind the tiles."""
        if self._thud_age < _THUD_SECONDS and not canvas.reduced_motion:
            progress = self._thud_age / _THUD_SECONDS
            canvas = canvas.child(0, self._thud_depth * sin(pi * progress**0.5))
        self._draw_frame(canvas)
        self._draw_side_boxes(canvas)
        self._behind.draw(canvas)
        if under:
            under(canvas)
        self.level.draw(canvas)
        self._in_front.draw(canvas)
        if self.level.over:
            self._draw_sweep(canvas)

    def _flash(self, layer: painters.Effects, paint: painters.Painter, seconds: float) -> None:
        if self._flash_age >= _FLASH_GAP:
            self._flash_age = 0.0
            layer.start(paint, seconds)

    def _thud(self, depth: float) -> None:
        self._thud_depth, self._thud_age = depth, 0.0

    def _draw_frame(self, canvas: Canvas) -> None:
        width, height = self.level.rules.field.width, self.level.rules.field.well_height
        canvas.rectangle(0, -height, width, height, "panel", 0.86)
        for x in range(1, width):
            canvas.rectangle(x, -height, 0.02, height, "white", 0.05)
        for y in range(1, height):
            canvas.rectangle(0, -y, width, 0.02, "white", 0.05)
        color = "danger" if self.in_danger else "accent"
        if self.in_danger:
            pulse = 0.22 if canvas.reduced_motion else 0.22 - 0.1 * cos(self._danger_age * 2 * pi)
            canvas.rectangle(0, -height, width, height / 4, "danger", pulse, fade=-1)
        for left in (-_RIM, width):
            canvas.rectangle(left, -height, _RIM, height, color, 0.9, fade=0.2 if self.in_danger else 0.8)
        canvas.rectangle(-_RIM, 0, width + 2 * _RIM, _RIM, color, 0.9)

    def _draw_side_boxes(self, canvas: Canvas) -> None:
        field = self.level.rules.field
        boxes = (
            ("Hold", left_side(canvas, field), int(Button.HOLD in self.level.buttons)),
            ("Next", right_side(canvas, field), self.level.generator.shown),
        )
        for title, side, slots in boxes:
            if slots:
                side.rectangle(
                    0, 0, SIDE_WIDTH, HEADING_HEIGHT + slots * SLOT_HEIGHT + 0.3, "panel", 0.62, radius=0.4
                )
                side.text(title, SIDE_WIDTH / 2, 0.75, 0.47, "dim", align="center")

    def _draw_sweep(self, canvas: Canvas) -> None:
        """From the floor up, a lost stack turns grey and a won one gold."""
        field, progress = self.level.rules.field, self._ended_age / SWEEP_SECONDS
        role = "tile.O" if self.level.won else f"tile.{GREY}"
        for x, y, _ in self.level.board.tiles():
            alpha = min(1.0, (progress * (field.well_height + 5) - y) / 3)
            if alpha > 0:
                canvas.sprite(role, x, -1 - y, alpha=alpha)
        if progress < 1 and not canvas.reduced_motion:
            light = painters.rising_light(
                field.width, field.well_height, "gold" if self.level.won else "danger"
            )
            light(canvas, progress)
