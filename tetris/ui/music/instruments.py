"""The synthesizer's instruments: filtered pulse waves for notes, and noise and sine waves for drums."""

import functools
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tetris.ui.music.mastering import Samples

RATE = 32_000  # Nothing is played above a third of this, and the cache stays smaller.
TABLE_SIZE = 4_096
HIGHEST_PARTIAL = 9_000  # Harmonics above this many hertz only sound shrill.
LONGEST_NOTE_SECONDS = 20.0
VIBRATO_HERTZ = 5.5
VIBRATO_ONSET_SECONDS = 0.4


@dataclass(frozen=True)
class Patch:
    """A patch holds the settings of one instrument. Its times are in seconds and its cutoff is in hertz."""

    duty: float  # The pulse is high for this share of each cycle.
    slope: float  # Harmonics weaken at this rate: 1 is a pulse wave, 2 a triangle.
    cutoff: float
    attack: float
    decay: float  # The level falls most of the way to `sustain` in this time.
    sustain: float
    release: float
    vibrato: float = 0.0  # The pitch wavers by this fraction.
    echo: float = 0.0
    chorus: float = 0.0  # Two more copies play, this fraction of the pitch above and below.
    dulling: float = 0.0  # The overtones die away in this time, as in a struck string. With 0, they last.
    ring: tuple[float, float] = (0, 0)  # This ratio and depth of phase modulation give a metallic sound.
    room: float = 0.25  # This share is sent to the reverb.
    level: float = 1.0


KEYS = Patch(0.3, 1.3, 2_400, attack=0.004, decay=0.5, sustain=0.08, release=0.12, echo=0.15)
BELL = Patch(0.25, 1.7, 5_000, attack=0.003, decay=0.45, sustain=0.0, release=0.5, echo=0.35)
PLUCK = Patch(0.2, 1.0, 2_200, attack=0.003, decay=0.14, sustain=0.1, release=0.07, echo=0.3)
BASS = Patch(0.4, 1.7, 1_200, attack=0.005, decay=0.25, sustain=0.65, release=0.04)
PAD = Patch(0.35, 1.3, 1_300, attack=0.12, decay=1.0, sustain=0.7, release=0.35, vibrato=0.002, echo=0.2)
FLUTE = Patch(0.5, 1.8, 3_500, attack=0.03, decay=0.5, sustain=0.75, release=0.14, vibrato=0.006, echo=0.3)
SQUARE = Patch(0.5, 1.0, 3_200, attack=0.006, decay=0.2, sustain=0.6, release=0.06, vibrato=0.005, echo=0.22)
REED = Patch(0.25, 1.0, 3_000, attack=0.008, decay=0.25, sustain=0.6, release=0.07, vibrato=0.005, echo=0.22)

# There is one for each General MIDI family of eight programs, from the pianos to the sound effects.
FAMILIES = (KEYS, BELL, SQUARE, PLUCK, BASS, PAD, PAD, REED, REED, FLUTE, SQUARE, PAD, PAD, PLUCK, BELL, BELL)

TINES = Patch(
    0.5, 4, 4_000, 0.003, 1.1, 0.05, 0.2, echo=0.15, chorus=0.002, dulling=0.6, ring=(1, 1.9), room=0.35
)
MUSIC_BOX = Patch(
    0.5, 4, 8_000, 0.002, 0.7, 0.0, 0.8, echo=0.3, dulling=0.22, ring=(5.02, 1.1), room=0.7, level=1.3
)
MARIMBA = Patch(
    0.5, 4, 8_000, 0.002, 0.2, 0.0, 0.2, echo=0.3, dulling=0.04, ring=(4, 1.6), room=0.5, level=1.4
)
HARP = Patch(0.27, 1.1, 3_600, 0.003, 0.7, 0.0, 0.6, echo=0.12, dulling=0.25, room=0.55, level=1.3)
GUITAR = Patch(0.16, 0.9, 3_400, 0.002, 0.45, 0.05, 0.15, echo=0.12, chorus=0.001, dulling=0.2, level=1.2)
UPRIGHT = Patch(0.3, 1.3, 900, 0.006, 0.5, 0.3, 0.08, dulling=0.3, room=0.05)
SUB = Patch(0.42, 2.2, 500, 0.02, 1.5, 0.75, 0.2, room=0, level=0.55)
SAW_BASS = Patch(0.08, 0.25, 750, 0.004, 0.16, 0.5, 0.04, dulling=0.16, room=0)
STRINGS = Patch(0.1, 0.5, 1_700, 0.25, 1.0, 0.85, 0.5, vibrato=0.003, chorus=0.004, room=0.6)
CHOIR = Patch(0.38, 1.3, 950, 0.5, 1.0, 0.9, 0.9, vibrato=0.004, chorus=0.005, room=0.9)
HORN = Patch(0.2, 0.9, 1_100, 0.05, 0.6, 0.75, 0.2, vibrato=0.003, echo=0.1, chorus=0.0015, room=0.55)
SAW = Patch(0.08, 0.3, 2_600, 0.008, 0.3, 0.65, 0.12, vibrato=0.003, echo=0.3, chorus=0.005, room=0.35)
CHIP = Patch(0.125, 0.8, 6_000, 0.002, 0.12, 0.45, 0.02, room=0)
CHIP_BASS = Patch(0.5, 2, 5_000, 0.002, 1.0, 0.9, 0.015, room=0, level=0.7)
# These programs have a patch of their own.
PROGRAMS = {
    5: TINES, 10: MUSIC_BOX, 12: MARIMBA, 24: GUITAR, 32: UPRIGHT, 35: SUB, 39: SAW_BASS, 46: HARP,
    48: STRINGS, 52: CHOIR, 60: HORN, 81: SAW, 83: CHIP, 87: CHIP_BASS,
}  # fmt: skip

