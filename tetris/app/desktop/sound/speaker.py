"""Sound effects, played on a fixed pool of pyglet players by a thread of their own."""

import atexit
import contextlib
import functools
import math
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import arcade  # noqa: F401  # Sets pyglet's options; without them, the next import needs a display.
from pyglet.media import Player
from pyglet.media.codecs import AudioData, AudioFormat, Source

from tetris.app.desktop.internals import is_audio_driver_thread, refill_sound_every
from tetris.app.desktop.sound.device import Device
from tetris.app.desktop.sound.effects import PAN_STEPS, RATE, Effect, load_effect

FORMAT = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
VOICE_COUNT = 16  # Fixed, because hundreds of players at once kill OpenAL's thread.
FULL_VOLUME_VOICES = 2  # In a larger crowd each is quieter, so that their sum does not clip.
MAX_COPIES = 3  # Of one effect at a time, so that repeats cannot crowd out a jingle.
UNISON_SECONDS = 0.005  # Copies that start this close together are only one sound, louder.
STALE_SECONDS = 0.5  # An effect this late is worse than none.
DRAIN_SECONDS = 1.0  # Time allowed for the device to play out what it has buffered.
CLOSE_TIMEOUT_SECONDS = 2.0
REFILL_SECONDS = 0.06  # A player holds 0.9 s. At pyglet's own 0.02, paused music costs 1% of a core.


@dataclass(frozen=True)
class Request:
    name: str
    volume: float
    pan_step: int
    semitones: int
    time: float


class _Tape(Source):
    """A source whose samples can be swapped, so that its player keeps one stream to the device."""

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


class Voice(Player):
    """A player that is used for one effect after another."""

    def __init__(self) -> None:
        super().__init__()
        self.effect: Effect | None = None
        self.starts_at = self.ends_at = -math.inf
        self._tape = _Tape()
        self.queue(self._tape)

    def start(self, effect: Effect, volume: float, now: float) -> None:
        self.effect, self.starts_at, self.ends_at = effect, now, now + effect.seconds
        if self.playing:
            self.pause()
        self._tape.samples = effect.samples
        self.seek(0.0)
        self.volume = volume
        self.play()

    def on_eos(self) -> None:
        """Keep the stream open. By default pyglet would close it, from the main thread."""

    def delete(self) -> None:
        # Closing a stream to a lost device raises, and pyglet also calls this from __del__.
        with contextlib.suppress(Exception):
            super().delete()


class VoicePool:
    """Decides which voice plays each effect. To be used from one thread only."""

    def __init__(self) -> None:
        self.voices = [Voice() for _ in range(VOICE_COUNT)]

    def play(self, effect: Effect, volume: float, now: float) -> None:
        copies = [
            each
            for each in self.voices
            if each.effect and each.effect.name == effect.name and each.ends_at > now
        ]
        if any(now - voice.starts_at < UNISON_SECONDS for voice in copies):
            return
        sounding = 1 + sum(voice.ends_at > now for voice in self.voices)
        volume *= min(1.0, math.sqrt(FULL_VOLUME_VOICES / sounding))
        candidates = copies if len(copies) >= MAX_COPIES else self.voices
        # This is the voice silent for longest or, when all are busy, the one with least left to say.
        min(candidates, key=lambda voice: voice.ends_at).start(effect, volume, now)

    def pause_finished(self, now: float) -> None:
        """pyglet goes on refilling each unpaused player, even after its sound has ended."""
        for voice in self.voices:
            if voice.playing and now > voice.ends_at + DRAIN_SECONDS:
                voice.pause()

    def close(self) -> None:
        for voice in self.voices:
            voice.delete()


class Speaker:
    """Plays effects by name. Without a working device, it is silent.

    Starting a player waits on the sound server, so `play` only leaves a request for a thread,
    which starts with the first effect.
    """

    def __init__(self, device: Device | None = None) -> None:
        self._device = device or Device()
        self._requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._silenced = False

    def play(self, name: str, volume: float = 1.0, pan: float = 0, semitones: int = 0) -> None:
        """Play resources/sounds/NAME.wav at a volume from 0 to 1, and a pan from -1 to 1."""
        if self._silenced or self._device.lost or volume <= 0:
            return
        self._device.want()
        self._requests.put(
            Request(name, min(volume, 1.0), round(pan * PAN_STEPS), semitones, time.perf_counter())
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
            # Each driver reports a lost device in its own way, down to bare assertions.
            with (
                self._device.in_use() as opening,
                contextlib.suppress(Exception),
                contextlib.closing(VoicePool()) as pool,
            ):
                self._serve(pool, opening)
            while opening == self._device.opening and not self._silenced:
                self._requests.get()

    def _serve(self, pool: VoicePool, opening: int) -> None:
        while opening == self._device.opening:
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


@functools.cache  # Once is enough.
def hush_driver_thread() -> None:
    """When the device is lost, pyglet's refill thread dies. Keep its traceback off the terminal."""
    report = threading.excepthook

    def report_other_threads(failure: threading.ExceptHookArgs) -> None:
        if not is_audio_driver_thread(failure.thread):
            report(failure)

    threading.excepthook = report_other_threads


def start_audio_thread(name: str, run: Callable[[], None], close: Callable[[], None]) -> threading.Thread:
    """Start a thread that drives pyglet's players. `close` is called at exit."""
    hush_driver_thread()
    refill_sound_every(REFILL_SECONDS)
    atexit.register(close)  # Runs before pyglet's own handler removes the driver.
    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread
