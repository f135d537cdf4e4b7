"""The tracks: one for each theme, and the title's. notation.py says how to read them."""

from dataclasses import replace

from notation import (
    BASS,
    BELL,
    CHIP,
    CHIP_BASS,
    CHOIR,
    FLUTE,
    GUITAR,
    HARP,
    HAT,
    HORN,
    KEYS,
    KICK,
    MARIMBA,
    MUSIC_BOX,
    OPEN_HAT,
    PAD,
    PLUCK,
    REED,
    RIM,
    SAW,
    SAW_BASS,
    SNARE,
    SQUARE,
    STRINGS,
    SUB,
    TINES,
    TOM,
    UPRIGHT,
    Section,
    Song,
)


def cascade() -> Song:
    """Driving, in A minor, on a console's few voices."""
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
    boss = Section(
        "Am Am F G Am Am F E",
        "A5 - A5 G5 A5 - E5 G5 | A5 C6 B5 G5 A5:4 | F5 - F5 E5 F5 - C5 F5 | G5 B5 D6 B5 G5:4 |"
        "E6 - E6 D6 E6 - A5 C6 | E6 D6 C6 B5 A5:4 | C6 A5 F5 A5 C6 A5 F5 A5 | B5 G#5 E5 G#5 B5:4",
        CHIP,
        figure="0:.5 1:.5 2:.5 1:.5 " * 4,
        bass="0 0 - 0 0 - 2 3",
        beat=verse.beat | {KICK: "x.x...x.x.x...x."},
        pad=False,
        loudness=(92, 100),
    )
    start = Section("Am Am F E", figure=verse.figure, bass=verse.bass, pad=False, loudness=(60, 80))
    chorus, lull = (
        replace(chorus, loudness=(96, 96), pad=False),
        replace(lull, lead=CHIP, pad=False, loudness=(60, 72)),
    )
    second, last = replace(verse, double=CHIP), replace(chorus, double=SQUARE, loudness=(100, 100))
    sections = [
        start,
        verse,
        second,
        chorus,
        lull,
        boss,
        verse,
        chorus,
        replace(lull, beat={}),
        boss,
        second,
        last,
    ]
    alarm = SQUARE, "5:.5 3:.5 " * 8, {SNARE: "..o...o...o.o.oo", HAT: "xxxxxxxxxxxxxxxx"}
    build = CHIP, "36 5 7 36 5 7 68 7", {KICK: "x...x...x...x...", OPEN_HAT: "..x...x...x...x."}
    return Song(144, 4, "C", (CHIP, SQUARE, CHIP_BASS), fill, sections, alarm, build=build)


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
    waking = Section("C F C G", figure="0 2 3 4 3 2 1 2", loudness=(52, 72))
    stroll = Section(
        "Am Em F C Dm Am F G",
        "C5:2 E5:2 A5:3 G5 | E5:6 -:2 | A4:2 C5:2 F5:3 E5 | G4:6 -:2 |"
        "F5 E5 D5:2 A5:3 F5 | E5 D5 C5:2 E5:4 | A4 C5 F5 A5 G5:2 F5:2 | D5:6 -:2",
        GUITAR,
        bass="0:4 2:4",
        beat={HAT: "....o.......o..."},
        loudness=(60, 74),
    )
    tune, answer = replace(tune, lead=FLUTE, loudness=(74, 80)), replace(answer, lead=FLUTE)
    noon = replace(answer, lead=REED, double=HORN, loudness=(100, 100))
    sections = [waking, tune, answer, bridge, replace(answer, lead=BELL), stroll, replace(tune, lead=KEYS)]
    sections += [
        replace(bridge, double=HORN, loudness=(86, 100)),
        noon,
        replace(stroll, loudness=(72, 58)),
        waking,
    ]
    alarm = MARIMBA, "3 2 3 4 3 2 5 4", {TOM: "x.x...x.x.x...x.", OPEN_HAT: "..x...x...x...x."}
    build = (
        BELL,
        "36 - 5 47 - 5 36 5",
        {KICK: "x...x...x...x...", HAT: "x.o.x.o.x.o.x.o.", RIM: "....x.......x..."},
    )
    return Song(122, 4, "D", (GUITAR, STRINGS, UPRIGHT), fill, sections, alarm, swing=0.28, build=build)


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
    snow = Section("Dm G Dm Am", figure="0:2 2:2 4:2", loudness=(50, 62))
    alone = replace(theme, lead=MUSIC_BOX, bass="", beat={}, pad=False, loudness=(62, 70))
    lights = Section(
        "Am F C G Am Em F G",
        "E6:3 C6 A5:2 | C6:3 A5 F5:2 | G5:2 C6:2 E6:2 | D6:6 |"
        "E6:3 D6 C6:2 | B5:3 G5 E5:2 | A5:2 C6:2 F6:2 | D6:4 B5:2",
        STRINGS,
        figure="0:.5 1:.5 2:.5 3:.5 4:.5 5:.5 " * 2,
        bass="0:4 2:2",
        beat={KICK: "x...........", TOM: "....o...o..."},
        loudness=(88, 100),
        double=CHOIR,
    )
    sections = [snow, alone, replace(close, loudness=(72, 78)), rise, replace(theme, double=HARP), lights]
    sections += [
        replace(close, lead=STRINGS, loudness=(96, 84)),
        replace(rise, lead=MUSIC_BOX, beat={}, loudness=(66, 72)),
    ]
    sections += [replace(lights, lead=FLUTE), replace(alone, chords=close.chords, melody=close.melody), snow]
    alarm = STRINGS, "0:.5 0:.5 2:.5 0:.5 " * 3, {TOM: "x.oox.oox.xx", KICK: "x...x...x..."}
    build = MUSIC_BOX, "36 5 7 58 7 5", {KICK: "x.......o...", HAT: "x.oox.oox.oo", RIM: "....o...o..."}
    return Song(92, 3, "G", (HARP, CHOIR, SUB), fill, sections, alarm, build=build)


