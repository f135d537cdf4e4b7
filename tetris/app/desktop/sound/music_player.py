"""Plays the music. A separate thread loads the tracks and fades between them."""

import atexit
import contextlib
import queue
import threading
import time
from collections.abc import Callable
from math import cos, pi, sin
from pathlib import Path

from tetris.app.desktop.sound.device import SoundDevice
from tetris.app.desktop.sound.render_job import RenderJob
from tetris.app.desktop.sound.speaker import CLOSE_TIMEOUT_SECONDS, start_audio_thread
from tetris.app.desktop.sound.track_player import TrackPlayer
from tetris.engine.errors import GameError

CROSS_FADE_SECONDS = 1.6
STEP_SECONDS = 0.015  # A fade sounds smooth if the volume changes this often.
_REST_SECONDS = 1.0

Failed = Callable[[Path, str], None]


class MusicMixer:
    """A music mixer loads the wanted track and cross-fades to it. Use it from one thread only."""

    def __init__(self, cache: Path, failed: Failed) -> None:
        self.current: TrackPlayer | None = None
        self.outgoing: TrackPlayer | None = None
        self._fade_progress = 0.0
        self._rendering: RenderJob | None = None
        self._cache = cache
        self._failed = failed
        self._refused: set[tuple[Path, int | None]] = set()

    def step(
        self, track: Path | None, volume: float, seconds: float, tense: bool = False, build: float = 0
    ) -> bool:
        """Advance, and return whether there is more to do. A track plays until the next one is ready."""
        if track is None or volume == 0 or (self.current and self.current.track == track):
            self._cancel_rendering()
        else:
            self._load(track)
        if self.current and self.current.track != track and not self._rendering:
            self._start_fade_out()
        if self.outgoing:
            self._fade_progress = min(1.0, self._fade_progress + seconds / CROSS_FADE_SECONDS)
            target = volume * cos(self._fade_progress * pi / 2) if self._fade_progress < 1 else 0.0
            self.outgoing.ease(min(self.outgoing.volume, target), seconds)
            if not self.outgoing.playing:
                self.outgoing.delete()
                self.outgoing = None
        if self.current:
            self.current.music.tense, self.current.music.build = tense, build
            self.current.ease(volume * (sin(self._fade_progress * pi / 2) if self.outgoing else 1), seconds)
        return bool(self._rendering or self.outgoing or (self.current and self.current.volume != volume))

    def close(self) -> None:
        self._cancel_rendering()
        for _ in range(2):  # The first pass deletes the outgoing track, and the second the current one.
            self._start_fade_out()

    def _load(self, track: Path) -> None:
        if self._rendering and self._rendering.track != track:
            self._cancel_rendering()
        try:
            if self._rendering is None:
                if _file_version(track) not in self._refused:
                    self._rendering = RenderJob(track, self._cache)
            elif self._rendering.done and self.outgoing is None:
                finished, self._rendering = self._rendering, None
                self._start_fade_out()
                self.current = TrackPlayer(track, finished.result())
        except GameError as error:
            self._refused.add(_file_version(track))
            self._failed(track, str(error))

    def _cancel_rendering(self) -> None:
        if self._rendering:
            self._rendering.cancel()
            self._rendering = None

    def _start_fade_out(self) -> None:
        if self.outgoing:
            self.outgoing.delete()
        self.outgoing, self.current, self._fade_progress = self.current, None, 0.0


def _file_version(track: Path) -> tuple[Path, int | None]:
    """Return a key that changes when the file does, so that a repaired file is tried again."""
    try:
        return track, track.stat().st_mtime_ns
    except OSError:
        return track, None


class MusicPlayer:
    """The music player plays the track that the app asks for. Without a working device, it is silent.

    Even a change of volume waits for the sound server, so `update` only stores the request for a thread,
    which starts with the first audible track.
    """

    def __init__(self, cache: Path, failed: Failed, device: SoundDevice | None = None) -> None:
        self._device = device or SoundDevice()
        self._cache = cache
        self._failed = failed
        self._failures: queue.SimpleQueue[tuple[Path, str]] = queue.SimpleQueue()
        self._wanted: tuple[Path | None, float, bool, float] = (None, 0.0, False, 0.0)
        self._changed = threading.Event()
        self._thread: threading.Thread | None = None
        self._closed = False

    def update(self, track: Path | None, volume: float, tense: bool = False, build: float = 0) -> None:
        """Ask for a track at a volume from 0 to 1, and report the files that could not be played."""
        while not self._failures.empty():
            self._failed(*self._failures.get())
        wanted = track, min(max(volume, 0.0), 1.0), tense, build
        if wanted == self._wanted or self._closed:
            return
        self._wanted = wanted
        self._changed.set()
        if self._thread is None and track is not None and volume > 0:
            self._thread = start_audio_thread("music", self._run, self.close)

    def close(self) -> None:
        """Stop the music and any rendering. Later calls to `update` play nothing."""
        self._closed = True
        if self._thread is not None:
            atexit.unregister(self.close)
            self._changed.set()
            self._thread.join(CLOSE_TIMEOUT_SECONDS)

    def _run(self) -> None:
        while not self._closed:
            mixer = MusicMixer(self._cache, lambda track, message: self._failures.put((track, message)))
            # Each driver reports a lost device in its own way, some with a bare assertion.
            with (
                self._device.in_use() as generation,
                contextlib.suppress(Exception),
                contextlib.closing(mixer),
            ):
                while not self._closed and generation == self._device.generation:
                    track, volume, tense, build = self._wanted
                    if mixer.step(track, volume, STEP_SECONDS, tense, build):
                        time.sleep(STEP_SECONDS)
                    else:
                        self._wait_for_change()
            while not self._closed and generation == self._device.generation:
                self._wait_for_change()

    def _wait_for_change(self) -> None:
        if self._wanted[1] > 0:
            self._device.want()
        self._changed.wait(_REST_SECONDS)
        self._changed.clear()
