"""Matches in a room, with no sockets."""

import json
import re
from collections import Counter
from functools import partial
from types import SimpleNamespace

import pytest

from tests.network.simulation import HASTY, Wire, World, rough_match
from tests.support import rerun
from tetris.bot.bot_player import BotPlayer
from tetris.bot.search import Effort
from tetris.bot.strengths import Strength
from tetris.bot.styles import BEGINNER
from tetris.engine.commands import Pause
from tetris.game.formats.replay import command_text
from tetris.network import messages
from tetris.network.guest.live_match import LiveMatch
from tetris.network.room.input_validator import FoulError, InputValidator
from tetris.network.room_client import RoomClient
from tetris.network.setups import set_up
from tetris.play.controllers import PersonController

STEADY = Strength(58, 6, Effort(0, 1), BEGINNER, mistakes=6)


def test_rough_matches_end_the_same_for_everyone():
    counts = Counter()
    for seed in range(8):
        counts.update(rough_match(seed, patience=420))
    assert counts["rows of garbage"] > 25 and counts["cuts"] > 8 and all(counts.values()), counts


def test_a_match_replays_with_all_its_players():
    world = World(3)
    world.patience = 240
    host, *_ = [world.join(name) for name in ("Ada", "Ada", "\x1b[2J")]
    host.send(messages.Choose("league", 2))
    world.start()
    late = world.join("Late")
    world.finish()
    host.match.recorder.transcript.finish(host.match.recorder.battle, "", ranked=False)
    replayed = rerun(host.match.recorder.transcript.replay)
    assert [seat.name for seat in replayed.setup.seats] == ["Ada", "Ada 2", "[2J"]
    assert (
        [each["place"] for each in replayed.game.state()["players"]] == host.match.places == late.match.places
    )
    assert max(replayed.game.standings.wins) == 2
    assert late.match.recorder.battle.result().pieces == 0
    world.wait(1)
    assert [card.matches_won for card in late.lobby.members] == [
        place == 1 for place in host.match.places
    ] + [0]


def test_top_outs_are_compared_by_tick_not_by_arrival():
    world = World()
    early, late = (world.join(strength=HASTY._replace(mistakes=100, think_ticks=ticks)) for ticks in (2, 4))
    world.start()
    world.wire_of(early).cut(14, breaks=False)
    world.until(lambda: late.match.levels[1].over)
    assert early.match.levels[0].over and late.match.places is None
    world.finish()
    assert early.match.places == late.match.places == [2, 1]


@pytest.mark.parametrize("breaks", [False, True])
def test_your_game_goes_on_through_a_cut(breaks):
    world = World()
    own, _ = (world.join(strength=STEADY, delay=0.25, jitter=0.1) for _ in range(2))
    world.start()
    world.wait(1)
    world.wire_of(own).cut(5, breaks)
    level = own.match.levels[0]
    before = level.tick
    world.wait(5)
    assert (
        level.tick == pytest.approx(before + 300, abs=1)
        and level.tally.pieces >= 3
        and own.is_connection_unstable
    )
    world.wait(10)
    assert (own.is_connection_unstable, level.over, own.match.recorder.battle.tick > 800) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("seconds", "moment"), [(13, 0), (13, 0.6), (15, 0), (15, 0.3), (15, 0.6), (15, 0.9)]
)
def test_a_silent_cut_of_up_to_fifteen_seconds_puts_nobody_out(seconds, moment):
    world = World()
    own, _ = (world.join(strength=STEADY, delay=0.1) for _ in range(2))
    world.start()
    world.wait(moment)
    world.wire_of(own).loses_dials = True
    world.wire_of(own).cut(seconds, breaks=False)
    world.wait(seconds + 8)
    assert (
        own.disconnect_reason,
        own.is_connection_unstable,
        own.match.places,
        own.match.levels[0].over,
    ) == (
        "",
        False,
        None,
        False,
    )


def test_after_twenty_seconds_away_a_player_is_out_and_keeps_the_replay():
    world = World()
    gone, stays = (world.join(strength=STEADY) for _ in range(2))
    world.start()
    world.wait(2)
    world.wire_of(gone).cut(60, breaks=True)
    world.wait(18)
    assert stays.match.places is None
    world.wait(3)
    assert (stays.match.places, stays.is_host, gone.disconnect_reason) == ([2, 1], True, "lost")
    assert rerun(gone.ended[0].recorder.transcript.replay).game.tick > 60


