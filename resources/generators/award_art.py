"""Renders the achievements' pictograms and frames, on a square of 100 units, into resources/pictures/awards.

Run: uv run python resources/generators/award_art.py
"""

from math import cos, radians, sin

from icons import _arrow, _cells, _circle, _holed, _person
from pictures import save
from svg import INK, PIECE_COLORS, WHITE, box, clipped, disc, document, line, mixed, path, placed, ring, star

_SOFT = 0.6


def _sparkle(x: float, y: float, size: float) -> str:
    return path(star(x, y, size, size * 0.28, 4))


def _star(x: float, y: float, size: float) -> str:
    return path(star(x, y, size, size * 0.48), stroke=WHITE, stroke_width=size * 0.14)


def _around(count: int, part: str, x: float = 50, y: float = 50, sweep: float = 360, first: float = 0) -> str:
    return "".join(placed(x, y, part, turn=first + sweep * index / count) for index in range(count))


def _wave(y: float, opacity: float = 1) -> str:
    return line(f"M6,{y} q11,-10 22,0 t22,0 t22,0 t22,0", 7, opacity=opacity)


def _ingot(x: float, y: float) -> str:
    return placed(x, y, path("M-15,-11 H15 L21,11 H-21Z", stroke=WHITE, stroke_width=3))


