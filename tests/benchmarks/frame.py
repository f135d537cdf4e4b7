"""The Python time of a frame at 1280×720. Needs a display.

Run: uv run python -m tests.benchmarks.frame
"""

import statistics
import time

from tests.support import UPRIGHT_I, WELL, Driver
from tetris.frontend.graphics import starting_graphics
from tetris.modes.opening import Opening
from tetris.modes.setup import Setup

HALF_FULL = ["XXXX.XXXX."] * 6 + [WELL] * 4


def main():
    with starting_graphics():
        import arcade

        from tetris.frontend.view import GameView

        window = arcade.Window(1280, 720, antialiasing=False)
    driver = Driver()
    view = GameView(window, driver.app, driver.app.handle)

    def frames(count):
        for _ in range(count):
            start = time.thread_time()
            driver.app.update(1 / 60)
            view.on_draw()
            yield (time.thread_time() - start) * 1000
            window.flip()

    driver.play(Setup.checked("marathon", 1, opening=Opening(HALF_FULL)))
    print(f"mid-game: {statistics.median(frames(300)):.2f} ms")
    clearing = []
    for _ in range(10):
        driver.play(Setup.checked("marathon", 1, opening=Opening(HALF_FULL, "I", UPRIGHT_I)))
        driver.keys("space")
        clearing += frames(18)
    print(f"four-line clear: {statistics.median(clearing):.2f} ms")


if __name__ == "__main__":
    main()
