"""Parses a standard MIDI file. It skips whatever it does not need, even if that is malformed.

mido is not used, because it refuses odd files that players have.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.ui.music.limits import UnplayableError

DEFAULT_TEMPO = 500_000  # A tempo is in microseconds per beat.
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, PRESSURE = 0x80, 0x90, 0xB0, 0xC0, 0xD0
_SYSEX, _ESCAPE, _META = 0xF0, 0xF7, 0xFF
_END_OF_TRACK, _TEMPO = 0x2F, 0x51
_SYSTEM_DATA_BYTES = {0xF1: 1, 0xF2: 2, 0xF3: 1}
_CHUNK_HEADER = 8
_TRACK_ENDING = b"\x00\xff\x2f\x00"  # Some writers leave out a part of it.
_DAMAGED = tr("its MIDI data is damaged or cut short")


class MidiMessage(NamedTuple):
    """A MIDI message is a status byte and its data."""

    status: int
    data: bytes
    """The data of a meta event is its type followed by its content."""


class _ByteReader:
    """A byte reader reads values in sequence, and raises UnplayableError if the data runs out."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, count: int) -> bytes:
        if count > self.left:
            raise UnplayableError(_DAMAGED)
        self._at += count
        return self._data[self._at - count : self._at]

    def number(self, width: int) -> int:
        return int.from_bytes(self.take(width), "big")

    def quantity(self) -> int:
        """Read a variable-length number, which has seven bits in each of up to four bytes."""
        value = 0
        for _ in range(4):
            byte = self.number(1)
            value = value << 7 | byte & 0x7F
            if byte < 0x80:
                return value
        raise UnplayableError(_DAMAGED)


def is_midi(start: bytes) -> bool:
    """Recognize a MIDI file by its first bytes. A RIFF or MacBinary wrapper may come before the header."""
    return b"MThd" in (start[:4], start[20:24], start[128:132])


def timed_messages(data: bytes) -> Iterator[tuple[float, MidiMessage]]:
    """Yield the messages of all tracks in order, each with its time in seconds."""
    file = _ByteReader(data[max(0, data.find(b"MThd")) + 4 :])  # Skip any wrapper.
    header = _ByteReader(file.take(file.number(4)))
    kind, tracks, ticks_per_beat = header.number(2), header.number(2), header.number(2)
    if kind > 1:
        raise UnplayableError(tr("it is MIDI type {kind}; save it as type 0 or 1", kind=kind))
    if not 0 < ticks_per_beat < 0x8000:
        raise UnplayableError(tr("it is not timed in beats"))
    events: list[tuple[int, MidiMessage]] = []
    while tracks and (file.left >= _CHUNK_HEADER or not events):  # A header may count a track too many.
        name, size = file.take(4), file.number(4)
        missing = max(0, size - file.left)
        chunk = file.take(size - missing) + (_TRACK_ENDING[-missing:] if missing else b"")
        if missing > len(_TRACK_ENDING):
            raise UnplayableError(_DAMAGED)
        if name == b"MTrk":
            events += _track(_ByteReader(chunk))
            tracks -= 1
    now, last_tick, tempo = 0.0, 0, DEFAULT_TEMPO
    for tick, message in sorted(events, key=lambda event: event[0]):
        now += (tick - last_tick) * (tempo * 1e-6 / ticks_per_beat)
        last_tick = tick
        if message.status == _META and message.data[0] == _TEMPO:
            tempo = int.from_bytes(message.data[1:4], "big")
        yield now, message


def _track(track: _ByteReader) -> Iterator[tuple[int, MidiMessage]]:
    tick, running = 0, None
    while track.left:
        tick += track.quantity()
        status, data = track.number(1), b""
        if status == _META:
            data = track.take(1)
            data += track.take(track.quantity())
        elif status in (_SYSEX, _ESCAPE):
            track.take(track.quantity())
        elif status > _SYSEX:
            track.take(_SYSTEM_DATA_BYTES.get(status, 0))
        else:
            if status < 0x80:  # Reuse the last status. SysEx should clear it, but some files ignore that.
                if running is None:
                    raise UnplayableError(_DAMAGED)
                status, data = running, bytes([status])
            running = status
            data += track.take((1 if status & 0xF0 in (PROGRAM, PRESSURE) else 2) - len(data))
            data = bytes(min(byte, 127) for byte in data)
        yield tick, MidiMessage(status, data)
        if status == _META and data[0] == _END_OF_TRACK:
            return
