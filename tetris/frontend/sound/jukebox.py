"""Music, streamed in a gapless loop and faded by a thread of its own."""

import atexit
import contextlib
import queue
import threading
import time
import wave
from array import array
from collections.abc import Callable
from itertools import count, islice
from math import cos, pi, sin, trunc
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
CROSS_FADE_SECONDS = 1.6
LAYER_FADE_SECONDS = 0.5
STEP_SECONDS = 0.015  # Steps of volume this small are heard as a slope.
_REST_SECONDS = 1.0

Failed = Callable[[Path, str], None]


class Loop(Source):
    """A WAV file without an end. pyglet's own looping stops the stream, which leaves a gap.

    A file of four channels holds the track twice: calm, and with its layer for danger.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._wave = wave.Wave_read(file)
        self._format = AudioFormat(min(2, self._wave.getnchannels()), 16, self._wave.getframerate())
        self.tense = False
        self._tension = 0.0
        self.audio_format = self._format  # type: ignore[assignment]  # pyglet leaves it typed as None.

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frame_size = self._format.bytes_per_frame
        # An error here would kill the driver's thread, and the effects with it.
        with contextlib.suppress(OSError):
            samples = self._read(num_bytes // frame_size)
            while missing := (num_bytes - len(samples)) // frame_size:
                self._wave.rewind()
                if not (more := self._read(missing)):
                    return None
                samples += more
            return AudioData(samples, len(samples))
        return None

    def _read(self, frames: int) -> bytes:
        data = self._wave.readframes(frames)
        if self._wave.getnchannels() <= 2:
            return data
        pairs = array("i", data[: len(data) // 8 * 8])
        if self._tension == self.tense:
            return pairs[self.tense :: 2].tobytes()
        return self._fade(*(array("h", pairs[half::2].tobytes()) for half in (0, 1))).tobytes()

    def _fade(self, calm: "array[int]", tense: "array[int]") -> "array[int]":
        """Frames wait while this runs, so it does the least that it can for each sample."""
        step = (1 if self.tense else -1) / (2 * LAYER_FADE_SECONDS * self._format.sample_rate)
        start = self._tension
        fading = min(len(calm), int((self.tense - start) / step))
        self._tension = start + step * fading if fading == len(calm) else float(self.tense)
        shares = islice(count(start, step), fading)
        mixed = [
            trunc(low + (high - low) * share) for low, high, share in zip(calm, tense, shares, strict=False)
        ]
        return array("h", mixed) + (tense if self.tense else calm)[fading:]


class Turntable(Player):
    """Plays one rendered track, starting from silence."""

    def __init__(self, track: Path, file: IO[bytes]) -> None:
        super().__init__()
        self.track = track
        self._file = file
        self.volume = 0.0
        self.music = Loop(file)
        self.queue(self.music)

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
        self.leaving: Turntable | None = None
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
                self.turntable = Turntable(track, finished.result())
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
