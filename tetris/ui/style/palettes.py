"""The colours of the interface and of the pieces, in each palette."""

Color = tuple[int, int, int]


def _pieces(*colors: Color) -> dict[str, Color]:
    return {f"piece.{letter}": color for letter, color in zip("IJLOSTZ", colors, strict=True)}


_STANDARD: dict[str, Color] = {
    "white": (255, 255, 255),
    "text": (236, 240, 252),
    "dim": (188, 196, 224),
    "panel": (7, 8, 18),
    "card": (26, 24, 72),
    "accent": (96, 214, 255),
    "trim": (216, 222, 240),
    "ground": (18, 20, 28),
    "wall": (30, 35, 70),
    "wall.light": (40, 47, 88),
    "wall.dark": (24, 28, 56),
    "player.0": (84, 200, 255),
    "player.1": (255, 168, 72),
    "player.2": (120, 228, 128),
    "player.3": (255, 128, 200),
    "player.4": (186, 140, 255),
    "player.5": (250, 226, 90),
    "player.6": (255, 110, 110),
    "player.7": (228, 234, 248),
    "gold": (255, 208, 92),
    "medal.1": (214, 140, 84),
    "medal.2": (190, 198, 212),
    "medal.3": (255, 208, 92),
    "medal.4": (150, 244, 240),
    "good": (110, 228, 150),
    "danger": (255, 92, 112),
    # "X" is a grey tile, such as garbage, and "8" is a white one.
    "piece.X": (104, 112, 136),
    "piece.8": (240, 240, 244),
    # These are for shapes that are not tetrominoes.
    "piece.A": (255, 132, 190),
    "piece.B": (52, 208, 178),
    "piece.C": (186, 220, 72),
    "piece.D": (255, 124, 96),
    "piece.E": (140, 142, 255),
    "piece.F": (226, 178, 120),
    "piece.G": (132, 196, 255),
    "piece.H": (222, 92, 206),
} | _pieces(
    (48, 202, 236),
    (74, 116, 248),
    (250, 146, 54),
    (248, 208, 62),
    (88, 212, 106),
    (180, 98, 242),
    (244, 78, 98),
)
PANEL_COLORS: dict[str, Color] = {
    "piece.1": (236, 40, 56),
    "piece.2": (156, 96, 36),
    "piece.3": (255, 232, 56),
    "piece.4": (28, 176, 76),
    "piece.5": (72, 216, 255),
    "piece.6": (52, 76, 244),
    "piece.7": (248, 104, 228),
}
"""Panels are matched by colour alone, so they are further apart than the pieces' colours, and from white."""

_NO_RED_AGAINST_GREEN: dict[str, Color] = {"good": (110, 190, 255), "danger": (255, 150, 40)}

# The colour-blind palettes stay near the usual hues, so that habits and guides still apply.
PALETTE_COLORS: dict[str, dict[str, Color]] = {
    "standard": _STANDARD,
    "protanopia": _STANDARD
    | _NO_RED_AGAINST_GREEN
    | _pieces(
        (61, 206, 239),
        (16, 92, 250),
        (229, 128, 30),
        (255, 214, 69),
        (100, 228, 129),
        (214, 128, 255),
        (242, 84, 91),
    ),
    "deuteranopia": _STANDARD
    | _NO_RED_AGAINST_GREEN
    | _pieces(
        (81, 211, 244),
        (10, 113, 255),
        (202, 109, 10),
        (252, 214, 66),
        (91, 222, 114),
        (185, 98, 237),
        (205, 10, 77),
    ),
    "tritanopia": _STANDARD
    | _pieces(
        (88, 228, 255),
        (82, 136, 255),
        (253, 145, 56),
        (251, 208, 60),
        (152, 216, 91),
        (173, 94, 238),
        (248, 78, 96),
    ),
    "high_contrast": _STANDARD
    | {"text": (255, 255, 255), "dim": (216, 222, 240), "piece.X": (170, 170, 170)}
    | {"panel": (0, 0, 0), "card": (0, 0, 0), "ground": (10, 10, 16)}
    | _pieces(
        (0, 255, 255),
        (100, 148, 255),
        (255, 150, 0),
        (255, 255, 0),
        (0, 255, 60),
        (240, 110, 255),
        (255, 104, 104),
    ),
}

# The retro tiles have two colours a level, and repeat every ten levels.
RETRO_COLORS: tuple[tuple[Color, Color], ...] = (
    ((40, 96, 240), (84, 196, 250)),
    ((30, 168, 72), (176, 228, 52)),
    ((204, 48, 196), (250, 140, 232)),
    ((44, 100, 236), (96, 220, 104)),
    ((226, 36, 100), (92, 236, 164)),
    ((72, 220, 150), (116, 140, 250)),
    ((240, 68, 36), (140, 140, 148)),
    ((124, 76, 244), (184, 28, 60)),
    ((40, 96, 240), (240, 68, 36)),
    ((240, 68, 36), (250, 170, 72)),
)
