"""The opponents' faces, each in every expression, on a square of 200 units."""

from typing import NamedTuple

from svg import INK, WHITE, box, clipped, disc, line, mixed, oval, path, placed, star

EXPRESSIONS = ("calm", "attack", "danger", "win", "lose")
_TONGUE, _TEAR = "#ff7088", "#8fe0ff"


class Character(NamedTuple):
    outline: str
    color: str
    face: tuple[float, float, float]
    """This holds the x and y between the eyes, and the scale of the features."""
    behind: str = ""
    markings: str = ""
    in_front: str = ""
    is_stern: bool = False


def _part(outline: str, *colors: str) -> str:
    return path(outline, colors if colors[1:] else colors[0], stroke=INK, stroke_width=5)


_CLOUD = "M50,168 C8,166 6,108 40,100 C30,56 82,36 104,62 C126,34 176,54 162,100 C196,110 192,166 150,168Z"
_CROWN = "M66,56 L58,12 L82,32 L100,6 L118,32 L142,12 L134,56Z"

CHARACTERS = {
    "1": Character(
        "M24,140 C18,90 56,58 104,60 C154,62 184,98 178,142 C174,176 138,184 100,184 C58,184 28,176 24,140Z",
        "#a9b2cc",
        (100, 122, 0.92),
        markings=path("M30,92 C50,50 120,44 150,72 C132,88 118,74 104,84 C86,96 70,76 30,92Z", "#7ccf6a")
        + disc(156, 150, 5, INK, opacity=0.2)
        + disc(144, 164, 3, INK, opacity=0.2),
        in_front=line("M78,62 L72,40", 4, INK)
        + _part(star(71, 34, 15, 9, 6), WHITE)
        + disc(71, 34, 4, "#f8d03e"),
    ),
    "2": Character(
        "M100,58 C112,80 172,84 172,134 C172,172 136,186 100,186 C64,186 28,172 28,134 C28,84 88,80 100,58Z",
        "#b4e66e",
        (100, 130, 0.9),
        behind=_part("M100,64 C62,68 38,46 34,18 C72,10 100,28 100,64Z", "#6ee07c", "#229c54")
        + _part("M100,64 C98,24 132,4 172,12 C168,48 138,68 100,64Z", "#6ee07c", "#229c54")
        + line("M100,62 Q118,36 146,26 M100,62 Q82,38 58,30", 3, "#d8ffb0"),
    ),
    "3": Character(
        "M104,8 C102,42 132,48 138,74 C148,66 152,56 152,44 C180,76 184,118 172,146 C160,176 130,188 100,188"
        " C62,188 26,168 26,124 C26,96 38,78 52,62 C54,74 58,80 66,84 C62,52 78,26 104,8Z",
        "#ff7a30",
        (100, 130, 0.9),
        markings=path(
            "M102,66 C120,94 156,106 154,146 C150,196 50,196 46,146 C44,110 88,100 102,66Z", "#ffd75e"
        ),
    ),
    "4": Character(
        "M108,8 C118,54 170,80 170,128 C170,166 138,184 100,184 C62,184 30,166 30,128 C30,78 94,60 108,8Z",
        "#48bcff",
        (100, 122, 0.92),
        behind=oval(100, 176, 90, 17, "none", stroke="#9fe4ff", stroke_width=5)
        + _part("M166,40 C178,58 184,74 170,78 C156,78 156,60 166,40Z", "#9fe4ff"),
        markings=path("M20,160 Q50,144 76,160 T130,160 T190,156 V200 H20Z", "#2a7ce8", opacity=0.55),
    ),
    "5": Character(
        "M64,34 L126,22 L172,66 L182,140 L148,184 L52,184 L18,136 L28,74Z",
        "#b5845e",
        (100, 118, 1),
        behind=_part("M168,74 L196,52 L192,86Z", "#f44e62") + _part("M170,78 L198,104 L176,112Z", "#f44e62"),
        markings=path("M64,34 L126,22 L112,58 L56,62Z", WHITE, opacity=0.25)
        + _part("M10,70 L180,56 L186,80 L10,92Z", "#ff7484", "#d42c48")
        + line("M150,132 L162,150 L154,162", 3, INK, opacity=0.5),
        is_stern=True,
    ),
    "6": Character(
        _CLOUD,
        "#c8fff0",
        (100, 108, 0.92),
        behind=line("M8,44 H62 C84,44 82,16 62,20 M130,26 H172 C194,26 192,50 176,48", 6, "#6ee8cc"),
        in_front=_part("M140,160 C164,150 178,166 196,156 C194,184 166,190 140,180Z", "#20b8a0")
        + _part("M48,154 Q100,172 152,154 L152,176 Q100,196 48,176Z", "#3ce0c0", "#14988c"),
    ),
    "7": Character(
        "M100,8 L158,58 L158,148 L100,192 L42,148 L42,58Z",
        "#f08cf0",
        (100, 108, 0.88),
        behind=_part("M10,84 L44,96 L70,168 L44,174 L14,124Z", "#e0b0ff", "#9050e0")
        + _part("M192,70 L156,90 L132,168 L160,170 L188,112Z", "#e0b0ff", "#9050e0"),
        markings=path("M100,8 L42,58 L76,68Z", WHITE, opacity=0.6)
        + path("M100,8 L76,68 L124,68Z", WHITE, opacity=0.3)
        + path("M42,148 L100,160 L158,148 L100,192Z", INK, opacity=0.2),
        in_front=path(star(152, 32, 18, 4, 4)),
        is_stern=True,
    ),
    "8": Character(
        "M18,126 A66,66 0 1 1 150,126 A66,66 0 1 1 18,126Z",
        "#8ea8ff",
        (82, 124, 0.88),
        behind=_part(
            "M44,74 C70,44 100,24 134,8 L122,40 L194,8 L166,72 L194,62 C182,104 164,140 134,170Z",
            "#fff4b0",
            "#ff68b0",
        )
        + line("M112,66 L160,38 M144,104 L168,86", 5, opacity=0.8),
        markings=disc(124, 160, 11, INK, opacity=0.16) + disc(96, 78, 8, INK, opacity=0.16),
    ),
    "9": Character(
        _CLOUD,
        "#7a6cc8",
        (100, 112, 0.98),
        behind=_part("M58,70 L26,40 L42,36 L22,6 L70,34 L54,40 L84,60Z", "#fff490", "#ffb820")
        + _part("M142,70 L174,40 L158,36 L178,6 L130,34 L146,40 L116,60Z", "#fff490", "#ffb820")
        + line("M58,178 l-6,14 M88,178 l-6,14 M118,178 l-6,14 M148,178 l-6,14", 6, _TEAR),
        is_stern=True,
    ),
    "10": Character(
        "M38,114 A62,62 0 1 1 162,114 A62,62 0 1 1 38,114Z",
        "#ffd848",
        (100, 114, 0.88),
        behind=_part(star(100, 112, 85, 62, 12), "#ffb030", "#ff5c38"),
        in_front=placed(0, 6, _part(_CROWN, WHITE, "#ffd0f0"), disc(100, 40, 7, "#f44e62")),
        is_stern=True,
    ),
    "engine": Character(
        "M56,54 H144 Q172,54 172,82 V154 Q172,182 144,182 H56 Q28,182 28,154 V82 Q28,54 56,54Z",
        "#9fb4c8",
        (100, 114, 0.88),
        behind=line("M100,54 V26", 6, INK)
        + _part("M88,22 a12,12 0 1 1 24,0 a12,12 0 1 1 -24,0Z", "#f44e62")
        + _part("M12,98 H188 V140 H12Z", "#64748c"),
        markings=box(42, 74, 116, 88, "#c8fff0", rx=18, stroke=INK, stroke_width=4),
    ),
    "player": Character(
        "M44,22 H62 Q74,22 74,34 V46 H126 V34 Q126,22 138,22 H156 Q168,22 168,34 V148 Q168,174 142,174"
        " H58 Q32,174 32,148 V34 Q32,22 44,22Z",
        "#f4f4f4",
        (100, 104, 0.92),
    ),
}
_HANDS = {
    "calm": ((19, 140), (181, 140)),
    "attack": ((19, 130), (181, 62)),
    "danger": ((22, 96), (178, 96)),
    "win": ((18, 58), (182, 58)),
    "lose": ((21, 168), (179, 168)),
}


