"""Which track plays, and how loud. A thread of its own loads and fades them."""

import atexit
import contextlib
import queue
import threading
import time
from collections.abc import Callable
from math import cos, pi, sin
from pathlib import Path

from tetris.app.desktop.sound.device import Device
from tetris.app.desktop.sound.speaker import CLOSE_TIMEOUT_SECONDS, start_audio_thread
from tetris.app.desktop.sound.track_player import TrackPlayer
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.errors import GameError
from tetris.ui.music.rendering import Rendering

CROSS_FADE_SECONDS = 1.6
STEP_SECONDS = 0.015  # Steps of volume this small are heard as a slope.
_REST_SECONDS = 1.0

Failed = Callable[[Path, str], None]


class Deck:
    """Brings what is heard, step by step, to what is wanted. To be used from one thread only."""

    def __init__(self, cache: Path, failed: Failed) -> None:
        self.turntable: TrackPlayer | None = None
        self.leaving: TrackPlayer | None = None
        self._crossed = 0.0
        self._rendering: Rendering | None = None
        self._cache = cache
        self._failed = failed
        self._refused: set[tuple[Path, int | None]] = set()

    def step(self, track: Path | None, volume: float, seconds: float, tense: bool = False) -> bool:
        """Returns whether there is more to do. A track plays on until the next is ready to fade in."""
        if track is None or volume == 0 or (self.turntable and self.turntable.track == track):
            self._cancel_rendering()
        else:
            self._load(track)
        if self.turntable and self.turntable.track != track and not self._rendering:
            self._let_go()
        if self.leaving:
            self._crossed = min(1.0, self._crossed + seconds / CROSS_FADE_SECONDS)
            self.leaving.ease(
                min(self.leaving.volume, volume * cos(self._crossed * pi / 2) * (self._crossed < 1)), seconds
            )
            if not self.leaving.playing:
                self.leaving.delete()
                self.leaving = None
        if self.turntable:
            self.turntable.music.tense = tense
            self.turntable.ease(volume * (sin(self._crossed * pi / 2) if self.leaving else 1), seconds)
        return bool(self._rendering or self.leaving or (self.turntable and self.turntable.volume != volume))

    def close(self) -> None:
        self._cancel_rendering()
        for _ in range(2):
            self._let_go()

    def _load(self, track: Path) -> None:
        if self._rendering is not None and self._rendering.track != track:
            self._cancel_rendering()
        try:
            if self._rendering is None:
                if _edition(track) not in self._refused:
                    self._rendering = Rendering(track, self._cache, SYSTEM.start_quietly)
            elif self._rendering.done and self.leaving is None:
                finished, self._rendering = self._rendering, None
                self._let_go()
                self.turntable = TrackPlayer(track, finished.result())
        except GameError as error:
            self._refused.add(_edition(track))
            self._failed(track, str(error))

    def _cancel_rendering(self) -> None:
        if self._rendering is not None:
            self._rendering.cancel()
            self._rendering = None

    def _let_go(self) -> None:
        if self.leaving:
            self.leaving.delete()
        self.leaving, self.turntable, self._crossed = self.turntable, None, 0.0


def _edition(track: Path) -> tuple[Path, int | None]:
    """Changes when the file does, so that a mended file gets another try."""
    try:
        return track, track.stat().st_mtime_ns
    except OSError:
        return track, None


class MusicPlayer:
    """Plays the track that it is told to. Without a working device, it is silent.

    Even a change of volume waits on the sound server, so `update` only leaves word for a thread,
    which starts with the first audible track.
    """

    def __init__(self, cache: Path, failed: Failed, device: Device | None = None) -> None:
        self._device = device or Device()
        self._cache = cache
        self._failed = failed
        self._failures: queue.SimpleQueue[tuple[Path, str]] = queue.SimpleQueue()
        self._wanted: tuple[Path | None, float, bool] = (None, 0.0, False)
        self._changed = threading.Event()
        self._thread: threading.Thread | None = None
        self._closed = False

    def update(self, track: Path | None, volume: float, tense: bool = False) -> None:
        """Ask for a track at a volume from 0 to 1, and report the files that could not be played."""
        while not self._failures.empty():
            self._failed(*self._failures.get())
        wanted = track, min(max(volume, 0.0), 1.0), tense
        if wanted == self._wanted or self._closed:
            return
        self._wanted = wanted
        self._changed.set()
        if self._thread is None and track is not None and volume > 0:
            self._thread = start_audio_thread("jukebox", self._run, self.close)

    def close(self) -> None:
        """Stop the music and any rendering. Later calls to `update` play nothing."""
        self._closed = True
        if self._thread is not None:
            atexit.unregister(self.close)
            self._changed.set()
            self._thread.join(CLOSE_TIMEOUT_SECONDS)

    def _run(self) -> None:
        while not self._closed:
            deck = Deck(self._cache, lambda track, message: self._failures.put((track, message)))
            # Each driver reports a lost device in its own way, down to bare assertions.
            with self._device.in_use() as opening, contextlib.suppress(Exception), contextlib.closing(deck):
                while not self._closed and opening == self._device.opening:
                    track, volume, tense = self._wanted
                    if deck.step(track, volume, STEP_SECONDS, tense):
                        time.sleep(STEP_SECONDS)
                    else:
                        self._rest()
            while not self._closed and opening == self._device.opening:
                self._rest()

    def _rest(self) -> None:
        if self._wanted[1] > 0:
            self._device.want()
        self._changed.wait(_REST_SECONDS)
        self._changed.clear()
