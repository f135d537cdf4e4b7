"""A room: who is in it, who may come in, and when a match begins."""

from collections.abc import Callable
from itertools import count
from math import ceil

from tetris.game.formats.replay import LONGEST_NAME, MOST_PLAYERS, NAMELESS, clean_name
from tetris.game.modes.battle import GAME, HANDICAP, ROUNDS
from tetris.game.modes.setup import fresh_seed
from tetris.network import messages
from tetris.network.addresses import is_loopback
from tetris.network.messages import FROM_GUESTS, Begin, Card, End, Hello, Lobby, Ping, Welcome
from tetris.network.room.journal import Journal
from tetris.network.room.members import Connection, Member
from tetris.network.room.referee import Referee
from tetris.network.setups import PING_SECONDS, SILENCE_TO_GIVE_UP
from tetris.network.wire import BadMessageError, Message, decode

MOST_SPECTATORS, MOST_KNOCKING, MOST_KNOCKING_FROM_AN_ADDRESS = 8, 4, 2
MOST_FROM_AN_ADDRESS = 8
SECONDS_IDLE = 45.0
"""A person who does nothing for so long is away, and no longer holds up the others."""


class Room:
    def __init__(self, next_seed: Callable[[], int] = fresh_seed) -> None:
        self.members: list[Member] = []
        self.knocking: list[Member] = []
        self.referee: Referee | None = None
        self._next_seed, self._numbers = next_seed, count(1)
        self._journal = Journal()
        self._game, self._rounds, self._next_round = GAME.default, ROUNDS.default, 1
        self._is_guarded = False
        """Once someone has been removed, the code is no longer enough, since they have it too."""
        self._told: Lobby | None = None
        self._chosen_host: Member | None = None
        self._could_start_since: float | None = None
        """Since when enough players have been ready for a match."""

    @property
    def host(self) -> Member | None:
        """Whoever was given the role, or else has been there longest. A bot only if there is nobody else."""
        if self._chosen_host in self.members:
            return self._chosen_host
        return min(self.members, key=lambda member: bool(member.card.bot), default=None)

    @property
    def is_deserted(self) -> bool:
        """Whether nobody is connected, though seats may be kept for those who were cut off."""
        return not any(member.connection for member in self.members)

    # Coming and going

    def join(self, connection: Connection, hello: Hello, has_code: bool, now: float) -> None:
        if hello.token:
            self._take_back(connection, hello, now)
            return
        member = Member(
            Card(next(self._numbers), self._free_name(hello.name), min(hello.bot, 10)), connection, now
        )
        is_sponsored = self.host is not None and self.host.has_token(hello.sponsor)
        if is_sponsored or (has_code and not self._is_guarded):
            self._seat(member, now)
        elif self.members and self._may_knock(connection):
            self.knocking.append(member)
        else:
            connection.refuse("busy")
        self._settle(now)

    def _may_knock(self, connection: Connection) -> bool:
        addresses = [each.connection.address for each in self.knocking if each.connection]
        has_its_share = addresses.count(connection.address) >= MOST_KNOCKING_FROM_AN_ADDRESS
        return len(addresses) < MOST_KNOCKING and not has_its_share

    def _free_name(self, wanted: str) -> str:
        name, taken = (
            clean_name(wanted) or NAMELESS,
            {each.card.name for each in self.members + self.knocking},
        )
        numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
        return next(each for each in numbered if each not in taken) if name in taken else name

    def _seat(self, member: Member, now: float) -> None:
        assert member.connection
        watches = len(self._players) >= MOST_PLAYERS
        is_full = watches and (member.card.bot or len(self.members) - len(self._players) >= MOST_SPECTATORS)
        if is_full or self._has_its_share(member.connection.address):
            member.connection.refuse("full")
            return
        member.card = member.card._replace(watches=watches)
        self.members.append(member)
        self._welcome(member, self._journal.first if self.referee else self._journal.end, now)

    def _has_its_share(self, address: str) -> bool:
        """One address may fill half of the room. A caller on loopback may be a proxy for many."""
        addresses = [each.connection.address for each in self.members if each.connection]
        return bool(address) and not is_loopback(address) and addresses.count(address) >= MOST_FROM_AN_ADDRESS

    def _take_back(self, connection: Connection, hello: Hello, now: float) -> None:
        member = next((each for each in self.members if each.has_token(hello.token)), None)
        if not member or not member.rate_limiter.take(20, now):
            connection.refuse("expired")
            return
        if member.connection:
            member.connection.refuse("replaced")
        member.connection, member.card = connection, member.card._replace(connected=True)
        self._welcome(member, min(max(hello.seen, self._journal.first), self._journal.end), now)
        self._settle(now)

    def _welcome(self, member: Member, seen: int, now: float) -> None:
        assert member.connection
        member.answered, self._told = now, None
        member.tell(Welcome(member.number, member.token, now, seen))
        member.connection.follow(self._journal, seen)

    def hang_up(self, connection: Connection, now: float) -> None:
        """The seat is kept for a while."""
        self.knocking = [each for each in self.knocking if each.connection is not connection]
        if member := self._member_on(connection):
            member.connection, member.card = None, member.card._replace(connected=False)
            if not member.has_answered:
                self._put_out(member, "expired", now)
        self._settle(now)

    def close(self, why: str) -> None:
        for member in self.members + self.knocking:
            if member.connection:
                member.connection.refuse(why)
        self.members, self.knocking, self.referee = [], [], None

    def _put_out(self, member: Member, why: str, now: float) -> None:
        (self.knocking if member in self.knocking else self.members).remove(member)
        if self.referee and (seat := self.referee.seat_of(member.number)) is not None:
            self.referee.lose(seat, now)
        if member.connection:
            member.connection.refuse(why)
        if not self.members:
            self.close("closed")

    def _member_on(self, connection: Connection) -> Member | None:
        return next((each for each in self.members + self.knocking if each.connection is connection), None)

    # Messages

    def receive(self, connection: Connection, text: str | bytes, now: float) -> None:
        if not (member := self._member_on(connection)):
            return
        try:
            if not member.rate_limiter.take(1, now):
                raise BadMessageError("flood")
            self._act(member, decode(text, FROM_GUESTS), now)
        except BadMessageError as error:
            self._put_out(member, error.why, now)
        self._settle(now)

    def _act(self, member: Member, message: Message, now: float) -> None:
        if not isinstance(message, messages.Pong):
            member.last_active = now
        match message:
            case messages.Lines() if (
                self.referee and (seat := self.referee.seat_of(member.number)) is not None
            ):
                self.referee.take(seat, message, now)
            case messages.Pong():
                member.has_answered = True
                member.answered, member.ping_ms = now, min(max(round(1000 * (now - message.now)), 0), 99_999)
            case messages.Leave():
                self._put_out(member, "left", now)
            case messages.Ready() if not self._is_playing(member):
                member.card = member.card._replace(ready=message.on)
            case messages.Watch() if not self._is_playing(member) and self._has_room(message.on):
                member.card = member.card._replace(watches=message.on, ready=False)
            case messages.Promote() if member is self.host or self._host_is_away(now):
                self._promote(message.member)
            case Hello():
                raise BadMessageError
            case _ if member is self.host:
                self._obey(message, now)

    def _obey(self, order: Message, now: float) -> None:
        if isinstance(order, messages.Choose) and GAME.allows(order.game) and ROUNDS.allows(order.rounds):
            self._game, self._rounds = order
            self._ask_again()
        elif isinstance(order, messages.Stop) and self.referee:
            self._end_match(self.referee)
        elif isinstance(order, messages.Handicap | messages.Admit | messages.Remove):
            for member in [each for each in self.members + self.knocking if each.number == order.member]:
                self._deal_with(member, order, now)

    def _deal_with(self, member: Member, order: Message, now: float) -> None:
        if isinstance(order, messages.Handicap) and HANDICAP.allows(order.rows):
            member.card = member.card._replace(handicap=order.rows)
            self._ask_again()
        elif isinstance(order, messages.Admit) and member in self.knocking:
            self.knocking.remove(member)
            self._seat(member, now)
        elif isinstance(order, messages.Remove) and member is not self.host:
            self._is_guarded |= member in self.members
            self._put_out(member, "removed" if member in self.members else "declined", now)

    def _promote(self, number: int) -> None:
        people = (each for each in self.members if each.number == number and not each.card.bot)
        self._chosen_host = next(people, self._chosen_host)

    def _host_is_away(self, now: float) -> bool:
        return self.host is not None and now - self.host.last_active >= SECONDS_IDLE

    def _ask_again(self) -> None:
        """Nobody is held to terms that they have not seen."""
        for member in self.members:
            member.card = member.card._replace(ready=False)

    # Time

    def update(self, now: float) -> None:
        for member in self.members + self.knocking:
            if now - member.answered > SILENCE_TO_GIVE_UP and member in self.members + self.knocking:
                self._put_out(member, "expired", now)
            elif now >= member.next_ping:
                member.next_ping = now + PING_SECONDS
                pings = (
                    [[each.number, each.ping_ms] for each in self.members] if member in self.members else []
                )
                member.tell(Ping(now, pings))
        if self.referee:
            self.referee.update(now)
        self._settle(now)

    @property
    def _players(self) -> list[Member]:
        return [member for member in self.members if not member.card.watches]

    def _has_room(self, to_watch: bool) -> bool:
        others = sum(member.card.watches == to_watch for member in self.members)
        return others < (MOST_SPECTATORS if to_watch else MOST_PLAYERS)

    def _is_playing(self, member: Member) -> bool:
        return self.referee is not None and self.referee.seat_of(member.number) is not None

    def _settle(self, now: float) -> None:
        if self.referee and (self.referee.standings.over or self._journal.is_full):
            self._end_match(self.referee)
        elif not self.referee and self._seconds_to_start(now) == 0:
            self._begin_match(now)
        self._tell_lobby(now)

    @property
    def _ready_players(self) -> list[Member]:
        return [member for member in self._players if member.card.ready and member.connection]

    def _seconds_to_start(self, now: float) -> int | None:
        """None while no match can begin. Those who are not ready are waited for until they are away."""
        ready, people = self._ready_players, [each for each in self.members if not each.card.bot]
        # Bots are always ready, so where there are people, one of them must want the match.
        if len(ready) < 2 or (people and not any(each.card.ready and each.connection for each in people)):
            self._could_start_since = None
            return None
        if self._could_start_since is None:
            self._could_start_since = now
        if not (awaited := [each.last_active for each in self._players if each not in ready]):
            return 0
        return max(0, ceil(max(self._could_start_since, *awaited) + SECONDS_IDLE - now))

    def _begin_match(self, now: float) -> None:
        players, self._could_start_since = self._ready_players, None
        self._journal.start_afresh()
        self._ask_again()
        begin = Begin(self._next_seed(), self._game, self._rounds, [each.card for each in players])
        self.referee = Referee(begin, self._next_round, self._journal.add, now)

    def _end_match(self, referee: Referee) -> None:
        if not referee.standings.over:
            self._journal.add(End([]))
        winner = referee.standings.winner
        for member in self.members:
            if winner is not None and referee.seat_of(member.number) == winner:
                member.card = member.card._replace(matches_won=member.card.matches_won + 1)
        self.referee, self._next_round = None, referee.round + 1

    def _tell_lobby(self, now: float) -> None:
        if not (host := self.host):
            return
        cards, knocking = ([each.card for each in group] for group in (self.members, self.knocking))
        waits = self._host_is_away(now), 0 if self.referee else self._seconds_to_start(now) or 0
        lobby = Lobby(host.number, self._game, self._rounds, bool(self.referee), cards, knocking, *waits)
        if lobby != self._told:
            self._told = lobby
            for member in self.members:
                member.tell(lobby if member is host else lobby._replace(knocking=[]))
