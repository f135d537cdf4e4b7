"""How the songs are written down.

Every song is written on the white keys, and moved to its key afterwards. The file states that key, and the
game moves its effects, which are in C major, by as much.

Melodies and accompaniments are words such as "E5:3": a pitch, and a length in eighth notes (1 if left out).
"-" is a rest and "|" a bar line. An accompaniment names degrees of the bar's chord in place of pitches: 0 is
the root, 1 the third, 2 the fifth, 3 the octave and "s" the seventh; "12" sounds two at once. Drums are one
character a sixteenth: "x" a hit, "o" a soft one.
"""

from dataclasses import dataclass, field

# General MIDI programs.
KEYS, TINES, MUSIC_BOX, BELL, MARIMBA, GUITAR, PLUCK, UPRIGHT, SUB, BASS, SAW_BASS = (
    4,
    5,
    10,
    11,
    12,
    24,
    27,
    32,
    35,
    38,
    39,
)
HARP, STRINGS, CHOIR, HORN, REED, FLUTE, SQUARE, SAW, CHIP, CHIP_BASS, PAD = (
    46,
    48,
    52,
    60,
    68,
    73,
    80,
    81,
    83,
    87,
    89,
)
KICK, RIM, SNARE, HAT, TOM, OPEN_HAT, CRASH = 36, 37, 38, 42, 45, 46, 49

Beat = dict[int, str]


@dataclass(frozen=True)
class Section:
    chords: str  # One a bar.
    melody: str = ""
    lead: int = 0
    figure: str = ""
    bass: str = ""
    beat: Beat = field(default_factory=dict)
    pad: bool = True
    loudness: tuple[int, int] = (85, 85)  # In percent, at its start and its end.
    double: int | None = None  # A second instrument, an octave under the melody.


@dataclass(frozen=True)
class Song:
    beats_a_minute: int
    beats_a_bar: int
    key: str  # The major key that has its signature.
    band: tuple[int, int, int]  # The programs for the figure, the pad and the bass.
    fill: Beat  # For the last bar of each section that has drums.
    sections: list[Section]
    alarm: tuple[int, str, Beat]  # What joins in danger: a program, its figure, and drums.
    swing: float = 0.0  # How late the off-beats are, in eighths.
    build: tuple[int, str, Beat] | None = None  # What joins as a stage's goal nears, written as `alarm` is.
