"""Dropping a ten-round match, and then a folder of 200 matches, on the real window.

Without a folder, the matches are made up. With one, its .ttrm files are copied under new dates until there
are 200, and the match that is opened is the one nearest to ten rounds. This needs a display.
Each worker imports this file again, so it leaves the game's modules to its functions.
Run: uv run python -m tests.benchmarks.imports [FOLDER]
"""

import json
import os
import sys
import tempfile
import time
from itertools import cycle, pairwise
from pathlib import Path

from tests.benchmarks.probe import watch_flips, watch_scenes

MATCHES, ROUNDS, PIECES = 200, 10, 100


def tidy_script():
    from tests.play.imports import files
    from tests.support import tap, tidy_move
    from tetris import Button, new_game
    from tetris.play.imports.tetrio.bags import queue_from

    names = {Button.LEFT: "<", Button.RIGHT: ">", Button.ROTATE_CW: "cw", Button.ROTATE_CCW: "ccw"}
    queue = queue_from(files.SEED, no_szo=False)
    level, words = new_game("practice", queue="".join(queue.take() for _ in range(PIECES))), []
    for _ in range(PIECES):
        while not level.piece.active:
            level.update()
        buttons = tidy_move(level)
        tap(level, *buttons, Button.HARD_DROP)
        words += [*map(names.get, buttons), "drop"]
    return " ".join(words)


def made_up_match():
    from tests.play.imports import files

    made, script = files.match(ROUNDS), tidy_script()
    winner = files.game(script, "winner", **files.VERSUS)
    loser = files.game(f"{script} {files.TOP_OUT}", "topout", **files.VERSUS)
    assert winner["results"]["stats"]["piecesplaced"] == PIECES
    for entrants in made["replay"]["rounds"]:
        for entrant in entrants:
            entrant["replay"] = winner if entrant["alive"] else loser
    return made


def write_matches(given, folder):
    """Return the path of the match to open."""
    matches = (
        [json.loads(path.read_bytes()) for path in sorted(given.rglob("*.ttrm"))]
        if given
        else [made_up_match()]
    )
    matches.sort(key=lambda made: abs(len(made["replay"]["rounds"]) - ROUNDS))
    folder.mkdir()
    for number, made in zip(range(MATCHES), cycle(matches)):
        date = f"2026-01-01T{number // 60:02}:{number % 60:02}:00Z"
        (folder / f"{number}.ttrm").write_text(json.dumps(made | {"ts": date}))
    print(
        f"{len(matches)} different matches; the one to open has {len(matches[0]['replay']['rounds'])} rounds"
    )
    return folder / "0.ttrm"


def measure(app, flips, match):
    """Yield until each next frame."""
    from tetris.engine.input import FileDropped, FocusLost

    def dropped(label, path, scene):
        app.scenes.pop_to_root()
        ready = time.perf_counter() + 2
        while time.perf_counter() < ready:
            yield
        flips[:] = [time.perf_counter()]
        app.handle(FileDropped(path))
        while type(app.scenes.top).__name__ != scene:
            assert len(app.scenes) > 1, list(app.notices.waiting)
            yield
        drawn = len(flips)
        while len(flips) == drawn:
            yield
        gaps = [after - before for before, after in pairwise(flips)]
        late = sum(gap > 0.025 for gap in gaps) / len(gaps)
        print(f"{label}: {sum(gaps):.2f} s; longest frame {max(gaps) * 1000:.0f} ms; {late:.2%} over 25 ms")

    app.flow.collection.choose_name("")
    app.handle(FocusLost())  # The player goes to fetch the file.
    yield from dropped("the first opening", match, "ViewerScene")
    for _ in range(3):
        yield from dropped("opening again", match, "ViewerScene")
    app.flow.collection.delete(*app.flow.collection.listing.entries)
    yield from dropped(f"importing {MATCHES} matches", match.parent, "ImportSummaryScene")
    from tetris.profile.imports.store import list_folder

    entries = list_folder(app.paths.imports).entries.values()
    pieces = sum(player.pieces for entry in entries for player in entry.players)
    print(f"{len(entries)} were stored, with {pieces:,} pieces")
    assert len(entries) > 0.9 * MATCHES
    app.quit()


def main(given=None):
    from tetris.app.cli.playing import open_window
    from tetris.app.desktop.graphics import starting_graphics

    with tempfile.TemporaryDirectory() as home:
        os.environ["TETRIS_HOME"] = home
        match = write_matches(given and Path(given), Path(home, "downloads"))
        flips, steps = [], []
        with starting_graphics():
            watch_flips(flips.append)
        watch_scenes(lambda app, scene: next(steps[0], None))
        open_window(lambda app: steps.append(measure(app, flips, match)))


if __name__ == "__main__":
    main(*sys.argv[1:])
