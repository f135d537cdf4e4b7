"""Resuming, seeking and refusing replays.

Run: uv run python -m tests.benchmarks.replays
"""

import os
import tempfile
import time
from pathlib import Path

from tests.support import Driver, rerun, tapped, tidy_move
from tetris import Button
from tetris.engine.errors import GameError
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay

GOLDEN = Path(__file__).parent.parent / "golden"


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def record_an_hour():
    """An endless Marathon at about two pieces a second, steered before gravity can interfere."""
    driver = Driver()
    for seed in range(100):
        game = driver.play(Setup.checked("marathon", seed, {"endless": True}))
        session = driver.scene.session
        session.listeners.clear()
        while game.tick < 216_000 and not game.over:
            if not game.piece.active:
                session.step()
                continue
            pieces = game.tally.pieces
            for button in tidy_move(game):
                session.perform(tapped(button))
            for _ in range(24):
                session.step()
            if game.tally.pieces == pieces:
                session.perform(tapped(Button.HARD_DROP))
        if not game.over:
            break
    assert not game.over, "no game lasted an hour"
    driver.app.close()
    return session.transcript.path


def main():
    for mode in ("sprint", "versus", "maze"):
        replay = load_replay(GOLDEN / f"{mode}.replay")
        seconds = sorted(timed(lambda replay=replay: rerun(replay)) for _ in range(9))[4]
        print(f"re-run {mode}: {replay.last_tick / 60 / seconds:,.0f}× real time")

    path = record_an_hour()
    driver = Driver()
    driver.click("Continue")
    seconds = timed(lambda: driver.wait_for(lambda: driver.at == "PauseScene"))
    print(f"resume a one-hour Marathon: {seconds:.2f} s")
    playback = rerun(load_replay(path))
    slowest = max(timed(lambda tick=tick: playback.seek(tick)) for tick in range(0, 36_000, 149))
    print(f"slowest seek in its first ten minutes: {slowest * 1000:.1f} ms ({playback.length} ticks in all)")
    driver.app.close()

    text, filler = path.read_text(), "30 +hard_drop\n30 -hard_drop\n" * 950_000
    for fault in ("9999999 +left\n", "1 +x\n30 +left\n"):
        path.write_text(text + filler + fault)
        start = time.perf_counter()
        try:
            load_replay(path)
        except GameError as error:
            print(f"refuse {path.stat().st_size >> 20} MB: {time.perf_counter() - start:.2f} s ({error})")
        else:
            raise AssertionError("a damaged replay was read")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
        main()
