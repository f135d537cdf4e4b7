"""A boss: an opponent with no well, who is worn down by the player's clears."""

from dataclasses import dataclass, replace

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import BossHurt, Cleared, Cue, Event, PhaseBegan
from tetris.engine.game import State
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.boss_moves import BOSS_MOVES, BossMove
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.mechanic import needs_lines
from tetris.game.rules.progress import Measure

PHASES = 3
_WARNING_TICKS = 3 * TICKS_PER_SECOND


@dataclass
class Boss(Attacks):
    """This mechanic strikes by the clock, harder in each third of its health, which is the goal for damage.

    A clear deals one damage for each line and one for each row of attack. From the second phase on, each
    strike also sends garbage, which attacks cancel as in Versus.
    """

    name = "boss"
    measures = (Measure.DAMAGE,)

    wait_ticks: int = 4 * TICKS_PER_SECOND
    opponent: int = 1
    """The boss has the name and the face of the bot of this strength."""
    moves: str = "seeds"
    gap: int = 12 * TICKS_PER_SECOND
    """This is the time between strikes in the first phase. Each later phase takes off a sixth."""
    rows: int = 1
    """A strike sends this many rows for each phase after the first."""

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        if not blueprint.goal_for(Measure.DAMAGE):
            return tr("needs a goal for damage, which is its health")
        return needs_lines(blueprint) or super().incompatibility(blueprint)

    def with_waits(self, percent: int) -> "Boss":
        return replace(self, gap=self.gap * percent // 100, wait_ticks=self.wait_ticks * percent // 100)

    def start(self) -> None:
        super().start()
        self._aim_rng = Rng(self.level.seed, Stream.BOSS)
        self._strikes = 0
        self._wind_up()

    @property
    def full_health(self) -> int:
        goal = self.level.blueprint.goal_for(Measure.DAMAGE)
        assert goal
        return goal.target

    @property
    def health(self) -> int:
        return max(0, self.full_health - self.level.tally.damage)

    @property
    def phase(self) -> int:
        return min(PHASES, 1 + PHASES * self.level.tally.damage // self.full_health)

    @property
    def next_move(self) -> BossMove:
        moves = BOSS_MOVES[self.moves]
        return moves[self._strikes % len(moves)]

    @property
    def readiness(self) -> float:
        """Return how near the next strike is, from 0 to 1."""
        return 1 - self._ticks_left / self._wait

    def _wind_up(self) -> None:
        self._ticks_left = self._wait = max(1, self.gap * (7 - self.phase) // 6)
        self.columns = tuple(self._aim_rng.shuffled(range(self.level.board.width))[: self.phase])

    def update(self) -> list[Event]:
        if self._ticks_left and not is_in_focus(self.level):
            self._ticks_left -= 1
        return []

    def on_clear(self, clear: Cleared) -> list[Event]:
        events = super().on_clear(clear)
        self.take_outgoing()
        return events + self.hurt(clear.lines + clear.attack)

    def hurt(self, damage: int) -> list[Event]:
        phase = self.phase
        self.level.tally.damage += damage
        if not damage:
            return []
        return [BossHurt(damage), *([PhaseBegan(self.phase)] if self.phase > phase and self.health else [])]

    def on_turn_end(self) -> list[Event]:
        events = super().on_turn_end()
        board = self.level.board
        if self._ticks_left or self.level.over or board.ticks_to_settle or is_in_focus(self.level):
            return events
        events.append(Cue.BOSS_STRUCK)
        if not board.reaches_spawn:  # Moving such a stack could end the game through no fault of the player.
            events += self.next_move.strike(board, self.columns)
        if rows := self.rows * (self.phase - 1):
            self.receive(rows)
        self._strikes += 1
        self._wind_up()
        return events

    def describe(self) -> State:
        return super().describe() | {"boss": {"health": self.health, "phase": self.phase}}

    def draw_behind(self, canvas: Canvas) -> None:
        """Mark what the next strike will hit, during the last seconds before it."""
        if self._ticks_left >= _WARNING_TICKS or self.level.over:
            return
        board, strength = self.level.board, 1 - self._ticks_left / _WARNING_TICKS
        height = board.rules.field.well_height
        if not self.next_move.is_aimed:
            reach = min(height, len(board.rows) + 4)
            canvas.rectangle(0, -reach, board.width, reach, "danger", 0.15 + 0.45 * strength, fade=1)
            return
        for x in self.columns:
            top = min(height - 2, max((y + 1 for column, y, _ in board.tiles() if column == x), default=0))
            canvas.rectangle(x, -height, 1, height - top, "danger", 0.15 + 0.35 * strength, fade=0.7)
            for wing in (0.22, 0.78):
                canvas.line(x + wing, -top - 0.7, x + 0.5, -top - 0.35, 0.13, "white", 0.4 + 0.6 * strength)
