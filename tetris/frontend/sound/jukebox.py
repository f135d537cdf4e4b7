"""Music, streamed in a gapless loop and faded by a thread of its own."""

import atexit
import contextlib
import queue
import threading
import time
import wave
from collections.abc import Callable
from pathlib import Path
from typing import IO

import arcade  # noqa: F401  # Sets pyglet's options; without them, the next import needs a display.
from pyglet.media import Player
from pyglet.media.codecs import AudioData, AudioFormat, Source

from tetris.engine.errors import GameError
from tetris.frontend.internals import device_time
from tetris.frontend.sound.device import Device
from tetris.frontend.sound.speaker import CLOSE_TIMEOUT_SECONDS, start_audio_thread
from tetris.frontend.systems import SYSTEM
from tetris.music.rendering import Rendering

FADE_SECONDS = 0.4  # From full volume to silence.
STEP_SECONDS = 0.015  # Steps of volume this small are heard as a slope.
_REST_SECONDS = 1.0

Failed = Callable[[Path, str], None]


class Loop(Source):
    """A WAV file without an end. pyglet's own looping stops the stream, which leaves a gap."""

    def __init__(self, file: IO[bytes]) -> None:
        self._wave = wave.Wave_read(file)
        self._format = AudioFormat(self._wave.getnchannels(), 16, self._wave.getframerate())
        self.audio_format = self._format  # type: ignore[assignment]  # pyglet leaves it typed as None.

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frame_size = self._format.bytes_per_frame
        # An error here would kill the driver's thread, and the effects with it.
        with contextlib.suppress(OSError):
            samples = self._wave.readframes(num_bytes // frame_size)
            while missing := (num_bytes - len(samples)) // frame_size:
                self._wave.rewind()
                if not (more := self._wave.readframes(missing)):
                    return None
                samples += more
            return AudioData(samples, len(samples))
        return None


class Turntable(Player):
    """Plays one rendered track, starting from silence."""

    def __init__(self, track: Path, file: IO[bytes]) -> None:
        super().__init__()
        self.track = track
        self._file = file
        self.volume = 0.0
        self.queue(Loop(file))

    @property
    def time(self) -> float:
        """The device's clock. Given any other, pyglet cuts and pads the music to keep in step."""
        return device_time(self)

    def ease(self, volume: float, seconds: float) -> None:
        """Move towards a volume. In silence, stop reading and keep the place."""
        reach = seconds / FADE_SECONDS
        if self.volume != volume:
            self.volume = min(max(volume, self.volume - reach), self.volume + reach)
        if self.volume > 0 and not self.playing:
            self.play()
        elif self.volume == 0 and self.playing:
            self.pause()

    def on_eos(self) -> None:
        """Stay silent. By default pyglet would close the stream, from the main thread."""

    def delete(self) -> None:
        # Closing a stream to a lost device raises, and pyglet also calls this from __del__.
        with contextlib.suppress(Exception):
            super().delete()
        self._file.close()


class Deck:
    """Brings what is heard, step by step, to what is wanted. To be used from one thread only."""

    def __init__(self, cache: Path, failed: Failed) -> None:
        self.turntable: Turntable | None = None
        self._rendering: Rendering | None = None
        self._cache = cache
        self._failed = failed
        self._refused: set[tuple[Path, int | None]] = set()

    def step(self, track: Path | None, volume: float, seconds: float) -> bool:
        """Returns whether there is more to do."""
        if self.turntable is not None and self.turntable.track != track:
            self.turntable.ease(0.0, seconds)
            if not self.turntable.playing:
                self._eject()
        loaded = self.turntable is not None and self.turntable.track == track
        if track is None or volume == 0 or loaded:
            self._cancel_rendering()
        else:
            self._load(track)
        if self.turntable is None:
            return self._rendering is not None
        if self.turntable.track != track:
            return True
        self.turntable.ease(volume, seconds)
        return bool(self.turntable.volume != volume)

    def close(self) -> None:
        self._cancel_rendering()
        self._eject()

    def _load(self, track: Path) -> None:
        if self._rendering is not None and self._rendering.track != track:
            self._cancel_rendering()
        try:
            if self._rendering is None:
                if _edition(track) not in self._refused:
                    self._rendering = Rendering(track, self._cache, SYSTEM.start_quietly)
            elif self._rendering.done and self.turntable is None:
                finished, self._rendering = self._rendering, None
                self.turntable = Turntable(track, finished.result())
        except GameError as error:
            self._refused.add(_edition(track))
            self._failed(track, str(error))

    def _cancel_rendering(self) -> None:
        if self._rendering is not None:
            self._rendering.cancel()
            self._rendering = None

    def _eject(self) -> None:
        if self.turntable is not None:
            self.turntable.delete()
            self.turntable = None


def _edition(track: Path) -> tuple[Path, int | None]:
    """Changes when the file does, so that a mended file gets another try."""
    try:
        return track, track.stat().st_mtime_ns
    except OSError:
        return track, None


class Jukebox:
    """Plays the track that it is told to. Without a working device, it is silent.

    Even a change of volume waits on the sound server, so `update` only leaves word for a thread,
    which starts with the first audible track.
    """

    def __init__(self, cache: Path, failed: Failed, device: Device | None = None) -> None:
        self._device = device or Device()
        self._cache = cache
        self._failed = failed
        self._failures: queue.SimpleQueue[tuple[Path, str]] = queue.SimpleQueue()
        self._wanted: tuple[Path | None, float] = (None, 0.0)
        self._changed = threading.Event()
        self._thread: threading.Thread | None = None
        self._closed = False

    def update(self, track: Path | None, volume: float) -> None:
        """Ask for a track at a volume from 0 to 1, and report the files that could not be played."""
        while not self._failures.empty():
            self._failed(*self._failures.get())
        wanted = track, min(max(volume, 0.0), 1.0)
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
                    if deck.step(*self._wanted, STEP_SECONDS):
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
