"""The suggested placement."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from tetris.bot.api import (
    STRENGTHS,
    Adviser,
    Effort,
    Stacker,
    advice_if_ready,
    quick_advice,
    to_cells,
)
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.clears import Spin
from tetris.engine.text.words import tr
from tetris.game.modes.bot_support import can_play
from tetris.scenes.play.assists.assist import Assist, draw_ring, draw_tag, hold_box
from tetris.scenes.play.assists.reach import Cells, ReachablePlacement, reachable
from tetris.ui.hud.outlines import draw_outline
from tetris.ui.views.level_view import LevelView

STRENGTH = STRENGTHS[1]._replace(effort=Effort(600, 3), holds=True)
"""Its style is the plainest, so its moves are easy to follow. A goal that needs another style brings it."""

_MOST_FRAMES_TO_WAIT = 30
_PLACEMENTS_PER_FRAME = 16
_TICKS_BETWEEN_PRESSES = 6
"""A new suggestion must be within reach at this pace. It then stays for as long as any pace reaches it."""
_GAIN_WORTH_A_HOLD = 5
_GOOD_MOVES = 3
"""A hold is an extra step for a beginner, so it is suggested only if this many best moves all need it."""


class _RankedPlacement(NamedTuple):
    """A choice is a placement that has been ranked, but may be out of reach."""

    uses_hold: bool
    cells: Cells
    spin: Spin


_Thinking = Generator[None, None, list[_RankedPlacement]]
"""This yields at the end of each frame's share of the work, and returns the choices, best first."""


class Suggestion(Assist):
    """This assist outlines a good place for each piece, and moves on to the next best if that is missed."""

    def __init__(self, view: LevelView, adviser: Adviser, key_for: Callable[[Button], str]) -> None:
        self._view, self._level, self._adviser, self._key_for = view, view.level, adviser, key_for
        self.placement: ReachablePlacement | None = None
        self.needs_hold = False
        """If this is true, the placement is for the piece that the hold gives."""
        self._choices: list[_RankedPlacement] = []
        self._thinking: _Thinking | None = None
        self._position: object = None
        self._pose: object = None
        self._has_held = False

    @property
    def cells(self) -> Cells | None:
        """Return the cells that are suggested for the piece in play."""
        return self.placement.cells if self.placement and not self.needs_hold else None

    def update(self, seconds: float) -> None:
        level, piece = self._level, self._level.piece
        if (position := (level.tally.pieces, level.board.rows, piece.active)) != self._position:
            self._position = position
            self._think_again()
        elif level.hold.used != self._has_held:
            self._follow_hold()
        self._has_held = level.hold.used
        if self._thinking:
            try:
                next(self._thinking)
            except StopIteration as end:
                self._choices, self._thinking = end.value, None
        if self._choices and (pose := (piece.state, piece.position)) != self._pose:
            self._pose = pose
            if not self._is_in_reach():
                self._choose()

    def _think_again(self) -> None:
        self.placement, self.needs_hold, self._choices, self._pose = None, False, [], None
        think = self._search if can_play(self._level.blueprint) else self._stack
        self._thinking = think() if self._level.piece.active else None

    def _follow_hold(self) -> None:
        """Keep the outline where it is if the player held as suggested."""
        if self.needs_hold:
            self._choices = [each._replace(uses_hold=False) for each in self._choices if each.uses_hold]
            self.needs_hold, self._pose = False, None
        else:
            self._think_again()

    def _search(self) -> _Thinking:
        future = self._adviser.ask(self._level)
        try:
            for _ in range(_MOST_FRAMES_TO_WAIT):
                if future.done():
                    break
                yield
        finally:
            future.cancel()
        advice = advice_if_ready(future) or quick_advice(self._level)
        advice = advice.with_first(
            next((move for move in advice.moves[:_GOOD_MOVES] if not move.uses_hold), None)
        )
        return [
            _RankedPlacement(move.uses_hold, frozenset(to_cells(move.cells)), move.spin)
            for move in advice.moves
        ]

    def _stack(self) -> _Thinking:
        level, stacker = self._level, Stacker(0, 0)
        worth: dict[_RankedPlacement, float] = {}
        for uses_hold in (False, True):
            for placement in reachable(level, uses_hold):
                placed = level.piece.copy(level.board)
                placed.place(placement.shape, *placement.pose)
                choice = _RankedPlacement(uses_hold, placement.cells, placement.spin)
                worth[choice] = stacker.worth(level, placed) - (_GAIN_WORTH_A_HOLD if uses_hold else 0)
                if len(worth) % _PLACEMENTS_PER_FRAME == 0:
                    yield
        return sorted(worth, key=worth.__getitem__, reverse=True)

    def _is_in_reach(self) -> bool:
        shown = self.placement
        return bool(
            shown and any(each.cells == shown.cells for each in reachable(self._level, self.needs_hold))
        )

    def _choose(self) -> None:
        searches: dict[bool, Iterator[ReachablePlacement]] = {
            uses_hold: reachable(self._level, uses_hold, _TICKS_BETWEEN_PRESSES)
            for uses_hold in (False, True)
        }
        found: dict[_RankedPlacement, ReachablePlacement] = {}
        for choice in self._choices:
            while choice not in found and (placement := next(searches[choice.uses_hold], None)):
                found[_RankedPlacement(choice.uses_hold, placement.cells, placement.spin)] = placement
            if choice in found:
                self.placement, self.needs_hold = found[choice], choice.uses_hold
                return
        self.placement, self.needs_hold = None, False

    def draw(self, canvas: Canvas) -> None:
        if not (placement := self.placement):
            return
        tiles = [(x, y, placement.shape.letter) for x, y in placement.cells]
        draw_outline(self._view.well(canvas), tiles, 0.6 if self.needs_hold else 1)
        if self.needs_hold:
            box = hold_box(self._view)
            draw_ring(canvas, box, "good")
            draw_tag(canvas, tr("Hold"), self._key_for(Button.HOLD), box.center[0], box.y + 16, "good")
