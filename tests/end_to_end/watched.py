"""The real `tetris` command, which also writes what it is showing to the file named by $WATCH_FILE."""

import itertools
import json
import os
import sys
from pathlib import Path

from tetris.app.app import App
from tetris.app.cli.main import main

update, frames = App.update, itertools.count()


def update_and_report(app, seconds):
    app.settings["display"]["frame_limit"] = 20  # Software OpenGL would take most of the tests' time.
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


def handle_or_fail(app, event, handle=App.handle):
    if getattr(event, "key", "") == os.environ.get("FAIL_AT_KEY"):
        raise RuntimeError("a planted fault")
    handle(app, event)


if __name__ == "__main__":
    App.update, App.handle = update_and_report, handle_or_fail
    sys.exit(main())
