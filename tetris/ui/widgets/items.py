"""The kinds of row that a menu can hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.rules.options import Option, Preset
from tetris.ui.widgets.basics import BODY, MEDIUM, keycap, size_to_fit
from tetris.ui.widgets.blocks import block, corner_cells, focus_rim, lettering

PADDING = 22
_VALUE_SIZE = 18
_WIDEST_VALUE = 300


def value_box(row: Box) -> Box:
    """Return the right part of a row, which shows its value."""
    return row.split_left(row.width - min(_WIDEST_VALUE, row.width * 0.46))[1]


class Item:
    """An item is a menu row whose input methods return whether they acted, so the menu can play a sound."""

    label: str
    tip = ""
    """This is a line of help for the row."""
    adjustable = False
    """If this is true, Left and Right change the item, and do not move the focus."""
    padding = PADDING
    icon = ""

    def select(self) -> bool:
        return False

    def adjust(self, steps: int) -> bool:
        """Act on Left or Right."""
        return False

    def click(self, box: Box, x: float) -> bool:
        return self.select()

    def drag(self, box: Box, x: float) -> None:
        """Act on a mouse movement while the button that clicked this row is still down."""

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw the mark of the focus, behind the item."""
        canvas.rectangle(*box.inset(2), "piece.J", 0.6, radius=12)
        canvas.rectangle(*box.inset(1), "white", radius=13, outline=3)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, box.width)

    def described(self, tip: str = "", icon: str = "") -> "Item":
        """Give the item a line of help or a pictogram, and return it."""
        self.tip, self.icon = tip or self.tip, icon or self.icon
        return self

    def draw_label(self, canvas: Canvas, box: Box, focused: bool, room: float) -> None:
        x, y = box.x, box.center[1]
        if self.icon:
            canvas.picture(f"icons/{self.icon}", Box(x - 4, y - 14, 28, 28), tint="accent")
            x += 36
        canvas.text(
            self.label, x, y, BODY + 1, "white" if focused else "text", face="body", room=room - x + box.x
        )


@dataclass
class Action(Item):
    """An action is a row that calls a function when it is selected."""

    label: str
    run: Callable[[], object]
    key: str = ""
    """This shortcut or note is shown beside the label."""

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        taken = keycap(canvas, self.key, box.right, box.center[1], "right", "dim") + 6 if self.key else 0
        canvas.text(
            self.label, box.x, box.center[1], MEDIUM, "text" if focused else "dim", room=box.width - taken
        )


class PushButton(Action):
    """A push button is an action with a plate of its own, and may have a pictogram before its label."""

    padding = 0
    _resting_color = "card"

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the plate itself shows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        plate = box.inset(3)
        face = block(canvas, plate, "gold" if focused else self._resting_color)
        if focused:
            focus_rim(canvas, plate)
        self._draw_label(canvas, face, focused)

    def _draw_label(self, canvas: Canvas, face: Box, focused: bool) -> None:
        size, color = min(24, round(face.height * 0.3 + 7)), "panel" if focused else "text"
        left, room = self._draw_icon(canvas, face, canvas.text_width(self.label, size), color)
        canvas.text(self.label, left, face.center[1], size, color, room=room)

    def _draw_icon(self, canvas: Canvas, face: Box, label_width: float, color: str) -> tuple[float, float]:
        """Draw the pictogram, if there is one. Return where the label starts, and the room that it has."""
        icon, (x, y) = 36 if self.icon else 0, face.center
        room = face.width - 16 - icon
        left = x - (min(room, label_width) + icon) / 2
        if icon:
            canvas.picture(f"icons/{self.icon}", Box(left, y - 13, 26, 26), tint=color)
        return left + icon, room


class MainAction(PushButton):
    """A main action is a menu's most important button, and has a colour even without the focus."""

    _resting_color = "piece.J"

    def _draw_label(self, canvas: Canvas, face: Box, focused: bool) -> None:
        size = size_to_fit(canvas, self.label, face.width - 52, min(34, round(face.height * 0.4 + 9)))
        corner_cells(canvas, face, min(18, face.height / 2 - 3), 0.45 if focused else 0.2)
        width = canvas.text_width(self.label, size, "headline")
        left, room = self._draw_icon(canvas, face, width, "panel" if focused else "white")
        lettering(canvas, self.label, left, face.center[1] - 1, size, room, align="left")


