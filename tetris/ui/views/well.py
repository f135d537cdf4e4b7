"""A level as it appears on screen."""

from collections.abc import Callable
from math import cos, pi

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.text.words import tr, tr_as
from tetris.game.layout import (
    HEADING_HEIGHT,
    PLAY_AREA_HEIGHT,
    SIDE_GAP,
    SIDE_WIDTH,
    SLOT_HEIGHT,
    left_side,
    play_area,
    play_area_width,
    right_side,
    side_unit,
)
from tetris.game.level import Level
from tetris.game.mechanics.flood import Flood
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.picture import Picture
from tetris.game.rules.dealing import NoDealing
from tetris.game.rules.field import Field
from tetris.game.rules.shapes import GREY
from tetris.ui.effects import painters
from tetris.ui.effects.focus_look import FOCUS_COLOR, FocusLook, sunk_rows
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.effects.well_effects import WellEffects
from tetris.ui.views.focus_meter import FocusMeter
from tetris.ui.views.frames import FRAMES, HEIGHT, draw_grid, draw_plate, halo
from tetris.ui.widgets.callouts import Callout, CalloutLine, clear_callout

_SWEEP_SECONDS = 0.9
_OPACITY = 0.93  # This keeps every piece visible against the brightest scenery.
_DANGER_SHARE = 0.8
_LONGEST_STREAK = 8
_LOWEST_HEADLINE = 3


def is_in_danger(level: Level) -> bool:
    """Say whether the stack or the water is near the top. Rows that sank in Focus are no threat."""
    flood, rows = level.find(Flood), len(level.board.rows) - sunk_rows(level)
    is_high = rows >= level.rules.field.well_height * _DANGER_SHARE
    return (is_high or (flood is not None and flood.is_near_top)) and not level.over


def shows_picture(level: Level) -> bool:
    """Say whether the well shows an uncovered picture, which nothing should hide."""
    return level.won and level.find(Picture) is not None


def strut_length(field: Field) -> float:
    """Return the distance from a plate to the well in side units, or 0 if the well is too low for struts."""
    if field.well_height / side_unit(field) < PLAY_AREA_HEIGHT - 0.6:
        return 0
    return SIDE_GAP + (play_area_width(field) - field.width / side_unit(field)) / 2


