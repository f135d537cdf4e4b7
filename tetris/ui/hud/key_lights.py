"""The input display of the replay viewer."""

from collections.abc import Collection, Iterable

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.game.formats.replay import read_press
from tetris.game.modes.game import Game
from tetris.ui.text.key_labels import action_title

# A button stays lit for this long, or a tap within one frame would never show.
_AFTERGLOW_SECONDS = 0.12


class KeyLights:
    """This shows a replay's buttons, and lights each one while it is pressed."""

    def __init__(self, context: str, own_seat: int) -> None:
        """The buttons of `own_seat` go on the left, as its well does."""
        self._context, self._own_seat = context, own_seat
        self._glowing: dict[tuple[int, Button], float] = {}

    def note(self, replay_lines: Iterable[str]) -> None:
        for line in replay_lines:
            if (press := read_press(line.partition(" ")[2])[0]) and press.down:
                self._glowing[press.player, press.button] = _AFTERGLOW_SECONDS

    def update(self, seconds: float) -> None:
        self._glowing = {control: left - seconds for control, left in self._glowing.items() if left > seconds}

    def draw(self, canvas: Canvas, game: Game, held: Collection[tuple[int, Button]]) -> None:
        for player in range(game.players) if game.players <= 2 else ():  # A battle leaves no room for them.
            for row, button in enumerate(game.buttons):
                lit = (player, button) in held or (player, button) in self._glowing
                key = Box(STAGE_WIDTH - 138 if player != self._own_seat else 28, 300 + row * 34, 110, 28)
                title = action_title(button.value, self._context)
                canvas.rectangle(*key, "accent" if lit else "panel", 1 if lit else 0.84, radius=6)
                color = "panel" if lit else "dim"
                canvas.text(title, *key.center, 15, color, align="center", face="body", room=key.width - 6)
