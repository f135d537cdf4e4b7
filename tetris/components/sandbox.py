"""A level that can be edited, undone and redone, and that never ends."""

from typing import NamedTuple

from tetris.components.level import Level
from tetris.engine.events import Cue, Event
from tetris.engine.game import Command
from tetris.rules.notation import read_board, read_queue
from tetris.rules.options import shorten
from tetris.rules.shapes import EMPTY

_EDITS = ("paint", "board", "queue")


class _Moment(NamedTuple):
    """A linked stack of snapshots. None ever changes, so copies of a game share them."""

    level: Level
    below: "_Moment | None"


class Sandbox(Level):
    _past: _Moment | None = None
    """Its top is the present piece's start."""
    _future: _Moment | None = None

    @property
    def topped_out(self) -> bool:
        """There is no piece until something is undone or edited."""
        return not self.piece.active

    def finish(self, won: bool) -> list[Event]:
        self.piece.active = False
        return [Cue.TOPPED_OUT]

    def remember(self) -> None:
        """Make the present a moment to come back to."""
        snapshot = self.copy()
        assert isinstance(snapshot, Sandbox)
        snapshot._past = snapshot._future = None
        self._past, self._future = _Moment(snapshot, self._past), None

    def apply(self, command: Command) -> list[Event]:
        past, future = self._past, self._future
        match command["do"]:
            case "undo":
                if past and past.below:
                    self._future = _Moment(past.level, future)
                    return self._return_to(past.below)
            case "redo":
                if future:
                    self._future = future.below
                    return self._return_to(_Moment(future.level, past))
            case "gravity":
                self.piece.falls = command.get("on") is True
            case name if name in _EDITS:
                self._edit(command)
                if command.get("continues") and past and past.below:  # One stroke of the mouse is one step.
                    self._past = past.below
                self.remember()
            case _:
                return super().apply(command)
        return []

    def _run_piece(self) -> list[Event]:
        return [] if self.topped_out else super()._run_piece()

    def _lock(self) -> list[Event]:
        events = super()._lock()
        self.remember()
        return events

    def _return_to(self, moment: _Moment) -> list[Event]:
        """The clock, the held buttons and the player's settings stay as they are."""
        then, falls = moment.level.copy(), self.piece.falls
        self._past = moment
        self.board, self.garbage, self.generator = then.board, then.garbage, then.generator
        self.piece, self.hold, self.tally = then.piece, then.hold, then.tally
        self.controls.piece, self.piece.falls = self.piece, falls
        self._set_handling(self.handling)
        return [Cue.REWOUND]

    def _edit(self, command: Command) -> None:
        """Everything is checked before anything changes."""
        if command["do"] == "paint":
            self._paint(command.get("cells"), command.get("letter"))
        elif command["do"] == "board":
            self.board.load(read_board(command.get("rows"), self.rules))
            self._spawn(self.piece.shape)
        else:
            queue, held = (
                read_queue(command.get("names"), self.rules),
                read_queue(command.get("hold", ""), self.rules),
            )
            if "hold" in command:
                self.hold.shape = next(iter(held), None)
            self.hold.used, self.generator.queue = False, tuple(queue)
            self.generator.update()
            self._spawn(self.generator.next_piece())

    def _paint(self, cells: object, letter: object) -> None:
        if not isinstance(letter, str) or len(letter) != 1:
            raise ValueError(f"letter must be one character, not {shorten(letter)}")
        read_board([letter * self.rules.width], self.rules)
        if not isinstance(cells, list) or not all(
            isinstance(cell, list) and list(map(type, cell)) == [int, int] for cell in cells
        ):
            raise ValueError(f"cells must be a list of [x, y], not {shorten(cells)}")
        in_the_way = self.piece.cells if self.piece.active and letter != EMPTY else []
        self.board.paint([(x, y) for x, y in cells if (x, y) not in in_the_way], letter)
        if self.topped_out:
            self._spawn(self.piece.shape)
