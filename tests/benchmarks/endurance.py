"""200 games in one process, and start-up with 100,000 stored ones. Needs a display.

Run: uv run python -m tests.benchmarks.endurance [stored] [games]
"""

import gc
import os
import statistics
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.window import probe
from tests.support import Driver, play_a_little, top_out
from tetris.app.desktop.graphics import starting_graphics
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.profile.games.database import Database
from tetris.profile.games.replay_files import stamp_of


def many_games():
    with starting_graphics():
        import arcade
        from pyglet.media import Player

        from tetris.app.desktop.keyboard.keyboard import Keyboard
        from tetris.app.desktop.sound.speaker import Speaker
        from tetris.app.desktop.view import WindowView

        window = arcade.Window(1280, 720, antialiasing=False)
    driver, speaker = Driver(), Speaker()
    driver.host.play_sound = speaker.play
    view = WindowView(window, driver.app, driver.app.handle, Keyboard(window))
    for number in range(1, 201):
        driver.play(Setup.checked(list(MODES)[number % len(MODES)], number))
        for key in ("left", "space", "x", "space", "right", "space", "escape"):
            driver.keys(key)
            driver.wait(0.3)
            view.on_draw()
            window.flip()
        if driver.at == "PauseScene":  # In some modes, three careless pieces have already lost.
            driver.click("End game")
        driver.wait_for(lambda: driver.at != "PlayScene")
        driver.wait(0.6)
        view.on_draw()
        driver.keys("escape")
        if number % 50 == 0:
            gc.collect()
            megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") >> 20
            made, freed = window.ctx.stats.texture
            players = sum(issubclass(type(each), Player) for each in gc.get_objects())
            print(
                f"{number} games: {megabytes} MB, {made - freed} textures, {players} players, "
                f"{threading.active_count()} threads"
            )
    driver.app.close()
    window.close()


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


def games():
    with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
        many_games()


if __name__ == "__main__":
    for name in sys.argv[1:] or ("stored", "games"):
        globals()[name]()
