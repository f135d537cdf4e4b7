"""The white pictograms, and the medals, on a square of 100 units."""

from typing import Any

from svg import INK, WHITE, box, cells_of, clipped, disc, line, mixed, oval, path, placed, ring, star

_FAINT = 0.45


def _cells(matrix: str, size: float, x: float | None = None, y: float | None = None) -> str:
    """Draw squares, by default centred: `#` is solid, `+` is faint and `o` is an outline."""
    rows = matrix.split("/")
    left = 50 - size * len(rows[0]) / 2 if x is None else x
    top = 50 - size * len(rows) / 2 if y is None else y
    squares = {
        "#": box(0.06, 0.06, 0.88, 0.88, rx=0.16),
        "+": box(0.06, 0.06, 0.88, 0.88, rx=0.16, opacity=_FAINT),
        "o": box(0.13, 0.13, 0.74, 0.74, "none", rx=0.12, stroke=WHITE, stroke_width=0.14),
    }
    cells = (placed(column, row, squares[mark]) for column, row, mark in cells_of(matrix))
    return placed(left, top, *cells, scale=size)


def _arrow(x: float, y: float, turn: float, size: float = 1) -> str:
    """Draw an arrowhead, which points up unless it is turned."""
    return placed(x, y, path("M0,-11 L12,6 H-12Z", stroke=WHITE, stroke_width=3), turn=turn, scale=size)


def _holed(outline: str, **attributes: Any) -> str:
    return path(outline, fill_rule="evenodd", **attributes)


def _circle(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius},{y} a{radius},{radius} 0 1 1 {2 * radius},0 a{radius},{radius} 0 1 1 {-2 * radius},0Z"
    )


def _person(x: float, y: float, scale: float, **attributes: Any) -> str:
    return placed(x, y, disc(0, -18, 15), path("M-26,32 C-26,-8 26,-8 26,32Z"), scale=scale, **attributes)


_TURNING = line("M84,62 A36,36 0 1 1 72,21", 7) + _arrow(76, 26, 135)
_EYE = line("M8,50 Q50,4 92,50 Q50,96 8,50Z", 7) + disc(50, 50, 13)
_SLASH = line("M18,86 L82,14", 9)
_GAMEPAD = _holed(
    "M28,26 H72 C92,26 102,78 86,80 C76,82 72,66 64,66 H36 C28,66 24,82 14,80 C-2,78 8,26 28,26Z"
    "M26,35 h7 v7 h7 v7 h-7 v7 h-7 v-7 h-7 v-7 h7Z" + _circle(66, 50, 5) + _circle(76, 40, 5)
)
_SWORD = path("M0,-52 L8,-40 V16 H-8 V-40Z") + line("M-15,21 H15 M0,21 V42", 8)

