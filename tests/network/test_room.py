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
from tetris.network.wire import BadMessageError, decode, encode


def names(guest):
    return [card.name for card in guest.lobby.members]


def test_without_the_code_a_guest_waits_and_sees_nothing_until_let_in():
    world = World()
    host, other = world.join("Host"), world.join("Other")
    welcome, unwelcome = (world.join(name, has_code=False) for name in ("Yes", "No"))
    other.send(messages.Admit(host.lobby.knocking[0].member))
    world.wait(30)
    assert (welcome.lobby, welcome.pings, welcome.farewell, other.lobby.knocking) == (None, {}, "", [])
    yes, no = host.lobby.knocking
    host.send(messages.Admit(yes.member))
    host.send(messages.Remove(no.member))
    world.wait(1)
    assert (names(welcome), unwelcome.farewell) == (["Host", "Other", "Yes"], "declined")


def test_a_removed_guest_cannot_walk_back_in_but_the_hosts_bots_can():
    world = World()
    host, pest = world.join("Host"), world.join("Pest")
    pest.send(messages.Remove(host.member))
    host.send(messages.Remove(pest.member))
    world.wait(1)
    assert (pest.farewell, world.join("Pest").is_knocking) == ("removed", True)
    assert world.join(hello=Hello("Pest", token=pest.token)).farewell == "expired"
    assert names(world.join(hello=Hello("Bot", bot=1, sponsor=host.token))) == ["Host", "Bot"]


def test_a_seat_is_taken_back_only_with_its_token():
    world = World()
    first = world.join("First")
    assert world.join(hello=Hello("First", token="é" + first.token[1:])).farewell == "expired"
    second = world.join(hello=Hello("Anyone", token=first.token))
    world.wait(1)
    assert (first.farewell, second.member, names(second)) == ("replaced", first.member, ["First"])


def test_eight_play_eight_watch_and_the_next_is_told_that_it_is_full():
    world = World()
    guests = [world.join() for _ in range(17)]
    assert [guest.card.watches for guest in guests[:16]] == [False] * 8 + [True] * 8
    assert guests[16].farewell == "full"


def test_a_match_needs_two_who_are_ready_for_the_present_terms():
    world = World()
    host = world.join()
    host.send(messages.Ready(True))
    other, watcher = world.join(), world.join()
    watcher.send(messages.Watch(True))
    world.wait(1)
    host.send(messages.Choose("race", 3))
    world.wait(1)
    other.send(messages.Ready(True))
    world.wait(1)
    assert not world.room.referee
    host.send(messages.Ready(True))
    world.wait(1)
    assert (len(watcher.match.players), watcher.match.setup.options["rounds"]) == (2, 3)


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        (["not JSON"], "nonsense"),
        (["[" * 30_000], "nonsense"),
        (['{"type":"ready","on":1}'], "nonsense"),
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
    assert (pest.farewell, host.farewell, names(host)) == (why, "", ["Host"])


@pytest.mark.parametrize(("change", "why"), [({"protocol": 99}, "newer"), ({"rules": 1}, "older")])
def test_another_version_is_told_so_whatever_else_it_says(change, why):
    with pytest.raises(BadMessageError, match=why):
        decode(json.dumps(json.loads(encode(Hello("A"))) | change | {"novel": []}), FROM_GUESTS)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
)


@given(st.sampled_from(FROM_GUESTS + FROM_ROOMS), st.data())
def test_the_reader_takes_a_message_or_refuses_it(kind, data):
    record = {"type": kind.__name__.lower()} | {name: data.draw(VALUES) for name in kind._fields}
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


def test_codes_are_long_and_servers_may_be_behind_a_path():
    assert len({new_code() for _ in range(1000)}) == 1000 and len(new_code()) == 10
    assert read_server("wss://example.org/tetris/") == "wss://example.org/tetris"
