"""Starts Arcade, and turns each way in which that can fail into a helpful message."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tetris.app.desktop.systems import SYSTEM
from tetris.engine.errors import GameError
from tetris.profile.crash_log import report_crash

_UNUSED_DECODERS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer")


def _block_decoders() -> None:
    """Stop pyglet from loading its decoders, which is slow. The game gives it only raw samples."""
    modules: dict[str, Any] = sys.modules
    for name in _UNUSED_DECODERS:
        modules.setdefault(name, None)  # Importing it then fails, as if it were missing.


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


@contextmanager
def starting_graphics(offscreen: bool = False) -> Iterator[None]:
    """Import Arcade and open a window inside this. Off screen, Linux needs no display."""
    SYSTEM.prepare(offscreen)
    _block_decoders()
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")  # OpenAL would report a lost device on the terminal.
    try:
        import pyglet

        pyglet.options.debug_gl = False  # Otherwise every OpenGL call is followed by an error check.
        SYSTEM.load_event_loop()
        with _silenced_stderr():  # With no sound card, ALSA prints a page of complaints as it starts.
            import arcade  # noqa: F401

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
