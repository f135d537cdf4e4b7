"""A game for two players in one well: the root of its component tree."""

from collections.abc import Callable
from dataclasses import replace

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command
from tetris.engine.component import Component, clone
from tetris.engine.events import Event, GameOver
from tetris.engine.game import Result, State, Statistics, check_input
from tetris.game.board import Board
from tetris.game.coop.coop_level import CoopLevel
from tetris.game.layout import PLAY_AREA_HEIGHT, SIDE_GAP, SIDE_WIDTH
from tetris.game.rules.options import shorten
from tetris.game.versus.match import PlayerEvents


def side_boxes(canvas: Canvas, width: int, player: int) -> tuple[Canvas, Canvas]:
    """Give canvases at the top left of a player's hold and previews, which are on their side of the well."""
    step = SIDE_GAP + SIDE_WIDTH
    hold, previews = (width + SIDE_GAP + step, width + SIDE_GAP) if player else (-2 * step, -step)
    return canvas.child(hold, -PLAY_AREA_HEIGHT), canvas.child(previews, -PLAY_AREA_HEIGHT)


class Coop(Component):
    """A co-op game owns one `Board`, and a level for each of the two players who build on it.

    Falling pieces pass through each other, and only locked cells are solid. After each lock, the game has
    the other piece make way. Clears must take no time, since that piece goes on falling.
    """

    players = 2

    def __init__(self, left: CoopLevel, right: CoopLevel, own_seat: int = 0) -> None:
        self.levels, self.own_seat = (left, right), own_seat
        self.tick, self.tick_rate, self.buttons = 0, left.tick_rate, left.buttons
        self.over = self.won = False
        middle = self.board.width // 2
        left.join(self.board, range(middle))
        right.join(self.board, range(middle, self.board.width))

    @property
    def board(self) -> Board:
        return self.levels[0].board

    def update(self) -> list[Event]:
        if self.over:
            return []
        self.tick += 1
        return self._run(0, CoopLevel.update) + self._run(1, CoopLevel.update)

    def draw(self, canvas: Canvas, draw_player: Callable[[Canvas, int], None] | None = None) -> None:
        """Draw the stack and both players. A view passes `draw_player` to give each their own look."""
        self.board.draw(canvas)
        for player in range(self.players):
            (draw_player or self._draw_player)(canvas, player)

    def _draw_player(self, canvas: Canvas, player: int) -> None:
        level, (hold, previews) = self.levels[player], side_boxes(canvas, self.board.width, player)
        level.piece.draw(canvas)
        level.hold.draw(hold)
        level.generator.draw(previews)

    def _run(self, player: int, step: Callable[[CoopLevel], list[Event]]) -> list[Event]:
        """Run a step of one level, which locks at most one piece, and bring the partner's up to date."""
        if self.over:
            return []
        level, partner = self.levels[player], self.levels[1 - player]
        aimed_row, pieces = partner.piece.landing_row, level.tally.pieces
        own = step(level)
        partner.share_progress(level)
        events: list[Event] = [PlayerEvents(player, own)] if own else []
        if level.over:
            self.over, self.won = True, level.won
            partner.finish(level.won)
            events.append(GameOver(level.won))
        elif level.tally.pieces != pieces:
            clear = self.board.last_clear
            if lifted := partner.make_way(aimed_row, clear.rows if clear else ()):
                events.append(PlayerEvents(1 - player, lifted))
        return events

    # Input

    def takes_input(self) -> bool:
        return not self.over

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        return self._run(player, lambda level: level.press(button, at=at))

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        return self._run(player, lambda level: level.release(button, at=at))

    def apply(self, command: Command) -> list[Event]:
        """Apply a command. One that names no player goes to both."""
        if command.player is None:
            return self.apply(replace(command, player=0)) + self.apply(replace(command, player=1))
        if command.player not in (0, 1):
            raise ValueError(f"player must be 0 or 1, not {shorten(command.player)}")
        return self._run(command.player, lambda level: level.apply(command))

    # Snapshots

    def state(self) -> State:
        players = [level.state() for level in self.levels]
        shared = {key: players[0][key] for key in ("mode", "over", "won", "score", "level", "lines", "board")}
        return shared | {"tick": self.tick, "players": players}

    def hidden_state(self) -> State:
        return {"players": [level.hidden_state() for level in self.levels]}

    def result(self) -> Result:
        """Return the pair's score, lines and level, with the pieces of the player in `own_seat`."""
        return self.levels[self.own_seat].result()._replace(ticks=self.tick)

    def statistics(self) -> Statistics:
        return self.levels[self.own_seat].statistics()

    def copy(self) -> "Coop":
        left, right = (level.copy() for level in self.levels)
        right.board = right.piece.board = left.board
        return clone(self, levels=(left, right))
