"""A network match, from one guest's side."""

from collections.abc import Callable
from typing import Any

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Incoming, Retire
from tetris.engine.events import Event
from tetris.game.modes.battle import SPECTATOR
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.match import Attacked, PlayerEvents, RoundOver
from tetris.network import messages
from tetris.network.guest.own_game import OwnGame
from tetris.network.guest.streams import InputStream, MatchRecorder, RemoteLevel
from tetris.network.lines import read_lines
from tetris.network.messages import NetworkMessage
from tetris.network.setups import set_up
from tetris.play.controllers import Controller
from tetris.play.header import header_for
from tetris.play.transcript import Transcript

ControllerFactory = Callable[[BattleLevel], Controller]
_RECORDER_TICKS_A_FRAME = 30


class MatchClient:
    """A match client plays one guest's own level in a match, which is all that a bot needs.

    Its methods raise ValueError if the room sends something impossible.
    """

    def __init__(self, begin: messages.Begin, member: int, make_controller: ControllerFactory) -> None:
        self.players, self._make_controller = begin.players, make_controller
        self.seat = next(
            (seat for seat, card in enumerate(begin.players) if card.member == member), SPECTATOR
        )
        self.setup, self._battle = set_up(begin, self.seat)
        self.rounds_begun = 0
        self.standings = self._battle.standings
        self.levels, self.contest = self._battle.open_round(self.standings)
        self.own: OwnGame | None = None
        self.seconds = -1.0
        """This is the time since the round began. It is negative during the countdown."""
        self.round_places: list[int] = []
        self.places: list[int] | None = None
        """This is None until the match ends, and empty if the match was aborted."""
        self._starts_at = float("inf")

    def receive(self, message: NetworkMessage, clock_offset: float) -> None:
        """Handle a message of the journal. `clock_offset` is the room's clock minus ours."""
        own = self.own
        match message:
            case messages.Round():
                self._starts_at = message.at - clock_offset
                self._begin_round(message.round)
            case messages.Played(seat=self.seat) if own:
                self._confirm(own, message)
            case messages.Garbage(seat=self.seat) if own and not own.level.over:
                own.session.perform([Incoming(message.rows, self._checked_seat(message.sender))])
            case messages.Verdict():
                self._end_round(self._checked_per_player(message.places))
            case messages.End():
                self.end(message.places and self._checked_per_player(message.places))

    def update(self, now: float) -> None:
        if not self.round_places and self.places is None:
            self.seconds = now - self._starts_at
            if self.own:
                self.own.run_until(self.seconds)

    def end(self, places: list[int]) -> None:
        self.places, self.own = places, None

    def give_up(self) -> None:
        """Note that the player has chosen to leave the match."""

    def _begin_round(self, number: int) -> None:
        if self.rounds_begun == self._battle.series.most_rounds:
            raise ValueError("no match has so many rounds")
        self.levels, self.contest = self._battle.open_round(self.standings)
        self.round_places = []
        self.rounds_begun += 1
        if self.seat != SPECTATOR:
            level = self.levels[self.seat]
            self.own = OwnGame(self.setup, level, self._make_controller(level), number)

    def _confirm(self, own: OwnGame, played: messages.Played) -> None:
        own.confirmed += len(played.lines)
        for line in read_lines(played.lines[-1:]) if played.done else ():
            if isinstance(line.action, Retire):
                own.session.perform([line.action])

    def _end_round(self, places: list[int]) -> None:
        self.round_places, self.own, self.standings = places, None, self.standings.with_round(places)

    def _checked_seat(self, seat: int) -> int:
        if seat >= len(self.players):
            raise ValueError("there is no such seat")
        return seat

    def _checked_per_player(self, values: list[int]) -> list[int]:
        if len(values) != len(self.players):
            raise ValueError("the list does not fit the players")
        return values


class LiveMatch(MatchClient):
    """A live match also runs the other players' levels for display, and records the replay."""

    def __init__(
        self,
        begin: messages.Begin,
        member: int,
        make_controller: ControllerFactory,
        record: Callable[[dict[str, Any]], Transcript] = Transcript,
    ) -> None:
        """`record` takes the replay's header, and gives the transcript that the match is written to."""
        super().__init__(begin, member, make_controller)
        self.recorder = MatchRecorder(
            self.setup, self._battle, record(header_for(self.setup, rankable=False))
        )
        self.targets = list(range(len(self.players)))
        self.wins = [0] * len(self.players)
        self.listeners: list[Callable[[list[Event]], None]] = []
        self._streams: list[InputStream] = []
        self._remote_levels: dict[int, RemoteLevel] = {}
        self._now: float | None = None

    def receive(self, message: NetworkMessage, clock_offset: float) -> None:
        super().receive(message, clock_offset)
        match message:
            case messages.Played():
                if not self._streams:
                    raise ValueError("no round has begun")
                stream = self._streams[self._checked_seat(message.seat)]
                stream.lines += read_lines(message.lines)
                stream.tick, stream.done = message.tick, message.done
            case messages.Garbage():
                sender, target = self._checked_seat(message.sender), self._checked_seat(message.seat)
                self._notify([Attacked(sender, target, message.rows)])
            case messages.Targets():
                self.targets = list(map(self._checked_seat, self._checked_per_player(message.seats)))

    def update(self, now: float) -> None:
        super().update(now)
        ticks, self._now = (now - (now if self._now is None else self._now)) * TICKS_PER_SECOND, now
        for seat, remote in self._remote_levels.items():
            self._notify_for(seat, remote.advance(ticks))
        self.recorder.advance(_RECORDER_TICKS_A_FRAME + round(ticks))

    def end(self, places: list[int]) -> None:
        super().end(places)
        self.recorder.catch_up()

    def give_up(self) -> None:
        self.recorder.give_up()

    def totals(self, seat: int) -> Totals:
        """Add up all the rounds so far. The totals of a decided round agree with the replay."""
        battle = self.recorder.battle
        totals = battle.earlier_totals(seat)
        if battle.standings.rounds < self.rounds_begun:
            totals = totals.plus(self.levels[seat])
        return totals._replace(wins=self.wins[seat])

    def _begin_round(self, number: int) -> None:
        super()._begin_round(number)
        self._streams = [InputStream() for _ in self.levels]
        self.recorder.add_round(self._streams)
        others = (seat for seat in range(len(self.levels)) if seat != self.seat)
        self._remote_levels = {seat: RemoteLevel(self.levels[seat], self._streams[seat]) for seat in others}
        if self.own:
            self.own.session.listeners.append(lambda events: self._notify_for(self.seat, events))

    def _end_round(self, places: list[int]) -> None:
        super()._end_round(places)
        winner = places.index(1) if places.count(1) == 1 else None
        if winner is not None:
            self.wins[winner] += 1
        self._notify([RoundOver(winner)])

    def _notify_for(self, seat: int, events: list[Event]) -> None:
        if events:
            self._notify([PlayerEvents(seat, events)])

    def _notify(self, events: list[Event]) -> None:
        for listen in self.listeners:
            listen(events)
