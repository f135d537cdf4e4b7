"""Where version 1 of the rules differs. Its replays depend on every detail, so nothing here may change."""

from dataclasses import dataclass, replace

from tetris.engine.buttons import DIRECTIONS, MOVES, TURNS, Button
from tetris.engine.clock import MOMENTS_PER_MS, MOMENTS_PER_TICK
from tetris.engine.commands import Charge
from tetris.engine.events import Event
from tetris.game.blueprint import Blueprint
from tetris.game.controls.console import ConsoleControls
from tetris.game.controls.controls import Controls
from tetris.game.controls.modern import DROP_GUARD_TICKS, ModernControls
from tetris.game.level import Level
from tetris.game.mechanics.finesse import Finesse
from tetris.game.rules.finesse import FinesseTable
from tetris.game.sandbox import Sandbox
from tetris.game.versions.version2 import ConsoleControls2, as_version_2
from tetris.game.versus.duel import Duel

_INSTANT_FACTOR = 1_000_000


@dataclass
class ModernControls1(Controls):
    """In version 1, repeats and the soft drop wait for the tick, and the moment of a press is ignored."""

    name = ModernControls.name

    def start(self) -> None:
        self._waits: dict[int, int] = {}
        """This maps each held direction, the oldest first, to the time until it repeats."""
        self._down_held = self._down_tapped = False
        self._buffered: tuple[Button, ...] = ()
        """These turns and holds were pressed between pieces, and are buffered for the next one."""
        self._guarded_until = -1

    def press(self, button: Button) -> list[Event]:
        level = self.level
        if direction := DIRECTIONS.get(button):
            self._waits.pop(direction, None)
            self._waits[direction] = level.handling.das_ms * MOMENTS_PER_MS
            return level.piece.push(direction)
        if button is Button.DOWN:
            self._down_held = self._down_tapped = True
            return []
        if button is Button.HARD_DROP:
            guarded = level.handling.drop_guard and level.tick <= self._guarded_until
            return [] if guarded else level.hard_drop()
        if not level.piece.active:
            self._buffered += (button,)
            return []
        return level.hold_piece() if button is Button.HOLD else level.piece.turn(TURNS[button])

    def release(self, button: Button) -> list[Event]:
        if direction := DIRECTIONS.get(button):
            self._waits.pop(direction, None)
            self.level.piece.stop_pushing(direction)
        elif button is Button.DOWN:
            self._down_held = False
        return []

    def charge(self) -> None:
        self._waits = dict.fromkeys(self._waits, MOMENTS_PER_TICK)

    def wants_hold(self) -> bool:
        return Button.HOLD in self._buffered

    def on_next_piece(self) -> list[Event]:
        early, self._buffered = self._buffered, ()
        return [
            event for button in early if button in TURNS for event in self.level.piece.turn(TURNS[button])
        ]

    def on_auto_lock(self) -> None:
        self._guarded_until = self.level.tick + DROP_GUARD_TICKS

    def update(self) -> list[Event]:
        piece = self.level.piece
        if self._down_held or self._down_tapped:
            factor = self.level.handling.soft_drop
            piece.set_soft_drop(_INSTANT_FACTOR if factor == "instant" else factor)
            self._down_tapped = False
        elif piece.soft_drop_factor:
            piece.set_soft_drop(0)
        return self._repeat() if self._waits else []

    def _repeat(self) -> list[Event]:
        *older, newest = self._waits
        for direction in older:
            # An older direction keeps its charge, but its repeats do not accumulate.
            self._waits[direction] = max(
                self._waits[direction] - MOMENTS_PER_TICK, min(self._waits[direction], MOMENTS_PER_TICK)
            )

        events: list[Event] = []
        wait, interval = self._waits[newest] - MOMENTS_PER_TICK, self.level.handling.arr_ms * MOMENTS_PER_MS
        while wait <= 0:
            shifted = self.level.piece.push(newest)
            events += shifted
            if not interval and not shifted:
                wait = 0
                break
            wait += interval
        self._waits[newest] = wait
        return events


@dataclass
class ConsoleControls1(ConsoleControls2):
    """In version 1, a hard drop comes last in its tick, whenever it was pressed."""

    def press(self, button: Button) -> list[Event]:
        return ConsoleControls.press(self, button)

    def _counted_as_held(self, fresh: frozenset[Button]) -> frozenset[Button]:
        return fresh.union(self._held)


@dataclass
class Finesse1(Finesse):
    """In version 1, a half turn costs two keys."""

    def _judge(self, presses: tuple[Button, ...]) -> tuple[int, FinesseTable]:
        return len(presses) + presses.count(Button.ROTATE_180), self._quarter_turn_table


class Sandbox1(Sandbox):
    """In version 1, buffered presses survive an undo, and an edit brings back even a locked piece."""

    def _forget_presses(self) -> None:
        pass

    def _bring_back_piece(self) -> None:
        self.spawn(self.piece.shape)


class Duel1(Duel):
    """In version 1, a given board, queue and piece apply to the first round only."""

    def _next_round_for(self, level: Level) -> Level:
        return Level(level.blueprint, self._seed, level.handling)

    def _resume_play(self) -> list[Event]:
        held = [(player, button) for player, button in self._held if button in MOVES]
        events = [event for player, button in held for event in self.press(button, player)]
        return events + self.apply(Charge())


def as_version_1(blueprint: Blueprint) -> Blueprint:
    blueprint = as_version_2(blueprint)
    kinds = {ModernControls.name: ModernControls1, ConsoleControls.name: ConsoleControls1}
    kind = kinds.get(blueprint.controls.name, type(blueprint.controls))
    mechanics = tuple(Finesse1() if type(each) is Finesse else each for each in blueprint.mechanics)
    buttons = tuple(button for button in blueprint.controls.buttons if button is not Button.SONIC_DROP)
    return replace(blueprint, controls=kind(buttons, blueprint.controls.ghost), mechanics=mechanics)
