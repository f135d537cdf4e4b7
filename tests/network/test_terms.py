"""Teams, seats, and the games that a host chooses."""

import json
from itertools import count

import pytest

from tests.network.simulation import BOSS, World, costliest_mode, own_mode
from tests.support import rerun
from tetris.game.formats.replay import LONGEST_NAME
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import MODES
from tetris.network import messages
from tetris.network.messages import Card, Choose, Hello, Person, Seats, Team
from tetris.network.room_client import Bot
from tetris.network.terms import LARGEST_CHOICE, Terms, game_text
from tetris.network.time_slice import TimeShare
from tetris.network.wire import LARGEST_MESSAGE, encode


def of_all(guest, field):
    return [getattr(card, field) for card in guest.players]


def everyone_is_ready(world):
    world.wait(0.5)
    for guest in world.guests:
        guest.set_ready()
    world.wait(0.5)


def test_players_choose_their_own_team_and_colour_and_the_host_sets_anyones():
    world = World()
    host, one, two = (world.join() for _ in range(3))
    for order in (
        Team(one.member, 2),
        Team(two.member, 2),
        Team(one.member, 5),
        messages.Color(one.member, 5),
        messages.Color(one.member, 0),
        messages.Handicap(one.member, 0, 300),
    ):
        one.send(order)
    host.send(messages.Handicap(two.member, 0, 50, 200))
    host.send(messages.Handicap(host.member, 0, 51))
    host.send(Team(two.member, 3))
    world.wait(0.5)
    assert [of_all(two, field) for field in ("team", "color", "attack", "speed")] == [
        [0, 2, 3],
        [0, 5, 2],
        [100, 100, 50],
        [100, 100, 200],
    ]


def test_one_side_alone_starts_only_against_a_boss_and_wins_together():
    world = World()
    host, other = (world.join(hello=Hello("A", team=1)) for _ in range(2))
    everyone_is_ready(world)
    assert (of_all(host, "ready"), world.room.referee) == ([True, True], None)
    host.send(Choose(mode=own_mode(BOSS.format(health=1))))
    everyone_is_ready(world)
    world.finish()
    assert (host.match.places, other.match.recorder.battle.won) == ([1, 1], True)


def test_ready_counts_only_for_the_terms_that_the_guest_has_seen():
    world = World()
    host, far = world.join(), world.join(delay=0.2)
    host.send(Choose(party=3))
    far.set_ready()
    world.wait(1)
    assert (far.card.ready, far.terms.choice.party, world.join().terms.choice.party) == (False, 3, 3)


def test_a_spectators_team_makes_nobody_confirm_again():
    world = World()
    host, watcher = world.join(), world.join()
    watcher.send(messages.Watch(True))
    host.set_ready()
    world.wait(0.5)
    watcher.send(Team(watcher.member, 2))
    world.wait(0.5)
    assert (host.card.ready, watcher.card.team) == (True, 2)


def test_a_handicap_stops_at_the_limit_of_the_hosts_mode():
    world = World()
    host, other = world.join(), world.join()
    text = 'name = "Tight"\ngoal.lines = 10\nlimit.lines = 12'
    host.send(Choose(mode=own_mode(text)))
    host.send(messages.Handicap(other.member, 5))
    everyone_is_ready(world)
    assert [level.blueprint.goals[0].target for level in other.match.levels] == [10, 12]


def test_a_bot_is_ready_only_while_enough_players_are_there():
    world = World()
    bot = world.join(kind=Bot, hello=Hello("Bot", bot=1))
    bot.wanted_players = 3
    world.join()
    world.wait(0.5)
    assert not bot.card.ready
    world.join()
    world.wait(0.5)
    assert bot.card.ready


def test_one_computer_takes_the_seats_that_are_free_and_they_leave_together():
    world = World()
    first, second, third = (world.join(name) for name in "ABC")
    first.send(Seats([Person("Ada", 7)] * 9))
    second.send(Seats([Person("Bo")] * 4))
    everyone_is_ready(world)
    assert of_all(third, "name") == ["Ada", "Ada 2", "Ada 3", "Ada 4", "Bo", "Bo 2", "Bo 3", "C"]
    assert (len(set(of_all(third, "color"))), second.match.seats) == (8, [4, 5, 6])
    assert world.join().card.watches
    third.send(messages.Lines(1, 0, ["nonsense"], 0, 4))  # The seat is not theirs.
    first.leave()
    world.wait(3.5)
    assert [level.retired_for for level in third.match.levels] == ["left"] * 4 + [""] * 4