PICTOGRAMS = {
    "tetris": _cells("#/#/#/#", 24)
    + "".join(line(f"M8,{y} H28 M72,{y} H92", 8, opacity=_SOFT) for y in (14, 38, 62, 86)),
    "ten-tetrises": _cells("#/#/#/#", 21, 8)
    + box(46, 13, 42, 74, "none", rx=21, stroke=WHITE, stroke_width=13),
    "t-spin-double": _cells("###/.#.", 19, y=36)
    + line("M9,44 A42,42 0 0 1 80,21 M91,58 A42,42 0 0 1 20,81", 6, opacity=0.8)
    + _arrow(83, 24, 135, 0.85)
    + _arrow(17, 78, -45, 0.85),
    "t-spin-triple": _cells("#./##/#.", 24, 48)
    + "".join(line(f"M36,{y - 8} C4,{y - 14} 4,{y + 14} 32,{y + 8}", 6, opacity=0.8) for y in (24, 50, 76)),
    "perfect-clear": placed(
        46,
        52,
        line("M0,-52 V-2", 8),
        path("M-13,0 H13 L16,10 H-16Z M-17,15 H17 L25,44 H12 L9,32 L6,44 H-6 L-9,32 L-12,44 H-25Z"),
        turn=35,
    )
    + _sparkle(80, 66, 17)
    + _sparkle(24, 20, 13),
    "combo": _holed(
        "M52,2 C56,24 84,36 84,64 C84,106 16,106 16,64 C16,50 24,42 30,32"
        " C32,40 36,44 40,46 C38,28 42,14 52,2Z"
        "M50,56 C44,66 36,70 36,78 C36,92 64,92 64,78 C64,70 54,66 50,56Z"
    ),
    "focus": line("M6,38 H56 A14,14 0 1 0 43,19 M14,54 H78 A14,14 0 1 0 66,33", 8)
    + line("M6,70 H52 A12,12 0 1 1 41,87", 8, opacity=_SOFT),
    "lines": _cells("..+../.+++./+++++", 19, y=6) + _cells("#####", 19, y=63) + line("M6,92 H94", 7),
    "marathon": line("M16,8 V94", 7)
    + box(22, 12, 68, 51, opacity=0.35)
    + "".join(box(22 + 17 * x, 12 + 17 * y, 17, 17) for x in range(4) for y in range(3) if (x + y) % 2 == 0),
    "sprint-2-minutes": path("M24,50 C22,-10 78,-10 76,50 L66,43 L58,50 L50,43 L42,50 L34,43Z")
    + path("M20,56 H80 C80,72 66,80 56,81 V87 L70,96 H30 L44,87 V81 C34,80 20,72 20,56Z", opacity=0.7),
    "sprint-1-minute": ring(50, 57, 37, 7)
    + line("M39,6 H61 M50,8 V18 M80,22 L86,28", 7)
    + path("M57,29 L33,62 H47 L43,85 L67,51 H53Z"),
    "dig": placed(
        48,
        44,
        line("M0,-30 V40", 8),
        path("M-44,-14 C-26,-44 26,-44 44,-14 C22,-28 -22,-28 -44,-14Z"),
        turn=35,
    )
    + path("M44,94 L54,74 L70,68 L86,76 L94,94Z", opacity=_SOFT),
    "classic": _holed(
        "M14,28 H86 Q94,28 94,36 V80 Q94,88 86,88 H14 Q6,88 6,80 V36 Q6,28 14,28Z M15,37 H70 V79 H15Z"
        + _circle(82, 46, 5)
        + _circle(82, 62, 5)
    )
    + line("M30,6 L50,26 L70,6", 5)
    + _cells(".##/##.", 13, 23, 45),
    "master": line("M18,66 L50,48 L82,66", 11)
    + line("M18,90 L50,72 L82,90", 11, opacity=0.7)
    + _star(50, 22, 19),
    "maze": line("M14,84 V50 H50 V84 H86 V46", 5, opacity=_SOFT)
    + "".join(disc(x, y, 9) for x, y in ((14, 84), (14, 50), (50, 50), (50, 84), (86, 84)))
    + _sparkle(80, 24, 21)
    + disc(14, 18, 6, opacity=_SOFT)
    + disc(44, 18, 6, opacity=_SOFT),
    "modifiers": line("M34,8 H66 M40,10 V38 L14,82 Q10,92 22,92 H78 Q90,92 86,82 L60,38 V10", 7)
    + _holed("M31,58 H69 L85,90 H15Z" + _circle(42, 76, 6) + _circle(60, 70, 4))
    + disc(80, 28, 6, opacity=_SOFT)
    + disc(18, 34, 4, opacity=_SOFT),
    "world-1": path("M26,66 A24,24 0 0 1 74,66Z")
    + _around(5, line("M0,-34 V-45", 7), y=64, sweep=180, first=-72)
    + line("M6,76 H94", 7)
    + line("M26,90 H74", 7, opacity=_SOFT),
    "world-2": path("M6,62 C22,56 20,10 58,10 C76,10 86,22 84,34 C66,22 52,46 70,56 Q80,62 94,62Z")
    + _wave(76)
    + _wave(91, opacity=_SOFT),
    "world-3": path("M4,92 V48 H26 V92Z M72,92 V34 L96,46 V92Z", opacity=_SOFT)
    + _holed(
        "M30,92 V22 H46 V4 H52 V22 H68 V92Z"
        + "".join(f"M{x},{y} h8 v9 h-8Z" for x in (37, 53) for y in (32, 48, 64))
    ),
    "world-4": _around(6, line("M0,0 V-45 M-12,-38 L0,-26 L12,-38", 6.5)),
    "world-5": placed(
        52,
        48,
        _holed("M0,-58 C24,-36 20,0 14,22 H-14 C-20,0 -24,-36 0,-58Z" + _circle(0, -20, 8)),
        path("M-20,-2 L-32,16 V32 L-17,22Z M20,-2 L32,16 V32 L17,22Z"),
        path("M-10,28 H10 Q10,44 0,58 Q-10,44 -10,28Z", opacity=_SOFT),
        turn=45,
    ),
    "world-6": line("M38,6 V28 M62,6 V28", 9)
    + path("M20,28 H80 V38 H75 C75,78 25,78 25,38 H20Z")
    + line("M50,66 V78 C50,98 80,94 88,78", 7, opacity=0.8),
    "fifty-stars": placed(40, 54, box(-36, -7, 24, 14, rx=2), box(-10, -12, 44, 24, rx=3), turn=-28)
    + line("M42,66 L28,94 M42,66 L56,94", 6, opacity=0.7)
    + _star(84, 16, 13),
    "every-star": _star(50, 52, 27) + _around(5, _star(0, -40, 10), y=52, first=36),
    "first-win": path("M8,90 C4,62 96,62 92,90Z", opacity=_SOFT)
    + path("M24,64 C22,42 78,42 76,64Z", opacity=0.8)
    + line("M46,44 V6", 5)
    + path("M46,4 L80,16 L46,29Z"),
    "strongest-bot": path("M2,92 L32,52 L41,60 L50,52 L59,60 L68,52 L98,92Z", opacity=_SOFT)
    + path("M50,30 L65,48 L59,53 L50,45 L41,53 L35,48Z")
    + path("M34,26 L31,5 L42,14 L50,1 L58,14 L69,5 L66,26Z"),
    "battle": _cells(".#./.#./.#.", 21, y=32)
    + placed(4, 76, _cells("+", 20, 0, 0), turn=-14)
    + placed(76, 70, _cells("+", 20, 0, 0), turn=18)
    + _star(50, 16, 14)
    + line("M16,30 L26,38 M84,30 L74,38 M10,54 H24 M90,54 H76", 5, opacity=0.8),
    "friend": _person(27, 62, 0.9) + _person(73, 62, 0.9) + _sparkle(50, 18, 17),
    "streak": _holed("M10,16 H90 V92 H10Z M18,38 H82 V84 H18Z")
    + line("M30,7 V18 M70,7 V18", 8)
    + line("M38,49 H62 L47,75", 8),
    "gold-medals": _ingot(26, 80)
    + _ingot(74, 80)
    + _ingot(50, 51)
    + _sparkle(50, 18, 16)
    + _sparkle(84, 36, 10),
    "lessons": path("M50,32 C14,12 0,52 18,80 C30,100 42,92 50,90 C58,92 70,100 82,80 C100,52 86,12 50,32Z")
    + line("M49,30 Q48,16 41,8", 5)
    + path("M54,22 C54,8 64,2 78,4 C76,18 68,24 54,22Z", opacity=0.7),
    "puzzles": path("M38,72 C38,60 25,56 25,42 C25,10 75,10 75,42 C75,56 62,60 62,72Z")
    + line("M40,81 H60 M44,92 H56", 7)
    + _around(5, line("M0,-33 V-39", 5, opacity=0.7), y=42, sweep=250, first=-100),
}


