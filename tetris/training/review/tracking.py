"""Play a replay through, and note each player's placements."""

from collections.abc import Sequence

from tetris.bot.api import Move, Situation, from_cells
from tetris.engine.buttons import Button
from tetris.engine.events import Cleared, Cue, Event, FinesseFault
from tetris.game.formats.replay import Replay
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.finesse import Finesse
from tetris.game.modes.setup import Setup
from tetris.game.scripted.scripted_match import ScriptedMatch
from tetris.game.tally import Lock
from tetris.game.totals import Totals
from tetris.game.versus.match import Match, PlayerEvents, RoundBegun
from tetris.play.playback import Playback
from tetris.training.review.placements import (
    Handiwork,
    Moment,
    Placement,
    PlayedSide,
    Received,
    RoundOutcome,
    TrackedRound,
)

_NEAR_THE_TOP = 3


class _PieceInPlay:
    """A turn gathers what happens from a piece's appearance to its lock."""

    def __init__(self, playback: Playback, seat: int) -> None:
        game, level = playback.game, playback.game.levels[seat]
        self.moment, self.keys_before = Moment(game.tick, playback.position), level.tally.keys
        self.situation = Situation.of(level, game.opponent_of(seat) if isinstance(game, Match) else None)
        self.rows, self.gravity = level.board.rows, level.piece.gravity if level.piece.falls else 0
        self.last_lock = level.tally.last_lock
        self.first_tick = game.tick
        self.dropping: set[int] = set()
        self.is_steered = False


class _SideTracker:
    """A side tracker follows one player through a round, and pairs each piece's appearance with its lock."""

    def __init__(self, playback: Playback, seat: int) -> None:
        self._playback, self._seat, self._level = playback, seat, playback.game.levels[seat]
        self._placements: list[Placement] = []
        self._received: list[Received] = []
        self._turn: _PieceInPlay | None = None
        self._incoming, self._garbage = 0, self._level.board.garbage_rows

    def look(self, events: Sequence[Event]) -> None:
        """Call this after each step of the playback."""
        playback, turn = self._playback, self._turn
        level = self._level = playback.game.levels[self._seat]
        events = _own_events(events, self._seat)
        clears = [each for each in events if isinstance(each, Cleared)]
        threat, risen = self._count_garbage(level, clears)
        if turn:
            turn.is_steered |= Cue.SHIFTED in events or Cue.TURNED in events
            if (self._seat, Button.DOWN) in playback.held:
                turn.dropping.add(playback.game.tick)
            if (lock := level.tally.last_lock) is not turn.last_lock:
                # An undo or a redo changes the last lock too, but to one that was not made just now.
                if lock and lock.before is turn.last_lock and lock.tick == level.tick:
                    self._note_lock(turn, lock, events, threat, risen)
                turn = self._turn = None
        if level.piece.active and playback.game.takes_input() and (not turn or turn.rows != level.board.rows):
            self._turn = _PieceInPlay(playback, self._seat)
            if turn:  # The board has changed under the piece, so the move is judged on the new one.
                self._turn.first_tick, self._turn.keys_before = turn.first_tick, turn.keys_before
                self._turn.dropping, self._turn.is_steered = turn.dropping, turn.is_steered

    def _count_garbage(self, level: Level, clears: Sequence[Cleared]) -> tuple[int, int]:
        """Note any new attack. Return the rows that were incoming in this step, and those that rose."""
        attacks = level.find(Attacks)
        incoming, garbage = attacks.incoming if attacks else 0, level.board.garbage_rows
        risen = max(0, garbage - self._garbage + sum(each.garbage for each in clears)) if attacks else 0
        threat = incoming + risen + sum(each.cancelled for each in clears)
        if threat > self._incoming:
            self._received.append(Received(self._playback.game.tick, threat - self._incoming))
        self._incoming, self._garbage = incoming, garbage
        return threat, risen

    def _note_lock(
        self, turn: _PieceInPlay, lock: Lock, events: Sequence[Event], threat: int, risen: int
    ) -> None:
        level, name = self._level, self._level.board.last_piece
        handiwork = Handiwork(
            self._playback.game.tick - turn.first_tick,
            len(turn.dropping),
            level.tally.keys - turn.keys_before,
            sum(each.used - len(each.fewest) for each in events if isinstance(each, FinesseFault)),
            turn.is_steered,
        )
        move = Move(name != turn.situation.queue[0], name, from_cells(lock.cells), lock.spin)
        attack = sum(each.attack for each in events if isinstance(each, Cleared))
        seen = turn.moment, level.tally.pieces, turn.situation, turn.rows, turn.gravity
        self._placements.append(Placement(*seen, move, handiwork, lock.lines, attack, threat, risen))

    def side(self) -> PlayedSide:
        level = self._level
        is_at_the_top = len(level.board.rows) >= level.rules.field.well_height - _NEAR_THE_TOP
        outcome = (
            RoundOutcome.TOPPED_OUT
            if level.over and not level.verdict and is_at_the_top
            else RoundOutcome.OTHER
        )
        totals, outcome = Totals().plus(level), RoundOutcome.WON if level.won else outcome
        counts_finesse = level.find(Finesse) is not None
        return PlayedSide(self._seat, self._placements, self._received, totals, outcome, counts_finesse)


def _own_events(events: Sequence[Event], seat: int) -> list[Event]:
    own = (each.events for each in events if isinstance(each, PlayerEvents) and each.player == seat)
    return [*events, *(event for group in own for event in group)]


def reviewed_seats(setup: Setup) -> list[int]:
    """Both players of a duel are reviewed. In a larger battle, only people are, unless it has none."""
    seats = range(len(setup.seats))
    people = [seat for seat in seats if setup.seats[seat].bot is None]
    return list(seats) if len(seats) <= 2 else people or [setup.own_seat]


def rounds_in(replay: Replay) -> list[TrackedRound]:
    """List the rounds in which a piece was placed. Raises GameError if the replay is damaged."""
    playback = Playback(replay, thorough=False)
    game, seats = playback.game, reviewed_seats(playback.setup)
    rounds: list[TrackedRound] = []
    trackers, levels = [_SideTracker(playback, seat) for seat in seats], game.levels
    start = end = 0

    def round_number() -> int:
        return game.round.number if isinstance(game, ScriptedMatch) else len(rounds) + 1

    def finish_round() -> None:
        totals = [Totals().plus(level) for level in levels]
        rounds.append(TrackedRound(number, start, end, [each.side() for each in trackers], totals))

    number, was_in_play = round_number(), True
    for events in playback.walk():
        if isinstance(game, Match) and any(isinstance(each, RoundBegun) for each in events):
            finish_round()
            trackers, number = [_SideTracker(playback, seat) for seat in seats], round_number()
        if game.takes_input() and not was_in_play:
            start = game.tick
        if was_in_play or game.takes_input():
            end, levels = game.tick, game.levels
            for tracker in trackers:
                tracker.look(events)
        was_in_play = game.takes_input()
    finish_round()
    return [each for each in rounds if any(side.placements for side in each.sides)]
