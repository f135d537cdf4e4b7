"""Advice in Practice: the bot's hint, and the shortest keys after a finesse fault."""

from collections.abc import Sequence
from concurrent.futures import Future

from tetris.bot.api import (
    SHAPES,
    Advice,
    Adviser,
    Move,
    advice_if_ready,
    best_reachable,
    quick_advice,
    to_cells,
)
from tetris.engine.box import Box
from tetris.engine.buttons import Button, Key
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, FinesseFault
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.mechanics.finesse import Finesse
from tetris.game.modes.bot_support import can_play
from tetris.scenes.services.keys import Keys
from tetris.ui.hud.move_hint import draw_suggestion, key_steps
from tetris.ui.text.key_labels import draw_key_rows
from tetris.ui.widgets.basics import SMALL, panel

_HOLD, _DROP = Key(Button.HOLD), Key(Button.HARD_DROP)
_CARD = Box(28, 80, 264, 0)
_ROW_HEIGHT = 34


class Coach:
    """A coach shows a hint or a finesse correction until the board changes."""

    def __init__(self, keys: Keys, adviser: Adviser, level: Level) -> None:
        self._keys, self._adviser, self._level = keys, adviser, level
        self._pending_hint: Future[Advice] | None = None
        self._position: object = None
        self._title, self._color, self._letter = "", "gold", ""
        self._cells: Sequence[Cell] = []
        self.keys: list[Key] = []

    def _current_position(self) -> object:
        return self._level.tally.pieces, self._level.board.rows

    def forget(self) -> None:
        self._position, self._pending_hint, self.keys = None, None, []

    def ask_for_hint(self) -> None:
        if not can_play(self._level.blueprint):
            self._advise(tr("No hints by these rules"), "", [], [])
        elif self._level.piece.active:
            self._advise(tr("Thinking..."), "", [], [])
            self._pending_hint = self._adviser.ask(self._level)

    def correct(self, fault: FinesseFault) -> None:
        """Show the shortest keys for a faulty piece. Call this after the move has been undone."""
        held = [_HOLD] if self._level.piece.shape.letter != fault.letter else []
        # Both numbers include the hard drop, since the list of keys shows it.
        title = tr("{used} keys; {count} would do", used=fault.used + 1, count=len(fault.fewest) + 1)
        self._advise(title, fault.letter, fault.cells, [*held, *fault.fewest, _DROP])

    def _advise(
        self, title: str, letter: str, cells: Sequence[Cell], keys: list[Key], color: str = "gold"
    ) -> None:
        self._color = color
        self._position, self._pending_hint = self._current_position(), None
        self._title, self._letter, self._cells, self.keys = title, letter, cells, keys

    def update(self) -> None:
        swapped = self._letter not in ("", self._level.piece.shape.letter) and _HOLD not in self.keys
        if swapped or self._position != self._current_position():
            self.forget()
        elif self._pending_hint and self._pending_hint.done():
            self._give_hint((advice_if_ready(self._pending_hint) or Advice([])).moves)

    def _give_hint(self, moves: Sequence[Move]) -> None:
        level = self._level
        found = best_reachable(level, moves, gap=1) or best_reachable(level, quick_advice(level).moves, gap=1)
        if not found:
            self._advise(tr("No hint"), "", [], [])
            return
        move, route = found
        keys = [Key(step.button) for step in route.steps]
        finesse = self._level.find(Finesse)
        if finesse and Key(Button.DOWN) not in keys and (move.uses_hold or not finesse.presses):
            # The piece has not moved yet, so show the fewest keys, which may include holding one.
            state, x, _ = route.steps[-1].expected
            shape = SHAPES[move.name]
            keys = [*(finesse.table.fewest(shape, shape.forms[state], x) or ()), _DROP]
        keys = [_HOLD, *keys] if move.uses_hold else keys
        self._advise(tr("Hint"), move.name, to_cells(move.cells), keys, "good")

    def draw(self, canvas: Canvas, well: Canvas) -> None:
        if self._position is None:
            return
        draw_suggestion(well, self._letter, self._cells)
        rows = key_steps(self.keys, self._keys.printed_keymap("blocks"))
        panel(canvas, _CARD._replace(height=56 + len(rows) * _ROW_HEIGHT))
        canvas.text(self._title, _CARD.x + 18, _CARD.y + 26, SMALL + 2, self._color)
        draw_key_rows(canvas, rows, Box(_CARD.x + 18, _CARD.y + 46, _CARD.width - 36, _ROW_HEIGHT))