def undertow() -> Song:
    """Slow and wide, in F Lydian. It is one long swell."""
    drift = Section("F G F G Am G F F", figure="0 2 s 4 - 2 4 -", bass="0:8", loudness=(48, 66))
    theme = Section(
        "F G Em Am F G C C",
        "A5:3 E5:3 C5:2 | B4:2 D5:6 | G5:3 E5:3 B4:2 | C5:2 E5:6 |"
        "A5:3 E5:3 F5:2 | G5:2 B5:4 A5:2 | G5:3 E5:3 D5:2 | E5:6 -:2",
        TINES,
        figure="0 2 3 2 s 2 4 2",
        bass="0:5 0:3",
        beat={KICK: "o.........o.....", RIM: "......o.......o."},
        loudness=(70, 76),
    )
    current = Section(
        "Dm Am F G Dm Em F G",
        "D5:2 F5 A5:5 | G5:2 E5 C5:5 | C5:2 F5 A5:3 C6:2 | B5:6 G5:2 |"
        "A5:2 F5 D6:5 | B5:2 G5 E5:5 | F5:2 A5:2 C6:2 E6:2 | D6:6 -:2",
        FLUTE,
        figure="0:.5 2:.5 3 4 2 s:.5 3:.5 4 3 2",
        bass="0:3 0:3 2:2",
        beat={KICK: "x.....o...x.....", TOM: "........o.....o.", HAT: "..o...o...o...oo"},
        loudness=(78, 96),
    )
    crest = replace(
        theme, lead=FLUTE, double=CHOIR, beat=current.beat, figure=current.figure, loudness=(100, 92)
    )
    ebb = Section(
        "Am G F F Dm Em F G", "E6:8 | D6:8 | C6:4 A5:4 | -:8 | F5:8 | G5:8 | A5:4 E5:4 | D5:8", MARIMBA
    )
    sections = [
        drift,
        theme,
        current,
        crest,
        replace(ebb, bass="0:8", loudness=(66, 52)),
        replace(theme, loudness=(66, 54)),
    ]
    alarm = PLUCK, "0:.5 0:.5 2:.5 0:.5 " * 4, {TOM: "x..x..x.x..x..x.", KICK: "xo......xo......"}
    ripple = "3:.5 5:.5 6:.5 7:.5 8:.5 7:.5 6:.5 5:.5 " * 2
    build = HARP, ripple, {KICK: "x...o...x...o...", HAT: "o.xoo.xoo.xoo.xo", RIM: "....x.......x..."}
    return Song(74, 4, "Eb", (MARIMBA, CHOIR, SUB), {TOM: "......o...o.o.o."}, sections, alarm, build=build)


