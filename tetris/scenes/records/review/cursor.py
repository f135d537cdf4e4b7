"""The place in a review that the player is looking at."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris.training.review.aims import MoveVerdict
from tetris.training.review.placements import Moment
from tetris.training.review.report import JudgedMove, PlayerReview, Report, RoundReview


class ReviewStop(NamedTuple):
    """A stop is a moment of the replay, as one player saw it."""

    moment: Moment
    seat: int


class ReviewCursor:
    """A review cursor points at one player's piece, and moves through a report that may still be growing.

    Each method that moves it says whether there was anywhere to go.
    """

    def __init__(self, report: Report, start: ReviewStop, last_position: int) -> None:
        """`last_position` is the number of lines in the replay."""
        self.report, self._last_position = report, last_position
        self.moment, self.seat = start
        self._chosen_seat = self.seat
        """Each round opens on this player, even if a turning point has led to the other's well."""
        self.follow(report)

    def follow(self, report: Report) -> None:
        """Take a newer report. If the cursor is between pieces, it settles once its piece is judged."""
        self.report = report
        if self.round and not self.player:
            self.seat = self.round.players[0].seat
        played, player, stops = self.round, self.player, self._stops()
        if not played or not player or not stops or self.moment in stops:
            return
        at = bisect_right(stops, self.moment)
        numbers = [0, *(each.number for each in player.moves)]
        if played.is_judged or (at < len(stops) and numbers[at + 1] == numbers[at] + 1):
            self.moment = stops[max(0, at - 1)]

    # What it points at

    @property
    def stop(self) -> ReviewStop:
        return ReviewStop(self.moment, self.seat)

    @property
    def round_index(self) -> int:
        """The break after a round belongs to that round."""
        return max(0, bisect_right(self.report.rounds, self.moment.tick, key=lambda each: each.start) - 1)

    @property
    def round(self) -> RoundReview | None:
        return self.report.rounds[self.round_index] if self.report.rounds else None

    @property
    def player(self) -> PlayerReview | None:
        return self.round.player(self.seat) if self.round else None

    @property
    def seats(self) -> list[int]:
        return [each.seat for each in self.round.players] if self.round else [self.seat]

    @property
    def move(self) -> JudgedMove | None:
        moves = self.player.moves if self.player else ()
        at = bisect_left(moves, self.moment, key=lambda each: each.moment)
        return moves[at] if at < len(moves) and moves[at].moment == self.moment else None

    @property
    def is_at_end(self) -> bool:
        return self.round is not None and self.moment == self._end_of(self.round)

    @property
    def loser(self) -> PlayerReview | None:
        """Return the player whose defeat in this round is explained. The one in view comes first."""
        beaten = [each for each in self.round.players if each.defeat] if self.round else []
        return min(beaten, key=lambda each: each.seat != self.seat, default=None)

    def key_moves(self) -> list[tuple[int, JudgedMove]]:
        """List the round's turning points and a race's stalls, with their seats, in the order of play."""
        points, player = self.round.turning_points() if self.round else [], self.player
        if player and player.race_time:
            points += [(self.seat, move) for each in player.stalls if (move := player.move(each.number))]
        return sorted(set(points), key=lambda point: (point[1].moment, point[0]))

    def stall_seconds(self, seat: int, move: JudgedMove) -> float:
        """Return how much longer than usual a move of this round took, or 0 if it was no stall."""
        player = self.round.player(seat) if self.round else None
        return sum(each.seconds for each in player.stalls if each.number == move.number) if player else 0

    def _end_of(self, played: RoundReview) -> Moment:
        return Moment(played.end, self._last_position)

    def _stops(self) -> list[Moment]:
        """List the player's judged pieces. A judged round adds its deciding moment and its end."""
        played, player = self.round, self.player
        if not played or not player:
            return []
        moments = [each.moment for each in player.moves]
        if not played.is_judged:
            return moments
        return sorted({*moments, *([player.defeat.moment] if player.defeat else []), self._end_of(played)})

    # Moving

    def go_to(self, stop: ReviewStop) -> bool:
        before = self.stop
        self.moment, self.seat = stop
        self.follow(self.report)
        return self.stop != before

    def go_to_tick(self, tick: int) -> bool:
        """Go to the piece that was in play then, without leaving the round."""
        if not self.round:
            return False
        tick = min(max(tick, self.round.start), self.round.end)
        return self.go_to(ReviewStop(Moment(tick, self._last_position), self.seat))

    def step(self, direction: int) -> bool:
        return self._go_along(self._stops(), direction)

    def step_to_error(self, direction: int) -> bool:
        """Go to the player's next or previous error, in this round or another."""
        return self._go_along(self._moments_of(lambda verdict: verdict.is_error), direction)

    def step_to_verdict(self, seat: int, wanted: MoveVerdict) -> bool:
        """Go to a player's next move with this verdict, and from the last one to the first."""
        moments = self._moments_of(lambda verdict: verdict is wanted, seat)
        return self._go_around([ReviewStop(each, seat) for each in moments])

    def step_to_key_moment(self) -> bool:
        """Go to the moment that decided a lost round, and from there through the key moves."""
        stops, loser = {ReviewStop(move.moment, seat) for seat, move in self.key_moves()}, self.loser
        if loser and loser.defeat:
            stops.add(ReviewStop(loser.defeat.moment, loser.seat))
        return (self.stop not in stops and self.go_to_defeat()) or self._go_around(sorted(stops))

    def go_to_defeat(self) -> bool:
        loser = self.loser
        return bool(loser and loser.defeat and self.go_to(ReviewStop(loser.defeat.moment, loser.seat)))

    def open_round(self, index: int) -> bool:
        if not 0 <= index < len(self.report.rounds):
            return False
        played = self.report.rounds[index]
        return self.go_to(ReviewStop(Moment(played.start, self._last_position), self._chosen_seat))

    def switch_player(self) -> bool:
        seats = self.seats
        return self.choose_player(seats[(seats.index(self.seat) + 1) % len(seats)])

    def choose_player(self, seat: int) -> bool:
        self._chosen_seat = seat
        return self.go_to(ReviewStop(self.moment, seat))

    def _moments_of(self, is_wanted: Callable[[MoveVerdict], bool], seat: int | None = None) -> list[Moment]:
        rounds = self.report.rounds_of(self.seat if seat is None else seat)
        return [move.moment for each in rounds for move in each.moves if is_wanted(move.judgement.verdict)]

    def _go_along(self, moments: Sequence[Moment], direction: int) -> bool:
        at = bisect_right(moments, self.moment) if direction > 0 else bisect_left(moments, self.moment) - 1
        return 0 <= at < len(moments) and self.go_to(ReviewStop(moments[at], self.seat))

    def _go_around(self, stops: Sequence[ReviewStop]) -> bool:
        return bool(stops) and self.go_to(stops[bisect_right(stops, self.stop) % len(stops)])
