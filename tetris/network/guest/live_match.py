"""A network match, from one guest's side."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Incoming, Retire
from tetris.engine.events import Event
from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.catalog import BATTLE
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.match import Attacked, PlayerEvents, RoundOver
from tetris.network import messages
from tetris.network.guest.own_game import OwnGame
from tetris.network.guest.streams import InputStream, MatchRecorder, RemoteLevel
from tetris.network.lines import read_lines
from tetris.network.messages import NetworkMessage
from tetris.network.setups import set_up
from tetris.network.time_slice import time_slice
from tetris.play.controllers import Controller
from tetris.play.header import header_for
from tetris.play.transcript import Transcript

ControllerFactory = Callable[[BattleLevel, int], Controller]
"""This makes the controller of a level. The number counts the players at this computer, from 0."""
Clock = Callable[[], float]
_RECORDER_TICKS_A_FRAME = 30
_REMOTE_SECONDS, _RECORDER_SECONDS, _CLOSING_SECONDS = 0.006, 0.005, 1.0
"""In a frame, the remote levels and the recorder get this long. A replay that must be closed gets longer."""


class MatchClient:
    """A match client plays one guest's own levels in a match, which is all that a bot needs.

    Its methods raise ValueError if the room sends something impossible.
    """

    def __init__(
        self, begin: messages.Begin, member: int, make_controller: ControllerFactory, owner: int | None = 0
    ) -> None:
        """`owner` says which of this computer's players the match is recorded for, if it is one of them."""
        self.players, self._make_controller = begin.players, make_controller
        self.seats = [seat for seat, card in enumerate(begin.players) if card.owner == member]
        """These seats are played at this computer."""
        own_seat = next((seat for index, seat in enumerate(self.seats) if index == owner), SPECTATOR)
        self.seat = self.seats[0] if self.seats and own_seat == SPECTATOR else own_seat
        self.setup, self._battle = set_up(begin, self.seats, own_seat)
        self.rounds_begun = 0
        self.standings = self._battle.standings
        self.levels, self.contest = self._battle.levels, self._battle.contest
        self.own_games: dict[int, OwnGame] = {}
        """There is one for each of `seats` during a round, and none between rounds."""
        self.seconds = -1.0
        """This is the time since the round began. It is negative during the countdown."""
        self.round_places: list[int] = []
        self.places: list[int] | None = None
        """This is None until the match ends, and empty if the match was aborted."""
        self._starts_at = float("inf")

    @property
    def own(self) -> OwnGame | None:
        """Return the game in `seat`."""
        return self.own_games.get(self.seat)

    def receive(self, message: NetworkMessage, clock_offset: float) -> None:
        """Handle a message of the journal. `clock_offset` is the room's clock minus ours."""
        match message:
            case messages.Round():
                self._starts_at = message.at - clock_offset
                self._begin_round(message.round)
            case messages.Played() if own := self.own_games.get(message.seat):
                self._confirm(own, message)
            case messages.Garbage() if (own := self.own_games.get(message.seat)) and not own.level.over:
                own.session.perform([Incoming(message.rows, self._checked_seat(message.sender))])
            case messages.Verdict():
                if self.standings.rounds == self.rounds_begun:
                    raise ValueError("no round is being played")
                self._end_round(self._checked_places(message.places))
            case messages.End():
                self.end(message.places and self._checked_places(message.places))

    def update(self, clock: Clock) -> None:
        if not self.round_places and self.places is None:
            self.seconds = clock() - self._starts_at
            for own in self.own_games.values():
                own.run_until(self.seconds)

    def end(self, places: list[int]) -> None:
        self.places, self.own_games = places, {}

    def close(self, clock: Clock, gives_up: bool = False) -> None:
        """End the match at once. `gives_up` says that the player has chosen to leave it."""
        self.end([])

    def _begin_round(self, number: int) -> None:
        if self.rounds_begun == self._battle.series.most_rounds:
            raise ValueError("no match has so many rounds")
        self.levels, self.contest = self._battle.open_round(self.standings)
        self.round_places = []
        self.rounds_begun += 1
        for index, seat in enumerate(self.seats):
            level = self.levels[seat]
            self.own_games[seat] = OwnGame(
                self.setup, level, self._make_controller(level, index), number, seat
            )

    def _confirm(self, own: OwnGame, played: messages.Played) -> None:
        own.confirmed += len(played.lines)
        for line in read_lines(played.lines[-1:]) if played.done else ():
            if isinstance(line.action, Retire):
                own.session.perform([line.action])

    def _end_round(self, places: list[int]) -> None:
        self.round_places, self.own_games, self.standings = places, {}, self.standings.with_round(places)

    def _checked_seat(self, seat: int) -> int:
        if seat >= len(self.players):
            raise ValueError("there is no such seat")
        return seat

    def _checked_places(self, places: list[int]) -> list[int]:
        if not all(1 <= place <= len(self.players) for place in places):
            raise ValueError("there is no such place")
        return self._checked_per_player(places)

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
        owner: int | None = 0,
    ) -> None:
        """`record` takes the replay's header, and gives the transcript that the match is written to."""
        super().__init__(begin, member, make_controller, owner)
        self.recorder = MatchRecorder(
            self.setup, self._battle, record(header_for(self.setup, rankable=False))
        )
        self.targets = list(range(len(self.players)))
        self.games = BATTLE.games(self.setup.options)
        self.listeners: list[Callable[[list[Event]], None]] = []
        self._streams: list[InputStream] = []
        self._remote_levels: dict[int, RemoteLevel] = {}
        self._now: float | None = None
        self._final_places: list[int] | None = None
        """These become `places` once the recorder has caught up."""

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

    def update(self, clock: Clock) -> None:
        now = clock()
        super().update(clock)
        ticks, self._now = (now - (now if self._now is None else self._now)) * TICKS_PER_SECOND, now
        has_time = time_slice(clock, _REMOTE_SECONDS)
        for seat, remote in list(self._remote_levels.items()):
            self._notify_for(seat, remote.advance(ticks, has_time))
            # This seat goes last, so that those for which no time is left come first in the next frame.
            self._remote_levels[seat] = self._remote_levels.pop(seat)
            if not has_time():
                break
        has_time = time_slice(clock, _RECORDER_SECONDS)
        if self._final_places is None:
            self.recorder.advance(_RECORDER_TICKS_A_FRAME + round(ticks), has_time)
        elif self.places is None and self.recorder.catch_up(has_time):
            self.places = self._final_places

    def end(self, places: list[int]) -> None:
        self._final_places, self.own_games = places, {}

    def close(self, clock: Clock, gives_up: bool = False) -> None:
        self.places, self.own_games = self._final_places or [], {}
        self.recorder.catch_up(time_slice(clock, _CLOSING_SECONDS))
        if gives_up:
            self.recorder.give_up()

    def opponent_of(self, member: int) -> BattleLevel | None:
        """Return our copy of the level that this member's attacks go to, if there is one."""
        for seat, card in enumerate(self.players):
            if card.member == member and self.targets[seat] != seat:
                return self.levels[self.targets[seat]]
        return None

    def totals(self, seat: int) -> Totals:
        """Add up all the rounds so far. The totals of a decided round agree with the replay."""
        battle = self.recorder.battle
        totals = battle.earlier_totals(seat)
        if battle.standings.rounds < self.rounds_begun:
            totals = totals.plus(self.levels[seat])
        return totals._replace(wins=self.standings.wins[seat])

    def _begin_round(self, number: int) -> None:
        super()._begin_round(number)
        self._streams = [InputStream() for _ in self.levels]
        self.recorder.add_round(self._streams)
        others = (seat for seat in range(len(self.levels)) if seat not in self.seats)
        self._remote_levels = {seat: RemoteLevel(self.levels[seat], self._streams[seat]) for seat in others}
        for seat, own in self.own_games.items():
            own.session.listeners.append(partial(self._notify_for, seat))

    def _end_round(self, places: list[int]) -> None:
        super()._end_round(places)
        self._notify([RoundOver(next(iter(self.standings.series.winners(places)), None))])

    def _notify_for(self, seat: int, events: list[Event]) -> None:
        if events:
            self._notify([PlayerEvents(seat, events)])

    def _notify(self, events: list[Event]) -> None:
        for listen in self.listeners:
            listen(events)
