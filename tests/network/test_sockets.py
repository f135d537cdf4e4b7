"""The server, the link and discovery, on loopback."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from unittest.mock import Mock

import pytest
import truststore
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.conftest import unavailable
from tests.network.sockets import Proxy, free_port, in_thread, serving, until
from tests.support import tapped
from tetris import Button
from tetris.app.cli.main import main
from tetris.bot.bot_player import BotPlayer
from tetris.bot.strengths import STRENGTHS
from tetris.network import messages
from tetris.network.addresses import Invitation
from tetris.network.guest import guest as guest_module
from tetris.network.guest.guest import Guest
from tetris.network.guest.link import Opened
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Hello
from tetris.network.room import referee
from tetris.network.room_client import HostingClient, bot_controller_factory
from tetris.network.sockets import client
from tetris.network.sockets import hosting as hosting_module
from tetris.network.sockets import server as server_module
from tetris.network.sockets.client import SocketLink
from tetris.network.sockets.discovery import RoomBrowser
from tetris.network.sockets.hosting import Hosting
from tetris.network.wire import encode

TETRIS = [sys.executable, "-m", "tetris"]


@pytest.fixture
def server():
    with serving() as running:
        yield running


def visit(port, code="room", strength=1, **hello):
    way = Invitation.at("127.0.0.1", port, code)
    make_controller = bot_controller_factory(lambda seed: BotPlayer(STRENGTHS[strength], seed), lambda: None)
    guest = Guest(
        SocketLink([way]),
        Hello("Guest", **{"creates": True} | hello),
        partial(LiveMatch, make_controller=make_controller),
    )
    until(lambda: guest.lobby or guest.disconnect_reason or guest.is_knocking, guest.update)
    return guest


def raw(port, **details):
    return connect(f"ws://127.0.0.1:{port}/room", proxy=None, **details)


def test_a_match_through_delay_jitter_and_a_cut_ends_the_same_for_both(server, monkeypatch):
    monkeypatch.setattr(referee, "COUNTDOWN_SECONDS", 0.5)
    proxy = Proxy(server.port)
    with in_thread(proxy.run) as port:
        guests = far, near = visit(port, strength=5), visit(server.port, strength=5)

        def update():
            for guest in guests:
                guest.update()

        for guest in guests:
            guest.set_ready()
        until(lambda: far.match and far.match.seconds > 0.5, update)
        proxy.cut_until = time.monotonic() + 5
        until(lambda: not far.is_connected, update)
        assert far.match.levels[0].tally.pieces
        until(lambda: near.match.recorder.battle.tick > 400, update)
        far.match.own.session.controllers[0].poll = lambda: tapped(Button.HARD_DROP)
        until(lambda: far.ended and near.ended, update)
        assert far.match.places == near.match.places == [2, 1]
        assert far.match.recorder.transcript.lines == near.match.recorder.transcript.lines
        assert far.pings[far.member] >= 500
        far.leave()


def test_a_bot_joins_from_the_command_line_and_its_record_checks(tmp_path, capsys):
    with subprocess.Popen([*TETRIS, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            record = tmp_path / "match.replay"
            with subprocess.Popen(
                [*TETRIS, "join", url, "--bot", "4", "--record", record], stdout=subprocess.PIPE
            ) as bot:
                guest = visit(url.split(":")[2].partition("/")[0], "code")
                guest.set_ready()
                until(lambda: guest.match and guest.match.own, guest.update)
                guest.match.own.session.controllers[0].poll = lambda: tapped(Button.HARD_DROP)
                until(lambda: guest.ended, guest.update)
                assert json.loads(bot.communicate()[0]) == {"won": True, "place": 1}
        finally:
            server.terminate()
    until(lambda: guest.disconnect_reason, guest.update)
    disconnect_reason = (
        "lost" if sys.platform == "win32" else "stopped"
    )  # There, `terminate` gives no warning.
    assert (guest.disconnect_reason, main(["replay", str(record), "--check"])) == (disconnect_reason, 0)
    state = json.loads(capsys.readouterr().out)
    assert (state["won"], len(state["players"])) == (True, 2)


def test_bots_join_teams_from_the_command_line_and_each_of_the_winners_has_won(server, monkeypatch, capsys):
    monkeypatch.setattr(referee, "COUNTDOWN_SECONDS", 0.1)
    monkeypatch.setattr("tetris.app.cli.rooms.graceful_shutdown", lambda _: nullcontext())
    guest, url = visit(server.port), f"ws://127.0.0.1:{server.port}/room"
    guest.set_ready()
    with ThreadPoolExecutor() as threads:
        bots = [
            threads.submit(main, ["join", url, "--bot", "1", "--team", "2", "--players", "3"])
            for _ in range(2)
        ]
        until(lambda: guest.match and guest.match.own, guest.update)
        guest.match.own.session.controllers[0].poll = lambda: tapped(Button.HARD_DROP)
        until(lambda: all(bot.done() for bot in bots), guest.update)
    assert [card.team for card in guest.match.players] == [0, 2, 2]
    assert capsys.readouterr().out.count('{"won": true, "place": 1}') == 2


def test_a_room_that_has_used_its_share_rests_while_others_go_on(server):
    busy = visit(server.port, "busy")
    share, now = server._share_of(server.rooms["busy"]), time.monotonic()
    share.spend(0.25, now)
    rests_until = now + share.rest_needed(now)
    busy.set_ready()
    quiet = visit(server.port, "quiet")
    quiet.set_ready()
    until(lambda: quiet.card.ready, quiet.update)
    until(lambda: busy.card.ready, busy.update)
    assert time.monotonic() >= rests_until > now


def test_serving_loads_no_graphics():
    code = (
        "import sys, tetris.app.cli.main, tetris.network.sockets.server; print({'pyglet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_each_failure_to_join_has_its_own_reason(server, monkeypatch, capsys):
    assert visit(server.port, creates=False).disconnect_reason == "absent"
    assert visit(server.port, protocol=99).disconnect_reason == "newer"
    assert visit(free_port()).disconnect_reason == "shut"
    monkeypatch.setattr(server_module, "MOST_ROOMS", 1)
    assert (visit(server.port, "one").disconnect_reason, visit(server.port, "two").disconnect_reason) == (
        "",
        "busy",
    )
    assert main(["serve", "--port", str(server.port)]) == 1
    assert f"Port {server.port} is in use" in capsys.readouterr().err
    monkeypatch.setattr(guest_module, "SECONDS_TO_ANSWER", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        assert main(["join", f"ws://127.0.0.1:{deaf.getsockname()[1]}/a", "--bot", "1"]) == 1
    assert "firewall" in capsys.readouterr().err


def test_a_game_that_is_confined_to_loopback_calls_nothing_else(monkeypatch):
    monkeypatch.setattr(client, "_NoRedirects", pytest.fail)
    guest = Guest(SocketLink([Invitation("ws://elsewhere.invalid", "a")]), Hello("A"), None)
    assert until(lambda: guest.disconnect_reason, guest.update) == "confined"


def test_a_web_page_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        raw(server.port, origin="http://127.0.0.1")


def test_those_who_stall_or_send_too_much_are_dropped_and_the_room_goes_on(server, monkeypatch):
    monkeypatch.setattr(server_module, "SECONDS_TO_GREET", 0.3)
    host = visit(server.port)
    with raw(server.port) as mute, raw(server.port) as loud:
        loud.send(encode(Hello("Loud")))
        loud.send("x" * 100_000)
        for websocket in (mute, loud):
            with pytest.raises(ConnectionClosed):
                while True:
                    websocket.recv(30)
    assert len(visit(server.port).lobby.members) >= 2
    host.update()
    assert not host.disconnect_reason


def test_a_slow_reader_is_dropped_not_buffered(server, monkeypatch):
    monkeypatch.setattr(server_module, "SECONDS_BLOCKED", 0.2)
    with raw(server.port, max_queue=1, close_timeout=0) as deaf:
        deaf.send(encode(Hello("Deaf", creates=True)))
        (member,) = until(lambda: "room" in server.rooms and server.rooms["room"].members)
        journal = server.rooms["room"]._journal  # The room may close before the last message is added.
        for _ in range(700):
            journal.add(messages.Played(0, ["x" * 400] * 100, 0, False))
        until(lambda: member.connection is None)


def test_connections_are_limited_from_their_first_byte(server, monkeypatch):
    monkeypatch.setattr(server_module, "MOST_CONNECTIONS", 3)
    with ExitStack() as idlers:
        for _ in range(3):
            idlers.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert visit(server.port).disconnect_reason
    until(lambda: visit(server.port).lobby)


@contextmanager
def open_room(port, code, client=None):
    """Gives the connection, and what the server says first."""
    headers = {"X-Forwarded-For": f"192.0.2.99, {client}"} if client else {}
    with connect(f"ws://127.0.0.1:{port}/{code}", proxy=None, additional_headers=headers) as websocket:
        websocket.send(encode(Hello("Pest", creates=True)))
        yield websocket, json.loads(websocket.recv(30))


@pytest.mark.parametrize("answers_a_ping", [False, True])
def test_rooms_that_one_client_opens_and_deserts_do_not_fill_the_server(server, monkeypatch, answers_a_ping):
    for limit in ("MOST_ROOMS", "MOST_ROOMS_FROM_THIS_MACHINE"):
        monkeypatch.setattr(server_module, limit, getattr(server_module, limit) // 10)
    for number in range(server_module.MOST_ROOMS + 5):
        with open_room(server.port, f"room{number}") as (websocket, first):
            assert first["type"] == "welcome"
            if answers_a_ping:
                websocket.send(encode(messages.Pong(0)))
    assert visit(server.port, "mine").lobby
    until(lambda: len(server.rooms) <= (server_module.MOST_ROOMS_FROM_THIS_MACHINE if answers_a_ping else 1))


@pytest.mark.parametrize("client", ["192.0.2.1", "2001:db8::{}", None])
def test_one_address_holds_only_its_share_of_the_rooms(server, monkeypatch, client):
    """The addresses are only named in a header, as a proxy on this machine would name them."""
    monkeypatch.setattr(server_module, "MOST_ROOMS_FROM_THIS_MACHINE", 8)
    with ExitStack() as held:
        answers = []
        for number, address in enumerate([client] * 9 + ["192.0.2.2"]):
            named = address and address.format(number)
            _, first = held.enter_context(open_room(server.port, f"room{number}", named))
            answers.append(first.get("why"))
    assert answers == [None] * 8 + ["greedy", None]


def test_a_room_goes_with_its_last_member(server):
    visit(server.port).leave()
    until(lambda: not server.rooms)


def test_a_hosted_room_wants_its_code_and_tells_all_when_it_closes():
    hosting = Hosting("Host", pytest.fail)
    host = visit(hosting.port, hosting.invitation.code)
    assert hosting.invitation == Invitation.at("127.0.0.1", hosting.port, hosting.local_invitation.code)
    assert (visit(hosting.port, "guess").disconnect_reason, visit(hosting.port, "").is_knocking) == (
        "code",
        True,
    )
    hosting.close()
    until(lambda: host.disconnect_reason, host.update)
    assert host.disconnect_reason == "closed"


def test_a_room_is_announced_once_and_only_when_its_host_can_answer_a_knock(monkeypatch):
    announcement = Mock()
    monkeypatch.setattr(hosting_module, "Announcement", announcement)
    host = HostingClient(Hello("Host"), None, None, pytest.fail)
    until(lambda: announcement.called, host.update)
    assert host.guest.is_host
    assert visit(announcement.call_args.args[-1], "").is_knocking
    host.update()
    host.leave()
    assert (announcement.call_count, announcement.return_value.close.call_count) == (1, 1)


HOST = """
import sys
from functools import partial
from tetris.network.room_client import HostingClient
from tetris.network.messages import Admit, Hello
import time
host = HostingClient(Hello("Zoë"), None, None, print)
print(host.invitation, flush=True)
while not (host.guest.lobby and host.guest.lobby.knocking):
    host.update(), time.sleep(0.01)
