"""The visual effects of a well. A larger clear sets off more of them."""

from math import exp, pi, sin

from tetris.engine.canvas import Canvas
from tetris.engine.clears import TETRIS_LINES, FocusClear, LineClear, Spin
from tetris.engine.events import (
    Cleared,
    Cue,
    Dissolved,
    Event,
    HardDropped,
    LevelUp,
    Locked,
    PhaseBegan,
    Promoted,
)
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr, tr_as
from tetris.game.layout import side_unit
from tetris.game.level import Level
from tetris.game.mechanics.boss import PHASES
from tetris.game.rules.progress import Measure, counted
from tetris.ui.effects import painters
from tetris.ui.effects.focus_look import FOCUS_COLOR, sunk_rows, tier_color, tier_of
from tetris.ui.effects.particles import burst
from tetris.ui.widgets.headline import Headline

_RECOIL_SECONDS = 0.42
# More than three flashes a second can bring on seizures.
_FLASH_GAP = 0.34
_BIG_CLEAR = 0.6


def _intensity_of(clear: Cleared) -> float:
    """Rate how spectacular a clear is, from 0.15 for a single up to 1."""
    size = clear.lines or len(clear.tiles) / 6
    bonus = (0.3 if clear.spin is Spin.FULL else 0) + (0.15 if clear.back_to_back else 0)
    bonus += 0.04 * (clear.combo + 3 * (clear.step - 1))
    return 1 if clear.perfect else min(1.0, 0.15 * size + (0.1 if clear.lines >= TETRIS_LINES else 0) + bonus)


def _color_of(clear: Cleared) -> str:
    if isinstance(clear.kind, FocusClear):
        return tier_color(clear.lines)
    if clear.perfect or clear.back_to_back:
        return "gold"
    if isinstance(clear.kind, LineClear) and clear.spin is not Spin.NONE:
        return f"piece.{clear.kind.piece}"
    return "piece.I" if clear.lines >= TETRIS_LINES else "accent"


