"""Write the music as MIDI files: `uv run python resources/generators/music.py`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import mido  # type: ignore[import-untyped]
from notation import CRASH, Beat, Section, Song
from songs import SONGS

from tetris.ui.music.midi import BUILD_MARK, DANGER_MARK

OUTPUT_FOLDER = Path(__file__).resolve().parent.parent / "music"
EIGHTH = 240  # ticks
GATE = 0.9  # The share of its length for which a note is held.
SEMITONES = {"C": 0, "D": 2, "Eb": 3, "E": 4, "F": 5, "G": 7, "G#": 8, "A": 9, "Bb": 10, "B": 11}
LOWEST_BASS_ROOT, LOWEST_CHORD_ROOT = 36, 52


@dataclass(frozen=True)
class Part:
    channel: int
    volume: int
    pan: int


PARTS = {
    "Melody": Part(0, 104, 64),
    "Figure": Part(1, 58, 38),
    "Pad": Part(2, 32, 88),
    "Bass": Part(3, 92, 64),
    "Double": Part(4, 56, 78),
    "Drums": Part(9, 84, 64),
    "Alarm": Part(14, 66, 84),
    "Alarm drums": Part(15, 76, 52),
    "Build": Part(12, 62, 92),
    "Build drums": Part(13, 66, 60),
}


@dataclass(frozen=True)
class Note:
    part: str
    start: float  # In eighths, like the length.
    length: float
    key: int
    velocity: int = 100
    program: int = 0


def read_bar(text: str, eighths: int) -> Iterator[tuple[float, float, str]]:
    """(start, length, name) of everything but the rests."""
    start = 0.0
    for word in text.split():
        name, _, written_length = word.partition(":")
        length = float(written_length or 1)
        if name != "-":
            yield start, length, name
        start += length
    if text and start != eighths:
        raise ValueError(f"{text!r} lasts {start} eighths, not {eighths}")


def chord_key(chord: str, degree: str, lowest_root: int) -> int:
    root = lowest_root + (SEMITONES[chord.removesuffix("m")] - lowest_root) % 12
    if degree == "s":
        return root + (11 if chord in ("C", "F") else 10)
    octave, step = divmod(int(degree), 3)
    return root + 12 * octave + (0, 3 if chord.endswith("m") else 4, 7)[step]


def accompany(song: Song, part: str, pattern: str, chord: str, lowest: int, program: int) -> Iterator[Note]:
    for start, length, degrees in read_bar(pattern, 2 * song.beats_a_bar):
        for degree in degrees:
            key = chord_key(chord, degree, lowest - shift_of(song)) + shift_of(song)
            yield Note(part, start, length, key, 86 if start % 2 else 100, program)


def drum(part: str, beat: Beat) -> Iterator[Note]:
    for key, hits in beat.items():
        for sixteenth, hit in enumerate(hits):
            if hit != ".":
                yield Note(part, sixteenth / 2, 0.5, key, 108 if hit == "x" else 64)


def shift_of(song: Song) -> int:
    return (SEMITONES[song.key] + 5) % 12 - 5


def arrange_bar(song: Song, section: Section, chord: str, melody: str, beat: Beat) -> Iterator[Note]:
    eighths, (figure, pad, bass) = 2 * song.beats_a_bar, song.band
    for start, length, name in read_bar(melody, eighths):
        key = SEMITONES[name[:-1]] + 12 * (int(name[-1]) + 1) + shift_of(song)
        yield Note("Melody", start, length, key, 92 if start % 2 else 104, section.lead)
        if section.double is not None:
            yield Note("Double", start, length, key - 12, 100, section.double)
    yield from accompany(song, "Figure", section.figure, chord, LOWEST_CHORD_ROOT, figure)
    yield from accompany(song, "Pad", f"012:{eighths}" * section.pad, chord, LOWEST_CHORD_ROOT, pad)
    yield from accompany(song, "Bass", section.bass, chord, LOWEST_BASS_ROOT, bass)
    yield from drum("Drums", beat)


def arrange(song: Song) -> list[list[Note]]:
    """The notes of each bar."""
    bars, (program, alarm, alarm_beat) = [], song.alarm
    for section in song.sections:
        chords, (first, last) = section.chords.split(), section.loudness
        beats = [section.beat] * len(chords)
        if len(section.beat) > 1:
            beats[0], beats[-1] = section.beat | {CRASH: "o"}, song.fill
        melodies = section.melody.split("|") if section.melody else [""] * len(chords)
        for number, (chord, melody, beat) in enumerate(zip(chords, melodies, beats, strict=True)):
            loudness = (first + (last - first) * number / (len(chords) - 1)) / 100
            played = arrange_bar(song, section, chord, melody, beat)
            bars.append([replace(note, velocity=round(note.velocity * loudness)) for note in played])
            bars[-1] += [
                *accompany(song, "Alarm", alarm, chord, LOWEST_CHORD_ROOT, program),
                *drum("Alarm drums", alarm_beat),
            ]
            if song.build:
                voice, figure, drums = song.build
                bars[-1] += accompany(song, "Build", figure, chord, LOWEST_CHORD_ROOT, voice)
                bars[-1] += drum("Build drums", drums)
    return bars


def write_part(song: Song, name: str, bars: list[list[Note]]) -> Any:
    part, bar_eighths = PARTS[name], 2 * song.beats_a_bar

    def tick(eighths: float) -> int:
        return round((eighths + song.swing * (1 - abs(eighths % 2 - 1))) * EIGHTH)

    def message(kind: str, time: int, **fields: int) -> Any:
        return mido.Message(kind, channel=part.channel, time=time, **fields)

    messages = [
        mido.MetaMessage("track_name", name=name),
        message("control_change", 0, control=7, value=part.volume),
        message("control_change", 0, control=10, value=part.pan),
        mido.MetaMessage("end_of_track", time=tick(len(bars) * bar_eighths)),  # Sets the loop's length.
    ]
    program = None
    for number, bar in enumerate(bars):
        for note in (note for note in bar if note.part == name):
            start = number * bar_eighths + note.start
            if note.program != program:
                program = note.program
                messages.append(message("program_change", tick(start), program=program))
            messages.append(message("note_on", tick(start), note=note.key, velocity=note.velocity))
            messages.append(message("note_off", tick(start + note.length * GATE), note=note.key))
    track, now = mido.MidiTrack(), 0
    for event in sorted(messages, key=lambda event: event.time):
        event.time, now = event.time - now, event.time  # The file holds intervals.
        track.append(event)
    return track


def compose(title: str) -> Any:
    song = SONGS[title]
    bars = arrange(song)
    conductor = [
        mido.MetaMessage("track_name", name=title.capitalize()),
        mido.MetaMessage("time_signature", numerator=song.beats_a_bar, denominator=4),
        mido.MetaMessage("key_signature", key=song.key),
        mido.MetaMessage("marker", text=DANGER_MARK.decode()),
        mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(song.beats_a_minute)),
    ]
    if song.build:
        conductor.append(mido.MetaMessage("marker", text=BUILD_MARK.decode()))
    parts = [name for name in PARTS if song.build or not name.startswith("Build")]
    tracks = [mido.MidiTrack(conductor), *(write_part(song, name, bars) for name in parts)]
    return mido.MidiFile(type=1, ticks_per_beat=2 * EIGHTH, tracks=tracks)


def main() -> None:
    OUTPUT_FOLDER.mkdir(exist_ok=True)
    for title in SONGS:
        compose(title).save(OUTPUT_FOLDER / f"{title}.mid")


if __name__ == "__main__":
    main()