ICONS = {
    # Each mode has the pictogram of its name.
    "marathon": _cells("...+/..++/.+++/++++", 17, 10, 26)
    + line("M70,24 V4", 4)
    + path("M70,2 L96,11 L70,20Z")
    + _cells("...#/..#./.#../#...", 17, 10, 26),
    "sprint": ring(56, 56, 33, 8)
    + line("M56,56 L70,40 M46,10 H66 M56,12 V22", 8)
    + line("M4,44 H12 M2,58 H10 M6,72 H14", 5, opacity=0.7),
    "ultra": line("M24,10 H76 M24,90 H76", 8)
    + line("M30,12 C30,42 46,42 46,50 C46,58 30,58 30,88 M70,12 C70,42 54,42 54,50 C54,58 70,58 70,88", 6)
    + path("M38,30 H62 L50,46Z M34,86 L50,66 L66,86Z"),
    "zen": path("M50,14 C70,36 68,62 50,78 C32,62 30,36 50,14Z")
    + path("M46,82 C20,82 8,62 6,40 C20,42 26,48 29,52 C32,66 38,76 46,82Z", opacity=0.7)
    + path("M54,82 C80,82 92,62 94,40 C80,42 74,48 71,52 C68,66 62,76 54,82Z", opacity=0.7),
    "versus": placed(50, 52, _SWORD, turn=42) + placed(50, 52, _SWORD, turn=-42),
    "battle": _holed("M12,80 L6,24 L32,46 L50,14 L68,46 L94,24 L88,80Z" + _circle(50, 62, 7)),
    "coop": path("M8,22 H32 V52 H46 V78 H8Z") + path("M38,22 H92 V78 H68 V46 H38Z", opacity=0.7),
    "practice": ring(46, 54, 35, 7)
    + ring(46, 54, 18, 7, opacity=0.7)
    + line("M46,54 L84,16", 7)
    + path("M76,24 V10 L86,2 L88,12 L98,14 L90,24Z"),
    "dig": placed(
        50, 50, line("M0,-34 V8 M-11,-52 H11 L0,-34Z", 7), path("M-19,4 H19 V28 L0,52 L-19,28Z"), turn=40
    ),
    "fewest-pieces": _cells(".#../.##./.#../+.++/++.+", 18),
    "checkers": _cells("#.#./.#.#/#.#./.#.#", 21),
    "survival": _cells("++.++/+++.+", 18, y=58) + _arrow(50, 18, 0, 1.5) + line("M50,24 V46", 11),
    "backfire": line("M24,84 V42 A25,25 0 0 1 74,42 V62", 11) + _arrow(74, 72, 180, 1.5),
    "sparring": path("M50,4 L80,34 L60,34 L60,48 L40,48 L40,34 L20,34Z")
    + path("M8,56 H56 V73 H8Z M74,56 H92 V73 H74Z", opacity=0.6)
    + path("M8,78 H26 V95 H8Z M44,78 H92 V95 H44Z", opacity=0.6),
    "siege": path("M50,6 L86,20 C86,60 76,80 50,96Z", opacity=0.6) + path("M50,6 L14,20 C14,60 24,80 50,96Z"),
    "faultless": ring(50, 50, 40, 7, opacity=0.6) + line("M30,52 L45,66 L72,34", 11),
    "tetrises": _cells("+++#/+++#/+++#/+++#", 21),
    "t-spin-doubles": _cells("++.../+###+/++#++", 19),
    "all-spin": _TURNING + _cells(".##/##.", 14),
    "four-wide": _cells("+...+/+...+/+##.+/+##.+/+#..+", 18),
    "perfect-clears": path(star(44, 54, 42, 10, 4) + star(80, 20, 17, 4.5, 4))
    + path(star(80, 80, 11, 3, 4), opacity=0.6),
    "hundred": line("M8,40 L17,32 V68", 8)
    + line("M31,43 a11,11 0 0 1 22,0 v14 a11,11 0 0 1 -22,0Z", 8)
    + line("M68,43 a11,11 0 0 1 22,0 v14 a11,11 0 0 1 -22,0Z", 8),
    "classic": _holed(
        "M26,6 H74 Q80,6 80,12 V80 Q80,94 66,94 H26 Q20,94 20,88 V12 Q20,6 26,6Z M29,15 H71 V48 H29Z"
        "M33,60 h6 v6 h6 v6 h-6 v6 h-6 v-6 h-6 v-6 h6Z" + _circle(58, 73, 4.5) + _circle(69, 66, 4.5)
    ),
    "master": disc(50, 24, 18)
    + line("M50,30 V66", 8)
    + box(12, 70, 76, 22, rx=7)
    + box(66, 60, 16, 8, rx=3, opacity=0.6),
    "20g": line("M28,10 L50,26 L72,10", 9, opacity=_FAINT)
    + line("M28,32 L50,48 L72,32", 9)
    + _cells("####", 22, y=68),
    "blind": line("M30,32 C30,4 72,4 72,32 C72,48 50,48 50,64", 12) + disc(50, 87, 8),
    "fading": _cells("###/+++/ooo", 27),
    "invisible": _EYE + _SLASH,
    "big": _cells("#", 56, 38, 6)
    + _cells("+", 24, 8, 68)
    + line("M12,52 V12 H28 M48,88 H88 V72", 5, opacity=0.7),
    "pentominoes": _cells(".##/##./.#.", 28),
    "cascade": _cells("#../.../+#./++./++#", 18) + _arrow(50, 26, 180, 0.6) + _arrow(68, 58, 180, 0.6),
    "drought": _cells("o/o/o/o", 22) + line("M20,76 L80,24", 9),
    "no-turns": placed(0, 0, _TURNING, opacity=0.7) + _SLASH,
    "glide": path("M6,46 L94,10 L72,82 L48,62 L76,28 L34,56Z") + path("M42,64 L54,74 L38,88Z", opacity=0.6),
    "panels": disc(28, 28, 19)
    + path("M72,8 L94,46 H50Z", opacity=0.7)
    + path(star(28, 74, 23, 11), opacity=0.7)
    + box(55, 55, 35, 35, rx=6),
    "chains": placed(
        50,
        50,
        box(-52, -15, 58, 30, "none", rx=15, stroke=WHITE, stroke_width=9),
        box(-6, -15, 58, 30, "none", rx=15, stroke=WHITE, stroke_width=9, opacity=0.7),
        turn=-45,
    ),
    "maze": line("M38,10 H90 V90 H62 M38,90 H10 V10 M30,50 V30 H70 V70 H30", 8) + disc(50, 50, 7),
    # These are for the menus.
    "play": path("M26,14 L86,50 L26,86Z", stroke=WHITE, stroke_width=10),
    "continue": path("M40,20 L88,50 L40,80Z", stroke=WHITE, stroke_width=9) + box(10, 16, 15, 68, rx=5),
    "together": _person(72, 48, 0.9, opacity=0.6) + _person(36, 52, 1.15),
    "person": _person(50, 52, 1.25),
    "learn": path("M50,16 L98,40 L50,64 L2,40Z")
    + path("M22,58 L50,72 L78,58 V74 Q50,96 22,74Z", opacity=0.7)
    + line("M91,44 V70", 4),
    "records": path("M26,10 H74 V36 C74,70 26,70 26,36Z")
    + line("M26,20 H10 C10,42 20,48 30,50", 6)
    + line("M74,20 H90 C90,42 80,48 70,50 M50,60 V80", 7)
    + box(28, 78, 44, 13, rx=4),
    "settings": ring(50, 50, 24, 19)
    + "".join(placed(50, 50, box(-9, -45, 18, 18, rx=4), turn=45 * n) for n in range(8)),
    "sliders": line("M12,24 H88 M12,50 H88 M12,76 H88", 6, opacity=0.6)
    + disc(66, 24, 11)
    + disc(32, 50, 11)
    + disc(58, 76, 11),
    "gamepad": _GAMEPAD,
    "keyboard": _holed(
        "M10,24 H90 Q96,24 96,30 V72 Q96,78 90,78 H10 Q4,78 4,72 V30 Q4,24 10,24Z M26,62 H74 V70 H26Z"
        + "".join(f"M{x},{y} h9 v8 h-9Z" for x in range(14, 80, 16) for y in (33, 47))
    ),
    "screen": box(10, 16, 80, 54, "none", rx=7, stroke=WHITE, stroke_width=7)
    + line("M34,88 H66 M50,72 V86", 7)
    + path("M20,62 L40,36 L54,52 L64,42 L80,62Z", opacity=0.7),
    "globe": ring(50, 50, 40, 6)
    + oval(50, 50, 18, 40, "none", stroke=WHITE, stroke_width=5)
    + line("M14,36 H86 M14,64 H86", 5),
    "sound": path("M8,36 H26 L50,14 V86 L26,64 H8Z") + line("M64,34 Q76,50 64,66 M76,20 Q100,50 76,80", 7),
    "mute": path("M8,36 H26 L50,14 V86 L26,64 H8Z") + line("M66,38 L90,62 M90,38 L66,62", 8),
    "music": line("M38,76 V20 L84,10 V66", 8) + disc(25, 77, 15) + disc(71, 67, 15),
    "folder": path("M8,20 H38 L48,30 H86 V80 H8Z", opacity=0.6) + path("M20,42 H98 L86,82 H8Z"),
    "clock": ring(50, 50, 38, 8) + line("M50,28 V52 L66,62", 8),
    "replay": _TURNING + path("M40,34 L66,51 L40,68Z"),
    "chart": line("M10,10 V88 H92", 6, opacity=0.6) + line("M24,68 L44,44 L60,56 L86,22", 9),
    "bars": box(10, 54, 22, 36, rx=4, opacity=0.6)
    + box(39, 12, 22, 78, rx=4)
    + box(68, 36, 22, 54, rx=4, opacity=0.8),
    "medal": path("M22,4 H42 L56,36 H38Z M78,4 H58 L46,32 H64Z", opacity=0.6)
    + _holed(_circle(50, 64, 31) + star(50, 65, 19, 8)),
    "star": path(star(50, 54, 43, 21), stroke=WHITE, stroke_width=7),
    "check": line("M16,54 L40,78 L86,24", 14),
    "lock": line("M30,46 V32 A20,20 0 0 1 70,32 V46", 9) + _holed("M18,44 H82 V92 H18Z" + _circle(50, 67, 8)),
    "puzzle": path(
        "M12,30 H36 C22,2 70,2 56,30 H76 V50 C104,38 104,82 76,70 V92 H12 V70 C38,82 38,40 12,50Z"
    ),
    "hold": box(12, 12, 76, 76, "none", rx=12, stroke=WHITE, stroke_width=7) + _cells(".#./###", 17),
    "warning": _holed("M50,8 L96,88 H4Z M45,36 H55 L53,64 H47Z" + _circle(50, 75, 5)),
}

