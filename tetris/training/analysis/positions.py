"""The positions of a recorded game, and those that other moves lead to."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tetris.bot.api import Move, Situation, full_rows
from tetris.engine.events import Event
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.shapes import Shape
from tetris.game.scripted.parts import ScriptedQueue
from tetris.game.versus.match import Match
from tetris.play.playback import Playback
from tetris.training.analysis.levels import pieces_dealt, playable
from tetris.training.analysis.moves import make_move
from tetris.training.review.aims import Aim
from tetris.training.review.jobs import Outline, Question
from tetris.training.review.judging import Judge
from tetris.training.review.placements import Moment, Placement, PlayedSide, Received, TrackedRound

_LONGEST_MOVE_TICKS = 600
"""A tried move takes as long as the real one did, up to this."""


class RealMove(NamedTuple):
    """A real move is a placement of the recorded game, with the round that it belongs to."""

    round: TrackedRound
    side: PlayedSide
    question: Question

    @property
    def placement(self) -> Placement:
        return self.question.placement


@dataclass(frozen=True, eq=False)
class Position:
    """A position is a level whose piece has just appeared, or that has ended. Play only on copies of it."""

    level: Level
    opponent: Level | None
    judge: Judge
    index: int
    """The real move with this index was made at the same time. Past a round's end, it is the round's last."""
    is_real: bool


class RecordedGame:
    """A recorded game gives the position before each of one player's moves, and after any other move."""

    def __init__(self, playback: Playback, aim: Aim, outlines: Sequence[Outline], seat: int) -> None:
        """`playback` must be prepared, and nothing else may use it while a position is being made."""
        self.playback, self.aim, self.seat = playback, aim, seat
        self.moves = [move for outline in outlines for move in _real_moves(outline, seat)]
        self._positions: dict[int, Position] = {}
        self._dealt: dict[int, list[Shape]] = {}

    def index_at(self, moment: Moment) -> int:
        """Return the move whose piece was in play at this moment or, between rounds, the next one."""
        index = bisect_right(self.moves, moment, key=lambda move: move.placement.moment) - 1
        if index < 0 or moment.tick > self.moves[index].round.end:
            index += 1
        return min(index, len(self.moves) - 1)

    def next_in_round(self, index: int) -> int | None:
        has_next = index + 1 < len(self.moves) and self.moves[index + 1].round is self.moves[index].round
        return index + 1 if has_next else None

    def position(self, index: int) -> Position:
        if index not in self._positions:
            move = self.moves[index]
            dealt, placement = self._dealt_in(move), move.placement
            recorded, opponent = self._levels_at(placement.moment)
            level = playable(recorded, self._attacks_after(move, recorded), dealt)
            judge = Judge(self.aim, placement.situation, placement.gravity)
            self._positions[index] = Position(level, opponent, judge, index, is_real=True)
        return self._positions[index]

    def after(self, position: Position, move: Move) -> tuple[Position, list[Event]] | None:
        """Make a move at the real player's pace, so that the attacks arrive as they did.

        Return the new position and what the move set off, or None if the move does not fit.
        """
        real, has_gravity = self.moves[position.index].placement, position.level.piece.has_gravity
        level = _waited(position.level, min(real.handiwork.ticks, _LONGEST_MOVE_TICKS))
        if (events := make_move(level, move)) is None:
            return None
        while not level.piece.active and not level.over:
            events += level.update()
        level.piece.set_falling(has_gravity)
        following = self.next_in_round(position.index)
        if position.is_real and following and move == real.move:
            return self.position(following), events
        index = following or position.index
        now = self.position(index)
        situation = Situation.of(level)._replace(opponent=now.judge.situation.opponent)
        judge = Judge(self.aim, situation, level.piece.gravity if has_gravity else 0)
        return Position(level, now.opponent, judge, index, is_real=False), events

    def _levels_at(self, moment: Moment) -> tuple[Level, Level | None]:
        self.playback.seek(*moment)
        game = self.playback.game.copy()
        return game.levels[self.seat], game.opponent_of(self.seat) if isinstance(game, Match) else None

    def _attacks_after(self, move: RealMove, level: Level) -> list[Received]:
        """List the attacks to come, by the level's clock. The playback must be at the move's moment."""
        now = move.placement.moment.tick
        later = [Received(tick - now + level.tick, rows) for tick, rows in move.side.received if tick > now]
        self.playback.run_to(now)  # An attack may have come later within this very tick.
        rows = _incoming(self.playback.game.levels[self.seat]) - _incoming(level)
        return [Received(level.tick, rows), *later] if rows > 0 else later

    def _dealt_in(self, move: RealMove) -> list[Shape]:
        """List the pieces of an imported round. Its queue holds only a part of them at any one time."""
        if move.round.number not in self._dealt:
            dealt: list[Shape] = []
            placements = move.side.placements
            for placement in placements:
                if placement.number >= len(dealt) - 1 or placement is placements[-1]:
                    level, _ = self._levels_at(placement.moment)
                    if not isinstance(level.generator, ScriptedQueue):
                        break
                    dealt += [level.piece.shape] * (pieces_dealt(level) - len(dealt))
                    dealt[pieces_dealt(level) :] = level.generator.queue
            self._dealt[move.round.number] = dealt
        return self._dealt[move.round.number]


def _real_moves(outline: Outline, seat: int) -> list[RealMove]:
    """Leave out the moves made in Focus, which the engine does not know."""
    book = {each.placement.moment for each in outline.questions if each.seat == seat and each.is_book}
    return [
        RealMove(outline.played, side, Question(seat, each, each.moment in book))
        for side in outline.played.sides
        if side.seat == seat
        for each in side.placements
        if not full_rows(each.situation.board)
    ]


def _waited(start: Level, ticks: int) -> Level:
    """Run a copy with its piece held still. Stop short of a tick that would change the stack or end play."""
    level = start.copy()
    level.piece.set_falling(False)
    for done in range(ticks):
        level.update()
        if level.over or level.board.rows != start.board.rows:
            return _waited(start, done)
    return level


def _incoming(level: Level) -> int:
    meter = level.find(Attacks)
    return meter.incoming if meter else 0
