"""Write the music as MIDI files: `uv run python resources/generators/music.py`.

The tunes keep close to the white keys, so that the effects, in C major, agree with them.

Melodies and accompaniments are words such as "E5:3": a pitch, and a length in eighth notes (1 if
left out). "-" is a rest and "|" a bar line. An accompaniment names degrees of the bar's chord in
place of pitches: 0 is the root, 1 the third, 2 the fifth, 3 the octave; "12" sounds two at once.
Drums are one character a sixteenth: "x" a hit, "o" a soft one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import mido  # type: ignore[import-untyped]

OUTPUT_FOLDER = Path(__file__).resolve().parent.parent / "music"
EIGHTH = 240  # ticks
GATE = 0.9  # The share of its length for which a note is held.
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "G#": 8, "A": 9, "Bb": 10, "B": 11}
LOWEST_BASS_ROOT, LOWEST_CHORD_ROOT = 36, 52
KEYS, BELL, PLUCK, BASS, REED, FLUTE, SQUARE, PAD = 4, 11, 27, 38, 68, 73, 80, 89  # General MIDI programs
KICK, RIM, SNARE, HAT, TOM, OPEN_HAT, CRASH = 36, 37, 38, 42, 45, 46, 49

Beat = dict[int, str]


@dataclass(frozen=True)
class Part:
    channel: int
    volume: int
    pan: int


PARTS = {
    "Melody": Part(0, 108, 64),
    "Figure": Part(1, 52, 36),
    "Pad": Part(2, 24, 90),
    "Bass": Part(3, 96, 64),
    "Drums": Part(9, 92, 64),
}


@dataclass(frozen=True)
class Section:
    chords: str  # One a bar.
    melody: str
    lead: int
    figure: str
    bass: str
    beat: Beat
    pad: bool = True


@dataclass(frozen=True)
class Song:
    beats_a_minute: int
    beats_a_bar: int
    figure_program: int
    fill: Beat  # For the last bar of each section.
    sections: list[Section]
    swing: float = 0.0  # How late the off-beats are, in eighths.


@dataclass(frozen=True)
class Note:
    part: str
    start: float  # In eighths, like the length.
    length: float
    key: int
    velocity: int = 100
    program: int = 0


def cascade() -> Song:
    """Driving, in A minor."""
    verse = Section(
        "Am F C G Am F Dm E",
        "A4 E5 - E5:2 D5 E5 G5 | A5:3 G5 E5:2 C5:2 | G4 E5 - E5:2 D5 C5 E5 | D5:5 - B4 G4 |"
        "A4 E5 - E5:2 D5 E5 G5 | A5:3 C6 A5:2 G5:2 | F5:3 E5:3 D5:2 | E5:4 G#4:2 B4:2",
        SQUARE,
        figure="0 2 3 2 1 2 3 2",
        bass="0 0 3 0 0 3 0 2",
        beat={KICK: "x...x...x...x...", SNARE: "....x.......x...", HAT: "o.x.o.x.o.x.o.xo"},
        pad=False,
    )
    chorus = Section(
        "F G Em Am F G E E",
        "C6:3 A5:3 F5 G5 | B5:3 G5:3 D5 E5 | G5:2 B5 G5:2 E5 D5 E5 | A5:6 G5 A5 |"
        "C6:3 A5:3 C6:2 | D6:3 B5:3 G5:2 | B5:3 A5:3 G#5:2 | E5:6 -:2",
        REED,
        figure="0:.5 1:.5 2:.5 3:.5 4:.5 3:.5 2:.5 1:.5 " * 2,
        bass="0 3 0 3 0 3 2 3",
        beat={KICK: "x...x...x...x...", SNARE: "....x.......x..o", OPEN_HAT: "..o...o...o...o."},
    )
    lull = Section(
        "Dm Am F C Dm Am F E",
        "F5:3 A5:3 D5:2 | E5:6 C5:2 | F5:3 A5:3 C6:2 | G5:8 |"
        "F5:3 A5:3 D6:2 | C6:4 B5:2 A5:2 | A5:3 F5:3 C5:2 | B4:2 E5:2 G#5:2 B5:2",
        BELL,
        figure="0 - 2 3 - 2 4 -",
        bass="0:3 0:3 2:2",
        beat={KICK: "x.....o.........", RIM: "........x.......", HAT: "o.o.o.o.o.o.o.o."},
    )
    fill = {KICK: "x...x...x.......", SNARE: "....x...o.ooxx..", TOM: "..............xx"}
    return Song(144, 4, PLUCK, fill, [verse, replace(verse, pad=True), chorus, lull, verse, chorus])


def daybreak() -> Song:
    """Sunny and swung, in C major."""
    tune = Section(
        "C Em F G C Am Dm G",
        "E5 G5 - C5 D5 E5:2 - | B4 E5 - G5:3 -:2 | A5 G5 F5 C5:2 A4 C5 E5 | D5:5 - G4 A4 |"
        "E5 G5 - C5 D5 E5:2 G5 | A5 C6 - E5:3 -:2 | F5 E5 D5 A5:2 F5 E5 C5 | D5:4 -:4",
        REED,
        figure="- 123 -:2 - 123 - 12",
        bass="0:2 2:2 3:2 2 1",
        beat={KICK: "x.....o.x.......", SNARE: "....x.......x...", HAT: "x...x.o.x...x.o."},
        pad=False,
    )
    answer = replace(
        tune,
        chords="C Em F G Am F G C",
        melody="E5 G5 - C5 D5 E5:2 - | B4 E5 - G5:3 -:2 | A5 G5 F5 C5:2 A4 C5 E5 | D5:5 - G5 B5 |"
        "C6 B5 A5 E5:3 G5:2 | A5 G5 F5 C5:3 E5:2 | D5 E5 G5 D5:2 B4 A4 B4 | C5:4 -:4",
        pad=True,
    )
    bridge = Section(
        "F G Em Am Dm E F G",
        "-:2 A5:2 A5 G5 A5 C6 | B5:3 G5:3 -:2 | -:2 G5:2 G5 E5 G5 B5 | A5:3 E5:3 -:2 |"
        "-:2 F5:2 F5 E5 F5 A5 | G#5:3 E5:3 B4:2 | C5 F5 A5 C6:3 A5:2 | B5:2 A5 G5:2 F5 D5:2",
        FLUTE,
        figure="0 1 2 3 4 3 2 1",
        bass="0:3 0 2:2 3:2",
        beat={KICK: "x.......x.o.....", RIM: "....x.......x...", HAT: "o.o.o.o.o.o.o.o."},
    )
    fill = {KICK: "x.......x.......", SNARE: "....x.o...o.x...", TOM: "..............x."}
    sections = [tune, answer, bridge, replace(tune, lead=BELL), replace(answer, lead=SQUARE)]
    return Song(122, 4, KEYS, fill, sections, swing=0.28)


def lanterns() -> Song:
    """A slow waltz, in D Dorian."""
    theme = Section(
        "Dm G Dm Am F C G Am",
        "A4:2 D5 E5 F5:2 | B5:3 A5 G5:2 | A5:3 F5 D5:2 | E5:6 |"
        "A4:2 C5 F5 A5:2 | G5:3 E5 C5:2 | D5:2 B4:3 D5 | E5:4 -:2",
        FLUTE,
        figure="0 2 3 4 3 2",
        bass="0:4 2:2",
        beat={KICK: "o...........", RIM: "........o...", HAT: "....o...o.o."},
    )
    close = replace(
        theme,
        chords="Dm G Dm Am F C Am Dm",
        melody="A4:2 D5 E5 F5:2 | B5:3 A5 G5:2 | A5:3 F5 D6:2 | C6:4 E5:2 |"
        "F5:2 A5 G5 F5:2 | E5:3 G5 C5:2 | E5:2 C5:3 E5 | D5:4 -:2",
    )
    rise = Section(
        "F C G Dm F Em G Am",
        "C6:4 A5 C6 | G5:4 E5 G5 | B5:2 D6:2 B5:2 | A5:6 |"
        "C6:4 A5 F5 | B5:4 G5 E5 | D5:2 G5:2 B5:2 | A5:3 E5 C5:2",
        BELL,
        figure="0 2 13 2 24 2",
        bass="0:3 0 2:2",
        beat={KICK: "x.....o.....", RIM: "....o...o...", HAT: "o.o.o.o.o.o."},
    )
    fill = {KICK: "o...........", TOM: "........o.o.", HAT: "....o.o....."}
    return Song(92, 3, BELL, fill, [theme, close, rise, replace(theme, lead=KEYS), close])


SONGS = {"cascade": cascade(), "daybreak": daybreak(), "lanterns": lanterns()}


def read_bar(text: str, eighths: int) -> Iterator[tuple[float, float, str]]:
    """(start, length, name) of everything but the rests."""
    start = 0.0
    for word in text.split():
        name, _, written_length = word.partition(":")
        length = float(written_length or 1)
        if name != "-":
            yield start, length, name
        start += length
    if start != eighths:
        raise ValueError(f"{text!r} lasts {start} eighths, not {eighths}")


def chord_key(chord: str, degree: int, lowest_root: int) -> int:
    root = lowest_root + (SEMITONES[chord.removesuffix("m")] - lowest_root) % 12
    octave, step = divmod(degree, 3)
    return root + 12 * octave + (0, 3 if chord.endswith("m") else 4, 7)[step]


def arrange_bar(song: Song, section: Section, chord: str, melody: str, beat: Beat) -> Iterator[Note]:
    eighths = 2 * song.beats_a_bar
    for start, length, name in read_bar(melody, eighths):
        key = SEMITONES[name[:-1]] + 12 * (int(name[-1]) + 1)
        yield Note("Melody", start, length, key, 92 if start % 2 else 104, section.lead)
    for part, pattern, lowest_root, program in (
        ("Figure", section.figure, LOWEST_CHORD_ROOT, song.figure_program),
        ("Pad", f"{'012' if section.pad else '-'}:{eighths}", LOWEST_CHORD_ROOT, PAD),
        ("Bass", section.bass, LOWEST_BASS_ROOT, BASS),
    ):
        for start, length, degrees in read_bar(pattern, eighths):
            for degree in degrees:
                key = chord_key(chord, int(degree), lowest_root)
                yield Note(part, start, length, key, 86 if start % 2 else 100, program)
    for drum, hits in beat.items():
        for sixteenth, hit in enumerate(hits):
            if hit != ".":
                yield Note("Drums", sixteenth / 2, 0.5, drum, 108 if hit == "x" else 64)


def arrange(song: Song) -> list[list[Note]]:
    """The notes of each bar."""
    bars = []
    for section in song.sections:
        chords = section.chords.split()
        beats = [section.beat | {CRASH: "o"}, *[section.beat] * (len(chords) - 2), song.fill]
        for chord, melody, beat in zip(chords, section.melody.split("|"), beats, strict=True):
            bars.append(list(arrange_bar(song, section, chord, melody, beat)))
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
        mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(song.beats_a_minute)),
    ]
    tracks = [mido.MidiTrack(conductor), *(write_part(song, name, bars) for name in PARTS)]
    return mido.MidiFile(type=1, ticks_per_beat=2 * EIGHTH, tracks=tracks)


def main() -> None:
    OUTPUT_FOLDER.mkdir(exist_ok=True)
    for title in SONGS:
        compose(title).save(OUTPUT_FOLDER / f"{title}.mid")


if __name__ == "__main__":
    main()
