"""Starts Arcade, and turns each way in which that can fail into a helpful message."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from tetris.app.desktop.arcade_import import import_arcade
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.errors import GameError
from tetris.profile.crash_log import report_crash


@contextmanager
def _silenced_stderr() -> Iterator[None]:
    """Silence standard error at its descriptor, which is where C libraries write."""
    # These stay bare descriptors. With no console, Windows refuses to make a file object of descriptor 2.
    saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)


def open_sound_driver() -> None:
    """Call this after `starting_graphics`, and before importing anything that plays sound."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")  # OpenAL would report a lost device on the terminal.
    with _silenced_stderr():  # With no sound card, ALSA prints a page of complaints as it starts.
        import arcade.sound  # noqa: F401


@contextmanager
def starting_graphics(offscreen: bool = False) -> Iterator[None]:
    """Import Arcade and open a window inside this. Off screen, Linux needs no display."""
    SYSTEM.prepare(offscreen)
    try:
        import pyglet

        pyglet.options.debug_gl = False  # Otherwise every OpenGL call is followed by an error check.
        SYSTEM.load_event_loop()
        import_arcade()
        if not pyglet.options.headless:
            SYSTEM.patch_pyglet()
        yield
    except ImportError as error:
        report_crash(error)  # Log the details, in case the message below is a wrong guess.
        raise GameError(
            f"a system library is missing ({error}); {SYSTEM.library_advice(str(error))}"
        ) from error
    except Exception as error:
        # Compare names, since importing these classes can itself fail in the same ways.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise GameError("no display found; run the game in a desktop session, or set DISPLAY") from error
        if kind in ("NoOpenGLException", "MissingFunctionException") or type(error).__module__.startswith(
            "pyglet"
        ):
            report_crash(error)
            raise GameError(f"OpenGL 3.3 is not available; {SYSTEM.driver_advice}") from error
        raise