class Well:
    """A well draws a level with its frame, its hold and preview boxes, and its effects."""

    def __init__(
        self,
        level: Level,
        sound: PlaySound,
        callout_for: Callable[[Cleared], list[CalloutLine]] = clear_callout,
        color: str = "accent",
    ) -> None:
        self.level = level
        self.callout = Callout()
        self.effects = WellEffects(level)
        self.focus_meter, self._focus_look = FocusMeter(level), FocusLook(level)
        self._sound, self._callout_for, self._color = sound, callout_for, color
        self._danger_age = self._ended_age = self._streak = 0.0

    @property
    def in_danger(self) -> bool:
        return is_in_danger(self.level)

    @property
    def in_focus(self) -> bool:
        return is_in_focus(self.level) and not self.level.over

    def show_go(self) -> None:
        self.effects.headline.show("", tr("Go"), self._color, 0.6)

    def show_ending(self) -> None:
        effects = self.effects
        if shows_picture(self.level):
            effects.shine()
        elif self.level.won:
            effects.shine()
            effects.headline.stay("", tr("Finish"), "gold")
        else:
            small, large = tr_as("GAME OVER, upper line", "Game"), tr_as("GAME OVER, lower line", "Over")
            effects.headline.stay(small, large, "danger")

    def listen(self, events: list[Event]) -> None:
        self.effects.listen(events)
        for event in events:
            if isinstance(event, Cleared):
                self.callout.show(self._callout_for(event))

    def update(self, seconds: float) -> None:
        effects = self.effects
        effects.update(seconds)
        for part in (self.callout, self.focus_meter, self._focus_look):
            part.update(seconds)
        streak = min(1.0, (effects.combo + effects.back_to_back) / _LONGEST_STREAK)
        self._streak += (streak - self._streak) * min(1.0, seconds * 8)
        if self.in_danger and not self._danger_age and seconds:
            self._sound("danger")
        self._danger_age = self._danger_age + seconds if self.in_danger else 0.0
        self._ended_age = self._ended_age + seconds if self.level.over else 0.0

    def fitted(self, canvas: Canvas, box: Box, skin: str = "") -> Canvas:
        """Return a canvas on which the well, its side boxes and the piece above it fill `box`."""
        field = self.level.rules.field
        width, height = field.width + 2.0, field.well_height + 1.5
        if Button.HOLD in self.level.buttons or self.level.generator.shown or self.focus_meter.box:
            width = (play_area_width(field) + 2 * (SIDE_WIDTH + SIDE_GAP)) * side_unit(field)
            height = max(height, PLAY_AREA_HEIGHT * side_unit(field) + 0.5)
        cell = max(1, int(min(box.width / width, box.height / height)))
        x, y = box.center
        return canvas.child(x - field.width * cell / 2, y + (height - 0.5) * cell / 2, cell, skin=skin)

    def draw(
        self, canvas: Canvas, under: Callable[[Canvas], None] | None = None, focus_key: str = ""
    ) -> None:
        """Draw in cells, from the left end of the floor. `under` is called to draw behind the tiles."""
        level, effects, field = self.level, self.effects, self.level.rules.field
        canvas = canvas.child(0, effects.recoil(canvas))
        unit = field.well_height / HEIGHT
        frame, width = canvas.stretched(unit), field.width / unit
        canvas.rectangle(0, -field.well_height, field.width, field.well_height, "panel", _OPACITY)
        draw_grid(canvas, field.width, field.well_height)
        self._draw_frame(frame, width)
        self._draw_side_boxes(canvas, focus_key)
        self._focus_look.draw_behind(canvas)
        effects.behind.draw(canvas)
        if under:
            under(canvas)
        self._draw_game(canvas)
        self._focus_look.draw_sunk_rows(canvas)
        if level.over and not shows_picture(level):
            self._draw_sweep(canvas)
        if effects.in_front or effects.headline:
            effects.in_front.draw(canvas)
            middle = max(0.7 * field.well_height / side_unit(field), _LOWEST_HEADLINE)
            effects.headline.draw(play_area(canvas, field), play_area_width(field), -middle)
            self._draw_over_effects(canvas)

    def _draw_game(self, canvas: Canvas) -> None:
        self.level.draw(canvas)

    def _draw_over_effects(self, canvas: Canvas) -> None:
        if self.level.piece.active and not self.level.over:
            self.level.piece.draw_body(canvas)

    def _draw_frame(self, canvas: Canvas, width: float) -> None:
        effects, strength = self.effects, canvas.decor.effects
        if self.in_danger:
            pulse = 0.36 - 0.12 * cos(self._danger_age * 2 * pi) * strength
            canvas.rectangle(0, -HEIGHT, width, HEIGHT / 3, "danger", pulse, fade=-1)
        color = "danger" if self.in_danger else FOCUS_COLOR if self.in_focus else self._color
        FRAMES["neon" if self.in_focus else canvas.decor.frame](canvas, width, color)
        if effects.pulse * strength:
            halo(canvas, width, effects.color, 1.4 * effects.pulse * strength, reach=0.9)
        if self._streak * strength > 0.02:  # A light climbs both walls as a streak grows.
            color = "gold" if effects.back_to_back else "good"
            halo(canvas, width, color, (0.7 + 0.6 * self._streak) * strength, HEIGHT * self._streak, 0.45)

    def _draw_side_boxes(self, canvas: Canvas, focus_key: str) -> None:
        level, field = self.level, self.level.rules.field
        generator = level.generator
        previews = len(generator.previews) if isinstance(level.rules.dealing, NoDealing) else generator.shown
        boxes = (
            (tr("Hold"), left_side(canvas, field), int(Button.HOLD in level.buttons), strut_length(field)),
            (tr("Next"), right_side(canvas, field), previews, -strut_length(field)),
        )
        for title, side, slots, reach in boxes:
            if slots:
                box = Box(0, 0, SIDE_WIDTH, HEADING_HEIGHT + slots * SLOT_HEIGHT + 0.3)
                draw_plate(side, box, 1, reach, self._color)
                side.text(
                    title, SIDE_WIDTH / 2, 0.75, 0.47, self._color, align="center", room=SIDE_WIDTH - 0.3
                )
        if self.focus_meter.box:
            self.focus_meter.draw(left_side(canvas, field), focus_key)

    def _draw_sweep(self, canvas: Canvas) -> None:
        """Turn a lost stack grey or a won stack gold, from the floor up."""
        field, progress = self.level.rules.field, self._ended_age / _SWEEP_SECONDS
        role, color = ("tile.O", "gold") if self.level.won else (f"tile.{GREY}", "danger")
        for x, y, _ in self.level.board.tiles():
            alpha = min(1.0, (progress * (field.well_height + 5) - y) / 3)
            if alpha > 0:
                canvas.sprite(role, x, -1 - y, alpha=alpha)
        if progress < 1 and canvas.decor.effects:
            painters.rising_light(field.width, field.well_height, color)(canvas, progress)


class StudyWell(Well):
    """This well skips the game-over animation, so the finished stack keeps its colours."""

    def _draw_sweep(self, canvas: Canvas) -> None:
        """Draw nothing."""
