"""Synthesizes a song as a loop, in which any sound that rings past the end is heard at the beginning."""

import functools
import math

import numpy as np

from tetris.engine.text.words import tr
from tetris.ui.music import instruments
from tetris.ui.music.instruments import LONGEST_NOTE_SECONDS, RATE
from tetris.ui.music.limits import UnplayableError
from tetris.ui.music.mastering import BLOCK_FRAMES, AudioTrack, Samples
from tetris.ui.music.midi import Fader, Note, Song

ECHO_SECONDS = (0.21, 0.32)  # Left and right differ, which gives the sound its width.
MAX_NOTE_SECONDS = 30_000  # This limit on the sum of all notes bounds the time that rendering takes.
_RAMP_FRAMES = RATE // 100


def synthesize(song: Song) -> AudioTrack:
    if sum(min(note.seconds, LONGEST_NOTE_SECONDS) for note in song.notes) > MAX_NOTE_SECONDS:
        raise UnplayableError(tr("it has too many notes"))
    count = 1 + max((note.layer for note in song.notes), default=0)
    base, *layers = (
        _play([note for note in song.notes if note.layer == layer], song.seconds) for layer in range(count)
    )
    for layer in layers:
        layer += base
    mix = np.concatenate((base, *layers)) if layers else base
    starts = range(0, mix.shape[1], BLOCK_FRAMES)
    return AudioTrack(RATE, lambda: (mix[:, start : start + BLOCK_FRAMES].T for start in starts))


def _play(notes: list[Note], seconds: float) -> Samples:
    mix, room = np.zeros((2, round(seconds * RATE)), np.float32), np.zeros(round(seconds * RATE), np.float32)
    tone = functools.lru_cache(maxsize=256)(instruments.tone)  # Most notes recur.
    for note in notes:
        if note.program is None:
            signal, echo = instruments.drum(note.key), 0.0
            wet = 0.0 if note.key in instruments.KICKS else 0.12
        else:
            patch = instruments.patch_for(note.program)
            signal, echo, wet = tone(patch, note.key, round(note.seconds, 2)), patch.echo, patch.room
        if note.fader:
            signal = signal * _levels_during(note, note.fader, len(signal))
        angle = note.pan * math.pi / 2
        for side, share, delay in zip(mix, (math.cos(angle), math.sin(angle)), ECHO_SECONDS, strict=True):
            _add_wrapping(side, signal * (note.gain * share), note.start)
            if echo:
                _add_wrapping(side, signal * (note.gain * share * echo), note.start + delay)
        if wet:
            _add_wrapping(room, signal * (note.gain * wet), note.start)
    _add_reverberation(mix, room)
    return mix


def _levels_during(note: Note, fader: Fader, frames: int) -> Samples:
    """Follow the fader in short ramps, so that a step makes no click. The tail keeps the last level."""
    steps = range(0, frames + _RAMP_FRAMES, _RAMP_FRAMES)
    last = max(0.0, note.seconds - _RAMP_FRAMES / RATE)
    levels = [fader.level_at(note.start + min(step / RATE, last)) for step in steps]
    return np.interp(np.arange(frames), steps, levels).astype(np.float32)


def _add_reverberation(mix: Samples, sent: Samples) -> None:
    """Convolve `sent` with a different burst of decaying noise for each side, a block at a time."""
    time, size = np.arange(BLOCK_FRAMES) / RATE, 2 * BLOCK_FRAMES
    hertz, spectra = np.fft.rfftfreq(size, 1 / RATE), []
    for seed in range(2):
        burst = np.random.RandomState(seed).standard_normal(BLOCK_FRAMES) * np.exp(-3.2 * time)
        burst[time <= 0.02] = 0
        tone = hertz / (hertz + 250) / (1 + (hertz / 3_500) ** 2)
        spectra.append((np.fft.rfft(burst / np.linalg.norm(burst), size) * tone).astype(np.complex64))
    for start in range(0, len(sent), BLOCK_FRAMES):
        if not (part := sent[start : start + BLOCK_FRAMES]).any():
            continue
        block = np.fft.rfft(part, size, norm="ortho")  # This is quicker than the default norm.
        for side, spectrum in zip(mix, spectra, strict=True):
            echo = np.fft.irfft(block * spectrum, size, norm="ortho")
            _add_wrapping(side, echo.astype(np.float32, copy=False), start / RATE)


def _add_wrapping(loop: Samples, signal: Samples, seconds: float) -> None:
    start = round(seconds * RATE) % len(loop)
    while len(signal):
        part, signal = signal[: len(loop) - start], signal[len(loop) - start :]
        loop[start : start + len(part)] += part
        start = 0