host.guest.send(Admit(host.guest.lobby.knocking[0].member))
sys.stdin.read()
host.leave()
time.sleep(1.5)
"""
SEEKER = """
from tests.network.sockets import until
from tetris.network.guest.guest import Guest
from tetris.network.messages import Hello
from tetris.network.sockets.client import SocketLink
from tetris.network.sockets.discovery import RoomBrowser
browser = RoomBrowser()
(room,) = until(lambda: browser.rooms)
guest = Guest(SocketLink(room.ways), Hello("Seeker"), None)
until(lambda: guest.lobby or guest.disconnect_reason, guest.update)
assert not guest.disconnect_reason, guest.disconnect_reason
print(ascii(room.name), *room.ways, len(guest.lobby.members), flush=True)
until(lambda: not browser.rooms)
"""


def test_a_room_is_found_and_joined_from_another_network_namespace():
    if sys.platform != "linux" or os.geteuid():
        pytest.skip("only root on Linux can make namespaces")
    if not shutil.which("ip"):
        unavailable("it needs iproute2")
    here, there = (f"tetris-{side}{os.getpid()}" for side in "ab")

    def ip(words):
        return subprocess.run(["ip", *words.split()], capture_output=True).returncode

    def start(namespace, program):
        command = [
            "ip",
            "netns",
            "exec",
            namespace,
            "env",
            "-u",
            "TETRIS_BIND",
            sys.executable,
            "-c",
            program,
        ]
        process = cleanup.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        cleanup.callback(process.kill)
        return process

    with ExitStack() as cleanup:
        for namespace in (here, there):
            if ip(f"netns add {namespace}"):
                pytest.skip("this system allows no network namespaces")
            cleanup.callback(ip, f"netns del {namespace}")
        assert not ip(f"link add lan netns {here} type veth peer name lan netns {there}")
        for number, namespace in enumerate((here, there), 1):
            for words in (f"addr add 192.168.77.{number}/24 dev lan", "link set lan up", "link set lo up"):
                assert not ip(f"-n {namespace} {words}")
        host, seeker = start(here, HOST), start(there, SEEKER)
        assert host.stdout.readline().startswith("ws://192.168.77.1:7654/")
        assert seeker.stdout.readline().split() == [ascii("Zoë"), "ws://192.168.77.1:7654/", "2"]
        host.stdin.close()
        assert seeker.wait() == 0


def test_the_server_holds_no_message_back_to_send_it_with_the_next():
    with serving() as server:
        guest = Guest(
            SocketLink([Invitation.at("127.0.0.1", server.port, "quick")]), Hello("Ada", creates=True), None
        )
        until(lambda: guest.lobby, guest.update)
        ((peer,),) = server._peers.values()
        assert peer.websocket.transport.get_extra_info("socket").getsockopt(
            socket.IPPROTO_TCP, socket.TCP_NODELAY
        )
        guest.leave()


def test_a_name_whose_first_address_is_silent_is_tried_on_its_second(server, monkeypatch):
    connect_to, look_up = asyncio.SelectorEventLoop.sock_connect, socket.getaddrinfo

    async def silent_on_the_first(loop, sock, address):
        await (asyncio.Event().wait() if address[0] == "127.0.0.2" else connect_to(loop, sock, address))

    def both(host, *rest, **options):
        return [look_up(each, *rest, **options)[0] for each in ("127.0.0.2", "127.0.0.1")]

    monkeypatch.setattr(asyncio, "new_event_loop", asyncio.SelectorEventLoop)
    monkeypatch.setattr(asyncio.SelectorEventLoop, "sock_connect", silent_on_the_first)
    monkeypatch.setattr(socket, "getaddrinfo", both)
    link = SocketLink([Invitation(f"ws://localhost:{server.port}", "room")])
    link.dial()
    assert isinstance(until(link.poll)[0], Opened)
    link.close()


@pytest.mark.parametrize("address", ["0.0.0.0", "::"])
def test_every_address_means_both_ip_versions(monkeypatch, address):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", create := Mock())
    server_module.listen(address, 7654)
    assert (create.call_args.args, create.call_args.kwargs["dualstack_ipv6"]) == ((("::", 7654),), True)


def test_a_secure_link_trusts_the_systems_certificates(monkeypatch):
    monkeypatch.setattr(client, "_NoRedirects", dial := Mock(side_effect=OSError))
    link = SocketLink([Invitation("wss://localhost", "room")])
    link.dial()
    until(link.poll)
    context = dial.call_args.kwargs["ssl"]
    assert isinstance(context, truststore.SSLContext) and context.check_hostname


def test_a_room_whose_host_has_died_leaves_the_list():
    name = f"Host {free_port()}"
    code = (
        "from tetris.network.sockets import discovery as d; d._SECONDS_TO_LIVE = 2;"
        f"d.Announcement({name!r}, ['127.0.0.1'], 9); input()"
    )
    room_browser = RoomBrowser()
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE) as host:
        try:
            until(lambda: name in [room.name for room in room_browser.rooms])
        finally:
            host.kill()
    until(lambda: name not in [room.name for room in room_browser.rooms])
    assert name in [room.name for room in room_browser._found.values()], "zeroconf now forgets it by itself"
    room_browser.close()


def test_discovery_that_is_bound_to_loopback_answers_no_other_machine(monkeypatch):
    sent = []

    def answer_three(_thread, network):
        for address in ("192.0.2.1", "127.0.0.1", None):
            network.async_send("answer", address, 5353)

    monkeypatch.setattr("zeroconf.Zeroconf.async_send", lambda _, out, address, *rest: sent.append(address))
    monkeypatch.setattr(RoomBrowser, "_begin", answer_three)
    room_browser = RoomBrowser()
    until(lambda: None in sent)
    room_browser.close()
    assert sent == ["127.0.0.1", None]
