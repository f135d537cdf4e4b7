"""Each reader's time and memory for an input of the usual size, and for one ten times that.

Run: uv run python -m tests.benchmarks.growth
"""

import gc
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from tests.benchmarks.growth_stores import STORES
from tests.support import rerun
from tetris.game.formats import fumen
from tetris.game.formats.replay import parse_replay
from tetris.game.formats.shape_file import parse_shapes
from tetris.game.modes.catalog import MODES
from tetris.game.modes.files.reading import read_mode
from tetris.network import messages
from tetris.network.wire import decode, encode
from tetris.profile.settings.settings_file import read_values, template
from tetris.ui.themes.library import built_in_theme
from tetris.ui.themes.reading import load_theme

NOISE = 1.3

# Each makes an input of so many times the usual size, and gives its text and a way to read it.


def replay(times):
    """Of Zen, which cannot be lost."""
    taps = [f"5 {way}{button}" for button in ("left", "rotate_cw", "hard_drop") * 5 for way in "+-"]
    head = 'tetris-replay 2\n{"rules":2,"mode":"zen","seed":1,"options":{}}\n'
    text = head + "\n".join(taps * 40 * times) + "\n"
    return text, lambda: rerun(parse_replay(text)).game.tally.pieces == 200 * times


def mode(times):
    shapes = ", ".join(['"XX/X."'] * 20 * times)
    text = (
        f'name = "Mine"\nshapes = [{shapes}]\n' + "# A remark of some length, as people write.\n" * 20 * times
    )
    return text, lambda: read_mode(text, "mine.toml", MODES)


def theme(times):
    layer = '[[layers]]\nkind = "swarm"\ncount = 50\ncolors = ["#ffb0a0", "#e888a8"]\n'
    text = 'name = "Mine"\n' + layer * 2 * times

    def read():
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "mine.toml")).write_text(text)
            return len([each.vertices for each in load_theme(path, built_in_theme).layers]) == 2 * times

    return text, read


def boards(times):
    text = fumen.encode(["T.........", "XXXXXX...."], None) + "vhAAgH" * 50 * times
    return text, lambda: len(fumen.decode(text)) == 1 + 50 * times


def room_messages(times):
    text = encode(messages.Lines(1, 0, ["12 +hard_drop"] * 10 * times, 12))
    return text, lambda: len(decode(text, messages.FROM_GUESTS).lines) == 10 * times


def settings(times):
    engines = "".join(f'"Engine {n}" = "~/bots/engine-{n}"\n' for n in range(20 * times))
    text = "".join(
        f"{line}\n" + "# A remark, as people write." * (times - 1) + "\n" for line in template().splitlines()
    )
    text = text.replace("[engines]\n", f"[engines]\n{engines}")
    return text, lambda: read_values(text)[1] == []


def shapes(times):
    text = "XX\nX.\n\n.X.\nXXX\n\n" * 9 * times
    return text, lambda: parse_shapes(text)[1] == []


def cost(read):
    """The least processor time of several readings, and the most memory that one takes."""
    assert read(), "it was not read"
    seconds = []
    while len(seconds) < 5 or sum(seconds) < 0.5:
        began = time.process_time()
        read()
        seconds.append(time.process_time() - began)
    gc.collect()  # This empties the free lists, whose objects would not be counted.
    tracemalloc.start()
    read()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def main():
    gc.set_threshold(20_000)  # As the game does.
    too_fast = False
    for reader in (replay, mode, theme, boards, room_messages, settings, shapes, *STORES):
        (usual, read_usual), (large, read_large) = reader(1), reader(10)
        size = len(large) / len(usual)
        slower, larger = (ten / one for one, ten in zip(cost(read_usual), cost(read_large), strict=True))
        print(f"{reader.__name__}: input × {size:.1f}: time × {slower:.1f}, memory × {larger:.1f}")
        too_fast |= max(slower, larger) > size * NOISE
    return too_fast


if __name__ == "__main__":
    sys.exit(main())
