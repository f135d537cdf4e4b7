"""Putting the program together."""

from functools import partial

from tetris.app.app import App
from tetris.app.flow import watch_file
from tetris.app.host import Host
from tetris.scenes.menus.title import TitleScreen


def create_app(host: Host) -> App:
    """An app at its title screen, which has begun to read the player's files."""
    app = App(host)
    app.open_file = partial(watch_file, app)
    app.archive.refresh()
    for name in app.playlist.unplayable[:1]:
        app.writer.tell(f"{name} is skipped: music must be a .mid or .wav file.")
    app.scenes.push(TitleScreen(app))
    return app
