"""The sound output, and the base class of the players that use it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import arcade.sound  # noqa: F401  # It sets the options with which pyglet opens the sound driver.
import pyglet
from pyglet.media import Player, get_audio_driver, synthesis

from tetris.app.desktop.internals import device_time, reopen_direct_sound

_PROBE_SECONDS, _PROBES = 0.25, 6
_REST_SECONDS = 1.5


class StreamPlayer(Player):
    """A stream player keeps its stream open when its sound ends, and survives the loss of the device."""

    def on_eos(self) -> None:
        """Do nothing. By default pyglet would close the stream, from the main thread."""

    def delete(self) -> None:
        # Closing a stream to a lost device raises, and pyglet also calls this from __del__.
        with suppress(Exception):
            super().delete()


class SoundDevice:
    """A sound device watches for the loss of the output, and reopens the driver when it returns.

    Create and delete players inside `in_use`, and leave that block when `generation` changes.
    """

    def __init__(self, watched: bool = False, reopen: Callable[[], None] = reopen_direct_sound) -> None:
        self.generation = 0
        self.lost = False
        self._reopen = reopen
        self._users, self._condition = 0, threading.Condition()
        self._wanted, self._closed = threading.Event(), threading.Event()
        self._thread = None
        if watched and "directsound" in pyglet.options.audio:
            self._thread = threading.Thread(target=self._watch, name="sound device", daemon=True)
            self._thread.start()

    @contextmanager
    def in_use(self) -> Iterator[int]:
        """Wait until the device is available, and yield its generation, which counts the losses."""
        with self._condition:
            self._condition.wait_for(lambda: not self.lost)
            self._users += 1
            generation = self.generation
        try:
            yield generation
        finally:
            with self._condition:
                self._users -= 1
                self._condition.notify_all()

    def want(self) -> None:
        """Ask for a check. It is checked only while sound plays, since a stream keeps a computer awake."""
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
        with self._condition:
            self.lost, self.generation = True, self.generation + 1
        while not self._closed.wait(_REST_SECONDS):
            if not self._users:  # Closing the driver frees their streams.
                with suppress(Exception):  # There is still no device. Each driver says so in its own way.
                    self._reopen()
                if self._plays():
                    break
        with self._condition:
            self.lost = False
            self._condition.notify_all()

    def _plays(self) -> bool:
        """Test the device by playing a moment of silence. A lost device may raise, or may only stall."""
        probe, driver = StreamPlayer(), get_audio_driver()  # type: ignore[no-untyped-call]
        try:
            if "silent" in type(driver).__module__ or not driver.worker.is_alive():
                return False
            probe.queue(synthesis.Silence(2 * _PROBES * _PROBE_SECONDS))
            probe.play()
            return any(self._closed.wait(_PROBE_SECONDS) or device_time(probe) > 0 for _ in range(_PROBES))
        except Exception:
            return False
        finally:
            probe.delete()
