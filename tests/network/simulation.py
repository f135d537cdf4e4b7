"""A room and its guests on a made-up network, with delays and cuts, and on a made-up clock."""

import random
from collections import deque
from functools import partial

from tetris.bot.bot_player import BotPlayer
from tetris.bot.search import Effort
from tetris.bot.strengths import Strength
from tetris.engine.commands import Incoming
from tetris.game.formats.commands import read_command
from tetris.game.formats.replay import read_record
from tetris.network import messages
from tetris.network.guest.guest import Guest
from tetris.network.guest.link import Lost, Opened
from tetris.network.guest.live_match import LiveMatch
from tetris.network.room.members import Connection
from tetris.network.room.room import Room
from tetris.network.wire import decode
from tetris.play.controllers import BotController

HASTY = Strength(5, 1, Effort(0, 1), mistakes=12)


class Wire:
    """One guest's link. It keeps order, as TCP does. A cut holds everything up, or breaks it."""

    def __init__(self, world, delay=0.0, jitter=0.0, address=""):
        self.address, self.loses_dials = address, False
        self.world, self.delay, self.jitter = world, delay, jitter
        self.skew = world.dice.uniform(-1000, 1000)
        self.cut_until, self.connection, self.greeted = 0, None, False
        self.up, self.down = deque(), deque()
        self.tamper = lambda text: text
        self.has_code = True

    def now(self):
        return self.world.now + self.skew

    def cut(self, seconds, breaks):
        self.cut_until = self.world.now + seconds
        if breaks:
            self._drop()
            self.down.append((0, Lost("dropped")))

    def _drop(self):
        if self.connection:
            self.world.room.hang_up(self.connection, self.world.now)
        self.connection = None
        self.up.clear()
        self.down.clear()

    def _post(self, queue, item):
        due = self.world.now + self.delay + self.world.dice.uniform(0, self.jitter)
        queue.append((max(due, queue[-1][0] if queue else 0), item))

    def _due(self, queue):
        while queue and max(queue[0][0], self.cut_until) <= self.world.now:
            yield queue.popleft()[1]

    def dial(self):
        self._drop()
        if self.loses_dials and self.world.now < self.cut_until:  # As when every packet is dropped.
            return
        self.connection, self.greeted = Connection(self.address), False
        self._post(self.down, Opened())

    def send(self, text):
        if self.connection and (text := self.tamper(text)):
            self._post(self.up, text)

    def poll(self):
        return list(self._due(self.down))

    def close(self):
        pass

    def carry(self):
        room, now = self.world.room, self.world.now
        for text in self._due(self.up):
            if self.greeted:
                room.receive(self.connection, text, now)
            else:
                self.greeted = True
                room.join(self.connection, decode(text, (messages.Hello,)), self.has_code, now)
        for text in self.connection.outgoing() if self.connection else ():
            self._post(self.down, text)


class World:
    def __init__(self, seed=0):
        self.dice, self.now = random.Random(seed), 0.0
        self.room = Room(lambda: self.dice.randrange(10**9))
        self.guests, self.wires = [], []

    def join(self, name="Guest", strength=HASTY, has_code=True, hello=None, **network):
        def seat(level):
            return BotController(0, level, BotPlayer(strength, self.dice.randrange(10**9)))

        self.wires.append(wire := Wire(self, **network))
        wire.has_code = has_code
        self.guests.append(
            guest := Guest(wire, hello or messages.Hello(name), partial(LiveMatch, make_controller=seat))
        )
        self.until(lambda: guest.lobby or guest.disconnect_reason or guest.is_knocking)
        return guest

    def wire_of(self, guest):
        return self.wires[self.guests.index(guest)]

    def step(self, seconds=0.05):
        self.now += seconds
        self.room.update(self.now)
        for guest, wire in zip(self.guests, self.wires, strict=True):
            guest.update()
            wire.carry()

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.step()

    def until(self, condition, seconds=1200):
        for _ in range(seconds * 20):
            if condition():
                return
            self.step()
        raise AssertionError("still waiting")

    def start(self):
        """Returns at tick 0."""
        self.wait(1)
        for guest in self.guests:
            guest.send(messages.Ready(True))
        self.until(lambda: self.room.referee, 10)
        self.wait(3)

    def finish(self):
        self.until(
            lambda: all(guest.ended or guest.disconnect_reason or not guest.match for guest in self.guests)
        )


def rough_match(seed):
    """Raises if any two sides disagree. Returns the rows of garbage that it had, and its cuts."""
    world = World(seed)
    dice = world.dice
    for _ in range(dice.choice([2] * 50 + [3] * 6 + [4] * 3 + [8])):
        world.join(delay=dice.uniform(0, 0.25), jitter=dice.uniform(0, 0.1))
    host = world.guests[0]
    host.send(
        messages.Choose(
            dice.choice(["guideline"] * 3 + ["league"] * 3 + ["race"]), dice.choice([1] * 7 + [2])
        )
    )
    for guest in world.guests:
        host.send(messages.Handicap(guest.member, dice.randint(8, 12)))
    world.start()
    referee, cuts = world.room.referee, 0
    while not referee.standings.over:
        wire = dice.choice(world.wires)
        if dice.random() < 0.3 and wire.cut_until + 4 < world.now:
            wire.cut(dice.uniform(0.3, 5), breaks=dice.random() < 0.5)
            cuts += 1
        world.wait(1)
    world.finish()
    return agreed_garbage(world, referee), cuts


def _shared_lines(recorder):
    """A check at the last tick covers whether the replay's own player won."""
    return [
        line for line in recorder.transcript.lines if not line.startswith(f"{recorder.battle.tick} check")
    ]


def agreed_garbage(world, referee):
    """Each guest's own game, the room's verdict and everyone's replay must be one story."""
    first = world.guests[0].match.recorder
    for guest in world.guests:
        match = guest.match
        battle = match.recorder.battle
        assert (guest.disconnect_reason, match.places, battle.standings) == (
            "",
            referee.standings.places,
            referee.standings,
        )
        assert _shared_lines(match.recorder) == _shared_lines(first)
        own, recorded = match.levels[match.seat], battle.levels[match.seat]
        assert not own.retired_for, own.retired_for
        if own.over and own.tick < battle.round_tick:
            assert (own.state(), own.hidden_state()) == (recorded.state(), recorded.hidden_state())
    taken = [
        read_command(read_record(line.split(" ", 2)[2])) for line in first.transcript.lines if " do " in line
    ]
    for seat in range(first.battle.players):
        rows = sum(each.count for each in taken if isinstance(each, Incoming) and each.sender == seat)
        assert rows <= first.battle.totals(seat).attack
    return sum(each.count for each in taken if isinstance(each, Incoming))
