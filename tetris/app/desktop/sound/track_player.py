"""One rendered track, streamed in a gapless loop."""

import contextlib
import wave
from array import array
from itertools import chain, count, islice, repeat
from math import trunc
from pathlib import Path
from typing import IO

import arcade.sound  # noqa: F401  # It sets the options with which pyglet opens the sound driver.
from pyglet.media.codecs import AudioData, AudioFormat, Source

from tetris.app.desktop.internals import device_time
from tetris.app.desktop.sound.device import StreamPlayer

FADE_SECONDS = 0.4  # A fade from full volume to silence takes this long.
LAYER_FADE_SECONDS = 0.5
BUILD_FADE_SECONDS = 2.0


class _Crossfade:
    """A crossfade moves gradually between two stereo mixes, and can rest anywhere between them."""

    def __init__(self, frames: float) -> None:
        self._step = 1 / (2 * frames)
        self._share = 0.0

    def mix(self, first: bytes, second: bytes, target: float) -> bytes:
        """Move the second mix's share towards `target`. This holds the GIL, so keep it fast."""
        start = self._share
        if start == target and target in (0, 1):
            return second if target else first
        lows, highs = array("h", first), array("h", second)
        step = self._step if target > start else -self._step
        fading = min(len(lows), int((target - start) / step))
        self._share = start + step * fading if fading == len(lows) else target
        shares = chain(islice(count(start, step), fading), repeat(target))
        mixed = [
            trunc(low + (high - low) * share) for low, high, share in zip(lows, highs, shares, strict=False)
        ]
        return array("h", mixed).tobytes()


class LoopingSource(Source):
    """This source repeats a WAV file without the gap that pyglet's own looping leaves.

    A file of four channels holds two stereo mixes: the calm one, and the one that plays in danger.
    A file of six has a third, with the parts that join as a stage's goal nears.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._wave = wave.Wave_read(file)
        self._format = AudioFormat(min(2, self._wave.getnchannels()), 16, self._wave.getframerate())
        self.tense = False
        self.build = 0.0
        self._to_tense = _Crossfade(LAYER_FADE_SECONDS * self._format.sample_rate)
        self._to_built = _Crossfade(BUILD_FADE_SECONDS * self._format.sample_rate)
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
        mixes = self._wave.getnchannels() // 2
        if mixes <= 1:
            return data
        pairs = array("i", data[: len(data) - len(data) % (4 * mixes)])
        calm, tense, *built = (pairs[mix::mixes].tobytes() for mix in range(mixes))
        if built:
            calm = self._to_built.mix(calm, built[0], self.build)
        return self._to_tense.mix(calm, tense, float(self.tense))


class TrackPlayer(StreamPlayer):
    """A track player plays one rendered track, starting from silence."""

    def __init__(self, track: Path, file: IO[bytes]) -> None:
        super().__init__()
        self.track = track
        self._file = file
        self.volume = 0.0
        self.music = LoopingSource(file)
        self.queue(self.music)

    @property
    def time(self) -> float:
        """Use the device's clock. With any other, pyglet cuts and pads the music to keep in step."""
        return device_time(self)

    def ease(self, volume: float, seconds: float) -> None:
        """Move towards a volume, and pause while it is zero."""
        max_change = seconds / FADE_SECONDS
        if self.volume != volume:
            self.volume = min(max(volume, self.volume - max_change), self.volume + max_change)
        if self.volume > 0 and not self.playing:
            self.play()
        elif self.volume == 0 and self.playing:
            self.pause()

    def delete(self) -> None:
        super().delete()
        self._file.close()
