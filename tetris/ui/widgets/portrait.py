"""The faces of the opponents and the players."""

from math import pi, sin
from typing import Literal, NamedTuple, get_args

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.modes.opponents import Opponent

Expression = Literal["calm", "attack", "danger", "win", "lose"]

_ATTACK_SECONDS = 1.2
_PLAYER_COLORS = 8


def player_color(number: int) -> str:
    return f"player.{number % _PLAYER_COLORS}"


class Avatar(NamedTuple):
    """An avatar is a bot's own face or, for a person, a block in their colour."""

    bot: Opponent | None = None
    color: str = player_color(0)

    def draw(self, canvas: Canvas, box: Box, expression: Expression = "calm", age: float = 0) -> None:
        """Draw the face. As `age` grows, it moves in the way that suits its expression."""
        across, down = _motion(expression, age) if canvas.decor.effects else (0, 0)
        box = box.moved(across * box.width, down * box.height)
        if not self.bot:
            canvas.picture(f"bodies/{expression}", box, tint=self.color)
        canvas.picture(self._face(expression), box)

    def preload(self, canvas: Canvas, box: Box) -> None:
        """Load every expression ahead of need, since a change comes in the busiest frames of a game."""
        for expression in get_args(Expression):
            if not self.bot:
                canvas.preload_picture(f"bodies/{expression}", box)
            canvas.preload_picture(self._face(expression), box)

    def _face(self, expression: Expression) -> str:
        return f"faces/{self.bot or 'player'}-{expression}"


def _motion(expression: Expression, age: float) -> tuple[float, float]:
    """Return how far a face is from its place, in shares of its size."""
    match expression:
        case "attack":
            return 0, -0.16 * sin(pi * min(1.0, age / 0.35))
        case "danger":
            return 0.018 * sin(age * 34), 0
        case "win":
            return 0, -0.07 * abs(sin(age * 5))
        case "lose":
            return 0, 0.04 * min(1.0, age * 3)
    return 0, 0.014 * sin(age * 2.4)


class Portrait:
    """A portrait is an avatar that reacts to its player's game."""

    def __init__(self, avatar: Avatar) -> None:
        self._avatar = avatar
        self.expression: Expression = "calm"
        self._age = 0.0
        self._is_preloaded = False

    def attack(self) -> None:
        self.expression, self._age = "attack", 0.0

    def update(self, seconds: float, in_danger: bool, has_won: bool | None) -> None:
        """`has_won` is None while the player is still playing."""
        self._age += seconds
        expression: Expression = "danger" if in_danger else "calm"
        if has_won is not None:
            expression = "win" if has_won else "lose"
        elif self.expression == "attack" and self._age < _ATTACK_SECONDS:
            expression = "attack"
        if expression != self.expression:
            self.expression, self._age = expression, 0.0

    def draw(self, canvas: Canvas, box: Box) -> None:
        if not self._is_preloaded:
            self._is_preloaded = True
            self._avatar.preload(canvas, box)
        self._avatar.draw(canvas, box, self.expression, self._age)
