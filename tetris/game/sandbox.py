"""The level that is used for practice."""

from typing import NamedTuple

from tetris.engine.commands import (
    AddGarbage,
    Bookmark,
    Command,
    Edit,
    Paint,
    Redo,
    SetBoard,
    SetGravity,
    SetQueue,
    Undo,
)
from tetris.engine.events import Cue, Event
from tetris.game.formats.notation import read_board, read_queue
from tetris.game.level import Level
from tetris.game.rules.options import shorten
from tetris.game.rules.shapes import EMPTY

UNDO_STEPS = 20_000
"""This many steps can always be undone. Older ones are forgotten in batches, to limit memory."""


class _Snapshot(NamedTuple):
    """This is a node in a linked stack of snapshots. Nodes never change, so copies of a game share them."""

    level: "Sandbox"
    below: "_Snapshot | None"
    depth: int


def _pushed(level: "Sandbox", stack: _Snapshot | None) -> _Snapshot:
    return _Snapshot(level, stack, stack.depth + 1 if stack else 1)


def _newest(stack: _Snapshot | None, count: int) -> _Snapshot | None:
    levels: list[Sandbox] = []
    while stack and len(levels) < count:
        levels.append(stack.level)
        stack = stack.below
    kept = None
    for level in reversed(levels):
        kept = _pushed(level, kept)
    return kept


class Sandbox(Level):
    """A sandbox is a level that never ends, and that the player can edit, undo and redo."""

    _past: _Snapshot | None = None
    """The top of this stack is the snapshot from when the current piece appeared."""
    _future: _Snapshot | None = None
    fumen, page = "", 0
    """The board came from this page of this fumen. Undo restores these too."""

    @property
    def topped_out(self) -> bool:
        """Say whether the player has topped out. There is then no piece until an undo or an edit."""
        return not self.piece.active

    def takes_input(self) -> bool:
        return not self.topped_out

    def finish(self, won: bool) -> list[Event]:
        self.piece.remove()
        return [Cue.TOPPED_OUT]

    def remember(self) -> None:
        """Save the current position as a step in the undo history."""
        snapshot = self.copy()
        snapshot._past = snapshot._future = None
        if self._past and self._past.depth > UNDO_STEPS * 1.5:
            self._past = _newest(self._past, UNDO_STEPS)
        self._past, self._future = _pushed(snapshot, self._past), None

    def apply(self, command: Command) -> list[Event]:
        match command:
            case Undo():
                return self._undo()
            case Redo():
                return self._redo()
            case SetGravity():
                self.piece.set_falling(command.on)
            case Edit():
                self._edit(command)
            case _:
                return super().apply(command)
        return []

    def _run_piece(self) -> list[Event]:
        return [] if self.topped_out else super()._run_piece()

    def _lock(self) -> list[Event]:
        events = super()._lock()
        self.remember()
        return events

    # History

    def _undo(self) -> list[Event]:
        if not self._past or not self._past.below:
            return []
        self._future = _pushed(self._past.level, self._future)
        return self._return_to(self._past.below)

    def _redo(self) -> list[Event]:
        if not self._future:
            return []
        level, self._future, _ = self._future
        return self._return_to(_pushed(level, self._past))

    def _return_to(self, snapshot: _Snapshot) -> list[Event]:
        """Restore a snapshot. The clock, the held buttons and the player's settings stay as they are."""
        has_gravity, self._past = self.piece.has_gravity, snapshot
        self.copy_state_from(snapshot.level)
        self.fumen, self.page = snapshot.level.fumen, snapshot.level.page
        self.piece.set_falling(has_gravity)
        self.set_handling(self.handling)
        self._forget_presses()
        return [Cue.REWOUND]

    def _forget_presses(self) -> None:
        for part in (self.controls, *self.mechanics):
            part.forget_presses()

    # Edits. Each checks everything before it changes anything.

    def _edit(self, edit: Edit) -> None:
        self._forget_presses()
        match edit:
            case Paint():
                self._paint(edit)
            case SetBoard():
                self.board.load(read_board(edit.rows, self.rules))
                self._bring_back_piece()
            case SetQueue():
                self._set_queue(edit)
            case AddGarbage():
                self._add_garbage(edit.hole)
            case Bookmark():
                self.fumen, self.page = edit.fumen or self.fumen, edit.page
        if edit.continues and self._past and self._past.below:
            self._past = self._past.below
        self.remember()

    def _bring_back_piece(self) -> None:
        self.spawn(self.generator.next_piece() if self.piece.has_locked else self.piece.shape)

    def _set_queue(self, edit: SetQueue) -> None:
        queue, held = read_queue(edit.names, self.rules), read_queue(edit.hold or "", self.rules)
        if edit.hold is not None:
            self.hold.shape = next(iter(held), None)
        self.hold.allow_again()
        self.generator.replace_queue(queue)
        self.spawn(self.generator.next_piece())

    def _add_garbage(self, hole: int) -> None:
        if not 0 <= hole < self.board.width:
            raise ValueError(f"hole must be 0 to {self.board.width - 1}, not {shorten(hole)}")
        self.raise_garbage([hole])

    def _paint(self, edit: Paint) -> None:
        if len(edit.letter) != 1:
            raise ValueError(f"letter must be one character, not {shorten(edit.letter)}")
        read_board([edit.letter * self.board.width], self.rules)
        in_the_way = self.piece.cells if self.piece.active and edit.letter != EMPTY else ()
        self.board.paint([(x, y) for x, y in edit.cells if (x, y) not in in_the_way], edit.letter)
        if self.topped_out:
            self._bring_back_piece()