def afterhours() -> Song:
    """A night drive, in A minor: verses and choruses, with a breakdown and a solo."""
    four = {KICK: "x...x...x...x...", SNARE: "....x.......x...", HAT: "..x...x...x...xo"}
    verse = Section(
        "Am Am F F Dm Dm Em Em",
        "-:2 E5 E5 D5 E5:2 C5 | A4:4 -:4 | -:2 C5 C5 A4 C5:2 E5 | F5:2 E5:4 -:2 |"
        "-:2 F5 F5 E5 F5:2 D5 | A4:4 - A4 C5 D5 | E5:3 G5:3 D5:2 | E5:4 -:4",
        TINES,
        figure="-:3 12s:2 - 12s:2",
        bass="0 0 0 0 0 0 3 0",
        beat=four,
        pad=False,
        loudness=(78, 82),
    )
    climb = Section(
        "Dm Em F G",
        "D5 F5 A5:2 D5 F5 A5:2 | E5 G5 B5:2 E5 G5 B5:2 | F5 A5 C6:2 F5 A5 C6:2 | D6:2 B5:2 G5:2 B5:2",
        SAW,
        figure="123:4 123:4",
        bass="0:.5 " * 16,
        beat={KICK: "x...x...x...x...", SNARE: "o.o.o.o.o.o.o.o."},
        loudness=(68, 96),
    )
    chorus = Section(
        "F G Am C F G Em Am",
        "A5:3 C6:3 A5:2 | G5:3 D5:3 G5:2 | E5:3 A5:3 B5:2 | C6:2 B5 G5:5 |"
        "A5:3 C6:3 E6:2 | D6:3 B5:3 G5:2 | B5:2 C6 B5:2 G5 E5:2 | A5:6 -:2",
        SAW,
        figure="123 -:2 123 -:2 123 -",
        bass="0 3 0 3 0 3 0 3",
        beat=four | {OPEN_HAT: "..o...o...o...o."},
        loudness=(100, 100),
    )
    solo = replace(
        chorus,
        chords="Am G F Em Am G F G",
        melody="A5 C6 E6 D6:.5 C6:.5 A5:2 G5 A5 | B5:3 G5 D5 G5 B5 D6 | C6:2 A5 F5 E5:.5 F5:.5 A5 C6 E6 |"
        "D6 B5:5 -:2 |"
        "E6:2 C6 A5 E6:2 C6 A5 | D6:2 B5 G5 D6:2 B5 G5 | C6 A5 F5 A5 C6 D6 E6:2 | D6:4 B5:2 G5:2",
        lead=SQUARE,
        loudness=(90, 96),
    )
    opening = Section("Am Am F Em", bass=verse.bass, beat={HAT: four[HAT]}, loudness=(55, 76))
    rain = Section(chorus.chords, chorus.melody, TINES, bass="0:8", loudness=(56, 66))
    last = replace(chorus, double=HORN)
    sections = [
        opening,
        verse,
        climb,
        chorus,
        replace(verse, pad=True),
        climb,
        chorus,
        rain,
        solo,
        last,
        replace(opening, loudness=(76, 55)),
    ]
    alarm = SAW, "3:.5 2:.5 3:.5 4:.5 " * 4, {HAT: "xxxxxxxxxxxxxxxx", TOM: "...x..x....x..x."}
    build = (
        PLUCK,
        "36:1.5 57:1.5 36 58:1.5 57:1.5 46",
        {RIM: "...o..o....o..o.", OPEN_HAT: "..x...x...x...x."},
    )
    fill = {KICK: four[KICK], TOM: "........x.x.xxxx"}
    return Song(112, 4, "A", (TINES, PAD, SAW_BASS), fill, sections, alarm, build=build)


