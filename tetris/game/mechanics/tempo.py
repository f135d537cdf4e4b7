"""Gravity that changes between a calm and a rush."""

from dataclasses import dataclass

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cue, Event
from tetris.engine.text.words import number, tr
from tetris.game.level import Level
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.readout import Reading, Readout

_STREAKS = 14


@dataclass
class Tempo(Mechanic):
    """This mechanic alternates calm spells with rushes, in which pieces fall as they would at a
    higher level.
    """

    name = "tempo"

    calm: int = 15 * TICKS_PER_SECOND
    rush: int = 10 * TICKS_PER_SECOND
    levels: int = 6
    """A rush is this many levels faster."""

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
        """Draw streaks that run down the well during a rush."""
        field = self.level.rules.field
        moved = 0 if canvas.reduced_motion else self.level.tick * 0.35
        for streak in range(_STREAKS) if self.is_rushing else ():
            top = (moved + streak * 7.3) % (field.well_height - 3) - field.well_height
            canvas.rectangle((streak + 0.5) * field.width / _STREAKS, top, 0.08, 3, "gold", 0.35, fade=1)


class NextTempo(Readout):
    """This readout shows the time until the tempo changes."""

    is_in_results = False

    def read(self, level: Level) -> Reading:
        if not (tempo := level.find(Tempo)):
            return Reading(tr("Rush in"), "-")
        wait = tr("{seconds} s", seconds=number(tempo.ticks_left / level.tick_rate, 1))
        return Reading(tr("Calm in") if tempo.is_rushing else tr("Rush in"), wait)
