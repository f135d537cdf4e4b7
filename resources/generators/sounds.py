"""Synthesise the sound effects: `uv run python resources/generators/sounds.py`.

Everything is in C major, so effects that overlap make a chord. To add one, add a line to SOUNDS.
"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Instrument = Callable[[float, float], Signal]  # (hertz, seconds)

OUTPUT_FOLDER = Path(__file__).resolve().parent.parent / "sounds"
SAMPLE_RATE = 44_100
FULL_SCALE = 32_767
LOUDNESS = 1.7  # Of them all, against the music.
HIGHEST_PARTIAL = 9_000  # hertz; anything above is only shrill
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


# Building blocks


def pitch(note: str) -> float:
    """The frequency of a note such as "C5"."""
    return 440 * 2 ** (int(note[1]) - 4 + SEMITONES_FROM_A[note[0]] / 12)


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def decay(time: Signal, rate: float) -> Signal:
    """Falls by a factor of e, `rate` times over the length of the sound."""
    return np.exp(-rate * np.linspace(0, 1, len(time)))


def soften(signal: Signal, attack: float = 0.003, release: float = 0.015) -> Signal:
    """Fade both ends to zero, since a step in the waveform is heard as a click."""
    time = timeline(len(signal) / SAMPLE_RATE)
    ramp = np.minimum(time / attack, time[::-1] / release).clip(0, 1)
    gain: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * gain


def oscillate(hertz: Signal) -> Signal:
    """A sine wave whose frequency may change from sample to sample."""
    return np.sin(2 * np.pi * np.cumsum(hertz) / SAMPLE_RATE)


def partials(hertz: float, time: Signal, *series: tuple[float, float, float]) -> Signal:
    """A sum of sine waves, each given as (frequency ratio, gain, decay rate)."""
    signal = np.zeros_like(time)
    for ratio, gain, rate in series:
        if hertz * ratio < HIGHEST_PARTIAL:
            signal += gain * np.sin(2 * np.pi * hertz * ratio * time) * decay(time, rate)
    return signal


def noise(hertz: float, time: Signal) -> Signal:
    """Noise in a band about an octave wide, peaking at 1."""
    # Unlike default_rng, RandomState gives the same numbers in every NumPy version.
    white = np.random.RandomState(round(hertz)).standard_normal(len(time))
    octaves_off = np.log2(np.fft.rfftfreq(len(time), 1 / SAMPLE_RATE).clip(1) / hertz)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves_off**2), len(time))
    return band / float(np.abs(band).max())


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (round(seconds * SAMPLE_RATE), 0))


def room(dry: Signal, seconds: float = 0.45) -> Signal:
    """Add reverberation, by convolving with a burst of dying noise."""
    time = timeline(seconds)
    response = soften(mix(noise(700, time), noise(2_400, time)) * decay(time, 6), attack=0.02)
    length = len(dry) + len(response)
    wet = np.fft.irfft(np.fft.rfft(dry, length) * np.fft.rfft(response, length), length)
    return mix(dry, wet * 0.22 * float(np.linalg.norm(dry) / np.linalg.norm(wet)))


# Instruments


def wood(hertz: float, seconds: float) -> Signal:
    """A marimba bar under a soft mallet."""
    return soften(partials(hertz, timeline(seconds), (1, 1, 5), (2, 0.12, 9), (4, 0.2, 16)), attack=0.002)


def pluck(hertz: float, seconds: float) -> Signal:
    """A string, whose high harmonics die first."""
    harmonics = [(number, number**-1.5, 3 + 1.8 * number) for number in range(1, 9)]
    return soften(partials(hertz, timeline(seconds), *harmonics))


def bell(hertz: float, seconds: float) -> Signal:
    """A glassy chime; the detuned partial makes it shimmer."""
    series = (1, 1, 5), (1.004, 0.25, 5), (2, 0.35, 7), (3, 0.12, 11), (5.04, 0.06, 22)
    return soften(partials(hertz, timeline(seconds), *series))


def beep(hertz: float, seconds: float) -> Signal:
    """A square wave with its corners rounded off."""
    signal = partials(hertz, timeline(seconds), (1, 1, 1.5), (3, 0.2, 4), (5, 0.05, 7))
    return soften(signal, attack=0.006, release=seconds / 2)


def pad(hertz: float, seconds: float) -> Signal:
    """A warm swell to lay under a melody."""
    series = (1, 1, 2), (0.997, 0.3, 2), (2.004, 0.35, 3), (3, 0.15, 4), (4.006, 0.06, 5)
    return 0.3 * soften(partials(hertz, timeline(seconds), *series), attack=0.05, release=seconds / 2)


def thud(hertz: float, seconds: float) -> Signal:
    """A drum that drops to its pitch, saturated so that small speakers have overtones to play."""
    time = timeline(seconds)
    body = np.tanh(2 * oscillate(hertz * (1 + 1.6 * decay(time, 12))) * decay(time, 5))
    return soften(body + 0.35 * noise(hertz * 9, time) * decay(time, 16), attack=0.002)


def chirp(hertz: float, seconds: float) -> Signal:
    """A droplet that slides up to its pitch."""
    time = timeline(seconds)
    slide = hertz * (1 - 0.3 * decay(time, 9))
    return soften((oscillate(slide) + 0.15 * oscillate(2 * slide)) * decay(time, 4), attack=0.004)


def air(hertz: float, seconds: float) -> Signal:
    """A breath that brightens as it passes."""
    time = timeline(seconds)
    progress = time / seconds
    sweep = (1 - progress) * noise(hertz, time) + progress * noise(3 * hertz, time)
    return 0.4 * soften(sweep, attack=seconds / 4, release=seconds * 3 / 4)


# Effects


def notes(instrument: Instrument, names: str, ring: float, step: float = 0.0) -> Signal:
    """Notes that start `step` seconds apart and last `ring` seconds each; "-" is a rest."""
    score = enumerate(names.split())
    return mix(*(after(beat * step, instrument(pitch(name), ring)) for beat, name in score if name != "-"))


def line_clear(melody: str, ring: float, *backing: Signal) -> Signal:
    return room(mix(notes(bell, melody, ring, 0.045), notes(air, "G6", ring * 0.7), *backing))


def fanfare(instrument: Instrument, melody: str, step: float, chord: str, ring: float) -> Signal:
    """A melody, with a chord that enters under its last note."""
    last_note_time = step * (len(melody.split()) - 1)
    return room(
        mix(notes(instrument, melody, ring / 2, step), after(last_note_time, notes(pad, chord, ring)))
    )


def chain(note: str) -> Signal:
    return room(mix(chirp(pitch(note), 0.2), after(0.05, 0.45 * bell(2 * pitch(note), 0.22))), 0.25)


def sink(note: str) -> Signal:
    """A chime over its lower octave, for a row that settles during Focus."""
    return room(mix(bell(pitch(note), 0.4), 0.6 * wood(pitch(note) / 2, 0.25)), 0.3)


def release(run: str, chord: str, ring: float, *backing: Signal) -> Signal:
    """A drum and a chord at once, under a run of bells."""
    drum, wash = 1.6 * notes(thud, "C2", 0.5), notes(air, "C6", ring / 2)
    return room(mix(drum, wash, notes(pad, chord, ring), notes(bell, run, ring / 2.5, 0.055), *backing), 0.7)


# Name: (peak level, signal). The more often a sound plays, the quieter and shorter it is.
SOUNDS: dict[str, tuple[float, Signal]] = {
    "move": (0.10, notes(wood, "G4", 0.045)),
    "turn": (0.11, notes(chirp, "E5", 0.075)),
    "hold": (0.14, mix(notes(chirp, "D5 G4", 0.11, 0.055), notes(air, "C6", 0.16))),
    "land": (0.10, notes(wood, "G3", 0.055)),
    "lock": (0.16, mix(notes(thud, "C3", 0.1), 0.5 * notes(wood, "C4", 0.08))),
    "impact": (0.26, mix(notes(thud, "C2", 0.24), 0.5 * notes(wood, "G3", 0.1), notes(air, "C5", 0.07))),
    "clear1": (0.19, line_clear("C5 G5", 0.3)),
    "clear2": (0.21, line_clear("E5 G5 C6", 0.36)),
    "clear3": (0.24, line_clear("G5 A5 C6 E6", 0.45, notes(pad, "C4", 0.5))),
    "clear4": (0.30, line_clear("C5 G5 C6 E6 G6 C7", 0.65, notes(pad, "C3 G3 E4", 0.9))),
    "spin": (0.19, room(mix(notes(chirp, "A4 D5 A5 D6", 0.16, 0.03), notes(air, "D6", 0.25)))),
    "perfect": (0.30, fanfare(bell, "G5 A5 C6 D6 E6 G6 A6 C7", 0.06, "C4 G4 D5 E5", 1.2)),
    "chain1": (0.14, chain("C5")),
    "chain2": (0.14, chain("D5")),
    "chain3": (0.15, chain("E5")),
    "chain4": (0.15, chain("F5")),
    "chain5": (0.16, chain("G5")),
    "chain6": (0.16, chain("A5")),
    "chain7": (0.17, chain("B5")),
    "chain8": (0.17, chain("C6")),
    "level_up": (0.24, fanfare(pluck, "G4 C5 E5 G5 - E5 C6", 0.07, "E4 G4 C5", 0.7)),
    "danger": (0.16, mix(notes(beep, "F4 F4", 0.16, 0.2), notes(beep, "B3 B3", 0.16, 0.2))),
    "count": (0.15, room(notes(beep, "G4", 0.15), 0.2)),
    "go": (0.22, room(mix(notes(beep, "C5", 0.4), 0.5 * notes(bell, "G5 C6", 0.5)))),
    "attack": (0.15, mix(notes(air, "A5", 0.35), 0.4 * notes(chirp, "A3 E4", 0.14, 0.06))),
    "garbage": (0.22, mix(notes(thud, "A2 E2", 0.16, 0.07), notes(air, "A3", 0.2))),
    "focus_ready": (0.17, room(notes(bell, "D6 A6 D7", 0.45, 0.09))),
    "focus_begin": (
        0.28,
        room(
            mix(
                notes(bell, "E6 B5 G5 E5 B4", 0.6, 0.07),
                2 * notes(pad, "E2 E3 B3", 1.4),
                notes(air, "E4", 0.9),
            )
        ),
    ),
    "focus_end": (0.15, room(mix(notes(pluck, "B3 E4 B4", 0.25, 0.06), notes(air, "E5", 0.4)))),
    **{
        f"sink{rows}": (0.16 + 0.006 * rows, sink(note))
        for rows, note in enumerate(("D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6"), 1)
    },
    "release1": (0.26, release("G4 C5 D5 G5 D6", "G3 D4", 1.0)),
    "release2": (
        0.31,
        release("F4 A4 C5 F5 A5 C6 F6 A6", "F3 A3 F4", 1.0, after(0.5, notes(pad, "C3 G3 E4 G4 E5", 1.4))),
    ),
    "release3": (
        0.32,
        release(
            "C4 E4 G4 C5 E5 G5 C6 E6 G6 C7",
            "F2 F3 A3 C4",
            0.8,
            after(0.55, mix(notes(thud, "G2", 0.3), 1.5 * notes(pad, "G2 G3 B3 D4 D5", 0.6))),
            after(0.55, notes(pluck, "G5 A5 B5 D6", 0.3, 0.1)),
            after(1.0, mix(notes(thud, "C2", 0.6), 1.6 * notes(pad, "C2 C3 G3 E4 C5 G5", 2.0))),
            after(1.0, notes(bell, "C6 E6 G6 C7 G6 E7", 0.9, 0.11)),
        ),
    ),
    "rush": (0.21, room(mix(notes(pluck, "D4 G4 A4 D5 G5 A5 D6", 0.14, 0.045), notes(air, "D5", 0.5)))),
    "calm": (0.17, room(mix(notes(wood, "A5 E5 D5 A4", 0.3, 0.12), notes(pad, "A3 E4", 0.8)))),
    "boss_hurt": (0.18, mix(notes(thud, "G3", 0.12), 0.6 * notes(beep, "D5 B4", 0.07, 0.05))),
    "boss_strike": (
        0.28,
        room(mix(notes(thud, "D2 D2", 0.35, 0.11), notes(beep, "D3 A3", 0.4), notes(air, "D4", 0.4))),
    ),
    "boss_phase": (0.28, fanfare(beep, "A3 A3 C4 - E4", 0.11, "A2 E3 A3", 1.0)),
    "star": (0.18, room(notes(bell, "E6 G6 E7", 0.4, 0.07))),
    "dot1": (0.10, notes(chirp, "C5", 0.05)),
    "dot2": (0.10, notes(chirp, "G5", 0.05)),
    "power": (0.22, room(mix(notes(beep, "C4 G4 C5 G4 C5 G5", 0.1, 0.05), notes(thud, "C3", 0.2)))),
    "freeze": (0.20, room(mix(notes(bell, "B6 G6 E6 B5", 0.4, 0.05), notes(air, "E7", 0.5)))),
    "caught": (0.24, room(mix(notes(chirp, "B5 F5 D5 B4 F4", 0.16, 0.08), notes(thud, "F2", 0.3)))),
    "menu_move": (0.10, notes(wood, "A5", 0.06)),
    "menu_select": (0.16, room(notes(pluck, "G5 C6", 0.18, 0.06), 0.2)),
    "menu_back": (0.13, room(notes(wood, "E5 A4", 0.14, 0.06), 0.2)),
    "achievement": (0.26, fanfare(bell, "E5 G5 C6 - G5 C6 E6 G6", 0.07, "C4 G4 E5", 1.1)),
    "game_over": (0.28, fanfare(pluck, "E5 C5 A4 F4 E4 - A3", 0.17, "A2 E3 C4", 1.4)),
    "victory": (0.32, fanfare(pluck, "G4 C5 E5 G5 - E5 G5 - A5 B5 C6", 0.11, "C3 G3 E4 C5 G5", 1.4)),
}


def render(name: str) -> NDArray[np.int16]:
    peak, signal = SOUNDS[name]
    signal = soften(signal, attack=0.001, release=0.005)
    return np.round(signal * (peak * LOUDNESS * FULL_SCALE / float(np.abs(signal).max()))).astype(np.int16)


def main() -> None:
    OUTPUT_FOLDER.mkdir(exist_ok=True)
    for name in SOUNDS:
        with wave.open(str(OUTPUT_FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(render(name).tobytes())


if __name__ == "__main__":
    main()