def _eye(expression: str, side: int, is_stern: bool) -> str:
    """Draw one eye around (0, 0). `side` is -1 for the eye on the left."""
    if expression == "win":
        return line("M-13,5 Q0,-16 13,5", 7, INK)
    if expression == "lose":
        tear = path("M0,10 C9,22 9,32 0,32 C-9,32 -9,22 0,10Z", _TEAR, stroke=INK, stroke_width=2.5)
        return line(f"M{12 * side},-10 L{-9 * side},0 L{12 * side},8", 6, INK) + placed(12 * side, 3, tear)
    white = oval(0, 0, 15, 18, WHITE, stroke=INK, stroke_width=4)
    if expression == "danger":
        return white + disc(0, -3, 4.5, INK) + line(f"M{-10 * side},-30 L{14 * side},-22", 5, INK)
    eye = white + oval(-2 * side, 2, 9.5, 12, INK) + disc(-2 * side - 3, -4, 4) + disc(3 - 2 * side, 7, 1.8)
    if expression != "attack" and not is_stern:
        return eye
    slant = 9 if expression == "attack" else 3.5
    brow = f"M{-17 * side},{slant - 11} L{17 * side},{-slant - 11}"
    return clipped(f"{brow} V30 H{-17 * side}Z", eye) + line(brow, 6, INK)


