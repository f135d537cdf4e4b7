"""A room and its guests on a made-up network, with delays and cuts, and on a made-up clock."""

import json
import random
from collections import Counter, deque
from contextlib import suppress
from functools import partial

from tests.play.random_modes import mode_of, random_mode
from tetris.bot.bot_player import BotPlayer
from tetris.bot.search import Effort
from tetris.bot.strengths import Strength
from tetris.engine.buttons import Button
from tetris.engine.commands import Incoming
from tetris.game.formats.commands import read_command
from tetris.game.formats.replay import Press, read_record
from tetris.game.mechanics.aim import TargetPicker
from tetris.game.modes.battle_rounds import RoundGame, why_no_battle
from tetris.game.modes.catalog import MODES, STAGES, modified
from tetris.game.modes.files.keys import MODIFIER_NAMES
from tetris.game.modes.roster import ATTACK, SPEED
from tetris.game.versus.contests import AgainstTheBoss
from tetris.network import messages
from tetris.network.guest.guest import Guest
from tetris.network.guest.link import Lost, Opened
from tetris.network.guest.live_match import LiveMatch
from tetris.network.room.members import Connection
from tetris.network.room.room import Room
from tetris.network.terms import game_text
from tetris.network.wire import decode
from tetris.play.controllers import BotController

HASTY = Strength(5, 1, Effort(0, 1), mistakes=12)

BOSS = """
name = "Small boss"
goal.damage = {health}
mechanics.boss = {{ gap = 120, rows = 2 }}
"""


def own_mode(text, seconds=0):
    """The text of a mode file, as the host sends it."""
    return game_text(RoundGame(mode_of(text), {}, seconds))


