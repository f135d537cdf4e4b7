"""Notices that the sound device has gone, and opens it again when one is back."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import arcade  # noqa: F401  # Sets pyglet's options; without them, the next import needs a display.
import pyglet
from pyglet.media import Player, get_audio_driver, synthesis

from tetris.app.desktop.internals import device_time, reopen_direct_sound

_PROBE_SECONDS, _PROBES = 0.25, 6
_REST_SECONDS = 1.5


class _Probe(Player):
    def on_eos(self) -> None:
        """By default pyglet would close the stream, from the main thread."""


class Device:
    """Players are made and deleted inside `in_use`, which is to be left when `opening` changes."""

    def __init__(self, watched: bool = False, reopen: Callable[[], None] = reopen_direct_sound) -> None:
        self.opening = 0
        self.lost = False
        self._reopen = reopen
        self._users, self._turn = 0, threading.Condition()
        self._wanted, self._closed = threading.Event(), threading.Event()
        self._thread = None
        if watched and "directsound" in pyglet.options.audio:
            self._thread = threading.Thread(target=self._watch, name="sound device", daemon=True)
            self._thread.start()

    @contextmanager
    def in_use(self) -> Iterator[int]:
        """Waits while it is lost. Gives the number of this opening."""
        with self._turn:
            self._turn.wait_for(lambda: not self.lost)
            self._users += 1
            opening = self.opening
        try:
            yield opening
        finally:
            with self._turn:
                self._users -= 1
                self._turn.notify_all()

    def want(self) -> None:
        """It is only looked at while there is sound to play, since a stream keeps a computer awake."""
        self._wanted.set()

    def close(self) -> None:
        self._closed.set()
        self._wanted.set()
        if self._thread:
            self._thread.join(_REST_SECONDS)

    def _watch(self) -> None:
        while self._wanted.wait() and not self._closed.wait(_REST_SECONDS):
            self._wanted.clear()
            if not self._plays():
                self._recover()

    def _recover(self) -> None:
        with self._turn:
            self.lost, self.opening = True, self.opening + 1
        while not self._closed.wait(_REST_SECONDS):
            if not self._users:  # Closing the driver frees their streams.
                with suppress(Exception):  # There is still no device. Each driver says so in its own way.
                    self._reopen()
                if self._plays():
                    break
        with self._turn:
            self.lost = False
            self._turn.notify_all()

    def _plays(self) -> bool:
        """A lost device may raise, or only stand still, so a moment of silence is played on it."""
        probe, driver = _Probe(), get_audio_driver()  # type: ignore[no-untyped-call]
        try:
            if "silent" in type(driver).__module__ or not driver.worker.is_alive():
                return False
            probe.queue(synthesis.Silence(2 * _PROBES * _PROBE_SECONDS))
            probe.play()
            return any(self._closed.wait(_PROBE_SECONDS) or device_time(probe) > 0 for _ in range(_PROBES))
        except Exception:
            return False
        finally:
            with suppress(Exception):
                probe.delete()
