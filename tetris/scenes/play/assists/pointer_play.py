"""Play with the mouse alone."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import SetHandling
from tetris.engine.input import Input, Pointer, PointerDown, RightClicked, Scrolled
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Press
from tetris.game.layout import cell_size, draw_form
from tetris.game.rules.handling import Handling
from tetris.play.controllers import Action
from tetris.play.session import Session
from tetris.scenes.play.assists.aiming import Spot, aimed_at, outline_of
from tetris.scenes.play.assists.assist import Assist, draw_ring, hold_box
from tetris.scenes.play.assists.reach import Cells, ReachablePlacement, reachable
from tetris.scenes.play.assists.suggestion import Suggestion
from tetris.ui.hud.mouse_pad import draw_button
from tetris.ui.text.key_labels import KeyRow, action_title
from tetris.ui.views.level_view import GAP, LevelView

_BUTTON_HEIGHT = 48


class PointerPlay(Assist):
    """This assist shows the placement under the pointer, and makes it with ordinary presses at a click."""

    def __init__(self, session: Session, view: LevelView, suggestion: Suggestion | None) -> None:
        self._session, self._view, self._level, self._suggestion = session, view, view.level, suggestion
        self.placement: ReachablePlacement | None = None
        """A click in the well makes this placement."""
        self._pointer = Pointer(-1, -1)
        self._spot: Spot | None = None
        """The pointer was last in the well here. The placement stays there while a button is clicked."""
        self._turned: Cells | None = None
        self._placements: list[ReachablePlacement] = []
        self._piece: object = None
        self._position: object = None
        self._aim: object = None

    def key_card(self) -> list[KeyRow]:
        rows: list[KeyRow] = [(tr("Choose a place"), [tr("Point")]), (tr("Put it there"), [tr("Click")])]
        if Button.ROTATE_CW in self._level.buttons:
            rows.append((tr("Rotate"), [tr("Wheel")]))
        return rows + [(action_title(button.value), [tr("Click its box")]) for button in self._boxes()]

    # Where things are

    @property
    def _well_area(self) -> Box:
        return self._view.well_box.inset(-GAP, -2 * GAP)

    @property
    def _turn_button(self) -> Box | None:
        spare = self._view.spare_box() if Button.ROTATE_CW in self._level.buttons else None
        return spare.split_bottom(_BUTTON_HEIGHT)[1] if spare else None

    def _boxes(self) -> dict[Button, Box]:
        boxes = {Button.HOLD: hold_box(self._view), Button.FOCUS: self._view.focus_meter_box()}
        return {button: box for button, box in boxes.items() if box and button in self._level.buttons}

    def _button_under_pointer(self) -> Button | None:
        return next((button for button, box in self._boxes().items() if box.holds(self._pointer)), None)

    # Input

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point_at(event)
        self._follow()
        match event:
            case Scrolled():
                self._turn(1 if event.steps > 0 else -1)
            case RightClicked():
                self._turn(1)
            case PointerDown() if button := self._button_under_pointer():
                self._tap([button])
            case PointerDown() if self._turn_button and self._turn_button.holds(event):
                self._turn(1)
            case PointerDown() if self.placement and self._well_area.holds(event):
                self._tap(self.placement.presses)
        self._follow()

    def _point_at(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if self._well_area.holds(pointer):
            well, field = self._view.well_box, self._level.rules.field
            x, y = (pointer.x - well.x) / cell_size(field), (well.bottom - pointer.y) / cell_size(field)
            self._spot = min(max(x, 0), field.width - 0.01), max(y, 0)

    def _turn(self, direction: int) -> None:
        """Go on to the next way round in which the piece can be placed."""
        if not self.placement:
            return
        forms, state = self.placement.shape.forms, self.placement.pose[0]
        others = {outline_of(each.cells) for each in self._placements} - {outline_of(self.placement.cells)}
        turned = (forms[(state + direction * step) % len(forms)] for step in range(1, len(forms)))
        outlines = (outline_of(frozenset(form.at(0, 0))) for form in turned)
        self._turned = next((each for each in outlines if each in others), self._turned)

    def _tap(self, buttons: Sequence[Button]) -> None:
        if not self._session.running:
            return
        actions: list[Action] = [Press(down, 0, button) for button in buttons for down in (True, False)]
        if not self._level.handling.das_ms:  # With no delay, even the shortest tap would repeat.
            actions = [SetHandling({"das_ms": Handling.das_ms}), *actions, SetHandling({"das_ms": 0})]
        self._session.perform(actions)

    # Following the game

    def update(self, seconds: float) -> None:
        self._follow()

    def _follow(self) -> None:
        level, piece = self._level, self._level.piece
        if (in_play := (level.tally.pieces, level.hold.used)) != self._piece:
            self._piece, self._turned = in_play, None
        position = in_play, piece.active, piece.state, piece.position, level.board.rows
        if position != self._position:
            self._position, self._placements = position, list(reachable(level))
        suggested = self._suggestion.cells if self._suggestion else None
        if self._spot and (aim := (position, self._spot, self._turned, suggested)) != self._aim:
            self._aim = aim
            self.placement = aimed_at(self._placements, level.board, self._spot, self._turned, suggested)

    def draw(self, canvas: Canvas) -> None:
        if self._level.over:
            return
        if placement := self.placement:
            well, (state, x, y) = self._view.well(canvas), placement.pose
            shape = placement.shape
            draw_form(well.child(0, 0, alpha=0.7), "tile", shape.letter, shape.forms[state], x, y)
            for column, row in placement.cells:
                well.rectangle(column, -1 - row, 1, 1, "white", radius=0.14, outline=0.07)
        if button := self._button_under_pointer():
            draw_ring(canvas, self._boxes()[button], "white")
        if box := self._turn_button:
            draw_button(canvas, tr("Rotate"), box, "accent", box.holds(self._pointer))
