"""The part of the bot that turns advice into button presses."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future

from tetris.bot.advisers import Adviser, SearchAdviser, advice_if_ready, quick_advice
from tetris.bot.bitboard import STRIDE
from tetris.bot.focusing import wants_focus
from tetris.bot.pacer import Pacer
from tetris.bot.partner import Partner
from tetris.bot.rival_stacker import RivalStacker
from tetris.bot.routes import Route, RouteStep, routes
from tetris.bot.search import Advice
from tetris.bot.situation import Move
from tetris.bot.stacker import Stacker
from tetris.bot.strengths import Strength
from tetris.engine.buttons import Button
from tetris.engine.rng import Rng, Stream
from tetris.game.coop.coop_level import CoopLevel
from tetris.game.falling_piece import FallingPiece
from tetris.game.level import Level

HANDLING = {"das_ms": 167, "soft_drop": "instant", "drop_guard": False, "max_previews": 5}
"""The bot's routes assume these handling settings."""

_MOST_RESTING_TICKS = 14
_MOST_LATE_TICKS = 30
_HESITATION_FACTOR = 3


class BotPlayer:
    """A bot player asks for advice on each piece, waits as a person would, and presses the buttons."""

    def __init__(
        self, strength: Strength, seed: int, adviser: Adviser | None = None, pace: float = 0
    ) -> None:
        """`pace` is in pieces a second. At 0, the bot plays at its strength's own pace."""
        self._pacer = Pacer(pace) if pace else None
        self._strength = self._pacer.timed(strength) if self._pacer else strength
        self._adviser = adviser or SearchAdviser(strength)
        self._rng = Rng(seed, Stream.BOT)
        self._position: object = None
        self._advice: Future[Advice] | None = None
        self._choices: list[Move] = []
        self._steps: list[RouteStep] = []
        self._wait = self._resting_ticks = 0
        self._is_placed = False
        """This is true while the piece is over its place, and waits only until it is due to drop."""
        self.late_ticks: deque[int] = deque(maxlen=10)
        """This holds how many ticks late the advice was for each recent piece."""

    def choose(self, level: Level, opponent: Level | None = None) -> Button | None:
        """Return the button to tap now, if any. Call this once before each tick."""
        if self._pacer:
            self._pacer.update(level.tally.pieces)
        if not level.piece.active:
            return None
        if wants_focus(level):
            return Button.FOCUS
        # Choose again when a new piece appears, or when garbage rises under this one.
        position = level.tally.pieces, level.board.rows, id(level)
        if position != self._position:
            self._position = position
            self._ask_adviser(level, opponent)
        self._wait -= 1
        if self._advice:
            self._resting_ticks += 1 if level.piece.resting else 0
            hurried = (
                self._resting_ticks > _MOST_RESTING_TICKS
            )  # The piece would lock if the bot thought longer.
            if not hurried and self._wait > (0 if self._advice.done() else -_MOST_LATE_TICKS):
                return None
            advice = advice_if_ready(self._advice)
            self._advice.cancel()
            self.late_ticks.append(max(0, -self._wait) if advice else _MOST_LATE_TICKS)
            self._decide(advice or quick_advice(level))
        elif self._wait > 0:
            return None
        button = Button.HARD_DROP if self._is_placed else self._next_press(level)
        if button is Button.HARD_DROP and self._pacer and not self._pacer.is_due:
            self._is_placed = True
            return None
        self._wait = self._strength.press_gap
        return button

    def stacker(self) -> Stacker:
        """Return a stacker that plays at the same pace."""
        return RivalStacker(self._strength.think_ticks, self._strength.press_gap, self._rng)

    def partner(self, other: CoopLevel) -> Partner:
        """Return a partner for this level's player, who plays at the same pace as the bot."""
        return Partner(self._strength.think_ticks, self._strength.press_gap, other)

    def _roll(self, percentage: int) -> bool:
        return self._rng.below(100) < percentage

    def _ask_adviser(self, level: Level, opponent: Level | None) -> None:
        if self._advice:
            self._advice.cancel()
        self._advice, ticks = self._adviser.ask(level, opponent), self._strength.think_ticks
        # Vary the time, or two bots of the same strength would play in lockstep.
        ticks += self._rng.below(ticks // 4 * 2 + 1) - ticks // 4
        ticks *= _HESITATION_FACTOR if self._roll(self._strength.hesitations) else 1
        self._wait, self._resting_ticks, self._steps = ticks, 0, []
        self._is_placed = False

    def _decide(self, advice: Advice) -> None:
        if self._roll(self._strength.misdrops):
            advice = advice.with_first(_one_column_off(advice.moves))
        skipped = 1 + self._rng.below(4) if self._roll(self._strength.mistakes) else 0
        self._choices, self._advice = [*advice.moves[skipped:], *advice.moves[:skipped]], None

    def _next_press(self, level: Level) -> Button:
        piece = level.piece
        if not self._steps or self._steps[0].expected != (piece.state, piece.x, piece.y):
            gap = self._strength.press_gap
            found = best_reachable(level, self._choices, gap) or best_reachable(
                level, quick_advice(level).moves, gap
            )
            if not found:
                return Button.HARD_DROP
            move, route = found
            self._steps = list(route.steps)
            if move.uses_hold:
                self._choices = [
                    each._replace(uses_hold=False) for each in (move, *self._choices) if each.uses_hold
                ]
                return Button.HOLD
        return self._steps.pop(0).button


def _one_column_off(moves: Sequence[Move]) -> Move | None:
    """Find the move that puts the best move's piece, turned the same way, one column to the side."""

    def outline_and_column(move: Move) -> tuple[tuple[bool, int], int]:
        lowest = move.cells & -move.cells
        return (move.uses_hold, move.cells // lowest), (lowest.bit_length() - 1) % STRIDE

    for move in moves[1:]:
        (best_outline, x), (outline, column) = map(outline_and_column, (moves[0], move))
        if outline == best_outline and abs(column - x) == 1:
            return move
    return None


def best_reachable(level: Level, moves: Sequence[Move], gap: int) -> tuple[Move, Route] | None:
    """Return the first of these moves that is still possible, and its route without the hold press."""
    searches = {False: routes(level.piece, gap), True: routes(_from_hold(level), gap, wait=gap)}
    found: dict[tuple[object, ...], Route] = {}
    for move in moves:
        key = move.uses_hold, move.cells, move.spin
        while key not in found and (route := next(searches[move.uses_hold], None)):
            found.setdefault((move.uses_hold, route.cells, route.spin), route)
        if key in found:
            return move, found[key]
    return None


def _from_hold(level: Level) -> FallingPiece:
    piece = level.piece.copy(level.board)
    piece.spawn(level.piece_after_hold() or piece.shape)
    return piece