class Fickle(BotController):
    """It changes its target now and then, and piles its pieces up once its patience has run out."""

    def __init__(self, level, strength, seed, patience):
        super().__init__(0, level, BotPlayer(strength, seed))
        self._level, self._dice, self._patience = level, random.Random(seed), patience

    def poll(self):
        if self._level.tick > self._patience and Button.HARD_DROP in self._level.buttons:
            return [Press(down, 0, Button.HARD_DROP) for down in (True, False)]
        aims = Button.TARGET in self._level.buttons and self._dice.random() < 0.02
        return [Press(down, 0, Button.TARGET) for down in (True, False) if aims] + super().poll()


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
                room.receive(self.connection, text, now, self.world.has_time)
                while room.has_work(self.connection):
                    room.resume(self.connection, now, self.world.has_time)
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
        self.patience = None
        """If this is set, the players are fickle, and keep their patience for up to this many ticks."""
        self.has_time = lambda: True

    def join(self, name="Guest", strength=HASTY, has_code=True, hello=None, kind=Guest, **network):
        def seat(level, _):
            if self.patience:
                seed, patience = (
                    self.dice.randrange(10**9),
                    self.dice.randint(self.patience // 2, self.patience),
                )
                return Fickle(level, strength, seed, patience)
            return BotController(0, level, BotPlayer(strength, self.dice.randrange(10**9)))

        self.wires.append(wire := Wire(self, **network))
        wire.has_code = has_code
        self.guests.append(
            guest := kind(wire, hello or messages.Hello(name), partial(LiveMatch, make_controller=seat))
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
            guest.set_ready()
        self.until(lambda: self.room.referee, 10)
        self.wait(3)

    def finish(self):
        self.until(
            lambda: all(guest.ended or guest.disconnect_reason or not guest.match for guest in self.guests)
        )


KINDS = ("duel", "teams", "party", "boss", "modified", "own mode", "everyone", "race")


def _modified_mode(dice):
    while True:
        mode = dice.choice([*MODES.values(), STAGES[dice.choice(list(STAGES))]])
        with suppress(ValueError):
            if not why_no_battle(mode):
                return modified(mode, dice.sample(MODIFIER_NAMES, dice.randint(0, 2)))


def _choice(kind, dice):
    rounds, mode = dice.choice([1] * 3 + [2]), ""
    if kind == "boss":
        mode = own_mode(BOSS.format(health=dice.randint(2, 10)))
    elif kind in ("modified", "own mode"):
        chosen = _modified_mode(dice) if kind == "modified" else random_mode(dice)
        chosen = MODES["versus"] if why_no_battle(chosen) else chosen
        mode = game_text(RoundGame(chosen, {}, dice.randint(3, 20)))
    game = "race" if kind == "race" else dice.choice(["guideline", "league"])
    return messages.Choose(game, rounds, dice.random() < 0.5, mode, 3 if kind == "party" else 0)


def _seat_players(world, kind):
    dice = world.dice
    players = {"duel": 2, "teams": dice.choice([3, 4]), "everyone": dice.choice([3] * 8 + [4, 8])}
    left = players.get(kind, dice.choice([2, 2, 2, 3]))
    while left:
        guest = world.join(delay=dice.uniform(0, 0.25), jitter=dice.uniform(0, 0.1))
        seats = min(left if len(world.guests) > 1 else left - 1, dice.choice([1, 1, 2, 3]))
        guest.send(messages.Seats([messages.Person("Guest")] * seats))
        left -= seats
    world.wait(1)
    host, has_teams = world.guests[0], kind == "teams" or dice.random() < 0.3
    for at, card in enumerate(host.players):
        attack, speed = (dice.choice([100, dice.choice(each.choices)]) for each in (ATTACK, SPEED))
        host.send(messages.Handicap(card.member, dice.randint(6, 12), attack, speed))
        if has_teams:
            owner = next(guest for guest in world.guests if guest.member == card.owner)
            owner.send(messages.Team(card.member, at + 1 if at < 2 else dice.randint(1, 2)))


def _features(world, referee):
    players, matches = referee.begin.players, [guest.match for guest in world.guests]
    battle = matches[0].recorder.battle
    return {
        "teams": 1 < battle.series.sides < len(players),
        "chosen targets": any(
            (aim := each.find(TargetPicker)) and aim.chosen is not None for each in battle.levels
        ),
        "handicaps": any((card.attack, card.speed) != (100, 100) for card in players),
        "automatic handicaps": referee.begin.balance and battle.standings.rounds > 1,
        "parties": bool(battle.series.party_rounds),
        "bosses": isinstance(battle.contest, AgainstTheBoss),
        "several seats": any(len(match.seats) > 1 for match in matches),
        "hosts' modes": len(referee.begin.games) == 1,
    }


def rough_match(seed, patience=900):
    """Raises if any two sides disagree. Counts the rows of garbage, the cuts, and what the match had."""
    world, kind = World(seed), KINDS[seed % len(KINDS)]
    dice = world.dice
    world.patience = patience // 3 if kind == "party" else patience
    world.has_time = lambda: dice.random() < 0.98
    _seat_players(world, kind)
    world.guests[0].send(choice := _choice(kind, dice))
    world.until(lambda: world.guests[0].terms.choice == choice, 5)
    world.start()
    referee, cuts = world.room.referee, 0
    while not referee.standings.over:
        wire = dice.choice(world.wires)
        if dice.random() < 0.3 and wire.cut_until + 4 < world.now:
            wire.cut(dice.uniform(0.3, 5), breaks=dice.random() < 0.5)
            cuts += 1
        world.wait(1)
    world.finish()
    features = {name: int(had) for name, had in _features(world, referee).items()}
    return Counter({"rows of garbage": agreed_garbage(world, referee), "cuts": cuts, **features})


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
        assert match.standings.history == referee.standings.history
        assert battle.won == (match.seat in referee.standings.winners)
        for seat in match.seats:
            own, recorded = match.levels[seat], battle.levels[seat]
            assert not own.retired_for, own.retired_for
            if own.over and own.tick < battle.round_tick:
                assert (own.state(), own.hidden_state()) == (
                    recorded.state() | {"won": own.won},
                    recorded.hidden_state(),
                )
    if isinstance(first.battle.contest, AgainstTheBoss):
        return 0
    taken = [
        read_command(read_record(line.split(" ", 2)[2])) for line in first.transcript.lines if " do " in line
    ]
    for seat in range(first.battle.players):
        rows = sum(each.count for each in taken if isinstance(each, Incoming) and each.sender == seat)
        assert rows * 100 <= first.battle.totals(seat).attack * referee.begin.players[seat].attack
    return sum(each.count for each in taken if isinstance(each, Incoming))


def costliest_mode():
    """Each lock searches the largest well, full of runs that are one tile short, and pieces lock at once."""
    rows = [("I" * 9 + "J" * 9 + "I" * 6, "J" * 9 + "I" * 9 + "J" * 6)[y // 9 % 2] for y in range(36)]
    return own_mode(f"""
        name = "Costly"
        width = 24
        height = 40
        board = {json.dumps(rows)}
        gravity = "instant"
        locking.ticks = 1
        scoring = "chains"
        spins = "none"
        clearing = {{ rule = "match", ticks = 1, length = 10, diagonals = true }}
        mechanics = {{ finesse = false, sinking = {{ headroom = 4 }} }}
    """)