_METALS = ("#d68c54", "#c4cce0", "#ffd05c", "#96f4f0")
_RIBBONS = ("#f44e62", "#4a74f8", "#b462f2", "#ff78c0")
_RIBBON = "M18,2 H42 L58,36 H36Z M82,2 H58 L44,32 H66Z"
_STUDS = ("#", "##", ".#./#.#", "##/##")


def medal(rank: int) -> str:
    """Draw a medal with one stud for each rank, so that it is known without its colour. Rank 0 is
    an outline.
    """
    if not rank:
        outline = line("M35,30 L22,5 H40 L50,25 L60,5 H78 L65,30", 3.5) + line(star(50, 65, 17, 8), 3)
        return placed(0, 0, outline, ring(50, 64, 31, 3.5, stroke_dasharray="8 5"), opacity=0.5)
    metal, ribbon = _METALS[rank - 1], _RIBBONS[rank - 1]
    rows, dark = _STUDS[rank - 1].split("/"), mixed(metal, INK, 0.5)
    size = 24 / max(1.2, len(rows[0]) ** 0.7)
    left, top = 50 - size * len(rows[0]) / 2, 64 - size * len(rows) / 2
    studs = [
        box(left + x * size + 1, top + y * size + 1, size - 2, size - 2, dark, rx=2)
        for x, y, _ in cells_of(_STUDS[rank - 1])
    ]
    return "".join(
        (
            path(_RIBBON, (ribbon, mixed(ribbon, INK, 0.4))),
            disc(50, 64, 34, (mixed(metal, WHITE, 0.6), metal, dark)),
            disc(50, 64, 26, (mixed(metal, INK, 0.15), mixed(metal, WHITE, 0.45))),
            *studs,
            clipped(_circle(50, 64, 34), path("M10,80 L70,20 H84 L10,94Z", opacity=0.25)),
        )
    )