KICKS, SNARES, TOMS = {35, 36}, {38, 39, 40}, {41, 43, 45, 47, 48, 50, *range(60, 67)}
OPEN_HAT, CYMBALS, RIMS = 46, {49, 52, 55, 57}, {37, 56, 75, 76, 77}


def patch_for(program: int) -> Patch:
    return PROGRAMS.get(program, FAMILIES[program // 8])


def tone(patch: Patch, key: int, seconds: float) -> Samples:
    """Synthesize a note that is held for `seconds` and then released."""
    seconds = min(seconds, LONGEST_NOTE_SECONDS)
    time = _timeline(seconds + patch.release)
    depth = patch.vibrato * np.minimum(time / VIBRATO_ONSET_SECONDS, 1) ** 2
    hertz = _hertz(key) * (1 + depth * np.sin(2 * np.pi * VIBRATO_HERTZ * time))
    cycles, table = np.cumsum(hertz, dtype=np.float64) / RATE, _wavetable(patch, key)
    bright = np.exp(-time / patch.dulling) if patch.dulling else 1
    if patch.ring[1] and _hertz(key) * patch.ring[0] < HIGHEST_PARTIAL:
        cycles = cycles + patch.ring[1] / (2 * np.pi) * bright * np.sin(2 * np.pi * patch.ring[0] * cycles)
    wave = _read(table, cycles)
    if patch.dulling:
        dull = _read(_wavetable(replace(patch, cutoff=_hertz(key) * 1.6), key), cycles)
        wave = wave * bright + dull * (1 - bright)
    if patch.chorus:
        wave = 0.7 * wave + sum(
            0.45 * _read(table, cycles * (1 + side * patch.chorus) + side / 7) for side in (-1, 1)
        )
    body = patch.sustain + (1 - patch.sustain) * np.exp(-time / patch.decay)
    return _shape(wave * body * patch.level, patch.attack, patch.release)


def _read(table: Samples, cycles: NDArray[np.float64]) -> Samples:
    return table[(cycles * TABLE_SIZE).astype(np.int64) % TABLE_SIZE]


@functools.cache
def drum(key: int) -> Samples:
    """Synthesize a General MIDI drum. Those that the kit lacks sound like a closed hi-hat."""
    if key in KICKS:
        return 1.5 * _drumhead(52, 0.22)
    if key in SNARES:
        return 0.5 * _drumhead(170, 0.16) + 0.9 * _noise(2_600, 0.16)
    if key in TOMS:
        return _drumhead(_hertz(key), 0.25)
    if key in RIMS:
        return 0.4 * _drumhead(620, 0.05) + 0.3 * _noise(1_800, 0.05)
    if key in CYMBALS:
        return 0.45 * _noise(5_500, 1.2)
    return 0.4 * _noise(7_000, 0.22 if key == OPEN_HAT else 0.05)


@functools.cache
def _wavetable(patch: Patch, key: int) -> Samples:
    """Sum one cycle from its harmonics, since the corners of a true pulse would alias."""
    numbers = np.arange(1, min(max(1, int(HIGHEST_PARTIAL / _hertz(key))), 64) + 1)
    gains = np.sin(np.pi * numbers * patch.duty) / numbers**patch.slope
    gains /= 1 + (numbers * _hertz(key) / patch.cutoff) ** 2
    cycle = np.fft.irfft(np.concatenate(([0], -1j * gains)), TABLE_SIZE)
    return np.asarray(cycle * TABLE_SIZE / 2, np.float32)


def _drumhead(hertz: float, seconds: float) -> Samples:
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
