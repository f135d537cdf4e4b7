"""Reads a standard MIDI file into notes, timed in seconds."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from pathlib import Path

from tetris.engine.text.words import tr
from tetris.ui.music.limits import UnplayableError, check_length
from tetris.ui.music.midi_file import CONTROL, NOTE_OFF, NOTE_ON, PROGRAM, timed_messages

MAX_MEGABYTES = 1  # This is several times the size of a symphony, and still quick to parse.
DRUM_CHANNEL = 9
# If any text event holds this, the two channels play only while the player is in danger. Channel 16 is drums.
DANGER_MARK = b"Danger: channels 15 and 16"
# In the same way, these two join as a stage's goal nears. Channel 14 is drums.
BUILD_MARK = b"Build: channels 13 and 14"
BASE_LAYER, DANGER_LAYER, BUILD_LAYER = range(3)
_MARKED_LAYERS = {DANGER_MARK: (DANGER_LAYER, 14, 15), BUILD_MARK: (BUILD_LAYER, 12, 13)}
VOLUME, PAN, EXPRESSION, PEDAL, ALL_SOUND_OFF, RESET, ALL_NOTES_OFF = 7, 10, 11, 64, 120, 121, 123


@dataclass(eq=False)
class Fader:
    """This records how one channel's volume and expression, taken together, change over time."""

    times: list[float] = field(default_factory=lambda: [0.0])
    levels: list[float] = field(default_factory=lambda: [100 / 127])

    def move(self, now: float, level: float) -> None:
        if level != self.levels[-1]:
            self.times.append(now)
            self.levels.append(level)

    def level_at(self, time: float) -> float:
        return self.levels[bisect_right(self.times, time) - 1]

    def moves_between(self, start: float, end: float) -> bool:
        return bisect_right(self.times, start) < bisect_left(self.times, end)


@dataclass(frozen=True)
class Note:
    """A note is one sound in a song, timed in seconds."""

    start: float
    seconds: float
    key: int
    program: int | None  # This is the General MIDI instrument, or None for a drum.
    gain: float
    pan: float  # It runs from 0 (left) to 1 (right).
    layer: int = BASE_LAYER  # A note of another layer is heard only in danger, or near a goal.
    fader: Fader | None = None  # It is set if the volume changes during the note; `gain` then excludes it.


@dataclass(frozen=True)
class Song:
    """A song is the notes of a MIDI file, in the order in which they start."""

    notes: list[Note]
    seconds: float


@dataclass
class _Channel:
    """A channel turns the messages of one MIDI channel into notes."""

    program: int | None
    controls: dict[int, int] = field(default_factory=lambda: {VOLUME: 100, PAN: 64, EXPRESSION: 127})
    fader: Fader = field(default_factory=Fader)
    finished: list[Note] = field(default_factory=list)
    sounding: dict[int, Note] = field(default_factory=dict)
    pressed: set[int] = field(default_factory=set)

    def receive(self, kind: int, data: bytes, now: float) -> None:
        if kind == NOTE_ON and data[1]:
            self._press(data[0], data[1], now)
        elif kind in (NOTE_ON, NOTE_OFF):
            self.pressed.discard(data[0])
        elif kind == PROGRAM and self.program is not None:
            self.program = data[0]
        elif kind == CONTROL:
            self.controls[data[0]] = data[1]
            if data[0] in (ALL_SOUND_OFF, ALL_NOTES_OFF):
                self.pressed.clear()
            elif data[0] == RESET:  # By the standard, the volume and the pan stay.
                self.controls |= {EXPRESSION: 127, PEDAL: 0}
            self.fader.move(now, self.controls[VOLUME] * self.controls[EXPRESSION] / 127**2)
        if self.controls.get(PEDAL, 0) < 64:
            self.end(self.sounding.keys() - self.pressed, now)

    def end(self, keys: set[int], now: float) -> None:
        for key in keys & self.sounding.keys():
            note = self.sounding.pop(key)
            if self.fader.moves_between(note.start, now):
                note = replace(note, fader=self.fader)
            else:
                note = replace(note, gain=note.gain * self.fader.level_at(note.start))
            self.finished.append(replace(note, seconds=now - note.start))

    def _press(self, key: int, velocity: int, now: float) -> None:
        self.end({key}, now)
        self.sounding[key] = Note(now, 0.0, key, self.program, velocity / 127, self.controls[PAN] / 127)
        self.pressed.add(key)


def read_song(path: Path) -> Song:
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise UnplayableError(
            tr("it is a MIDI file of more than {max_megabytes} MB", max_megabytes=MAX_MEGABYTES)
        )
    content = path.read_bytes()
    marked = [each for mark, each in _MARKED_LAYERS.items() if mark in content]
    layers = {number: layer for layer, *numbers in marked for number in numbers}
    drum_channels = {DRUM_CHANNEL, *(drums for _, _, drums in marked)}
    channels = [_Channel(None if number in drum_channels else 0) for number in range(16)]
    now = 0.0
    for now, (status, data) in timed_messages(content):
        channels[status & 0x0F].receive(status & 0xF0, data, now)
    for channel in channels:
        channel.end(set(channel.sounding), now)
    notes = [
        replace(note, layer=layers[number]) if number in layers else note
        for number, channel in enumerate(channels)
        for note in channel.finished
    ]
    if not notes:
        raise UnplayableError(tr("it has no notes"))
    check_length(now)
    return Song(sorted(notes, key=lambda note: note.start), now)
