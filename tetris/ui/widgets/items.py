"""The kinds of row that a menu can hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.rules.options import Option, Preset
from tetris.ui.widgets.basics import BODY, MEDIUM, Box, keycap, meter

PADDING = 22
_VALUE_WIDTH = 210
_TRACK_WIDTH, _NUMBER_WIDTH = 96, 128


class Item:
    """An item is a menu row whose input methods return whether they acted, so the menu can play a sound."""

    label: str
    tip = ""
    """This is a line of help for the row."""
    adjustable = False

    def select(self) -> bool:
        return False

    def adjust(self, steps: int) -> bool:
        """Act on Left or Right."""
        return False

    def click(self, box: Box, x: float) -> bool:
        return self.select()

    def drag(self, box: Box, x: float) -> None:
        """Act on a mouse movement while the button that clicked this row is still down."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, box.width)

    def draw_label(self, canvas: Canvas, box: Box, focused: bool, room: float) -> None:
        canvas.text(
            self.label, box.x, box.center[1], BODY, "text" if focused else "dim", face="body", room=room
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


class MainAction(Action):
    """A main action is a menu's most important row, and looks like a button even without the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        area = Box(box.x - PADDING, box.y, box.width + 2 * PADDING, box.height).inset(2)
        canvas.rectangle(*area, "accent", radius=9, outline=0 if focused else 2)
        canvas.text(
            self.label, *box.center, MEDIUM, "panel" if focused else "accent", align="center", room=box.width
        )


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
        self.draw_label(canvas, box, focused, box.width - (_VALUE_WIDTH if self.value() else 24))
        y = box.center[1]
        canvas.text(self.value(), box.right - _VALUE_WIDTH / 2, y, 16, align="center", room=_VALUE_WIDTH - 36)
        canvas.text("→", box.right + 2, y, 16, "accent" if focused else "dim", align="right")


class Choice(Item):
    """A choice is a row that cycles through the values of an option."""

    adjustable = True

    def __init__(
        self,
        option: Option,
        get: Callable[[], Any],
        put: Callable[[Any], object],
        value_width: float = _VALUE_WIDTH,
    ) -> None:
        self.label, self.tip, self._option, self._get, self._put = option.title, option.tip, option, get, put
        self._width = value_width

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
        return self.adjust(-1 if 0 < box.right - self._width / 2 - x < self._width * 0.7 else 1)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, box.width - self._width - 4)
        y, value = box.center[1], self._option.label(self._get())
        canvas.text(value, box.right - self._width / 2, y, 16, align="center", room=self._width - 32)
        for arrow, x in (("‹", box.right - self._width + 6), ("›", box.right - 6)):
            canvas.text(arrow, x, y, 16, "accent" if focused else "dim", align="center")


class Stepper(Choice):
    """A stepper changes a number with a wide range, stops at its ends, and calls `type_in` when selected."""

    def __init__(
        self,
        option: Option,
        get: Callable[[], Any],
        put: Callable[[Any], object],
        type_in: Callable[[], object],
    ) -> None:
        super().__init__(option, get, put)
        self._type_in = type_in

    def adjust(self, steps: int) -> bool:
        choices, before = self._option.choices, self._get()
        step = self._option.step * (choices[1] - choices[0])
        stop = before // step + steps if steps > 0 else -(-before // step) + steps
        self._put(min(max(int(stop * step), choices[0]), choices[-1]))
        return bool(self._get() != before)

    def select(self) -> bool:
        self._type_in()
        return True

    def click(self, box: Box, x: float) -> bool:
        return self.select() if abs(box.right - _VALUE_WIDTH / 2 - x) < 60 else super().click(box, x)


class PresetChoice(Choice):
    """A preset choice sets several options at once, and reads "Custom" while they match no preset."""

    def __init__(
        self,
        title: str,
        presets: Sequence[Preset],
        values: Mapping[str, Any],
        put: Callable[[str, Any], object],
    ) -> None:
        option = Option(
            "preset", title, presets, presets[0], lambda preset: preset.title if preset else tr("Custom")
        )
        super().__init__(option, self._current_preset, self._apply)
        self._values, self._put_one = values, put

    def _current_preset(self) -> Preset | None:
        return next(
            (each for each in self._option.choices if each.values.items() <= self._values.items()), None
        )

    def _apply(self, preset: Preset) -> None:
        for name, value in preset.values.items():
            self._put_one(name, value)


class Slider(Stepper):
    """A slider is a stepper with a knob that can be dragged."""

    def __init__(
        self,
        option: Option,
        get: Callable[[], Any],
        put: Callable[[Any], object],
        type_in: Callable[[], object],
        step: int,
        exponent: float,
    ) -> None:
        """An `exponent` above 1 gives low values more of the track."""
        super().__init__(option, get, put, type_in)
        self._step, self._exponent = step, exponent
        self._last = len(option.choices) - 1

    def adjust(self, steps: int) -> bool:
        return self._move_to(self._index + steps * self._step)

    def click(self, box: Box, x: float) -> bool:
        on_track = -14 <= x - self._track(box).x <= self._track(box).width + 10
        if on_track:
            self.drag(box, x)
        return on_track or (x > self._track(box).right and self.select())

    def drag(self, box: Box, x: float) -> None:
        track = self._track(box)
        self._move_to(round(max(0.0, (x - track.x) / track.width) ** self._exponent * self._last))

    def _move_to(self, index: int) -> bool:
        before = self._index
        self._put(self._option.choices[min(max(index, 0), self._last)])
        return self._index != before

    def _track(self, box: Box) -> Box:
        return Box(box.right - _NUMBER_WIDTH - 10 - _TRACK_WIDTH, box.center[1] - 3, _TRACK_WIDTH, 6)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, self._track(box).x - box.x - 10)
        track, share, y = self._track(box), (self._index / self._last) ** (1 / self._exponent), box.center[1]
        meter(canvas, track, share, "accent" if focused else "dim")
        canvas.rectangle(track.x + track.width * share - 7, y - 7, 14, 14, "text", radius=7)
        canvas.text(self._option.label(self._get()), box.right, y, 15, align="right", room=_NUMBER_WIDTH)