@dataclass
class Link(Item):
    """A link is a row among settings that opens or does something, and may show a value."""

    label: str
    run: Callable[[], object]
    value: Callable[[], str] = str

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        area, value = value_box(box), self.value()
        self.draw_label(canvas, box, focused, box.width - (area.width if value else 24))
        canvas.text(value, *area.center, _VALUE_SIZE, align="center", face="body", room=area.width - 44)
        canvas.text("→", box.right + 2, box.center[1], 18, "accent", align="right")


@dataclass
class RadioButton(Item):
    """A radio button is one of a few rows, of which the one in force is ticked."""

    label: str
    run: Callable[[], object]
    is_on: Callable[[], bool]

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        mark, text = box.split_left(30, 14)
        mark, is_on = mark.centered(30, 30), self.is_on()
        canvas.rectangle(*mark, "good" if is_on else "dim", radius=15, outline=0 if is_on else 2)
        if is_on:
            canvas.picture("icons/check", mark.inset(6), tint="panel")
        self.draw_label(canvas, text, focused, text.width)


class Choice(Item):
    """A choice is a row that cycles through the values of an option."""

    adjustable = True

    def __init__(self, option: Option, get: Callable[[], Any], put: Callable[[Any], object]) -> None:
        self.label, self.tip, self._option, self._get, self._put = option.title, option.tip, option, get, put

    @property
    def value(self) -> Any:
        return self._get()

    @property
    def _index(self) -> int:
        return self._option.choices.index(self._get())

    def adjust(self, steps: int) -> bool:
        choices, step = self._option.choices, self._option.step
        stops, here = range(0, len(choices), step), self._index if self._get() in choices else -1
        if steps > 0:
            self._put(choices[stops[(here // step + 1) % len(stops)]])
        else:
            self._put(choices[stops[max(-1, (here - 1) // step)]])
        return True

    def select(self) -> bool:
        return self.adjust(1)

    def click(self, box: Box, x: float) -> bool:
        area = value_box(box)
        return self.adjust(-1 if area.x - 20 < x < area.center[0] else 1)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        area = value_box(box)
        self.draw_label(canvas, box, focused, box.width - area.width - 4)
        canvas.text(
            self._option.label(self._get()), *area.center, _VALUE_SIZE, align="center", room=area.width - 36
        )
        for arrow, x in (("‹", area.x + 6), ("›", area.right - 6)):
            canvas.text(arrow, x, box.center[1], 20, "accent", align="center")


class Toggle(Choice):
    """A toggle is a row with a switch that is on or off."""

    def adjust(self, steps: int) -> bool:
        self._put(not self._get())
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, box.width - 72)
        is_on, track = self._get(), Box(box.right - 60, box.center[1] - 15, 60, 30)
        canvas.rectangle(*track, "good" if is_on else "white", 1 if is_on else 0.2, radius=15)
        knob = Box(track.right - 27 if is_on else track.x + 3, track.y + 3, 24, 24)
        canvas.rectangle(*knob, "white" if is_on else "dim", radius=12)
        if is_on:
            canvas.picture("icons/check", Box(track.x + 9, track.y + 6, 18, 18), tint="panel")


class PresetChoice(Choice):
    """A preset choice sets several options at once, and reads "Custom" while they match no preset."""

    def __init__(
        self,
        title: str,
        presets: Sequence[Preset],
        values: Callable[[], Mapping[str, Any]],
        put: Callable[[str, Any], object],
    ) -> None:
        option = Option(
            "preset", title, presets, presets[0], lambda preset: preset.title if preset else tr("Custom")
        )
        super().__init__(option, self._current_preset, self._apply)
        self._values, self._put_one = values, put

    def _current_preset(self) -> Preset | None:
        return next((each for each in self._option.choices if each.matches(self._values())), None)

    def _apply(self, preset: Preset) -> None:
        for name, value in preset.values.items():
            self._put_one(name, value)
