"""The cost of a frame at 1280×720, beside Arcade's own Tetris example. Needs a display.

Run: uv run python -m tests.benchmarks.frame [THEME ...]
"""

import os
import statistics
import sys
import tempfile
import time

from tests.support import UPRIGHT_I, WELL, Driver
from tetris.app.desktop.graphics import starting_graphics
from tetris.app.desktop.systems import SYSTEM
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.ui.themes.library import BUILT_IN_THEMES

HALF_FULL = ["XXXX.XXXX."] * 6 + [WELL] * 4


def costs(window, frame, count):
    """For each frame, in ms: the main thread's time to update and draw, and all threads' with the flip."""
    import arcade

    window.switch_to()
    window.ctx.activate(window.ctx)
    arcade.set_window(window)
    window.default_camera.use()
    for _ in range(count):
        main, everything = time.thread_time(), time.process_time()
        frame()
        main = time.thread_time() - main
        window.flip()
        window.ctx.finish()
        yield main * 1000, (time.process_time() - everything) * 1000
    frame()
    colors = set(memoryview(window.ctx.screen.read(components=4)).cast("I"))
    assert len(colors) > 2, "nothing was drawn"


def median(samples, column):
    return statistics.median(sample[column] for sample in samples)


def main():
    with starting_graphics():
        import arcade
        from arcade.examples import tetris as example

        from tetris.app.desktop.keyboard.keyboard import Keyboard
        from tetris.app.desktop.view import WindowView

        their_window, peer = arcade.Window(1280, 720, antialiasing=False), example.GameView()
        peer.setup()
        window = SYSTEM.window_class()(1280, 720, antialiasing=False)
    driver = Driver()
    view = WindowView(window, driver.app, driver.app.handle, Keyboard(window))
    for row in peer.board[example.ROW_COUNT // 2 : example.ROW_COUNT]:
        row[:9] = [1] * 9
    peer.update_board()

    def ours():
        driver.app.update(1 / 60)
        view.on_draw()

    def theirs():
        peer.on_update(0)
        peer.frame_count = 0  # Keeps its piece in the air.
        peer.on_draw()

    def scene(setup, warm_up, count, keys=()):
        game = driver.play(setup)
        driver.wait(warm_up)
        driver.keys(*keys)
        samples = list(costs(window, ours, count))
        assert (driver.at, game.over) == ("PlayScene", False), "the game did not go on"
        assert "space" not in keys or game.tally.lines == 4, "there was no clear"
        return samples

    for theme in sys.argv[1:] or BUILT_IN_THEMES:
        driver.app.settings.set("appearance", "theme", theme)
        middle, beside, clearing = [], [], []
        for _ in range(5):  # In turns, so that both meet the same noise.
            middle += scene(Setup.checked("marathon", 1, opening=Opening(HALF_FULL)), 3, 40)
            beside += costs(their_window, theirs, 40)
            clearing += scene(
                Setup.checked("marathon", 1, opening=Opening(HALF_FULL, "I", UPRIGHT_I)), 0, 18, ["space"]
            )
        own, peers, in_clear = median(middle, 1), median(beside, 1), median(clearing, 1)
        print(
            f"{theme}: CPU a frame {own:.2f} ms; Arcade's example {peers:.2f} ms; {own / peers:.2f}×. "
            f"Python {median(middle, 0):.2f} ms. "
            f"In a four-line clear {in_clear:.2f} ms; {in_clear / peers:.2f}×. "
            f"Python {median(clearing, 0):.2f} ms"
        )
    for name, setup in (
        ("Versus", Setup.checked("versus", 1, {"strength": 6}, Opening(HALF_FULL))),
        ("Maze, level 1", Setup.checked("maze", 1)),
        ("Maze, level 7", Setup.checked("maze", 1, {"level": 7})),
    ):
        print(f"Python, {name}: {median(scene(setup, 1, 300, ['left']), 0):.2f} ms")
    driver.app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
        main()