class WellEffects:
    """This turns a level's events into flashes, particles, headlines and a bounce of the well."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.behind, self.in_front = painters.Effects(), painters.Effects()
        self.headline = Headline()
        self.pulse = 0.0
        """This says how brightly the frame and the scenery are lit. It decays to 0."""
        self.color = "accent"
        self.combo = self.back_to_back = 0
        self._rng = Rng(0, Stream.EFFECTS)
        self._flash_age = self._beam_age = _FLASH_GAP
        self._recoil, self._recoil_age = 0.0, _RECOIL_SECONDS

    def recoil(self, canvas: Canvas) -> float:
        """Return how far the bounce has pushed the well down, in cells."""
        progress = self._recoil_age / _RECOIL_SECONDS
        if progress >= 1:
            return 0
        return self._recoil * canvas.decor.effects * sin(2 * pi * progress**0.6) * (1 - progress) ** 2

    def listen(self, events: list[Event]) -> None:
        level = self._level
        cleared = any(isinstance(event, Cleared) and event.tiles for event in events)
        stack_moved = cleared or Cue.GARBAGE_ROSE in events or any(type(each) is Dissolved for each in events)
        stack_moved = stack_moved or Cue.ROWS_SANK in events or Cue.BOSS_STRUCK in events
        is_big_release = any(isinstance(event, Cleared) and tier_of(event.lines) for event in events)
        lock_height = 0
        for event in events:
            match event:
                case Cue.REWOUND:
                    self.behind, self.in_front = painters.Effects(), painters.Effects()
                    self.combo = self.back_to_back = 0
                case Cue.GARBAGE_ROSE:
                    self._bounce(-0.3)
                case Cue.FOCUS_BEGAN:
                    self._wave(level.rules.field.well_height / 2, FOCUS_COLOR, 1.6)
                    self.headline.show("", tr("Focus"), FOCUS_COLOR, 0.8)
                case Cue.ROWS_SANK if rows := sunk_rows(level):
                    light = painters.sinking_light(
                        level.board.width, max(rows, lock_height), rows, tier_color(rows)
                    )
                    self.in_front.start(light, 0.45)
                    self._bounce(0.4)
                case Cue.TEMPO_ROSE:
                    self.headline.show("", tr_as("tempo", "Rush"), "gold", 1)
                case Cue.TEMPO_FELL:
                    self.headline.show("", tr_as("tempo", "Calm"), "good", 1)
                case Cue.BOSS_STRUCK:
                    self._bounce(0.7)
                case PhaseBegan() if not is_big_release:
                    small = tr("Last phase") if event.phase == PHASES else tr("Phase")
                    self.headline.show(small, str(event.phase), "danger", priority=1)
                    self._wave(level.rules.field.well_height * 0.7, "danger", 1)
                case HardDropped():
                    self.behind.start(painters.drop_trail(event), 0.25)
                    self._bounce(0.22)
                case Locked():
                    lock_height = max(y for _, y in event.cells)
                    self.combo = self.combo if cleared else 0
                    # If the stack has moved, other tiles are in those cells.
                    if not stack_moved and self._flash_age >= _FLASH_GAP:
                        self._flash_age = 0.0
                        self.in_front.start(painters.lock_flash(event.cells), 0.18)
                case Cleared():
                    self._show_clear(event)
                case Dissolved():
                    self.in_front.start(burst(event.tiles, self._rng, per_tile=2), 0.9)
                case Promoted():
                    self.announce(tr("Grade"), event.grade)
                case LevelUp() if level.rules.levels.are_milestones and not level.over:
                    self.announce(tr("Level"), str(event.level))

    def announce(self, small: str, large: str) -> None:
        self.headline.show(small, large, "gold")
        self.shine()

    def shine(self) -> None:
        """Send a golden light up the well, with a shock wave."""
        field = self._level.rules.field
        self.behind.start(painters.rising_light(field.width, field.well_height, "gold"), 0.8)
        self._wave(field.well_height * 0.7, "gold", 0.7)
        self._light_up(0.8, "gold")

    def _show_clear(self, clear: Cleared) -> None:
        field, intensity, color = self._level.rules.field, _intensity_of(clear), _color_of(clear)
        if not clear.tiles:
            return
        self.combo = max(clear.combo, clear.step - 1)
        self.back_to_back = clear.chain if clear.difficult else 0
        height = sum(y for _, y, _ in clear.tiles) / len(clear.tiles) + 0.5
        self.in_front.start(burst(clear.tiles, self._rng, force=0.7 + intensity), 0.7 + 0.5 * intensity)
        self._bounce(0.25 + 0.9 * intensity)
        if self._beam_age >= _FLASH_GAP:
            self._beam_age = 0.0
            self._light_up(intensity, color)
            beam = painters.row_beam(clear.rows, field.width, color, 16 * intensity)
            self.in_front.start(beam, 0.35 + 0.3 * intensity)
        if intensity >= _BIG_CLEAR:
            self._wave(height, color, intensity)
        unit = side_unit(field)
        if clear.points:
            size = (1.6 if intensity >= _BIG_CLEAR else 1.1 if intensity > 0.3 else 0.8) * unit
            points = painters.rising_points(field.width / 2, -height - 0.5, clear.points, size, "white")
            self.in_front.start(points, 0.8 + 0.5 * intensity)
        if isinstance(clear.kind, FocusClear):
            self._show_release(clear.lines, color)
        if clear.perfect:
            small = tr_as("PERFECT CLEAR, upper line", "Perfect")
            self.headline.show(small, tr_as("PERFECT CLEAR, lower line", "Clear"), "gold", priority=1)
            top = field.well_height
            self.behind.start(painters.sunburst(field.width / 2, -top * 0.7, top * 0.55, "gold"), 1.5)
        elif intensity >= _BIG_CLEAR and isinstance(clear.kind, LineClear):
            name = painters.rising_title(field.width, -height - 4 * unit, clear.kind.title, 2.6 * unit, color)
            self.in_front.start(name, 0.9)

    def _show_release(self, lines: int, color: str) -> None:
        """Show the end of a Focus. From eight lines on, it fills the whole stage."""
        field, tier = self._level.rules.field, tier_of(lines)
        x, top = field.width / 2, field.well_height
        self.behind.start(painters.light_pillar(field.width, lines, top, color), 0.7 + 0.4 * tier)
        if not tier:
            return
        seconds = 1.4 + 0.7 * tier
        self.headline.show(tr("Focus"), counted(Measure.LINES, lines), "white", seconds, priority=1)
        self.behind.start(painters.sunburst(x, -0.65 * top, (0.7 + 0.4 * tier) * top, color), seconds)
        self.in_front.start(painters.fireworks(self._rng, x, -0.55 * top, top, 7 * tier), seconds + 0.5)
        self.in_front.start(painters.shock_wave(x, -lines / 2, 1.3 * top, color), 1.1)
        self._bounce(1.2 + 0.4 * tier)

    def _wave(self, height: float, color: str, intensity: float) -> None:
        field = self._level.rules.field
        wave = painters.shock_wave(field.width / 2, -height, field.well_height * 0.6 * intensity, color)
        self.in_front.start(wave, 0.6)

    def _light_up(self, intensity: float, color: str) -> None:
        self.pulse, self.color = max(self.pulse, intensity), color

    def _bounce(self, depth: float) -> None:
        self._recoil, self._recoil_age = depth, 0.0

    def update(self, seconds: float) -> None:
        for part in (self.behind, self.in_front, self.headline):
            part.update(seconds)
        self.pulse *= exp(-2.6 * seconds) if self.pulse > 0.03 else 0
        self._recoil_age += seconds
        self._flash_age += seconds
        self._beam_age += seconds
