"""The real `tetris` command, which also writes what it is showing to the file named by $WATCH_FILE."""

import itertools
import json
import os
import sys
import time
from dataclasses import replace
from functools import cache, partialmethod
from pathlib import Path

SECONDS_BETWEEN_DRAWS = 2
frames = itertools.count()


def update_and_report(app, update, seconds):
    app.settings["display"]["frame_limit"] = 20
    update(app, seconds)
    scene = app.scenes.top
    session = getattr(scene, "session", None)
    guest = getattr(scene, "guest", None)
    match = getattr(scene, "match", None) or getattr(scene, "_match", None) or (guest and guest.match)
    report = {
        "battle": match and [level.state() for level in match.levels],
        "places": match and match.places,
        "scene": type(scene).__name__,
        "age": getattr(scene, "age", 0),
        "menu": [getattr(item, "label", "") for item in scene.menu.items] if hasattr(scene, "menu") else [],
        "printed": {place: app.keys.printed(place) for place in ("z", "comma", "period", "slash")},
        "down": [held.key for held in app.keys.down],
        "frames": next(frames),
        "size": [app.settings["display"][side] for side in ("width", "height")],
        "muted": app.settings["sound"]["muted"],
        "running": bool(session and session.running),
        "game": session and session.game.state(),
    }
    if session and str(session.game.result().pieces) == os.environ.get("FAIL_AT_PIECE"):
        raise RuntimeError("a planted fault")
    path = Path(os.environ["WATCH_FILE"])
    path.with_suffix(".new").write_text(json.dumps(report))
    path.with_suffix(".new").replace(path)


def handle_or_fail(app, handle, event):
    if getattr(event, "key", "") == os.environ.get("FAIL_AT_KEY"):
        raise RuntimeError("a planted fault")
    handle(app, event)


def draw_and_slow_down(app, draw, canvas):
    draw_seldom(app)
    draw(app, canvas)


@cache
def draw_seldom(app):
    """Software OpenGL would take most of the tests' time. A new scene or size is still drawn at once."""
    from pyglet.window import BaseWindow  # Only the game knows how to load pyglet, so this has to wait.

    draw, shown, due = BaseWindow.draw, None, 0

    def draw_if_due(window, seconds):
        nonlocal shown, due
        showing = app.scenes.top, window.get_framebuffer_size()
        if showing != shown or time.monotonic() >= due:
            draw(window, seconds)
            shown, due = showing, time.monotonic() + SECONDS_BETWEEN_DRAWS

    BaseWindow.draw = draw_if_due


def shorten_songs():
    """A whole track takes longer to render than most tests last, so it would seldom reach the cache."""
    from tetris.ui.music import midi

    def read_short_song(path, read_song=midi.read_song):
        song = read_song(path)
        return replace(song, notes=song.notes[::40], seconds=5)

    midi.read_song = read_short_song


if __name__ == "__main__":
    from tetris.app.app import App
    from tetris.app.cli.main import main

    App.update = partialmethod(update_and_report, App.update)
    App.handle = partialmethod(handle_or_fail, App.handle)
    App.draw = partialmethod(draw_and_slow_down, App.draw)
    sys.exit(main())
elif __name__ == "__mp_main__":  # This is one of the game's workers.
    shorten_songs()
