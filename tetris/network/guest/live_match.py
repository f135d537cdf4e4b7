"""A match as one guest has it. `Participation` only plays, as a bot does; `LiveMatch` sees all of it too."""

from collections.abc import Callable
from typing import Any

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Incoming, Retire
from tetris.engine.events import Event
from tetris.game.modes.battle import SPECTATOR
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.contests import most_rounds
from tetris.game.versus.match import Attacked, PlayerEvents, RoundOver
from tetris.network import messages
from tetris.network.guest.own_game import OwnGame
from tetris.network.guest.streams import InputStream, MatchRecorder, Mirror
from tetris.network.lines import read_lines
from tetris.network.setups import set_up
from tetris.network.wire import Message
from tetris.play.controllers import Controller
from tetris.play.header import header_for
from tetris.play.transcript import Transcript

Seating = Callable[[BattleLevel], Controller]
_CHRONICLE_TICKS_A_FRAME = 30


class Participation:
    """Its methods raise ValueError if the room makes no sense."""

    def __init__(self, begin: messages.Begin, member: int, seating: Seating) -> None:
        self.players, self._seating = begin.players, seating
        self.seat = next(
            (seat for seat, card in enumerate(begin.players) if card.member == member), SPECTATOR
        )
        self.setup, self._battle = set_up(begin, self.seat)
        self.rounds_begun = 0
        self.levels: tuple[BattleLevel, ...] = self._battle.open_round(0)
        self.own: OwnGame | None = None
        self.seconds = -1.0
        """Of the round; below 0 in its countdown."""
        self.round_places: list[int] = []
        self.places: list[int] | None = None
        """Once it has ended; empty if it was broken off."""
        self._starts_at = float("inf")

    def hear(self, message: Message, clock_offset: float) -> None:
        """The offset is the room's clock less ours."""
        own = self.own
        match message:
            case messages.Round():
                self._starts_at = message.at - clock_offset
                self._begin_round(message.round)
            case messages.Played(seat=self.seat) if own:
                self._confirm(own, message)
            case messages.Garbage(seat=self.seat) if own and not own.level.over:
                own.session.perform([Incoming(message.rows, self._checked(message.sender))])
            case messages.Verdict():
                self._end_round(self._one_each(message.places))
            case messages.End():
                self.end(message.places and self._one_each(message.places))

    def update(self, now: float) -> None:
        if not self.round_places and self.places is None:
            self.seconds = now - self._starts_at
            if self.own:
                self.own.run_until(self.seconds)

    def end(self, places: list[int]) -> None:
        self.places, self.own = places, None

    def give_up(self) -> None:
        """The player is leaving the match of their own accord."""

    def _begin_round(self, number: int) -> None:
        if self.rounds_begun == most_rounds(self._battle.wins_needed, len(self.players)):
            raise ValueError("no match has so many rounds")
        self.levels, self.round_places = self._battle.open_round(self.rounds_begun), []
        self.rounds_begun += 1
        if self.seat != SPECTATOR:
            level = self.levels[self.seat]
            self.own = OwnGame(self.setup, level, self._seating(level), number)

    def _confirm(self, own: OwnGame, played: messages.Played) -> None:
        own.confirmed += len(played.lines)
        for line in read_lines(played.lines[-1:]) if played.done else ():
            if isinstance(line.action, Retire):
                own.session.perform([line.action])

    def _end_round(self, places: list[int]) -> None:
        self.round_places, self.own = places, None

    def _checked(self, seat: int) -> int:
        if seat >= len(self.players):
            raise ValueError("there is no such seat")
        return seat

    def _one_each(self, values: list[int]) -> list[int]:
        if len(values) != len(self.players):
            raise ValueError("the list does not fit the players")
        return values


class LiveMatch(Participation):
    def __init__(
        self,
        begin: messages.Begin,
        member: int,
        seating: Seating,
        record: Callable[[dict[str, Any]], Transcript] = Transcript,
    ) -> None:
        """`record` takes the replay's header, and gives the transcript that the match is written to."""
        super().__init__(begin, member, seating)
        self.recorder = MatchRecorder(
            self.setup, self._battle, record(header_for(self.setup, rankable=False))
        )
        self.targets = list(range(len(self.players)))
        self.wins = [0] * len(self.players)
        self.listeners: list[Callable[[list[Event]], None]] = []
        self._streams: list[InputStream] = []
        self._mirrors: dict[int, Mirror] = {}
        self._now: float | None = None

    def hear(self, message: Message, clock_offset: float) -> None:
        super().hear(message, clock_offset)
        match message:
            case messages.Played():
                if not self._streams:
                    raise ValueError("no round has begun")
                stream = self._streams[self._checked(message.seat)]
                stream.lines += read_lines(message.lines)
                stream.tick, stream.done = message.tick, message.done
            case messages.Garbage():
                self._tell(
                    [Attacked(self._checked(message.sender), self._checked(message.seat), message.rows)]
                )
            case messages.Targets():
                self.targets = list(map(self._checked, self._one_each(message.seats)))

    def update(self, now: float) -> None:
        super().update(now)
        ticks, self._now = (now - (now if self._now is None else self._now)) * TICKS_PER_SECOND, now
        for seat, mirror in self._mirrors.items():
            self._tell_of(seat, mirror.advance(ticks))
        self.recorder.advance(_CHRONICLE_TICKS_A_FRAME + round(ticks))

    def end(self, places: list[int]) -> None:
        super().end(places)
        self.recorder.catch_up()

    def give_up(self) -> None:
        self.recorder.give_up()

    def totals(self, seat: int) -> Totals:
        """Over all the rounds so far. Once a round is decided, they are as the replay has them."""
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
        self._mirrors = {seat: Mirror(self.levels[seat], self._streams[seat]) for seat in others}
        if self.own:
            self.own.session.listeners.append(lambda events: self._tell_of(self.seat, events))

    def _end_round(self, places: list[int]) -> None:
        super()._end_round(places)
        winner = places.index(1) if places.count(1) == 1 else None
        if winner is not None:
            self.wins[winner] += 1
        self._tell([RoundOver(winner)])

    def _tell_of(self, seat: int, events: list[Event]) -> None:
        if events:
            self._tell([PlayerEvents(seat, events)])

    def _tell(self, events: list[Event]) -> None:
        for listen in self.listeners:
            listen(events)
