"""Plays a score into a loop: what rings past the end is heard at the beginning."""

import functools
import math

import numpy as np

from tetris.music import instruments
from tetris.music.instruments import LONGEST_NOTE_SECONDS, RATE
from tetris.music.limits import UnplayableError
from tetris.music.mastering import BLOCK_FRAMES, Samples, Sound
from tetris.music.midi import Score

ECHO_SECONDS = (0.21, 0.32)  # Left and right differ, which gives the sound its width.
MAX_NOTE_SECONDS = 30_000  # All notes together; this bounds the time that a rendering takes.


def perform(score: Score) -> Sound:
    if sum(min(note.seconds, LONGEST_NOTE_SECONDS) for note in score.notes) > MAX_NOTE_SECONDS:
        raise UnplayableError("it has too many notes")
    mix = np.zeros((2, round(score.seconds * RATE)), np.float32)
    tone = functools.lru_cache(maxsize=128)(instruments.tone)  # Music repeats itself.
    for note in score.notes:
        if note.program is None:
            signal, echo = instruments.drum(note.key), 0.0
        else:
            patch = instruments.patch_for(note.program)
            signal, echo = tone(patch, note.key, round(note.seconds, 3)), patch.echo
        angle = note.pan * math.pi / 2
        for side, share, delay in zip(mix, (math.cos(angle), math.sin(angle)), ECHO_SECONDS, strict=True):
            _add_wrapping(side, signal * (note.gain * share), note.start)
            if echo:
                _add_wrapping(side, signal * (note.gain * share * echo), note.start + delay)
    starts = range(0, mix.shape[1], BLOCK_FRAMES)
    return Sound(RATE, lambda: (mix[:, start : start + BLOCK_FRAMES].T for start in starts))


def _add_wrapping(loop: Samples, signal: Samples, seconds: float) -> None:
    start = round(seconds * RATE) % len(loop)
    while len(signal):
        part, signal = signal[: len(loop) - start], signal[len(loop) - start :]
        loop[start : start + len(part)] += part
        start = 0
