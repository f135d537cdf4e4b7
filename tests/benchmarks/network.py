"""Rooms under strain. All of it stays on loopback, or has no sockets.

Run: uv run python -m tests.benchmarks.network simulate [MATCHES] | load [MINUTES] | costly
"""

import asyncio
import gc
import json
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

from websockets.asyncio.client import connect

from tests.network.simulation import World, costliest_mode, rough_match
from tests.network.sockets import until
from tetris.bot.search import Effort
from tetris.bot.strengths import Strength
from tetris.network import messages
from tetris.network.addresses import Invitation
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch, MatchClient
from tetris.network.sockets.client import SocketLink
from tetris.network.wire import encode

ROOMS, SEED = 100, 7
# The real server on one core, but dealing the pieces that the input was recorded with.
SERVER = f"""
import os, sys
from tetris.game.modes import setup
setup.fresh_seed = lambda: {SEED}
os.sched_setaffinity(0, [0])
from tetris.app.cli.main import main
main(["serve", "--port", "0"])
"""


def simulate(matches=1000):
    counts = Counter()
    for seed in range(matches):
        print(f"seed {seed}", end="\r", flush=True)
        counts.update(rough_match(seed))
    assert all(counts.values()), f"something was not put to the test: {counts}"
    print(f"{matches:,} matches, no disagreement:", ", ".join(f"{n:,} {name}" for name, n in counts.items()))


def recorded_match():
    """Each player's batches. Garbage was taken half a second late, so it is due on loopback too."""
    world, batches = World(), ([], [])
    world.room._next_seed = lambda: SEED
    for own in batches:
        guest = world.join(strength=Strength(17, 2, Effort(300, 2)), delay=0.25)
        world.wire_of(guest).tamper = lambda text, own=own: own.append(json.loads(text)) or text
    world.start()
    world.finish()
    return [[each for each in own if each["type"] == "lines"] for own in batches]


async def send_round(websocket, batches, number, starts_at, sent):
    for batch in batches:
        await asyncio.sleep(starts_at + batch["tick"] / 60 - time.monotonic())
        sent[batch["tick"]] = time.monotonic()
        await websocket.send(json.dumps(batch | {"round": number}))


async def play(url, batches, sent, delays, ends, joined):
    """`sent` is this player's times by tick, then the other's."""
    async with connect(url, proxy=None, compression=None, ping_interval=None) as websocket:
        await websocket.send(encode(messages.Hello("Load", creates=True)))
        await websocket.send(encode(messages.Ready(True)))
        sending = None
        async for text in websocket:
            joined.set()
            message = json.loads(text)
            if message["type"] == "played":
                assert "retire" not in text, text
                if message["seat"] != sent[2]:
                    delays.append(time.monotonic() - sent[1].get(message["tick"], time.monotonic()))
            elif message["type"] == "ping":
                await websocket.send(encode(messages.Pong(message["now"])))
            elif message["type"] == "round":
                sending = asyncio.create_task(
                    send_round(websocket, batches, message["round"], message["at"], sent[0])
                )
            elif message["type"] == "end":
                sending.cancel()
                ends.append(message["places"])
                await websocket.send(encode(messages.Ready(True)))


async def hold(url, server, minutes, batches):
    delays, ends, tasks = [], [], []
    for room in range(ROOMS):
        times = {}, {}
        for seat in (0, 1):
            sent, joined = (times[seat], times[1 - seat], seat), asyncio.Event()
            tasks.append(asyncio.create_task(play(f"{url}{room}", batches[seat], sent, delays, ends, joined)))
            await joined.wait()
        await asyncio.sleep(0.137)
    delays.clear()
    used, megabytes = cpu_seconds(server), []
    for _ in range(minutes):
        done, _ = await asyncio.wait(tasks, timeout=60, return_when=asyncio.FIRST_COMPLETED)
        if done:
            raise SystemExit(f"A player was dropped: {done.pop().exception()!r}")
        megabytes.append(int(Path(f"/proc/{server.pid}/statm").read_text().split()[1]) * 4 // 1024)
    assert ends, "no match ended"
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{len(delays):,} relays: median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
    )
    print(f"{len(ends) // 2} matches ended; {(cpu_seconds(server) - used) / minutes / 60:.0%} of a core")
    print(f"resident MB after each minute: {megabytes}")


def cpu_seconds(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15])) / os.sysconf(
        "SC_CLK_TCK"
    )


def load(minutes=10):
    batches = recorded_match()
    seconds = batches[0][-1]["tick"] / 60
    print(
        f"a match of {seconds:.0f} s, with {sum(len(each['lines']) for each in batches[0]) / seconds:.0f} "
        "lines a second"
    )
    os.sched_setaffinity(0, [os.cpu_count() - 1])
    gc.disable()  # The load's own pauses would count against the server.
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE, text=True) as server:
        try:
            asyncio.run(hold(server.stdout.readline().split()[-1], server, minutes, batches))
        finally:
            server.terminate()


def costly():
    """Eight players of the costliest mode come back from a cut together, while another room is in use."""
    gc.disable()  # This program's own pauses would count against the server and the spectator.
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE, text=True) as server:
        try:
            _play_costly(server.stdout.readline().split()[-1].rpartition("/")[0], server)
        finally:
            server.terminate()


def _play_costly(url, server, ticks=600):
    def enter(code, kind):
        link, opener = SocketLink([Invitation(url, code)]), partial(kind, make_controller=None)
        guest = Guest(link, messages.Hello("Load", creates=True), opener)
        until(lambda: guest.lobby, guest.update)
        return guest

    class Absent(MatchClient):
        def _begin_round(self, number):
            pass

    players = [enter("costly", Absent) for _ in range(2)]
    watcher, neighbour = enter("costly", LiveMatch), enter("quiet", LiveMatch)
    frames, answers = [], []

    def update():
        started = time.thread_time()
        watcher.update()
        frames.append(time.thread_time() - started)
        for guest in (*players, neighbour):
            guest.update()

    watcher.send(messages.Watch(True))
    players[0].send(messages.Choose(mode=costliest_mode()))
    until(lambda: all(each.terms.choice.mode and len(each.players) == 2 for each in players), update)
    for guest in players:
        guest.send(messages.Seats([messages.Person("Load")] * 4))
        guest.set_ready()
    until(lambda: watcher.match and watcher.match.seconds > ticks / 60, update)
    used, started = cpu_seconds(server), time.monotonic()
    for guest in players:
        for seat in guest.match.seats:
            guest.send(messages.Lines(1, 0, [], ticks, seat))
    while watcher.match.recorder.battle.tick < ticks - 1 and watcher.match.places is None:
        asked, wanted = time.monotonic(), not neighbour.card.ready
        neighbour.set_ready(wanted)
        until(lambda wanted=wanted: neighbour.card.ready == wanted, neighbour.update)
        answers.append(time.monotonic() - asked)
        update()
        time.sleep(0.02)
    used, passed = cpu_seconds(server) - used, time.monotonic() - started
    print(f"the server worked for {used:.1f} s in {passed:.1f} s")
    for name, times in (
        ("the other room's answers", answers),
        ("a spectator's frames", frames[-len(answers) :]),
    ):
        print(f"{name}: median {statistics.median(times) * 1000:.1f} ms, slowest {max(times) * 1000:.1f} ms")


if __name__ == "__main__":
    {"simulate": simulate, "load": load, "costly": costly}[sys.argv[1]](*map(int, sys.argv[2:]))
