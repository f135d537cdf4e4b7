"""Start-up with 100,000 stored games, and memory over an hour of play. Needs a display.

Run: uv run python -m tests.benchmarks.endurance [stored] [hour]
"""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.hour import play_for
from tests.benchmarks.window import probe
from tests.support import Driver, play_a_little, top_out
from tetris.profile.games.database import Database
from tetris.profile.games.replay_files import stamp_of


def fill(count):
    """Store so many games, as copies of two real replays with made-up results. Half are short tries."""
    driver = Driver()
    for mode in ("marathon", "sprint"):
        play_a_little(driver, mode)
        top_out(driver)
    driver.app.close()
    paths, originals = driver.app.paths, list(driver.app.archive.records.by_file.values())
    copies = []
    for n in range(count - 2):
        record, path = originals[n % 2], paths.replays / f"{n}.replay"
        path.write_bytes((paths.replays / record.file).read_bytes())
        closing = replace(record.closing, score=n * 7919 % 50_000, date=f"2026-01-01T00:00:00.{n:06}+00:00")
        copies.append(record._replace(file=path.name, stamp=stamp_of(path), closing=closing))
    Database(paths.scores).store(copies)


def first_frame():
    began = time.perf_counter()
    with probe("start") as process:
        assert process.stdout.readline(), "no frame was drawn; is there a display?"
        return time.perf_counter() - began


def time_lists(count):
    began = time.perf_counter()
    driver = Driver()
    assert len(driver.app.archive.records.by_file) == count, "the games were not all read"
    print(f"{count:,} games: read in the background in {time.perf_counter() - began:.2f} s", end="")
    for labels in (
        ["Records"],
        *(["Records", page] for page in ("Statistics", "High scores")),
        ["Records", "Statistics", "Charts"],
        ["Play"],
    ):
        began = time.perf_counter()
        for label in labels:
            driver.click(label)
        driver.screen()
        print(f"; {labels[-1]} {(time.perf_counter() - began) * 1000:.1f} ms", end="")
        driver.app.scenes.pop_to_root()
        driver.settle()
    print()
    driver.app.close()


def stored():
    with tempfile.TemporaryDirectory() as root:
        starts = {10: [], 100_000: []}
        for step in [fill, *[lambda count: starts[count].append(first_frame())] * 15, time_lists]:
            for count in starts:
                os.environ["TETRIS_HOME"] = str(Path(root, str(count)))
                step(count)
    few, many = map(statistics.median, starts.values())
    print(f"first frame: {few:.2f} s with 10 games, {many:.2f} s with 100,000; {many / few:.2f}×")


def hour():
    with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
        play_for(minutes=60)


if __name__ == "__main__":
    for name in sys.argv[1:] or ("stored", "hour"):
        globals()[name]()