def test_a_party_is_drawn_by_the_room_and_replays():
    world = World()
    world.patience = 120
    host, other = world.join(), world.join()
    host.send(Choose(party=3, balance=True))
    world.start()
    world.finish()
    recorder = other.match.recorder
    recorder.transcript.finish(recorder.battle, "", ranked=False)
    standings = rerun(recorder.transcript.replay).game.standings
    assert (standings.rounds, standings.points) == (3, host.match.standings.points)


def test_a_round_that_is_over_from_the_start_is_recorded():
    world = World()
    host, _ = world.join(), world.join()
    text = 'name = "Full"\nheight = 4\nspawning = "inside"\nshapes = ["XXXX/XXXX/XXXX"]\n'
    text += "mechanics.rubble.rows = 3"
    host.send(Choose(mode=own_mode(text, seconds=1)))
    everyone_is_ready(world)
    world.finish()
    battle = host.match.recorder.battle
    assert (battle.over, battle.levels[0].tick) == (True, 0)


def spoilt(**definition):
    entry = RoundGame(MODES["sprint"], {}).entry()
    return json.dumps(entry | {"definition": entry["definition"] | definition})


@pytest.mark.parametrize(
    "choice",
    [
        Choose(mode=spoilt(width=25)),
        Choose(mode=spoilt(novel=1)),
        Choose(mode=game_text(RoundGame(MODES["sprint"], {"lines": -1}))),
        Choose(mode=game_text(RoundGame(MODES["practice"], {}))),
        Choose(mode="[" * 20_000),
        Choose(mode="{"),
        Choose(party=99),
        Choose(rounds=0),
    ],
)
def test_a_choice_beyond_the_limits_is_ignored_by_the_room_and_drives_a_guest_away(choice):
    world = World()
    host, other = world.join(), world.join()
    host.send(choice)
    world.wait(0.5)
    assert (other.terms.choice, host.disconnect_reason) == (Choose(), "")
    world.wire_of(other).down.append((0, encode(choice)))
    world.wait(0.5)
    assert other.disconnect_reason == "senseless"


def test_the_largest_choice_fits_in_every_message_that_carries_it():
    text = game_text(RoundGame(MODES["sprint"], {}))
    largest = Choose(mode=text + " " * (LARGEST_CHOICE - len(encode(Choose(mode=text)))))
    players = [Card(10**12, "😀" * LONGEST_NAME, beside=10**12)] * 8
    assert len(encode(Terms.checked(largest).begin(10**9, players))) < LARGEST_MESSAGE
    with pytest.raises(ValueError, match="too large"):
        Terms.checked(Choose(mode=largest.mode + " "))


def test_the_room_and_a_guest_do_costly_work_a_step_at_a_time():
    world = World()
    host, _, watcher = (world.join() for _ in range(3))
    watcher.send(messages.Watch(True))
    host.send(Choose(mode=costliest_mode()))
    everyone_is_ready(world)
    room, connection, now = world.room, world.wire_of(host).connection, world.now + 10
    room.receive(connection, encode(messages.Lines(1, 0, ["3 +left"], 5)), now, lambda: False)
    calls = 1
    while room.has_work(connection):
        room.resume(connection, now, lambda: False)
        calls += 1
    assert calls >= 5
    world.wire_of(watcher).carry()
    watcher.update()
    ticks = []
    for seconds in range(1, 7):
        watcher.match.update(count(watcher.match._now + seconds).__next__)  # Each step takes a second.
        ticks.append(watcher.match.levels[0].tick)
    assert ticks[1::2] == [1, 2, 3]


def test_work_beyond_a_share_is_paid_for_with_rest():
    share = TimeShare(0.25, 1)
    share.spend(1, 100)
    assert share.rest_needed(100) == 0
    share.spend(1, 100)
    assert (share.rest_needed(101), share.rest_needed(104)) == (3, 0)