def orbit() -> Song:
    """A sequence that gathers parts as it climbs, in A minor and in five."""
    pulse = Section("Am Am F F C C G G", figure="0 2 3 4 2 3 5 3 4 2", loudness=(50, 66))
    lift = replace(
        pulse,
        bass="0:3 0:3 0:2 0:2",
        beat={KICK: "x.....x.....x...o...", HAT: "..o...o...o...o...o."},
        loudness=(68, 80),
    )
    theme = replace(
        lift,
        melody="A4:3 E5:7 | D5:3 C5:3 B4:2 C5:2 | A4:6 F5:4 | E5:10 |"
        "C5:3 G5:7 | F5:3 E5:3 D5:2 E5:2 | D5:6 B4:4 | G4:6 -:4",
        lead=HORN,
        loudness=(80, 86),
    )
    summit = Section(
        "F G Am Em F C Dm G",
        "C5:3 F5:3 A5:4 | B5:6 G5:4 | C6:3 B5:3 A5:4 | G5:6 E5:4 |"
        "A5:3 C6:3 F6:4 | E6:6 G5:4 | A5:3 F5:3 D6:4 | B5:10",
        STRINGS,
        figure="0:.5 2:.5 3:.5 4:.5 " * 5,
        bass="0 0 3 0 0 3 0 3 0 2",
        beat={KICK: "x.....x.....x...x...", SNARE: "......x.........x...", HAT: "x.o.o.x.o.o.x.o.x.o."},
        loudness=(94, 100),
        double=HORN,
    )
    adrift = Section(pulse.chords, theme.melody, BELL, loudness=(52, 62))
    sections = [
        pulse,
        lift,
        theme,
        summit,
        adrift,
        replace(theme, double=STRINGS),
        replace(summit, lead=SAW),
        replace(pulse, loudness=(70, 50)),
    ]
    alarm = HORN, "02 - 02 02 - 02 02 - 02 -", {SNARE: "o.oo..o.oo..o.o.oooo", TOM: "x.....x.....x...x..."}
    build = BELL, "36 5 7 36 5 8 47 5 36 5", {KICK: "x...x...x...x...x...", HAT: "xoxoxoxoxoxoxoxoxoxo"}
    return Song(
        124,
        5,
        "F",
        (PLUCK, STRINGS, BASS),
        {KICK: "x.....x.....", TOM: "............x.x.xxxx"},
        sections,
        alarm,
        build=build,
    )


def overture() -> Song:
    """The title's: a broad tune that falls by steps, as a piece does, and returns between two others."""
    tune = Section(
        "C G Am Em F C Dm G",
        "G5:2 E5 C5 G5:2 C6:2 | B5:3 A5 G5:4 | A5:2 E5 C5 A5:2 C6:2 | B5:3 G5 E5:4 |"
        "F5:2 A5 C6 F6:2 E6 D6 | E6:3 C6 G5:4 | A5:2 F5 D5 A5:2 C6:2 | B5:2 G5:2 D6:4",
        BELL,
        figure="0 2 3 4 5 4 3 2",
        bass="0:3 0:3 2:2",
        beat={KICK: "x.....x.........", RIM: "........x.......", HAT: "o.o.o.o.o.o.o.o."},
        loudness=(72, 80),
    )
    full = {KICK: "x.....x.x.......", SNARE: "....x.......x...", HAT: "x.o.x.o.x.o.x.oo"}
    question = Section(
        "Am F C G Am F Dm E",
        "E5:3 A5:3 G5:2 | F5:2 E5:2 C5:4 | E5:3 G5:3 F5:2 | E5:2 D5:6 |"
        "E5:3 A5:3 B5:2 | C6:2 A5:2 F5:4 | D5:2 F5:2 A5:2 D6:2 | B5:4 G#5:4",
        HORN,
        figure="0 2 13 2 0 2 13 2",
        bass="0:2 0 0 - 0 2:2",
        beat=full,
        loudness=(78, 92),
    )
    hush = Section(
        "F Em Dm C F Em Dm G",
        "A5:6 C6:2 | G5:8 | F5:6 A5:2 | E5:8 | A5:4 F6:4 | E6:4 B5:4 | C6:4 A5:4 | G5:8",
        FLUTE,
    )
    hush = replace(hush, figure="0:2 2:2 4:4", bass="0:8", loudness=(56, 74))
    grand = replace(tune, lead=SAW, double=HORN, beat=full, loudness=(98, 100))
    opening = Section("C G Am F", figure=tune.figure, loudness=(58, 72))
    sections = [
        opening,
        tune,
        question,
        replace(grand, double=None),
        hush,
        replace(question, lead=TINES),
        grand,
        replace(tune, beat={}, loudness=(74, 58)),
        opening,
    ]
    alarm = PLUCK, "0:.5 2:.5 3:.5 2:.5 " * 4, {TOM: "x..x..x.x..x..x."}
    return Song(
        100,
        4,
        "C",
        (HARP, STRINGS, BASS),
        {KICK: "x.......x.......", TOM: "........o.o.xxxx"},
        sections,
        alarm,
    )


SONGS = {
    song.__name__: song() for song in (overture, daybreak, undertow, afterhours, lanterns, orbit, cascade)
}
