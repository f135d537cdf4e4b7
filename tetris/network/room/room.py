"""The lobby of a room."""

from collections.abc import Callable, Sequence
from itertools import count

from msgspec.structs import replace

from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.roster import TEAM
from tetris.game.modes.setup import fresh_seed
from tetris.network import messages
from tetris.network.messages import (
    FROM_GUESTS,
    Card,
    End,
    Hello,
    Lobby,
    NetworkMessage,
    Person,
    Ping,
    Welcome,
)
from tetris.network.room import seating
from tetris.network.room.admission import has_room, is_address_at_limit, may_knock
from tetris.network.room.journal import Journal
from tetris.network.room.members import Connection, Member
from tetris.network.room.referee import Referee
from tetris.network.room.start_timer import SECONDS_IDLE, StartTimer, ready_players
from tetris.network.setups import PING_SECONDS, SILENCE_TO_GIVE_UP
from tetris.network.terms import Terms
from tetris.network.time_slice import HasTime, no_limit
from tetris.network.wire import BadMessageError, decode

_USUAL_TERMS = Terms.checked(messages.Choose())


class Room:
    """A room decides who may join and when a match begins. A guest with no code must be admitted."""

    def __init__(self, next_seed: Callable[[], int] = fresh_seed) -> None:
        self.members: list[Member] = []
        self.knocking: list[Member] = []
        self.referee: Referee | None = None
        self._next_seed, self._numbers = next_seed, count(1)
        self._journal = Journal()
        self._terms, self._terms_number, self._next_round = _USUAL_TERMS, 0, 1
        self._all_must_knock = False
        """This is set once a member has been removed, since that member still knows the code."""
        self._last_lobby: Lobby | None = None
        self._chosen_host: Member | None = None
        self._start_timer = StartTimer()

    @property
    def host(self) -> Member | None:
        """Return the promoted member, or else the earliest. A bot is host only if there is no person."""
        if self._chosen_host in self.members:
            return self._chosen_host
        return min(self.members, key=lambda member: bool(member.card.bot), default=None)

    @property
    def is_deserted(self) -> bool:
        """Return whether nobody is connected. Seats may still be kept for those who were cut off."""
        return not any(member.connection for member in self.members)

    # Coming and going

    def join(self, connection: Connection, hello: Hello, has_code: bool, now: float) -> None:
        if hello.token:
            self._reconnect(connection, hello, now)
            return
        name = seating.free_name(hello.name, self._cards())
        team = hello.team if TEAM.allows(hello.team) else 0
        card = Card(
            next(self._numbers), name, min(hello.bot, 10), team=team, color=min(hello.color, MOST_PLAYERS - 1)
        )
        member = Member(card, connection, now)
        is_sponsored = self.host is not None and self.host.has_token(hello.sponsor)
        if is_sponsored or (has_code and not self._all_must_knock):
            self._seat(member, now)
        elif self.members and may_knock(connection.address, self.knocking):
            self.knocking.append(member)
        else:
            connection.refuse("busy")
        self._update_match_and_lobby(now)

    def _cards(self, without: Member | None = None) -> list[Card]:
        """List the members' cards, and then the cards of those who are knocking, as if they watched."""
        cards = [card for member in self.members if member is not without for card in member.cards]
        return cards + [replace(each.card, watches=True) for each in self.knocking]

    def _seat(self, member: Member, now: float) -> None:
        assert member.connection
        watches = not has_room(self.members, to_watch=False)
        is_full = watches and (member.card.bot or not has_room(self.members, to_watch=True))
        if is_full or is_address_at_limit(member.connection.address, self.members):
            member.connection.refuse("full")
            return
        color = seating.free_color(member.card.color, self._cards())
        member.card = replace(member.card, watches=watches, color=color)
        self.members.append(member)
        self._welcome(member, self._journal.first if self.referee else self._journal.end, now)

    def _reconnect(self, connection: Connection, hello: Hello, now: float) -> None:
        member = next((each for each in self.members if each.has_token(hello.token)), None)
        if not member or not member.rate_limiter.take(20, now):
            connection.refuse("expired")
            return
        if member.connection:
            member.connection.refuse("replaced")
        member.connection, member.card = connection, replace(member.card, connected=True)
        self._welcome(member, min(max(hello.seen, self._journal.first), self._journal.end), now)
        self._update_match_and_lobby(now)

    def _welcome(self, member: Member, seen: int, now: float) -> None:
        assert member.connection
        member.answered, member.unfinished, self._last_lobby = now, None, None
        member.send(Welcome(member.number, member.token, now, seen))
        member.send(self._terms.choice)
        member.connection.follow(self._journal, seen)

    def hang_up(self, connection: Connection, now: float) -> None:
        """Note that a connection has closed. The member's seat is kept for a while."""
        self.knocking = [each for each in self.knocking if each.connection is not connection]
        if member := self._member_on(connection):
            member.connection, member.card = None, replace(member.card, connected=False)
            if not member.has_answered:
                self._expel(member, "expired", now)
        self._update_match_and_lobby(now)

    def close(self, why: str) -> None:
        for member in self.members + self.knocking:
            if member.connection:
                member.connection.refuse(why)
        self.members, self.knocking, self.referee = [], [], None

    def _expel(self, member: Member, why: str, now: float) -> None:
        (self.knocking if member in self.knocking else self.members).remove(member)
        if self.referee:
            self.referee.lose(member.number, now)
        if member.connection:
            member.connection.refuse(why)
        if not self.members:
            self.close("closed")

    def _member_on(self, connection: Connection) -> Member | None:
        return next((each for each in self.members + self.knocking if each.connection is connection), None)

    # Messages

    def receive(
        self, connection: Connection, text: str | bytes, now: float, has_time: HasTime = no_limit
    ) -> None:
        """If the time runs out, the caller must `resume` for as long as the connection `has_work`."""
        if not (member := self._member_on(connection)):
            return
        try:
            if not member.rate_limiter.take(1, now):
                raise BadMessageError("flood")
            self._act(member, decode(text, FROM_GUESTS), now)
        except BadMessageError as error:
            self._expel(member, error.why, now)
        self.resume(connection, now, has_time)

    def has_work(self, connection: Connection) -> bool:
        member = self._member_on(connection)
        return member is not None and member.unfinished is not None

    def resume(self, connection: Connection, now: float, has_time: HasTime) -> None:
        """Run more of the lines that this connection sent last."""
        member = self._member_on(connection)
        if member and (batch := member.unfinished):
            is_theirs = self.referee and batch.seat in self._seats_of(member)
            if not self.referee or not is_theirs or self.referee.take(batch, now, has_time):
                member.unfinished = None
        self._update_match_and_lobby(now)

    def _act(self, member: Member, message: NetworkMessage, now: float) -> None:
        if not isinstance(message, messages.Pong):
            member.last_active = now
        match message:
            case messages.Lines():
                member.unfinished = message
            case messages.Pong():
                member.has_answered = True
                member.answered, member.ping_ms = now, min(max(round(1000 * (now - message.now)), 0), 99_999)
            case messages.Leave():
                self._expel(member, "left", now)
            case messages.Ready() | messages.Watch() | messages.Seats():
                if member in self.members and not self._seats_of(member):
                    self._prepare(member, message)
            case messages.Team() | messages.Color() | messages.Handicap():
                self._change_card(member, message)
            case messages.Promote() if member is self.host or (
                member in self.members and self._host_is_away(now)
            ):
                self._promote(message.member)
            case Hello():
                raise BadMessageError
            case _ if member is self.host:
                self._handle_host_order(message, now)

    def _prepare(self, member: Member, message: messages.Ready | messages.Watch | messages.Seats) -> None:
        if isinstance(message, messages.Ready):
            member.card = replace(member.card, ready=message.on and message.terms == self._terms_number)
        elif isinstance(message, messages.Seats):
            self._seat_people(member, message.people)
        elif has_room(self.members, message.on):
            member.card = replace(member.card, watches=message.on)
            self._seat_people(
                member, [Person(each.name, each.color) for each in (member.card, *member.companions)]
            )

    def _seat_people(self, member: Member, people: Sequence[Person]) -> None:
        if people:
            before = [replace(member.card, ready=False), *member.companions]
            member.card, *member.companions = seating.seated(
                people, before, self._cards(member), self._numbers
            )

    def _change_card(self, sender: Member, order: messages.Team | messages.Color | messages.Handicap) -> None:
        owner = next(
            (each for each in self.members for card in each.cards if card.member == order.member), None
        )
        is_allowed = sender is self.host or (sender is owner and not isinstance(order, messages.Handicap))
        if owner and is_allowed:
            before = owner.cards
            owner.change(order.member, **seating.changes_in(order, self._cards()))
            if owner.cards != before and not owner.card.watches and not isinstance(order, messages.Color):
                self._note_new_terms()

    def _choose(self, choice: messages.Choose) -> None:
        try:
            self._terms = Terms.checked(choice)
        except ValueError:
            return  # The host's game makes the same check before it sends a choice.
        self._note_new_terms()
        for member in self.members:
            member.send(choice)

    def _handle_host_order(self, order: NetworkMessage, now: float) -> None:
        if isinstance(order, messages.Choose):
            self._choose(order)
        elif isinstance(order, messages.Stop) and self.referee:
            self._end_match(self.referee)
        elif isinstance(order, messages.Admit | messages.Remove):
            for member in [each for each in self.members + self.knocking if each.number == order.member]:
                self._apply_order(member, order, now)

    def _apply_order(self, member: Member, order: NetworkMessage, now: float) -> None:
        if isinstance(order, messages.Admit) and member in self.knocking:
            self.knocking.remove(member)
            self._seat(member, now)
        elif isinstance(order, messages.Remove) and member is not self.host:
            self._all_must_knock |= member in self.members
            self._expel(member, "removed" if member in self.members else "declined", now)

    def _promote(self, number: int) -> None:
        people = (each for each in self.members if each.number == number and not each.card.bot)
        self._chosen_host = next(people, self._chosen_host)

    def _host_is_away(self, now: float) -> bool:
        return self.host is not None and now - self.host.last_active >= SECONDS_IDLE

    def _note_new_terms(self) -> None:
        """Make everyone confirm again, so that nobody plays with settings that they have not seen."""
        self._terms_number += 1
        self._clear_ready()

    def _clear_ready(self) -> None:
        for member in self.members:
            member.card = replace(member.card, ready=False)

    # Time

    def update(self, now: float) -> None:
        for member in self.members + self.knocking:
            if now - member.answered > SILENCE_TO_GIVE_UP and member in self.members + self.knocking:
                self._expel(member, "expired", now)
            elif now >= member.next_ping:
                member.next_ping = now + PING_SECONDS
                pings = [[each.number, each.ping_ms] for each in self.members]
                member.send(Ping(now, pings if member in self.members else []))
        if self.referee:
            self.referee.update(now)
        self._update_match_and_lobby(now)

    def _seats_of(self, member: Member) -> list[int]:
        return self.referee.seats_of(member.number) if self.referee else []

    def _update_match_and_lobby(self, now: float) -> None:
        if self.referee and (self.referee.standings.over or self._journal.is_full):
            self._end_match(self.referee)
        elif not self.referee and self._seconds_to_start(now) == 0:
            self._begin_match(now)
        self._send_lobby(now)

    def _seconds_to_start(self, now: float) -> int | None:
        return self._start_timer.seconds_left(self.members, self._terms, now)

    def _begin_match(self, now: float) -> None:
        players = ready_players(self.members)
        self._start_timer.reset()
        self._journal.clear()
        self._clear_ready()
        begin = self._terms.begin(self._next_seed(), [card for each in players for card in each.cards])
        self.referee = Referee(begin, self._next_round, self._journal.add, now)

    def _end_match(self, referee: Referee) -> None:
        if not referee.standings.over:
            self._journal.add(End([]))
        winners = [referee.begin.players[seat].member for seat in referee.standings.winners]
        for member in self.members:
            for card in member.cards:
                if card.member in winners:
                    member.change(card.member, matches_won=card.matches_won + 1)
        self.referee, self._next_round = None, referee.round + 1

    def _send_lobby(self, now: float) -> None:
        if not (host := self.host):
            return
        cards = [card for member in self.members for card in member.cards]
        knocking = [each.card for each in self.knocking]
        waits = self._host_is_away(now), 0 if self.referee else self._seconds_to_start(now) or 0
        lobby = Lobby(host.number, self._terms_number, bool(self.referee), cards, knocking, *waits)
        if lobby != self._last_lobby:
            self._last_lobby = lobby
            for member in self.members:
                member.send(lobby if member is host else replace(lobby, knocking=[]))