def _polygon(corners: int, radius: float, first: float = 0) -> str:
    angles = (radians(first + 360 * index / corners) for index in range(corners))
    return "M" + " ".join(f"{50 + radius * sin(a):.1f},{50 - radius * cos(a):.1f}" for a in angles) + "Z"


def _shrunk(scale: float, *parts: str) -> str:
    return placed(50 - 50 * scale, 50 - 50 * scale, *parts, scale=scale)


def _frame(outline: str, letter: str) -> str:
    """Draw enamel of a piece's colour in a golden rim."""
    color = PIECE_COLORS[letter]
    return "".join(
        (
            path(outline, INK, stroke=INK, stroke_width=5),
            path(outline, ("#fff3c0", "#ffd05c", "#c07c24")),
            _shrunk(0.88, path(outline, mixed(color, INK, 0.7))),
            _shrunk(
                0.83,
                path(outline, (mixed(color, INK, 0.05), mixed(color, INK, 0.5))),
                clipped(outline, path("M0,0 H100 V22 Q44,26 0,62Z", opacity=0.16)),
            ),
        )
    )


# Each group has a shape of its own, so that it is known without its colour.
FRAMES = {
    "clears": _frame("M26,6 H74 Q94,6 94,26 V74 Q94,94 74,94 H26 Q6,94 6,74 V26 Q6,6 26,6Z", "I"),
    "modes": _frame(_polygon(8, 49, 22.5), "L"),
    "journey": _frame(star(50, 50, 48, 44, 16), "S"),
    "career": _frame("M50,3 Q70,12 92,11 C96,58 86,84 50,97 C14,84 4,58 8,11 Q30,12 50,3Z", "T"),
    "locked": disc(50, 50, 44, "#0c0c24", opacity=0.7) + ring(50, 50, 44, 2, "#7a84a4", opacity=0.5),
}


def main() -> None:
    for name, pictogram in PICTOGRAMS.items():
        save(f"awards/{name}", document(100, 100, pictogram), 288)
    for name, frame in FRAMES.items():
        save(f"awards/frames/{name}", document(100, 100, frame), 512)


if __name__ == "__main__":
    main()
