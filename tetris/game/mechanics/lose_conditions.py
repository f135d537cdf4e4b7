"""Ways to lose other than topping out."""

from dataclasses import dataclass, replace

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic, needs_lines
from tetris.game.rules.progress import Goal, Measure

_LIMIT_VERDICTS = {
    Measure.TICKS: tr("Time's up"),
    Measure.PIECES: tr("Out of pieces"),
    Measure.KEYS: tr("Out of keys"),
    Measure.FAULTS: tr("Finesse fault"),
}


@dataclass
class Limits(Mechanic):
    """The game is lost when any of these limits is reached, unless it is won at the same moment."""

    name = "limits"
    limits: tuple[Goal, ...] = ()

    @classmethod
    def key(cls) -> str:
        return "limit"

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return next(filter(None, (blueprint.why_not_counted(limit.measure) for limit in self.limits)), None)

    def with_waits(self, percent: int) -> "Limits":
        def scaled(limit: Goal) -> Goal:
            is_time = limit.measure is Measure.TICKS
            return Goal(limit.measure, limit.target * percent // 100) if is_time else limit

        return replace(self, limits=tuple(map(scaled, self.limits)))

    def update(self) -> list[Event]:
        level = self.level
        if level.board.ticks_to_settle and level.rules.clearing.chains:  # The chain may still win it.
            return []
        for limit in self.limits:
            if level.count(limit.measure) >= limit.target:
                return level.lose(_LIMIT_VERDICTS.get(limit.measure, tr("Limit reached")))
        return []

    def on_turn_end(self) -> list[Event]:
        return self.update()


@dataclass
class OnlyClears(Mechanic):
    """The game is lost on any line clear that is not of the required kind."""

    name = "only"
    clears: Measure = Measure.TETRISES

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return blueprint.why_not_counted(self.clears)

    def start(self) -> None:
        self._so_far = 0

    def on_clear(self, clear: Cleared) -> list[Event]:
        before, self._so_far = self._so_far, self.level.count(self.clears)
        return self.level.lose(tr("Wrong clear")) if clear.lines and self._so_far == before else []


@dataclass
class Unbroken(Mechanic):
    """After the first clear, the game is lost if a piece clears nothing."""

    name = "unbroken"

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return needs_lines(blueprint)

    def on_turn_end(self) -> list[Event]:
        tally = self.level.tally
        broken = tally.lines and tally.last_lock and not tally.last_lock.lines
        return self.level.lose(tr("Combo broken")) if broken else []


@dataclass
class PerfectRun(Mechanic):
    """The game is lost unless each perfect clear is made within `rows` rows. A line marks the limit."""

    name = "perfect run"
    rows: int = 4

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return blueprint.why_not_counted(Measure.PERFECT_CLEARS)

    def start(self) -> None:
        self.rows_left = self.rows

    def on_clear(self, clear: Cleared) -> list[Event]:
        self.rows_left = self.rows if clear.perfect else self.rows_left - clear.lines
        return []

    def on_turn_end(self) -> list[Event]:
        return self.level.lose(tr("Over the line")) if len(self.level.board.rows) > self.rows_left else []

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle(0, -self.rows_left - 0.08, self.level.board.width, 0.08, "gold", 0.9)
