"""The arcade's level, which counts pieces and lines up to 999 in sections of a hundred."""

from dataclasses import dataclass

from tetris.engine.events import Cleared, Event, LevelUp
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.mechanics.splits import Splits
from tetris.game.readout import Reading, Readout
from tetris.game.rules.progress import Measure, RisingLevels

LAST_LEVEL = 999


@dataclass
class Sections(Splits):
    """This mechanic adds a level per piece and per line. Only a clear can end a section."""

    name = "sections"
    step = 100
    highest_level = LAST_LEVEL
    ghost_until: int = 100

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        if isinstance(blueprint.rules.levels, RisingLevels):
            return tr("raises the level itself, so it needs fixed levels")
        if blueprint.rules.levels.start >= LAST_LEVEL:
            return tr("needs a start below level {last_level}", last_level=LAST_LEVEL)
        return super().incompatibility(blueprint)

    def start(self) -> None:
        super().start()
        self._pieces_counted = 0

    @property
    def section_end(self) -> int:
        return min((self.level.tally.level // self.step + 1) * self.step, LAST_LEVEL)

    def mark(self, index: int) -> int:
        first = self.level.rules.levels.start // self.step
        return min(super().mark(first + index), LAST_LEVEL)

    def on_spawn(self) -> None:
        tally = self.level.tally
        if tally.pieces > self._pieces_counted and tally.level < self.section_end - 1:
            self.level.set_level(tally.level + 1)
        self._pieces_counted = tally.pieces
        self.update()

    def on_clear(self, clear: Cleared) -> list[Event]:
        level, end = self.level, self.section_end
        before = level.tally.level
        level.set_level(min(before + clear.lines, LAST_LEVEL))
        if not before < end <= level.tally.level:
            return []
        self.ticks += (level.tick,)
        return [LevelUp(end)]

    def update(self) -> list[Event]:
        if self.level.tally.level >= self.ghost_until:
            self.level.piece.set_ghost(False)
        return []


class SectionLevel(Readout):
    """This readout shows the level, and the level at which its section ends."""

    measure = Measure.LEVEL

    def read(self, level: Level) -> Reading:
        sections, number = level.find(Sections), level.tally.level
        if not sections:
            return Reading(tr("Level"), str(number))
        progress = number % sections.step / sections.step
        return Reading(tr("Level"), f"{number}/{sections.section_end}", progress)

    def read_final(self, level: Level) -> Reading:
        return Reading(tr("Level"), str(level.tally.level))
