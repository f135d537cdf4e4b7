"""The synthesizer's voices: rounded pulse and triangle waves, and drums of noise and sine."""

import functools
from dataclasses import dataclass

import numpy as np

from tetris.music.mastering import Samples

RATE = 44_100
TABLE_SIZE = 4_096
HIGHEST_PARTIAL = 9_000  # hertz; anything above is only shrill
LONGEST_NOTE_SECONDS = 20.0
VIBRATO_HERTZ = 5.5
VIBRATO_ONSET_SECONDS = 0.4


@dataclass(frozen=True)
class Patch:
    duty: float  # The share of each cycle for which the pulse is high.
    slope: float  # How fast harmonics weaken: 1 is a pulse wave, 2 a triangle.
    cutoff: float  # hertz
    attack: float  # seconds
    decay: float  # Seconds to fall most of the way to `sustain`.
    sustain: float
    release: float  # seconds
    vibrato: float = 0.0  # A fraction of the pitch.
    echo: float = 0.0


KEYS = Patch(0.3, 1.3, 2_400, attack=0.004, decay=0.5, sustain=0.08, release=0.12, echo=0.15)
BELL = Patch(0.25, 1.7, 5_000, attack=0.003, decay=0.45, sustain=0.0, release=0.5, echo=0.35)
PLUCK = Patch(0.2, 1.0, 2_200, attack=0.003, decay=0.14, sustain=0.1, release=0.07, echo=0.3)
BASS = Patch(0.4, 1.7, 1_200, attack=0.005, decay=0.25, sustain=0.65, release=0.04)
PAD = Patch(0.35, 1.3, 1_300, attack=0.12, decay=1.0, sustain=0.7, release=0.35, vibrato=0.002, echo=0.2)
FLUTE = Patch(0.5, 1.8, 3_500, attack=0.03, decay=0.5, sustain=0.75, release=0.14, vibrato=0.006, echo=0.3)
SQUARE = Patch(0.5, 1.0, 3_200, attack=0.006, decay=0.2, sustain=0.6, release=0.06, vibrato=0.005, echo=0.22)
REED = Patch(0.25, 1.0, 3_000, attack=0.008, decay=0.25, sustain=0.6, release=0.07, vibrato=0.005, echo=0.22)

# One for each General MIDI family of eight programs, from the pianos to the sound effects.
FAMILIES = (KEYS, BELL, SQUARE, PLUCK, BASS, PAD, PAD, REED, REED, FLUTE, SQUARE, PAD, PAD, PLUCK, BELL, BELL)

KICKS, SNARES, TOMS = {35, 36}, {38, 39, 40}, {41, 43, 45, 47, 48, 50, *range(60, 67)}
OPEN_HAT, CYMBALS, RIMS = 46, {49, 52, 55, 57}, {37, 56, 75, 76, 77}


def patch_for(program: int) -> Patch:
    return FAMILIES[program // 8]


def tone(patch: Patch, key: int, seconds: float) -> Samples:
    """A note held for `seconds`, with its release after that."""
    seconds = min(seconds, LONGEST_NOTE_SECONDS)
    time = _timeline(seconds + patch.release)
    depth = patch.vibrato * np.minimum(time / VIBRATO_ONSET_SECONDS, 1) ** 2
    hertz = _hertz(key) * (1 + depth * np.sin(2 * np.pi * VIBRATO_HERTZ * time))
    position = (np.cumsum(hertz, dtype=np.float64) * (TABLE_SIZE / RATE)).astype(np.int64) % TABLE_SIZE
    body = patch.sustain + (1 - patch.sustain) * np.exp(-time / patch.decay)
    return _shape(_wavetable(patch, key)[position] * body, patch.attack, patch.release)


@functools.cache
def drum(key: int) -> Samples:
    """The General MIDI drum, or a closed hi-hat for those that the kit lacks."""
    if key in KICKS:
        return 1.5 * _skin(52, 0.22)
    if key in SNARES:
        return 0.5 * _skin(170, 0.16) + 0.9 * _noise(2_600, 0.16)
    if key in TOMS:
        return _skin(_hertz(key), 0.25)
    if key in RIMS:
        return 0.4 * _skin(620, 0.05) + 0.3 * _noise(1_800, 0.05)
    if key in CYMBALS:
        return 0.45 * _noise(5_500, 1.2)
    return 0.4 * _noise(7_000, 0.22 if key == OPEN_HAT else 0.05)


@functools.cache
def _wavetable(patch: Patch, key: int) -> Samples:
    """One cycle, summed from harmonics, since the corners of a true pulse would alias."""
    numbers = np.arange(1, min(max(1, int(HIGHEST_PARTIAL / _hertz(key))), 64) + 1)
    gains = np.sin(np.pi * numbers * patch.duty) / numbers**patch.slope
    gains /= 1 + (numbers * _hertz(key) / patch.cutoff) ** 2
    cycle = np.fft.irfft(np.concatenate(([0], -1j * gains)), TABLE_SIZE)
    return np.asarray(cycle * TABLE_SIZE / 2, np.float32)


def _skin(hertz: float, seconds: float) -> Samples:
    time = _timeline(seconds)
    phase = 2 * np.pi * np.cumsum(hertz * (1 + 1.6 * np.exp(-time / 0.02))) / RATE
    return _shape(np.sin(phase) * np.exp(-3.5 * time / seconds), 0.001, seconds / 3)


def _noise(hertz: float, seconds: float) -> Samples:
    time = _timeline(seconds)
    # Unlike default_rng, RandomState gives the same numbers in every NumPy version.
    white = np.random.RandomState(round(hertz)).standard_normal(len(time))
    octaves_off = np.log2(np.fft.rfftfreq(len(time), 1 / RATE).clip(1) / hertz)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-1.5 * octaves_off**2), len(time))
    return _shape(band / band.std() * 0.4 * np.exp(-4 * time / seconds), 0.001, seconds / 3)


def _shape(signal: Samples, attack: float, release: float) -> Samples:
    """Fade both ends to zero, since a step in the waveform is heard as a click."""
    time = _timeline(len(signal) / RATE)
    gain = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1) ** 2
    return np.asarray(signal * gain, np.float32)


def _timeline(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)