def test_a_race_has_the_same_pieces_and_the_handicap_is_lines():
    world = World()
    host, other = (world.join(strength=HASTY._replace(mistakes=0, style=BEGINNER)) for _ in range(2))
    host.send(messages.Choose("race", 1))
    host.send(messages.Handicap(host.member, 10))
    world.start()
    world.finish()
    slow, quick = other.match.recorder.battle.levels
    assert (other.match.places, slow.tally.lines >= 50, 40 <= quick.tally.lines < 44) == ([2, 1], True, True)
    assert [each.cells for each in slow.tally.locks()[:80]] == [
        each.cells for each in quick.tally.locks()[:80]
    ]


def test_in_a_battle_each_has_one_attacker_and_meets_all():
    world = World()
    host, *_ = [world.join(strength=STEADY) for _ in range(4)]
    world.start()
    met = set()
    for seconds in (2, 10, 10):
        world.wait(seconds)
        assert sorted(host.match.targets) == [0, 1, 2, 3]
        met.add(host.match.targets[0])
    assert met == {1, 2, 3}


def test_when_the_others_walk_out_the_match_is_over():
    world = World()
    host, other = (world.join(strength=STEADY) for _ in range(2))
    host.send(messages.Choose("guideline", 5))
    world.start()
    other.leave()
    world.wait(2)
    assert (host.match.places, host.match.recorder.battle.won) == ([1, 2], True)


def in_batches(change):
    def tamper(text):
        record = json.loads(text)
        return json.dumps(change(record) or record) if record["type"] == "lines" else text

    return tamper


def with_line(entry):
    return in_batches(lambda batch: batch["lines"].append(f"{batch['tick']} {entry}"))


@pytest.mark.parametrize(
    ("lie", "why"),
    [
        (lambda text: re.sub(r"check [0-9a-f]{8}", "check 00000000", text), "diverged"),
        (lambda text: text.replace("+left", "+right"), "diverged"),
        (with_line('do {"do":"board"}'), "diverged"),
        (with_line('do {"do":"handling","values":{"das_ms":-5}}'), "diverged"),
        (with_line("p2 +left"), "diverged"),
        (with_line('do {"do":"incoming","count":1,"sender":1}'), "garbage"),
        (in_batches(lambda batch: batch | {"tick": 10**9}), "ahead"),
        (in_batches(lambda batch: batch | {"tick": batch["tick"] // 4, "lines": [], "first": 0}), "behind"),
        (in_batches(lambda batch: batch | {"first": 10**6}), "diverged"),
        (lambda text: "" if '"lines"' in text else text, "behind"),
    ],
)
def test_a_liar_is_out_and_told_why_and_the_others_play_on(lie, why):
    world = World()
    liar, *others = [world.join(strength=STEADY) for _ in range(3)]
    world.start()
    world.wire_of(liar).tamper = lie
    world.until(lambda: liar.match.levels[0].over, 30)
    world.wait(1)
    assert {guest.match.levels[0].retired_for for guest in world.guests} == {why}
    assert not any(guest.disconnect_reason or guest.match.levels[guest.match.seat].over for guest in others)


def test_a_player_who_does_not_take_their_garbage_is_out():
    world = World()
    liar, _ = (
        world.join(strength=STEADY),
        world.join(strength=Strength(4, 1, Effort(200, 2))),
    )
    world.start()
    receive = liar.match.receive
    liar.match.receive = lambda message, offset: type(message) is messages.Garbage or receive(message, offset)
    world.finish()
    assert (liar.match.levels[0].retired_for, liar.match.places) == ("garbage", [2, 1])


def test_a_player_may_pause_only_so_often_in_a_round():
    _, battle = set_up(messages.Begin(1, "guideline", 1, [messages.Card(1, "A"), messages.Card(2, "B")]))
    validator, line = InputValidator(battle.levels[0]), f"0 {command_text(Pause())}"
    validator.take(messages.Lines(1, 0, [line] * 400, 0), 0)
    with pytest.raises(FoulError, match="flood"):
        validator.take(messages.Lines(1, 400, [line], 0), 0)


def test_a_bot_that_a_player_brings_sees_that_players_level():
    world, seen = World(), []

    class Watchful(BotPlayer):
        def choose(self, level, opponent=None):
            seen.append(opponent)

    def new_link():
        world.wires.append(Wire(world))
        return world.wires[-1]

    source = SimpleNamespace(name_of=str, bot_player=lambda _, seed: Watchful(HASTY, seed))
    open_match = partial(LiveMatch, make_controller=lambda level, _: PersonController(0, dict, {}))
    client = RoomClient(new_link, messages.Hello("Host"), open_match, source)
    world.guests.append(client.guest)
    world.until(lambda: client.guest.lobby)
    client.bring_bots(1, 1)
    world.guests += client.bots
    world.start()
    world.wait(1)
    assert seen[-1] is client.guest.match.own.level
