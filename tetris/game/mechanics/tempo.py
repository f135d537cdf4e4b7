"""Gravity that changes between a calm and a rush."""

from dataclasses import dataclass

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cue, Event
from tetris.engine.text.words import number, tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.readout import Reading, Readout

_STREAKS = 14
_WARNING_TICKS = 2 * TICKS_PER_SECOND
_HIGH_LEVEL = 999


@dataclass
class Tempo(Mechanic):
    """This mechanic alternates calm spells with rushes, in which pieces fall as at a higher level."""

    name = "tempo"

    calm: int = 15 * TICKS_PER_SECOND
    rush: int = 10 * TICKS_PER_SECOND
    levels: int = 6
    """A rush is this many levels faster."""

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        gravity = blueprint.rules.falling.gravity
        if gravity.at(1) == gravity.at(_HIGH_LEVEL):
            return tr("needs gravity that grows with the level")
        return None

    @property
    def is_rushing(self) -> bool:
        return self.level.tick % (self.calm + self.rush) >= self.calm

    @property
    def ticks_left(self) -> int:
        """Return the time until the tempo changes."""
        period = self.calm + self.rush
        return (period if self.is_rushing else self.calm) - self.level.tick % period

    def update(self) -> list[Event]:
        level, moment = self.level, self.level.tick % (self.calm + self.rush)
        extra = self.levels if self.is_rushing else 0
        level.piece.set_gravity(level.rules.falling.gravity.at(level.tally.level + extra))
        if moment == self.calm:
            return [Cue.TEMPO_ROSE]
        return [] if moment else [Cue.TEMPO_FELL]

    def draw_behind(self, canvas: Canvas) -> None:
        """Draw streaks that run down the well during a rush. They fade in before it, as a warning."""
        strength = 1 if self.is_rushing else 0.5 * (1 - self.ticks_left / _WARNING_TICKS)
        if strength <= 0 or self.level.over or not self.level.piece.falls:
            return
        width, height = self.level.board.width, self.level.rules.field.well_height
        canvas.rectangle(0, -height, width, height / 2, "gold", 0.2 * strength, fade=-1)
        moved = self.level.tick * 0.35 if canvas.decor.effects else 0
        for streak in range(_STREAKS):
            top = (moved * (1 + streak % 3 / 4) + streak * 7.3) % max(1, height - 3) - height
            canvas.rectangle((streak + 0.5) * width / _STREAKS, top, 0.08, 3, "gold", 0.5 * strength, fade=1)


class NextTempo(Readout):
    """This readout shows the time until the tempo changes."""

    is_in_results = False

    def read(self, level: Level) -> Reading:
        if not (tempo := level.find(Tempo)):
            return Reading(tr("Rush in"), "-")
        wait = tr("{seconds} s", seconds=number(tempo.ticks_left / level.tick_rate, 1))
        return Reading(tr("Calm in") if tempo.is_rushing else tr("Rush in"), wait)
