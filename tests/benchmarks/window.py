"""The real window, beside an empty one and Arcade's own loop.

Needs Linux, X with a window manager, and xdotool.
Run: uv run python -m tests.benchmarks.window [start] [first_key] [latency] [idle] [stutter] [battle] [four]
The last three take a length in seconds for each look, as in `stutter=30`.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path


@contextmanager
def probe(*arguments, output=subprocess.PIPE):
    command = [sys.executable, Path(__file__).with_name("probe.py"), *arguments]
    with subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
            assert process.poll() is None, f"the probe {arguments} ended by itself; is there a display?"
        finally:
            process.kill()


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=True).stdout.strip()


def proc(process, name):
    return Path(f"/proc/{process.pid}/{name}").read_text()


def warm_caches():
    """Cache the bytecode of both sides, as an installation does, and let the game write its settings."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for role in ("empty", "start"):
        with probe(role) as process:
            assert process.stdout.readline(), "no frame was drawn; is there a display?"
            time.sleep(1)


def start():
    warm_caches()
    seconds, megabytes = {"empty": [], "start": []}, {}
    for _ in range(9):
        for role, times in seconds.items():
            began = time.perf_counter()
            with probe(role) as process:
                assert process.stdout.readline(), "no frame was drawn; is there a display?"
                times.append(time.perf_counter() - began)
    empty, ours = map(statistics.median, seconds.values())
    print(f"to the first frame: {ours:.2f} s; an empty window {empty:.2f} s; {ours / empty:.2f}×")
    for name, arguments in (
        ("empty", ["empty"]),
        ("marathon", ["start", "play", "marathon"]),
        ("versus", ["start", "play", "versus"]),
    ):
        with probe(*arguments) as process:
            assert process.stdout.readline(), "no frame was drawn"
            time.sleep(6)
            family = subprocess.run(
                ["pgrep", "-P", str(process.pid)], capture_output=True, text=True
            ).stdout.split()
            sizes = [Path(f"/proc/{pid}/statm").read_text().split()[1] for pid in (process.pid, *family)]
            megabytes[name] = round(sum(map(int, sizes)) * os.sysconf("SC_PAGESIZE") / 2**20)
    print(f"resident MB, child processes included: {megabytes}")


def first_key():
    warm_caches()
    for name, code in (("Down", 116), ("Enter", 36)):
        waits = []
        for delay in range(0, 400, 25):
            with probe("first-key", str(code), str(delay / 1000)) as process:
                waits.append(1000 * float(process.stdout.readline()))
        print(
            f"{name} to its frame: {waits[0]:.0f} ms just after the first frame;"
            f" in the next 0.4 s, median {statistics.median(waits):.0f} ms and at worst {max(waits):.0f} ms"
        )


def latency():
    for _ in each_look():
        time_keys()


def time_keys():
    medians = []
    for role in ("keys", "default-loop"):
        with tempfile.TemporaryFile("w+") as log, probe(role, "play", "marathon", output=log):
            time.sleep(5)
            # One xdotool for all the keys, since starting a process would compete with the frame.
            pauses = [f"{random.uniform(0.03, 0.06):.4f}" for _ in range(200)]
            xdotool(
                *(
                    word
                    for n, pause in enumerate(pauses)
                    for word in ("key", ("Left", "Right")[n % 2], "sleep", pause)
                )
            )
            delays = [seconds * 1000 for (seconds,) in lines_of(log)]
            assert len(delays) > 0.9 * len(pauses), "the keys did not arrive; is there a window manager?"
            medians.append(statistics.median(delays))
    print(
        "key to flip: {:.1f} ms; on Arcade's loop {:.1f} ms; ".format(*medians)
        + f"{medians[0] / medians[1]:.2f}×"
    )


def idle():
    def share(process):
        time.sleep(5)
        before = sum(map(int, proc(process, "stat").split()[13:15]))
        time.sleep(12)
        return (sum(map(int, proc(process, "stat").split()[13:15])) - before) / os.sysconf("SC_CLK_TCK") / 12

    with tempfile.TemporaryFile() as log, probe("scenes", "play", "marathon", output=log) as process:
        time.sleep(5)
        xdotool("key", "Left", "space", "Escape")
        paused = share(process)
        log.seek(0)
        assert log.read().split()[-1:] == [b"PauseScene"], "it did not pause; is there a window manager?"
        print(f"paused: {paused:.1%} of a core")
        xdotool("getactivewindow", "windowminimize")
        print(f"minimised: {share(process):.1%}")
    with probe("start") as process:
        assert process.stdout.readline(), "no frame was drawn"
        time.sleep(3)
        with probe("empty"):
            print(f"title without focus: {share(process):.1%}")


def stutter(seconds=300):
    for _ in each_look("[modes.versus]\nstrength = 10\nrounds = 9\n"):
        times, paces = zip(*logged(seconds + 3, "bots", "play", "versus", "--seed", "1")[60:], strict=True)
        assert statistics.median(paces) > 1, "the bots did not play"
        print_gaps(times)


def battle(seconds=60):
    for _ in each_look("[rooms]\nbots = 7\nstrength = 10\n"):
        times, paces, overtimes = zip(*logged(seconds + 6, "battle")[240:], strict=True)
        assert statistics.median(paces) > 1, "the bots did not play"
        print_gaps(times)
        print(f"seven of strength 10: {statistics.median(paces):.2f} pieces a second each")
        print(f"at worst {max(overtimes):.0f} ticks late in ten pieces")


def four(seconds=60):
    for _ in each_look():
        times, paces, wells, spent = zip(*logged(seconds + 6, "four")[240:], strict=True)
        assert statistics.median(paces) > 1 and statistics.median(wells) == 4, "four did not play"
        print_gaps(times)
        costs = [1000 * (after - before) for before, after in pairwise(spent)]
        *_, highest = percentiles = statistics.quantiles(costs, n=100)
        print(f"CPU a frame: {percentiles[49]:.1f} ms; 99% within {highest:.1f} ms")


def each_look(settings=""):
    for theme in ("plain", "journey"):
        text = f'{settings}[appearance]\ntheme = "{theme}"\n'
        Path(os.environ["TETRIS_HOME"], "settings.toml").write_text(text)
        print(theme, end=": ")
        yield theme


def stolen_seconds():
    """Say how long this virtual machine has waited for its host's processors. That makes frames late too."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def logged(seconds, *arguments):
    with tempfile.TemporaryFile("w+") as log:
        before = stolen_seconds()
        with probe(*arguments, output=log):
            time.sleep(seconds)
        print(f"other machines took {(stolen_seconds() - before) / seconds:.1%} of a core", end="; ")
        return lines_of(log)


def lines_of(log):
    log.seek(0)
    return [list(map(float, line.split())) for line in log.readlines()[:-1]]


def print_gaps(times):
    gaps = [after - before for before, after in pairwise(times)]
    slow = sum(gap > 0.025 for gap in gaps)
    print(f"{len(gaps) / sum(gaps):.1f} frames a second")
    print(
        f"{slow} of {len(gaps)} frames over 25 ms ({slow / len(gaps):.3%}); longest {max(gaps) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    for argument in sys.argv[1:] or ("start", "first_key", "latency", "idle", "stutter", "battle", "four"):
        name, *seconds = argument.split("=")
        with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
            globals()[name](*map(int, seconds))
