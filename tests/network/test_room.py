"""Who gets in, and what a room makes of nonsense."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.network.simulation import World
from tetris.engine.errors import GameError
from tetris.network import messages
from tetris.network.addresses import Invitation, new_code, read_invitation, read_server
from tetris.network.messages import FROM_GUESTS, FROM_ROOMS, Hello
from tetris.network.rate_limiter import RateLimiter
from tetris.network.room import journal
from tetris.network.room.members import Connection
from tetris.network.wire import BadMessageError, decode, encode


def names(guest):
    return [card.name for card in guest.lobby.members]


def test_without_the_code_a_guest_waits_and_sees_nothing_until_let_in():
    world = World()
    host, other = world.join("Host"), world.join("Other")
    welcome, unwelcome = (world.join(name, has_code=False) for name in ("Yes", "No"))
    other.send(messages.Admit(host.lobby.knocking[0].member))
    world.wait(30)
    assert (welcome.lobby, welcome.pings, welcome.disconnect_reason, other.lobby.knocking) == (
        None,
        {},
        "",
        [],
    )
    yes, no = host.lobby.knocking
    host.send(messages.Admit(yes.member))
    host.send(messages.Remove(no.member))
    world.wait(1)
    assert (names(welcome), unwelcome.disconnect_reason) == (["Host", "Other", "Yes"], "declined")


def test_a_removed_guest_cannot_walk_back_in_but_the_hosts_bots_can():
    world = World()
    host, pest = world.join("Host"), world.join("Pest")
    pest.send(messages.Remove(host.member))
    host.send(messages.Remove(pest.member))
    world.wait(1)
    assert (pest.disconnect_reason, world.join("Pest").is_knocking) == ("removed", True)
    assert world.join(hello=Hello("Pest", token=pest.token)).disconnect_reason == "expired"
    assert names(world.join(hello=Hello("Bot", bot=1, sponsor=host.token))) == ["Host", "Bot"]


def test_a_seat_is_taken_back_only_with_its_token():
    world = World()
    first = world.join("First")
    assert world.join(hello=Hello("First", token="é" + first.token[1:])).disconnect_reason == "expired"
    second = world.join(hello=Hello("Anyone", token=first.token))
    world.wait(1)
    assert (first.disconnect_reason, second.member, names(second)) == ("replaced", first.member, ["First"])


def test_eight_play_eight_watch_and_the_next_is_told_that_it_is_full():
    world = World()
    guests = [world.join() for _ in range(17)]
    assert [guest.card.watches for guest in guests[:16]] == [False] * 8 + [True] * 8
    assert guests[16].disconnect_reason == "full"


def test_a_match_needs_two_who_are_ready_for_the_present_terms():
    world = World()
    host = world.join()
    host.set_ready()
    other, watcher = world.join(), world.join()
    watcher.send(messages.Watch(True))
    world.wait(1)
    host.send(messages.Choose("race", 3))
    world.wait(1)
    other.set_ready()
    world.wait(1)
    assert not world.room.referee
    host.set_ready()
    world.wait(1)
    assert (len(watcher.match.players), watcher.match.setup.options["rounds"]) == (2, 3)


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        (["not JSON"], "nonsense"),
        (["[" * 30_000], "nonsense"),
        (['{"type":"ready","on":1}'], "nonsense"),
        (['{"type":"ready","on":true,"novel":1}'], "nonsense"),
        (['{"type":"active"}'.ljust(32 * 1024 + 1)], "nonsense"),
        (['{"type":"pong","now":NaN}'], "nonsense"),
        (['{"type":"end","places":[1]}'], "nonsense"),
        ([b"\x80\x04pickle"], "nonsense"),
        ([encode(Hello("Again"))], "nonsense"),
        ([encode(messages.Ready(False))] * 1000, "flood"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nonsense_and_floods_put_out_only_the_sender(texts, why):
    world = World()
    host, pest = world.join("Host"), world.join("Pest")
    for text in texts:
        world.wire_of(pest).send(text)
    world.wait(1)
    assert (pest.disconnect_reason, host.disconnect_reason, names(host)) == (why, "", ["Host"])


@pytest.mark.parametrize(("change", "why"), [({"protocol": 99}, "newer"), ({"rules": 1}, "older")])
def test_another_version_is_told_so_whatever_else_it_says(change, why):
    with pytest.raises(BadMessageError, match=why):
        decode(json.dumps(json.loads(encode(Hello("A"))) | change | {"novel": []}), FROM_GUESTS)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (messages.Admit, 10**12),
        (messages.Pong, 10**12),
        (lambda size: messages.Admit(-size), 0),
        (lambda size: Hello("é" * size), 400),
        (lambda size: messages.Lines(1, 0, ["x" * size], 0), 400),
        (lambda size: messages.Ping(0.5, [[1] * size]), 100),
    ],
)
def test_a_field_is_read_up_to_its_limit_and_no_further(make, limit):
    assert decode(encode(make(limit)), FROM_GUESTS + FROM_ROOMS) == make(limit)
    with pytest.raises(BadMessageError):
        decode(encode(make(limit + 1)), FROM_GUESTS + FROM_ROOMS)


def test_any_name_travels_as_ascii():
    text = encode(hello := Hello("Zoë \udce9"))
    assert (text.isascii(), decode(text, FROM_GUESTS)) == (True, hello)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
)


@given(st.sampled_from(FROM_GUESTS + FROM_ROOMS), st.data())
def test_the_reader_takes_a_message_or_refuses_it(kind, data):
    record = {"type": kind.__name__.lower()} | {name: data.draw(VALUES) for name in kind.__struct_fields__}
    try:
        message = decode(json.dumps(record), FROM_GUESTS + FROM_ROOMS)
    except BadMessageError:
        return
    assert json.loads(encode(message)) == record


@pytest.mark.parametrize(
    "text",
    [
        "ws://10.0.0.2:7654/abc",
        " WS://10.0.0.2:7654/ABC/\r\n",
        "Come and play: <ws://10.0.0.2:7654/abc>!",
        "“ws://10.0.0.2:7654/abc”.",
        "10.0.0.2/abc",
    ],
)
def test_an_invitation_reads_as_people_pass_it_on(text):
    assert read_invitation(text) == Invitation("ws://10.0.0.2:7654", "abc")


@pytest.mark.parametrize(
    "text",
    ["", "hello there", "ws://host", "ws://host:99999/a", "ws://a:b@host/c", "http://host/a", "ws://[/a"],
)
def test_what_is_no_invitation_is_refused(text):
    with pytest.raises(GameError, match="invitation"):
        read_invitation(text)


@pytest.mark.parametrize("text", ["ws:/host/a", "host:/a", "[::1]7654/a", "::1/a"])
def test_an_invitation_with_a_mistyped_host_or_port_is_refused(text):
    with pytest.raises(GameError, match="no invitation"):
        read_invitation(text)


def test_codes_are_long_and_servers_may_be_behind_a_path():
    assert len({new_code() for _ in range(1000)}) == 1000 and len(new_code()) == 10
    assert read_server("wss://example.org/tetris/") == "wss://example.org/tetris"


@pytest.mark.parametrize(
    "name", ["\u200b\u200b", "\u2060\ufeff\u200d", "\u3164", "\u3000 \u00a0", "\ufe0f\u2800"]
)
def test_a_name_that_shows_nothing_becomes_the_default(name):
    assert names(World().join(name)) == ["Player"]


def test_one_address_cannot_fill_the_door():
    world = World()
    world.join("Host")
    pests = [world.join(has_code=False, address="pest") for _ in range(4)]
    assert [each.disconnect_reason for each in pests] == ["", "", "busy", "busy"]
    assert world.join(has_code=False).is_knocking


def test_no_seat_is_kept_for_one_who_says_hello_and_hangs_up():
    world = World()
    world.join("Host")
    for _ in range(20):
        world.room.join(connection := Connection(), Hello("Pest"), True, world.now)
        world.room.hang_up(connection, world.now)
    assert names(world.join("Friend")) == ["Host", "Friend"]


def test_a_host_who_only_watches_holds_up_nobody():
    world = World()
    host, *players = (world.join(name) for name in "ABC")
    host.send(messages.Watch(True))
    for player in players:
        player.set_ready()
    world.wait(1)
    assert [card.name for card in host.match.players] == ["B", "C"]


def test_bots_alone_wait_for_a_person_to_want_the_match():
    world = World()
    host = world.join("Host")
    host.send(messages.Watch(True))
    for _ in range(2):
        world.join(hello=Hello("Bot", bot=1, sponsor=host.token)).set_ready()
    world.wait(60)
    assert not host.match
    host.set_ready()
    world.wait(1)
    assert len(host.match.players) == 2


def test_the_match_begins_without_a_host_who_has_walked_away_but_waits_for_one_who_is_there():
    world = World()
    host, *players = (world.join(name) for name in "ABC")
    world.wait(50)
    for player in players:
        player.set_ready()
    world.wait(30)
    assert (host.match, host.lobby.starts_in) == (None, pytest.approx(15, abs=1))
    host.note_input()
    world.wait(44)
    assert not host.match
    world.wait(2)
    assert ([card.name for card in host.match.players], host.disconnect_reason) == (["B", "C"], "")


def test_the_host_passes_the_role_on_and_it_is_taken_only_from_one_who_is_away():
    world = World()
    first, second, third = (world.join(name) for name in "ABC")
    third.send(messages.Promote(third.member))
    world.wait(1)
    assert first.is_host
    first.send(messages.Promote(second.member))
    world.wait(40)
    assert (second.is_host, third.lobby.host_is_away) == (True, False)
    world.wait(6)
    assert third.lobby.host_is_away
    third.send(messages.Promote(third.member))
    world.wait(1)
    assert (third.is_host, third.lobby.host_is_away) == (True, False)


def test_someone_who_was_not_let_in_cannot_choose_the_host():
    world = World()
    first, second, stranger = world.join("A"), world.join("B"), world.join("C", has_code=False)
    world.wait(46)
    world.wire_of(stranger).send(encode(messages.Promote(second.member)))
    world.wait(1)
    assert (first.lobby.host_is_away, first.is_host) == (True, True)


@pytest.mark.parametrize(
    "sent", [[messages.Verdict([1, 2])] * 2, [messages.Verdict([1, 9])], [messages.End([0, 1])]], ids=str
)
def test_a_guest_leaves_a_room_that_announces_impossible_places(sent):
    world = World()
    guest, _ = world.join(), world.join()
    world.start()
    world.wire_of(guest).down.extend((0, encode(message)) for message in sent)
    world.wait(1)
    assert guest.disconnect_reason == "senseless"


def test_only_the_host_stops_a_match_and_the_room_goes_on():
    world = World()
    host, other = world.join(), world.join()
    world.start()
    other.send(messages.Stop())
    world.wait(1)
    assert other.match.places is None
    host.send(messages.Stop())
    world.wait(1)
    stopped = other.match
    assert (stopped.places, other.lobby.playing) == ([], False)
    world.start()
    assert other.match is not stopped


@pytest.mark.parametrize("flood", ["matches", "rounds", "lines"])
def test_a_guest_leaves_a_room_that_asks_for_work_without_end(flood, monkeypatch):
    monkeypatch.setattr(journal, "LARGEST", 10_000)
    world = World()
    guest, _ = world.join(), world.join()
    world.start()
    message = {
        "matches": world.room.referee.begin,
        "rounds": messages.Round(2, 0),
        "lines": messages.Played(1, ["9999 +left"] * 100, 0, False),
    }[flood]
    world.wire_of(guest).down.extend([(0, encode(message))] * 30)
    world.wait(1)
    assert guest.disconnect_reason == "senseless"


def test_one_address_cannot_take_every_place_in_a_room():
    world = World()
    guests = [world.join(address="192.0.2.7") for _ in range(9)] + [world.join(address="192.0.2.8")]
    assert [guest.disconnect_reason for guest in guests] == [*[""] * 8, "full", ""]


def test_a_long_silence_saves_up_no_more_than_one_burst():
    limiter = RateLimiter(1, 3)
    assert [limiter.take(1, now) for now in (0, 100, 100, 100, 100)] == [True, True, True, True, False]


def test_a_new_handicap_makes_everyone_confirm_again():
    world = World()
    host, other = world.join(), world.join()
    other.set_ready()
    world.until(lambda: other.card.ready)
    host.send(messages.Handicap(other.member, 2))
    world.wait(1)
    assert (other.card.handicap, other.card.ready) == (2, False)
