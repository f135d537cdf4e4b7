"""The menu rows that set a number."""

from collections.abc import Callable
from typing import Any

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.rules.options import Option
from tetris.ui.widgets.basics import meter
from tetris.ui.widgets.items import Choice, value_box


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
        return (
            self.select()
            if abs(value_box(box).center[0] - x) < value_box(box).width / 2 - 30
            else super().click(box, x)
        )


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
        """The track and the widest value, on its right, together take up to half of the row."""
        number = 20 + min(130, 12 * len(self._option.label(self._option.choices[-1])))
        width = max(80, box.width * 0.5 - number)
        return Box(box.right - number - width, box.center[1] - 4, width, 8)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, self._track(box).x - box.x - 16)
        track, share, y = self._track(box), (self._index / self._last) ** (1 / self._exponent), box.center[1]
        meter(canvas, track, share, "accent")
        canvas.rectangle(track.x + track.width * share - 10, y - 10, 20, 20, "text", radius=10)
        canvas.text(
            self._option.label(self._get()),
            box.right,
            y,
            17,
            align="right",
            room=box.right - track.right - 14,
        )
