"""Focus: a meter that clears fill, and that buys some seconds without gravity."""

from dataclasses import dataclass, replace

from tetris.engine.buttons import Button
from tetris.engine.clears import TETRIS_LINES, FocusClear, LineClear, Spin
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cleared, Cue, Event
from tetris.engine.game import State
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.mechanics.lose_conditions import OnlyClears
from tetris.game.mechanics.mechanic import Mechanic, needs_hard_drop, needs_lines
from tetris.game.rules.clearing import FullRows, Removal, Stack
from tetris.game.rules.progress import Measure
from tetris.game.rules.ruleset import Ruleset

_LEAST_SHARE = 4
"""Focus can be used once the meter is a quarter full."""
_BONUS_POINTS = 50


@dataclass(frozen=True)
class _KeptRows(FullRows):
    """The board follows this rule during Focus. It removes nothing."""

    sunk: int = 0

    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        return None

    def lines_in(self, stack: Stack) -> int:
        return max(0, len(stack.full_rows) - self.sunk)


@dataclass
class Focus(Mechanic):
    """This mechanic stops gravity on request. Full rows then sink to the floor, and clear together."""

    name = "focus"
    buttons = (Button.FOCUS,)
    measures = (Measure.FOCUS,)

    lines: int = 16
    """This many lines fill the meter."""
    ticks: int = 15 * TICKS_PER_SECOND
    """A full meter lasts this long."""
    starts_full: bool = False

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        clearing = blueprint.rules.clearing
        if clearing.chains:
            return tr("cannot follow the tiles that {name} clearing moves", name=clearing.name)
        if any(isinstance(mechanic, OnlyClears) for mechanic in blueprint.mechanics):
            return tr("makes a clear of its own, and only one kind is allowed")
        return needs_hard_drop(blueprint) or needs_lines(blueprint)

    def with_waits(self, percent: int) -> "Focus":
        return replace(self, ticks=self.ticks * percent // 100)

    def start(self) -> None:
        self.charge = self.lines if self.starts_full else 0
        self.ticks_left = self.sunk = self._garbage_sunk = 0
        self._kept: tuple[int, ...] = ()
        """These rows were already full when the piece locked."""

    @property
    def is_on(self) -> bool:
        return self.ticks_left > 0

    @property
    def is_ready(self) -> bool:
        return not self.is_on and self.charge * _LEAST_SHARE >= self.lines

    @property
    def fill(self) -> float:
        """Return how full the meter is, from 0 to 1. It drains while Focus is on."""
        return self.ticks_left / self.ticks if self.is_on else self.charge / self.lines

    def on_press(self, button: Button) -> list[Event]:
        if button is not Button.FOCUS:
            return []
        if self.is_on:
            return self._end() if self.sunk else []  # A double tap must not waste the meter.
        return self._begin() if self.is_ready else []

    def update(self) -> list[Event]:
        if not self.is_on:
            return []
        if self.ticks_left == 1 or self._is_game_ending():
            return self._end()
        self.ticks_left -= 1
        return []

    def on_lock(self) -> list[Event]:
        if self.is_on:  # In Practice, an edit may have moved or broken the sunk rows.
            self._kept = tuple(self.level.board.full_rows[: self.sunk])
            self.level.board.rules = self._rules_keeping(len(self._kept))
        return []

    def on_turn_end(self) -> list[Event]:
        if not self.is_on:
            return []
        events = self._sink_rows()
        is_full = self.sunk and self.level.board.reaches_spawn
        return events + self._end() if is_full or self._is_game_ending() else events

    def on_clear(self, clear: Cleared) -> list[Event]:
        if isinstance(clear.kind, FocusClear):
            self._add_bonus(clear)
            return []
        was_ready = self.is_ready
        self.charge = min(self.lines, self.charge + clear.lines)
        return [Cue.FOCUS_READY] if self.is_ready and not was_ready else []

    def _begin(self) -> list[Event]:
        self.ticks_left, self.charge = max(1, self.ticks * self.charge // self.lines), 0
        self.level.piece.set_suspended(True)
        self.level.board.rules = self._rules_keeping(0)
        return [Cue.FOCUS_BEGAN]

    def _rules_keeping(self, sunk: int) -> Ruleset:
        return replace(self.level.rules, clearing=_KeptRows(sunk=sunk))

    def _sink_rows(self) -> list[Event]:
        board, full = self.level.board, self.level.board.full_rows
        fresh = [y for y in full if y not in self._kept]
        garbage = sum(y < board.garbage_rows for y in fresh)
        self.sunk, self._garbage_sunk = len(full), self._garbage_sunk + garbage
        if not fresh:
            return []
        self._count_feat(len(fresh))
        # The sunk rows are the lowest, so they count among the board's garbage rows until they clear.
        board.garbage_rows += len(fresh) - garbage
        order = [*full, *(y for y in range(len(board.rows)) if y not in full)]
        board.load([board.rows[y] for y in order])
        board.rules = self._rules_keeping(self.sunk)
        for mechanic in self.level.mechanics:
            mechanic.on_reorder(order)
        return [Cue.ROWS_SANK]

    def _count_feat(self, lines: int) -> None:
        """A Tetris or a spin counts towards goals and stars, although its rows are not yet cleared."""
        board = self.level.board
        if board.last_spin is not Spin.NONE:
            self.level.tally.count_kind(
                LineClear(min(lines, TETRIS_LINES), board.last_spin, board.last_piece)
            )
        elif lines >= TETRIS_LINES:
            self.level.tally.count_kind(LineClear(TETRIS_LINES))

    def _is_game_ending(self) -> bool:
        """Say whether the game is about to end, which must not cost the player the sunk rows."""
        level = self.level
        limits = (limit for mechanic in level.mechanics for limit in mechanic.limits)
        has_pieces = level.piece.active or level.generator.has_more() or level.hold.shape
        return (
            not has_pieces
            or level.has_reached_goals()
            or any(level.count(limit.measure) >= limit.target for limit in limits)
        )

    def _end(self) -> list[Event]:
        level, board, garbage = self.level, self.level.board, self._garbage_sunk
        self.ticks_left = self.sunk = self._garbage_sunk = 0
        board.rules, board.last_spin = level.rules, Spin.NONE
        lines, piece = board.clear_full_rows(), level.piece
        if (clear := board.last_clear) and piece.active:
            piece.fall_with_stack(sum(y < piece.lowest_row for y in clear.rows))
        piece.set_suspended(False)
        if not clear:
            return [Cue.FOCUS_ENDED]
        clear.kind, clear.garbage = FocusClear(lines), min(garbage, lines)
        return [Cue.FOCUS_ENDED, *level.score_clear(lines, clear)]

    def _add_bonus(self, clear: Cleared) -> None:
        """The scoring rule pays for four lines at most. Each further one adds points and a row of attack."""
        tally, beyond = self.level.tally, max(0, clear.lines - TETRIS_LINES)
        points = _BONUS_POINTS * max(1, tally.level) * clear.lines * beyond if clear.points else 0
        clear.points += points
        tally.add_points(points)
        if beyond and clear.attacks:
            clear.attacks += (beyond,)
            tally.attack += beyond

    def describe(self) -> State:
        return {"focus": {"charge": self.charge, "ticks_left": self.ticks_left, "rows": self.sunk}}


def is_in_focus(level: Level) -> bool:
    """Say whether Focus is on. Whatever threatens the player by the clock waits while it is."""
    focus = level.find(Focus)
    return focus is not None and focus.is_on
