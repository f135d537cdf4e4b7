"""Sound effects, played on a fixed pool of pyglet players by a thread of their own."""

import atexit
import contextlib
import functools
import math
import queue
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

import arcade.sound  # noqa: F401  # It sets the options with which pyglet opens the sound driver.
from pyglet.media.codecs import AudioData, AudioFormat, Source

from tetris.app.desktop.internals import is_audio_driver_thread, refill_sound_every
from tetris.app.desktop.sound.device import SoundDevice, StreamPlayer
from tetris.app.desktop.sound.effects import PAN_STEPS, RATE, SoundEffect, load_effect

FORMAT = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
VOICE_COUNT = 16  # The number is fixed, because hundreds of players at once kill OpenAL's thread.
FULL_VOLUME_VOICES = 2  # When more voices play, each is quieter, so that their sum does not clip.
MAX_COPIES = 3  # One effect may use only this many voices, so that repeats cannot cut off a jingle.
UNISON_SECONDS = 0.005  # Copies that start this close together would sound like one louder copy.
STALE_SECONDS = 0.5  # An effect this late is worse than none.
DRAIN_SECONDS = 1.0  # The device gets this long to play what it has buffered.
CLOSE_TIMEOUT_SECONDS = 2.0
REFILL_SECONDS = 0.06  # A player holds 0.9 s. At pyglet's own 0.02, paused music costs 1% of a core.


class SoundRequest(NamedTuple):
    """A sound request asks the audio thread to play one effect."""

    name: str
    volume: float
    pan_step: int
    semitones: int
    time: float


class _SwappableSource(Source):
    """This source lets its samples be swapped, so that its player keeps one stream to the device."""

    def __init__(self) -> None:
        self.audio_format = FORMAT  # type: ignore[assignment]  # pyglet leaves it typed as None.
        self.samples = b""
        self._offset = 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._offset = FORMAT.timestamp_to_bytes_aligned(timestamp)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        chunk = self.samples[self._offset : self._offset + num_bytes]
        self._offset += len(chunk)
        return AudioData(chunk, len(chunk)) if chunk else None


class Voice(StreamPlayer):
    """A voice is a player that is reused for one effect after another."""

    def __init__(self) -> None:
        super().__init__()
        self.effect: SoundEffect | None = None
        self.starts_at = self.ends_at = -math.inf
        self._samples_source = _SwappableSource()
        self.queue(self._samples_source)

    def start(self, effect: SoundEffect, volume: float, now: float) -> None:
        self.effect, self.starts_at, self.ends_at = effect, now, now + effect.seconds
        if self.playing:
            self.pause()
        self._samples_source.samples = effect.samples
        self.seek(0.0)
        self.volume = volume
        self.play()


class VoicePool:
    """A voice pool decides which voice plays each effect. Use it from one thread only."""

    def __init__(self) -> None:
        self.voices = [Voice() for _ in range(VOICE_COUNT)]

    def play(self, effect: SoundEffect, volume: float, now: float) -> None:
        busy = [voice for voice in self.voices if voice.ends_at > now]
        copies = [voice for voice in busy if voice.effect and voice.effect.name == effect.name]
        if any(now - voice.starts_at < UNISON_SECONDS for voice in copies):
            return
        volume *= min(1.0, math.sqrt(FULL_VOLUME_VOICES / (len(busy) + 1)))
        candidates = copies if len(copies) >= MAX_COPIES else self.voices
        # Use the voice that has been silent for longest or, when all are busy, the one that will end first.
        min(candidates, key=lambda voice: voice.ends_at).start(effect, volume, now)

    def pause_finished(self, now: float) -> None:
        """Pause idle voices, because pyglet keeps refilling a player even after its sound has ended."""
        for voice in self.voices:
            if voice.playing and now > voice.ends_at + DRAIN_SECONDS:
                voice.pause()

    def close(self) -> None:
        for voice in self.voices:
            voice.delete()


class Speaker:
    """The speaker plays sound effects by name. Without a working device, it is silent.

    Starting a player waits on the sound server, so `play` only leaves a request for a thread,
    which starts with the first effect.
    """

    def __init__(self, device: SoundDevice | None = None) -> None:
        self._device = device or SoundDevice()
        self._requests: queue.SimpleQueue[SoundRequest | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._silenced = False

    def play(self, name: str, volume: float = 1.0, pan: float = 0, semitones: int = 0) -> None:
        """Play resources/sounds/NAME.wav at a volume from 0 to 1, and a pan from -1 to 1."""
        if self._silenced or self._device.lost or volume <= 0:
            return
        self._device.want()
        self._requests.put(
            SoundRequest(name, min(volume, 1.0), round(pan * PAN_STEPS), semitones, time.perf_counter())
        )
        if self._thread is None:
            self._thread = start_audio_thread("speaker", self._run, self.close)

    def close(self) -> None:
        """Stop all effects and release the players. Later calls to `play` do nothing."""
        self._silenced = True
        if self._thread is not None:
            atexit.unregister(self.close)
            self._requests.put(None)
            self._thread.join(CLOSE_TIMEOUT_SECONDS)

    def _run(self) -> None:
        while not self._silenced:
            # Each driver reports a lost device in its own way, some with a bare assertion.
            with (
                self._device.in_use() as generation,
                contextlib.suppress(Exception),
                contextlib.closing(VoicePool()) as pool,
            ):
                self._serve(pool, generation)
            while generation == self._device.generation and not self._silenced:
                self._requests.get()

    def _serve(self, pool: VoicePool, generation: int) -> None:
        while generation == self._device.generation:
            try:
                request = self._requests.get(timeout=DRAIN_SECONDS)
            except queue.Empty:
                pool.pause_finished(time.perf_counter())
                continue
            if request is None:
                return
            effect = load_effect(request.name, request.pan_step, request.semitones)
            if effect is not None and time.perf_counter() - request.time < STALE_SECONDS:
                pool.play(effect, request.volume, request.time)
            if self._requests.empty():
                pool.pause_finished(time.perf_counter())


@functools.cache  # The hook is installed only once.
def hide_driver_thread_errors() -> None:
    """When the device is lost, pyglet's refill thread dies. Keep its traceback off the terminal."""
    report = threading.excepthook

    def report_other_threads(failure: threading.ExceptHookArgs) -> None:
        if not is_audio_driver_thread(failure.thread):
            report(failure)

    threading.excepthook = report_other_threads


def start_audio_thread(name: str, run: Callable[[], None], close: Callable[[], None]) -> threading.Thread:
    """Start a thread that drives pyglet's players. `close` is called at exit."""
    hide_driver_thread_errors()
    refill_sound_every(REFILL_SECONDS)
    atexit.register(close)  # This runs before pyglet's own handler removes the driver.
    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread
