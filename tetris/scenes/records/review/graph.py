"""The graph of one round."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, hypot
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Pointer
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import joined, number, tr
from tetris.scenes.records.review.cursor import ReviewStop
from tetris.scenes.records.review.look import STALL_COLOR, VERDICT_COLORS, draw_card, percent
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.report import PlayerReview, RoundReview

_TITLES = {
    Aim.WIN: tr("Chance of winning"),
    Aim.PIECES: tr("Seconds for each piece"),
    Aim.ROWS: tr("Height of the stack"),
}
_COLUMN_WIDTH, _CLICK_RADIUS, _LOWEST_STACK_AXIS = 4, 11, 20


class _Span(NamedTuple):
    """A span is the time for which one piece was in play, and the graph's value during it."""

    start: int
    end: int
    value: float
    is_stall: bool


class _GraphMark(NamedTuple):
    """A graph mark is an error on the curve or, without a verdict, a turning point above it."""

    x: float
    y: float
    stop: ReviewStop
    verdict: MoveVerdict | None


class RoundGraph:
    """A round graph plots one player's round over time, and marks its errors, stalls and turning points."""

    def __init__(self, box: Box, aim: Aim, played: RoundReview, player: PlayerReview, color: str) -> None:
        self._box, self._aim, self._round, self._player, self._color = box, aim, played, player, color
        self.plot = Box(box.x + 52, box.y + 42, box.width - 70, box.height - 54)
        self._spans = list(self._measure())
        highest = max((each.value for each in self._spans), default=0)
        self._top = (
            100 if aim is Aim.WIN else max(1 if aim is Aim.PIECES else _LOWEST_STACK_AXIS, ceil(highest))
        )
        self._shapes = list(self._bars() if aim is Aim.PIECES else self._area())
        self._curve = [] if aim is Aim.PIECES else self._thinned_curve()
        self.marks = list(self._marks())

    def _measure(self) -> Iterator[_Span]:
        """A piece lasts until the next appears. One whose successor is not judged has no length yet."""
        moves, totals = self._player.moves, self._player.totals
        stalls = {each.number for each in self._player.stalls}
        for move, after in pairwise((*moves, None)):
            assert move
            start = end = move.moment.tick
            if after and after.number == move.number + 1:
                end = after.moment.tick
            elif move.number == totals.pieces:
                end = max(start, min(self._round.end, self._round.start + totals.ticks))
            value = (end - start) / totals.tick_rate if self._aim is Aim.PIECES else move.judgement.standing
            yield _Span(start, end, value, move.number in stalls)

    def _x(self, tick: float) -> float:
        share = (tick - self._round.start) / max(1, self._round.end - self._round.start)
        return self.plot.x + self.plot.width * min(1, max(0, share))

    def _y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * value / self._top

    def tick_at(self, x: float) -> int:
        share = (x - self.plot.x) / self.plot.width
        return round(self._round.start + share * (self._round.end - self._round.start))

    def _bars(self) -> Iterator[tuple[Box, str, float]]:
        for start, end, value, is_stall in self._spans:
            left, top = self._x(start), self._y(value)
            bar = Box(left, top, max(1, self._x(end) - left - 1), self.plot.bottom - top)
            yield bar, STALL_COLOR if is_stall else self._color, 1 if is_stall else 0.6

    def _points(self) -> list[tuple[float, float]]:
        points = [(self._x(each.start), self._y(each.value)) for each in self._spans]
        if self._aim is Aim.WIN and self._round.is_judged and (self._player.won or self._player.defeat):
            end = self._round.end if self._player.won else self._round.start + self._player.totals.ticks
            points.append((self._x(end), self._y(100 if self._player.won else 0)))
        return points

    def _thinned_curve(self) -> list[tuple[float, float]]:
        """Keep one point in each column, so that a long game costs no more to draw than a short one."""
        return list({x // _COLUMN_WIDTH: (x, y) for x, y in self._points()}.values())

    def _area(self) -> Iterator[tuple[Box, str, float]]:
        """Fill from the curve to the floor or, in a match, to the line of an even chance."""
        points, base = self._points(), self._y(50 if self._aim is Aim.WIN else 0)
        for left in range(round(points[0][0]), round(points[-1][0]), _COLUMN_WIDTH) if points else ():
            x = left + _COLUMN_WIDTH / 2
            at = min(max(1, bisect_right(points, (x, 0))), len(points) - 1)
            (x1, y1), (x2, y2) = points[at - 1 : at + 1]
            y = y1 + (y2 - y1) * min(1, (x - x1) / max(1e-6, x2 - x1))
            color = self._color if self._aim is not Aim.WIN else "good" if y < base else "danger"
            yield Box(left, min(y, base), _COLUMN_WIDTH, abs(y - base)), color, 0.35

    def _marks(self) -> Iterator[_GraphMark]:
        for move, span in zip(self._player.moves, self._spans, strict=True):
            if (verdict := move.judgement.verdict).is_error:
                tick = (span.start + span.end) / 2 if self._aim is Aim.PIECES else span.start
                yield _GraphMark(
                    self._x(tick), self._y(span.value), ReviewStop(move.moment, self._player.seat), verdict
                )
        for seat, move in self._round.turning_points():
            yield _GraphMark(self._x(move.moment.tick), self.plot.y - 5, ReviewStop(move.moment, seat), None)

    def mark_at(self, point: Pointer) -> ReviewStop | None:
        def distance(mark: _GraphMark) -> float:
            return hypot(mark.x - point.x, mark.y - point.y)

        nearest = min(self.marks, key=distance, default=None)
        return nearest.stop if nearest and distance(nearest) <= _CLICK_RADIUS else None

    def draw(self, canvas: Canvas, stop: ReviewStop, name: str) -> None:
        plot = self.plot
        draw_card(canvas, self._box)
        self._draw_labels(canvas, stop, name)
        canvas.rectangle(*plot, "panel", 0.7)
        canvas.rectangle(plot.x, plot.center[1], plot.width, 1, "white", 0.25)
        for box, color, alpha in self._shapes:
            canvas.rectangle(*box, color, alpha)
        for start, end in pairwise(self._curve):
            canvas.line(*start, *end, 2, self._color)
        canvas.rectangle(self._x(stop.moment.tick) - 1, plot.y - 3, 2, plot.height + 8, "white")
        for mark in self.marks:
            if not mark.verdict:
                canvas.rectangle(mark.x - 0.5, plot.y, 1, plot.height, "gold", 0.6)
                canvas.picture("icons/star", Box(mark.x, mark.y).inset(-8), tint="gold")
        for mark in self.marks:
            if mark.verdict:
                radius = 7 if mark.verdict.is_serious else 5
                spot = Box(mark.x, mark.y).inset(-radius - 2)
                canvas.rectangle(*spot, "white" if mark.stop == stop else "panel", radius=radius + 2)
                canvas.rectangle(*spot.inset(2), VERDICT_COLORS[mark.verdict], radius=radius)

    def _draw_labels(self, canvas: Canvas, stop: ReviewStop, name: str) -> None:
        box, plot, rate = self._box, self.plot, self._player.totals.tick_rate
        y, written = box.y + 17, percent if self._aim is Aim.WIN else number
        canvas.text(joined(" · ", [_TITLES[self._aim], name]), box.x + 16, y, 14, "gold", room=315)
        for value in (0, self._top):
            canvas.text(
                written(value), plot.x - 8, self._y(value) + (4 if value else -4), 12, "dim", align="right"
            )
        time = clock(max(0, stop.moment.tick - self._round.start) / rate, 1)
        canvas.text(time, plot.right, y, 14, align="right")
        canvas.picture("icons/star", Box(box.x + 490, y - 8, 16, 16), tint="gold")
        canvas.text(tr("Turning point"), box.x + 512, y, 15, "dim", face="body", room=170)
        if self._aim is Aim.PIECES:
            canvas.rectangle(box.x + 340, y - 6, 12, 12, STALL_COLOR)
            canvas.text(tr("Stalls"), box.x + 360, y, 15, "dim", face="body", room=120)
