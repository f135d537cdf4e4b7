"""Reads a standard MIDI file into notes, timed in seconds."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import mido  # type: ignore[import-untyped]

from tetris.music.limits import UnplayableError, check_length

MAX_MEGABYTES = 1  # Several times a symphony, and still quick to parse.
DRUM_CHANNEL = 9
DEFAULT_TEMPO = 500_000  # Microseconds a beat.
VOLUME, PAN, EXPRESSION, PEDAL, ALL_SOUND_OFF, ALL_NOTES_OFF = 7, 10, 11, 64, 120, 123


@dataclass(frozen=True)
class Note:
    start: float
    seconds: float
    key: int
    program: int | None  # The General MIDI instrument, or None for a drum.
    gain: float
    pan: float  # From 0 (left) to 1 (right).


@dataclass(frozen=True)
class Score:
    notes: list[Note]
    seconds: float


@dataclass
class _Channel:
    program: int | None
    controls: dict[int, int] = field(default_factory=lambda: {VOLUME: 100, PAN: 64, EXPRESSION: 127})
    finished: list[Note] = field(default_factory=list)
    sounding: dict[int, Note] = field(default_factory=dict)
    pressed: set[int] = field(default_factory=set)

    def receive(self, message: Any, now: float) -> None:
        if message.type == "note_on" and message.velocity:
            self._press(message.note, message.velocity, now)
        elif message.type in ("note_on", "note_off"):
            self.pressed.discard(message.note)
        elif message.type == "program_change" and self.program is not None:
            self.program = message.program
        elif message.type == "control_change":
            self.controls[message.control] = message.value
            if message.control in (ALL_SOUND_OFF, ALL_NOTES_OFF):
                self.pressed.clear()
        if self.controls.get(PEDAL, 0) < 64:
            self.end(self.sounding.keys() - self.pressed, now)

    def end(self, keys: set[int], now: float) -> None:
        for key in keys & self.sounding.keys():
            note = self.sounding.pop(key)
            self.finished.append(replace(note, seconds=now - note.start))

    def _press(self, key: int, velocity: int, now: float) -> None:
        self.end({key}, now)
        gain = velocity * self.controls[VOLUME] * self.controls[EXPRESSION] / 127**3
        self.sounding[key] = Note(now, 0.0, key, self.program, gain, self.controls[PAN] / 127)
        self.pressed.add(key)


def read_score(path: Path) -> Score:
    channels = [_Channel(None if number == DRUM_CHANNEL else 0) for number in range(16)]
    now = 0.0
    for now, message in _timed_messages(_parse(path)):
        if not message.is_meta and hasattr(message, "channel"):
            channels[message.channel].receive(message, now)
    for channel in channels:
        channel.end(set(channel.sounding), now)
    notes = [note for channel in channels for note in channel.finished]
    if not notes:
        raise UnplayableError("it has no notes")
    check_length(now)
    return Score(sorted(notes, key=lambda note: note.start), now)


def _parse(path: Path) -> Any:
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise UnplayableError(f"it is a MIDI file of more than {MAX_MEGABYTES} MB")
    data = io.BytesIO(path.read_bytes())
    try:
        file = mido.MidiFile(file=data, clip=True)
    except Exception as error:  # mido has no error type of its own.
        raise UnplayableError("its MIDI data is damaged or cut short") from error
    if file.type not in (0, 1):
        raise UnplayableError(f"it is MIDI type {file.type}; save it as type 0 or 1")
    if file.ticks_per_beat <= 0:
        raise UnplayableError("it is not timed in beats")
    return file


def _timed_messages(file: Any) -> Iterator[tuple[float, Any]]:
    """All tracks, merged. mido's own merge copies every message, which takes several times longer."""
    events = []
    for track in file.tracks:
        tick = 0
        for message in track:
            tick += message.time
            events.append((tick, message))
    now, last_tick, tempo = 0.0, 0, DEFAULT_TEMPO
    for tick, message in sorted(events, key=lambda event: event[0]):
        now += mido.tick2second(tick - last_tick, file.ticks_per_beat, tempo)
        last_tick = tick
        if message.type == "set_tempo":
            tempo = message.tempo
        yield now, message
