"""Incoming garbage: how it waits, is cancelled and gets its holes."""

from collections import deque
from dataclasses import dataclass

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.play.imports.games import MeterStep
from tetris.play.imports.limits import MOST_PACKETS
from tetris.play.imports.tetrio.bags import LehmerRandom
from tetris.play.imports.tetrio.options import TetrioOptions
from tetris.play.imports.tetrio.records import GarbageRecord
from tetris.play.imports.well import WIDTH


@dataclass(eq=False)
class WaitingPacket:
    """A waiting packet is what is left of one of the rival's attacks."""

    name: tuple[int, int]
    rows: int
    due: int | None = None
    """It can rise from this frame, which is known once the server has confirmed it."""


@dataclass
class SentPacket:
    """A sent packet is one of our attacks that the rival may not have seen yet."""

    number: int
    rows: int


class HolePicker:
    """A hole picker chooses the column of each row's hole. Every draw matters, even one that is not used."""

    def __init__(self, options: TetrioOptions) -> None:
        self._options = options
        self._random = LehmerRandom(options.seed)
        self._column: int | None = None
        self._fresh = False

    def next_hole(self) -> int:
        if self._column is None or (self._random.draw() < self._options.messiness_inner and not self._fresh):
            self._column = self._any_column()
        self._fresh = False
        return self._column

    def end_packet(self) -> None:
        if self._random.draw() < self._options.messiness_change:
            self._column, self._fresh = self._any_column(), True

    def _any_column(self) -> int:
        return int(self._random.draw() * WIDTH)


class TetrioGarbage:
    """This is one player's side of the exchange of garbage."""

    def __init__(self, options: TetrioOptions) -> None:
        self._options = options
        self._holes = HolePicker(options)
        self._waiting: list[WaitingPacket] = []
        self._unseen: deque[SentPacket] = deque()
        self._packets_sent = 0
        self.sent = 0

    def meter(self, frame: int) -> MeterStep:
        return MeterStep(frame, tuple((packet.rows, packet.due) for packet in self._waiting))

    def receive(self, attack: GarbageRecord) -> int:
        """Cancel an attack against those of ours that crossed it on the way. Return the rows left."""
        rows, unseen = attack.amt, self._unseen
        while unseen and unseen[0].number <= attack.ackiid:
            unseen.popleft()
        while unseen and rows:
            crossed = min(rows, unseen[0].rows)
            rows -= crossed
            unseen[0].rows -= crossed
            if not unseen[0].rows:
                unseen.popleft()
        if rows:
            self._waiting.append(WaitingPacket((attack.gameid, attack.iid), rows))
        if len(self._waiting) > MOST_PACKETS:
            raise GameError(tr("more than the limit of {limit} attacks are waiting", limit=MOST_PACKETS))
        return rows

    def confirm(self, attack: GarbageRecord, frame: int) -> bool:
        """Start an attack's delay. Return False if it has been cancelled already."""
        for packet in self._waiting:
            if packet.name == (attack.gameid, attack.iid):
                packet.due = frame + self._options.garbagespeed
                return True
        return False

    def attack(self, rows: int, pieces_before: int) -> int:
        """Cancel waiting rows, and send what is left of the attack. Return the rows that were cancelled."""
        waiting = sum(packet.rows for packet in self._waiting)
        doubles = pieces_before < self._options.openerphase and waiting >= self.sent
        cancelled = left = min(waiting, 2 * rows if doubles else rows)
        while left:
            left -= self._use(self._waiting[0], left)
        if rows > cancelled:
            self.sent += rows - cancelled
            self._packets_sent += 1
            self._unseen.append(SentPacket(self._packets_sent, rows - cancelled))
        return cancelled

    def take(self, frame: int) -> tuple[int, ...]:
        """Remove the rows that are due to rise, and return their holes."""
        holes: list[int] = []
        for packet in [each for each in self._waiting if each.due is not None and each.due <= frame]:
            rows = min(packet.rows, self._options.garbagecap - len(holes))
            holes += [self._holes.next_hole() for _ in range(rows)]
            self._use(packet, rows)
        return tuple(holes)

    def _use(self, packet: WaitingPacket, most: int) -> int:
        rows = min(packet.rows, most)
        packet.rows -= rows
        if not packet.rows:
            self._waiting.remove(packet)
            self._holes.end_packet()
        return rows