def _mouth(expression: str, is_stern: bool) -> str:
    if expression == "calm":
        return line("M-12,30 Q4,36 16,25" if is_stern else "M-12,26 Q0,39 12,26", 5, INK)
    if expression == "danger":
        return line("M-19,34 q5,-9 10,0 t10,0 t10,0 t9,0", 5, INK)
    if expression == "lose":
        return path("M-13,40 Q0,10 13,40Z", INK, stroke=INK, stroke_width=4)
    outline = (
        "M-21,19 H21 C21,52 -21,52 -21,19Z" if expression == "win" else "M-22,26 L22,21 C20,52 -16,52 -22,26Z"
    )
    teeth = box(-24, 16, 48, 15) if expression == "attack" else ""
    return path(outline, INK) + clipped(outline, oval(0, 45, 13, 10, _TONGUE), teeth) + line(outline, 4, INK)


def _limbs(expression: str) -> str:
    arms = [f"M{44 if x < 100 else 156},120 Q{x},{(y + 120) / 2 + 8} {x},{y}" for x, y in _HANDS[expression]]
    feet = [box(x, 164, 44, 30, "#b8b8c0", rx=13, stroke=INK, stroke_width=5) for x in (48, 108)]
    hands = [disc(*at, 13, WHITE, stroke=INK, stroke_width=5) for at in _HANDS[expression]]
    return "".join((*(line(arm, 19, INK) + line(arm, 9, "#e0e0e4") for arm in arms), *hands, *feet))


def body(name: str, expression: str) -> str:
    """Draw a character without its features. The game tints the player's body with their colour."""
    character = CHARACTERS[name]
    color, (x, y, _) = character.color, character.face
    shading = oval(x - 34, y - 40, 20, 9, opacity=0.45, transform=f"rotate(-32 {x - 34} {y - 40})")
    return "".join(
        (
            _limbs(expression) if name == "player" else character.behind,
            path(character.outline, (mixed(color, WHITE, 0.35), color, mixed(color, INK, 0.28))),
            clipped(character.outline, character.markings, shading),
            line(character.outline, 5.5, INK),
            character.in_front,
        )
    )


def face(name: str, expression: str) -> str:
    return body(name, expression) + features_of(name, expression)


def features_of(name: str, expression: str) -> str:
    character = CHARACTERS[name]
    x, y, scale = character.face
    features = [oval(46 * side, 21, 11, 7, _TONGUE, opacity=0.5) for side in (-1, 1)]
    features += [placed(27 * side, 0, _eye(expression, side, character.is_stern)) for side in (-1, 1)]
    extras = {
        "danger": _part("M168,52 C184,76 184,90 168,90 C152,90 152,76 168,52Z", WHITE, _TEAR),
        "win": path(star(17, 24, 15, 4, 4) + star(184, 156, 14, 3.5, 4) + star(185, 22, 11, 3, 4), "#fff4a0"),
    }
    gloss = line("M43,56 V34 H58", 6, opacity=0.75) if name == "player" else ""
    drawn = placed(x, y, *features, _mouth(expression, character.is_stern), scale=scale)
    return gloss + drawn + extras.get(expression, "")
