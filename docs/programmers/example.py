"""Plays a `Level` in an ordinary Arcade view. Run it with `uv run python docs/programmers/example.py`."""

from dataclasses import dataclass

import arcade
from arcade import color, key

from tetris import Button, new_game

BUTTONS = {key.LEFT: Button.LEFT, key.RIGHT: Button.RIGHT, key.DOWN: Button.DOWN, key.C: Button.HOLD}
BUTTONS |= {key.UP: Button.ROTATE_CW, key.Z: Button.ROTATE_CCW, key.SPACE: Button.HARD_DROP}
COLORS = {"I": color.CYAN, "O": color.YELLOW, "T": color.VIOLET, "S": color.GREEN, "Z": color.RED}
COLORS |= {"J": color.AZURE, "L": color.ORANGE}


@dataclass
class TileCanvas:
    """This is as much of the `Canvas` protocol as Marathon draws on. It counts in cells, with y down."""

    left: float
    top: float
    cell: float

    def sprite(self, role: str, x: float, y: float, alpha: float = 1) -> None:
        kind, _, letter = role.partition(".")  # A role is a name such as "tile.T" or "ghost.T".
        fill = COLORS.get(letter, color.WHITE).replace(a=int(alpha * (60 if kind == "ghost" else 255)))
        left, bottom = self.left + x * self.cell, self.top - (y + 1) * self.cell
        arcade.draw_lbwh_rectangle_filled(left, bottom, self.cell - 1, self.cell - 1, fill)

    def child(self, x: float, y: float, scale: float = 1) -> "TileCanvas":
        return TileCanvas(self.left + x * self.cell, self.top - y * self.cell, self.cell * scale)

    def stretched(self, scale: float) -> "TileCanvas":
        return self.child(0, 0, scale)


class GameView(arcade.View):
    """This view passes keys and ticks to a level, and lets the level draw itself."""

    def __init__(self) -> None:
        super().__init__()
        self.level = new_game("marathon")

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol in BUTTONS:
            self.level.press(BUTTONS[symbol])

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in BUTTONS:
            self.level.release(BUTTONS[symbol])

    def on_fixed_update(self, delta_time: float) -> None:
        self.level.update()  # Arcade calls this 60 times a second, which is the level's tick.
        self.window.set_caption(
            f"{'Game over' if self.level.over else 'Score'}: {self.level.state()['score']}"
        )

    def on_draw(self) -> None:
        self.clear()
        arcade.draw_lbwh_rectangle_outline(210, 30, 300, 600, color.GRAY)
        self.level.draw(TileCanvas(left=210, top=30, cell=30))  # Its origin is the left end of the floor.


if __name__ == "__main__":
    arcade.Window(720, 720, antialiasing=False).run(GameView())
