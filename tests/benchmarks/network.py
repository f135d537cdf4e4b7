"""Rooms under strain. All of it stays on loopback, or has no sockets.

Run: uv run python -m tests.benchmarks.network simulate [MATCHES] | load [MINUTES]
"""

import asyncio
import gc
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from websockets.asyncio.client import connect

from tests.network.simulation import World, rough_match
from tetris.bot.search import Effort
from tetris.bot.strengths import Strength
from tetris.network import messages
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
    garbage = cuts = 0
    for seed in range(matches):
        print(f"seed {seed}", end="\r", flush=True)
        rows, count = rough_match(seed)
        garbage, cuts = garbage + rows, cuts + count
    assert garbage and cuts, "nothing was put to the test"
    print(f"{matches:,} matches with {cuts:,} cuts and {garbage:,} rows of garbage: no disagreement")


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


if __name__ == "__main__":
    {"simulate": simulate, "load": load}[sys.argv[1]](*map(int, sys.argv[2:]))
