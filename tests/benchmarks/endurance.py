"""200 games in one process, and start-up with 10,000 stored ones. Needs a display.

Run: uv run python -m tests.benchmarks.endurance
"""

import gc
import os
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.window import probe
from tests.support import Driver, play_a_little, top_out
from tetris.frontend.graphics import starting_graphics
from tetris.modes.catalog import MODES
from tetris.modes.setup import Setup
from tetris.storage.games.database import Database
from tetris.storage.games.replay_files import stamp_of


def many_games():
    with starting_graphics():
        import arcade
        from pyglet.media import Player

        from tetris.frontend.keyboard.keyboard import Keyboard
        from tetris.frontend.sound.speaker import Speaker
        from tetris.frontend.view import WindowView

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
        if driver.at == "PauseScreen":  # In some modes, three careless pieces have already lost.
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


def stored_games(count):
    driver = Driver()
    play_a_little(driver)
    top_out(driver)
    driver.app.close()
    paths, (record,) = driver.app.paths, driver.app.archive.records.by_file.values()
    copies = [
        record._replace(
            file=f"{n}.replay",
            stamp=stamp_of(paths.replays / record.file),
            closing=replace(
                record.closing, score=n * 7919 % 50_000, date=f"2026-01-01T00:00:00.{n:06}+00:00"
            ),
        )
        for n in range(count - 1)
    ]
    Database(paths.scores).store(copies)
    for copy in copies:
        os.link(paths.replays / record.file, paths.replays / copy.file)

    starts = []
    for _ in range(5):
        began = time.perf_counter()
        with probe("start") as process:
            assert process.stdout.readline(), "no frame was drawn; is there a display?"
            starts.append(time.perf_counter() - began)
    began = time.perf_counter()
    driver = Driver()
    assert len(driver.app.archive.records.by_file) == count, "the games were not all read"
    print(
        f"{count:,} games: first frame {sorted(starts)[2]:.2f} s; "
        f"read in the background in {time.perf_counter() - began:.2f} s",
        end="",
    )
    for name in ("Replays", "Progress"):
        began = time.perf_counter()
        driver.click(name)
        driver.screen()
        print(f"; {name} {(time.perf_counter() - began) * 1000:.1f} ms", end="")
        driver.keys("escape")
    print()
    driver.app.close()


if __name__ == "__main__":
    for work in (lambda: stored_games(10), lambda: stored_games(10_000), many_games):
        with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
            work()
